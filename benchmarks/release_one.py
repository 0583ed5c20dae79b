"""Release 1 beside today's code, so that a benchmark can give a ratio in one run.

It needs a clone with its history. Both run on this environment's libraries.
"""

import compileall
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

COMMIT = "bb05726"
TODAY = Path(__file__).resolve().parent.parent


@contextmanager
def release_one() -> Iterator[Path]:
    """A temporary folder with release 1's files. Both packages are compiled, as if installed."""
    command = ["git", "archive", "--format=zip", "-0", COMMIT]
    archive = subprocess.run(command, cwd=TODAY, check=True, stdout=subprocess.PIPE).stdout
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(BytesIO(archive)).extractall(folder)
        for root in (Path(folder), TODAY):
            compileall.compile_dir(root / "dominatus_widgets", quiet=1)
        yield Path(folder)


def run_in(root: Path, code: str, *arguments: object) -> str:
    """What `code` prints in a new process that imports the package from `root`.

    That is `TODAY`, or the folder of `release_one`. It is the working directory too.
    """
    command = [sys.executable, "-c", code, *map(str, arguments)]
    done = subprocess.run(command, cwd=root, check=True, stdout=subprocess.PIPE, encoding="utf-8")
    return done.stdout
