"""The Dominatus demonstration's study: the place reached in it, and the tabs that change it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import htpy as h

from dominatus_widgets import records
from dominatus_widgets.captions import MAX_NAME, MAX_NOTE
from dominatus_widgets.dominatus.placement import Position
from dominatus_widgets.dominatus.study import Laid, TileChapter, TileStudy
from dominatus_widgets.errors import InputError
from dominatus_widgets.grid import Cell
from dominatus_widgets.records.record import new_id
from dominatus_widgets.widgets.base.controls import button, primary, row
from dominatus_widgets.widgets.dominatus.board import DominatusBoard
from dominatus_widgets.widgets.keeping.codes import code_box
from dominatus_widgets.widgets.studies.editor import Editor
from dominatus_widgets.widgets.studies.kept import Studies


class Place(NamedTuple):
    id: str
    study: TileStudy = TileStudy()
    # The chapter on show. With None, the board is none of the study's.
    at: int | None = None
    # The last of its plays to have been shown.
    play: int = -1


class StudyEditor(Editor[TileStudy]):
    """A board's attribute `editor`. `show` puts a position on it, with some tiles laid.

    `caption` gives the name and the note of a board that is none of the study's.
    """

    def __init__(
        self,
        board: DominatusBoard,
        studies: Studies[TileStudy],
        show: Callable[[Position, Laid], None],
        caption: Callable[[], tuple[str, str]],
    ) -> None:
        self._board, self._show, self._caption = board, show, caption
        self.place = Place(new_id())
        self._code = TileStudy(), ""
        super().__init__(board, studies)

    @property
    def chapter(self) -> TileChapter | None:
        return None if self.place.at is None else self.place.study.chapters[self.place.at]

    @property
    def marks(self) -> Sequence[tuple[Cell, Cell]]:
        return self.chapter.marks if self.chapter else ()

    def save(self) -> None:
        id, study = self.place[:2]
        self._studies.keep(id, study) if study.chapters else self._studies.remove(id)

    def leave(self) -> None:
        self.place = self.place._replace(at=None)

    def open(self, id: str, study: TileStudy, at: int = 0) -> None:
        self.place = Place(id, study)
        self.turn_to(min(at, len(study.chapters) - 1))

    def turn_to(self, at: int, play: int | None = None) -> None:
        study = self.place.study
        chapter = study.chapters[at]
        play = chapter.opens_laid - 1 if play is None else play
        self._board.announce(f"{study.name_of(at)}. {chapter.note}")
        self._show(chapter.position, chapter.plays[play] if play >= 0 else ())
        self.place = self.place._replace(at=at, play=play)

    def step(self, by: int) -> None:
        """To the position's next play or its last, and past those to another position."""
        (_, study, at, play), chapter = self.place, self.chapter
        assert chapter
        assert at is not None
        if chapter.opens_laid - 1 <= play + by < len(chapter.plays):
            self.turn_to(at, play + by)
        elif 0 <= at + by < len(study.chapters):
            self.turn_to(at + by, None if by > 0 else len(study.chapters[at - 1].plays) - 1)
        else:
            self._board.say(f"That is the {'end' if by > 0 else 'start'} of the study.")

    def built(self, position: Position) -> None:
        """The teacher has changed the board or the rack. A new board joins the study."""
        if not (chapter := self.chapter):
            return self._add(TileChapter(position))
        changed = chapter.changed_to(position)
        self._put(changed)
        self.place = self.place._replace(play=-1)
        if changed.plays != chapter.plays:
            self._board.say("Some plays no longer fit this position. Undo brings them back.")

    def mark(self, start: Cell, end: Cell) -> bool:
        """Draw a mark, or erase it if it is there. Says whether it was drawn."""
        marks = self._joined().marks
        others = tuple(mark for mark in marks if mark != (start, end))
        self._edit(marks=(*marks, (start, end)) if others == marks else others)
        return others == marks

    def take(self, fields: Mapping[str, str]) -> None:
        """Keep what has been typed, before whatever was tapped is done."""
        title, name, note = (fields.get(self._box(box)) for box in ("title", "name", "note"))
        if title is not None:
            self.place = self.place._replace(study=replace(self.place.study, title=title))
        if self.chapter and name is not None and note is not None:
            self._edit(name=name, note=note)
        self._boxed = self._words()

    def on_unmark(self, _: str) -> None:
        self._edit(marks=())

    def on_chapter(self, index: str) -> None:
        self.turn_to(max(0, min(int(index), len(self.place.study.chapters) - 1)))

    def on_add(self, _: str) -> None:
        draft, chapter = self._board.draft, self.chapter
        name, note = ("", "") if chapter else self._caption()
        plays, marks = (tuple(draft.tiles),) * bool(draft.laid), chapter.marks if chapter else ()
        self._add(TileChapter(draft.position, name[:MAX_NAME], note[:MAX_NOTE], plays, True, marks))
        self._board.announce(f"It is position {(self.place.at or 0) + 1} of the study.")
        self._board.focus("[name^=name-]")

    def on_play(self, index: str) -> None:
        chapter, at = self.chapter, self.place.at
        if chapter and at is not None and 0 <= int(index) < len(chapter.plays):
            self.turn_to(at, int(index))

    def on_remember(self, _: str) -> None:
        """Add the tiles that are laid to the position's plays, or take them out."""
        if not (laid := tuple(self._board.draft.tiles)):
            raise InputError("Lay some tiles on the board first.")
        chapter = self._joined()
        others = tuple(play for play in chapter.plays if set(play) != set(laid))
        plays = (*others, laid) if others == chapter.plays else others
        self._edit(plays=plays, opens_laid=chapter.opens_laid and plays[:1] == chapter.plays[:1])
        self.place = self.place._replace(play=len(plays) - 1)
        self._board.announce("The play is saved." if laid in plays else "The play is removed.")

    def on_resume(self, key: str) -> None:
        kept = self._studies.take_up(key)
        self.open(kept.record.id, kept.study)

    def plays(self) -> h.Node:
        """A button for each of the position's plays, and one to save the tiles that are laid."""
        if not (chapter := self.chapter):
            return None
        laid = set(self._board.draft.tiles)
        saved = laid in map(set, chapter.plays)
        buttons = [
            button(f"Play {n + 1}", "editor.play", n, kind="dm-small", pressed=set(play) == laid)
            for n, play in enumerate(chapter.plays)
        ]
        label = "Remove this play" if saved else "Save this play"
        return row(buttons, bool(laid) and button(label, "editor.remember", kind="dm-small"))

    def code(self) -> h.Node:
        id, study = self.place[:2]
        if not study.chapters:
            return h.p(".dm-faint")["Add a board under Study, and the study’s code shows here."]
        if self._code[0] != study:
            self._code = study, records.to_code(self._studies.record(id, study))
        return code_box("Code for the whole study", self._code[1], "dominatus-study.txt")

    def render(self) -> h.Node:
        copy = button("+ Copy", "editor.add", name="Add a copy of this board")
        return [
            self._board.message(None if self.chapter else "This board is not in your study yet."),
            self._boxes("like: Monday, bonuses", "like: What does it score?"),
            self._positions("editor.chapter"),
            row(
                [copy, self._ordering()]
                if self.chapter
                else primary("Add this board", "editor.add")
            ),
            self._studies.render(self.place.id),
        ]

    def _here(self) -> tuple[str, TileStudy, int | None]:
        return self.place[:3]

    def _close_up(self, left: list[TileChapter], at: int) -> None:
        self._arrange(left, None)
        if left:
            self.turn_to(min(at, len(left) - 1))

    def _start_anew(self) -> None:
        self.place = Place(new_id())

    def _joined(self) -> TileChapter:
        if not self.chapter:
            self.on_add("")
        assert self.chapter
        return self.chapter

    def _add(self, chapter: TileChapter) -> None:
        chapters, at = list(self.place.study.chapters), self.place.at
        chapters.insert(at := len(chapters) if at is None else at + 1, chapter)
        self._arrange(chapters, at)
        self.place = self.place._replace(play=chapter.opens_laid - 1)

    def _edit(self, **changes: Any) -> None:
        if chapter := self.chapter:
            self._put(replace(chapter, **changes))

    def _put(self, chapter: TileChapter) -> None:
        _, study, at, _ = self.place
        self._arrange([chapter if n == at else one for n, one in enumerate(study.chapters)], at)

    def _arrange(self, chapters: Sequence[TileChapter], at: int | None) -> None:
        study = replace(self.place.study, chapters=tuple(chapters))
        self.place = self.place._replace(study=study, at=at)

    def _words(self) -> tuple[object, ...]:
        (id, study, at, _), chapter = self.place, self.chapter
        return id, study.title, at, chapter and (chapter.name, chapter.note, chapter.position)
