"""Tricks on one line of a board, held as the bits of a word."""

import numpy as np
from numpy.typing import NDArray

from dominatus_widgets.domineering.solver.jit import compiled

Words = NDArray[np.int64]

MARGIN = 3  # empty lines at each end of a board, so that looking at a neighbour needs no test
_EVEN = 0x5555555555555555


@compiled
def alternate(bits: int) -> int:
    """The first, third, fifth and so on of each run of bits."""
    from_even = bits & ~(bits + (bits & ~(bits << 1) & _EVEN))
    return bits & ~(from_even ^ _EVEN)


@compiled
def pack(line: int) -> int:
    """The first cells of the most dominoes that fit along a line. Times 3, it is both cells."""
    return alternate(line & line >> 1)
