"""What the maker shows of a week's deck and printouts, and of the other kinds of assignment."""

import htpy as h

from dominatus_widgets.course.contents import contents
from dominatus_widgets.decks import DeckReport
from dominatus_widgets.dominatus import Deck
from dominatus_widgets.domineering.position import SIDE_NAMES
from dominatus_widgets.paper.request import PAPER_NAMES
from dominatus_widgets.paper.week_kit import WEEK_ITEMS
from dominatus_widgets.records.assignment import Games, Lesson, Puzzle, Puzzles
from dominatus_widgets.widgets.base.controls import button, menu, page_link, primary, row
from dominatus_widgets.widgets.teacher.deck_builder import tiles_of
from dominatus_widgets.widgets.teacher.printing import offer


def deck_view(deck: Deck, report: DeckReport | None) -> h.Node:
    verdict, *details = report.lines if report else ["Trying the deck in simulated games…"]
    tone = "dm-note" if not report else "dm-good" if report.plays_well else "dm-oops"
    return h.section(".dm-card", aria_label="The deck")[
        h.p(class_=["dm-message", tone])[verdict],
        bool(details) and h.ul(".dm-key")[[h.li[line] for line in details]],
        tiles_of(deck),
        row(button("Print its tiles", "tiles"), button("Add it to my decks", "keep_deck")),
    ]


def printouts(paper: str) -> h.Node:
    return h.section(".dm-card", aria_label="Printouts")[
        row(menu("Paper", "paper", PAPER_NAMES, paper), primary("Download all (zip)", "print")),
        h.div(".dm-shelves")[[offer("print", name, *words) for name, words in WEEK_ITEMS.items()]],
        h.p(".dm-faint")[
            "Each sheet is followed by its key, which has paper of its own even if you print on "
            "both sides. Only the flash cards need both sides."
        ],
    ]


def _moves(puzzle: Puzzle) -> list[str]:
    return [" and ".join(map(str, puzzle.position.parse_move(one).cells)) for one in puzzle.winning]


def other_view(work: Lesson | Puzzles | Games) -> h.Node:
    if isinstance(work, Lesson):
        links = [
            page_link(f"See lesson {one.number}: {one.title}", f"../{one.file}", "dm-button")
            for one in contents()
            if one.id == work.id
        ]
        return row(links)
    # The boards load only for those who set them.
    from dominatus_widgets.widgets.assignments.board_steps import task_of
    from dominatus_widgets.widgets.domineering.scenes import diagram

    if isinstance(work, Games):
        return h.div(".dm-card")[h.p[task_of(work)], tiles_of(work.deck) if work.deck else None]
    figures = [
        h.div(".dm-card")[
            diagram(puzzle.position, size=190),
            h.p[f"{SIDE_NAMES[puzzle.to_move]} wins with {', or '.join(_moves(puzzle))}."],
            button("Swap", "puzzle", place, kind="dm-small", name=f"Swap puzzle {place + 1}"),
        ]
        for place, puzzle in enumerate(work.puzzles)
    ]
    return h.div(".dm-weeks")[figures]
