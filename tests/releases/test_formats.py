"""All that release 2 saved or sent still opens, and means what it meant.

The fixtures were made once, and must never be made again. Release 1's are in tests/records.
"""

import gzip
import hashlib
import json
import zlib
from datetime import date
from pathlib import Path

import pytest

from dominatus_widgets import classroom, decks, records
from dominatus_widgets import widgets as w
from dominatus_widgets.course import carrying
from dominatus_widgets.course.assignments.lesson_key import Key
from dominatus_widgets.course.meetings import in_answers
from dominatus_widgets.course.settings import Settings
from dominatus_widgets.course.shelf import Shelf, new_student
from dominatus_widgets.live.invitation import Invitation
from dominatus_widgets.morphology import current_glossary
from dominatus_widgets.records import files, parcels
from dominatus_widgets.records.assignment import Games, Word
from dominatus_widgets.records.assignment_format import WORD_TABLE
from dominatus_widgets.records.board_codes import is_board
from dominatus_widgets.records.shipped import SHIPPED
from tests.report.handing import hand_in
from tests.widgets.test_cabinet import opened
from tests.widgets.test_tile_studies import tab

FIXTURES = Path(__file__).parent / "fixtures"
FORMATS = FIXTURES / "formats-v2"
WEEK = "assigned-00000000a001"


def frozen(name):
    return json.loads((FIXTURES / f"{name}-v2.json").read_bytes())


def content(name):
    return records.read(FORMATS / f"{name}.json").content


@pytest.mark.parametrize("file", sorted(FORMATS.glob("*.json")), ids=lambda file: file.stem)
def test_a_file_and_its_code_hold_the_same_and_lose_no_field(file):
    record = records.read(file)
    assert records.from_code(file.with_suffix(".txt").read_text("ascii")) == record
    saved = json.loads(file.read_bytes())["content"]
    assert json.loads(files.to_json(record))["content"].items() >= saved.items()


def test_every_kind_of_record_is_frozen():
    kinds = {json.loads(file.read_bytes())["kind"] for file in FIXTURES.glob("formats-*/*.json")}
    assert kinds == {kind.name for kind in SHIPPED}


def test_dominatus_is_version_2_so_that_release_1_asks_for_an_update():
    record = records.read(FORMATS / "dominatus.json")
    assert not record.content.setup.strict and record.content.turns[0].first_try
    assert records.to_code(record).startswith("DMN2")
    assert files.open_json(files.to_json(record)).version == 2


def test_studies_and_puzzles():
    study, puzzle = content("study"), content("puzzle")
    first, second = study.chapters
    assert (study.title, first.opens, first.lines[0]) == ("Zoë’s <study>", 2, puzzle.game.moves)
    assert list(map(str, first.marks)) == ["an arrow from a1 to c3", "a ring on b2"]
    assert (second.start.to_text(), second.start.to_move) == ("..#/...", "H")
    assert (puzzle.question, str(puzzle.game.moves[-1])) == ("Only one move wins.", "d1")
    assert is_board(records.read(FORMATS / "board.json"))
    built, ready = content("tile-study").chapters
    assert (len(built.plays), ready.name, ready.opens_laid) == (2, "Sound", True)
    assert list(map(str, content("tile-puzzle").position.rack)) == ["-ic", "re-", "dict"]


def test_assignments():
    week, deck = content("assignment-week"), content("deck")
    assert (week.lesson, week.due, week.work.level) == (WEEK, date(2026, 9, 18), "challenge")
    assert [part.label for part in week.work.parts] == ["bene-", "mal-", "dict"]
    own = Word("xyl|(o)|graph", "xyl+graph", "wood + write", week.work.added[0].definition)
    games = Games("dominatus", 2, "casual", 7, deck, (own,), ("homicide",))
    assert (content("assignment-games").work, len(deck.bag())) == (games, 147)
    assert content("assignment-lesson").work.key[1].accepted == ("life",)
    puzzles = content("assignment-puzzles").work.puzzles
    assert [one.winning for one in puzzles] == [("d4",), ("b4",), ("a5",)]


def test_the_table_of_words_that_links_point_into_never_changes():
    digest = hashlib.sha256(gzip.decompress(WORD_TABLE.read_bytes())).hexdigest()
    assert digest.startswith("dfa78f8fdacbc80e53093640cff76e38")


def test_a_review():
    work = content("review")
    met = in_answers(work.lesson, work.answers, 0)
    assert [f"{one.asked} {one.part} {one.result}" for one in met] == [
        *("meet chron helped", "meaning hydr missed", "spot therm right", "define bio right"),
        *("pick tele right", "fill chron helped", "write geo right"),
    ]


def check_otters_work(shelf):
    [otter] = shelf.called("Otter")
    lessons = {WEEK: 28, "review-2026-09": 7, "greek-roots": 1}
    assert {lesson: len(shelf.answers(otter, lesson)) for lesson in lessons} == lessons
    assert shelf.answer_copies(otter, WEEK)[0].progress == (5, 6)
    [game] = (copy for copy in shelf.copies(otter) if copy.is_game)
    assert (game.slot, game.size) == (f"domineering/{WEEK}/table/", 8)
    assert [(one.title, one.due) for one in shelf.assigned(otter)] == [
        ("Week 1", date(2026, 9, 18))
    ]
    assert Settings.of(shelf.switches(otter)) == Settings(large=True)


def test_what_a_student_s_browser_stored():
    shelf = Shelf()
    shelf.hear_all(frozen("storage"))
    check_otters_work(shelf)
    assert [one.alias for one in shelf.students()] == ["Otter", "Heron"]
    assert shelf.student("0000000000bb") == shelf.called("Oter")[0] and not shelf.damaged


def test_an_entry_of_a_later_format_is_left_alone():
    key, text = next(entry for entry in frozen("storage").items() if ":kept:" in entry[0])
    text = text.replace('"format":2', '"format":3')
    shelf = Shelf()
    shelf.hear_all({f"{key[:-8]}{zlib.crc32(text.encode()):08x}": text})
    assert not (shelf.damaged or shelf.copies() or any(shelf.changes()))
    # The same text under the old checksum is only damaged, and its code is whole.
    shelf.hear_all({key: text})
    assert len(shelf.copies()) == 1


def test_a_study_that_a_browser_stored():
    studies = {key: text for key, text in frozen("storage").items() if ":study:" in key}
    assert tab(studies).editor.place.study == content("tile-study")


def test_codes_in_parts_and_a_class_code():
    codes, shelf = frozen("codes"), Shelf()
    [parcel] = parcels.parcels_of(map(parcels.part_in, codes["all-work"]))
    carrying.take_parcel(shelf, parcel, new_student())
    check_otters_work(shelf)
    work = classroom.load(" ".join(reversed(codes["hand-in"])))
    assert (len(codes["hand-in"]), len(work.answers), len(work.games)) == (3, 28, 1)
    [otter] = shelf.called("Otter")
    answers = records.Answers("Otter", WEEK, shelf.answers(otter, WEEK))
    assert Key([content("assignment-week")]).marked(answers) == answers
    room = Invitation("https://hub.example.org/user/teacher/", "0123456789abcdef" * 2)
    assert Invitation.read(codes["class"]) == room


def test_what_a_teacher_s_browser_stored():
    """A backup holds the same entries. Restoring one is in tests/browser/test_gradebook.py."""
    page = opened(w.Gradebook(), frozen("cabinet"))
    hand_in(page, *frozen("codes")["hand-in"])
    book = page.book
    assert list(page.cabinet.classes().values()) == ["Another class", "Period 3"]
    assert (page.class_name, book.listed, book.rule) == (
        "Period 3",
        {"otter": "Otter"},
        "first try",
    )
    [week], [cell] = book.columns, book.row("otter")
    assert (len(book.all_columns), week.rule, week.due) == (2, "quiz", date(2026, 9, 25))
    assert (cell.status, cell.mark) == ("done", 61)
    assert len(decks.load_deck("Week 3").bag()) == 147
    assert current_glossary().find("xylograph").subject == "history"
    assert not current_glossary().find("homicide")
