"""The board as the search holds it: playing a move, and telling positions apart."""

from functools import cache
from typing import NamedTuple

import numpy as np

from dominatus_widgets.domineering.position import Position
from dominatus_widgets.domineering.solver.bits import MARGIN, Words, pack
from dominatus_widgets.domineering.solver.jit import compiled, count
from dominatus_widgets.domineering.solver.ordering import place

TURNED = 2  # added to a side, gives its lines with the board turned half way round


class Board(NamedTuple):
    """Side 0 is Vertical, whose lines are rows; side 1's are columns."""

    lines: Words
    sizes: tuple[int, int]
    keys: Words
    """For each cell, a random key and check for it and for its three mirror images."""
    hashes: Words
    """Those of the free cells, combined."""


def board_of(position: Position) -> Board:
    rows, cols = position.rows, position.cols
    grid = np.array([list(row) for row in position.to_text().split("/")]) == "."
    lines = np.zeros((2 * TURNED, max(rows, cols) + 2 * MARGIN), np.int64)
    for index, view in enumerate([grid, grid.T, grid[::-1, ::-1], grid.T[::-1, ::-1]]):
        lines[index, MARGIN:][: len(view)] = view @ (1 << np.arange(view.shape[1]))
    words = _random_words()[:, :rows, :cols]
    images = [word[::down, ::along] for word in words for down in (1, -1) for along in (1, -1)]
    keys = np.stack(images, axis=2)
    return Board(lines, (rows, cols), keys, np.bitwise_xor.reduce(keys[grid]))


@cache
def _random_words() -> Words:
    return np.random.default_rng(0).integers(0, 1 << 63, (2, 64, 64))


@compiled
def toggle(board: Board, side: int, move: int) -> None:
    """Play a move, or take it back."""
    lines, sizes, keys, hashes = board
    i, j = place(move)
    row, col = (j - MARGIN, i - MARGIN) if side else (i - MARGIN, j - MARGIN)
    one, two = keys[row, col], keys[row + 1 - side, col + side]
    for image in range(8):
        hashes[image] ^= one[image] ^ two[image]
    for view in side, side + TURNED:
        lines[view, i] ^= 1 << j - MARGIN
        lines[view, i + 1] ^= 1 << j - MARGIN
        lines[view ^ 1, j] ^= 3 << i - MARGIN
        i, j = sizes[side] + 2 * MARGIN - 2 - i, sizes[1 - side] + 2 * MARGIN - 1 - j


@compiled
def identify(board: Board, side: int) -> tuple[int, int]:
    """A key and a check that mirror images share.

    A straight piece that is cut off from the rest is worth a whole number of moves wherever it
    lies, so only that number counts.
    """
    h = board.hashes
    k0, k1, k2, k3, c0, c1, c2, c3 = h[0], h[1], h[2], h[3], h[4], h[5], h[6], h[7]
    spare = 0
    for view in range(2):
        lines = board.lines[view]
        for i in range(MARGIN, board.sizes[view] + MARGIN):
            line = lines[i]
            joined = line & (lines[i - 1] | lines[i + 1])
            while line & ~joined & (joined << 1 | joined >> 1):
                joined |= line & (joined << 1 | joined >> 1)
            loose = line ^ joined
            spare += (2 * view - 1) * count(pack(loose))
            # A single cell is loose in both views, and is taken out with the rows.
            cells = loose & (loose << 1 | loose >> 1) if view else loose
            while cells:
                j = count((cells & -cells) - 1)
                key = board.keys[j, i - MARGIN] if view else board.keys[i - MARGIN, j]
                cells &= cells - 1
                k0, k1, k2, k3 = k0 ^ key[0], k1 ^ key[1], k2 ^ key[2], k3 ^ key[3]
                c0, c1, c2, c3 = c0 ^ key[4], c1 ^ key[5], c2 ^ key[6], c3 ^ key[7]
    for image in (k1, c1), (k2, c2), (k3, c3):
        if image[0] < k0:
            k0, c0 = image
    return k0, (c0 + 2 * spare + side) << 8
