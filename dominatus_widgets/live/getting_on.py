"""How a student is getting on, as the teacher's grid shows it."""

from collections.abc import Container, Iterable
from contextlib import suppress
from itertools import takewhile
from operator import itemgetter
from typing import Literal, NamedTuple

import msgspec

from dominatus_widgets.course.manifest import PRE_TEST
from dominatus_widgets.live.student import At
from dominatus_widgets.records import Answers, Record

SHOWN = 8
# Older answers are from another period.
RECENT_SECONDS = 90 * 60
QUIET_SECONDS = 4 * 60

# Right, wrong, for the teacher to read, or given before anything was taught.
Mark = bool | None | Literal["guess"]


class GettingOn(NamedTuple):
    """`marks` are their last answers, oldest first.

    `here` are those in the lesson that they have open, without the guesses.
    """

    marks: tuple[Mark, ...] = ()
    here: tuple[Mark, ...] = ()

    @classmethod
    def of(
        cls,
        work: Iterable[Record],
        lesson: str,
        now: float,
        predictions: Container[tuple[str, str]],
    ) -> "GettingOn":
        recent: list[tuple[int, Mark, bool]] = []
        for answers in (record.content for record in work if isinstance(record.content, Answers)):
            for one in answers.answers[-SHOWN:]:
                if one.exercise == PRE_TEST or (answers.lesson, one.exercise) in predictions:
                    recent.append((one.time, "guess", False))
                else:
                    recent.append((one.time, one.right, answers.lesson == lesson))
        recent = sorted((one for one in recent if now - one[0] < RECENT_SECONDS), key=itemgetter(0))
        marks = tuple(mark for _, mark, _ in recent[-SHOWN:])
        return cls(marks, tuple(mark for _, mark, here in recent if here))

    @property
    def trouble(self) -> str:
        """Why they seem stuck, if they do. One who tries each choice in turn is caught too."""
        if (run := len(list(takewhile(lambda mark: mark is False, self.here[::-1])))) >= 3:
            return f"{run} misses in a row"
        missed = (last := self.here[-6:]).count(False)
        return f"{missed} misses in {len(last)}" if missed >= 4 else ""


def at_in(text: str) -> At:
    with suppress(msgspec.DecodeError):
        at = msgspec.json.decode(text, type=At)
        if 0 <= at.done <= at.total < 1000:
            return at
    return At()
