"""The grid of a live class: a card for each student."""

import time
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from dominatus_widgets.course.contents import predictions
from dominatus_widgets.live import protocol
from dominatus_widgets.live.getting_on import QUIET_SECONDS, GettingOn, Mark, at_in
from dominatus_widgets.live.student import hand_is_up
from dominatus_widgets.live.teacher import TeacherLink
from dominatus_widgets.widgets.base.controls import button, row
from dominatus_widgets.widgets.base.icons import icon
from dominatus_widgets.widgets.base.panel import anytime

# Past this many, those who need the teacher come first and the rest wait behind a button.
MOST_CARDS = 60
_MARKS: dict[Mark, tuple[str, str]] = {
    True: ("right", "✓"),
    False: ("wrong", "✕"),
    None: ("written", "✎"),
    "guess": ("guess", "?"),
}


class Card(NamedTuple):
    id: str
    name: str
    # The title of their page, or "" if they are away.
    page: str
    done: int
    total: int
    marks: tuple[Mark, ...]
    hand: bool
    trouble: str

    @property
    def stuck(self) -> bool:
        return bool(self.page and self.trouble)


class Grid:
    """A page's attribute `grid`. `title` names a notebook, given its file's name."""

    def __init__(
        self, link: TeacherLink, title: Callable[[str], str], clock: Callable[[], float] = time.time
    ) -> None:
        self._link, self._title, self._clock = link, title, clock
        self._cards: dict[str, Card] = {}
        # When each student with tasks left will have been quiet for too long.
        self._quiet_at: dict[str, float] = {}
        self._everyone, self._predictions = False, predictions()
        link.watchers.append(self._follow)

    def cards(self) -> list[Card]:
        """In the order of joining, so that no card moves from under a finger."""
        now, paused = self._clock(), self._link.paused
        cards = (self._cards.get(id) or self._made(id) for id in self._link.aliases)
        return [
            card._replace(trouble=f"Quiet for {QUIET_SECONDS // 60} min")
            if not (paused or card.trouble) and self._quiet_at.get(card.id, now + 1) <= now
            else card
            for card in cards
        ]

    def seconds_until_quiet(self) -> float | None:
        now = self._clock()
        return min((at - now for at in self._quiet_at.values() if at > now), default=None)

    @anytime
    def on_everyone(self, _: str) -> None:
        self._everyone = not self._everyone

    def render(self, cards: list[Card]) -> h.Node:
        shown, many = cards, len(cards) > MOST_CARDS
        if many and not self._everyone:
            shown = sorted(cards, key=lambda card: (not card.hand, not card.stuck))[:MOST_CARDS]
        label = f"Show all {len(cards)}" if len(shown) < len(cards) else "Show fewer"
        return [
            h.ul(".dm-class-grid", aria_label="Students")[map(_drawn, shown)],
            many and row(button(label, "grid.everyone")),
        ]

    def _follow(self, sender: str, topic: str) -> None:
        if sender not in ("", protocol.TEACHER):
            self._cards.pop(sender, None)
            self._quiet_at.pop(sender, None)
        elif topic.startswith(protocol.LOWERED):
            self._cards.pop(topic.removeprefix(protocol.LOWERED), None)
        elif topic in ("", protocol.PAUSE):
            self._cards.clear()
            self._quiet_at.clear()

    def _made(self, id: str) -> Card:
        link, now = self._link, self._clock()
        at = at_in(link.posts.get((id, protocol.AT), ""))
        page = self._title(link.here[id]) if id in link.here else ""
        going = GettingOn.of(link.work.get(id, {}).values(), at.lesson, now, self._predictions)
        if page and at.done < at.total:
            self._quiet_at.setdefault(id, now + QUIET_SECONDS)
        hand = hand_is_up(link, id)
        card = Card(id, link.name(id), page, at.done, at.total, going.marks, hand, going.trouble)
        self._cards[id] = card
        return card


@lru_cache(maxsize=1024)
def _drawn(card: Card) -> Markup:
    states = {"dm-asking": card.hand, "dm-stuck": card.stuck, "dm-gone": not card.page}
    counted = f"{card.done}/{card.total}" if card.total else ""
    return Markup(
        h.li(class_=["dm-pupil", states], data_key=card.id)[
            h.div(".dm-pupil-head")[
                h.strong(translate="no")[card.name],
                button(
                    icon("user-minus"),
                    "ask",
                    card.id,
                    kind="dm-remove",
                    name=f"Remove {card.name}",
                ),
            ],
            h.div(".dm-pupil-at")[h.span[card.page or "Away"], h.b[counted]],
            h.span(".dm-meter", aria_hidden="true")[
                h.span(style=f"width:{100 * card.done // (card.total or 1)}%")
            ],
            _marks(card.marks),
            _need(card),
        ]
    )


def _marks(marks: tuple[Mark, ...]) -> h.Node:
    if not marks:
        return h.span(".dm-marks.dm-faint")["No answers yet"]
    said = ", ".join(_MARKS[mark][0] for mark in marks)
    return h.span(".dm-marks", role="img", aria_label=f"Last answers: {said}")[
        [h.i(data_mark=name)[sign] for name, sign in map(_MARKS.__getitem__, marks)]
    ]


def _need(card: Card) -> h.Node:
    if card.hand:
        name = f"Hand up: {card.name}. Lower it"
        return button([icon("hand"), "Hand up"], "lower", card.id, kind="dm-need", name=name)
    if card.stuck:
        return h.span(".dm-need")[icon("life-buoy"), card.trouble]
    finished = card.done == card.total > 0
    return h.span(".dm-need")[finished and [icon("circle-check"), "Finished"]]
