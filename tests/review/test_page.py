import htpy as h
import pytest

from dominatus_widgets import widgets as w
from dominatus_widgets.course.shelf import new_student
from dominatus_widgets.records import Answer
from dominatus_widgets.widgets.course import lesson
from dominatus_widgets.widgets.course.review_card import review_card
from dominatus_widgets.widgets.keeping.desk import Desk
from tests.review.students import day
from tests.widgets.devices import Device, Tab, press


@pytest.fixture
def tab(monkeypatch):
    monkeypatch.setattr(lesson, "_current", None)
    monkeypatch.setattr(Desk, "now", lambda desk: day(20))
    return Tab(Device(), "review", more=w.DailyReview).work_as("Otter")


def saved(tab):
    return tab.desk.shelf.answers(tab.desk.student, "review-2025-09")


def test_a_first_review_with_a_miss_a_double_tap_and_a_reload(tab):
    page = tab.more
    assert "6 questions picked for you" in page.html
    press(page, "Start")
    first = page.question
    page.act("pick", min(first.choices.keys() - {first.right}))
    assert "bio means “life.”" in page.said
    page.act("pick", first.right)
    assert [one.right for one in saved(tab)] == [False]
    press(page, "Next")
    second = page.question

    tab = tab.reload()
    page = tab.more
    press(page, "Keep going")
    assert page.question == second
    while page.question:
        again = "One more look" in page.html
        page.act("pick", page.question.right)
        assert page.said.startswith("Yes!")
        page.act("next")
    assert again and saved(tab)[-1].morphemes == ("bio",)
    assert [one.right for one in saved(tab)] == [False, *[True] * 6]
    assert "That is all for today" in page.html and "met 6 word parts" in page.html
    assert [work.answers for work in tab.handed_in] == [saved(tab)]
    assert "7 questions today" in str(h.fragment[review_card(tab.desk)])


def test_another_tab_or_student_closes_the_question(tab):
    other = tab.reload()
    tab = Tab(other.device, "review", other.session, w.DailyReview)
    for one in (tab, other):
        press(one.more, "Start")
    press(other.more, "I don’t know")
    tab.device.settle()
    assert tab.more.question is None and other.more.question
    other.desk.work_as(new_student())
    assert other.more.question is None and "picked for you" in other.more.html


@pytest.mark.parametrize(
    ("typed", "right", "hints"),
    [
        (["", " {RIGHT}. "], True, 0),
        (["{word}"], True, 0),
        (["{right}x", "{right}"], True, 1),
        (["{right}x", "{right}x"], False, 1),
        (["<b>zzzz"], False, 0),
    ],
)
def test_typing(tab, typed, right, hints):
    for number in (0, 2):
        answer = Answer("q", "q", "", True, ("port",), 0, int(day(number).timestamp()))
        tab.lesson.record(answer)
    page = tab.more
    assert "Good to see you" in page.html
    press(page, "Start")
    asked = page.question
    assert (
        not asked.choices and asked.entry.word not in page.html.split("dm-ask")[1].split(">", 1)[1]
    )
    for text in typed:
        names = {"right": asked.right, "RIGHT": asked.right.upper(), "word": asked.entry.word}
        page.act("check", typed=text.format(**names))
    assert [(one.right, one.hints) for one in saved(tab)] == [(right, hints)]
