"""The queries behind a member's privacy requests, which alone look across servers."""

import json
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from typing import Any

from sqlalchemy import Row, bindparam, delete, insert, or_, select, union, update

from models.events import CHANGES, Change, Event
from models.pacing import batches
from models.schema import EchoRow, ErasureRow, EventRow, MentionRow, PieceRow, QuestionRow, SheetRow, TouchRow
from models.storage.database import Database
from models.storage.ledger import EVENT_SIZE, Ledger
from models.storage.statement import Statement, Write

_BLANKED = ("member_id", "report", "inputs", "echo", "throws", "changes", "effects", "is_change", "undoing")
_REWRITE = Statement(update(EventRow).where(EventRow.id == bindparam("event")), _BLANKED)
_WITH_TAGS_NAMES = ("report", "inputs", "changes", "effects", "undoing")
_WITH_TAGS = [getattr(EventRow, name) for name in _WITH_TAGS_NAMES]
_REWRITE_JSON = Statement(update(EventRow).where(EventRow.id == bindparam("event")), _WITH_TAGS_NAMES)
_DROP_MENTION = Statement(
    delete(MentionRow).where(
        MentionRow.member_id == bindparam("member"), MentionRow.event_id == bindparam("event")
    )
)
_DROP_ECHO = Statement(
    delete(EchoRow).where(EchoRow.table_id == bindparam("table"), EchoRow.event_id == bindparam("event"))
)
_DROP_SHEET = Statement(delete(SheetRow).where(SheetRow.id == bindparam("sheet")))
_DROP_TOUCHES = Statement(delete(TouchRow).where(TouchRow.character_id == bindparam("character")))
_DROP_EMPTY_PIECES = Statement(
    delete(PieceRow).where(PieceRow.server_id == bindparam("server"), PieceRow.value.is_(None))
)
_ADD_ERASURE = Statement(insert(ErasureRow))
_DROP_ERASURE = Statement(delete(ErasureRow).where(ErasureRow.member_id == bindparam("member")))
_PAGE, _TEXTS_AT_ONCE = 200, 25


# Finding


async def servers_of(database: Database, member_id: int) -> list[int]:
    """Every server in which the member has acted, or is named."""
    servers = union(
        select(PieceRow.server_id).where(PieceRow.member_id == member_id),
        select(EventRow.server_id).where(EventRow.member_id == member_id),
        select(EventRow.server_id).where(EventRow.id.in_(_mentioning(member_id))),
        select(QuestionRow.server_id).where(QuestionRow.member_id == member_id),
    )
    async with database.reading() as connection:
        return sorted(await connection.scalars(servers))


async def made_by(ledger: Ledger, member_id: int) -> AsyncIterator[Event]:
    """The member's own events in this server, newest first."""
    query = select(EventRow.id, EventRow.seq, EventRow.server_id).where(EventRow.member_id == member_id)
    ids = [row.id for row in await _newest_first(ledger, query)]
    for page in batches(ids, _PAGE):
        for event in await ledger.events(page):
            yield event


async def involving(ledger: Ledger, member_id: int) -> list[tuple[int, int]]:
    """The id and size of each event that the member made, or that names them or a character of theirs.

    They come newest first.
    """
    columns = select(EventRow.id, EventRow.seq, EventRow.server_id, EVENT_SIZE.label("size"))
    theirs = columns.where(EventRow.member_id == member_id)
    naming = columns.where(EventRow.id.in_(_mentioning(member_id)))
    return [(row.id, row.size) for row in await _newest_first(ledger, union(theirs, naming))]


async def changes_in(ledger: Ledger, event_ids: Collection[int]) -> AsyncIterator[Change]:
    async for row in ledger.rows(select(EventRow.changes).where(EventRow.id.in_(event_ids))):
        for change in CHANGES.loads(row.changes):
            yield change


async def versions_of(ledger: Ledger, character_id: str) -> list[str]:
    """The ids of all its stored sheets."""
    theirs = (SheetRow.server_id == ledger.server_id, SheetRow.character_id == character_id)
    return [row.id async for row in ledger.rows(select(SheetRow.id).where(*theirs))]


def _mentioning(member_id: int) -> Any:
    return select(MentionRow.event_id).where(MentionRow.member_id == member_id)


async def _newest_first(ledger: Ledger, query: Any) -> list[Row[*tuple[Any, ...]]]:
    """The server is checked here, so that the database keeps to the member's indexes."""
    rows = [row async for row in ledger.rows(query) if row.server_id == ledger.server_id]
    return sorted(rows, key=lambda row: -row.seq)


# Erasing


def rewrite(ledger: Ledger, member_id: int, event: Event, blanked: Event) -> None:
    """Replace a stored event with one that no longer involves the member."""
    row = blanked.row()
    ledger.write(_REWRITE, [{"event": event.id} | {column: row[column] for column in _BLANKED}])
    ledger.write(_DROP_MENTION, [{"member": member_id, "event": event.id}])
    ledger.write(_DROP_ECHO, [{"table": echo.table_id, "event": event.id} for echo in event.echo])


def drop_sheets(ledger: Ledger, sheet_ids: Sequence[str]) -> None:
    ledger.write(_DROP_SHEET, [{"sheet": sheet_id} for sheet_id in sheet_ids])


def drop_keys(ledger: Ledger, character_ids: Collection[str]) -> None:
    """A piece that is gone still has its key, which may hold a member's id. So has an index."""
    ledger.write(_DROP_EMPTY_PIECES, [{"server": ledger.server_id}])
    ledger.write(_DROP_TOUCHES, [{"character": character_id} for character_id in character_ids])


def erasure_begun(member_id: int, at: int) -> list[Write]:
    return [*erasure_finished(member_id), Write(_ADD_ERASURE, [{"member_id": member_id, "at": at}])]


def erasure_finished(member_id: int) -> list[Write]:
    return [Write(_DROP_ERASURE, [{"member": member_id}])]


async def unfinished_erasures(database: Database) -> list[int]:
    """The members whose erasure was begun and not finished, the earliest first."""
    async with database.reading() as connection:
        return list(await connection.scalars(select(ErasureRow.member_id).order_by(ErasureRow.at)))


async def holding(ledger: Ledger, table_ids: Collection[int], texts: Collection[str]) -> list[int]:
    """The ids of those tables' events whose JSON has any of these texts as a key or a value."""
    there, found = (EventRow.server_id == ledger.server_id, EventRow.table_id.in_(table_ids)), set[int]()
    for some in batches([json.dumps(text, ensure_ascii=False) for text in texts], _TEXTS_AT_ONCE):
        holds = or_(*(column.contains(text, autoescape=True) for column in _WITH_TAGS for text in some))
        found |= {row.id async for row in ledger.rows(select(EventRow.id).where(*there, holds))}
    return sorted(found)


async def rewrite_json(ledger: Ledger, event_ids: Collection[int], rewritten: Callable[[Any], Any]) -> None:
    async for event_id, *stored in ledger.rows(
        select(EventRow.id, *_WITH_TAGS).where(EventRow.id.in_(event_ids))
    ):
        texts = (
            text and json.dumps(rewritten(json.loads(text)), ensure_ascii=False, separators=(",", ":"))
            for text in stored
        )
        ledger.write(_REWRITE_JSON, [{"event": event_id} | dict(zip(_WITH_TAGS_NAMES, texts, strict=True))])
