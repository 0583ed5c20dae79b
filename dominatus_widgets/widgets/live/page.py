"""The teacher's page for a live class."""

import asyncio
from contextlib import suppress

import htpy as h
import ipywidgets
import msgspec

from dominatus_widgets.course.contents import START_PAGE
from dominatus_widgets.live import protocol
from dominatus_widgets.live.invitation import Invitation
from dominatus_widgets.live.protocol import TEACHER
from dominatus_widgets.live.teacher import TeacherLink
from dominatus_widgets.plurals import counted
from dominatus_widgets.records import Record
from dominatus_widgets.widgets.base.controls import button, dialog, primary, row
from dominatus_widgets.widgets.base.icons import icon
from dominatus_widgets.widgets.base.panel import Panel, anytime
from dominatus_widgets.widgets.keeping.cabinet import Cabinet
from dominatus_widgets.widgets.keeping.line import Line
from dominatus_widgets.widgets.live import lobby
from dominatus_widgets.widgets.live.grid import Card, Grid
from dominatus_widgets.widgets.live.inviting import invite
from dominatus_widgets.widgets.live.sending import Sender
from dominatus_widgets.widgets.live_games.ask_room import AskRoom
from dominatus_widgets.widgets.live_games.games import Games

_INVITE, _CLASS = "Invite", "Class"


class _News(msgspec.Struct):
    """The server's root, the lessons' path under it, and the root at which a kept class was."""

    address: str = ""
    lessons: str = ""
    kept: str | None = None


class LiveClass(Panel):
    """Starts a room on this server, shows its students, and files their work in a class."""

    def __init__(self) -> None:
        super().__init__()
        self.link = link = TeacherLink()
        self.cabinet = Cabinet(self, self._file)
        self.sender = Sender(self, link, self.cabinet)
        self.grid = Grid(link, lambda file: self.sender.titles.get(file, "Another page"))
        self.panels = {"Games": Games(link), "Ask the room": AskRoom(link)}
        self.widget = ipywidgets.VBox([self.bridge], _dom_classes=["dm-live-page"])
        self.tab = _INVITE
        self._line, self._news = Line(link), _News()
        self._unfiled: dict[tuple[str, str], Record] = {}
        # Whom the teacher is being asked about removing. TEACHER stands for ending the class.
        self._asking = ""
        self._inside = self._moved = self._stale = False
        self._timer: asyncio.TimerHandle | None = None
        link.watchers.append(self._follow)

    @property
    def class_id(self) -> str:
        return self.link.posts.get((TEACHER, protocol.CLASS), "")

    @anytime
    def on_found(self, text: str) -> None:
        self._news = msgspec.json.decode(text, type=_News)
        self._line.open(self, "room", how="look")

    def on_start(self, how: str) -> None:
        self._moved = how == "resume" and self._news.kept not in (None, self._news.address)
        self.link.refusal = None
        self._line.open(self, "room", how=how)

    def on_heard(self, text: str) -> None:
        lost = self._line.lost
        self._line.hear(text)
        self._stale |= lost != self._line.lost
        self._settle()

    @anytime
    def on_tab(self, name: str) -> None:
        self.tab, self.said = name, ""
        self._moved &= name == _INVITE
        shown = [self.panels[name].widget] if name in self.panels else []
        self.widget.children = [self.bridge, *shown]

    def on_pause(self, on: str) -> None:
        self.link.pause(bool(on))

    def on_lock(self, on: str) -> None:
        self.link.lock(bool(on))
        self.announce("Nobody new can join." if on else "Anyone with the code can join.")

    def on_hide(self, on: str) -> None:
        self.link.hide(bool(on))

    def on_lower(self, id: str) -> None:
        self.link.lower_hand(id)

    def on_ask(self, id: str) -> None:
        self._asking = id

    def on_remove(self, id: str) -> None:
        self._asking = ""
        self.say(f"{self.link.name(id)} is out of the class.")
        self.link.remove(id)

    def on_let_back(self, _: str) -> None:
        self.link.let_back_in()
        self.say("They can join again with the class’s link or code.", "good")

    def on_end(self, _: str) -> None:
        self._asking = ""
        self.link.end()

    def render(self) -> h.Node:
        link, news = self.link, self._news
        if self._inside and link.refusal is None:
            body = self._class()
        elif not (link.refusal or self._line.lost):
            body = h.p(".dm-faint")["Looking for your class…"]
        else:
            here = Invitation(news.address, "")
            body = lobby.render(self, self.cabinet, here, link.refusal, bool(news.kept))
        return h.div(".dm-room", data_room="open" if link.connected else "shut")[
            self.cabinet.watcher(), body
        ]

    def _follow(self, sender: str, topic: str) -> None:
        self._stale |= topic in ("", protocol.AT, protocol.HAND) or topic.startswith(protocol.WORK)
        if topic.startswith(protocol.WORK):
            id = topic.removeprefix(protocol.WORK)
            self._unfiled[sender, id] = self.link.work[sender][id]
        elif topic == protocol.HAND and self.link.posts.get((sender, topic)):
            self.announce(f"{self.link.name(sender)} has raised a hand.")

    def _settle(self) -> None:
        link = self.link
        if self._stale:
            with self.changing():
                if link.connected and not self._inside:
                    self._entered()
                elif link.refusal and self._inside:
                    self._left(link.refusal)
                self._stale = False
        self._file()
        self._wake_in(1 if link.unread else self.grid.seconds_until_quiet())

    def _entered(self) -> None:
        self._inside = True
        self.on_tab(_CLASS if self.link.aliases and not self._moved else _INVITE)

    def _left(self, why: protocol.Why) -> None:
        self._file()
        students = counted(sum(map(bool, self.link.work.values())), "student")
        self.link.forget()
        self.link.refusal, self._inside, self._news.kept = why, False, None
        self.on_tab(_INVITE)
        if why == "ended":
            self.say(f"Class has ended. The work of {students} is in your report.", "good")

    def _file(self) -> None:
        """Work waits until the browser has said which classes there are."""
        if not (self.cabinet.heard and self._inside):
            return
        if self.class_id not in self.cabinet.classes():
            with self.changing():
                self.link.post(protocol.CLASS, self.cabinet.chosen())
        if self._unfiled:
            self.cabinet.add_records(self.class_id, self._unfiled.values())
            self._unfiled.clear()

    def _wake_in(self, seconds: float | None) -> None:
        """Never on a beat: only for work that waits to be read, or a student who falls quiet."""
        if self._timer:
            self._timer.cancel()
        if seconds is not None:
            with suppress(RuntimeError):  # Outside a kernel there is no event loop.
                self._timer = asyncio.get_running_loop().call_later(seconds, self._wake)

    def _wake(self) -> None:
        with self.changing():
            self.link.read_work()
            self._settle()

    def _class(self) -> h.Node:
        link, cards = self.link, self.grid.cards()
        body: h.Node = None
        if self.tab == _INVITE:
            names = [card.name for card in cards if card.page]
            invitation = Invitation(self._news.address, link.secret)
            body = [self._moved and _MOVED, invite(invitation, self._news.lessons, names)]
        elif self.tab == _CLASS:
            body = self._students(cards)
        return [
            self._bar(cards),
            not link.connected and _CUT_OFF,
            link.paused and h.p(".dm-banner")["Every student’s screen says “Eyes up!”"],
            body,
            h.div(".dm-pinned", data_key=self.said)[self.message()],
            self._question(),
        ]

    def _bar(self, cards: list[Card]) -> h.Node:
        link, locked = self.link, self.link.door.locked
        hands = sum(card.hand for card in cards)
        raised = (
            bool(hands)
            and h.span(".dm-hands")[icon("hand"), hands, h.span(".dm-unseen")[" raised"]]
        )
        tabs = [
            button([name, name == _CLASS and raised], "tab", name, pressed=name == self.tab)
            for name in (_INVITE, _CLASS, *self.panels)
        ]
        return h.header(".dm-live-bar")[
            _WAY_OUT,
            h.div(".dm-live-title")[
                h.h1[self.cabinet.classes().get(self.class_id, "Live class")],
                h.span(".dm-live-count")[f"{len(link.here)} here"],
            ],
            h.nav(".dm-live-tabs", aria_label="Views")[tabs],
            h.div(".dm-live-switches")[
                _switch("pause", link.paused, ("pause", "Pause"), ("play", "Resume")),
                _switch("lock", locked, ("lock", "Lock"), ("lock-open", "Unlock")),
                _switch("hide", link.hidden, ("eye-off", "Hide aliases"), ("eye", "Show aliases")),
                button("End class", "ask", TEACHER, disabled=not link.connected),
            ],
        ]

    def _students(self, cards: list[Card]) -> h.Node:
        removed, stuck = len(self.link.door.removed), sum(card.stuck for card in cards)
        finished = sum(card.done == card.total > 0 for card in cards)
        counts = {"may be stuck": stuck, "finished": finished}
        counts["away"] = len(cards) - len(self.link.here)
        tally = [h.span[h.b[count], f" {what}"] for what, count in counts.items() if count]
        return [
            h.div(".dm-live-tools")[self.sender.render(), h.p(".dm-live-tally")[tally]],
            self.grid.render(cards)
            if cards
            else h.p(".dm-nobody")["Nobody has joined yet. Show them ", h.b[_INVITE], "."],
            h.div(".dm-spread")[
                h.p(".dm-faint")["While this page is open, work goes by itself to ", _FILED_IN],
                bool(removed)
                and button(f"Let {counted(removed, 'removed student')} back in", "let_back"),
            ],
        ]

    def _question(self) -> h.Node:
        if not self._asking:
            return None
        if self._asking == TEACHER:
            title, yes = "End the class?", primary("Yes, end it", "end")
            said = "The work that has arrived stays with you, and students keep theirs."
        else:
            title = f"Remove {self.link.name(self._asking)}?"
            yes = primary("Yes, remove", "remove", self._asking)
            said = "They keep their work. Lock the room too, or they can join under a new alias."
        return dialog(title, "ask", h.p[said], row(yes, button("No", "ask")))


def _switch(action: str, on: bool, to_on: tuple[str, str], to_off: tuple[str, str]) -> h.Node:
    picture, label = to_off if on else to_on
    return button([icon(picture), label], action, "" if on else "on", kind="dm-on" * on)


# Work is filed only while this page is open, so every link leaves it open.
_WAY_OUT = h.a(".dm-button", href=START_PAGE, target="_blank")[
    "←", h.span(".dm-unseen")[" Teacher’s pages, in a new tab"]
]
_MOVED = h.p(".dm-banner")[
    h.strong["The class has a new address. "],
    "Post this link or code again. Students get their seats and games back.",
]
_CUT_OFF = h.p(".dm-message.dm-oops", role="alert")[
    "This page has lost the room, and is trying again. Students keep working, and nothing is lost."
]
_FILED_IN: h.Node = [
    h.a(href="class-report.ipynb", target="_blank")["the class report"],
    " and ",
    h.a(href="gradebook.ipynb", target="_blank")["the gradebook"],
    ".",
]
