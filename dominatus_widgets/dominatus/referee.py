"""Looking a play's words up in the glossary."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import product

from dominatus_widgets.dominatus.board import Word
from dominatus_widgets.dominatus.deck import MAX_TEXT
from dominatus_widgets.dominatus.events import Play, Reading
from dominatus_widgets.dominatus.history import Turn
from dominatus_widgets.dominatus.placement import Placement
from dominatus_widgets.dominatus.spelling import nearly_spells, spells
from dominatus_widgets.errors import AmbiguousMoveError, IllegalMoveError
from dominatus_widgets.morphology import look_alikes
from dominatus_widgets.morphology.dictionary import is_word
from dominatus_widgets.morphology.entry import Entry
from dominatus_widgets.morphology.forms import plain
from dominatus_widgets.morphology.glossary import LEFT_OUT, Glossary
from dominatus_widgets.morphology.look_alikes import LookAlike
from dominatus_widgets.morphology.ordering import commonest_first
from dominatus_widgets.morphology.sensitive import is_barred, may_offer


def _rows(word: Word) -> Iterator[tuple[str, ...]]:
    return product(*(placed.tile.morphemes for placed in word.tiles))


def entries_for(word: Word, glossary: Glossary) -> tuple[Entry, ...]:
    """The glossary's words that a row of tiles makes, commonest first. Any one makes it valid."""
    entries = {entry.word: entry for row in _rows(word) for entry in glossary.made_of(row)}
    return commonest_first(entries.values())


def refusal(placement: Placement, glossary: Glossary) -> str | None:
    """A kind reason why Practice mode would not take these tiles, or None if it would."""
    wrong = [word for word in placement.words if not entries_for(word, glossary)]
    if not wrong:
        return None
    word = wrong[0]
    if len(wrong) < len(placement.words):
        return (
            f"Nearly! Your tiles also make {word} going {'down' if word.down else 'across'}, "
            "and that is not in our glossary. Tiles that touch must make a word."
        )
    if alike := look_alike(word, glossary):
        return f"{word} is not in our glossary. {true_parts(alike, glossary)} Try another word."
    if entries_for(word._replace(tiles=word.tiles[::-1]), glossary):
        return f"{word} is not in our glossary, but you are close. Try the other order."
    return f"{word} is not in our glossary. Nothing is lost, so try another word."


def look_alike(word: Word, glossary: Glossary, named: str = "") -> LookAlike | None:
    """A real word that the tiles spell but do not make, as port + -ion spells portion.

    The one that the player named comes first. A grim word is given only if they named it.
    """
    listed = [found for row in _rows(word) for found in look_alikes.spelled_by(row)]
    meant = entry.word if named and (entry := glossary.find(named)) else named
    spelled = [meant] * spells(word, named, glossary) + [word.letters] * may_offer(word.letters)
    known = [*listed, *filter(None, (look_alikes.named(text, glossary) for text in spelled))]
    known = [found for found in known if glossary.rejects.get(found.word) != LEFT_OUT]
    return min(known, key=lambda found: found.word != meant, default=None)


def look_alikes_in(play: Turn, glossary: Glossary) -> list[LookAlike]:
    return [found for w in play.non_words if (found := look_alike(w, glossary, play.name_of(w)))]


def true_parts(alike: LookAlike, glossary: Glossary) -> str:
    """Why a look-alike does not count."""
    word, entry = f"“{alike.word.capitalize()}”", glossary.entries.get(alike.word)
    truth = alike.truth.replace(word, "It", 1)
    if truth.startswith("It is made of other parts"):
        return f"{word} is a real word, but it{truth.removeprefix('It')}"
    literal = f": “{entry.literal}”" if entry and "+" in entry.literal and "+" not in truth else ""
    return f"{word} is a real word, but it has other parts{literal}. {truth}"


def rule_on(placement: Placement, glossary: Glossary, named: str | None, main: int | None) -> Play:
    """The play, with its main word settled and a ruling on each word."""
    named = " ".join((named or "").lower().split())
    if len(named) > MAX_TEXT:
        raise IllegalMoveError(f"That word is too long. Use at most {MAX_TEXT} letters.")
    words = placement.words
    entries = [entries_for(word, glossary) for word in words]
    meant = glossary.find(named) if named else None
    if main is None:
        main = _pick_main(placement, entries, meant)
    if main not in placement.mains:
        raise IllegalMoveError("The main word must go through all of your new tiles.")
    choices = entries[main]
    if len(choices) > 1 and not named:
        listed = " or ".join(entry.word for entry in choices)
        raise AmbiguousMoveError(f"Those tiles can make {listed}. Which do you mean?")
    if meant is not None and meant in choices:
        entries[main] = (meant,)
    elif named:
        _check_name(words[main], named, choices, glossary)
        # Spelling does not matter in this game, so a near miss means the nearest word.
        nearest = sorted(choices, key=lambda e: -SequenceMatcher(None, named, e.word).ratio())
        entries[main] = tuple(nearest)
    readings = tuple(map(_reading, words, entries))
    return Play(placement.tiles, readings, main, named or readings[main].text)


def _check_name(word: Word, named: str, made: tuple[Entry, ...], glossary: Glossary) -> None:
    """Refuse a name that the tiles could not spell, or one that would be taken for another word."""
    name = "".join(filter(str.isalnum, plain(named)))
    # The tiles' own letters stand in for a name that was not given.
    if named == word.letters:
        return
    if is_barred(name):
        raise IllegalMoveError("That word is not for this table. Try another.")
    entry, alike = glossary.find(name), look_alike(word, glossary, name)
    if entry in made:
        return
    if alike and alike.word == (entry.word if entry else name):
        if made:
            why = true_parts(alike, glossary)
            raise IllegalMoveError(f"{why} What else could {word} spell?")
        return
    # A slip of spelling is forgiven, unless it makes another real word.
    other = entry or (made and (name in glossary.rejects or is_word(name)))
    if other or not nearly_spells(word, name, glossary, (entry.word for entry in made)):
        raise IllegalMoveError(f"{word} can’t spell “{named}”. Name the word that your tiles make.")


def _pick_main(placement: Placement, entries: list[tuple[Entry, ...]], meant: Entry | None) -> int:
    mains = placement.mains
    if len(mains) == 1:
        return mains[0]
    for index in mains:
        if meant in entries[index]:
            return index
    listed = " or ".join(f"“{placement.words[index]}”" for index in mains)
    raise AmbiguousMoveError(f"Which is your main word: {listed}?")


def _reading(word: Word, entries: tuple[Entry, ...]) -> Reading:
    if entries:
        row = next(row for row in entries[0].rows if word.reads_as(row))
        return Reading(entries[0].word, row, True)
    morphemes = tuple(placed.tile.morphemes[0] for placed in word.tiles)
    return Reading(word.letters[:MAX_TEXT] or "?", morphemes, False)
