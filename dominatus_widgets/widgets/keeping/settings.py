"""The settings panel. The browser sees to speech and size, from what the desk tells it."""

import htpy as h

from dominatus_widgets.widgets.base.controls import button, dialog, primary, row
from dominatus_widgets.widgets.base.icons import icon
from dominatus_widgets.widgets.base.panel import anytime
from dominatus_widgets.widgets.keeping.desk import Desk

# Each setting's icon, name and effect.
_SETTINGS: dict[str, tuple[str, str, h.Node]] = {
    "aloud": ("volume-2", "Read aloud", "Hear the lesson, each question and its choices."),
    "large": ("a-large-small", "Larger text", "Make the words and buttons bigger."),
    "fewer": ("list-minus", "Fewer choices", "Take away a wrong answer, except in a word check."),
    "spanish": (
        "languages",
        "Spanish cognates",
        [
            "See a Spanish word beside each root you work out. ",
            h.span(lang="es", translate="no")["Cognados en español."],
        ],
    ),
}


class SettingsPanel:
    """A keeper's attribute `settings`. It opens in a dialog over the page."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._open = False

    @anytime
    def on_open(self, _: str) -> None:
        self._open = True

    @anytime
    def on_close(self, _: str) -> None:
        self._open = False

    @anytime
    def on_switch(self, name: str) -> None:
        desk = self._desk
        desk.shelf.switch(desk.student, name, not getattr(desk.settings, name))
        desk.tell()

    def button(self) -> h.Node:
        label: h.Node = [icon("settings"), h.span["Settings"]]
        return button(label, "keeper.settings.open", kind="dm-small dm-settings")

    def dialog(self) -> h.Node:
        if not self._open:
            return None
        student, close = self._desk.student, "keeper.settings.close"
        kept = (
            "Type your alias on the page, and these will be remembered for you."
            if student.is_guest
            else ["These are remembered for ", h.strong(translate="no")[student.alias], "."]
        )
        return dialog(
            "Settings",
            close,
            [self._switch(name) for name in _SETTINGS],
            h.div(".dm-spread")[h.p(".dm-faint")[kept], row(primary("Done", close))],
            key="settings",
        )

    def _switch(self, name: str) -> h.Node:
        picture, title, effect = _SETTINGS[name]
        return h.button(
            ".dm-button.dm-switch",
            type="button",
            role="switch",
            aria_checked=str(getattr(self._desk.settings, name)).lower(),
            data_action="keeper.settings.switch",
            data_value=name,
        )[icon(picture), h.span(".dm-about")[h.strong[title], " ", h.span(".dm-faint")[effect]]]
