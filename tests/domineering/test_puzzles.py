import random
import zlib
from collections import Counter

import pytest

from dominatus_widgets.domineering import Game, Position, Setup, review, winning_moves
from dominatus_widgets.domineering.counting import counted_winner
from dominatus_widgets.domineering.position import other
from dominatus_widgets.domineering.puzzles import GRADES, IDEAS, all_puzzles, from_mistake, puzzle
from dominatus_widgets.domineering.puzzles.generating import graded, varied
from dominatus_widgets.domineering.puzzles.grading import grade
from dominatus_widgets.domineering.puzzles.ideas import idea_of
from dominatus_widgets.domineering.puzzles.rating import (
    START,
    Try,
    puzzle_ratings,
    rating,
    to_serve,
)
from dominatus_widgets.domineering.symmetry import canonical
from dominatus_widgets.errors import InputError
from tests.domineering.reference import random_game, true_wins

pytestmark = pytest.mark.usefixtures("kernel")


def test_every_puzzle_is_proved_again():
    for made in all_puzzles():
        position = made.position
        assert made.winning and list(made.winning) == winning_moves(position, use_book=False)
        if position.free.bit_count() <= 20:
            assert list(made.winning) == true_wins(position)
        assert made.grade == grade(position, made.winning)
        start = Setup(Position.empty(position.rows, position.cols))
        assert Game.replay(start, made.moves).position == position


def test_there_are_twelve_different_puzzles_of_each_grade():
    puzzles = all_puzzles()
    assert len({canonical(made.position) for made in puzzles}) == len(puzzles)
    assert len({made.name for made in puzzles}) == len(puzzles)
    counts = Counter(made.grade for made in puzzles)
    assert list(counts) == list(GRADES) and min(counts.values()) >= 12
    assert all(len(made.winning) == 1 for made in puzzles if "Only one" in made.prompt)


def test_release_1s_puzzles_keep_their_names_and_positions():
    released = [
        made for made in all_puzzles() if not made.name[0].isdigit() or made.name[2:] <= "12"
    ]
    text = " ".join(
        sorted(f"{m.name} {m.position.to_text()} {m.position.to_move}" for m in released)
    )
    assert (len(released), zlib.crc32(text.encode())) == (64, 1334400681)


def counts(position, side):
    """A side's room and safe moves, from the runs of free cells along its lines."""
    free = set(position.cells(position.free))
    down = side == "V"
    own = {cell for cell in free if not free & {cell.step(not down, by) for by in (-1, 1)}}

    def fit(cells):
        left = set(cells)
        for cell in sorted(cells):
            if {cell, cell.step(down, 1)} <= left:
                left -= {cell, cell.step(down, 1)}
        return (len(cells) - len(left)) // 2

    return fit(free), fit(own)


def patches(position):
    left, found = set(position.cells(position.free)), 0
    while left:
        patch = [left.pop()]
        for cell in patch:
            near = left & {cell.step(down, by) for down in (True, False) for by in (-1, 1)}
            left -= near
            patch += near
        found += len(patch) > 1
    return found


def gain(idea, before, after):
    me, them = before.to_move, after.to_move
    if idea == "split":
        return patches(after) > patches(before)
    if idea == "get-there-first":
        was, now = (
            max(counts(p, them)[1] for p in (start, *map(start.play, start.legal_moves())))
            for start in (before.with_turn(them), after)
        )
        return was - now
    safe = counts(after, me)[1] - counts(before, me)[1]
    room = counts(before, them)[0] - counts(after, them)[0]
    return {"make-safe": safe, "block": room, "two-jobs": safe > 0 and room >= 2}[idea]


def test_each_idea_is_true_of_its_puzzles():
    ideas = Counter(made.idea for made in all_puzzles())
    assert ideas.keys() == IDEAS.keys() and ideas.total() >= 300
    for made in all_puzzles():
        position, moves = made.position, made.position.legal_moves()
        if made.idea == "look-ahead":
            assert idea_of(position, made.winning) == made.idea
        elif made.idea == "save-safe":
            theirs = {
                c
                for m in position.with_turn(other(position.to_move)).legal_moves()
                for c in m.cells
            }
            safe = {move for move in moves if theirs.isdisjoint(move.cells)}
            assert safe and safe.isdisjoint(made.winning)
        else:
            gains = {move: gain(made.idea, position, position.play(move)) for move in moves}
            losing = [gains[move] for move in moves if move not in made.winning]
            assert max(gains.values()) > max([0, *losing]), made.name


def test_only_the_first_try_at_a_known_puzzle_is_rated():
    right, wrong = Try("2-01", True), Try("2-01", False)
    assert rating([right]) > rating([Try("2-01", True, 1)]) > START > rating([wrong])
    assert rating([wrong, right, wrong]) == rating([wrong])
    assert rating([Try("own-0badf00d", True)]) == START
    assert rating([Try("5-01", True)]) > rating([right])


@pytest.mark.parametrize("strength", [650, 1000, 1300])
def test_a_simulated_student_is_soon_served_puzzles_at_their_level(strength):
    chance, tries = random.Random(0), []
    for _ in range(50):
        name = to_serve(tries)
        odds = 10 ** ((puzzle_ratings()[name] - strength) / 400)
        tries.append(Try(name, chance.random() < 1 / (1 + odds)))
    assert abs(rating(tries) - strength) < 150
    assert len({one.name for one in tries}) == 50


def test_a_missed_puzzle_comes_back_when_no_fresh_one_is_left():
    tries = [Try(made.name, made.name != "3-03") for made in all_puzzles()]
    assert to_serve(tries) == "3-03"
    assert to_serve([*tries, Try("3-03", True)]) is None


def test_the_figures_of_the_original_rules():
    decided, edge, ninth = map(puzzle, ["decided-early", "edge-punished", "ninth-move"])
    assert len(decided.moves) == 6 and counted_winner(decided.position) == "V"
    assert [move.cell.col for move in edge.moves] == [0]
    assert all(0 < move.cell.row < edge.position.rows - 1 for move in edge.winning)
    assert len(ninth.moves) == 8 and len(ninth.winning) == 1
    assert [str(move) for move in puzzle("counting-misleads").winning] == ["b1"]
    with pytest.raises(InputError, match="no puzzle"):
        puzzle("6-99")


def test_new_puzzles_are_sound():
    made = graded(2, random.Random(7))
    assert len(made) == 12
    assert all(list(one.winning) == true_wins(one.position) for one in made)


def test_varied_puzzles_cover_every_grade():
    made = varied(all_puzzles(), random.Random(7), each=1)
    assert sorted(one.grade for one in made) == list(GRADES)
    assert all(list(one.winning) == winning_moves(one.position) for one in made)


def test_a_mistake_becomes_a_puzzle():
    mistakes = [m for s in range(9) for m in review(random_game(Position.empty(4), s)).mistakes]
    assert mistakes
    for mistake in mistakes:
        made = from_mistake(mistake, seconds=60)
        assert list(made.winning) == true_wins(mistake.position)
        assert made.grade in GRADES and str(mistake.played) in made.prompt
