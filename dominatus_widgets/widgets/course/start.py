"""The start page: the lessons, a student's progress, and what this device has saved."""

from collections.abc import Mapping

import htpy as h

from dominatus_widgets.course import carrying
from dominatus_widgets.course.contents import contents
from dominatus_widgets.widgets.base.controls import button, fold, page_link, row
from dominatus_widgets.widgets.base.panel import Panel
from dominatus_widgets.widgets.course.assignment_cards import assignment_cards
from dominatus_widgets.widgets.course.class_card import class_card
from dominatus_widgets.widgets.course.collection import Find, album, collection_card, finds
from dominatus_widgets.widgets.course.lesson import current_lesson
from dominatus_widgets.widgets.course.path import emblem, onward, path, stops_of
from dominatus_widgets.widgets.course.review_card import review_card
from dominatus_widgets.widgets.keeping.codes import code_box
from dominatus_widgets.widgets.keeping.keeper import Keeper

# In seconds.
_PATH_FIRST = 0.3


class Course(Panel):
    """The numbered lessons beside this notebook, as a path.

    `units` maps a lesson's number to the heading that starts there. `play` maps other
    notebooks to a title and a line about each.
    """

    def __init__(
        self,
        units: Mapping[int, str] | None = None,
        play: Mapping[str, tuple[str, str]] | None = None,
    ) -> None:
        super().__init__()
        self._units, self._play = dict(units or {}), dict(play or {})
        self._listings = contents()
        lesson = current_lesson()
        self._desk, self.keeper = lesson.desk, Keeper(self, lesson.desk, self._collect)
        self._clearing = self._packing = self._browsing = False
        self._finds: list[Find] = []
        self._desk.seat.shown_in.add(self)
        lesson.roomy = True
        lesson.refresh()

    def _collect(self) -> None:
        """Mastery replays a whole term's records, so it waits until the path is on the screen."""

        def count(_: None) -> None:
            self._finds = finds(self._desk)

        self._finds = []
        self.work("collection", lambda _: None, count, pause=_PATH_FIRST)

    def on_roots(self, _: str) -> None:
        self._browsing = not self._browsing
        self._finds = finds(self._desk)
        self.focus(".dm-album button" if self._browsing else ".dm-today [data-action=roots]")

    def on_pack(self, _: str) -> None:
        self._packing = not self._packing

    def on_ask_clear(self, _: str) -> None:
        self._clearing = not self._clearing

    def on_clear(self, _: str) -> None:
        self._clearing = False
        self._desk.clear()
        self.say("This device is clear. No games or answers are left in this browser.", "good")

    def render(self) -> h.Node:
        stops = stops_of(self._listings, self._desk.shelf.copies(self._desk.student))
        return h.div(".dm-stack")[
            self.keeper.watcher(),
            h.div(".dm-start")[
                h.div(".dm-stack.dm-journey")[
                    album(self._finds, "roots")
                    if self._browsing
                    else [onward(stops), path(stops, self._units)]
                ],
                h.div(".dm-stack.dm-today")[
                    class_card(self._desk.seat),
                    assignment_cards(self._desk),
                    review_card(self._desk),
                    collection_card(self._finds, "roots", self._browsing),
                    self._free_play(),
                ],
            ],
            h.div(".dm-card")[
                row(button("Take my work to another device", "pack", pressed=self._packing)),
                self._packing and self._all_work(),
                fold("Sharing this device?", self._clear_box()),
                h.div(".dm-pinned")[self.message()],
            ],
        ]

    def _free_play(self) -> h.Node:
        return h.nav(".dm-play", aria_label="Free play")[
            [
                page_link(
                    [emblem(file), h.span(".dm-about")[h.strong[title], " ", h.small[about]]], file
                )
                for file, (title, about) in self._play.items()
            ]
        ]

    def _all_work(self) -> h.Node:
        student = self._desk.student
        return [
            h.p[
                "This code holds all your lessons and games. Copy it or download it. "
                "On the other device, tap “I have a save code”."
            ],
            code_box(
                f"All of {student.alias}’s work",
                carrying.all_work(self._desk.shelf, student),
                "dominatus-all-my-work.txt",
                "Your code appears here once you answer a question or make a move.",
            ),
        ]

    def _clear_box(self) -> h.Node:
        if not self._clearing:
            return [
                h.p["Each student keeps their own work here, so you can take turns."],
                row(button("Clear this device…", "ask_clear")),
            ]
        return [
            h.p(".dm-message.dm-oops")[
                "This removes everyone’s games and answers from this browser. "
                "Save codes that were copied or handed in still work."
            ],
            row(button("Yes, clear it", "clear"), button("No, keep it", "ask_clear")),
        ]
