"""Sends a live class to a lesson, an assignment or a position."""

from functools import cached_property

import htpy as h

from dominatus_widgets import records
from dominatus_widgets.course.assignments.sending import assignment_in, page_for, students_code
from dominatus_widgets.course.contents import PUZZLE_PAGES, START_PAGE, lessons_folder
from dominatus_widgets.course.notebooks import Notebook
from dominatus_widgets.dominatus.study import TilePuzzle
from dominatus_widgets.domineering.posed import Posed
from dominatus_widgets.errors import InputError
from dominatus_widgets.live.invitation import JOIN_PAGE
from dominatus_widgets.live.teacher import TeacherLink
from dominatus_widgets.widgets.base.controls import button, field, primary, row
from dominatus_widgets.widgets.base.icons import icon
from dominatus_widgets.widgets.base.panel import Panel, anytime
from dominatus_widgets.widgets.keeping.cabinet import Cabinet

_POSITION, _ASSIGNMENT, _QUIZ = "position", "assignment/", "quiz/"
# These show only what they are sent.
_EMPTY_PAGES = (JOIN_PAGE, *PUZZLE_PAGES.values(), page_for("").partition("?")[0])


class Sender:
    """A page's attribute `sender`."""

    def __init__(self, panel: Panel, link: TeacherLink, cabinet: Cabinet) -> None:
        self._panel, self._link, self._cabinet = panel, link, cabinet
        self._chosen = ""

    @cached_property
    def titles(self) -> dict[str, str]:
        """Of the students' pages, by their files' names."""
        titles = {}
        for file in sorted(lessons_folder().glob("*.ipynb")):
            try:
                title = Notebook.read(file).title or file.stem.replace("-", " ").capitalize()
            except InputError:
                continue
            titles[file.name] = f"{int(file.name[:2])}. {title}" if _is_lesson(file.name) else title
        return titles | {START_PAGE: "Start page", JOIN_PAGE: "Just joined"}

    @anytime
    def on_choose(self, choice: str) -> None:
        self._chosen, self._panel.said = choice, ""

    def on_send(self, _: str) -> None:
        choice = self._panel.fields.get("where", "")
        kind, _, id = choice.rpartition("/")
        if choice == _POSITION:
            self.on_puzzle(self._panel.fields.get("puzzle", ""))
        elif kind:
            self._send_assignment(id, quiz=choice.startswith(_QUIZ))
        elif choice in self.titles:
            self._send(choice, self.titles[choice])
        else:
            raise InputError("First choose where to send everyone.")

    def on_puzzle(self, code: str) -> None:
        record = records.from_code(code) if code.strip() else None
        if not (record and isinstance(puzzle := record.content, Posed | TilePuzzle)):
            raise InputError("Paste a puzzle’s code. A demonstration makes one, under Send.")
        page = PUZZLE_PAGES[record.kind]
        self._send(f"{page}?puzzle={records.to_code(record)}", puzzle.name or "Your puzzle")

    def render(self) -> h.Node:
        groups = [
            h.optgroup(label=label)[
                [h.option(value=key, selected=key == self._chosen)[t] for key, t in group.items()]
            ]
            for label, group in self._choices().items()
            if group
        ]
        about = {"name": "where", "data-change": "sender.choose", "data-start": self._chosen}
        where = h.label(".dm-field")[
            h.span(".dm-label")["Send everyone to"],
            h.select(about)[h.option(value="")["Choose…"], groups],
        ]
        send = (primary if self._chosen else button)([icon("send"), "Send"], "sender.send")
        return h.div(".dm-sending")[
            row(where, self._chosen == _POSITION and _puzzle_box(), send),
            self._chosen == _POSITION and _HOW_TO_POSE,
        ]

    def _choices(self) -> dict[str, dict[str, str]]:
        pages = {file: title for file, title in self.titles.items() if file not in _EMPTY_PAGES}
        assignments = {}
        for record in reversed(self._cabinet.assignments()):
            assignment = assignment_in(record)
            assignments[_ASSIGNMENT + record.id] = assignment.title
            if assignment.for_students(quiz=True) != assignment.for_students(quiz=False):
                assignments[_QUIZ + record.id] = f"{assignment.title}, with its quiz"
        return {
            "Your own": {**assignments, _POSITION: "A puzzle of your own…"},
            "Lessons": {file: title for file, title in pages.items() if _is_lesson(file)},
            "Other pages": {file: title for file, title in pages.items() if not _is_lesson(file)},
        }

    def _send_assignment(self, id: str, quiz: bool) -> None:
        for record in self._cabinet.assignments():
            if record.id == id:
                code = students_code(record, quiz=quiz)
                self._cabinet.note_sent(record)
                return self._send(page_for(code), assignment_in(record).title)
        raise InputError("That assignment is no longer in this browser.")

    def _send(self, page: str, title: str) -> None:
        self._link.send_to(page)
        self._chosen = ""
        self._panel.say(f"Everyone is on the way to “{title}”. Latecomers will follow.", "good")


def _is_lesson(file: str) -> bool:
    return file[:2].isdecimal() and file != START_PAGE


def _puzzle_box() -> h.Node:
    return field("The puzzle’s code", "puzzle", enter="sender.send", limit=20_000)


_HOW_TO_POSE = h.p(".dm-faint")[
    "Or set one up in ",
    h.a(href="demo-dominatus.ipynb", target="_blank")["Dominatus"],
    " or ",
    h.a(href="demo-domineering.ipynb", target="_blank")["Domineering"],
    " on the projector. There, under Send, make a puzzle and tap “Send to my live class”.",
]
