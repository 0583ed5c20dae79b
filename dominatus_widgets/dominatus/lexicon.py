"""A glossary's words as rows of one deck's tiles, indexed for the move finder.

A face is a number for what a tile can be read as: its morphemes. Sets of faces are bit masks.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import product

from dominatus_widgets.dominatus.deck import Tile, named_blanks
from dominatus_widgets.morphology.entry import Entry
from dominatus_widgets.morphology.glossary import Glossary
from dominatus_widgets.morphology.ordering import commonest_first

Row = tuple[int, ...]


class Node:
    """A node of a trie of rows. It has entries if a word ends here."""

    __slots__ = ("children", "entries")

    def __init__(self) -> None:
        self.children: dict[int, Node] = {}
        self.entries: tuple[Entry, ...] = ()

    def add(self, row: Row, entries: tuple[Entry, ...]) -> None:
        node = self
        for face in row:
            node = node.children.get(face) or node.children.setdefault(face, Node())
        node.entries = entries

    def follow(self, row: Row) -> "Node | None":
        node = self
        for face in row:
            if face not in node.children:
                return None
            node = node.children[face]
        return node


class Lexicon:
    """The words that a deck can make, and the faces that fit between any two rows."""

    def __init__(self, glossary: Glossary, tiles: tuple[Tile, ...]) -> None:
        blanks = named_blanks(tiles).values()
        different = dict.fromkeys(tile.morphemes for tile in (*tiles, *blanks) if tile.morphemes)
        self.faces = {morphemes: face for face, morphemes in enumerate(different)}
        self.blanks = {self.faces[blank.morphemes]: blank for blank in blanks}
        self.words = self._rows(glossary)
        self.root = Node()
        # The faces that turn (before, after) into a whole word, or into a stretch of one.
        self.completes: dict[tuple[Row, Row], int] = {}
        self.continues: dict[tuple[Row, Row], int] = {}
        stretches: set[Row] = set()
        for row, entries in self.words.items():
            self.root.add(row, entries)
            _add_holes(self.completes, row)
            stretches.update(row[i:j] for j in range(len(row) + 1) for i in range(j - 1))
        for row in stretches:
            _add_holes(self.continues, row)

    def _rows(self, glossary: Glossary) -> dict[Row, tuple[Entry, ...]]:
        serving = defaultdict(list)
        for morphemes, face in self.faces.items():
            for morpheme in morphemes:
                serving[morpheme].append(face)
        rows: dict[Row, dict[str, Entry]] = defaultdict(dict)
        for entry in glossary.entries.values():
            for ids in entry.rows:
                if all(map(serving.__contains__, ids)):
                    for row in product(*map(serving.__getitem__, ids)):
                        rows[row][entry.word] = entry
        return {row: commonest_first(found.values()) for row, found in rows.items()}

    def only(self, entry: Entry) -> Node:
        """A trie of just one word."""
        root = Node()
        for row, entries in self.words.items():
            if any(other.word == entry.word for other in entries):
                root.add(row, (entry,))
        return root


def _add_holes(holes: dict[tuple[Row, Row], int], row: Row) -> None:
    for i, face in enumerate(row):
        around = row[:i], row[i + 1 :]
        holes[around] = holes.get(around, 0) | 1 << face


@lru_cache(maxsize=16)
def lexicon(glossary: Glossary, tiles: tuple[Tile, ...]) -> Lexicon:
    return Lexicon(glossary, tiles)
