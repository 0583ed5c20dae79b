"""Typing, coining and explaining, from the exercise to the teacher's report."""

import pytest

from dominatus_widgets import records
from dominatus_widgets import widgets as w
from dominatus_widgets.course.contents import manifests_of
from dominatus_widgets.errors import InputError
from dominatus_widgets.widgets.classroom.page import ClassReport
from dominatus_widgets.widgets.course.lesson import current_lesson
from tests.report.handing import hand_in

WHY = w.OpenQuestion("Why *tele*?", model="It means far.", look_for=["far"], id="why")


def saved():
    return [(answer.given, answer.right) for answer in current_lesson().answers]


def test_a_typed_word_is_marked_and_shown_after_three_misses():
    task = w.TypeWords("type", {"creative": "create + ive", "geology": "the study of the earth"})
    assert "creative" not in task.html.replace('data-key="creative ', "")
    for typed in ("", "createive", "creattive"):
        task.act("check", word=typed)
        assert "creative" not in task.said
    task.act("check", word="cretive")
    assert "The word is creative" in task.said
    task.act("check", word="Creative ")
    task.act("next")
    task.act("check", word="geology")
    assert [right for _, right in saved()] == [False, False, False, True, True]
    assert current_lesson().answers[-1].morphemes == ("geo", "log") and task.done
    assert task.key()[0].answer == "creative. The silent e drops before a vowel."


def test_a_word_is_changed_to_fit():
    task = w.FitWords("fit", {"inspector": "The [inspect] came to look."})
    task.act("check", word="inspect")
    assert "the word you were given" in task.said
    task.act("check", word="inspector")
    assert task.done and task.key()[0].question == "The ____ (inspect) came to look."


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: w.TypeWords("a", {"creation": "create + ive"}), "does not spell"),
        (lambda: w.FitWords("a", {"inspector": "The inspect came."}), "square brackets"),
        (lambda: w.CoinWords("a", WHY, tiles="re pre"), "a root among them"),
    ],
)
def test_an_author_s_mistake_is_named(make, cause):
    with pytest.raises(InputError, match=cause):
        make()


def test_writing_is_never_marked_and_the_teacher_reads_the_latest():
    why, coin = w.ExplainWhy("why", WHY), w.CoinWords("coin", WHY, tiles="hydr naut re")
    why.act("save", text="idk")
    assert "a little more" in why.said and "It means far" not in why.html and not saved()
    why.act("save", text="My first try")
    assert "It means far" in why.html and why.done
    why.act("rewrite", "why")
    why.act("save", text="It is <b>far</b>\naway")
    coin.act("tile", "hydr")
    coin.act("save", text="a water sailor")
    assert "at least two tiles" in coin.said
    coin.act("tile", "naut")
    coin.act("save", text="a water sailor")
    assert saved()[1:] == [
        ("It is <b>far</b> away", None),
        ("hydronaut (hydr + naut): a water sailor", None),
    ]

    page, answers = ClassReport(), records.Answers("Otter", "mine", current_lesson().answers)
    hand_in(page, records.to_code(records.Record.new(answers)))
    views = [page.report.to_html()]
    for view in ("tab", "writing"), ("student", "Otter"):
        page.act(*view)
        views.append(page.html)
    for view in views:
        assert "It is &lt;b&gt;far&lt;/b&gt; away" in view and "My first try" not in view
        assert "<b>hydronaut</b>" in view and view.count("(revised") == 1
    assert page.report.missed_exercises.empty


def test_a_choice_that_was_reworded_is_not_shown_as_writing():
    [manifest] = manifests_of(["greek-roots"])
    id, item = next((e.id, i.id) for e in manifest.exercises for i in e.items if i.wrong)
    old = records.Answers("Otter", manifest.id, (records.Answer(id, item, "As it was", True),))
    hand_in(page := ClassReport(), records.to_code(records.Record.new(old)))
    page.act("tab", "writing")
    assert "Explanations and invented words will show here" in page.html


@pytest.mark.parametrize(
    ("word", "terms", "tested"),
    [
        ("noticeable", "notice + able", ("able",)),
        ("irresponsible", "in + responsible", ("in_not",)),
        ("unpredictable", "un + pre + dict + able", ("pre", "able")),
    ],
)
def test_a_sum_tests_only_the_affixes_that_it_shows(word, terms, tested):
    w.TypeWords("type", {word: terms}).act("check", word=word)
    assert current_lesson().answers[-1].morphemes == tested


def test_a_finished_word_is_not_cut_against_its_sum():
    task = w.FitWords("fit", {"modernize": "We [modern] it.", "inspector": "The [inspect] came."})
    task.act("check", word="modernize")
    assert ">ernize<" not in task.html and '<b class="dm-suffix">ize</b>' in task.html
    task.act("next")
    task.act("check", word="inspector")
    assert ">spect<" in task.html


def test_a_term_of_a_sum_never_has_the_color_of_another_kind():
    task = w.TypeWords("type", {"unpredictable": "un + pre + dict + able"})
    task.refresh()
    for kind, term in ("base", "un"), ("prefix", "pre"), ("root", "dict"), ("suffix", "able"):
        assert f'<b class="dm-{kind}">{term}</b>' in task.html
