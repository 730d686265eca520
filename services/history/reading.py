"""Reading back through a table's events, in batches that leave room for everyone else's commands."""

from collections.abc import AsyncIterator
from dataclasses import replace

from models.events import Event
from models.pacing import paced
from services.core.request import Request
from services.history.summaries import summaries

_FIRST_BATCH, _LARGEST_BATCH = 50, 200


class ReadingBack:
    """A table's events and echoes, newest first, each with its summary as its report. Secrets are included.

    It stops after `most` events, and `cut_short_at` is then the id of the last, if there are older ones.
    """

    def __init__(self, request: Request, most: int, before: int | None = None) -> None:
        self._request, self._most, self._before = request, most, before
        self.cut_short_at: int | None = None

    async def __aiter__(self) -> AsyncIterator[Event]:
        ledger, table_id = self._request.ledger, self._request.table.id
        before, size, left = self._before, _FIRST_BATCH, self._most
        while events := await ledger.history(table_id, before, min(size, left)):
            children = await ledger.children({event.card_id for event in events})
            told = summaries([*events, *children])
            async for event in paced(events):
                yield replace(event, report=told[event.id])
            if len(events) < min(size, left):
                return
            before, size, left = events[-1].seq, _LARGEST_BATCH, left - len(events)
            if not left:
                self.cut_short_at = events[-1].id if await ledger.history(table_id, before, 1) else None
                return
