"""A question for the whole room, and each student's reply: a move, or the words in a rack."""

import random
from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations, product
from typing import Annotated

from msgspec import Meta, Struct

from dominatus_widgets.dominatus.deck import BLANK, RACK_SIZE, Deck, Tile, check_tiles
from dominatus_widgets.dominatus.vocabulary import is_familiar, is_school_word
from dominatus_widgets.domineering.game import Game, Setup
from dominatus_widgets.domineering.posed import MAX_PUZZLE_SIDE
from dominatus_widgets.domineering.position import Position, Side
from dominatus_widgets.errors import InputError
from dominatus_widgets.grid import Cell, Domino
from dominatus_widgets.live.link import TEACHER, Link
from dominatus_widgets.live.play.deals import read
from dominatus_widgets.live.protocol import Short
from dominatus_widgets.morphology.entry import Entry
from dominatus_widgets.morphology.loading import shipped_glossary
from dominatus_widgets.morphology.ordering import commonest_first
from dominatus_widgets.records.record import new_id

ASK, REPLY = "ask", "reply"
MAX_WORDS = 60
_DRAWS, _ENOUGH_WORDS = 400, 8
_Row = Annotated[tuple[Annotated[int, Meta(ge=0, lt=RACK_SIZE)], ...], Meta(max_length=RACK_SIZE)]


class Ask(Struct, frozen=True, omit_defaults=True):
    """A rack, or else a board and the moves made on it. It holds no answer.

    With a `level`, the class is playing a whole game against that computer.
    """

    id: Short
    rack: Annotated[tuple[Tile, ...], Meta(max_length=RACK_SIZE)] = ()
    start: Annotated[str, Meta(max_length=MAX_PUZZLE_SIDE * (MAX_PUZZLE_SIDE + 1))] = ""
    first: Side = "V"
    moves: Annotated[tuple[Short, ...], Meta(max_length=MAX_PUZZLE_SIDE**2)] = ()
    dots: bool = False
    level: Short = ""
    open: bool = True

    @classmethod
    def about(cls, game: Game, level: str = "", open: bool = True) -> "Ask":
        start, moves = game.setup.start, tuple(map(str, game.moves))
        if max(start.rows, start.cols) > MAX_PUZZLE_SIDE:
            raise InputError(f"A board for the room has at most {MAX_PUZZLE_SIDE} squares a side.")
        return cls(
            new_id(), (), start.to_text(), start.to_move, moves, game.setup.dots, level, open
        )

    @property
    def game(self) -> Game:
        return _game(self.start, self.first, self.moves)


class Reply(Struct, frozen=True, omit_defaults=True):
    """A move's first cell, or rows of places in the rack. It has no text that could be shown."""

    ask: Short
    cell: Cell | None = None
    rows: Annotated[tuple[_Row, ...], Meta(max_length=MAX_WORDS)] = ()


@lru_cache(maxsize=4)
def _game(start: str, first: Side, moves: tuple[str, ...]) -> Game:
    return Game.replay(Setup(Position.from_text(start, first)), moves)


def asked(link: Link) -> Ask | None:
    """The teacher's question, if there is one that can be shown."""
    if not (ask := read(link, TEACHER, ASK, Ask)):
        return None
    try:
        check_tiles(ask.rack)
        return ask if ask.rack or ask.game else None
    except InputError:
        return None


def reply_of(link: Link, member: str, ask: Ask) -> Reply | None:
    reply = read(link, member, REPLY, Reply)
    return reply if reply and reply.ask == ask.id else None


def move_in(reply: Reply | None, ask: Ask) -> Domino | None:
    """The reply's move, if the rules allow it."""
    if not reply or not reply.cell:
        return None
    position = ask.game.position
    move = Domino(reply.cell, position.to_move == "V")
    return move if all(map(position.is_free, move.cells)) else None


@lru_cache(maxsize=4096)
def words_made(rack: tuple[Tile, ...], row: tuple[int, ...]) -> tuple[Entry, ...]:
    """The words that these tiles of the rack make, in this order. None of them is grim."""
    if len(set(row)) < max(2, len(row)) or max(row) >= len(rack):
        return ()
    return _made([rack[place] for place in row])


def _made(tiles: Sequence[Tile]) -> tuple[Entry, ...]:
    rows = product(*(tile.morphemes for tile in tiles))
    found = {one.word: one for ids in rows for one in shipped_glossary().made_of(ids)}
    made = commonest_first(entry for entry in found.values() if entry.offered)
    # A rare word counts, but is not thrown in with one that the student more likely meant.
    return tuple(filter(is_school_word, made)) or made[:1]


def words_in(reply: Reply | None, ask: Ask) -> list[Entry]:
    rows = reply.rows if reply else ()
    return list({one.word: one for row in rows for one in words_made(ask.rack, row)}.values())


@lru_cache(maxsize=2)
def words_to_find(rack: tuple[Tile, ...]) -> tuple[Entry, ...]:
    """The rack's school words. It may make rare ones too."""
    rows = (row for size in range(2, len(rack) + 1) for row in permutations(rack, size))
    found = {one.word: one for row in rows for one in _made(row) if is_school_word(one)}
    return commonest_first(found.values())


def rich_rack(deck: Deck, rng: random.Random) -> tuple[Tile, ...]:
    """Seven different tiles that make several words which a student would know."""
    tiles = {id: tile for tile in deck.tiles if tile != BLANK for id in tile.morphemes}
    needs = [
        frozenset(tiles[id] for id in entry.rows[0])
        for entry in shipped_glossary().entries.values()
        if entry.playable and is_familiar(entry) and all(id in tiles for id in entry.rows[0])
    ]
    if not needs:
        raise InputError(f"The {deck.name} deck makes no word that a class would know.")
    best: tuple[int, set[Tile]] = 0, set()
    for _ in range(_DRAWS):
        rack: set[Tile] = set()
        for need in rng.sample(needs, min(len(needs), 40)):
            rack |= need if len(rack | need) <= RACK_SIZE else set()
        best = max(best, (sum(need <= rack for need in needs), rack), key=lambda one: one[0])
        if best[0] >= _ENOUGH_WORDS:
            break
    return tuple(rng.sample(sorted(best[1]), len(best[1])))
