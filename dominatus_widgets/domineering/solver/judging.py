"""What is known of a position without playing a move: the three bounds, tried in turn."""

from functools import cache
from typing import NamedTuple

from dominatus_widgets.domineering.solver.areas import Stakes, areas_win, stake_table
from dominatus_widgets.domineering.solver.bits import MARGIN, Words
from dominatus_widgets.domineering.solver.board import TURNED, Board
from dominatus_widgets.domineering.solver.bounds import lower_bound
from dominatus_widgets.domineering.solver.jit import compiled
from dominatus_widgets.domineering.solver.ordering import place
from dominatus_widgets.domineering.solver.posts import Claim, stake_out, withstands
from dominatus_widgets.domineering.solver.stakes import Fights, fight_table
from dominatus_widgets.domineering.solver.strips import WIDTH, mean, strip_table, wins_going_second

_NEAR = -1  # with a margin below this, another claim seldom wins


class Tables(NamedTuple):
    fights: Fights
    stakes: Stakes
    strips: Words


@cache
def tables() -> Tables:
    return Tables(fight_table(), stake_table(), strip_table(WIDTH))


@compiled
def margin(board: Board, known: Tables, claim: Claim, side: int, first: int) -> int:
    """Above 0 if the side is proved to win, and otherwise how near its posts come to that.

    Claims are made greedily from one corner, so the turned board gives a second chance.
    """
    upright, turned = board.lines[1 - side], board.lines[1 - side + TURNED]
    size, length = board.sizes[1 - side], board.sizes[side]
    best = stake_out(claim, known.fights, upright, size, length, first)
    if _NEAR <= best <= 0:
        best = max(best, stake_out(claim, known.fights, turned, size, length, first))
    if best > 0:
        return best
    if best >= _NEAR and (
        areas_win(known.stakes, upright, size, first)
        or areas_win(known.stakes, turned, size, first)
    ):
        return 1
    worth = lower_bound(known.strips, board.lines[side], length)
    return 1 if (mean(worth) > 0 if first else wins_going_second(worth)) else best


@compiled
def keep_threats(
    board: Board, known: Tables, claim: Claim, side: int, moves: Words, start: int, end: int
) -> int:
    """Drop the side's moves that leave the other a winning claim, and return the new end."""
    length, width = board.sizes[side], board.sizes[1 - side]
    for view in side, side + TURNED:
        stake_out(claim, known.fights, board.lines[view], length, width, 0)
        listed, end = end, start
        for index in range(start, listed):
            i, j = place(moves[index])
            i, j = i - MARGIN, j - MARGIN
            if view != side:
                i, j = length - 2 - i, width - 1 - j
            if not withstands(claim, known.fights, i, j):
                moves[end] = moves[index]
                end += 1
    return end
