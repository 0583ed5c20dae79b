"""The class report as a workbook, with names that a teacher can read in place of ids."""

from collections.abc import Mapping

import pandas as pd

from dominatus_widgets import sheets
from dominatus_widgets.classroom.report.data import ReportData
from dominatus_widgets.classroom.report.people import in_order
from dominatus_widgets.classroom.report.wording import Wording, parts, spelled


def workbook(report: ReportData) -> bytes:
    work = report.work
    tables = report.tables(for_people=True) | {
        "turns": work.turns,
        "answers": _answers(work.answers, report.wording),
    }
    tables["games"] = games = in_order(work.games)
    names = {
        id: f"Game {number}: {players}"
        for number, (id, players) in enumerate(zip(games.game, games.players, strict=True), 1)
    }
    pages = {
        title.replace("_", " ").capitalize(): _rows(
            _without_ids(table, names, report.wording), report
        )
        for title, table in tables.items()
    }
    pages["Tomorrow"] += [[], [f"From {report.summary}. {report.unnamed}".strip()]]
    return sheets.to_xlsx(pages)


def _answers(answers: pd.DataFrame, wording: Wording) -> pd.DataFrame:
    asked = list(answers[["lesson", "exercise", "item", "given"]].itertuples(index=False))
    table = answers.assign(
        item=[wording.question(*one[:3]) for one in asked],
        given=[wording.answer(*one) for one in asked],
        morphemes=[parts(ids) for ids in answers.morphemes.fillna("")],
    )
    renamed = {"item": "question", "morphemes": "word_parts"}
    return table.drop(columns="record").rename(columns=renamed)


def _without_ids(table: pd.DataFrame, games: Mapping[str, str], wording: Wording) -> pd.DataFrame:
    table = table.drop(columns=["morpheme", "exercise", "item", "lesson_title"], errors="ignore")
    if "game" in table:
        table["game"] = table.game.map(games)
    if "parts" in table:
        table["parts"] = table.parts.map(spelled)
    if "lesson" in table:
        table["lesson"] = table.lesson.map(wording.lesson)
    return table.rename(columns={"label": "word_part"})


def _rows(table: pd.DataFrame, report: ReportData) -> list[list[object]]:
    def cell(value: object) -> object:
        if isinstance(value, pd.Timestamp):
            return report.local(value)
        if isinstance(value, list):
            return ", ".join(value)
        return round(value, 2) if isinstance(value, float) else value

    headings: list[object] = [name.replace("_", " ") for name in table.columns]
    return [headings, *(list(map(cell, row)) for row in table.itertuples(index=False))]
