"""The cards that an undo or a redo changes. The newest are edited at once, and the rest when pressed."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from models.events import Event, Rebase
from services.core.request import Request
from services.history.cards import Card, card_edit
from services.history.reply import CardEdit
from services.history.undo_ways import MOST_SHOWN


async def edits_after(
    request: Request,
    shown: Sequence[Event],
    ids: Collection[int],
    rebases: Sequence[Rebase],
    undone_by: int | None,
) -> list[CardEdit[Card]]:
    """Once the events with these ids are undone or, for None, restored.

    They are the cards of `shown`, and then those of later events whose marks turn out differently.
    """
    retold = {rebase.event_id: rebase.new_results for rebase in rebases if rebase.new_results}
    later = await request.ledger.events(list(retold)[-MOST_SHOWN:])
    changed_ids, edits = set(ids), []
    for card_id in dict.fromkeys(event.card_id for event in (*shown, *later)):
        events = []
        for event in await request.ledger.card(card_id):
            if event.id in changed_ids:
                event = replace(event, undone_by=undone_by)
            if event.id in retold:
                event = replace(event, report=event.report.with_results(retold[event.id]))
            events.append(event)
        edits.append(card_edit(request, events))
    return edits


async def edits_to_redone(
    request: Request, oldest_seq: int, ids: Collection[int], stand: bool
) -> list[CardEdit[Card]]:
    """An earlier undo's card says that what it took stands again, which these events may make untrue."""
    edits = []
    for undo in await request.ledger.redone_after(oldest_seq, request.table.id, MOST_SHOWN):
        if undo.undoing and not set(ids).isdisjoint(undo.undoing.event_ids):
            edit = card_edit(request, [undo])
            edits.append(edit.drawn(lambda card: replace(card, is_undone_again=not stand)))
    return edits
