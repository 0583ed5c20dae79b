"""Where decks and the board are kept."""

import re
from functools import cache
from pathlib import Path

from dominatus_widgets import paths, sheets
from dominatus_widgets.decks.reading import COLUMNS, read_deck
from dominatus_widgets.dominatus import Deck, Layout
from dominatus_widgets.errors import InputError
from dominatus_widgets.paths import write_whole

_NAME = re.compile(r"\w(?:[\w ,'’()&+-]{0,38}[\w)])?")
# Windows keeps these names for devices, and con is also a prefix that a teacher may pick.
_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)[0-9]", re.IGNORECASE)


@cache
def board_layout() -> Layout:
    """The 21 × 21 board."""
    return Layout.from_text((paths.DATA / "board.txt").read_text(encoding="utf-8"))


def _in_folder(folder: Path) -> dict[str, Path]:
    """Decks by lower-case name. A spreadsheet program's lock files start with ~ or a dot."""
    files = sorted(folder.glob("[!~.]*"), key=lambda path: (path.stem, path.suffix != ".csv"))
    found: dict[str, Path] = {}
    for path in files:
        if path.suffix.lower() in (".csv", ".xlsx", ".xls", ".ods"):
            found.setdefault(path.stem.lower(), path)
    return found


def own_decks() -> dict[str, Path]:
    shipped, own = _in_folder(paths.DATA / "decks"), _in_folder(paths.home() / "decks")
    return {name: path for name, path in own.items() if name not in shipped}


def _files() -> dict[str, Path]:
    return _in_folder(paths.DATA / "decks") | own_decks()


def deck_names() -> list[str]:
    """The decks that come with the game, then those in the `decks` folder of your own."""
    return [path.stem for path in _files().values()]


def load_deck(name: str = "classic") -> Deck:
    """One of `deck_names()`."""
    path = _files().get(name.strip().lower())
    if path is None:
        known = ", ".join(deck_names())
        raise InputError(f"There is no deck called “{name[:40]}”. Choose from: {known}.")
    try:
        return read_deck(path)
    except InputError as error:
        raise InputError(f"The deck in {path.name} cannot be used.\n{error}") from error


def check_name(name: str) -> None:
    """Refuse a name that a deck of your own could not be saved under."""
    if not _NAME.fullmatch(name) or _DEVICE.fullmatch(name):
        raise InputError(
            f"“{name[:40]}” cannot be a deck’s name. Use up to 40 letters, digits, spaces and "
            "hyphens, like week-3."
        )
    if name.lower() in _in_folder(paths.DATA / "decks"):
        raise InputError(f"The game already has a deck called “{name}”. Pick another name.")


def deck_csv(deck: Deck) -> bytes:
    """A file that `read_deck` reads back as the same tiles."""
    rows = (
        ("|".join(tile.morphemes) or tile.label, copies, tile.points)
        for tile, copies in zip(deck.tiles, deck.copies, strict=True)
    )
    return sheets.to_csv([COLUMNS.columns, *rows])


def save_deck(deck: Deck) -> Path:
    """Put a deck where `load_deck` finds it. One that it replaces is kept in `decks/earlier`."""
    check_name(deck.name)
    folder, data = paths.home() / "decks", deck_csv(deck)
    path = folder / f"{deck.name}.csv"
    try:
        if (old := _in_folder(folder).get(deck.name.lower())) and old.suffix == ".csv":
            path = old
            if old.read_bytes() != data:
                _keep_earlier(old)
        write_whole(path, data)
    except OSError as error:
        raise InputError(f"The deck cannot be saved in {folder}: {error.strerror}.") from error
    return path


def remove_deck(name: str) -> None:
    """Move a deck of your own to `decks/earlier`."""
    while old := own_decks().get(name.lower()):
        _keep_earlier(old)
        old.unlink()


def _keep_earlier(deck: Path) -> None:
    folder = deck.parent / "earlier"
    kept = len(list(folder.glob("*")))
    while (copy := folder / f"{deck.stem} {kept + 1}{deck.suffix}").exists():
        kept += 1
    write_whole(copy, deck.read_bytes())
