"""Tasks on a board, and the page of puzzles."""

import re

import pytest

from dominatus_widgets import records
from dominatus_widgets import widgets as w
from dominatus_widgets.course.shelf import new_student
from dominatus_widgets.course.stored import Copy
from dominatus_widgets.domineering import winning_moves
from dominatus_widgets.domineering.puzzles import IDEAS, all_puzzles, puzzle
from dominatus_widgets.drawing import domineering_marks as marks
from dominatus_widgets.errors import InputError
from dominatus_widgets.grid import Cell, Domino
from dominatus_widgets.widgets.domineering.board import move_name

MISLEADING = w.scene(5, "c4 d2 a2 d5 a4 d4 b3 d1")
TWO_SAFE = w.scene(5, "b2 a5 e1 c3 c1 d5")


def task(goal, board):
    return w.BoardTask("task", w.BoardGoal(goal, board, "Do it.", why="Because."))


def play(board, moves):
    for move in moves.split():
        board.act("type", move=move)


def win(board):
    while not board.progress.settled:
        play(board, str(winning_moves(board.trial.game.position)[0]))


def test_the_computer_punishes_a_wrong_move_and_defends_a_right_one():
    duel = task("win", MISLEADING)
    play(duel, "c1")
    assert "Not that one. Horizontal plays" in duel.said
    play(duel, "b1")
    assert "Try again" in duel.said
    duel.act("trial.back")
    play(duel, "b1")
    assert not duel.done
    win(duel)
    assert duel.said == "You win! Horizontal is stuck. Because."
    assert [answer.right for answer in duel.attempts.lesson.answers] == [False, True]
    assert duel.key() == [("Do it.", "b1-b2")]


def test_one_winning_move_is_enough_for_the_goal_move():
    single = task("move", 4)
    play(single, "a2")
    assert single.done


def test_a_move_that_cannot_be_judged_is_not_marked(monkeypatch):
    monkeypatch.setattr("dominatus_widgets.widgets.domineering.trials._SECONDS", 0)
    single = task("move", 4)
    play(single, "a2")
    assert "could not work that move out" in single.said
    assert not single.attempts.lesson.answers
    assert not single.trial.game.moves


def test_an_unsafe_move_is_shown_its_spoiler():
    safe = task("safe", TWO_SAFE)
    play(safe, "c4")
    assert "c4-c5 is not safe. Horizontal could spoil it with b4-c4" in safe.said
    play(safe, "a2")
    safe.act("trial.check")
    assert "Keep looking" in safe.said
    play(safe, "d1")
    safe.act("trial.check")
    assert safe.done


def test_room_that_was_wasted_can_be_taken_back():
    room = task("room", "./././.")
    play(room, "a2")
    room.act("trial.check")
    assert "Take some back" in room.said
    room.act("trial.back")
    play(room, "a1 a3")
    room.act("trial.check")
    assert room.done


def test_reserving_compares_each_try_with_the_best():
    reserve = task("reserve", 5)
    play(reserve, "c2")
    assert "no safe moves" in reserve.said
    play(reserve, "d4")
    assert reserve.done
    assert (
        reserve.key()[0].answer
        == "b1-b2 or d1-d2 or b2-b3 or d2-d3 or b3-b4 or d3-d4 or b4-b5 or d4-d5"
    )


@pytest.mark.parametrize(
    ("goal", "board", "wrong", "replies"),
    [("reserve", w.scene(5), "c2", ["a2", "d2"]), ("safe", TWO_SAFE, "c4", ["b4"])],
)
def test_a_wrong_try_is_drawn_with_the_replies_that_spoil_it(goal, board, wrong, replies):
    tried = task(goal, board)
    play(tried, wrong)
    spoilers = [Domino(Cell.parse(name), False) for name in replies]
    expected = [
        *marks.tried(tried.frame, board.position.parse_move(wrong)),
        *marks.outlines(tried.frame, spoilers),
    ]
    assert set(tried.trial.shapes(tried.frame)) == set(expected)
    assert all(move_name(spoiler) in tried.said for spoiler in spoilers)


def test_only_a_right_answer_is_rewarded():
    reserve, rewards = task("reserve", 5), []
    reserve.celebrate = rewards.append
    play(reserve, "c2 d4")
    assert rewards == [(Cell.parse("d4"), Cell.parse("d5"))]


def test_a_map_of_regions_is_read_and_never_played():
    figure = w.RegionMap("..#./..#.")
    for action, value in ("tap", "d1"), ("stroke", "d1 d2"):
        figure.act(action, value)
        assert figure.shown().position.free.bit_count() == 6
    figure.act("tap", "d1")
    assert figure.said == "d1 is free, in a region worth 1. Vertical has 1 spare move here."


def test_hints_grow_stronger_and_are_counted():
    duel = task("win", MISLEADING)
    for _ in range(4):
        duel.act("hint")
    assert "Try b1" in duel.html
    win(duel)
    assert duel.attempts.lesson.answers[-1].hints == 4


def test_a_task_that_is_run_again_is_still_done_and_can_be_replayed():
    win(task("win", 2))
    again = task("win", 2)
    assert again.done
    again.act("open", "Do it.")
    play(again, "a1")
    assert "You win" in again.said


def test_an_unknown_goal_is_refused():
    with pytest.raises(InputError, match="goal is one of"):
        w.BoardGoal("draw", 4, "Draw.")


def test_puzzles_go_on_from_the_one_picked_and_remember_progress():
    names = [puzzle.name for puzzle in all_puzzles()]
    page = w.DomineeringPuzzles()
    page.act("open", names[2])
    win(page)
    page.act("next")
    assert page.item == names[3]
    page.act("group", "5")
    assert page.item == next(puzzle.name for puzzle in all_puzzles() if puzzle.grade == 5)
    again = w.DomineeringPuzzles()
    again.refresh()
    assert f"1 of {len(names)} solved" in again.html


def test_puzzles_are_served_by_a_rating_that_comes_back_with_the_answers():
    page = w.DomineeringPuzzles()
    grades = []
    for _ in range(8):
        grades.append(puzzle(page.item).grade)
        assert "The idea" not in page.html
        win(page)
        assert IDEAS[puzzle(page.item).idea].name in page.html and "dm-rise" in page.html
        page.act("next")
    assert grades[0] == 1 and grades[-1] > 1
    again = w.DomineeringPuzzles()
    again.refresh()
    assert again.item == page.item and "<b>600</b>" not in again.html


def test_an_idea_keeps_to_its_own_puzzles_even_in_a_new_kernel():
    page = w.DomineeringPuzzles()
    page.act("idea", idea="split")
    again = w.DomineeringPuzzles()
    again.act("return", re.search(r'data-to="(.*?)"', page.html)[1])
    assert again.item == page.item
    win(again)
    again.act("next")
    assert again.item != page.item and puzzle(again.item).idea == puzzle(page.item).idea == "split"


def test_only_a_students_own_mistakes_become_their_puzzles():
    game = w.scene(MISLEADING, "c1")
    while not game.winner:
        game = game.play((winning_moves(game.position) or game.position.legal_moves())[0])
    page = w.DomineeringPuzzles()
    page.attempts.lesson.act("alias", game.setup.vertical)
    desk = page.keeper.desk

    def shelve(owner):
        desk.shelf.add(Copy.of(records.Record.new(game), "domineering/", owner.id, owner.alias))
        page.act("group", "own")

    shelve(new_student("Someone else"))
    assert "found no mistakes" in page.said
    shelve(desk.student)
    own = [c.board for name, c in page.challenges.items() if name.startswith("own-")]
    assert MISLEADING in own
    assert {board.position.to_move for board in own} == {"V"}
    win(page)
    assert page.attempts.solved(page.item)
