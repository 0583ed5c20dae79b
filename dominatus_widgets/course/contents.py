"""Which lessons there are. A teacher adds, edits or renames one by changing its notebook."""

import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from dominatus_widgets import paths
from dominatus_widgets.course import manifest_store
from dominatus_widgets.course.manifest import Manifest
from dominatus_widgets.course.notebooks import Notebook
from dominatus_widgets.errors import InputError

START_PAGE = "00-start.ipynb"
# By the kind of record that each shows.
PUZZLE_PAGES = {"puzzle": "sent-puzzle.ipynb", "tile-puzzle": "sent-tiles.ipynb"}
FREE_PLAY = "free-play"
_STARTS = re.compile(r"""start_lesson\(\s*(?:(?:id\s*=\s*)?["']([\w-]+)["']\s*[,)])?""")


class Listing(NamedTuple):
    number: int
    id: str
    title: str
    file: str


def lessons_folder() -> Path:
    """The lessons that this page sits among, or else the user's copy, or else the shipped ones."""
    # The parent comes first, as the teacher's folder has a start page of its own.
    near = (folder for folder in (Path.cwd().parent, Path.cwd()) if (folder / START_PAGE).exists())
    own = paths.home() / "lessons"
    return next(near, own if own.is_dir() else paths.LESSONS)


def lessons_in(folder: Path) -> list[Notebook]:
    """The notebooks that start a lesson. One that is damaged does not take the others with it."""
    notebooks = []
    for file in sorted(folder.glob("*.ipynb")):
        with suppress(InputError):
            notebooks.append(Notebook.read(file))
    return [one for one in notebooks if _STARTS.search(one.code) and one.path.name != START_PAGE]


def contents(folder: Path | None = None) -> list[Listing]:
    """The numbered lessons. None is run for this, so a student's page never waits."""
    return [
        Listing(int(one.path.name[:2]), _id(one), one.title, one.path.name)
        for one in lessons_in(folder or lessons_folder())
        if one.title and one.path.match("[0-9][0-9]-*")
    ]


def manifests_of(ids: Collection[str]) -> list[Manifest]:
    """The manifests of the lessons with these ids: the teacher's own, and then the shipped ones."""
    likely = [notebook for notebook in _own_and_shipped() if _id(notebook) in (*ids, "")]
    made = zip(likely, manifest_store.manifests(likely), strict=True)
    # One that stopped before it started a lesson still goes by the id that it spells out.
    named = [one if one.id else replace(one, id=_id(notebook)) for notebook, one in made]
    return [manifest for manifest in named if manifest.id in ids]


def predictions() -> set[tuple[str, str]]:
    """The lesson and id of each exercise that is meant to be missed. No lesson is run for this."""
    known = filter(None, map(manifest_store.stored, _own_and_shipped()))
    return {(lesson.id, one.id) for lesson in known for one in lesson.exercises if one.guess}


def _own_and_shipped() -> list[Notebook]:
    folders = dict.fromkeys([lessons_folder(), paths.LESSONS])
    return [notebook for folder in folders for notebook in lessons_in(folder)]


def _id(notebook: Notebook) -> str:
    """The id that it started with when it was run. Until then, the one that it spells out."""
    manifest = manifest_store.stored(notebook)
    return (manifest and manifest.id) or next(filter(None, _STARTS.findall(notebook.code)), "")
