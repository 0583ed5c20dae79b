"""The teacher's demonstration board: a study to build, and to show on the projector."""

from collections.abc import Callable, Hashable
from contextlib import suppress

import htpy as h

from dominatus_widgets.captions import MAX_NAME, MAX_NOTE
from dominatus_widgets.domineering.game import Game
from dominatus_widgets.domineering.lectern import Lectern
from dominatus_widgets.domineering.posed import Posed
from dominatus_widgets.domineering.position import Position
from dominatus_widgets.domineering.study import Chapter, Study
from dominatus_widgets.drawing import domineering_marks as marks
from dominatus_widgets.drawing.domineering_figure import in_words
from dominatus_widgets.drawing.frame import Frame
from dominatus_widgets.drawing.shapes import Shape
from dominatus_widgets.drawing.svg import to_svg
from dominatus_widgets.grid import Cell, Domino
from dominatus_widgets.records import Record
from dominatus_widgets.records.record import new_id
from dominatus_widgets.widgets.base.board import Drags
from dominatus_widgets.widgets.base.panel import anytime
from dominatus_widgets.widgets.base.projector import Projector
from dominatus_widgets.widgets.domineering import demo_views as views
from dominatus_widgets.widgets.domineering.board import DomineeringBoard, move_name
from dominatus_widgets.widgets.domineering.new_game import side_length
from dominatus_widgets.widgets.domineering.overlays import Overlays
from dominatus_widgets.widgets.domineering.prediction import Prediction
from dominatus_widgets.widgets.domineering.scenes import Scene, scene
from dominatus_widgets.widgets.domineering.sending import Sender
from dominatus_widgets.widgets.domineering.study_editor import BLANK, StudyEditor
from dominatus_widgets.widgets.domineering.tree import Tree
from dominatus_widgets.widgets.keeping.opener import Opener
from dominatus_widgets.widgets.studies.kept import Studies
from dominatus_widgets.widgets.studies.pen import Pen


class DomineeringDemo(DomineeringBoard):
    """A study of positions, to play through, mark, paint and project. It records no game.

    `ready` maps a heading to its demonstrations: each a title, a board and a question to ask.
    With no `board`, it opens the study that this browser last had. `_keep` is not public.
    """

    shortcuts = (
        ("u", "step -1"),
        ("n", "step 1"),
        ("z", "undo"),
        ("pageup", "click -1"),
        ("pagedown", "click 1"),
    )

    def __init__(
        self, board: Scene | None = None, *, ready: views.Ready | None = None, _keep: bool = True
    ) -> None:
        super().__init__(1, 1)
        self._ready, self._keep, self._resumes = ready or {}, _keep, board is None
        self._demos = {name: demo for demos in self._ready.values() for name, demo in demos.items()}
        first = BLANK if board is None else Study("", (Chapter.of(scene(board)),))
        self.lectern = Lectern(new_id(), first)
        self.overlays, self.projector, self.sender = Overlays(self), Projector(self), Sender(self)
        self.studies = Studies(self, Study, self._resume)
        self.editor = StudyEditor(self, self.lectern, self.studies)
        self.opener = Opener(self, ("study", "puzzle", "domineering"), self._opened)
        self.tree: Tree | None = None
        self._prediction, self._pen = Prediction(self.overlays), Pen(self, self.lectern.mark)
        self._settled: Hashable = None
        self._tab = "ready" if ready else "play"
        self._settle()

    @property
    def game(self) -> Game:
        return self.lectern.game

    @property
    def frame(self) -> Frame:
        return self.projector.enlarged(super().frame)

    def show(self, board: Scene, note: str = "", at: int | None = None) -> None:
        """Put a position or a game on the board, with `at` of its moves made, or else all."""
        with self.changing():
            self._add(Chapter.of(scene(board), "", note[:MAX_NOTE], at))
            self._settle()

    def act(self, action: str, value: str = "", /, **fields: str) -> None:
        with self.changing():
            self.editor.take(fields)
            super().act(action, value, **fields)
            self._settle()

    def shown(self) -> Game:
        return self.game

    def turn(self) -> Hashable:
        return None if self._tool else self.game.position

    def shapes(self, frame: Frame) -> list[Shape]:
        return [
            *super().shapes(frame),
            *self.overlays.shapes(frame),
            *marks.spots(frame, filter(None, [self._pen.tail])),
            *marks.arrows(frame, (mark[1:] for mark in self.lectern.marks)),
        ]

    def describe(self, cell: Cell) -> str:
        drawn = [str(mark) for mark in self.lectern.marks if cell in mark[1:]]
        return ", ".join([self.overlays.describe(cell, super().describe(cell)), *drawn])

    def refusal(self) -> str | None:
        return "Tap “Play” to make moves." if self._tool else None

    def tap(self, cell: Cell) -> None:
        if self._tool == "paint":
            before = self.lectern.chapter.lines
            self.lectern.paint(cell)
            self.announce(f"{cell}: {self.describe(cell)}")
            self._say_if_cut(before)
        elif self._tool:
            self._pen.tap(cell)
        else:
            super().tap(cell)

    def drags(self) -> Drags | None:
        return "arrow" if self._tool == "draw" else super().drags()

    def stroke(self, start: Cell, end: Cell) -> None:
        if self._tool != "draw":
            return super().stroke(start, end)
        self._pen.stroke(start, end)

    def move(self, domino: Domino) -> None:
        self.lectern.play(domino)
        self._tab = "play"
        self.announce(f"{move_name(domino)}. {views.status(self.game)}")

    @anytime
    def on_tab(self, tab: str) -> None:
        self.said, self._pen.tail = "", None
        self.tree = Tree(self, self.game) if tab == "tree" else None
        self._tab = tab

    def on_demo(self, title: str) -> None:
        board, question = self._demos[title]
        self._add(Chapter.of(scene(board), title[:MAX_NAME], question[:MAX_NOTE]))

    @anytime
    def on_chapter(self, index: str) -> None:
        self.said = ""
        self.lectern.turn_to(max(0, min(int(index), len(self.lectern.study.chapters) - 1)))
        self._read_out()

    def on_step(self, by: str) -> None:
        self.lectern.go(len(self.game.moves) + int(by))
        self._read_out(whole=False)

    @anytime
    def on_click(self, by: str) -> None:
        """A step through the whole study."""
        before, self.said = self.lectern.place, ""
        self.lectern.forward() if by == "1" else self.lectern.back()
        if self.lectern.place == before:
            self.say(f"That is the {'end' if by == '1' else 'start'} of the study.")
        else:
            self._read_out(whole=self.lectern.place.chapter != before.chapter)

    @anytime
    def on_undo(self, redo: str) -> None:
        self.said = ""
        self.lectern.redo() if redo else self.lectern.undo()
        self.announce(f"{'Redone' if redo else 'Undone'}. {views.status(self.game)}")

    def on_follow(self, move: str) -> None:
        self.move(self.game.position.parse_move(move))

    def on_cut(self, _: str) -> None:
        self.lectern.cut()
        self.announce(f"Removed. {views.status(self.game)}")

    def on_opens(self, _: str) -> None:
        self.lectern.open_here()
        self.say("This position now opens here.")

    def on_unmark(self, _: str) -> None:
        self.lectern.unmark()

    def on_guess(self, side: str) -> None:
        self._prediction.guess(side)

    def on_reveal(self, _: str) -> None:
        self._prediction.reveal()

    def on_first(self, side: str) -> None:
        if side != self.game.position.to_move:
            self._restart(self.game.position.with_turn(side))

    def on_style(self, style: str) -> None:
        self.lectern.edit(dots=style == "dots")

    def on_blank(self, _: str) -> None:
        rows, cols = (side_length(self.fields.get(name, ""), name) for name in ("rows", "columns"))
        self._restart(Position.empty(rows, cols), marked=False)

    def on_svg(self, _: str) -> None:
        picture = self.frame.picture(self.shapes(self.frame))
        self.download("domineering.svg", to_svg(picture, in_words(self.game.position)).encode())

    def on_open(self, _: str) -> None:
        text = self.fields.get("pasted", "").strip()
        if text.startswith((".", "#")):
            self._add(Chapter.of(scene(text)))
        else:
            self.opener.paste(text)

    def render(self) -> h.Node:
        id, _, *point = self.lectern.place
        return [
            self._keep and self.studies.marker(id, *point),
            views.slide(
                self.projector, self.lectern, self.overlays, self._prediction, self.message()
            )
            if self.projector.on
            else self._tools(),
        ]

    @property
    def _tool(self) -> str:
        """What a tap does in place of a move, if anything."""
        return self._tab if self._tab in ("paint", "draw") and not self.projector.on else ""

    def _add(self, chapter: Chapter, at: int = 0) -> None:
        """Show a position. It joins the study, unless it is there already."""
        lectern = self.lectern
        chapters = [] if lectern.study.chapters == BLANK.chapters else list(lectern.study.chapters)
        if not self._keep:
            lectern.open(new_id(), Study("", (chapter,)))
        elif chapter in chapters:
            lectern.turn_to(chapters.index(chapter))
        else:
            lectern.arrange([*chapters, chapter], len(chapters))
        lectern.go(at or chapter.opens)
        self._arrived()

    def _arrived(self) -> None:
        self.overlays.kind, self._tab, self.said, self._settled = "", "play", "", None
        self.overlays.follow(None)
        self._read_out()

    def _opened(self, record: Record) -> None:
        held = record.content
        if isinstance(held, Game):
            # A clicker goes through a finished game from its start.
            self._add(Chapter.of(held, at=0 if held.is_over else None), at=len(held.moves))
        elif isinstance(held, Posed):
            self._add(Chapter.of(held.game, held.name, held.question))
        elif isinstance(held, Study):
            self.lectern.open(self.studies.id_for(held), held)
            self._arrived()

    def _resume(self, place: str) -> None:
        """Go back to where this tab was, or else to the study that was changed last."""
        lectern = self.lectern
        if self.studies.kept and self._resumes and not lectern.past:
            id, study, point = self.studies.resume(place)
            lectern.open(id, study)
            lectern.past.clear()
            # Another tab may have changed the study since.
            with suppress(ValueError, IndexError):
                chapter, line, at = map(int, point.split())
                lectern.turn_to(chapter)
                lectern.go(at, line)
            self._tab = "play"
            self.studies.greet(study)

    def _restart(self, position: Position, marked: bool = True) -> None:
        before = self.lectern.chapter.lines
        self.lectern.restart(position, marked)
        self._say_if_cut(before)

    def _say_if_cut(self, lines: object) -> None:
        if lines != self.lectern.chapter.lines:
            self.say("Some moves no longer fit this board. Undo brings them back.")

    def _settle(self) -> None:
        """Bring the board and the browser's copy in step with the study."""
        lectern, position = self.lectern, self.game.position
        id, study, chapter, *_ = lectern.place
        self.dots = lectern.chapter.dots
        if (position.rows, position.cols) != (self.viewport.rows, self.viewport.cols):
            self.resize(position.rows, position.cols)
        if (id, chapter, position) != self._settled:
            self._settled = id, chapter, position
            self._prediction.forget()
            self.cancel("tree")
            self.tree, self._pen.tail = None, None
            self._tab = "play" if self._tab == "tree" else self._tab
            self.overlays.follow(position)
        self.sender.follow(lectern.chapter.name, self.game)
        if self._keep and (lectern.past or lectern.future):
            self.studies.remove(id) if study == BLANK else self.studies.keep(id, study)

    def _read_out(self, whole: bool = True) -> None:
        self.announce(views.spoken(self.lectern, whole))

    def _tools(self) -> h.Node:
        lectern = self.lectern
        tabs: dict[str, Callable[[], h.Node]] = {
            "ready": lambda: views.shelf(self._ready),
            "play": lambda: views.play(lectern, self.overlays, self._prediction, self.text_view()),
            "draw": lambda: views.draw(lectern, self._pen),
            "paint": lambda: views.paint(self.game.position, self.dots),
            "study": lambda: self.editor.render(self._keep),
            "send": self.sender.render,
            "save": lambda: views.save(self.opener, *self.editor.codes()),
        }
        return [
            views.top(lectern, self._tab, bool(self._ready), self.projector),
            self.message(),
            self.zoom_controls(),
            self.tree.render() if self.tree else tabs[self._tab](),
        ]
