"""Proves a win by setting posts: cells such that each of the opponent's dominoes covers one.

The opponent has no more moves than there are posts, and one fewer for each that the side covers.
So a domino of the side's is worth one move, and one more for each post under it. The side claims
dominoes that do not overlap. Those that the opponent can spoil are the stakes of `stakes.py`.

Here a side's lines are those that its dominoes lie along, and a "run" goes across them, the
opponent's way. Every second cell of a run is a post. A mask of dominoes holds their first cells.
"""

from typing import NamedTuple

import numpy as np

from dominatus_widgets.domineering.solver import stakes
from dominatus_widgets.domineering.solver.bits import MARGIN, Words, pack
from dominatus_widgets.domineering.solver.jit import compiled, count
from dominatus_widgets.domineering.solver.stakes import KINDS, Fights, sure_of

# Each word of a claim has these masks, after one for the cells of each kind of stake.
_MASKS = range(KINDS + 10)
_ODD_FROM_END, _FREE, _POSTS, _THREES, _TWOS, _ONES, _SLIDES = _MASKS[KINDS:-3]
_GUARDS_IN_NEXT, _GUARDS_IN_LAST, _CELLS = _MASKS[-3:]
_TALLY = range(KINDS + 4)  # how many stakes there are of each kind, and then these
_LEAD, _TOUCHING, _WORDS, _STRIDE = _TALLY[KINDS:]


class Claim(NamedTuple):
    """The latest claim made. Short lines are folded, so that one operation serves several.

    Word 1 holds the first line, word 2 the second, and so on, and then word 1 takes the next in
    its higher bits. So a line's neighbors are in the same bits of the neighboring words.
    """

    masks: Words
    tally: Words


def blank_claim(lines: int) -> Claim:
    return Claim(np.zeros((lines, len(_MASKS)), np.int64), np.zeros(len(_TALLY), np.int64))


@compiled
def stake_out(
    claim: Claim, fights: Fights, lines: Words, size: int, length: int, first: int
) -> int:
    """Make a claim on `size` lines, and return the side's margin in moves: above 0, it wins.

    `first` is 1 if the side moves first, and 0 if second.
    """
    masks, tally = claim
    stride = tally[_STRIDE] = length + 1
    words = tally[_WORDS] = (size - 1) // (63 // stride) + 1
    _set_posts(masks, lines, size, words, stride)
    _wrap(masks, words, stride, (_FREE, _POSTS))
    tally[_LEAD] = _claim_dominoes(masks, words)
    _wrap(masks, words, stride, (_THREES,))
    _join_guarded(masks, words)
    _wrap(masks, words, stride, (_GUARDS_IN_NEXT, _GUARDS_IN_LAST, _CELLS))
    _sort_stakes(masks, tally, words)
    return int(tally[_LEAD] + sure_of(fights, tally, tally[_TOUCHING], first) + 1 - first)


@compiled
def withstands(claim: Claim, fights: Fights, line: int, cell: int) -> bool:
    """Whether the claim still wins after the opponent covers a cell of this line and the next.

    Lines and cells are numbered from 0.
    """
    tally = claim.tally
    one, on_post = _stake_at(claim, line, cell)
    two, on_another = _stake_at(claim, line + 1, cell)
    left = (one == stakes.SHARED_4) + (two == stakes.SHARED_4) if min(one, two) >= 0 else 0
    _spoil(tally, one, two, left, 1)
    margin = tally[_LEAD] + sure_of(fights, tally, tally[_TOUCHING], 1) + 1
    _spoil(tally, one, two, left, -1)
    return bool(margin + (on_post & on_another) > 0)


@compiled
def _stake_at(claim: Claim, line: int, cell: int) -> tuple[int, int]:
    """The kind of stake on a cell, or -1, and then 1 if the cell is a post."""
    fold, word = divmod(line, claim.tally[_WORDS])
    masks, bit = claim.masks[word + 1], fold * claim.tally[_STRIDE] + cell
    found = -1
    for kind in range(KINDS):
        found = kind if masks[kind] >> bit & 1 else found
    return found, masks[_POSTS] >> bit & 1


@compiled
def _wrap(masks: Words, words: int, stride: int, wrapped: tuple[int, ...]) -> None:
    """Give the first and last words their neighbors."""
    for mask in wrapped:
        masks[0, mask] = masks[words, mask] << stride
        masks[words + 1, mask] = masks[1, mask] >> stride


@compiled
def _spoil(tally: Words, one: int, two: int, left: int, sign: int) -> None:
    tally[stakes.ALONE_1] += sign * left
    for kind in one, two:
        if kind >= 0:
            tally[kind] -= sign


@compiled
def _beside(line: int) -> int:
    return line << 1 | line >> 1


@compiled
def _set_posts(masks: Words, lines: Words, size: int, words: int, stride: int) -> None:
    """A run of odd length has its posts in the even places. One of even length has a choice.

    It starts in the even places too, and may shift to the odd ones for the rest of its length.
    It does so to put a post where the side can cover it, or next to a cell at a wall.
    """
    odd = 0
    for j in range(size + MARGIN - 1, MARGIN - 1, -1):
        odd = masks[j, _ODD_FROM_END] = lines[j] & ~odd
    for word in range(1, words + 1):
        masks[word, _FREE] = masks[word, _POSTS] = 0
    odd = shifted = shifted_before = fold = 0
    word = 1
    for j in range(MARGIN, size + MARGIN):
        line, after, odd_from_end = lines[j], lines[j + 1], masks[j, _ODD_FROM_END]
        odd = line & ~odd
        near, far = line & after & ~lines[j - 1], line & after & ~lines[j + 2]
        better = _beside(line) & ~_beside(after) | far & _beside(far) & ~(near & _beside(near))
        shifts = odd & ~odd_from_end & (shifted_before | better)
        masks[word, _FREE] |= line << fold
        masks[word, _POSTS] |= (line & ~odd & ~shifted | shifts) << fold
        word, fold = (word + 1, fold) if word < words else (1, fold + stride)
        shifted_before, shifted = shifted, shifts


@compiled
def _claim_dominoes(masks: Words, words: int) -> int:
    """Claim the safe dominoes, then those on two posts, then any. Return safe moves less posts."""
    lead = 0
    for j in range(1, words + 1):
        line, posts = masks[j, _FREE], masks[j, _POSTS]
        private = line & ~(masks[j - 1, _FREE] | masks[j + 1, _FREE])
        ends = line & ~private & ~(line << 1 & line >> 1)
        # In the middle of four cells, a safe domino would take the place of two.
        safe = pack(private) & ~(ends << 1 & ends >> 2)
        rest = line & ~(3 * safe)
        threes = pack(rest & posts)
        rest &= ~(3 * threes)
        others = pack(rest)
        # Sliding a safe domino onto a spare post is a stake of one move.
        spare = rest & posts & ~(3 * others)
        slides = spare & safe << 2
        slides |= spare & (safe & ~(slides >> 2)) >> 1
        masks[j, _THREES], masks[j, _SLIDES] = threes, slides
        masks[j, _TWOS], masks[j, _ONES] = (
            others & (posts | posts >> 1),
            others & ~(posts | posts >> 1),
        )
        lead += count(safe) - count(posts)
    return lead


@compiled
def _guarded(ones: int, wall: int, line: int, threes: int) -> int:
    """The dominoes with no neighbor in the line `wall`, and none in `line` outside one three."""
    cells = 3 * threes
    return ones & ~(wall | wall >> 1) & (threes | cells & ~(line >> 1) | cells >> 1 & ~line)


@compiled
def _join_guarded(masks: Words, words: int) -> None:
    """A one that becomes safe when a three is played is no stake itself, but adds to the three."""
    for j in range(1, words + 1):
        before, after, ones = masks[j - 1, _FREE], masks[j + 1, _FREE], masks[j, _ONES]
        by_next = _guarded(ones, before, after, masks[j + 1, _THREES])
        by_last = _guarded(ones, after, before, masks[j - 1, _THREES])
        masks[j, _GUARDS_IN_NEXT] = 3 * by_next & after
        masks[j, _GUARDS_IN_LAST] = 3 * by_last & before
        ones = masks[j, _ONES] = ones & ~(by_next | by_last)
        masks[j, _CELLS] = 3 * (masks[j, _THREES] | masks[j, _TWOS] | ones) | masks[j, _SLIDES]


@compiled
def _sort_stakes(masks: Words, tally: Words, words: int) -> None:
    for kind in range(KINDS):
        tally[kind] = 0
    touching = 0
    for j in range(1, words + 1):
        posts = masks[j, _CELLS] & masks[j, _POSTS]
        touching |= posts & masks[j + 1, _CELLS] & masks[j + 1, _POSTS]
        beside = masks[j - 1, _CELLS] | masks[j + 1, _CELLS]
        shared = beside | beside >> 1
        before, after = masks[j - 1, _GUARDS_IN_NEXT], masks[j + 1, _GUARDS_IN_LAST]
        before, after = before | before >> 1, after | after >> 1
        ones, twos, threes = masks[j, _ONES], masks[j, _TWOS], masks[j, _THREES]
        fives = threes & before & after & ~shared
        fours = threes & (before | after) & ~fives
        threes &= ~(before | after)
        slides = masks[j, _SLIDES]
        _note(masks, tally, j, stakes.SHARED_1, ones & shared, slides & beside)
        _note(masks, tally, j, stakes.SHARED_2, twos & shared, 0)
        _note(masks, tally, j, stakes.SHARED_3, threes & shared, 0)
        _note(masks, tally, j, stakes.SHARED_4, fours & shared, 0)
        _note(masks, tally, j, stakes.ALONE_1, ones & ~shared, slides & ~beside)
        _note(masks, tally, j, stakes.ALONE_2, twos & ~shared, 0)
        _note(masks, tally, j, stakes.ALONE_3, threes & ~shared, 0)
        _note(masks, tally, j, stakes.ALONE_4, fours & ~shared, 0)
        _note(masks, tally, j, stakes.ALONE_5, fives, 0)
    tally[_TOUCHING] = touching != 0


@compiled
def _note(masks: Words, tally: Words, word: int, kind: int, dominoes: int, slides: int) -> None:
    masks[word, kind] = 3 * dominoes | slides
    tally[kind] += count(dominoes | slides)
