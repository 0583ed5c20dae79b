"""The solver beside release 1's, in the same run: nodes, CPU time, and how much a review proves.

Name the parts to run: `boards`, `middles`, `reviews`, `big-reviews` (all four by default), or
`nine`, which tries the empty 9 x 9 for up to an hour.
"""

import json
import random
import resource
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchmarks.release_one import TODAY, release_one, run_in
from dominatus_widgets.domineering import Game, Position, Setup, opponent
from dominatus_widgets.domineering.clock import Clock
from dominatus_widgets.domineering.solver import prepare

GAMES, MIDDLES, ROUNDS = 20, 200, 5
MIDDLE_SEED = 20_000  # kept apart from every position that the solver was tuned on
MIDDLE_MOVES = {8: 6, 9: 12, 10: 20}

_START = """
import json, sys, time
from dominatus_widgets.domineering import Game, Position, Setup, review, solve
from dominatus_widgets.domineering.solver import prepare
prepare()
def timed(work, job):
    start = time.process_time()
    return *work(*job), time.process_time() - start
def solved(grid, side):
    found = solve(Position.from_text(grid, side), use_book=False, seconds=600)
    return found.winner, found.nodes
def reviewed(side, moves, seconds):
    game = Game.replay(Setup(Position.empty(side)))
    for move in moves:
        game = game.play(move)
    return (review(game, seconds=seconds).winners,)
print(json.dumps([timed(globals()[sys.argv[1]], job) for job in json.loads(sys.argv[2])]))
"""


def both(old: Path, work: str, jobs: list[Any], batch: int) -> list[list[Any]]:
    """Release 1's results and today's. They take turns, as the machine's speed drifts."""
    results: list[list[Any]] = [[], []]
    for start in range(0, len(jobs), batch):
        for found, root in zip(results, (old, TODAY), strict=True):
            found += json.loads(run_in(root, _START, work, json.dumps(jobs[start:][:batch])))
    return results


def compare(name: str, was: float, now: float, form: str = ",.0f") -> None:
    print(f"  {name}: {now:{form}}, against {was:{form}} ({now / was:.2f}x)")


def boards(old: Path) -> None:
    for side in 7, 8:
        was, now = both(old, "solved", [(Position.empty(side).to_text(), "V")] * 3 * ROUNDS, 3)
        print(f"The empty {side} x {side}: {now[0][0]} wins")
        compare("nodes", was[0][1], now[0][1])
        compare("CPU s, median", *(statistics.median(r[2] for r in rs) for rs in (was, now)), ".3f")


def middle_game(number: int) -> Position:
    side = list(MIDDLE_MOVES)[number % len(MIDDLE_MOVES)]
    chance, position = random.Random(MIDDLE_SEED + number), Position.empty(side)
    for _ in range(MIDDLE_MOVES[side]):
        position = position.play(chance.choice(position.legal_moves()))
    return position


def middles(old: Path) -> None:
    positions = [middle_game(number) for number in range(MIDDLES)]
    was, now = both(old, "solved", [(p.to_text(), p.to_move) for p in positions], 40)
    if [r[0] for r in was] != [r[0] for r in now]:
        raise SystemExit("The two solvers disagree.")
    print(f"{MIDDLES} random middle games, with the same winners")
    compare("nodes", *(sum(r[1] for r in rs) for rs in (was, now)))
    compare("nodes, median", *(statistics.median(r[1] for r in rs) for rs in (was, now)))
    compare("CPU s", *(sum(r[2] for r in rs) for rs in (was, now)), ".2f")


def simulated_game(side: int, seed: int) -> list[str]:
    levels = random.Random(seed).choices(["beginner", "easy", "hard"], k=2)
    players = [opponent(level, seed=2 * seed + seat) for seat, level in enumerate(levels)]
    game = Game.replay(Setup(Position.empty(side)))
    while not game.winner:
        game = game.play(players[len(game.moves) % 2].choose(game.position))
    return [str(move) for move in game.moves]


def review_games(old: Path, side: int, seconds: float) -> None:
    jobs = [(side, simulated_game(side, seed), seconds) for seed in range(GAMES)]
    was, now = both(old, "reviewed", jobs, 5)
    for (before, _), (after, _) in zip(was, now, strict=True):
        if any(a and b and a != b for a, b in zip(before, after, strict=True)):
            raise SystemExit("The two solvers disagree.")
    exact = sum(None not in r[0] for r in now)
    print(f"Reviews of {GAMES} simulated {side} x {side} games, given {seconds} s: {exact} exact")
    # A move is proved when the winner is known before it, and so after it.
    moves = sum(len(job[1]) for job in jobs)
    proved = (sum(bool(w) for r in rs for w in r[0][:-1]) / moves for rs in (was, now))
    compare("moves proved", *proved, ".1%")
    compare("CPU s, median", *(statistics.median(r[1] for r in rs) for rs in (was, now)), ".2f")
    compare("CPU s, slowest", *(max(r[1] for r in rs) for rs in (was, now)), ".2f")


def reviews(old: Path) -> None:
    for side in 7, 8:
        review_games(old, side, 600)


def big_reviews(old: Path) -> None:
    for side in 9, 10:
        review_games(old, side, 3)


def nine(_: Path) -> None:
    from dominatus_widgets.domineering.solver.engine import Engine

    prepare()
    engine, start = Engine(most_words=1 << 27), time.process_time()
    wins = engine.wins(Position.empty(9), Clock(3600))
    outcome = {None: "not solved", True: "the first player wins", False: "the second player wins"}
    print(
        f"The empty 9 x 9, with a table of up to 1 GB: {outcome[wins]}; {engine.nodes:,} nodes, "
        f"{time.process_time() - start:.0f} CPU s, "
        f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB at most"
    )


PARTS: dict[str, Callable[[Path], None]] = {
    "boards": boards,
    "middles": middles,
    "reviews": reviews,
    "big-reviews": big_reviews,
    "nine": nine,
}

if __name__ == "__main__":
    with release_one() as folder:
        for part in sys.argv[1:] or list(PARTS)[:-1]:
            PARTS[part](folder)
