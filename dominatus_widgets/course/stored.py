"""What a browser stores: students, and copies of their records.

An entry never changes. Its key ends in a checksum of its text, so two tabs cannot overwrite each
other, and damage shows.
"""

import time
import zlib
from contextlib import suppress
from datetime import date

import msgspec

from dominatus_widgets import records
from dominatus_widgets.aliases import is_guest
from dominatus_widgets.course.settings import Switch
from dominatus_widgets.records import Answers, Record
from dominatus_widgets.records.registry import GAMES
from dominatus_widgets.seats import Playable

KEPT, STUDENT, SET_ASIDE = "dominatus:kept:", "dominatus:student:", "dominatus:damaged:"
ASSIGNED = "dominatus:assigned:"
CLASS_GAME = "class-game"
# Release 1's entries have no `format`, and recovery.py reads them.
FORMAT = 2


class _Stored(msgspec.Struct, frozen=True, tag_field="format", tag=FORMAT):
    pass


class _Label(msgspec.Struct):
    format: int = FORMAT


class Student(_Stored, frozen=True, omit_defaults=True):
    """One person, whatever their alias. Of two entries with one id, the later version holds."""

    id: str
    alias: str
    version: int = 0
    formerly: tuple[str, ...] = ()
    # The guests whose work they have said is not theirs.
    declined: tuple[str, ...] = ()
    # Set once they have turned out to be the student with this id.
    into: str = ""
    settings: tuple[Switch, ...] = ()

    @property
    def is_guest(self) -> bool:
        return is_guest(self.alias)


class Copy(_Stored, frozen=True, gc=False):
    """A record's code, with what a page needs to know of it without replaying it.

    A slot is "KIND/LESSON/TABLE/", or the start of one. `student` is "" for a game that is
    nobody's here. `alias` is what the record calls its student. `size` counts answers or events.
    """

    id: str
    revision: int
    slot: str
    code: str
    student: str
    alias: str
    time: int
    size: int
    label: str = ""
    people: tuple[str, ...] = ()
    finished: bool = False
    progress: tuple[int, int] = (0, 0)

    @classmethod
    def of(cls, record: Record, slot: str, student: str, alias: str, when: int = 0) -> "Copy":
        head = record.id, record.revision, slot, records.to_code(record), student, alias
        work, when = record.content, when or time.time_ns() // 10**6
        if isinstance(work, Answers):
            return cls(*head, when, len(work.answers))
        assert isinstance(work, Playable)
        kind = GAMES[record.kind]
        return cls(*head, when, len(work.events), kind.label(work), kind.people(work), work.is_over)

    @property
    def kind(self) -> str:
        return self.slot.partition("/")[0]

    @property
    def is_game(self) -> bool:
        return self.kind != "answers"

    @property
    def lesson(self) -> str:
        return lesson_of(self.slot)

    @property
    def is_in_class_play(self) -> bool:
        """Whether it is a game between devices that is going on. No other table may show it."""
        return not self.finished and self.lesson == CLASS_GAME and self.slot.count("/") > 2

    def is_on(self, shelf: str) -> bool:
        """A game from a code may have only the start of a slot. It is offered wherever it fits."""
        return self.slot.startswith(shelf) or shelf.startswith(self.slot)


class Assigned(_Stored, frozen=True):
    """An assignment that a student has opened, with what the start page shows of it.

    `steps` counts its exercises, and `lesson` is the id that its answers are saved under.
    """

    id: str
    student: str
    code: str
    revision: int
    steps: int
    time: int
    title: str
    lesson: str
    due: date | None = None


Entry = Student | Copy | Assigned


def is_complete(progress: tuple[int, int]) -> bool:
    done, total = progress
    return done >= total > 0


def lesson_of(slot: str) -> str:
    return [*slot.split("/"), ""][1]


def _check(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def write(entry: Entry) -> tuple[str, str]:
    """The key and the text. The key says whose and what it was, should the text be damaged."""
    text = msgspec.json.encode(entry).decode()
    if isinstance(entry, Student):
        return f"{STUDENT}{entry.id}:{_check(text)}", text
    if isinstance(entry, Assigned):
        return f"{ASSIGNED}{entry.id}:{entry.student}:{_check(text)}", text
    return f"{KEPT}{entry.id}:{entry.student}:{entry.slot}:{_check(text)}", text


def is_newer(key: str, text: str) -> bool:
    """Whether a later release wrote it, as one may on a host that several repositories share."""
    with suppress(ValueError, RecursionError, msgspec.DecodeError):
        return _is_whole(key, text) and msgspec.json.decode(text, type=_Label).format > FORMAT
    return False


def _is_whole(key: str, text: str) -> bool:
    return key.endswith(f":{_check(text)}")


def read(key: str, text: str) -> Entry | None:
    """The entry, if it is as `write` left it."""
    if not _is_whole(key, text):
        return None
    try:
        if key.startswith(STUDENT):
            return msgspec.json.decode(text, type=Student)
        if key.startswith(ASSIGNED):
            return msgspec.json.decode(text, type=Assigned)
        return msgspec.json.decode(text, type=Copy)
    except (ValueError, msgspec.DecodeError):
        return None
