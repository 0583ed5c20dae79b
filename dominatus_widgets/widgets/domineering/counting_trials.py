"""Trials that are about counting: room, safe moves, and the move that reserves the most."""

from dataclasses import replace

import htpy as h

from dominatus_widgets.domineering.coach.tally import some
from dominatus_widgets.domineering.counting import real_moves, safe_moves, spare
from dominatus_widgets.domineering.game import Game
from dominatus_widgets.domineering.position import Position, other
from dominatus_widgets.drawing import domineering_marks as marks
from dominatus_widgets.drawing.domineering import domino_shapes
from dominatus_widgets.drawing.frame import Frame
from dominatus_widgets.drawing.shapes import Shape
from dominatus_widgets.errors import IllegalMoveError
from dominatus_widgets.grid import Domino
from dominatus_widgets.widgets.base.controls import button, primary
from dominatus_widgets.widgets.domineering.board import move_name
from dominatus_widgets.widgets.domineering.trials import Trial


class Reserve(Trial):
    """Make the move that leaves the most safe moves."""

    tip = "Wall off a lane that is just one square wide. The edge of the board is a free wall."
    _tried: Game | None = None

    def answer(self) -> str:
        return " or ".join(map(move_name, self._best()))

    def right_moves(self) -> list[Domino]:
        return self._best()

    def move(self, domino: Domino) -> None:
        # Each try starts afresh, so that the student can compare one place with another.
        self._tried = self.first.play(domino)
        saved, right = self._saved(domino), domino in self._best()
        news = f"{move_name(domino)} leaves you {some(saved, 'safe move')}."
        if right:
            self.game = self._tried
        elif spoilers := " or ".join(map(move_name, self._spoilers(domino))):
            news += f" {self.rival} can still play beside it, at {spoilers}."
        self._judge([domino], right, f"Yes! {news}" if right else f"{news} Try another spot.")

    def help(self) -> None:
        self.board.say(f"Hint: Try {move_name(self._best()[0])}.")

    def shapes(self, frame: Frame) -> list[Shape]:
        if self._tried is None:
            return []
        saved = marks.outlines(frame, safe_moves(self._tried.position, self.side))
        if self.solved:
            return saved
        move = self._tried.moves[-1]
        return [*saved, *marks.outlines(frame, self._spoilers(move)), *marks.tried(frame, move)]

    def _spoilers(self, move: Domino) -> list[Domino]:
        """On each side of a move, a reply that gets into the lane which it failed to wall off."""
        after = self.first.position.play(move)
        lanes = (Domino(move.cell.step(not move.down, by), move.down) for by in (-1, 1))
        free = (lane for lane in lanes if all(map(after.is_free, lane.cells)))
        return [spoiler for lane in free if (spoiler := _spoiler(after, lane))]

    def _saved(self, move: Domino) -> int:
        return spare(self.first.position.play(move), self.side)

    def _best(self) -> list[Domino]:
        saved = {move: self._saved(move) for move in self.first.position.legal_moves()}
        return [move for move in saved if saved[move] == max(saved.values())]


class Room(Trial):
    """Lay as many dominoes as fit, while the other side waits."""

    tip = "Go one line at a time, and start each line at one end, so that you leave no gaps."
    _laid: tuple[Domino, ...] = ()

    def answer(self) -> str:
        most = self._most(self.first.position)
        return f"{len(most)}, such as {', '.join(map(move_name, most))}" if most else "none"

    def move(self, domino: Domino) -> None:
        self._lay((*self._laid, domino))

    def help(self) -> None:
        self.board.say(f"Hint: There are {self.answer()}.")

    def on_back(self, _: str) -> None:
        self._lay(self._laid[:-1])

    def on_check(self, _: str) -> None:
        laid = len(self._laid)
        if laid == len(self._most(self.first.position)):
            self._judge(self._laid, True, f"Yes! That makes {laid}.")
        else:
            advice = "Keep looking." if self._more() else "Take some back, and leave fewer gaps."
            self._judge(self._laid, False, f"You have {laid}, but there can be more. {advice}")

    def shapes(self, frame: Frame) -> list[Shape]:
        """Numbers tell the student's dominoes from those that were there before."""
        return [
            shape
            for number, move in enumerate(self._laid, 1)
            for shape in domino_shapes(frame, move, self.game.setup.dots, label=str(number))
        ]

    def controls(self) -> h.Node:
        return [
            primary(f"That’s all ({len(self._laid)})", "trial.check"),
            button("↶ Take one back", "trial.back", disabled=not self._laid),
        ]

    def refusal(self) -> str | None:
        full = self.game.position.is_over and not self.solved
        return (
            "No more will fit. Check your answer, or take one back." if full else super().refusal()
        )

    def _most(self, position: Position) -> list[Domino]:
        return real_moves(position, self.side)

    def _more(self) -> bool:
        return not self.game.position.is_over

    def _lay(self, laid: tuple[Domino, ...]) -> None:
        position = self.first.position
        for domino in laid:
            position = position.play(domino).with_turn(self.side)
        self._laid = laid
        self.game = replace(self.first, moves=(*self.first.moves, *laid), position=position)
        self.board.announce(f"{len(laid)} laid.")


class Safe(Room):
    """Mark every move that the other side can never spoil."""

    tip = "Look for a lane just one square wide. The other side’s dominoes cannot fit in it."
    # A wrong try, and the reply that spoils it.
    _spoilt: tuple[Domino, Domino] | None = None

    def move(self, domino: Domino) -> None:
        if spoiler := self._spoilt_by(domino):
            self._spoilt = domino, spoiler
            raise IllegalMoveError(
                f"{move_name(domino)} is not safe. {self.rival} could spoil it with "
                f"{move_name(spoiler)}."
            )
        super().move(domino)

    def on_check(self, value: str) -> None:
        self._spoilt = None
        super().on_check(value)

    def shapes(self, frame: Frame) -> list[Shape]:
        if self._spoilt is None:
            return super().shapes(frame)
        move, spoiler = self._spoilt
        return [
            *super().shapes(frame),
            *marks.tried(frame, move),
            *marks.outlines(frame, [spoiler]),
        ]

    def _most(self, position: Position) -> list[Domino]:
        return safe_moves(position, self.side)

    def _more(self) -> bool:
        return not all(map(self._spoilt_by, self.game.position.legal_moves()))

    def _lay(self, laid: tuple[Domino, ...]) -> None:
        self._spoilt = None
        super()._lay(laid)

    def _spoilt_by(self, domino: Domino) -> Domino | None:
        return _spoiler(self.first.position.with_turn(other(self.side)), domino)


def _spoiler(position: Position, domino: Domino) -> Domino | None:
    """A move, by the side to move, that takes one of the domino's squares."""
    replies = position.legal_moves()
    return next((reply for reply in replies if set(reply.cells) & set(domino.cells)), None)
