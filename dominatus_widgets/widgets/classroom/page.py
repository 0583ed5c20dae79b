"""The teacher's page: a class's work in, the class report out."""

import json
import threading
import time
from collections.abc import Callable

import htpy as h
import ipywidgets
import pandas as pd

from dominatus_widgets import paths
from dominatus_widgets.classroom.intake.file_items import Code
from dominatus_widgets.classroom.intake.spellings import Spellings
from dominatus_widgets.classroom.report import Report, people, sample_class, sections
from dominatus_widgets.classroom.report.game_section import Cache, GameSection
from dominatus_widgets.classroom.report.markup import note, section
from dominatus_widgets.classroom.report.own_questions import own_questions
from dominatus_widgets.classroom.report.writing import class_writing
from dominatus_widgets.classroom.tables.classwork import Classwork
from dominatus_widgets.classroom.tables.loader import Loader, Replayed
from dominatus_widgets.course.assignments.sending import assignment_in
from dominatus_widgets.errors import InputError
from dominatus_widgets.plurals import counted
from dominatus_widgets.records.registry import GAMES
from dominatus_widgets.widgets.base.controls import button, fold, row
from dominatus_widgets.widgets.base.panel import Panel, anytime
from dominatus_widgets.widgets.classroom import intake
from dominatus_widgets.widgets.classroom.questions import Questions, merges
from dominatus_widgets.widgets.classroom.stage import Stage
from dominatus_widgets.widgets.keeping.cabinet import Cabinet

_EXPORTS = {
    "html": ("Report to print", "One HTML file, with a page for each student. Open it and print."),
    "xlsx": ("Excel workbook", "Every table, turn and answer. It opens in Google Sheets too."),
    "class": ("Class file for lesson 13", "The games with no aliases or answers, to share."),
}
_READING = "Reading the class’s work…"
_SAVED = "with the work saved here"
# The tabs that wait for the report to be filled.
_LATER = ("words", "students")
_GAMES_A_PAGE = 25
_MOST_PROBLEMS = 100
# The progress bar moves about this often, in seconds.
_BATCH = 0.7


class ClassReport(Panel):
    """Paste or upload a class's work, and see what to do tomorrow."""

    def __init__(self) -> None:
        super().__init__()
        self.widget = ipywidgets.VBox([self.bridge], _dom_classes=["dm-teacher"])
        self.intake = intake.Intake(self, "", self._reload)
        self.cabinet = Cabinet(self, self._follow_cabinet)
        self._keyed: object = None
        self.intake.on_readers()
        self.questions = Questions(self.intake)
        self.stage = Stage(self)
        self.report: Report | None = None
        self._cache: Cache = {}
        self._replayed: dict[Code, Replayed] = {}
        self._confirming = self._sampling = False
        self._opened: object = None
        self._opening: object = None
        self._behind = self._quietly = False
        self._tab, self._student, self._page = "tomorrow", "", 0

    @property
    def _with_saved(self) -> bool:
        return _SAVED in self.intake.decided

    def on_sample(self, _: str) -> None:
        self._sampling = True
        self._open(sample_class, "sample")

    def on_saved(self, _: str) -> None:
        if not self._with_saved and not _saved_here():
            raise InputError("No game or lesson has been saved on this computer yet.")
        self.intake.decide(_SAVED, "" if self._with_saved else "yes")

    def on_new(self, sure: str) -> None:
        self._confirming = not sure and not self._confirming and bool(self.intake.pieces)
        if sure or not self.intake.pieces:
            self.intake.clear()
            self._close()

    @anytime
    def on_tab(self, tab: str) -> None:
        self._tab, self._student, self.said, self._confirming = tab, "", "", False
        self.questions.latest = ""

    def on_student(self, alias: str) -> None:
        self._tab, self._student = "students", alias
        self.focus(".dm-back")
        self.bridge.send({"toTop": True})

    def on_page(self, number: str) -> None:
        self._page = int(number)

    def on_position(self, number: str) -> None:
        assert self.report
        self.stage.pose(self.report.domineering.to_show[int(number)])

    def on_replay(self, game: str) -> None:
        assert self.report
        self.stage.replay(self.report, game)

    def on_export(self, kind: str) -> None:
        report = self.report
        assert report
        if kind == "class" and report.work.games.empty:
            raise InputError("There is no game to share yet.")
        files: dict[str, tuple[str, Callable[[], bytes]]] = {
            "html": ("class-report.html", lambda: report.to_html().encode("utf-8")),
            "xlsx": ("class-report.xlsx", report.to_xlsx),
            "class": ("class-games.json", report.work.export),
        }
        name, make = files[kind]
        name = f"simulated-{name}" if report.simulated else name

        def made(content: bytes) -> None:
            self.download(name, content)
            self.say(f"Look for {name} in your downloads.", "good")

        self.say("Making the file…")
        self.work("export", lambda _: make(), made)

    def render(self) -> h.Node:
        if self.stage.open:
            body = self.stage.render()
        elif self.report and not self.report.empty:
            body = self._report(self.report)
        else:
            body = [self._status(), self._add()]
        top = not self.stage.open and [self.cabinet.chooser(), intake.doubts()]
        return h.div(".dm-card")[self.intake.watcher(), self.cabinet.watcher(), top, body]

    def _follow_cabinet(self) -> None:
        first, keyed = self._keyed is None, (self.cabinet.assignments(), self.cabinet.zone)
        another = self.intake.open_class(self.cabinet.chosen())
        changed, self._keyed = keyed != self._keyed, keyed
        if another and not first:
            self._close()
        elif changed and self.intake.pieces:
            self._reload()

    def _reload(self) -> None:
        pieces, decided = self.intake.pieces, self.intake.decided
        saved = [paths.games_folder()] if self._with_saved and _saved_here() else []
        if pieces or saved:
            self._sampling = False
            added = [piece for piece in pieces if not piece.live], saved
            # A live class sends work faster than a term can be read.
            self._behind = self.working("load") and added == self._opening
            if self._behind:
                return
            assignments = [*map(assignment_in, self.cabinet.assignments()), *self.cabinet.earlier()]
            loader = Loader(Spellings(merges(decided)), decided, None, assignments, self._replayed)

            def read() -> Classwork:
                work = intake.loaded(pieces, *saved, loader=loader)
                self._replayed = loader.replayed
                return work

            self._open(read, added)
        # A class with no work in it may come after the sample has been asked for.
        elif not self._sampling:
            self._close()

    def _close(self) -> None:
        self.cancel()
        self.report = self._opened = None
        self._replayed = {}
        self._sampling = self._confirming = False

    def _open(self, read: Callable[[], Classwork], sources: object) -> None:
        def made(_: threading.Event) -> Report:
            report = Report(read(), self._cache, self.cabinet.zone)
            # A tab that the teacher is reading must not empty as live work comes in.
            if sources == self._opened and self._tab in _LATER:
                report.fill()
            return report

        def opened(report: Report) -> None:
            # New work starts at the top. An answer or live work leaves the teacher in place.
            if sources != self._opened:
                self.on_tab("tomorrow")
                self._page = 0
            self.report, self._opened, self.said = report, sources, ""
            if self._student not in report.work.aliases:
                self._student = ""
            self.announce(f"Loaded {report.summary}.")
            self._fill(report)
            self._review(report)
            if self._behind:
                self._reload()

        self.cancel("review")
        self._opening, self._behind, self.said = sources, False, ""
        self._quietly = sources == self._opened and any(piece.live for piece in self.intake.pieces)
        if not self._quietly:
            self.announce(_READING)
        self.work("load", made, opened)

    def _fill(self, report: Report) -> None:
        def filled(_: None) -> None:
            if self._tab in _LATER:
                self.announce("This tab is ready.")

        if not report.filled:
            self.work("fill", lambda _: report.fill(), filled)

    def _status(self) -> h.Node:
        """It outlasts a change of tab, so that an old report never passes for the new one."""
        return self.message(_READING if self.working("load") and not self._quietly else None)

    def _review(self, report: Report) -> None:
        solving = next((it for it in report.sections.values() if it.waiting), None)
        if solving is None:
            return

        def batch(cancel: threading.Event) -> None:
            until = time.monotonic() + _BATCH
            for game in solving.waiting:
                if cancel.is_set() or time.monotonic() > until:
                    break
                solving.solve(game)
            solving.catch_up()

        self.work("review", batch, lambda _: self._review(report))

    def _report(self, report: Report) -> h.Node:
        problems = len(report.work.problems)
        games = {name: it.kind.title for name, it in report.sections.items()}
        titles = {"tomorrow": "Tomorrow", "words": "Words", "writing": "Writing", **games}
        titles |= {"students": "Students", "games": "Games", "add": "Add work", "export": "Export"}
        tabs = [button(text, "tab", tab, pressed=tab == self._tab) for tab, text in titles.items()]
        return [
            h.div(".dm-spread")[
                h.p[h.b[report.summary]],
                bool(problems)
                and button(
                    f"⚠ {counted(problems, 'problem')} to look at", "tab", "add", kind="dm-offer"
                ),
            ],
            sections.simulated_notice(report),
            self.questions.render(report.work),
            h.div(".dm-tabs", role="group", aria_label="Parts of the report")[tabs],
            self._status(),
            map(_solving, report.sections.values()),
            h.div(".dm-report", data_key=self._tab)[self._view(report)],
        ]

    def _view(self, report: Report) -> h.Node:
        games = report.sections.values()
        if self._tab in _LATER and not report.filled:
            return self._unfilled()
        match self._tab:
            case "tomorrow":
                return [sections.tomorrow(report), [game.to_project(_small) for game in games]]
            case "words":
                return sections.words(report)
            case "writing":
                return [class_writing(report), own_questions(report)]
            case kind if game := report.sections.get(kind):
                return [game.body(), self._games(report, game.games, game.games_title)]
            case "students" if self._student:
                back = row(button("← All students", "tab", "students", kind="dm-back"))
                return h.div(".dm-stack")[back, people.student(report, self._student, _small)]
            case "students":
                return [
                    _roster(report.work, merges(self.intake.decided), self._listed()),
                    people.students(report, _small),
                ]
            case "games":
                return self._games(report, report.work.games, "Every game")
            case "add":
                return self._add()
        lines = [
            row(button(name, "export", kind), h.p[what]) for kind, (name, what) in _EXPORTS.items()
        ]
        unsolved = any(game.waiting for game in games) and note(
            "Games not yet solved will have no losing move."
        )
        return section("Export", h.div(".dm-stack.dm-exports")[lines], unsolved)

    def _unfilled(self) -> h.Node:
        if self.working("fill"):
            return h.label(".dm-solving")[
                "Working out this tab. It fills in by itself.", h.progress
            ]
        return note("This tab could not be worked out. Your class’s work is safe.")

    def _listed(self) -> list[str]:
        return self.cabinet.aliases(self.cabinet.chosen()) if self.cabinet.heard else []

    def _games(self, report: Report, chosen: pd.DataFrame, title: str) -> h.Node:
        games = people.in_order(chosen)
        last = max(0, len(games) - 1) // _GAMES_A_PAGE
        page = min(self._page, last)
        turning = row(
            button("← Earlier", "page", page - 1, disabled=not page),
            button("Later →", "page", page + 1, disabled=page == last),
            note(f"Page {page + 1} of {last + 1}"),
        )
        return not games.empty and section(
            title,
            people.games(report, games[page * _GAMES_A_PAGE :][:_GAMES_A_PAGE], _small),
            bool(last) and turning,
        )

    def _add(self) -> h.Node:
        report = self.report
        real = self.intake.pieces or self._with_saved
        problems = report.work.problems if report else None
        return h.div(".dm-stack")[
            problems is not None and sections.problems(problems.head(_MOST_PROBLEMS)),
            problems is not None
            and len(problems) > _MOST_PROBLEMS
            and note(f"These are the first {_MOST_PROBLEMS}. The exports list them all."),
            h.div(".dm-intake")[
                intake.paste_box("Paste the column of codes, or a score sheet’s cells"),
                intake.file_box(
                    "Or choose files: the form’s CSV or Excel file, saved games, a zip"
                ),
            ],
            note(
                "Only codes, saved games and score sheets leave this browser. Name and email "
                "columns do not. This browser keeps the class, for the gradebook too."
            ),
            intake.source_list(),
            self._with_saved
            and h.p[
                "The work saved on this computer ",
                not _saved_here() and "(there is none here now) ",
                button("Remove", "saved", kind="dm-small", name="Remove the work saved here"),
            ],
            report is not None and self.questions.history(report.work),
            report is not None
            and bool(report.work.repeats)
            and note(f"Copies and earlier versions set aside: {report.work.repeats}."),
            row(
                not real and button("Try the sample class (simulated)", "sample"),
                not self._with_saved and button("Add the work saved on this computer", "saved"),
                report is not None
                and not self._confirming
                and button("Remove all this work" if real else "Close the sample", "new"),
                self._confirming
                and [
                    button("Yes, remove it, from the gradebook too", "new", "sure"),
                    button("Keep it", "new"),
                ],
            ),
        ]


def _saved_here() -> bool:
    return any(paths.games_folder().glob("*.json"))


def _small(label: str, action: str, value: object) -> h.Node:
    return button(label, action, value, kind="dm-small")


def _solving(game: GameSection) -> h.Node:
    solved, total = game.progress
    said = f"Solving {game.kind.title} games: {solved} of {total}"
    bar = h.progress(value=solved, max=total)
    return solved < total and h.label(".dm-solving.dm-faint")[said, bar]


def _roster(work: Classwork, merged: dict[str, str], listed: list[str]) -> h.Node:
    kinds = {name: f"No {kind.title} game" for name, kind in GAMES.items()}
    kinds["answers"] = "No lesson answers"
    present = {"Nothing at all": work.aliases}
    present |= {title: who for kind, title in kinds.items() if (who := work.only(kind).aliases)}
    for title, who in present.items():
        present[title] = [*who, *(typed for typed, meant in merged.items() if meant in who)]
    box = h.textarea(
        data_roster=json.dumps(present), data_listed="\n".join(listed), rows=2, spellcheck="false"
    )
    label = h.span(".dm-label")["Your class’s aliases, one a line. The list stays in this browser."]
    found = h.div(data_missing=True, role="status")
    return fold("Who is missing?", h.label(".dm-field")[label, box], found)
