"""A student's work in a few words, so that a child can tell whether it is theirs."""

import htpy as h

from dominatus_widgets.course.contents import contents
from dominatus_widgets.course.meetings import is_review, review_title
from dominatus_widgets.course.stored import Copy, Student
from dominatus_widgets.plurals import counted
from dominatus_widgets.records.assignment import ASSIGNED
from dominatus_widgets.records.registry import GAMES
from dominatus_widgets.widgets.keeping.desk import Desk

_MOST_LINES = 5


def in_brief(desk: Desk, student: Student) -> str:
    """Such as "2 lessons, 1 game · Dec 3, 2:05 PM"."""
    work = _work(desk, student)
    games = sum(copy.is_game for copy in work)
    months = sum(is_review(copy.lesson) for copy in work if not copy.is_game)
    counts = {"lesson": len(work) - games - months, "game": games}
    said = ", ".join(counted(count, thing) for thing, count in counts.items() if count)
    said = ", ".join(filter(None, (said, "daily review" if months else "")))
    return f"{said} · {desk.when(work[0].time)}" if work else "No work yet"


def listed(desk: Desk, student: Student) -> h.Node:
    work = _work(desk, student)
    lines: list[h.Node] = [
        [_line(copy), " ", h.span(".dm-faint.dm-when")[desk.when(copy.time)]]
        for copy in work[:_MOST_LINES]
    ]
    if len(work) > _MOST_LINES:
        lines.append(f"and {len(work) - _MOST_LINES} more")
    return h.ul(".dm-work")[[h.li[line] for line in lines or ["No work yet"]]]


def lesson_title(id: str) -> str:
    if id.startswith(ASSIGNED):
        return "An assignment"
    if is_review(id):
        return review_title(id)
    titles = {listing.id: listing.title for listing in contents()}
    return titles.get(id) or id.replace("-", " ").capitalize()


def _work(desk: Desk, student: Student) -> list[Copy]:
    return [copy for copy in desk.shelf.copies(student) if copy.is_game or copy.size]


def _line(copy: Copy) -> h.Node:
    if not copy.is_game:
        return [h.strong[lesson_title(copy.lesson)], f": {counted(copy.size, 'answer')}"]
    return [h.strong[GAMES[copy.kind].title if copy.kind in GAMES else "Game"], f": {copy.label}"]
