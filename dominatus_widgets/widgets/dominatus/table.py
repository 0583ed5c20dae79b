"""The Dominatus table: a whole game, for people sharing a screen and computer players."""

from collections.abc import Collection, Hashable, Sequence
from copy import deepcopy

import htpy as h
from markupsafe import Markup

from dominatus_widgets import decks
from dominatus_widgets.dominatus import events as ev
from dominatus_widgets.dominatus.board import Board, Placed, Word
from dominatus_widgets.dominatus.deck import Deck
from dominatus_widgets.dominatus.english import Read, words_played
from dominatus_widgets.dominatus.game import Game
from dominatus_widgets.dominatus.moves import Doubt, Lay, Move, Swap
from dominatus_widgets.dominatus.placement import Placement, Position
from dominatus_widgets.dominatus.questions import Question, definition_question
from dominatus_widgets.dominatus.session import DominatusSession
from dominatus_widgets.dominatus.setup import Setup
from dominatus_widgets.drawing import colours
from dominatus_widgets.drawing.dominatus import marks
from dominatus_widgets.drawing.frame import Frame
from dominatus_widgets.drawing.shapes import Shape
from dominatus_widgets.errors import AmbiguousMoveError, IllegalMoveError
from dominatus_widgets.morphology.loading import glossary
from dominatus_widgets.widgets.base.controls import button, fold, primary, row
from dominatus_widgets.widgets.base.panel import anytime
from dominatus_widgets.widgets.course.game_host import GameHost
from dominatus_widgets.widgets.dominatus import following, reports
from dominatus_widgets.widgets.dominatus.board import DominatusBoard
from dominatus_widgets.widgets.dominatus.coach import Coach
from dominatus_widgets.widgets.dominatus.ending import Ending
from dominatus_widgets.widgets.dominatus.new_game import NewGame
from dominatus_widgets.widgets.dominatus.review import Reviewer
from dominatus_widgets.widgets.dominatus.stage_views import StageViews, spoken
from dominatus_widgets.widgets.dominatus.stages import Stage, stage_of
from dominatus_widgets.widgets.dominatus.words_played import listed

_READ = (Stage.DRAW, Stage.LEARNED, Stage.APPEAL, Stage.DICTIONARY)
_BEFORE_TURN = (Stage.CURTAIN, Stage.LOOK_ALIKE, Stage.EXCHANGE, Stage.PASSING)
_FOCUS = {Stage.TURN: ".dm-rack .dm-tile", Stage.EXCHANGE: ".dm-tile", Stage.CHOOSE: ".dm-choice"}


class DominatusTable(DominatusBoard):
    """The arguments fill in the form for a new game. An opponent is "person" or a level.

    `mode` is "practice", "challenge", or "strict" for challenges with no retry and no appeal.
    `id` tells a lesson's tables apart, so that each offers its own games.
    """

    spans, quiet = following.CLOSE, True
    views = StageViews
    stage: Stage
    reviewer: Reviewer | None
    ending: Ending | None
    question: Question | None
    swapped: set[int]
    _setting_up: bool

    def __init__(
        self,
        opponents: str | Sequence[str] = "easy",
        *,
        mode: str = "practice",
        length: str = "quick",
        deck: str | Deck = "classic",
        id: str = "table",
    ) -> None:
        super().__init__()
        seats = [opponents] if isinstance(opponents, str) else opponents
        self._preset = NewGame(seats, mode, length, deck)
        self.host = GameHost[DominatusSession](
            self, "dominatus", id, moved=self._moved, opened=self._opened, fresh=self._fresh
        )
        self.keeper, self.lesson = self.host.keeper, self.host.lesson
        self._fresh()

    @property
    def game(self) -> Game:
        return self.host.session.game

    def turn(self) -> Hashable:
        return self.stage, self._seated and len(self.game.events), self._setting_up

    def shown(self) -> tuple[Board, Collection[Placed]]:
        if not self._seated:
            return super().shown()
        if self.reviewer and self.stage is Stage.REVIEW:
            return self.reviewer.shown()
        game = self.game
        if self.stage in (Stage.LOOK_ALIKE, Stage.APPEAL, Stage.DICTIONARY):
            # The tiles have gone back, but they are what the table is talking about.
            play = game.first_try or reports.last_play(game)
            return play.position.board.with_tiles(play.tiles), play.tiles
        last = game.pending or next((turn for turn in reversed(game.turns) if turn.stood), None)
        return game.board, last.tiles if last else ()

    def holder(self) -> int:
        return self.game.player

    def glossary_open(self) -> bool:
        if not self._seated or self.game.outcome:
            return True
        return self.game.setup.mode == "practice"

    def gives_meanings(self) -> bool:
        """Not while a word is there to be defined."""
        return self.glossary_open() and not (self._seated and self.game.pending)

    def read(self, word: Word) -> Read:
        if played := next((r for r in reversed(self._played) if r.word.tiles == word.tiles), None):
            return played
        if self.glossary_open():
            return super().read(word)
        # A spelling would tell whether the word is real.
        play = self.game.pending
        scores = play.score.words if play and play.score else ()
        return Read(word, None, play if any(s.word == word for s in scores) else None)

    @anytime
    def on_word(self, index: str) -> None:
        # An undo may have taken the word away while the tap was on its way.
        read = self._played[int(index)] if index and int(index) < len(self._played) else None
        self.show_word(None if read == self.reading else read)

    def shapes(self, frame: Frame) -> list[Shape]:
        taken = {cell for placed in self.draft.tiles for cell in placed.domino.cells}
        starts = {found.tiles[0].domino.cell for found in self.coach.places}
        return super().shapes(frame) + marks(
            frame, self.draft.board(), sorted(starts - taken), colours.GOOD
        )

    def refusal(self) -> str | None:
        if self._setting_up:
            return "Tap “Start the game” first."
        if self.stage is Stage.TURN:
            return None
        if self.stage is Stage.THINKING:
            return "Wait a moment. It is the computer’s turn."
        return "The game is over." if self.game.outcome else "Use the buttons first."

    @anytime
    def on_settings(self, _: str) -> None:
        self.said, self._setting_up = "", not (self._setting_up and self._seated)

    @anytime
    def on_form(self, _: str) -> None:
        self.form.read(self.fields, self.lesson.alias)

    @anytime
    def on_level(self, level: str) -> None:
        self.form.read({**self.fields, "seat1": level}, self.lesson.alias)

    def on_start(self, _: str) -> None:
        self.on_form("")
        self._begin(self.form.setup(self.lesson.alias))

    def on_rematch(self, level: str) -> None:
        self._at(Stage.OVER)
        self._begin(self.game.setup.rematch(level))

    def _begin(self, setup: Setup) -> None:
        self.host.begin(Game.replay(setup), keep=True)
        self._opened(Stage.DRAW)
        self.announce(f"The order of play is {', '.join(self.game.setup.aliases)}.")

    def on_go(self, _: str) -> None:
        """Move on from something that was only there to be read."""
        if self._at(*_READ, *_BEFORE_TURN) in _READ:
            self._seen = len(self.game.turns)
            self._enter(self._stage(appeals=False))
        else:
            self._enter(Stage.TURN)

    def on_play(self, choice: str) -> None:
        self._at(Stage.TURN)
        main, _, word = choice.partition(" ")
        tiles, game = self.draft.tiles, self.game
        placement, run = game.preview(tiles), int(main) if main else None
        if not word and game.setup.mode == "challenge":
            # Left to the glossary, picking the run or the word would give away which are real.
            run = _run_picked(placement, run)
            word = self.fields.get("word", "").strip() or placement.words[run].letters
        self._move(Lay(tiles, word, run))

    def on_pass(self, _: str) -> None:
        # Challenge mode has no undo, so a slip of the finger must not cost a turn.
        if (
            self._at(Stage.TURN, Stage.PASSING) is Stage.TURN
            and self.game.setup.mode == "challenge"
        ):
            self._enter(Stage.PASSING)
        else:
            self._move(ev.Pass())

    def on_undo(self, _: str) -> None:
        self._at(Stage.TURN, Stage.OVER)
        self.host.session.undo()
        self._seen = len(self.game.turns)
        self.say("That turn is taken back.")

    def on_exchange(self, _: str) -> None:
        self._at(Stage.TURN)
        if not self.game.bag:
            raise IllegalMoveError("The bag is empty, so you can’t exchange. Play or pass.")
        self.swapped = set()
        self._enter(Stage.EXCHANGE)

    def on_swap(self, slot: str) -> None:
        self._at(Stage.EXCHANGE)
        everything = set(range(len(self.game.position.rack)))
        self.swapped = everything if slot == "all" else self.swapped ^ {int(slot)}

    def on_exchanged(self, _: str) -> None:
        self._at(Stage.EXCHANGE)
        rack = self.draft.position.rack
        old = tuple(rack[slot] for slot in sorted(self.swapped))
        self._move(Swap(old, self.host.session.rng.getrandbits(32)))

    def on_accept(self, _: str) -> None:
        self._at(Stage.CHALLENGE)
        for seat in self.host.session.waiting:
            self._move(ev.Accept(), seat)

    def on_challenge(self, seat: str) -> None:
        self._at(Stage.CHALLENGE)
        self._move(Doubt(), int(seat))

    def on_appeal(self, _: str) -> None:
        self._at(Stage.APPEAL)
        self._enter(Stage.DICTIONARY)

    def on_look_up(self, found: str) -> None:
        self._at(Stage.DICTIONARY)
        play = reports.last_play(self.game)
        self._move(ev.Appeal(bool(found)), play.player)
        self._seen = play.number - 1
        if not found:
            self.announce("The ruling stands.")

    def on_skip(self, _: str) -> None:
        self._at(Stage.DEFINE)
        self._move(ev.SkipDefinition())

    def on_define(self, _: str) -> None:
        self._at(Stage.DEFINE)
        if len(self.host.session.people) > 1:
            self._enter(Stage.ALOUD)
        else:
            self._move(ev.Question())

    def on_choose(self, index: str) -> None:
        self._at(Stage.CHOOSE)
        assert self.question
        self._move(ev.Define(int(index) == self.question.answer, questioned=True))

    def on_agree(self, _: str) -> None:
        self._at(Stage.ALOUD)
        self._move(ev.Define(True, questioned=False))

    def on_question(self, _: str) -> None:
        self._at(Stage.ALOUD)
        play = self.game.question(glossary()).pending
        self._move(ev.Question() if play and play.is_real else ev.Define(False, questioned=True))

    def on_rule(self, right: str) -> None:
        self._at(Stage.RULING)
        self._move(ev.Define(bool(right), questioned=True))

    def on_review(self, _: str) -> None:
        if self._at(Stage.OVER, Stage.REVIEW) is Stage.REVIEW:
            return self._enter(Stage.OVER)
        game = self.game
        if self.reviewer and self.reviewer.game is game:
            self._open_review(self.reviewer)
        elif not self.working("review"):
            self.work("review", lambda _: Reviewer(game), self._open_review)

    def _open_review(self, reviewer: Reviewer) -> None:
        self.reviewer, self.stage, self.reading = reviewer, Stage.REVIEW, None
        self.focus("[data-action='reviewer.step']:enabled")

    def render(self) -> h.Node:
        if self._setting_up:
            return self._form()
        game, keeper = self.game, self.keeper
        return [
            self._in_play(),
            keeper.watcher(),
            h.div(".dm-footer")[
                h.div(".dm-tools")[
                    not game.outcome and h.span(".dm-faint")[reports.standing(game)],
                    self.zoom_controls(),
                    button("New game…", "settings"),
                ],
                fold(
                    "More",
                    h.div[
                        self.typing_fold(),
                        fold("Turns so far", self._history),
                        keeper.drawer(),
                    ],
                    row(self.lesson.way_home),
                ),
            ],
        ]

    def _in_play(self, you: int | None = None) -> h.Node:
        game, session = self.game, self.host.session
        news = game.turns[self._seen :][-len(game.racks) * (2 if session.people else 1) :]
        views = self.views(
            self,
            session,
            news,
            self.coach,
            self.swapped,
            self.question,
            self.reviewer,
            self.ending,
            self.lesson.desk.settings,
        )
        return [
            self.stage is not Stage.REVIEW and reports.scoreboard(game, you),
            self.stage is not Stage.REVIEW
            and listed(self._played, game.setup.aliases, self.reading),
            views.render(self.stage),
        ]

    def _stage(self, appeals: bool = True) -> Stage:
        return stage_of(self.host.session, appeals)

    def _position(self) -> Position:
        """The board, with the rack that this screen may show."""
        return self.game.position

    def _spoken(self, stage: Stage) -> str:
        return spoken(stage, self.game)

    def _ending(self) -> Ending:
        return Ending(self, self.game, self.keeper)

    def _form(self) -> h.Node:
        return [
            h.div(".dm-spread")[h.h2["New game of Dominatus"], self.lesson.way_home],
            not self._seated and self.keeper.offer(),
            self.form.render(self.keeper.desk),
            self.message(),
            row(primary("Start the game", "start"), self._seated and button("Cancel", "settings")),
            self.keeper.watcher(),
            self.keeper.drawer(),
        ]

    def _at(self, *wanted: Stage) -> Stage:
        if self._setting_up or self.stage not in wanted:
            raise IllegalMoveError(self.refusal() or "You can’t do that just now.")
        return self.stage

    @property
    def _seated(self) -> bool:
        return self.stage is not Stage.NO_GAME

    def _fresh(self) -> None:
        self.form, self.coach = deepcopy(self._preset), Coach(self)
        self.stage, self._setting_up = Stage.NO_GAME, True
        self.reviewer, self.ending, self.question, self.swapped = None, None, None, set()
        self._played: list[Read] = []
        self.deal(Position(Board(decks.board_layout()), (), ()))

    def _opened(self, stage: Stage | None = None) -> None:
        game, self._setting_up = self.game, False
        # How many turns were over when a person last acted, and how many have been announced.
        self._seen = max(0, len(game.turns) - len(game.racks) + 1)
        self._told = len(game.turns)
        self._show(stage or self._stage())

    def _move(self, move: Move, seat: int | None = None) -> None:
        """A person here has acted: by default, the one whose turn it is."""
        before = len(self.game.turns)
        self.host.session.move(self.game.player if seat is None else seat, move)
        self._seen = before

    def _moved(self, move: Move | None) -> None:
        session, game = self.host.session, self.game
        stage = self._stage()
        if isinstance(move, ev.Define) and move.questioned:
            play = reports.last_play(game)
            if play.player in session.people and self.stage is not Stage.RULING:
                stage = Stage.LEARNED
        self._show(stage)

    def _show(self, stage: Stage) -> None:
        game = self.game
        self.cancel("review", "missed")
        self.ending = None
        # The list of turns is long, so it is not written again for each tap.
        self._history = Markup(reports.history(game))
        for turn in game.turns[self._told :]:
            self.announce(reports.spoken(game, turn))
        self._told = len(game.turns)
        self._enter(stage)

    def _enter(self, stage: Stage) -> None:
        game, self.stage = self.game, stage
        self.deal(self._position())
        # In Challenge mode, a word is not known to be real until its turn is over.
        pending = filter(None, [game.pending] * self.glossary_open())
        self._played = words_played([*game.turns, *pending], glossary())
        self.coach = Coach(self, allowed=game.setup.mode == "practice")
        if stage is Stage.CHOOSE and game.pending and game.pending.main:
            self.question = definition_question(
                reports.to_define(game.pending) or game.pending.main, glossary()
            )
        self.announce(self._spoken(stage))
        if stage is Stage.OVER and not self.ending:
            self.ending = self._ending()
        self.focus(_FOCUS.get(stage, ".dm-stage-of-turn .dm-primary"))
        if stage is Stage.THINKING:
            self.host.wake()


def _run_picked(placement: Placement, tapped: int | None) -> int:
    """Which word is the main one. Enter names none, and a slow tap may name one that has gone."""
    if tapped is None and len(placement.mains) > 1:
        raise AmbiguousMoveError("Your tiles make more than one word. Tap Play on your main word.")
    run = placement.mains[0] if tapped is None else tapped
    if run not in placement.mains:
        raise IllegalMoveError("Your tiles have moved. Tap Play again.")
    return run
