"""Save codes' sizes and speed, and the time and memory that loading and analyzing games take.

The big sets repeat 150 simulated games under new ids. Each is measured in a new process, from
before the first import. Peak memory needs Linux or macOS.
"""

import random
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime
from itertools import zip_longest
from pathlib import Path

from dominatus_widgets import decks, records
from dominatus_widgets.dominatus import Game, Setup
from dominatus_widgets.dominatus.session import play_on
from dominatus_widgets.domineering import game as domineering
from dominatus_widgets.domineering.position import Position
from dominatus_widgets.grid import Cell, Domino
from dominatus_widgets.morphology.loading import glossary
from dominatus_widgets.paths import write_whole
from dominatus_widgets.records import files
from dominatus_widgets.sheets import to_csv

PLAYED = 150
CHUNK = 200
MEASURED = """
import resource, sys, time
from dominatus_widgets import classroom
work = classroom.load(sys.argv[1])
loaded = time.process_time()
assert len(work.games) == int(sys.argv[2]) and work.problems.empty
{then}
unit = 1 if sys.platform == "darwin" else 1024
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
print(f"{{time.process_time():.2f}} CPU s ({{loaded:.2f}} to import and load), {{peak:.0f}} MB")
"""
CHART = "classroom.charts.rank(work).png()"
EVERY_ANALYSIS = """
best = classroom.by_morpheme(work).index[0]
classroom.partners(work, best), classroom.words_with(work, best)
classroom.compare(work, "origin"), classroom.compare(work, "kind")
for name in "rank face_and_worth board_heat going_first defining challenging".split():
    getattr(classroom, name)(work)
"""


def played(count: int) -> list[Game]:
    """Class-length games between top-score players, on each deck, at tables of 2 to 4."""
    rng, games, names = random.Random(1), [], decks.deck_names()
    for number in range(count):
        deck = decks.load_deck(names[number % len(names)] if number % 5 == 0 else "classic")
        aliases = ["Brave Otter", "Quick Heron", "Calm Lynx", "Wise Gecko"][: 2 + number % 3]
        levels = ["top-score"] * len(aliases)
        setup = Setup.shuffled(deck, decks.board_layout(), aliases, levels, rng=rng)
        games.append(play_on(Game.replay(setup), glossary(), rng))
    return games


def repeated(games: list[Game], count: int, simulated: bool) -> list[records.Record]:
    now = datetime.now(UTC)
    return [
        records.Record("dominatus", f"{n:012x}", now, 0, games[n % len(games)], simulated)
        for n in range(count)
    ]


def measure(source: Path, count: int, then: str) -> str:
    command = [sys.executable, "-c", MEASURED.format(then=then), str(source), str(count)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def biggest_board(folder: Path) -> None:
    """What the move after 4,000 others costs on 100 × 100."""
    squares = [(row, col) for row in range(0, 100, 2) for col in range(0, 100, 2)]
    moves = []
    for (row, col), (other_row, other_col) in zip(squares[:1001], squares[:1200:-1], strict=False):
        for step in (0, 1):
            moves.append(Domino(Cell(row, col + step), down=True))
            moves.append(Domino(Cell(other_row + step, other_col), down=False))
    game = domineering.Game.replay(domineering.Setup(Position.empty(100)), moves[:4000])
    record = records.Record("domineering", "0" * 12, datetime.now(UTC), 4000, game)
    before, after = records.to_code(record), record.revised(game.play(moves[4000]))
    records.save(record, folder)
    for name, work in (("to_code", records.to_code), ("save", lambda r: records.save(r, folder))):
        start = time.process_time()
        for _ in range(20):
            work(after)
        print(f"100 × 100, move 4,001: {name} {(time.process_time() - start) * 50:.1f} ms")
    pairs = zip_longest(before, code := records.to_code(after))
    changed = {at // CHUNK for at, (old, new) in enumerate(pairs) if old != new}
    print(f"  {len(changed)} chunks of {CHUNK} changed, in a code of {len(code):,} characters")


def main() -> None:
    games = played(PLAYED)
    sizes = sorted(len(records.to_code(record)) for record in repeated(games, PLAYED, False))
    print(f"Class-length Dominatus code: median {sizes[PLAYED // 2]:,}, longest {sizes[-1]:,}")
    with tempfile.TemporaryDirectory() as scratch:
        biggest_board(Path(scratch, "big"))
        for count in (150, 1500):
            form = Path(scratch, "form.csv")
            codes = map(records.to_code, repeated(games, count, simulated=False))
            form.write_bytes(to_csv([("Email", "Code"), *(("a@school.example", c) for c in codes)]))
            print(f"{count:,} codes in a form, charted: {measure(form, count, CHART)}", end="")
        for count, simulated in ((1000, False), (1000, True), (10_000, True)):
            folder = Path(scratch, f"{count} {simulated}")
            for record in repeated(games, count, simulated):
                write_whole(files.path_of(record, folder), files.to_json(record), False)
            title = f"{count:,} {'simulated files' if simulated else 'files, replayed'}"
            print(f"{title}, analyzed: {measure(folder, count, EVERY_ANALYSIS)}", end="")


if __name__ == "__main__":
    main()
