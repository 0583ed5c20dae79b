"""The gradebook's files. They leave the kernel with aliases only: see real_names.ts."""

import json

import htpy as h

from dominatus_widgets import sheets
from dominatus_widgets.classroom.gradebook import exports
from dominatus_widgets.classroom.gradebook.book import Book
from dominatus_widgets.classroom.intake.spellings import Spellings
from dominatus_widgets.errors import InputError
from dominatus_widgets.widgets.base.controls import button, menu, row
from dominatus_widgets.widgets.classroom import intake
from dominatus_widgets.widgets.classroom.questions import merges
from dominatus_widgets.widgets.gradebook.open_class import OpenClass


class Exporting:
    """The page's attribute `export`."""

    def __init__(self, page: OpenClass) -> None:
        self._page = page

    def on_csv(self, _: str) -> None:
        table = exports.marks_table(self._book())
        rows = [["" if cell is None else str(cell) for cell in line] for line in table]
        self._give("marks.csv", sheets.to_csv(table), rows)

    def on_xlsx(self, _: str) -> None:
        name = self._page.file_name("marks.xlsx")
        self._page.download(name, exports.workbook(self._book()))
        self._page.say(f"Look for {name} in your downloads.", "good")

    def on_parents(self, _: str) -> None:
        page, book, name = self._page, self._book(), self._page.class_name
        one, pieces, decided = page.fields.get("student"), page.intake.pieces, page.intake.decided
        students = [one] if one and one in book.students else list(book.students)
        class_id, assignments = page.class_id, [*book.marked.assignments, *page.cabinet.earlier()]

        def pages(_: object) -> bytes:
            from dominatus_widgets.classroom.gradebook.parents import parents_pages
            from dominatus_widgets.classroom.tables.loader import Loader

            spellings = Spellings(merges(decided))
            work = intake.loaded(pieces, loader=Loader(spellings, decided, None, assignments))
            return parents_pages(book, work.only(simulated=False), name, students)

        def made(content: bytes) -> None:
            # By now the browser may hold another class's names.
            if class_id == page.class_id:
                self._give("parents.html", content)

        page.say("Making the pages…")
        page.work("export", pages, made)

    def render(self, book: Book) -> h.Node:
        aliases = json.dumps(list(book.students.values()))
        picker = h.input(type="file", data_names=aliases)
        whose = menu("For", "student", {"": "Every student", **book.students}, "")
        lines: list[tuple[h.Node, str]] = [
            (
                button("Marks as CSV", "export.csv"),
                "For your school’s gradebook: a row for each student, and each mark out of 100. "
                "With your file, it has your columns of names and student IDs too.",
            ),
            (
                button("Excel workbook", "export.xlsx"),
                "The same marks, and a sheet with each status, date and rule. It has aliases only.",
            ),
            (
                [button("Pages for parents", "export.parents"), whose],
                "What the child can do, and what to practice. Open the file, and print it.",
            ),
        ]
        return [
            h.div(".dm-backup")[
                h.p[
                    h.b["Want real names on these? "],
                    "Pick your own CSV or Excel file of aliases and names. It is joined here in "
                    "your browser, never sent or stored, and forgotten when you leave this tab.",
                ],
                h.label(".dm-button.dm-picker")["Pick my file of names", picker],
            ],
            h.div(data_names_said=True, data_island=True, role="status"),
            h.div(".dm-stack.dm-exports")[[row(controls, h.p[about]) for controls, about in lines]],
        ]

    def _book(self) -> Book:
        if not (book := self._page.book).students:
            raise InputError("This class has no students yet. Make aliases, or add some work.")
        return book

    def _give(self, ending: str, content: bytes, rows: list[list[str]] | None = None) -> None:
        name = self._page.file_name(ending)
        self._page.bridge.send({"nameable": {"file": name, "rows": rows}}, buffers=[content])
        self._page.say(f"Look for {name} in your downloads.", "good")
