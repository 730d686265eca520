"""/luck: the dice rolled at a table, beside fair ones."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from models.pacing import paced
from rules import odds
from rules.dice import FUDGE, Throw
from services.core import lookup
from services.core.request import Request
from services.rolls.odds import is_private

LUCK_EVENTS = 5_000


@dataclass(frozen=True)
class Luck:
    name: str | None
    totals: Counter[int]
    fair: dict[int, Fraction]
    chance_of_mean: float  # how often fair dice average this far from 0
    chance_of_faces: float  # how often fair dice show their faces this unevenly
    private: bool


async def luck(request: Request, who: str | None) -> Luck:
    """Every 4dF that the table could see. A GM may ask after an NPC's, in private."""
    table = request.table
    character = lookup.find(request, who) if who else None
    private = character is not None and is_private(request, [character])
    open_dice = {known.id for known in table.known_characters() if not table.has_secret_numbers(known)}

    def counts(throw: Throw) -> bool:
        bare = not throw.by and throw.key.startswith("roll")  # a level or dice, rolled for no character
        wanted = throw.by == character.id if character else bare or throw.by in open_dice
        return wanted and throw.sides == FUDGE and len(throw.faces) == 4

    events = await request.ledger.open_throws(table.id, request.caller.where.channel_id, LUCK_EVENTS)
    thrown = [throw.faces async for throws in paced(events) for throw in throws if counts(throw)]
    seen = Counter(face for faces in thrown for face in faces)
    return Luck(
        character.name if character else None,
        Counter(map(sum, thrown)),
        odds.as_chances(odds.fudge_ways(4)),
        odds.chance_of_sum(seen) if seen else 1.0,
        odds.chance_of_faces(seen) if seen else 1.0,
        private,
    )
