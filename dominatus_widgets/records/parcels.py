"""A parcel: much of one student's work, as a text that is cut into numbered codes."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Annotated, NamedTuple

import msgspec

from dominatus_widgets.aliases import clean_alias
from dominatus_widgets.plurals import and_list
from dominatus_widgets.records.bits import deflate, inflate
from dominatus_widgets.records.codetext import DAMAGED, find_codes, unwrap, wrap
from dominatus_widgets.records.record import RecordError
from dominatus_widgets.records.registry import NUMBERS

# Online forms cut a longer answer short.
MAX_HAND_IN = 4_000
MAX_PARTS = 200
# So many letters of a parcel's text fit a hand-in, and so many fit the longest code.
_HAND_IN_SLICE, _LONGEST_SLICE = 3_500, 80_000
# The text is mostly codes, which hardly shrink.
_MOST_SWELLING = 20
_KIND = bytes([NUMBERS])
_Number = Annotated[int, msgspec.Meta(ge=1, le=MAX_PARTS)]


class Part(msgspec.Struct, frozen=True, array_like=True):
    """`lesson` is "" for all of a student's work. `digest` is a CRC-32 of the whole text."""

    alias: str
    lesson: Annotated[str, msgspec.Meta(pattern=r"\A[\w-]{0,60}\Z")]
    digest: int
    number: _Number
    count: _Number
    data: bytes


class Parcel(NamedTuple):
    """The text of the parts that came, and the numbers of those that did not."""

    first: Part
    text: str
    missing: tuple[int, ...]

    @property
    def codes(self) -> list[str]:
        """Every record that is whole, even if a part is missing."""
        return [code for code in find_codes(self.text) if code != DAMAGED]

    @property
    def wanted(self) -> str:
        """Such as "part 2 of 3", or "parts 1 and 3 of 3"."""
        parts = "parts" if self.missing[1:] else "part"
        return f"{parts} {and_list(map(str, self.missing))} of {self.first.count}"


def hand_in(alias: str, lesson: str, codes: Sequence[str]) -> list[str]:
    """The codes as one text if that is short enough for a form, or else as numbered parts."""
    text = " ".join(codes)
    return [text] if len(text) < MAX_HAND_IN else parts_of(alias, lesson, text)


def parts_of(alias: str, lesson: str, text: str) -> list[str]:
    data, size = text.encode("ascii"), _HAND_IN_SLICE if lesson else _LONGEST_SLICE
    slices = [deflate(data[at : at + size]) for at in range(0, len(data), size)]
    if len(slices) > MAX_PARTS:
        raise RecordError("This is too much work to fit in save codes.")
    head = alias, lesson, zlib.crc32(data)
    parts = (Part(*head, number, len(slices), one) for number, one in enumerate(slices, 1))
    return [wrap(_KIND + msgspec.msgpack.encode(part)) for part in parts]


def part_in(code: str) -> Part | None:
    """The part, if one of the codes that `find_codes` gave is not a record."""
    data = unwrap(code)
    if not data.startswith(_KIND):
        return None
    try:
        part = msgspec.msgpack.decode(data[1:], type=Part)
        text = inflate(part.data)
        if text.isascii() and len(text) <= _MOST_SWELLING * len(part.data):
            return msgspec.structs.replace(part, alias=clean_alias(part.alias))
    except (ValueError, msgspec.DecodeError, zlib.error):
        pass
    raise RecordError("This save code was not made by Dominatus.")


def parcels_of(parts: Iterable[Part]) -> list[Parcel]:
    """Join the parts that belong together, in whatever order and however often they came."""
    groups: dict[object, dict[int, Part]] = defaultdict(dict)
    for part in parts:
        groups[part.alias, part.lesson, part.digest, part.count][part.number] = part
    parcels = []
    for group in groups.values():
        first = next(iter(group.values()))
        numbers = range(1, first.count + 1)
        text = "".join(inflate(group[n].data).decode() if n in group else "|" for n in numbers)
        parcels.append(Parcel(first, text, tuple(n for n in numbers if n not in group)))
    return parcels
