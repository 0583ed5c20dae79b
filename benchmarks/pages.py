"""Pages in Chromium against a bare one-canvas Voilà page: painting, memory, taps and traffic.

Run `python -m benchmarks.pages [PART...] [NOTEBOOK...]` on a quiet Linux machine. The parts are
paint, memory, taps and sitting, and all of them if none is named.
"""

import compileall
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from statistics import median

import nbformat
import psutil

from dominatus_widgets import paths, records, serving
from dominatus_widgets.domineering import Game, Position, Setup
from dominatus_widgets.domineering.position import Domino
from dominatus_widgets.grid import Cell
from tests.browser import harness
from tests.widgets.games import dealt

ROUNDS = 3
TAPS = 12
START = "00-start.ipynb"
BARE = """
import ipycanvas
canvas = ipycanvas.Canvas(width=600, height=600)
def draw():
    ipycanvas.canvas._CANVAS_MANAGER._current_canvas = None
    canvas.fill_style = "tan"
    canvas.fill_rect(0, 0, 600, 600)
def tap(x, y):
    with ipycanvas.hold_canvas():
        canvas.fill_style = "blue"
        canvas.fill_rect(x - 10, y - 10, 20, 20)
canvas.on_client_ready(draw)
canvas.on_mouse_down(tap)
canvas
"""
BARE_PAINTED = "document.querySelector('canvas')?.getContext('2d').getImageData(9, 9, 1, 1).data[3]"
# Every widget has its view, every panel its content and its answer, and every board its picture.
ALL_PAINTED = f"""document.querySelector(".dm-content > *")
  && !document.querySelector(
    ".jp-OutputArea-output.lm-Panel:empty, .dm-panel[data-unanswered], .dm-panel:empty")
  && ({harness.ALL_DRAWN})()"""
# From the press until the pixel under it changes.
STOPWATCH = """([x, y]) => {
  const canvas = document.elementFromPoint(x, y), box = canvas.getBoundingClientRect();
  const scale = canvas.width / box.width, at = [(x - box.left) * scale, (y - box.top) * scale];
  const read = () => canvas.getContext("2d").getImageData(...at, 1, 1).data.join();
  const before = read();
  window.lap = null;
  addEventListener("pointerdown", ({ timeStamp }) => {
    const stop = () => (window.lap = performance.now() - timeStamp);
    const look = () => (read() === before ? setTimeout(look, 2) : stop());
    look();
  }, { once: true, capture: true });
}"""


class Traffic:
    """Counts the bytes that a device's pages exchange with their kernels."""

    def __init__(self, device):
        self.bytes = 0
        device.on("page", lambda page: page.on("websocket", self._watch))

    def _watch(self, socket):
        for event in ("framesent", "framereceived"):
            socket.on(event, self._count)

    def _count(self, frame):
        self.bytes += len(frame)


def open_bare(server, device):
    page = device.new_page()
    page.goto(server.url("bare.ipynb"))
    page.wait_for_function(BARE_PAINTED, polling=100)
    return page


def megabytes(process):
    return process.memory_info().rss / 1e6


def shared_megabytes(server):
    """The PSS of the server, and of each process under it, smallest first."""
    process = psutil.Process(server.process.pid)
    sizes = []
    for child in process.children(recursive=True):
        with suppress(psutil.Error):
            sizes.append(child.memory_full_info().pss / 1e6)
    return [process.memory_full_info().pss / 1e6, *sorted(filter(None, sizes))]


class VoilaAlone(harness.Server):
    """Voilà with none of our settings, which starts a kernel when a page asks for one."""

    def __init__(self, home):
        port = harness.free_port()
        self.address = f"http://127.0.0.1:{port}"
        off = {"ServerApp": {"jpserver_extensions": {serving.__name__: False}}}
        settings = Path(home, ".etc", "jupyter_server_config.json")
        settings.parent.mkdir(parents=True)
        settings.write_text(json.dumps(off), encoding="utf-8")
        command = [sys.executable, "-m", "jupyter_server", "--ip=127.0.0.1", f"--port={port}"]
        command += ["--allow-root", f"--config={settings}"]
        self._start(home, command, JUPYTER_CONFIG_PATH=str(settings.parent))


@contextmanager
def started(kind=harness.Server):
    with tempfile.TemporaryDirectory() as home, kind(home) as server:
        bare = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BARE)])
        (server.home / "lessons").mkdir(exist_ok=True)
        nbformat.write(bare, server.home / "lessons" / "bare.ipynb")
        yield server


def paint(server, page, notebook):
    """Seconds from leaving the last page until all of this one is drawn, by the browser's clock."""
    page.goto(server.url(notebook), wait_until="commit")
    drawn = BARE_PAINTED if notebook == "bare.ipynb" else ALL_PAINTED
    clock = page.wait_for_function(f"() => ({drawn}) && performance.now()", polling=25)
    return clock.json_value() / 1000


def first_paint(browser, kind, notebook):
    """A new server's first page, asked for as soon as it answers, with an empty cache."""
    with harness.device(browser) as device:
        page = device.new_page()
        with started(kind) as server:
            return paint(server, page, notebook)


def tap(page, traffic, point):
    page.mouse.move(*point)
    page.wait_for_timeout(250)
    page.evaluate(STOPWATCH, point)
    before = traffic.bytes
    page.mouse.down()
    page.mouse.up()
    milliseconds = page.wait_for_function("window.lap", polling=100).json_value()
    page.wait_for_timeout(250)
    return milliseconds, traffic.bytes - before


def off_center(board, cell):
    """A point of a cell that a piece changes, clear of a pip or a letter."""
    (x, y), (next_x, _) = board.point(cell), board.point(cell.step(False))
    return x - (next_x - x) * 0.15, y + (next_x - x) * 0.15


def bare_taps(server, device, traffic):
    page = open_bare(server, device)
    return [tap(page, traffic, (60 + 40 * n, 100)) for n in range(TAPS)]


@cache
def random_game(side, moves):
    game, rng = Game.replay(Setup(Position.empty(side))), random.Random(1)
    for _ in range(moves):
        # Listing 10,000 moves for each one would take a minute.
        position = game.position
        legal = position.move_bits(position.to_move)
        while not legal >> (spot := rng.randrange(legal.bit_length())) & 1:
            continue
        game = game.play(Domino(Cell(*divmod(spot, position.stride)), position.to_move == "V"))
    return game


def domineering_taps(server, device, traffic, side, moves):
    game = random_game(side, moves)
    tab = harness.Tab(device, server.url("play-domineering.ipynb"))
    tab.press("Saved games")
    tab.type("Paste a save code", records.to_code(records.Record.new(game)))
    tab.press("Saved games")
    board, position, laps = tab.board(), game.position, []
    if side > 21:
        board.tap("a1")
    for _ in range(TAPS):
        move = next(m for m in position.legal_moves() if max(m.cell) < 14)
        laps.append(tap(tab.page, traffic, off_center(board, move.cell)))
        position = position.play(move)
    return laps


def dominatus_taps(server, device, traffic):
    tab, record = harness.Tab(device, server.url("play-dominatus.ipynb")), dealt(seed=1)
    tab.press("Saved games")
    tab.type("Paste a save code", records.to_code(record))
    tab.press("Show my tiles")
    tab.hit(tab.page.locator(".dm-rack .dm-tile:not(.dm-blank)").first)
    board, center = tab.board(), record.content.board.layout.center
    # Plain squares, since a tap on a bonus only reads it.
    cells = [center.step(True, 2 * (n % 4) - 3).step(False, 3 * (n // 4) - 2) for n in range(TAPS)]
    return [tap(tab.page, traffic, off_center(board, cell)) for cell in cells]


def report_paint(browser, notebooks):
    firsts = [
        [
            first_paint(browser, *case)
            for case in ((VoilaAlone, "bare.ipynb"), (harness.Server, START))
        ]
        for _ in range(ROUNDS)
    ]
    bare, ours = map(median, zip(*firsts, strict=True))
    print(f"first page, empty cache: {ours:.2f} s, {ours / bare:.2f}× bare ({bare:.2f} s)")

    with (
        started() as server,
        started(VoilaAlone) as alone,
        harness.device(browser) as device,
        harness.device(browser) as other,
    ):
        page, bare_page = device.new_page(), other.new_page()
        bares, laps = [], {notebook: [] for notebook in ("bare.ipynb", *notebooks)}
        # Chromium keeps a script's compiled code only after it has run it twice.
        for _ in range(2):
            paint(alone, bare_page, "bare.ipynb")
            paint(server, page, "09-playing-domineering.ipynb")
        for turn, notebook in enumerate(list(laps) * ROUNDS):
            server.warm_kernel()
            if turn % 3 == 0:
                alone.end_kernels()
                bares.append(paint(alone, bare_page, "bare.ipynb"))
            laps[notebook].append(paint(server, page, notebook))
    bare = median(bares)
    print(
        f"later pages, warm cache: bare takes {bare:.2f} s ({min(bares):.2f} to {max(bares):.2f})"
    )
    for notebook, seconds in laps.items():
        name = "bare, on the warm kernel" if notebook == "bare.ipynb" else notebook
        print(f"{name:34} {median(seconds):5.2f} s, {median(seconds) / bare:.2f}× bare")


def report_taps(server, browser):
    cases = {
        "bare": bare_taps,
        "Domineering 8 × 8": lambda *given: domineering_taps(*given, 8, 0),
        "Domineering 100 × 100, 1,500 moves in": lambda *given: domineering_taps(*given, 100, 1500),
        "Dominatus": dominatus_taps,
    }
    timed, bare = {name: [] for name in cases}, None
    # In turns, as a machine's speed drifts by more than a tap takes.
    for _ in range(ROUNDS):
        for name, taps in cases.items():
            with harness.device(browser) as device:
                timed[name] += taps(server, device, Traffic(device))
            server.end_kernels()
    for name, laps in timed.items():
        lap, most = median(ms for ms, _ in laps), max(size for _, size in laps)
        bare = bare or lap
        print(f"tap, {name:38} {lap:4.0f} ms, {lap / bare:.2f}× bare, at most {most / 1000:.1f} KB")


def report_sitting(server, browser):
    """One student follows the Next links from the first lesson to the last."""
    with harness.device(browser) as device:
        tab, most = harness.Tab(device, server.url("01-words-come-apart.ipynb")), 0
        kernels = []
        while (link := tab.page.get_by_role("link", name="Next: ")).count():
            with tab.page.expect_navigation():
                link.click()
            tab.page.wait_for_selector(".dm-hand-in")
            server.warm_kernel()
            sizes = shared_megabytes(server)
            most = max(most, sum(sizes))
            kernels.append(round(sizes[-1]))
        print(f"the kernels of lessons 2 to 13: {kernels} MB")
        print(f"all the lessons in one sitting: at most {most:.0f} MB, with the server")
    server.end_kernels()


def ask_the_coach(tab):
    tab.press("Ask the coach")
    tab.press("Win or lose")


def most_memory(server, seconds):
    laps = []
    for _ in range(4 * seconds):
        laps.append(shared_megabytes(server))
        time.sleep(0.25)
    most = max(laps, key=sum)
    parts = f"server {most[0]:.0f}, kernels {[round(mb) for mb in most[1:]]}"
    return f"{sum(most):.0f} MB ({parts}), {mapped_megabytes(server):.0f} of it mapped from files"


def mapped_megabytes(server):
    """The part of the PSS that the system can drop, and read again from the libraries' files."""
    process = psutil.Process(server.process.pid)
    maps = []
    for each in (process, *process.children()):
        with suppress(psutil.Error):  # A kernel that has just ended.
            maps += each.memory_maps()
    return sum(part.pss - part.anonymous for part in maps if part.path.startswith("/")) / 1e6


def report_memory(server, browser):
    """The last page of each case is used, and the warm kernel is counted."""
    table = "play-domineering.ipynb"
    cases = [
        ([START, "02-greek-roots.ipynb", table], ask_the_coach),
        (["10-safe-moves.ipynb", "11-thinking-ahead.ipynb", table], ask_the_coach),
        (["07-dominatus-strategy.ipynb", "08-which-roots-score.ipynb", table], ask_the_coach),
        (["teacher/class-report.ipynb"], lambda tab: tab.press("sample")),
    ]
    for notebooks, use in cases:
        with harness.device(browser) as device:
            tabs = [harness.Tab(device, server.url(notebook)) for notebook in notebooks]
            server.warm_kernel()
            use(tabs[-1])
            print(f"{', '.join(notebooks)}: {most_memory(server, 8)}", flush=True)
        server.end_kernels()


def report_dead_kernel(server, browser):
    with harness.device(browser) as device:
        tab = harness.Tab(device, server.url("play-domineering.ipynb"))
        server.end_kernels()
        tab.page.locator("button[data-action]:enabled:visible").first.click()
        start = time.perf_counter()
        tab.page.wait_for_selector(".dm-notice")
        print(f"a dead kernel is reported in {time.perf_counter() - start:.1f} s")


def main(words):
    reports = {
        "memory": [report_memory],
        "taps": [report_taps, report_dead_kernel],
        "sitting": [report_sitting],
    }
    lessons = sorted(file.name for file in paths.LESSONS.glob("[0-9]*.ipynb"))
    notebooks = [word for word in words if word.endswith(".ipynb")]
    parts = [word for word in words if word not in notebooks] or ["paint", *reports]
    if unknown := set(parts) - {"paint", *reports}:
        sys.exit(f"There is no part called {unknown.pop()}.\n{__doc__}")
    # As on Binder. The solver is compiled apart, or its libraries' memory would be shared with us.
    compileall.compile_dir(Path(paths.__file__).parent, quiet=1)
    subprocess.run([sys.executable, "-m", "dominatus_widgets.cli", "compile"], check=True)
    with harness.chromium() as browser:
        for part in parts:
            if part == "paint":
                report_paint(browser, notebooks or lessons)
                continue
            with started() as server:
                for report in reports[part]:
                    report(server, browser)
    print(f"load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main(sys.argv[1:])
