"""Lesson tasks that are done on a Domineering board."""

from collections.abc import Hashable
from dataclasses import dataclass

import htpy as h

from dominatus_widgets.course.manifest import Item
from dominatus_widgets.domineering.game import Game
from dominatus_widgets.domineering.position import SIDE_NAMES
from dominatus_widgets.drawing.domineering_figure import in_words
from dominatus_widgets.drawing.frame import Frame
from dominatus_widgets.drawing.shapes import Shape
from dominatus_widgets.errors import InputError
from dominatus_widgets.grid import Domino
from dominatus_widgets.widgets.base.controls import button, row
from dominatus_widgets.widgets.base.panel import anytime
from dominatus_widgets.widgets.course.lesson import KeyLine
from dominatus_widgets.widgets.domineering.board import DomineeringBoard, side_mark
from dominatus_widgets.widgets.domineering.counting_trials import Reserve, Room, Safe
from dominatus_widgets.widgets.domineering.scenes import Scene, diagram, scene
from dominatus_widgets.widgets.domineering.trials import Duel, Trial, WinningMove
from dominatus_widgets.widgets.exercises.progress import Attempts, Progress

_GOALS: dict[str, type[Trial]] = {
    "win": Duel,
    "move": WinningMove,
    "reserve": Reserve,
    "room": Room,
    "safe": Safe,
}


@dataclass(frozen=True)
class BoardGoal:
    """Something for the side to move to do on a board. `why` follows a right answer.

    The goals: "win" against the computer; find one winning "move"; make the move that can
    "reserve" the most safe moves; tap all "safe" moves; lay as many as there is "room" for.
    """

    goal: str
    board: Scene
    text: str
    why: str = ""
    hint: str = ""
    id: str = ""

    def __post_init__(self) -> None:
        if self.goal not in _GOALS:
            raise InputError(f"A challenge’s goal is one of: {', '.join(_GOALS)}.")


class BoardTask(DomineeringBoard):
    """Challenges on a board, one at a time, each tried until it is right."""

    side = 400
    counted = True
    trial: Trial

    def __init__(self, id: str, *challenges: BoardGoal, stretch: bool = False) -> None:
        items = [Item.asking(challenge.text, challenge.id) for challenge in challenges]
        self.challenges = {item.id: one for item, one in zip(items, challenges, strict=True)}
        super().__init__(1, 1, width=self.side, height=self.side)
        self.attempts = Attempts(id, items)
        self.progress = Progress(self, self.attempts, self.begin, self.next_item, stretch=stretch)
        self.attempts.lesson.enroll(id, self, counted=self.counted and not stretch)
        self.progress.move_on()
        if self.item is None:
            self.begin(items[-1].id)

    @property
    def item(self) -> str | None:
        return self.progress.item

    @property
    def done(self) -> bool:
        return self.progress.done

    def start_over(self) -> None:
        self.progress.start_over()

    def next_item(self) -> str | None:
        return self.progress.first_undone()

    def begin(self, item: str) -> None:
        self.cancel("trial", "hints")
        self.trial = self._trial(item)
        game = self.trial.game
        self.dots = game.setup.dots
        self.resize(game.position.rows, game.position.cols)

    def shown(self) -> Game:
        return self.trial.game

    def turn(self) -> Hashable:
        return self.item, self.progress.settled, self.trial.game.position

    def refusal(self) -> str | None:
        return (
            "These are done. Pick one to do it again."
            if self.item is None
            else self.trial.refusal()
        )

    def move(self, domino: Domino) -> None:
        self.trial.move(domino)

    def shapes(self, frame: Frame) -> list[Shape]:
        return [*super().shapes(frame), *self.trial.shapes(frame)]

    def on_hint(self, _: str) -> None:
        progress = self.progress
        if progress.hints_used or self.trial.game is not self.trial.first:
            self.trial.help()
        elif self.item is not None:
            challenge = self.challenges[self.item]
            self.say(f"Hint: {challenge.hint or _GOALS[challenge.goal].tip}")
        progress.hints_used += 1

    def on_next(self, _: str) -> None:
        if self.progress.settled:
            self.progress.move_on()
            self.progress.read_out(self.ask)
        self.focus("canvas")

    @anytime
    def on_open(self, item: str) -> None:
        self.progress.open(item)
        self.announce(self.challenges[item].text)
        self.focus("canvas")

    def key(self) -> list[KeyLine]:
        return [KeyLine(c.text, self._trial(item).answer()) for item, c in self.challenges.items()]

    def accepted(self, item: str) -> list[str]:
        return list(map(str, self._trial(item).right_moves())) if self.counted else []

    def figures(self) -> list[h.Node]:
        return [diagram(challenge.board) for challenge in self.challenges.values()]

    def ask(self, item: str) -> h.Node:
        side = self.trial.side
        role = f"You are {SIDE_NAMES[side]}."
        return [
            h.p(".dm-marked-line")[side_mark(side), h.strong[role]],
            h.p(".dm-prompt")[self.challenges[item].text.replace(f"{role} ", "")],
            h.p(".dm-unseen")[in_words(self.trial.game.position)],
        ]

    def summary(self) -> h.Node:
        return [
            button(
                h.span[h.strong["Do it again: "], challenge.text], "open", item, kind="dm-resume"
            )
            for item, challenge in self.challenges.items()
        ]

    def render(self) -> h.Node:
        zoom = self.zoom_controls()
        if (item := self.item) is None:
            return self.progress.card("Try it", self.summary(), self.message(), zoom)
        question = h.div(".dm-ask", data_key=item)[self.ask(item)]
        return self.progress.card("Try it", question, self.message(), self._controls(), zoom)

    def _controls(self) -> h.Node:
        if self.progress.settled:
            return self.progress.onward()
        trial = self.trial
        stuck = bool(trial.refusal()) or trial.hints.spent
        hint = button(
            "Another hint" if self.progress.hints_used else "Hint", "hint", disabled=stuck
        )
        return [trial.hints.render(), row(trial.controls(), hint), self.text_view()]

    def _trial(self, item: str) -> Trial:
        challenge = self.challenges[item]

        def judged(given: str, right: bool, feedback: str) -> None:
            self.progress.answer(
                given, right, f"{feedback} {challenge.why if right else ''}".strip()
            )

        return _GOALS[challenge.goal](self, scene(challenge.board), judged)
