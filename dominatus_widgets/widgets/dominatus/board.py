"""What every Dominatus widget shares: the board, a rack, and laying tiles from one on the other."""

import json
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from dominatus_widgets import decks
from dominatus_widgets.dominatus.board import Board as Tiles
from dominatus_widgets.dominatus.board import Placed
from dominatus_widgets.dominatus.deck import BLANK, RACK_SIZE, Tile, named_blanks
from dominatus_widgets.dominatus.english import Read, spellings
from dominatus_widgets.dominatus.placement import Position
from dominatus_widgets.drawing import colours
from dominatus_widgets.drawing import dominatus as drawn
from dominatus_widgets.drawing.frame import Frame
from dominatus_widgets.drawing.shapes import Shape
from dominatus_widgets.errors import IllegalMoveError
from dominatus_widgets.grid import Cell, Domino
from dominatus_widgets.widgets.base.board import Ghost
from dominatus_widgets.widgets.base.controls import button, field, fold, menu, primary, row
from dominatus_widgets.widgets.base.panel import anytime
from dominatus_widgets.widgets.dominatus import following, typed
from dominatus_widgets.widgets.dominatus.draft import Draft
from dominatus_widgets.widgets.dominatus.reading import ReadingBoard, cells_of, words_on
from dominatus_widgets.widgets.dominatus.tiles import rack_tile, tile_choices


class DominatusBoard(ReadingBoard):
    """Subclasses call `deal` with each new position, and write `on_play` for its `draft`."""

    name = (
        "Dominatus board. Keys 1 to 7 pick a tile, T turns it, Backspace takes it back, "
        "M moves them all, V shows the whole board. Enter on a word reads it"
    )
    side = 620
    # Whether bonuses are pale. Lessons and demonstrations name them by their full colours.
    quiet = False
    # Whether tiles show their word and their score as they are laid.
    tallies = True
    shortcuts = (
        *((str(slot + 1), f"tile {slot}") for slot in range(RACK_SIZE)),
        ("t", "turn"),
        ("m", "whole"),
        ("v", "overview"),
        ("backspace", "back"),
    )

    def __init__(self) -> None:
        layout = decks.board_layout()
        self._arranged: dict[int, tuple[Tile, ...]] = {}
        super().__init__(layout.size, layout.size, width=self.side, height=self.side)
        self.deal(Position(Tiles(layout), (), ()))

    def deal(self, position: Position) -> None:
        """Start laying tiles afresh."""
        self.draft = Draft(replace(position, rack=self._as_arranged(position.rack)))
        self.reading = None
        # A bonus square that was tapped to read it.
        self._asked: Cell | None = None
        # Rack tiles and cells that a hint or a step of the score is pointing at.
        self.lit: Collection[Tile] = ()
        self.pointed: Collection[Cell] = ()
        self._naming: int | None = None
        self._dropped: Domino | None = None
        if (size := position.board.layout.size) != self.viewport.rows:
            self.resize(size, size)

    def shown(self) -> tuple[Tiles, Collection[Placed]]:
        """The board under the draft, and the tiles on it to mark as the latest."""
        return self.draft.position.board, ()

    def refusal(self) -> str | None:
        """Why no tile may be laid just now, if none may."""
        return None

    def holder(self) -> int:
        """Whose rack it is. Each player's keeps the order that they gave it."""
        return 0

    def being_laid(self) -> tuple[Read, int] | None:
        """The draft's main word and the play's points, unless it is known not to be a play."""
        with suppress(IllegalMoveError):
            placement = self.draft.position.place(self.draft.tiles)
            reads = list(map(self.read, placement.words))
            if not self.glossary_open() or all(read.entry for read in reads):
                return reads[placement.mains[0]], placement.score.points
        return None

    def shapes(self, frame: Frame) -> list[Shape]:
        draft, (under, latest) = self.draft, self.shown()
        board = under.with_tiles(draft.tiles)
        # One play is outlined at a time: the last one, until the player starts on their own.
        begun = draft.laid or draft.chosen is not None or self.lit
        outlined = self.reading.word.tiles if self.reading else () if begun else latest
        looks: dict[Placed, drawn.Look] = dict.fromkeys(outlined, "new")
        for slot, placed in draft.laid.items():
            looks[placed] = "chosen" if draft.whole or slot == draft.chosen else "new"
        words = [*words_on(under), *board.words(draft.tiles if self.tallies else ())]
        reads = [*map(self.read, words), *filter(None, [self.reading])]
        shapes = drawn.in_play(frame, board, looks, spellings(reads), self.quiet)
        asked = self._asked or draft.aim
        if asked and (bonus := board.layout.bonus_at.get(asked)):
            loud = drawn.bonus_shapes(frame, bonus)
            shapes += loud if board.at.keys().isdisjoint(bonus.domino.cells) else []
        if draft.chosen is not None and not draft.whole and not self.being_laid():
            shapes += drawn.dots(
                frame, board.layout, set(draft.spots(draft.chosen)) - set(board.at)
            )
        tags = drawn.bonus_tags(frame, under, draft.tiles)
        if named := self._tagged(reads, outlined):
            read, points = named
            text = read.name if points is None else f"{read.name}  +{points}"
            tags += drawn.word_tag(frame, board, read.word.cells, text, tags)
        return shapes + tags + drawn.marks(frame, board, [*self.pointed, *filter(None, [asked])])

    def _tagged(
        self, reads: list[Read], latest: Collection[Placed]
    ) -> tuple[Read, int | None] | None:
        """The one word that is named on the board: tapped, being laid, or just played."""
        if self.reading:
            return self.reading, None
        if self.draft.laid:
            return self.being_laid() if self.tallies else None
        made = [r for r in reads if latest and set(latest) <= set(r.word.tiles)]
        made = [read for read in made if read.turn or read.entry]
        main = max(made, key=lambda r: bool(r.turn and r.name == r.turn.word), default=None)
        return main and (main, main.turn.play_points or None if main.turn else None)

    def ghost(self, frame: Frame) -> Ghost | None:
        draft = self.draft
        if draft.chosen is None or draft.chosen in draft.laid:
            return None
        board = draft.board()
        free = {cell for cell in frame.cells() if cell not in board.at}
        return Ghost(draft.down, colours.GOOD, {c for c in free if c.step(draft.down) in free})

    def describe(self, cell: Cell) -> str:
        board = self.shown()[0]
        yours = next((p for p in self.draft.tiles if cell in p.domino.cells), None)
        if placed := yours or board.at.get(cell):
            names = " and ".join(read.name for read in self.words_holding(placed) if read.entry)
            return f"{'your tile ' * bool(yours)}{placed}{names and f', in {names}'}"
        layout = board.layout
        if cell == layout.center or cell in layout.small_alphas:
            return f"free, {'capital' if cell == layout.center else 'small'} alpha"
        return f"free, {bonus.name}" if (bonus := layout.bonus_at.get(cell)) else "free"

    def tap(self, cell: Cell) -> None:
        draft, board = self.draft, self.shown()[0]
        if placed := board.at.get(cell):
            self._asked = None
            return self.read_next(placed)
        bonus = board.layout.bonus_at.get(cell)
        placing = draft.whole or draft.chosen not in (None, *draft.laid)
        if bonus and not placing and cell not in draft.board().at:
            again = cell == self._asked
            pays = "the whole word" if bonus.word else "the tile on it"
            about = f"{bonus.name.capitalize()}: {pays} scores {bonus.times} times."
            if self.refusal() or (draft.laid and not again):
                self._asked, self.reading = cell, None
                return self.say(about + " Tap it again to move here." * (not self.refusal()))
            if not draft.laid:
                self._laying().tap(cell)
                return self.say(f"{about} {self.prompt()}")
        self._laying().tap(cell)
        return self._tell_draft()

    def on_drop(self, where: str) -> None:
        """A tile was dragged to a square, to a place on the rack, or off the board."""
        draft, (slot_text, *place) = self._laying(), where.split()
        slot = int(slot_text)
        if not place:
            self.on_back("all") if draft.whole else draft.take_back(slot)
        elif place[0] == "rack":
            self._reorder(slot, int(place[1]))
            return
        else:
            row, col, down = map(int, place)
            if draft.tile(slot) == BLANK:
                self._naming, self._dropped = slot, Domino(Cell(row, col), bool(down))
                self.focus("[name=blank]")
                return
            draft.drop(slot, Domino(Cell(row, col), bool(down)))
        self._tell_draft()

    def _reorder(self, slot: int, to: int) -> None:
        draft = self.draft
        draft.reorder(slot, to)
        self._arranged[self.holder()] = rack = draft.position.rack
        self.announce(f"Your tiles are {', '.join(map(str, rack))}.")
        self.focus(f".dm-rack [data-value='{to}']")

    def _as_arranged(self, rack: tuple[Tile, ...]) -> tuple[Tile, ...]:
        """The tiles that the player has put in order, and then those drawn since."""
        new, kept = list(rack), []
        for tile in self._arranged.get(self.holder(), ()) if rack else ():
            if tile in new:
                kept.append(new.pop(new.index(tile)))
        return (*kept, *new)

    def on_tile(self, slot_text: str) -> None:
        draft, slot = self._laying(), int(slot_text)
        if slot >= len(draft.position.rack):
            raise IllegalMoveError(f"You have only {len(draft.position.rack)} tiles.")
        if slot in draft.laid or slot == draft.chosen:
            draft.take_back(slot)
        elif draft.tile(slot) == BLANK:
            self._naming, self._dropped = slot, None
            self.focus("[name=blank]")
            return
        else:
            draft.choose(slot)
        self._tell_draft()

    def on_blank(self, cancel: str) -> None:
        draft, slot, self._naming = self._laying(keep_naming=True), self._naming, None
        tile = named_blanks(draft.position.tiles).get(self.fields.get("blank", ""))
        if slot is not None and tile and not cancel:
            draft.name_blank(slot, tile)
            draft.drop(slot, self._dropped) if self._dropped else draft.choose(slot)
            self._tell_draft()

    def on_turn(self, _: str) -> None:
        self._laying().turn()
        self._tell_draft()

    def on_whole(self, _: str) -> None:
        draft = self._laying()
        if len(draft.laid) < 2:
            raise IllegalMoveError("Lay two tiles or more, and then you can move them together.")
        draft.whole, draft.chosen = not draft.whole, next(reversed(draft.laid))
        self.announce(self.prompt())

    def on_back(self, everything: str) -> None:
        draft = self._laying()
        draft.clear() if everything else draft.take_back()
        self.announce("Taken back.")

    def on_type(self, _: str) -> None:
        draft = self._laying()
        position, text = draft.position, self.fields.get("typed", "")
        self.lay(typed.read_play(text, position.board, position.tiles, position.rack))
        self.focus("[data-action=play]")

    def lay(self, tiles: Sequence[Placed]) -> None:
        """Make these tiles the draft, in view."""
        self._naming, self.pointed, self.reading, self._asked = None, (), None, None
        self.draft.lay_out(tiles)
        following.keep_in_view(self.viewport, cells_of(tiles))
        self.announce(f"Laid {', '.join(map(str, tiles))}.")

    @anytime
    def on_point(self, names: str) -> None:
        cells = tuple(map(Cell.parse, names.split()))
        self.pointed = () if cells == self.pointed else cells

    def rack(self, *, meanings: bool) -> h.Node:
        """The rack, or the list to name a blank from."""
        draft = self.draft
        if self._naming is not None:
            return self._blank_box()
        waiting = bool(self.refusal())
        tiles = [
            rack_tile(
                draft.tile(slot),
                "tile",
                slot,
                meanings=meanings,
                pressed=slot == draft.chosen and slot not in draft.laid,
                kind=f"{'dm-out' * (slot in draft.laid)} {'dm-lit' * (tile in self.lit)}",
                disabled=waiting,
            )
            for slot, tile in enumerate(draft.position.rack)
        ]
        return h.div(
            ".dm-rack",
            role="group",
            aria_label="Your tiles",
            aria_description="Shift with the left or right arrow moves a tile along the rack.",
            data_dragging=not waiting and json.dumps(self._for_dragging()),
        )[tiles]

    def _for_dragging(self) -> dict[str, object]:
        """All that browser/tile_dragging.ts needs, so that it asks nothing until the drop."""
        draft, bonuses = self.draft, self.draft.position.board.layout.bonus_at
        spots = {
            "rack" if slot is None else slot: [
                (cell, cell in bonuses) for cell in draft.spots(slot)
            ]
            for slot in (None, *draft.laid)
        }
        return {
            "played": [placed.domino for placed in draft.position.board.tiles],
            "laid": {slot: placed.domino for slot, placed in draft.laid.items()},
            "spots": spots,
            "down": draft.down,
            "whole": draft.whole,
        }

    def draft_buttons(self) -> h.Node:
        draft = self.draft
        way = "" if draft.chosen in draft.laid else " (down)" if draft.down else " (across)"
        return [
            draft.chosen is not None and button(f"↻ Turn{way}", "turn"),
            bool(draft.laid) and button("Take back", "back"),
            len(draft.laid) > 1
            and [button("Clear", "back", "all"), button("Move all", "whole", pressed=draft.whole)],
        ]

    def prompt(self) -> str:
        """What to do next with the tiles."""
        draft = self.draft
        if draft.whole:
            return "Tap the square where your word should start. Turn flips the whole word."
        if draft.aim:
            return f"Now tap a tile to lay at {draft.aim}."
        if draft.chosen is not None and draft.chosen not in draft.laid:
            where = "a green dot" if draft.position.board.tiles or draft.laid else "the gold Α"
            return f"Now tap {where} on the board to lay “{draft.tile(draft.chosen)}”."
        if draft.laid:
            return "Tap another tile, and it follows in line."
        return "Drag a tile to the board, or tap it and then a square."

    def typing_fold(self) -> h.Node:
        box = field("Type a play", "typed", enter="type", hint="tele phon k11 across", limit=120)
        return fold(
            "Type a play, or read the board",
            h.div(".dm-clears")[row(box, button("Lay", "type"))],
            _in_words(self.shown()[0], self.draft.position.starts),
        )

    def _blank_box(self) -> h.Node:
        choices = tile_choices(named_blanks(self.draft.position.tiles))
        return h.div(".dm-naming")[
            row(
                menu("Your blank stands for", "blank", choices, next(iter(choices))),
                primary("Use it", "blank"),
                button("Cancel", "blank", "cancel"),
            )
        ]

    def _laying(self, keep_naming: bool = False) -> Draft:
        if reason := self.refusal():
            raise IllegalMoveError(reason)
        self.pointed, self.reading, self._asked = (), None, None
        if not keep_naming:
            self._naming = None
        return self.draft

    def _tell_draft(self) -> None:
        draft = self.draft
        if draft.chosen is not None and (placed := draft.laid.get(draft.chosen)):
            following.keep_in_view(self.viewport, [*cells_of(draft.tiles), *placed.domino.cells])
            self.announce(f"{', '.join(map(str, draft.tiles))}.")
        else:
            self.announce(self.prompt())


@lru_cache(maxsize=4)
def _in_words(board: Tiles, starts: tuple[Cell, ...]) -> Markup:
    """Reading every word is the slowest part of the panel, and most taps change none of them."""
    words = [
        h.p[f"{'Down' if word.down else 'Across'}: {', '.join(map(str, word.tiles))}."]
        for word in board.words()
    ]
    bonuses: dict[str, list[str]] = {}
    for cell, bonus in board.layout.bonus_at.items():
        if cell not in board.at:
            bonuses.setdefault(bonus.name, []).append(str(cell))
    return Markup(
        h.div(".dm-text-view", tabindex="0", role="group", aria_label="The board in words")[
            words or h.p["The board is empty."],
            bool(starts) and h.p[f"A new word may start on {', '.join(map(str, starts))}."],
            [h.p[f"Free {name}: {' '.join(cells)}."] for name, cells in bonuses.items()],
        ]
    )
