"""The few things most worth doing in the next lesson."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import pandas as pd

from dominatus_widgets.classroom.report.markup import rows_of
from dominatus_widgets.classroom.report.reteach import MOST_WORDS
from dominatus_widgets.morphology import loading as glossaries
from dominatus_widgets.morphology.families import examples
from dominatus_widgets.plurals import counted

MOST_ROOTS = 3
# Whom a step is for, when only unnamed partners gave cause for it.
ANYONE = "the whole class"


class Step(NamedTuple):
    """`topic` is "words", or a game's name."""

    topic: str
    do: str
    why: str
    for_whom: list[str]


def plan(reteach: pd.DataFrame, missed: pd.DataFrame, non_words: pd.DataFrame) -> list[Step]:
    """The steps about words. Each game's section has its own."""
    return [*map(_root, rows_of(reteach.head(MOST_ROOTS))), *_others(missed, non_words)]


def _root(row: Any) -> Step:
    said = []
    if row.students:
        students = f"{row.students} of {counted(row.seen_by, 'student')}"
        said.append(f"{students} got its words wrong half the time or more.")
    if row.held_by:
        said.append(f"{counted(len(row.held_by), 'student')} held the tile and never played it.")
    known = glossaries.glossary()
    if row.words_missed:
        said.append(f"Start with what they missed: {', '.join(row.words_missed)}.")
    elif (part := known.morphemes.get(row.morpheme)) and part.kind == "root":
        words = [entry.word for entry in examples(part, known)[:MOST_WORDS]]
        said += [f"Take apart: {', '.join(words)}."] if words else []
    name = row.label if "(" in row.label or not row.meaning else f"{row.label} ({row.meaning})"
    return Step("words", f"Reteach {name}", " ".join(said), row.for_whom or row.held_by)


def _others(missed: pd.DataFrame, non_words: pd.DataFrame) -> Iterator[Step]:
    for row in rows_of(missed.head(1)):
        if not row.prediction:
            why = (
                f"{row.missed} of {counted(row.tried, 'student')} missed it at the first try, "
                f"in the lesson “{row.lesson_title}.”"
            )
            yield Step("words", f"Go over “{row.question}”", why, row.missed_by)
    for row in rows_of(non_words.head(1)):
        if row.times > 1:
            why = (
                f"It was played {row.times} times and is not in the glossary. "
                "Look it up together: parts can fit and still not make a word."
            )
            yield Step("words", f"Ask whether “{row.word}” is a word", why, row.played_by)
