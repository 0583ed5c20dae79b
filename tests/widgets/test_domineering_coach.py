"""The table's coach: overlays, hints and the review."""

import asyncio
import threading
from functools import partial

import pytest

from dominatus_widgets import paths, records
from dominatus_widgets import widgets as w
from dominatus_widgets.domineering import Position, coach, winning_moves
from dominatus_widgets.domineering.values import simulated_endgame
from dominatus_widgets.drawing.shapes import Line, Rect, Text
from dominatus_widgets.errors import InputError
from dominatus_widgets.grid import Cell
from dominatus_widgets.widgets.domineering import findings, overlays

MISLEADING = "c4 d2 a2 d5 a4 d4 b3 d1"


def played(moves, start=5, **options):
    table = w.DomineeringTable(start, **options)
    table.act("hello")
    for move in moves.split():
        table.act("type", move=move)
    return table


def signs(table):
    """The text drawn on the board, by where it is."""
    return {(s.x, s.y): s.text for s in table.shapes(table.frame) if isinstance(s, Text)}


def lost_game():
    """Vertical throws the game away on move 9."""
    table = played(f"{MISLEADING} c1")
    while not table.game.winner:
        table.act("type", move=str(winning_moves_or_any(table.game.position)))
    return table


def winning_moves_or_any(position):
    return (winning_moves(position) or position.legal_moves())[0]


def test_a_plain_move_does_no_coaching(monkeypatch):
    for name in "verdicts", "appraise", "safe_moves":
        monkeypatch.setattr(findings, name, None)
    assert len(played(MISLEADING).game.moves) == 8


def test_safe_moves_are_counted_and_follow_the_game():
    table = played("b1", coach="safe")
    assert "Vertical has 1 safe move, and room for 9" in table.html
    assert table.describe(Cell.parse("a2")) == "free, safe for Vertical"
    table.act("undo")
    assert "Vertical has no safe moves" in table.html


def test_each_move_is_marked_as_winning_or_losing():
    table = played(MISLEADING)
    table.act("overlays.show", "moves")
    moves = table.game.position.legal_moves()
    assert {str(m): signs(table)[table.frame.centre(m)] for m in moves} == {
        "b1": "✓",
        "c1": "✗",
        "c2": "✗",
    }
    assert "dm-proved" in table.html
    table.act("overlays.show", "moves")
    assert not signs(table)


def test_what_is_not_proved_looks_different(monkeypatch):
    monkeypatch.setattr(overlays, "_SECONDS", (0, 0))
    table = played("", 12)
    table.act("overlays.show", "moves")
    assert set(signs(table).values()) == {"?"}
    assert "dm-unknown" in table.html
    table.act("overlays.show", "regions")
    assert "Too big to work out" in table.html
    hints = coach.hints
    monkeypatch.setattr(coach, "hints", lambda position, cancel: hints(position, seconds=0))
    plain = set(table.shapes(table.frame))
    for _ in range(3):
        table.act("hints.next")
    assert "dm-estimate" in table.html
    assert "dm-proved" not in table.html
    added = set(table.shapes(table.frame)) - plain
    assert any(isinstance(shape, Line) for shape in added)
    assert not any(isinstance(shape, Rect) and shape.stroke for shape in added)


def test_regions_are_read_out_up_to_a_hundred_a_side():
    table = played("", "#.#../#.###/..###")
    table.act("overlays.show", "regions")
    assert sorted(signs(table).values()) == ["1/2", "−1"]
    assert "The total is −1/2" in table.html
    assert "Horizontal has 1 spare move" in table.describe(Cell.parse("d1"))
    giant = played("", simulated_endgame(100, seed=3, largest=8))
    giant.act("overlays.show", "regions")
    assert "Horizontal wins with best play" in giant.html
    assert not signs(giant)
    giant.act("tap", "ax50")
    assert signs(giant)


def test_hints_come_in_steps_and_end_with_the_turn():
    table = played(MISLEADING)
    for _ in range(2):
        table.act("hints.next")
        assert table.hints.current.move is None
    table.act("hints.next")
    assert str(table.hints.current.move) == "b1"
    table.act("type", move="b1")
    assert table.hints.current is None


def test_a_search_leaves_the_table_alive_and_a_move_cancels_it(monkeypatch):
    started, stops = threading.Event(), []

    def endless(position, cancel):
        stops.append(cancel)
        started.set()
        cancel.wait(30)
        return ()

    async def ask_then_move():
        table = played("")
        table.act("hints.next")
        await asyncio.to_thread(started.wait, 30)
        assert "The coach is thinking" in table.html
        table.act("tap", "b1")
        assert stops[0].is_set()
        assert "The coach is thinking" not in table.html

    monkeypatch.setattr(coach, "hints", endless)
    asyncio.run(ask_then_move())


def test_the_review_opens_at_the_move_that_lost():
    table = lost_game()
    table.act("review")
    assert table.reviewer.at == 9
    assert "The move that lost the game" in table.html
    assert "✓" not in signs(table).values()
    table.act("reviewer.tell")
    assert "b1 wins" in table.html
    assert sorted(signs(table).values()) == ["✓", "✗"]
    table.act("tap", "b1")
    assert "This is a review" in table.said


@pytest.mark.parametrize(
    ("side", "said", "last"), [(8, "after each move", 32), (12, "after moves 0 to 35", 35)]
)
def test_the_strip_has_every_move_or_says_which(monkeypatch, side, said, last):
    monkeypatch.setattr(coach, "review", partial(coach.review, seconds=0.01))
    table = w.DomineeringTable(side, opponent="friend")
    while not table.game.is_over:
        # Vertical fills the left half, and Horizontal the right.
        ours = table.game.position.legal_moves()
        move = (min if ours[0].down else max)(ours, key=lambda move: (move.cell.col, move.cell.row))
        with table.changing():
            table.move(move)
    table.act("review")
    table.act("reviewer.go", "0")
    assert said in table.html and f'aria-label="Move {last}.' in table.html


def test_a_mistake_is_a_puzzle_that_leaves_the_game_alone():
    table = lost_game()
    game = table.game
    table.act("review")
    table.act("reviewer.solve")
    table.act("type", move="c2")
    assert table.tone == "oops"
    table.act("trial.back")
    table.act("type", move="b1")
    assert "b1-b2 wins" in table.said
    assert table.game == game


def test_trying_again_keeps_the_old_game():
    table = lost_game()
    old = table.game
    table.act("review")
    assert 'data-action="retry" data-value="8"' in table.html
    table.act("retry", "8")
    table.act("type", move="b1")
    saved = {records.read(file).content.moves for file in paths.games_folder().iterdir()}
    assert saved == {old.moves, table.game.moves}
    assert len(table.game.moves) == 9


def test_without_the_coach_a_pasted_game_still_replays():
    game = lost_game().game
    table = w.DomineeringTable(coach=False)
    assert "Hint" not in table.html + played("b1", coach=False).html
    table.act("keeper.paste", pasted=records.to_code(records.Record.new(game)))
    table.act("review")
    table.act("reviewer.go", "3")
    assert table.shown().moves == game.moves[:3]
    assert "best play" not in table.html


def test_an_unknown_overlay_is_refused():
    with pytest.raises(InputError, match="safe, regions, moves"):
        w.DomineeringTable(Position.empty(4), coach="x-ray")
