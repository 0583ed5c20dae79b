"""What a warm kernel loads before it has a page: nothing of any user's, and nothing shown."""

import gc

from dominatus_widgets import widgets
from dominatus_widgets.morphology.loading import shipped_glossary

# Every page pays for these in memory, so pandas and the solver wait until they are needed.
_WIDGETS = (
    "start_lesson Course HandIn Figure Quiz ExplainWhy BuildWords ChooseDefinitions MatchParts "
    "SplitWords TypeWords WordTest WordLab DomineeringTable BoardTask scene DominatusTable "
    "PlayTask TileScene"
)


def preload() -> None:
    for name in _WIDGETS.split():
        getattr(widgets, name)
    shipped_glossary().family("graph")  # The first family makes the index of them all.
    # All this stays for good, so the collector need not walk it while a child waits.
    gc.freeze()
