"""What a word's parts say as a phrase, and the story of a meaning that has drifted."""

import csv
import re
from bisect import bisect_left
from functools import cache

from dominatus_widgets.morphology.tables import read_lines

_POINTS_BACK = re.compile(r"^(It|Its|They|Their|This|The (\w+ )?(word|name))\b|used it")


@cache
def _lines() -> list[str]:
    """Sorted, to be searched in place: an index would cost each kernel half as much again."""
    return sorted(read_lines("phrases.csv"))


def phrase_and_story(word: str) -> tuple[str, str]:
    """A shipped word's phrase and story. In the file, `=candidate` stands for that word's story."""
    lines, start = _lines(), f"{word},"
    at = bisect_left(lines, start)
    if at == len(lines) or not lines[at].startswith(start):
        return "", ""
    _, phrase, story = next(csv.reader([lines[at]]))
    if not story.startswith("="):
        return phrase, story
    lender = story[1:]
    lenders_phrase, story = phrase_and_story(lender)
    # "It meant..." would seem to speak of the borrower.
    lead = f"Think of {lender}, “{lenders_phrase}.” " if _POINTS_BACK.search(story) else ""
    return phrase, lead + story
