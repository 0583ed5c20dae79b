"""Teachers' copies of each release's notebooks keep running, and its saved answers still count.

A zip holds those notebooks, and items-vN.json the names under which each exercise saved answers.
"""

import json
import zipfile
from pathlib import Path

import pytest

from dominatus_widgets import classroom, paths, records
from dominatus_widgets import widgets as w
from dominatus_widgets.classroom.report.wording import Wording
from dominatus_widgets.course.assignments.lesson_key import Key
from dominatus_widgets.course.contents import contents, manifests_of
from dominatus_widgets.course.notebooks import Notebook
from dominatus_widgets.widgets.base.panel import Panel
from dominatus_widgets.widgets.course import lesson as course
from tests.lessons.running import run_lesson

FIXTURES = Path(__file__).parent / "fixtures"
ITEMS = json.loads((FIXTURES / "items-v1.json").read_text(encoding="utf-8"))
with zipfile.ZipFile(FIXTURES / "lessons-v1.zip") as archive:
    NOTEBOOKS = archive.namelist()
SHIPPED = {listing.id: listing.file for listing in contents(paths.LESSONS)}


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release-1")
    with zipfile.ZipFile(FIXTURES / "lessons-v1.zip") as archive:
        archive.extractall(folder)
    return folder


def drawn(notebook):
    ran = run_lesson(notebook)
    for panel in (shown for shown in ran.shown if isinstance(shown, Panel)):
        panel.refresh()
    return ran


def test_a_copy_from_release_2_runs_and_draws(tmp_path, monkeypatch):
    """One whose code is still that of a shipped notebook is run by that one's tests."""
    with zipfile.ZipFile(FIXTURES / "lessons-v2.zip") as archive:
        archive.extractall(tmp_path)
    shipped = {Notebook.read(file).code for file in paths.LESSONS.rglob("[!.]*.ipynb")}
    copies = list(map(Notebook.read, tmp_path.rglob("*.ipynb")))
    assert len(copies) > len(NOTEBOOKS)
    for notebook in (one for one in copies if one.code not in shipped):
        monkeypatch.chdir(notebook.path.parent)
        monkeypatch.setattr(course, "_current", None)
        drawn(notebook)


def test_every_item_of_release_2_is_still_known_by_its_name():
    saved = json.loads((FIXTURES / "items-v2.json").read_bytes())
    now = {(lesson.id, one.id): one for lesson in manifests_of(saved) for one in lesson.exercises}
    lost = [
        (lesson, id, item)
        for lesson, exercises in saved.items()
        for id, items in exercises.items()
        for item in items
        if not ((lesson, id) in now and now[lesson, id].item([item]))
    ]
    assert lost == []


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_teacher_s_copy_runs_and_draws(name, copy, monkeypatch):
    monkeypatch.chdir((copy / name).parent)
    ran = drawn(Notebook.read(copy / name))
    assert set(ran.lesson.tasks) >= set(ITEMS.get(ran.lesson.id, ()))
    right = tuple(
        records.Answer(id, item, given, True)
        for id, items in ITEMS.get(ran.lesson.id, {}).items()
        if hasattr(task := ran.lesson.tasks[id], "accepted")
        for item in items
        for given in task.accepted(item)
    )
    monkeypatch.chdir(paths.LESSONS)  # So that today's key marks them.
    assert Key().marked(records.Answers("Otter", ran.lesson.id or "none", right)).answers == right


def asked_in_release_1(lesson):
    """Each item that was saved then, with its exercise now. A hunt's items are not fixed."""
    [manifest] = manifests_of([lesson])
    now = {exercise.id: exercise for exercise in manifest.exercises}
    return [
        (now[id], item) for id, items in ITEMS[lesson].items() if now[id].items for item in items
    ]


@pytest.mark.parametrize("lesson", ITEMS)
def test_old_answers_reach_the_report_under_today_s_ids(lesson):
    asked = asked_in_release_1(lesson)
    assert [item for exercise, item in asked if not exercise.item([item])] == []
    answers = tuple(records.Answer(exercise.id, item, "?", True) for exercise, item in asked)
    work = classroom.load(
        records.to_code(records.Record.new(records.Answers("Otter", lesson, answers)))
    )
    moved = Wording([lesson]).under_ids(work).answers
    assert list(moved.item) == [exercise.item([item]).id for exercise, item in asked]


@pytest.mark.parametrize("lesson", ["latin-roots", "playing-dominatus", "our-class"])
def test_a_lesson_that_was_finished_is_still_finished(lesson):
    ran = run_lesson(Notebook.read(paths.LESSONS / SHIPPED[lesson]))
    asked = asked_in_release_1(lesson)
    tasks = [ran.lesson.tasks[exercise.id] for exercise, _ in asked]
    assert not any(task.done for task in tasks)
    for exercise, item in asked:
        ran.lesson.record(records.Answer(exercise.id, item, "?", True))
    assert all(task.done for task in tasks)


def test_a_reworded_question_keeps_the_answers_to_what_it_was(monkeypatch):
    monkeypatch.setattr(course, "_current", None)
    w.Quiz("sums", w.Question("What is *one* and one?", 2)).act("pick", given="2")
    assert not w.Quiz("sums", w.Question("1 + 1?", 2, id="two")).done
    assert w.Quiz("sums", w.Question("1 + 1?", 2, id="two", was="What is *one* and one?")).done
