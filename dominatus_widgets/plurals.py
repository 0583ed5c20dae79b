"""Counting and listing things in a sentence."""

from collections.abc import Iterable


def counted(number: int, thing: str) -> str:
    """Such as "1 point" or "1,200 points"."""
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def and_list(names: Iterable[str]) -> str:
    """Such as "a", or "a, b and c"."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
