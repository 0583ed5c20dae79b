"""Which moves the search tries, and in what order."""

from dominatus_widgets.domineering.solver.bits import MARGIN, Words, pack
from dominatus_widgets.domineering.solver.jit import compiled, count

PLACE_BITS = 7  # a move is its score, then the numbers of its two lines
_PLACE = (1 << PLACE_BITS) - 1


@compiled
def place(move: int) -> tuple[int, int]:
    """The first of the two lines that a move crosses, and the line that it lies along."""
    return move >> PLACE_BITS & _PLACE, move & _PLACE


@compiled
def _real(line: int) -> int:
    return count(pack(line))


@compiled
def _safe(before: int, line: int, after: int) -> int:
    return _real(_private(before, line, after))


@compiled
def _private(before: int, line: int, after: int) -> int:
    return line & ~(before | after)


@compiled
def _gain(crossed: Words, along: Words, i: int, j: int) -> int:
    """What a move adds to its side's lead in real moves and in safe moves."""
    cell = 1 << j - MARGIN
    z, a, b = crossed[i - 2], crossed[i - 1], crossed[i]
    c, d, e = crossed[i + 1], crossed[i + 2], crossed[i + 3]
    b2, c2 = b ^ cell, c ^ cell
    gain = _real(b) + _real(c) - _real(b2) - _real(c2)
    gain += _safe(z, a, b) - _safe(z, a, b2) + _safe(c, d, e) - _safe(c2, d, e)
    z, a, b, c, d = along[j - 2], along[j - 1], along[j], along[j + 1], along[j + 2]
    b2 = b ^ 3 << i - MARGIN
    gain += _real(b2) - _real(b) + _safe(a, b2, c) - _safe(a, b, c)
    return gain + _safe(z, a, b2) - _safe(z, a, b) + _safe(b2, c, d) - _safe(b, c, d)


@compiled
def _sensible(along: Words, j: int) -> tuple[int, int, int]:
    """The moves along a line that may be best, the safe ones, and those that beat any safe move.

    Say a run starts a, b, c, and the opponent cannot use c. Then ab is as good as bc: it leaves a
    cell that only the mover can use, in place of one that only the opponent can. And ab is as good
    as any safe move, which can later stand in for ab or bc. So is ab when there is no c.
    """
    line = along[j]
    private = _private(along[j - 1], line, along[j + 1])
    starts, ends = line & ~(line << 1), line & ~(line >> 1)
    moves = line & line >> 1 & ~(starts << 1 & private >> 1)
    moves &= ~(ends >> 2 & private & moves >> 1)
    safe = private & private >> 1
    urgent = starts & (ends >> 1 | private >> 2) | ends >> 1 & private << 1
    return moves, safe, moves & urgent & ~safe


@compiled
def list_moves(along: Words, width: int, moves: Words, start: int) -> int:
    """Write the moves worth trying from `start` on, and return their end."""
    urgent = 0
    for j in range(MARGIN, MARGIN + width):
        urgent |= _sensible(along, j)[2]
    end = start
    for j in range(MARGIN, MARGIN + width):
        cells, safe, _ = _sensible(along, j)
        if urgent:
            cells &= ~safe
        while cells:
            moves[end] = count((cells & -cells) - 1) + MARGIN << PLACE_BITS | j
            cells &= cells - 1
            end += 1
    return end


@compiled
def sort_moves(crossed: Words, along: Words, length: int, width: int, moves: Words) -> None:
    """Put the best-looking first."""
    for index in range(len(moves)):
        i, j = place(moves[index])
        row, col = i - MARGIN, j - MARGIN
        blocked = count(along[j - 1] & 3 << row) + count(along[j + 1] & 3 << row)
        # Ties go the same way in every position, so that different lines of play meet again.
        inset, side_inset = min(row, length - 2 - row, 3), min(col, width - 1 - col)
        score = 20 * _gain(crossed, along, i, j) + blocked + 3 * (side_inset == 1) - 2 * inset
        move = score << 2 * PLACE_BITS | moves[index]
        k = index
        while k and moves[k - 1] < move:
            moves[k] = moves[k - 1]
            k -= 1
        moves[k] = move
