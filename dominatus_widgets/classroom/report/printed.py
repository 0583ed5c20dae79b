"""The class report as one HTML file to print."""

import htpy as h

from dominatus_widgets.classroom.html_file import html_file
from dominatus_widgets.classroom.report import people, sections
from dominatus_widgets.classroom.report.data import ReportData
from dominatus_widgets.classroom.report.game_section import GameSection
from dominatus_widgets.classroom.report.markup import section
from dominatus_widgets.classroom.report.own_questions import own_questions

_STYLES = ("report/report.css", "report/printed.css")


def document(report: ReportData) -> str:
    title = "Class report (simulated)" if report.simulated else "Class report"
    games = report.sections.values()
    page = h.main(".dm-report")[
        h.header[
            h.h1[title],
            h.p[f"From {report.summary}. For the teacher: it names who needs help."],
            sections.simulated_notice(report),
        ],
        sections.tomorrow(report),
        [game.to_project() for game in games],
        sections.problems(report.work.problems),
        sections.words(report),
        own_questions(report),
        [_game(report, game) for game in games if not game.games.empty],
        people.students(report),
        [h.div(".dm-sheet")[people.student(report, a)] for a in report.students.player],
    ]
    return html_file(title, _STYLES, page)


def _game(report: ReportData, game: GameSection) -> h.Node:
    noted = people.in_order(game.noted_games())
    return [game.body(), not noted.empty and section(game.games_title, people.games(report, noted))]
