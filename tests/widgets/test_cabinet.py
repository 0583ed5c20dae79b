"""The teacher's store: what a browser keeps is in force on a machine that has never seen it."""

import json
from dataclasses import replace

import pytest

from dominatus_widgets import decks, paths, records
from dominatus_widgets.course.cabinet import Entry, newer
from dominatus_widgets.errors import InputError
from dominatus_widgets.morphology import word_list
from dominatus_widgets.morphology.loading import glossary, shipped_glossary
from dominatus_widgets.records import Answer, Answers, Record
from dominatus_widgets.widgets.teacher.hub import TeacherBar
from dominatus_widgets.widgets.words.word_list import WordListEditor

XYLOGRAPH = ("xylograph", "xyl + graph", "A wood print.")
THERMOPHILE = ("thermophile", "therm + phil", "A lover of heat.")


def opened(panel, storage, zone="UTC"):
    """Joins a panel to a browser whose store is the dict `storage`."""

    def obey(message, **_):
        order = message.get("cabinet", {})
        storage.update(newer(order.get("put", {}), storage))
        for key in order.get("drop", ()):
            storage.pop(key, None)
        for key in [key for key in storage if key.startswith(order.get("erase", " "))]:
            del storage[key]

    panel.bridge.send = obey
    panel.act("cabinet.found", json.dumps({"entries": storage, "zone": zone}))
    return panel


@pytest.fixture
def move_to(monkeypatch, tmp_path):
    return lambda machine: monkeypatch.setenv("DOMINATUS_HOME", str(tmp_path / machine))


def own_words():
    return sorted(word_list.rows_in(paths.home() / "my-words.csv"))


def test_decks_and_words_follow_the_browser_and_files_edited_by_hand_still_count(move_to):
    storage, deck = {}, replace(decks.load_deck("latin-verbs"), name="Week 3")
    move_to("monday")
    decks.save_deck(deck)
    editor = opened(WordListEditor(), storage)
    editor.act("paste", cells="word,parts,definition\n" + ",".join(XYLOGRAPH))

    move_to("tuesday")
    cabinet = opened(TeacherBar(), storage).cabinet
    assert decks.load_deck("week 3") == deck and glossary().find("xylograph")
    word_list.add_rows([THERMOPHILE], shipped_glossary())
    (paths.home() / "decks" / "Week 3.csv").unlink()
    cabinet.keep_files()

    move_to("monday")
    opened(TeacherBar(), storage)
    assert own_words() == ["thermophile", "xylograph"] and "Week 3" not in decks.deck_names()
    before = dict(storage)
    opened(TeacherBar(), storage)
    assert storage == before
    opened(TeacherBar(), other := {})
    assert other == storage


def test_adding_a_word_keeps_the_rest_and_a_bad_row_changes_nothing():
    word_list.add_rows([XYLOGRAPH], shipped_glossary())
    editor = opened(WordListEditor(), {})
    editor.act("paste", cells="word,parts,definition\n" + ",".join(THERMOPHILE))
    with pytest.raises(InputError, match=r"^“zzz” needs its parts"):
        word_list.add_rows([("zzz", "", "Sleep.")], shipped_glossary())
    assert own_words() == ["thermophile", "xylograph"]
    editor.act("only")
    assert own_words() == ["thermophile"]
    editor.act("undo")
    editor.act("drop", "thermophile")
    assert own_words() == ["xylograph"]


def test_a_damaged_deck_in_the_browser_is_neither_used_nor_erased():
    storage = {"deck/x": Entry(5, "["), "assignment/y": Entry(5, "DMN1")}
    for _ in range(2):
        bar = opened(TeacherBar(), storage)
    assert storage["deck/x"] == (5, "[") and not bar.said and not bar.cabinet.assignments()


def test_an_arriving_record_replaces_only_a_copy_that_it_goes_on_from():
    storage = {}
    cabinet = opened(TeacherBar(), storage).cabinet
    id = cabinet.name_class("Period 3")
    wrong, right = (Answer("q", "1", given, given == "b", time=9) for given in "ab")
    first = Record.new(Answers("Otter", "lesson", (wrong,)))
    second = first.revised(Answers("Otter", "lesson", (wrong, right)))
    edited = second.revised(Answers("Otter", "lesson", (right,)))
    cabinet.add_records(id, [first, second, second, edited])
    live = [records.from_code(it.text) for key, it in storage.items() if "/live/" in key]
    assert live == [second, edited]
    cabinet.remove_class(id)
    assert [it.text for it in storage.values()] == [None]


def test_a_restored_class_with_a_name_in_use_is_numbered():
    names = "Period 3", "period 3", "Period 3 (2)", "Period 3"
    storage = {f"class/{at}": Entry(at, name) for at, name in enumerate(names)}
    cabinet = opened(TeacherBar(), storage).cabinet
    shown = {"0": "Period 3", "2": "Period 3 (2)", "1": "period 3 (3)", "3": "Period 3 (4)"}
    assert cabinet.classes() == shown
    cabinet.name_class("Period 3 (4)", "3")
    assert cabinet.classes() == shown
