"""Where cards were posted. Discord says that only after their events are saved, so it takes a second write.

In a busy server that write rides with the next transaction, which spares the disk a flush.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from sqlalchemy import bindparam, update

from models.schema import EventRow
from models.storage.statement import Statement, Write

_SAVE = Statement(
    update(EventRow).where(EventRow.id == bindparam("event")).values(message_id=bindparam("message"))
)


class MessageIds:
    """Those that are not saved yet."""

    def __init__(self) -> None:
        self._by_server: dict[int, dict[int, int]] = {}

    def note(self, server_id: int, event_id: int, message_id: int) -> None:
        self._by_server.setdefault(server_id, {})[event_id] = message_id

    def of(self, server_id: int) -> Mapping[int, int]:
        """By their events' ids."""
        return dict(self._by_server.get(server_id, {}))

    @contextmanager
    def saving(self, server_id: int) -> Iterator[list[Write]]:
        """The writes for a server's ids, which are forgotten here unless the block raises."""
        taken = self.of(server_id)
        rows = [{"event": event_id, "message": message_id} for event_id, message_id in taken.items()]
        yield [Write(_SAVE, rows)] if rows else []
        if left := dict(self._by_server.pop(server_id, {}).items() - taken.items()):
            self._by_server[server_id] = left
