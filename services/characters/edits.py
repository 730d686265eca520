"""Recording an edit that its author sees in private."""

from collections.abc import Sequence

from models.facts.characters import EditedAlike
from models.reports import Note, Report
from rules.character import Character
from services.core.fairness import edit_notes
from services.core.request import Request
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import record, with_notice
from services.history.reply import Reply
from services.library import shelf


async def record_edit(request: Request, edited: Sequence[Character]) -> Reply[Card]:
    """`edited` are as they were before, and the first that changed speaks for any copies of an NPC.

    The table gets a line if the edit has a bearing on its budget.
    """
    about_library = await shelf.remember_edit(request, edited)
    changed = (found for found in edited if found.sheet != request.table.character(found.id).sheet)
    before = next(changed, edited[0])
    after = request.table.character(before.id)
    headline, *about_budget = edit_notes(request.table, before, after)
    others = [Note(EditedAlike(len(edited) - 1))] if edited[1:] else []
    report = Report(
        headline, (*about_budget, *others, *about_library), audience="gm" if before.npc else "caller"
    )
    reply = await record(request, report, player_command(numbers_of=edited))
    is_news = about_budget and before.sheet != after.sheet and request.table.has_joined(after)
    return with_notice(reply) if is_news else reply
