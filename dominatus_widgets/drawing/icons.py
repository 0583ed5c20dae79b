"""Small line drawings, and which of them is each word part's picture."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise

import msgspec

from dominatus_widgets import paths
from dominatus_widgets.drawing.colours import INK
from dominatus_widgets.drawing.shapes import Line
from dominatus_widgets.morphology.tables import read_rows

# Every icon is drawn on a square of this side, with a pen this wide.
SIDE, PEN = 24, 2

Polyline = list[tuple[float, float]]


class Outline(msgspec.Struct):
    """One icon, as an SVG path and as the same strokes in straight pieces."""

    path: str
    lines: list[Polyline]


@cache
def _built() -> dict[str, msgspec.Raw]:
    text = (paths.BUNDLES / "icons.json").read_bytes()
    return msgspec.json.decode(text, type=dict[str, msgspec.Raw])


@cache
def outline(name: str) -> Outline:
    return msgspec.json.decode(_built()[name], type=Outline)


@cache
def pictured() -> dict[str, tuple[str, list[str]]]:
    """For each part that has a picture: its name, and the senses that it shows."""
    rows = read_rows(paths.DATA / "pictures.csv")
    return {row["part"]: (row["picture"], row["shows"].split("|")) for row in rows}


def picture_of(part: str, sense: str = "") -> str:
    """The name of a part's picture, or "". It has none where it means something else."""
    name, shows = pictured().get(part, ("", []))
    return name if not sense or sense in shows else ""


def pictures_of(parts: Iterable[str]) -> list[str]:
    """The different pictures of a tile's parts: in- has two."""
    return list(dict.fromkeys(filter(None, map(picture_of, parts))))


def part_strokes(parts: Iterable[str], x: float, y: float, size: float) -> list[Line]:
    """The parts' pictures as shapes, centered on the point. Two are stacked, at half size."""
    names = pictures_of(parts)
    side = size / max(len(names), 1)
    scale, left = side / SIDE, x - side / 2
    return [
        Line(left + a * scale, top + b * scale, left + c * scale, top + d * scale, INK, PEN * scale)
        for name, top in ((name, y - size / 2 + at * side) for at, name in enumerate(names))
        for line in outline(name).lines
        for (a, b), (c, d) in pairwise(line)
    ]
