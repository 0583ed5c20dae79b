"""Each bound against the plain search, on positions where the bound has nothing to spare."""

import math

import pytest

from dominatus_widgets.domineering import Position
from dominatus_widgets.domineering.clock import Clock
from dominatus_widgets.domineering.solver import posts, stakes
from dominatus_widgets.domineering.solver.bits import MARGIN
from dominatus_widgets.domineering.solver.board import TURNED, board_of, identify, toggle
from dominatus_widgets.domineering.solver.judging import tables
from dominatus_widgets.domineering.solver.ordering import PLACE_BITS
from dominatus_widgets.domineering.solver.plain import PlainSearch
from tests.domineering.reference import boards, with_spare_moves

pytestmark = pytest.mark.usefixtures("kernel")
SHAPES = [(4, 5, 0.8), (5, 4, 0.85), (2, 9, 0.85), (6, 3, 0.85), (3, 7, 0.75), (5, 6, 0.6)]


def claim_for_vertical(position, first):
    lines = board_of(position).lines[1]
    claim = posts.blank_claim(len(lines))
    return posts.stake_out(
        claim, tables().fights, lines, position.cols, position.rows, first
    ), claim


def vertical_wins(position, search):
    return search.wins(position, Clock(math.inf)) == (position.to_move == "V")


def test_a_claim_among_the_posts_wins_with_its_whole_margin_given_away():
    search, kinds, exact, tried = PlainSearch(), set(), 0, 0
    for seed, shape in enumerate(SHAPES):
        for board in boards(seed, 60, *shape):
            margin, claim = claim_for_vertical(board, int(board.to_move == "V"))
            close, past = (with_spare_moves(board, n - margin) for n in (1, 0))
            assert vertical_wins(close.with_turn(board.to_move), search), board
            exact += not vertical_wins(past.with_turn(board.to_move), search)
            tried += 1
            kinds.update(claim.tally[: stakes.KINDS].nonzero()[0])
    assert kinds == set(range(stakes.KINDS))
    assert exact > tried / 4, "Many claims are exact, so a claim of one move more would show."


@pytest.mark.parametrize(("rows", "cols"), [(8, 8), (10, 11), (20, 7), (31, 5), (3, 40)])
def test_folding_lines_into_one_word_changes_no_claim(rows, cols):
    for position in boards(rows, 30, rows, cols, free=0.8):
        margin, folded = claim_for_vertical(position, 0)
        lines, fights = board_of(position).lines[1], tables().fights
        flat = posts.blank_claim(len(lines))
        assert posts.stake_out(flat, fights, lines, cols, 62, 0) == margin
        assert (flat.tally[:-2] == folded.tally[:-2]).all()
        for move in position.with_turn("H").legal_moves():
            where = fights, move.cell.col, move.cell.row
            assert posts.withstands(flat, *where) == posts.withstands(folded, *where)


def test_a_move_that_a_claim_withstands_loses():
    search, dropped = PlainSearch(), 0
    for seed, shape in enumerate(SHAPES):
        for board in boards(seed, 25, *shape):
            short = with_spare_moves(board, -claim_for_vertical(board, 0)[0]).with_turn("H")
            claim = claim_for_vertical(short, 0)[1]
            for move in short.legal_moves():
                if posts.withstands(claim, tables().fights, move.cell.col, move.cell.row):
                    assert vertical_wins(short.play(move), search), (short, move)
                    dropped += 1
    assert dropped > 300


def test_a_move_leaves_the_board_as_it_would_be_drawn_afresh():
    for position in boards(1, 30, 5, 7):
        side = "VH".index(position.to_move)
        for move in position.legal_moves()[::3]:
            i, j = (move.cell.col, move.cell.row) if side else (move.cell.row, move.cell.col)
            board, fresh = board_of(position), board_of(position.play(move))
            toggle(board, side, i + MARGIN << PLACE_BITS | j + MARGIN)
            assert (board.lines == fresh.lines).all()
            assert identify(board, side) == identify(fresh, side)
        turned = board_of(Position.from_text(position.to_text()[::-1]))
        assert (turned.lines[:TURNED] == board_of(position).lines[TURNED:]).all()
        assert identify(turned, side) == identify(board_of(position), side)
