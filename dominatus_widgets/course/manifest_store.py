"""Gets manifests by running lessons, and keeps them until a lesson's code changes.

The shipped lessons' manifests come with the package, so a fresh machine runs none of them.
A guide's keys follow the teacher's word list and decks, so they are worked out when asked for.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec

from dominatus_widgets import paths
from dominatus_widgets.course.manifest import POST_TEST, PRE_TEST, Manifest
from dominatus_widgets.course.notebooks import Notebook
from dominatus_widgets.paths import write_whole

SHIPPED = paths.DATA / "lessons" / "manifests"
# Lessons run in a process of their own, so one that is broken cannot take the page down.
_PROGRAM = "dominatus_widgets.widgets.course.rehearsal"
_REHEARSING = "DOMINATUS_REHEARSING"
_SECONDS = 120
# What stopped a lesson may pass, as a busy machine does, so it is kept for this process alone.
_failed: dict[str, Manifest] = {}


def stored(notebook: Notebook) -> Manifest | None:
    """The manifest of the notebook as it is now, if that has ever been run."""
    for file in SHIPPED / f"{notebook.path.stem}.json", _own_file(notebook):
        if (manifest := _read(file)) and manifest.fingerprint == notebook.fingerprint:
            return manifest
    return _failed.get(notebook.fingerprint)


def manifests(notebooks: Sequence[Notebook]) -> list[Manifest]:
    """A manifest for each, without keys. Those that are new or edited are run, once."""
    known = [stored(notebook) for notebook in notebooks]
    # A lesson may show a report, which must not run that lesson again, and so on for ever.
    if _REHEARSING in os.environ:
        return [one or _empty(notebook) for notebook, one in zip(notebooks, known, strict=True)]
    new = [notebook for notebook, manifest in zip(notebooks, known, strict=True) if not manifest]
    made = rehearse(new)
    for notebook, manifest in zip(new, made, strict=True):
        if manifest.problem:
            _failed[notebook.fingerprint] = manifest
        else:
            with suppress(OSError):
                save(manifest, _own_file(notebook))
    return [manifest or made.pop(0) for manifest in known]


def rehearse(notebooks: Sequence[Notebook], *, keys: bool = False) -> list[Manifest]:
    """Run the lessons now. One that hangs or ends its process gets a `problem` of its own."""
    made: list[Manifest] = []
    while left := notebooks[len(made) :]:
        made += _run(left, keys)
    return made


@cache
def tested_words() -> frozenset[str]:
    """The words of the shipped word tests, which no hint or wrong answer may teach."""
    shipped = filter(None, map(_read, SHIPPED.glob("*.json")))
    exercises = [exercise for lesson in shipped for exercise in lesson.exercises]
    tests = [exercise for exercise in exercises if exercise.id in (PRE_TEST, POST_TEST)]
    return frozenset(item.id for test in tests for item in test.items)


def save(manifest: Manifest, file: Path) -> None:
    write_whole(file, msgspec.json.format(msgspec.json.encode(manifest), indent=1) + b"\n")


def _run(notebooks: Sequence[Notebook], keys: bool) -> list[Manifest]:
    """The manifests of as many as one process gets through, and at least of the first."""
    problem = "could not be run."
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        files = [str(notebook.path.resolve()) for notebook in notebooks]
        try:
            subprocess.run(
                [sys.executable, "-P", "-m", _PROGRAM, scratch, "keys" * keys, *files],
                env={**os.environ, "IPYTHONDIR": scratch, "MPLBACKEND": "agg", _REHEARSING: "1"},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                timeout=_SECONDS,
            )
        except subprocess.TimeoutExpired:
            problem = "took too long to run."
        made = [_read(Path(scratch, f"{place}.json")) for place in range(len(notebooks))]
    return [*filter(None, made)] or [_empty(notebooks[0], problem)]


def _empty(notebook: Notebook, problem: str = "") -> Manifest:
    return Manifest(notebook.fingerprint, "", notebook.title, problem=problem)


def _own_file(notebook: Notebook) -> Path:
    return paths.home() / ".manifests" / f"{notebook.fingerprint}.json"


def _read(file: Path) -> Manifest | None:
    try:
        return msgspec.json.decode(file.read_bytes(), type=Manifest)
    except (OSError, msgspec.DecodeError):
        return None
