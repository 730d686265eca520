"""Telling a hero's other tables that its sheet or pools have changed."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from models.events import Echo
from models.facts.fairness import EditedElsewhere
from models.facts.history import ChangedElsewhere
from models.piece_kinds import Piece
from models.pieces import POOL, SEAT, SHEET
from models.reports import Note
from rules.character import Character
from services.core import pools
from services.core.fairness import edit_notes
from services.core.table import Table


def echoes_of(table: Table, changes: Mapping[Piece, tuple[Any, Any]]) -> tuple[Echo, ...]:
    echoes, seats_by_table = [], None
    for piece, (before, after) in changes.items():
        if piece.kind not in (SHEET.name, POOL.name):
            continue
        character = table.character_or_none(piece.character_id or "")
        if character is None:
            continue
        seats_by_table = seats_by_table or table.state.tables(SEAT)
        for table_id, seats in seats_by_table.items():
            if table_id != table.id and seats.get(character.id) == "joined":
                there = replace(table, id=table_id, forum_id=None)
                echoes += [Echo(table_id, note) for note in _notes(there, character, piece, before, after)]
    return tuple(echoes)


def _notes(there: Table, character: Character, piece: Piece, before: Any, after: Any) -> tuple[Note, ...]:
    if piece.kind == POOL.name:
        fact = ChangedElsewhere(pools.name_in(piece), by=(after or 0) - (before or 0))
        return (Note(fact, character.ref),)
    if old_sheet := there.state.sheets.get(before):
        return edit_notes(there, replace(character, sheet=old_sheet), character, EditedElsewhere)
    return (Note(ChangedElsewhere(), character.ref),)
