"""How the kernel is compiled."""

import os
import platform
import sys
from collections.abc import Callable
from typing import Any, TypeVar, cast

from dominatus_widgets.domineering.solver.loading import cache_folder

# Binder compiles on one machine and runs on another, so the code must not be tied to one chip.
if platform.machine().lower() in ("x86_64", "amd64") and "numba" not in sys.modules:
    os.environ.setdefault("NUMBA_CPU_NAME", "x86-64-v2")
    os.environ.setdefault("NUMBA_CPU_FEATURES", "")

import numba
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """Compile on first use, to run without the GIL and without counting references to arrays."""
    options: dict[str, Any] = {"nogil": True, "_nrt": False, "error_model": "numpy"}
    dispatcher = numba.njit(**options)(function)
    settings = vars(numba.config)
    usual, settings["CACHE_DIR"] = settings["CACHE_DIR"], str(cache_folder())
    try:
        dispatcher.enable_caching()
    except RuntimeError:
        pass  # No folder can be written to, so each process compiles for itself.
    finally:
        settings["CACHE_DIR"] = usual
    return cast(Function, dispatcher)


def _count(_: Any, bits: Any) -> tuple[Any, Callable[..., Any]]:
    return numba.int64(numba.int64), lambda _, builder, __, values: builder.ctpop(values[0])


count = cast(Callable[[int], int], intrinsic(_count))
"""How many bits are set, in one instruction. For compiled code only."""
