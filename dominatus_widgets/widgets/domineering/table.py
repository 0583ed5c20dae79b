"""The Domineering table: a whole game, for two people or against the computer."""

from contextlib import suppress
from copy import copy
from dataclasses import replace

import htpy as h

from dominatus_widgets.domineering.game import Game
from dominatus_widgets.domineering.position import SIDE_NAMES, Side, other
from dominatus_widgets.domineering.session import DomineeringSession
from dominatus_widgets.drawing.frame import Frame
from dominatus_widgets.drawing.shapes import Shape
from dominatus_widgets.errors import IllegalMoveError, InputError
from dominatus_widgets.grid import Cell, Domino
from dominatus_widgets.records.board_codes import is_board, may_be_old_board
from dominatus_widgets.widgets.base.controls import button, fold, row
from dominatus_widgets.widgets.base.panel import anytime
from dominatus_widgets.widgets.course.game_host import GameHost
from dominatus_widgets.widgets.domineering import scoreboard
from dominatus_widgets.widgets.domineering.board import (
    DomineeringBoard,
    Start,
    move_name,
    start_position,
)
from dominatus_widgets.widgets.domineering.hints import Hints
from dominatus_widgets.widgets.domineering.new_game import NewGame
from dominatus_widgets.widgets.domineering.overlays import Overlays
from dominatus_widgets.widgets.domineering.review import Reviewer
from dominatus_widgets.widgets.domineering.trials import Trial


class DomineeringTable(DomineeringBoard):
    """`start` is a side, (rows, columns), or a board's text. `opponent` is a level, or None
    for two people. `id` tells a lesson's tables apart, so that each offers its own games.
    `coach` is False for no help, or the overlay to start with: "safe", "regions" or "moves".
    """

    shortcuts: tuple[tuple[str, str], ...] = (("u", "undo"),)
    # Whether a review offers to play on from any point.
    retries = True

    def __init__(
        self,
        start: Start = 8,
        *,
        opponent: str | None = None,
        side: Side = "V",
        dots: bool = False,
        coach: bool | str = True,
        id: str = "table",
    ) -> None:
        position = start_position(start)
        super().__init__(position.rows, position.cols)
        self._preset = NewGame(position, opponent, side, dots)
        self.host = GameHost[DomineeringSession](
            self, "domineering", id, moved=self._moved, opened=self._opened, fresh=self._fresh
        )
        self.keeper, self.lesson = self.host.keeper, self.host.lesson
        self.host.saving = self._paint
        self.coached = bool(coach)
        self.overlays = Overlays(self, coach if isinstance(coach, str) else "")
        self.hints = Hints(self)
        self.reviewer: Reviewer | None = None
        self._setting_up = self._greeted = False
        self._fresh()

    @property
    def game(self) -> Game:
        return self.host.session.game

    def shown(self) -> Game:
        return self.reviewer.shown() if self.reviewer else self.game

    @property
    def trial(self) -> Trial | None:
        """A mistake in the review that the student is putting right."""
        return self.reviewer.trial if self.reviewer else None

    def shapes(self, frame: Frame) -> list[Shape]:
        board = super().shapes(frame)
        if self.reviewer:
            return [*board, *self.reviewer.shapes(frame)]
        return [*board, *self.hints.shapes(frame), *self.overlays.shapes(frame)]

    def describe(self, cell: Cell) -> str:
        return self.overlays.describe(cell, super().describe(cell))

    def refusal(self) -> str | None:
        if self.reviewer:
            return self.reviewer.refusal()
        if self._setting_up:
            return "Tap “Start the game” first."
        if self.game.winner:
            return "This game is over. Tap “Play again” for another."
        return "Wait a moment. It is the computer’s turn." if self._thinking else None

    def move(self, domino: Domino) -> None:
        if self.trial:
            return self.trial.move(domino)
        self._follow_alias()
        self.host.session.move(self.host.session.waiting[0], domino)

    def on_undo(self, _: str) -> None:
        """Take back the last move that a person made, and the computer's reply."""
        if self.reviewer:
            raise IllegalMoveError("Close the review to take a move back.")
        self.host.session.undo()

    @anytime
    def on_settings(self, _: str) -> None:
        self.said, self._setting_up = "", not self._setting_up
        self.form = copy(self._chosen)

    @anytime
    def on_start(self, _: str) -> None:
        self.said = ""
        self.form.read(self.fields, self.lesson.alias)
        self._begin(copy(self.form))

    def on_again(self, swap: str) -> None:
        chosen = copy(self._chosen)
        if swap:
            chosen.side = other(chosen.side)
        self._begin(chosen)

    def on_review(self, _: str) -> None:
        """Open the review, or close it."""
        if self.reviewer:
            self._close_review()
            self.announce(f"Review closed. {scoreboard.status(self.game)}")
        else:
            self.reviewer = Reviewer(self, self.game, self.coached, self.retries)
            self.announce("Review open. Use Back and Next to step through the game.")
        self._reply()

    def on_retry(self, moves: str) -> None:
        """Play on from a point in the review, as a new game. The old one stays saved."""
        self.host.begin(Game.replay(self.game.setup, self.game.moves[: int(moves)]))
        self._show()
        self.say(f"Try again from here. {scoreboard.status(self.game)}")
        self.focus("canvas")

    @anytime
    def on_hello(self, again: str) -> None:
        super().on_hello(again)
        self._greeted = True
        if not self.working("computer"):
            self._reply()

    def render(self) -> h.Node:
        if self._setting_up:
            form = self.form.render(self.lesson.alias)
            return [h.h2["New game"], form, self.message(), self.keeper.watcher()]
        if self.reviewer:
            return [self.reviewer.render(), self.keeper.watcher(), self.text_view()]
        self._follow_alias()
        game = self.game
        return [
            scoreboard.players(game),
            scoreboard.finish(game) if game.winner else None,
            self.message(not game.winner and scoreboard.prompt(game, self.viewport.tappable)),
            not self.keeper.record and self.keeper.offer(),
            row(
                button("↶ Undo", "undo", disabled=not game.moves),
                self.coached
                and not game.winner
                and button(
                    self.hints.label,
                    "hints.next",
                    disabled=bool(self.refusal()) or self.hints.spent,
                ),
                button("New game…", "settings"),
                self.lesson.way_home,
            ),
            self.hints.render(),
            self.zoom_controls(),
            self.keeper.watcher(),
            h.div[self._coach(), self.text_view(), self.keeper.drawer()],
        ]

    def _coach(self) -> h.Node:
        if not self.coached or self.game.winner:
            return None
        so_far = button("Review", "review", disabled=not self.game.moves)
        return [
            fold("Ask the coach", row(self.overlays.switches(), so_far)),
            self.overlays.render(),
        ]

    def _close_review(self) -> None:
        if self.reviewer:
            self.reviewer.stop()
        self.reviewer = None

    @property
    def _thinking(self) -> bool:
        return self.host.session.computer is not None

    def _follow_alias(self) -> None:
        """Until the student has moved, the game follows the alias at the top of the page."""
        game = self.game
        if not self.keeper.record and game.setup.start is self._chosen.start:
            with suppress(InputError):  # The friend has that alias.
                self.host.session.game = replace(game, setup=self._chosen.setup(self.lesson.alias))

    def _fresh(self) -> None:
        # The form is a copy of what was chosen, so that Cancel changes nothing.
        self._chosen, self.form = copy(self._preset), copy(self._preset)
        self.host.seat(Game.replay(self._chosen.setup(self.lesson.alias)))
        # The computer does not open the game until a browser is there to see it.
        self._show(reply=self._greeted)

    def _begin(self, chosen: NewGame) -> None:
        self.host.begin(Game.replay(chosen.setup(self.lesson.alias)))
        self._chosen = chosen
        self._show()
        self.announce(f"New game. {scoreboard.status(self.game)}")
        self.focus("canvas")

    def _opened(self) -> None:
        game, record = self.game, self.keeper.record
        if record and (is_board(record) or (may_be_old_board(record) and self.keeper.unowned)):
            # Whoever plays on from a teacher's board starts a game of their own.
            self._chosen = NewGame(game.setup.start, None, game.position.to_move, game.setup.dots)
            self.host.begin(replace(game, setup=self._chosen.setup(self.lesson.alias)))
        else:
            self._chosen = NewGame.like(game.setup)
        self._show()
        self.say(f"Here is your game. {scoreboard.status(self.game)}", "good")

    def _show(self, reply: bool = True) -> None:
        self._close_review()
        self.dots, self._setting_up = self.game.setup.dots, False
        self.resize(self.game.position.rows, self.game.position.cols)
        if reply:
            self._reply()

    def _moved(self, domino: Domino | None) -> None:
        done = "Move taken back."
        if domino:
            mover = other(self.game.position.to_move)
            done = f"{SIDE_NAMES[mover]} played {move_name(domino)}."
            if self.game.setup.level(mover):
                self.viewport.reveal(domino.cell)
            elif self.game.winner:
                self.celebrate(domino.cells)
        self.announce(f"{done} {scoreboard.status(self.game)}")
        self._reply()

    def _reply(self) -> None:
        """Set the computer or the coach to work on the position, whichever has any to do."""
        self.cancel("computer")
        self.hints.clear()
        # A search for an overlay would slow the computer's own.
        idle = (
            self.reviewer or self.game.winner or (self._thinking and self.overlays.kind != "safe")
        )
        self.overlays.follow(None if idle else self.game.position)
        if not self.reviewer:
            self.host.wake()
