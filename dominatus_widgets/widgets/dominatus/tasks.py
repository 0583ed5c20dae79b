"""Lesson tasks that are done on a Dominatus board."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

import htpy as h

from dominatus_widgets.course.manifest import Item
from dominatus_widgets.dominatus.board import Board, Placed
from dominatus_widgets.dominatus.coach import Hint
from dominatus_widgets.dominatus.finder import Found, find_plays, places_for
from dominatus_widgets.dominatus.placement import Position
from dominatus_widgets.dominatus.referee import refusal
from dominatus_widgets.errors import InputError
from dominatus_widgets.morphology.entry import Entry
from dominatus_widgets.morphology.loading import glossary
from dominatus_widgets.widgets.base.controls import button, row
from dominatus_widgets.widgets.base.panel import anytime
from dominatus_widgets.widgets.course.lesson import KeyLine
from dominatus_widgets.widgets.dominatus import play_offer, reports
from dominatus_widgets.widgets.dominatus.board import DominatusBoard
from dominatus_widgets.widgets.dominatus.scenes import TileScene
from dominatus_widgets.widgets.exercises.progress import Attempts, Progress
from dominatus_widgets.widgets.exercises.quiz import rich
from dominatus_widgets.widgets.words.cards import word_card


@dataclass(frozen=True)
class PlayGoal:
    """A play to find: this `word`, at least these `points`, both, or with neither, the best.

    The scene's own play, if it has one, is the answer that hints and the key give.
    """

    text: str
    scene: TileScene
    word: str = ""
    points: int = 0
    why: str = ""
    hint: str = ""
    id: str = ""

    @cached_property
    def answer(self) -> Found:
        position, laid = self.scene.position, self.scene.laid
        if laid and (self.word or self.points):
            placement = position.place(laid)
            words = [] if refusal(placement, glossary()) else play_offer.main_words(placement)
            entries = tuple(entry for _, entry in words if self.word in ("", entry.word))
            found = Found(laid, entries, placement.score.points) if entries else None
        elif self.word:
            found = next(iter(places_for(self.word, position, glossary())), None)
        else:
            found = next(iter(find_plays(position, glossary()).best_by_word().values()), None)
        if found is None or found.points < self.points:
            raise InputError(f"No play meets the goal “{self.text}”. Please tell your teacher.")
        return found

    def shortfall(self, words: Collection[str], points: int) -> str:
        """What is lacking in a play that makes these real words, or "" if it meets the goal."""
        if self.word and self.word not in words:
            return f"That is a real word! But this time, make “{self.word}”."
        target = self.points or (0 if self.word else self.answer.points)
        if points < target:
            return f"That scores {points}. There is a way to score {target}. Keep trying!"
        return ""


class PlayExercise(DominatusBoard):
    """An exercise whose items are each answered by one play of real words."""

    made: Entry

    def __init__(self, attempts: Attempts, *, stretch: bool = False, counted: bool = True) -> None:
        super().__init__()
        self.attempts = attempts
        self.progress = Progress(self, attempts, self.begin, self.next_item, stretch=stretch)
        self.items = self.progress.items
        attempts.lesson.enroll(attempts.id, self, counted=counted and not stretch)
        self.progress.move_on()

    @property
    def item(self) -> str | None:
        return self.progress.item

    @property
    def done(self) -> bool:
        return self.progress.done

    def start_over(self) -> None:
        self.progress.start_over()

    def next_item(self) -> str | None:
        return self.progress.first_undone()

    def turn(self) -> Hashable:
        return self.item, self.progress.settled

    def key(self) -> list[KeyLine]:
        raise NotImplementedError

    def summary(self) -> h.Node:
        """What stays on the page once every item is done."""
        raise NotImplementedError

    def position(self, item: str) -> Position:
        raise NotImplementedError

    def steps(self, item: str) -> Sequence[Hint]:
        """The hints. The last lays the answer."""
        raise NotImplementedError

    def judge(self, item: str, words: Collection[str], points: int) -> tuple[bool, str]:
        """Whether a play is right, and what to say."""
        raise NotImplementedError

    def begin(self, item: str) -> None:
        self.deal(self.position(item))

    def refusal(self) -> str | None:
        if self.item is None:
            return "These are all done. Pick one to do it again."
        return "You did it! Use the buttons to go on." if self.progress.settled else None

    def on_play(self, choice: str) -> None:
        draft = self._laying()
        assert self.item is not None
        placement = draft.position.place(draft.tiles)
        points = placement.score.points
        if reason := refusal(placement, glossary()):
            return self.progress.answer(" and ".join(map(str, placement.words)), False, reason)
        self.made = made = play_offer.word_played(placement, choice)
        mains = [entry.word for _, entry in play_offer.main_words(placement)]
        right, feedback = self.judge(self.item, mains, points)
        self.progress.answer(
            f"{made.word} for {points}", right, feedback, [part.id for part in made.parts]
        )
        if right:
            self.celebrate(cell for placed in draft.tiles for cell in placed.domino.cells)
            draft.chosen, draft.whole, self.lit = None, False, ()
            self.announce(f"{made.word_sum}: {made.definition}")

    def on_hint(self, _: str) -> None:
        self._laying()
        assert self.item is not None
        steps = self.steps(self.item)
        hint = steps[self.progress.take_hint(len(steps))]
        self.lit = hint.tiles
        if hint.play:
            self.lay(hint.play.tiles)
        self.say(f"Hint {self.progress.hints_used} of {len(steps)}: {hint.text}")

    @anytime
    def on_open(self, item: str) -> None:
        self.progress.open(item)
        self._read_out()

    def on_next(self, _: str) -> None:
        if self.progress.settled:
            self.progress.move_on()
            self._read_out()

    def prompt_for(self, item: str) -> str:
        raise NotImplementedError

    def ask(self, item: str) -> h.Node:
        return h.p(".dm-prompt")[rich(self.prompt_for(item))]

    def play_area(self) -> h.Node:
        """The rack and its buttons, or once the item is settled, the word that was made."""
        if self.item is None:
            return [self.summary(), self.word_read(), self.message()]
        if self.progress.settled:
            steps = self.draft.position.place(self.draft.tiles).score.steps()
            onward = "Next →" if self.next_item() else "Finish"
            return [
                self.word_read() or word_card(self.made),
                reports.working(steps),
                self.message(),
                row(button(onward, "next", kind="dm-primary dm-next")),
            ]
        return [play_offer.hand(self), self.typing_fold()]

    def _read_out(self) -> None:
        self.progress.read_out(self.ask)
        if self.item is not None:
            self.announce(f"Your tiles are {', '.join(map(str, self.draft.position.rack))}.")
            self.focus(".dm-rack .dm-tile")


class PlayTask(PlayExercise):
    """Goals on one board, one at a time, each tried until it is met."""

    side = 480

    def __init__(self, id: str, *goals: PlayGoal, stretch: bool = False) -> None:
        items = [Item.asking(goal.text, goal.id) for goal in goals]
        self.goals = {item.id: goal for item, goal in zip(items, goals, strict=True)}
        super().__init__(Attempts(id, items), stretch=stretch)
        if self.item is None:
            self.begin(self.items[-1])

    def position(self, item: str) -> Position:
        return self.goals[item].scene.position

    def prompt_for(self, item: str) -> str:
        return self.goals[item].text

    def shown(self) -> tuple[Board, Collection[Placed]]:
        return self.draft.position.board, self.goals[self.item].scene.reply if self.item else ()

    def steps(self, item: str) -> Sequence[Hint]:
        goal = self.goals[item]
        play = goal.answer
        entry, mine = play.entries[0], tuple(placed.tile.on_rack for placed in play.tiles)
        where = ", then ".join(
            f"“{tile}” on {d.cells[0]} and {d.cells[1]}" for tile, d in play.tiles
        )
        hints = [
            Hint(goal.hint),
            Hint("" if goal.word else f"Aim for a word that means: {entry.definition}"),
            Hint(f"“{entry.word}” is {entry.word_sum}.", mine),
            Hint(f"Lay {where}.", mine, play),
        ]
        return [hint for hint in hints if hint.text]

    def judge(self, item: str, words: Collection[str], points: int) -> tuple[bool, str]:
        goal = self.goals[item]
        lacking = goal.shortfall(words, points)
        return not lacking, lacking or f"Yes, {reports.points(points)}! {goal.why}".strip()

    def key(self) -> list[KeyLine]:
        return [KeyLine(g.text.replace("*", ""), str(g.answer)) for g in self.goals.values()]

    def figures(self) -> list[h.Node]:
        return [goal.scene.figure(play=goal.answer.tiles) for goal in self.goals.values()]

    def summary(self) -> h.Node:
        return [
            h.p["All done. Tap a number to do one again."],
            row(
                [
                    button(n, "open", item, name=f"Do {n} again")
                    for n, item in enumerate(self.items, 1)
                ]
            ),
            h.ol(".dm-key.dm-whys")[[h.li[goal.why] for goal in self.goals.values() if goal.why]],
        ]

    def render(self) -> h.Node:
        question = self.item and self.ask(self.item)
        return self.progress.card(
            "Your turn", question, self.play_area(), kind="dm-stack dm-play-task"
        )
