"""Simulated endgames: big boards played at random until only small regions are left."""

import random
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache

from dominatus_widgets.domineering.position import Position, Side, other
from dominatus_widgets.domineering.regions import Region, regions
from dominatus_widgets.domineering.values.canonical import Value, value
from dominatus_widgets.errors import InputError


def simulated_endgame(
    rows: int = 100,
    cols: int | None = None,
    *,
    seed: int = 0,
    largest: int = 10,
    worth: Collection[str] = (),
) -> Position:
    """Take turns at random, in the big regions, until none has more than `largest` cells.

    Given `worth`, such as `["1", "-1", "*"]`, play also goes on in regions of any other value.
    It stops sooner if the game ends. The same seed gives the same position.
    """
    if largest < 1:
        raise InputError(f"The largest region must have at least 1 square, not {largest}.")
    wanted = {Value.parse(text) for text in worth}
    is_wanted = cache(lambda shape: not wanted or value(shape) in wanted)

    def unfinished(region: Region) -> bool:
        return region.size > largest or (region.size > 1 and not is_wanted(region.position))

    chance = random.Random(seed)
    position = Position.empty(rows, cols)
    big = position.free
    while not position.is_over:
        big = _big_cells(replace(position, free=big & position.free), unfinished)
        if not big:
            break
        position = _play_some(position, big, chance)
    return position


def _big_cells(position: Position, unfinished: Callable[[Region], bool]) -> int:
    return sum(_bits(region, position.stride) for region in regions(position) if unfinished(region))


def _bits(region: Region, stride: int) -> int:
    """Its cells on the whole board, moved a row at a time."""
    shape, (top, left) = region.position, region.corner
    rows = (shape.free >> row * shape.stride & (1 << shape.cols) - 1 for row in range(shape.rows))
    return sum(bits << row * stride for row, bits in enumerate(rows)) << top * stride + left


def _play_some(position: Position, big: int, chance: random.Random) -> Position:
    """Cover about a quarter of the big regions, as finding regions after every move is slow."""
    stride, free, side = position.stride, position.free, position.to_move
    steps: dict[Side, int] = {"V": stride, "H": 1}
    waiting = {}
    for player, step in steps.items():
        moves = big & big >> step or position.move_bits(player)
        spots = [row * stride + col for row, col in position.cells(moves)]
        # Only `random()` is promised to give the same numbers in every version of Python.
        waiting[player] = sorted(spots, key=lambda _: chance.random())
    turns = 1 + big.bit_count() // 8
    while turns and waiting[side]:
        domino = (1 << steps[side] | 1) << waiting[side].pop()
        if free & domino == domino:
            free, side, turns = free ^ domino, other(side), turns - 1
    return Position(position.rows, position.cols, free, side)
