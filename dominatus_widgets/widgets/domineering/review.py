"""Looking back over a game: who was winning after each move, and where that changed."""

import htpy as h

from dominatus_widgets.domineering import coach
from dominatus_widgets.domineering.game import Game
from dominatus_widgets.domineering.position import SIDE_NAMES, Side
from dominatus_widgets.drawing import domineering_marks as marks
from dominatus_widgets.drawing.frame import Frame
from dominatus_widgets.drawing.shapes import Shape
from dominatus_widgets.widgets.base.controls import button, primary, row
from dominatus_widgets.widgets.domineering.board import DomineeringBoard, move_name
from dominatus_widgets.widgets.domineering.certainty import tag
from dominatus_widgets.widgets.domineering.trials import Trial, WinningMove

# How many moves the strip shows at once: three rows, which hold any game on 8 × 8.
_STRIP = 36
_CHECKING = "The coach is checking each move… A big board takes a while. You can step ahead now."


class Reviewer:
    """A table's attribute `reviewer`. It is a replay at once, and a review when that is ready."""

    def __init__(
        self, board: DomineeringBoard, game: Game, coached: bool, retries: bool = True
    ) -> None:
        self._board, self._game, self._retries = board, game, retries
        self.review: coach.Review | None = None
        self.trial: Trial | None = None
        self._shown, self._told, self._stepped = Game.replay(game.setup), False, False
        if coached:
            board.work("review", lambda stop: coach.review(game, cancel=stop), self._reviewed)

    @property
    def at(self) -> int:
        """The number of the move in question, or 0 for the start."""
        return len(self._shown.moves)

    @property
    def mistake(self) -> coach.Mistake | None:
        return next((m for m in self._mistakes if m.number == self.at), None)

    def shown(self) -> Game:
        if self.trial:
            return self.trial.game
        return self._shown.undo() if self._told else self._shown

    def refusal(self) -> str | None:
        if self.trial:
            return self.trial.refusal()
        return "This is a review." + " Tap “Try again from here” to play on." * self._retries

    def stop(self) -> None:
        self._board.cancel("review")
        self._end_trial()

    def on_go(self, at: str) -> None:
        self._end_trial()
        self._shown = Game.replay(self._game.setup, self._game.moves[: max(0, int(at))])
        self._told, self._stepped = False, True
        if self.at:
            self._board.viewport.reveal(self._shown.moves[-1].cell)
        self._board.announce(f"{self._played()} {self._standing(self.at)}")

    def on_tell(self, _: str) -> None:
        if mistake := self.mistake:
            self._end_trial()
            self._told = True
            self._board.announce(mistake.why)

    def on_solve(self, _: str) -> None:
        """Make the mistake a puzzle."""
        if mistake := self.mistake:

            def judged(given: str, right: bool, feedback: str) -> None:
                self._board.say(feedback, "good" if right else "oops")

            self._told, self.trial = False, WinningMove(self._board, self._shown.undo(), judged)
            self._board.say(f"Find a winning move for {SIDE_NAMES[mistake.side]}. Tap the board.")
            self._board.focus("canvas")

    def shapes(self, frame: Frame) -> list[Shape]:
        if self.trial:
            return self.trial.shapes(frame)
        mistake = self.mistake
        if mistake is None:
            return []
        shapes = marks.badges(frame, {mistake.played: "loses"})
        if self._told:
            shapes += marks.outlines(frame, mistake.better[:1])
            shapes += marks.badges(frame, dict.fromkeys(mistake.better, "wins"))
        return shapes

    def render(self) -> h.Node:
        at, last, mistake = self.at, len(self._game.moves), self.mistake
        later = next((m for m in self._mistakes if m.number > at), None)
        later = later or next((m for m in self._mistakes if m is not mistake), None)
        retry = at - bool(mistake)
        return [
            h.div(".dm-spread")[
                h.h2[f"Move {at} of {last}"],
                row(
                    button("← Back", "reviewer.go", at - 1, disabled=not at),
                    button("Next →", "reviewer.go", at + 1, disabled=at == last),
                    button("Close", "review"),
                ),
            ],
            self._board.working("review") and h.p(".dm-faint")[_CHECKING],
            [h.p[self.review.summary], self._strip()] if self.review else None,
            self._about(mistake) if mistake else self._plain(),
            self._board.message(),
            row(
                self._retries
                and button("Try again from here", "retry", retry, disabled=retry == last),
                later is not None
                and button(f"Another mistake: move {later.number}", "reviewer.go", later.number),
            ),
            self._board.zoom_controls(),
        ]

    @property
    def _mistakes(self) -> tuple[coach.Mistake, ...]:
        return self.review.mistakes if self.review else ()

    def _reviewed(self, review: coach.Review) -> None:
        self.review = review
        self._board.announce(review.summary)
        if review.losing_move and not self._stepped:
            self.on_go(str(review.losing_move.number))

    def _end_trial(self) -> None:
        if self.trial:
            self.trial.stop()
        self.trial = None

    def _winner(self, at: int) -> Side | None:
        return self.review.winners[at] if self.review else None

    def _played(self) -> str:
        if not self.at:
            return "This is the start."
        move = self._shown.moves[-1]
        side: Side = "V" if move.down else "H"
        return f"{self._game.setup.alias(side)} ({SIDE_NAMES[side]}) played {move_name(move)}."

    def _standing(self, at: int) -> str:
        if winner := self._winner(at):
            return f"{SIDE_NAMES[winner]} wins with best play."
        return "The coach could not work out who is winning." if self.review else ""

    def _plain(self) -> h.Node:
        known = bool(self.review) and tag("proved" if self._winner(self.at) else "unknown")
        return h.div(".dm-finding")[h.p[self._played()], h.p[known, self._standing(self.at)]]

    def _about(self, mistake: coach.Mistake) -> h.Node:
        decisive = self.review is not None and mistake == self.review.losing_move
        title = "The move that lost the game" if decisive else "A win slipped away"
        if self._told:
            more = [h.p[mistake.why, " Each ✓ is a winning move." * (len(mistake.better) > 1)]]
        elif self.trial and self.trial.solved:
            more = [row(button("Why did the old move lose?", "reviewer.tell"))]
        else:
            solve = primary("Find a better move", "reviewer.solve")
            first = self.trial.controls() if self.trial else solve
            more = [row(first, button("Show me", "reviewer.tell"))]
        return h.div(".dm-banner.dm-stack")[
            h.h3[title],
            h.p[
                tag("proved"), f"{self._played()} Until then, {SIDE_NAMES[mistake.side]} could win."
            ],
            more,
        ]

    def _strip(self) -> h.Node:
        total = len(self._game.moves) + 1
        first = max(0, min(self.at - _STRIP // 2, total - _STRIP))
        slips = {mistake.number for mistake in self._mistakes}
        steps = []
        for at in range(first, min(total, first + _STRIP)):
            winner = self._winner(at)
            kind = f"dm-strip-tile dm-ahead-{winner or 'unknown'}{' dm-slip' * (at in slips)}"
            name = f"Move {at}{', a mistake' * (at in slips)}. {self._standing(at)}"
            label = [h.small[f"{at}{'✗' * (at in slips)}"], winner or "?"]
            steps.append(
                button(label, "reviewer.go", at, kind=kind, pressed=at == self.at, name=name)
            )
        shown = f"moves {first} to {first + _STRIP - 1}" if total > _STRIP else "each move"
        title = f"Who was winning after {shown}"
        return h.div(".dm-options", role="group", aria_label=title)[
            h.span(".dm-label")[f"{title} (V or H). ✗ is a mistake."], h.div(".dm-strip")[steps]
        ]
