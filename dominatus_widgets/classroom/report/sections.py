"""The parts of the class report, for the teacher's page and the printed file alike."""

from collections.abc import Sequence
from typing import Any

import htpy as h
import pandas as pd

from dominatus_widgets.classroom.analyses.change import Change
from dominatus_widgets.classroom.analyses.intervals import MIN_GAMES
from dominatus_widgets.classroom.analyses.roots import MIN_SEEN
from dominatus_widgets.classroom.report.data import ReportData
from dominatus_widgets.classroom.report.markup import (
    Bar,
    bars,
    decimal,
    note,
    out_of,
    part_name,
    percent,
    rows_of,
    section,
    table,
)
from dominatus_widgets.classroom.report.reteach import LONG_HOLD
from dominatus_widgets.classroom.report.retention import DAYS_AWAY, FEWEST_STUDENTS, HOLDS
from dominatus_widgets.classroom.report.tomorrow import ANYONE
from dominatus_widgets.classroom.report.wording import spelled
from dominatus_widgets.classroom.tables.classwork import label_of
from dominatus_widgets.plurals import counted, some_of

MOST_ROWS = 10
_MOST_NAMES = 40


def names(aliases: Sequence[str]) -> str:
    return some_of(aliases, _MOST_NAMES)


def simulated_notice(report: ReportData) -> h.Node:
    said = "Computer players made the simulated work here. It says nothing about real students."
    return report.simulated and h.p(".dm-simulated")[h.b["Simulated. "], said]


def tomorrow(report: ReportData) -> h.Node:
    steps = [
        h.li[h.h3[step.do], h.p[step.why], note(h.b["For: "], names(step.for_whom) or ANYONE)]
        for step in report.tomorrow
    ]
    nothing = "Nothing stands out yet. Wrong answers and game mistakes will show here."
    return section("What to do tomorrow", h.ol(".dm-steps")[steps] if steps else h.p[nothing])


def best_roots(report: ReportData) -> h.Node:
    roots = report.best_roots
    ranked = roots[roots["rank"].notna()]
    if roots.empty:
        return section("Which roots scored best", h.p["No root has been played in Dominatus yet."])
    if ranked.empty:
        caution = (
            f"This is not a ranking yet: a root needs {MIN_SEEN} plays, in {MIN_GAMES} games. "
            "These are the roots played most."
        )
        ranked = roots.sort_values("n", ascending=False, kind="stable")
    elif (ranked.stands_out == "high").any():
        clear = ", ".join(ranked.label[ranked.stands_out == "high"])
        caution = f"Above the rest by more than luck: {clear}."
    else:
        caution = "No root stands out yet, so this order may be luck."
    if ranked["rank"].notna().any():
        caution += " A root with few plays is moved toward the middle of the list."
    rows = [
        Bar(
            part_name(row),
            row.points_per_play,
            [
                h.b[decimal(row.points_per_play)],
                f" in {counted(row.n, 'play')}; baseline {decimal(row.simulated)}",
            ],
            *(row.low, row.high, row.simulated),
        )
        for row in rows_of(ranked.head(MOST_ROWS))
    ]
    source = label_of(report.work.word_games)
    baseline = "the baseline, from simulated games with the classic deck by strong computer players"
    chart = bars(f"Points per play, from {source}", rows, mark=baseline)
    return section("Which roots scored best", h.p[caution], chart)


def reteach(report: ReportData) -> h.Node:
    rows = [
        (
            part_name(row),
            [h.b[out_of(row.students, row.seen_by)], " ", h.small[names(row.for_whom)]],
            out_of(row.wrong_definitions, row.definitions),
            out_of(row.wrong_answers, row.answers),
            [h.b[len(row.held_by)], " ", h.small[names(row.held_by)]] if row.held_by else "–",
        )
        for row in rows_of(report.reteach.head(MOST_ROWS))
    ]
    headings = [
        "Word part",
        "Who needs it",
        "Wrong definitions",
        "Wrong answers",
        "Never played by",
    ]
    how = (
        "A student needs a part if half or more of their tries at its words were wrong. "
        f"“Never played” means held for {LONG_HOLD} turns or more, and not played in any game."
    )
    return bool(rows) and section("What to reteach", table(headings, rows), note(how))


def holding_and_fading(report: ReportData) -> h.Node:
    parts, title = report.retention, "What is holding, and what is fading"
    if parts.empty:
        wait = f"It fills in as students come back to a part after {DAYS_AWAY} or more days."
        return any(report.met.values()) and section(title, note(wait))
    fading, holding = (parts[parts.verdict == verdict] for verdict in ("fading", "holding"))
    few = len(parts) - len(fading) - len(holding)
    said = (
        f"{counted(len(holding), 'word part')} holding, and {len(fading)} fading."
        + f" Too few students have come back to {few} more." * bool(few)
    )

    def listed(title: str, chosen: pd.DataFrame) -> h.Node:
        rows = [
            (
                part_name(row),
                h.b[out_of(row.remembered, row.came_back)],
                out_of(row.mastered, row.met),
                h.small[names(row.forgot) or "–"],
            )
            for row in rows_of(chosen.head(MOST_ROWS))
        ]
        headings = [title, "Still knew it", "Have mastered it", "Who forgot"]
        return bool(rows) and table(headings, rows)

    how = (
        f"“Still knew it” counts the students who had known a part and met it again {DAYS_AWAY} "
        "or more days later, by their latest such try. A hint counts as forgetting. A part is "
        f"holding if {percent(HOLDS)} did, of at least {FEWEST_STUDENTS}. “Have mastered it” is "
        "out of all who met it, and knows only the work that is loaded here. "
        f"Each list stops at {MOST_ROWS}; the workbook has them all."
    )
    tables = listed("Fading", fading), listed("Holding", holding[::-1])
    return section(title, h.p[said], tables, note(how))


def before_and_after(report: ReportData) -> h.Node:
    roots, gain = report.tests_by_root, report.gain
    if roots.empty and gain is None:
        return None
    if gain is None:
        taken = "before" if roots.before.notna().any() else "after"
        said = "Nobody has both tests here yet. They are in lessons 1 and 8: add the codes of both."
        roots = roots.dropna(subset=taken).assign(after=roots[taken], before=float("nan"))
        caption, mark = f"Score on the {'pre' if taken == 'before' else 'post'}-test", ""
    else:
        said = (
            f"{counted(gain.students, 'student')} took both tests, on words not taught in the "
            f"lessons. Their score went from {percent(gain.before)} to {percent(gain.after)}"
            f"{gain.likely}. {verdict(gain)}"
        )
        caption, mark = "Score on the post-test, weakest root first", "the pre-test"
    rows = [
        Bar(
            part_name(row),
            row.after,
            [
                mark and f"{percent(row.before)} → ",
                h.b[percent(row.after)],
                f" of {counted(row.students, 'student')}",
            ],
            mark=row.before,
        )
        for row in rows_of(roots.head(2 * MOST_ROWS))
    ]
    how = note("“I don’t know yet” scores 25%, as guessing does.")
    return section("Before and after", h.p[said], bool(rows) and bars(caption, rows, 1, mark), how)


def verdict(gain: Change) -> str:
    if gain.balanced:
        return gain.verdict("That is a real gain.", "That is a real drop.")
    doubt = "Nobody took them in the other order, so this cannot tell."
    return gain.verdict(
        f"That is a real gain, unless the second list of words is easier. {doubt}",
        f"That is a real drop, unless the second list of words is harder. {doubt}",
    )


def _prediction_note(report: ReportData, row: Any) -> str:
    known = report.wording.is_prediction(row.lesson, row.exercise)
    return " (a prediction)" if known else " (one try: perhaps a prediction)"


def missed_exercises(report: ReportData) -> h.Node:
    rows = [
        (
            [row.question, bool(row.prediction) and h.small[_prediction_note(report, row)]],
            row.lesson_title,
            [h.b[out_of(row.missed, row.tried)], " ", h.small[names(row.missed_by)]],
            row.commonest_answer,
        )
        for row in rows_of(report.missed_exercises.head(MOST_ROWS))
    ]
    headings = ["Question", "Lesson", "Missed at the first try", "Commonest wrong answer"]
    notes = [note(text) for text in report.wording.notes]
    return bool(rows) and section("Exercises missed most", table(headings, rows), notes)


def non_words(report: ReportData) -> h.Node:
    listed = rows_of(report.non_words.head(MOST_ROWS))
    rows = [(row.word, row.times, names(row.played_by)) for row in listed]
    return bool(rows) and section(
        "Played, but not in the glossary",
        table(["Word", "Times", "Played by"], rows),
        note("Most are non-words. Check a dictionary before you tell the class so."),
    )


def appealed_words(report: ReportData) -> h.Node:
    rows = [
        (
            h.b[row.word],
            spelled(row.parts),
            out_of(row.found, row.times),
            names(row.played_by),
        )
        for row in rows_of(report.appealed_words)
    ]
    return bool(rows) and section(
        "Appealed to a dictionary",
        table(["Word", "Tiles", "Found by the table", "Played by"], rows),
        note("If a word is real and made of those parts, add it on your word list page."),
    )


def words(report: ReportData) -> h.Node:
    parts = (best_roots, reteach, holding_and_fading, before_and_after, missed_exercises)
    return [part(report) for part in (*parts, appealed_words, non_words)]


def problems(found: pd.DataFrame) -> h.Node:
    rows = [
        (
            [h.span(data_file=row.file)[row.file], pd.notna(row.row) and f", row {row.row}"],
            [
                h.span(data_file=row.cause)[row.cause],
                " ",
                h.small[f"({row.outcome.capitalize()}.)"],
            ],
            row.fix,
        )
        for row in rows_of(found)
    ]
    return bool(rows) and section("Problems", table(["Where", "What is wrong", "The fix"], rows))
