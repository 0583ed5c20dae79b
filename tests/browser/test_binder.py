"""A class on Binder, rehearsed."""

import re

import pytest
from playwright.sync_api import expect

from dominatus_widgets.serving import pages
from tests.browser import harness
from tests.browser.binder import HOSTS, MEMORY_CAP, Binder
from tests.browser.page_checks import LESSONS, check_page

MB = 1024**2
CULL_SECONDS = 20


@pytest.fixture
def chromebook(browser):
    with harness.device(browser, touch=True) as context:
        yield context


def table(tab, index):
    """One of the lesson's game tables, not one of its exercises."""
    return harness.BoardView(tab, tab.page.locator(".dm-table", has_text="Saved games").nth(index))


def assert_back_at_the_game(tab):
    expect(table(tab, 1).table.get_by_role("button", name="Undo")).to_be_enabled()
    expect(table(tab, 1).canvas).to_be_in_viewport(ratio=0.9)


def handed_in(tab):
    return tab.page.locator(".dm-hand-in textarea").first.input_value()


def test_two_launches_from_the_class_link_to_the_teachers_report(browser, chromebook, tmp_path):
    with Binder(tmp_path, cull=CULL_SECONDS) as binder, harness.device(browser) as laptop:
        tab = harness.Tab(chromebook, binder.link(pages.STUDENTS, HOSTS[1]))
        [first], page = binder.launches, tab.page
        binder.cull = 600
        tab.work_as("Otter")
        tab.follow("Playing Domineering")
        tab.press("c2 and c3")
        table(tab, 1).tap("a1")

        # While the class talks, Binder ends the kernel. An open page does nothing to hold it.
        teacher = harness.Tab(
            laptop, binder.link("voila/render/lessons/teacher/class-report.ipynb")
        )
        harness.until(lambda: not first.api("kernels"))
        page.touchscreen.tap(*table(tab, 1).point("c1"))
        tab.carry_on()
        assert_back_at_the_game(tab)
        table(tab, 1).tap("c1")
        assert list(map(str, first.saved("domineering")[-1].content.moves)) == ["a1", "c1"]
        assert first.errors() == ""

        # Then it ends the server too.
        first.stop()
        page.touchscreen.tap(*table(tab, 1).point("f1"))
        tab.carry_on()
        second = binder.launches[2]
        place = f"hub.{HOSTS[1]}:{binder.port}/user/{second.name}/voila/render/lessons/09-"
        assert place in page.url
        assert_back_at_the_game(tab)
        while not (game := second.saved("domineering")[-1].content).winner:
            table(tab, 1).tap(game.position.legal_moves()[0].cell)
        assert list(map(str, game.moves[:2])) == ["a1", "c1"]
        codes = [handed_in(tab)]

        tab.follow("All lessons")
        tab.follow("Playing Dominatus")
        tab.press("On the gold Α")
        tab.press("Start the game")
        tab.press("Deal the tiles")
        again = table(tab, 0).table.get_by_role("button", name="Rematch")
        passing = table(tab, 0).table.get_by_role("button", name=re.compile("^(Yes, p|P)ass"))
        while not second.saved("dominatus")[-1].content.outcome:
            passing.or_(again).first.wait_for()
            if passing.count():
                tab.hit(passing.first)
        codes.append(handed_in(tab))

        teacher.type("Paste the column", "\n".join(codes), enter=False)
        teacher.press("Add these")
        teacher.sees("1 student, 2 class games, 2 answers")
        teacher.press("Students", exact=True)
        teacher.sees("Otter")
        assert [launch.errors() for launch in binder.launches] == ["", "", ""]


def test_each_lesson_is_sound_and_memory_stays_level(chromebook, tmp_path):
    with Binder(tmp_path) as binder:
        tab = harness.Tab(chromebook, binder.link(f"voila/render/lessons/{LESSONS[0]}"))
        [launch] = binder.launches
        first, _ = launch.memory()
        check_page(tab, LESSONS[0])
        for lesson in LESSONS[1:]:
            tab.follow("Next: ")
            assert lesson in tab.page.url
            server, kernels = launch.memory()
            print(f"{lesson}: server {server // MB} MB, kernels {kernels // MB} MB")
            assert server < first + 50 * MB
            assert server + kernels < MEMORY_CAP / 2
            check_page(tab, lesson)
        assert len(LESSONS) == 13
        assert launch.warm_kernel() not in launch.kernels()
        assert launch.errors() == ""

        # A link, too, finds that the server has gone.
        launch.stop()
        tab.follow("All lessons")
        assert f"hub.{HOSTS[0]}:{binder.port}/user/{binder.launches[1].name}/" in tab.page.url
        assert pages.STUDENTS in tab.page.url
