"""An event: one roll or change, with all that is needed to show it, undo it and work it out again."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any

from models.codec import Codec
from models.pieces import KINDS, Piece
from models.reports import Note, Report
from rules.dice import Spend, Throw
from rules.turns import Turn

FORMAT = 2


@dataclass(frozen=True)
class Change:
    """One piece before and after. The values stay JSON, as most are only compared and never needed."""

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
        """Before and after, in the piece's own shape. None is a piece that doesn't exist."""
        codec = KINDS[self.kind].codec
        before, after = (None if data is None else codec.load(data) for data in (self.before, self.after))
        return before, after

    @property
    def members(self) -> set[int]:
        """Those whom the piece names, before or after: an owner, a borrower or an heir."""
        values = (value for value in (self.before, self.after) if isinstance(value, dict))
        return {value["member_id"] for value in values if value.get("member_id")}


def touched_everywhere(changes: Iterable[Change]) -> set[str]:
    """The characters for whom these changes hold at every table."""
    shared = (change.piece for change in changes if KINDS[change.kind].shared)
    return set(filter(None, (piece.character_id for piece in shared)))


@dataclass(frozen=True)
class Inputs:
    """An action and what it was played with, so that a Fudge point can play it again."""

    name: str  # the kind of action
    fields: Any  # the action itself, as JSON
    now: Turn
    sheets: dict[str, str]  # by character, the version of the sheet that it played with
    spends: tuple[Spend, ...] = ()  # the Fudge points spent on it so far


@dataclass(frozen=True)
class Echo:
    """A change to a sheet or a pool, as told to another table that the character has joined."""

    table_id: int
    note: Note


@dataclass(frozen=True)
class Trace:
    """As much of an event as it takes to see what builds on it, and who may undo it."""

    changes: tuple[Change, ...]
    seq: int
    id: int
    parent_id: int | None
    table_id: int
    member_id: int | None
    own: bool
    size: int = 0  # about that of its row, in bytes, where that is known


@dataclass(frozen=True)
class Event:
    id: int  # the interaction's, so that nothing applies twice
    server_id: int
    table_id: int
    channel_id: int
    member_id: int | None  # who made it; None once they have erased their data
    at: int  # seconds since 1970
    card_id: int  # the event on whose card it shows: usually itself
    report: Report
    parent_id: int | None = None  # for a Fudge point or a corrected name, the event that it works out again
    once: str | None = None  # names a job that must be done only once
    secret: bool = False  # its dice are not for the table
    private: bool = False  # it was made in a private thread
    is_change: bool = False  # there is something to undo
    own: bool = False  # its maker may undo it without being a GM
    inputs: Inputs | None = None
    throws: tuple[Throw, ...] = ()
    changes: tuple[Change, ...] = ()
    echo: tuple[Echo, ...] = ()
    undone_by: int | None = None  # the event that undid it
    message_id: int | None = None  # where its card was posted
    format: int = FORMAT
    seq: int = 0  # its place among all events, which the database gives it

    @property
    def stands(self) -> bool:
        """It has not been undone."""
        return self.undone_by is None

    @property
    def trace(self) -> Trace:
        return Trace(self.changes, self.seq, self.id, self.parent_id, self.table_id, self.member_id, self.own)

    def row(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in COLUMNS} | {
            "report": _REPORT.dumps(self.report),
            "inputs": _INPUTS.dumps(self.inputs) if self.inputs else None,
            "throws": THROWS.dumps(self.throws),
            "changes": CHANGES.dumps(self.changes),
            "echo": _ECHOES.dumps(self.echo) if self.echo else None,
        }

    @classmethod
    def from_row(cls, row: Mapping[Any, Any]) -> "Event":
        decoded = {
            "report": _REPORT.loads(row["report"]),
            "inputs": _INPUTS.loads(row["inputs"]) if row["inputs"] else None,
            "throws": THROWS.loads(row["throws"]),
            "changes": CHANGES.loads(row["changes"]),
            "echo": _ECHOES.loads(row["echo"]) if row["echo"] else (),
        }
        return cls(**{**row, **decoded})


_REPORT = Codec[Report](Report)
_INPUTS = Codec[Inputs](Inputs)
_ECHOES = Codec[tuple[Echo, ...]](tuple[Echo, ...])
THROWS = Codec[tuple[Throw, ...]](tuple[Throw, ...])
CHANGES = Codec[tuple[Change, ...]](tuple[Change, ...])
COLUMNS = [field.name for field in fields(Event) if field.name != "seq"]
