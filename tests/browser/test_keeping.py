"""Nothing is lost: a dead kernel, two tabs, two students, no storage, and a bad network."""

import re
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dominatus_widgets import domineering, records
from dominatus_widgets.drawing import colours
from dominatus_widgets.morphology.loading import glossary
from tests.browser.network import SlowLink
from tests.widgets.games import dealt

INK = {"dx": 0.3, "dy": 0.3}
QUIZ = """w.Quiz("sums", w.Question("2 + 2?", "four", {"five": "Count again."}),
       w.Question("3 + 3?", 6))"""


@pytest.fixture
def lesson(server):
    cells = 'w.start_lesson("sums")', QUIZ, "w.DomineeringTable(5)", "w.HandIn()"
    return server.write("lesson.ipynb", *cells)


def handed_in(tab):
    text = tab.page.locator(".dm-hand-in textarea").input_value()
    return [records.from_code(code).content for code in records.find_codes(text)]


def hinted_turn(tab):
    tab.press("Show my tiles")
    for _ in range(4):
        tab.press("Hint")
    if tab.page.get_by_role("button", name="Play “").count():
        tab.press("Play “")
        tab.press("Skip")
    else:
        tab.press("Pass")


def test_a_game_outlives_its_kernel(visit, server):
    tab = visit("play-dominatus.ipynb", permissions=["clipboard-read", "clipboard-write"])
    tab.press("Saved games")
    tab.type("Paste a save code", records.to_code(dealt(seed=1)))
    for _ in range(3):
        hinted_turn(tab)
    [before] = server.saved("dominatus")
    for kernel in server.kernels():
        kernel.kill()
    server.end_kernels()
    for file in (server.home / "games").iterdir():
        file.unlink()

    page = tab.page
    page.get_by_role("button", name="Show my tiles").click()
    notice = page.locator(".dm-notice")
    expect(notice).to_contain_text("stopped answering")
    notice.get_by_role("button", name="Copy save code").click()
    expect(notice).to_contain_text("Copied!")
    assert records.from_code(page.evaluate("navigator.clipboard.readText()")) == before
    with page.expect_download() as download:
        notice.get_by_role("button", name="Download").click()
    assert records.from_code(download.value.path().read_text(encoding="utf-8")) == before

    tab.reload()
    assert server.saved("dominatus") == [before]
    unbroken = before.content
    while not unbroken.outcome:
        tab.press("Show my tiles")
        tab.press("Pass")
        unbroken = unbroken.pass_turn(glossary())
    assert max(unbroken.outcome.before) > 0
    shown = [int(s.replace("−", "-")) for s in page.locator(".dm-score").all_inner_texts()]
    assert shown == list(unbroken.scores)


def test_two_tabs_keep_a_game_each(visit, server, lesson):
    first = visit(lesson)
    first.board().tap("a1")
    second = visit(lesson, beside=first)
    second.hit(second.page.locator(".dm-offer"))
    second.board().tap("c1")
    first.board().tap("c5")
    games = [record.content for record in server.saved("domineering")]
    assert [list(map(str, game.moves)) for game in games] == [["a1", "c1"], ["a1", "c5"]]
    stored = first.page.evaluate("Object.values(localStorage).map((v) => JSON.parse(v).code)")
    assert {records.from_code(code).content for code in stored} == set(games)


def test_two_students_share_a_chromebook_and_then_clear_it(visit, server, lesson):
    tab = visit(lesson, touch=True)
    tab.press("five")
    tab.sees("Count again.")
    tab.board().tap("b2")
    tab.work_as("<b>Al</b>")
    tab.press("four")
    tab.reload(carry_on=False)
    tab.sees("Hello, <b>Al</b>")
    tab.sees("3 + 3?")
    game, answers = sorted(handed_in(tab), key=lambda work: isinstance(work, records.Answers))
    assert (answers.alias, [a.given for a in answers.answers]) == ("<b>Al</b>", ["five", "four"])
    assert list(map(str, game.moves)) == ["b2"]

    tab.press("Not you?")
    tab.work_as("Heron")
    tab.sees("2 + 2?")
    tab.press("four")
    assert [(work.alias, len(work.answers)) for work in handed_in(tab)] == [("Heron", 1)]
    tab.press("Next")
    tab.type("Your answer", "7", enter=False)
    tab.press("Not you?")
    tab.press("I’m <b>Al</b>")
    expect(tab.page.get_by_label("Your answer")).to_have_value("")
    tab.type("Your answer", "6")
    tab.sees("1 of 1 done")

    tab.page.get_by_role("link", name="All lessons").first.click()
    tab.page.wait_for_url(re.compile("00-start"))
    tab.ready()
    tab.sees("Hello, <b>Al</b>")
    tab.press("Sharing this device?")
    tab.press("Clear this device")
    tab.press("Yes, clear it")
    tab.page.wait_for_function("localStorage.length === 0")


@pytest.mark.parametrize("place", ["start page", "lesson's bar", "table"])
def test_a_hand_in_code_brings_a_whole_lesson_to_another_device(visit, lesson, place):
    game = domineering.Game.replay(domineering.Setup(domineering.Position.empty(5, 5)), ["b2"])
    answers = records.Answers("Otter", "sums", (records.Answer("sums", "2 + 2?", "four", True),))
    code = " ".join(records.to_code(records.Record.new(work)) for work in (game, answers))

    tab = visit("00-start.ipynb" if place == "start page" else lesson)
    within = tab.board().table if place == "table" else tab.page.locator(".dm-lesson")
    tab.press("Saved games" if place == "table" else "I have a save code", within)
    tab.type("Paste a save code", code, within)
    tab.sees("Hello, Otter")
    if place == "start page":
        tab.page.goto(tab.page.url.replace("00-start.ipynb", lesson))
        tab.ready()
    tab.sees("3 + 3?")
    tab.sees("Code for Otter")
    assert set(handed_in(tab)) == {game, answers}
    if place != "table":
        tab.hit(tab.page.locator(".dm-offer"))
    tab.board().tap("d1")
    assert set(handed_in(tab)) == {game.play("d1"), answers}


def test_an_old_code_does_not_hide_later_moves(visit, server, lesson):
    tab = visit(lesson)
    tab.board().tap("a1")
    old = records.to_code(server.saved("domineering")[0])
    tab.board().tap("c1")
    tab.press("I have a save code")
    tab.type("Paste a save code", old)
    tab.sees("That code holds a Domineering game")
    tab.reload()
    tab.board().shows("c1", colours.HORIZONTAL, **INK)


def test_a_browser_that_refuses_storage_says_so_and_still_gives_the_code(visit, lesson):
    refuse = "Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError') }"
    tab = visit(lesson, prepare=lambda context: context.add_init_script(refuse))
    tab.board().tap("a1")
    expect(tab.page.get_by_text("This browser will not save")).to_be_in_viewport()
    [game] = handed_in(tab)
    assert len(game.moves) == 1


def test_full_storage_is_said_in_the_window_only_while_it_is_full(visit, lesson):
    tab = visit(lesson)
    tab.work_as("Otter")
    tab.press("five")
    fill = """() => { for (let size = 2 ** 23; size >= 1; size /= 2) {
      try { localStorage.setItem(`other ${size}`, "x".repeat(size)) } catch {} } }"""
    tab.page.evaluate(fill)
    tab.reload(carry_on=False)
    warning = tab.page.get_by_text("Its storage is full")
    expect(warning).to_have_count(0)
    tab.board().tap("a1")
    tab.press("four")
    expect(warning).to_be_in_viewport()
    tab.page.evaluate("localStorage.removeItem(`other ${2 ** 22}`)")
    tab.press("Try again")
    expect(warning).to_have_count(0)
    before = handed_in(tab)
    tab.reload(carry_on=False)
    assert handed_in(tab) == before
    assert len(before[0].answers) == 2


def test_two_tabs_hand_in_every_answer_and_an_empty_box_copies_nothing(visit, lesson):
    first = visit(lesson)
    first.press("Copy code")
    first.sees("Nothing yet")
    first.work_as("Otter")
    second = visit(lesson, beside=first)
    second.press("I’m Otter")
    first.press("five")
    second.press("four")
    first.sees("3 + 3?")
    for tab in (first, second):
        # If each tab began a record before it heard of the other's, one is handed in emptied.
        [work] = [work for work in handed_in(tab) if work.answers]
        assert {answer.given for answer in work.answers} == {"five", "four"}

    second.press("Not you?")
    second.type("Your alias", "Heron", enter=False)
    second.press("Just fix my spelling")
    expect(second.page.get_by_role("dialog")).to_contain_text("2 answers")
    second.key("Escape")
    expect(second.page.locator("dialog")).to_have_count(0)
    second.sees("Hello, Otter")


def test_hasty_taps_on_a_slow_link_and_a_dropped_connection(visit, server, lesson):
    with SlowLink(server) as link:
        tab = visit(lesson, through=link)
        board, page = tab.board(), tab.page
        a1, c3, e1 = map(board.point, ["a1", "c3", "e1"])
        link.delay = 0.3
        page.mouse.dblclick(*a1)
        page.mouse.click(*c3)
        page.mouse.click(*e1)
        expect(board.table).to_have_class(re.compile("dm-waiting"))
        tab.settle()
        assert list(map(str, server.saved("domineering")[0].content.moves)) == ["a1"]

        link.delay = 0
        link.drop()
        time.sleep(0.2)
        page.mouse.click(*c3)
        expect(page.locator(".dm-notice")).to_contain_text("stopped answering")
        link.restore()
        expect(page.locator(".dm-notice")).to_have_count(0, timeout=60_000)
        moves = server.saved("domineering")[0].content.moves
        if len(moves) == 1:
            board.tap("c3")
        board.shows("a1", colours.VERTICAL, **INK)
        board.shows("c3", colours.HORIZONTAL, **INK)
        assert list(map(str, server.saved("domineering")[0].content.moves)) == ["a1", "c3"]


# The widgets' models arrive at the very moment that their wait for them runs out.
LAST_MOMENT = """
const now = Date.now;
window.WebSocket = class extends WebSocket {
  set onmessage(listener) {
    super.onmessage = (event) => {
      if (!new TextDecoder().decode(event.data).includes("update_states")) return listener(event);
      setTimeout(() => {
        Date.now = () => now() + 5000;
        listener(event);
      }, 500);
    };
  }
};
"""


def test_widgets_that_arrive_late_are_still_shown(visit, server):
    notebook = server.write("late.ipynb", 'w.start_lesson("sums")', QUIZ)
    tab = visit(notebook, prepare=lambda context: context.add_init_script(LAST_MOMENT))
    tab.sees("2 + 2?")


def test_what_a_browser_saved_in_version_1_still_opens(visit, lesson):
    stored = (Path(__file__).parent / "fixtures" / "storage-v1.json").read_text(encoding="utf-8")
    script = f"Object.assign(localStorage, {stored})"
    tab = visit(lesson, prepare=lambda context: context.add_init_script(script))
    tab.press("I’m Otter")
    tab.sees("3 + 3?")
    tab.hit(tab.page.locator(".dm-offer"))
    tab.board().shows("b2", colours.VERTICAL, **INK)
