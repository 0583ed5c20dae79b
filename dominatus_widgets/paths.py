"""Where the shipped files are, where a user's own work goes, and how it is written."""

import os
import secrets
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries data/ and lessons/ inside the package; a checkout has them beside it.
_SHIPPED = _PACKAGE if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

DATA = _SHIPPED / "data"
LESSONS = _SHIPPED / "lessons"
BUNDLES = _PACKAGE / "widgets" / "bundles"


def home() -> Path:
    """The user's own folder: their copy of the lessons, their games, decks and word lists."""
    return Path(os.environ.get("DOMINATUS_HOME") or Path.home() / "Dominatus").expanduser()


def games_folder() -> Path:
    """Where every game and every lesson's answers are saved."""
    return home() / "games"


def write_whole(path: Path, data: bytes, wait_for_disk: bool = True) -> None:
    """Replace a file in one step."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            if wait_for_disk:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise
