import pytest

from dominatus_widgets.course.assignments import Assignment, drafting
from dominatus_widgets.course.assignments.sending import record_of
from dominatus_widgets.course.assignments.wishes import read_wish
from dominatus_widgets.morphology import loading
from dominatus_widgets.records.record import new_id
from dominatus_widgets.widgets.course import lesson


@pytest.fixture(autouse=True)
def fresh_kernel(monkeypatch):
    monkeypatch.setattr(lesson, "_current", None)
    monkeypatch.setattr(loading, "_in_use", None)
    monkeypatch.setattr(drafting, "DECK_GAMES", 1)
    # One deck is enough, however it plays.
    monkeypatch.setattr("dominatus_widgets.decks.DeckReport.plays_well", True)


@pytest.fixture(scope="session")
def drafted():
    known = loading.shipped_glossary()
    wish = read_wish("bene mal dict", known)
    week, _ = drafting.with_deck(drafting.week_for(wish, known), known)
    return record_of(Assignment(new_id(), drafting.title_for(wish.parts), week))
