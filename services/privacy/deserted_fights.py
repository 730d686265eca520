"""Carrying on a fight from which a member's characters have been erased."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from models.pieces import BOARD, FIGHT, Posted
from models.reports import Report
from services.core.caller import Caller, Where
from services.core.request import Request
from services.core.table import Table
from services.game import Game
from services.history.cards import Card, public_card
from services.history.declaration import gm_command
from services.history.record import new_event, store
from services.turns import turn_change, whose_move


@dataclass(frozen=True)
class FightNews:
    """For the channel that the board is in."""

    caller: Caller
    posted: Posted | None
    card: Card | None = None  # if the turn has passed
    calls: bool = False  # it is someone else's move now


def fights_with(table: Table, character_ids: Collection[str]) -> list[int]:
    """The server's tables at which a fight is running, and any of these characters is on the board."""
    fighting = (replace(table, id=table_id) for table_id, fight in table.state.tables(FIGHT).items() if fight)
    table_ids = []
    for there in fighting:
        if any(found.id in character_ids for found in there.characters()):
            table_ids.append(there.id)
    return table_ids


async def fill(game: Game, visitor: Caller, table_id: int) -> FightNews:
    """Pass the turn if nobody is left whose turn it is."""
    caller = replace(Caller.unprompted(visitor.member_id), server_id=visitor.server_id, where=Where(table_id))
    return await game.change(caller, _pass_if_vacant)


async def _pass_if_vacant(request: Request) -> FightNews:
    table = request.table
    posted, passed = table.get(BOARD), turn_change.pass_if_vacant(table)
    if not passed:
        return FightNews(request.caller, posted, calls=whose_move.is_turn_over(table))
    *happenings, new_turn = passed
    report = Report(new_turn, tuple(happenings), rules=table.rules)
    event = replace(
        new_event(request, report, gm_command()),
        member_id=None,
        channel_id=posted.channel_id if posted else table.id,
    )
    store(request, event)
    return FightNews(request.caller, posted, public_card(table, [event]), calls=True)
