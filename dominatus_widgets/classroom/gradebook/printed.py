"""Pages to print: cards of aliases, and a page for each parent.

The browser puts a real name in whatever has `data-alias`.
"""

from collections.abc import Sequence
from datetime import date

import htpy as h

from dominatus_widgets.classroom.html_file import html_file

_STYLES = ("report/printed.css", "gradebook/printed.css")


def document(title: str, *body: h.Node) -> bytes:
    printing = h.button(".dm-print", onclick="print()")["Print"]
    return html_file(title, _STYLES, printing, body).encode()


def day(when: date) -> str:
    return f"{when:%b} {when.day}"


def cards(name: str, aliases: Sequence[str]) -> bytes:
    """Cards to cut out, and then the teacher's list."""
    cut = [
        h.div[
            h.small[f"Dominatus · {name}"],
            h.b(translate="no")[alias],
            h.small["This is your alias. Type it every time, and never your real name."],
        ]
        for alias in aliases
    ]
    return document(
        f"Alias cards, {name}",
        h.div(".dm-cards")[cut],
        h.section(".dm-page")[
            h.h1[f"Who is who in {name}"],
            h.p["For the teacher. Write each name as you hand out the cards, and keep this safe."],
            h.ol(".dm-who")[[h.li[alias] for alias in aliases]],
        ],
    )
