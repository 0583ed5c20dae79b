"""A page to print, which needs no other file."""

from collections.abc import Iterable
from pathlib import Path

import htpy as h
from markupsafe import Markup


def html_file(title: str, styles: Iterable[str], *body: h.Node) -> str:
    """`styles` name style sheets, from this folder."""
    style = "".join((Path(__file__).parent / name).read_text(encoding="utf-8") for name in styles)
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.title[title],
        h.style[Markup(style)],
    ]
    return str(h.html(lang="en")[head, h.body[body]])
