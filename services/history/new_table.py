"""Telling a table that has yet to play from one that knows its way."""

from services.core.request import Request

_SETTING_UP = 30  # events. A table with more is in use, though it may never have fought


async def is_new_table(request: Request) -> bool:
    """Whether nobody has attacked here yet, and little else has happened."""
    if not request.has_table or request.table.fight:
        return False
    events = await request.ledger.history(request.table.id, None, most=_SETTING_UP)
    return len(events) < _SETTING_UP and not any(event.report.volleys for event in events)
