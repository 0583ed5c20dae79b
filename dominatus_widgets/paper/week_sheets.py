"""A week's worksheet, homework and quizzes. Each is the students' pages, and then the key."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from string import ascii_uppercase

from reportlab.platypus import CondPageBreak, Flowable, KeepTogether, Spacer

from dominatus_widgets.course.assignments.marking import DECODE, EXIT, QUIZZES, mixed
from dominatus_widgets.course.assignments.suiting import words_for
from dominatus_widgets.course.assignments.words import entry_of, glossary_of, morphemes_with
from dominatus_widgets.morphology import Entry
from dominatus_widgets.paper.document import GRAY, heading, pdf, table, text
from dominatus_widgets.paper.worksheet import before_the_key, blank, top
from dominatus_widgets.records.assignment import Ask, Part, Week, Word

_MOST_SENTENCES = 2
# About how high a question is. A heading does not keep with one that is itself kept together.
_QUESTION = 55


class _Sheet:
    """One pass through a sheet, which numbers its questions. With `key`, they are answered."""

    def __init__(self, week: Week, key: bool) -> None:
        self.week, self.key, self._numbers = week, key, count(1)
        self._morphemes = morphemes_with(week.parts)

    def entry(self, word: Word) -> Entry:
        return entry_of(word, self._morphemes)

    def numbered(self, markup: str, *values: object) -> Flowable:
        return text("{}. " + markup, next(self._numbers), *values)

    def example(self, part: Part) -> str:
        """Not one of the words that are to be made below it."""
        taught = (part.example, *(ask.word for ask in self.week.decode))
        fit = (word for word in taught if word and word not in self.week.build)
        return next((f"as in {word.text}" for word in fit if part.id in word.ids), "")

    def choose(self, question: Flowable, choices: Sequence[str], right: str) -> Flowable:
        """Short choices go on one line, and long ones on two."""
        cells = [
            text(
                "<bullet><b>{}.</b></bullet>"
                + ("<b><u>{}</u> ✓</b>" if self.key and choice == right else "{}"),
                *(letter, choice),
                size=9,
                bulletFontSize=9,
                bulletIndent=12,
                leftIndent=26,
            )
            for letter, choice in zip(ascii_uppercase, choices, strict=False)
        ]
        across = 4 if max(map(len, choices)) < 24 else 2
        cells += [text("")] * (-len(cells) % across)
        grid = table([cells[at : at + across] for at in range(0, len(cells), across)], [1] * across)
        grid.setStyle([("VALIGN", (0, 0), (-1, -1), "TOP"), ("TOPPADDING", (0, 0), (-1, -1), 1)])
        return KeepTogether([question, Spacer(1, 2), grid, Spacer(1, 5)])

    def definitions(
        self, exercise: str, asks: Iterable[Ask], split: bool = False
    ) -> list[Flowable]:
        def question(word: Word) -> Flowable:
            if not split:
                return self.numbered("<b>{}</b>", word.text)
            chunks = [chunk for chunk in self.entry(word).chunks if not chunk.head.linking]
            told = "{} (<u><b>{}</b></u>)" if self.key else "{} (____________)"
            values = [v for c in chunks for v in (c.text, c.gloss)[: 1 + self.key]]
            return self.numbered(
                "<b>{}</b> = " + " + ".join([told] * len(chunks)), word.text, *values
            )

        return [
            self.choose(
                question(ask.word),
                mixed((one.definition for one in (ask.word, *ask.wrong)), exercise + ask.word.text),
                ask.word.definition,
            )
            for ask in asks
        ]


def worksheet(title: str, week: Week, paper: str) -> bytes:
    def page(sheet: _Sheet) -> list[Flowable]:
        meanings = mixed({part.meaning for part in week.parts}, title)
        parts = [
            [
                sheet.numbered("<b>{}</b>", part.label),
                text("<i>{}</i>", sheet.example(part)),
                blank(part.meaning, sheet.key, 34),
            ]
            for part in week.parts
        ]
        sums = [
            [
                sheet.numbered("<b>{}</b> =", " + ".join(p.label for p in sheet.entry(word).parts)),
                blank(word.text, sheet.key, 24),
                text("{}", word.definition, size=8.5),
            ]
            for word in week.build
        ]
        return [
            heading("What does each part mean?"),
            _bank("Choose from", meanings),
            table(parts, [3, 5, 7], 23),
            heading("Add the parts to make the word"),
            _hint("A part may change its spelling, or need another letter."),
            table(sums, [7, 5, 7]),
            CondPageBreak(2 * _QUESTION),
            heading("Decode the word"),
            _hint("Write what each part means. Then circle the best definition."),
            *sheet.definitions(DECODE, week.decode, split=True),
            CondPageBreak(_QUESTION * min(len(week.exit) + 1, 8)),
            heading("Exit ticket: circle the best definition"),
            *sheet.definitions(EXIT, week.exit),
        ]

    return _with_key("Worksheet", title, week, paper, page)


def homework(title: str, week: Week, paper: str) -> bytes:
    glossary = glossary_of(week)
    taught = [ask.word for ask in week.decode]

    def examples(part: Part) -> str:
        known = (entry.word for entry in words_for(glossary.morphemes[part.id], glossary))
        listed = [*(word.text for word in (*week.build, *taught) if part.id in word.ids), *known]
        return "Such as " + ", ".join(list(dict.fromkeys(listed))[:3])

    def page(sheet: _Sheet) -> list[Flowable]:
        def write(answer: str) -> Flowable:
            return text("<b>{}</b>", answer if sheet.key else "")

        parts = [
            [sheet.numbered("<b>{}</b>", part.label), write(part.meaning), write(examples(part))]
            for part in week.parts
        ]
        headings = [text("<b>{}</b>", one) for one in ("Part", "It means", "A word that has it")]
        by_text = {word.text: word for word in week.build}
        fills = [
            [sheet.numbered("{}", by_text[word].definition), blank(word, sheet.key, 26)]
            for word in mixed(by_text, f"homework {title}")
        ]
        splits = [
            [
                sheet.numbered("<b>{}</b> =", word.text),
                blank(sheet.entry(word).word_sum, sheet.key, 66),
            ]
            for word in taught
        ]
        sentences = [
            KeepTogether(
                [
                    Spacer(1, 10),
                    sheet.numbered("<b>{}</b>: {}", word.text, word.definition),
                    Spacer(1, 12),
                    blank("Any sentence that shows this meaning.", sheet.key, 100),
                ]
            )
            for word in taught[:_MOST_SENTENCES]
        ]
        return [
            heading("Fill in the table"),
            table([headings, *parts], [3, 5, 8], [18, *[27] * len(parts)], ruled=True),
            heading("Write the word for each meaning"),
            _bank("Choose from", sorted(by_text)),
            table(fills, [5, 2]),
            heading("Split each word, and write what its parts mean"),
            table(splits, [1, 2.4], 28),
            CondPageBreak(2 * _QUESTION),
            heading("Write a sentence that shows what the word means"),
            *sentences,
        ]

    return _with_key("Homework", title, week, paper, page)


def quiz(title: str, week: Week, paper: str, form: int) -> bytes:
    exercise = QUIZZES[form]

    def page(sheet: _Sheet) -> list[Flowable]:
        parts = [
            sheet.choose(
                sheet.numbered("<b>{}</b>", part.label),
                mixed((part.meaning, *part.wrong), exercise + part.id),
                part.meaning,
            )
            for part in week.parts
        ]
        return [
            heading("Circle what each part means"),
            *parts,
            CondPageBreak(2 * _QUESTION),
            heading("Use the parts to work out each word. Circle the best definition"),
            *sheet.definitions(exercise, week.forms[form]),
            text("Score: ______ of {}", len(parts) + len(week.forms[form]), alignment=2),
        ]

    return _with_key(f"Quiz {'AB'[form]}", title, week, paper, page)


def _with_key(
    name: str, title: str, week: Week, paper: str, page: Callable[[_Sheet], list[Flowable]]
) -> bytes:
    def pages(key: bool) -> list[Flowable]:
        return [top(name, key), text("{}", title, textColor=GRAY), *page(_Sheet(week, key))]

    return pdf(f"{name} · {title}", paper, [*pages(False), *before_the_key(), *pages(True)])


def _hint(words: str) -> Flowable:
    return text("{}", words, size=9, textColor=GRAY, spaceAfter=4, keepWithNext=True)


def _bank(label: str, choices: Sequence[str]) -> Flowable:
    listed = " &nbsp;·&nbsp; ".join(["<b>{}</b>"] * len(choices))
    bank = table([[text("{}: &nbsp;" + listed, label, *choices, size=9.5)]], [1])
    bank.keepWithNext = True
    return bank
