"""The teacher's page, without a browser."""

import html
import re
import threading

import pytest

from dominatus_widgets import classroom, paths, records
from dominatus_widgets.classroom.tables import loader
from dominatus_widgets.classroom.tables.classwork import Classwork
from dominatus_widgets.records.codes import read_code
from dominatus_widgets.widgets.classroom.page import ClassReport
from tests.records.games import record
from tests.report.handing import dominatus_game, hand_in
from tests.report.test_report import SCORES, played


@pytest.fixture
def page():
    page = ClassReport()
    games = played("<b>Al</b>", "Bo", "V"), dominatus_game(3)
    refused = {"problem": {"cause": "It is locked.", "fix": "Unzip it."}}
    codes = [records.to_code(records.Record.new(game)) for game in games]
    hand_in(page, "\n".join([*codes, "DMN1"]), SCORES, refused)
    return page


def test_every_view_draws_and_keeps_aliases_as_text(page):
    assert "What to do tomorrow" in page.html and "Solving" not in page.html
    views = [("tab", tab) for tab in ("words", "domineering", "students", "games", "export")]
    views += [("student", alias) for alias in page.report.work.aliases]
    for view in views:
        page.act(*view)
        assert "dm-section" in page.html and "<b>Al</b>" not in page.html
    page.act("tab", "add")
    assert "Unzip it." in page.html and "handed in 1</span>, row 3" in page.html


def test_a_position_is_one_tap_from_the_board_with_no_alias_on_screen(page):
    page.act("position", "0")
    demo = page.stage.demo
    assert demo.game.position == page.report.domineering.to_show[0].mistake.position
    assert demo.widget in page.widget.children and "Al&lt;" not in page.html + demo.html
    page.act("stage.close")
    assert page.widget.children == (page.bridge,)


def test_any_game_can_be_replayed(page):
    domineering, dominatus, paper, _ = page.report.work.games.game
    page.act("replay", domineering)
    page.stage.demo.act("step", "1")
    assert page.stage.demo.game.moves == page.report.work.replay(domineering).moves[:1]
    page.act("replay", paper)
    assert "spectator" in page.html
    page.act("replay", dominatus)
    page.stage.replaying.act("reviewer.step", "2")
    assert "Turn 3 of" in page.stage.replaying.html
    page.stage.replaying.act("review")
    assert not page.stage.open


def test_the_class_file_has_the_games_and_no_alias(page, monkeypatch):
    saved = []
    monkeypatch.setattr(page, "download", lambda *file: saved.append(classroom.Upload(*file)))
    page.act("export", "class")
    shared = classroom.load(saved)
    assert len(shared.games) == 4 and set(shared.aliases).isdisjoint(page.report.work.aliases)


def test_a_class_is_forgotten_only_after_asking(page):
    page.act("new")
    page.act("new")
    assert page.report
    page.act("new", "sure")
    assert page.report is None and "Try the sample class" in page.html


def test_the_games_saved_on_this_computer_are_one_tap_away():
    page = ClassReport()
    page.act("saved")
    assert "No game or lesson" in page.said
    records.save(record(played("Al", "Bo", "")), paths.games_folder())
    page.act("saved")
    assert page.report.work.aliases == ["Al", "Bo"]


def test_an_answer_about_two_sheets_outlasts_a_merge_and_each_can_be_undone():
    def press(label):
        [value] = re.findall(rf'data-value="([^"]*)"[^>]*>{label}<', page.html)[:1]
        page.act("questions.answer", html.unescape(value))

    page, sheet = ClassReport(), "vertical,horizontal,winner\nOtter,Heron,V\nOter,Lynx,{}\n"
    hand_in(page, sheet.format("V"), sheet.format("H"))
    assert "Question 1 of 2" in page.html
    press("Yes, use only the new sheet")
    press("Yes, call them Otter")
    assert page.report.summary.startswith("3 students, 2 class games")
    assert "dm-question" not in page.html and page.report.work.problems.empty
    press("Undo")
    press("No, two students")
    assert len(page.report.students) == 4 and page.report.work.problems.empty


@pytest.fixture
def held(monkeypatch):
    """Jobs that wait, as they do in a kernel, until `held(name)` lets one finish."""
    jobs = {}

    def work(page, name, job, done):
        def finish():
            del jobs[name]
            with page.changing():
                done(job(threading.Event()))

        jobs[name] = finish

    monkeypatch.setattr(ClassReport, "work", work)
    monkeypatch.setattr(ClassReport, "working", lambda _, name: name in jobs)
    return lambda name: jobs[name]()


def test_a_tab_that_is_not_ready_says_so_and_is_never_stale(held):
    page = ClassReport()
    hand_in(page, SCORES)
    held("load")
    assert "Reteach spect" in page.html and not page.report.filled
    for tab in ("students", "words"):
        page.act("tab", tab)
        assert "Working out this tab" in page.html and not page.report.filled
    held("fill")
    assert "Which roots scored best" in page.html and "Working out" not in page.html
    pieces = SCORES, {"text": "", "live": True}
    hand_in(page, *pieces, "vertical,horizontal,winner\nAl,Bo,V")
    page.act("tab", "games")
    assert "Reading the class’s work" in page.html
    held("load")
    assert "3 class games" in page.html and "Reading" not in page.html
    page.act("tab", "words")
    assert "Working out this tab" in page.html
    # Live work neither empties the tab nor leaves it.
    live = {"text": records.to_code(record(played("Al", "Bo", ""))), "live": True}
    hand_in(page, SCORES, live, "vertical,horizontal,winner\nAl,Bo,V")
    held("load")
    assert "4 class games" in page.html and "Which roots scored best" in page.html


def test_only_new_games_are_replayed_and_the_tables_are_the_same(monkeypatch):
    games = dominatus_game(3), played("Oter", "Bo", "V"), played("otter", "Lynx", "H")
    first, second, third = (records.to_code(record(it, n)) for n, it in enumerate(games))
    page, read = ClassReport(), []
    monkeypatch.setattr(loader, "read_code", lambda code: read.append(code) or read_code(code))
    monkeypatch.setattr(Classwork, "replay", lambda *_: None)

    def check(*pieces, replays, **merge):
        read.clear()
        if merge:
            with page.changing():
                page.intake.decide("aliases", "merge\nOter\nOtter")
        else:
            hand_in(page, *pieces)
        assert read == replays
        files = [classroom.Upload.pasted(it, f"handed in {n}") for n, it in enumerate(pieces, 1)]
        fresh = classroom.load(files, merge=merge)
        assert page.report.work.repeats == fresh.repeats
        for table in ("games", "players", "turns", "words", "tiles"):
            assert getattr(page.report.work, table).equals(getattr(fresh, table))

    check(first, second, replays=[first, second])
    check(first, second, f"{third}\n{first}", replays=[third])
    check(first, second, f"{third}\n{first}", replays=[second], Oter="Otter")
    check(third, replays=[third])
