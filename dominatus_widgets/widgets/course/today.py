"""The small cards beside the start page's path."""

import htpy as h

from dominatus_widgets.widgets.base.controls import page_link
from dominatus_widgets.widgets.base.icons import icon


def today_card(picture: str, title: str, about: h.Node, page: str) -> h.Node:
    head = [
        h.span(".dm-badge")[icon(picture)],
        h.span(".dm-about")[h.strong[title], " ", h.span(".dm-faint")[about]],
    ]
    return page_link(head, page, "dm-today-card dm-today-head")
