"""Marks all of a class's hand-ins, and marks again only what has changed."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from dominatus_widgets.aliases import is_guest, is_unnamed
from dominatus_widgets.classroom.gradebook.hand_ins import HandIns, Played, Reader
from dominatus_widgets.classroom.gradebook.marks import Work, work_on
from dominatus_widgets.classroom.intake import suspicions
from dominatus_widgets.classroom.intake.problems import Problem
from dominatus_widgets.classroom.intake.spellings import Spellings
from dominatus_widgets.course.assignments.lesson_key import Key, lesson_key
from dominatus_widgets.course.contents import contents
from dominatus_widgets.records import Answers, Record
from dominatus_widgets.records.assignment import ASSIGNED, MAX_TITLE, Assignment, Games, Lesson
from dominatus_widgets.sheets import Upload

_OWN_LESSON = "If it is your own lesson, open this page from the link that your students used."


@dataclass(frozen=True)
class Marked:
    """Students are named by the keys of their aliases, and assignments by their lessons."""

    assignments: list[Assignment] = field(default_factory=list)
    spellings: Spellings = field(default_factory=Spellings)
    aliases: dict[str, str] = field(default_factory=dict)
    works: dict[tuple[str, str], Work] = field(default_factory=dict)
    twins: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    games: dict[str, Played] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)


class Marker:
    def __init__(self) -> None:
        self._reader, self._key = Reader(), Key()
        self._numbered = {one.id: f"{one.number}. {one.title}"[:MAX_TITLE] for one in contents()}
        self._keyed: dict[Assignment, Assignment] = {}
        self._works: dict[object, Work] = {}
        self._twins: dict[object, dict[str, list[str]]] = {}

    def marked(
        self,
        uploads: Sequence[Upload],
        assigned: Sequence[Assignment],
        merge: Mapping[str, str],
        earlier: Sequence[Assignment] = (),
        drafts: Collection[str] = (),
    ) -> Marked:
        """`earlier` are versions that were sent and then changed. `drafts` are ids never sent."""
        found, spellings = self._reader.read(uploads), Spellings(merge)
        self._learn([*assigned, *earlier])
        aliases, handed = _by_student(found, spellings)
        sent = [one for one in assigned if one.id not in drafts or one.lesson in handed]
        assignments = self._columns(sent, handed)
        self._key.learn(one.lesson for one in assignments)
        known, works, self._works = self._works, {}, {}
        known_twins, twins, self._twins = self._twins, {}, {}
        for assignment in assignments:
            lesson, inputs = assignment.lesson, {}
            for student, copies in handed.get(lesson, {}).items():
                games = _finished(assignment, student, found, spellings)
                inputs[student] = made_of = lesson, tuple(copies), games
                work = known.get(made_of) or work_on(
                    assignment, [*copies.values()], self._key, games
                )
                works[lesson, student] = self._works[made_of] = work
            works[lesson, ""] = work_on(assignment, [], self._key)
            if (column := tuple(inputs.items())) not in known_twins:
                known_twins[column] = suspicions.same_work(
                    {student: works[lesson, student].answers for student in inputs}
                )
            twins[lesson] = self._twins[column] = known_twins[column]
        problems = [*found.problems, *_unasked(handed, assignments)]
        return Marked(assignments, spellings, aliases, works, twins, found.games, problems)

    def _learn(self, assigned: Sequence[Assignment]) -> None:
        """A new assignment changes no mark, but an edited one may."""
        if tuple(assigned) == self._key.assignments:
            return
        old, new = _versions(self._key.assignments), _versions(assigned)
        changed = {lesson for lesson in {*old, *new} if old[lesson] != new[lesson]}
        self._key = Key(assigned)
        stale = [it for it in self._works if isinstance(it, tuple) and it[0] in changed]
        for made_of in stale:
            del self._works[made_of]
        self._twins = {} if stale else self._twins

    def _columns(self, assigned: Sequence[Assignment], handed: Collection[str]) -> list[Assignment]:
        """A numbered lesson that anyone has handed in is a column too."""
        made = {one.lesson: one for one in assigned}
        lessons = [
            Assignment(hashlib.sha256(id.encode()).hexdigest()[:12], title, Lesson(id))
            for id, title in self._numbered.items()
            if id in handed and id not in made
        ]
        return [self._with_key(one) for one in (*lessons, *made.values())]

    def _with_key(self, one: Assignment) -> Assignment:
        if not isinstance(one.work, Lesson):
            return one
        if one not in self._keyed:
            key = lesson_key(one.lesson) or one.work.key
            self._keyed[one] = replace(one, work=Lesson(one.lesson, key))
        return self._keyed[one]


def _versions(assigned: Sequence[Assignment]) -> dict[str, list[Assignment]]:
    versions = defaultdict(list)
    for one in assigned:
        versions[one.lesson].append(one)
    return versions


def _by_student(
    found: HandIns, spellings: Spellings
) -> tuple[dict[str, str], dict[str, dict[str, dict[str, Record]]]]:
    """Each student's alias; and by lesson, student and code, their records."""
    works = [
        (code, record, work)
        for code, record in found.answers.items()
        if isinstance(work := record.content, Answers)
    ]
    # A guest's record may have come again, once its student had given an alias.
    named = {record.id: work.alias for _, record, work in works if not is_guest(work.alias)}
    aliases: dict[str, str] = {}
    handed: dict[str, dict[str, dict[str, Record]]] = defaultdict(lambda: defaultdict(dict))
    for code, record, work in works:
        alias = named.get(record.id, work.alias) if is_guest(work.alias) else work.alias
        if work.answers and not is_unnamed(alias):
            student = spellings.key(alias)
            aliases.setdefault(student, spellings.of(alias))
            handed[work.lesson][student][code] = record
    return aliases, handed


def _finished(
    assignment: Assignment, student: str, found: HandIns, spellings: Spellings
) -> frozenset[str]:
    if not isinstance(work := assignment.work, Games):
        return frozenset()
    games = (one for one in found.games.values() if one.finished and one.kind == work.game)
    return frozenset(one.id for one in games if student in map(spellings.key, one.people))


def _unasked(handed: Collection[str], assignments: Sequence[Assignment]) -> list[Problem]:
    lost = {id for id in handed if id.startswith(ASSIGNED)} - {a.lesson for a in assignments}
    cause = "Some work is for an assignment that this browser does not have, so it has no mark."
    fix = "If you deleted it, bring it back on the Assignments page. If not, restore a backup."
    return [Problem("", None, cause, fix, "kept")] * bool(lost) + [
        Problem("", None, f"“{one.title}” has no questions here to mark.", _OWN_LESSON, "kept")
        for one in assignments
        if isinstance(one.work, Lesson) and not one.work.key
    ]
