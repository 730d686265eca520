"""Telling a hero's other tables that its sheet or pools have changed."""

from collections.abc import Mapping
from typing import Any

from models.events import Echo
from models.facts.history import ChangedElsewhere
from models.pieces import POOL, SEAT, SHEET, Piece
from models.reports import Note
from services.core.table import Table


def echoes_of(table: Table, changes: Mapping[Piece, tuple[Any, Any]]) -> tuple[Echo, ...]:
    echoes, seats_by_table = [], None
    for piece, (before, after) in changes.items():
        if piece.kind not in (SHEET.name, POOL.name):
            continue
        character = table.character_or_none(piece.character_id or "")
        if character is None:
            continue
        fact = ChangedElsewhere()
        if piece.kind == POOL.name:
            fact = ChangedElsewhere(piece.subject.partition(":")[2], by=(after or 0) - (before or 0))
        seats_by_table = seats_by_table or table.state.tables(SEAT)
        echoes += [
            Echo(table_id, Note(fact, character.ref))
            for table_id, seats in seats_by_table.items()
            if table_id != table.id and seats.get(character.id) == "joined"
        ]
    return tuple(echoes)
