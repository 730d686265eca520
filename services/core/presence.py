"""Joining a table, which a hero does by being played there."""

from dataclasses import replace

from models.pieces import IDENTITY, PRESENCE, SHEET
from rules.character import Character
from rules.errors import Refusal
from rules.text.names import fold
from services.core import lookup
from services.core.request import Request


def play_as(request: Request, character: Character) -> None:
    """Check that the caller may play a character, and have it join the table. Joining is never undone."""
    request.rights.require_may_play(character)
    if not request.table.has_joined(character):
        make_room_for(request, character.name, request.table.id)
        request.table.put(PRESENCE, character.id, "joined", undoable=False)


def play_as_named(request: Request, who: str | None) -> Character:
    """`play_as` the character for a command's `who` option."""
    character = lookup.named_or_usual(request, who)
    play_as(request, character)
    return character


def make_room_for(request: Request, name: str, table_id: int) -> None:
    """Refuse a hero's name if an NPC at that table has it.

    A refusal would betray a hidden NPC, so that one is renamed instead.
    """
    state = request.table.state
    for npc_id, identity in state.all(IDENTITY).items():
        if identity.table_id != table_id or identity.retired:
            continue
        sheet = state.sheets[state.all(SHEET)[npc_id]]
        if fold(sheet.name) != fold(name):
            continue
        if not identity.hidden:
            raise Refusal(
                f"An NPC at the table is called {sheet.name} already. One of the two needs a new name."
            )
        version = next(request.new_ids)
        state.add_sheet(version, npc_id, replace(sheet, name=f"{sheet.name[:68]} (NPC {version[-8:-3]})"))
        state.set(SHEET.piece(table_id, npc_id), version, undoable=False)
