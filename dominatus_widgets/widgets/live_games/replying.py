"""How a student replies to a question for the whole room: with a move, or with words."""

from collections.abc import Hashable

import htpy as h

from dominatus_widgets.domineering.game import Game
from dominatus_widgets.domineering.position import SIDE_NAMES
from dominatus_widgets.drawing import domineering_marks as marks
from dominatus_widgets.drawing.frame import Frame
from dominatus_widgets.drawing.shapes import Shape
from dominatus_widgets.errors import InputError
from dominatus_widgets.grid import Domino
from dominatus_widgets.live.play import asking
from dominatus_widgets.live.play.asking import REPLY, Ask, Reply
from dominatus_widgets.live.play.player import Player
from dominatus_widgets.live.protocol import written
from dominatus_widgets.plurals import counted
from dominatus_widgets.widgets.base.controls import button, primary, row
from dominatus_widgets.widgets.base.panel import Panel
from dominatus_widgets.widgets.dominatus.tiles import rack_tile
from dominatus_widgets.widgets.domineering.board import DomineeringBoard, move_name, side_mark
from dominatus_widgets.widgets.live_games.word_walls import word_chip

_CLOSED = "Time is up. Look at your teacher’s screen."


class MoveReply(DomineeringBoard):
    """A tap chooses a move, and another tap changes it."""

    def __init__(self, player: Player) -> None:
        super().__init__(2, 2)
        self._link, self.ask = player.link, Ask("", start="../..")

    def take(self, ask: Ask) -> None:
        if ask != self.ask:
            with self.changing():
                if ask.start != self.ask.start:
                    self.resize(ask.game.position.rows, ask.game.position.cols)
                self.ask, self.dots, self.said = ask, ask.dots, ""
                self.announce(f"{self._heading()} {self._prompt()}")

    @property
    def chosen(self) -> Domino | None:
        return asking.move_in(asking.reply_of(self._link, self._link.me, self.ask), self.ask)

    def shown(self) -> Game:
        return self.ask.game

    def turn(self) -> Hashable:
        return self.ask.id

    def shapes(self, frame: Frame) -> list[Shape]:
        chosen = self.chosen
        return [*super().shapes(frame), *(marks.chosen(frame, chosen) if chosen else ())]

    def refusal(self) -> str | None:
        return None if self.ask.open else self._prompt()

    def move(self, domino: Domino) -> None:
        self._link.post(REPLY, written(Reply(self.ask.id, domino.cell)))
        self.announce(self._prompt())

    def render(self) -> h.Node:
        ask = self.ask
        side = ask.game.position.to_move
        way = "up and down" if side == "V" else "across"
        return [
            h.p(".dm-kicker")[
                "The class against the computer" if ask.level else "Your teacher asks"
            ],
            h.h2(class_=["dm-whose-turn", {"dm-your-go": ask.open}])[self._heading()],
            ask.open
            and h.p(".dm-marked-line")[side_mark(side), f"{SIDE_NAMES[side]} plays {way}."],
            self.message(self._prompt()),
            self.zoom_controls(),
            self.text_view(),
        ]

    def _heading(self) -> str:
        return "Which move would you play?" if self.ask.open else "Look up!"

    def _prompt(self) -> str:
        chosen = self.chosen
        if not self.ask.open:
            return (
                f"You chose {move_name(chosen)}. {_CLOSED}" if chosen else "Watch the big screen."
            )
        if chosen:
            return f"You chose {move_name(chosen)}. Tap somewhere else to change your mind."
        return "Tap the board to choose."


class WordsReply(Panel):
    """Tiles are tapped into a row, which is checked here, and sent only if it is a word."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self._link, self.ask = player.link, Ask("")
        self._row: list[int] = []

    def take(self, ask: Ask) -> None:
        if ask != self.ask:
            with self.changing():
                self.ask, self._row, self.said = ask, [], ""
                tiles = ", ".join(map(str, ask.rack))
                self.announce(f"Make words from these tiles: {tiles}." if ask.open else _CLOSED)

    def turn(self) -> Hashable:
        return self.ask

    def on_tile(self, slot: str) -> None:
        if int(slot) in self._row:
            self._row.remove(int(slot))
        elif int(slot) in range(len(self.ask.rack)):
            self._row.append(int(slot))
        self.announce(self._in_row() or "Empty.")

    def on_clear(self, _: str) -> None:
        self._row = []

    def on_check(self, _: str) -> None:
        ask, reply, tiles = self.ask, self._reply, self._in_row()
        if not ask.open:
            raise InputError(_CLOSED)
        row, self._row = tuple(self._row), []
        self.focus(".dm-tile")
        if not (made := asking.words_made(ask.rack, row)):
            raise InputError(f"{tiles} is not one of the words to find. Try another.")
        if not (new := [entry for entry in made if entry not in asking.words_in(reply, ask)]):
            return self.say(f"You already have “{made[0].word}”.")
        if len(reply.rows) == asking.MAX_WORDS:
            raise InputError(f"You have found {asking.MAX_WORDS} words. That is the most!")
        self._link.post(REPLY, written(Reply(ask.id, rows=(*reply.rows, row))))
        self.say(" ".join(f"{entry.word}: {entry.definition}" for entry in new), "good")

    def render(self) -> h.Node:
        ask = self.ask
        found = asking.words_in(self._reply, ask)
        tiles = [
            rack_tile(tile, "tile", n, meanings=True, pressed=n in self._row, disabled=not ask.open)
            for n, tile in enumerate(ask.rack)
        ]
        words = [word_chip(entry) for entry in found]
        return h.section(".dm-card.dm-rack-words", aria_label="Find the words")[
            h.p(".dm-kicker")["Everyone has these tiles"],
            h.h2["How many words can you make?" if ask.open else _CLOSED],
            h.div(".dm-rack", role="group", aria_label="Your tiles", translate="no")[tiles],
            ask.open
            and row(
                h.p(".dm-in-row", translate="no")[self._in_row()],
                primary("Check", "check", disabled=len(self._row) < 2),
                button("Clear", "clear", disabled=not self._row),
            ),
            self.message(ask.open and "Tap two tiles or more, in order. Then tap Check."),
            h.h3[f"You have found {counted(len(found), 'word')}"],
            h.ul(".dm-plain.dm-found-words", translate="no")[words],
        ]

    @property
    def _reply(self) -> Reply:
        return asking.reply_of(self._link, self._link.me, self.ask) or Reply(self.ask.id)

    def _in_row(self) -> str:
        return " + ".join(self.ask.rack[slot].label for slot in self._row)
