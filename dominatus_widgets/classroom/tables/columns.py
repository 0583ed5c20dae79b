"""A row of each tidy table. A column's annotation ends with its dtype."""

from collections.abc import Sequence
from datetime import datetime
from operator import attrgetter
from typing import Annotated, get_type_hints

import msgspec
import pandas as pd

from dominatus_widgets.classroom.intake.problems import Problem

# The dtype that this pandas gives a column of text.
TEXT = str(pd.Series(["text"]).dtype)

_Text = Annotated[str | None, TEXT]
# In the two longest tables, text is a third of the size this way, and quicker to group.
_Category = Annotated[str | None, TEXT, "category"]
_Flag = Annotated[bool, "bool"]
_MaybeFlag = Annotated[bool | None, "boolean"]
_Count = Annotated[int, "int32"]
_MaybeCount = Annotated[int | None, "Int32"]
_Points = Annotated[int | None, "Int64"]
_Share = Annotated[float | None, "float64"]
_Time = Annotated[datetime | None, "datetime64[s, UTC]"]


class Row(msgspec.Struct, gc=False):
    pass


class GameRow(Row):
    game: _Text
    kind: _Text
    simulated: _Flag
    paper: _Flag
    started: _Time
    players: _Text
    seats: _Count
    turns: _Count
    finished: _Flag
    winner: _Text
    ending: _Text = None
    board: _Text = None
    mode: _Text = None
    length: _Text = None
    deck: _Text = None
    file: _Text = None


class PlayerRow(Row):
    game: _Text
    kind: _Text
    seat: _Count
    player: _Text
    computer: _Flag
    level: _Text
    score: _Points
    won: _Share


class TurnRow(Row):
    game: _Text
    kind: _Text
    turn: _Count
    seat: _Count
    player: _Text
    computer: _Flag
    action: _Text
    word: _Text = None
    points: _Points = None
    move: _Text = None
    word_points: _Points = None
    valid: _MaybeFlag = None
    stood: _MaybeFlag = None
    definition: _Text = None
    challenger: _Text = None
    challenge_points: _Points = None
    appealed: _Text = None


class WordRow(Row):
    game: _Category
    turn: _Count
    player: _Category
    computer: _Flag
    word: _Category
    parts: _Category
    main: _Flag
    valid: _Flag
    stood: _Flag
    points: Annotated[int, "int64"]


class TileRow(Row):
    game: _Category
    player: _Category
    computer: _Flag
    tile: _Category
    morpheme: _Category
    kind: _Category
    origin: _Category
    face: _MaybeCount
    drawn: _MaybeCount
    held: _MaybeCount
    fate: _Category
    turn: _MaybeCount
    word: _Category = None
    points: _Points = 0
    share: _Share = 0.0
    place: _Category = None


class AnswerRow(Row):
    record: _Text
    simulated: _Flag
    started: _Time
    player: _Text
    lesson: _Text
    exercise: _Text
    item: _Text
    attempt: _Count
    given: _Text
    right: _MaybeFlag
    hints: _Count
    morphemes: _Text
    time: _Time = None


TABLES: dict[str, type[Row]] = {
    "games": GameRow,
    "players": PlayerRow,
    "turns": TurnRow,
    "words": WordRow,
    "tiles": TileRow,
    "answers": AnswerRow,
}


def table(kind: type[Row], rows: Sequence[Row]) -> pd.DataFrame:
    columns = {}
    for name, annotation in get_type_hints(kind, include_extras=True).items():
        dtypes = annotation.__metadata__
        column = pd.Series(list(map(attrgetter(name), rows)), dtype=dtypes[0])
        columns[name] = column.astype(dtypes[-1])
    return pd.DataFrame(columns, copy=False)


def problem_table(problems: Sequence[Problem]) -> pd.DataFrame:
    types = dict.fromkeys(Problem._fields, TEXT) | {"row": "Int64"}
    return pd.DataFrame(list(problems), columns=list(Problem._fields)).astype(types)
