"""The referee and the textbook: every morpheme and word that we know."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from types import MappingProxyType

from dominatus_widgets.morphology.dictionary import is_word
from dominatus_widgets.morphology.entry import UNWRITTEN, Entry, read_entry
from dominatus_widgets.morphology.forms import plain, regular_forms, uninflected
from dominatus_widgets.morphology.morpheme import Morpheme
from dominatus_widgets.morphology.ordering import commonest_first

# The reason given for a word that is unfit for a classroom, or that a teacher has removed.
LEFT_OUT = "Left out of a glossary for classrooms."


class _Entries(Mapping[str, Entry]):
    """Entries by word. A line of the file becomes an Entry on first use, so a lesson opens fast."""

    def __init__(self, held: dict[str, Entry | str], morphemes: Mapping[str, Morpheme]) -> None:
        self.held, self._morphemes = held, morphemes

    def __getitem__(self, word: str) -> Entry:
        entry = self.held[word]
        if isinstance(entry, str):
            entry = self.held[word] = read_entry(entry, self._morphemes)
        return entry

    def __contains__(self, word: object) -> bool:
        return word in self.held

    def __iter__(self) -> Iterator[str]:
        return iter(self.held)

    def __len__(self) -> int:
        return len(self.held)

    @cached_property
    def holding(self) -> dict[str, list[str]]:
        """The words that hold each morpheme."""
        words = defaultdict(list)
        for word, entry in self.held.items():
            if isinstance(entry, str):
                ids = set(entry.split(",", 2)[1].split("+"))
            else:
                ids = {part.id for part in entry.parts}
            for id in ids:
                words[id].append(word)
        return words


class Glossary:
    """Morphemes by id and entries by word. It never changes once made.

    An entry may be given as its line of words.csv. `rejects` says why a word is not an entry.
    """

    def __init__(
        self,
        morphemes: Iterable[Morpheme],
        entries: Iterable[Entry | str],
        rejects: Mapping[str, str] | None = None,
    ) -> None:
        self.morphemes: Mapping[str, Morpheme] = MappingProxyType({m.id: m for m in morphemes})
        held = {e.partition(",")[0] if isinstance(e, str) else e.word: e for e in entries}
        self._entries = _Entries(held, self.morphemes)
        self.entries: Mapping[str, Entry] = self._entries
        self.rejects: Mapping[str, str] = MappingProxyType(dict(rejects or {}))
        self._families: dict[str, tuple[Entry, ...]] = {}

    def find(self, text: str) -> Entry | None:
        """The entry for a word, or for its plural or other inflection, however it is typed."""
        word = plain(text)
        if word in self.entries:
            return self.entries[word]
        headword = self.headword(word)
        return self.entries.get(headword) if headword and self.may_grow(word, headword) else None

    def headword(self, word: str) -> str | None:
        """The likeliest entry or reject that this word is an inflection of."""
        return next((w for w in uninflected(word) if w in self.entries or w in self.rejects), None)

    def may_grow(self, word: str, headword: str) -> bool:
        """Whether a word is the real spelling of a form of another, as former is not of form."""
        if reason := self.reason_against(word):
            return reason.startswith((f"It is a form of {headword}", f"It is {headword} "))
        # A word that is too new for the dictionary, such as a teacher's, takes the usual endings.
        return is_word(word) or (word in regular_forms(headword) and not is_word(headword))

    def reason_against(self, word: str) -> str:
        """Why a word is no entry. That it ends in -ly or -ness says nothing of its roots."""
        reason = self.rejects.get(word, "")
        return "" if reason.startswith(("It ends in -ly,", "It ends in -ness,")) else reason

    def made_of(self, ids: tuple[str, ...]) -> tuple[Entry, ...]:
        """The words that this row of morphemes makes (see `Entry.rows`), commonest first."""
        # Only the smallest family is read. The whole glossary would take half a second.
        held = [id for id in ids if id not in UNWRITTEN] or ids
        rarest = min(held, key=lambda id: len(self._entries.holding.get(id, ())), default="")
        return tuple(entry for entry in self.family(rarest) if ids in entry.rows)

    def family(self, morpheme_id: str) -> tuple[Entry, ...]:
        """Every word that holds this morpheme, commonest first."""
        if morpheme_id not in self._families:
            words = self._entries.holding.get(morpheme_id, ())
            self._families[morpheme_id] = commonest_first(self.entries[word] for word in words)
        return self._families[morpheme_id]

    def changed(
        self, added: Iterable[Entry], removed: Iterable[str], parts: Iterable[Morpheme] = ()
    ) -> "Glossary":
        """A glossary with more words and fewer. An added word replaces one of the same spelling."""
        new, gone = {entry.word: entry for entry in added}, dict.fromkeys(removed, LEFT_OUT)
        kept = (entry for word, entry in self._entries.held.items() if word not in gone)
        rejects = {word: why for word, why in {**self.rejects, **gone}.items() if word not in new}
        return Glossary([*self.morphemes.values(), *parts], [*kept, *new.values()], rejects)
