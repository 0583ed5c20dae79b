"""What a teacher sets: a week of word parts, a lesson, puzzles or games. It is only ever data."""

import re
from collections.abc import Iterable, Sized
from datetime import date
from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from dominatus_widgets.dominatus.deck import Deck, check_name
from dominatus_widgets.dominatus.players import LEVELS
from dominatus_widgets.domineering import opponents
from dominatus_widgets.domineering.posed import MAX_PUZZLE_SIDE
from dominatus_widgets.domineering.position import Position, Side
from dominatus_widgets.errors import InputError

# With an assignment’s id after it, the lesson that its answers are saved under.
ASSIGNED = "assigned-"
MAX_TITLE, MAX_TEXT, MAX_LETTERS = 60, 400, 60
MAX_PARTS, MAX_QUESTIONS, MAX_WRONG = 12, 24, 3
MAX_OWN_WORDS, MAX_KEYED, MAX_GAMES = 1_000, 1_000, 10
OPPONENTS = {"dominatus": ("person", *LEVELS), "domineering": ("friend", *opponents.LEVELS)}
# "" leaves the choice to each student.
Level = Literal["", "help", "standard", "challenge"]

_NAME = r"[\w-]{1,60}"
_PIECE = r"(?:[a-z]+|\([a-z]+\)|\[[a-z]+\])"


def _need(true: object, otherwise: str) -> None:
    if not true:
        raise InputError(otherwise)


def _check_text(what: str, most: int, *texts: str) -> None:
    fit = all(len(text) <= most and text.isprintable() for text in texts)
    _need(fit, f"{what} is one line of at most {most} characters.")


def _check_count(what: str, things: Sized, least: int, most: int) -> None:
    _need(least <= len(things) <= most, f"An assignment has {least} to {most:,} {what}.")


def _check_unlike(what: str, names: Iterable[str]) -> None:
    listed = list(names)
    _need(len(set(listed)) == len(listed), f"An assignment cannot have the same {what} twice.")


class Word(Struct, frozen=True, array_like=True):
    """A word as words.csv has it: `therm|(o)|meter`, `therm+meter` and `heat + measure`."""

    letters: str
    parts: str
    literal: str
    definition: str

    def __post_init__(self) -> None:
        _check_text("A word", MAX_LETTERS, self.letters)
        _check_text("A definition", MAX_TEXT, self.parts, self.literal, self.definition)
        pieces = self.letters.split("|")
        _need(
            re.fullmatch(rf"{_PIECE}(\|{_PIECE})*", self.letters)
            and sum(piece.isalpha() for piece in pieces) == len(self.ids)
            and self.definition,
            f"The word “{self.letters}” does not fit its parts, or has no definition.",
        )

    @property
    def text(self) -> str:
        return re.sub("[^a-z]", "", self.letters)

    @property
    def ids(self) -> list[str]:
        return self.parts.split("+")


class Part(Struct, frozen=True, array_like=True):
    """A word part, with the `wrong` meanings that it is asked among, and a word to meet it in."""

    id: str
    kind: Literal["prefix", "root", "suffix"]
    origin: Literal["Greek", "Latin"]
    spellings: tuple[str, ...]
    meaning: str
    wrong: tuple[str, ...]
    example: Word | None = None

    def __post_init__(self) -> None:
        named = [re.fullmatch(r"[a-z_]{1,30}", name) for name in (self.id, *self.spellings)]
        _need(all(named) and 1 < len(named) <= 30, "A word part is 1 to 30 letters, a to z.")
        _check_text("A part’s meaning", MAX_LETTERS, self.meaning, *self.wrong)
        _check_count("wrong answers to a question", self.wrong, 1, MAX_WRONG)
        _check_unlike("answer", (self.meaning, *self.wrong))

    @property
    def label(self) -> str:
        return f"{'-' * (self.kind == 'suffix')}{self.spellings[0]}{'-' * (self.kind == 'prefix')}"


class Ask(Struct, frozen=True, array_like=True):
    """What does `word` mean? The `wrong` words lend their definitions."""

    word: Word
    wrong: tuple[Word, ...]

    def __post_init__(self) -> None:
        _check_count("wrong answers to a question", self.wrong, 1, MAX_WRONG)
        _check_unlike("answer", (word.definition for word in (self.word, *self.wrong)))
        _check_unlike("answer", (word.text for word in (self.word, *self.wrong)))


class Week(Struct, frozen=True, tag="week", tag_field="kind"):
    """A lesson on some parts, a deck, and a quiz in two `forms`, or none while it is held back.

    `added` and `removed` are the teacher's changes to the words that the deck makes.
    """

    kind: ClassVar[str] = "week"
    parts: tuple[Part, ...]
    build: tuple[Word, ...]
    decode: tuple[Ask, ...]
    exit: tuple[Ask, ...]
    forms: tuple[tuple[Ask, ...], ...] = ()
    deck: Deck | None = None
    added: tuple[Word, ...] = ()
    removed: tuple[str, ...] = ()
    level: Level = ""

    def __post_init__(self) -> None:
        _check_count("word parts", self.parts, 1, MAX_PARTS)
        _check_unlike("word part", (part.id for part in self.parts))
        _need(len(self.forms) in (0, 2), "A quiz has two forms.")
        asked = ([ask.word for ask in asks] for asks in (self.decode, self.exit, *self.forms))
        for words in (self.build, *asked):
            _check_count("words in each exercise", words, 1, MAX_QUESTIONS)
            _check_unlike("word", (word.text for word in words))
        _check_count("of the teacher’s words", (*self.added, *self.removed), 0, MAX_OWN_WORDS)
        _check_text("A word", MAX_LETTERS, *self.removed)
        check_name(self.deck.name if self.deck else "")

    @property
    def tested(self) -> list[Ask]:
        """The questions whose words a student must not have been shown."""
        return [*self.exit, *(ask for form in self.forms for ask in form)]

    @property
    def words(self) -> list[Word]:
        met = filter(None, (part.example for part in self.parts))
        return [*met, *self.build, *(ask.word for ask in (*self.decode, *self.tested))]


class Keyed(Struct, frozen=True, array_like=True):
    """One item of a lesson, with every saved answer that is right. A board task has none."""

    exercise: str
    id: str
    text: str
    accepted: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        _check_text("A question", 5 * MAX_TEXT, self.exercise, self.id, self.text, *self.accepted)


class Lesson(Struct, frozen=True, tag="lesson", tag_field="kind"):
    """One of the numbered lessons, by its id. Only the teacher's copy has its `key`."""

    kind: ClassVar[str] = "lesson"
    id: str
    key: tuple[Keyed, ...] = ()

    def __post_init__(self) -> None:
        _need(
            re.fullmatch(_NAME, self.id), "A lesson’s id is up to 60 letters, digits and hyphens."
        )
        _check_count("questions", self.key, 0, MAX_KEYED)


class Puzzle(Struct, frozen=True, array_like=True):
    """Find a winning move of Domineering. Only the teacher's copy lists the `winning` ones."""

    name: str
    board: str
    to_move: Side
    winning: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        _need(re.fullmatch(_NAME, self.name), "A puzzle’s name is up to 60 letters and digits.")
        _check_text("A board", MAX_TEXT, self.board, *self.winning)
        position = self.position
        fits = max(position.rows, position.cols) <= MAX_PUZZLE_SIDE and not position.is_over
        _need(fits, f"A puzzle has a move to make, and at most {MAX_PUZZLE_SIDE} squares a side.")

    @property
    def position(self) -> Position:
        return Position.from_text(self.board, self.to_move)


class Puzzles(Struct, frozen=True, tag="puzzles", tag_field="kind"):
    kind: ClassVar[str] = "puzzles"
    puzzles: tuple[Puzzle, ...]

    def __post_init__(self) -> None:
        _check_count("puzzles", self.puzzles, 1, MAX_QUESTIONS)
        _check_unlike("puzzle", (puzzle.name for puzzle in self.puzzles))


class Games(Struct, frozen=True, tag="games", tag_field="kind"):
    """So many games to finish. `side` is for Domineering, and the rest for Dominatus."""

    kind: ClassVar[str] = "games"
    game: Literal["dominatus", "domineering"]
    count: int
    opponent: str
    side: int = 6
    deck: Deck | None = None
    added: tuple[Word, ...] = ()
    removed: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        _need(1 <= self.count <= MAX_GAMES, f"An assignment has 1 to {MAX_GAMES} games.")
        known = OPPONENTS[self.game]
        _need(self.opponent in known, f"The opponent is one of: {', '.join(known)}.")
        _need(3 <= self.side <= 20, "An assigned board has 3 to 20 squares a side.")
        _check_count("of the teacher’s words", (*self.added, *self.removed), 0, MAX_OWN_WORDS)
        _check_text("A word", MAX_LETTERS, *self.removed)
        check_name(self.deck.name if self.deck else "")


Work = Week | Lesson | Puzzles | Games


class Assignment(Struct, frozen=True):
    """`id` stays the same through every edit, and in every student's copy."""

    id: str
    title: str
    work: Work
    due: date | None = None
    note: str = ""

    def __post_init__(self) -> None:
        _need(re.fullmatch("[0-9a-f]{12}", self.id), "An assignment’s id is 12 hex digits.")
        _need(self.title.strip(), "An assignment needs a title.")
        _check_text("A title", MAX_TITLE, self.title)
        _check_text("A note", MAX_TEXT, self.note)

    @property
    def kind(self) -> str:
        return self.work.kind

    @property
    def lesson(self) -> str:
        """The id of the lesson under which a student's answers and games are saved."""
        return self.work.id if isinstance(self.work, Lesson) else ASSIGNED + self.id

    def for_students(self, *, quiz: bool = True, level: Level = "") -> Self:
        """The same without what only the teacher needs."""
        work = self.work
        if isinstance(work, Week):
            work = replace(work, forms=work.forms if quiz else (), level=level)
        elif isinstance(work, Lesson):
            work = replace(work, key=())
        elif isinstance(work, Puzzles):
            work = Puzzles(tuple(replace(puzzle, winning=()) for puzzle in work.puzzles))
        return replace(self, work=work)
