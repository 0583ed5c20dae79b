"""A lesson's own pandas, to run and to change, and questions whose answers come from the data."""

import inspect
import json
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import htpy as h

from dominatus_widgets.classroom.asking.script import script_of
from dominatus_widgets.course.manifest import Item
from dominatus_widgets.errors import InputError
from dominatus_widgets.widgets.base.controls import options
from dominatus_widgets.widgets.base.panel import anytime
from dominatus_widgets.widgets.classroom.code_panel import CodePanel
from dominatus_widgets.widgets.classroom.sources import OPENING, Games
from dominatus_widgets.widgets.exercises.progress import Attempts
from dominatus_widgets.widgets.exercises.quiz import Predict, Question, Quiz

if TYPE_CHECKING:
    from dominatus_widgets.classroom.tables.classwork import Classwork

# A result waits for Run, so as not to spoil a prediction. Once seen, an edit in Lab shows at once.
_seen: set[str] = set()


class LiveCode(CodePanel):
    """Shows the body of `function(games, **choices)`, with a button for each choice's values."""

    def __init__(
        self,
        function: Callable[..., object],
        games: "Classwork | Games",
        **choices: Sequence[object],
    ) -> None:
        if not all(isinstance(values, list | tuple) and values for values in choices.values()):
            raise InputError("Give each choice a list of values, like top=[5, 10].")
        self.function, self.choices, self.start = function, choices, script_of(function)
        self.chosen = {name: values[0] for name, values in choices.items()}
        super().__init__(f"{function.__name__}-{type(games).__name__}", games)
        if function.__name__ in _seen:
            self.run_unedited()

    def compute(self) -> object:
        _seen.add(self.function.__name__)
        return super().compute() if self.start else self.function(self.games, **self.chosen)

    def inputs(self, games: "Classwork") -> dict[str, object]:
        bound = inspect.signature(self.function).bind(games, **self.chosen)
        bound.apply_defaults()
        return dict(bound.arguments)

    def names(self) -> dict[str, object]:
        used = inspect.getclosurevars(self.function)
        return {**used.globals, **used.nonlocals}

    def on_choose(self, choice: str) -> None:
        name, place = choice.split()
        self.chosen[name] = self.choices[name][int(place)]
        self.on_run("")

    def render(self) -> h.Node:
        pickers = [
            h.div(translate="no")[
                options(
                    name,
                    "choose",
                    {f"{name} {place}": str(value) for place, value in enumerate(values)},
                    f"{name} {values.index(self.chosen[name])}",
                )
            ]
            for name, values in self.choices.items()
        ]
        given = "; ".join(f"{name} = {_as_typed(value)}" for name, value in self.chosen.items())
        return h.div(".dm-card.dm-live")[
            self.owned(self.editor(given, pickers), self.message(), self.shown())
        ]


def _as_typed(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


class LiveQuiz(Quiz):
    """Questions whose answers come from whichever games are open: `ask(games)` makes them.

    Given their ids as `items`, it lets the page show before the games are read.
    """

    def __init__(
        self,
        id: str,
        games: Games,
        ask: "Callable[[Classwork], Question | Sequence[Question]]",
        *,
        items: Sequence[str] = (),
        stretch: bool = False,
    ) -> None:
        self._source, self._ask = games, ask
        self._waiting = bool(items) and not games.ready
        blanks = [Question("", 0, id=item) for item in items]
        super().__init__(id, *(blanks if self._waiting else self._asked()), stretch=stretch)
        games.followers.add(self)

    def accepted(self, item: str) -> Sequence[str]:
        """None can be listed, as they follow whichever games a student has open."""
        return ()

    rejected = accepted

    def prepare(self) -> None:
        """Have the questions now, as a lesson's manifest must."""
        self._source.open_now()

    @anytime
    def on_wake(self, _: str) -> None:
        self._source.on_wake("")

    def games_changed(self) -> None:
        with self.changing():
            asked = self._asked()
            self.questions, self.said = dict(zip(self.items, asked, strict=True)), ""
            if self._waiting:
                self._waiting = False
                items = [Item.asking(q.text.replace("*", ""), q.id, q.was) for q in asked]
                if tuple(item.id for item in items) != self.items:
                    raise InputError(f"The items of “{self.id}” must be its questions’ ids.")
                self.attempts = self.progress.attempts = Attempts(self.id, items)
                self.start_over()
                self.attempts.lesson.refresh()

    def render(self) -> h.Node:
        return h.div(".dm-card.dm-opening-games")[OPENING] if self._waiting else super().render()

    def _asked(self) -> list[Question]:
        asked = self._ask(self._source.games)
        return [asked] if isinstance(asked, Question) else list(asked)


class LivePredict(LiveQuiz, Predict):
    """A prediction that the games settle."""
