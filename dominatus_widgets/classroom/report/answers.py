"""What the lessons' answers show: the questions most often missed."""

from collections import Counter, defaultdict

import pandas as pd

from dominatus_widgets.aliases import students_among
from dominatus_widgets.classroom.report.wording import Wording
from dominatus_widgets.classroom.tables.classwork import Classwork
from dominatus_widgets.course.manifest import POST_TEST, PRE_TEST
from dominatus_widgets.course.meetings import is_review
from dominatus_widgets.morphology import loading as glossaries

_ITEM = ["lesson", "exercise", "item"]


def roots_in(parts: object) -> list[str]:
    """The roots among ids joined by +, or all of them if none is a root."""
    known = glossaries.glossary().morphemes
    ids = [id for id in dict.fromkeys(str(parts).split("+")) if id in known]
    return [id for id in ids if known[id].kind == "root"] or ids


def first_tries(work: Classwork) -> pd.DataFrame:
    """Each student's earliest marked answer to each item, even if they began the lesson twice."""
    marked = work.answers.dropna(subset="right").astype({"right": bool})
    answers = marked.sort_values(["started", "attempt"], kind="stable")
    return answers.drop_duplicates(["player", *_ITEM])


def missed_exercises(work: Classwork, wording: Wording) -> pd.DataFrame:
    """The items most often wrong at the first try.

    A prediction is meant to surprise, so those come last. In a lesson that is not at hand, an item
    that nobody tried again is taken for one.
    """
    answers = first_tries(work)
    answers = answers[~answers.exercise.isin([PRE_TEST, POST_TEST])]
    # No two students get the same review.
    answers = answers[~answers.lesson.map(is_review).astype(bool)]
    retried = set(map(tuple, work.answers.loc[work.answers.attempt > 1, _ITEM].to_numpy()))
    tried = Counter(map(tuple, answers[_ITEM].to_numpy()))
    wrong: dict[tuple[str, str, str], dict[str, str]] = defaultdict(dict)
    missed = answers.loc[~answers.right, [*_ITEM, "player", "given"]]
    for lesson, exercise, id, student, given in missed.values:
        wrong[lesson, exercise, id][student] = given

    def predicted(item: tuple[str, str, str]) -> bool:
        known = wording.is_prediction(*item[:2])
        return item not in retried if known is None else known

    rows = [
        (
            *(*item, wording.question(*item), len(by), tried[item]),
            wording.answer(*item, Counter(sorted(by.values())).most_common(1)[0][0]),
            *(item in retried, students_among(by), wording.lesson(item[0]), predicted(item)),
        )
        for item, by in sorted(wrong.items())
    ]
    columns = "question missed tried commonest_answer retried missed_by lesson_title prediction"
    table = pd.DataFrame(rows, columns=[*_ITEM, *columns.split()])
    return table.sort_values(["prediction", "missed"], ascending=[True, False], kind="stable")
