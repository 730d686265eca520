"""Loading a server's state and saving what changed.

The database is the only state. The copy kept here is checked against the server's revision in every
transaction, which costs one statement however large the campaign has grown.
"""

import asyncio
import time
import uuid
from collections import OrderedDict
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple

from sqlalchemy import insert, select

from models.database import BUSY_SECONDS, Database
from models.ledger import SHEETS, Ledger
from models.message_ids import MessageIds
from models.pacing import paced
from models.pieces import IDENTITY, KINDS, REVISION, SERVER, SHEET, Piece
from models.schema import PieceRow, SheetRow
from models.state import State
from models.statement import Statement, Write
from models.writers import Saving, Stale, read_revision, writer_for

SERVERS_KEPT = 500
_REVISION = REVISION.piece(SERVER)
_ADD_SHEET = Statement(insert(SheetRow))
_RIDE_SECONDS = 0.005  # that a card's message id waits for a transaction to ride with


class _Copy(NamedTuple):
    revision: str | None  # as it is stored
    state: State


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._writer = writer_for(database)
        self._kept: OrderedDict[int, _Copy] = OrderedDict()  # by server, the least recent first
        self._being_saved: dict[int, _Copy] = {}
        self._message_ids = MessageIds()
        upsert = import_module(f"sqlalchemy.dialects.{database.engine.dialect.name}").insert(PieceRow)
        self._save_piece = Statement(
            upsert.on_conflict_do_update(
                index_elements=list(PieceRow.__table__.primary_key),
                set_={"value": upsert.excluded.value, "member_id": upsert.excluded.member_id},
            )
        )

    async def close(self) -> None:
        await self._writer.close()
        await self.database.close()

    async def checked(self, server_id: int) -> Ledger:
        """A ledger on the server's state as it is now."""
        earlier = self._kept.get(server_id)  # a write may replace it while the revision is being read
        revision = await self._revision(server_id)
        copies = filter(None, (self._kept.get(server_id), self._being_saved.get(server_id), earlier))
        copy = next((copy for copy in copies if copy.revision == revision), None)
        return self._ledger(server_id, copy or await self._load(server_id))

    async def on_trust(self, server_id: int) -> Ledger:
        """A ledger on the state as it was last seen. `save` and `is_current` find out if it is stale."""
        return self._ledger(server_id, self._kept.get(server_id) or await self._load(server_id))

    async def is_current(self, ledger: Ledger) -> bool:
        return await self._revision(ledger.server_id) == ledger.revision

    async def save(self, ledger: Ledger, deadline: float) -> None:
        """Commit what was done to a ledger and its state, or raise `Stale`. A server's saves take turns."""
        server_id, state = ledger.server_id, ledger.state
        if not state.written and not ledger.writes:
            if not await self.is_current(ledger):
                raise Stale
            return
        if not state.written and not ledger.was_read:  # as for a roll, on which nothing else can depend
            await self._commit(ledger, ledger.writes, deadline)
            return
        revision = uuid.uuid4().hex
        state.set(_REVISION, revision, undoable=False)
        writes = [*await self._writes_for(server_id, state), *ledger.writes]
        copy = self._being_saved[server_id] = _copy_of(state)
        try:
            await self._commit(ledger, writes, deadline)
        finally:
            del self._being_saved[server_id]
        self._keep(server_id, copy)

    async def write(self, server_id: int, writes: Sequence[Write]) -> None:
        """Save something that doesn't depend on the server's state."""
        await self._writer.save(Saving(server_id, writes, time.monotonic() + BUSY_SECONDS))

    async def remember_card(self, server_id: int, event_id: int, message_id: int) -> None:
        self._message_ids.note(server_id, event_id, message_id)
        await asyncio.sleep(_RIDE_SECONDS)
        with self._message_ids.saving(server_id) as writes:
            if writes:
                await self.write(server_id, writes)

    async def _commit(self, ledger: Ledger, writes: Sequence[Write], deadline: float) -> None:
        with self._message_ids.saving(ledger.server_id) as riding:
            saving = Saving(
                ledger.server_id, [*writes, *riding], deadline, checked=True, revision=ledger.revision
            )
            await self._writer.save(saving)

    async def _revision(self, server_id: int) -> str | None:
        async with self.database.reading() as connection:
            return await read_revision(connection, server_id)

    def _ledger(self, server_id: int, copy: _Copy) -> Ledger:
        if server_id in self._kept:
            self._kept.move_to_end(server_id)
        return Ledger(
            self.database, server_id, copy.state.fork(), copy.revision, self._message_ids.of(server_id)
        )

    def _keep(self, server_id: int, copy: _Copy) -> None:
        self._kept[server_id] = copy
        if len(self._kept) > SERVERS_KEPT:
            self._kept.popitem(last=False)

    async def _load(self, server_id: int) -> _Copy:
        """One statement reads all the pieces, so they belong to the revision that is among them."""
        ledger = Ledger(self.database, server_id, State(), None, {})
        columns = select(PieceRow.kind, PieceRow.table_id, PieceRow.subject, PieceRow.value)
        query = columns.where(PieceRow.server_id == server_id, PieceRow.value.is_not(None))
        shelves: dict[tuple[str, int], dict[str, Any]] = {}
        async for kind, table_id, subject, value in ledger.rows(query):
            shelves.setdefault((kind, table_id), {})[subject] = KINDS[kind].codec.loads(value)
        ledger.state.shelves.update(shelves)
        await ledger.load_sheets(sheets_in_play(ledger.state))
        copy = _copy_of(ledger.state)
        self._keep(server_id, copy)
        return copy

    async def _writes_for(self, server_id: int, state: State) -> list[Write]:
        server = {"server_id": server_id}
        sheets = [
            server | {"id": sheet_id, "character_id": character_id, "sheet": SHEETS.dumps(sheet)}
            async for sheet_id, (character_id, sheet) in paced(state.new_sheets.items())
        ]
        pieces = [server | _row(piece, state.value(piece)) async for piece in paced(state.written)]
        return [write for write in (Write(_ADD_SHEET, sheets), Write(self._save_piece, pieces)) if write.rows]


def sheets_in_play(state: State) -> list[str]:
    """The ids of the present sheets of all characters who have not retired."""
    identities = state.all(IDENTITY)
    return [
        sheet_id
        for who, sheet_id in state.all(SHEET).items()
        if who in identities and not identities[who].retired
    ]


def _copy_of(state: State) -> _Copy:
    kept, revision = state.fork(), state.value(_REVISION)
    if state.new_sheets:  # the versions that they replace are let go
        kept.sheets = {sheet_id: state.sheets[sheet_id] for sheet_id in sheets_in_play(state)}
    return _Copy(revision and REVISION.codec.dumps(revision), kept)


def _row(piece: Piece, value: Any) -> dict[str, Any]:
    text = None if value is None else KINDS[piece.kind].codec.dumps(value)
    return piece._asdict() | {"value": text, "member_id": getattr(value, "member_id", None)}
