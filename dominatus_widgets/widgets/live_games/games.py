"""The teacher's page for games between devices: pairing, a tournament, and every table."""

import htpy as h
import ipywidgets
import msgspec

from dominatus_widgets import decks
from dominatus_widgets.live.play import pairing
from dominatus_widgets.live.play.organizer import Organizer, Plan
from dominatus_widgets.live.teacher import TeacherLink
from dominatus_widgets.plurals import counted
from dominatus_widgets.widgets.base.controls import (
    button,
    dialog,
    fold,
    menu,
    options,
    primary,
    row,
)
from dominatus_widgets.widgets.base.panel import Panel, anytime
from dominatus_widgets.widgets.base.projector import Projector
from dominatus_widgets.widgets.live_games.pacing import Pacer
from dominatus_widgets.widgets.live_games.table_cards import (
    in_play,
    named,
    standings_list,
    table_card,
)
from dominatus_widgets.widgets.live_games.watching import DominatusWatch, DomineeringWatch, Watched
from dominatus_widgets.widgets.live_games.ways import way

_CHOICES = {
    "kind": ("Game", {"domineering": "Domineering", "dominatus": "Dominatus"}),
    "board": ("Board", {str(side): f"{side} × {side}" for side in (5, 6, 8, 10)}),
    "seats": ("Players at a table", {"2": "2", "3": "3", "4": "4"}),
    "mode": ("Rules", {"challenge": "Challenge", "practice": "Real words only"}),
    "length": ("Length", {"quick": "12 turns", "class": "36 turns"}),
    "rounds": ("Rounds", {str(n): str(n) for n in range(2, pairing.MAX_ROUNDS + 1)}),
}
_ON_THE_WALL = 12


class Games(Panel):
    def __init__(self, link: TeacherLink) -> None:
        super().__init__()
        self._link, self.organizer = link, Organizer(link)
        self.widget = ipywidgets.VBox([self.bridge])
        self.projector = Projector(self)
        self.watch: DomineeringWatch | DominatusWatch | None = None
        self._watches: dict[str, DomineeringWatch | DominatusWatch] = {}
        self._plan, self._table = Plan(rounds=3), 0
        # The action that waits for a yes, as it would cut games short.
        self._asking = ""
        # What the projector last drew, so that moves at other tables cost it nothing.
        self._moment: tuple[object, ...] = ()
        self._pacer = Pacer(self._follow)
        self.organizer.watchers.append(self._pacer.refresh)

    @anytime
    def on_choose(self, choice: str) -> None:
        name, _, value = choice.partition("=")
        chosen = {**msgspec.structs.asdict(self._plan), name: value}
        self._plan = msgspec.convert(chosen, Plan, strict=False)

    @anytime
    def on_deck(self, _: str) -> None:
        self.on_choose(f"deck={self.fields['deck']}")

    def on_pair(self, sure: str) -> None:
        if self._may("pair", sure):
            self.organizer.pair(msgspec.structs.replace(self._plan, rounds=0))
            self._say_paired()

    def on_again(self, sure: str) -> None:
        if self._may("again", sure):
            self.organizer.pair(self.organizer.plan)
            self._say_paired()

    def on_tournament(self, sure: str) -> None:
        if self._may("tournament", sure):
            self.organizer.pair(self._plan)
            self._say_paired()

    def on_next(self, sure: str) -> None:
        if self._may("next", sure):
            self.organizer.next_round()
            self._say_paired()

    def on_end(self, sure: str) -> None:
        if self._may("end", sure):
            self.organizer.end()

    def on_wait(self, _: str) -> None:
        self._asking = ""

    def on_latecomers(self, _: str) -> None:
        self.organizer.seat_latecomers()

    @anytime
    def on_click(self, _: str) -> None:
        """The standings are one page."""

    def on_watch(self, table: str) -> None:
        if games := self.organizer.games:
            self._table, kind = int(table) % len(games), games[0][0].kind
            if kind not in self._watches:
                self._watches[kind] = (
                    DominatusWatch() if kind == "dominatus" else DomineeringWatch()
                )
                self._watches[kind].attach(self._step)
            self.watch, self._moment = self._watches[kind], ()
            self._show_watched()
            self.widget.children = [self.bridge, self.watch.widget]

    def turn(self) -> object:
        games = self.organizer.games
        return games and games[0][0].id

    def render(self) -> h.Node:
        organizer, link = self.organizer, self._link
        if self.projector.on:
            best = standings_list(link, pairing.standings(organizer.rounds)[:_ON_THE_WALL])
            return h.div(".dm-wall")[
                self.projector.render("Games won", self._title(), best, clicker=" ")
            ]
        cards = [
            table_card(link, n, games, organizer.rounds[-1][n])
            for n, games in enumerate(organizer.games)
        ]
        scored = organizer.plan.rounds and organizer.rounds
        return h.section(".dm-card.dm-games", aria_label="Games")[
            self._round() if cards else self._form(),
            self._question(),
            self.message(),
            h.div(".dm-round")[
                h.ul(".dm-plain.dm-tables")[cards],
                bool(scored)
                and h.div(".dm-stack")[
                    h.div(".dm-spread")[h.h3["Standings"], self.projector.button()],
                    standings_list(link, pairing.standings(organizer.rounds)),
                ],
            ],
            bool(cards) and fold("Play something else", self._form()),
        ]

    def _follow(self) -> None:
        if self.watch:
            # The next round may have fewer tables, or be of the other game.
            games = self.organizer.games[self._table :]
            same = games and self._watches.get(games[0][0].kind) is self.watch
            self._show_watched() if same else self._step(0)
        self.refresh()

    def _step(self, by: int) -> None:
        with self.changing():
            if by:
                return self.on_watch(str(self._table + by))
            self.watch, self.widget.children = None, [self.bridge]
            self.focus(f"[data-action=watch][data-value='{self._table}']")

    def _show_watched(self) -> None:
        assert self.watch
        duel = in_play(self.organizer.games[self._table])
        watched = Watched(f"Table {self._table + 1}", duel, named(self._link, duel))
        if (moment := (watched, duel.account, len(duel.session.nods))) != self._moment:
            self._moment = moment
            self.watch.show(watched)

    def _may(self, action: str, sure: str) -> bool:
        """Whether to go ahead. Anything that cuts games or a tournament short asks first."""
        organizer = self.organizer
        cuts = organizer.unfinished or (
            organizer.games and organizer.has_next_round and action != "next"
        )
        self._asking = action if cuts and not sure else ""
        return not self._asking

    def _question(self) -> h.Node:
        left = self.organizer.unfinished
        why = f"{counted(left, 'table')} {'has' if left == 1 else 'have'} not finished."
        title = why if left else "The tournament has rounds to go."
        said = "Every game stays saved." + " One that is cut short scores nothing." * bool(left)
        replies = row(primary("Wait", "wait"), button("Go ahead", self._asking, "sure"))
        return self._asking and dialog(title, "wait", h.p[said], replies)

    def _say_paired(self) -> None:
        self.announce(f"{self._title()}: {counted(len(self.organizer.games), 'table')}.")

    def _title(self) -> str:
        organizer = self.organizer
        if not organizer.plan.rounds:
            return organizer.plan.kind.title()
        if not organizer.games or not (organizer.has_next_round or organizer.unfinished):
            return "Final standings"
        return f"Round {len(organizer.rounds)} of {organizer.plan.rounds}"

    def _form(self) -> h.Node:
        plan, here = self._plan, len(self.organizer.present)
        names = ("board",) if plan.kind == "domineering" else ("seats", "mode", "length")
        known = {name: name for name in decks.deck_names()}

        def choice(name: str) -> h.Node:
            label, values = _CHOICES[name]
            keyed = {f"{name}={value}": text for value, text in values.items()}
            return options(label, "choose", keyed, f"{name}={getattr(plan, name)}")

        return h.div(".dm-stack")[
            h.div(".dm-row.dm-plan")[
                choice("kind"),
                [choice(name) for name in names],
                plan.kind == "dominatus" and menu("Deck", "deck", known, plan.deck, "deck"),
            ],
            h.div(".dm-ways")[
                way(
                    "users",
                    "Play once",
                    "Each pair plays twice, with sides swapped. An odd one out plays the computer."
                    if plan.kind == "domineering"
                    else "A table may get a player more or fewer, so that everyone plays.",
                    row(primary("Pair the class", "pair", disabled=not here)),
                ),
                way(
                    "trophy",
                    "Tournament",
                    "A point for each game won. Each round brings a new partner with a like score.",
                    h.div(".dm-row.dm-plan")[
                        choice("rounds"),
                        button("Start a tournament", "tournament", disabled=not here),
                    ],
                ),
            ],
            h.p(".dm-faint")[
                f"{counted(here, 'student')} here. Their screens go to the game by themselves."
                if here
                else "Nobody is here yet. Students can be paired once they have joined."
            ],
        ]

    def _round(self) -> h.Node:
        organizer = self.organizer
        done, late = len(organizer.games) - organizer.unfinished, len(organizer.unseated)
        onward = button if organizer.unfinished else primary
        return h.div(".dm-spread")[
            h.div[
                h.h2[self._title()],
                h.p(".dm-faint")[f"{done} of {counted(len(organizer.games), 'table')} finished"],
            ],
            row(
                bool(late) and button(f"Seat {counted(late, 'latecomer')}", "latecomers"),
                organizer.has_next_round and onward("Next round", "next"),
                not organizer.plan.rounds and onward("Pair again", "again"),
                button("End the tournament" if organizer.plan.rounds else "End the games", "end"),
            ),
        ]
