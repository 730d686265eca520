"""What a service is handed: one caller at one table, for the length of one transaction."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

from models.pieces import BOARD
from models.state import State
from models.storage.ledger import Ledger
from rules.dice import Dice, Die
from rules.errors import Refusal
from services.core import channels
from services.core.caller import Caller, Where
from services.core.hooks import Hooks
from services.core.queues import Aside
from services.core.rights import NO_TABLE, Rights
from services.core.table import Table

_RECENT_EVENTS = 200  # after so many in one private thread, a table is taken to play only there


def is_made_after(new_id: str, interaction_id: int) -> bool:
    """Whether one of `Request.new_ids` comes from a later interaction."""
    return new_id[:16] > f"{interaction_id:016x}"


@dataclass(frozen=True)
class Request:
    caller: Caller
    table: Table  # outside a server, an empty one that is never saved
    rights: Rights
    opening_state: State  # as the transaction found it
    new_ids: Iterator[str]  # for characters and sheets: unique for good, and in order of age
    aside: Aside  # for heavy work: `await request.aside(job, *args)`
    _ledger: Ledger | None
    job: str | None = None  # the `once` of the event that it will record
    is_apart: bool = False  # made in a private thread, while the table also plays elsewhere

    @classmethod
    def open(
        cls, caller: Caller, ledger: Ledger | None, die: Die, supplements: Sequence[Hooks], aside: Aside
    ) -> "Request":
        state, where = ledger.state if ledger else State(), caller.where
        table_id = channels.table_id_at(state, where)
        forum_id = where.parent_id if where.in_forum and table_id == where.channel_id else None
        table = Table(table_id, state, Dice(die), supplements, forum_id)
        rights = Rights(caller, table, channels.manages_table(state, caller))
        new_ids = (f"{caller.interaction_id:016x}{number:03x}" for number in count())
        return cls(caller, table, rights, state.fork(), new_ids, aside, ledger)

    @property
    def has_table(self) -> bool:
        return self._ledger is not None

    @property
    def ledger(self) -> Ledger:
        """The server's stored events and sheets. Refuses outside a server."""
        if self._ledger is None:
            raise Refusal(NO_TABLE)
        return self._ledger

    @property
    def table_before(self) -> Table:
        """The table before this request changed anything."""
        return replace(self.table, state=self.opening_state)

    async def knowing_if_apart(self) -> "Request":
        where, board = self.caller.where, self.table.get(BOARD)
        if not where.private:
            return self
        board_is_elsewhere = board is not None and board.channel_id != where.channel_id
        is_apart = board_is_elsewhere or await self.ledger.was_played_elsewhere(
            self.table.id, where.channel_id, _RECENT_EVENTS
        )
        return replace(self, is_apart=is_apart)

    def doing(self, job: str) -> "Request":
        """The same request, for a job that must be done only once. `Ledger.done_as` finds it afterwards."""
        return replace(self, job=job)

    async def doing_once(self, job: str, refusal: str) -> "Request":
        """As `doing`, but refuses with this sentence if the job has been done, and not undone."""
        if await self.ledger.done_as(job):
            raise Refusal(refusal)
        return self.doing(job)

    def for_another_event(self, job: str) -> "Request":
        """For a second event in the same transaction, which needs an id, dice and a job of its own."""
        caller = replace(self.caller, interaction_id=Caller.unprompted(self.caller.member_id).interaction_id)
        return replace(
            self, caller=caller, table=replace(self.table, dice=Dice(self.table.dice.die)), job=job
        )

    def at(self, where: Where) -> "Request":
        """The same member in another channel of the server, in the same transaction."""
        caller = replace(self.caller, where=where)
        return Request.open(caller, self._ledger, self.table.dice.die, self.table.supplements, self.aside)
