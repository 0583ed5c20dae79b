import math
import subprocess
import sys
import threading

import pytest
from click.testing import CliRunner

from dominatus_widgets.cli import main
from dominatus_widgets.domineering import Position, solve, value, winning_moves
from dominatus_widgets.domineering.bookmaking import BOOK_NODES, book_rows
from dominatus_widgets.domineering.clock import Clock
from dominatus_widgets.domineering.solver import UnsolvedError, book, loading, verdicts
from dominatus_widgets.domineering.solver.engine import Engine
from dominatus_widgets.domineering.solver.plain import PlainSearch
from dominatus_widgets.domineering.symmetry import canonical, squeezed
from dominatus_widgets.domineering.values import simulated_endgame
from dominatus_widgets.errors import InputError
from tests.domineering.reference import boards, mover_wins, table, true_wins, with_spare_moves

pytestmark = pytest.mark.usefixtures("kernel")
FOREVER = Clock(math.inf)


def test_every_reference_position():
    rows = table("positions.csv")
    assert len(rows) == 80
    for row in rows:
        position = Position.from_text(row["grid"], row["to_move"])
        assert solve(position, use_book=False).winner == row["winner"], row
        assert {str(m) for m in winning_moves(position)} == set(row["winning_moves"].split()), row


def test_reference_boards_of_up_to_45_cells():
    winners = {"V": "VV", "H": "HH", "1": "VH", "2": "HV"}
    rows = [row for row in table("outcomes.csv") if int(row["rows"]) * int(row["cols"]) <= 45]
    assert len(rows) > 100
    for row in rows:
        starts = [Position.empty(int(row["rows"]), int(row["cols"]), side) for side in "VH"]
        found = "".join(solve(start, use_book=False).winner for start in starts)
        assert found == winners[row["outcome"]], row


def test_eight_by_eight_takes_under_200_000_nodes():
    result = solve(Position.empty(8), use_book=False)
    assert result.winner == "V"
    assert 1000 < result.nodes < 200_000


def test_a_table_that_grows_keeps_what_it_knew():
    engine, known = Engine(), Position.empty(7)
    assert engine.wins(known, FOREVER)
    assert engine.wins(Position.empty(12), FOREVER, 60_000) is None
    before = engine.nodes
    assert engine.wins(known, FOREVER)
    assert engine.nodes == before + 1


def test_every_opening_loses_on_five_by_five():
    assert list(verdicts(Position.empty(5)).values()) == ["loses"] * 20


@pytest.mark.parametrize(("rows", "cols"), [(4, 4), (5, 5), (3, 7), (2, 12), (12, 2)])
def test_both_searches_agree_with_brute_force(rows, cols):
    engine, plain = Engine(), PlainSearch()
    for position in boards(rows, 40, rows, cols, free=0.75):
        wins = mover_wins(position)
        assert engine.wins(position, FOREVER) == plain.wins(position, FOREVER) == wins, position
        assert winning_moves(position) == true_wins(position), position


@pytest.mark.parametrize(("rows", "cols", "free"), [(5, 5, 0.7), (4, 7, 0.6), (2, 13, 0.75)])
def test_the_kernel_is_right_on_both_sides_of_the_tipping_point(rows, cols, free):
    """A bound that is out by one move shows only in a close game, so spare moves make it close."""
    engine = Engine()
    for board in boards(cols, 40, rows, cols, free):
        worth = value(board, seconds=math.inf)
        for extra in range(-math.ceil(worth.mean) - 1, -math.floor(worth.mean) + 2):
            for side in "VH":
                position = with_spare_moves(board, extra).with_turn(side)
                wins = (worth + extra).winner(side) == side
                assert engine.wins(position, FOREVER) == wins, position


def test_redrawing_a_position_keeps_its_winner():
    for position in boards(3, 200, 4, 6, free=0.5):
        assert mover_wins(squeezed(position)) == mover_wins(position)
        assert mover_wins(Position.from_text(canonical(position))) == mover_wins(position)


@pytest.mark.parametrize("cols", [61, 62, 63, 70])
def test_lines_as_long_as_a_machine_word_and_longer(cols):
    # A small fight at each end, and a level run of spare moves that keeps the board from shrinking.
    middle = ["..#" * ((cols - 8) // 3), "", *[".#" * ((cols - 8) // 3)] * 2]
    for left, right in zip(boards(1, 4, 4, 3), boards(2, 4, 4, 3), strict=True):
        parts = zip(left.to_text().split("/"), middle, right.to_text().split("/"), strict=True)
        text = "/".join(f"{a}#{b.ljust(cols - 8, '#')}#{c}" for a, b, c in parts)
        position = Position.from_text(text, left.to_move)
        winner = value(position).winner(position.to_move)
        assert solve(position).winner == winner
        search = Engine() if cols <= 62 else PlainSearch()
        assert search.wins(position, FOREVER) == (winner == position.to_move)


def test_a_big_endgame_is_solved_from_its_regions():
    position = simulated_endgame(30, seed=2, largest=6)
    assert solve(position).winner == value(position).winner(position.to_move)


def test_past_its_budget_the_answer_is_unknown():
    assert solve(Position.empty(12), seconds=0.05).winner is None
    assert solve(Position.empty(100), seconds=math.inf).winner is None
    assert set(verdicts(Position.empty(12), seconds=0.05).values()) == {"unknown"}
    with pytest.raises(UnsolvedError, match="unknown"):
        winning_moves(Position.empty(100), seconds=math.inf)


def test_a_running_search_can_be_cancelled():
    cancel = threading.Event()
    threading.Timer(0.1, cancel.set).start()
    assert solve(Position.empty(14), seconds=math.inf, cancel=cancel).winner is None


@pytest.mark.parametrize("seconds", [-1, math.nan])
def test_a_budget_must_be_a_time(seconds):
    with pytest.raises(InputError, match="0 seconds or more"):
        solve(Position.empty(2), seconds=seconds)


def test_the_plain_search_answers_while_the_kernel_compiles(monkeypatch):
    for name in "is_loaded", "is_compiled":
        monkeypatch.setattr(loading, name, lambda: False)
    monkeypatch.setattr(loading, "wait", lambda clock: pytest.fail("It waited."))
    assert solve(Position.empty(5)).winner == "H"


def test_the_lower_levels_and_small_boards_never_import_numba():
    script = (
        "import sys; from dominatus_widgets.domineering import *\n"
        "for level in LEVELS[:3]: opponent(level).choose(Position.empty(8))\n"
        "print(solve(Position.empty(4)).winner, 'numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "V False\n"


def test_compile_keeps_the_kernel_outside_the_package():
    assert "ready" in CliRunner().invoke(main, ["compile"]).output
    assert list(loading.cache_folder().rglob("*advance*.nbc"))
    assert "dominatus_widgets" not in loading.cache_folder().parts


def test_the_book_answers_for_either_side_and_every_first_move():
    for side in "VH":
        start = Position.empty(8, to_move=side)
        assert solve(start).nodes == 1
        for move in book.moves(start):
            assert solve(start.play(move)).winner == side
    start = Position.empty(8)
    assert all(solve(start.play(move)).nodes <= BOOK_NODES for move in start.legal_moves()[:2])


def test_a_book_made_for_small_boards_is_true():
    rows = list(book_rows(largest=5, nodes=10))
    assert len(rows) > 3
    for grid, winner, move in rows:
        position = Position.from_text(grid)
        assert (winner == "V") == mover_wins(position) == (not mover_wins(position.play(move)))
