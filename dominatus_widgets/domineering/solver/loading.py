"""Loads the compiled kernel in the background, and says where its machine code is kept."""

import hashlib
import logging
import platform
import sys
import threading
from contextlib import suppress
from functools import cache
from importlib import import_module, metadata
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from dominatus_widgets.domineering.clock import Clock

# numba has no wheel for some machines. There the plain search does all the work.
CAN_COMPILE = find_spec("numba") is not None
_loaded = threading.Event()
_starting = threading.Lock()


@cache
def cache_folder() -> Path:
    """A folder for this very kernel: numba alone would miss a change in a file that it calls."""
    here = Path(__file__).resolve().parent
    setting = f"{here} {sys.version} {platform.machine()} {metadata.version('numba')}"
    digest = hashlib.sha256(setting.encode(errors="replace"))
    for file in sorted(here.glob("*.py")):
        digest.update(file.read_bytes())
    return user_cache_path("dominatus", appauthor=False) / f"solver-{digest.hexdigest()[:16]}"


def is_loaded() -> bool:
    return _loaded.is_set()


def is_compiled() -> bool:
    """Whether the kernel can be had without compiling it."""
    with suppress(OSError):
        return is_loaded() or (CAN_COMPILE and (cache_folder() / "ready").exists())
    return False


def prepare() -> None:
    """Load the kernel now, compiling it if need be."""
    if not CAN_COMPILE:
        return
    import_module(f"{__package__}.engine").load()
    with suppress(OSError):
        (cache_folder() / "ready").touch()
    _loaded.set()


def warm_up() -> None:
    """Start loading the kernel, and return at once."""
    _loader()


def wait(clock: Clock) -> bool:
    """Whether the kernel loads before the clock runs out."""
    loader = _loader()
    while loader.is_alive() and clock.left:
        loader.join(min(clock.left, 0.02))
    return is_loaded()


def _loader() -> threading.Thread:
    with _starting:
        return _started()


@cache
def _started() -> threading.Thread:
    # Not a daemon: Python must not shut down under a compiler that is still running.
    thread = threading.Thread(target=_prepare_or_log, name="solver loader", daemon=False)
    thread.start()
    return thread


def _prepare_or_log() -> None:
    try:
        prepare()
    except Exception:
        if threading.main_thread().is_alive():
            logging.getLogger(__name__).exception(
                "The fast solver did not load. Using the slow one."
            )
