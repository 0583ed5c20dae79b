"""What has happened in a game of Dominatus, in words."""

from collections.abc import Sequence

import htpy as h

from dominatus_widgets.dominatus.game import Game
from dominatus_widgets.dominatus.history import Turn
from dominatus_widgets.dominatus.referee import look_alikes_in, true_parts
from dominatus_widgets.dominatus.scoring import Step
from dominatus_widgets.dominatus.setup import TURNS
from dominatus_widgets.drawing.dominatus import kind_of
from dominatus_widgets.morphology.entry import Entry
from dominatus_widgets.morphology.loading import glossary
from dominatus_widgets.plurals import and_list, counted
from dominatus_widgets.widgets.base.controls import button
from dominatus_widgets.widgets.dominatus.tiles import tile_face
from dominatus_widgets.widgets.dominatus.words_played import counting
from dominatus_widgets.widgets.words.cards import explained, word_card


def number(score: int) -> str:
    return str(score).replace("-", "−")


def points(score: int) -> str:
    return counted(score, "point")


def signed(change: int) -> str:
    return "+" * (change > 0) + number(change)


def called(turn: Turn) -> str:
    """The word as its player named it, real or not."""
    return f"“{turn.word}”"


def claim(game: Game, play: Turn) -> str:
    """A play that is open to challenge."""
    return f"{game.setup.aliases[play.player]} plays {called(play)}"


def lacking(turn: Turn) -> str:
    """The ruling on a play's non-words. It gives their tiles, as a name may be a real word."""
    ruling = f"the glossary has no {' and '.join(map(str, turn.non_words))}."
    return f"{ruling} {truths(turn)}".strip()


def truths(turn: Turn) -> str:
    """What the real words that a play's non-words spell are truly made of."""
    return " ".join(true_parts(alike, glossary()) for alike in look_alikes_in(turn, glossary()))


def looked_up(turn: Turn) -> str:
    """The words to find in a dictionary."""
    return " and ".join(f"“{turn.name_of(word)}”" for word in turn.non_words)


def respelled(turn: Turn) -> str:
    """The glossary's own word for the tiles, where the player named them otherwise."""
    entry = entry_of(turn) if turn.main and turn.main.text != turn.word else None
    if entry is None or entry == glossary().find(turn.word):
        return ""
    return f" Our glossary has those tiles as “{entry.word}”."


def entry_of(turn: Turn) -> Entry | None:
    """The glossary's entry for a turn's main word, if it is a real word."""
    return glossary().find(turn.main.text) if turn.main and turn.main.valid else None


def to_define(turn: Turn) -> Entry | None:
    """The entry that a definition is held to. A look-alike that stood has its own."""
    return glossary().find(turn.look_alikes[0]) if turn.look_alikes else entry_of(turn)


def last_play(game: Game) -> Turn:
    return next(turn for turn in reversed(game.turns) if turn.play)


def sentence(game: Game, turn: Turn) -> str:
    """A finished turn, with any look-alike that began it."""
    if first := turn.first_try:
        tried = f"{game.setup.aliases[turn.player]} tried {called(first)}, a look-alike."
        return f"{tried} {_deed(game, turn)}"
    return _deed(game, turn)


def stands(game: Game, play: Turn) -> str:
    """A play that stands. Unless it was challenged, this does not tell whether it is real."""
    text = f"{game.setup.aliases[play.player]} played {called(play)}"
    text += f" for {points(play.play_points)}"
    if play.definition:
        how = "right" if play.definition.right else "wrong"
        text += f", with a {how} definition ({signed(play.definition_points)})"
    if play.challenger is None:
        return f"{text}."
    rival = game.setup.aliases[play.challenger]
    if play.appeal:
        return f"{text}. The dictionary has {looked_up(play)}, and {rival} loses nothing."
    return f"{text}. {rival} challenged a real word, and misses a turn.{respelled(play)}"


def _deed(game: Game, turn: Turn) -> str:
    aliases = game.setup.aliases
    who = aliases[turn.player]
    if turn.action == "exchange":
        return f"{who} exchanged {counted(len(turn.exchanged), 'tile')}."
    if turn.action != "play":
        return f"{who} {'passed' if turn.action == 'pass' else 'missed a turn'}."
    if turn.challenger is not None and not turn.stood:
        rival = aliases[turn.challenger]
        again = " There is only one second try in a turn." * bool(
            turn.first_try and turn.look_alikes
        )
        appeal = " The appeal to a dictionary failed." * (turn.appeal is False)
        return (
            f"{rival} challenged {who}’s play, and was right: {lacking(turn)}{again}{appeal} "
            f"The tiles go back, and {rival} gains {points(turn.challenge_points)}."
        )
    if turn.non_words and game.setup.levels[turn.player]:
        # Or a student who let it stand would take it for a real word.
        return f"{stands(game, turn)} That was a bluff: {lacking(turn)}"
    return stands(game, turn) + (respelled(turn) if turn.challenger is None else "")


def working(steps: Sequence[Step]) -> h.Node:
    """The score, step by step. Tapping a step points at its squares."""
    lines = [
        h.li[button(step.text, "point", " ".join(map(str, step.cells)), kind="dm-line")]
        for step in steps
    ]
    return h.ol(".dm-working", aria_label="The score, step by step")[lines]


def news(game: Game, turns: Sequence[Turn], brief: bool = False) -> h.Node:
    """Turns that have just happened, each real word with its parts and its meaning."""
    entries = [entry_of(turn) if turn.stood else None for turn in turns]
    brief = brief or len(turns) > 2 or sum(map(bool, entries)) > 1

    def meaning(entry: Entry) -> h.Node:
        if brief:
            said = entry.phrase and [", ", h.q[entry.phrase]]
            return h.p(".dm-meaning")[h.b[entry.word_sum], said, f": {entry.definition}"]
        return word_card(entry)

    told_of = [
        h.div[h.p[sentence(game, turn)], meaning(entry) if entry else None]
        for turn, entry in zip(turns, entries, strict=True)
    ]
    box = h.div(".dm-latest", tabindex="0", role="group", aria_label="The last turns")
    return bool(turns) and box[told_of]


def spoken(game: Game, turn: Turn) -> str:
    """What `news` shows of a turn, for a screen reader."""
    entry = entry_of(turn) if turn.stood else None
    return sentence(game, turn) + (f" {explained(entry)}" if entry else "")


def history(game: Game) -> h.Node:
    """Every turn so far, newest first, each with its working."""
    lines = [
        h.li(value=turn.number)[
            sentence(game, turn),
            turn.stood
            and turn.score
            and h.span(".dm-faint")[" ", "; ".join(step.text for step in turn.score.steps())],
        ]
        for turn in reversed(game.turns)
    ]
    box = h.div(".dm-text-view", tabindex="0", role="group", aria_label="Turns so far")
    return box[h.ol[lines] if lines else "Nobody has had a turn yet."]


def scoreboard(game: Game, you: int | None = None) -> h.Node:
    setup, over = game.setup, game.outcome
    current = over.winners if over else (game.player,)
    players = [
        h.div(".dm-player", aria_current="true" if seat in current else None)[
            h.span(".dm-about")[
                h.strong(title=alias)[alias, " (you)" * (seat == you)],
                bool(game.misses[seat]) and not over and h.span(".dm-faint")["misses a turn"],
            ],
            counting(game.scores[seat], "dm-score"),
        ]
        for seat, alias in enumerate(setup.aliases)
    ]
    return h.div(".dm-players")[players]


def standing(game: Game) -> str:
    total = TURNS[game.setup.length]
    turn = f"Turn {len(game.turns) + 1 - bool(game.outcome)}{f' of {total}' if total else ''}"
    return f"{turn} · {len(game.bag)} in the bag"


def draw_for_order(game: Game) -> h.Node:
    setup = game.setup
    lines = [
        h.li(".dm-draw")[
            h.strong[f"{seat + 1}. {alias}"],
            [h.span(f".dm-tile.dm-{kind_of(tile)}")[tile_face(tile)] for tile in drawn],
        ]
        for seat, (alias, drawn) in enumerate(zip(setup.aliases, setup.draws, strict=True))
    ]
    tied = " Players who tied drew again." * any(len(drawn) > 1 for drawn in setup.draws)
    return [
        h.h2["Who goes first?"],
        h.p[f"Everyone drew a tile. A blank goes first, then A to Z.{tied}"],
        h.ul(".dm-stack.dm-plain")[lines],
    ]


def verdict(game: Game) -> str:
    assert game.outcome
    names = [game.setup.aliases[seat] for seat in game.outcome.winners]
    return f"{names[0]} wins!" if len(names) == 1 else f"{and_list(names)} share the win!"
