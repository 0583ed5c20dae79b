"""Finds puzzles in simulated games, and proves each with the solver."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice

from dominatus_widgets.domineering.clock import Clock
from dominatus_widgets.domineering.coach.mistakes import explain
from dominatus_widgets.domineering.coach.tally import Tally, some
from dominatus_widgets.domineering.counting import counted_winner, live
from dominatus_widgets.domineering.estimates import ranked
from dominatus_widgets.domineering.game import Game, Setup
from dominatus_widgets.domineering.opponents import opponent
from dominatus_widgets.domineering.position import SIDE_NAMES, Position
from dominatus_widgets.domineering.puzzles.grading import GRADES, Puzzle, grade
from dominatus_widgets.domineering.puzzles.ideas import idea_of
from dominatus_widgets.domineering.solver import winning_moves
from dominatus_widgets.domineering.solver.prover import Prover
from dominatus_widgets.domineering.symmetry import canonical
from dominatus_widgets.grid import Domino

PER_GRADE = 12
_MOST_CELLS = 37
# Each grade gets so many more puzzles, with at most so many on one idea.
_VARIED, _PER_IDEA = 52, 14
# Keeps those quick to prove, for the tests and for the computer that defends them.
_MOST_LIVE = 35
_BOARDS = {1: (4, 5), 2: (5,), 3: (5, 6), 4: (6, 7), 5: (6, 7)}
# The position in which the original rules' advice, to count room, picks the wrong side.
_MISLEADING = "c4 d2 a2 d5 a4 d4 b3 d1"


def generate(seed: int = 0) -> list[Puzzle]:
    """The graded puzzles and the four named ones, easiest first."""
    chance = random.Random(seed)
    ladder = [made for level in GRADES for made in graded(level, chance)]
    named = [_decided_early(chance), _edge_punished(), _ninth_move(chance), _counting_misleads()]
    # Saved answers name those puzzles, so new ones only ever come after them.
    first = ladder + named
    return sorted(first + varied(first, random.Random(seed)), key=lambda made: made.grade)


def varied(known: Sequence[Puzzle], chance: random.Random, each: int = _VARIED) -> list[Puzzle]:
    """More puzzles in every grade, spread over the ideas. No two come from one game."""
    seen, found = {canonical(made.position) for made in known}, list[Puzzle]()
    grades, ideas = Counter[int](), Counter[tuple[int, str]]()
    while wanted := [level for level in GRADES if grades[level] < each]:
        level = chance.choice(wanted)
        games = list(_simulated(chance.choice(_BOARDS[level]), chance))[3:]
        for game in chance.sample(games, len(games)):
            position = game.position
            if len(position.legal_moves()) < 3 + level or canonical(position) in seen:
                continue
            cells = live(position.free, position.stride).bit_count()
            if cells > _MOST_LIVE or grade(position, ()) - level not in (0, 1):
                continue
            made = _only_move(game, f"{level}-{PER_GRADE + grades[level] + 1}")
            if made and made.grade == level and ideas[level, made.idea] < _PER_IDEA:
                found.append(made)
                seen.add(canonical(position))
                grades[level] += 1
                ideas[level, made.idea] += 1
                break
    return found


def graded(level: int, chance: random.Random) -> list[Puzzle]:
    """Each has one winning move among several, and no two come from one game."""
    found: dict[str, Puzzle] = {}
    sides: Counter[str] = Counter()
    while len(found) < PER_GRADE:
        for game in _simulated(chance.choice(_BOARDS[level]), chance):
            position = game.position
            if len(game.moves) < 4 or len(position.legal_moves()) < 3 + level:
                continue
            if position.free.bit_count() > _MOST_CELLS or level - grade(position, ()) not in (
                -1,
                0,
            ):
                continue
            if 2 * sides[position.to_move] >= PER_GRADE or canonical(position) in found:
                continue
            made = _only_move(game, f"{level}-{len(found) + 1:02}")
            # The first two grades reward the rules of thumb. Later ones may go against them.
            if made and made.grade == level and (level > 2 or ranked(position)[0] in made.winning):
                found[canonical(position)] = made
                sides[position.to_move] += 1
                break
    return list(found.values())


def _simulated(
    side: int, chance: random.Random, levels: tuple[str, ...] = ("easy", "easy")
) -> Iterator[Game]:
    """A simulated game after each of its moves."""
    game, players = _opening(side), [opponent(level, chance.getrandbits(32)) for level in levels]
    while not game.position.is_over:
        game = game.play(players[len(game.moves) % 2].choose(game.position, seconds=math.inf))
        yield game


def _opening(side: int, moves: str = "") -> Game:
    return Game.replay(Setup(Position.empty(side)), moves.split())


def _wins(position: Position) -> list[Domino]:
    return winning_moves(position, use_book=False, seconds=math.inf)


def _puzzle(game: Game, name: str, prompt: str, why: str) -> Puzzle:
    winning = tuple(_wins(game.position))
    level, idea = grade(game.position, winning), idea_of(game.position, winning)
    return Puzzle(name, level, game.position, winning, prompt, why, game.moves, idea)


def _only_move(game: Game, name: str) -> Puzzle | None:
    """A puzzle if just one move wins, explained against the most tempting move that loses."""
    position = game.position
    judged = Prover(use_book=False).judge(position, ranked(position), Clock(math.inf))
    winning = list(islice((move for move, wins in judged if wins), 2))
    if len(winning) != 1 or len(position.legal_moves()) == 1:
        return None
    tempting = next(move for move in ranked(position) if move not in winning)
    after = position.play(tempting)
    reply = min(_wins(after), key=ranked(after).index)
    why = explain(len(game.moves) + 1, position, tempting, winning, reply).why
    prompt = f"You are {SIDE_NAMES[position.to_move]}. Only one move wins. Can you find it?"
    return _puzzle(game, name, prompt, why)


def _five_by_five(moves: int, chance: random.Random, *levels: str) -> Iterator[Game]:
    while True:
        yield from islice(_simulated(5, chance, levels), moves - 1, moves)


def _decided_early(chance: random.Random) -> Puzzle:
    games = _five_by_five(6, chance, "hard", "beginner")
    game = next(game for game in games if counted_winner(game.position) == "V")
    tally = Tally.of(game.position, "V")
    return _puzzle(
        game,
        "decided-early",
        "Each side has made just three moves, and Vertical already has enough safe moves to win. "
        "Count them, then win the game.",
        f"Vertical has {some(tally.safe, 'safe move')}. "
        f"Horizontal has room for only {some(tally.their_room, 'move')}, and so runs out first.",
    )


def _edge_punished() -> Puzzle:
    """A board that Vertical can win, and an edge opening that only inside replies beat."""
    for side in count(4):
        start = _opening(side)
        good = [move for move in _wins(start.position) if 0 < move.cell.col < side - 1]
        for move in start.position.legal_moves():
            if not good or move.cell.col or move in good:
                continue
            replies = _wins(start.position.play(move))
            if all(0 < reply.cell.row < side - 1 for reply in replies):
                return _puzzle(
                    start.play(move),
                    "edge-punished",
                    "Vertical opened along the edge. You are Horizontal. Find a reply that wins.",
                    f"Vertical could have won with {good[0]}-{good[0].cells[1]}. "
                    f"The edge move {move} made no safe move. "
                    f"Now {replies[0]}-{replies[0].cells[1]} wins for Horizontal. "
                    "Every reply along the top or bottom edge loses.",
                )
    raise AssertionError


def _ninth_move(chance: random.Random) -> Puzzle:
    games = (
        game
        for game in _five_by_five(8, chance, "easy", "easy")
        if len(game.position.legal_moves()) >= 3
    )
    made = next(filter(None, (_only_move(game, "ninth-move") for game in games)))
    return replace(made, prompt=f"It is the ninth move. {made.prompt}")


def _counting_misleads() -> Puzzle:
    game = _opening(5, _MISLEADING)
    tally, (only,) = Tally.of(game.position, "V"), _wins(game.position)
    left = Tally.of(game.position.play(only), "V")
    return _puzzle(
        game,
        "counting-misleads",
        f"Vertical has room for {some(tally.room, 'move')} and Horizontal for {tally.their_room}. "
        "Yet Vertical can win. How?",
        f"Only {only} wins. Room is not the same as safe moves: {only} cuts Horizontal’s room "
        f"from {some(tally.their_room, 'move')} to {left.their_room}.",
    )
