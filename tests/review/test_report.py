import htpy as h

from dominatus_widgets import classroom
from dominatus_widgets.classroom.report import people, sections
from dominatus_widgets.classroom.report.data import ReportData
from dominatus_widgets.classroom.report.strengths import can_do
from tests.review.students import Student, day


def report_on(*students):
    codes = [copy.code for one in students for copy in one.shelf.copies()]
    return ReportData(classroom.load("\n".join(codes)))


def test_what_is_holding_and_what_is_fading():
    students = [Student(alias) for alias in ["Ant", "Bee", "Cod", "Doe", "Eel", "Fox"]]
    for number, one in enumerate(students):
        one.answer("port bio geo", True, day(0))
        one.answer("chron", False, day(0))
        one.answer("geo", False, day(3))
        one.answer("chron", False, day(9))
        one.answer("port", number > 0, day(9))
        one.answer("bio", number > 2, day(9), hints=int(number == 5))
        one.answer("bio", True, day(10))
    for number in (0, 8):
        students[0].answer("tele", True, day(number), lesson="two")
    report = report_on(*students)
    table = report.retention[["morpheme", "verdict", "remembered", "came_back", "forgot"]]
    assert table.to_numpy().tolist() == [
        ["bio", "fading", 2, 6, ["Ant", "Bee", "Cod", "Fox"]],
        ["port", "holding", 5, 6, ["Ant"]],
        ["tele", "too few", 1, 1, []],
    ]
    shown = str(h.fragment[sections.words(report)])
    assert "2 of 6" in shown and "Too few students have come back to 1 more" in shown


def test_a_students_page_begins_with_what_they_can_do():
    otter, heron = Student(), Student("Heron")
    for number in (0, 1, 2, 4, 8, 15):
        otter.review(day(number), knows=lambda part: part != "chron")
    heron.answer("port", False, day(0))
    report = report_on(otter, heron)
    lines = can_do(report.work, "Otter", report.met["Otter"])
    assert lines[0].startswith("Has mastered") and "bio (life)" in lines[0]
    assert "chron (" not in " ".join(lines) and "Did the daily review on 6 days." in lines
    page = str(people.student(report, "Otter"))
    assert page.index("What Otter can do") < page.index(lines[0]) < page.index("to practice")
    assert can_do(report.work, "Heron", report.met.get("Heron", ())) == []
    assert list(report.students.lessons) == [1, 0]
    assert list(report.missed_exercises.lesson) == ["one"]
    assert not any("eview" in note for note in report.wording.notes)
