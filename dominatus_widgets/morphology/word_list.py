"""A teacher's own words: a spreadsheet that adds to the glossary and takes from it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from dominatus_widgets import paths, sheets
from dominatus_widgets.errors import InputError
from dominatus_widgets.morphology.entry import SUBJECTS, Entry, literal_of
from dominatus_widgets.morphology.forms import plain
from dominatus_widgets.morphology.glossary import Glossary
from dominatus_widgets.morphology.misspellings import respellings
from dominatus_widgets.morphology.morpheme import Morpheme
from dominatus_widgets.morphology.tables import OWN_WORDS, own_words_file
from dominatus_widgets.morphology.word_sums import read_sum

MAX_ROWS, MAX_LETTERS, MAX_CELL = 2000, 30, 200
# Common enough for the coach and the computer players to know a teacher's word.
OWN_ZIPF = 3.5
_LAYOUT = sheets.Layout(
    {
        "word": ("term", "vocabulary", "vocabulary word"),
        "parts": ("word parts", "word sum", "morphemes", "roots", "split"),
        "definition": ("meaning", "word meaning"),
        "subject": ("topic",),
        "action": ("add or remove", "change"),
    },
    required=("word",),
)
# In the parts cell, this makes the row a word part, whose meaning is the definition.
_PART = re.compile(r"(greek|latin) (prefix|root|suffix)", re.IGNORECASE)
_MAX_MEANING = 60
_REMOVE = ("remove", "delete", "hide")
_SHORT_SUBJECTS = {
    "math": "mathematics",
    "maths": "mathematics",
    "social studies": "history",
    "english": "literature",
    "ela": "literature",
    "language arts": "literature",
    "health": "medicine",
}
TEMPLATE = (
    tuple(_LAYOUT.columns),
    ("xylograph", "xyl + graph", "A print made from a carved block of wood.", "history", "add"),
    ("inedible", "in (not) + [ed] (eat) + ible", "Not fit to eat.", "", "add"),
    ("thermophile", "therm + phil", "A living thing that thrives in great heat.", "science", "add"),
    ("homicide", "", "", "", "remove"),
)


@dataclass
class WordList:
    """What a teacher's file asks for. `rows` holds its good rows, under their headings."""

    added: list[Entry] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    parts: list[Morpheme] = field(default_factory=list)
    mistakes: list[str] = field(default_factory=list)
    rows: list[tuple[str, ...]] = field(default_factory=lambda: [TEMPLATE[0]])


def read_word_list(source: str | Path | sheets.Upload, glossary: Glossary) -> WordList:
    """Read a file against the glossary. It never raises: each mistake is listed with its row."""
    try:
        table = sheets.read_table(source, _LAYOUT)
    except InputError as error:
        return WordList(mistakes=[str(error)])
    if not table.lines:
        return WordList(mistakes=["There are no words under the headings."])
    if len(table.lines) > MAX_ROWS:
        return WordList(mistakes=[f"The list has more than {MAX_ROWS:,} rows, which is the limit."])
    words, first_rows = WordList(), dict[str, int]()
    # Parts come first, so that any word of the list may have them.
    for line in sorted(table.lines, key=lambda line: not _PART.search(line.values["parts"])):
        cells = {column: " ".join(text.split()) for column, text in line.values.items()}
        try:
            if table.overflow(line):
                raise InputError("It has more cells than there are headings. Is a comma astray?")
            word = _word(cells)
            if (first := first_rows.setdefault(word, line.number)) != line.number:
                raise InputError(f"“{word}” is already in row {first}. Keep one of the two.")
            if any(plain(cells[column]) in _REMOVE for column in ("action", "parts")):
                words.removed.append(_removed(word, glossary))
            elif kind := _PART.fullmatch(cells["parts"]):
                words.parts.append(_part(word, kind[1], kind[2], cells["definition"], glossary))
                glossary = glossary.changed((), (), words.parts[-1:])
            else:
                words.added.append(_added(word, cells, glossary))
            words.rows.append(tuple(cells.values()))
        except InputError as error:
            words.mistakes.append(f"Row {line.number}: {error}")
    return words


def _word(cells: dict[str, str]) -> str:
    for column, text in cells.items():
        if len(sheets.as_typed(text, column)) > MAX_CELL:
            raise InputError(f"The {column} cell has more than {MAX_CELL} characters. Shorten it.")
    word = plain(cells["word"])
    if not (word.isascii() and word.isalpha() and len(word) <= MAX_LETTERS):
        raise InputError(f"The word cell needs one word of up to {MAX_LETTERS} letters, a to z.")
    return word


def _part(name: str, origin: str, kind: str, meaning: str, glossary: Glossary) -> Morpheme:
    if known := glossary.morphemes.get(name):
        raise InputError(f"“{name}” is already a word part, which means “{known.meaning}.”")
    if not 0 < len(meaning := meaning.lower().rstrip(".")) <= _MAX_MEANING:
        raise InputError(f"“{name}” needs a meaning of up to {_MAX_MEANING} characters.")
    gloss = " ".join(meaning.replace("+", " ").split(",")[0].split()) or name
    return Morpheme(name, kind.lower(), origin.title(), (name,), meaning, gloss)


def _removed(word: str, glossary: Glossary) -> str:
    if entry := glossary.find(word):
        return entry.word
    meant = respellings(plain(word), glossary, glossary.find)[:1]
    advice = "".join(f" Did you mean “{near.word}”?" for near in meant)
    raise InputError(f"“{word}” is not in the glossary, so it cannot be removed.{advice}")


def _added(word: str, cells: dict[str, str], glossary: Glossary) -> Entry:
    """A new entry, or a changed one. What the row leaves blank stays as it was."""
    if plain(cells["action"]) not in ("", "add", "change", "keep"):
        raise InputError(f"The action for “{word}” should be add or remove.")
    entry = glossary.entries.get(word) or Entry(word, (), zipf=OWN_ZIPF)
    if cells["parts"]:
        pieces, glosses = read_sum(word, cells["parts"], glossary)
        parts = tuple(piece.morpheme for piece in pieces if piece.morpheme)
        if parts != entry.parts:
            entry = replace(entry, phrase="", story="")
        literal = literal_of(pieces, glosses)
        entry = replace(entry, parts=parts, pieces=pieces, literal=literal, glosses=glosses)
    if not entry.parts:
        raise InputError(f"“{word}” needs its parts, written like tele + phon.")
    if text := cells["definition"]:
        stop = "" if text[-1] in '.!?”"' else "."
        entry = replace(entry, definition=f"{text[0].upper()}{text[1:]}{stop}")
    if not entry.definition:
        raise InputError(f"“{word}” needs a definition.")
    if subject := cells["subject"].lower():
        if _SHORT_SUBJECTS.get(subject, subject) not in SUBJECTS:
            raise InputError(f"The subject of “{word}” should be blank, or {', '.join(SUBJECTS)}.")
        entry = replace(entry, subject=_SHORT_SUBJECTS.get(subject, subject))
    # A teacher who lists a grim word means the class to meet it.
    return replace(entry, offered=True)


def rows_in(file: Path) -> dict[str, tuple[str, ...]]:
    """Each row of a list by its word, those with mistakes too."""
    lines = sheets.read_table(file, _LAYOUT).lines
    return {plain(line.values["word"]): tuple(line.values.values()) for line in lines}


def add(words: WordList) -> None:
    """Add to the teacher's list. A row for a word that it already has takes that one's place."""
    file = own_words_file()
    rows = (rows_in(file) if file else {}) | {plain(row[0]): row for row in words.rows[1:]}
    if len(rows) > MAX_ROWS:
        raise InputError(f"Your list would have more than {MAX_ROWS:,} rows, which is the limit.")
    keep_rows(rows.values())


def add_rows(rows: Iterable[Sequence[str]], glossary: Glossary) -> WordList:
    """Add rows of word, parts, definition, subject and action, or refuse them all and say why."""
    table = sheets.Upload(OWN_WORDS, sheets.to_csv([TEMPLATE[0], *rows]))
    words = read_word_list(table, glossary)
    if words.mistakes:
        raise InputError(words.mistakes[0].partition(": ")[2] or words.mistakes[0])
    add(words)
    return words


def keep_rows(rows: Iterable[tuple[str, ...]]) -> None:
    listed = list(rows)
    keep(WordList(rows=[TEMPLATE[0], *listed])) if listed else forget()


def keep(words: WordList) -> None:
    """Make this the teacher's list, in place of any earlier one."""
    file = paths.home() / OWN_WORDS
    try:
        paths.write_whole(file, sheets.to_csv(words.rows))
    except OSError as error:
        raise InputError(
            f"The list could not be saved in {file.parent} ({error.strerror})."
        ) from error


def forget() -> None:
    """Remove the list from the teacher's own folder."""
    (paths.home() / OWN_WORDS).unlink(missing_ok=True)
