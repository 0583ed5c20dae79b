"""A word, and how its letters divide among its parts."""

import csv
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from dominatus_widgets.morphology.endings import UNTILED, says_ending, stacked_gloss
from dominatus_widgets.morphology.morpheme import Morpheme
from dominatus_widgets.morphology.phrases import phrase_and_story
from dominatus_widgets.morphology.sensitive import may_offer

SUBJECTS = ("science", "history", "mathematics", "literature", "medicine", "everyday")
COLUMNS = ("word", "parts", "letters", "literal", "definition", "subject", "difficulty", "zipf")
# The suffixes that follow -ate, in -ation, -ative, -ator, -atory and -ature.
_AFTER_ATE = ("ion", "ive", "or", "ory", "ure")
# What `Entry.rows` may add to a word's parts.
UNWRITTEN = ("ate", "y", "ia")
_RARE = 1.5
# The linking vowels of Greek and of Latin. No other letters are shown as a mere link.
_JOINERS = ("o", "i")
# Letters that join two parts or close a word without hiding them.
_SLIGHT = frozenset((*"aeiouy", "us", "um", "on", "is", "es", "as", "os", "ue", "ium"))


class Piece(NamedTuple):
    """Some of a word's letters: a morpheme, linking letters, or a base that has no tile."""

    text: str
    morpheme: Morpheme | None = None
    linking: bool = False

    @property
    def is_base(self) -> bool:
        """Whether it carries meaning without being one of our morphemes, as in anti*freeze*."""
        return self.morpheme is None and not self.linking

    @property
    def is_ending(self) -> bool:
        """Whether it is a suffix, or an ending with no tile such as -ness."""
        if self.morpheme:
            return self.morpheme.kind == "suffix"
        return self.is_base and self.text in UNTILED


class Chunk(NamedTuple):
    """Pieces that are shown under one meaning. `head` is the one that gives its kind."""

    head: Piece
    pieces: tuple[Piece, ...]
    gloss: str

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)


@dataclass(frozen=True)
class Entry:
    """What is known about one word. `zipf` says how common it is, from 0 (rare) to 7.

    `literal` is "heat + measure" and `phrase` is "a measurer of heat". `story` tells how the
    meaning has drifted from those, if it has. A word that is not `offered` is shown only to
    someone who types it. `note` is a sentence from `explain` about the text that it was given.
    """

    word: str
    parts: tuple[Morpheme, ...]
    pieces: tuple[Piece, ...] = ()
    literal: str = ""
    definition: str = ""
    subject: str = "everyday"
    difficulty: int = 2
    zipf: float = 0.0
    in_glossary: bool = True
    note: str = ""
    phrase: str = ""
    story: str = ""
    offered: bool = True
    # One for each piece that is no link, where `literal` has one for a whole stack of endings.
    glosses: tuple[str, ...] = ()

    @property
    def playable(self) -> bool:
        """Whether tiles can make it: it has two parts or more, and each has a tile."""
        return (
            self.in_glossary
            and len(self.parts) > 1
            and not any(piece.is_base for piece in self.pieces)
        )

    @property
    def readings(self) -> list[tuple[Piece, str]]:
        """Each piece with what it means in this word. Linking letters mean nothing."""
        return _readings(self.pieces, self.glosses or self.literal.split(" + "))

    @property
    def chunks(self) -> list[Chunk]:
        """The word as it is shown: stacked endings are one, and only true links stand alone."""
        return _chunks(self.readings)

    @property
    def word_sum(self) -> str:
        """The chunks in words: `therm (heat) + meter (measure)`."""
        return " + ".join(f"{c.text} ({c.gloss})" for c in self.chunks if not c.head.linking)

    @cached_property
    def plainness(self) -> int:
        """How plainly it shows its parts: 3 in protract, 2 in description, 1 in portrait.

        A step is lost for a root that is spelled unlike its tile, for letters or a base that no
        tile shows, for a part that is worn down, and for a meaning that needs a story.
        """
        parts = [(p.text, p.morpheme) for p in self.pieces if p.morpheme]
        unlike = any(m.kind == "root" and not m.is_plain_in(text) for text, m in parts)
        worn = any(m.is_worn_in(text) for text, m in parts)
        odd = len(self.parts) < 2 or any(
            p.is_base or (p.linking and p.text not in _SLIGHT) for p in self.pieces
        )
        return max(1, 3 - unlike - worn - odd - bool(self.story))

    @property
    def familiarity(self) -> int:
        """How well known it is: 3 to a sixth grader, 2 by grade 8, 1 to adults, and 0 if rare."""
        return 0 if self.difficulty > 2 and self.zipf < _RARE else 4 - self.difficulty

    @cached_property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        """Each row of morpheme ids that makes this word, starting with its parts.

        Schools split some endings in two ways, and the game takes both: migr + ate + ion or
        migr + ion, in + form + ion or in + form + ate + ion, bio + log or bio + log + y.
        """
        if not self.playable:
            return ()
        ids = [part.id for part in self.parts]
        texts = [piece.text for piece in self.pieces if piece.morpheme] or [""] * len(ids)
        rows: list[tuple[str, ...]] = [()]
        for before, this, after, text in zip(["", *ids], ids, [*ids[1:], ""], texts, strict=False):
            ways: list[tuple[str, ...]] = [(this,)]
            if this == "ate" and after in _AFTER_ATE:
                ways.append(())
            elif this in _AFTER_ATE and before != "ate" and text.startswith("at"):
                ways.append(("ate", this))
            rows = [row + way for row in rows for way in ways]
        last = self.parts[-1]
        if last.kind == "root" and last.origin == "Greek" and texts[-1] != last.spellings[0]:
            rows += [(*row, end) for row in rows for end in ("y", "ia") if texts[-1].endswith(end)]
        elif last.id in ("y", "ia") and texts[-2] + last.id in self.parts[-2].spellings:
            rows += [row[:-1] for row in rows]
        return tuple(row for row in rows if len(row) > 1)


def _readings(pieces: Sequence[Piece], glosses: Sequence[str]) -> list[tuple[Piece, str]]:
    left = iter(glosses)
    return [(piece, "" if piece.linking else next(left, "")) for piece in pieces]


def _chunks(readings: Sequence[tuple[Piece, str]]) -> list[Chunk]:
    chunks: list[Chunk] = []
    stack: list[tuple[str, str]] = []
    stem = _stem_length(readings)
    for place, (piece, gloss) in enumerate(readings):
        pieces: tuple[Piece, ...] = (piece,)
        joins = piece.text in _JOINERS and place + 1 < len(readings)
        inner_suffix = place < stem and piece.morpheme and piece.is_ending
        if chunks and (inner_suffix or (piece.linking and not joins)):
            # They are the rest of the part before, as ic is in communicate and toxicology.
            if chunks[-1].head.linking and len(chunks) > 1:
                pieces = (*chunks.pop().pieces, piece)
            chunks[-1] = chunks[-1]._replace(pieces=(*chunks[-1].pieces, *pieces))
            continue
        if place >= stem and not piece.linking:
            stack.append((piece.morpheme.id if piece.morpheme else piece.text, gloss))
            if len(stack) > 1:
                if chunks[-1].head.linking:
                    pieces = (*chunks.pop().pieces, piece)
                below, gloss = chunks.pop(), stacked_gloss(stack)
                pieces, piece = (*below.pieces, *pieces), below.head
            elif gloss in ("small", "little"):
                # The "small" of molecular is too much to lose.
                stack = []
        if len(chunks) == 1 and chunks[0].head.linking:
            pieces = (*chunks.pop().pieces, *pieces)
        chunks.append(Chunk(piece, pieces, gloss))
    return chunks


def _stem_length(readings: Sequence[tuple[Piece, str]]) -> int:
    """How many pieces come before the endings. The ed of inedible is its base, and no ending."""
    stem, based = 0, False
    for place, (piece, gloss) in enumerate(readings, 1):
        ending = piece.is_ending or (piece.is_base and says_ending(gloss))
        if not (piece.linking or (ending and (based or piece.morpheme))):
            stem = place
            based |= not (piece.morpheme and piece.morpheme.kind == "prefix")
    return stem


def literal_of(pieces: Sequence[Piece], glosses: Sequence[str]) -> str:
    """The literal meaning, given what each piece that is no link means."""
    return " + ".join(c.gloss for c in _chunks(_readings(pieces, glosses)) if not c.head.linking)


def read_pieces(letters: str, parts: Sequence[Morpheme]) -> tuple[Piece, ...]:
    """Pair the pieces of `therm|(o)|meter` or `anti|[freeze]` with the word's parts."""
    if letters.count("|") + 1 - letters.count("(") - letters.count("[") != len(parts):
        raise ValueError(f"{letters} does not have one piece for each of its {len(parts)} parts.")
    remaining = iter(parts)
    pieces = [
        Piece(text[1:-1], None, text[0] == "(") if text[0] in "([" else Piece(text, next(remaining))
        for text in letters.split("|")
    ]
    return tuple(pieces)


def read_entry(line: str, morphemes: Mapping[str, Morpheme]) -> Entry:
    """The entry for a line of words.csv, whose first cells are in the order of COLUMNS."""
    cells = next(csv.reader([line]))[: len(COLUMNS)]
    word, ids, letters, literal, definition, subject, difficulty, zipf = cells
    parts = tuple([morphemes[id] for id in ids.split("+")])
    pieces = read_pieces(letters, parts)
    glosses, (phrase, story) = tuple(literal.split(" + ")), phrase_and_story(word)
    return Entry(
        word,
        parts,
        pieces,
        literal_of(pieces, glosses),
        definition,
        subject,
        int(difficulty),
        float(zipf),
        phrase=phrase,
        story=story,
        offered=may_offer(word),
        glosses=glosses,
    )
