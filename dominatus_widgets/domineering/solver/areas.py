"""Proves a win by claiming areas and counting cells, after Bullock (2002).

Here a side's lines are those that its dominoes lie along. It claims areas that do not overlap,
and scores 4 for each move that it gets and 1 for each cell that neither side will cover. A move
uses two cells, and the opponent needs two more to answer it. So if the score is above the number
of cells, the opponent runs out first. Moving second, the score may be 2 less.

An area that is not safe goes to whoever plays there first, and is one of these stakes:

- PROTECTIVE: a 2 x 2 block along a wall. Playing its outer half makes the inner half safe.
- ALONE: a domino that touches no other area, or the choice to slide a safe domino by one cell.
  It has 4, 3, 2 or 1 points at stake.
- SHARED: a domino beside another area, so that one move might spoil both. It has 4 or 3.

What the side is sure to get from the stakes is a small game, which `stake_table` solves.
"""

import numpy as np
from numpy.typing import NDArray

from dominatus_widgets.domineering.solver.bits import MARGIN, Words, alternate, pack
from dominatus_widgets.domineering.solver.jit import compiled, count

Stakes = NDArray[np.uint8]

PROTECTIVE, ALONE_4, ALONE_3, ALONE_2, ALONE_1, SHARED_4, SHARED_3 = range(7)
_POINTS = (8, 4, 3, 2, 1, 4, 3)
_MOST = (5, 7, 7, 2, 2, 11, 7)  # of each kind; giving up the rest keeps the bound a bound
_SIZES = [most + 1 for most in _MOST]
_STRIDES = tuple(int(np.prod(_SIZES[kind + 1 :])) for kind in range(len(_MOST)))


def stake_table() -> Stakes:
    """For each count of each kind, the points that a side is sure of moving second and first."""
    table = np.zeros((_SIZES[0] * _STRIDES[0], 2), np.uint8)
    _solve_stakes(table, np.zeros(len(_MOST), np.int64))
    return table


@compiled
def _solve_stakes(table: Stakes, have: Words) -> None:
    for index in range(1, len(table)):
        kind = len(have) - 1
        while have[kind] == _MOST[kind]:
            have[kind], kind = 0, kind - 1
        have[kind] += 1
        first, second = 0, 255
        for kind in range(len(have)):
            if not have[kind]:
                continue
            rest = index - _STRIDES[kind]
            first = max(first, _POINTS[kind] + table[rest, 0])
            second = min(second, table[rest, 1])
            for also in SHARED_4, SHARED_3:
                if kind >= SHARED_4 and have[also] > (also == kind):
                    second = min(second, table[rest - _STRIDES[also], 1])
                if kind == PROTECTIVE and have[also]:
                    # Hit from outside, a block keeps its inner domino, with one cell now private.
                    inner = _STRIDES[ALONE_3] if have[ALONE_3] < _MOST[ALONE_3] else 0
                    second = min(second, 1 + table[rest - _STRIDES[also] + inner, 1])
        table[index, 0], table[index, 1] = second, first


@compiled
def areas_win(table: Stakes, lines: Words, size: int, first: int) -> bool:
    """Whether the side wins by its areas. `first` is 1 if it moves first, and 0 if second."""
    score = protective = alone_4 = alone_3 = alone_2 = alone_1 = shared_4 = shared_3 = 0
    private = safe = dominoes = claimed = claimed_before = begun = blocks = slides = 0
    # Each round claims the areas of line j + 1, and can then sort those of line j.
    for j in range(MARGIN - 1, size + MARGIN):
        before, line, after, beyond = lines[j - 1], lines[j], lines[j + 1], lines[j + 2]
        next_private = after & ~(line | beyond)
        next_safe = pack(next_private)
        wide = after & beyond & ~(begun | blocks)
        near, far = wide & ~line, wide & ~lines[j + 3]
        next_begun = 3 * alternate(near & near >> 1 | far & far >> 1)
        blocks, begun = begun | next_begun, next_begun
        next_dominoes = pack(after & ~(3 * next_safe | blocks))
        next_claimed = blocks | 3 * next_dominoes
        protective += count(begun) >> 1
        # A private cell is covered by this side or by nobody, so it scores either way.
        score += 2 * count(next_safe) + count(next_private) - count(after)

        beside = claimed_before | next_claimed
        shared = dominoes & (beside | beside >> 1)
        part_private = dominoes & (private | private >> 1)
        shared_4 += count(shared & ~part_private)
        shared_3 += count(shared & part_private)
        alone_4 += count(dominoes & ~shared & ~part_private)
        alone_3 += count(part_private & ~shared)

        # Sliding leaves a private cell behind, and strands any neighbour with a wall beyond it.
        open_cells = line & ~(private | claimed | beside | slides)
        slides = open_cells & safe << 2
        slides |= open_cells & (safe & ~(slides >> 2)) >> 1
        one, two = slides & before & ~lines[j - 2], slides & after & ~beyond
        alone_3 += count(one & two)
        alone_2 += count(one ^ two)
        alone_1 += count(slides & ~(one | two))

        private, safe, dominoes = next_private, next_safe, next_dominoes
        claimed_before, claimed = claimed, next_claimed

    have = protective, alone_4, alone_3, alone_2, alone_1, shared_4, shared_3
    index = 0
    for kind in range(len(have)):
        index += min(have[kind], _MOST[kind]) * _STRIDES[kind]
    return bool(score + table[index, first] + 2 * (1 - first) > 0)
