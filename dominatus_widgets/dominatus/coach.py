"""Help during a turn: hints in steps, and where a word that a student knows will fit."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dominatus_widgets.dominatus.deck import BLANK, MAX_TEXT, Tile
from dominatus_widgets.dominatus.finder import Found, find_plays, places_for
from dominatus_widgets.dominatus.placement import Position
from dominatus_widgets.dominatus.vocabulary import is_familiar, offered
from dominatus_widgets.grid import Cell
from dominatus_widgets.morphology.entry import Entry
from dominatus_widgets.morphology.explaining import NOT_HERE, suggestions
from dominatus_widgets.morphology.glossary import LEFT_OUT, Glossary
from dominatus_widgets.plurals import and_list, counted

MAX_SPOTS = 12


class Hint(NamedTuple):
    """One step of help, the tiles on the rack to point at, and at last the play itself."""

    text: str
    tiles: tuple[Tile, ...] = ()
    play: Found | None = None


class Places(NamedTuple):
    """Where a word fits. `spots` are the best of `plays` that do not overlap."""

    message: str
    entry: Entry | None = None
    plays: Sequence[Found] = ()
    spots: tuple[Found, ...] = ()


def hints(position: Position, glossary: Glossary) -> tuple[Hint, ...]:
    """A root, a meaning, the word and the place, for the best word that a student might know."""
    best = list(find_plays(position, offered(glossary)).best_by_word().values())
    if not best:
        return (Hint("The coach sees no word that fits this board. Exchange some, or pass."),)
    play = next((play for play in best if is_familiar(play.entries[0])), best[0])
    return hints_for(play, position, glossary)


def hints_for(play: Found, position: Position, glossary: Glossary) -> tuple[Hint, ...]:
    entry = play.entries[0]
    placement = position.place(play.tiles)
    main, row = placement.run_of(entry)
    word = placement.words[main]
    parts = [glossary.morphemes[id] for id in row]
    # A root that the student can see in their own hand is the best place to start.
    placed, part = min(
        zip(word.tiles, parts, strict=True),
        key=lambda p: (p[0].tile.blank, p[1].kind != "root", p[0] not in play.tiles),
    )
    held = placed in play.tiles
    where = "on your rack" if held else f"on the board at {placed.domino}"
    first = (placed.tile.on_rack,) if held else ()
    look = f"Look at “{placed.tile}” {where}."
    if held and placed.tile.blank:
        look = f"Try your blank as “{placed.tile}”."
    mine = tuple(new.tile.on_rack for new in play.tiles)
    blanks = "".join(f" Use a blank as “{new.tile}”." for new in play.tiles if new.tile.blank)
    steps = ", then ".join(
        f"“{tile}” on {domino.cells[0]} and {domino.cells[1]}" for tile, domino in play.tiles
    )
    return (
        Hint(f"{look} It means “{part.meaning}”.", first),
        Hint(f"Aim for a word of {len(row)} tiles that means: {entry.definition}", first),
        Hint(f"The word is “{entry.word}”: {word}.{blanks}", mine),
        Hint(f"Lay {steps}. That scores {counted(play.points, 'point')}.", mine, play),
    )


def where_to_play(text: str, position: Position, glossary: Glossary) -> Places:
    """The legal places for a typed word, or why there are none."""
    typed = text[: 10 * MAX_TEXT].strip().lower()[:MAX_TEXT]
    if not typed:
        return Places("Type a word to see where it fits.")
    entry = glossary.find(typed)
    if entry is None:
        if reason := glossary.reason_against(typed):
            return Places(NOT_HERE if reason == LEFT_OUT else f"{NOT_HERE} {reason}")
        guess = "".join(f" Did you mean “{near}”?" for near in suggestions(typed, glossary)[:1])
        return Places(f"“{typed}” is not in our glossary.{guess}")
    plays = places_for(entry.word, position, glossary)
    if not plays:
        return Places(_why_not(entry, position, glossary), entry)
    best = counted(plays[0].points, "point")
    message = f"“{entry.word}” fits in {len(plays)} ways. The best scores {best}."
    if len(plays) == 1:
        message = f"“{entry.word}” fits in one way, for {best}."
    return Places(message, entry, plays, _spots(plays))


def _spots(plays: Iterable[Found]) -> tuple[Found, ...]:
    spots: list[Found] = []
    taken: set[Cell] = set()
    for play in plays:
        cells = {cell for placed in play.tiles for cell in placed.domino.cells}
        if taken.isdisjoint(cells):
            spots.append(play)
            taken |= cells
    return tuple(spots[:MAX_SPOTS])


def _why_not(entry: Entry, position: Position, glossary: Glossary) -> str:
    word = f"“{entry.word}”"
    if bases := [f"“{piece.text}”" for piece in entry.pieces if piece.is_base]:
        return f"{word} is a real word, but there is no tile for {and_list(bases)}."
    if not entry.rows:
        return f"{word} is a real word, but it has only one part. A play needs two tiles or more."

    def labels(ids: Iterable[str]) -> list[str]:
        return [glossary.morphemes[id].label for id in ids]

    def lacking(tiles: Iterable[Tile]) -> tuple[tuple[str, ...], list[str]]:
        """The row that these tiles come nearest to making, and what it still needs."""
        have = Counter(id for tile in tiles for id in tile.morphemes)
        needs = {row: list((Counter(row) - have).elements()) for row in rows}
        row = min(needs, key=lambda row: len(needs[row]))
        return row, [f"“{label}”" for label in labels(needs[row])]

    rows: Sequence[tuple[str, ...]] = entry.rows
    served = {id for tile in position.tiles for id in tile.morphemes}
    if not any(map(served.issuperset, rows)):
        absent = lacking(position.tiles * len(entry.parts))[1]
        return f"{word} is a real word, but this deck has no tile for {and_list(absent)}."
    rows = [row for row in rows if served.issuperset(row)]
    blanks = position.rack.count(BLANK)
    row, needed = lacking([*position.rack, *(placed.tile for placed in position.board.tiles)])
    split = f"{word} is {' + '.join(labels(row))}."
    if len(needed) > blanks:
        stand_in = " A blank can stand for only one." * bool(blanks)
        return f"{split} You still need {and_list(needed)}.{stand_in}"
    borrowed = lacking(position.rack)[1]
    if len(borrowed) > blanks:
        return (
            f"{split} You would need {and_list(borrowed)} from the board, "
            "but there is no way to build the word there without making a non-word."
        )
    return f"{split} You have the tiles, but they fit nowhere on this board yet."
