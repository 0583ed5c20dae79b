"""Records as JSON files: one for each id, replaced whole on every save."""

import zlib
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec

from dominatus_widgets.paths import write_whole
from dominatus_widgets.records.record import (
    NewerVersionError,
    Record,
    RecordError,
    check_identity,
)
from dominatus_widgets.records.registry import KINDS

FORMAT = "dominatus-record"
VERSION = 2
MAX_RECORD_BYTES = 2_000_000


class Label(msgspec.Struct):
    """What a JSON file says it is. Another version may differ in all else."""

    format: str = ""
    version: int = 0


class Document(msgspec.Struct):
    """A record's file with its content still unread."""

    format: str
    version: int
    kind: str
    id: str
    started: datetime
    revision: int
    simulated: bool
    content: msgspec.Raw
    # A CRC-32 of the content as it was saved. Without a match, nothing is believed unreplayed.
    checksum: int = 0

    @property
    def is_as_saved(self) -> bool:
        """An editor or a mail program may change the spacing and line ends, which is no edit."""
        if zlib.crc32(self.content) == self.checksum:
            return True
        try:
            return zlib.crc32(in_lines(self.stored(), b" ")) == self.checksum
        except RecordError:
            return False

    def stored(self) -> Any:
        """The content's fields, of the right types but not checked against the rules."""
        try:
            return msgspec.json.decode(self.content, type=KINDS[self.kind].file.Stored)
        except (ValueError, RecursionError, msgspec.DecodeError) as error:
            raise _damaged(error) from error

    def replay(self) -> Record:
        """The record, with every move checked against the rules."""
        stored = self.stored()
        try:
            content = KINDS[self.kind].file.restore(stored)
        except ValueError as error:
            raise _damaged(error) from error
        return Record(self.kind, self.id, self.started, self.revision, content, self.simulated)


def to_json(record: Record) -> bytes:
    """The record's file."""
    kind = KINDS[record.kind]
    content, version = in_lines(kind.file.store(record.content), b" "), kind.version(record.content)
    head = record.kind, record.id, record.started, record.revision, record.simulated
    document = Document(FORMAT, version, *head, msgspec.Raw(content), zlib.crc32(content))
    return in_lines(document, b"") + b"\n"


def in_lines(fields: msgspec.Struct, indent: bytes) -> bytes:
    """JSON with a line for each field, and for each turn or answer in a list."""
    encode, inner = msgspec.json.encode, b"\n " + indent
    lines = []
    for name in fields.__struct_fields__:
        value = getattr(fields, name)
        if isinstance(value, list) and value:
            text = b"[%s%s]" % (b",".join(inner + b" " + encode(item) for item in value), inner)
        else:
            text = encode(value)
        lines.append(b'%s"%s": %s' % (inner, name.encode(), text))
    return b"{%s\n%s}" % (b",".join(lines), indent)


def label_of(data: bytes) -> Label:
    try:
        return msgspec.json.decode(data, type=Label)
    except msgspec.ValidationError:
        return Label()
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise _damaged(error) from error


def open_json(data: bytes) -> Document:
    """A record's file, checked but not yet replayed."""
    if len(data) > MAX_RECORD_BYTES:
        raise RecordError(f"A saved game is at most {MAX_RECORD_BYTES // 10**6} MB. This is more.")
    data = data.removeprefix(b"\xef\xbb\xbf")
    try:
        document = msgspec.json.decode(data, type=Document)
        check_identity(document.id, document.started, document.revision)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        _check_label(label_of(data))
        raise _damaged(error) from error
    _check_label(document)
    if document.kind not in KINDS:
        raise NewerVersionError("file")
    return document


def _check_label(label: Label | Document) -> None:
    if label.format != FORMAT or label.version < 1:
        raise RecordError("This file is not a saved game or lesson.")
    if label.version > VERSION:
        raise NewerVersionError("file")


def from_json(data: bytes) -> Record:
    return open_json(data).replay()


def _damaged(error: Exception) -> RecordError:
    return RecordError(f"This saved file is damaged: {str(error).rstrip('.')}.")


def path_of(record: Record, folder: str | Path) -> Path:
    """Where `save` puts every revision of the record."""
    return Path(folder) / f"{record.kind}-{record.id}.json"


def save(record: Record, folder: str | Path) -> Path:
    """Write the record, so that a crash at any moment leaves the old file or the new one."""
    path = path_of(record, folder)
    # A simulation can be run again, and waiting for the disk would slow it many times over.
    write_whole(path, to_json(record), wait_for_disk=not record.simulated)
    return path


def read(path: str | Path) -> Record:
    """The record in a file, replayed."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        raise RecordError(f"“{Path(path).name}” cannot be opened: {error.strerror}.") from error
    return from_json(data)
