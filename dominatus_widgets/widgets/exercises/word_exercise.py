"""The base of the word exercises. A root that was missed comes round again at the end."""

from collections.abc import Iterable, Sequence

import htpy as h

from dominatus_widgets.course.manifest import Item
from dominatus_widgets.morphology import Entry, Morpheme
from dominatus_widgets.morphology.loading import glossary
from dominatus_widgets.records.answers import AGAIN
from dominatus_widgets.widgets.base.controls import button
from dominatus_widgets.widgets.course.lesson import KeyLine
from dominatus_widgets.widgets.exercises.exercise import Exercise
from dominatus_widgets.widgets.exercises.hints import clues_to, mixed_up, part_hints
from dominatus_widgets.widgets.exercises.meanings import decoys, shuffled
from dominatus_widgets.widgets.words.cards import colored, meaning, word_card, word_sum
from dominatus_widgets.widgets.words.naming import entries_named

MOST_AGAIN = 3


class PartsExercise(Exercise):
    """Subclasses write `question` and `clues` for the items that they declare."""

    def __init__(self, id: str, items: Sequence[str | Item], stretch: bool = False) -> None:
        self.declared = tuple(item if isinstance(item, str) else item.id for item in items)
        super().__init__(id, items, stretch=stretch)

    def question(self, item: str) -> h.Node:
        raise NotImplementedError

    def clues(self, item: str) -> Sequence[str]:
        return ()

    def disguise(self, part: Morpheme) -> str:
        """A reminder of where a part was met, if it was spelled unlike its tile there."""
        return ""

    def next_item(self) -> str | None:
        # The second round follows from the saved answers, so a reload cannot skip it.
        self.progress.items = (*self.declared, *(f"{AGAIN}{part.id}" for part in self._missed()))
        return super().next_item()

    def ask(self, item: str) -> h.Node:
        if (part := self._again(item)) is None:
            return self.question(item)
        asked = [
            "One more look. What does ",
            h.strong(translate="no")[part.label],
            " mean?",
            self.disguise(part),
        ]
        return [
            h.p(".dm-prompt")[asked],
            self.choices(shuffled([part.gloss, *decoys(part, "")], item), part.gloss, "again"),
        ]

    def hints(self, item: str) -> Sequence[str]:
        if (part := self._again(item)) is None:
            return self.clues(item)
        return part_hints(part, part.gloss, clues_to(part, part.gloss, decoys(part, "")))

    def on_again(self, meaning: str) -> None:
        if self.item and (part := self._again(self.item)):
            hints = self.hints(self.item)
            if meaning == part.gloss:
                self.answer(meaning, True, f"You’ve got it now! {hints[0]}", [part.id])
            else:
                self.answer(meaning, False, mixed_up(decoys(part, "")[meaning], hints), [part.id])

    def choices(self, texts: Iterable[str], right: str, action: str, tag: str = "") -> h.Node:
        """Answers to pick from. One that has been tried, as `tag` and its text, is crossed out."""
        tried = {answer.given for answer in self.attempts.of(self.item or "")}
        return h.div(".dm-choices")[
            [
                choice(text, action, self.settled and text == right, tag + text in tried, self)
                for text in self.offered(texts, right)
            ]
        ]

    def _again(self, item: str) -> Morpheme | None:
        return glossary().morphemes[item.removeprefix(AGAIN)] if item.startswith(AGAIN) else None

    def _missed(self) -> list[Morpheme]:
        known, missed = glossary().morphemes, list[Morpheme]()
        for answer in self.attempts.lesson.answers:
            if answer.exercise == self.id and answer.item in self.declared and not answer.right:
                parts = [known[id] for id in answer.morphemes if id in known]
                missed += [part for part in parts if part.kind == "root"] or parts[:1]
        return list(dict.fromkeys(missed))[:MOST_AGAIN]


class WordExercise(PartsExercise):
    """An exercise whose items are words."""

    def __init__(self, id: str, words: str, *, stretch: bool = False) -> None:
        listed = entries_named(words)
        self.entries = {entry.word: entry for entry in listed}
        super().__init__(id, [entry.word for entry in listed], stretch)

    @property
    def entry(self) -> Entry | None:
        """The word being asked about."""
        return None if self.settled else self.entries.get(self.item or "")

    def mark(self, given: str, mistake: str | None, parts: Iterable[Morpheme] = ()) -> None:
        """Record an answer, as a test of these parts or else of all the word's parts."""
        if entry := self.entry:
            feedback = f"Not quite. {mistake}" if mistake else f"Yes! It is {entry.word_sum}."
            self.answer(given, not mistake, feedback, [p.id for p in list(parts) or entry.parts])

    def disguise(self, part: Morpheme) -> str:
        met = [
            (e.word, p.text) for e in self.entries.values() for p in e.pieces if p.morpheme == part
        ]
        if not met or any(text.startswith(part.spellings[0]) for _, text in met):
            return ""
        word, text = met[0]
        return f" In {word}, it is spelled {text}."

    def solved(self, item: str) -> h.Node:
        return h.div(".dm-headline")[word_card(self.entries[item])]

    def key(self) -> list[KeyLine]:
        return [KeyLine(e.word, f"{e.word_sum}: {e.definition}") for e in self.entries.values()]

    def summary(self) -> h.Node:
        return recap(self.entries.values())


def choice(text: str, action: str, right: bool, tried: bool, exercise: Exercise) -> h.Node:
    return button(
        h.span["✓ " if right else "✗ " if tried else "", text],
        action,
        text,
        kind="dm-choice dm-right" if right else "dm-choice",
        disabled=exercise.settled or tried,
    )


def recap(entries: Iterable[Entry]) -> h.Node:
    return h.div(".dm-recaps")[[h.div(".dm-recap")[word_sum(e), meaning(e)] for e in entries]]


def in_words(words: Iterable[Entry]) -> h.Node:
    return [[bool(place) and " and ", colored(e.pieces)] for place, e in enumerate(words)]
