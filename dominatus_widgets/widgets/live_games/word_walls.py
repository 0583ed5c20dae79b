"""What the projector shows of a class's words: those found in one rack, and those invented."""

from collections.abc import Sequence

import htpy as h

from dominatus_widgets.drawing.dominatus import kind_of
from dominatus_widgets.live.play.asking import Ask, words_to_find
from dominatus_widgets.live.play.coined import Coined
from dominatus_widgets.morphology.entry import Entry
from dominatus_widgets.plurals import counted
from dominatus_widgets.widgets.dominatus.tiles import tile_face
from dominatus_widgets.widgets.words.cards import colored_word


def word_chip(entry: Entry, *more: h.Node) -> h.Node:
    return h.li(".dm-found-word", translate="no")[colored_word(entry), more]


def missed(ask: Ask, found: Sequence[tuple[Entry, int]]) -> list[Entry]:
    words = {entry.word for entry, _ in found}
    return [entry for entry in words_to_find(ask.rack) if entry.word not in words]


def rack_wall(ask: Ask, found: Sequence[tuple[Entry, int]], with_missed: bool) -> h.Node:
    """While the class is still looking, only how many words it has."""
    tiles = [h.span(f".dm-tile.dm-{kind_of(tile)}")[tile_face(tile, True)] for tile in ask.rack]
    total, left = len(words_to_find(ask.rack)), missed(ask, found)
    got = total - len(left)
    rare = f", and {counted(len(found) - got, 'rare one')}" * (len(found) > got)
    chips = [
        word_chip(entry, h.b(".dm-count")[h.span(".dm-unseen")[" found by "], count])
        for entry, count in found
    ]
    blanks = [
        h.li(class_=["dm-found-word", {"dm-got": n < got}])["✓" if n < got else "?"]
        for n in range(total)
    ]
    return [
        h.div(".dm-wall-rack", translate="no")[tiles],
        h.h2[f"The class has found {got} of {counted(total, 'word')}{rare}"],
        h.ul(".dm-plain.dm-found-words.dm-blanks", aria_hidden="true")[blanks]
        if ask.open
        else h.ul(".dm-plain.dm-found-words")[chips],
        with_missed
        and [
            h.p(".dm-lengthy")["Nobody found:"],
            h.ul(".dm-plain.dm-found-words")[map(word_chip, left)],
        ],
    ]


def coinage(word: Coined) -> h.Node:
    made = word.coinage
    return [
        h.p(translate="no")[h.b[made.word], " ", h.small[made.word_sum]],
        h.p(".dm-defined")[made.definition],
    ]


def coined_wall(words: Sequence[Coined]) -> h.Node:
    return h.ul(".dm-plain.dm-coinages")[[h.li[coinage(word)] for word in words]]
