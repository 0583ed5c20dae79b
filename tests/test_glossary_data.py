"""The shipped morphemes, words and rejects agree with each other and with what schools teach."""

import csv
from pathlib import Path

import pytest

from dominatus_widgets import morphology, paths
from dominatus_widgets.morphology.entry import SUBJECTS
from dominatus_widgets.morphology.loading import shipped_glossary
from dominatus_widgets.morphology.morpheme import KINDS, ORIGINS
from dominatus_widgets.morphology.speller import Speller, part_ids

SCHOOL = Path(__file__).parent / "data"


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_every_morpheme_is_described_and_used():
    glossary = shipped_glossary()
    assert len(glossary.morphemes) == len(rows(paths.DATA / "morphemes.csv")) >= 300
    for part in glossary.morphemes.values():
        assert part.kind in KINDS and part.origin in ORIGINS, part
        assert part.meaning and part.gloss and part.source, part
        assert glossary.family(part.id), part


def test_every_word_is_spelled_by_its_pieces_and_explained():
    entries = shipped_glossary().entries.values()
    assert len(entries) == len(rows(paths.DATA / "words.csv")) >= 2500
    for entry in entries:
        assert "".join(piece.text for piece in entry.pieces) == entry.word
        assert all(p.text in p.morpheme.spellings for p in entry.pieces if p.morpheme), entry
        assert len(entry.glosses) == sum(not p.linking for p in entry.pieces), entry
        assert entry.subject in SUBJECTS and entry.difficulty in (1, 2, 3), entry
        assert entry.definition.endswith(".") and len(entry.definition.split()) <= 20, entry


def test_no_word_is_both_an_entry_and_a_reject():
    rejects = rows(paths.DATA / "rejects.csv")
    assert all(row["reason"] for row in rejects)
    assert not {row["word"] for row in rejects} & set(shipped_glossary().entries)


def test_the_roots_and_words_that_schools_teach_are_there():
    spellings = {s for part in shipped_glossary().morphemes.values() for s in part.spellings}
    assert {row["root"] for row in rows(SCHOOL / "school-roots.csv")} <= spellings
    words = [row["word"] for row in rows(SCHOOL / "school-words.csv")]
    assert sum(morphology.explain(word).in_glossary for word in words) >= 0.85 * len(words)


def test_a_look_alike_is_spelled_by_tiles_of_a_deck_that_do_not_make_it():
    glossary, listed = shipped_glossary(), rows(paths.DATA / "look_alikes.csv")
    speller = Speller(glossary.morphemes.values())
    assert {"present", "portion", "attain"} <= {row["word"] for row in listed}
    for word, tiles, truth in map(dict.values, listed):
        spelled = {part_ids(spelling) for spelling in speller.spellings(word)}
        for row in (tuple(ids.split("+")) for ids in tiles.split("|")):
            assert row in spelled, word
            assert word not in [entry.word for entry in glossary.made_of(row)]
        assert f"“{word}”" in truth.lower()


@pytest.mark.parametrize(
    ("word", "tiles"),
    [
        ("transformative", "trans form ive"),
        ("micrograph", "micro graph"),
        ("reinfect", "re in_into fac"),
        ("hydrophone", "hydr phon"),
    ],
)
def test_tiles_make_the_words_of_a_large_dictionary(word, tiles):
    assert word in [entry.word for entry in shipped_glossary().made_of(tuple(tiles.split()))]


@pytest.mark.parametrize(
    ("word", "root"),
    [
        ("mitochondria", "chondr"),
        ("ionic", "ion_go"),
        ("friction", "frict"),
        ("prokaryotes", "cary"),
        ("volumetric", "meter"),
        ("hydrochloric", "chlor"),
        ("deoxygenated", "de"),
        ("haemoglobin", "hem"),
        ("fertilisation", "fertil"),
        ("vapour", "vapor"),
        ("kilometres", "meter"),
    ],
)
def test_a_textbook_s_word_is_explained_in_either_country_s_spelling(word, root):
    entry = morphology.explain(word)
    assert entry.in_glossary and root in [part.id for part in entry.parts]


@pytest.mark.parametrize("word", ["vigourous", "labouratory", "thermometre", "epidaemic"])
def test_a_mistake_is_not_taken_for_a_british_spelling(word):
    assert not morphology.explain(word).in_glossary


def test_a_row_makes_the_words_that_a_reading_of_the_whole_glossary_finds():
    glossary, whole = shipped_glossary(), {}
    for entry in glossary.entries.values():
        for row in entry.rows:
            whole.setdefault(row, set()).add(entry.word)
    for row, words in whole.items():
        assert {entry.word for entry in glossary.made_of(row)} == words
    assert glossary.made_of(()) == glossary.made_of(("no such", "ion")) == ()
