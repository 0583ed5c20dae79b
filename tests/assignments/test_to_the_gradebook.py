"""From the maker's page to the gradebook's, while the teacher goes on changing things."""

import json
import random
from dataclasses import replace

import pytest

from dominatus_widgets import widgets as w
from dominatus_widgets.widgets.classroom.page import ClassReport
from tests.assignments.test_pages import making, sent
from tests.gradebook.students import answers_to, code
from tests.gradebook.test_page import file_from
from tests.report.handing import hand_in
from tests.report.test_report import analyze
from tests.widgets.test_cabinet import opened


@pytest.fixture
def storage():
    return {}


@pytest.fixture
def maker(storage):
    maker = making(storage)
    maker.act("starter.draft", wish="bene mal dict")
    return maker


def gradebook(storage, *codes):
    page = opened(w.Gradebook(), storage)
    hand_in(page)
    page.act("roll.type", aliases="Otter, Heron, Lynx")
    hand_in(page, *codes)
    return page


def test_a_student_is_marked_on_what_they_were_asked(maker, storage):
    sent(maker)
    monday = maker.assignment
    maker.act("tab", "lesson")
    maker.act("editor.add", "port")
    maker.act("editor.shuffle")
    assert "Send it again" in maker.html
    sent(maker)
    assert "Send it again" not in maker.html
    friday = maker.assignment
    old, new = (answers_to(one, random.Random(0), skill=1) for one in (monday, friday))
    mixed = [one for one in old if "quiz" not in one.exercise]
    mixed += [one for one in new if "quiz" in one.exercise]
    # The old key is a key too, whatever the code claims.
    forged = [replace(old[0], given="far"), *old[1:-1], replace(old[-1], given="telescope")]
    works = {"Otter": old, "Heron": new, "Lynx": mixed, "Fox": forged}
    codes = [code(alias, monday, answers) for alias, answers in works.items()]
    book = gradebook(storage, *codes).book
    for student in ("otter", "heron", "lynx"):
        [cell] = book.row(student)
        assert [score.percent for score in cell.work.scores.values()] == [100, 100, 100]
        assert cell.status == "done" and not cell.work.others
    assert book.row("fox")[0].work.false_claims == 2
    report = opened(ClassReport(), storage)
    hand_in(report, codes[-1])
    assert f"What does {old[-1].item} mean?" in set(report.report.missed_exercises.question)


def test_a_parents_page_stays_the_same_when_the_week_is_changed_later(maker, storage):
    def advice():
        page = file_from(gradebook(storage, work), "export.parents", student="otter").decode()
        return page[page.index(" can do") : page.rindex("Assignments")]

    sent(maker)
    # Every answer claims to be right, so only the key that was sent shows the misses.
    answers = answers_to(maker.assignment, random.Random(0), skill=0.5)
    work = code("Otter", maker.assignment, [replace(one, right=True) for one in answers])
    before = advice()
    maker.act("tab", "lesson")
    maker.act("editor.shuffle")
    sent(maker)
    assert "Words that have it" in before and advice() == before


def test_nobody_owes_a_draft_or_fails_what_their_class_was_not_set(maker, storage):
    maker.act("details", title="Week 1", note="", due="2020-01-02")
    assert not gradebook(storage).book.columns
    sent(maker)
    page = gradebook(storage)
    assert page.book.row("heron")[0].mark is None
    assert b"Week 1" not in file_from(page, "export.parents")
    work = code("Otter", maker.assignment, answers_to(maker.assignment, random.Random(0)))
    page = gradebook(storage, work)
    assert page.book.row("heron")[0].mark == 0 and b"Week 1" in file_from(page, "export.parents")


def test_a_sent_assignment_that_was_deleted_comes_back_another_day(maker, storage):
    sent(maker)
    maker.act("tab", "lesson")
    maker.act("details", title="Week 1", note="", due="")
    record = maker.record
    maker.act("close")
    maker.act("kept.remove", record.id)
    later = making(storage)
    assert "Bring back “Week 1”" in later.html
    later.act("kept.restore", record.id)
    assert later.kept.find(record.id).content == record.content and "Bring back" not in later.html


def test_the_command_names_and_marks_an_assignment_by_its_file(maker, tmp_path):
    week, form = maker.assignment, tmp_path / "form.csv"
    first, *rest = answers_to(week, random.Random(0), skill=1)
    form.write_text(code("Otter", week, [replace(first, given="far"), *rest]), encoding="utf-8")
    said = " ".join(analyze(form).stdout.split())
    assert "--assignment" in said and week.id not in said
    (file := tmp_path / "assignment.txt").write_text(sent(maker), encoding="utf-8")
    [missed] = json.loads(analyze(form, "--assignment", file, "--json").stdout)["missed_exercises"]
    assert missed["lesson_title"] == week.title
    assert "holds no assignment" in analyze(form, "--assignment", form).output
