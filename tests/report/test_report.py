"""The class report's tables, on small classes whose answers are known."""

import io
import json
import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count

import openpyxl
import pytest
from click.testing import CliRunner

from dominatus_widgets import classroom, decks, domineering, records
from dominatus_widgets.classroom.report import Report, mistakes, sample_class
from dominatus_widgets.cli import main
from dominatus_widgets.course.contents import manifests_of
from dominatus_widgets.domineering import Game, Position, Setup
from dominatus_widgets.records import Answer, Answers
from dominatus_widgets.records.deck_codes import deck_code
from tests.classroom.test_counting_once import with_computers

SCORES = """game,player,word,points,definition
1,<b>Al</b>,inspect,5,wrong
1,=1+1,spectator,6,wrong
1,<b>Al</b>,export,9,right
1,=1+1,zorbify,4,
2,Lynx,respect,9,right
2,=1+1,zorbify,3,
2,Lynx,import,2,wrong
2,Lynx,transport,12,right
2,Lynx,portable,12,right
"""
_numbers = count(1)


def record(content):
    number, new = next(_numbers), records.Record.new(content)
    started = datetime(2026, 3, 2, tzinfo=UTC) + timedelta(minutes=number)
    return replace(new, id=f"{number:012}", started=started)


def answered(alias, exercise, *tries):
    answers = [Answer(exercise, item, "x", right, parts) for item, right, parts in tries]
    return record(Answers(alias, exercise, tuple(answers)))


def solved(*sources):
    report = Report(classroom.load(*sources))
    for game in report.reviews.waiting:
        report.reviews.make(game, 60)
    report.catch_up()
    return report


def played(vertical, horizontal, careless, **levels):
    """A 4 × 4 game in which the `careless` sides give up a win wherever they can."""
    game = Game.replay(Setup(Position.empty(4, 4), vertical, horizontal, **levels))
    while not game.winner:
        moves, wins = game.position.legal_moves(), domineering.winning_moves(game.position)
        losing = [move for move in moves if move not in wins]
        game = game.play(((losing if game.position.to_move in careless else wins) or moves)[0])
    return game


def test_wrong_definitions_say_what_to_reteach_and_for_whom():
    report = Report(classroom.load(SCORES))
    [spect] = report.reteach.to_dict("records")
    assert (spect["morpheme"], spect["for_whom"]) == ("spect", ["<b>Al</b>", "=1+1"])
    assert (spect["wrong_definitions"], spect["definitions"], spect["seen_by"]) == (2, 3, 3)
    assert report.non_words.values.tolist() == [["zorbify", 2, ["=1+1"]]]
    assert spect["words_missed"] == ["inspect", "spectator"]
    first, second = report.tomorrow
    assert first.do.startswith("Reteach spect") and "zorbify" in second.do


def test_a_known_root_is_not_blamed_for_its_partner():
    tries = [("biology", True, ("bio",)), ("chronobiology", False, ("chron", "bio"))]
    report = Report(classroom.load(answered(alias, "quiz", *tries) for alias in "ABC"))
    assert list(report.reteach.morpheme) == ["chron"]


def test_roots_held_and_never_played_match_the_racks():
    work = sample_class()
    reteach = Report(work).reteach
    found = {(who, row.morpheme) for row in reteach.itertuples() for who in row.held_by}
    tiles = work.tiles[~work.tiles.computer & (work.tiles.kind == "root")]
    expected = {
        (who, tile.split("|")[0])
        for (who, tile), stays in tiles.groupby(["player", "tile"], observed=True)
        if "played" not in set(stays.fate) and (stays.held[stays.fate != "held"] >= 3).any()
    }
    blanks = tiles[(tiles.tile == "?") & (tiles.fate == "played")]
    expected -= set(zip(blanks.player, blanks.morpheme, strict=True))
    assert found == expected != set()


def test_only_first_tries_count_and_predictions_come_last():
    work = classroom.load(
        *(answered(alias, "guess", ("q", False, ())) for alias in "ABC"),
        answered("A", "quiz", ("q", False, ()), ("q", False, ()), ("q", True, ())),
        answered("B", "quiz", ("q", True, ())),
        answered("B", "quiz", ("q", False, ())),
    )
    missed = Report(work).missed_exercises
    assert missed[["exercise", "missed", "tried"]].values.tolist() == [
        ["quiz", 1, 2],
        ["guess", 3, 3],
    ]


def test_a_lesson_at_hand_says_which_of_its_questions_are_predictions():
    [lesson] = manifests_of(["safe-moves"])
    guess = next(one for one in lesson.exercises if one.guess)
    ticket = next(one for one in lesson.exercises if one.id == "exit")
    once = tuple(Answer(one.id, one.items[-1].id, "0", False) for one in (guess, ticket))
    report = Report(classroom.load(record(Answers("Al", lesson.id, once))))
    missed = report.missed_exercises
    assert missed[["exercise", "prediction"]].values.tolist() == [["exit", False], [guess.id, True]]
    assert f"Go over “{ticket.items[-1].text}”" in [step.do for step in report.tomorrow]


def test_before_and_after_compares_only_students_who_finished_both():
    def taken(alias, test, *rights):
        return answered(
            alias, test, *((r, ok, (r,)) for r, ok in zip(("ject", "phon"), rights, strict=False))
        )

    both = [[taken(a, "pre-test", False, False), taken(a, "post-test", False, True)] for a in "ABC"]
    others = taken("D", "pre-test", True, True), taken("D", "post-test", True)
    report = Report(classroom.load(both, others))
    assert report.gain[:3] == (3, 0, 0.5)
    by_root = report.tests_by_root[["morpheme", "before", "after"]].values.tolist()
    assert by_root == [["ject", 0, 0], ["phon", 0, 1]]
    assert list(report.reteach.morpheme) == ["ject"]
    assert "Nobody has both tests" in Report(classroom.load(others[0])).to_html()


def test_the_losing_move_is_one_that_the_solver_agrees_with():
    game = played("Al", "Bo", "V")
    found = solved(record(game)).domineering
    [lost] = found.losing_moves.itertuples()
    before = list(game.positions())[lost.number - 1]
    winning = list(map(str, domineering.winning_moves(before)))
    assert (lost.loser, lost.better in winning, lost.played in winning) == ("Al", True, False)
    [shown] = found.to_show
    assert shown.game.undo().position == before and shown.game.setup.vertical != "Al"


@pytest.mark.parametrize(("order", "change"), [(("V", ""), -1), (("", "V"), 1), (("V", "V"), 0)])
def test_the_trend_follows_each_students_own_games(order, change):
    games = [
        record(played(a, "Robot", careless, horizontal_level="easy"))
        for careless in order
        for a in "ABC"
    ]
    trend = solved(games[::-1]).domineering.trend
    assert (trend.students, trend.after - trend.before) == (3, change)
    assert trend.verdict("more", "fewer")[:4] == {1: "more", -1: "fewe", 0: "It i"}[change]


def test_a_computers_mistakes_are_not_the_classes():
    report = solved(record(played("Robot", "Bo", "V", vertical_level="easy")))
    assert report.domineering.mistakes.empty and report.domineering.exact == 1


def test_partners_who_typed_no_alias_count_for_the_class_but_are_not_one_student():
    games = [record(played("Friend", alias, "V")) for alias in ("Al", "Al", "Bo")]
    report = solved(games, SCORES.replace("=1+1", "Friend 2"))
    assert list(report.students.player) == ["<b>Al</b>", "Al", "Bo", "Lynx"]
    assert report.summary.startswith("4 students, 5 class games")
    assert [step.for_whom for step in report.tomorrow] == [["<b>Al</b>"], [], []]
    assert report.domineering.to_show and "Friend" not in set(report.domineering.rates.player)
    assert "In 5 games, a player typed no alias" in report.to_html()
    assert len(classroom.load(classroom.Upload("class", report.work.export())).aliases) == 4


def test_a_paper_game_may_have_a_winner_before_its_moves_end():
    report = solved("size,vertical,horizontal,moves,winner\n4,Al,Bo,b1 a3 d2,Bo\n")
    assert "Bo won. The score sheet’s moves stop before the end." in report.to_html()


def test_a_deck_code_or_an_exported_report_is_not_class_work():
    book = classroom.Upload("report.xlsx", Report(classroom.load(SCORES)).to_xlsx())
    work = classroom.load(deck_code(decks.load_deck()), book)
    deck, report = work.problems.cause
    assert work.games.empty and "deck’s code" in deck and "exported class report" in report


@pytest.mark.parametrize(
    ("saved", "asked", "given"),
    [
        ("latin-roots which-way ex back", "What does ex- mean?", "back"),
        ("latin-roots which-way again:in_into not", "A second look: what does in- mean?", "not"),
        ("latin-roots action-and-arrow reject de+ject", "Build reject from its", "de- + ject"),
        ("word-detective math-case bisect bi=life", "What does bisect mean?", "bi- means “life”"),
        ("word-detective math-case bisect dissect", "What does bisect", "definition of dissect"),
        ("puzzles-domineering puzzles own-0badf00d a1", "A puzzle from their own game", "a1"),
    ],
)
def test_exports_word_each_question_and_answer(saved, asked, given):
    lesson, exercise, item, answer = saved.split()
    work = classroom.load(record(Answers("Al", lesson, (Answer(exercise, item, answer, False),))))
    report = Report(work)
    [row] = report.to_dict()["missed_exercises"]
    assert row["item"] == item and asked in row["question"] and given in row["commonest_answer"]
    book = openpyxl.load_workbook(io.BytesIO(report.to_xlsx()))
    for page in ("Missed exercises", "Answers"):
        cells = list(book[page].values)[1]
        assert {row["question"], row["commonest_answer"]} <= set(cells) and lesson not in cells


def test_the_workbook_names_games_and_mistakes():
    book = openpyxl.load_workbook(io.BytesIO(solved(record(played("Al", "Bo", "V"))).to_xlsx()))
    for page in ("Games", "Players", "Turns", "Losing moves", "Mistakes"):
        assert book[page]["A2"].value == "Game 1: Al, Bo"
    assert book["Mistakes"]["F2"].value == book["Mistake kinds"]["A2"].value


def test_a_word_on_paper_is_the_same_word_with_marks_around_it():
    work = classroom.load("player,word,points\nAl,*Telephone*,4\nBo,telephone!,4\n")
    assert set(work.turns.word) == {"telephone"}


def test_a_game_is_reviewed_once(monkeypatch):
    cache, game = {}, played("Al", "Bo", "V")
    first = Report(classroom.load(record(game)), cache)
    first.reviews.make(*first.reviews.waiting)
    monkeypatch.delattr(mistakes, "_fair_review")
    assert len(Report(classroom.load(record(game)), cache).domineering.mistakes) == 1


def test_aliases_stay_text_in_every_export():
    report = solved(SCORES, record(played("<b>Al</b>", "=1+1", "V")))
    html = report.to_html()
    assert "&lt;b&gt;Al&lt;/b&gt;" in html and "<b>Al</b>" not in html
    assert not re.search(r"<script|<link|\b(src|href)=|url\(", html)
    book = openpyxl.load_workbook(io.BytesIO(report.to_xlsx()))
    cells = [cell for page in book for row in page.iter_rows() for cell in row]
    assert {cell.data_type for cell in cells if str(cell.value).startswith("=1+1")} == {"s"}


@pytest.mark.parametrize(
    "source",
    [
        [],
        "vertical,horizontal,winner\nAl,Bo,Al\n",
        record(Game.replay(Setup(Position.empty(100, 100)), ["a1"])),
        record(Answers("Al", "lesson", (Answer("post-test", "w", "w", True),))),
    ],
)
def test_a_class_with_very_little_still_has_a_report(source):
    report = Report(classroom.load(source))
    assert "What to do tomorrow" in report.to_html() and report.to_xlsx()
    assert json.dumps(report.to_dict(), allow_nan=False)


def test_whoever_left_a_live_game_keeps_their_mistakes():
    whole = played("Al", "Bo", "VH")
    begun = record(Game.replay(whole.setup, whole.moves[:-1]))
    finished = replace(begun, id="f" * 12, content=with_computers(whole, 1))
    report, alone = solved(begun, finished), solved(record(whole))
    assert report.summary.startswith("2 students, 1 class game,")
    assert list(report.domineering.mistakes.player) == list(alone.domineering.mistakes.player)
    assert "Bo" in set(report.domineering.mistakes.player) and "<h2>Bo</h2>" in report.to_html()


def analyze(*words):
    return CliRunner().invoke(main, ["analyze", *map(str, words)])


def test_the_command_prints_json_and_saves_either_report(tmp_path):
    (sheet := tmp_path / "scores.csv").write_text(SCORES, encoding="utf-8")
    ran = analyze(sheet, "--json", "--aliases", "lynx, Yak", "--report", tmp_path / "r.html")
    found = json.loads(ran.stdout)
    assert (len(found["games"]), found["missing"], found["simulated"]) == (2, ["Yak"], False)
    assert "Reteach spect" in (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "1. Reteach spect" in analyze(sheet, "--report", tmp_path / "r.XLSX").stdout
    assert openpyxl.load_workbook(tmp_path / "r.XLSX").sheetnames[0] == "Tomorrow"


def test_the_command_says_what_is_wrong(tmp_path):
    (book := tmp_path / "class.xlsx").write_bytes(b"the only copy")
    for words, cause in {
        (): "--sample",
        (tmp_path / "absent.csv",): "cannot be opened",
        (book, "--report", tmp_path / "r.pdf"): ".html or .xlsx",
        (book, "--report", book): "would replace",
        (book, "--report", tmp_path / "no" / "r.html"): "no folder",
    }.items():
        ran = analyze(*words)
        assert ran.exit_code and cause in ran.output
    assert book.read_bytes() == b"the only copy"


def test_the_sample_class_is_simulated_and_has_a_bit_of_everything():
    found = json.loads(analyze("--sample", "--json", "--seconds", 0).stdout)
    assert found["summary"].startswith("30 simulated students") and found["problems"] == []
    assert all(game["simulated"] for game in found["games"])
    assert {game["kind"] for game in found["games"]} == {"dominatus", "domineering"}
    assert found["before_and_after"]["low"] > 0 and found["non_words"][0]["times"] > 1
    assert found["missed_exercises"] and found["best_roots"][0]["simulated"] > 0


def test_the_command_merges_two_aliases(tmp_path):
    (sheet := tmp_path / "scores.csv").write_text(
        SCORES.replace("2,Lynx,im", "2,Lynxx,im"), "utf-8"
    )
    assert "“Lynxx” and “Lynx” are one letter apart" in " ".join(analyze(sheet).stdout.split())
    assert "3 students" in analyze(sheet, "--merge", "Lynxx", "Lynx").stdout
