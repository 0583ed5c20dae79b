"""The transposition table: the outcomes of positions already searched.

An entry is two words: a key, then a check with the entry's cost and outcome in its low byte.
"""

from dominatus_widgets.domineering.solver.bits import Words
from dominatus_widgets.domineering.solver.jit import compiled

LOSS, WIN, OPEN = 0, 1, 2  # for the side to move
_BUCKET = 8  # words: four entries, in one cache line


@compiled
def _bucket(table: Words, key: int, check: int) -> int:
    mixed = (key ^ key >> 31 ^ check) * 0x2545F4914F6CDD1D
    mixed = (mixed ^ mixed >> 29) * 0x2545F4914F6CDD1D
    return (mixed >> 32) * _BUCKET & (len(table) - 1)


@compiled
def recall(table: Words, key: int, check: int) -> int:
    start = _bucket(table, key, check)
    for k in range(start, start + _BUCKET, 2):
        if table[k] == key and table[k + 1] & ~255 == check:
            return int(table[k + 1] & 1)
    return OPEN


@compiled
def remember(table: Words, key: int, check: int, outcome: int, nodes: int) -> None:
    """Store an outcome in place of the one in its bucket that took least work."""
    start = cheapest = _bucket(table, key, check)
    for k in range(start + 2, start + _BUCKET, 2):
        if table[k + 1] & 254 < table[cheapest + 1] & 254:
            cheapest = k
    cost = 1
    while nodes >> cost:
        cost += 1
    table[cheapest], table[cheapest + 1] = key, check | cost << 1 | outcome


@compiled
def carry_over(old: Words, new: Words) -> None:
    """Store every entry of one table in another."""
    for k in range(0, len(old), 2):
        cost = (old[k + 1] & 254) >> 1
        if cost:
            remember(new, old[k], old[k + 1] & ~255, old[k + 1] & 1, 1 << cost - 1)
