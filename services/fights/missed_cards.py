"""What a fight's table may never have been shown, because the bot was killed between saving and sending."""

from dataclasses import dataclass, replace

from models.events import Event, Undoing, passes_a_turn
from models.facts.turns import Done, TurnStarted
from models.pieces import BOARD, Posted
from services.core.caller import Where
from services.core.request import Request
from services.history.cards import Card, card_edit, public_card
from services.history.record import pings_for

_EVENTS_SEARCHED = 20
_UNDER_WAY = 10_000 << 22  # 10 s as a difference of ids: a reply may be overtaken by a later one's board


@dataclass(frozen=True)
class UnshownCard:
    card: Card
    channel_id: int
    message_id: int | None  # where an earlier state of it stands, or the board that it was to take over


@dataclass(frozen=True)
class Unshown:
    cards: tuple[UnshownCard, ...]  # oldest first
    where: Where  # where the board should be
    is_buried: bool  # a card may stand below the board
    calls: bool  # the turn has passed since the board was posted


async def unshown(request: Request) -> Unshown:
    """In a fight, every public card's message is stored once it is sent."""
    table, posted = request.table, request.table.get(BOARD)
    history = await request.ledger.history(table.id, None, _EVENTS_SEARCHED)
    events = [event for event in reversed(history) if event.table_id == table.id]
    board_id = posted.message_id or posted.replaced_id if posted else table.now.fight
    cards = {}
    for event in events:
        if event.id > board_id - _UNDER_WAY and (found := await _unshown_card(request, event, board_id)):
            cards[event.card_id] = found
        if event.undoing and event.id > board_id:
            cards |= await _cards_undone_by(request, event.undoing)
    if posted and posted.replaced_id and not any(event.message_id == posted.replaced_id for event in events):
        _give_place_to_newest(cards, posted)
    latest = events[-1]
    where = (
        Where(posted.channel_id, private=not posted.may_ping)
        if posted
        else Where(latest.channel_id, private=latest.private)
    )
    is_below = any(
        (event.message_id or 0) > board_id and event.channel_id == where.channel_id for event in events
    )
    is_buried = is_below or any(found.message_id is None for found in cards.values())
    calls = any(event.id > board_id and event.stands and passes_a_turn(event.changes) for event in events)
    return Unshown(tuple(cards.values()), where, is_buried, calls)


async def _cards_undone_by(request: Request, undoing: Undoing) -> dict[int, UnshownCard]:
    cards = {}
    for card_id in {
        event.card_id for event in await request.ledger.events(undoing.event_ids[:_EVENTS_SEARCHED])
    }:
        edit = card_edit(request, await request.ledger.card(card_id))
        if edit.message_id:
            cards[card_id] = UnshownCard(edit.public, edit.channel_id, edit.message_id)
    return cards


async def _unshown_card(request: Request, event: Event, board_id: int) -> UnshownCard | None:
    """A new card that has no message, or an old one that a later point or defence has changed."""
    is_new = event.id == event.card_id and event.message_id is None and event.stands and not event.undoing
    if not (is_new or (event.parent_id and event.id > board_id)) or event.report.audience == "caller":
        return None
    events = await request.ledger.card(event.card_id)
    first = events[0]
    if first.message_id is None and any(
        isinstance(note.fact, TurnStarted | Done) for note in first.report.all_notes
    ):
        return None  # the board tells of it
    card = public_card(request.table, events)
    if card and is_new and not first.private:
        card = replace(card, pings=pings_for(request, card.report))
    return UnshownCard(card, first.channel_id, first.message_id) if card else None


def _give_place_to_newest(cards: dict[int, UnshownCard], posted: Posted) -> None:
    for card_id, found in reversed(cards.items()):
        if found.message_id is None and found.channel_id == posted.channel_id:
            cards[card_id] = replace(found, message_id=posted.replaced_id)
            return
