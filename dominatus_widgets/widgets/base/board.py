"""The one base board: an ipycanvas beside a panel, played by mouse, touch or keyboard."""

import json
from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

import htpy as h
import ipywidgets

from dominatus_widgets.drawing import colours
from dominatus_widgets.drawing.frame import Frame
from dominatus_widgets.drawing.shapes import Picture, Rect, Shape
from dominatus_widgets.grid import Cell
from dominatus_widgets.widgets.base.controls import button, row
from dominatus_widgets.widgets.base.painter import Painter
from dominatus_widgets.widgets.base.panel import Panel, anytime
from dominatus_widgets.widgets.base.viewport import CLOSEST, Viewport

_STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
# What the browser shows during a drag: the ghost piece on two cells, or an arrow between any.
Drags = Literal["piece", "arrow"]


class Ghost(NamedTuple):
    """The piece that the browser shows under the mouse, wherever it may start.

    A tap within the first `lean` of a cell means the piece that ends there.
    """

    down: bool
    colour: str
    starts: Collection[Cell]
    lean: float = 0


class _Box(ipywidgets.Box):
    layout = None  # As for a Bridge.


class Board(Panel):
    """Subclasses write `shapes`, `tap` and `describe`, and `render` the panel at its side."""

    name = "Game board"
    # Keys that act while the board has the focus, such as ("u", "undo") or ("1", "tile 0").
    shortcuts: tuple[tuple[str, str], ...] = ()

    def __init__(self, rows: int, cols: int, *, width: int = 620, height: int = 620) -> None:
        super().__init__()
        self.width, self.height = width, height
        self.viewport = Viewport(rows, cols)
        self.cursor: Cell | None = None
        self._watched = False
        self._painter = Painter(width, height)
        self._painter.canvas.on_client_ready(self._client_ready)
        self._painter.canvas.layout = {"max_width": f"{width}px"}
        stage = _Box([self._painter.canvas], _dom_classes=["dm-stage"])
        self.widget = _Box([stage, self.bridge], _dom_classes=["dm-table"])

    def shapes(self, frame: Frame) -> list[Shape]:
        """What lies on the board. Only what differs from last time is sent to the browser."""
        raise NotImplementedError

    def tap(self, cell: Cell) -> None:
        raise NotImplementedError

    def describe(self, cell: Cell) -> str:
        """What is on a cell, for a screen reader."""
        raise NotImplementedError

    def ghost(self, frame: Frame) -> Ghost | None:
        return None

    def drags(self) -> Drags | None:
        """What a drag draws just now. With None, it only moves the view."""
        return None

    def stroke(self, start: Cell, end: Cell) -> None:
        """A drag from one cell to another has ended, on a board that `drags`."""
        raise NotImplementedError

    def celebrate(self, cells: Iterable[Cell] = ()) -> None:
        """A moment of reward, at the cells that earned it or else in the middle. It is only seen,
        so say the news too."""
        self.bridge.send({"reward": [[cell.row, cell.col] for cell in cells]})

    @property
    def frame(self) -> Frame:
        return self.viewport.frame(self.width, self.height)

    def resize(self, rows: int, cols: int) -> None:
        """Show all of a new grid."""
        self.viewport, self.cursor = Viewport(rows, cols), None

    def picture(self) -> Picture:
        frame = self.frame
        shapes = self.shapes(frame)
        if self.cursor and frame.shows(self.cursor):
            box = frame.box(self.cursor)
            rings = ((colours.WHITE, 6), (colours.CURSOR, 3))
            shapes = [*shapes, *(Rect(*box, None, ink, line, 3) for ink, line in rings)]
        return frame.picture(shapes)

    def zoom_controls(self) -> h.Node:
        """Buttons to zoom and pan, on boards big enough to need them."""
        view = self.viewport
        arrows = zip(_STEPS, "↑↓←→", strict=True) if view.zoomed else ()
        return view.can_zoom and row(
            button("+", "zoom", "in", name="Zoom in"),
            button("−", "zoom", "out", name="Zoom out", disabled=not view.zoomed),
            [button(arrow, "pan", way, name=f"Look {way}") for way, arrow in arrows],
        )

    def on_tap(self, name: str) -> None:
        self.cursor = None
        cell = Cell.parse(name)
        if not self.viewport.tappable:
            self.viewport.close_in(cell)
            self.say("Zoomed in. Drag the board to look around.")
        elif self.frame.shows(cell):
            self.tap(cell)

    def on_stroke(self, names: str) -> None:
        self.cursor = None
        start, end = map(Cell.parse, names.split())
        if self.drags() and self.frame.shows(start) and self.frame.shows(end):
            self.stroke(start, end)

    def on_press(self, _: str) -> None:
        """Enter or Space on the board."""
        if self.cursor and self.frame.shows(self.cursor):
            self.tap(self.cursor)
        else:
            self.on_arrow("")

    @anytime
    def on_arrow(self, way: str) -> None:
        view, frame = self.viewport, self.frame
        if self.cursor and frame.shows(self.cursor):
            rows, cols = _STEPS[way]
            cursor = Cell(
                max(0, min(self.cursor.row + rows, view.rows - 1)),
                max(0, min(self.cursor.col + cols, view.cols - 1)),
            )
        else:
            cursor = Cell(frame.top + frame.rows // 2, frame.left + frame.cols // 2)
        self.cursor = cursor
        (view.reveal if view.tappable else view.close_in)(cursor)
        self.announce(f"{cursor}: {self.describe(cursor)}")

    @anytime
    def on_zoom(self, way: str) -> None:
        self.viewport.zoom(inwards=way == "in")

    @anytime
    def on_pan(self, way: str) -> None:
        rows, cols = _STEPS[way]
        self.viewport.pan(rows * (self.viewport.span // 2), cols * (self.viewport.span // 2))

    @anytime
    def on_viewport(self, view: str) -> None:
        """A drag or a pinch has ended."""
        self.viewport.show(*map(int, view.split()))

    @anytime
    def on_hello(self, again: str) -> None:
        if again or not self._watched:
            self._watched = True
            self._painter.forget()

    def _client_ready(self) -> None:
        with self.changing():
            self.on_hello("again")

    def _paint(self) -> None:
        # Drawing for a browser that is not there yet would be lost, and would slow the page.
        if self._watched:
            self._painter.paint(self.picture())

    def _draw(self) -> str:
        self._paint()
        return str(h.div(".dm-side", data_board=json.dumps(self._geometry()))[self.render()])

    def _geometry(self) -> dict[str, object]:
        frame = self.frame
        geometry: dict[str, object] = {
            "name": self.name,
            "picture": [self.width, self.height],
            "origin": [frame.x, frame.y],
            "size": frame.size,
            "window": [frame.top, frame.left, frame.rows, frame.cols],
            "whole": [self.viewport.rows, self.viewport.cols],
            "closest": CLOSEST,
            "drags": self.drags() if self.viewport.tappable else None,
            "zoomed": self.viewport.zoomed,
            "keys": dict(self.shortcuts),
        }
        if self.viewport.tappable and (ghost := self.ghost(frame)):
            starts = "".join("01"[cell in ghost.starts] for cell in frame.cells())
            geometry["ghost"] = {**ghost._asdict(), "starts": starts}
        return geometry
