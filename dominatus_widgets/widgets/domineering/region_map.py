"""A figure of a big board's regions, to zoom into and read. No move can be made on it."""

import htpy as h

from dominatus_widgets.domineering.game import Game
from dominatus_widgets.drawing.frame import Frame
from dominatus_widgets.drawing.shapes import Shape
from dominatus_widgets.grid import Cell
from dominatus_widgets.widgets.domineering.board import DomineeringBoard
from dominatus_widgets.widgets.domineering.overlays import Overlays
from dominatus_widgets.widgets.domineering.scenes import Scene, scene


class RegionMap(DomineeringBoard):
    """Each region of a board with its value, and their total."""

    name = "Map of a Domineering board’s regions"

    def __init__(self, board: Scene) -> None:
        self._game = scene(board)
        position = self._game.position
        super().__init__(position.rows, position.cols)
        self.overlays = Overlays(self, "regions")
        self.overlays.follow(position)

    def shown(self) -> Game:
        return self._game

    def refusal(self) -> str:
        return "This board is only to look at."

    def shapes(self, frame: Frame) -> list[Shape]:
        return [*super().shapes(frame), *self.overlays.shapes(frame)]

    def describe(self, cell: Cell) -> str:
        return self.overlays.describe(cell, super().describe(cell))

    def tap(self, cell: Cell) -> None:
        self.cursor = cell
        self.say(f"{cell} is {self.describe(cell).removesuffix('.')}.")

    def render(self) -> h.Node:
        close = self.viewport.tappable
        return h.div(".dm-stack.dm-region-map")[
            h.span(".dm-kicker")["Explore"],
            self.zoom_controls(),
            self.overlays.render(),
            self.message("Tap a region to read it." if close else "Tap the board to zoom in."),
        ]
