"""Whether the effects that a migration gave to released events are the ones that they had."""

from sqlalchemy import select

from models.schema import EventRow
from services.core.caller import Caller, Where
from tests.effects import unexplained_by_effects


async def marks_that_effects_miss(world):
    game = world.env.bot.game
    async with game.database.reading() as connection:
        query = select(EventRow.server_id, EventRow.id).where(EventRow.effects.is_not(None))
        rows = (await connection.execute(query)).all()
    assert len(rows) > 20

    async def missed_in(request, event_id):
        (event,) = await request.ledger.events([event_id])
        found = unexplained_by_effects(request, event)
        return [(stored, made) for stored, made in found if outline(stored) != outline(made)]

    missed = []
    for server_id, event_id in rows:
        missed += await game.look(Caller(1, 0, 1, server_id, Where(1)), missed_in, event_id)
    return missed


def outline(condition):
    return condition.wounds, condition.stun, {tag.text for tag in condition.tags}, dict(condition.drains)
