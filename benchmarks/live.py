"""A live class on loopback: how soon work crosses the room, and what each student costs.

Run `python -m benchmarks.live [speed] [cost]` on a quiet machine.
"""

import asyncio
import os
import random
import sys
import tempfile
import time
from contextlib import contextmanager
from statistics import median, quantiles

import psutil

from benchmarks.pages import megabytes, off_center
from dominatus_widgets.domineering import Position
from tests.browser import harness, live
from tools.simulated_class import SimulatedClass
from tools.simulated_player import SimulatedPlayer

TAPS = 40
# Each simulated student answers or moves this often, on average. A child is slower.
SECONDS_APART = 5
ANSWERS_EACH = 12
QUIZ = f"""w.Quiz("quiz", *[
    w.Question(f"Question {{n}}", "Right", {{"Wrong": "No."}}) for n in range({TAPS})
])"""
# Every page reads the one machine's clock.
NOW = "(performance.timeOrigin + performance.now())"
PRESSED = """() => addEventListener("pointerdown", ({ timeStamp }) => {
  window.pressed = performance.timeOrigin + timeStamp;
}, { capture: true })"""
WHEN_REDRAWN = f"""(element) => {{
  window.lap = new Promise((resolve) => new MutationObserver((_, observer) => {{
    observer.disconnect();
    requestAnimationFrame(() => resolve({NOW}));
  }}).observe(element, {{ subtree: true, childList: true, attributes: true }}));
}}"""
WHEN_PAINTED = f"""([x, y]) => {{
  const canvas = document.elementFromPoint(x, y), box = canvas.getBoundingClientRect();
  const scale = canvas.width / box.width, at = [(x - box.left) * scale, (y - box.top) * scale];
  const read = () => canvas.getContext("2d").getImageData(...at, 1, 1).data.join();
  const before = read();
  window.lap = new Promise((resolve) => {{
    const look = () => (read() === before ? setTimeout(look, 2) : resolve({NOW}));
    look();
  }});
}}"""


@contextmanager
def a_class(browser):
    with tempfile.TemporaryDirectory() as home, harness.Server(home) as server:
        server.write("timed.ipynb", 'w.start_lesson("timed")', QUIZ)
        with harness.device(browser) as device:
            teacher = harness.Tab(device, server.url(live.PAGE))
            teacher.sees("Start class")
            yield server, teacher
        assert not server.errors()


def keep_busy(simulated, steps, times=10**6):
    """Each step is taken again and again, at random moments."""

    async def repeat(step, rng):
        for _ in range(times):
            await asyncio.sleep(rng.uniform(0, 2 * SECONDS_APART))
            step()

    async def all_of_them():
        await asyncio.gather(*(repeat(step, random.Random(n)) for n, step in enumerate(steps)))

    return asyncio.run_coroutine_threadsafe(all_of_them(), simulated.loop)


def laps(tapper, watcher):
    pressed = tapper.page.evaluate("window.pressed")
    taken = [tab.page.evaluate("window.lap") - pressed for tab in (tapper, watcher)]
    tapper.page.wait_for_timeout(300)
    return taken


def time_answers(teacher, student):
    student.page.evaluate(PRESSED)
    # Wrong and right by turns, so that each answer changes the row of marks.
    for choice in ("Wrong", "Right") * (TAPS // 2):
        button = student.page.get_by_role("button", name=choice)
        button.hover()
        student.page.locator(".dm-exercise").evaluate(WHEN_REDRAWN)
        live.card(teacher, "Maple").evaluate(WHEN_REDRAWN)
        button.click()
        yield laps(student, teacher)
        if choice == "Right":
            student.press("Next →")


def time_moves(pair):
    position = Position.empty(10)
    pair.sort(key=lambda tab: -tab.page.locator(".dm-your-go").count())
    for tab in pair:
        tab.page.evaluate(PRESSED)
    for _ in range(TAPS):
        if position.is_over:
            return
        move = position.legal_moves()[0]
        points = [off_center(tab.board(), move.cell) for tab in pair]
        pair[0].page.mouse.move(*points[0])
        for tab, point in zip(pair, points, strict=True):
            tab.page.evaluate(WHEN_PAINTED, point)
        pair[0].page.mouse.down()
        pair[0].page.mouse.up()
        yield laps(*pair)
        position = position.play(move)
        pair.reverse()


def report_laps(what, timed):
    near, far = zip(*timed, strict=True)
    near_95, far_95 = (quantiles(ms, n=20, method="inclusive")[-1] for ms in (near, far))
    print(
        f"{what}, {len(near)} taps: 95th percentile {far_95:.0f} ms against {near_95:.0f} ms on "
        f"the tapper's page, {far_95 / near_95:.2f}×; medians {median(far):.0f} and "
        f"{median(near):.0f} ms; load {os.getloadavg()[0]:.1f}",
        flush=True,
    )


def speed(browser):
    with a_class(browser) as (server, teacher), SimulatedClass(38) as simulated:
        code, pair = live.start_class(teacher), []
        for alias in ("Maple", "Cedar"):
            pair.append(harness.Tab(harness.device(browser), server.url("join.ipynb")))
            live.join(pair[-1], code, alias)
        # Paired before the others come, so that they are each other's partners.
        for name in ("Games", "10 × 10", "Pair the class"):
            teacher.press(name, exact=True)
        for tab in pair:
            live.arrives_at(tab, "class-game.ipynb")
            tab.page.wait_for_selector(".dm-whose-turn")
        simulated.each(lambda student: setattr(student, "page", "class-game.ipynb"))
        simulated.join(code)
        players = simulated.each(lambda it: SimulatedPlayer(it.link, it.shelf, it.student))
        teacher.press("Seat 38 latecomers")
        busy = keep_busy(simulated, [player.step for player in players])
        report_laps("A move reaches the partner", list(time_moves(pair[:])))
        busy.cancel()

        live.send_everyone(teacher, "Timed")
        for tab in pair:
            live.arrives_at(tab, "timed.ipynb")
        keep_busy(simulated, [student.answer for student in simulated.students])
        report_laps("An answer reaches the grid", list(time_answers(teacher, pair[0])))
        for tab in pair:
            tab.context.close()


def used(process):
    return sum(process.cpu_times()[:2]), megabytes(process)


def cost(browser):
    for size in (40, 400):
        with a_class(browser) as (server, teacher), SimulatedClass(size) as simulated:
            [kernel] = server.kernels()
            server.warm_kernel()  # The server gives memory back as it starts that one.
            processes = {"server": psutil.Process(server.process.pid), "teacher's kernel": kernel}
            before = {name: used(process) for name, process in processes.items()}
            simulated.join(live.start_class(teacher))
            teacher.press("Class", exact=True)
            teacher.sees(f"{size} here")
            steps = [student.answer for student in simulated.students]
            keep_busy(simulated, steps, ANSWERS_EACH).result()
            while sum(len(r.content.answers) for r in live.kept_work(teacher).values()) < (
                size * ANSWERS_EACH
            ):
                time.sleep(1)
            for name, process in processes.items():
                seconds, memory = (b - a for a, b in zip(before[name], used(process), strict=True))
                print(
                    f"{size} students, the {name}: {memory:+.1f} MB, to {megabytes(process):.0f}; "
                    f"each, {1000 * memory / size:.0f} kB and {1000 * seconds / size:.0f} CPU ms",
                    flush=True,
                )


if __name__ == "__main__":
    with harness.chromium() as chromium:
        for part in sys.argv[1:] or ("speed", "cost"):
            {"speed": speed, "cost": cost}[part](chromium)
