"""The queries behind a member's privacy requests, which alone look across servers."""

from collections.abc import Collection

from sqlalchemy import delete, or_, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from models.events import Event
from models.ledger import Ledger
from models.schema import events, pieces, sheets


async def servers_of(connection: AsyncConnection, member_id: int) -> list[int]:
    """Wherever the member has acted, or is named. Mentions in events are searched, which is slow but rare."""
    named = or_(events.c.report.contains(str(member_id)), events.c.changes.contains(str(member_id)))
    places = union(
        select(pieces.c.server_id).where(pieces.c.member_id == member_id),
        select(events.c.server_id).where(or_(events.c.member_id == member_id, named)),
    )
    return sorted(await connection.scalars(places))


async def made_by(ledger: Ledger, member_id: int, before: int | None, most: int) -> list[Event]:
    older = [] if before is None else [events.c.seq < before]
    return await ledger.search(events.c.member_id == member_id, *older, most=most)


async def involving(ledger: Ledger, member_id: int, marks: Collection[str]) -> list[Event]:
    """The member's own events, and those that hold any of these ids."""
    columns = (events.c.report, events.c.changes, events.c.inputs)
    return await ledger.search(
        or_(events.c.member_id == member_id, *(column.contains(mark) for mark in marks for column in columns))
    )


async def rewrite(ledger: Ledger, rewritten: list[Event]) -> None:
    for event in rewritten:
        await ledger.connection.execute(update(events).where(events.c.id == event.id).values(event.row()))


async def drop_sheets(ledger: Ledger, character_ids: Collection[str]) -> None:
    here = sheets.c.server_id == ledger.server_id
    await ledger.connection.execute(delete(sheets).where(here, sheets.c.character_id.in_(character_ids)))


async def drop_empty_pieces(connection: AsyncConnection, server_id: int) -> None:
    """A piece that is gone still has its key, which may hold a member's id."""
    await connection.execute(delete(pieces).where(pieces.c.server_id == server_id, pieces.c.value.is_(None)))
