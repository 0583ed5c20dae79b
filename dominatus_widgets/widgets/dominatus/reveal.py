"""The Dominatus demonstration's Teach tab and slide: a score, revealed one step at a time."""

from collections.abc import Collection, Sequence
from contextlib import suppress

import htpy as h

from dominatus_widgets.dominatus.board import Placed
from dominatus_widgets.dominatus.finder import Found, find_plays
from dominatus_widgets.dominatus.placement import Placement, Position
from dominatus_widgets.dominatus.referee import entries_for, refusal
from dominatus_widgets.dominatus.scoring import Step
from dominatus_widgets.dominatus.vocabulary import offered
from dominatus_widgets.errors import IllegalMoveError, InputError
from dominatus_widgets.morphology.loading import glossary
from dominatus_widgets.widgets.base.controls import button, primary
from dominatus_widgets.widgets.base.projector import Projector
from dominatus_widgets.widgets.dominatus import play_offer, reports
from dominatus_widgets.widgets.dominatus.board import DominatusBoard

_BEST_SHOWN = 4


class Reveal:
    def __init__(self, board: DominatusBoard) -> None:
        self._board = board
        self._best: list[Found] = []
        # How many steps are on show, and of which tiles: moving one hides the score again.
        self._revealed: tuple[Collection[Placed], int] = ((), 0)

    def hide(self) -> None:
        self._revealed, self._board.pointed = ((), 0), ()

    def steps(self) -> Sequence[Step]:
        """The working of the tiles that are laid, if they make a play."""
        with suppress(IllegalMoveError):
            return self._board.draft.position.place(self._board.draft.tiles).score.steps()
        return ()

    def shown(self) -> int:
        tiles, count = self._revealed
        return count if tiles == self._board.draft.tiles else 0

    def show(self, count: int) -> None:
        draft, steps = self._board.draft, self.steps()[:count]
        self._revealed, self._board.pointed = (draft.tiles, count), steps[-1].cells if steps else ()
        draft.chosen, draft.whole = None, False
        self._board.announce(steps[-1].text if steps else "The score is hidden.")

    def best(self, position: Position, index: str) -> None:
        """Lay one of the best plays that are on offer, or else find them."""
        if index and int(index) < len(self._best):
            self._board.lay(self._best[int(index)].tiles)
            self._board.draft.chosen = None
            return
        best: dict[frozenset[object], Found] = {}
        for found in find_plays(position, offered(glossary())).best_by_word().values():
            best.setdefault(frozenset(found.tiles), found)
        self._best = list(best.values())[:_BEST_SHOWN]
        if not best:
            raise InputError("These tiles make no word from our glossary on this board.")
        self._board.announce(", ".join(f"{found.word} for {found.points}" for found in self._best))

    def render(self, note: str) -> h.Node:
        draft = self._board.draft
        offer = play_offer.offer(self._board, self._scoring)
        if not draft.position.rack:
            offer = offer._replace(prompt="The rack is empty. Tap “Set up” to fill it.")
        best = [
            button(
                f"{f.word} · {f.points}", "best", i, kind="dm-small", pressed=f.tiles == draft.tiles
            )
            for i, f in enumerate(self._best)
        ]
        question = note and not offer.working and h.h2[note]
        # Only a legal play has a working, even an empty one, to reveal.
        plays = offer.plays if offer.working is not None else None
        return play_offer.story(
            self._board,
            offer.prompt,
            offer.working or question,
            plays,
            best or button("Best plays", "best"),
        )

    def slide(self, projector: Projector, where: str, note: str) -> h.Node:
        steps, count = self.steps(), self.shown()
        offer = play_offer.offer(self._board, self._scoring)
        done = bool(steps) and count == len(steps)
        question = note or (steps and "What does it score?")
        return projector.render(
            where,
            "" if count or not question else str(question),
            offer.working,
            self._board.message(
                ((done or (self._board.draft.laid and not steps)) and offer.prompt) or None
            ),
            self._board.word_read(),
            not count and self._board.rack(meanings=False),
        )

    def _scoring(self, placement: Placement) -> play_offer.Offer:
        steps, count = placement.score.steps(), self.shown()
        working = reports.working(steps[:count]) if count else ""
        if count < len(steps):
            prompt = (
                "What comes next?" if count else "Let the class predict. Then reveal the score."
            )
            return play_offer.Offer(
                prompt, working, primary("Next step" if count else "Reveal", "play")
            )
        points = reports.points(placement.score.points)
        if refusal(placement, glossary()):
            wrong = [str(word) for word in placement.words if not entries_for(word, glossary())]
            prompt = f"{points} if it stands. But the glossary has no {' and no '.join(wrong)}."
            return play_offer.Offer(prompt, working)
        entry = play_offer.main_words(placement)[0][1]
        return play_offer.Offer(f"{points}! “{entry.word}” is {entry.word_sum}.", working)
