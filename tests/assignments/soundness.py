"""What makes a week sound, checked apart from the code that drafts it."""

import re

from dominatus_widgets import records
from dominatus_widgets.course.assignments import page_for, students_code
from dominatus_widgets.course.assignments.sending import record_of
from dominatus_widgets.morphology.loading import glossary
from dominatus_widgets.paper.week_kit import WEEK_ITEMS, week_printout
from dominatus_widgets.serving import pages
from dominatus_widgets.serving.binder import Launch
from tests.paper.reading import pages_of, words_on

LAUNCH = Launch.of("https://github.com/riverside-middle-school/dominatus-widgets")


def link_of(assignment):
    page = page_for(students_code(record_of(assignment))).replace("?a=", "%3Fa%3D")
    return LAUNCH.link(pages.IN_LESSONS + page)


def faults(assignment, wanted):
    week, entries = assignment.work, glossary().entries
    decoded, exits, first, second = (
        [ask.word for ask in asks] for asks in (week.decode, week.exit, *week.forms)
    )
    places = {"the lesson": [*week.build, *decoded], "the exit": exits, "A": first, "B": second}
    if [part.id for part in week.parts] != [part.id for part in wanted]:
        yield "it has other parts"
    for part in week.parts:
        for place, words in places.items():
            if not any(part.id in word.ids for word in words):
                yield f"{place} has no word with {part.id}"
        senses = set(part.meaning.split(", "))
        if any(senses & set(wrong.split(", ")) for wrong in part.wrong):
            yield f"a wrong meaning of {part.id} is right"
    if (
        len({tuple(sorted(entries[w.text].difficulty for w in form)) for form in (first, second)})
        > 1
    ):
        yield "one form is harder"
    tested = {word.text for word in (*exits, *first, *second)}
    for ask in (*week.decode, *week.tested):
        if len(ask.wrong) != 3 or ask.word.definition != entries[ask.word.text].definition:
            yield f"{ask.word.text} lacks its definition or three others"
        if tested & {word.text for word in ask.wrong}:
            yield f"a wrong answer to {ask.word.text} teaches a tested word"
    if records.from_code(link_of(assignment)).content != assignment:
        yield "its link changes it"


def faults_on_paper(assignment):
    week = assignment.work
    for name in WEEK_ITEMS:
        sheets = list(map(words_on, pages_of(week_printout(name, "A week", week).content)))
        key = next((at for at, text in enumerate(sheets) if "Answer key" in text), 0)
        asked, answered = " ".join(sheets[:key] or sheets), " ".join(sheets[key:])
        if name != "flash-cards" and (not key or "✓" in asked):
            yield f"{name} has no key, or shows it"
        if key % 2:
            yield f"{name} has its key on the back of a student’s page"
        for part in week.parts:
            if not re.search(rf"(?<!\w){part.label}(?!\w)", asked) or part.meaning not in answered:
                yield f"{name} leaves out {part.id}"
