"""Telling a forum post from a channel's thread by what has been played, when Discord won't say."""

from models.pieces import LINK
from services.core.request import Request


async def is_forum_post(request: Request, thread_id: int, parent_id: int) -> bool | None:
    """None if nothing stored tells. A forum takes no commands, and only a post's id is also a table's."""
    if request.table.get(LINK, str(parent_id)) or await request.ledger.history(parent_id, None, most=1):
        return False
    if await request.ledger.history(thread_id, None, most=1):
        return True
    return None
