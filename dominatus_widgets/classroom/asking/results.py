"""Turns whatever a student's code gives into an outcome of a size that a page can show."""

import io
import math
import re
import reprlib
from numbers import Integral, Real
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.typing import DataFrameGroupBy, SeriesGroupBy

from dominatus_widgets.classroom.analyses.figure import Chart
from dominatus_widgets.classroom.analyses.measures import label, meaning
from dominatus_widgets.classroom.asking.outcome import (
    MOST_COLUMNS,
    MOST_LETTERS,
    MOST_ROWS,
    BarChart,
    Group,
    Outcome,
)
from dominatus_widgets.classroom.tables.classwork import Classwork

# The columns that hold word parts, and the id of one that has a look-alike.
_PARTS = ("morpheme", "morphemes", "tile", "parts", "partner")
_LOOK_ALIKE = re.compile(r"[a-z]+_[a-z]+")
_BRIEFLY = reprlib.Repr()
_BRIEFLY.maxlist = _BRIEFLY.maxtuple = _BRIEFLY.maxset = _BRIEFLY.maxdict = MOST_ROWS
_BRIEFLY.maxother = _BRIEFLY.maxstring = 600


def outcome_of(result: Any, games: Classwork) -> Outcome:
    """Numbers with a named index are bars. Any other DataFrame is a table."""
    # The code may use only some of the games, so their number is not given.
    source = f"From {'simulated' if games.games.simulated.any() else 'real'} games."
    if result is None:
        return Outcome(note="The last line is the one that is shown. This one gave nothing.")
    if isinstance(result, Chart):
        return Outcome(picture=result.png(150), text=result.alt)
    if isinstance(result, DataFrameGroupBy | SeriesGroupBy):
        return Outcome(
            note='The rows are in groups. Now measure them: add .agg(["mean", "count"]).'
        )
    if isinstance(result, pd.Series):
        result = result.to_frame(result.name or "value")
    if isinstance(result, pd.DataFrame):
        return _rows(result, source)
    if hasattr(result, "get_figure"):
        picture = io.BytesIO()
        result.get_figure().savefig(picture, format="png", dpi=100, bbox_inches="tight")
        return Outcome(picture=picture.getvalue(), text="Your plot.", note=source)
    if callable(result):
        return Outcome(note="That is a tool, not an answer. Add ( ) after its name to use it.")
    plain = isinstance(result, Real | np.bool_ | str)
    return Outcome(text=text_of(result, 600) if plain else _BRIEFLY.repr(result))


def text_of(value: object, most: int = MOST_LETTERS) -> str:
    """A number as every chart writes it."""
    if value is None or value is pd.NA or (isinstance(value, float) and math.isnan(value)):
        return "–"
    if isinstance(value, bool) or not isinstance(value, Real):
        text = str(value)
    elif isinstance(value, Integral):
        text = f"{value:,}".replace("-", "−")
    else:
        text = f"{value:.{2 if 0 < abs(float(value)) < 1 else 1}f}".replace("-", "−")
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _rows(result: pd.DataFrame, source: str) -> Outcome:
    if result.empty:
        return Outcome(note="No rows fit. Check each filter’s spelling, or try another choice.")
    rows = result.iloc[:MOST_ROWS, :MOST_COLUMNS]
    more = f"The first {MOST_ROWS} of {len(result):,} rows." if len(result) > MOST_ROWS else ""
    named = any(rows.index.names)
    if named and all(dtype.kind in "iuf" for dtype in rows.dtypes):
        columns = tuple(map(text_of, rows.columns))
        groups = tuple(_group(rows.index.names, *row) for row in rows.itertuples(name=None))
        by = text_of(" and ".join(map(str, rows.index.names)))
        chart = BarChart(f"The {columns[0]} for each {by}.", source, columns, groups)
        return Outcome(chart=chart, note=more)
    rows = rows.reset_index(allow_duplicates=True) if named else rows
    cells = (map(_spelled, rows.columns, row) for row in rows.itertuples(index=False, name=None))
    lines: tuple[Any, ...] = (rows.columns, *cells)
    return Outcome(
        table=tuple(tuple(map(text_of, line)) for line in lines), note=f"{source} {more}".strip()
    )


def _group(kinds: Any, name: Any, *numbers: Any) -> Group:
    length = 0.0 if pd.isna(numbers[0]) or abs(numbers[0]) > 1e18 else float(f"{numbers[0]:.4g}")
    if list(kinds) == ["morpheme"]:
        called, means = label(str(name)), meaning(str(name))
    else:
        names = name if len(kinds) > 1 else [name]
        called, means = ", ".join(map(_called, kinds, names)), ""
    # A look-alike's label has its meaning in it.
    means = "" if "(" in called else means
    return Group(text_of(called), text_of(means), length, tuple(map(text_of, numbers)))


def _called(kind: object, name: object) -> str:
    return f"{kind} {name}" if isinstance(name, Real | np.bool_) else str(_spelled(kind, name))


def _spelled(column: object, value: object) -> object:
    """in- (into) for in_into. Any other id is the part's own letters, and stays as code has it."""
    if column in _PARTS and isinstance(value, str):
        return _LOOK_ALIKE.sub(lambda id: label(id[0]), value)
    return value
