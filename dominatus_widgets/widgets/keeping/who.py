"""Who is working? No work changes hands without a question that shows it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import htpy as h

from dominatus_widgets.aliases import MAX_ALIAS, alias_key, clean_alias, is_guest
from dominatus_widgets.course.contents import START_PAGE
from dominatus_widgets.course.shelf import new_student
from dominatus_widgets.course.stored import Student
from dominatus_widgets.errors import InputError
from dominatus_widgets.widgets.base.controls import button, dialog, field, page_link, primary, row
from dominatus_widgets.widgets.base.panel import Panel, anytime
from dominatus_widgets.widgets.keeping.desk import Desk
from dominatus_widgets.widgets.keeping.summaries import in_brief, listed

# So many guests are asked about in a row. The rest wait under "Who is working?".
_MOST_GUESTS = 3


class Choice(NamedTuple):
    label: str
    then: Callable[[], None]


class Question(NamedTuple):
    """It shows the work of the student whom it is `about`."""

    title: str
    said: str
    about: Student
    choices: Sequence[Choice]


class Who:
    """A keeper's attribute `who`. It asks in a dialog over the page."""

    def __init__(self, panel: Panel, desk: Desk) -> None:
        self._panel, self._desk = panel, desk
        self.question: Question | None = None
        self._choosing = self._respelling = False
        self._asked = 0
        self._refusal = ""

    def type_alias(self, text: str) -> None:
        alias, desk = _own_alias(text), self._desk
        known = desk.shelf.called(alias)
        if known and known[0] == desk.student and alias_key(known[0].alias) == alias_key(alias):
            self.arrive(desk.student)
        else:
            self._is_this_you(alias, known)

    def arrive(self, student: Student, twins: Sequence[Student] = ()) -> None:
        """Work as this student, once it is settled who they are and what is theirs."""
        desk = self._desk
        guests = [] if student.is_guest else desk.shelf.unclaimed(student)
        if twins:
            self._same_person(student, twins)
        elif desk.student in guests:
            # Asked before the page changes hands, so that a game in play stays on its table.
            self._is_it_yours(student, desk.student, _MOST_GUESTS)
        else:
            self._greet(student, _MOST_GUESTS)

    @anytime
    def on_choose(self, _: str) -> None:
        self._ask(None, choosing=True)

    @anytime
    def on_close(self, _: str) -> None:
        self._ask(None)

    @anytime
    def on_answer(self, which: str) -> None:
        asked, _, index = which.partition(" ")
        if self.question and asked == str(self._asked):
            choice = self.question.choices[int(index)]
            self._ask(None)
            choice.then()

    @anytime
    def on_alias(self, _: str) -> None:
        self._typed(self.type_alias)

    @anytime
    def on_rename(self, _: str) -> None:
        if self._choosing and not self._panel.fields.get("who", "").strip():
            self._ask(None, choosing=True)
            self._respelling = True
        else:
            self._typed(self._rename)

    @anytime
    def on_undo(self, _: str) -> None:
        if (student := self._desk.student).formerly:
            self._desk.shelf.undo_rename(student)
            self._greet(student, 0)

    @anytime
    def on_guest(self, _: str) -> None:
        self._greet(new_student(), 0)

    @anytime
    def on_be(self, id: str) -> None:
        desk = self._desk
        if not (student := desk.shelf.student(id)):
            raise InputError("That work is no longer on this device.")
        if student.is_guest and not desk.student.is_guest:
            self._is_it_yours(desk.student, student, 1)
        else:
            self.arrive(student)

    def way_home(self, kind: str = "") -> h.Node:
        """Who is working, and a link to the start page, where a lesson's bar is out of sight."""
        student = self._desk.student
        label = "Who is working?" if student.is_guest else student.alias
        name = None if student.is_guest else f"{student.alias} is working. Change"
        return h.span(".dm-way-home")[
            button(label, "keeper.who.choose", kind=f"dm-chip-of-who {kind}", name=name),
            page_link("All lessons", START_PAGE, f"dm-button dm-home {kind}"),
        ]

    def alias_box(self, label: str = "Your alias", *more: h.Node, name: str = "alias") -> h.Node:
        action, hint = "keeper.who.alias", "Not your real name"
        box = field(label, name, enter=action, hint=hint, limit=MAX_ALIAS)
        return h.div(".dm-alias")[row(box, primary("That’s me", action), *more)]

    def cards(self) -> h.Node:
        """A button for everyone whom the device knows."""
        desk = self._desk
        students = sorted(desk.shelf.students(), key=lambda student: student.is_guest)
        cards = [
            button(
                [
                    h.strong["A guest" if one.is_guest else f"I’m {one.alias}"],
                    h.span(".dm-faint")[in_brief(desk, one)],
                ],
                "keeper.who.be",
                one.id,
                kind="dm-student",
                pressed=one == desk.student,
            )
            for one in students
            if not (one.is_guest and one == desk.student)
        ]
        return cards and h.div(".dm-students")[cards]

    def undo_button(self) -> h.Node:
        student = self._desk.student
        return bool(student.formerly) and button(
            f"Undo: back to {student.formerly[-1]}", "keeper.who.undo", kind="dm-small"
        )

    def dialog(self) -> h.Node:
        if question := self.question:
            title, body = question.title, self._asking(question)
        elif self._respelling:
            title, body = "Fix my spelling", self._respeller()
        elif self._choosing:
            title, body = "Who is working?", self._chooser()
        else:
            return None
        return dialog(title, "keeper.who.close", body, key=str(self._asked), cross=True)

    def _asking(self, question: Question) -> h.Node:
        replies = [
            button(label, "keeper.who.answer", f"{self._asked} {index}")
            for index, (label, _) in enumerate(question.choices)
        ]
        work = listed(self._desk, question.about)
        return [h.p[question.said], work, h.div(".dm-replies")[replies]]

    def _chooser(self) -> h.Node:
        others = row(
            button("Just fix my spelling", "keeper.who.rename", kind="dm-small"),
            self.undo_button(),
            button("Work as a guest", "keeper.who.guest", kind="dm-small"),
        )
        return [
            self.alias_box(name="who"),
            self._refused(),
            self.cards(),
            not self._desk.student.is_guest and others,
        ]

    def _respeller(self) -> h.Node:
        alias, action = self._desk.student.alias, "keeper.who.rename"
        box = field("Your alias, spelled right", "who", alias, enter=action, limit=MAX_ALIAS)
        return [row(box, primary("Next", action)), self._refused()]

    def _refused(self) -> h.Node:
        return self._refusal and h.p(".dm-message.dm-oops", role="alert")[self._refusal]

    def _ask(self, question: Question | None, choosing: bool = False) -> None:
        self.question, self._choosing, self._refusal = question, choosing, ""
        self._asked, self._respelling = self._asked + 1, False

    def _typed(self, use: Callable[[str], None]) -> None:
        self._panel.said = ""
        try:
            use(self._panel.fields.get("who" if self._choosing else "alias", ""))
        except InputError as error:
            if not self._choosing:
                raise
            self._refusal = str(error)

    def _greet(self, student: Student, guests: int) -> None:
        desk = self._desk
        self._ask(None)
        # A guest with no work has nothing to be asked about, but may have settings or drafts.
        guest = desk.shelf.student(desk.student.id)
        if guest and guest.is_guest and guest != student and not desk.shelf.copies(guest):
            desk.shelf.join(guest, student)
        desk.work_as(student)
        student = desk.student
        self._panel.announce(f"Hello, {student.alias}.")
        if guests and not student.is_guest and (unclaimed := desk.shelf.unclaimed(student)):
            self._is_it_yours(student, unclaimed[0], guests)

    def _start_as(self, alias: str) -> None:
        student = new_student(alias)
        self._desk.shelf.add(student)
        self.arrive(student)

    def _is_this_you(self, alias: str, known: Sequence[Student]) -> None:
        if not known:
            return self._start_as(alias)
        student, *others = known
        if alias_key(student.alias) == alias_key(alias):
            said = f"Someone called {student.alias} has worked on this device."
            yes = [Choice("Yes, that’s me", partial(self.arrive, student))]
        else:
            said = f"Someone who was called {alias} is now called {student.alias}."
            yes = [
                Choice(f"Yes. Call me {alias} again", partial(self._return_to, student, alias)),
                Choice(f"Yes. I’m {student.alias} now", partial(self.arrive, student)),
            ]
        no = [
            Choice(f"No, I’m a different {alias}", partial(self._is_this_you, alias, others)),
            Choice("No, I’ll pick another alias", partial(self.on_choose, "")),
        ]
        return self._ask(Question("Is this you?", said, student, yes + no))

    def _return_to(self, student: Student, alias: str) -> None:
        self._desk.shelf.rename(student, alias)
        self.arrive(student)

    def _is_it_yours(self, student: Student, guest: Student, guests: int) -> None:
        shelf = self._desk.shelf

        def reply(mine: bool) -> None:
            if mine:
                shelf.join(guest, student)
            else:
                shelf.decline(student, guest)
            self._greet(student, guests - 1)

        said = "This work was done on this device before anyone gave an alias."
        choices = [
            Choice("Yes, it’s mine", partial(reply, True)),
            Choice("No, it’s someone else’s", partial(reply, False)),
        ]
        title = f"Is this your work, {student.alias}?"
        self._ask(Question(title, said, guest, choices))

    def _same_person(self, student: Student, twins: Sequence[Student]) -> None:
        shelf, twin = self._desk.shelf, twins[0]

        def join() -> None:
            renamed_elsewhere = twin not in shelf.called(student.alias)
            shelf.join(student, twin)
            if renamed_elsewhere:
                shelf.rename(twin, student.alias)
            self.arrive(twin)

        said = f"Your code is for {student.alias}. This device also has work by {twin.alias}."
        choices = [
            Choice("Yes, that’s me too", join),
            Choice("No, that’s someone else", partial(self.arrive, student, twins[1:])),
        ]
        self._ask(Question("Is this you?", said, twin, choices))

    def _rename(self, text: str) -> None:
        alias, shelf, student = _own_alias(text), self._desk.shelf, self._desk.student
        if alias == student.alias:
            raise InputError("Type the new spelling in the box first.")
        others = [one for one in shelf.called(alias) if one != student]

        def rename() -> None:
            shelf.rename(student, alias)
            self._greet(student, 0)

        if others and alias_key(others[0].alias) == alias_key(alias):
            raise InputError(f"{others[0].alias} already has work here. Tap their name to be them.")
        said = f"All of {student.alias}’s work will move to the alias {alias}. You can undo it."
        choices = [
            Choice(f"Yes, I’m {student.alias}. Rename me", rename),
            Choice(f"No, I’m someone else. Start as {alias}", partial(self.type_alias, alias)),
        ]
        title = f"Rename {student.alias} to {alias}?"
        self._ask(Question(title, said, student, choices))


def _own_alias(text: str) -> str:
    alias = clean_alias(text)
    if is_guest(alias):
        raise InputError(f"“{alias}” is for someone with no alias. Make one up, like Otter.")
    return alias
