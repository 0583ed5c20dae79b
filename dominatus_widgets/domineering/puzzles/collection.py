"""The puzzles that come with the lessons, kept in data/domineering/puzzles.csv."""

import csv
from functools import cache

from dominatus_widgets import paths
from dominatus_widgets.domineering.game import Game, Setup
from dominatus_widgets.domineering.position import Position
from dominatus_widgets.domineering.puzzles.grading import Puzzle
from dominatus_widgets.errors import InputError

FILE = paths.DATA / "domineering" / "puzzles.csv"
COLUMNS = ("name", "grade", "grid", "to_move", "moves", "winning", "prompt", "why", "idea")


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """Every puzzle, easiest first."""
    with FILE.open(encoding="utf-8-sig", newline="") as file:
        return tuple(_read(row) for row in csv.DictReader(file))


def puzzle(name: str) -> Puzzle:
    """The puzzle with a name such as "2-07" or "ninth-move"."""
    for found in all_puzzles():
        if found.name == name.strip().lower():
            return found
    raise InputError(f"There is no puzzle “{name[:30]}”. Try one like 2-07 or ninth-move.")


def as_row(made: Puzzle) -> tuple[str | int, ...]:
    moves, winning = (" ".join(map(str, part)) for part in (made.moves, made.winning))
    grid, side = made.position.to_text(), made.position.to_move
    return made.name, made.grade, grid, side, moves, winning, made.prompt, made.why, made.idea


def _read(row: dict[str, str]) -> Puzzle:
    position = Position.from_text(row["grid"], row["to_move"])
    game = Game.replay(Setup(Position.empty(position.rows, position.cols)), row["moves"].split())
    winning = tuple(position.parse_move(name) for name in row["winning"].split())
    name, grade, idea = row["name"], int(row["grade"]), row["idea"]
    return Puzzle(name, grade, position, winning, row["prompt"], row["why"], game.moves, idea)
