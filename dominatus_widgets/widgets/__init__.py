"""The widgets that lessons are written with. Each loads only when a notebook uses it."""

from importlib import import_module
from typing import Any

# Each public name, and the module that holds it.
_HOMES = {
    "AssignmentMaker": "maker.page",
    "AssignmentPage": "assignments.page",
    "BoardGoal": "domineering.tasks",
    "BoardTask": "domineering.tasks",
    "BuildWords": "exercises.build",
    "ChooseDefinitions": "exercises.define",
    "ClassGame": "live_games.class_game",
    "ClassGames": "classroom.sources",
    "ClassLinks": "teacher.links",
    "ClassReport": "classroom.page",
    "CoinWords": "exercises.written",
    "Course": "course.start",
    "DailyReview": "review.page",
    "DeckBuilder": "teacher.deck_builder",
    "DecodeWords": "exercises.define",
    "DominatusDemo": "dominatus.demo",
    "DominatusPuzzles": "dominatus.puzzles",
    "DominatusTable": "dominatus.table",
    "DomineeringDemo": "domineering.demo",
    "DomineeringPuzzles": "domineering.puzzles",
    "DomineeringTable": "domineering.table",
    "ExitTicket": "exercises.quiz",
    "ExplainWhy": "exercises.written",
    "Figure": "figures.figure",
    "FitWords": "exercises.typed",
    "GameTree": "domineering.tree",
    "Gradebook": "gradebook.page",
    "HandIn": "course.hand_in",
    "JoinClass": "live.joining",
    "LessonGuides": "teacher.guides",
    "LiveClass": "live.page",
    "LiveCode": "classroom.live_code",
    "LivePredict": "classroom.live_code",
    "LiveQuiz": "classroom.live_code",
    "MatchParts": "exercises.match",
    "MyGames": "classroom.sources",
    "OpenQuestion": "exercises.written",
    "OwnQuestion": "classroom.own_question",
    "PaperKit": "teacher.printing",
    "PlayGoal": "dominatus.tasks",
    "PlayTask": "dominatus.tasks",
    "Predict": "exercises.quiz",
    "Question": "exercises.quiz",
    "Quiz": "exercises.quiz",
    "RegionMap": "domineering.region_map",
    "RootExplorer": "classroom.explorer",
    "SentPuzzle": "domineering.sent_puzzle",
    "SentTiles": "dominatus.sent_puzzle",
    "SimulatedGames": "classroom.sources",
    "SplitWords": "exercises.split",
    "TeacherBar": "teacher.hub",
    "TeacherPages": "teacher.hub",
    "TileScene": "dominatus.scenes",
    "TypeWords": "exercises.typed",
    "WhoWins": "domineering.who_wins",
    "WordHunt": "exercises.build",
    "WordLab": "words.lab",
    "WordListEditor": "words.word_list",
    "WordTest": "exercises.word_test",
    "diagram": "domineering.scenes",
    "scene": "domineering.scenes",
    "start_lesson": "course.lesson",
}

__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"There is no widget called {name}.")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
