"""An event: one roll or change, with all that is needed to show it, undo it and work it out again."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from models.codec import Codec
from models.pieces import KINDS, Piece
from rules.dice import Throw

FORMAT = 1


@dataclass(frozen=True)
class Change:
    """One piece before and after, as JSON, so that a long history is quick to search."""

    kind: str
    table_id: int
    subject: str
    before: Any = None
    after: Any = None

    @classmethod
    def of(cls, piece: Piece, before: Any, after: Any) -> "Change":
        codec = KINDS[piece.kind].codec
        return cls(*piece, *(None if value is None else codec.dump(value) for value in (before, after)))

    @property
    def piece(self) -> Piece:
        return Piece(self.kind, self.table_id, self.subject)

    @property
    def values(self) -> tuple[Any, Any]:
        codec = KINDS[self.kind].codec
        before, after = (None if data is None else codec.load(data) for data in (self.before, self.after))
        return before, after


@dataclass(frozen=True)
class Trace:
    """As much of an event as it takes to see what builds on what."""

    seq: int
    id: int
    parent_id: int | None
    changes: tuple[Change, ...]


@dataclass(frozen=True)
class Event:
    id: int  # the interaction's, so that nothing applies twice
    server_id: int
    table_id: int
    channel_id: int
    member_id: int | None
    at: int  # seconds since 1970
    card_id: int  # the event on whose card it shows
    report: str
    parent_id: int | None = None  # for a Fudge point, the event that it works out again
    once: str | None = None  # names a job that must be done only once
    secret: bool = False  # its dice are not for the table
    private: bool = False  # made in a private thread
    is_change: bool = False
    own: bool = False  # touched only its maker's characters, and rolled no dice
    inputs: str | None = None
    throws: tuple[Throw, ...] = ()
    changes: tuple[Change, ...] = ()
    echo: str | None = None  # what the logs of a character's other tables are told
    undone_by: int | None = None
    message_id: int | None = None
    format: int = FORMAT
    seq: int = 0

    @property
    def stands(self) -> bool:
        return self.undone_by is None

    @property
    def trace(self) -> Trace:
        return Trace(self.seq, self.id, self.parent_id, self.changes)

    def row(self) -> dict[str, Any]:
        row = {name: getattr(self, name) for name in COLUMNS}
        return row | {"throws": THROWS.dumps(self.throws), "changes": CHANGES.dumps(self.changes)}

    @classmethod
    def from_row(cls, row: Mapping[Any, Any]) -> "Event":
        return cls(**{**row, "throws": THROWS.loads(row["throws"]), "changes": CHANGES.loads(row["changes"])})


THROWS = Codec[tuple[Throw, ...]](tuple[Throw, ...])
CHANGES = Codec[tuple[Change, ...]](tuple[Change, ...])
COLUMNS = [each.name for each in fields(Event) if each.name != "seq"]
