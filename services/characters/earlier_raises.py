"""Allowing in a budget for the levels that EP bought under release 1.0, which kept no count of them."""

from collections import Counter

from models.events import Change, Trace
from models.pacing import paced
from models.pieces import EARNED, EARNED_EARLIER, POOL, SHEET
from rules.building.budget import worth_gained
from services.core.pools import EP
from services.core.request import Request


async def count_earlier_raises(request: Request) -> None:
    """Work it out from the stored events, for each of the server's heroes that has no such figure yet."""
    table, ledger = request.table, request.ledger
    hero_ids = {hero.id for hero in table.heroes() if table.get(EARNED_EARLIER, hero.id) is None}
    traces = {trace.id: trace for trace in await ledger.touches_after(0, hero_ids)}
    raises = [change for change in map(_uncounted_raise, traces.values()) if change]
    await ledger.load_sheets({version for change in raises for version in change.values})
    sheets, earned = table.state.sheets, Counter[str]()
    async for change in paced(raises):
        if change.before in sheets and change.after in sheets:
            earned[change.subject] += worth_gained(sheets[change.before], sheets[change.after])
    for hero_id, worth in earned.items():
        table.put(EARNED_EARLIER, hero_id, worth, undoable=False)


def _uncounted_raise(trace: Trace) -> Change | None:
    """The change to the sheet. Only a raise makes one and spends EP too."""
    if any(change.kind == EARNED.name for change in trace.changes):
        return None
    pools = (change for change in trace.changes if change.kind == POOL.name)
    spent_from = {change.subject for change in pools if (change.after or 0) < (change.before or 0)}
    sheets = (change for change in trace.changes if change.kind == SHEET.name)
    return next((change for change in sheets if f"{change.subject}:{EP}" in spent_from), None)
