"""Keeps a table's game on the shelf, and offers the games that are there."""

from collections.abc import Callable
from dataclasses import replace

import htpy as h

from dominatus_widgets import records
from dominatus_widgets.aliases import is_guest
from dominatus_widgets.course.carrying import Arrival
from dominatus_widgets.course.filing import revision_filed
from dominatus_widgets.course.merging import game_in, record_in, renamed
from dominatus_widgets.course.stored import Copy
from dominatus_widgets.errors import InputError
from dominatus_widgets.records import Record
from dominatus_widgets.records.record import new_id
from dominatus_widgets.seats import Playable
from dominatus_widgets.widgets.base.controls import button, fold, place
from dominatus_widgets.widgets.base.panel import Panel, anytime
from dominatus_widgets.widgets.keeping.codes import code_box, paste_box
from dominatus_widgets.widgets.keeping.desk import Desk
from dominatus_widgets.widgets.keeping.keeper import Keeper

_MOST_LISTED = 12


class GameKeeper(Keeper):
    """`opened` is given a game to show: one that is resumed, or the same one with a new alias.

    `closed` is called when another student takes over the page. `shelf` is the start of the
    slots to offer.
    """

    def __init__(
        self,
        panel: Panel,
        desk: Desk,
        slot: str,
        opened: Callable[[Record], None],
        closed: Callable[[], None],
        shelf: str | None = None,
    ) -> None:
        super().__init__(panel, desk, self._follow_student)
        self.slot, self.shelf = slot, shelf or slot
        self.record: Record | None = None
        self._opened, self._closed = opened, closed
        self._copy: Copy | None = None

    def keep(self, game: Playable) -> None:
        """Save a change. A game stays with the student whose it was, whoever plays on."""
        record, old, student = self.record, self._copy, self.desk.student
        if record and game == record.content:
            return
        kept = self.desk.shelf.game(record.id) if record else None
        if not record or not old or record.simulated:
            record, kept, home = Record.new(game), None, (self.slot, student.id, student.alias)
        else:
            home = self.slot if self.slot.startswith(old.slot) else old.slot, old.student, old.alias
            # Two tabs that play on from one record each get a record of their own.
            if self._is_behind(record, old.code):
                record, kept = Record.new(game), None
            else:
                revision = max(record.revision, kept.revision if kept else 0) + 1
                record = replace(record, revision=revision, content=game)
        self.record, self._copy = record, Copy.of(record, *home)
        self.desk.shelf.supersede(kept, self._copy)
        self.desk.save(record)

    @property
    def unowned(self) -> bool:
        """Whether the game in hand came as a code, and is no student's on this device."""
        return self._copy is not None and not self._copy.student

    def release(self) -> None:
        """Leave the record as it is. The next change starts a new one."""
        self.record = self._copy = None

    @anytime
    def on_resume(self, id: str) -> None:
        if not (copy := self.desk.shelf.game(id)):
            raise InputError("That saved game is no longer on this device.")
        self._panel.said = ""
        self._open(record_in(copy), copy)

    def watcher(self, *codes: str) -> h.Node:
        copy = self._copy
        return [
            super().watcher(*codes, *([copy.code] if copy else [])),
            place(self.slot, "keeper.resume", copy.id if copy else ""),
        ]

    def offer(self) -> h.Node:
        """The student's newest unfinished game. A guest may be the one who left a guest's."""
        own, others = self._saved()
        guests = [copy for copy in others if self.desk.student.is_guest and is_guest(copy.alias)]
        copy = next((copy for copy in own + guests if not copy.finished), None)
        return self._resume_button(copy, "dm-resume dm-offer") if copy else None

    def drawer(self, title: str = "Saved games and save code") -> h.Node:
        """The save code, the other saved games, and a box to paste a code into."""
        own, others = ([*map(self._resume_button, one[:_MOST_LISTED])] for one in self._saved())
        stays = h.p(".dm-faint")["A game stays theirs, even if you play on."]
        return fold(
            title,
            code_box("Save code", self._copy.code) if self._copy else None,
            own,
            others and fold("Other people’s games", stays, others),
            paste_box(),
        )

    def _saved(self) -> tuple[list[Copy], list[Copy]]:
        """The games besides the one in hand: the student's own and nobody's, then the rest."""
        id, student = self.record and self.record.id, self.desk.student.id
        games = [c for c in self.desk.shelf.copies() if c.is_on(self.shelf) and c.id != id]
        games = [copy for copy in games if not copy.is_in_class_play]
        own = [copy for owner in (student, "") for copy in games if copy.student == owner]
        return own, [copy for copy in games if copy.student not in (student, "")]

    def _resume_button(self, copy: Copy, kind: str = "dm-resume") -> h.Node:
        verb, when = "Replay" if copy.finished else "Carry on", self.desk.when(copy.time)
        label = h.span[h.strong[f"{verb}: "], copy.label, " ", h.span(".dm-faint.dm-when")[when]]
        return button(label, "keeper.resume", copy.id, kind=kind)

    def _open(self, record: Record, copy: Copy) -> None:
        """`copy` is the shelf's, which may be of a later moment than `record`."""
        if copy.is_in_class_play:
            raise InputError("That game is with a classmate. Carry on at “Class game”.")
        behind = self._is_behind(record, records.to_code(record))
        if behind:
            record = replace(record, id=new_id())
        self.record, self._copy = record, Copy.of(record, copy.slot, copy.student, copy.alias)
        self.desk.save(None if behind or record.simulated else record)
        self._opened(record)

    def _arrived(self, arrival: Arrival) -> None:
        games = [copy for copy in arrival.copies if copy.is_on(self.slot.partition("/")[0] + "/")]
        # A student with an alias may only be looking at a friend's game, so they keep it.
        if arrival.student and (self.desk.student.is_guest or arrival.twins):
            super()._arrived(arrival)
        elif arrival.student:
            self._panel.say(f"{arrival.student.alias}’s work is now on this device.", "good")
        elif not games:
            self._say_where(arrival.copies[-1])
        if games:
            pasted = max(reversed(games), key=lambda copy: copy.time)
            kept = self.desk.shelf.game(pasted.id) or pasted
            record = renamed(record_in(pasted), pasted.alias or kept.alias, kept.alias)
            self._open(record, kept)

    def _follow_student(self) -> None:
        shelf, record, copy = self.desk.shelf, self.record, self._copy
        if self.has_changed_hands():
            self.release()
            self._closed()
        elif record and copy:
            owner = shelf.student(copy.student or (shelf.game(copy.id) or copy).student)
            if owner and (owner.id, owner.alias) != (copy.student, copy.alias):
                self.record = renamed(record, copy.alias or owner.alias, owner.alias)
                self._copy = Copy.of(self.record, copy.slot, owner.id, owner.alias)
                if self.record != record:
                    self._opened(self.record)

    def _is_behind(self, record: Record, code: str) -> bool:
        """Whether the shelf or the games folder has this game gone on without this table."""
        kept = self.desk.shelf.game(record.id)
        if kept and revision_filed(kept) > max(kept.revision, record.revision):
            return True
        if not kept or kept.code == code or kept.revision < record.revision:
            return False
        return game_in(record_in(kept)).events != game_in(record).events
