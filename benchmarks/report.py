"""The teacher's page, from a form's codes to its first tab. Run `python -m benchmarks.report`.

Release 1 and today's code take turns on the same codes, each time in a new process that has
imported only what a kernel has. Figures are medians, and a ratio is the median of the pairs'.
"""

import json
import os
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.release_one import TODAY, release_one, run_in

# Release 1 makes the codes, as it cannot read today's. They are 30 games, under new ids.
CODES = """
import sys
from benchmarks.classroom import played, repeated
from dominatus_widgets import records
print(*map(records.to_code, repeated(played(30), int(sys.argv[1]), simulated=False)), sep="\\n")
"""
PAGE = """
import asyncio, json, sys, time, zlib
from pathlib import Path
import ipykernel.kernelapp

async def main():
    *codes, more = Path(sys.argv[1]).read_text().split()[: int(sys.argv[2]) + 1]
    start = time.process_time()
    from dominatus_widgets.widgets.classroom.page import ClassReport
    imported = time.process_time()
    page, drawn = ClassReport(), []
    page.bridge.observe(lambda _: drawn.append((time.process_time(), page.html)), "view")

    async def shown(*texts):
        while not (times := [at for at, html in drawn if all(it in html for it in texts)]):
            await asyncio.sleep(0.02)
        return times[0]

    def hand_in(*texts):
        page.files = [("class", zlib.compress(json.dumps([{"text": it} for it in texts]).encode()))]
        page.act("intake.handed")

    hand_in("\\n".join(codes))
    first = await shown("What to do tomorrow", f"{len(codes):,} class games")
    page.act("tab", "words")
    words = await shown("Which roots scored best", "dm-bars")
    hand_in("\\n".join(codes), more)
    added = await shown("What to do tomorrow", f"{len(codes) + 1:,} class games")
    print([first - start, first - imported, words - start, added - words])

asyncio.run(main())
"""
FIGURES = "first tab", "first tab, imports aside", "the Words tab", "adding one game"
RUNS = {150: 7, 1500: 2}


def main() -> None:
    with release_one() as old, tempfile.TemporaryDirectory() as scratch:
        os.environ["DOMINATUS_HOME"] = scratch
        form = Path(scratch, "form.csv")
        form.write_text(run_in(old, CODES, max(RUNS) + 1), encoding="utf-8")
        for count, runs in RUNS.items():
            pairs = [
                [json.loads(run_in(root, PAGE, form, count)) for root in (TODAY, old)]
                for _ in range(runs)
            ]
            print(f"{count:,} Class-length games, in CPU seconds:")
            for at, name in enumerate(FIGURES):
                now, then = (median(pair[side][at] for pair in pairs) for side in (0, 1))
                ratio = median(today[at] / before[at] for today, before in pairs)
                best = [f"{min(pair[side][at] for pair in pairs):.2f}" for side in (0, 1)]
                print(
                    f"  {name}: {now:.2f}, against release 1's {then:.2f} ({ratio:.2f}×);",
                    "at best {} and {}".format(*best),
                )


if __name__ == "__main__":
    main()
