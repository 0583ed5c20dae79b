"""What passes between a page and the room, as JSON, and the limits on it."""

import hashlib
import zlib
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

VERSION = 1
PATH = "dominatus/room"
TEACHER = "teacher"

# A student's topics. Their work goes to the teacher alone, one post for each record.
WORK, AT, HAND = "work/", "at", "hand"
# The teacher's. The room reads the first two, and a student's browser obeys the next two.
DOOR, SEAT, PAUSE, GO, LOWERED = "door", "seat/", "pause", "go", "lowered/"
# These go to nobody. They are posts so that the teacher's next page has them.
CLASS, HIDDEN = "class", "hidden"

MAX_STUDENTS = 500
MAX_TABS = 6
MAX_TABLE = 4
MAX_TOPICS = 16
MAX_RECORDS = 500
MAX_TEACHERS_TOPICS = 5000
# In bytes.
MAX_POST = 8_000
MAX_WORK = 101_000
MAX_TEACHERS_POST = 64_000
MAX_FRAME = 256_000
MAX_HELD = 1_000_000
MAX_TEACHERS_HELD = 4_000_000
# Once the room holds this much, a student who is over their share can add no more.
MAX_ROOM, SHARE = 100_000_000, 100_000
# How many at once, and how many more each second.
POST_RATE = (700, 20)
BYTE_RATE = (3_000_000, 100_000)

Key = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Topic = Annotated[str, Meta(pattern=r"(?a)\A[\w/-]{1,40}\Z")]
Short = Annotated[str, Meta(max_length=100)]


class Post(Struct, frozen=True):
    """The latest word on a topic. An empty text withdraws it, and `to` is None for everyone."""

    topic: Topic
    text: str
    to: Annotated[tuple[Short, ...], Meta(max_length=MAX_STUDENTS)] | None = ()


class Door(Struct):
    locked: bool = False
    removed: list[str] = []


class Join(Struct, tag="join"):
    """`key` makes the student's id. `proof` differs for each address, so no other room has it."""

    version: int
    secret: Short
    key: Key
    proof: Key
    alias: Short
    page: Short


class Open(Struct, tag="open"):
    """The teacher takes the server's room. If it has none, `start` makes one from these."""

    start: bool = True
    secret: Key | None = None
    posts: list[Post] = []


class Send(Struct, tag="send"):
    posts: Annotated[list[Post], Meta(max_length=MAX_RECORDS)]


class End(Struct, tag="end"):
    pass


class Welcome(Struct, tag="welcome"):
    """`held` has a digest of each of their own posts. What they may see follows, then `Ready`."""

    me: str
    secret: str
    held: dict[str, int]


class Heard(Struct, tag="heard"):
    sender: str
    topic: str
    text: str
    to: tuple[str, ...] | None = ()


class Here(Struct, tag="here"):
    """`page` is None once they have gone. Only the teacher is told the alias.

    `page` is the tab that they last used, and `behind` are their other tabs.
    """

    id: str
    page: str | None
    alias: str = ""
    behind: tuple[str, ...] = ()


class Ready(Struct, tag="ready"):
    pass


class Took(Struct, tag="took"):
    """Answers each `Send`, in order."""

    refused: list[str] = []


Why = Literal[
    "absent", "alias", "bad", "elsewhere", "ended", "fast", "full", "locked", "removed", "version"
]


class Refused(Struct, tag="refused"):
    """The connection closes after it."""

    why: Why


FromRoom = Welcome | Heard | Here | Ready | Took | Refused
read_from_page = msgspec.json.Decoder(Join | Open | Send | End).decode
read_from_room = msgspec.json.Decoder(FromRoom).decode


def written(message: Struct) -> str:
    return msgspec.json.encode(message).decode()


def hashed(*secrets: str) -> str:
    return hashlib.sha256(" ".join(secrets).encode()).hexdigest()[:32]


def id_of(key: str) -> str:
    return hashed(key)[:12]


def digest(text: str) -> int:
    return zlib.crc32(text.encode())


def size_of(text: str) -> int:
    return len(text.encode())


def most_bytes(sender: str, topic: str) -> int:
    if sender == TEACHER:
        return MAX_TEACHERS_POST
    return MAX_WORK if topic.startswith(WORK) else MAX_POST
