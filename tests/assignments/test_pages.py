"""A teacher makes an assignment, and a student on another machine does it."""

import html
import io
import re
import zipfile
from datetime import date

import nbformat
import pytest
from msgspec.structs import replace

from dominatus_widgets import classroom, records
from dominatus_widgets import widgets as w
from dominatus_widgets.classroom.report.strengths import can_do
from dominatus_widgets.classroom.report.wording import Wording
from dominatus_widgets.course import carrying
from dominatus_widgets.course.assignments import items, marker, students_code
from dominatus_widgets.course.assignments.marking import QUIZZES
from dominatus_widgets.morphology import word_list
from dominatus_widgets.morphology.loading import glossary
from dominatus_widgets.widgets.assignments.questions import Building
from dominatus_widgets.widgets.course import lesson as course
from dominatus_widgets.widgets.course.assignment_cards import assignment_cards
from tests.widgets.devices import Device, Tab, boxes, press
from tests.widgets.test_cabinet import opened


def making(storage=None):
    return opened(w.AssignmentMaker(), {} if storage is None else storage)


def holding(record, storage=None):
    maker = making(storage)
    maker.act("kept.paste", pasted=records.to_code(record))
    return maker


def sent(maker):
    maker.act("tab", "send")
    return boxes(maker)[0]


def visiting(link, device=None, alias="Otter"):
    tab = Tab(device or Device(), "assignment", more=w.AssignmentPage)
    if alias:
        tab.work_as(alias, *["Yes"] * bool(tab.desk.shelf.called(alias)))
    tab.more.act("link", link)
    return tab, tab.more


def cards(tab):
    return " ".join(map(str, filter(None, assignment_cards(tab.desk))))


def answer(step, rightly=True):
    question = step.questions[step.item]
    if not isinstance(question, Building):
        step.act("pick", str(question.order.index(list(question.choices)[not rightly])))
    elif 'name="typed"' in step.html:
        step.act("type", typed=f" {question.id.upper()} ")
    else:
        for id in question.entry.rows[0]:
            step.act("tile", id)
        step.act("check")
    step.act("save" if step.id in QUIZZES else "next")


@pytest.mark.parametrize("level", ["help", "standard", "challenge"])
def test_a_week_is_done_to_its_end_and_marked_by_the_teachers_key(drafted, level):
    tab, page = visiting(students_code(drafted, level=level))
    for name in [name for name in page.steps if name not in ("meet", "play")]:
        page.act("step", name)
        [step] = page.shown
        if name == "decode":
            assert step.html.count('data-action="pick"') == (3 if level == "help" else 4)
            assert ("dm-inked" in step.html) == (level != "challenge")
            answer(step, rightly=False)
            assert not step.settled
        while step.item:
            answer(step)
    answers, mark = tab.lesson.answers, marker(drafted.content)
    assert tab.lesson.id == drafted.content.lesson and tab.lesson.progress == (5, 5)
    assert [mark(one) for one in answers] == [one.right for one in answers]
    right = {(one.exercise, one.item) for one in answers if one.right}
    assert right == {(one.exercise, one.id) for one in items(drafted.content, answers)}
    assert "Done" in cards(tab)


def test_a_quiz_shows_no_answers_keeps_its_form_and_shuts_the_lesson(drafted):
    device, code = Device(), students_code(drafted)
    tab, page = visiting(code, device)
    [form] = set(page.steps) & set(QUIZZES)
    page.act("step", form)
    [quiz] = page.shown
    answer(quiz, rightly=False)
    assert not re.search("✓|✗|dm-right|Hint", quiz.html) and len(tab.lesson.answers) == 1
    page.act("step", "meet")
    assert page.step == form
    tab.close()
    tab, page = visiting(drafted.id, device)
    assert page.step == form
    forms = set()
    for alias in ("Wren", "Newt", "Lynx", "Mole", "Hare", "Crow", "Toad", "Vole", "Moth", "Seal"):
        tab.work_as(alias)
        forms |= set(page.steps) & set(QUIZZES)
        assert tab.lesson.progress == (0, 5)
    assert forms == set(QUIZZES)


def test_it_stays_on_its_students_start_page_and_an_old_link_takes_nothing_away(drafted):
    device, early = Device(), students_code(drafted, quiz=False)
    tab, page = visiting(early, device, alias="")
    assert not set(page.steps) & set(QUIZZES)
    tab.work_as("Otter").close()
    fixed = drafted.revised(replace(drafted.content, title="<b>Fixed</b>", due=date(2001, 2, 3)))
    visiting(students_code(fixed), device)[0].close()
    tab, page = visiting(early, device)
    assert page.assignment == fixed.content and "<b>Fixed" not in page.html
    tab.answer("one").close()

    start = Tab(device).work_as("Otter", "Yes")
    assert "&lt;b&gt;Fixed" in cards(start) and "Was due Sat, Feb 3" in cards(start)
    everything = carrying.all_work(start.desk.shelf, start.desk.student)
    assert "Fixed" in cards(Tab(Device()).paste(everything))
    assert cards(start.work_as("Wren")) == ""


def test_a_bad_link_says_what_is_wrong_and_a_pasted_code_leads_to_the_page(drafted):
    code = students_code(drafted)
    answers = records.to_code(records.Record.new(records.Answers("Otter", "one", ())))
    for link, said in [
        (code[:-9], "link is damaged"),
        ("hello", "link is damaged"),
        (answers, "holds no assignment"),
        (drafted.id, "not on this device"),
    ]:
        assert said in visiting(link)[1].html
    _, page = visiting("")
    messages = []
    page.bridge.send = messages.append
    page.act("keeper.paste", pasted=code)
    assert messages == [{"goTo": f"assignment.ipynb?a={code}"}]
    press(page, "Word parts")
    assert page.step == "meet"


def test_a_new_part_and_word_join_the_list_and_reach_a_fresh_machine(monkeypatch, tmp_path):
    word_list.add_rows([("thermophile", "therm + phil", "A lover of heat.")], glossary())
    storage = {}
    maker = making(storage)
    maker.act("starter.draft", wish="graph\nzorb = ball\nspekt")
    press(maker, "Add “zorb”")
    form = {"new-kind": "Greek root", "new-meaning": "ball", "new-word": "zorbograph"}
    maker.act("adder.add", **form, **{"new-sum": "zorb + graph", "new-definition": ""})
    assert "needs a definition" in maker.said and "zorb" not in glossary().morphemes
    maker.act("adder.add", **form, **{"new-sum": "zorb + graph", "new-definition": "<i>A ball</i>"})
    press(maker, "Use “spect”")
    assert [part.id for part in maker.week.parts] == ["graph", "zorb", "spect"]
    assert {"word/thermophile", "word/zorb", "word/zorbograph"} <= set(storage)
    code = sent(maker)

    monkeypatch.setenv("DOMINATUS_HOME", str(tmp_path / "student"))
    _, page = visiting(code)
    assert glossary().find("zorbograph").word_sum.startswith("zorb (ball)")
    page.act("step", "decode")
    assert "<i>A ball" not in page.shown[0].html
    page.act("step", "play")
    [table] = page.shown
    table.act("start")
    assert "zorb" in [tile.label for tile in table.game.setup.tiles]


def test_any_word_or_question_is_swapped_kept_and_undone(drafted):
    storage = {}
    maker = holding(drafted, storage)
    for slot in ("meet 2", "build 0", "decode 1", "exit 0", "quiz-b 2"):
        before = maker.week
        maker.act("tab", "quiz" if "quiz" in slot else "lesson")
        maker.act("editor.open", slot)
        if slot == "meet 2":
            maker.act("editor.swap", swap="telescope")
            assert maker.said == "“telescope” does not have dict."
        word = re.search(r'data-action="editor.swap" data-value="(\w+)"', maker.html)[1]
        maker.act("editor.swap", word)
        assert word in {one.text for one in maker.week.words} - {one.text for one in before.words}
    before = maker.week
    maker.act("editor.answers", "exit 0")
    maker.act("editor.meanings", "dict")
    assert set(maker.week.exit[0].wrong).isdisjoint(before.exit[0].wrong)
    assert set(maker.week.parts[2].wrong).isdisjoint(before.parts[2].wrong)
    maker.act("editor.drop", "mal")
    assert maker.assignment.title == "Word parts: bene-, dict" and maker.week.deck
    for _ in range(3):
        maker.act("undo")
    maker.act("details", title=" My  week ", note="", due="2027-01-08")
    [kept] = making(storage).cabinet.assignments()
    assert (kept.content.work, kept.content.title) == (before, "My week")
    assert kept.content.due == date(2027, 1, 8) and kept.revision > drafted.revision


def test_a_long_link_gives_way_to_the_code_and_a_deleted_one_comes_back(drafted):
    maker = holding(drafted)
    code = sent(maker)
    maker.act("sender.repository", repository="https://github.com/school/dominatus")
    assert f"assignment.ipynb%3Fa%3D{code}" in maker.html
    maker.act("sender.repository", repository=f"https://github.com/school/{'x' * 1200}")
    assert "Post the code instead" in maker.html and "Copy link" not in maker.html
    maker.act("close")
    press(maker, "Copy")
    maker.act("close")
    maker.act("kept.remove", drafted.id)
    assert len(maker.cabinet.assignments()) == 1
    press(maker, "Bring back")
    assert maker.kept.find(drafted.id) == drafted


def test_the_printouts_download_and_the_notebook_runs(drafted, tmp_path, monkeypatch):
    (tmp_path / "00-start.ipynb").touch()
    monkeypatch.chdir(tmp_path)
    title = "[x](y) <img src=x> \"'); raise Exception"
    maker, files = holding(drafted.revised(replace(drafted.content, title=title))), {}
    maker.download = files.__setitem__
    maker.act("print", paper="a4")
    assert len(zipfile.ZipFile(io.BytesIO(files["printouts.zip"])).namelist()) == 5
    maker.act("notebook")
    maker.act("notebook")
    first, _ = sorted(tmp_path.glob("my-*.ipynb"))
    notebook, names = nbformat.read(first, 4), {}
    nbformat.validate(notebook)
    assert "<" not in notebook.cells[1].source and title in html.unescape(notebook.cells[1].source)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
    tasks = course.current_lesson().tasks
    assert [line.answer for line in tasks["exit"].key()] == [
        ask.word.definition for ask in maker.week.exit
    ]
    assert list(tasks) == ["meanings", "build", "decode", "exit"]


def test_puzzles_travel_without_their_answers_and_are_marked():
    maker = making()
    maker.act("starter.puzzles", puzzles="3")
    before = maker.assignment.work.puzzles
    maker.act("puzzle", "1")
    puzzles, code = maker.assignment.work.puzzles, sent(maker)
    assert [old == new for old, new in zip(before, puzzles, strict=True)] == [True, False, True]
    tab, page = visiting(code)
    assert not any(puzzle.winning for puzzle in page.assignment.work.puzzles)
    [board] = page.shown
    for puzzle in puzzles:
        with board.changing():
            board.move(puzzle.position.parse_move(puzzle.winning[0]))
        board.act("next")
    assert list(map(marker(maker.assignment), tab.lesson.answers)) == [True] * 3
    assert holding(records.from_code(code)).assignment == maker.assignment
    wording = Wording([maker.assignment.lesson], [maker.assignment])
    named = wording.question(maker.assignment.lesson, "puzzles", puzzles[1].name)
    assert named == "Puzzle 2: find a winning move"


def test_only_finished_games_of_the_kind_that_was_set_count():
    maker = making()
    maker.act("starter.games", game="domineering", rival="friend", side="5", games="2")
    tab, page = visiting(sent(maker))
    _, table = page.shown
    for side in ("5", "4", "5"):
        table.act("settings")
        table.act("form.size", side)
        table.act("start")
        while not table.game.is_over:
            with table.changing():
                table.move(table.game.position.legal_moves()[0])
    games = [copy.id for copy in tab.desk.shelf.copies() if copy.is_game]
    assert len(games) == 3 and tab.lesson.progress == (1, 1)
    assert list(map(marker(maker.assignment, games), tab.lesson.answers)) == [True] * 2
    work = classroom.load(*(copy.code for copy in tab.desk.shelf.copies()))
    assert can_do(work, tab.lesson.alias, ()) == ["Finished 3 Domineering games."]


def test_a_shipped_lesson_leads_to_its_page():
    maker = making()
    maker.act("starter.kind", "lesson")
    press(maker, "2. Greek roots")
    tab, page = visiting(sent(maker))
    assert 'href="02-greek-roots.ipynb"' in page.html and "Greek roots" in cards(tab)


def test_a_swap_says_what_it_leaves_to_see_to(drafted):
    maker = holding(drafted)
    tested = next(ask.word.text for ask in maker.week.forms[1] if "dict" in ask.word.ids)
    met = maker.week.parts[2].example
    assert met in maker.week.build
    maker.act("editor.open", "meet 2")
    maker.act("editor.swap", tested)
    assert met not in maker.week.words
    assert "quiz form B. Students may see its answer" in maker.said


def test_a_passage_s_other_words_are_offered():
    maker = making()
    passage = (
        "Photosynthesis needs chlorophyll, which is in the chloroplasts. A microscope shows these "
        "microscopic things. Herbivores eat plants, and carnivores eat them. Gas in the atmosphere "
        "is transported to the hydrosphere, where geothermal vents support life."
    )
    maker.act("starter.draft", wish=passage)
    assert "geothermal" not in [word.text for word in maker.week.words]
    assert 'data-action="editor.add" data-value="geothermal"' in maker.html
    maker.act("editor.add", "geothermal")
    assert "geothermal" in [word.text for word in maker.week.words]
    assert 'data-action="editor.add" data-value="geothermal"' not in maker.html


def test_a_demonstration_board_says_that_a_code_is_an_assignment(drafted):
    demo = w.DomineeringDemo()
    demo.act("open", pasted=records.to_code(drafted))
    assert demo.said == "This board cannot show that. It holds an assignment."
