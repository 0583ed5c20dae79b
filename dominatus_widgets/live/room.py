"""The room keeps each member's latest post on each topic, and passes it to those who may see it.

It knows no game and no lesson. Everything in it is a copy of what some browser holds.
"""

import secrets
import time
from itertools import permutations
from typing import Protocol

import msgspec

from dominatus_widgets.aliases import alias_key, clean_alias, is_guest, is_unnamed
from dominatus_widgets.errors import InputError
from dominatus_widgets.live import protocol as p
from dominatus_widgets.live.allowance import Allowance, Clock
from dominatus_widgets.live.protocol import TEACHER, Post, written

# A room that nobody has used for this long was never ended.
FORGOTTEN_SECONDS = 6 * 3600
# A join replays the room, so it costs as much as this many posts.
_JOINING = 20


class Line(Protocol):
    """One page's connection."""

    def pass_on(self, frame: str) -> None: ...
    def hang_up(self) -> None: ...


class RefusalError(Exception):
    def __init__(self, why: p.Why) -> None:
        self.why = why


def refuse(line: Line, why: p.Why) -> None:
    line.pass_on(written(p.Refused(why)))
    line.hang_up()


class Member:
    def __init__(self, id: str, clock: Clock) -> None:
        self.id, self.alias, self.proof = id, "", ""
        self.pages: dict[Line, str] = {}
        self.posts: dict[str, Post] = {}
        self.bytes = self.records = 0
        # Those whom the teacher has put at a table with them.
        self.peers: set[Member] = set()
        self.post_rate = Allowance(*p.POST_RATE, clock)
        self.byte_rate = Allowance(*p.BYTE_RATE, clock)

    @property
    def page(self) -> str | None:
        return next(reversed(self.pages.values()), None)

    def write(self, frame: str, besides: Line | None = None) -> None:
        for line in list(self.pages):
            if line is not besides:
                line.pass_on(frame)

    def spend(self, posts: int, size: int) -> None:
        if not (self.post_rate.take(posts) and self.byte_rate.take(size)):
            raise RefusalError("fast")


class Room:
    def __init__(self, opened: p.Open, clock: Clock) -> None:
        self.secret, self._clock = opened.secret or secrets.token_hex(16), clock
        self.teacher = Member(TEACHER, clock)
        self.students: dict[str, Member] = {}
        self._aliases: dict[str, Member] = {}
        self._door = p.Door()
        self._bytes = 0
        # The seats come first, since other posts are addressed to them.
        for post in sorted(opened.posts, key=lambda post: not post.topic.startswith(p.SEAT)):
            self._post(self.teacher, post)

    def admit_teacher(self, line: Line) -> Member:
        # Two pages would each run the class's tournament.
        self._dismiss(self.teacher, "elsewhere")
        self._welcome(self.teacher, line, "")
        return self.teacher

    def admit(self, line: Line, join: p.Join) -> Member:
        id = p.id_of(join.key)
        if id in self._door.removed:
            raise RefusalError("removed")
        if id not in self.students and self._door.locked:
            raise RefusalError("locked")
        if id not in self.students and len(self.students) >= p.MAX_STUDENTS:
            raise RefusalError("full")
        student = self.students.get(id) or Member(id, self._clock)
        if not secrets.compare_digest(student.proof or join.proof, join.proof):
            raise RefusalError("bad")
        student.spend(_JOINING, 0)
        self._seat(student, join.alias)
        student.proof = join.proof
        if len(student.pages) >= p.MAX_TABS:
            oldest = next(iter(student.pages))
            del student.pages[oldest]
            refuse(oldest, "elsewhere")
        self._welcome(student, line, join.page)
        return student

    def take(self, member: Member, line: Line, send: p.Send, size: int) -> None:
        if member is not self.teacher:
            member.spend(len(send.posts) or 1, size)
        # Every tab of a student's passes on their work, but only the one in use posts the rest.
        used = any(not post.topic.startswith(p.WORK) for post in send.posts)
        if used and member.pages[line] != member.page:
            member.pages[line] = member.pages.pop(line)
            self._say_where(member)
        refused = [post.topic for post in send.posts if not self._post(member, post, line)]
        line.pass_on(written(p.Took(refused)))

    def leave(self, member: Member, line: Line) -> None:
        if member.pages.pop(line, None) is not None:
            self._say_where(member)

    def end(self) -> None:
        for member in (*self.students.values(), self.teacher):
            self._dismiss(member, "ended")

    def _seat(self, student: Member, typed: str) -> None:
        try:
            alias = clean_alias(typed)
        except InputError:
            raise RefusalError("bad") from None
        key = alias_key(alias)
        taken = self._aliases.get(key, student) is not student
        if taken or not key or is_guest(alias) or is_unnamed(alias):
            raise RefusalError("alias")
        self._aliases.pop(alias_key(student.alias), None)
        student.alias, self._aliases[key], self.students[student.id] = alias, student, student

    def _welcome(self, member: Member, line: Line, page: str) -> None:
        held = {topic: p.digest(post.text) for topic, post in member.posts.items()}
        line.pass_on(written(p.Welcome(member.id, self.secret, held)))
        for post in member.posts.values():
            if not post.topic.startswith(p.WORK):
                line.pass_on(written(p.Heard(member.id, post.topic, post.text, post.to)))
        for other in self._known_to(member):
            for frame in self._introduction(other, member):
                line.pass_on(frame)
        line.pass_on(written(p.Ready()))
        member.pages[line] = page
        self._say_where(member)

    def _known_to(self, member: Member) -> list[Member]:
        if member is self.teacher:
            return list(self.students.values())
        return [self.teacher, *member.peers]

    def _introduction(self, member: Member, viewer: Member) -> list[str]:
        posts = [post for post in member.posts.values() if self._sees(viewer, post)]
        heard = [written(p.Heard(member.id, post.topic, post.text)) for post in posts]
        return [self._where(member, viewer), *heard]

    def _sees(self, viewer: Member, post: Post) -> bool:
        return viewer is self.teacher or post.to is None or viewer.id in post.to

    def _where(self, member: Member, viewer: Member) -> str:
        alias = member.alias if viewer is self.teacher else ""
        return written(p.Here(member.id, member.page, alias, tuple(member.pages.values())[:-1]))

    def _say_where(self, member: Member) -> None:
        for viewer in self._known_to(member):
            viewer.write(self._where(member, viewer))

    def _audience(self, sender: Member, post: Post | None) -> set[Member]:
        if not post:
            return set()
        if post.to is None:
            return set(self.students.values())
        named = {self.students[id] for id in post.to if id in self.students}
        return named if sender is self.teacher else {self.teacher, *(named & sender.peers)}

    def _post(self, sender: Member, post: Post, line: Line | None = None) -> bool:
        old, size = sender.posts.get(post.topic), p.size_of(post.text)
        growth = size - (p.size_of(old.text) if old else 0)
        if size > p.most_bytes(sender.id, post.topic) or not self._fits(sender, post, growth):
            return False
        sender.posts[post.topic] = post
        sender.records += not old and post.topic.startswith(p.WORK)
        sender.bytes += growth
        self._bytes += growth
        if sender is self.teacher:
            self._obey(post)
        audience, frame = self._audience(sender, post), p.Heard(sender.id, post.topic, post.text)
        text = written(frame)
        for viewer in audience:
            viewer.write(text)
        for viewer in self._audience(sender, old) - audience:
            viewer.write(written(p.Heard(sender.id, post.topic, "")))
        if len(sender.pages) > 1 and not post.topic.startswith(p.WORK):
            sender.write(written(msgspec.structs.replace(frame, to=post.to)), besides=line)
        return True

    def _fits(self, sender: Member, post: Post, growth: int) -> bool:
        new, held = post.topic not in sender.posts, sender.bytes + growth
        if sender is self.teacher:
            return len(sender.posts) + new <= p.MAX_TEACHERS_TOPICS and held <= p.MAX_TEACHERS_HELD
        if post.topic.startswith(p.WORK):
            allowed = post.to == () and sender.records + new <= p.MAX_RECORDS
        else:
            addressed = post.to is not None and len(post.to) <= p.MAX_TABLE
            allowed = addressed and len(sender.posts) - sender.records + new <= p.MAX_TOPICS
        most = p.SHARE if self._bytes + growth > p.MAX_ROOM else p.MAX_HELD
        return allowed and (growth <= 0 or held <= most)

    def _obey(self, post: Post) -> None:
        """What the teacher's posts mean to the room itself."""
        id = post.topic.removeprefix(p.SEAT)
        if post.topic == p.DOOR:
            self._door = msgspec.json.decode(post.text or "{}", type=p.Door)
            for gone in self.students.keys() & self._door.removed:
                self._remove(self.students[gone])
        elif post.topic.startswith(p.SEAT):
            if post.text and id not in self.students and id not in self._door.removed:
                self._seat(Member(id, self._clock), post.text)
        elif post.to and len(post.to) <= p.MAX_TABLE:
            for one, other in permutations(self._audience(self.teacher, post), 2):
                if other not in one.peers:
                    one.peers.add(other)
                    for frame in self._introduction(other, one):
                        one.write(frame)

    def _remove(self, student: Member) -> None:
        self._dismiss(student, "removed")
        self._say_where(student)
        del self.students[student.id], self._aliases[alias_key(student.alias)]
        self._bytes -= student.bytes
        for peer in student.peers:
            peer.peers.discard(student)

    def _dismiss(self, member: Member, why: p.Why) -> None:
        lines, member.pages = member.pages, {}
        for line in lines:
            refuse(line, why)


class Porter:
    """Stands before a server's one room: it reads each frame, and knows who is on each line."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self.room: Room | None = None
        self._members: dict[Line, Member] = {}
        self._clock, self._used = clock, clock()

    def knows(self, line: Line) -> bool:
        return line in self._members

    def hear(self, line: Line, frame: str | bytes, *, owner: bool = False) -> None:
        """`owner` says that the server's own login stands behind this line."""
        if self._clock() - self._used > FORGOTTEN_SECONDS:
            self._end()
        try:
            self._hear(line, p.read_from_page(frame), len(frame), owner)
            self._used = self._clock()
        except (RefusalError, ValueError, RecursionError, msgspec.DecodeError) as error:
            self.leave(line)
            refuse(line, error.why if isinstance(error, RefusalError) else "bad")

    def leave(self, line: Line) -> None:
        member = self._members.pop(line, None)
        if member and self.room:
            self.room.leave(member, line)

    def _hear(self, line: Line, message: object, size: int, owner: bool) -> None:
        member = self._members.get(line)
        inside = member is not None and line in member.pages
        match message:
            case p.Open() if owner and not member:
                if not (self.room or message.start):
                    raise RefusalError("absent")
                self.room = self.room or Room(message, self._clock)
                self._members[line] = self.room.admit_teacher(line)
            case p.Join() if not owner and not member:
                secret = message.secret.encode()
                if not (self.room and secrets.compare_digest(secret, self.room.secret.encode())):
                    raise RefusalError("absent")
                if message.version != p.VERSION:
                    raise RefusalError("version")
                self._members[line] = self.room.admit(line, message)
            case p.Send() if self.room and member and inside:
                self.room.take(member, line, message, size)
            case p.End() if owner and inside:
                self._end()
            case _:
                raise RefusalError("bad")

    def _end(self) -> None:
        room, self.room = self.room, None
        if room:
            room.end()
