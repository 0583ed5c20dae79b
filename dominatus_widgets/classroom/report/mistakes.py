"""What the solver finds in a class's games of Domineering."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

import pandas as pd

from dominatus_widgets.aliases import is_unnamed, students_among
from dominatus_widgets.classroom.analyses.change import Change
from dominatus_widgets.classroom.tables.classwork import Classwork
from dominatus_widgets.domineering import Game, Position, Setup, review
from dominatus_widgets.domineering.coach import MISTAKE_KINDS, Mistake, Review
from dominatus_widgets.domineering.position import SIDE_NAMES, Side, other
from dominatus_widgets.domineering.solver import loading
from dominatus_widgets.grid import Domino

SECONDS = 3.0
SHOWN = 3
# A position for the projector has about this many free squares, on a board no larger than this.
_ROOMY, _LARGEST_SIDE = 16, 12
_Key = tuple[Position, tuple[Domino, ...]]


class Reviews:
    """The reviews of a class's games, made one at a time. A `cache` may outlast the class."""

    def __init__(self, games: Mapping[str, Game | None], cache: dict[_Key, Review]) -> None:
        self.games = {id: game for id, game in games.items() if game and game.moves}
        self._cache = cache

    @property
    def waiting(self) -> list[str]:
        """The games still to review, with the quickest first."""
        ids = (id for id in self.games if self.of(id) is None)
        return sorted(ids, key=lambda id: self.games[id].setup.start.free.bit_count())

    def of(self, id: str) -> Review | None:
        game = self.games.get(id)
        return self._cache.get((game.setup.start, game.moves)) if game else None

    def make(self, id: str, seconds: float = SECONDS) -> None:
        game = self.games[id]
        if not self.of(id):
            self._cache[game.setup.start, game.moves] = _fair_review(game, seconds)


def _fair_review(game: Game, seconds: float) -> Review:
    """A review that is not cut short by the time that the solver took to load."""
    ready, found = loading.is_loaded(), review(game, seconds=seconds)
    if found.exact or ready or not loading.CAN_COMPILE:
        return found
    loading.prepare()
    return review(game, seconds=seconds)


class Showing(NamedTuple):
    """A mistake to show the class. Its game ends with that move, and has no students' aliases."""

    game: Game
    mistake: Mistake
    times: int

    @property
    def question(self) -> str:
        return f"{SIDE_NAMES[self.mistake.side]} can win from here. Which move would you play?"

    @property
    def answer(self) -> str:
        return f"In the game, {self.mistake.played} was played. {self.mistake.why}"


class Findings:
    """All that the reviews made so far have proved. A computer's mistakes are not counted."""

    def __init__(self, work: Classwork, reviews: Reviews) -> None:
        self.reviewed = {id: found for id in reviews.games if (found := reviews.of(id))}
        self.total = len(reviews.games)
        self.exact = sum(found.exact for found in self.reviewed.values())
        self._games = reviews.games
        seats = work.players[["game", "seat", "player"]].to_numpy()
        self._players: dict[tuple[str, int], str] = {(id, seat): who for id, seat, who in seats}
        turns = work.turns[work.turns.game.isin(list(self.reviewed)) & ~work.turns.computer]
        # Not by the seat, which the computer may have taken over since.
        self._moved_by: dict[tuple[str, int], str] = {
            (id, number): who for id, number, who in turns[["game", "turn", "player"]].to_numpy()
        }
        self._made = [
            (id, student, mistake)
            for id, found in self.reviewed.items()
            for mistake in found.mistakes
            if (student := self._moved_by.get((id, mistake.number)))
        ]
        self.mistakes = pd.DataFrame(
            [
                (id, who, m.number, str(m.played), str(m.better[0]), m.kind, m.why)
                for id, who, m in self._made
            ],
            columns=["game", "player", "number", "played", "better", "kind", "why"],
        )
        self.kinds = self._kinds()
        self.losing_moves = self._losing_moves()
        self.rates = self._rates(work.games)
        self.trend = Change.of(self.rates)
        self.to_show = self._to_show()

    def player(self, id: str, side: Side) -> str | None:
        """As the tables spell them, unless the work is only some other students'."""
        return self._players.get((id, self._games[id].setup.sides.index(side) + 1))

    def _kinds(self) -> pd.DataFrame:
        rows = []
        for kind, times in Counter(sorted(self.mistakes.kind)).most_common():
            who = students_among(self.mistakes.player[self.mistakes.kind == kind])
            rows.append((kind, MISTAKE_KINDS[kind].name, times, who, MISTAKE_KINDS[kind].advice))
        return pd.DataFrame(rows, columns=["kind", "name", "times", "made_by", "advice"])

    def _losing_moves(self) -> pd.DataFrame:
        rows = []
        for id, found in self.reviewed.items():
            if winner := self._games[id].winner:
                lost = found.losing_move
                move = (lost.number, str(lost.played), str(lost.better[0])) if lost else [None] * 3
                loser = self.player(id, other(winner))
                rows.append((id, loser, *move, found.exact, found.summary))
        columns = ["game", "loser", "number", "played", "better", "exact", "summary"]
        return pd.DataFrame(rows, columns=columns).astype({"number": "Int64"})

    def _rates(self, games: pd.DataFrame) -> pd.DataFrame:
        """The share of winning positions that each student let go, in earlier and later games."""
        # Only a side that is winning can go wrong, so those moves are what is counted.
        rows: list[tuple[Any, ...]] = []
        dated = games[games.game.isin(list(self.reviewed)) & games.started.notna()]
        for id, board in dated.sort_values(["started", "game"])[["game", "board"]].to_numpy():
            winners = self.reviewed[id].winners
            steps = zip(self._games[id].positions(), winners, winners[1:], strict=False)
            for number, (position, was, now) in enumerate(steps, 1):
                student = self._moved_by.get((id, number))
                if was == position.to_move and student and not is_unnamed(student):
                    rows.append((student, board, id, now != was))
        moves = pd.DataFrame(rows, columns=["player", "board", "game", "slip"])
        # Larger boards are harder, so a student's games are halved for each size.
        played = moves.drop_duplicates(["player", "game"])
        alike = played.groupby(["player", "board"])
        half = alike.cumcount() - alike.cumcount(ascending=False)
        moves = moves.merge(played[["player", "game"]].assign(half=half))
        before, after = (
            moves[chosen].groupby("player").slip.mean().astype(float)
            for chosen in (moves.half < 0, moves.half > 0)
        )
        return pd.DataFrame({"before": before, "after": after}).rename_axis("player").reset_index()

    def _to_show(self) -> list[Showing]:
        """The clearest example of each of the commonest kinds, each from a different game."""
        times = Counter(mistake.position for _, _, mistake in self._made)

        def unclear(made: tuple[str, str, Mistake]) -> tuple[float, str]:
            id, _, mistake = made
            crowded = abs(mistake.position.free.bit_count() - _ROOMY) / 2
            return crowded + len(mistake.better) - min(times[mistake.position], 3), id

        small = (
            m for m in self._made if max(m[2].position.rows, m[2].position.cols) <= _LARGEST_SIDE
        )
        clearest = sorted(small, key=unclear)
        # Counting cannot explain a failure to look ahead, so it makes the poorest example.
        kinds = sorted(self.kinds.kind, key=lambda kind: kind == "look-ahead")
        chosen: dict[str, Showing] = {}
        for kind in (*kinds, *[None] * SHOWN):
            used = {shown.mistake.position for shown in chosen.values()}
            fresh = (m for m in clearest if m[0] not in chosen and m[2].position not in used)
            made = next((m for m in fresh if kind in (None, m[2].kind)), None)
            if made and len(chosen) < SHOWN:
                id, _, mistake = made
                whole = self._games[id]
                setup = Setup(whole.setup.start, dots=whole.setup.dots)
                game = Game.replay(setup, whole.moves[: mistake.number])
                chosen[id] = Showing(game, mistake, times[mistake.position])
        return list(chosen.values())
