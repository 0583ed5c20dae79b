"""Remakes data/spellings.txt.gz from Debian's wamerican-huge: `python -m tools.spelling_list`."""

import gzip
import shutil

from dominatus_widgets import paths
from tools.speller import WAMERICAN_HUGE


def main() -> None:
    listed = WAMERICAN_HUGE.read_text(encoding="utf-8").split()
    words = sorted({word for word in listed if word.isascii() and word.isalpha()})
    text = "".join(f"{word}\n" for word in words)
    (paths.DATA / "spellings.txt.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    shutil.copyfile("/usr/share/doc/wamerican-huge/copyright", paths.DATA / "spellings-license.txt")


if __name__ == "__main__":
    main()
