"""A demonstration board's Draw tab: arrows and rings, by a drag or by two taps."""

from collections.abc import Callable, Sequence

import htpy as h

from dominatus_widgets.grid import Cell, mark_in_words
from dominatus_widgets.widgets.base.controls import button, row
from dominatus_widgets.widgets.base.panel import Panel


class Pen:
    """`mark` draws a mark, or erases it if it is there, and says whether it was drawn."""

    def __init__(self, panel: Panel, mark: Callable[[Cell, Cell], bool]) -> None:
        self._panel, self._mark = panel, mark
        # Where an arrow that is being drawn starts.
        self.tail: Cell | None = None

    @property
    def prompt(self) -> str:
        if self.tail:
            return f"Now tap where the arrow points. For a ring, tap {self.tail} again."
        return "For an arrow, drag, or tap two squares. For a ring, tap one square twice."

    def tap(self, cell: Cell) -> None:
        if self.tail:
            return self.stroke(self.tail, cell)
        self.tail = cell
        self._panel.announce(f"From {cell}. Now pick where it points, or {cell} again for a ring.")

    def stroke(self, start: Cell, end: Cell) -> None:
        self.tail, drawn = None, self._mark(start, end)
        self._panel.announce(f"Drew {mark_in_words(start, end)}." if drawn else "Erased.")


def marks_here(marks: Sequence[tuple[Cell, Cell]], kept: str, done: h.Node, unmark: str) -> h.Node:
    """`kept` says where marks are kept, and `unmark` is the action that erases them all."""
    return [
        h.p(".dm-faint")[f"{kept} Draw one again to erase it."],
        bool(marks) and h.p[f"Here: {'; '.join(mark_in_words(*mark) for mark in marks)}."],
        row(done, button("Erase all", unmark, disabled=not marks)),
    ]
