"""What every Domineering widget shares: a position on the base board, and moves made on it."""

from collections.abc import Hashable

import htpy as h

from dominatus_widgets.domineering.game import Game
from dominatus_widgets.domineering.position import SIDE_NAMES, Position, Side
from dominatus_widgets.drawing import colours
from dominatus_widgets.drawing.domineering import board_shapes
from dominatus_widgets.drawing.frame import Frame
from dominatus_widgets.drawing.shapes import Shape
from dominatus_widgets.errors import IllegalMoveError
from dominatus_widgets.grid import Cell, Domino, column_name
from dominatus_widgets.widgets.base.board import Board, Drags, Ghost
from dominatus_widgets.widgets.base.controls import button, field, fold, row
from dominatus_widgets.widgets.base.viewport import TAPPABLE

Start = int | tuple[int, int] | str | Position
# A tap nearer the start of a cell than this means the domino that ends there.
_LEAN = 0.3
# Long enough to see one's own domino land before the computer's does.
PAUSE = 0.35


def start_position(start: Start) -> Position:
    """A board from its side, its rows and columns, or its text."""
    if isinstance(start, Position):
        return start
    if isinstance(start, str):
        return Position.from_text(start)
    return Position.empty(start) if isinstance(start, int) else Position.empty(*start)


class DomineeringBoard(Board):
    """Subclasses say what is `shown`, and write `move`."""

    name = "Domineering board"
    dots = False

    def shown(self) -> Game:
        raise NotImplementedError

    def move(self, domino: Domino) -> None:
        """Make a move that is known to be legal."""
        raise NotImplementedError

    def refusal(self) -> str | None:
        """Why the student may not move just now, if they may not."""
        return None

    def turn(self) -> Hashable:
        return self.shown().position

    def shapes(self, frame: Frame) -> list[Shape]:
        game = self.shown()
        return board_shapes(frame, game.setup.start, game.moves, dots=self.dots)

    def ghost(self, frame: Frame) -> Ghost | None:
        position = self.shown().position
        if self.refusal():
            return None
        down, bits = position.to_move == "V", position.move_bits(position.to_move)
        starts = {c for c in frame.cells() if bits >> (c.row * position.stride + c.col) & 1}
        return Ghost(down, colours.VERTICAL if down else colours.HORIZONTAL, starts, _LEAN)

    def tap(self, cell: Cell) -> None:
        position = self.movable()
        down = position.to_move == "V"
        if position.is_free(cell) and not position.is_free(cell.step(down)):
            cell = cell.step(down, -1)
            if not position.is_free(cell) and not position.is_over:
                way = "one above the other" if down else "side by side"
                raise IllegalMoveError(
                    f"There is no room there. {SIDE_NAMES[position.to_move]} needs two free "
                    f"{'dots' if self.dots else 'squares'}, {way}."
                )
        self.move(position.parse_move(Domino(cell, down)))

    def drags(self) -> Drags | None:
        return None if self.refusal() else "piece"

    def stroke(self, start: Cell, end: Cell) -> None:
        position = self.movable()
        domino = Domino(min(start, end), start.col == end.col)
        if set(domino.cells) != {start, end}:
            raise IllegalMoveError(
                f"Drag across just two {'dots' if self.dots else 'squares'} that are side by "
                "side, or one above the other."
            )
        self.move(position.parse_move(domino))

    def on_type(self, _: str) -> None:
        domino = self.movable().parse_move(self.fields.get("move", ""))
        self.viewport.reveal(domino.cell)
        self.move(domino)

    def describe(self, cell: Cell) -> str:
        game = self.shown()
        if game.position.is_free(cell):
            return "free"
        move = next((move for move in game.moves if cell in move.cells), None)
        return "blocked" if move is None else f"{SIDE_NAMES['V' if move.down else 'H']}’s domino"

    def text_view(self) -> h.Node:
        """A box to type a move in, and the board in words."""
        box = field("Type a move", "move", enter="type", hint="like b3", limit=16)
        return fold(
            "Type a move, or read the board",
            h.div(".dm-clears")[row(box, button("Play", "type"))],
            h.div(".dm-text-view", tabindex="0", role="group", aria_label="The board in words")[
                self._in_words()
            ],
        )

    def _in_words(self) -> h.Node:
        game, frame = self.shown(), self.frame
        moves, position = game.moves, game.position
        size = h.p[f"{position.rows} rows by {position.cols} columns."]
        last = bool(moves) and h.p[f"The last move was {move_name(moves[-1])}."]
        if max(frame.rows, frame.cols) > TAPPABLE:
            return [size, last, h.p["Zoom in to read the free squares near the middle."]]
        cols = range(frame.left, frame.left + frame.cols)
        lines = []
        for number in range(frame.top, frame.top + frame.rows):
            free = [column_name(col) for col in cols if position.is_free(Cell(number, col))]
            lines.append(h.p[f"Row {number + 1}, free: {' '.join(free) or 'none'}."])
        return [size, last, lines]

    def movable(self) -> Position:
        """The position on show, or an error that says why no move can be made in it."""
        if reason := self.refusal():
            raise IllegalMoveError(reason)
        return self.shown().position


def move_name(move: Domino) -> str:
    return "-".join(map(str, move.cells))


def side_mark(side: Side) -> h.Node:
    """A small domino that lies the way the side plays."""
    return h.span(f".dm-side-mark.dm-{SIDE_NAMES[side].lower()}", aria_hidden="true")
