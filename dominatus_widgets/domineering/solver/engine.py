"""Runs the compiled kernel in short bursts, checking the clock between them."""

import math

import numpy as np

from dominatus_widgets.domineering.clock import Clock
from dominatus_widgets.domineering.position import Position
from dominatus_widgets.domineering.solver import kernel
from dominatus_widgets.domineering.solver.bits import Words
from dominatus_widgets.domineering.solver.board import board_of
from dominatus_widgets.domineering.solver.judging import tables
from dominatus_widgets.domineering.solver.posts import blank_claim
from dominatus_widgets.domineering.solver.table import OPEN, WIN, carry_over

_FIRST_WORDS, _MOST_WORDS = 1 << 15, 1 << 21  # of the table: 256 KB and 16 MB
_BURST = 1 << 20  # nodes times cells: a few hundredths of a second


class Engine:
    """A transposition table, and the searches that share it."""

    def __init__(self, most_words: int = _MOST_WORDS) -> None:
        self.nodes = 0
        self._most_words = most_words
        self._table = np.zeros(_FIRST_WORDS, np.int64)

    def wins(self, position: Position, clock: Clock, nodes: float = math.inf) -> bool | None:
        """Whether the side to move wins, or None if the clock or the nodes run out first."""
        search, before = _search(position, self._table), self.nodes
        outcome, limit = OPEN, 0
        while outcome == OPEN and limit < nodes and clock.left:
            # About one node in four is stored, so this keeps the table half empty.
            if len(self._table) < min(self.nodes, self._most_words):
                self._grow()
                search = search._replace(table=self._table)
            limit = int(min(nodes, limit + _BURST // (position.free.bit_count() + 1)))
            outcome = kernel.advance(search, int(position.to_move == "H"), limit)
            self.nodes = before + int(search.counters[kernel.NODES])
        return None if outcome == OPEN else outcome == WIN

    def _grow(self) -> None:
        larger = np.zeros(min(4 * len(self._table), self._most_words), np.int64)
        carry_over(self._table, larger)
        self._table = larger


def load() -> None:
    """Run every compiled function once."""
    engine = Engine()
    engine.wins(Position.empty(2), Clock(math.inf))
    engine._grow()


def _search(position: Position, table: Words) -> kernel.Search:
    board = board_of(position)
    depth = position.free.bit_count() // 2 + 2
    return kernel.Search(
        board=board,
        known=tables(),
        claim=blank_claim(board.lines.shape[1]),
        frames=np.zeros((depth, len(kernel.FRAME)), np.int64),
        moves=np.zeros(depth * depth, np.int64),
        counters=np.zeros(len(kernel.COUNTERS), np.int64),
        table=table,
    )
