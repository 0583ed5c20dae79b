"""What is shown above the rack while tiles are laid: a prompt, the working, and Play."""

from collections.abc import Callable
from typing import NamedTuple

import htpy as h

from dominatus_widgets.dominatus.placement import Placement
from dominatus_widgets.dominatus.referee import entries_for, refusal
from dominatus_widgets.errors import IllegalMoveError
from dominatus_widgets.morphology.entry import Entry
from dominatus_widgets.morphology.loading import glossary
from dominatus_widgets.widgets.base.controls import button, primary, row
from dominatus_widgets.widgets.dominatus import reports, words_played
from dominatus_widgets.widgets.dominatus.board import DominatusBoard


class Offer(NamedTuple):
    prompt: str
    working: h.Node = None
    plays: h.Node = None


def offer(board: DominatusBoard, legal: Callable[[Placement], Offer]) -> Offer:
    """What to do next with the draft. `legal` speaks for tiles that lie as the rules allow."""
    draft = board.draft
    if not draft.laid:
        return Offer(board.prompt())
    try:
        made = legal(draft.position.place(draft.tiles))
    except IllegalMoveError as error:
        made = Offer(str(error) if draft.laid.keys() - {draft.chosen} else board.prompt())
        made = made._replace(plays=primary("Play", "play"))
    else:
        if board.tallies and (laid := board.being_laid()):
            made = made._replace(working=[words_played.tally(*laid), made.working])
    moving = draft.whole or draft.aim or draft.chosen not in (None, *draft.laid)
    return made._replace(prompt=board.prompt()) if moving else made


def real_words(placement: Placement) -> Offer:
    """With the glossary open, each real word that the tiles make has a button."""
    if reason := refusal(placement, glossary()):
        return Offer(f"{reason} Or add a tile.", None, primary("Play", "play"))
    plays = [
        primary(f"Play “{entry.word}”", "play", f"{main} {entry.word}")
        for main, entry in main_words(placement)
    ]
    score = placement.score
    prompt = f"That scores {reports.points(score.points)}."
    return Offer(prompt, reports.working(score.steps()), plays)


def hand(board: DominatusBoard) -> h.Node:
    """A puzzle's rack and buttons, above what its tiles would score."""
    made = offer(board, real_words)
    return [
        board.rack(meanings=True),
        row(board.draft_buttons(), button("Hint", "hint")),
        board.message(made.prompt),
        made.plays and row(made.plays),
        board.word_read() or made.working,
    ]


def word_played(placement: Placement, choice: str) -> Entry:
    """The word on the Play button that was tapped, or else the first."""
    mains = {entry.word: entry for _, entry in main_words(placement)}
    return mains.get(choice.partition(" ")[2]) or next(iter(mains.values()))


def main_words(placement: Placement) -> list[tuple[int, Entry]]:
    """Each real word that holds all the new tiles, once, with its index among the play's."""
    found: dict[str, tuple[int, Entry]] = {}
    for main in placement.mains:
        for entry in entries_for(placement.words[main], glossary()):
            found.setdefault(entry.word, (main, entry))
    return list(found.values())


def story(board: DominatusBoard, prompt: str, above: h.Node = None, *buttons: h.Node) -> h.Node:
    """It keeps its height, so that the rack stays put while the words come and go."""
    return h.div(".dm-stack.dm-story")[
        h.div(".dm-above")[board.word_read() or above],
        board.message(prompt),
        any(buttons) and row(*buttons),
    ]
