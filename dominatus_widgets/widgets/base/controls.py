"""The buttons and inputs that panels are built from."""

from collections.abc import Mapping

import htpy as h


def button(
    label: h.Node,
    action: str,
    value: object = "",
    *,
    kind: str = "",
    pressed: bool | None = None,
    disabled: bool = False,
    name: str | None = None,
) -> h.Element:
    """A button for `on_<action>(value)`. `kind` is CSS classes; `name` is for screen readers."""
    return h.button(
        type="button",
        class_=["dm-button", kind],
        data_action=action,
        data_value=str(value) or None,
        aria_pressed=None if pressed is None else str(pressed).lower(),
        aria_label=name,
        title=name,
        disabled=disabled,
    )[label]


def primary(label: h.Node, action: str, value: object = "", *, disabled: bool = False) -> h.Element:
    """The one button that the student most likely wants."""
    return button(label, action, value, kind="dm-primary", disabled=disabled)


def row(*children: h.Node) -> h.Element:
    return h.div(".dm-row")[children]


def options(label: str, action: str, choices: Mapping[str, str], chosen: object) -> h.Element:
    """A labelled row of buttons, one of them pressed. `choices` maps values to their labels."""
    return h.div(".dm-options", role="group", aria_label=label)[
        h.span(".dm-label")[label],
        h.div(".dm-segments")[
            [button(text, action, key, pressed=key == str(chosen)) for key, text in choices.items()]
        ],
    ]


def field(
    label: str,
    name: str,
    value: str = "",
    *,
    enter: str | None = None,
    hint: str | None = None,
    limit: int = 60,
    lines: int = 1,
    live: bool = False,
) -> h.Element:
    """A text box, read from `Panel.fields[name]`.

    Enter does the action `enter`, and so does typing if it is `live`. What the user typed stays
    until `value` changes, or until a "dm-clears" element around the box sends it.
    """
    common = {
        "name": name,
        "data-enter": enter,
        "data-live": live,
        "data-start": value,
        "placeholder": hint,
        "maxlength": limit,
        "autocomplete": "off",
        "autocapitalize": "off",
        "autocorrect": "off",
        "spellcheck": "false",
        "writingsuggestions": "false",
    }
    box = (
        h.textarea(common, rows=lines, translate="no")[value]
        if lines > 1
        else h.input(common, value=value)
    )
    return h.label(".dm-field")[h.span(".dm-label")[label], box]


def menu(
    label: str, name: str, choices: Mapping[str, str], chosen: object, change: str | None = None
) -> h.Element:
    """A drop-down list, read from `Panel.fields[name]`. Picking does the action `change`."""
    listed = [h.option(value=key, selected=key == str(chosen))[t] for key, t in choices.items()]
    box = h.select(name=name, data_change=change, data_start=str(chosen))[listed]
    return h.label(".dm-field")[h.span(".dm-label")[label], box]


def upload(label: str, action: str, accept: str, most_bytes: int) -> h.Element:
    """A file picker. The handler finds the names and contents in `Panel.files`."""
    return h.label(".dm-field")[
        h.span(".dm-label")[label],
        h.input(
            type="file", multiple=True, accept=accept, data_upload=action, data_most=most_bytes
        ),
    ]


def speaker(word: str) -> h.Element:
    """A button that says a word aloud in the browser's own voice."""
    return h.button(".dm-button.dm-small", type="button", data_speak=word)[
        "Hear it", h.span(".dm-unseen", translate="no")[f": {word}"]
    ]


def fold(title: h.Node, *children: h.Node) -> h.Element:
    """A section that the user opens and closes. It stays as they left it."""
    return h.details(".dm-fold")[h.summary[title], h.div(".dm-stack")[children]]


def page_link(label: h.Node, notebook: str, kind: str = "") -> h.Element:
    """A link to another notebook, given relative to this one, that works in Voilà and Lab."""
    return h.a(href=notebook, class_=kind or None, data_notebook=True)[label]


def place(name: str, action: str, value: str) -> h.Element:
    """Marks what is open, so that "Carry on" can do `action(value)` in a new kernel."""
    return h.span(hidden=True, data_place=name, data_return=action, data_to=value or None)


def dialog(
    title: str, close: str, *body: h.Node, key: str | None = None, cross: bool = False
) -> h.Element:
    """It lies over the whole page. Escape does the action `close`, and so does its `cross`."""
    heading = h.h2[title]
    if cross:
        heading = h.div(".dm-spread")[heading, button("✕", close, kind="dm-close", name="Close")]
    return h.dialog(".dm-dialog", aria_label=title, data_close=close, data_key=key, tabindex="-1")[
        h.div(".dm-stack")[heading, body]
    ]


def pips(done: int, total: int, word: str = "done") -> h.Element:
    return h.span(".dm-pips", role="img", aria_label=f"{done} of {total} {word}")[
        "●" * done + "○" * (total - done)
    ]
