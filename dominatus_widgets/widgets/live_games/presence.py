"""What a table says when a player has gone, and the offer to finish against the computer."""

import asyncio
from contextlib import suppress

import htpy as h

from dominatus_widgets.live.play.player import Player
from dominatus_widgets.plurals import and_list
from dominatus_widgets.widgets.base.controls import button, row
from dominatus_widgets.widgets.base.panel import Panel, anytime


class Presence:
    """A table's attribute `presence`."""

    def __init__(self, table: Panel, player: Player) -> None:
        self._table, self._player = table, player
        self._said = ""
        self._timer: asyncio.TimerHandle | None = None

    @anytime
    def on_finish(self, _: str) -> None:
        self._player.finish_with_computer()

    def follow(self) -> None:
        """Draw the table again if there is news, and once more when the wait is over."""
        if self._timer:
            self._timer.cancel()
        if wait := self._player.patience():
            with suppress(RuntimeError):  # Outside a kernel there is no event loop.
                self._timer = asyncio.get_running_loop().call_later(wait, self.follow)
        if (said := self._news()) != self._said:
            with self._table.changing():
                self._said = said
                self._table.announce(said)

    def render(self) -> h.Node:
        said, ready = self._news(), self._player.patience() == 0
        finish = button("Finish against the computer", "presence.finish")
        return said and h.div(".dm-absent", data_key="absent")[h.p[said], ready and row(finish)]

    def _news(self) -> str:
        player, duel = self._player, self._player.duel
        if not duel or (wait := player.patience()) is None:
            return ""
        gone = duel.gone()
        names = and_list(duel.game.seats[seat].alias for seat in gone)
        if all(map(duel.has_parted, gone)):
            return (
                f"{names} {'have' if gone[1:] else 'has'} gone on without you. You can go on too."
            )
        who = f"{names} {'are' if gone[1:] else 'is'} not here{' just now' * bool(wait)}."
        why = who if player.link.connected else "You are not connected to the class."
        return f"{why} {'Your game is saved.' if wait else 'You can wait, or go on.'}"
