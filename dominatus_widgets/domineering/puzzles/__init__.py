"""Puzzles: positions in which the side to move can win, with the proved winning moves."""

from dominatus_widgets.domineering.puzzles.collection import all_puzzles, puzzle
from dominatus_widgets.domineering.puzzles.grading import GRADES, Puzzle, from_mistake
from dominatus_widgets.domineering.puzzles.ideas import IDEAS

__all__ = ["GRADES", "IDEAS", "Puzzle", "all_puzzles", "from_mistake", "puzzle"]
