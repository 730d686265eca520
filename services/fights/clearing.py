"""[Clear defeated]: taking a fight's beaten foes off the table."""

from dataclasses import replace

from rules.errors import Refusal
from services.characters import npcs
from services.core.request import Request
from services.history.cards import Card, card_edit, load_card
from services.history.declaration import gm_command
from services.history.record import record
from services.history.reply import Reply
from services.turns.aftermath import defeated_foes, fight_ended_by

_GONE = "The defeated of that fight are gone already. /npc remove takes away others."


async def clear_defeated(request: Request, card_id: int) -> Reply[Card]:
    """If any of them is hidden, the GM gets the whole list in private."""
    request.rights.require_gm("remove NPCs")
    table, ending = request.table, (await load_card(request, card_id))[0]
    if table.fight or not ending.stands:
        raise Refusal("A fight is running again. End it first, or use /npc remove.")
    request = await request.doing_once(f"clear:{card_id}", _GONE)
    defeated = defeated_foes(table, fight_ended_by(ending))
    if not defeated:
        raise Refusal(_GONE)
    reply = await record(request, npcs.dismiss(table, defeated), gm_command(names=defeated))
    return replace(reply, edits=(card_edit(request, [ending]),))
