"""The gradebook's page, joined to a dict in place of a browser."""

import csv
import io
import json
import random
import re

import openpyxl
import pytest

from dominatus_widgets.aliases import clean_alias
from dominatus_widgets.classroom.gradebook.new_aliases import new_aliases
from dominatus_widgets.classroom.gradebook.parents import to_practice
from dominatus_widgets.classroom.intake.spellings import one_letter_apart
from dominatus_widgets.course.assignments.sending import record_of
from dominatus_widgets.course.meetings import Meeting
from dominatus_widgets.records import Answer
from dominatus_widgets.widgets.classroom.page import ClassReport
from dominatus_widgets.widgets.gradebook.page import Gradebook
from tests.gradebook.students import answers_to, code, record, week
from tests.report.handing import hand_in
from tests.widgets.test_cabinet import opened

WRITTEN = Answer("why", "q", "<b>Because</b> bene means well.", None)
ODD = "=1+<i>"


@pytest.fixture
def storage():
    return {}


@pytest.fixture
def page(storage):
    page, rng = opened(Gradebook(), storage), random.Random(0)
    page.cabinet.put_assignment(sent := record_of(week()))
    page.cabinet.note_sent(sent)
    hand_in(page)
    page.act("roll.type", aliases=f"Otter\nHeron, {ODD}\n")
    done = code("otter", week(), [*answers_to(week(), rng, 0.5), WRITTEN])
    hand_in(page, done, code(ODD, week(), answers_to(week(), rng, share=0.3)))
    return page


def file_from(page, action, **fields):
    sent = []
    page.bridge.send = lambda _, buffers: sent.extend(buffers)
    page.act(action, **fields)
    return sent[0]


def test_a_cell_opens_the_work_and_an_override_is_kept(page, storage):
    assert "New work from 2 students" in page.said and "does not prove who" in page.html
    page.act("opened.cell", json.dumps(["otter", week().lesson]))
    assert "&lt;b&gt;Because" in page.html and "What does bene- mean?" in page.html
    for typed in ("", "8.5", "-3", "201", "B+"):
        page.act("opened.mark", mark=typed)
        assert "whole number" in page.said
    page.act("opened.mark", mark=" 85% ")
    again = opened(Gradebook(), storage)
    hand_in(again)
    assert again.book.row("otter")[0].mark == 85
    page.act("opened.override")
    assert page.book.row("otter")[0].mark == 100
    page.act("opened.close")
    page.act("tab", "missing")
    assert "Missing: 1" in page.html and "Partly done: 1" in page.html and "<i>" not in page.html


def test_what_is_typed_counts_without_its_button(page):
    def shown():
        return re.search(r'name="shown" value="(.*?)"', page.html)[1]

    otter, heron = (json.dumps([who, week().lesson]) for who in ("otter", "heron"))
    page.act("opened.cell", otter)
    page.act("opened.cell", heron, mark="B+", shown=shown())
    assert "whole number" in page.said and page.opened.student == "otter"
    for double_tap in [shown()] * 2:
        page.act("opened.cell", heron, mark="71", shown=double_tap)
    assert not page.book.row("heron")[0].override
    page.act("opened.close", mark="72", shown=shown())
    assert [page.book.row(who)[0].mark for who in ("otter", "heron")] == [71, 72]
    for typed in ("2020-01-02", ""):
        page.act("opened.column", week().lesson)
        page.act("opened.close", due=typed, shown=shown())
        assert str(page.book.columns[0].due) == "2020-01-02"


def test_the_teacher_s_mark_follows_a_misspelled_alias(page):
    hand_in(page, code("Herron", week(), answers_to(week(), random.Random(1))))
    page.act("opened.cell", json.dumps(["herron", week().lesson]))
    page.act("opened.mark", mark="82")
    page.act("roll.merge", "Herron\tHeron")
    assert page.book.row("heron")[0].mark == 82
    page.act("opened.cell", json.dumps(["heron", week().lesson]))
    page.act("opened.override")
    assert page.book.row("heron")[0].mark == 100


def test_exports_have_the_chosen_rule_s_marks_and_text_stays_text(page):
    page.act("opened.column", week().lesson)
    page.act("opened.rule", "quiz")
    page.act("opened.due", due="2020-01-02")
    mark = page.book.row("otter")[0].work.scores["quiz"].percent
    rows = list(csv.reader(io.StringIO(file_from(page, "export.csv").decode("utf-8-sig"))))
    assert rows == [["Alias", week().title], [f"'{ODD}", "0"], ["Heron", "0"], ["Otter", str(mark)]]
    book = openpyxl.load_workbook(io.BytesIO(file_from(page, "export.xlsx")))
    assert book["Marks"]["B4"].value == mark and book["Marks"]["A2"].data_type == "s"
    assert [cell.value for cell in book["Details"]["D"]][1:] == ["missing", "missing", "late"]


def test_a_parent_s_page_is_about_one_child(page):
    text = file_from(page, "export.parents", student="otter").decode()
    assert "right at the first try" in text and 'data-alias="Otter"' in text and "Heron" not in text
    assert "<i>" in text and ODD not in file_from(page, "export.parents").decode()
    tries = [("dict", "missed"), ("dict", "right"), ("bene", "missed"), ("bene", "helped")]
    met = tuple(Meeting(1, *one) for one in tries)
    assert [part.id for part in to_practice(met)] == ["bene"]


def test_classes_are_kept_apart(page, storage):
    first = page.class_id
    page.act("cabinet.new_class", **{"new-class": "Period 2"})
    page.files = [(f"class/{first}", b"late, and for the other class")]
    page.act("intake.handed")
    assert "Opening your class" in page.html
    hand_in(page)
    page.act("roll.make", count="30")
    assert len(page.book.students) == 30 and "otter" not in page.book.students
    cards = file_from(page, "roll.cards").decode()
    assert all(cards.count(alias) == 2 for alias in page.book.students.values())
    second = opened(page, storage).class_id
    page.act("roll.delete")
    page.act("roll.delete", "sure")
    assert page.class_id == first and not [key for key in storage if f"{second}/" in key]


def test_made_aliases_are_fit_to_use_and_unlike():
    rng = random.Random(0)
    first = new_aliases(30, (), rng)
    every = first + new_aliases(9999, first, rng)
    assert len({word for alias in first for word in alias.split()}) == 60
    assert len(set(map(clean_alias, every))) == len(every) > 2000
    assert not list(one_letter_apart(every))


def test_the_report_has_the_assignment_s_key_and_wording(page, storage):
    report = opened(ClassReport(), storage)
    hand_in(report, code("Otter", week(), [Answer("meanings", "part:bene", "bad", True)]))
    [row] = report.report.missed_exercises.itertuples()
    assert (row.question, row.lesson_title) == ("What does bene- mean?", week().title)


def test_live_work_that_comes_again_on_another_day_is_stored_once(page, storage):
    work = record("Otter", week(), [WRITTEN])
    for day in (page, opened(Gradebook(), storage)):
        day.cabinet.add_records(day.class_id, [work])
    assert sum("/live/" in key for key in storage) == 1
