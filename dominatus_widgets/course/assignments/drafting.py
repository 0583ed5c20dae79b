"""A first draft of a week: its words, shared out among the lesson and the quiz, and its deck."""

import random
from collections.abc import Callable, Sequence
from itertools import cycle, islice

from msgspec.structs import replace

from dominatus_widgets.course.assignments.suiting import (
    has_rival,
    hides_a_tile,
    is_buildable,
    obscurity,
    shows,
    words_for,
)
from dominatus_widgets.course.assignments.wishes import Wish
from dominatus_widgets.course.assignments.words import own_words, word_of
from dominatus_widgets.course.assignments.wrong_answers import ask_of, part_of
from dominatus_widgets.decks import DeckReport
from dominatus_widgets.decks.builder import best_deck
from dominatus_widgets.errors import InputError
from dominatus_widgets.morphology import Entry, Glossary, Morpheme
from dominatus_widgets.morphology.ideas import says
from dominatus_widgets.morphology.wrong_definitions import stem
from dominatus_widgets.records.assignment import (
    MAX_PARTS,
    MAX_QUESTIONS,
    MAX_TITLE,
    Ask,
    Part,
    Week,
    Word,
)

# The fewest words in each exercise, where the parts have that many.
_BUILD, _DECODE, _EXIT, _QUIZ = 4, 4, 3, 5
_REVIEWED = 5
# A word this obscure, or this rare and past grade 8, is taken only for a part with no other.
_TOO_OBSCURE, _RARE = 11, 2.5
# Enough simulated games to tell a dull deck from a lively one, and few enough not to be waited for.
DECK_GAMES = 6


def title_for(parts: Sequence[Morpheme | Part]) -> str:
    title = f"Word parts: {', '.join(part.label for part in parts)}"
    return title if len(title) <= MAX_TITLE else f"{title[: MAX_TITLE - 2].rpartition(' ')[0]} …"


def week_for(wish: Wish, glossary: Glossary, seed: int = 0) -> Week:
    """It has no deck yet. Another `seed` picks other words, where there are others as good."""
    _check(wish, glossary)
    rng = random.Random(f"{seed} {sorted(part.id for part in wish.parts)}")
    words = _Dealer(wish, glossary, rng, 2 if seed else 0.3)
    words.deal()
    asked: dict[str, Ask] = {}

    def asks(entries: list[Entry]) -> tuple[Ask, ...]:
        for entry in (entry for entry in entries if entry.word not in asked):
            asked[entry.word] = ask_of(entry, glossary, rng, words.dealt)
        return tuple(asked[entry.word] for entry in entries)

    parts = tuple(
        replace(part_of(part, wish.parts, glossary, rng), example=words.example(part))
        for part in wish.parts
    )
    build, forms = tuple(map(word_of, words.build)), tuple(map(asks, words.forms))
    return Week(parts, build, asks(words.decode), asks(words.exit), forms)


def with_deck(week: Week, glossary: Glossary) -> tuple[Week, DeckReport]:
    """The week with a deck for its parts, and how that played in simulated games."""
    parts = [glossary.morphemes[part.id] for part in week.parts]
    tiled = [(part,) for part in parts if any(entry.rows for entry in glossary.family(part.id))]
    tiled = tiled or [(glossary.morphemes[id],) for id in week.build[0].ids]
    name = "-".join(["week", *(part.spellings[0][:8] for part in parts[:3])])
    deck, report = best_deck(tiled, name, glossary, DECK_GAMES)
    added, removed = own_words(deck, glossary)
    return replace(week, deck=deck, added=added, removed=removed), report


def _check(wish: Wish, glossary: Glossary) -> None:
    if not wish.parts:
        raise InputError("None of those has a root or a prefix to teach. Add one, like spect.")
    if len(wish.parts) > MAX_PARTS:
        raise InputError(
            f"That is {len(wish.parts)} word parts, and a week has at most {MAX_PARTS}. "
            "Make two assignments of them."
        )
    if len(wish.words) > MAX_QUESTIONS:
        raise InputError(
            f"That is {len(wish.words)} words, and a week has at most {MAX_QUESTIONS}. "
            "Make two assignments of them."
        )
    named = {part for entry in wish.words for part in entry.parts}
    if bare := [p.label for p in wish.parts if p not in named and not words_for(p, glossary)]:
        raise InputError(
            f"The glossary has no word for grades 6 to 8 with {' or '.join(bare)}. "
            "Leave that out, or list a word that has it."
        )


class _Dealer:
    """Gives every part a word in each exercise, and repeats a word only when a family runs out."""

    def __init__(self, wish: Wish, glossary: Glossary, rng: random.Random, chance: float) -> None:
        self._wish, self._glossary = wish, glossary
        self.build: list[Entry] = []
        self.decode: list[Entry] = []
        self.exit: list[Entry] = []
        self.forms: tuple[list[Entry], list[Entry]] = ([], [])
        self.dealt: set[str] = set()
        self._stems: set[tuple[str, ...]] = set()
        self._costs: dict[Morpheme, dict[Entry, float]] = {}
        for part in wish.parts:
            costs = {
                e: obscurity(e, part) + chance * rng.random() for e in words_for(part, glossary)
            }
            costs |= {e: -20.0 for e in wish.words if part in e.parts}
            self._costs[part] = costs

    def deal(self) -> None:
        # A small family goes first, lest a large one take a word that they share.
        parts = sorted(self._wish.parts, key=lambda part: len(self._costs[part]))
        for part in parts:
            self._to_build(part, needed=True)
        for part in parts:
            self._to(self.decode, part, needed=True)
        self._place_listed_words()
        for part in parts:
            self._to_quiz(part, needed=True)
        for part in parts:
            self._to(self.exit, part, needed=True)
        for part in islice(cycle(parts[::-1]), 5 * len(parts)):
            if len(self.build) < _BUILD:
                self._to_build(part, needed=False)
            if len(self.decode) < _DECODE:
                self._to(self.decode, part, needed=False)
            if len(self.forms[0]) < _QUIZ:
                self._to_quiz(part, needed=False)
            if len(self.exit) < _EXIT:
                self._to(self.exit, part, needed=False)
        if not self.build:
            raise InputError(
                "None of the words for those parts can be built from tiles. Add a root, like spect."
            )
        self.build.sort(key=lambda entry: (len(entry.parts), entry.difficulty))
        self.decode.sort(key=lambda entry: (len(entry.chunks), entry.difficulty))

    def example(self, part: Morpheme) -> Word | None:
        """A short word whose definition shows the part. It may be built, but is never tested."""
        asked = {*self.decode, *self.exit, *self.forms[0], *self.forms[1]}
        stems, costs = set(map(stem, asked)), self._costs[part]

        def cost(entry: Entry) -> float:
            length = 2 * len(entry.chunks) + 2 * any(piece.is_base for piece in entry.pieces)
            told = 3 * (stem(entry) in stems) + 3 * (entry.word in self.dealt)
            hidden = 6 * (not shows(entry, part)) + 4 * (not says(entry.definition, part.gloss))
            read = 4 * (entry in self._wish.met)
            return hidden + obscurity(entry, part) + 2 * entry.difficulty + length + told - read

        fit = [entry for entry in costs if entry not in asked or entry in self.build]
        return word_of(min(fit, key=cost)) if fit else None

    def _to_build(self, part: Morpheme, needed: bool) -> None:
        def fits(entry: Entry) -> bool:
            words = [*self.build, entry]
            tiles = {one.id for word in words for one in word.parts}
            return is_buildable(entry) and not any(
                has_rival(e, tiles, self._glossary) for e in words
            )

        def cost(entry: Entry) -> float:
            return entry.difficulty - entry.zipf / 2 + 4 * hides_a_tile(entry)

        if entry := self._best(part, self.build, needed, cost, fits):
            self._give(self.build, entry)

    def _to(self, words: list[Entry], part: Morpheme, needed: bool) -> None:
        if entry := self._best(part, words, needed, _too_easy):
            self._give(words, entry)

    def _to_quiz(self, part: Morpheme, needed: bool) -> None:
        """A word for each form, as alike in hardness as may be, or else one word for both."""
        both = [*self.forms[0], *self.forms[1]]
        if not (first := self._best(part, both, needed, _too_easy)):
            return

        def unlikeness(entry: Entry) -> float:
            return abs(entry.zipf - first.zipf) + abs(len(entry.chunks) - len(first.chunks))

        def is_twin(entry: Entry) -> bool:
            return entry.difficulty == first.difficulty

        fresh = first.word not in self.dealt
        second = fresh and self._best(part, [*both, first], False, unlikeness, is_twin)
        if second or needed:
            self._pair(first, second or first)

    def _pair(self, *pair: Entry) -> None:
        # The commoner word goes to the form that has had the rarer ones.
        forms = sorted(self.forms, key=lambda form: sum(entry.zipf for entry in form))
        for form, entry in zip(forms, sorted(pair, key=lambda e: -e.zipf), strict=True):
            self._give(form, entry)

    def _place_listed_words(self) -> None:
        """A teacher's words are all in the lesson, and some are in the quiz as well."""
        for entry in self._wish.words:
            if entry.word not in self.dealt and len(self.decode) < MAX_QUESTIONS:
                self._give(self.decode, entry)
        listed = sorted(self._wish.words, key=lambda entry: (entry.difficulty, entry.zipf))
        for first, second in islice(zip(listed[::-2], listed[-2::-2], strict=False), _REVIEWED):
            self._pair(first, second if second.difficulty == first.difficulty else first)

    def _best(
        self,
        part: Morpheme,
        beside: list[Entry],
        needed: bool,
        cost: Callable[[Entry], float],
        fits: Callable[[Entry], bool] = lambda _: True,
    ) -> Entry | None:
        """A word that is new to the week, or if one is `needed`, then any."""
        costs, stems = self._costs[part], set(map(stem, beside))
        is_lesson = beside is self.build or beside is self.decode

        def total(entry: Entry) -> float:
            again = 4 * (stem(entry) in self._stems)
            if entry.word in self.dealt:
                # A word that is in one form of the quiz alone would tip the balance.
                again = 40 if entry in self.build or entry in self.decode else 100
            kin = 3 * (stem(entry) in stems) - 8 * (is_lesson and entry in self._wish.met)
            rare = entry.difficulty > 2 and entry.zipf < _RARE and entry not in self._wish.words
            last_resort = rare or costs[entry] > _TOO_OBSCURE
            return costs[entry] + cost(entry) + again + kin + 50 * last_resort

        words = {entry.word for entry in beside}
        # Two words with one definition could not be told apart.
        said = {entry.definition for entry in beside}
        for entry in sorted(costs, key=total)[:30]:
            spare = entry.word not in self.dealt and costs[entry] < _TOO_OBSCURE / 2
            is_new = entry.word not in words and entry.definition not in said
            if (needed or spare) and is_new and fits(entry):
                return entry
        return None

    def _give(self, words: list[Entry], entry: Entry) -> None:
        words.append(entry)
        self.dealt.add(entry.word)
        self._stems.add(stem(entry))


def _too_easy(entry: Entry) -> float:
    """A word that a child knows already needs no decoding."""
    return 1.5 * (entry.difficulty == 1) + max(0, entry.zipf - 3.5)
