"""What one student can do, in sentences that a parent could read."""

from collections.abc import Iterable
from dataclasses import replace

from dominatus_widgets.classroom.report.answers import first_tries
from dominatus_widgets.classroom.report.retention import Met, standings
from dominatus_widgets.classroom.tables.classwork import Classwork
from dominatus_widgets.course.assignments import marking
from dominatus_widgets.course.manifest import PRE_TEST
from dominatus_widgets.morphology.loading import glossary
from dominatus_widgets.plurals import counted, some_of
from dominatus_widgets.records.assignment import ASSIGNED
from dominatus_widgets.records.registry import GAMES

_MOST_PARTS, _MOST_WORDS = 6, 4


def can_do(work: Classwork, alias: str, met: Met) -> list[str]:
    """Only what their own work shows. `met` are their meetings with word parts."""
    return [*_of_parts(met), *_of_words(work, alias, met), *_of_effort(work, alias, met)]


def _of_parts(met: Met) -> Iterable[str]:
    known, now = glossary().morphemes, standings(met)
    latest = {one.part: one.result for one in met if one.result != "seen"}
    parts = sorted((known[id] for id in latest), key=lambda part: part.kind != "root")
    mastered = [part for part in parts if now[part.id] == "mastered"]
    right = [part for part in parts if now[part.id] == "learning" and latest[part.id] == "right"]
    more = "more " * bool(mastered)
    for said, group in (
        (f"Has mastered {counted(len(mastered), 'word part')}", mastered),
        (f"Knew {counted(len(right), f'{more}word part')} when last asked", right),
    ):
        if group:
            yield f"{said}: {some_of([f'{p.label} ({p.gloss})' for p in group], _MOST_PARTS)}."


def _of_words(work: Classwork, alias: str, met: Met) -> Iterable[str]:
    turns, right = work.turns, [one for one in reversed(met) if one.result == "right"]
    defined = turns[(turns.player == alias) & (turns.definition == "right") & turns.valid]
    for said, words in {
        "Wrote {} from the meaning": [one.item for one in right if one.asked == "write"],
        "Decoded {} in review": [one.item for one in right if one.asked in ("define", "pick")],
        "Built and defined {} in games": list(defined.word),
    }.items():
        if words := list(dict.fromkeys(words)):
            yield f"{said.format(counted(len(words), 'word'))}: {some_of(words, _MOST_WORDS)}."


def _of_effort(work: Classwork, alias: str, met: Met) -> Iterable[str]:
    tries = first_tries(replace(work, answers=work.answers[work.answers.player == alias]))
    # An assignment notes each finished game as a right answer, won or lost.
    played = (tries.exercise == marking.GAMES) & tries.lesson.str.startswith(ASSIGNED)
    if right := int(tries.right[(tries.exercise != PRE_TEST) & ~played].sum()):
        yield f"Answered {counted(right, 'question')} right at the first try."
    if days := len({one.time // (24 * 3600) for one in met if one.asked}):
        yield f"Did the daily review on {counted(days, 'day')}."
    seats = work.players[(work.players.player == alias) & ~work.players.computer]
    finished = work.games.kind[work.games.finished & work.games.game.isin(seats.game)]
    for kind, games in finished.value_counts().sort_index().items():
        yield f"Finished {counted(games, f'{GAMES[str(kind)].title} game')}."
