"""A worksheet is a page for students, and then the same with its answers, on another sheet."""

from collections.abc import Callable

from reportlab.platypus import Flowable, KeepInFrame, PageBreak
from reportlab.platypus.flowables import DocIf

from dominatus_widgets.paper.document import GRAY, HEIGHT, WIDTH, pdf, table, text, title
from dominatus_widgets.paper.request import Request


def worksheet(name: str, request: Request, page: Callable[[bool], list[Flowable]]) -> bytes:
    """`page(key)` gives the questions, with their answers if `key`."""

    def sheet(key: bool) -> Flowable:
        # A teacher's own long definitions must not push the key onto the students' page.
        return KeepInFrame(WIDTH, HEIGHT, [top(name, key), *page(key)], mode="shrink")

    story = [sheet(False), *before_the_key(), sheet(True)]
    return pdf(f"{name} · version {request.seed}", request.paper, story)


def before_the_key() -> list[Flowable]:
    """The key begins on an odd page, so that printing on both sides never puts it on a back."""
    unused = text("This side is blank on purpose.", size=9, textColor=GRAY, alignment=1)
    return [PageBreak(), DocIf("doc.page % 2 == 0", [unused, PageBreak()])]


def top(name: str, key: bool) -> Flowable:
    corner = "<b>Answer key</b>" if key else "Alias _______________ Date ________"
    return table([[title(name), text(corner, alignment=2)]], [1, 1], 34)


def blank(answer: str, key: bool, length: int) -> Flowable:
    """A line to write on, or the answer that belongs there."""
    return text("<u><b>{}</b></u>", answer) if key else text("_" * length)
