"""The teacher's live page and a student's seat, joined by the real room."""

import re
import time
from urllib.parse import parse_qs, urlsplit

import pytest

from dominatus_widgets import records
from dominatus_widgets import widgets as w
from dominatus_widgets.course.assignments.sending import record_of
from dominatus_widgets.course.contents import manifests_of
from dominatus_widgets.domineering import Game, Position, Setup
from dominatus_widgets.domineering.posed import Posed
from dominatus_widgets.live import protocol as p
from dominatus_widgets.live.getting_on import QUIET_SECONDS, RECENT_SECONDS
from dominatus_widgets.live.invitation import Invitation
from dominatus_widgets.records import Answer, Answers, Record
from dominatus_widgets.records.assignment import Assignment, Keyed, Lesson
from dominatus_widgets.widgets.course import lesson as course
from dominatus_widgets.widgets.live.inviting import join_link
from tests.live.kit import Classroom
from tests.live.pages import students_page, teachers_page

LESSON = "02-greek-roots"


@pytest.fixture
def room(monkeypatch):
    monkeypatch.setattr(course, "_current", None)
    return Classroom()


@pytest.fixture
def teacher(room):
    teacher = teachers_page(room)
    teacher.act("start", "new")
    teacher.act("tab", "Class")
    return teacher


def joined(room, alias="Otter"):
    student = students_page(room)
    student.act("link", room.invitation.code)
    student.act("keeper.who.alias", alias=alias)
    return student


def answer(student, *marks):
    for right in marks:
        given = Answer("quiz", "one", str(len(student.panel.answers)), right)
        student.room.later(lambda given=given: student.panel.record(given))


def filed(teacher):
    codes = [it[1] for order in teacher.orders("cabinet") for it in order["put"].values()]
    return [records.from_code(code).content for code in codes if code.startswith("DMN")]


def sent_to(link):
    return link.posts[p.TEACHER, p.GO].partition(" ")[2]


def test_a_student_joins_once_and_each_page_reports_to_the_grid(room, teacher):
    otter = joined(room)
    assert "You’re in, Otter!" in otter.panel.html
    otter = students_page(room, otter, LESSON)
    answer(otter, True, False, False)
    [card] = teacher.panel.grid.cards()
    assert (card.page, card.marks, card.stuck) == ("2. Greek roots", (True, False, False), False)
    answer(otter, False)
    assert "3 misses in a row" in teacher.panel.html
    assert [one.given for one in filed(teacher)[-1].answers] == ["0", "1", "2", "3"]

    otter = students_page(room, otter, "play-domineering")
    assert "misses" not in teacher.panel.html

    otter.act("keeper.desk.seat.hand", "up")
    assert "Hand up: Otter" in teacher.panel.html and "Hand is up" in otter.panel.html
    teacher.act("hide", "on")
    assert "Otter" not in teacher.panel.html and "Student 1" in teacher.panel.html
    teacher.act("lower", card.id)
    assert "Hand up" not in teacher.panel.html and "Raise hand" in otter.panel.html


def test_a_link_alone_sends_nobodys_work(room, teacher):
    otter = students_page(room)
    otter.act("keeper.who.alias", alias="Otter")
    otter.act("link", room.invitation.code)
    otter.act("keeper.found", '{"found": {}}')
    assert not otter.orders("seat") and "hub.example.org" in otter.panel.html
    otter.act("join")
    assert list(room.teacher.aliases.values()) == ["Otter"]


def test_the_next_student_at_a_device_is_asked_and_needs_no_code(room, teacher):
    page = students_page(room, joined(room), LESSON)
    page.act("alias", "Heron")
    answer(page, True)
    assert (room.teacher.here, filed(teacher)) == ({}, [])
    assert "Raise hand" not in page.panel.html and "Join the class, Heron?" in page.panel.html
    page.act("keeper.desk.seat.invite", "")
    page = students_page(room, page, LESSON)
    assert "Join class" in page.panel.html and "<dialog" not in page.panel.html
    page.act("keeper.desk.seat.invite", "ask")
    assert room.invitation.code in page.panel.html
    page.act("keeper.desk.seat.accept", room.invitation.code)
    assert [(work.alias, len(work.answers)) for work in filed(teacher)] == [("Heron", 1)]

    teacher.act("end")
    page.act("keeper.who.be", page.panel.desk.shelf.called("Otter")[0].id)
    assert "dm-seat" not in page.panel.html


def test_a_class_from_an_earlier_period_is_not_offered(room, teacher, monkeypatch):
    page, later = students_page(room, joined(room), LESSON), time.time() + RECENT_SECONDS
    monkeypatch.setattr(time, "time", lambda: later)
    page.act("alias", "Heron")
    assert "dm-seat" not in page.panel.html


def test_a_new_code_pasted_by_one_student_serves_the_other(room, teacher):
    page = joined(room)
    page.act("keeper.who.alias", alias="Heron")
    page.act("join")
    teacher.panel.link.watchers.clear()
    room.later(page.wire.cut)
    room.porter.room = None
    teachers_page(room, ending=False).act("start", "new")
    page.act("paste", **{"class": room.invitation.code})
    page.act("keeper.who.be", page.panel.keeper.desk.shelf.called("Otter")[0].id)
    assert "Join as Otter" in page.panel.html
    page.act("join")
    assert list(room.teacher.aliases.values()) == ["Heron", "Otter"]


def test_a_card_counts_its_own_students_tasks(room, teacher):
    page = students_page(room, joined(room), LESSON)
    quiz = w.Quiz("sums", w.Question("1 + 1?", 2))
    room.later(lambda: quiz.act("pick", given="2"))
    page.act("alias", "Heron")
    page.act("keeper.desk.seat.accept", room.invitation.code)
    page.act("keeper.who.be", page.panel.desk.shelf.called("Otter")[0].id)
    assert [(card.done, card.total) for card in teacher.panel.grid.cards()] == [(1, 1), (0, 1)]


def test_misses_in_another_lesson_are_no_trouble_to_a_reloaded_page(room, teacher):
    otter = students_page(room, joined(room), LESSON)
    answer(otter, False, False, False)
    students_page(room, otter, "play-domineering")
    [card] = teachers_page(room, ending=False).panel.grid.cards()
    assert (card.marks, card.stuck) == ((False,) * 3, False)


def test_a_wrong_prediction_or_pre_test_is_a_guess_and_no_miss(room, teacher):
    otter = students_page(room, joined(room), "greek-roots")
    [manifest] = manifests_of(["greek-roots"])
    predict = next(one.id for one in manifest.exercises if one.kind == "Predict")

    def miss(*exercises):
        for exercise in exercises:
            wrong = Answer(exercise, "item", "a", False)
            room.later(lambda wrong=wrong: otter.panel.record(wrong))
        [card] = teacher.panel.grid.cards()
        return card

    card = miss("quiz", predict, predict, "pre-test", "quiz")
    assert (card.marks, card.stuck) == ((False, "guess", "guess", "guess", False), False)
    assert "Last answers: wrong, guess, guess, guess, wrong" in teacher.panel.html
    assert miss("quiz").trouble == "3 misses in a row"


def test_one_whose_alias_is_taken_picks_another_and_needs_no_code(room, teacher):
    room.join("Otter")
    page = joined(room)
    assert "Pick another alias" in page.panel.html and "Class code" not in page.panel.html
    page.act("keeper.desk.seat.other_alias")
    page.act("keeper.who.alias", who="Heron")
    assert "Join as Heron" in page.panel.html and "<dialog" not in page.panel.html
    page.act("join")
    assert "You’re in, Heron!" in page.panel.html


def test_no_link_leads_away_from_a_class_in_progress(room, teacher):
    teacher.act("sender.choose", "position")
    links = re.findall("<a [^>]*>", teacher.panel.html)
    assert len(links) == 5 and all('target="_blank"' in link for link in links)


def test_work_done_offline_arrives_once(room, teacher):
    otter = students_page(room, joined(room), LESSON)
    answer(otter, True)
    room.later(otter.wire.cut)
    answer(otter, True, True)
    assert "Not connected" in otter.panel.html and "Away" in teacher.panel.html
    otter.act("keeper.desk.seat.explain", "why")
    assert "Check the Wi-Fi" in otter.panel.html
    otter.connect()
    otter.again()
    teacher.again()
    assert [len(work.answers) for work in filed(teacher)] == [1, 3]
    assert "<dialog" not in otter.panel.html


def test_a_student_is_told_of_work_that_the_room_has_no_space_for(room, teacher, monkeypatch):
    otter = students_page(room, joined(room), LESSON)
    monkeypatch.setattr(p, "MAX_HELD", 0)
    answer(otter, True)
    assert "Hand in its code" in otter.panel.html
    monkeypatch.setattr(p, "MAX_HELD", 10_000)
    answer(otter, True)
    assert "Hand in its code" not in otter.panel.html and len(filed(teacher)[-1].answers) == 2


def test_a_taken_alias_is_explained_and_removing_frees_it(room, teacher):
    first, second = joined(room), joined(room, "otter")
    assert "Someone in the class has this alias" in second.panel.html
    teacher.act("remove", *room.teacher.aliases)
    second.connect()
    assert "out of the class" in first.panel.html and "You’re in" in second.panel.html
    assert len(students_page(room, first, LESSON).orders("seat")) == 1


def test_ending_the_class_keeps_its_work_and_the_next_has_a_new_secret(room, teacher):
    otter, secret = students_page(room, joined(room), LESSON), room.teacher.secret
    answer(otter, True)
    teacher.act("end")
    assert "The work of 1 student is in" in teacher.panel.html
    assert "Class has ended" in otter.panel.html and otter.panel.answers
    teacher.act("start", "new")
    assert room.teacher.secret not in ("", secret) and teacher.panel.grid.cards() == []
    assert "Join the class" in teacher.panel.html


def test_a_second_tab_takes_the_class_as_it_stands_and_the_first_can_take_it_back(room, teacher):
    otter, heron = room.join("Otter"), room.join("Heron")
    teacher.act("hide", "on")
    second = teachers_page(room, ending=False)
    assert "open in another tab" in teacher.panel.html
    assert "Student 2" in second.panel.html and "Heron" not in second.panel.html
    second.act("remove", heron.me)
    teacher.act("start", "look")
    assert [card.id for card in teacher.panel.grid.cards()] == [otter.me]


def test_both_ends_say_that_a_laptop_is_out_of_reach(room):
    teacher = teachers_page(room, "http://127.0.0.1:8866/")
    assert "cannot reach this computer" in teacher.panel.html
    teacher.act("start", "new")
    otter = joined(room)
    room.later(otter.wire.cut)
    assert "your teacher’s own computer" in otter.panel.html


def test_the_link_opens_each_students_own_server(monkeypatch):
    invitation, lessons = Invitation("https://a.org/s/user/t/", "0f" * 16), "voila/render/lessons/"
    page = f"{lessons}join.ipynb?class={invitation.code}"
    assert join_link(invitation, lessons) == ""
    monkeypatch.setenv("JUPYTERHUB_BASE_URL", "/s/")
    assert join_link(invitation, lessons) == f"https://a.org/s/hub/user-redirect/{page}"
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://mybinder.org/")
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/a/b/HEAD")
    link = urlsplit(join_link(invitation, lessons))
    assert (link.netloc, parse_qs(link.query)) == ("2i2c.mybinder.org", {"urlpath": [page]})


def test_everyone_is_sent_to_a_lesson_a_position_or_an_assignment_without_its_key(room, teacher):
    otter = room.join("Otter")
    teacher.act("sender.send", where=f"{LESSON}.ipynb")
    assert sent_to(otter) == f"{LESSON}.ipynb"

    code = records.to_code(Record.new(Posed("", "Win", Game.replay(Setup(Position.empty(2))))))
    teacher.act("sender.send", where="position", puzzle=f"Try this: {code}")
    assert sent_to(otter) == f"sent-puzzle.ipynb?puzzle={code}"
    teacher.act("sender.send", where="position", puzzle="")
    assert "Paste a puzzle’s code" in teacher.panel.said

    keyed = Lesson(LESSON, key=(Keyed("quiz", "one", "Which?", accepted=("wing finger",)),))
    record = record_of(Assignment(Record.new(Answers("A", "b")).id, "Homework", keyed))
    teacher.panel.cabinet.put_assignment(record)
    teacher.act("sender.send", where=f"assignment/{record.id}")
    [sent] = records.find_codes(" ".join(room.wires[room.reload(otter)].heard))
    assert records.from_code(sent).content.work == Lesson(LESSON, key=())


def test_who_seems_stuck_and_what_a_student_sends_stays_text(room, teacher):
    otter, grid, now = room.join("<b>Otter", "<i>page"), teacher.panel.grid, int(time.time())
    old = [Answer("quiz", "one", "a", False, time=now - RECENT_SECONDS - 1)] * 3
    record = Record.new(Answers("<b>Otter", LESSON, tuple(old)))
    otter.post(p.WORK + record.id, records.to_code(record))
    for at in ('{"done": 9, "total": 1}', "nonsense", '{"done": 1, "total": 9}'):
        otter.post(p.AT, at)
        assert not re.search("<b>Otter|<i>page|9/1", teacher.panel.html)
    assert (grid.cards()[0].page, grid.cards()[0].stuck) == ("Another page", False)
    grid._clock = lambda: time.time() + QUIET_SECONDS
    assert grid.cards()[0].trouble == "Quiet for 4 min" and grid.seconds_until_quiet() is None
    otter.post(p.AT, '{"done": 2, "total": 9}')
    assert not grid.cards()[0].stuck
