"""The teacher's board: any tiles, any rack, and a score revealed one step at a time."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

import htpy as h

from dominatus_widgets.captions import MAX_NAME
from dominatus_widgets.dominatus.board import Board, Placed
from dominatus_widgets.dominatus.game import Game
from dominatus_widgets.dominatus.history import Turn
from dominatus_widgets.dominatus.placement import Position, without
from dominatus_widgets.dominatus.study import Laid, TileChapter, TilePuzzle, TileStudy
from dominatus_widgets.drawing.domineering_marks import arrows
from dominatus_widgets.drawing.frame import Frame
from dominatus_widgets.drawing.shapes import Shape
from dominatus_widgets.errors import IllegalMoveError, InputError
from dominatus_widgets.grid import Cell, mark_in_words
from dominatus_widgets.records import Record
from dominatus_widgets.records.record import new_id
from dominatus_widgets.widgets.base.board import Drags
from dominatus_widgets.widgets.base.panel import anytime
from dominatus_widgets.widgets.base.projector import Projector
from dominatus_widgets.widgets.dominatus import demo_views as views
from dominatus_widgets.widgets.dominatus import following
from dominatus_widgets.widgets.dominatus.board import DominatusBoard
from dominatus_widgets.widgets.dominatus.demo_undo import Undo
from dominatus_widgets.widgets.dominatus.reveal import Reveal
from dominatus_widgets.widgets.dominatus.scenes import TileScene
from dominatus_widgets.widgets.dominatus.sending import Sender
from dominatus_widgets.widgets.dominatus.set_up import SetUp
from dominatus_widgets.widgets.dominatus.study_editor import Place, StudyEditor
from dominatus_widgets.widgets.keeping.opener import Opener
from dominatus_widgets.widgets.studies.kept import Studies
from dominatus_widgets.widgets.studies.pen import Pen


class _Moment(NamedTuple):
    """What Undo brings back."""

    position: Position
    laid: tuple[Placed, ...]
    deck: str
    title: str
    turns: tuple[Turn, ...]
    turn: int
    place: Place


class DominatusDemo(DominatusBoard):
    """`ready` maps the title of each one-tap demonstration to its question and its scene.

    The browser keeps the teacher's study. No game is recorded, so none turns up among a class's.
    """

    # The class works out the word and its score.
    tallies = False

    def __init__(self, ready: Mapping[str, tuple[str, TileScene]] | None = None) -> None:
        self._ready = dict(ready or {})
        self._undo: Undo[_Moment] = Undo()
        self._set_up, self._title = SetUp(), ""
        # The plays of a student's game that is on show, and the one reached.
        self._plays: tuple[Turn, ...] = ()
        self._at = 0
        # Whether the board came with a play laid, so that the rest of it does not matter.
        self._came_laid = False
        self.projector, self.sender = Projector(self), Sender(self)
        self.opener = Opener(self, ("tile-study", "tile-puzzle", "dominatus"), self._opened)
        self.studies = Studies(self, TileStudy, self._resume)
        self.editor = StudyEditor(self, self.studies, self._show, self._caption)
        self._pen = Pen(self, self.editor.mark)
        super().__init__()
        self._view = "ready" if ready else "set"
        self.deal(TileScene().position)
        self._settle()

    @property
    def frame(self) -> Frame:
        return self.projector.enlarged(super().frame)

    def deal(self, position: Position) -> None:
        super().deal(position)
        self._title, self._pen.tail, self._came_laid = "", None, False
        self._reveal = Reveal(self)

    def shown(self) -> tuple[Board, Collection[Placed]]:
        return self.draft.position.board, self.draft.tiles

    def act(self, action: str, value: str = "", /, **fields: str) -> None:
        with self.changing():
            before = self._moment()
            self.editor.take(fields)
            if action == "undo" and self._moment() != before:
                self._undo.earlier.append(before)
            super().act(action, value, **fields)
            self._undo.note(action, before, self._moment())
            self._settle()

    def shapes(self, frame: Frame) -> list[Shape]:
        tail = [(self._pen.tail, self._pen.tail)] if self._pen.tail else []
        return [*super().shapes(frame), *arrows(frame, [*self.editor.marks, *tail])]

    def describe(self, cell: Cell) -> str:
        drawn = [mark_in_words(*mark) for mark in self.editor.marks if cell in mark]
        return ", ".join([super().describe(cell), *drawn])

    def drags(self) -> Drags | None:
        return "arrow" if self._view == "draw" and not self.projector.on else None

    def tap(self, cell: Cell) -> None:
        self._pen.tap(cell) if self.drags() else super().tap(cell)

    def stroke(self, start: Cell, end: Cell) -> None:
        self._pen.stroke(start, end)

    def on_view(self, view: str) -> None:
        self._view, self._pen.tail = view, None
        self._reveal.hide()

    def on_ready(self, title: str) -> None:
        question, scene = self._ready[title]
        self._show(scene.position, scene.laid)
        self._title, self._view = title, "teach"
        self.announce(question)
        if not self.projector.on:
            self.focus(".dm-primary")

    def on_open(self, _: str) -> None:
        self.opener.paste(self.fields.get("pasted", ""))

    def on_step(self, by: str) -> None:
        """Go on to another play of the game, or else to another ready-made demonstration."""
        titles = list(self._ready)
        at = self._at if self._plays else titles.index(self._title) if self._title else -1
        if not 0 <= (to := at + int(by)) < len(self._plays or titles):
            self.say(f"There is nothing {'after' if by == '1' else 'before'} this one.")
        elif self._plays:
            self._show_turn(to)
        else:
            self.on_ready(titles[to])

    @anytime
    def on_click(self, by: str) -> None:
        """Show one more step of the score, or one less. Past its ends, go to another board."""
        self.said, shown, steps = "", self._reveal.shown(), self._reveal.steps()
        if 0 <= shown + int(by) <= len(steps):
            self._reveal.show(shown + int(by))
        elif self.editor.chapter:
            self.editor.step(int(by))
        elif self._title or self._plays or not self.draft.position.rack:
            self.on_step(by)

    def on_play(self, _: str) -> None:
        """Reveal the next step of the score."""
        draft = self._laying()
        steps = draft.position.place(draft.tiles).score.steps()
        self._reveal.show(min(self._reveal.shown() + 1, len(steps)))

    def on_best(self, index: str) -> None:
        self._reveal.best(self._laying().position, index)

    def on_keep(self, _: str) -> None:
        """Leave the laid tiles on the board, whether or not they make a play."""
        draft = self._laying()
        if not draft.laid:
            raise IllegalMoveError("Lay some tiles on the board first.")
        rack = without(draft.position.rack, (placed.tile.on_rack for placed in draft.tiles))
        position = replace(draft.position, board=draft.board(), rack=rack)
        if self._view == "set":
            self._set(position)
        else:
            # Playing on in class must not change the position that was prepared.
            self.editor.leave()
            self.deal(position)

    def on_undo(self, redo: str) -> None:
        if moment := self._undo.step(self._moment(), bool(redo)):
            position, laid, self._set_up.deck, title, self._plays, self._at, place = moment
            self.editor.place = place
            self.deal(position)
            self.draft.lay_out(laid)
            self._title, self.draft.chosen = title, None
            self.announce("Redone." if redo else "Undone.")

    def on_deck(self, _: str) -> None:
        """Start from an empty board."""
        deck = self.fields.get("deck", self._set_up.deck)
        self._show(TileScene(deck=deck).position, ())

    def on_add(self, _: str) -> None:
        laid = self.draft.tiles
        self._set(self._set_up.with_tile(self.draft.position, self.fields.get("tile", "")))
        self.draft.lay_out(laid)

    def on_rack(self, fill: str) -> None:
        self._set(self._set_up.with_rack(self.draft.position, bool(fill)))

    def on_put(self, _: str) -> None:
        if not self._set_up.put(self.draft.position, self.fields.get("tiles", ""), self._set):
            self.say("Those tiles are on the board already.")

    def render(self) -> h.Node:
        id, _, at, _ = self.editor.place
        return [
            self.studies.marker(id, at or 0),
            self._reveal.slide(self.projector, self._where(), self._caption()[1])
            if self.projector.on
            else self._tools(),
        ]

    def _tools(self) -> h.Node:
        editor, undo, redo = self.editor, bool(self._undo.earlier), bool(self._undo.later)
        tools: dict[str, Callable[[], h.Node]] = {
            "teach": lambda: [
                self._reveal.render(self._caption()[1]),
                views.hand(self),
                editor.plays(),
            ],
            "ready": lambda: views.shelf(self, self._ready),
            "set": lambda: [
                self._set_up.render(self.draft.position),
                views.hand(self),
                self.message("Lay tiles and tap Keep. Then tap Teach."),
            ],
            "draw": lambda: views.draw(self, self._pen, editor.marks),
            "study": editor.render,
            "send": self.sender.render,
            "open": lambda: views.save(self, self.opener, editor),
        }
        return h.div(".dm-stack.dm-tile-demo")[
            views.top(editor.place, self._where(), bool(self._plays), undo, redo),
            views.switcher(self._view, bool(self._ready), self.projector),
            tools[self._view](),
            h.div(".dm-footer")[
                h.div(".dm-tools")[self.zoom_controls()],
                self.typing_fold(),
            ],
        ]

    def _where(self) -> str:
        _, study, at, _ = self.editor.place
        if at is not None:
            return f"{at + 1}/{len(study.chapters)} · {study.name_of(at)}"
        return f"Play {self._at + 1} of {len(self._plays)}" if self._plays else self._title

    def _caption(self) -> tuple[str, str]:
        """The board's name, and the question that goes with it."""
        if chapter := self.editor.chapter:
            return chapter.name, chapter.note
        return self._title, self._ready[self._title][0] if self._title else ""

    def _moment(self) -> _Moment:
        draft = self.draft
        laid = tuple(draft.tiles)
        return _Moment(
            draft.position,
            laid,
            self._set_up.deck,
            self._title,
            self._plays,
            self._at,
            self.editor.place,
        )

    def _opened(self, record: Record) -> None:
        held = record.content
        if isinstance(held, TileStudy):
            self.editor.open(self.studies.id_for(held), held)
        elif isinstance(held, TilePuzzle):
            self.editor.open(
                new_id(), TileStudy("", (TileChapter(held.position, held.name, held.question),))
            )
        elif isinstance(held, Game):
            if not (turns := tuple(turn for turn in held.turns if turn.tiles)):
                raise InputError("Nobody has laid a tile in that game yet.")
            self._plays = turns
            self.editor.leave()
            self._show_turn(0)
        self._view, self.said = "teach", ""

    def _resume(self, place: str) -> None:
        """Go back to where this tab was, or else to the study that was changed last."""
        if self.studies.kept and not self._undo.earlier:
            id, study, at = self.studies.resume(place)
            self.editor.open(id, study, int(at) if at.isdecimal() else 0)
            self._view = "teach"
            self.studies.greet(study)

    def _settle(self) -> None:
        """Bring the view, the puzzle to send and the browser's copy in step with the board."""
        close = self.projector.on and self._came_laid and not self.editor.marks
        if self.spans == following.ONE_PLAY and not close:
            self.viewport.show(0, 0, self.viewport.whole)
        # The back of the room needs the view to close in on the tiles.
        wide = (
            following.ALL_TILES
            if (self.projector.on or self._plays) and not self.editor.marks
            else ()
        )
        self.spans = following.ONE_PLAY if close else wide
        self.sender.follow(self._caption()[0][:MAX_NAME], self.draft.position)
        if self._undo.earlier or self._undo.later:
            self.editor.save()

    def _show(self, position: Position, laid: Laid) -> None:
        """Start on another board, which is none of the study's unless the editor then says so."""
        self.editor.leave()
        self._plays = ()
        self._set_up.follow(position)
        self.deal(position)
        if laid:
            self.lay(laid)
            self.draft.chosen, self._came_laid = None, True

    def _show_turn(self, index: int) -> None:
        self._at, turn = index, self._plays[index]
        self.deal(turn.position)
        self.announce(f"{self._where()}.")
        self.lay(turn.tiles)
        self.draft.chosen = None

    def _set(self, position: Position) -> None:
        self.editor.built(position)
        self._plays = ()
        self.deal(position)
