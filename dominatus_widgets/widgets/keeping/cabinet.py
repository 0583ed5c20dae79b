"""A panel's way to what the teacher's browser keeps. The keys are listed in docs/gradebook.md."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from hashlib import sha256
from itertools import count
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import htpy as h
import msgspec

from dominatus_widgets import records
from dominatus_widgets.aliases import alias_key, clean_alias
from dominatus_widgets.course import own_files
from dominatus_widgets.course.assignments.marking import all_items
from dominatus_widgets.course.assignments.sending import assignment_in
from dominatus_widgets.course.cabinet import ASSIGNMENT, CLASS, SENT, Entries, newer, stamped, under
from dominatus_widgets.errors import InputError
from dominatus_widgets.records import Answers, Record
from dominatus_widgets.records.assignment import Assignment
from dominatus_widgets.records.record import new_id
from dominatus_widgets.widgets.base.controls import button, field, primary, row
from dominatus_widgets.widgets.base.panel import Panel, Tone, anytime

MAX_CLASSES, MAX_NAME, MAX_ALIASES = 40, 40, 300
FIRST_CLASS = "My class"


class _News(msgspec.Struct):
    entries: Entries
    zone: str = "UTC"
    minutes_behind_utc: int = 0


class Cabinet:
    """A panel's attribute `cabinet`. `changed` is called when the browser has spoken, or
    another class is chosen.

    Until it first does, `heard` is false and the cabinet looks empty.
    """

    def __init__(self, panel: Panel, changed: Callable[[], None] = lambda: None) -> None:
        self.heard = False
        self.zone: tzinfo = UTC
        self.entries: Entries = {}
        self._panel, self._changed = panel, changed
        self._naming = False
        # Each arrived record's key and latest copy, by its class and id.
        self._arrived: dict[tuple[str, str], tuple[str, Record]] = {}

    def watcher(self) -> h.Node:
        """Must be in the panel at all times."""
        return h.span(hidden=True, data_cabinet=True)

    @anytime
    def on_found(self, text: str) -> None:
        news = msgspec.json.decode(text, type=_News)
        self.entries |= newer(news.entries, self.entries)
        self.heard, self.zone = True, _zone(news)
        try:
            self.keep_files()
        finally:
            self._changed()

    def under(self, prefix: str) -> dict[str, str]:
        return under(self.entries, prefix)

    def put(self, texts: Mapping[str, str | None]) -> None:
        """None removes."""
        self._store({key: stamped(text, self.entries.get(key)) for key, text in texts.items()})

    def keep_files(self) -> None:
        """Call it after saving a deck or changing the word list, so that the browser has them."""
        try:
            self._store(own_files.in_step(self.entries))
        except OSError as error:
            cause = f"Your decks and words cannot be saved on this computer ({error.strerror})."
            raise InputError(cause) from error

    def assignments(self) -> list[Record]:
        """Oldest first. One that is damaged, or from a later release, is kept but not listed."""
        found = filter(None, map(_assignment, self.under(ASSIGNMENT).values()))
        return sorted(found, key=lambda record: (record.started, record.id))

    def put_assignment(self, record: Record) -> None:
        self.put({ASSIGNMENT + record.id: records.to_code(record)})

    def remove_assignment(self, id: str) -> None:
        self.put({ASSIGNMENT + id: None})

    def note_sent(self, record: Record) -> None:
        """Students may have this version now, so its key must outlast any change."""
        code, last = records.to_code(record), self.sent(record.id)[:1]
        if last != [_assignment(code)]:
            questions = sha256(repr(all_items(assignment_in(record))).encode()).hexdigest()[:12]
            self.put({f"{SENT}{record.id}/{questions}": code})

    def sent(self, id: str = "") -> list[Record]:
        """The versions that were sent, of one assignment or of all, latest first."""
        return [*filter(None, map(_assignment, self.under(SENT + id).values()))][::-1]

    def earlier(self) -> list[Assignment]:
        """Those of them whose questions have changed since."""
        now = {one.id: all_items(assignment_in(one)) for one in self.assignments()}
        sent = map(assignment_in, self.sent())
        return [one for one in sent if one.id in now and all_items(one) != now[one.id]]

    def classes(self) -> dict[str, str]:
        """Each class's name by its id, from A to Z.

        A backup can bring in another class of the same name, so the newer one is numbered.
        """
        named = {id: name for id, name in self.under(CLASS).items() if "/" not in id}
        taken, met = {name.casefold() for name in named.values()}, set()
        for id, name in named.items():
            if name.casefold() in met:
                numbered = (f"{name} ({number})" for number in count(2))
                named[id] = next(it for it in numbered if it.casefold() not in taken)
                taken.add(named[id].casefold())
            met.add(name.casefold())
        return dict(sorted(named.items(), key=lambda pair: (pair[1].casefold(), pair[0])))

    def chosen(self) -> str:
        """The id of the class that the teacher last chose. Ask only once it has `heard`."""
        classes, last = self.classes(), self.entries.get("chosen")
        if last and last.text in classes:
            return last.text
        return next(iter(classes), "") or self.name_class(FIRST_CLASS)

    @anytime
    def on_choose(self, id: str) -> None:
        self._naming, self._panel.said = False, ""
        self.put({"chosen": id})
        self._changed()

    def on_naming(self, _: str) -> None:
        self._naming = not self._naming
        self._panel.focus("[name=new-class]")

    def on_new_class(self, _: str) -> None:
        self.on_choose(self.name_class(self._panel.fields.get("new-class", "")))

    def chooser(self) -> h.Node:
        if not self.heard:
            return h.div(".dm-classes")
        chosen = self.chosen()
        box = field("Name the new class", "new-class", enter="cabinet.new_class", hint="Period 3")
        return h.div(".dm-classes", role="group", aria_label="Your classes")[
            [
                button(name, "cabinet.choose", id, kind="dm-class", pressed=id == chosen)
                for id, name in self.classes().items()
            ],
            button("+ New class", "cabinet.naming", kind="dm-class dm-new", pressed=self._naming),
            self._naming and row(box, primary("Make the class", "cabinet.new_class")),
        ]

    @anytime
    def on_told(self, outcome: str) -> None:
        """How a backup or a restore went. The browser does both by itself."""
        text, tone = msgspec.json.decode(outcome, type=tuple[str, Tone])
        self._panel.say(text, tone)

    def backup(self) -> h.Node:
        last = self.entries.get("backed-up")
        day = last and datetime.fromtimestamp(last.time / 1000, self.zone)
        picker = h.input(type="file", accept=".json,application/json", data_restore=True)
        return h.div(".dm-backup")[
            h.p[
                h.b[
                    "Your classes, assignments, decks, words and studies are only in this browser. "
                ],
                "One file brings them to any other browser or link. ",
                f"Last backup: {day:%B} {day.day}, {day.year}." if day else "No backup yet.",
            ],
            h.button(".dm-button", type="button", data_back_up=True)["Back up everything"],
            h.label(".dm-button.dm-picker")["Restore a backup", picker],
        ]

    def name_class(self, name: str, id: str = "") -> str:
        """Make a class, or rename the one with this id. It gives the id."""
        name, id = " ".join(name.split()), id or new_id()
        others = [it.casefold() for other, it in self.classes().items() if other != id]
        if not 0 < len(name) <= MAX_NAME:
            raise InputError(f"Give the class a name of up to {MAX_NAME} letters, like Period 3.")
        if name.casefold() in others:
            raise InputError(f"You already have a class called “{name}”.")
        if len(others) >= MAX_CLASSES:
            raise InputError(f"This browser keeps up to {MAX_CLASSES} classes. Delete one first.")
        self.put({CLASS + id: name})
        return id

    def remove_class(self, id: str) -> None:
        """With its aliases, work and marks."""
        self.put({CLASS + id: None})
        inside = f"{CLASS}{id}/"
        self.entries = {key: it for key, it in self.entries.items() if not key.startswith(inside)}
        self._panel.bridge.send({"cabinet": {"erase": inside}})

    def aliases(self, id: str) -> list[str]:
        return sorted(self.under(f"{CLASS}{id}/alias/").values(), key=str.casefold)

    def add_aliases(self, id: str, aliases: Iterable[str]) -> None:
        known = set(map(alias_key, self.aliases(id)))
        new = {alias_key(it): it for it in map(clean_alias, aliases) if alias_key(it) not in known}
        if len(known) + len(new) > MAX_ALIASES:
            raise InputError(f"A class has up to {MAX_ALIASES} aliases.")
        self.put({f"{CLASS}{id}/alias/{key}": alias for key, alias in new.items()})

    def remove_alias(self, id: str, alias: str) -> None:
        self.put({f"{CLASS}{id}/alias/{alias_key(alias)}": None})

    def add_records(self, id: str, arrived: Iterable[Record]) -> None:
        """Add students' answers and games to a class, as if they had been handed in.

        A copy takes the place of an earlier one only if nothing of that one is lost.
        """
        put: Entries = {}
        drop = []
        for record in arrived:
            old_key, old = self._arrived.get((id, record.id), ("", None))
            if old == record:
                continue
            # Named by what it holds, so that one which comes again tomorrow is stored once.
            code = records.to_code(record)
            key = f"{CLASS}{id}/live/{record.id}/{sha256(code.encode()).hexdigest()[:12]}"
            if old and key != old_key and _goes_on(old, record):
                put.pop(old_key, None)
                drop.append(old_key)
            self._arrived[id, record.id] = key, record
            put[key] = stamped(code, None)
        if put:
            drop = [key for key in drop if key not in put]
            self._panel.bridge.send({"cabinet": {"put": put, "drop": drop}})

    def _store(self, put: Entries) -> None:
        if put:
            self.entries |= put
            self._panel.bridge.send({"cabinet": {"put": put}})


def _goes_on(old: Record, new: Record) -> bool:
    before, after = old.content, new.content
    if isinstance(before, Answers) and isinstance(after, Answers):
        same = (before.alias, before.lesson) == (after.alias, after.lesson)
        return same and set(before.answers) <= set(after.answers)
    return old.kind == new.kind and new.revision > old.revision


@lru_cache(maxsize=1024)
def _assignment(code: str) -> Record | None:
    with suppress(InputError):
        if (record := records.from_code(code)).kind == "assignment":
            return record
    return None


def _zone(news: _News) -> tzinfo:
    try:
        return ZoneInfo(news.zone)
    except (ZoneInfoNotFoundError, ValueError):
        return timezone(timedelta(minutes=-news.minutes_behind_utc))
