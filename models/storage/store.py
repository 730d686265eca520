"""Loading a server's state and saving what changed.

The database is the only state. The copy kept here is checked against the server's revision in every
transaction, which costs one statement however large the campaign has grown.
"""

import asyncio
import time
import uuid
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from typing import Any, NamedTuple

from cachetools import LRUCache
from sqlalchemy import insert, select

from models.pacing import paced
from models.piece_kinds import KINDS, SERVER, Piece
from models.pieces import IDENTITY, REVISION, SHEET
from models.schema import PieceRow, SheetRow
from models.sheets import SHEETS, content_of, name_alone, weight_of
from models.state import State
from models.storage.database import BUSY_SECONDS, Database
from models.storage.ledger import Ledger
from models.storage.message_ids import MessageIds
from models.storage.statement import Statement, Write
from models.storage.writers import Saving, Stale, read_revision, writer_for
from rules import limits
from rules.errors import Refusal

WEIGHT_KEPT = 10_000_000  # of all servers together, as `weight_of` counts
_A_SERVER, _A_PIECE = 2_000, 40  # their weights
_REVISION = REVISION.piece(SERVER)
_ADD_SHEET = Statement(insert(SheetRow))
_OVER_QUOTA = (
    f"A server's characters in play hold at most {limits.SERVER_BYTES // 10**6} MB of sheets, "
    "so nothing was saved. Make room with /npc remove or /sheet retire."
)
_LOADS_AT_ONCE = 2
_RIDE_SECONDS = 0.005  # to wait for another write, so that a card's message id shares its commit


class _Copy(NamedTuple):
    revision: str | None  # as it is stored
    state: State
    sheets_weight: int

    @property
    def weight(self) -> int:
        return _A_SERVER + self.sheets_weight + _A_PIECE * sum(map(len, self.state.shelves.values()))


def _room_for(copy: _Copy) -> int:
    """One that is too heavy by itself is kept alone."""
    return min(copy.weight, WEIGHT_KEPT)


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._writer = writer_for(database)
        self._kept: LRUCache[int, _Copy] = LRUCache(WEIGHT_KEPT, getsizeof=_room_for)  # by server
        self._loading = asyncio.Semaphore(_LOADS_AT_ONCE)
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
        is_recast = any(piece.kind in (IDENTITY.name, SHEET.name) for piece in state.written) or bool(
            state.new_sheets
        )
        if is_recast:
            await ledger.load_sheets(sheets_in_play(state))
        copy = _copy_of(state, None if is_recast else ledger.sheets_weight)
        if copy.sheets_weight > max(limits.SERVER_BYTES, ledger.sheets_weight):
            raise Refusal(_OVER_QUOTA)
        self._being_saved[server_id] = copy
        try:
            await self._commit(ledger, writes, deadline)
        finally:
            del self._being_saved[server_id]
        self._kept[server_id] = copy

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
        return Ledger(
            self.database,
            server_id,
            copy.state.fork(),
            copy.revision,
            self._message_ids.of(server_id),
            copy.sheets_weight,
        )

    async def _load(self, server_id: int) -> _Copy:
        """One statement reads all the pieces, so they belong to the revision that is among them."""
        ledger = Ledger(self.database, server_id, State(), None, {})
        columns = select(PieceRow.kind, PieceRow.table_id, PieceRow.subject, PieceRow.value)
        query = columns.where(PieceRow.server_id == server_id, PieceRow.value.is_not(None))
        shelves: dict[tuple[str, int], dict[str, Any]] = {}
        earlier = self._kept.get(server_id)
        async with self._loading:
            newer = self._kept.get(server_id)
            if newer and newer is not earlier:  # another command has loaded it while this one waited
                return newer
            async for kind, table_id, subject, value in ledger.rows(query):
                shelves.setdefault((kind, table_id), {})[subject] = KINDS[kind].codec.loads(value)
            ledger.state.shelves.update(shelves)
            await ledger.load_sheets(sheets_in_play(ledger.state))
            copy = _copy_of(ledger.state, None)
            self._kept[server_id] = copy
        return copy

    async def _writes_for(self, server_id: int, state: State) -> list[Write]:
        server = {"server_id": server_id}
        sheets = [server | row for row in await _rows_for_new_sheets(state)]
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


async def _rows_for_new_sheets(state: State) -> list[dict[str, Any]]:
    """An NPC's is a copy if another NPC in play has the same. Only theirs outlast every erasure."""
    if not state.new_sheets:
        return []
    npc_ids = {who for who, identity in state.all(IDENTITY).items() if identity.table_id is not None}
    sheets, contents, rows = dict(state.sheets), dict(state.contents), []
    stored = (
        sheet_id for who, sheet_id in state.all(SHEET).items() if who in npc_ids and sheet_id in contents
    )
    alike = {contents[sheet_id].digest: sheet_id for sheet_id in stored if sheet_id in sheets}
    async for sheet_id, (character_id, sheet) in paced(state.new_sheets.items()):
        text, original_id = SHEETS.dumps(sheet), None
        contents[sheet_id] = content_of(sheet_id, sheet, text)
        twin_id = (
            alike.setdefault(contents[sheet_id].digest, sheet_id) if character_id in npc_ids else sheet_id
        )
        if twin_id != sheet_id:
            sheets[sheet_id], contents[sheet_id] = (
                replace(sheets[twin_id], name=sheet.name),
                contents[twin_id],
            )
            text, original_id = name_alone(sheet), contents[twin_id].row_id
        rows.append({"id": sheet_id, "character_id": character_id, "sheet": text, "copy_of": original_id})
    state.sheets, state.contents = sheets, contents
    return rows


def _copy_of(state: State, sheets_weight: int | None) -> _Copy:
    """With no weight, who is in play may have changed, and all other sheets are let go."""
    kept, revision = state.fork(), state.value(_REVISION)
    if sheets_weight is None:
        in_play = [sheet_id for sheet_id in sheets_in_play(state) if sheet_id in state.sheets]
        kept.sheets = {sheet_id: state.sheets[sheet_id] for sheet_id in in_play}
        kept.contents = {sheet_id: state.contents[sheet_id] for sheet_id in in_play}
        kept.forget_derived()
        sheets_weight = weight_of(kept.sheets, kept.contents)
    return _Copy(revision and REVISION.codec.dumps(revision), kept, sheets_weight)


def _row(piece: Piece, value: Any) -> dict[str, Any]:
    text = None if value is None else KINDS[piece.kind].codec.dumps(value)
    return piece._asdict() | {"value": text, "member_id": getattr(value, "member_id", None)}
