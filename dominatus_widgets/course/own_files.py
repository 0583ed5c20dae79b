"""Keeps the decks and words in a teacher's folder in step with those in their browser.

Games read the folder, which Binder forgets. A note of what it last held tells a file that the
teacher has changed or deleted from one that this machine never had.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from dominatus_widgets import decks, paths
from dominatus_widgets.course.cabinet import DECK, WORD, Entries, Entry, newer, stamped, under
from dominatus_widgets.decks.files import deck_csv, own_decks, remove_deck
from dominatus_widgets.errors import InputError
from dominatus_widgets.morphology import word_list
from dominatus_widgets.morphology.tables import OWN_WORDS
from dominatus_widgets.paths import write_whole


def in_step(browsers: Mapping[str, Entry]) -> Entries:
    """Put the browser's newer decks and words in the folder, and give the folder's newer ones."""
    theirs = {key: it for key, it in browsers.items() if key.startswith((DECK, WORD))}
    noted = _noted()
    ours = noted | dict(_edits(noted))
    arrived = {
        key: it
        for key, it in newer(theirs, ours).items()
        if it.text != (ours[key].text if key in ours else None)
    }
    ours |= newer(theirs, ours)
    for key, it in arrived.items():
        if key.startswith(DECK) and not _put_deck(key.removeprefix(DECK), it.text):
            # Or else its missing file would pass for one that the teacher deleted.
            del ours[key]
    if any(key.startswith(WORD) for key in arrived):
        word_list.keep_rows(filter(None, map(_cells, under(ours, WORD).values())))
    if ours != noted:
        write_whole(_note(), msgspec.json.encode(ours))
    return newer(ours, theirs)


def _note() -> Path:
    return paths.home() / ".in-step.json"


def _noted() -> Entries:
    try:
        return msgspec.json.decode(_note().read_bytes(), type=Entries)
    except (OSError, msgspec.DecodeError):
        return {}


def _edits(noted: Entries) -> Iterator[tuple[str, Entry]]:
    """What has changed in the folder. A file that cannot be read has changed nothing."""
    found: dict[str, tuple[str | None, float | None]] = dict.fromkeys(noted, (None, None))
    for name, path in own_decks().items():
        found.pop(DECK + name, None)
        with suppress(InputError):
            deck = decks.read_deck(path)
            text = json.dumps([deck.name, deck_csv(deck).decode()])
            found[DECK + name] = text, path.stat().st_mtime
    if (file := paths.home() / OWN_WORDS).is_file():
        try:
            for word, row in word_list.rows_in(file).items():
                found[WORD + word] = json.dumps(row), file.stat().st_mtime
        except InputError:
            found = {key: it for key, it in found.items() if not key.startswith(WORD)}
    for key, (now, when) in found.items():
        if key not in noted or now != noted[key].text:
            yield key, stamped(now, noted.get(key), when)


def _put_deck(name: str, text: str | None) -> bool:
    try:
        if text is None:
            remove_deck(name)
        else:
            title, table = msgspec.json.decode(text, type=tuple[str, str])
            decks.save_deck(decks.read_deck(f"{title}.csv", table.encode()))
    except (InputError, msgspec.DecodeError):
        return False
    return True


def _cells(text: str) -> tuple[str, ...]:
    try:
        return msgspec.json.decode(text, type=tuple[str, ...])
    except msgspec.DecodeError:
        return ()
