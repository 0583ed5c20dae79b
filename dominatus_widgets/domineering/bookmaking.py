"""Makes the opening book: the positions that the expert can meet and cannot solve in time."""

import math
from collections.abc import Iterator

from dominatus_widgets.domineering.clock import Clock
from dominatus_widgets.domineering.estimates import ranked
from dominatus_widgets.domineering.position import Position
from dominatus_widgets.domineering.solver.book import MAX_SIDE
from dominatus_widgets.domineering.solver.prover import Prover
from dominatus_widgets.domineering.strongest import hardest_problem
from dominatus_widgets.domineering.symmetry import canonical

BOOK_NODES = 150_000  # a position that takes more goes in the book


def book_rows(largest: int = MAX_SIDE, nodes: int = BOOK_NODES) -> Iterator[tuple[str, str, str]]:
    """Each hard position with its winner and the expert's move, whichever side the expert takes.

    It starts from every empty board and every first move, and follows the book's move and then
    every reply for as long as the positions are hard.
    """
    sides = range(largest, 0, -1)
    starts = [Position.empty(rows, cols) for rows in sides for cols in sides]
    waiting = starts + [after for start in starts for after in _replies(start)]
    seen, forever = set(), Clock(math.inf)
    for position in waiting:
        grid = canonical(position)
        if grid in seen:
            continue
        seen.add(grid)
        # Solved cold, as in a game.
        position, prover = Position.from_text(grid), Prover(use_book=False)
        winner = prover.winner(position, forever)
        if prover.nodes > nodes:
            moves = ranked(position)
            move = prover.winning_move(position, moves, forever) if winner == "V" else None
            move = move or hardest_problem(position, moves, prover, forever)
            yield grid, str(winner), str(move)
            waiting += _replies(position.play(move))


def _replies(position: Position) -> list[Position]:
    return [position.play(move) for move in position.legal_moves()]
