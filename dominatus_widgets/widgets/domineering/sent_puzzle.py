"""The page on which a student solves a puzzle that their teacher sent."""

from collections.abc import Hashable

import htpy as h

from dominatus_widgets.domineering.game import Game, Setup
from dominatus_widgets.domineering.posed import Posed
from dominatus_widgets.domineering.position import SIDE_NAMES, Position
from dominatus_widgets.drawing.domineering_figure import in_words
from dominatus_widgets.drawing.frame import Frame
from dominatus_widgets.drawing.shapes import Shape
from dominatus_widgets.grid import Domino
from dominatus_widgets.widgets.base.controls import button, row
from dominatus_widgets.widgets.base.panel import anytime
from dominatus_widgets.widgets.domineering.board import DomineeringBoard, side_mark
from dominatus_widgets.widgets.domineering.trials import Duel
from dominatus_widgets.widgets.exercises.progress import Attempts
from dominatus_widgets.widgets.keeping.keeper import Keeper
from dominatus_widgets.widgets.studies import receiving

_EMPTY = Game.replay(Setup(Position.empty(5)))


class SentPuzzle(DomineeringBoard):
    """The puzzle comes in the page's address, or as a pasted code. Tries are kept as answers."""

    def __init__(self, id: str = "sent") -> None:
        super().__init__(_EMPTY.position.rows, _EMPTY.position.cols)
        self.attempts = Attempts(id)
        self.keeper = Keeper(self, self.attempts.lesson.desk, self._follow_desk)
        self.keeper.desk.poses["puzzle"] = self.pose
        self.trial: Duel | None = None
        self._puzzle: Posed | None = None
        self._hints = 0

    def pose(self, puzzle: Posed) -> None:
        # A code is no proof, so the win is checked again before a child is told of it.
        with self.changing():
            self.work("proof", puzzle.prove, lambda _: self._begin(puzzle))

    def shown(self) -> Game:
        return self.trial.game if self.trial else _EMPTY

    def turn(self) -> Hashable:
        return self._puzzle, self.shown().position

    def refusal(self) -> str | None:
        return self.trial.refusal() if self.trial else receiving.NO_PUZZLE_YET

    def move(self, domino: Domino) -> None:
        assert self.trial
        self.trial.move(domino)

    def shapes(self, frame: Frame) -> list[Shape]:
        return [*super().shapes(frame), *(self.trial.shapes(frame) if self.trial else ())]

    @anytime
    def on_link(self, code: str) -> None:
        if (puzzle := receiving.linked(code, Posed)) != self._puzzle:
            self.pose(puzzle)

    def on_hint(self, _: str) -> None:
        if self.trial:
            self._hints += 1
            self.trial.help()

    def on_again(self, _: str) -> None:
        if self._puzzle:
            self._begin(self._puzzle)

    def render(self) -> h.Node:
        puzzle, trial = self._puzzle, self.trial
        name, asking = (
            (puzzle.name, self._asking(puzzle, trial)) if puzzle and trial else ("", None)
        )
        return receiving.page(self, self.keeper, name, asking, self.working("proof"))

    def _follow_desk(self) -> None:
        """The next student gets neither the last one's answer nor their count of hints."""
        if self.keeper.has_changed_hands() and self._puzzle:
            self._begin(self._puzzle)

    def _asking(self, puzzle: Posed, trial: Duel) -> h.Node:
        hint = button("Hint", "hint", disabled=bool(trial.refusal()) or trial.hints.spent)
        return [
            h.p(".dm-marked-line")[
                side_mark(trial.side), h.strong[f"You are {SIDE_NAMES[trial.side]}."]
            ],
            h.p(".dm-prompt")[puzzle.question],
            self.message(),
            trial.hints.render(),
            row(button("Play it again", "again") if trial.solved else [trial.controls(), hint]),
            self.zoom_controls(),
            self.text_view(),
        ]

    def _begin(self, puzzle: Posed) -> None:
        game = puzzle.game
        item = receiving.item_name(puzzle.name, repr(game.position))

        def judged(given: str, right: bool, feedback: str) -> None:
            self.attempts.add(item, given, right, hints=self._hints)
            self.say(feedback, "good" if right else "oops")

        if self.trial:
            self.trial.stop()
        self._puzzle, self.trial, self._hints = puzzle, Duel(self, game, judged), 0
        self.dots, self.said = game.setup.dots, ""
        self.resize(game.position.rows, game.position.cols)
        self.announce(f"{puzzle.question} {in_words(game.position)}")
