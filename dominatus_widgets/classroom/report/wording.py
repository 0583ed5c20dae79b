"""What a lesson asked and a student answered, from the short ids and texts that were saved."""

from collections.abc import Iterable
from dataclasses import replace

from dominatus_widgets.classroom.analyses.measures import label
from dominatus_widgets.classroom.tables.classwork import Classwork
from dominatus_widgets.course.assignments.lesson_key import manifests_for
from dominatus_widgets.course.assignments.marking import PART
from dominatus_widgets.course.manifest import Exercise, Item
from dominatus_widgets.course.meetings import ASKS, is_review, review_title
from dominatus_widgets.course.word_test_forms import SKIPPED
from dominatus_widgets.morphology import loading as glossaries
from dominatus_widgets.plurals import counted
from dominatus_widgets.records.answers import AGAIN, MAX_GIVEN
from dominatus_widgets.records.assignment import ASSIGNED, Assignment


class Wording:
    """The words of some lessons: the teacher's own where they have them, or else ours."""

    def __init__(self, lessons: Iterable[str], assignments: Iterable[Assignment] = ()) -> None:
        ids = {id for id in lessons if not is_review(id)}
        self._titles: dict[str, str] = {}
        self._versions: dict[tuple[str, str], list[Exercise]] = {}
        # What a teacher should know about any lesson whose words could not be had.
        self.notes: list[str] = []
        for manifest in manifests_for(ids, assignments):
            if manifest.problem:
                self.notes.append(f"The lesson “{manifest.title}” {manifest.problem}")
            self._titles.setdefault(manifest.id, manifest.title)
            for exercise in manifest.exercises:
                self._versions.setdefault((manifest.id, exercise.id), []).append(exercise)
        lacking = sorted(ids - set(self._titles))
        if unknown := [id for id in lacking if id.startswith(ASSIGNED)]:
            self._titles |= {id: f"Unknown assignment {n}" for n, id in enumerate(unknown, 1)}
            self.notes.append(
                f"Some work is for {counted(len(unknown), 'assignment')} that this report does "
                "not have, so its questions show as they were saved. Open the assignment’s link "
                "or file on the Assignments page, or give its file to “dominatus analyze” with "
                "--assignment."
            )
        self.notes += [
            f"The lesson “{self.lesson(id)}” is not on this computer, so its questions show as "
            "they were saved. To see your own wording, open this report from the link or the "
            "computer that your students used."
            for id in lacking
            if id not in unknown
        ]

    def lesson(self, id: str) -> str:
        if is_review(id):
            return review_title(id)
        return self._titles.get(id) or id.replace("-", " ").capitalize()

    def question(self, lesson: str, exercise: str, item: str) -> str:
        """An exercise's item, as a teacher would name it."""
        if is_review(lesson):
            return ASKS.get(exercise, "{}").format(item)
        if item.startswith(AGAIN):
            return f"A second look: what does {spelled(item.removeprefix(AGAIN))} mean?"
        if exercise == "puzzles" and not lesson.startswith(ASSIGNED):
            return "A puzzle from their own game" if item.startswith("own-") else f"Puzzle {item}"
        if texts := [found.text for found in self._items(lesson, exercise, item) if found.text]:
            return texts[0]
        if asks := self._exercise(lesson, exercise).asks:
            return asks.format(item)
        return item.replace("*", "") + "…" if len(item) == MAX_GIVEN else item

    def answer(self, lesson: str, exercise: str, item: str, given: str) -> str:
        """What a student picked or built, as a teacher would name it."""
        if is_review(lesson):
            return "I don’t know yet" if given == SKIPPED else given
        saves = "text" if item.startswith((AGAIN, PART)) else self._exercise(lesson, exercise).saves
        if saves != "word":
            return parts(given) if saves == "parts" else given
        part, is_part, meaning = given.partition("=")
        if is_part:
            return f"{spelled(part)} means “{meaning}”"
        return "I don’t know yet" if given == SKIPPED else f"the definition of {given}"

    def has_key(self, lesson: str, exercise: str, item: str) -> bool:
        return any(found.accepted for found in self._items(lesson, exercise, item))

    def is_prediction(self, lesson: str, exercise: str) -> bool | None:
        """None if the lesson is not at hand, or has no such exercise now."""
        versions = self._versions.get((lesson, exercise))
        return versions[0].guess if versions else None

    def under_ids(self, work: Classwork) -> Classwork:
        """The work, with answers that were saved under a question's text moved under its id."""
        saved = list(work.answers[["lesson", "exercise", "item"]].itertuples(index=False))
        ids = {one: self._id(*one) for one in set(saved)}
        if all(id == one.item for one, id in ids.items()):
            return work
        answers = work.answers.assign(item=[ids[one] for one in saved])
        answers["attempt"] = answers.groupby(["record", "exercise", "item"]).cumcount() + 1
        return replace(work, answers=answers.astype(work.answers.dtypes))

    def _exercise(self, lesson: str, id: str) -> Exercise:
        return self._versions.get((lesson, id), [Exercise(id)])[0]

    def _items(self, lesson: str, exercise: str, item: str) -> list[Item]:
        """The item in each version of the lesson. One version may know the name in another."""
        versions = self._versions.get((lesson, exercise), [])
        known = filter(None, (version.item([item]) for version in versions))
        names = [item, *(name for found in known for name in found.names)]
        return [*filter(None, (version.item(names) for version in versions))]

    def _id(self, lesson: str, exercise: str, item: str) -> str:
        found = self._items(lesson, exercise, item)
        return next((one.id for one in found if one.formerly), item)


def parts(ids: str) -> str:
    """The labels of ids that are joined by +."""
    return " + ".join(map(label, ids.split("+")))


def spelled(ids: str) -> str:
    """The same, without the meanings that tell look-alikes apart: unknown, or else the answer."""
    known = glossaries.glossary().morphemes
    return " + ".join(known[id].label if id in known else id for id in ids.split("+"))
