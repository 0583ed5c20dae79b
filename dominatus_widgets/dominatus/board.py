"""The tiles on the board, and the words that they read as."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dominatus_widgets.dominatus.deck import Tile
from dominatus_widgets.dominatus.layout import Layout
from dominatus_widgets.errors import IllegalMoveError
from dominatus_widgets.grid import Cell, Domino


class Placed(NamedTuple):
    """A tile, and where it lies."""

    tile: Tile
    domino: Domino

    def __str__(self) -> str:
        first, second = self.domino.cells
        return f"{self.tile} {first}-{second}"


class Word(NamedTuple):
    """Two or more tiles that one run of covered cells passes through, real word or not."""

    down: bool
    start: Cell
    tiles: tuple[Placed, ...]

    def __str__(self) -> str:
        return " + ".join(placed.tile.label for placed in self.tiles)

    @property
    def letters(self) -> str:
        """The tiles' letters, run together."""
        return "".join(placed.tile.letters for placed in self.tiles)

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(cell for placed in self.tiles for cell in placed.domino.cells)

    def reads_as(self, morphemes: Sequence[str]) -> bool:
        """Whether the tiles, one by one, can be these morphemes."""
        return len(morphemes) == len(self.tiles) and all(
            morpheme in placed.tile.morphemes
            for morpheme, placed in zip(morphemes, self.tiles, strict=True)
        )


@dataclass(frozen=True, slots=True)
class Board:
    """An unchanging board. Start from `Board(layout)` and add tiles with `with_tiles`."""

    layout: Layout
    tiles: tuple[Placed, ...] = field(default=(), init=False)
    at: Mapping[Cell, Placed] = field(default_factory=dict, init=False, compare=False, repr=False)

    def with_tiles(self, tiles: Iterable[Placed]) -> "Board":
        """The board with more tiles, each of which must fit. They need not make a play."""
        tiles, at = tuple(tiles), dict(self.at)
        for placed in tiles:
            for cell in placed.domino.cells:
                if not self.layout.contains(cell):
                    raise IllegalMoveError("That tile would go off the board.")
                if cell in at:
                    raise IllegalMoveError(f"{cell} is covered. A tile needs two free squares.")
                at[cell] = placed
            (row, col), down = placed.domino
            for rows, cols in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
                corner = Cell(row + rows, col + cols)
                if (other := at.get(corner)) and other.domino == (corner, down):
                    raise IllegalMoveError(
                        f"“{placed.tile}” would share only half a long side with “{other.tile}”. "
                        "Line them up, or turn one of them."
                    )
        board = Board(self.layout)
        object.__setattr__(board, "tiles", self.tiles + tiles)
        object.__setattr__(board, "at", at)
        return board

    def words(self, holding: Iterable[Placed] | None = None) -> tuple[Word, ...]:
        """Every word, or those that hold one of the given tiles.

        Words across come first, then words down, each by its first cell. Records rely on that.
        """
        runs = {
            run
            for placed in (self.tiles if holding is None else holding)
            for cell, down in _lines_through(placed.domino)
            if (run := self._run(cell, down))
        }
        hidden = {run for run in runs for by in runs if by is not run and _hides(by, run)}
        return tuple(sorted(runs - hidden))

    def _run(self, cell: Cell, down: bool) -> Word | None:
        at = self.at
        while (before := cell.step(down, -1)) in at:
            cell = before
        start, tiles = cell, []
        while placed := at.get(cell):
            tiles.append(placed)
            cell = cell.step(down, 2 if placed.domino.down == down else 1)
        return Word(down, start, tuple(tiles)) if len(tiles) > 1 else None


def _lines_through(domino: Domino) -> tuple[tuple[Cell, bool], ...]:
    """One runs along it, and two across."""
    first, second = domino.cells
    return (first, False), (first, True), (second, not domino.down)


def _hides(word: Word, part: Word) -> bool:
    """Whether `part` only repeats `word`, or a stretch of it, on the neighboring line."""
    if word.down != part.down or not all(placed in word.tiles for placed in part.tiles):
        return False
    return len(word.tiles) > len(part.tiles) or word.start < part.start
