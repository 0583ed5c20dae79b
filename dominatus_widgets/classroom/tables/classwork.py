"""A class's games and answers, as tidy tables."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, TypeAlias
from unicodedata import normalize

import pandas as pd

from dominatus_widgets.aliases import students_among
from dominatus_widgets.classroom.intake import class_file
from dominatus_widgets.classroom.intake.class_file import Paper
from dominatus_widgets.classroom.intake.paper_copies import Doubt
from dominatus_widgets.classroom.intake.spellings import Spellings, one_letter_apart
from dominatus_widgets.classroom.tables.game_rows import rows_for
from dominatus_widgets.errors import InputError
from dominatus_widgets.paths import write_whole
from dominatus_widgets.plurals import counted
from dominatus_widgets.records import Record
from dominatus_widgets.records.assignment import Assignment
from dominatus_widgets.records.registry import GAMES

# What a game's rows were made from, or a way to read it again.
Original: TypeAlias = Record | Paper | Callable[[], Record]
_MOST_SIMILAR = 100


@dataclass(frozen=True, eq=False, repr=False)
class Classwork:
    """What `load` found. `repeats` counts the copies and earlier revisions that were set aside."""

    games: pd.DataFrame
    players: pd.DataFrame
    turns: pd.DataFrame
    words: pd.DataFrame
    tiles: pd.DataFrame
    answers: pd.DataFrame
    problems: pd.DataFrame
    repeats: int = 0
    _originals: Mapping[str, Original] = field(default_factory=dict)
    _spellings: Spellings = field(default_factory=Spellings)
    _doubts: Sequence[Doubt] = ()
    _assignments: Sequence[Assignment] = ()

    def __repr__(self) -> str:
        found = [self.label, counted(len(self.answers), "answer")]
        if self.repeats:
            found.append(f"{counted(self.repeats, 'repeat')} set aside")
        return f"<{', '.join(found)}, {counted(len(self.problems), 'problem')}>"

    @property
    def label(self) -> str:
        """How many games there are and where they came from: "30 class games"."""
        return label_of(self.games)

    @property
    def aliases(self) -> list[str]:
        """Everyone who is in a game or gave an answer, from A to Z, but for unnamed partners."""
        # One who left a live game to the computer has turns in it, but no seat.
        played = (rows.player[~rows.computer].unique() for rows in (self.players, self.turns))
        return students_among(set(self.answers.player).union(*played))

    @cached_property
    def similar_aliases(self) -> list[tuple[str, str]]:
        """Pairs that are one letter apart, and so may be one student. The rarer comes first."""
        records = Counter([*self.players.player, *self.answers.drop_duplicates("record").player])
        turns = Counter(self.turns.player.to_numpy())
        rarest_first = sorted(self.aliases, key=lambda alias: (records[alias], turns[alias]))
        # A slip on paper makes a third player, so only there can one student be in a game twice.
        rivals = self.games.game[~self.games.paper | (self.games.seats == 2)]
        seats = self.players[~self.players.computer & self.players.game.isin(rivals)]
        games = seats.groupby("player").game.agg(set).to_dict()
        apart = (
            (one, other)
            for one, other in one_letter_apart(rarest_first)
            if games.get(one, set()).isdisjoint(games.get(other, ()))
        )
        return sorted(islice(apart, _MOST_SIMILAR))

    @property
    def word_games(self) -> pd.DataFrame:
        """The rows of `games` whose kind is played with words."""
        return self.games[self.games.kind.isin([k for k in GAMES if rows_for(k).has_words])]

    def missing(self, aliases: str | Iterable[str], kind: str | None = None) -> list[str]:
        """Who has handed in nothing, or nothing of a kind: a game's name, or "answers".

        The aliases may be pasted text: one a line, or with commas or tabs between.
        """
        present = set(map(self._spellings.key, self.only(kind=kind).aliases))
        expected = {self._spellings.key(alias): alias for alias in _listed(aliases)}
        return [alias for key, alias in expected.items() if key not in present]

    def only(
        self,
        kind: str | None = None,
        *,
        players: str | Iterable[str] | None = None,
        games: Iterable[str] | None = None,
        simulated: bool | None = None,
    ) -> "Classwork":
        """Part of the work. With `players`, their games stay whole but only their turns remain."""
        if kind not in (None, *GAMES, "answers"):
            raise InputError(f"The kind is {', '.join(f'“{k}”' for k in GAMES)} or “answers”.")
        chosen, answers = self.games, self.answers
        if kind:
            chosen, answers = (
                chosen[chosen.kind == kind],
                answers if kind == "answers" else answers[:0],
            )
        if games is not None:
            chosen = chosen[chosen.game.isin([games] if isinstance(games, str) else list(games))]
        if simulated is not None:
            chosen, answers = (rows[rows.simulated == simulated] for rows in (chosen, answers))
        tables = [self.players, self.turns, self.words, self.tiles]
        if players is not None:
            key = self._spellings.key
            wanted = set(map(key, _listed([players] if isinstance(players, str) else players)))
            everyone = {*self.players.player, *self.turns.player.unique(), *answers.player}
            names = [alias for alias in everyone if key(alias) in wanted]
            *tables, answers = (rows[rows.player.isin(names)] for rows in (*tables, answers))
            chosen = chosen[chosen.game.isin(tables[0].game) | chosen.game.isin(tables[1].game)]
        if len(chosen) < len(self.games):
            tables = [rows[rows.game.isin(chosen.game)] for rows in tables]
        seats, turns, words, tiles = tables
        return replace(
            self,
            games=chosen,
            players=seats,
            turns=turns,
            words=words,
            tiles=tiles,
            answers=answers,
        )

    def replay(self, game: str) -> Any:
        """The game with this id, or None if its moves were not kept, as on a paper score sheet."""
        if not (self.games.game == game).any():
            raise InputError(f"There is no game “{str(game)[:40]}” here.")
        original = self._original(game) if game in self._originals else None
        return original.content if isinstance(original, Record) else original and original.replay()

    def export(self, path: str | Path | None = None) -> bytes:
        """Every game as one anonymous file that `load` reads, also saved if a path is given."""
        if not all(game in self._originals for game in self.games.game):
            raise InputError("These games are results only. They have no moves to export.")
        shared = class_file.write(map(self._original, self.games.game), self._spellings)
        if path is not None:
            write_whole(Path(path), shared)
        return shared

    def _original(self, game: str) -> Record | Paper:
        original = self._originals[game]
        return original() if callable(original) else original


def label_of(games: pd.DataFrame) -> str:
    simulated = int(games.simulated.sum())
    if not simulated:
        return counted(len(games), "class game")
    real = len(games) - simulated
    return f"{f'{real:,} class and ' if real else ''}{counted(simulated, 'simulated game')}"


def _listed(aliases: str | Iterable[str]) -> list[str]:
    texts = re.split(r"[\n\r\t,;]", aliases) if isinstance(aliases, str) else aliases
    tidied = (" ".join(normalize("NFC", str(text)).strip("\ufeff").split()) for text in texts)
    return [alias for alias in tidied if alias]
