"""A guess at the parts of a word that the glossary lacks. No guess is better than a bad one."""

import math
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import islice, pairwise

from dominatus_widgets.morphology.entry import Entry, Piece, literal_of
from dominatus_widgets.morphology.glossary import Glossary
from dominatus_widgets.morphology.homographs import warning
from dominatus_widgets.morphology.morpheme import Morpheme
from dominatus_widgets.morphology.speller import Speller, Spelling, part_ids

SHORTEST_WORD = 7
# How much likelier (as a logarithm) the best spelling must be than any other, and than chance.
MARGIN, EVIDENCE = 2.0, 6.0
# What a letter of a word costs if it is there by chance.
_CHANCE = 2.5
_MOST_SPELLINGS = 2000
# A word this short turns up inside others by accident.
_SHORT = 5
# Two of these in one word are chemical elements: hydrochloric is no "pale green water".
_ELEMENTS = {"hydr": "hydrogen", "chlor": "chlorine", "oxy": "oxygen"}

_Reading = tuple[Piece, str]
_Step = tuple[str, str]
_EDGE = ("", "")


def _step(piece: Piece) -> _Step:
    return piece.text, piece.morpheme.id if piece.morpheme else ""


class Guesser:
    """Weighs each way to spell a word by how often the glossary has one piece after another."""

    def __init__(self, glossary: Glossary) -> None:
        self._speller = Speller(glossary.morphemes.values())
        self._pairs: Counter[tuple[_Step, _Step]] = Counter()
        for entry in glossary.entries.values():
            self._pairs.update(pairwise([_EDGE, *map(_step, entry.pieces), _EDGE]))
        self._uses: Counter[_Step] = Counter()
        self._followers: Counter[_Step] = Counter()
        for (step, _), times in self._pairs.items():
            self._uses[step] += times
            self._followers[step] += 1
        self._total = self._uses.total()

    def guess(self, word: str) -> Spelling | None:
        """The one spelling that stands out, if there is one."""
        # English un- is not Latin uni-, which it would be taken for.
        if len(word) < SHORTEST_WORD or word.startswith("un"):
            return None
        spellings = islice(self._speller.spellings(word), _MOST_SPELLINGS)
        ranked = sorted(((self._weight(s), s) for s in spellings), key=lambda pair: -pair[0])
        if not ranked:
            return None
        weight, best = ranked[0]
        rival = next((w for w, other in ranked if part_ids(other) != part_ids(best)), -math.inf)
        clear = weight - rival >= MARGIN and weight + _CHANCE * len(word) >= EVIDENCE
        return best if clear and _telling(best) else None

    def _weight(self, spelling: Spelling) -> float:
        weight = 0.0
        for step, following in pairwise([_EDGE, *map(_step, spelling), _EDGE]):
            # Witten-Bell smoothing: a piece with many different followers may well have another.
            new = self._followers[step] + 1
            anywhere = (self._uses[following] + 0.5) / (self._total + 1)
            seen = self._pairs[step, following]
            weight += math.log((seen + new * anywhere) / (self._uses[step] + new))
        return weight


def _telling(spelling: Spelling) -> bool:
    """Whether it has a root, and too many letters in its prefixes and roots to be an accident."""
    kinds = [(p.morpheme.kind, len(p.text)) for p in spelling if p.morpheme]
    roots = [length for kind, length in kinds if kind == "root"]
    letters = sum(length for kind, length in kinds if kind != "suffix")
    return len(kinds) > 1 and bool(roots) and (max(roots) >= 4 or letters >= 7)


class _Senses:
    """What each part means in the glossary's words, and what each prefix means on a whole word."""

    def __init__(self, glossary: Glossary) -> None:
        self._anywhere: dict[Morpheme, Counter[str]] = defaultdict(Counter)
        self._prefixed: dict[str, Counter[_Reading]] = defaultdict(Counter)
        for entry in glossary.entries.values():
            for piece, gloss in entry.readings:
                if piece.morpheme:
                    self._anywhere[piece.morpheme][gloss] += 1
            first, gloss = entry.readings[0]
            rest = entry.word.removeprefix(first.text)
            if first.morpheme and len(rest) > _SHORT and rest in glossary.entries:
                self._prefixed[first.text][first, gloss] += 1

    def of(self, piece: Piece) -> str:
        if piece.morpheme is None:
            return ""
        if piece.morpheme.kind == "suffix":
            return piece.morpheme.gloss
        return _likeliest(self._anywhere[piece.morpheme]) or piece.morpheme.gloss

    def as_prefix(self, letters: str) -> _Reading | None:
        """The part that these letters are before a whole word, if they are seldom another."""
        uses = self._prefixed.get(letters, Counter())
        if uses.total() < 2 or letters == "un":
            return None
        (piece, _), _ = uses.most_common(1)[0]
        glosses = Counter({gloss: times for (p, gloss), times in uses.items() if p == piece})
        return (piece, _likeliest(glosses)) if glosses.total() > 0.8 * uses.total() else None


def _likeliest(glosses: Counter[str]) -> str:
    """The usual sense, or the two commonest if the second is not rare."""
    top = glosses.most_common(2)
    return " or ".join(gloss for gloss, times in top if 3 * times >= top[0][1])


@lru_cache(maxsize=2)
def _models(glossary: Glossary) -> tuple[Guesser, _Senses]:
    return Guesser(glossary), _Senses(glossary)


def guessed(word: str, glossary: Glossary) -> Entry | None:
    """A guess at a word. One that is built on a glossary word takes that word's senses."""
    if len(word) < SHORTEST_WORD:
        return None
    guesser, senses = _models(glossary)
    readings = _grown(word, glossary, senses)
    if not readings and not _is_built_on_a_reject(word, glossary):
        readings = [(piece, senses.of(piece)) for piece in guesser.guess(word) or ()]
    if not readings:
        return None
    pieces = tuple(piece for piece, _ in readings)
    parts = tuple(piece.morpheme for piece in pieces if piece.morpheme)
    elements = _ELEMENTS if sum(part.id in _ELEMENTS for part in parts) > 1 else {}
    glosses = tuple(
        elements.get(piece.morpheme.id, gloss) if piece.morpheme else gloss
        for piece, gloss in readings
        if not piece.linking
    )
    literal = literal_of(pieces, glosses)
    return Entry(word, parts, pieces, literal, in_glossary=False, glosses=glosses)


def _grown(word: str, glossary: Glossary, senses: _Senses) -> list[_Reading]:
    """A glossary word with a suffix added, or a prefix, or another word: volume + metric."""
    if entry := glossary.entries.get(word):
        return [] if warning(word) else entry.readings
    for cut in range(len(word) - 2, _SHORT - 1, -1):
        front, back = word[:cut], word[cut:]
        base = next(filter(None, (glossary.entries.get(front + end) for end in ("", *"ey"))), None)
        if base and len(base.word) > _SHORT and not warning(base.word):
            suffixes = [m for m in glossary.morphemes.values() if back in m.spellings]
            if suffix := next((m for m in suffixes if m.kind == "suffix"), None):
                *kept, (last, gloss) = base.readings
                last = last._replace(text=last.text[: len(last.text) - len(base.word) + cut])
                return [*kept, (last, gloss), (Piece(back, suffix), suffix.gloss)]
            for shared in (0, 1, 2):
                # Volume and metric share their me.
                second = glossary.entries.get(word[len(base.word) - shared :])
                if second and len(second.word) > _SHORT and word.startswith(base.word):
                    whole = Piece(base.word[: len(base.word) - shared])
                    return [(whole, base.word), *second.readings]
    for cut in range(len(word) - _SHORT - 1, 1, -1):
        prefix = senses.as_prefix(word[:cut])
        if prefix and (rest := _grown(word[cut:], glossary, senses)):
            return [prefix, *rest]
    return []


def _is_built_on_a_reject(word: str, glossary: Glossary) -> bool:
    """Whether it starts with a word that only looks classical, as playability does."""
    fronts = (word[:cut] for cut in range(4, len(word) - 2))
    return any("English" in glossary.reason_against(front) for front in fronts)
