"""The Dominatus table, with one seat played here and the others on classmates' devices."""

from collections.abc import Hashable, Sequence
from typing import cast

import htpy as h

from dominatus_widgets.dominatus import events as ev
from dominatus_widgets.dominatus.history import Turn
from dominatus_widgets.dominatus.moves import Doubt, Move
from dominatus_widgets.dominatus.placement import Position
from dominatus_widgets.live.play.apart import AskAppeal, DominatusApart
from dominatus_widgets.live.play.duel import Duel
from dominatus_widgets.live.play.player import Player
from dominatus_widgets.widgets.base.controls import button, fold, primary, row
from dominatus_widgets.widgets.dominatus import play_offer, reports
from dominatus_widgets.widgets.dominatus.coach import Coach
from dominatus_widgets.widgets.dominatus.ending import Ending
from dominatus_widgets.widgets.dominatus.stage_views import StageViews, spoken
from dominatus_widgets.widgets.dominatus.stages import Stage
from dominatus_widgets.widgets.dominatus.table import DominatusTable
from dominatus_widgets.widgets.live_games.presence import Presence


def awaited(session: DominatusApart, aliases: Sequence[str], seat: int | None = None) -> str:
    """Who the game waits for, and to do what. It gives nothing away, and quotes nobody."""
    game, next_seat = session.game, session.waiting[0]
    who = aliases[next_seat]
    if play := session.appeal:
        if next_seat == play.player:
            return f"{who} may appeal to a dictionary."
        return f"{who} is looking the word up in a dictionary."
    if game.phase == "challenge":
        return f"Will {who} challenge {'you' if seat == game.player else 'it'}?"
    if session.judged and seat == game.player:
        return f"Tell {who} what your word means. They will check it in a dictionary."
    if game.phase == "define":
        return f"{who} is checking a definition." if session.judged else f"{who} may define it."
    return f"{who} has one more try." if game.first_try else f"{who} is choosing a play."


class ApartViews(StageViews):
    helps = False
    with_rack = (*StageViews.with_rack, Stage.THINKING)

    @property
    def _shared(self) -> bool:
        return False

    def thinking(self) -> h.Node:
        game, play, first = self.game, self.game.pending, self.game.first_try
        above = reports.news(game, self.news)
        if play:
            said = reports.stands(game, play) if play.stood else f"{reports.claim(game, play)}."
            above = h.h3[said]
        elif first:
            above = h.p[f"{reports.called(first)} was a look-alike. {reports.truths(first)}"]
        prompt = awaited(
            cast(DominatusApart, self.session), game.setup.aliases, self.board.holder()
        )
        return [
            play_offer.story(self.board, prompt, above),
            self.board.rack(meanings=game.setup.mode == "practice"),
        ]

    def _challengers(self) -> h.Node:
        return button("Challenge it", "challenge")

    def _appealing(self, play: Turn) -> tuple[str, str, h.Node]:
        who = f"{self.game.setup.aliases[play.player]} appeals. Use a dictionary together."
        return who, "If it is there", None

    def ruling(self) -> h.Node:
        alias, word = self.game.setup.aliases[self._pending.player], reports.called(self._pending)
        return [
            h.h2[f"Ask {alias} what {word} means"],
            self.board.message("Check it in a dictionary. Was it close enough?"),
            row(primary("It was right (+3)", "rule", "right"), button("It was wrong (−3)", "rule")),
        ]


class DominatusDuel(DominatusTable):
    """Whenever another seat is to act, the stage is THINKING, which shows this seat's rack."""

    views = ApartViews
    _seat = 0

    def __init__(self, player: Player) -> None:
        self._player, self.presence = player, Presence(self, player)
        # An answer to a play, given while the seats before this one were still making theirs.
        self._meant: tuple[int, Move] | None = None
        super().__init__()

    def sit(self, duel: Duel) -> None:
        self._seat, self._meant, self.said = duel.seat or 0, None, ""
        self._arranged.clear()
        rivals = [one.alias for seat, one in enumerate(duel.game.seats) if seat != duel.seat]
        self.announce(f"You play {' and '.join(rivals)}.")
        self.host.borrow(cast(DominatusApart, duel.session))

    @property
    def session(self) -> DominatusApart:
        return cast(DominatusApart, self.host.session)

    def holder(self) -> int:
        return self._seat

    def turn(self) -> Hashable:
        return self._seated and self.game.setup.bag, super().turn()

    def refusal(self) -> str | None:
        return self._awaited() if self._waits else super().refusal()

    def on_go(self, _: str) -> None:
        if self.stage is Stage.APPEAL:
            self._move(ev.Accept())
        else:
            super().on_go("")

    def on_accept(self, _: str) -> None:
        self._answer(ev.Accept())

    def on_challenge(self, _: str) -> None:
        self._answer(Doubt())

    def on_appeal(self, _: str) -> None:
        self._at(Stage.APPEAL)
        self._move(AskAppeal())

    def on_define(self, _: str) -> None:
        self._at(Stage.DEFINE)
        self._move(ev.Question())

    def render(self) -> h.Node:
        if not self._seated:
            return self.keeper.watcher()
        game, over = self.game, not self.session.waiting
        return [
            not over and self._whose_turn(),
            self._in_play(self._seat),
            self.presence.render(),
            self.keeper.watcher(),
            h.div(".dm-footer")[
                h.div(".dm-tools")[
                    h.span(".dm-faint")[self._player.title if over else reports.standing(game)],
                    self.zoom_controls(),
                ],
                fold(
                    "More",
                    h.div[
                        self.typing_fold(),
                        fold("Turns so far", self._history),
                    ],
                ),
            ],
        ]

    @property
    def _waits(self) -> bool:
        return self.stage is Stage.THINKING

    def _awaited(self) -> str:
        return awaited(self.session, self.game.setup.aliases, self._seat)

    def _whose_turn(self) -> h.Node:
        yours = self._stage() is not Stage.THINKING
        alias = self.game.setup.aliases[self.session.waiting[0]]
        mine = "Your turn" if self.game.player == self._seat else "You decide"
        return h.h2(class_=["dm-whose-turn", "dm-slim", {"dm-your-go": yours}])[
            mine if yours else f"Waiting for {alias}"
        ]

    def _stage(self, appeals: bool = True) -> Stage:
        session, game, seat = self.session, self.game, self._seat
        if not session.waiting:
            return Stage.OVER
        if game.phase == "challenge":
            decided = seat == game.player or seat in session.nods or self._meant
            return Stage.THINKING if decided else Stage.CHALLENGE
        if seat not in session.waiting:
            return Stage.THINKING
        if session.appeal:
            return Stage.DICTIONARY if session.nods else Stage.APPEAL
        if game.pending and game.pending.asked:
            return Stage.RULING if session.judged else Stage.CHOOSE
        return Stage.LOOK_ALIKE if game.first_try and game.phase == "turn" else Stage(game.phase)

    def _position(self) -> Position:
        return self.game.view(self._seat).position

    def _spoken(self, stage: Stage) -> str:
        return self._awaited() if self._waits else spoken(stage, self.game)

    def _ending(self) -> Ending:
        # The ending leaves this game out of those in which roots were met before.
        self.keeper.record = self._player.duel.record if self._player.duel else None
        return Ending(self, self.game, self.keeper, self._seat)

    def _answer(self, move: Move) -> None:
        self._at(Stage.CHALLENGE)
        if self._seat in self.session.waiting:
            self._move(move)
        else:
            self._meant = len(self.game.events), move
            self._enter(Stage.THINKING)

    def _move(self, move: Move | AskAppeal, seat: int | None = None) -> None:
        before = len(self.game.turns)
        self._player.move(move)
        # What ends a turn is still news when its player has only just let an appeal go.
        self._seen = min(before, max(0, len(self.game.turns) - 1))

    def _moved(self, move: Move | None) -> None:
        with self.changing():
            if self._meant and self._meant[0] != len(self.game.events):
                self._meant = None
            if self._meant and self._seat in self.session.waiting:
                (_, meant), self._meant = self._meant, None
                return self._move(meant)
            # Only the player who picked a definition is held up to read how it went.
            learned = isinstance(move, ev.Define) and self.stage is Stage.CHOOSE
            self.said = ""
            self._show(Stage.LEARNED if learned else self._stage())

    def _enter(self, stage: Stage) -> None:
        super()._enter(stage)
        self.coach = Coach(self, allowed=False)
