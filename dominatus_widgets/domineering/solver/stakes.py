"""The fight over the dominoes that a side has claimed among the posts, solved once into a table.

A stake is worth 1 to 5 moves to the side if it plays there before the opponent spoils it. A stake
is shared if it lies beside another, so that one move might spoil both, and otherwise alone.

- A shared 3 or 4 touches others only with its posts. A move that spoils two of them covers two
  posts, which costs the opponent a move, and is possible only if two claimed posts touch.
- A shared 4 that is spoiled with another stake is hit from outside, and leaves a 1 alone.
- Of two equal stakes that are alone the side is sure of one, so only the odd one is fought over.
"""

import numpy as np
from numpy.typing import NDArray

from dominatus_widgets.domineering.solver.bits import Words
from dominatus_widgets.domineering.solver.jit import compiled

Fights = NDArray[np.uint8]

KINDS = 9
SHARED_1, SHARED_2, SHARED_3, SHARED_4, ALONE_1, ALONE_2, ALONE_3, ALONE_4, ALONE_5 = range(KINDS)
_MOVES = (1, 2, 3, 4, 1, 2, 3, 4, 5)
_MOST = (7, 9, 7, 5, 1, 1, 1, 1, 1)  # of each kind; giving up the rest keeps the bound a bound
_STRIDES = tuple(int(np.prod(np.add(_MOST[kind + 1 :], 1))) for kind in range(KINDS))


def fight_table() -> Fights:
    """Without and with posts that touch, for each count of each kind: moving second and first."""
    table = np.zeros((2, (_MOST[0] + 1) * _STRIDES[0], 2), np.uint8)
    for touching in 0, 1:
        _solve(table[touching], touching, np.zeros(KINDS, np.int64))
    return table


@compiled
def sure_of(table: Fights, have: Words, touching: int, first: int) -> int:
    """The moves that the side is sure to get from so many stakes of each kind."""
    index = paired = 0
    for kind in range(ALONE_1):
        index += min(have[kind], _MOST[kind]) * _STRIDES[kind]
    for kind in range(ALONE_1, KINDS):
        index += (have[kind] & 1) * _STRIDES[kind]
        paired += (have[kind] >> 1) * _MOVES[kind]
    return paired + int(table[touching, index, first])


@compiled
def _solve(table: Fights, touching: int, have: Words) -> None:
    for index in range(1, len(table)):
        kind = KINDS - 1
        while have[kind] == _MOST[kind]:
            have[kind], kind = 0, kind - 1
        have[kind] += 1
        first, second = 0, 255
        for kind in range(KINDS):
            if not have[kind]:
                continue
            rest = index - _STRIDES[kind]
            first = max(first, _MOVES[kind] + table[rest, 0])
            second = min(second, table[rest, 1])
            for also in range(kind + 1 if kind <= SHARED_4 else 0):
                two_posts = also >= SHARED_3
                if have[also] > (also == kind) and touching >= two_posts:
                    ones = have[ALONE_1] + (kind == SHARED_4) + (also == SHARED_4)
                    left = rest - _STRIDES[also] + (ones % 2 - have[ALONE_1]) * _STRIDES[ALONE_1]
                    second = min(second, two_posts + ones // 2 + table[left, 1])
        table[index, 0], table[index, 1] = second, first
