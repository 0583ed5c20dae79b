"""What every game's table needs besides its looks: a session, its saved record, and computers."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar, cast

from dominatus_widgets.course.contents import FREE_PLAY
from dominatus_widgets.records import Record
from dominatus_widgets.records.registry import GAMES
from dominatus_widgets.seats import Playable
from dominatus_widgets.sessions import Session
from dominatus_widgets.widgets.base.panel import Panel
from dominatus_widgets.widgets.course.lesson import current_lesson
from dominatus_widgets.widgets.keeping.game_keeper import GameKeeper

_Session = TypeVar("_Session", bound=Session[Any, Any])


class GameHost(Generic[_Session]):
    """Runs the registered game `name` at a table, whose attribute `keeper` must be this one's.

    The table draws itself from `session`, and is called back:
    `moved(move)` after each change, with None for an undo; `opened()` when a saved game has been
    resumed; and `fresh()` to be as it was before any game. It calls `wake` when a computer may go.
    """

    session: _Session
    _wakes = 0
    # Called as soon as the game has changed, since saving it takes longer than drawing it.
    saving: Callable[[], None] | None = None
    # Called when a move has ended the game, and it is saved.
    finished: Callable[[], None] | None = None
    _keeping = _borrowed = False

    def __init__(
        self,
        table: Panel,
        name: str,
        id: str,
        *,
        moved: Callable[[Any], None],
        opened: Callable[[], None],
        fresh: Callable[[], None],
    ) -> None:
        self._table, self._kind = table, GAMES[name]
        self._moved, self._opened, self._fresh = moved, opened, fresh
        self.lesson = lesson = current_lesson()
        shelf = f"{name}/" if lesson.id == FREE_PLAY else None
        slot = f"{name}/{lesson.id}/{id}/"
        self.keeper = GameKeeper(table, lesson.desk, slot, self._resume, self.close, shelf)

    def seat(self, game: Playable, keep: bool = False) -> None:
        """Put a game on the table. Unless `keep`, it is first saved when a person moves."""
        self._table.cancel()
        self.session, self._keeping = cast(_Session, self._kind.session(game)), keep
        self._borrowed = False
        self._answer_at_once()
        self.session.watchers.append(self._changed)
        self._keep()

    def borrow(self, session: _Session) -> None:
        """Show a session that is saved elsewhere, as one between devices is."""
        self._table.cancel()
        if self._borrowed:
            self.session.watchers.remove(self._changed)
        self.session, self._borrowed = session, True
        self._answer_at_once()
        session.watchers.append(self._changed)
        self._opened()

    def begin(self, game: Playable, keep: bool = False) -> None:
        """Seat a new game. The old one stays saved."""
        self.keeper.release()
        self.seat(game, keep)

    def close(self) -> None:
        """Put the table back as it was before any game. What was saved stays saved."""
        with self._table.changing():
            self._table.cancel()
            self._table.said = ""
            self._fresh()

    def wake(self) -> None:
        """Set the computer thinking, if the game waits for one."""
        # Outside a kernel a reply comes on the spot and wakes the next, which must not nest.
        self._wakes += 1
        if self._wakes == 1:
            while self._wakes:
                self._think()
                self._wakes -= 1

    def _think(self) -> None:
        session, table = self.session, self._table
        game, seat = session.game, session.computer

        def reply(move: object) -> None:
            assert seat is not None
            table.said = ""
            session.move(seat, move)

        if seat is not None and not table.working("computer"):
            table.work(
                "computer", lambda stop: session.decide(game, seat, stop), reply, session.pause
            )

    def _resume(self, record: Record) -> None:
        assert isinstance(record.content, Playable)
        self.seat(record.content, keep=True)
        self._opened()

    def _changed(self, seat: int | None, move: object) -> None:
        self._table.cancel("computer")
        self._keeping |= seat in self.session.people
        # Each of those moves comes back here, and the last one shows them all.
        if not self._answer_at_once():
            if self.saving:
                self.saving()
            self._keep()
            self._moved(move)
            if self.finished and self.session.game.is_over:
                self.finished()

    def _answer_at_once(self) -> bool:
        """Make the computers' moves that need no pause, and say whether there were any."""
        session, any_made = self.session, False
        while session.computer is not None and not session.pause:
            session.move_computer()
            any_made = True
        return any_made

    def _keep(self) -> None:
        if self._keeping and not self._borrowed:
            self.keeper.keep(self.session.game)
