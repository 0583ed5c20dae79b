"""The gradebook's tabs that only show things: the grid, who is missing, and adding work."""

import json
from collections.abc import Sequence

import htpy as h

from dominatus_widgets.classroom.gradebook.book import EXCUSED, Book, Cell, Column, average
from dominatus_widgets.classroom.gradebook.marks import RULES, STATED
from dominatus_widgets.classroom.gradebook.printed import day
from dominatus_widgets.classroom.intake.problems import Problem
from dominatus_widgets.classroom.intake.suspicions import NO_PROOF
from dominatus_widgets.plurals import counted, some_of
from dominatus_widgets.widgets.base.controls import button, page_link
from dominatus_widgets.widgets.classroom import intake

# No state is told by its color alone.
_SIGNS = {
    "done": "✓",
    "late": "late",
    "partly done": "◐",
    "missing": "✕",
    "not due": "·",
    "excused": "–",
}
_MOST_PROBLEMS, _MOST_NAMES = 100, 5


def chip(state: str, *said: h.Node) -> h.Node:
    return h.span(class_=["dm-state", _kind(state)])[said or state.capitalize()]


def _kind(state: str) -> str:
    return f"dm-is-{state.split()[0]}"


def marks(book: Book) -> h.Node:
    hidden = [
        button(f"Show {one.title}", "show", one.id, kind="dm-small")
        for one in book.all_columns
        if one.hidden
    ]
    if not (book.students and book.columns):
        return [_first_steps(book), h.div(".dm-row")[hidden]]
    rows = {student: book.row(student) for student in book.students}
    rules = [
        button(name, "rule", id, kind="dm-small", pressed=id == book.rule)
        for id, name in RULES.items()
    ]
    key = [
        chip(state, f"{sign} {state}" if sign != state else state) for state, sign in _SIGNS.items()
    ]
    return [
        h.div(".dm-rule", role="group", aria_label="What a mark is for")[
            h.b["Mark for"], rules, h.p(".dm-faint")[STATED[book.rule]]
        ],
        h.div(".dm-heeds")[_to_look_at(book, rows)],
        _grid(book, rows),
        h.p(".dm-signs.dm-faint")[key, h.span["✎ your own mark"], h.span["⚠ look at it"]],
        h.p(".dm-faint")[
            "Tap a mark to see the work, or a heading to set its rule and due date. Missing work "
            "counts as 0 once it is overdue, if anyone in this class has handed it in. Late goes "
            "by when the answers were given, in your time zone, and costs nothing. ",
            h.b[NO_PROOF],
        ],
        bool(hidden) and h.div(".dm-row")[hidden],
    ]


def _first_steps(book: Book) -> h.Node:
    made = page_link("Make an assignment", "assignments.ipynb", "dm-button")
    steps = [
        (
            book.listed,
            "Give each student an alias",
            "This page makes them, and prints them as cards. Real names stay with you.",
            button("Make aliases", "tab", "aliases"),
        ),
        (
            book.columns,
            "Set some work",
            "Each one that you send gets a column. So does any lesson that students hand in.",
            made,
        ),
        (
            book.marked.aliases,
            "Bring in their codes",
            "Paste the form’s column of codes. Work from a live class arrives by itself.",
            button("Add work", "tab", "add"),
        ),
    ]
    return h.ol(".dm-steps.dm-first-steps")[
        [
            h.li[h.h3[title, bool(done) and " ✓"], h.p[about], h.div(".dm-row")[control]]
            for done, title, about, control in steps
        ]
    ]


def _to_look_at(book: Book, rows: dict[str, list[Cell]]) -> h.Node:
    doubted = [
        h.li[_opener(f"{book.students[student]}, {column.title}", student, column), cell.doubts[0]]
        for student, cells in rows.items()
        for column, cell in zip(book.columns, cells, strict=True)
        if cell.doubts and not cell.override
    ]
    strays = len(book.unlisted) if book.listed else 0
    apart = len(book.of_other_classes)
    return [
        bool(doubted)
        and h.details(".dm-fold.dm-doubted")[
            h.summary[f"⚠ Work to look at: {len(doubted)}"], h.ul[doubted]
        ],
        bool(strays)
        and h.p(".dm-message.dm-note.dm-spread")[
            f"Not on this class’s list: {some_of([*book.unlisted.values()], _MOST_NAMES)}.",
            button("Say who they are", "tab", "aliases", kind="dm-small"),
        ],
        bool(apart)
        and h.p(".dm-faint")[
            "Left out, as on another class’s list: "
            f"{some_of(book.of_other_classes, _MOST_NAMES)}. "
            "Add the same codes to that class."
        ],
    ]


def _opener(label: str, student: str, column: Column) -> h.Node:
    return button(label, "opened.cell", json.dumps([student, column.id]), kind="dm-small")


def _grid(book: Book, rows: dict[str, list[Cell]]) -> h.Node:
    # The newest assignment is the one that is being marked, so it comes first.
    headings = [h.th(scope="col")[_heading(book, one)] for one in reversed(book.columns)]
    lines = [
        h.tr[
            h.th(scope="row", translate="no")[book.students[student]],
            h.td(".dm-average")[_percent(average(cells))],
            [
                h.td[_cell(book.students[student], student, column, cell)]
                for column, cell in reversed(list(zip(book.columns, cells, strict=True)))
            ],
        ]
        for student, cells in rows.items()
    ]
    corner = h.th(scope="col")[counted(len(rows), "student")], h.th(scope="col")["Average"]
    table = h.table[h.thead[h.tr[corner, headings]], h.tbody[lines]]
    return h.div(".dm-markbook", tabindex=0, role="group", aria_label="Marks, out of 100")[table]


def _percent(mark: int | None) -> str:
    return "" if mark is None else f"{mark}%"


def _heading(book: Book, column: Column) -> h.Node:
    notes = [f"due {day(column.due)}" if column.due else "no due date"]
    notes += [RULES[column.rule].lower()] * (column.rule != book.rule)
    return h.button(
        type="button", data_action="opened.column", data_value=column.id, title=column.title
    )[h.b[column.title], h.small[", ".join(notes)]]


def _cell(alias: str, student: str, column: Column, cell: Cell) -> h.Node:
    own = cell.override.isdecimal()
    said = [alias, column.title, cell.state, _percent(cell.mark), "your own mark" * own]
    said.append("look at it" * bool(cell.doubts))
    shown = cell.mark is not None and (own or bool(cell.score.answered))
    return h.button(
        type="button",
        class_=[
            "dm-state",
            _kind(cell.state),
            {"dm-doubt": bool(cell.doubts) and not cell.override},
        ],
        data_action="opened.cell",
        data_value=json.dumps([student, column.id]),
        aria_label=", ".join(filter(None, said)),
    )[
        h.small["✎" if own else _SIGNS[cell.state]],
        shown and h.b[cell.mark],
        bool(cell.doubts) and "⚠",
    ]


def missing(book: Book) -> h.Node:
    if not (book.students and book.columns):
        return _first_steps(book)
    no_list = h.p(".dm-message.dm-note.dm-spread")[
        "A student who has handed in nothing at all shows only if they are on your list.",
        button("Make the list", "tab", "aliases", kind="dm-small"),
    ]
    owed = [_owed(book, column) for column in reversed(book.columns)]
    return [not book.listed and no_list, h.div(".dm-owed")[owed]]


def _owed(book: Book, column: Column) -> h.Node:
    cells = {student: book.cell(student, column) for student in book.listed or book.students}
    groups: dict[str, list[h.Node]] = {"missing": [], "not due": [], "partly done": []}
    for student, cell in cells.items():
        if cell.owed:
            groups[cell.status].append(_opener(book.students[student], student, column))
    left = sum(map(len, groups.values()))
    excused = sum(cell.override == EXCUSED for cell in cells.values())
    titles = {"missing": "Missing", "not due": "Not in yet", "partly done": "Partly done"}
    return h.section[
        h.div(".dm-spread")[
            h.h3[column.title],
            h.span(".dm-faint")[
                f"Due {day(column.due)} · " if column.due else "",
                f"{len(cells) - excused - left} of {len(cells) - excused} are done",
                f", {excused} excused" if excused else "",
            ],
        ],
        [
            h.div(".dm-chips", translate="no")[chip(state, f"{titles[state]}: {len(who)}"), who]
            for state, who in groups.items()
            if who
        ],
        not left and h.div[chip("done", "✓ Nobody is missing")],
    ]


def adding(name: str, problems: Sequence[Problem]) -> h.Node:
    listed = [
        h.li[
            one.file and h.b[h.span(data_file=one.file)[one.file], one.row and f", row {one.row}"],
            f" {one.cause} ",
            h.span(".dm-faint")[one.fix],
        ]
        for one in problems[:_MOST_PROBLEMS]
    ]
    more = len(problems) - len(listed)
    return [
        h.h2[f"Add work to {name}"],
        h.div(".dm-intake")[
            intake.paste_box("Paste the column of codes"),
            intake.file_box("Or choose files: the form’s CSV or Excel file, or a zip"),
        ],
        h.p(".dm-faint")[
            "Only the codes leave this browser: name and email columns do not. A code that is "
            "added twice counts once. The ",
            page_link("class report", "class-report.ipynb"),
            " has the same work, and says what to reteach.",
        ],
        bool(listed)
        and [h.h3["Problems"], h.ul(".dm-troubles")[listed, bool(more) and h.li[f"{more} more."]]],
        intake.source_list(),
    ]
