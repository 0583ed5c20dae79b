"""A game between devices on the projector. It shows no rack, and nothing that a player typed."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple, cast

import htpy as h

from dominatus_widgets import decks, dominatus
from dominatus_widgets.dominatus.board import Board as Tiles
from dominatus_widgets.dominatus.board import Placed, Word
from dominatus_widgets.dominatus.english import Read, spellings, words_played
from dominatus_widgets.dominatus.history import Turn
from dominatus_widgets.domineering.game import Game
from dominatus_widgets.drawing import dominatus as drawn
from dominatus_widgets.drawing.frame import Frame
from dominatus_widgets.drawing.shapes import Shape
from dominatus_widgets.grid import Cell
from dominatus_widgets.live.play.apart import DominatusApart
from dominatus_widgets.live.play.duel import Duel
from dominatus_widgets.morphology.loading import glossary
from dominatus_widgets.widgets.base.board import Board
from dominatus_widgets.widgets.base.controls import button
from dominatus_widgets.widgets.base.panel import anytime
from dominatus_widgets.widgets.base.projector import Projector
from dominatus_widgets.widgets.dominatus import following, reports
from dominatus_widgets.widgets.dominatus.reading import ReadingBoard, words_on
from dominatus_widgets.widgets.domineering import scoreboard
from dominatus_widgets.widgets.domineering.board import DomineeringBoard
from dominatus_widgets.widgets.live_games.dominatus_table import awaited
from dominatus_widgets.widgets.words.cards import colored_word

_CLICKER = (button("← Table before", "click", -1), button("Next table →", "click", 1))


class Watched(NamedTuple):
    """`game` is the duel's, under the names that the projector may show."""

    where: str
    duel: Duel
    game: Any


class _Watch(Board):
    """`step(by)` goes to another table, or with 0, back to the list."""

    watched: Watched

    def attach(self, step: Callable[[int], None]) -> None:
        self.projector, self._step = Projector(self), step
        self.projector.on = True

    def show(self, watched: Watched) -> None:
        with self.changing():
            self.watched, self.projector.on = watched, True

    @property
    def frame(self) -> Frame:
        return self.projector.enlarged(super().frame)

    @anytime
    def on_click(self, by: str) -> None:
        self._step(int(by))

    def act(self, action: str, value: str = "", /, **fields: str) -> None:
        super().act(action, value, **fields)
        if not self.projector.on:
            self._step(0)


class DomineeringWatch(_Watch, DomineeringBoard):
    def __init__(self) -> None:
        super().__init__(2, 2)

    def show(self, watched: Watched) -> None:
        self.resize(watched.game.position.rows, watched.game.position.cols)
        super().show(watched)

    def shown(self) -> Game:
        return cast(Game, self.watched.game)

    def refusal(self) -> str | None:
        return "Only the players can move."

    def render(self) -> h.Node:
        game = self.watched.game
        status = h.h2[scoreboard.status(game)]
        return self.projector.render(
            self.watched.where, "", scoreboard.players(game), status, clicker=_CLICKER
        )


class DominatusWatch(_Watch, ReadingBoard):
    """A word is named only once its turn is over, or the screen would settle a challenge."""

    name, spans = "Dominatus board", following.ALL_TILES

    def __init__(self) -> None:
        size = decks.board_layout().size
        super().__init__(size, size)

    @property
    def game(self) -> dominatus.Game:
        return cast(dominatus.Game, self.watched.game)

    def shown(self) -> tuple[Tiles, Collection[Placed]]:
        game = self.game
        last = game.pending or next((turn for turn in reversed(game.turns) if turn.stood), None)
        return game.board, last.tiles if last else ()

    def read(self, word: Word) -> Read:
        played = words_played(self.game.turns, glossary())
        entry = next((read.entry for read in played if read.word.tiles == word.tiles), None)
        return Read(word, entry if entry and entry.offered else None)

    def shapes(self, frame: Frame) -> list[Shape]:
        board, latest = self.shown()
        spelled = spellings(map(self.read, words_on(board)))
        return drawn.in_play(frame, board, dict.fromkeys(latest, "new"), spelled, True)

    def tap(self, cell: Cell) -> None:
        """There is nothing to do but watch."""

    def describe(self, cell: Cell) -> str:
        return str(self.game.board.at.get(cell) or "free")

    def render(self) -> h.Node:
        game, duel = self.game, self.watched.duel
        session = cast(DominatusApart, duel.session)
        last = game.pending or (game.turns[-1] if game.turns else None)
        return self.projector.render(
            f"{self.watched.where} · {reports.standing(game)}",
            "",
            reports.scoreboard(game),
            last and self._deed(last),
            h.h2[reports.verdict(game) if duel.is_over else awaited(session, game.setup.aliases)],
            clicker=_CLICKER,
        )

    def _deed(self, turn: Turn) -> h.Node:
        who = self.game.setup.aliases[turn.player]
        if not (turn.play and turn.score):
            return h.p[reports.sentence(self.game, turn._replace(first_try=None))]
        word = turn.score.words[turn.play.main].word
        if turn is self.game.pending:
            return h.p[f"{who} has laid {word}."]
        if not turn.stood:
            return h.p[f"{who}’s {word} was challenged off."]
        entry = self.read(word).entry
        name = h.b[colored_word(entry)] if entry else str(word)
        return [
            h.p[f"{who} played ", name, f" for {reports.points(turn.play_points)}."],
            h.p(".dm-lengthy")[entry.definition] if entry else None,
        ]
