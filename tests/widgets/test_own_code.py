"""A student's own pandas: its slips, its limits, the builder, and the chart that is handed in."""

import itertools
import json
import subprocess
import sys

import msgspec
import pytest

from dominatus_widgets import classroom, paths, records
from dominatus_widgets import widgets as w
from dominatus_widgets.classroom.asking import findings, runner, script, worker
from dominatus_widgets.classroom.asking.builder import ORDERS, ROWS, Query
from dominatus_widgets.classroom.asking.results import outcome_of
from dominatus_widgets.classroom.report import Report, printed, sample_class
from dominatus_widgets.course import carrying
from dominatus_widgets.widgets.course import lesson as course

SENTENCE = "<b>Greek</b> roots score more, based on the counts."


@pytest.fixture(scope="module")
def games():
    return sample_class()


def plays(data, kind):
    # Only what was played.
    played = data.tiles[data.tiles.fate == "played"]
    return len(played[played.kind == kind])


@pytest.mark.parametrize(
    ("code", "said"),
    [
        (
            'x = 1\ndata.tiles["pionts"]',
            "Line 2: There is no column “pionts.” Did you mean “points”",
        ),
        ('data.tiles.groupby("kind")["pionts"]', "Did you mean “points”"),
        ('data.tiles["seat"]', "It is in another table"),
        ("data.tiles.Points", "Did you mean “points”"),
        ("data.tiles.points.nlagest(3)", "Did you mean “nlargest”"),
        ("data.tile", "Did you mean “tiles”"),
        ("played = 1\nplayd", "Did you mean “played”"),
        ("data.tiles.groupby(origin)", 'put it in quote marks: "origin"'),
        ("data.tiles[“kind”]", "curly quotes"),
        ('data.tiles["kind]', "A quote mark has no partner"),
        ("x = 1\ndata.tiles.head(3", "Line 2: A bracket opens"),
        ("x = 1\n  x", "Line 2: The spaces"),
        ('data.tiles[data.tiles.kind = "root"]', "use two signs"),
        ("t = data.tiles\nt[t.face > 1 and t.face < 4]", "use & for"),
        ("data.tiles.head[3]", "Use round brackets"),
        ("data.tiles.word.mean()", "Words and numbers"),
        ("data.games.sample(9999)", "more rows than there are"),
        ("1 / 0", "divided by zero"),
        ("raise SystemExit", "quit"),
        ("# nothing", "Tap Reset"),
        ("def f(): f()\nf()", "keeps calling itself"),
        ("while True:\n    try: print('hi')\n    except Exception: pass", "printed too much"),
    ],
)
def test_a_slip_is_explained(games, code, said):
    outcome = worker.answer(code, {"data": games}, {})
    assert said in outcome.slip and len(outcome.printed) <= 2001


@pytest.mark.parametrize(
    "code",
    [
        "list(range(10**5))",
        "'a' * 10**6",
        "data.tiles.T",
        "data.tiles.describe()",
        "data.tiles.groupby(['kind', 'origin']).points.agg(['mean', 'std'])",
        "data.tiles.groupby('kind').agg({'points': ['mean', 'max']}) / 0",
        "data.tiles.groupby('kind').points",
        "data.tiles.head",
        "x = data.turns.valid.value_counts(dropna=False)",
        "print('a' * 10**5)",
    ],
)
def test_any_answer_is_shown_and_is_small(games, code):
    outcome = worker.answer(code, {"data": games}, {})
    assert not outcome.slip and outcome != type(outcome)()
    sent = msgspec.json.encode(outcome)
    assert len(sent) < 40_000 and msgspec.json.decode(sent, type=type(outcome)) == outcome


def test_code_that_runs_away_loses_nothing(games, monkeypatch):
    panel = w.LiveCode(plays, games, kind=["root", "prefix"])
    assert panel.start.startswith("# Only") and panel.start.endswith(
        "\nlen(played[played.kind == kind])"
    )

    def run(code):
        panel.act("run", code=code)
        return panel.outcome

    assert run("data.tiles.drop(data.tiles.index, inplace=True)\nkind").text == "root"
    assert run("len(data.tiles)").text == f"{len(games.tiles):,}" != "0"
    assert "can’t ask for typing" in run("input()").slip
    assert run("import os\nos.write(1, b'noise\\n')").text == "6"
    with monkeypatch.context() as limits:
        # One call into C, which no signal or exception from Python could stop.
        limits.setattr(runner, "MOST_SECONDS", 0.2)
        assert run("sum(range(10**15))").slip == runner.TOO_LONG
    monkeypatch.setattr(runner, "MOST_BYTES", 20_000_000)
    assert run("big = b'x' * 200_000_000\nwhile True: pass").slip == runner.TOO_BIG
    panel.act("run", code="1" * 4001)
    assert "too much code" in panel.said
    panel.act("choose", "kind 1")
    assert panel.outcome.text == f"{plays(games, 'prefix'):,}"


def test_every_question_of_the_builder_has_a_chart_with_counts(games):
    nothing, orders = classroom.load([]), itertools.cycle(ORDERS)
    for key, rows in ROWS.items():
        for group, measure in itertools.product(rows.groups, rows.measures):
            code = Query(key, group, measure, next(orders), "1").code
            chart = outcome_of(script.run(code, {"data": games}, {}), games).chart
            assert "count" in chart.columns, code
            findings.written(findings.Finding(chart, "x" * findings.MOST_SENTENCE))
            assert script.run(code, {"data": nothing}, {}).empty, code


def test_the_builder_agrees_with_plain_python(games):
    lengths = {}
    for row in games.words.itertuples():
        if row.valid and row.stood:
            lengths.setdefault(len(row.word), []).append(row.points)
    expected = {
        n: (pytest.approx(sum(it) / len(it)), len(it))
        for n, it in sorted(lengths.items())
        if len(it) >= 20
    }
    table = script.run(Query("words", "letters", "mean", "name", "20").code, {"data": games}, {})
    assert {n: (mean, count) for n, mean, count in table.itertuples()} == expected
    assert Query.nearest({"rows": "openings", "group": '"); print("', "measure": "sum"}) == Query(
        "openings", "move", "count"
    )


def test_a_chart_reaches_the_report_as_data_and_no_code_travels(games, tmp_path, monkeypatch):
    lesson = w.start_lesson("our-class")
    lesson.act("alias", "Otter")
    own = w.OwnQuestion("own-question", games)
    own.act("hand_in", sentence=SENTENCE)
    assert "Make a bar chart first" in own.said
    own.act("build", rows="root", group="origin", measure="mean")
    own.act("hand_in", sentence="Greek")
    assert "whole sentence" in own.said
    own.act("hand_in", sentence=SENTENCE, code=own.start + " ")
    assert "Run it first" in own.said and not own.done
    own.act("hand_in", sentence="This is my first try at it.")
    mark = tmp_path / "it ran"
    code = f"open({str(mark)!r}, 'w').close()\n{own.start}"
    own.act("run", code=code)
    own.act("hand_in", sentence=SENTENCE, code=code)
    assert own.done and lesson.progress == (1, 1) and own.handed_in.edited
    mark.unlink()

    # From here on, any run of typed code is a failure.
    monkeypatch.setattr(runner.Runner, "run", lambda *_: pytest.fail("Code ran with no tap."))
    desk = lesson.desk
    [handed] = carrying.hand_in(desk.shelf, desk.student, lesson.id)
    assert all("groupby" not in one.given for one in records.from_code(handed).content.answers)
    chart = own.handed_in.chart
    own.games_changed()
    assert own.outcome is None

    forged = json.loads(findings.written(own.handed_in)) | {"code": code, "sentence": code[:300]}
    broken = json.dumps({**forged, "chart": {**forged["chart"], "columns": ["a"]}})
    others = [
        records.to_code(records.Record.new(records.Answers(alias, lesson.id, (answer,))))
        for alias, given in (("Heron", json.dumps(forged)), ("Newt", broken), ("Yak", '{"chart":'))
        for answer in [records.Answer("own-question", "question", given, None)]
    ]
    page = printed.document(Report(classroom.load([handed, *others])))
    assert page.count('class="dm-finding"') == 4 and "first try at it" not in page
    assert "&lt;b&gt;Greek&lt;/b&gt; roots" in page and "{&#34;chart" not in page
    assert all(f"(count: {group.numbers[1]})" in page for group in chart.groups)

    monkeypatch.setattr(course, "_current", None)
    elsewhere = w.start_lesson("our-class")
    again = w.OwnQuestion("own-question", games)
    elsewhere.act("keeper.paste", pasted=others[0])
    again.act("restore", code)
    assert again.done and again.start == Query().code and not mark.exists()


def test_a_chart_handed_in_under_version_1_still_opens():
    text = (
        '{"chart":{"title":"Roots played.","source":"From real games.","columns":["mean","count"],'
        '"groups":[["gram","writing",29.03,["29.0","384"]]]},"sentence":"Gram is on top.",'
        '"edited":false,"version":1}'
    )
    assert findings.read(text).chart.groups[0].numbers == ("29.0", "384")


def test_the_data_lessons_show_before_pandas_is_imported():
    program = """
import json, sys
for file in sys.argv[1:]:
    names = {}
    for cell in json.load(open(file, encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    import gc
    from dominatus_widgets.widgets.base.panel import Panel
    [panel.refresh() for panel in gc.get_objects() if isinstance(panel, Panel)]
print([name for name in ("pandas", "matplotlib") if name in sys.modules])
"""
    files = [next(paths.LESSONS.glob(f"{number}-*.ipynb")) for number in ("08", "13")]
    done = subprocess.run([sys.executable, "-c", program, *files], capture_output=True, text=True)
    assert (done.stdout.strip(), done.stderr) == ("[]", "")


@pytest.mark.parametrize(
    "code",
    [
        'data.tiles[data.tiles.morpheme == "in_into"]',
        'data.words[data.words.parts.str.contains("in_into")].groupby("parts").size()',
    ],
)
def test_a_look_alike_is_shown_by_its_meaning(games, code):
    shown = msgspec.json.encode(worker.answer(code, {"data": games}, {})).decode()
    assert "in- (in" in shown and "in_" not in shown
