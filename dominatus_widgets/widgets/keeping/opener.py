"""Opens what a teacher pastes or picks on a demonstration board, and offers a hand-in's games."""

from collections.abc import Callable, Iterable

import htpy as h

from dominatus_widgets.errors import InputError
from dominatus_widgets.records import Record, files
from dominatus_widgets.records.opening import codes_in, codes_in_file, open_codes
from dominatus_widgets.records.parcels import Part
from dominatus_widgets.records.registry import GAMES
from dominatus_widgets.seats import Playable
from dominatus_widgets.widgets.base.controls import button, field, row, upload
from dominatus_widgets.widgets.base.panel import Panel, anytime
from dominatus_widgets.widgets.keeping.codes import MOST_PASTED

_OTHERS = {
    "answers": "a lesson’s answers, for the class report",
    "deck": "a deck",
    "assignment": "an assignment",
    **dict.fromkeys(
        ("dominatus", "tile-study", "tile-puzzle"), "Dominatus, for the Dominatus demonstration"
    ),
    **dict.fromkeys(
        ("domineering", "study", "puzzle"), "Domineering, for the Domineering demonstration"
    ),
}


class Opener:
    """A board's attribute `opener`. It gives `opened` a record of the first of `kinds` there is."""

    def __init__(self, panel: Panel, kinds: tuple[str, ...], opened: Callable[[Record], None]):
        self._panel, self._kinds, self._opened = panel, kinds, opened
        self._offered: dict[str, Record] = {}
        self._parts: set[Part] = set()

    def paste(self, text: str) -> None:
        self._take(codes_in(text))

    @anytime
    def on_upload(self, _: str) -> None:
        self._panel.said = ""
        self._take(code for name, data in self._panel.files for code in codes_in_file(name, data))

    def on_pick(self, id: str) -> None:
        if id in self._offered:
            self._opened(self._offered[id])

    def render(self, label: str) -> h.Node:
        """The panel's action "open" must call `paste`."""
        offers = [
            button(f"{number}. {_label(record)}", "opener.pick", id, kind="dm-resume")
            for number, (id, record) in enumerate(self._offered.items(), 1)
        ]
        box = field(label, "pasted", enter="open", limit=MOST_PASTED)
        return [
            offers and h.div(".dm-offered", role="group", aria_label="In that code")[offers],
            h.div(".dm-clears")[row(box, button("Open", "open"))],
            upload("Or open a saved file", "opener.upload", ".txt,.json", files.MAX_RECORD_BYTES),
        ]

    def _take(self, codes: Iterable[str]) -> None:
        found, troubles = open_codes(codes, self._parts)
        fit = [record for kind in self._kinds for record in found if record.kind == kind]
        trouble = " ".join(troubles)
        if not fit:
            held = dict.fromkeys(_OTHERS.get(record.kind, "another game") for record in found)
            raise InputError(
                trouble or f"This board cannot show that. It holds {'; and '.join(held)}."
            )
        fit = [record for record in fit if record.kind == fit[0].kind]
        if len(fit) == 1 and not trouble:
            self._offered = {}
            return self._opened(fit[0])
        self._offered = {record.id: record for record in fit}
        self._panel.say(f"Tap the one to show. {trouble}".strip(), "oops" if trouble else "note")
        self._panel.focus(".dm-offered button")


def _label(record: Record) -> str:
    held = record.content
    if isinstance(held, Playable):
        return GAMES[record.kind].label(held) + (", finished" if held.is_over else "")
    return getattr(held, "title", "") or getattr(held, "name", "") or record.kind.capitalize()
