"""A lower bound on a board's value for one side, from the best way found to cut it into strips.

A side's view of the board is its `lines`: Vertical's are the rows and Horizontal's the columns,
so that either side's move covers the same bit of two neighbouring lines.
"""

from dominatus_widgets.domineering.solver.bits import MARGIN, Words, pack
from dominatus_widgets.domineering.solver.jit import compiled, count
from dominatus_widgets.domineering.solver.strips import ONE_MOVE, ROW, WIDTH


@compiled
def _wide_strip(table: Words, top: int, bottom: int) -> tuple[int, int]:
    """Look a long strip up piece by piece, parting it where no domino can lie across."""
    worth = passed = 0
    joined = (top & top >> 1) | (bottom & bottom >> 1)
    while top | bottom:
        start = count(((top | bottom) & -(top | bottom)) - 1)
        ends = ~joined >> start & ROW
        if ends:
            window = ends | ends >> 1
            window |= window >> 2
            window |= window >> 4
            window |= window >> 8
            entry = table[(top >> start & window) << WIDTH | (bottom >> start & window)]
            worth += entry & ~ROW
            passed |= (entry & ROW) << start
            window <<= start
        else:
            window = (joined >> start ^ (joined >> start) + 1) << start
            worth -= ONE_MOVE * count(pack(top & window))
            passed |= bottom & window
        top &= ~window
        bottom &= ~window
    return worth, passed


@compiled
def _strip(table: Words, top: int, bottom: int) -> tuple[int, int]:
    """A strip's worth, and the cells of its bottom line that pass on to the next strip."""
    if (top | bottom) > ROW:
        return _wide_strip(table, top, bottom)
    entry = table[top << WIDTH | bottom]
    return entry & ~ROW, entry & ROW


@compiled
def lower_bound(table: Words, lines: Words, size: int) -> int:
    """The worth of the lines to their side. Three ways of cutting are followed at once.

    Each is a worth so far and the cells still unused in the latest line: `fresh` has the whole
    line, `paired` has just made a strip from `fresh`, and `chained` from one of the other two.
    """
    fresh = paired = chained = 0
    fresh_top = paired_top = chained_top = lines[MARGIN]
    closed = _strip(table, fresh_top, 0)[0]
    for i in range(MARGIN + 1, MARGIN + size):
        line = lines[i]
        one, one_top = _strip(table, paired_top, line)
        two, two_top = _strip(table, chained_top, line)
        one, two = one + paired, two + chained
        one_closed = one + _strip(table, one_top, 0)[0]
        two_closed = two + _strip(table, two_top, 0)[0]
        chained, chained_top = (one, one_top) if one_closed >= two_closed else (two, two_top)
        paired, paired_top = _strip(table, fresh_top, line)
        paired += fresh
        fresh, fresh_top = closed, line
        closed = max(one_closed, two_closed, paired + _strip(table, paired_top, 0)[0])
    return closed
