"""The projector's board for a question: the class's moves as a heat map, and then the answer."""

from collections.abc import Callable, Hashable

import htpy as h

from dominatus_widgets.domineering.game import Game
from dominatus_widgets.domineering.opponents import opponent
from dominatus_widgets.domineering.position import SIDE_NAMES
from dominatus_widgets.domineering.solver import Verdict, verdicts
from dominatus_widgets.drawing import domineering_marks as marks
from dominatus_widgets.drawing.frame import Frame
from dominatus_widgets.drawing.shapes import Shape
from dominatus_widgets.grid import Domino
from dominatus_widgets.live.play.asking import Ask
from dominatus_widgets.live.play.poll import Poll
from dominatus_widgets.plurals import and_list, counted
from dominatus_widgets.widgets.base.controls import button, primary
from dominatus_widgets.widgets.base.projector import Projector
from dominatus_widgets.widgets.domineering.board import DomineeringBoard, move_name, side_mark
from dominatus_widgets.widgets.domineering.certainty import tag

_SECONDS, _PAUSE = 10, 1.2
_MOST_NAMED = 3


class VoteBoard(DomineeringBoard):
    """No choice shows until the vote is closed, so that nobody follows the crowd.

    `left` is called when the teacher leaves the view.
    """

    def __init__(self, poll: Poll, left: Callable[[], None]) -> None:
        super().__init__(2, 2)
        self.projector, self._poll, self._left = Projector(self), poll, left
        self.ask = Ask("", start="../..")
        self._verdicts: dict[Domino, Verdict] = {}

    def take(self, ask: Ask) -> None:
        with self.changing():
            before, self.ask, self.dots, self.projector.on = self.ask, ask, ask.dots, True
            if ask.id != before.id:
                self.cancel()
                self._verdicts, self.said = {}, ""
                self.resize(ask.game.position.rows, ask.game.position.cols)
                if self._computers_turn:
                    position, computer = ask.game.position, opponent(ask.level)
                    self.work(
                        "computer",
                        lambda stop: computer.choose(position, cancel=stop),
                        lambda move: self._play(move, open=True),
                        _PAUSE,
                    )

    @property
    def frame(self) -> Frame:
        return self.projector.enlarged(super().frame)

    def shown(self) -> Game:
        return self.ask.game

    def turn(self) -> Hashable:
        return self.ask, bool(self._verdicts)

    def refusal(self) -> str | None:
        return "The students choose on their own screens."

    def shapes(self, frame: Frame) -> list[Shape]:
        heat = () if self.ask.open else marks.heat(frame, self._poll.votes(), self._verdicts)
        return [*super().shapes(frame), *heat]

    def on_click(self, by: str) -> None:
        ask = self.ask
        if int(by) < 0 or self._computers_turn:
            return
        if self._is_done:
            self.on_end("")
        elif ask.open:
            if ask.level:
                self._poll.favourite()  # With no vote, the game could not go on.
            self._poll.close()
            self._follow()
            self.announce(self._tally())
        elif ask.level:
            self._play(self._poll.favourite(), open=False)
        elif not self.working("solver"):
            position = ask.game.position
            self.work(
                "solver",
                lambda stop: verdicts(position, seconds=_SECONDS, cancel=stop),
                self._solved,
            )

    def on_end(self, _: str) -> None:
        self._poll.end()
        self.projector.on = False

    def act(self, action: str, value: str = "", /, **fields: str) -> None:
        super().act(action, value, **fields)
        if not self.projector.on:
            self._left()

    def render(self) -> h.Node:
        ask, game = self.ask, self.ask.game
        side = game.position.to_move
        body: h.Node
        if game.winner:
            won = game.winner == ask.first
            title, body = (
                "The class wins!" if won else "The computer wins",
                h.p[f"{SIDE_NAMES[side]} has no move left."],
            )
        elif self._computers_turn:
            title, body = (
                f"The class played {move_name(game.moves[-1])}",
                h.p["The computer is thinking…"],
            )
        elif ask.open:
            title, body = (
                "Which move would you play?",
                h.fragment[
                    h.p(".dm-marked-line")[side_mark(side), f"{SIDE_NAMES[side]} to move"],
                    self._turnout(),
                ],
            )
        else:
            title, body = "The answer" if self._verdicts else "The class chose", self._choices()
        where = "The class against the computer" if ask.level else "Ask the room"
        onward = primary(self._next(), "click", 1, disabled=self._computers_turn)
        clicker = [h.span if self._is_done else button("End it", "end"), onward]
        return self.projector.render(where, title, body, self.message(), clicker=clicker)

    @property
    def _computers_turn(self) -> bool:
        ask = self.ask
        return bool(ask.level) and len(ask.moves) % 2 == 1 and not ask.game.is_over

    @property
    def _is_done(self) -> bool:
        return bool(self._verdicts) or self.ask.game.is_over

    def _next(self) -> str:
        if self._is_done:
            return "Finish"
        if self.ask.open or self._computers_turn:
            return "Show the votes"
        if self.ask.level:
            return "Play the favorite"
        return "Solving…" if self.working("solver") else "Show the answer"

    def _follow(self) -> None:
        if ask := self._poll.ask:
            self.take(ask)

    def _play(self, move: Domino, open: bool) -> None:
        on, ask = self.projector.on, self._poll.ask
        if ask and ask.id == self.ask.id:
            self.announce(f"{'The computer' if open else 'The class'} played {move_name(move)}.")
            self._poll.play(move, open)
            self._follow()
            self.projector.on = on
            if self.ask.game.winner == self.ask.first:
                self.celebrate(move.cells)

    def _solved(self, found: dict[Domino, Verdict]) -> None:
        self._verdicts = found
        self.announce(self._answer())

    def _tally(self) -> str:
        top = self._poll.votes().most_common(_MOST_NAMED)
        return " ".join(f"{move_name(move)}: {counted(count, 'vote')}." for move, count in top)

    def _answer(self) -> str:
        wins = [move_name(move) for move, verdict in self._verdicts.items() if verdict == "wins"]
        if "unknown" in self._verdicts.values():
            proved = (
                f"{counted(len(wins), 'move')} {'is' if len(wins) == 1 else 'are'} proved to win. "
            )
            return f"{proved * bool(wins)}There was no time to solve every move."
        if not wins:
            return "Every move loses, if the other side plays well."
        if len(wins) == 1:
            return f"Only {wins[0]} wins."
        return f"{len(wins)} moves win." if wins[_MOST_NAMED:] else f"{and_list(wins)} win."

    def _choices(self) -> h.Node:
        votes, found = self._poll.votes(), self._verdicts
        if found:
            right = sum(count for move, count in votes.items() if found[move] == "wins")
            whole = "unknown" not in found.values()
            counts = whole and "wins" in found.values() and bool(votes)
            return [
                h.p[tag("proved" if whole else "unknown"), self._answer()],
                counts and h.p[h.b[f"{right} of {votes.total()}"], " chose a winning move."],
            ]
        top = votes.most_common(_MOST_NAMED)
        bars = [
            h.li[h.span[move_name(move)], _bar(count, votes.total()), h.b[count]]
            for move, count in top
        ]
        tied = self.ask.level and len(top) > 1 and top[0][1] == top[1][1]
        return [
            h.ol(".dm-plain.dm-votes")[bars] if bars else h.p["Nobody chose a move."],
            tied and h.p(".dm-lengthy")["It is a tie, so one will be drawn by lot."],
        ]

    def _turnout(self) -> h.Node:
        done = self._poll.votes().total()
        present = max(done, self._poll.present)
        return h.div(".dm-turnout")[
            h.p[h.b[f"{done} of {present}"], f" {'has' if done == 1 else 'have'} chosen"],
            _bar(done, present),
        ]


def _bar(part: int, whole: int) -> h.Node:
    filled = h.span(style=f"width:{100 * part // max(1, whole)}%")
    return h.span(".dm-share", aria_hidden="true")[filled]
