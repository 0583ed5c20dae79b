"""Say what a word means: with its parts to help, or part by part."""

import re
from collections.abc import Hashable, Mapping, Sequence

import htpy as h

from dominatus_widgets.morphology import Entry, Morpheme
from dominatus_widgets.widgets.base.controls import speaker
from dominatus_widgets.widgets.course.cognates import cognate
from dominatus_widgets.widgets.exercises.hints import (
    clues_to,
    mixed_up,
    part_hints,
    ruled_out,
    word_hints,
)
from dominatus_widgets.widgets.exercises.meanings import decoys, definitions, shuffled
from dominatus_widgets.widgets.exercises.word_exercise import WordExercise, choice
from dominatus_widgets.widgets.words.cards import chunk_picture, colored, kind_of
from dominatus_widgets.widgets.words.naming import entries_named, entry_named


class ChooseDefinitions(WordExercise):
    """Wrong answers define words that share a part: first the exercise's own, and `others`."""

    kicker = "What does it mean?"
    asks, saves = "What does {} mean?", "word"

    def __init__(self, id: str, words: str, *, others: str = "", stretch: bool = False) -> None:
        self._rivals = entries_named(f"{words} {others}")
        super().__init__(id, words, stretch=stretch)

    def begin(self, item: str) -> None:
        self._defined = (
            definitions(self.entries[item], self._rivals) if item in self.entries else {}
        )

    def on_pick(self, definition: str) -> None:
        if (entry := self.entry) is None:
            return
        other = self._defined[definition]
        mistake = None if other.word == entry.word else ruled_out(entry, other)
        # Long definitions would swell the hand-in code, so an answer is kept as its word.
        self.mark(other.word, mistake)

    def accepted(self, item: str) -> Sequence[str]:
        return [item]

    def clues(self, item: str) -> Sequence[str]:
        entry = self.entries[item]
        return [f"It is {entry.word_sum}.", *self._whole_word_hints(entry)]

    def _whole_word_hints(self, entry: Entry) -> list[str]:
        offered = map(self._defined.__getitem__, self.offered(self._defined, entry.definition))
        return word_hints(entry, (one for one in offered if one.word != entry.word))

    def question(self, item: str) -> h.Node:
        entry = self.entries[item]
        prompt = h.p(".dm-prompt")["What does ", h.strong[colored(entry.pieces)], " mean?"]
        return [h.div(".dm-spread")[prompt, speaker(item)], self._definitions(item)]

    def _definitions(self, item: str) -> h.Node:
        tried = {answer.given for answer in self.attempts.of(item)}
        offered = self.offered(self._defined, self.entries[item].definition)
        return h.div(".dm-choices.dm-long")[
            [
                choice(text, "pick", self.settled and e.word == item, e.word in tried, self)
                for text, e in self._defined.items()
                if text in offered
            ]
        ]


class DecodeWords(ChooseDefinitions):
    """Give each prefix and root its meaning, then the word. A word may map to a sentence."""

    kicker = "Decode it"

    def __init__(
        self, id: str, words: str | Mapping[str, str], *, others: str = "", stretch: bool = False
    ) -> None:
        given = dict.fromkeys(words.split(), "") if isinstance(words, str) else words
        self._sentences = {entry_named(word).word: (word, text) for word, text in given.items()}
        # The places of the parts still to decode. Suffixes are given.
        self._left: list[int] = []
        super().__init__(id, " ".join(given), others=others, stretch=stretch)

    def begin(self, item: str) -> None:
        super().begin(item)
        self._earlier_hints = 0
        readings = self.entries[item].readings if item in self.entries else []
        self._left = [at for at, (p, _) in enumerate(readings) if kind_of(p) in ("prefix", "root")]

    def turn(self) -> Hashable:
        return super().turn(), len(self._left)

    def _asked(self, entry: Entry) -> tuple[Morpheme, str]:
        piece, gloss = entry.readings[self._left[0]]
        assert piece.morpheme
        return piece.morpheme, gloss

    def on_meaning(self, meaning: str) -> None:
        if (entry := self.entry) and self._left:
            part, gloss = self._asked(entry)
            if meaning == gloss:
                self._left.pop(0)
                self._earlier_hints = self.progress.hints_used
                self.announce(f"Yes, {part.label} means {gloss}.")
                self.progress.read_out(self.ask)
                self.focus(".dm-choice:enabled")
            else:
                feedback = mixed_up(decoys(part, gloss)[meaning], self.clues(entry.word))
                self.answer(f"{part.id}={meaning}", False, feedback, [part.id])

    def clues(self, item: str) -> Sequence[str]:
        entry = self.entries[item]
        if self._left:
            part, gloss = self._asked(entry)
            hints = part_hints(
                part, gloss, clues_to(part, gloss, decoys(part, gloss), self.entries)
            )
        else:
            hints = self._whole_word_hints(entry)
        # Hints are counted for the whole word, and each step starts from its own first one.
        return hints[:1] * self._earlier_hints + hints

    def question(self, item: str) -> h.Node:
        entry, (form, sentence) = self.entries[item], self._sentences[item]
        around = re.split(f"({re.escape(form)})", sentence, flags=re.IGNORECASE)
        pieces = [
            h.span(
                class_=["dm-piece", f"dm-{kind_of(piece)}", {"dm-asked": [at] == self._left[:1]}]
            )[
                at not in self._left and chunk_picture(piece, gloss),
                h.b(translate="no")[piece.text],
                " ",
                h.small["?" if at in self._left else gloss],
                " ",
                at not in self._left and bool(gloss) and cognate(piece.morpheme),
            ]
            for at, (piece, gloss) in enumerate(entry.readings)
        ]
        return [
            sentence
            and h.p(".dm-quote")[
                [h.strong(translate="no")[t] if at % 2 else t for at, t in enumerate(around)]
            ],
            h.div(".dm-spread.dm-big")[h.span(".dm-sum")[pieces], speaker(item)],
            self._step(entry),
        ]

    def _step(self, entry: Entry) -> h.Node:
        if not self._left:
            prompt = h.p(".dm-prompt")[
                "So what does ", h.strong(translate="no")[entry.word], " mean?"
            ]
            return [prompt, self._definitions(entry.word)]
        (part, gloss), letters = self._asked(entry), entry.pieces[self._left[0]].text
        meanings = shuffled([gloss, *decoys(part, gloss)], entry.word + part.id)
        return h.div(".dm-stack.dm-match", data_key=part.id)[
            h.p(".dm-prompt")["What does ", h.strong(translate="no")[letters], " mean here?"],
            self.choices(meanings, gloss, "meaning", f"{part.id}="),
        ]
