"""Build the word for a meaning, or hunt for as many words as some tiles can make."""

from collections.abc import Sequence

import htpy as h

from dominatus_widgets.errors import InputError
from dominatus_widgets.morphology import Entry, Morpheme
from dominatus_widgets.morphology.clues import sense_in
from dominatus_widgets.morphology.loading import glossary
from dominatus_widgets.morphology.morpheme import KINDS
from dominatus_widgets.widgets.base.controls import pips, primary, row
from dominatus_widgets.widgets.base.panel import Panel
from dominatus_widgets.widgets.course.finishing import tick
from dominatus_widgets.widgets.course.lesson import KeyLine
from dominatus_widgets.widgets.exercises.progress import Attempts
from dominatus_widgets.widgets.exercises.word_exercise import WordExercise
from dominatus_widgets.widgets.words.builders import Builder, Collector, WordMatrix, toggled, tray
from dominatus_widgets.widgets.words.cards import part_button
from dominatus_widgets.widgets.words.naming import entries_named, part_named, parts_listed


class BuildWords(WordExercise):
    """The tiles are those of all the words, and any `extra` ones. Their meanings are a hint."""

    kicker = "Build it"
    asks, saves = "Build {} from its definition", "parts"

    def __init__(self, id: str, words: str, *, extra: str = "", stretch: bool = False) -> None:
        parts = [part for entry in entries_named(words) for part in entry.parts]
        tiles = {*parts, *parts_listed(extra)}
        self.tiles = sorted(tiles, key=lambda part: (KINDS.index(part.kind), part.id))
        super().__init__(id, words, stretch=stretch)
        for entry in self.entries.values():
            if not entry.rows or len(set(entry.parts)) < len(entry.parts):
                raise InputError(
                    f"“{entry.word}” cannot be built from two or more different tiles."
                )

    def begin(self, item: str) -> None:
        self._row: list[Morpheme] = []

    def on_tile(self, id: str) -> None:
        self._row = toggled(self._row, part_named(id))
        self.announce(" plus ".join(part.label for part in self._row) or "No tiles")

    def on_check(self, _: str) -> None:
        if len(self._row) < 2:
            raise InputError("A word needs at least two tiles.")
        if entry := self.entry:
            self.mark("+".join(part.id for part in self._row), self._mistake(entry))

    def accepted(self, item: str) -> Sequence[str]:
        return ["+".join(ids) for ids in self.entries[item].rows]

    def _mistake(self, entry: Entry) -> str | None:
        ids = tuple(part.id for part in self._row)
        if ids in entry.rows:
            return None
        if sorted(ids) in map(sorted, entry.rows):
            return "You have the right tiles. Try them in another order."
        root = next((part for part in self._row if part.kind == "root"), self._row[0])
        made = next((e for e in glossary().family(root.id) if ids in e.rows and e.offered), None)
        built = f"You built {made.word}: {made.definition} " if made else ""
        if stray := next((part for part in self._row if part not in entry.parts), None):
            return f"{built}The tile {stray.label} means “{stray.gloss},” which does not fit here."
        gloss = next(g for p, g in entry.readings if p.morpheme and p.morpheme not in self._row)
        return f"{built}You still need a part that means “{gloss}.”"

    def clues(self, item: str) -> Sequence[str]:
        meanings = (gloss for piece, gloss in self.entries[item].readings if piece.morpheme)
        return [f"Its parts mean {' + '.join(meanings)}. The tiles now show their meanings."]

    def _tiles_for(self, entry: Entry) -> list[Morpheme]:
        """Fewer choices leaves the word's own tiles, two others, and any already picked."""
        spare = [tile.id for tile in self.tiles if tile not in entry.parts]
        others = self.offered([entry.word, *spare], entry.word)
        return [t for t in self.tiles if t.id in others or t in (*entry.parts, *self._row)]

    def question(self, item: str) -> h.Node:
        if self.settled:
            return self.solved(item)
        # A tile says what it means in this word, since that is what the hint says.
        meanings = {
            p: sense_in(self.entries[item], p) * bool(self.progress.hints_used) for p in self.tiles
        }
        return [
            h.p(".dm-prompt")["Build the word for: ", h.strong[self.entries[item].definition]],
            h.div(".dm-parts")[
                [
                    part_button(p, "tile", meaning=meanings[p], pressed=p in self._row)
                    for p in self._tiles_for(self.entries[item])
                ]
            ],
            row(
                tray(self._row, "Tap tiles in order. Tap one again to take it back."),
                primary("Check", "check"),
            ),
        ]


class WordHunt(Panel):
    """Find `goal` words, with some `tiles` or in a root's `matrix`. A miss is never recorded."""

    def __init__(
        self, id: str, *, tiles: str = "", matrix: str = "", goal: int = 5, stretch: bool = False
    ) -> None:
        super().__init__()
        if bool(tiles) == bool(matrix):
            raise InputError(f"The hunt “{id}” needs either tiles or a matrix.")
        self.tool: Collector = Builder(self, tiles) if tiles else WordMatrix(self, matrix)
        # A teacher's list may have removed some of the words.
        self.id, self.stretch, self.goal = id, stretch, min(goal, len(self.tool.words))
        if self.goal < 1:
            raise InputError(f"The hunt “{id}” has no words to find.")
        self.attempts = Attempts(id, asks="Word hunt: {}")
        self.attempts.lesson.enroll(id, self, counted=not stretch)
        self.tool.when_found = self._found
        self.start_over()

    @property
    def _words(self) -> list[str]:
        saved = self.attempts.lesson.answers
        return self.tool.finds_among({a.item for a in saved if a.exercise == self.id and a.right})

    @property
    def done(self) -> bool:
        return len(self._words) >= self.goal

    def start_over(self) -> None:
        with self.changing():
            self.tool.found = self._words
            self.tool.on_clear("")

    def key(self) -> list[KeyLine]:
        words = ", ".join(sorted(entry.word for entry in self.tool.words))
        return [KeyLine(f"Find {self.goal} words.", f"Any of: {words}")]

    def wanted(self) -> list[str]:
        return [] if self.done else list({e.word for e in self.tool.words} - set(self._words))

    def _found(self, entry: Entry) -> None:
        self.attempts.add(entry.word, entry.word, True)
        if len(self._words) == self.goal:
            self.say(f"That makes {self.goal} words. Keep hunting if you like!", "good")

    def render(self) -> h.Node:
        done, found = self.done, len(self._words)
        return h.section(
            class_=["dm-card", "dm-exercise", {"dm-done": done, "dm-stretch": self.stretch}],
            data_exercise=self.id,
        )[
            h.div(".dm-spread")[
                h.span(".dm-kicker")[
                    f"{'Stretch' if self.stretch else 'Word hunt'}: find {self.goal} words"
                ],
                tick(self.attempts.lesson, self.id) if done else pips(found, self.goal, "found"),
            ],
            self.tool.render(),
        ]
