"""The limits on a calculation: its time, its cancelling, and the memory that all of them share."""

import threading
from typing import Any, TypeVar

from dominatus_widgets.domineering.clock import Clock
from dominatus_widgets.errors import InputError

DEFAULT_SECONDS = 10.0
MEMO_BYTES = 40_000_000
_STEPS_BETWEEN_CHECKS = 128

_Table = TypeVar("_Table", bound=dict[Any, Any])
_memos: list[tuple[dict[Any, Any], int]] = []


class ValueTooHardError(InputError):
    """A value could not be worked out within its limits, so it stays unknown."""

    def __init__(self, why: str = "This value is too big to work out, so it is unknown.") -> None:
        super().__init__(why)


def memo(table: _Table, entry_bytes: int) -> _Table:
    """Count a table of remembered answers towards the shared limit.

    Any thread may empty it at any moment, so read it only with `get`.
    """
    _memos.append((table, entry_bytes))
    return table


def forget() -> None:
    """Empty every table of remembered answers. Values already made stay valid."""
    for table, _ in _memos:
        table.clear()


class Budget:
    """One calculation's allowance. Call `step` for each piece of new work."""

    __slots__ = ("_clock", "_countdown", "_forgettings")

    def __init__(
        self, seconds: float = DEFAULT_SECONDS, cancel: threading.Event | None = None
    ) -> None:
        self._clock = Clock(seconds, cancel)
        self._countdown = 1
        self._forgettings = 0

    def share(self, part: float) -> "Budget":
        """A budget for some of the time that is left."""
        return Budget(self._clock.left * part, self._clock.cancel)

    def step(self) -> None:
        self._countdown -= 1
        if self._countdown <= 0:
            self._check()
            self._countdown = _STEPS_BETWEEN_CHECKS

    def _check(self) -> None:
        if self._clock.cancel is not None and self._clock.cancel.is_set():
            raise ValueTooHardError("The work was stopped, so this value is unknown.")
        if not self._clock.left:
            raise ValueTooHardError("Time ran out, so this value is unknown. Try a smaller region.")
        if sum(len(table) * entry_bytes for table, entry_bytes in _memos) > MEMO_BYTES:
            forget()
            # The first filling may be others' work. One that keeps refilling will never fit.
            self._forgettings += 1
            if self._forgettings > 4:
                raise ValueTooHardError
