"""The side of the Dominatus table, at each stage of a turn."""

from dataclasses import dataclass
from typing import ClassVar

import htpy as h

from dominatus_widgets.course.settings import Settings
from dominatus_widgets.dominatus.finder import has_play
from dominatus_widgets.dominatus.game import Game
from dominatus_widgets.dominatus.history import Turn
from dominatus_widgets.dominatus.placement import Placement
from dominatus_widgets.dominatus.questions import Question
from dominatus_widgets.dominatus.session import DominatusSession
from dominatus_widgets.morphology.loading import glossary
from dominatus_widgets.widgets.base.controls import button, field, primary, row
from dominatus_widgets.widgets.dominatus import play_offer, reports, words_played
from dominatus_widgets.widgets.dominatus.board import DominatusBoard
from dominatus_widgets.widgets.dominatus.coach import Coach
from dominatus_widgets.widgets.dominatus.ending import Ending
from dominatus_widgets.widgets.dominatus.review import Reviewer
from dominatus_widgets.widgets.dominatus.stages import Stage
from dominatus_widgets.widgets.dominatus.tiles import rack_tile
from dominatus_widgets.widgets.words.cards import word_card


@dataclass(frozen=True)
class StageViews:
    """A method for each stage. `news` is the turns that have ended since a person last acted."""

    board: DominatusBoard
    session: DominatusSession
    news: tuple[Turn, ...]
    coach: Coach
    swapped: set[int]
    question: Question | None
    reviewer: Reviewer | None
    ending: Ending | None
    settings: Settings
    # Whether a Practice game has its undo and its hints.
    helps: ClassVar[bool] = True
    # These have their own place for a word that was tapped, so that the rack stays put.
    with_rack: ClassVar[tuple[Stage, ...]] = (Stage.TURN, Stage.EXCHANGE)

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def _pending(self) -> Turn:
        assert self.game.pending
        return self.game.pending

    def render(self, stage: Stage) -> h.Node:
        tapped = stage not in self.with_rack and self.board.word_read()
        return h.div(".dm-stack.dm-stage-of-turn", data_stage=stage)[
            tapped and h.div(".dm-over-stage")[tapped], getattr(self, stage)()
        ]

    def draw(self) -> h.Node:
        return [
            reports.draw_for_order(self.game),
            self.board.message(),
            row(primary("Deal the tiles", "go")),
        ]

    def curtain(self) -> h.Node:
        game = self.game
        alias = game.setup.aliases[game.player]
        return [
            reports.news(game, self.news),
            self.board.message(),
            h.div(".dm-banner.dm-stack")[
                h.h2[f"{alias}’s turn"],
                h.p["Everyone else, look away from the tiles."],
                row(primary("Show my tiles", "go")),
            ],
        ]

    def thinking(self) -> h.Node:
        game = self.game
        return [
            reports.news(game, self.news),
            self.board.message(f"{game.setup.aliases[game.player]} is thinking…"),
        ]

    def turn(self) -> h.Node:
        game, draft = self.game, self.board.draft
        practice = game.setup.mode == "practice"
        offer = play_offer.offer(self.board, play_offer.real_words if practice else _any_word)
        idle = not draft.laid and draft.chosen is None and not draft.aim
        if idle and practice and not has_play(draft.position, glossary()):
            offer = offer._replace(
                prompt="These tiles make no word from our glossary here. Exchange some, or pass."
            )
        above = offer.working if draft.laid else reports.news(game, self.news)
        return [
            play_offer.story(self.board, offer.prompt, above, offer.plays, self.coach.next_place()),
            self.board.rack(meanings=practice),
            row(
                self.board.draft_buttons(),
                not draft.laid
                and [
                    button("Exchange…", "exchange"),
                    button("Pass", "pass"),
                    practice
                    and self.helps
                    and button("↶ Undo", "undo", disabled=not game.can_undo),
                ],
            ),
            practice and self.helps and self.coach.controls(),
        ]

    def passing(self) -> h.Node:
        better = " Exchanging gets you new tiles instead." * bool(self.game.bag)
        return [
            h.h2["Pass this turn?"],
            self.board.message(f"You will score nothing, and you can’t undo it.{better}"),
            row(primary("Keep playing", "go"), button("Yes, pass", "pass")),
        ]

    def exchange(self) -> h.Node:
        game, swapped = self.game, self.swapped
        practice = game.setup.mode == "practice"
        tiles = [
            rack_tile(tile, "swap", slot, meanings=practice, pressed=slot in swapped)
            for slot, tile in enumerate(self.board.draft.position.rack)
        ]
        return [
            play_offer.story(self.board, "Tap the tiles to exchange. This uses your turn."),
            h.div(".dm-rack", role="group", aria_label="Tiles to exchange")[tiles],
            row(
                primary(f"Exchange {len(swapped)}", "exchanged", disabled=not swapped),
                button("All", "swap", "all"),
                button("Cancel", "go"),
            ),
        ]

    def challenge(self) -> h.Node:
        game, play = self.game, self._pending
        assert play.score
        words = " and ".join(str(scored.word) for scored in play.score.words)
        return [
            reports.news(game, self.news, brief=True),
            h.h2[reports.claim(game, play)],
            h.p[f"The tiles make {words}, for {reports.points(play.score.points)}."],
            self.board.message(
                "Is it a real word? Challenge a fake, and you win its tiles’ points. "
                "Challenge a real word, and you miss a turn."
            ),
            row(primary("Let it stand", "accept"), self._challengers()),
        ]

    def _challengers(self) -> h.Node:
        aliases = self.game.setup.aliases
        rivals = [seat for seat in self.session.people if seat != self._pending.player]
        return [button(f"{aliases[seat]} challenges", "challenge", seat) for seat in rivals]

    @property
    def _shared(self) -> bool:
        """Whether several people are looking at this screen."""
        return len(self.session.people) > 1

    def look_alike(self) -> h.Node:
        game, play = self.game, self.game.first_try
        assert play and play.challenger is not None
        player, rival = (game.setup.aliases[seat] for seat in (play.player, play.challenger))
        shared = " Everyone else, look away from the tiles." * self._shared
        return [
            h.div(".dm-banner.dm-stack")[
                h.h2["A look-alike!"],
                h.p[f"{rival} challenged {reports.called(play)}."],
                h.p[h.strong[reports.truths(play)]],
            ],
            self.board.message(f"Nobody gains or loses, and {player} has one more try.{shared}"),
            row(primary("Try again", "go")),
        ]

    def appeal(self) -> h.Node:
        play = reports.last_play(self.game)
        alias = self.game.setup.aliases[play.player]
        return [
            h.h2["Not in our glossary"],
            h.p[reports.sentence(self.game, play)],
            self.board.message(f"No glossary has every word. {alias}, is yours a real one?"),
            row(primary("Go on", "go"), button("Appeal to a dictionary", "appeal")),
        ]

    def dictionary(self) -> h.Node:
        play = reports.last_play(self.game)
        tiles = " and ".join(map(str, play.non_words))
        who, outcome, way_out = self._appealing(play)
        return [
            h.h2[f"Look up {reports.looked_up(play)}"],
            h.p[f"{who} The word must be there, and be made of {tiles}."],
            self.board.message(f"{outcome}, the play stands after all."),
            row(
                primary("It is there", "look_up", "found"),
                button("It is not there", "look_up"),
                way_out,
            ),
        ]

    def _appealing(self, play: Turn) -> tuple[str, str, h.Node]:
        """Who looks the word up, who decides, and any button to drop the appeal."""
        return "Use a dictionary.", "The table decides. If it agrees", button("No appeal", "go")

    def define(self) -> h.Node:
        play = self._pending
        assert play.score and play.play
        main = play.score.words[play.play.main].word
        return [
            h.h3[reports.stands(self.game, play)],
            words_played.tally(self.board.read(main), play.score.points),
            reports.working(play.score.steps()),
            self.board.message("Can you say what it means? Right is +3, and wrong is −3."),
            row(primary("Define it", "define"), button("Skip", "skip")),
        ]

    def choose(self) -> h.Node:
        question = self.question
        assert question
        play, texts = self._pending, question.choices
        offered = self.settings.offered(range(len(texts)), question.answer, play.word)
        choices = [button(texts[i], "choose", i, kind="dm-choice") for i in offered]
        word = h.span(translate="no")[reports.called(play)]
        return [h.h2(".dm-aloud")["What does ", word, " mean?"], self.board.message(), choices]

    def aloud(self) -> h.Node:
        play = self._pending
        alias = self.game.setup.aliases[play.player]
        return [
            h.h2[f"{alias}, say what {reports.called(play)} means"],
            self.board.message("Say it out loud. Anyone may question it, and that costs nothing."),
            row(primary("We agree (+3)", "agree"), button("We question it", "question")),
        ]

    def ruling(self) -> h.Node:
        entry = reports.to_define(self._pending)
        return [
            h.h2[
                "The glossary says"
                if entry
                else f"Read out what the dictionary says of {reports.called(self._pending)}"
            ],
            [word_card(entry), reports.respelled(self._pending)] if entry else None,
            self.board.message("Was the definition close enough? The table decides."),
            row(primary("It was right (+3)", "rule", "right"), button("It was wrong (−3)", "rule")),
        ]

    def learned(self) -> h.Node:
        play = reports.last_play(self.game)
        entry, right = reports.to_define(play), play.definition_points > 0
        truths = reports.truths(play)
        return [
            h.h2["Right! +3" if right else "Not this time. −3"],
            [word_card(entry), h.p[reports.respelled(play) or truths]]
            if entry
            else h.p[
                f"No definition {'counts' if truths else 'is right'}: {reports.lacking(play)}"
            ],
            self.board.message(),
            row(primary("Go on", "go")),
        ]

    def over(self) -> h.Node:
        assert self.ending
        return self.ending.render(reports.news(self.game, self.news, brief=True))

    def review(self) -> h.Node:
        assert self.reviewer
        return [self.reviewer.render(), self.board.message()]


def _any_word(placement: Placement) -> play_offer.Offer:
    """In Challenge mode the glossary is closed, so the player names the word."""
    words, mains = placement.words, placement.mains
    box = field("Name your word", "word", enter="play", hint="Spell it as best you can", limit=40)
    plays = [
        primary("Play" if len(mains) == 1 else f"Play {words[main]}", "play", main)
        for main in mains
    ]
    made = " and ".join(map(str, words))
    prompt = f"You have made {made}, for {reports.points(placement.score.points)} if it stands."
    return play_offer.Offer(prompt, reports.working(placement.score.steps()), [box, plays])


def spoken(stage: Stage, game: Game) -> str:
    """What a screen reader says as a stage begins."""
    alias, play = game.setup.aliases[game.player], game.pending
    match stage:
        case Stage.TURN:
            return f"{alias}, your tiles are {', '.join(map(str, game.position.rack))}."
        case Stage.THINKING:
            return f"{alias} is thinking."
        case Stage.CURTAIN:
            return f"It is {alias}’s turn."
        case Stage.PASSING:
            return "Pass this turn? You will score nothing."
        case Stage.CHALLENGE if play:
            tiles = ", ".join(map(str, play.tiles))
            return f"{reports.claim(game, play)}: {tiles}. Does anyone challenge?"
        case Stage.DEFINE if play:
            return f"{reports.stands(game, play)} Define it, or skip."
        case Stage.ALOUD if play:
            return f"Say what {reports.called(play)} means. Does everyone agree?"
        case Stage.CHOOSE if play:
            return f"What does {reports.called(play)} mean?"
        case Stage.LOOK_ALIKE if game.first_try:
            return f"A look-alike! {reports.truths(game.first_try)} {alias} may try again."
        case Stage.APPEAL:
            return "Go on, or appeal to a dictionary."
        case Stage.DICTIONARY if game.appealable:
            return f"Look up {reports.looked_up(game.appealable)} in a dictionary."
        case Stage.RULING if play and (entry := reports.to_define(play)):
            return f"The glossary says: {entry.definition}"
        case Stage.RULING:
            return "Read out what the dictionary says."
        case Stage.OVER:
            return reports.verdict(game)
    return ""
