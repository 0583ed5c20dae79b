"""What figures are drawn with. Unlike a board's shapes, these are only ever SVG, so may curve."""

import math

import htpy as h

from dominatus_widgets.drawing.colours import INK
from dominatus_widgets.drawing.icons import PEN, SIDE, outline
from dominatus_widgets.drawing.shapes import FONT

SEA, SKY, GRASS, SAND, NIGHT = "#4aa3df", "#dff1fb", "#8fcf7a", "#f1dfb2", "#17265a"
ORANGE, TEAL, WHITE = "#c2410c", "#0f6466", "#ffffff"

Point = tuple[float, float]


def canvas(width: int, height: int, said: str, *drawn: h.Node, fill: str = SKY) -> h.Element:
    """`said` is the drawing in words, for someone who cannot see it."""
    size = {"viewBox": f"0 0 {width} {height}", **_numbers(width=width, height=height)}
    ends = {"stroke-linecap": "round", "stroke-linejoin": "round"}
    return h.svg(size, ends, role="img", aria_label=said, font_family=FONT)[
        box(0, 0, width, height, fill), drawn
    ]


def path(d: str, fill: str = "none", stroke: str = "", line: float = 2, dash: str = "") -> h.Node:
    return h.path(
        d=d,
        fill=fill,
        stroke=stroke or None,
        stroke_width=f"{line:g}",
        stroke_dasharray=dash or None,
    )


def box(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> h.Node:
    return h.rect(_numbers(x=x, y=y, width=width, height=height, rx=radius), fill=fill)


def dot(x: float, y: float, radius: float, fill: str) -> h.Node:
    return h.circle(_numbers(cx=x, cy=y, r=radius), fill=fill)


def text(
    x: float, y: float, words: object, size: float = 17, fill: str = INK, bold: bool = False
) -> h.Node:
    """One line, centered on the point."""
    return h.text(
        _numbers(x=x, y=y + size * 0.35),
        font_size=f"{size:g}",
        fill=fill,
        text_anchor="middle",
        font_weight="bold" if bold else None,
    )[str(words)]


def stamp(name: str, x: float, y: float, size: float, ink: str = INK) -> h.Node:
    """An icon, centered on the point. A large one keeps a fine line."""
    drawn = path(outline(name).path, stroke=ink, line=min(PEN, 80 / size))
    return moved(x - size / 2, y - size / 2, drawn, scale=size / SIDE)


def moved(x: float, y: float, *drawn: h.Node, scale: float = 1, turn: float = 0) -> h.Node:
    return h.g(transform=f"translate({x:g} {y:g}) rotate({turn:g}) scale({scale:.3g})")[drawn]


def arrow(start: Point, end: Point, bow: float = 0, ink: str = ORANGE, line: float = 4) -> h.Node:
    """It bows to the left of its way by this share of its length."""
    (x, y), (to_x, to_y) = start, end
    by_x, by_y = (x + to_x) / 2 + bow * (to_y - y), (y + to_y) / 2 - bow * (to_x - x)
    heading = math.degrees(math.atan2(to_y - by_y, to_x - by_x))
    return [
        path(f"M{x:g} {y:g}Q{by_x:g} {by_y:g} {to_x:g} {to_y:g}", stroke=ink, line=line),
        moved(to_x, to_y, path("M-9-7 1 0-9 7", stroke=ink, line=line), turn=heading),
    ]


def _numbers(**lengths: float) -> dict[str, str]:
    return {name: f"{round(length, 1):g}" for name, length in lengths.items()}
