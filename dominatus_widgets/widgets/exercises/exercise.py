"""The base of every exercise: items done in order, with each attempt kept in the lesson."""

from collections.abc import Hashable, Iterable, Sequence

import htpy as h

from dominatus_widgets.course.manifest import Item, Saves
from dominatus_widgets.widgets.base.controls import button, row
from dominatus_widgets.widgets.base.panel import Panel
from dominatus_widgets.widgets.course.lesson import KeyLine
from dominatus_widgets.widgets.exercises.progress import Attempts, Progress


class Exercise(Panel):
    """Subclasses name their `items`, and write `ask`, `hints` and `key`.

    Their actions call `answer`. An item is named by an id or by what it asks, so that its answers
    outlast edits to the notebook. With `one_try`, as in a test, any answer settles an item.
    """

    kicker = "Try it"
    # For the class report: how it words an item that is a bare name, and reads a saved answer.
    asks = ""
    saves: Saves = "text"

    def __init__(
        self, id: str, items: Sequence[str | Item], *, stretch: bool = False, one_try: bool = False
    ) -> None:
        super().__init__()
        named = [Item(item) if isinstance(item, str) else item for item in items]
        self.id, self.one_try = id, one_try
        self.attempts = Attempts(id, named, self.asks, self.saves)
        self.progress = Progress(
            self, self.attempts, self.begin, self.next_item, stretch=stretch, one_try=one_try
        )
        self.attempts.lesson.enroll(id, self, counted=not stretch)
        self.progress.move_on()

    @property
    def items(self) -> tuple[str, ...]:
        return self.progress.items

    @property
    def item(self) -> str | None:
        return self.progress.item

    @property
    def settled(self) -> bool:
        return self.progress.settled

    def ask(self, item: str) -> h.Node:
        """The question and its controls. Once `settled`, it shows the answer."""
        raise NotImplementedError

    def hints(self, item: str) -> Sequence[str]:
        return ()

    def key(self) -> list[KeyLine]:
        raise NotImplementedError

    def begin(self, item: str) -> None:
        """Get ready for an item."""

    def summary(self) -> h.Node:
        """What stays on the page once every item is done."""
        return h.ul(".dm-key")[
            [h.li[f"{line.question} ", h.strong[line.answer]] for line in self.key()]
        ]

    def answer(self, given: str, right: bool, feedback: str, morphemes: Iterable[str] = ()) -> None:
        """Record an attempt at the item on show, and say how it went."""
        self.progress.answer(given, right, feedback, morphemes)

    def offered(self, choices: Iterable[str], right: str) -> list[str]:
        """The choices to show for the item: fewer, for a student who has asked for that."""
        return self.attempts.lesson.desk.settings.offered(choices, right, f"{self.item} {right}")

    def wanted(self) -> list[str]:
        """The items still to do, which are named by their words as a rule."""
        return [item for item in self.items if not self.progress.is_done(item)]

    def next_item(self) -> str | None:
        return self.progress.first_undone()

    @property
    def done(self) -> bool:
        return self.next_item() is None

    def start_over(self) -> None:
        self.progress.start_over()

    def turn(self) -> Hashable:
        return self.item, self.settled

    def on_next(self, _: str) -> None:
        if self.settled:
            self.progress.move_on()
            self.focus(".dm-ask :is(input, textarea, button)")
            self.progress.read_out(self.ask)

    def on_hint(self, _: str) -> None:
        if self.item is not None and (hints := self.hints(self.item)):
            self.say(f"Hint: {hints[self.progress.take_hint(len(hints))]}")

    def render(self) -> h.Node:
        if (item := self.item) is None:
            return self.progress.card(self.kicker, self.summary(), self.message())
        # Another student gets new boxes, without what the last one typed.
        key = f"{item} {self.attempts.lesson.desk.student.id}"
        question = h.div(".dm-ask", data_key=key)[self.ask(item)]
        return self.progress.card(self.kicker, question, self.message(), self._controls(item))

    def _controls(self, item: str) -> h.Node:
        if self.settled:
            return self.progress.onward()
        label = "Another hint" if 0 < self.progress.hints_used < len(self.hints(item)) else "Hint"
        return bool(self.hints(item)) and row(button(label, "hint", kind="dm-small"))
