"""The depth-first search. It keeps its own stack, so that it can stop and go on at any node."""

from typing import NamedTuple

from dominatus_widgets.domineering.solver.bits import Words
from dominatus_widgets.domineering.solver.board import Board, identify, toggle
from dominatus_widgets.domineering.solver.jit import compiled
from dominatus_widgets.domineering.solver.judging import Tables, keep_threats, margin
from dominatus_widgets.domineering.solver.ordering import list_moves, sort_moves
from dominatus_widgets.domineering.solver.posts import Claim
from dominatus_widgets.domineering.solver.table import LOSS, OPEN, WIN, recall, remember

FRAME = NEXT, END, KEY, CHECK, NODES_BEFORE, FAVORITE = range(6)
COUNTERS = DEPTH, NODES = range(2)


class Search(NamedTuple):
    """All that a search needs."""

    board: Board
    known: Tables
    claim: Claim
    frames: Words
    moves: Words
    counters: Words
    table: Words


@compiled
def _visit(s: Search, side: int, depth: int) -> int:
    """The outcome if it is known without search. Otherwise fill in the frame with the moves.

    The side that was nearer to a proof one move ago is tried first, as it is the likely winner.
    """
    s.counters[NODES] += 1
    frame = s.frames[depth]
    frame[KEY], frame[CHECK] = identify(s.board, side)
    outcome = recall(s.table, frame[KEY], frame[CHECK])
    if outcome != OPEN:
        return outcome
    favorite = s.frames[depth - 1, FAVORITE] if depth else side
    best = margin(s.board, s.known, s.claim, favorite, int(favorite == side))
    if best > 0:
        return WIN if favorite == side else LOSS
    rival = margin(s.board, s.known, s.claim, 1 - favorite, int(favorite != side))
    if rival > best:
        favorite = 1 - favorite
    if rival > 0:
        return WIN if favorite == side else LOSS
    lines, sizes = s.board.lines, s.board.sizes
    start = s.frames[depth - 1, END] if depth else 0
    end = list_moves(lines[1 - side], sizes[1 - side], s.moves, start)
    if favorite != side:
        end = keep_threats(s.board, s.known, s.claim, side, s.moves, start, end)
    sort_moves(lines[side], lines[1 - side], sizes[side], sizes[1 - side], s.moves[start:end])
    frame[NEXT], frame[END] = start, end
    frame[FAVORITE], frame[NODES_BEFORE] = favorite, s.counters[NODES]
    return OPEN if end > start else LOSS


@compiled
def advance(s: Search, mover: int, limit: int) -> int:
    """Search until the outcome is known, or return OPEN once the node count reaches the limit."""
    depth = s.counters[DEPTH]
    while s.counters[NODES] < limit:
        outcome = _visit(s, mover ^ depth & 1, depth)
        frame = s.frames[depth]
        while outcome != OPEN:
            if depth == 0:
                return outcome
            depth -= 1
            frame = s.frames[depth]
            toggle(s.board, mover ^ depth & 1, s.moves[frame[NEXT]])
            frame[NEXT] += 1
            if outcome == WIN and frame[NEXT] < frame[END]:
                break
            outcome = 1 - outcome
            nodes = s.counters[NODES] - frame[NODES_BEFORE]
            remember(s.table, frame[KEY], frame[CHECK], outcome, nodes)
        toggle(s.board, mover ^ depth & 1, s.moves[frame[NEXT]])
        depth += 1
    s.counters[DEPTH] = depth
    return OPEN
