"""Worksheets on a deck's words: word sums, matching and decoding."""

import random
import re
from collections.abc import Callable, Iterable, Sequence
from string import ascii_uppercase
from typing import TypeVar

from reportlab.platypus import Flowable

from dominatus_widgets.course.manifest_store import tested_words
from dominatus_widgets.decks.naming import parts_named
from dominatus_widgets.decks.points import words_of
from dominatus_widgets.dominatus.questions import definition_question
from dominatus_widgets.dominatus.vocabulary import is_easy, is_familiar, is_school_word
from dominatus_widgets.errors import InputError
from dominatus_widgets.morphology import Entry, Morpheme, loading
from dominatus_widgets.paper.document import heading, table, text
from dominatus_widgets.paper.request import Request
from dominatus_widgets.paper.worksheet import blank, worksheet

_Item = TypeVar("_Item")
_FEWEST, _DECODED, _MOST_DECODED = 4, 6, 12
# Below this on the Zipf scale, a student is unlikely to know a word already.
_RARE = 3.3
_MOST_ROOTS = 60
_LITTLE_WORDS = {"a", "an", "the", "to", "of", "or", "and", "in", "that", "one", "some", "be", "is"}


def word_sums(request: Request) -> bytes:
    words = _words(request, "sums")
    words = _varied(words, 16, _is_plain, _one_for_each(request, words, 16, _is_plain))
    joined, split = words[::2], words[1::2]

    def page(key: bool) -> list[Flowable]:
        joins = [
            [
                text("{}. <b>{}</b> =", n, " + ".join(part.label for part in entry.parts)),
                blank(entry.word, key, 24),
                text("{}", entry.definition, size=8.5),
            ]
            for n, entry in enumerate(joined, 1)
        ]
        splits = [
            [
                text("{}. <b>{}</b> =", n, entry.word),
                text("{}", _told(entry))
                if key
                else text(" + ".join(["_" * 13] * len(entry.parts))),
            ]
            for n, entry in enumerate(split, len(joined) + 1)
        ]
        return [
            heading("Add the parts to make the word"),
            text(
                "The meaning is a clue. A part may change its spelling, or need a linking letter."
            ),
            table(joins, [7, 5, 7], 36),
            heading("Split the word into its parts"),
            text("Write each part, and its meaning under it. Linking letters need no line."),
            table(splits, [1, 2.4], 33),
        ]

    return worksheet("Word sums", request, page)


def matching(request: Request) -> bytes:
    words, rng = _words(request, "matching"), random.Random(request.seed)
    first = _one_for_each(request, words, 8, is_familiar)
    entries = _apart(_varied(words, 60, is_familiar, first), _ideas, 8)
    met = dict.fromkeys(part for entry in [*entries, *words] for part in entry.parts)
    unlike = (part for part in met if part.kind == "root" and part.label not in part.meaning)
    asked = (part for tile in _asked(request) for part in tile)
    parts = _apart([*asked, *unlike], lambda part: _stems(part.meaning) | {part.label}, 10)
    if len(parts) < _FEWEST:
        parts = _apart(met, lambda part: _stems(part.meaning) | {part.label}, 10)
    sets = {
        "Match each part to its meaning": [(part.label, part.meaning) for part in parts],
        "Match each word to its meaning": [(entry.word, entry.definition) for entry in entries],
    }
    mixed = {name: rng.sample([b for _, b in pairs], len(pairs)) for name, pairs in sets.items()}

    def page(key: bool) -> list[Flowable]:
        story: list[Flowable] = []
        for name, pairs in sets.items():
            rows = [
                [
                    blank(ascii_uppercase[mixed[name].index(meaning)], key, 5),
                    text("{}. <b>{}</b>", n + 1, asked),
                    text("<b>{}.</b> {}", ascii_uppercase[n], mixed[name][n]),
                ]
                for n, (asked, meaning) in enumerate(pairs)
            ]
            story += [heading(name), table(rows, [1, 4, 9], 31)]
        return story

    return worksheet("Matching", request, page)


def decoding(request: Request) -> bytes:
    glossary, rng = loading.glossary(), random.Random(request.seed)
    words = _words(request, "decoding")
    plain = list(filter(_shows_its_roots, words))
    first = _one_for_each(request, words, _MOST_DECODED, _shows_its_roots)
    if len({entry.parts for entry in plain}) >= _DECODED:
        entries = _varied(plain, _DECODED, lambda e: not is_easy(e) and e.zipf < _RARE, first)
    else:
        entries = _varied(words, _DECODED, _shows_its_roots, first)
    questions = [definition_question(entry, glossary, rng) for entry in entries]
    clues = sorted({(p.text, gloss) for e in entries for p, gloss in e.readings if p.morpheme})

    def page(key: bool) -> list[Flowable]:
        bank = " &nbsp;·&nbsp; ".join(["<b>{}</b>&nbsp;=&nbsp;{}"] * len(clues))
        story: list[Flowable] = [
            text("Write what each word’s parts mean. Then circle the best definition.", size=9.5),
            heading("Clues", 10, 4),
            text(bank, *(said for clue in clues for said in clue), size=10),
        ]
        for n, (entry, question) in enumerate(zip(entries, questions, strict=True), 1):
            asked = [text("{}. <b>{}</b>", n, entry.word), blank(entry.literal, key, 56)]
            choices = [
                text(
                    "<b>{}. {} ✓</b>" if key and index == question.answer else "{}. {}",
                    *(ascii_uppercase[index], choice),
                    size=10,
                    leftIndent=16,
                )
                for index, choice in enumerate(question.choices)
            ]
            story += [table([asked], [1, 2.2], 40), *choices]
        return story

    return worksheet("Decoding", request, page)


def _asked(request: Request) -> list[tuple[Morpheme, ...]]:
    """For each name among the chosen roots, the parts that it means."""
    names = re.findall(r"[^\s,;/|+]+", request.roots.replace(" and ", ","))
    if len(names) > _MOST_ROOTS:
        raise InputError(f"Choose at most {_MOST_ROOTS} word parts.")
    return [parts_named(name, loading.glossary()) for name in names]


def _one_for_each(
    request: Request, words: Sequence[Entry], most: int, wanted: Callable[[Entry], bool]
) -> list[Entry]:
    """A word for each chosen part that lacks one, as far as the sheet has room."""
    chosen: list[Entry] = []
    for tile in map(set, _asked(request)):
        having = [entry for entry in words if not tile.isdisjoint(entry.parts)]
        if having and all(tile.isdisjoint(entry.parts) for entry in chosen):
            chosen.append(min(having, key=lambda e: (not is_school_word(e), not wanted(e))))
    return chosen[:most]


def _words(request: Request, sheet: str) -> list[Entry]:
    """The words with the chosen roots, or else the deck's, in the order that the seed gives."""
    glossary = loading.glossary()
    if parts := [part for tile in _asked(request) for part in tile]:
        words = [entry for part in parts for entry in glossary.family(part.id)]
    else:
        ids = {id for tile in request.load_deck().tiles for id in tile.morphemes}
        words = words_of(ids, glossary)
    fair = {
        entry.word: entry
        for entry in words
        if entry.offered
        and entry.playable
        and len(entry.parts) <= 3
        and entry.word not in tested_words()
    }
    rng = random.Random(f"{sheet} {request.seed}")
    return rng.sample([fair[word] for word in sorted(fair)], len(fair))


def _varied(
    words: Sequence[Entry], most: int, wanted: Callable[[Entry], bool], first: Sequence[Entry]
) -> list[Entry]:
    """After `first`, words that are wanted, then other school words, by turns among the roots."""
    chosen, used = list(first), [root for entry in first for root in _roots(entry)]
    left = [other for other in words if all(other.parts != entry.parts for entry in first)]
    while left and len(chosen) < most:
        entry = min(
            left[:300],
            key=lambda e: (not is_school_word(e), not wanted(e), sum(map(used.count, _roots(e)))),
        )
        chosen.append(entry)
        used += _roots(entry)
        left = [other for other in left if other.parts != entry.parts]
    if len(chosen) < _FEWEST:
        raise InputError("There are too few words for that worksheet. Add more roots.")
    return chosen


def _apart(items: Iterable[_Item], ideas: Callable[[_Item], set[str]], most: int) -> list[_Item]:
    """Items that have no idea in common, so that each has only one match."""
    chosen, taken = [], set[str]()
    for item in items:
        if taken.isdisjoint(ideas(item)):
            chosen.append(item)
            taken |= ideas(item)
    return chosen[:most]


def _roots(entry: Entry) -> list[Morpheme]:
    return [part for part in entry.parts if part.kind == "root"]


def _stems(words: str) -> set[str]:
    return {word[:4] for word in re.findall(r"\w+", words.lower())} - _LITTLE_WORDS


def _ideas(entry: Entry) -> set[str]:
    """A word's meaning, and its parts but for the ending, which tell it from its close kin."""
    stem = "+".join(part.id for part in entry.parts if part.kind != "suffix")
    return _stems(entry.definition) | {f"+{stem}"}


def _is_plain(entry: Entry) -> bool:
    """Whether it is a familiar word whose parts can be seen, as fac cannot in profit."""
    roots = [(p.text, p.morpheme) for p in entry.pieces if p.morpheme and p.morpheme.kind == "root"]
    return (
        is_familiar(entry)
        and entry.subject != "medicine"
        and all(text.startswith(root.label[:4]) for text, root in roots)
        and all(len(piece.text) == 1 for piece in entry.pieces if piece.linking)
    )


def _shows_its_roots(entry: Entry) -> bool:
    """Whether the definition echoes each root, as that of recipe ("back + take") does not."""
    roots = _roots(entry)
    return bool(roots) and all(_stems(root.meaning) & _stems(entry.definition) for root in roots)


def _told(entry: Entry) -> str:
    return " + ".join(f"{p.text} ({gloss})" if gloss else p.text for p, gloss in entry.readings)
