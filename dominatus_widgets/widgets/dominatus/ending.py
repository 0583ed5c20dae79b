"""The end of a game: who won, the best word, new roots, a word that was missed, and what next."""

from contextlib import suppress

import htpy as h

from dominatus_widgets.course.merging import answers_in
from dominatus_widgets.dominatus.game import Game
from dominatus_widgets.dominatus.highlights import best_turn, roots_in
from dominatus_widgets.dominatus.ladder import next_step
from dominatus_widgets.dominatus.review import review
from dominatus_widgets.errors import InputError
from dominatus_widgets.morphology.entry import Entry
from dominatus_widgets.morphology.loading import glossary
from dominatus_widgets.widgets.base.board import Board
from dominatus_widgets.widgets.base.controls import button, primary, row
from dominatus_widgets.widgets.dominatus import ladder, reports
from dominatus_widgets.widgets.keeping.game_keeper import GameKeeper
from dominatus_widgets.widgets.words.cards import colored_word

_MOST_ROOTS = 4


class Ending:
    """A table's attribute `ending`. The missed word takes a search, so it comes a moment later.

    In a game between devices, `you` is this one's seat, and the teacher deals the next game.
    """

    def __init__(
        self, table: Board, game: Game, keeper: GameKeeper, you: int | None = None
    ) -> None:
        self._table, self._game, self._apart = table, game, you is not None
        levels, id = game.setup.levels, keeper.record.id if keeper.record else ""
        self._people = [
            seat for seat, level in enumerate(levels) if not level and you in (None, seat)
        ]
        self._best = best_turn(game, self._people or range(len(levels)))
        self._roots, known = roots_in(game, glossary()), _known_roots(keeper, id)
        self._new = [root for root in self._roots if root.id not in known]
        past = ladder.results(keeper.desk)
        # An old game that is opened again, or a friend's, says nothing of the next step.
        latest = id == next(iter(past), None) and you is None
        self._step = next_step(past.values()) if latest else None
        self._missed: Entry | None = None
        if game.outcome and set(game.outcome.winners) & set(self._people):
            tiles = self._best.tiles if self._best else ()
            table.celebrate([cell for placed in tiles for cell in placed.domino.cells])
        table.announce(self._spoken())
        table.work("missed", lambda _: review(game, glossary()).missed, self._found)

    def _found(self, missed: tuple[Entry, ...]) -> None:
        if missed:
            self._missed = missed[0]
            self._table.announce(f"One that got away: {missed[0].word}.")

    def _spoken(self) -> str:
        best = self._best
        said = [
            best and f"Best word: {best.word}, for {reports.points(best.play_points)}.",
            self._new and f"New roots: {', '.join(root.label for root in self._new)}.",
            self._step and self._step.why,
        ]
        return " ".join(str(line) for line in said if line)

    def render(self, last_turns: h.Node) -> h.Node:
        table = self._table
        return h.div(".dm-stack.dm-ending")[
            h.div(".dm-banner")[self._verdict()],
            h.div(".dm-highlights", tabindex="0", role="group", aria_label="Highlights")[
                self._best_word(), self._new_roots(), self._missed_word(), last_turns
            ],
            self._step and h.p(".dm-next-step")[self._step.why],
            row(not self._apart and self._again(), button("Review the game", "review")),
            table.message(table.working("review") and "Looking for the best plays…"),
        ]

    def _verdict(self) -> h.Node:
        outcome = self._game.outcome
        assert outcome
        tied = len(outcome.winners) < outcome.scores.count(max(outcome.scores))
        sums = [
            f"{alias} {reports.number(before)} {'−' if left < 0 else '+'} {abs(left)}".replace(
                " ", "\xa0"
            )
            for alias, before, left in zip(
                self._game.setup.aliases, outcome.before, outcome.adjustments, strict=True
            )
        ]
        return [
            h.div(".dm-spread")[
                h.h2[reports.verdict(self._game)],
                self._game.can_undo
                and not self._apart
                and button("↶ Undo", "undo", kind="dm-small"),
            ],
            h.p(".dm-faint")[
                f"{outcome.reason} Counting tiles left: {', '.join(sums)}.",
                " The tie goes to the higher score before tiles left." * tied,
            ],
        ]

    def _best_word(self) -> h.Node:
        if not (turn := self._best):
            return None
        whose = f" by {self._game.setup.aliases[turn.player]}" * (len(self._people) != 1)
        entry = reports.entry_of(turn)
        word = _word(entry) if entry else h.p[h.b(translate="no")[turn.word]]
        points = reports.points(turn.play_points) + " for the play" * (len(turn.readings) > 1)
        return _highlight("best", f"Best word{whose} · {points}", word)

    def _new_roots(self) -> h.Node:
        if not self._new:
            met = "You had met every root in this game before."
            return bool(self._roots) and _highlight("roots", "Roots", h.p[met])
        shown, rest = self._new[:_MOST_ROOTS], self._new[_MOST_ROOTS:]
        roots = [
            h.li[
                h.b(translate="no")[root.label],
                f" {root.gloss} ",
                h.i(translate="no")[f"({self._roots[root]})"],
            ]
            for root in shown
        ]
        more = bool(rest) and h.p(".dm-faint")[f"And {', '.join(root.label for root in rest)}."]
        return _highlight("roots", f"New roots met · {len(self._new)}", [h.ul[roots], more])

    def _missed_word(self) -> h.Node:
        entry = self._missed
        return _highlight("missed", "One that got away", _word(entry)) if entry else None

    def _again(self) -> h.Node:
        setup, step = self._game.setup, self._step
        if setup.is_arranged:
            return primary("Play again", "settings")
        if step and step.level not in setup.levels:
            return [
                primary(f"Play {step.level}", "rematch", step.level),
                button("Rematch", "rematch"),
            ]
        return primary("Rematch", "rematch")


def _highlight(kind: str, title: str, body: h.Node) -> h.Node:
    return h.div(f".dm-highlight.dm-{kind}-highlight", data_key=kind)[
        h.h3(".dm-kicker")[title], body
    ]


def _word(entry: Entry) -> h.Node:
    return h.p[
        h.b(translate="no")[colored_word(entry)],
        " ",
        entry.definition,
    ]


def _known_roots(keeper: GameKeeper, game_id: str) -> set[str]:
    """The roots in the student's earlier games, and the parts that lessons asked about."""
    desk, this = keeper.desk, keeper.desk.shelf.game(game_id)
    known = set[str]()
    for copy in ladder.own_games(desk):
        if not this or (copy.id != this.id and copy.time <= this.time):
            known |= ladder.played(copy.code).roots
    for copy in desk.shelf.copies(desk.student):
        if not copy.is_game:
            with suppress(InputError):
                known.update(id for answer in answers_in(copy) for id in answer.morphemes)
    return known
