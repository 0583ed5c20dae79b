"""The class report as data."""

import json
from datetime import datetime, tzinfo
from functools import cache, cached_property
from typing import Any

import pandas as pd

from dominatus_widgets.aliases import is_unnamed
from dominatus_widgets.classroom.analyses import roots
from dominatus_widgets.classroom.analyses.change import Change
from dominatus_widgets.classroom.report import answers, appeals, before_after, reteach, retention
from dominatus_widgets.classroom.report.game_section import Cache, sections_of
from dominatus_widgets.classroom.report.tomorrow import Step, plan
from dominatus_widgets.classroom.report.wording import Wording
from dominatus_widgets.classroom.tables.classwork import Classwork
from dominatus_widgets.classroom.tables.simulated_games import simulated
from dominatus_widgets.course.meetings import is_review
from dominatus_widgets.plurals import counted
from dominatus_widgets.records.registry import GAMES

VERSION = 1
_LATER = ("best_roots", "retention", "appealed_words", "tests_by_root", "gain", "students")


class ReportData:
    """What to do tomorrow is ready at once, and the other tables are made when first asked for.

    Each game's section grows as games are solved.
    """

    def __init__(
        self, work: Classwork, cache: Cache | None = None, zone: tzinfo | None = None
    ) -> None:
        """Dates are shown in the `zone`, or else in this computer’s."""
        self.zone = zone
        self.wording = Wording(work.answers.lesson.unique(), work._assignments)
        self.work = work = self.wording.under_ids(work)
        self.reteach = reteach.to_reteach(work)
        self.non_words = reteach.non_words(work)
        self.missed_exercises = answers.missed_exercises(work, self.wording)
        self.sections = sections_of(work, {} if cache is None else cache)

    def __repr__(self) -> str:
        return f"<Class report: {self.summary}>"

    @cached_property
    def best_roots(self) -> pd.DataFrame:
        table = roots.rank(self.work, kind="root").drop(columns=["kind", "adjusted"])
        table = table.join(_baseline()).rename(columns={"value": "points_per_play"})
        return table.rename_axis("morpheme").reset_index()

    @cached_property
    def met(self) -> dict[str, retention.Met]:
        return retention.meetings_by_student(self.work)

    @cached_property
    def retention(self) -> pd.DataFrame:
        return retention.retention(self.met)

    @cached_property
    def appealed_words(self) -> pd.DataFrame:
        return appeals.appealed_words(self.work)

    @cached_property
    def tests_by_root(self) -> pd.DataFrame:
        return before_after.tests_by_root(self.work)

    @cached_property
    def gain(self) -> Change | None:
        return Change.of(self._tests)

    @cached_property
    def _tests(self) -> pd.DataFrame:
        return before_after.tests_by_student(self.work)

    @property
    def filled(self) -> bool:
        return all(name in vars(self) for name in _LATER)

    def fill(self) -> None:
        """Make those tables now, as a page does on a thread, so that drawing them is quick."""
        for name in _LATER:
            getattr(self, name)

    def local(self, time: pd.Timestamp) -> datetime:
        return time.to_pydatetime().astimezone(self.zone)

    def catch_up(self) -> None:
        """Bring each section up to date with the games that have been solved."""
        for section in self.sections.values():
            section.catch_up()

    @property
    def simulated(self) -> bool:
        """Whether any of the work is simulated."""
        return bool(self.work.games.simulated.any() or self.work.answers.simulated.any())

    @property
    def empty(self) -> bool:
        return self.work.games.empty and self.work.answers.empty

    @property
    def summary(self) -> str:
        work = self.work
        real = {
            *work.answers.player[~work.answers.simulated],
            *work.players.player[work.players.game.isin(work.games.game[~work.games.simulated])],
        }
        made_up = "simulated " if self.simulated and not real else ""
        students = counted(len(work.aliases), f"{made_up}student")
        return f"{students}, {work.label}, {counted(len(work.answers), f'{made_up}answer')}"

    @property
    def unnamed(self) -> str:
        """A note on the partners who typed no alias, if there are any."""
        seats = self.work.players
        games = seats.game[[is_unnamed(alias) for alias in seats.player]].nunique()
        said = (
            f"In {counted(games, 'game')}, a player typed no alias and shows as “Friend.” Their "
            "turns count for the class, but for no student. Ask both players to type an alias. "
            "A game that is only in a class file shows that way too."
        )
        return said if games else ""

    @property
    def tomorrow(self) -> list[Step]:
        steps = plan(self.reteach, self.missed_exercises, self.non_words)
        return steps + [step for section in self.sections.values() for step in section.steps()]

    def tables(self, for_people: bool = False) -> dict[str, pd.DataFrame]:
        tables = {
            "tomorrow": pd.DataFrame(self.tomorrow, columns=list(Step._fields)),
            "reteach": self.reteach,
            "retention": self.retention,
            "best_roots": self.best_roots,
            "non_words": self.non_words,
            "appealed_words": self.appealed_words,
            "missed_exercises": self.missed_exercises,
            "tests_by_root": self.tests_by_root,
        }
        for section in self.sections.values():
            tables |= section.tables(for_people)
        lists = {name: getattr(self.work, name) for name in ("games", "players", "problems")}
        return tables | {"students": self.students} | lists

    def to_dict(self) -> dict[str, Any]:
        """The report in JSON's types. What is not known is None."""
        facts = {
            "version": VERSION,
            "summary": self.summary,
            "simulated": self.simulated,
            "repeats": self.work.repeats,
            "before_and_after": self.gain and self.gain.to_dict(),
        }
        for section in self.sections.values():
            facts |= section.facts()
        return facts | {name: _records(table) for name, table in self.tables().items()}

    @cached_property
    def students(self) -> pd.DataFrame:
        """In alphabetical order, and without scores: the report ranks nobody."""
        work = self.work
        table = pd.DataFrame({"player": pd.Series(work.aliases, dtype=object)})
        seats = work.players[~work.players.computer]
        counts = {f"{kind}_games": seats.player[seats.kind == kind] for kind in GAMES}
        lessons = work.answers.drop_duplicates(["player", "lesson"])
        counts["lessons"] = lessons.player[~lessons.lesson.map(is_review).astype(bool)]
        for name, players in counts.items():
            table[name] = players.value_counts().reindex(table.player, fill_value=0).to_numpy()
        tests = self._tests.set_index("player").reindex(table.player)
        table["before"], table["after"] = tests.before.to_numpy(), tests.after.to_numpy()
        needs = self.reteach[["label", "for_whom"]].to_numpy()
        table["to_practice"] = [[part for part, who in needs if a in who] for a in table.player]
        return table


@cache
def _baseline() -> pd.DataFrame:
    table = roots.rank(simulated(), kind="root")[["value", "n", "rank"]]
    return table.set_axis(["simulated", "simulated_n", "simulated_rank"], axis="columns")


def _records(table: pd.DataFrame) -> Any:
    return json.loads(table.to_json(orient="records", date_format="iso", double_precision=4))
