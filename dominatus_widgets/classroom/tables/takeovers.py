"""A live game goes on as a new record once the computer takes a seat. It is still one game."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import copy
from typing import TypeVar

from msgspec.structs import replace

from dominatus_widgets.classroom.tables.columns import PlayerRow, TileRow, TurnRow, WordRow
from dominatus_widgets.classroom.tables.game_rows import Rows

_Made = TypeVar("_Made", TurnRow, WordRow, TileRow)


def counted_once(found: Iterable[Rows]) -> list[Rows]:
    """Without each game that went on against the computer. Whoever left keeps their own turns."""
    kept = {rows.heading.id: rows for rows in found}
    went_on = dict(_continued(list(kept.values())))
    for before, ids in went_on.items():
        last = [id for id in ids if id not in went_on]
        stayed = {seat.seat for id in last for seat in _people(kept[id])}
        for seat in _people(kept[before]):
            if seat.seat not in stayed:
                kept[last[0]] = _given_back(kept[last[0]], seat, kept[before])
    return [rows for id, rows in kept.items() if id not in went_on]


def _continued(found: list[Rows]) -> Iterator[tuple[str, list[str]]]:
    """Each unfinished game that went on, with the games that it became."""

    def place(rows: Rows, seat: PlayerRow) -> object:
        return rows.heading.kind, rows.heading.started, len(rows.players), seat.seat, seat.player

    with_computers = defaultdict(list)
    for rows in found:
        if any(seat.computer for seat in rows.players):
            for seat in _people(rows):
                with_computers[place(rows, seat)].append(rows)
    for before in found:
        if len(people := _people(before)) > 1 and not before.games[0].finished:
            alike = (rows for seat in people for rows in with_computers[place(before, seat)])
            if ids := sorted({rows.heading.id for rows in alike if _goes_on(before, rows)}):
                yield before.heading.id, ids


def _people(rows: Rows) -> list[PlayerRow]:
    return [seat for seat in rows.players if not seat.computer]


def _goes_on(before: Rows, after: Rows) -> bool:
    were, are = ({(seat.seat, seat.player) for seat in _people(it)} for it in (before, after))
    # Whoever left may have made one more move, which never reached the others.
    return are < were and _turns_alike(before, after) >= len(before.turns) - 1


def _turns_alike(one: Rows, other: Rows) -> int:
    alike = [a == b for a, b in zip(one.course, other.course, strict=False)]
    return [*alike, False].index(False)


def _given_back(rows: Rows, left: PlayerRow, before: Rows) -> Rows:
    computer, until = rows.players[left.seat - 1].player, _turns_alike(before, rows)

    def own(row: _Made) -> _Made:
        theirs = row.player == computer and row.turn is not None and row.turn <= until
        return replace(row, player=left.player, computer=False) if theirs else row

    # A copy, as the next load may use these rows again.
    mended = copy(rows)
    mended.turns = [own(row) for row in rows.turns]
    mended.words = [own(row) for row in rows.words]
    mended.tiles = [own(row) for row in rows.tiles]
    return mended
