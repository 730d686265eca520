"""Since when each turn, attack and roll asked for has waited, at a table that sends reminders."""

from models.pieces import CALL, OpenCall
from services.core.table import Table
from services.turns import whose_move
from services.turns.awaited import waiting_cards


def note_calls(table: Table, now: int) -> None:
    """After any change, start the clock on what is new, and forget what has been answered."""
    open_now = {f"attack:{card_id}" for card_id in waiting_cards(table)}
    if table.fight and (call := whose_move.wanted(table)).fighters:
        slot = call.turn.slot.id if call.turn.slot else ""
        open_now.add(f"turn:{call.turn.fight}.{call.turn.round}.{slot}.{call.is_for_gm_alone:d}")
    noted = table.state.all(CALL, table.id)
    for subject in [
        subject for subject in noted if subject not in open_now and not subject.startswith("ask")
    ]:
        table.put(CALL, subject, None, undoable=False)
    for subject in open_now - noted.keys():
        table.put(CALL, subject, OpenCall(now), undoable=False)


def note_ask(table: Table, card_id: int, now: int) -> None:
    """Its card knows who has rolled, so that is looked at only when the reminder is due."""
    if table.rules.remind:
        table.put(CALL, f"ask:{card_id}", OpenCall(now), undoable=False)


def next_due(table: Table) -> int | None:
    """When the next reminder is, in seconds since 1970."""
    times = [call.since for call in table.state.all(CALL, table.id).values() if not call.is_reminded]
    return min(times) + 60 * table.rules.remind if times and table.rules.remind else None
