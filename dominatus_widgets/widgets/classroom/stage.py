"""The board under the teacher's page: a position for the projector, or a game's replay."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

import htpy as h

from dominatus_widgets import domineering
from dominatus_widgets.classroom.report import Report, people
from dominatus_widgets.classroom.report.mistakes import Showing
from dominatus_widgets.records.registry import GAMES
from dominatus_widgets.widgets.base.controls import button, fold
from dominatus_widgets.widgets.base.panel import Panel

if TYPE_CHECKING:
    from dominatus_widgets.widgets.domineering.demo import DomineeringDemo


class Stage:
    """The page's attribute `stage`. While it is open, the report and its aliases are off screen."""

    def __init__(self, page: Panel) -> None:
        self.open = False
        self.demo: DomineeringDemo | None = None
        self.replaying: Panel | None = None
        self._page = page
        self._about: h.Node = None

    def pose(self, shown: Showing) -> None:
        board = self.demonstrate(shown.game, shown.question, shown.mistake.number - 1)
        self.show(fold("The answer", h.p[shown.answer]), board)

    def replay(self, report: Report, id: str) -> None:
        games, game = report.work.games, report.work.replay(id)
        if game and (named := GAMES[games.kind[games.game == id].item()].replay):
            resolve_name(named)(self, game, report, id)
        else:
            self.show(h.div(".dm-stack")[people.turns(report, id)])

    def on_close(self, _: str) -> None:
        with self._page.changing():
            self.open = False
            self._page.widget.children = [self._page.bridge]

    def render(self) -> h.Node:
        back = button("← Back to the report", "stage.close", kind="dm-back")
        return h.div(".dm-staged")[back, self._about]

    def demonstrate(self, game: domineering.Game, note: str, at: int) -> "DomineeringDemo":
        # The report does not wait for the canvas's libraries.
        from dominatus_widgets.widgets.domineering.demo import DomineeringDemo

        self.demo = self.demo or DomineeringDemo(_keep=False)
        self.demo.show(game, note, at)
        return self.demo

    def show(self, about: h.Node, board: Panel | None = None) -> None:
        page = self._page
        self.open, self._about = True, about
        page.widget.children = [page.bridge, *([board.widget] if board else [])]
        page.focus(".dm-back")
        page.bridge.send({"toTop": True})
