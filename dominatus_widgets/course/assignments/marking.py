"""What an assignment asks of a student, and whether an answer is right by the teacher's key."""

import hashlib
import random
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from dominatus_widgets.aliases import alias_key
from dominatus_widgets.course.assignments.words import entry_of, morphemes_with
from dominatus_widgets.course.word_test_forms import SKIPPED
from dominatus_widgets.records import Answer
from dominatus_widgets.records.assignment import Ask, Assignment, Lesson, Puzzles, Week

# The exercises' ids.
MEANINGS, BUILD, DECODE, EXIT = "meanings", "build", "decode", "exit"
# The step before them, which asks nothing.
MEET = "meet"
QUIZZES = ("quiz-a", "quiz-b")
PUZZLES, GAMES = "puzzles", "games"
# The start of a quiz's item about a part, as a word may be spelled like a part's id.
PART = "part:"
Section = Literal["lesson", "exit", "quiz"]


class Asked(NamedTuple):
    """`accepted` is every saved answer that is right, or nothing if there is no key."""

    exercise: str
    id: str
    text: str
    section: Section = "lesson"
    accepted: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    # What a student saw, where an answer is saved as something shorter.
    wording: tuple[tuple[str, str], ...] = ()

    def shown(self, given: str) -> str:
        return "I don’t know yet" if given == SKIPPED else dict(self.wording).get(given, given)


def items(assignment: Assignment, answers: Iterable[Answer] = ()) -> list[Asked]:
    """What there is to do. Of a quiz, the form that these answers began, or else the first."""
    begun = next((answer.exercise for answer in answers if answer.exercise in QUIZZES), QUIZZES[0])
    return [one for one in all_items(assignment) if one.section != "quiz" or one.exercise == begun]


def items_put(versions: Sequence[Assignment], answers: Sequence[Answer]) -> list[Asked]:
    """What a student was asked, of an assignment that has changed. The latest comes first.

    Each exercise may be of another version, as the quiz may have been sent days after the lesson.
    """
    answered = {(one.exercise, one.item) for one in answers}

    def fit(asked: list[Asked]) -> tuple[int, bool]:
        count = sum((one.exercise, one.id) in answered for one in asked)
        return count, 0 < count == len(asked)

    latest, *earlier = (items(version, answers) for version in versions)
    if not earlier:
        return latest
    put = []
    for exercise in dict.fromkeys(one.exercise for it in (latest, *earlier) for one in it):
        each = ([one for one in it if one.exercise == exercise] for it in (latest, *earlier))
        put += max(each, key=fit)
    return put


def marker(
    assignment: Assignment, finished_games: Collection[str] = ()
) -> Callable[[Answer], bool | None]:
    """Marks an answer, whatever it claims for itself. It gives None where there is no key."""
    key = {(one.exercise, one.id): one.accepted for one in all_items(assignment)}

    def mark(answer: Answer) -> bool | None:
        accepted = key.get((answer.exercise, answer.item))
        if assignment.kind == "games" and accepted is not None:
            return answer.given in finished_games
        return answer.given in accepted if accepted else None

    return mark


def form_for(assignment: Assignment, alias: str, answers: Iterable[Answer]) -> int:
    """The form that a student has begun. Until then their alias tosses the coin."""
    begun = (QUIZZES.index(answer.exercise) for answer in answers if answer.exercise in QUIZZES)
    return next(
        begun, hashlib.sha256(f"{assignment.id} {alias_key(alias)}".encode()).digest()[0] % 2
    )


def mixed(choices: Iterable[str], seed: str) -> list[str]:
    """An order that is the same on paper, on every screen and after a reload."""
    ordered = sorted(choices)
    random.Random(seed).shuffle(ordered)
    return ordered


@lru_cache(maxsize=256)
def all_items(assignment: Assignment) -> tuple[Asked, ...]:
    """With both forms of a quiz."""
    work = assignment.work
    if isinstance(work, Week):
        return tuple(_of_week(work))
    if isinstance(work, Lesson):
        return tuple(
            Asked(k.exercise, k.id, k.text, "exit" if k.exercise == EXIT else "lesson", k.accepted)
            for k in work.key
        )
    if isinstance(work, Puzzles):
        return tuple(
            Asked(PUZZLES, one.name, f"Puzzle {n}: find a winning move", "lesson", one.winning)
            for n, one in enumerate(work.puzzles, 1)
        )
    numbers = range(1, work.count + 1)
    return tuple(Asked(GAMES, str(n), f"Finish game {n} of {work.game.title()}") for n in numbers)


def _of_week(week: Week) -> Iterator[Asked]:
    def meanings(exercise: str, section: Section) -> Iterator[Asked]:
        for part in week.parts:
            text = f"What does {part.label} mean?"
            yield Asked(exercise, PART + part.id, text, section, (part.meaning,), (part.id,))

    def definitions(exercise: str, section: Section, asks: Iterable[Ask]) -> Iterator[Asked]:
        for word, wrong in ((ask.word, ask.wrong) for ask in asks):
            wording = tuple((one.text, one.definition) for one in (word, *wrong))
            text, name = f"What does {word.text} mean?", word.text
            yield Asked(exercise, name, text, section, (name,), tuple(word.ids), wording)

    yield from meanings(MEANINGS, "lesson")
    morphemes = morphemes_with(week.parts)
    for word in week.build:
        rows = map("+".join, entry_of(word, morphemes).rows)
        accepted = tuple(dict.fromkeys((word.text, word.parts, *rows)))
        text = f"Build the word for: {word.definition}"
        yield Asked(BUILD, word.text, text, "lesson", accepted, tuple(word.ids))
    yield from definitions(DECODE, "lesson", week.decode)
    yield from definitions(EXIT, "exit", week.exit)
    for exercise, form in zip(QUIZZES, week.forms, strict=False):
        yield from meanings(exercise, "quiz")
        yield from definitions(exercise, "quiz", form)
