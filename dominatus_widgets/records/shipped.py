"""The kinds of record that come with the package."""

from dataclasses import replace

from dominatus_widgets import dominatus, domineering
from dominatus_widgets.dominatus.events import Play
from dominatus_widgets.dominatus.session import DominatusSession
from dominatus_widgets.dominatus.study import TilePuzzle, TileStudy
from dominatus_widgets.domineering.posed import Posed
from dominatus_widgets.domineering.session import DomineeringSession
from dominatus_widgets.domineering.study import Study
from dominatus_widgets.records import (
    answers_format,
    assignment_format,
    deck_format,
    dominatus_code,
    dominatus_format,
    domineering_format,
    puzzle_format,
    study_format,
    tile_puzzle_format,
    tile_study_format,
)
from dominatus_widgets.records.answers import Answers
from dominatus_widgets.records.assignment import Assignment
from dominatus_widgets.records.registry import GameKind, Kind


def _with_the_tiles_words(game: dominatus.Game) -> dominatus.Game:
    """What a student typed for a word could be anything, so it gives way to the tiles' word."""
    events = (
        replace(event, named=event.readings[event.main].text) if isinstance(event, Play) else event
        for event in game.events
    )
    return dominatus.Game.replay(game.setup, events)


SHIPPED = (
    GameKind(
        name="dominatus",
        title="Dominatus",
        number=2,
        content=dominatus.Game,
        session=DominatusSession,
        file=dominatus_format,
        code=dominatus_code,
        # Version 2 says whether the game is strict, and holds look-alikes and appeals.
        version=lambda game: 2,
        untyped=_with_the_tiles_words,
        rows="dominatus_widgets.classroom.tables.dominatus_rows:DominatusRows",
        replay="dominatus_widgets.widgets.classroom.replays:replay_dominatus",
    ),
    GameKind(
        name="domineering",
        title="Domineering",
        number=0,
        content=domineering.Game,
        session=DomineeringSession,
        file=domineering_format,
        code=domineering_format,
        rows="dominatus_widgets.classroom.tables.domineering_rows:DomineeringRows",
        section="dominatus_widgets.classroom.report.domineering_section:DomineeringSection",
        replay="dominatus_widgets.widgets.classroom.replays:replay_domineering",
    ),
    Kind(
        name="answers",
        number=1,
        content=Answers,
        file=answers_format,
        code=answers_format,
        version=answers_format.version,
    ),
    Kind(name="deck", number=3, content=dominatus.Deck, file=deck_format, code=deck_format),
    Kind(name="study", number=4, content=Study, file=study_format, code=study_format),
    Kind(
        name="tile-study",
        number=14,
        content=TileStudy,
        file=tile_study_format,
        code=tile_study_format,
    ),
    Kind(
        name="tile-puzzle",
        number=15,
        content=TilePuzzle,
        file=tile_puzzle_format,
        code=tile_puzzle_format,
    ),
    Kind(name="puzzle", number=5, content=Posed, file=puzzle_format, code=puzzle_format),
    Kind(
        name="assignment",
        number=6,
        content=Assignment,
        file=assignment_format,
        code=assignment_format,
    ),
)
