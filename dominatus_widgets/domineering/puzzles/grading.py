"""What a puzzle is, how hard it is, and how a mistake becomes one."""

import threading
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from dominatus_widgets.domineering.coach.mistakes import Mistake
from dominatus_widgets.domineering.counting import live
from dominatus_widgets.domineering.estimates import ranked
from dominatus_widgets.domineering.position import SIDE_NAMES, Position
from dominatus_widgets.domineering.solver import verdicts
from dominatus_widgets.grid import Domino

GRADES = {1: "Warm-up", 2: "Easy", 3: "Medium", 4: "Hard", 5: "Fiendish"}
_LIVE_CELLS = (11, 17, 24, 31)  # the most in grades 1 to 4


@dataclass(frozen=True, slots=True)
class Puzzle:
    name: str
    grade: int
    position: Position
    winning: tuple[Domino, ...]
    """The first moves that are proved to win."""
    prompt: str
    why: str
    """The answer, explained."""
    moves: tuple[Domino, ...] = ()
    """The moves that lead to it from the empty board, if it has such a story."""
    idea: str = ""
    """A key of `IDEAS`. A puzzle made from a mistake has none."""


def grade(position: Position, winning: Sequence[Domino]) -> int:
    """Harder with more of the board in play, and one harder if the best-looking move loses."""
    cells = live(position.free, position.stride).bit_count()
    return min(
        max(GRADES), 1 + bisect_left(_LIVE_CELLS, cells) + (ranked(position)[0] not in winning)
    )


def from_mistake(
    mistake: Mistake, *, seconds: float = 3.0, cancel: threading.Event | None = None
) -> Puzzle:
    """The position before a mistake. If time runs out, `winning` may lack some winning moves."""
    found = verdicts(mistake.position, seconds=seconds, cancel=cancel)
    winning = tuple(move for move in found if found[move] == "wins" or move in mistake.better)
    return Puzzle(
        name=f"move-{mistake.number}",
        grade=grade(mistake.position, winning),
        position=mistake.position,
        winning=winning,
        prompt=(
            f"{SIDE_NAMES[mistake.side]} played {mistake.played} here, and let the win slip. "
            "Find a move that wins."
        ),
        why=mistake.why,
    )
