"""Counting and listing things in a sentence."""

from collections.abc import Iterable, Sequence


def counted(number: int, thing: str) -> str:
    """Such as "1 point" or "1,200 points"."""
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def and_list(names: Iterable[str]) -> str:
    """Such as "a", or "a, b and c"."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def some_of(names: Sequence[str], most: int) -> str:
    """Such as "Otter, Heron and 3 more"."""
    more = len(names) - most
    return ", ".join(names[:most]) + (f" and {more} more" if more > 0 else "")
