"""Who may undo what."""

from collections.abc import Sequence

from models.events import Event
from models.pieces import IDENTITY, KINDS, LOAN, POOL, SHEET, Piece
from rules.errors import Refusal
from services.characters.pools import EP
from services.scene import Scene


def has_hold(scene: Scene, event: Event) -> bool:
    """Sheets and pools are for their own player, and the GMs of tables that the character has joined."""
    return all(_holds(scene, change.piece) for change in event.changes)


def _holds(scene: Scene, piece: Piece) -> bool:
    who = piece.character_id or ""
    identity, loan = scene.state.all(IDENTITY).get(who), scene.state.all(LOAN).get(who)
    if scene.caller.member_id in [each.member_id for each in (identity, loan) if each]:
        return True
    of_this_table = identity is None or identity.table_id is not None or not KINDS[piece.kind].shared
    return scene.is_gm and (of_this_table or scene.has_seat(who))


def require_right(scene: Scene, event: Event) -> None:
    if scene.is_gm:
        if not has_hold(scene, event):
            raise Refusal(
                "That changed the sheet or pools of a character who isn't at this table. "
                "Their player can undo it."
            )
        return
    if event.member_id != scene.caller.member_id or not event.own or not has_hold(scene, event):
        raise Refusal(
            "Only a GM can undo that. You can undo your own changes that rolled no dice and touched "
            "nobody else."
        )
    if _spends(event):
        raise Refusal("That spent from a pool, so only a GM can undo it. Ask one.")


def _spends(event: Event) -> bool:
    """A pool that shrank along with its sheet was not spent, but EP that bought a level were."""
    lowered = [
        each for each in event.changes if each.kind == POOL.name and (each.after or 0) < (each.before or 0)
    ]
    edited = any(each.kind == SHEET.name for each in event.changes)
    return any(not edited or each.subject.endswith(f":{EP}") for each in lowered)


def require_rights_to_chain(scene: Scene, events: Sequence[Event]) -> None:
    if any(event.table_id != scene.table_id for event in events):
        raise Refusal("A later change at another table builds on that. Undo it there first.")
    try:
        for event in events:
            require_right(scene, event)
    except Refusal:
        way_out = "Their player can undo it." if scene.is_gm else "Ask a GM to undo them together."
        raise Refusal(f"A later change that you can't undo builds on that. {way_out}") from None
