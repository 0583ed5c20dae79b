"""Lessons 8 and 13: each key must be what a student reads off the page."""

import re
from dataclasses import replace

import pytest

from dominatus_widgets import classroom, paths, records
from dominatus_widgets.classroom.analyses.measures import label
from dominatus_widgets.classroom.asking.builder import Query
from dominatus_widgets.classroom.report.wording import Wording
from dominatus_widgets.widgets.classroom import live_code
from dominatus_widgets.widgets.classroom.explorer import RootExplorer
from tests.lessons.running import run_lesson
from tests.records.games import domineering_game, record
from tests.report.handing import dominatus_game, hand_in


@pytest.fixture(autouse=True)
def nothing_run_yet(monkeypatch):
    monkeypatch.setattr(live_code, "_seen", set())


def opened(name):
    ran = run_lesson(name)
    panels = [panel for panel in ran.shown if isinstance(panel, live_code.LiveCode)]
    mine = ran.names.get("mine")
    names = ["my_best" if mine and p._source is mine else p.function.__name__ for p in panels]
    return ran, dict(zip(names, panels, strict=True))


def keys(ran, task):
    return [line.answer for line in ran.lesson.tasks[task].key()]


def run_with(panel, **choices):
    for name, value in choices.items():
        panel.act("choose", f"{name} {panel.choices[name].index(value)}")
    assert not panel.said
    return panel.result


def edited(panel, old, new):
    panel.act("run", code=panel.start.replace(old, new))
    return panel.outcome


def run_every_choice(code):
    for panel in code.values():
        for name, values in panel.choices.items():
            assert all(run_with(panel, **{name: value}) is not None for value in values)


def test_lesson_8():
    ran, code = opened("08-which-roots-score")
    assert all(panel.result is None for panel in code.values())
    top = run_with(code["best_parts"], kind="root").index[0]
    assert keys(ran, "first-guess")[0].startswith(label(top))
    best = code["best_parts"].outcome.chart.groups[0]
    [guess] = ran.lesson.tasks["first-guess"].questions.values()
    assert "averaged {} points in {} plays".format(*best.numbers) in guess.why
    # In Lab a panel is drawn twice before it shows.
    code["best_parts"].refresh()
    assert code["best_parts"].html.count("dm-fill") == 6
    lowest = edited(code["best_parts"], "nlargest", "nsmallest").chart.groups[0]
    commonest = edited(code["best_parts"], '"mean"', '"count"').chart.groups[0]
    assert keys(ran, "change-code") == [lowest.name, commonest.numbers[1].replace(",", "")]
    prefix = run_with(code["best_parts"], kind="prefix").index[0]
    assert keys(ran, "read-chart") == [label(prefix), "18"]
    # The lesson says that the top mean jumps around with few games, and settles with many.
    games, best_parts = ran.names["simulated"].games, ran.names["best_parts"]
    spreads = []
    for size in (2, 500):
        picks = (games.games.game.sample(size, random_state=seed) for seed in range(5))
        tops = [best_parts(games.only(games=pick), "root")["mean"].max() for pick in picks]
        spreads.append(max(tops) - min(tops))
    assert spreads[0] > 2 * spreads[1]
    assert len(set(ran.names["winners_of_pairs"](games))) > 10
    assert keys(ran, "two-games")[0].startswith("Less")
    run_every_choice(code)

    [explorer] = [panel for panel in ran.shown if isinstance(panel, RootExplorer)]
    # The code, the explorer and the question builder give a root the same numbers.
    coded = ran.names["scores"](games, "root")
    asked = {"data": games}
    exec(Query().code, asked)
    for table in (
        explorer.ranking().rename(columns={"value": "mean", "n": "count"}),
        asked["answer"],
    ):
        assert list(table["count"]) == list(coded["count"][table.index])
        assert list(table["mean"]) == pytest.approx(list(coded["mean"][table.index]))
    assert len({label("gen"), label("gen_greek"), "gen (birth)"}) == 3
    explorer.act("measure", "turns held")
    slowest = explorer.ranking().label.iloc[0]
    explorer.act("measure", "points per play")
    explorer.act("filter", "origin Latin")
    assert keys(ran, "explore") == [slowest, explorer.ranking().label.iloc[0]]
    explorer.act("part", "spect")
    assert re.search(r"\d+ times, [\d.]+ points", explorer.html)
    assert list(ran.lesson.tasks)[-1] == "post-test"

    assert run_with(code["my_best"], kind="root").empty
    game = record(dominatus_game(3))
    records.save(game, paths.games_folder())
    ran.names["mine"].act("look")
    tiles = classroom.load(game).tiles.query("fate == 'played' and kind == 'root' and ~computer")
    tiles = tiles[tiles.tile != "?"]
    assert code["my_best"].result["mean"].max() == tiles.groupby("morpheme").points.mean().max()


def test_lesson_13_follows_the_file_that_is_opened():
    ran, code = opened("13-our-class")
    our = ran.names["our"]

    def keys_match_the_charts():
        charts = (
            run_with(code["who_wins"], kind="dominatus")["count"],
            run_with(code["favorite_words"], summary="max")["max"],
            run_with(code["popular_moves"], turn=1),
        )
        read = [str(chart.iloc[0]) if len(chart) else "0" for chart in charts]
        assert [keys(ran, id)[0] for id in ("how-many", "record", "opening")] == read
        return read

    sample = keys_match_the_charts()
    run_every_choice(code)
    assert "simulated games" in code["who_wins"].html
    bug = code["buggy"]
    assert "Did you mean “kind”?" in edited(bug, "", "").slip
    assert "Line 3" in (slip := edited(bug, "knid", "kind").slip) and "mean “count”?" in slip
    bug.act("run", code=bug.start.replace("knid", "kind").replace("cuont", "count"))
    counts = {group.name: group.numbers[0] for group in bug.outcome.chart.groups}
    assert keys(ran, "fix-bug") == [counts["root"]]

    counted = [edited(code["big_words"], "> 0", test).text for test in ("> 20", "< 10")]
    assert keys(ran, "filter") == [text.replace(",", "") for text in counted]

    hand_in(our, classroom.load(record(domineering_game(1))).export().decode())
    assert code["popular_moves"].result.sum() == 1 and "From real" in code["popular_moves"].html
    assert keys_match_the_charts() == ["0", "0", "1"] != sample
    run_every_choice(code)

    # Of a game against the computer, only the person's moves count.
    against = domineering_game(1)
    against = replace(against, setup=replace(against.setup, horizontal_level="beginner"))
    hand_in(
        our,
        classroom.load(record(against), records.Record.new(domineering_game(2))).export().decode(),
    )
    assert [run_with(code["popular_moves"], turn=turn).sum() for turn in (1, 2)] == [2, 1]
    assert list(run_with(code["who_wins"], kind="domineering")["count"]) == [1, 1]
    assert "A computer played in 1 game." in our.html

    hand_in(our, "DMN1")
    assert "did not work" in our.said and keys_match_the_charts() == sample


def test_a_students_slip_in_the_code_is_explained():
    panel = live_code.LiveCode(lambda games: games.tiles["pointz"], classroom.load([]))
    panel.act("run")
    assert "There is no column “pointz.” Did you mean “points”?" in panel.html


def test_going_first_makes_little_difference_in_simulated_games():
    first = classroom.going_first(classroom.simulated()).iloc[0]
    assert first.games == 1000
    assert 0.45 < first.won < 0.55


def test_the_class_report_shows_the_whole_of_a_long_question():
    lesson = run_lesson("13-our-class").lesson
    [asked] = lesson.tasks["cause"].questions.values()
    question, item = Wording([lesson.id]).question, asked.text[:80]
    assert item != asked.text == question(lesson.id, "cause", item)
    assert question("another-lesson", "cause", item) == f"{item}…"
