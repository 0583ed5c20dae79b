"""Gather a class's work from wherever it is, counting each game once."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from typing import NamedTuple, TypeAlias

from dominatus_widgets import paths
from dominatus_widgets.aliases import unnamed_partners
from dominatus_widgets.classroom.intake import suspicions
from dominatus_widgets.classroom.intake.answer_copies import Handed, one_each, renames
from dominatus_widgets.classroom.intake.class_file import ClassFile, Paper
from dominatus_widgets.classroom.intake.file_items import Code, items_in
from dominatus_widgets.classroom.intake.folders_and_zips import File, files_in
from dominatus_widgets.classroom.intake.paper_copies import PaperGames, ScoreSheet
from dominatus_widgets.classroom.intake.problems import Problem
from dominatus_widgets.classroom.intake.spellings import Spellings, alias_doubt
from dominatus_widgets.classroom.intake.swelling import MAX_REFUSED, Swelling
from dominatus_widgets.classroom.tables.classwork import Classwork, Original
from dominatus_widgets.classroom.tables.columns import TABLES, problem_table, table
from dominatus_widgets.classroom.tables.game_rows import AnswerRows, Heading, Rows, rows_for
from dominatus_widgets.classroom.tables.takeovers import counted_once
from dominatus_widgets.course.assignments.lesson_key import Key
from dominatus_widgets.errors import InputError
from dominatus_widgets.morphology import loading as glossaries
from dominatus_widgets.records import Answers, Record, files, read
from dominatus_widgets.records.assignment import Assignment
from dominatus_widgets.records.board_codes import is_board
from dominatus_widgets.records.codes import read_code
from dominatus_widgets.records.deck_codes import deck_in
from dominatus_widgets.records.parcels import Part, parcels_of, part_in
from dominatus_widgets.records.record import TooBigError
from dominatus_widgets.records.registry import GAMES
from dominatus_widgets.seats import Playable
from dominatus_widgets.sheets import Upload

MAX_RECORDS = 50_000
MAX_TURNS = 2_000_000
_TEACHERS_OWN = {
    "deck": "This is a deck’s code, with no game or answers in it.",
    "board": "This is a demonstration board’s code, with no student’s game in it.",
    "assignment": "This is an assignment’s code, with no student’s answers in it.",
    "study": "This is a teacher’s study, which opens in the Domineering demonstration.",
    "tile-study": "This is a teacher’s study, which opens in the Dominatus demonstration.",
    **dict.fromkeys(
        ("puzzle", "tile-puzzle"),
        "This is the code of a puzzle that a teacher sent, with no student’s answer in it.",
    ),
}
_LIMITS = f"{MAX_RECORDS:,} games or {MAX_TURNS:,} turns and answers"
Source: TypeAlias = "str | os.PathLike[str] | Upload | Record | Iterable[Source]"


def load(
    *sources: Source,
    progress: Callable[[int], object] | None = None,
    merge: Mapping[str, str] | None = None,
) -> Classwork:
    """Read files, folders, zips, pasted text, uploads or records, or else your own saved games.

    What cannot be used is listed in `problems`, and never costs the rest. `progress` is called
    with the number of games and lessons read so far. `merge={"Oter": "Otter"}` makes two aliases
    one student.
    """
    if not sources:
        folder = paths.games_folder()
        sources = (folder,) if folder.is_dir() and any(folder.glob("*.json")) else ()
    loader = Loader(Spellings(merge), progress=progress)
    return loader.work(sources)


def _opened(source: Source) -> Iterator[File | Record | Problem]:
    if isinstance(source, Record):
        yield source
    elif isinstance(source, str | os.PathLike | Upload):
        yield from files_in(source)
    elif isinstance(source, Iterable) and not isinstance(source, bytes | bytearray | memoryview):
        for inner in source:
            yield from _opened(inner)
    else:
        raise InputError("Give load the name of a file or a folder, or some pasted text.")


class _FullError(Exception):
    """One load has taken all that it may. It gives the file that it had reached, and the limit."""


class _Kept(NamedTuple):
    revision: int
    rows: Rows
    original: Original


class Replayed(NamedTuple):
    """What came of a game's code. `typed` are its aliases, before any merge."""

    typed: list[str]
    kept: _Kept


class Loader:
    """One load. `decided` has the teacher's answer to each doubt, by its key.

    Replaying is nearly all of the work. Given an earlier load's `replayed`, or an empty dict, it
    replays only the games that are new, and fills its own `replayed` for the next.
    """

    def __init__(
        self,
        spellings: Spellings,
        decided: Mapping[str, str] | None = None,
        progress: Callable[[int], object] | None = None,
        assignments: Iterable[Assignment] = (),
        replayed: Mapping[Code, Replayed] | None = None,
    ) -> None:
        self.problems: list[Problem] = []
        self.replayed: dict[Code, Replayed] = {}
        self._earlier = replayed
        self._key = Key(assignments)
        self._spellings, self._decided, self._progress = spellings, decided or {}, progress
        self._kept: dict[str, _Kept] = {}
        self._paper = PaperGames(spellings, self._decided)
        self._class_files: list[tuple[str, ClassFile]] = []
        self._parts: dict[Part, Code] = {}
        self._handed: list[Handed] = []
        self._codes: set[str] = set()
        self._labels: Counter[str] = Counter()
        self._swelling = Swelling()
        self._repeats = self._rows = 0

    def work(self, sources: Source) -> Classwork:
        stopped = []
        for step in (partial(self._take_all, sources), self._take_paper, self._take_class_files):
            try:
                step()
            except _FullError as full:
                file, limit = full.args
                cause = f"Loading stopped here, at the limit of {limit}."
                stopped.append(Problem(file, None, cause, "Load the rest separately."))
        self.problems += stopped[:1]
        kept = counted_once(one.rows for one in self._kept.values())
        work = Classwork(
            **{
                name: table(kind, [row for rows in kept for row in getattr(rows, name)])
                for name, kind in TABLES.items()
            },
            problems=problem_table([]),
            repeats=self._repeats + self._paper.repeats + len(self._kept) - len(kept),
            _originals={id: one.original for id, one in self._kept.items()},
            _spellings=self._spellings,
            _doubts=self._paper.doubts,
            _assignments=self._key.assignments,
        )
        return replace(work, problems=problem_table([*self.problems, *self._alias_problems(work)]))

    def _take_all(self, sources: Source) -> None:
        try:
            for found in _opened(sources):
                if isinstance(found, Problem):
                    self.problems.append(found)
                elif isinstance(found, Record):
                    self._take_record(found, found, "")
                else:
                    self._take_file(found)
            self._take_parcels()
        finally:
            self._take_answers()

    def _take_parcels(self) -> None:
        for parcel in parcels_of(self._parts):
            first, code = parcel.first, self._parts[parcel.first]
            if parcel.missing:
                what = f"code for {first.lesson}" if first.lesson else "code of all their work"
                cause = f"{first.alias}’s {what} is missing {parcel.wanted}."
                fix = f"Ask {first.alias} to hand in every part. What came whole has been counted."
                self.problems.append(Problem(code.file, code.row, cause, fix))
            for text in parcel.codes:
                self._take_code(code._replace(text=text), whole=True)

    def _take_answers(self) -> None:
        self._rows -= sum(len(copy.work.answers) for copy in self._handed)
        self._key.learn(copy.work.lesson for copy in self._handed)
        marked = [copy._replace(work=self._key.marked(copy.work)) for copy in self._handed]
        kept = list(one_each(marked, self._spellings.of))
        self._repeats += len(self._handed) - len(kept)
        self.problems += renames(self._handed, kept)
        self.problems += suspicions.problems(self._handed, marked, kept)
        for record, work, file, _ in kept:
            rows = AnswerRows(_heading(record, file), self._spellings)
            rows.add(work)
            self._keep(_Kept(record.revision, rows, record))

    def _take_file(self, file: File) -> None:
        for item in items_in(file.upload, glossaries.glossary()):
            if isinstance(item, Problem):
                self.problems.append(item)
            elif isinstance(item, Code):
                self._take_code(item)
            elif isinstance(item, files.Document):
                self._take_document(item, file)
            elif isinstance(item, ClassFile):
                self._class_files.append((file.upload.name, item))
            elif self._paper.added < MAX_RECORDS:
                self._paper.add(item)
            else:
                raise _FullError(item.file, f"{MAX_RECORDS:,} games")

    def _take_code(self, code: Code, whole: bool = False) -> None:
        if self._take_again(code):
            return
        # Whatever is wrong with it is said when it is read as a record.
        with suppress(InputError):
            if not whole and (part := part_in(code.text)):
                self._parts.setdefault(part, code)
                return
        if not (record := self._decoded(code)):
            return
        # A replayed game is a hundred times the size of its code, so only the code is kept.
        kept = self._take_record(record, partial(read_code, code.text), code.file, code.row)
        if kept and self._earlier is not None and isinstance(game := record.content, Playable):
            self.replayed[code._replace(row=None)] = Replayed([s.alias for s in game.seats], kept)

    def _take_again(self, code: Code) -> bool:
        """Use an earlier load's rows, unless a player is now spelled another way."""
        key = code._replace(row=None)
        known = (self._earlier or {}).get(key)
        if not known or code.text in self._codes:
            return False
        if self._spellings.at_table(known.typed) != [it.player for it in known.kept.rows.players]:
            return False
        self._codes.add(code.text)
        self.replayed[key] = known
        self._keep(known.kept, code.row)
        return True

    def _decoded(self, code: Code) -> Record | None:
        """The code's record, unless it is damaged or has been read."""
        if code.text in self._codes:
            self._repeats += 1
            return None
        try:
            record = read_code(code.text)
            self._swelling.check(code.text, record)
        except InputError as error:
            self.problems.append(Problem.of(error, code.file, code.row))
            if isinstance(error, TooBigError) and self._swelling.refuse():
                raise _FullError(code.file, f"{MAX_REFUSED} codes that are too big") from error
            return None
        self._codes.add(code.text)
        return record

    def _take_document(self, document: files.Document, file: File) -> None:
        name, data = file.upload
        original = partial(read, file.path) if file.path else partial(files.from_json, data)
        # Replaying is nearly all of the work, and a simulation's own files are known to be legal.
        trusted = document.simulated and document.kind in GAMES and document.is_as_saved
        if trusted and (kind := rows_for(document.kind)).reads_stored:
            rows = kind(_heading(document, name), self._spellings)
            # If its fields do not hold together after all, the replay will say why.
            with suppress(LookupError, ValueError, StopIteration):
                rows.add_stored(document.stored())
                return self._keep(_Kept(document.revision, rows, original))
        try:
            record = document.replay()
        except InputError as error:
            return self.problems.append(Problem.of(error, name))
        if not document.is_as_saved:
            cause = "This file was changed after it was saved: its checksum does not match."
            fix = "Ask the student for their save code, or for a new copy of the file."
            return self.problems.append(Problem(name, None, cause, fix))
        self._take_record(record, partial(files.from_json, data), name)
        return None

    def _take_record(
        self, record: Record, original: Original, file: str, row: int | None = None
    ) -> _Kept | None:
        """It gives what it made of a game."""
        held = "deck" if deck_in(record) else "board" if is_board(record) else record.kind
        if cause := _TEACHERS_OWN.get(held):
            self.problems.append(Problem(file, row, cause, "Ask the student for their own code."))
            return None
        if isinstance(work := record.content, Answers):
            if len(self._handed) >= MAX_RECORDS or self._rows >= MAX_TURNS:
                raise _FullError(file, _LIMITS)
            self._rows += len(work.answers)
            self._handed.append(Handed(record, work, file))
            return None
        rows = rows_for(record.kind)(_heading(record, file), self._spellings)
        rows.add(record.content)
        self._keep(kept := _Kept(record.revision, rows, original), row)
        return kept

    def _take_paper(self) -> None:
        self.problems += self._paper.problems
        for file, game in self._paper.games:
            self._add_paper(game, file)

    def _take_class_files(self) -> None:
        """They come last, as a copy with aliases is worth more than one without.

        Beside work that has aliases, their made-up players would pass for more students.
        """
        nameless = bool(self._kept)
        for file, shared in self._class_files:
            for code in shared.codes:
                if (record := self._decoded(Code(code, file, None))) is None:
                    continue
                if record.id in self._kept:
                    self._repeats += 1
                elif nameless and isinstance(game := record.content, Playable):
                    record = replace(record, content=game.with_aliases(_friends(len(game.seats))))
                    self._take_record(record, record, file)
                else:
                    self._take_record(record, partial(read_code, code), file)
        sheets = [ScoreSheet(file, shared.paper) for file, shared in self._class_files]
        for file, paper in self._paper.unknown(sheets):
            friends = dict(zip(paper.players, _friends(len(paper.players)), strict=True))
            self._add_paper(paper.renamed(friends.__getitem__) if nameless else paper, file)

    def _add_paper(self, game: Paper, file: str) -> None:
        kind = str(game.__struct_config__.tag)
        id = name = f"paper {kind} {game.label}"
        while id in self._kept:
            self._labels[name] += 1
            id = f"{name} ({self._labels[name] + 1})"
        rows = rows_for(kind)(Heading(id, kind, file), self._spellings)
        rows.add_paper(game)
        self._keep(_Kept(0, rows, game))

    def _keep(self, new: _Kept, row: int | None = None) -> None:
        id, file = new.rows.heading.id, new.rows.heading.file
        if old := self._kept.get(id):
            self._repeats += 1
            if new.revision == old.revision and new.rows.course != old.rows.course:
                cause = "This went on differently from another copy of it, which counts instead."
                fix = "To see this copy, load it without the other."
                self.problems.append(Problem(file, row, cause, fix))
            if new.revision <= old.revision:
                return
            self._rows -= len(self._kept.pop(id).rows)
        if len(self._kept) >= MAX_RECORDS or self._rows >= MAX_TURNS:
            raise _FullError(file, _LIMITS)
        self._kept[id] = new
        self._rows += len(new.rows)
        if self._progress:
            self._progress(len(self._kept))

    def _alias_problems(self, work: Classwork) -> Iterator[Problem]:
        pairs = [pair for pair in work.similar_aliases if alias_doubt(*pair) not in self._decided]
        rows = [one.rows for one in self._kept.values()] if pairs else []
        # The games that were set aside are here too, for whoever left one to the computer.
        where = {row.player: it.heading.file for it in rows for row in it.players or it.answers[:1]}
        for rare, usual in pairs:
            cause = f"The aliases “{rare}” and “{usual}” are one letter apart. They count as two."
            fix = "If they are one student, merge them."
            yield Problem(where[rare], None, cause, fix, "kept")


def _heading(record: Record | files.Document, file: str) -> Heading:
    return Heading(record.id, record.kind, file, record.simulated, record.started)


def _friends(count: int) -> list[str]:
    return list(islice(cycle(unnamed_partners("")), count))
