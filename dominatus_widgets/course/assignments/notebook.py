"""A week's lesson as a notebook of ordinary exercises, for a teacher to edit."""

import json
import re
from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path

from dominatus_widgets.course.assignments.marking import BUILD, DECODE, EXIT, MEANINGS
from dominatus_widgets.course.assignments.words import entry_of, morphemes_with
from dominatus_widgets.errors import InputError
from dominatus_widgets.paths import write_whole
from dominatus_widgets.records.assignment import Ask, Assignment, Week


def notebook_of(assignment: Assignment) -> bytes:
    """It has a lesson id of its own, as an edited question would not fit the assignment's key."""
    week = assignment.work
    assert isinstance(week, Week)
    morphemes = morphemes_with(week.parts)

    def definitions(asks: Iterable[Ask]) -> list[str]:
        return [
            _question(
                f"What does *{ask.word.text}* mean?",
                ask.word.definition,
                {other.definition: f"That is {other.text}." for other in ask.wrong},
                f"It is {entry_of(ask.word, morphemes).word_sum}.",
                ask.word.ids,
            )
            for ask in asks
        ]

    meanings = [
        _question(f"What does *{p.label}* mean?", p.meaning, dict.fromkeys(p.wrong, ""), "", [p.id])
        for p in week.parts
    ]
    met = (f"- *{p.label}*, a {p.origin} {p.kind}: {_as_text(p.meaning)}" for p in week.parts)
    start = f"w.start_lesson({f'week-{assignment.id}'!r})"
    cells = [
        _code(f"from dominatus_widgets import widgets as w\n\n{start}"),
        _prose(f"# {_as_text(assignment.title)}\n{_as_text(assignment.note)}".strip()),
        _prose("\n".join(["## Meet the parts", *met])),
        _code(_call("Quiz", MEANINGS, meanings)),
        _prose("## Build words"),
        _code(f"w.BuildWords({BUILD!r}, {' '.join(w.text for w in week.build)!r})"),
        _prose("## Decode new words"),
        _code(_call("Quiz", DECODE, definitions(week.decode))),
        _code(_call("ExitTicket", EXIT, definitions(week.exit))),
        _code("w.HandIn()"),
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    about = {"kernelspec": kernel, "title": assignment.title, "voila": {"template": "dominatus"}}
    named = [{"id": f"cell-{place}", **cell} for place, cell in enumerate(cells)]
    whole = {"cells": named, "metadata": about, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(whole, indent=1, ensure_ascii=False).encode()


def write_notebook(assignment: Assignment, folder: Path) -> Path:
    """Never over another, which the teacher may have edited."""
    name = "-".join(["my", *re.findall(r"[a-z0-9]+", assignment.title.lower())[:6]])
    paths = (folder / f"{name}{f'-{number}' * (number > 1)}.ipynb" for number in count(1))
    path = next(path for path in paths if not path.exists())
    try:
        write_whole(path, notebook_of(assignment))
    except OSError as error:
        raise InputError(f"The notebook cannot be saved in {folder}: {error.strerror}.") from error
    return path


def _prose(source: str) -> dict[str, object]:
    return {"cell_type": "markdown", "metadata": {}, "source": source}


def _code(source: str) -> dict[str, object]:
    return _prose(source) | {"cell_type": "code", "execution_count": None, "outputs": []}


def _as_text(words: str) -> str:
    """Markdown has no way to take these for markup, a link or mathematics."""
    words = re.sub(r"[\\`*_\[\]<>&#~|@]|:(?=/)|(?<=www)\.", lambda m: f"&#{ord(m[0])};", words)
    return words.replace("$", "\\\\$")


def _question(text: str, right: str, wrong: Mapping[str, str], why: str, ids: list[str]) -> str:
    listed = "".join(f"            {answer!r}: {hint!r},\n" for answer, hint in wrong.items())
    arguments = [repr(text), repr(right), f"{{\n{listed}        }}", f"morphemes={ids!r}"]
    arguments += [f"why={why!r}", f"hint={why!r}"] if why else []
    return "w.Question(\n" + "".join(f"        {one},\n" for one in arguments) + "    )"


def _call(kind: str, id: str, questions: Iterable[str]) -> str:
    return f"w.{kind}(\n    {id!r},\n" + "".join(f"    {one},\n" for one in questions) + ")"
