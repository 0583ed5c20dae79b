"""The orders in which hunts, hints, trees, worksheets and computer players take words."""

from collections.abc import Iterable

from dominatus_widgets.morphology.entry import Entry


def commonest_first(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    return tuple(sorted(entries, key=lambda entry: (-entry.zipf, entry.word)))


def teaching_order(entry: Entry) -> tuple[int, int, float, str]:
    """A sort key. Plainness counts double, so that protract comes before portrait."""
    return -2 * entry.plainness - entry.familiarity, -entry.plainness, -entry.zipf, entry.word


def plainest_first(entries: Iterable[Entry]) -> list[Entry]:
    """The words that may be offered, with those first that show their parts and are known."""
    return sorted((entry for entry in entries if entry.offered), key=teaching_order)
