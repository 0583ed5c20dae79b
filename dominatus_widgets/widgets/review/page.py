"""The daily review: a few questions about the parts that are closest to being forgotten."""

import re
from collections.abc import Hashable
from datetime import timedelta

import htpy as h

from dominatus_widgets.course import review_plan
from dominatus_widgets.course.mastery import mastery
from dominatus_widgets.course.meetings import Meeting, meetings, review_lesson
from dominatus_widgets.course.review_plan import Today
from dominatus_widgets.course.word_test_forms import SKIPPED
from dominatus_widgets.errors import InputError
from dominatus_widgets.morphology.forms import plain
from dominatus_widgets.morphology.loading import glossary
from dominatus_widgets.plurals import counted
from dominatus_widgets.records import Answer
from dominatus_widgets.records.answers import MAX_GIVEN
from dominatus_widgets.widgets.base.controls import button, field, pips, primary, row
from dominatus_widgets.widgets.base.icons import part_picture
from dominatus_widgets.widgets.base.panel import Panel
from dominatus_widgets.widgets.course.lesson import current_lesson
from dominatus_widgets.widgets.exercises.progress import spoken_question
from dominatus_widgets.widgets.keeping.keeper import Keeper
from dominatus_widgets.widgets.review import views
from dominatus_widgets.widgets.review.questions import Question, can_ask, question
from dominatus_widgets.widgets.words.cards import word_card

_A_WHILE = timedelta(days=5)


class DailyReview(Panel):
    """Ten questions a day at most, and a second look at up to three that were missed."""

    def __init__(self) -> None:
        super().__init__()
        self._desk = current_lesson().desk
        self.keeper = Keeper(self, self._desk, self._follow_shelf)
        self.question: Question | None = None
        # What the question on show was answered with, while it waits for Next.
        self._given: str | None = None
        self._again = self._retried = False
        self._hints = 0
        self._shown_for: object = None

    @property
    def today(self) -> Today:
        return review_plan.today(self._met(), self._desk.now(), can_ask)

    def turn(self) -> Hashable:
        return self.question and (self.question.kind, self.question.entry.word, self._given)

    def on_next(self, _: str) -> None:
        if self.question and self._given is None:
            return
        self._given, self._hints, self._retried = None, 0, False
        self._shown_for, left = self._state(), self.today.left
        self.question = question(left[0], self._met()) if left else None
        if self.question:
            self._again = left[0].again
            # There is one try, so a second Enter must not fall on a choice.
            self.focus(".dm-ask" if self.question.choices else ".dm-ask input")
            self.announce(spoken_question(views.prompt(self.question)))
        else:
            self.announce("That is all for today.")
            self.focus(".dm-review-title")

    def on_hint(self, _: str) -> None:
        if asked := self._open():
            self._hints = 1
            self.say(f"Hint: {views.hint(asked)}")

    def on_pick(self, given: str) -> None:
        if (asked := self._open()) and given in asked.choices:
            self._settle(asked, given)

    def on_skip(self, _: str) -> None:
        if asked := self._open():
            self._settle(asked, SKIPPED)

    def on_check(self, _: str) -> None:
        if not (asked := self._open()):
            return
        typed = re.sub(r"[\W_]", "", plain(self.fields.get("typed", "")))[:MAX_GIVEN]
        if not typed:
            raise InputError("Type your answer first, or tap “I don’t know yet”.")
        # A missing part may come with its neighbors, as in astro, or in its whole word.
        if asked.right in typed and typed in asked.entry.word:
            self._settle(asked, asked.right)
        elif not self._retried and (nudge := views.nearly(asked, typed)):
            # A slip of spelling is no sign that the part is forgotten.
            self._retried, self._hints = True, 1
            self.say(nudge)
            self.focus(".dm-ask input")
        else:
            self._settle(asked, typed)

    def render(self) -> h.Node:
        desk, today = self._desk, self.today
        if self.question:
            body = self._asking(self.question, today)
        else:
            body = self._welcome(today) if today.left else self._finished(today)
        done = not (self.question or today.left)
        month = desk.shelf.answer_copies(desk.student, review_lesson(desk.now().timestamp()))
        return [
            h.section(class_=["dm-card dm-exercise dm-daily", {"dm-done": done}])[body],
            self.keeper.watcher(*(copy.code for copy in month)),
        ]

    def _met(self) -> tuple[Meeting, ...]:
        return meetings(self._desk.shelf, self._desk.student)

    def _open(self) -> Question | None:
        return self.question if self._given is None else None

    def _state(self) -> object:
        return self._desk.student.id, review_plan.answered_today(self._met(), self._desk.now())

    def _follow_shelf(self) -> None:
        """Another student has sat down, or another tab has carried the review on."""
        if self.question and self._state() != self._shown_for:
            self.question, self._given, self.said = None, None, ""

    def _settle(self, asked: Question, given: str) -> None:
        desk, right = self._desk, given == asked.right
        time = int(desk.now().timestamp())
        about = asked.kind, asked.entry.word, given, right, (asked.part.id,)
        desk.shelf.answer(desk.student, review_lesson(time), Answer(*about, self._hints, time))
        self._given, self._shown_for = given, self._state()
        desk.tell()
        opening = "Yes!" if right else "Here it is." if given == SKIPPED else "Not this time."
        self.say(f"{opening} {views.lesson_of(asked)}", "good" if right else "note")
        self.focus(".dm-next")

    def _welcome(self, today: Today) -> h.Node:
        desk, met = self._desk, self._met()
        if today.done:
            title, said = "Nearly there", f"{counted(len(today.left), 'question')} to go."
        else:
            away = met and desk.now().timestamp() - met[-1].time > _A_WHILE.total_seconds()
            title = "Good to see you" if away else "Keep your roots growing"
            said = f"{counted(len(today.left), 'question')} picked for you. Five minutes or less."
        return [
            h.h2(".dm-review-title", tabindex=-1)[title],
            h.p[said],
            h.p(".dm-faint")["Type your alias above, so that the review remembers what you know."]
            if desk.student.is_guest
            else h.p(".dm-faint")["A part comes back just as you might start to forget it."],
            row(primary("Keep going" if today.done else "Start", "next")),
            self.message(),
        ]

    def _asking(self, asked: Question, today: Today) -> h.Node:
        done, total = len(today.done), len(today.done) + len(today.left)
        settled = self._given is not None
        answers = self._choices(asked) if asked.choices else not settled and self._box(asked)
        onward = button("Next →" if today.left else "Finish", "next", kind="dm-primary dm-next")
        return [
            h.div(".dm-spread")[
                h.span(".dm-kicker")["One more look" if self._again else views.KICKERS[asked.kind]],
                pips(done, total),
            ],
            h.div(".dm-ask", tabindex=-1, data_key=f"{asked.kind}-{asked.entry.word}")[
                views.prompt(asked, settled), answers
            ],
            self.message(),
            h.div(".dm-review-answer")[word_card(asked.entry), onward]
            if settled
            else row(
                bool(views.hint(asked)) and button("Hint", "hint", kind="dm-small"),
                button("I don’t know yet", "skip", kind="dm-small"),
            ),
        ]

    def _choices(self, asked: Question) -> h.Node:
        def choice(key: str, text: str) -> h.Node:
            right = self._given is not None and key == asked.right
            mark = "✓ " if right else "✗ " if key == self._given else ""
            is_word = asked.kind in ("spot", "pick")
            return button(
                h.span[mark, h.span(translate="no" if is_word else None)[text]],
                "pick",
                key,
                kind="dm-choice dm-right" if right else "dm-choice",
                disabled=self._given is not None,
            )

        offered = self.keeper.desk.settings.offered(asked.choices, asked.right, asked.entry.word)
        return h.div(".dm-choices")[[choice(key, asked.choices[key]) for key in offered]]

    def _box(self, asked: Question) -> h.Node:
        label = "The missing part" if asked.kind == "fill" else "The word"
        return h.div(".dm-row.dm-review-box")[
            field(label, "typed", enter="check", limit=MAX_GIVEN), primary("Check", "check")
        ]

    def _finished(self, today: Today) -> h.Node:
        desk, known = self._desk, glossary().morphemes
        now = mastery(desk.shelf, desk.student, desk.now())
        parts = [known[id] for id in dict.fromkeys(one.part for one in today.done)]
        mastered = sum(standing == "mastered" for standing in now.values())
        tiles = [
            h.li(class_=[f"dm-{part.kind}", {"dm-review-mastered": now[part.id] == "mastered"}])[
                part_picture(part.id),
                h.b(translate="no")[part.label],
                h.span[part.gloss],
                h.small["★ Mastered" if now[part.id] == "mastered" else "Growing"],
            ]
            for part in parts
        ]
        so_far = f"You have met {counted(len(now), 'word part')}"
        return [
            h.div(".dm-spread")[
                h.h2(".dm-review-title", tabindex=-1)["That is all for today"],
                h.span(".dm-tick")["✓ Done"],
            ],
            bool(tiles) and h.ul(".dm-review-parts", aria_label="Today’s parts")[tiles],
            h.p[f"{so_far}, and mastered {mastered}." if mastered else f"{so_far}."],
            h.p(".dm-faint")[
                "You master a part by getting it right again and again, on different days. "
                "Come back on any day you like: nothing piles up."
            ],
            self.message(),
        ]
