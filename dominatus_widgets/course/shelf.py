"""The shelf: the students that a device knows, and what is whose.

Each page has its own, and `hear` and `changes` keep it in step with the browser's storage.
"""

import dataclasses
import secrets
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from dominatus_widgets.aliases import alias_key, is_guest
from dominatus_widgets.course import merging, recovery, stored
from dominatus_widgets.course.recovery import Damage
from dominatus_widgets.course.settings import Switch, latest
from dominatus_widgets.course.stored import Assigned, Copy, Entry, Student
from dominatus_widgets.errors import InputError
from dominatus_widgets.records import Answer, Answers, Record
from dominatus_widgets.records.answers import joined


class Changes(NamedTuple):
    """What the browser is to store, and what it may remove once that is stored."""

    put: dict[str, str]
    drop: set[str]


def new_student(alias: str = "") -> Student:
    """With no alias, a guest. The shelf comes to know a guest by their work."""
    return Student(secrets.token_hex(6), alias or f"Guest {100 + secrets.randbelow(900)}")


class Shelf:
    def __init__(self) -> None:
        self.damaged: dict[str, Damage] = {}
        self._entries: dict[str, Entry] = {}
        self._students: dict[str, Student] = {}
        # The entries that this page wrote, which it writes again if the browser has missed them.
        self._own: set[str] = set()
        self._changes = Changes({}, set())

    def hear(self, found: Mapping[str, str], gone: Iterable[str] = ()) -> None:
        """Take in what the browser has gained and lost."""
        for key in gone:
            self._entries.pop(key, None)
            self.damaged.pop(key, None)
        unread = {}
        for key, text in found.items():
            if entry := stored.read(key, text):
                self._entries[key] = entry
            elif key.startswith(stored.KEPT) and not stored.is_newer(key, text):
                unread[key] = text
        for key, recovered in recovery.recover(unread).items():
            if isinstance(recovered, Damage):
                self.damaged[key] = recovered
            elif key != self._put(recovered):
                self._changes.drop.add(key)
        self._settle()

    def hear_all(self, found: Mapping[str, str]) -> None:
        """Take in everything that the browser holds."""
        for key in (self._own & self._entries.keys()) - found.keys():
            self._put(self._entries[key])
        self.hear(found, (self._entries.keys() - self._own | self.damaged.keys()) - found.keys())

    def changes(self) -> Changes:
        changes, self._changes = self._changes, Changes({}, set())
        return changes

    def student(self, id: str) -> Student | None:
        """Who the student with this id is now."""
        met: list[Student] = []
        student = self._students.get(id)
        while student and student.into in self._students:
            if student in met:  # Two tabs each joined one to the other.
                return min(met[met.index(student) :], key=lambda one: one.id)
            met.append(student)
            student = self._students[student.into]
        return student

    def ids_of(self, student: Student) -> list[str]:
        """The student's id, and then the ids of those who turned out to be them."""
        joined = (id for id in self._students if (now := self.student(id)) and now.id == student.id)
        return list(dict.fromkeys([student.id, *sorted(joined)]))

    def students(self) -> list[Student]:
        """Everyone with an alias, and each guest who has left work. The last to work is first."""
        times = {copy.student: copy.time for copy in reversed(self.copies())}
        known = [one for one in self._students.values() if self.student(one.id) is one]
        listed = [one for one in known if one.id in times or not one.is_guest]
        return sorted(listed, key=lambda one: -times.get(one.id, 0))

    def called(self, alias: str) -> list[Student]:
        """The students who have this alias, however it is typed, and then those who had it."""
        key, known = alias_key(alias), self.students()
        now = [one for one in known if alias_key(one.alias) == key]
        return now + [
            one for one in known if one not in now and key in map(alias_key, one.formerly)
        ]

    def unclaimed(self, student: Student) -> list[Student]:
        """The guests whose work may be this student's."""
        guests = (one for one in self.students() if one.is_guest and one.id != student.id)
        return [guest for guest in guests if guest.id not in student.declined]

    def copies(self, student: Student | None = None) -> list[Copy]:
        """One student's work, or else all that there is. The newest is first."""
        copies = (entry for entry in self._entries.values() if isinstance(entry, Copy))
        wanted = (copy for copy in copies if not student or copy.student == student.id)
        return sorted(wanted, key=lambda copy: -copy.time)

    def work_of(self, student: Student) -> list[Copy]:
        """Their own records, and the games that they played at a partner's table."""
        key = alias_key(student.alias)

        def partnered(copy: Copy) -> bool:
            return key != alias_key(copy.alias) and key in map(alias_key, copy.people)

        return [copy for copy in self.copies() if copy.student == student.id or partnered(copy)]

    def game(self, id: str) -> Copy | None:
        copies = (entry for entry in self._entries.values() if entry.id == id)
        return next((copy for copy in copies if isinstance(copy, Copy) and copy.is_game), None)

    def answers(self, student: Student, lesson: str) -> tuple[Answer, ...]:
        return joined(map(merging.answers_in, self.answer_copies(student, lesson)))

    def answer_copies(self, student: Student, lesson: str) -> list[Copy]:
        """The copy that holds the answers, and then any that it has absorbed."""
        copies = [copy for copy in self.copies(student) if copy.slot == f"answers/{lesson}/"]
        return sorted(copies, key=lambda copy: -copy.size)

    def assigned(self, student: Student | None = None) -> list[Assigned]:
        """The fullest copy of each assignment, newest first. What a guest opened is everyone's."""
        found = [entry for entry in self._entries.values() if isinstance(entry, Assigned)]
        best: dict[str, Assigned] = {}
        for one in sorted(found, key=lambda one: (one.revision, one.steps, one.time)):
            owner = self.student(one.student)
            if not (student and owner) or owner.is_guest or owner.id == student.id:
                best[one.id] = one
        return sorted(best.values(), key=lambda one: -one.time)

    def assign(self, new: Assigned) -> None:
        """It takes the place of its student's copy, unless that one is later or fuller."""
        found = (entry for entry in self._entries.values() if isinstance(entry, Assigned))
        old = [one for one in found if (one.id, one.student) == (new.id, new.student)]
        if all(one.code != new.code for one in old):
            self._swap(old, [max([new, *old], key=lambda one: (one.revision, one.steps))])

    def add(self, *entries: Entry) -> None:
        for entry in entries:
            self._put(entry)
        self._settle()

    def supersede(self, old: Copy | None, new: Copy) -> None:
        """Store a change to one record. It comes at every move, so it settles only if it must."""
        self._swap([old] if old else [], [new])
        student = self._students.get(new.student)
        if not student or student.into or student.alias != new.alias:
            self._settle()

    def answer(self, student: Student, lesson: str, answer: Answer) -> None:
        """Add an attempt, made now unless it says when."""
        answer = dataclasses.replace(answer, time=answer.time or int(time.time()))
        old = next(iter(self.answer_copies(student, lesson)), None)
        work = Answers(student.alias, lesson, (*self.answers(student, lesson), answer))
        record = merging.record_in(old).revised(work) if old else Record.new(work)
        new = Copy.of(record, f"answers/{lesson}/", student.id, student.alias)
        self.supersede(old, replace(new, progress=old.progress) if old else new)

    def note_progress(self, student: Student, lesson: str, progress: tuple[int, int]) -> None:
        """Only a lesson's own page can count its tasks, so it leaves the count for the others."""
        for copy in self.answer_copies(student, lesson)[:1]:
            self.supersede(copy, replace(copy, progress=progress))

    def rename(self, student: Student, alias: str) -> None:
        self._change(student, alias=alias, formerly=(*student.formerly, student.alias))

    def undo_rename(self, student: Student) -> None:
        self._change(student, alias=student.formerly[-1], formerly=student.formerly[:-1])

    def join(self, student: Student, into: Student) -> None:
        """The two are one person, who goes by the second's alias."""
        self._change(student, into=into.id)

    def decline(self, student: Student, guest: Student) -> None:
        self._change(student, declined=(*student.declined, guest.id))

    def switches(self, student: Student) -> tuple[Switch, ...]:
        """Their settings, with those that they chose as a guest."""
        known = filter(None, map(self._students.get, self.ids_of(student)))
        return latest(switch for one in known for switch in one.settings)

    def switch(self, student: Student, name: str, on: bool) -> None:
        # It must follow the last change, even if that was on a device whose clock is ahead.
        after = [one.time + 1 for one in self.switches(student) if one.name == name]
        self.take_switches(student, [Switch(name, max([time.time_ns() // 10**6, *after]), on)])

    def take_switches(self, student: Student, switches: Iterable[Switch]) -> None:
        before = self.switches(student)
        if (after := latest([*before, *switches])) != before:
            self._change(student, settings=after)

    def set_aside(self, key: str) -> None:
        """Stop reporting a damaged entry, but keep what is left of it."""
        self._changes.put[stored.SET_ASIDE + key] = self.damaged.pop(key).text
        self._changes.drop.add(key)

    def _change(self, student: Student, **changes: Any) -> None:
        known = self._students.get(student.id, student)
        self.add(replace(known, version=known.version + 1, **changes))

    def _put(self, entry: Entry) -> str:
        key, text = stored.write(entry)
        self._entries[key], self._changes.put[key] = entry, text
        self._own.add(key)
        self._changes.drop.discard(key)
        return key

    def _swap(self, old: Iterable[Entry], new: Iterable[Entry]) -> None:
        before, after = set(old), set(new)
        if before == after:
            return
        ids = {entry.id for entry in before}
        for key, entry in list(self._entries.items()):
            if entry.id in ids and entry in before - after:
                del self._entries[key]
                self._own.discard(key)
                self._changes.put.pop(key, None)
                self._changes.drop.add(key)
        # All are written, since another tab may just have removed one that is to stay.
        for entry in after:
            self._put(entry)

    def _settle(self) -> None:
        """Leave one copy of each record, under its student's present alias."""
        self._settle_students()
        games, lessons = defaultdict(list), defaultdict(list)
        for copy in self.copies():
            if copy.is_game:
                games[copy.id].append(copy)
            elif student := self.student(copy.student):
                lessons[student, copy.slot].append(copy)
        for copies in games.values():
            owner = self._owner(copies)
            # A record that a later release wrote is left as it is.
            with suppress(InputError):
                self._swap(copies, merging.merged_games(copies, owner))
        for (student, _), copies in lessons.items():
            strays = any((c.student, c.alias) != (student.id, student.alias) for c in copies)
            repeats = len({copy.id for copy in copies}) < len(copies)
            if strays or repeats or sum(copy.size > 0 for copy in copies) > 1:
                with suppress(InputError):
                    self._swap(copies, merging.merged_answers(copies, student))

    def _settle_students(self) -> None:
        entries = [one for _, one in sorted(self._entries.items()) if isinstance(one, Student)]
        newest = {one.id: one for one in sorted(entries, key=lambda one: one.version)}
        self._swap(entries, newest.values())
        seen = (copy for copy in reversed(self.copies()) if copy.student and copy.alias)
        self._students = {copy.student: Student(copy.student, copy.alias) for copy in seen} | newest

    def _owner(self, copies: list[Copy]) -> Student | None:
        """A game that came with no owner is that of the one student here who is seated at it."""
        if owner := next(filter(None, (self.student(copy.student) for copy in copies)), None):
            return owner
        seated = {alias_key(person) for person in copies[0].people if not is_guest(person)}
        players = [one for one in self.students() if alias_key(one.alias) in seated]
        return players[0] if len(players) == 1 else None
