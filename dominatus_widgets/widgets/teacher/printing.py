"""The teacher's page for the paper kit."""

from collections.abc import Callable
from itertools import groupby

import htpy as h

from dominatus_widgets import decks
from dominatus_widgets.errors import InputError
from dominatus_widgets.paper import ITEMS, Request, make
from dominatus_widgets.paper.kit import Printout, zipped
from dominatus_widgets.paper.request import PAPER_NAMES, SIDES
from dominatus_widgets.widgets.base.controls import button, field, menu, primary, row
from dominatus_widgets.widgets.base.panel import Panel

_SIZES = {"desk": "Desk size", "large": "Large"}
_GROUPS = ("Dominatus", "Domineering", "Worksheets")


def deliver(panel: Panel, job: Callable[[], Printout]) -> None:
    """Make a file while the page stays alive, and then download it."""

    def done(made: Printout) -> None:
        panel.download(*made)
        panel.say(f"Look for {made.file} in your downloads.", "good")

    panel.say("Making your file…")
    # A job for each request, so that a second tap does not cancel the first.
    panel.work(f"file {id(job)}", lambda _: job(), done)


class PaperKit(Panel):
    """Every printout, with the choices that change it."""

    def __init__(self) -> None:
        super().__init__()
        self._form = {"paper": "letter", "deck": "classic", "size": "desk", "side": "8"}
        self._form |= {"version": "1", "roots": ""}

    def on_make(self, name: str) -> None:
        request = self._request()
        deliver(self, lambda: make(name, request))

    def on_all(self, _: str) -> None:
        request = self._request()
        deliver(self, lambda: zipped("paper-kit.zip", (make(name, request) for name in ITEMS)))

    def _request(self) -> Request:
        self._form |= self.fields
        form, version = self._form, self._form["version"].strip()
        if not (version.isascii() and version.isdigit()):
            raise InputError("Type the worksheets’ version as a whole number, like 1.")
        large, side = form["size"] == "large", int(form["side"])
        return Request(form["paper"], form["deck"], large, side, int(version), form["roots"])

    def render(self) -> h.Node:
        form = self._form
        choices: dict[str, h.Node] = {
            "Dominatus": menu("Board and tiles", "size", _SIZES, form["size"]),
            "Domineering": menu(
                "Board", "side", {str(n): f"{n} × {n}" for n in SIDES}, form["side"]
            ),
            "Worksheets": [
                field("Only these roots", "roots", form["roots"], hint="Any roots", limit=400),
                field("Version", "version", form["version"], limit=6),
            ],
        }
        shelves = [
            h.section(".dm-card", aria_label=group)[
                h.h2[group], row(choices[group]), [_item(name) for name in names]
            ]
            for group, names in groupby(ITEMS, key=lambda name: ITEMS[name].group)
            if group in _GROUPS
        ]
        return h.div(".dm-stack")[
            row(
                menu("Paper", "paper", PAPER_NAMES, form["paper"]),
                menu("Deck", "deck", {name: name for name in decks.deck_names()}, form["deck"]),
                primary("Download everything (zip)", "all"),
            ),
            h.div(".dm-shelves")[shelves],
            h.div(".dm-pinned")[self.message()],
        ]


def offer(action: str, name: str, title: str, about: str, suffix: str = "pdf") -> h.Node:
    label = [
        h.span(".dm-about")[h.strong[title], h.span(".dm-faint")[about]],
        h.span(".dm-format")[f"↓ {suffix.upper()}"],
    ]
    return button(label, action, name, kind="dm-printout")


def _item(name: str) -> h.Node:
    item = ITEMS[name]
    return offer("make", name, item.title, item.about, item.suffix)
