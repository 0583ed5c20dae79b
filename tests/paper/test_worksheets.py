import re
from functools import cache

import pytest

from dominatus_widgets import paths
from dominatus_widgets.course.manifest_store import tested_words as words_of_the_tests
from dominatus_widgets.errors import InputError
from dominatus_widgets.morphology import loading
from dominatus_widgets.paper import Request, make
from dominatus_widgets.paper.puzzles import positions
from tests.paper.reading import printed, words_on

CHOICES = [{"seed": 1}, {"seed": 2, "deck": "greek-science"}, {"seed": 3, "roots": "spect, therm"}]


def sides(name, **choices):
    sheet, back, key = map(words_on, printed(name, **choices))
    assert "Answer key" in key and "Answer key" not in sheet and "blank on purpose" in back
    assert words_of_the_tests().isdisjoint(re.findall(r"\w+", key))
    return sheet, key


@pytest.mark.parametrize("choices", CHOICES)
def test_each_word_sum_makes_its_answer(choices):
    sheet, key = sides("word-sums", **choices)
    joins = re.findall(r"\d\. ([-\w]+(?: \+ [-\w]+)+) = (\w+)", key)
    assert len(joins) == 8
    for sum_, word in joins:
        entry = loading.glossary().entries[word]
        assert [part.label for part in entry.parts] == sum_.split(" + ")
        assert entry.definition in sheet and f"= {word}" not in sheet


@pytest.mark.parametrize("choices", CHOICES)
def test_each_letter_in_the_matching_key_leads_to_the_right_meaning(choices):
    glossary = loading.glossary()
    _, parts, words = re.split(r"Match each \w+ to its meaning", sides("matching", **choices)[1])
    meanings = {
        parts: lambda label: {m.meaning for m in glossary.morphemes.values() if m.label == label},
        words: lambda word: {glossary.entries[word].definition},
    }
    for text, meanings_of in meanings.items():
        rows = re.findall(
            r"([A-J]) \d+\. (\S+) ([A-J])\. (.+?)(?= [A-J] \d+\.| Matching ·| $)", text
        )
        listed = {letter: meaning for _, _, letter, meaning in rows}
        assert len(set(listed.values())) == len(rows) >= 4
        assert all(listed[answer] in meanings_of(asked) for answer, asked, _, _ in rows)


@pytest.mark.parametrize("choices", CHOICES)
def test_the_decoding_key_ticks_each_words_own_definition(choices):
    sheet, key = sides("decoding", **choices)
    words = re.findall(r"\d\. (\w+) _", sheet)
    assert len(words) == key.count("✓") == 6 and "✓" not in sheet
    for entry in map(loading.glossary().entries.get, words):
        assert f"{entry.definition} ✓" in key
        assert all(f"{p.text} = {gloss}" in sheet for p, gloss in entry.readings if p.morpheme)


@cache
def mover_wins(position):
    return any(not mover_wins(position.play(move)) for move in position.legal_moves())


@pytest.mark.parametrize("seed", [1, 2])
def test_each_position_has_one_winning_move_and_the_key_names_it(seed):
    puzzles = list(positions(seed))
    for game, move in puzzles:
        position = game.position
        assert [m for m in position.legal_moves() if not mover_wins(position.play(m))] == [move]
    sheet, key = sides("winning-move", seed=seed)
    assert re.findall(r"to move: (\w\d)", key) == [str(move) for _, move in puzzles]
    assert len(puzzles) == 6 and "★" not in sheet


def test_a_version_always_gives_the_same_file_and_another_gives_other_questions():
    first, again = (make("word-sums", Request(seed=5)) for _ in range(2))
    assert first == again
    asked = [set(re.findall(r"(\w+) =", sides("word-sums", seed=seed)[0])) for seed in (5, 6)]
    assert asked[0] != asked[1]


def test_a_root_with_too_few_words_is_refused():
    with pytest.raises(InputError, match="too few words"):
        make("decoding", Request(roots="ornith"))


def test_worksheets_keep_clear_of_the_words_that_the_course_tests():
    lessons = "".join(file.read_text(encoding="utf-8") for file in paths.LESSONS.glob("0*.ipynb"))
    tested = re.findall(r'WordTest\(.*?-test\\",.*?\\"([a-z ]+)\\"', lessons, re.DOTALL)
    assert tested and set(" ".join(tested).split()) <= words_of_the_tests()
