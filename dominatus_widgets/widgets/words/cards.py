"""A word shown as its parts and its meaning."""

from collections.abc import Iterable

import htpy as h

from dominatus_widgets.morphology.entry import Entry, Piece
from dominatus_widgets.morphology.morpheme import Morpheme
from dominatus_widgets.widgets.base.controls import button, speaker
from dominatus_widgets.widgets.base.icons import part_picture
from dominatus_widgets.widgets.course.cognates import cognate


def kind_of(piece: Piece) -> str:
    return "link" if piece.linking else piece.morpheme.kind if piece.morpheme else "base"


def chunk_picture(piece: Piece, gloss: str) -> h.Node:
    """Its part's picture, if that shows what it means in this word."""
    return part_picture(piece.morpheme.id, gloss) if piece.morpheme and gloss else None


def word_sum(entry: Entry) -> h.Node:
    """The word's letters in colored pieces, each above what it means."""
    return h.span(".dm-sum")[
        [
            h.span(f".dm-piece.dm-{kind_of(c.head)}")[
                chunk_picture(c.head, c.gloss),
                h.b(translate="no")[c.text],
                " ",
                h.small[c.gloss],
                " ",
                bool(c.gloss) and cognate(c.head.morpheme),
            ]
            for c in entry.chunks
        ]
    ]


def word_card(entry: Entry) -> h.Node:
    return h.div(".dm-word-card")[
        h.div(".dm-spread")[word_sum(entry), speaker(entry.word)],
        meaning(entry),
    ]


def meaning(entry: Entry) -> h.Node:
    """What the parts say, what the word means today, and the story of any drift between them."""
    return [
        entry.phrase and h.p(".dm-phrase")["Its parts say ", h.q[entry.phrase]],
        h.p(".dm-definition")[h.strong(translate="no")[entry.word], ": ", entry.definition],
        entry.story and h.p(".dm-word-story")[entry.story],
    ]


def explained(entry: Entry) -> str:
    """All that a word's card says, as plain text."""
    phrase = entry.phrase and f"Its parts say “{entry.phrase}.”".replace("!.", "!")
    return " ".join(filter(None, (f"{entry.word_sum}.", phrase, entry.definition, entry.story)))


def colored(pieces: Iterable[Piece]) -> h.Node:
    """Letters in a run, with each part tinted and underlined in its own way."""
    return h.span(".dm-inked", translate="no")[
        [h.span(f".dm-{kind_of(p)}")[p.text] for p in pieces]
    ]


def colored_word(entry: Entry) -> h.Node:
    return colored(entry.pieces) if entry.pieces else entry.word


def word_button(entry: Entry, action: str, pressed: bool | None = None) -> h.Node:
    return button(colored(entry.pieces), action, entry.word, kind="dm-chip", pressed=pressed)


def part_button(
    part: Morpheme,
    action: str,
    *,
    meaning: str | None = None,
    pressed: bool | None = None,
    disabled: bool = False,
    spanish: bool = False,
) -> h.Node:
    """A part as a tile, above its meaning. It has its picture only while it has that meaning."""
    sense = part.gloss if meaning is None else meaning.removeprefix("✓ ")
    face = h.fragment[
        sense and part_picture(part.id, sense),
        h.b(translate="no")[part.label],
        " ",
        h.small[part.gloss if meaning is None else meaning],
    ]
    kind = f"dm-part dm-{part.kind}"
    return button(
        [face, spanish and cognate(part)],
        action,
        part.id,
        kind=kind,
        pressed=pressed,
        disabled=disabled,
    )


def legend() -> h.Node:
    kinds = ("prefix", "root", "suffix")
    return h.p(".dm-inked.dm-legend")[[[h.span(f".dm-{kind}")[kind], " "] for kind in kinds]]
