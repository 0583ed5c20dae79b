"""The page on which a student solves a Dominatus puzzle that their teacher sent."""

from collections.abc import Hashable

import htpy as h

from dominatus_widgets.dominatus.coach import Hint, hints_for
from dominatus_widgets.dominatus.referee import refusal
from dominatus_widgets.dominatus.study import TilePuzzle
from dominatus_widgets.morphology.entry import Entry
from dominatus_widgets.morphology.loading import glossary
from dominatus_widgets.widgets.base.controls import button, row
from dominatus_widgets.widgets.base.panel import anytime
from dominatus_widgets.widgets.dominatus import play_offer, reports
from dominatus_widgets.widgets.dominatus.board import DominatusBoard
from dominatus_widgets.widgets.dominatus.following import ALL_TILES
from dominatus_widgets.widgets.exercises.progress import Attempts
from dominatus_widgets.widgets.keeping.keeper import Keeper
from dominatus_widgets.widgets.studies import receiving
from dominatus_widgets.widgets.words.cards import word_card


class SentTiles(DominatusBoard):
    """The puzzle comes in the page's address, or as a pasted code. Tries are kept as answers."""

    spans, quiet = ALL_TILES, True

    def __init__(self, id: str = "sent") -> None:
        self._puzzle: TilePuzzle | None = None
        self._made: Entry | None = None
        self._hints: tuple[Hint, ...] = ()
        self._target = self._hints_used = 0
        super().__init__()
        self.attempts = Attempts(id)
        self.keeper = Keeper(self, self.attempts.lesson.desk, self._follow_desk)
        self.keeper.desk.poses["tile-puzzle"] = self.pose

    def pose(self, puzzle: TilePuzzle) -> None:
        with self.changing():
            best = puzzle.best(glossary())[0]
            self._puzzle, self._made, self._target, self.said = puzzle, None, best.points, ""
            self._hints, self._hints_used = hints_for(best, puzzle.position, glossary()), 0
            self.deal(puzzle.position)
            rack = ", ".join(map(str, puzzle.position.rack))
            self.announce(f"{self._asked_for(puzzle)} Your tiles are {rack}.")

    def turn(self) -> Hashable:
        return self._puzzle, self._made

    def refusal(self) -> str | None:
        if not self._puzzle:
            return receiving.NO_PUZZLE_YET
        return "You did it! Tap “Play it again” for another go." if self._made else None

    @anytime
    def on_link(self, code: str) -> None:
        if (puzzle := receiving.linked(code, TilePuzzle)) != self._puzzle:
            self.pose(puzzle)

    def on_play(self, choice: str) -> None:
        draft = self._laying()
        placement = draft.position.place(draft.tiles)
        if reason := refusal(placement, glossary()):
            return self._answer(" and ".join(map(str, placement.words)), False, reason)
        made = play_offer.word_played(placement, choice)
        points = placement.score.points
        if right := points >= self._target:
            self._made, draft.chosen, draft.whole, self.lit = made, None, False, ()
            self.celebrate(cell for placed in draft.tiles for cell in placed.domino.cells)
            self.focus("[data-action=again]")
            said = f"Yes, {reports.points(points)}!"
        else:
            said = f"That scores {points}. There is a way to score {self._target}. Keep trying!"
        return self._answer(f"{made.word} for {points}", right, said, made)

    def on_hint(self, _: str) -> None:
        self._laying()
        self._hints_used = used = min(self._hints_used + 1, len(self._hints))
        hint = self._hints[used - 1]
        self.lit = hint.tiles
        if hint.play:
            self.lay(hint.play.tiles)
        self.say(f"Hint {used} of {len(self._hints)}: {hint.text}")

    def on_again(self, _: str) -> None:
        if self._puzzle:
            self.pose(self._puzzle)
            self.focus(".dm-rack .dm-tile")

    def render(self) -> h.Node:
        name, asking = (
            (self._puzzle.name, self._asking(self._puzzle)) if self._puzzle else ("", None)
        )
        return h.div(".dm-stack.dm-puzzles")[receiving.page(self, self.keeper, name, asking)]

    def _asked_for(self, puzzle: TilePuzzle) -> str:
        return f"{puzzle.question} Aim for {reports.points(self._target)}."

    def _follow_desk(self) -> None:
        """The next student gets neither the last one's answer nor their count of hints."""
        if self.keeper.has_changed_hands() and self._puzzle:
            self.pose(self._puzzle)

    def _asking(self, puzzle: TilePuzzle) -> h.Node:
        question = h.p(".dm-prompt")[self._asked_for(puzzle)]
        if self._made:
            return [
                question,
                self.word_read() or word_card(self._made),
                reports.working(self.draft.position.place(self.draft.tiles).score.steps()),
                self.message(),
                row(button("Play it again", "again")),
            ]
        return [
            question,
            play_offer.hand(self),
            h.div(".dm-footer")[
                h.div(".dm-tools")[self.zoom_controls()],
                self.typing_fold(),
            ],
        ]

    def _answer(self, given: str, right: bool, said: str, made: Entry | None = None) -> None:
        assert self._puzzle
        position, parts = self._puzzle.position, [part.id for part in made.parts] if made else []
        tiles = " ".join(map(str, (*position.board.tiles, *position.rack)))
        item = receiving.item_name(self._puzzle.name, tiles)
        self.attempts.add(item, given, right, parts, self._hints_used)
        self.say(said, "good" if right else "oops")
