"""A desk's seat in a live class: it joins for whoever is working, and shares their work."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakSet

import htpy as h
import msgspec
from msgspec.structs import replace

from dominatus_widgets.course.shelf import Shelf
from dominatus_widgets.course.stored import Student
from dominatus_widgets.errors import InputError
from dominatus_widgets.live import protocol
from dominatus_widgets.live.getting_on import RECENT_SECONDS
from dominatus_widgets.live.invitation import Invitation
from dominatus_widgets.live.room import FORGOTTEN_SECONDS
from dominatus_widgets.live.student import At, StudentLink
from dominatus_widgets.widgets.base.controls import button, dialog, primary, row
from dominatus_widgets.widgets.base.icons import icon
from dominatus_widgets.widgets.base.panel import Panel, anytime
from dominatus_widgets.widgets.keeping.line import Line
from dominatus_widgets.widgets.keeping.seat_words import (
    CONSENT,
    class_code_box,
    trouble,
    whereabouts,
)

_OUTSIDE = "Not connected"
_NO_SPACE = "Some work could not be sent. Hand in its code."
_PARTINGS = {"ended": "Class has ended", "removed": "You are out of the class"}


class Ticket(msgspec.Struct, frozen=True):
    """What a browser keeps of a student's class. It stays once they leave, for their seat back."""

    code: str
    private: str
    # When they joined, or 0 if they have left.
    time: int


class Seat:
    def __init__(self, shelf: Shelf, student: Student) -> None:
        self.link = StudentLink()
        self.line = Line(self.link)
        self.tickets: dict[str, Ticket] = {}
        self.invitation: Invitation | None = None
        # Why this student is in the class no longer.
        self.parted: protocol.Why | None = None
        self.at: Callable[[], At] = At
        # Drawn again when the connection or the hand changes.
        self.shown_in: WeakSet[Panel] = WeakSet()
        # False on the page that offers a class by itself.
        self.offers = True
        self._shelf, self._student = shelf, student
        self._channel: Panel | None = None
        self._entered: tuple[str, str, Ticket] | None = None
        self._said_at: At | None = None
        self._explaining, self._unread = False, ""
        # One who takes over the device is asked. One who opens a page only gets a button.
        self._inviting = self._opening = False
        self._shown: object = self._state()

    def greeted(self, channel: Panel, seats: dict[str, str]) -> None:
        """A page has found its kernel, and may have no socket. The desk calls `follow` next."""
        self._channel, self._entered, self.tickets = channel, None, _read(seats)
        self._opening = True
        self.shown_in.add(channel)

    @property
    def nearby(self) -> Invitation | None:
        """The class that another student has joined here this period, unless this one is in."""
        own, link = self._ticket(), self.link
        if self._student.is_guest or (self.invitation and not (link.refusal or self.line.lost)):
            return None
        newest = max(self.tickets.values(), key=lambda it: (it.time, it != own), default=None)
        if not newest or time.time() - newest.time >= RECENT_SECONDS:
            return None
        invitation = Invitation.read(newest.code)
        return None if invitation == self.invitation else invitation

    def follow(self, shelf: Shelf, student: Student) -> None:
        if student.id != self._student.id:
            self.parted, self._explaining, self._inviting = None, False, not self._opening
        self._opening = False
        self._shelf, self._student = shelf, student
        ticket = self._ticket()
        if ticket and not student.is_guest and time.time() - ticket.time < FORGOTTEN_SECONDS:
            self._enter(ticket)
        elif self.invitation:
            self._entered = self.invitation = None
            self.line.close()
            self.link.leave()
        if self.link.me:
            self.link.share(shelf.copies(self._student))
        self._show()

    def say_where(self) -> None:
        """Call it once the page has caught up with the desk, or the count is another student's."""
        # Only when it changes here, or two tabs would each keep claiming the student.
        if self.link.me and (at := self.at()) != self._said_at:
            self._said_at = at
            self.link.post(protocol.AT, protocol.written(at))

    def join(self, invitation: Invitation) -> None:
        old, self.parted, self._entered = self._ticket(), None, None
        same = old and Invitation.read(old.code).secret == invitation.secret
        private = old.private if old and same else secrets.token_hex(16)
        self._inviting = False
        self._keep(self._student.id, Ticket(invitation.code, private, int(time.time())))
        self._catch_up()

    def leave(self) -> None:
        if ticket := self._ticket():
            self._inviting = False
            self._keep(self._student.id, replace(ticket, time=0))
            self._catch_up()

    def on_found(self, text: str) -> None:
        """Another tab has joined or left."""
        self.tickets = _read(msgspec.json.decode(text, type=dict[str, str]))
        self._catch_up()

    def on_heard(self, text: str) -> None:
        self.line.hear(text)
        self._explaining &= not (self.link.connected or self.link.refusal in _PARTINGS)
        if self.link.refusal in _PARTINGS:
            self.parted = self.link.refusal
            if self.parted == "ended":
                self._void_tickets(self.link.secret)
            self.leave()
        self._show()

    @anytime
    def on_hand(self, up: str) -> None:
        if self.link.me:
            self.link.raise_hand(bool(up))
            self._show()

    @anytime
    def on_leave(self, _: str) -> None:
        self._explaining = False
        self.leave()

    @anytime
    def on_explain(self, why: str) -> None:
        self._explaining, self._unread = bool(why), ""

    @anytime
    def on_invite(self, asked: str) -> None:
        self._inviting = bool(asked)

    @anytime
    def on_accept(self, code: str) -> None:
        self.join(Invitation.read(code))

    @anytime
    def on_other_alias(self, _: str) -> None:
        assert self._channel
        self._explaining = False
        self._channel.act("keeper.who.choose")

    @anytime
    def on_paste(self, _: str) -> None:
        assert self._channel
        try:
            self._unread = ""
            self.join(Invitation.read(self._channel.fields.get("new_class", "")))
        except InputError as error:
            self._unread = str(error)

    def render(self) -> h.Node:
        link, over = self.link, self._explanation() if self._explaining else None
        if self.parted:
            inside: h.Node = h.span(role="status")[_PARTINGS[self.parted]]
        elif self.offers and (nearby := self.nearby):
            label = [icon("radio-tower"), "Join class"]
            inside = primary(label, "keeper.desk.seat.invite", "ask")
            over = self._invitation(nearby) if self._inviting else None
        elif not self.invitation or not (link.connected or link.refusal or self.line.lost):
            return None
        elif link.connected:
            up = link.hand_is_up
            label = [icon("hand"), "Hand is up" if up else "Raise hand"]
            inside = button(label, "keeper.desk.seat.hand", "" if up else "up", pressed=up)
            inside = [bool(link.refused) and h.span(role="status")[_NO_SPACE], inside]
        else:
            inside = button([icon("wifi-off"), _OUTSIDE], "keeper.desk.seat.explain", "why")
        pill = h.div(".dm-seat", role="group", aria_label="Live class")[inside]
        return [pill, over]

    def trouble(self) -> h.Node:
        return self.invitation and trouble(self.invitation, self.link.refusal)

    def remedy(self, otherwise: h.Node) -> h.Node:
        """No class code helps one whose alias is taken."""
        if self.link.refusal != "alias":
            return otherwise
        return row(primary("Pick another alias", "keeper.desk.seat.other_alias"))

    def _invitation(self, nearby: Invitation) -> h.Node:
        action, alias = "keeper.desk.seat.invite", self._student.alias
        return dialog(
            f"Join the class, {alias}?",
            action,
            h.p["Someone on this device has joined a live class. ", CONSENT],
            row(
                primary(f"Join as {alias}", "keeper.desk.seat.accept", nearby.code),
                button("Not now", action),
            ),
            whereabouts(nearby),
            key="invitation",
        )

    def _explanation(self) -> h.Node:
        """A new code is taken here, so that the student keeps their place."""
        return dialog(
            f"{_OUTSIDE} to your class",
            "keeper.desk.seat.explain",
            self.trouble(),
            self.remedy(class_code_box("keeper.desk.seat.paste", "new_class")),
            self._unread and h.p(".dm-message.dm-oops", role="alert")[self._unread],
            row(button("Leave the class", "keeper.desk.seat.leave")),
            cross=True,
        )

    def _ticket(self) -> Ticket | None:
        ids = self._shelf.ids_of(self._student) if self.tickets else ()
        return next((self.tickets[id] for id in ids if id in self.tickets), None)

    def _keep(self, student: str, ticket: Ticket) -> None:
        self.tickets[student] = ticket
        if self._channel:
            kept = {"student": student, "text": protocol.written(ticket)}
            self._channel.bridge.send({"ticket": kept})

    def _void_tickets(self, secret: str) -> None:
        """A class that has ended has ended for everyone who shares the device."""
        for student, ticket in list(self.tickets.items()):
            if Invitation.read(ticket.code).secret == secret:
                self._keep(student, replace(ticket, time=0))

    def _catch_up(self) -> None:
        self.follow(self._shelf, self._student)
        self.say_where()

    def _enter(self, ticket: Ticket) -> None:
        student = self._student
        if self._channel and (student.id, student.alias, ticket) != self._entered:
            self._entered, self._said_at = (student.id, student.alias, ticket), None
            self.invitation = invitation = Invitation.read(ticket.code)
            greeting = self.link.enter(invitation, ticket.private, student.alias, "")
            self.line.open(
                self._channel, "seat", url=invitation.socket, greeting=greeting, me=self.link.me
            )

    def _state(self) -> object:
        link = self.link
        trouble = link.refusal, bool(link.refused), self.line.lost, self.parted
        return link.me, link.connected, link.hand_is_up, trouble, self.nearby, self._inviting

    def _show(self) -> None:
        if (state := self._state()) != self._shown:
            self._shown = state
            for panel in list(self.shown_in):
                panel.refresh()


def _read(seats: dict[str, str]) -> dict[str, Ticket]:
    """A damaged ticket is no loss: the student joins again."""
    tickets = {}
    for student, text in seats.items():
        with suppress(msgspec.DecodeError, InputError):
            ticket = msgspec.json.decode(text, type=Ticket)
            Invitation.read(ticket.code)
            tickets[student] = ticket
    return tickets
