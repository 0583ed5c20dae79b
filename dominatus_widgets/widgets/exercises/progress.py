"""A student's way through one task's items, for any panel: a card, or a game's board."""

import html
import re
from collections.abc import Callable, Iterable, Sequence

import htpy as h

from dominatus_widgets.course import manifest
from dominatus_widgets.course.manifest import Item, Saves
from dominatus_widgets.errors import InputError
from dominatus_widgets.records import Answer
from dominatus_widgets.records.answers import MAX_GIVEN, MAX_WRITTEN
from dominatus_widgets.widgets.base.controls import button, pips, row
from dominatus_widgets.widgets.base.panel import Panel
from dominatus_widgets.widgets.course.finishing import tick
from dominatus_widgets.widgets.course.lesson import current_lesson

_QUESTION = re.compile(r'<p class="dm-(?:prompt|quote)">(.*?)</p>', re.DOTALL)


class Attempts:
    """One task's part of the lesson's answers. `exercise` is its entry in the lesson's manifest."""

    def __init__(
        self, id: str, items: Iterable[Item] = (), asks: str = "", saves: Saves = "text"
    ) -> None:
        if not re.fullmatch(r"[\w-]{1,60}", id):
            raise InputError("An exercise’s id is up to 60 letters, digits and hyphens.")
        self.id, self.lesson = id, current_lesson()
        self.exercise = manifest.Exercise(id, tuple(items), asks, saves)
        # Where two questions have one text, an answer saved under it is the first's.
        self._ids = {old: it.id for it in self.exercise.items[::-1] for old in it.formerly}
        self._ids |= {item.id: item.id for item in self.exercise.items}

    def of(self, item: str) -> list[Answer]:
        mine = (answer for answer in self.lesson.answers if answer.exercise == self.id)
        return [answer for answer in mine if self._ids.get(answer.item, answer.item) == item]

    def solved(self, item: str) -> bool:
        return any(answer.right is not False for answer in self.of(item))

    def add(
        self,
        item: str,
        given: str,
        right: bool | None,
        morphemes: Iterable[str] = (),
        hints: int = 0,
    ) -> None:
        given = given[: MAX_WRITTEN if right is None else MAX_GIVEN]
        self.lesson.record(Answer(self.id, item, given, right, tuple(morphemes), hints))


class Progress:
    """A panel's attribute `progress`. Call `move_on` once the panel is ready for `begin(item)`.

    `next_item` picks each item. With `one_try`, as in a test, any answer settles one.
    """

    def __init__(
        self,
        panel: Panel,
        attempts: Attempts,
        begin: Callable[[str], None],
        next_item: Callable[[], str | None] | None = None,
        *,
        stretch: bool = False,
        one_try: bool = False,
    ) -> None:
        self._panel, self._begin, self.next_item = panel, begin, next_item or self.first_undone
        self.attempts, self.stretch, self.one_try = attempts, stretch, one_try
        self.items = items = tuple(item.id for item in attempts.exercise.items)
        if not items or len(set(items)) < len(items):
            raise InputError(
                f"The exercise “{attempts.id}” needs at least one item, and no two alike."
            )
        self.item: str | None = None
        self.hints_used = 0
        # Whether the item on show has just been settled, and waits for Next.
        self.settled = False

    @property
    def done(self) -> bool:
        return all(map(self.is_done, self.items))

    def is_done(self, item: str) -> bool:
        return bool(self.attempts.of(item)) if self.one_try else self.attempts.solved(item)

    def first_undone(self) -> str | None:
        return next((item for item in self.items if not self.is_done(item)), None)

    def next_round(self, order: Sequence[str]) -> str | None:
        """The next item not done after the one on show, going round to the first."""
        at = order.index(self.item) + 1 if self.item in order else 0
        return next((item for item in (*order[at:], *order[:at]) if not self.is_done(item)), None)

    def open(self, item: str | None) -> None:
        self.item, self.settled, self.hints_used = item, False, 0
        if item is not None:
            self._begin(item)

    def move_on(self) -> None:
        self.open(self.next_item())

    def start_over(self) -> None:
        with self._panel.changing():
            self._panel.said, self.item = "", None
            self.move_on()

    def answer(self, given: str, right: bool, feedback: str, morphemes: Iterable[str] = ()) -> None:
        """Record an attempt at the item on show, and say how it went."""
        if self.item is None or self.settled:
            return
        self.settled = right or self.one_try
        self.attempts.add(self.item, given, right, morphemes, self.hints_used)
        self._panel.say(feedback, "good" if right else "note" if self.one_try else "oops")
        # A wrong choice is crossed out, so the focus goes to one that is left.
        self._panel.focus(".dm-next" if self.settled else ".dm-choice:enabled")

    def take_hint(self, hints: int) -> int:
        """The index of the next of so many hints, or of the last once all are used."""
        self.hints_used = min(self.hints_used + 1, hints)
        return self.hints_used - 1

    def read_out(self, ask: Callable[[str], h.Node]) -> None:
        """Announce the question, since the focus goes straight past it to the answers."""
        if self.item is None:
            return self._panel.announce("All done.")
        self._panel.announce(spoken_question(ask(self.item)))

    def card(self, kicker: str, *body: h.Node, kind: str = "dm-card dm-exercise") -> h.Node:
        finished = self.next_item() is None
        return h.section(
            class_=[kind, {"dm-done": finished, "dm-stretch": self.stretch}],
            data_exercise=self.attempts.id,
        )[
            h.div(".dm-spread")[
                h.span(".dm-kicker")["Stretch" if self.stretch else kicker],
                tick(self.attempts.lesson, self.attempts.id, praised=not self.one_try)
                if finished
                else self._pips(),
            ],
            body,
        ]

    def onward(self) -> h.Node:
        """The button that follows a settled item, unless that was the last."""
        return bool(self.next_item()) and row(button("Next →", "next", kind="dm-primary dm-next"))

    def _pips(self) -> h.Node:
        return len(self.items) > 1 and pips(sum(map(self.is_done, self.items)), len(self.items))


def spoken_question(asked: h.Node) -> str:
    """The words of a question's prompts and quotations, without its choices."""
    texts = _QUESTION.findall(str(h.div[asked]))
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", text)) for text in texts)
