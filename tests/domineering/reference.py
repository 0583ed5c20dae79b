"""Plain references for the Domineering tests."""

import csv
import random
from functools import cache
from pathlib import Path

from dominatus_widgets.domineering import Game, Position, Setup


def table(name):
    with (Path(__file__).parent / "data" / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def boards(seed, count, rows, cols, free=0.7):
    chance = random.Random(seed)
    for _ in range(count):
        lines = ("".join(chance.choices(".#", [free, 1 - free], k=cols)) for _ in range(rows))
        yield Position.from_text("/".join(lines), chance.choice("VH"))


def mover_wins(position):
    """By trying every line of play, with no pruning but stopping at the first win."""
    steps = (position.stride, 1) if position.to_move == "V" else (1, position.stride)
    return _wins(position.free, *steps)


@cache
def _wins(free, mine, theirs):
    dominoes = ((1 | 1 << mine) << bit for bit in range(free.bit_length()))
    return any(not _wins(free ^ d, theirs, mine) for d in dominoes if free & d == d)


def true_winner(position):
    return position.to_move if mover_wins(position) else "VH".replace(position.to_move, "")


def true_wins(position):
    return [move for move in position.legal_moves() if not mover_wins(position.play(move))]


def random_game(start, seed):
    chance, game = random.Random(seed), Game.replay(Setup(start))
    while not game.winner:
        game = game.play(chance.choice(game.position.legal_moves()))
    return game


def with_spare_moves(board, extra):
    """The board with separate moves beneath it: Vertical's if `extra` is positive."""
    pieces = [".#" * extra] * 2 if extra > 0 else ["..#" * -extra]
    rows = [*board.to_text().split("/"), "#", *pieces]
    return Position.from_text("/".join(row.ljust(max(map(len, rows)), "#") for row in rows))
