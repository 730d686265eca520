"""Who may undo a stored event."""

from collections.abc import Sequence

from models.events import Trace
from models.pacing import paced
from models.piece_kinds import KINDS, Piece
from models.pieces import IDENTITY, LIBRARY, LOAN, POOL, PRESENCE, SHEET
from rules.errors import Refusal
from services.core.pools import EP, name_in
from services.core.request import Request


def has_hold(request: Request, event: Trace) -> bool:
    """Sheets and pools are for their own players, and the GMs of tables that the character has joined.

    A change to nothing but a library is its owner's.
    """
    if event.changes and all(change.kind == LIBRARY.name for change in event.changes):
        return event.member_id == request.caller.member_id
    return all(_holds(request, change.piece) for change in event.changes)


def _holds(request: Request, piece: Piece) -> bool:
    table, character_id = request.table, piece.character_id or ""
    identity, loan = table.get(IDENTITY, character_id), table.get(LOAN, character_id)
    if request.caller.member_id in [tie.member_id for tie in (identity, loan) if tie]:
        return True
    is_heros = identity is not None and identity.table_id is None and KINDS[piece.kind].shared
    return request.rights.is_gm and (not is_heros or table.get(PRESENCE, character_id) == "joined")


def require_right(request: Request, event: Trace, to: str = "undo") -> None:
    """A GM undoes whatever they have a hold on. A player undoes their own changes that spent nothing."""
    if request.rights.is_gm:
        if not has_hold(request, event):
            raise Refusal(
                "That changed the sheet or pools of a character who isn't at this table. "
                f"Their player can {to} it."
            )
        return
    if event.member_id != request.caller.member_id or not event.own or not has_hold(request, event):
        raise Refusal(
            f"Only a GM can {to} that. You can {to} your own changes that rolled no dice and touched "
            "nobody else."
        )
    if _spends(event):
        raise Refusal(f"That spent from a pool, so only a GM can {to} it. Ask one.")


def _spends(event: Trace) -> bool:
    """A pool that shrank along with its sheet was not spent, but EP that bought a level were."""
    pools = (change for change in event.changes if change.kind == POOL.name)
    lowered = [change for change in pools if (change.after or 0) < (change.before or 0)]
    if any(change.kind == SHEET.name for change in event.changes):
        return any(name_in(change.piece) == EP for change in lowered)
    return bool(lowered)


async def require_rights_to_chain(request: Request, events: Sequence[Trace]) -> None:
    """Each event must be at this table, and the caller's to undo."""
    if any(event.table_id != request.table.id for event in events):
        raise Refusal("A later change at another table builds on that. Undo it there first.")
    try:
        async for event in paced(events):
            require_right(request, event)
    except Refusal:
        way_out = "Their player can undo it." if request.rights.is_gm else "Ask a GM to undo them together."
        raise Refusal(f"A later change that you can't undo builds on that. {way_out}") from None
