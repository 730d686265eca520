"""[Mark a wound]: a player marks a box on their own character, at a table that keeps little."""

from dataclasses import dataclass

from models.reports import Report
from rules.character import Character
from rules.combat import by_hand
from rules.errors import Refusal
from services.core import lookup, presence
from services.core.request import Request
from services.fights.damage_and_heal import injure
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import record
from services.history.reply import Reply


@dataclass(frozen=True)
class BoxChoice:
    opened: int  # the interaction that asked, which may mark one box
    character_id: str
    name: str
    boxes: tuple[str, ...]


async def boxes_for(request: Request, character_id: str) -> BoxChoice:
    character = _played(request, character_id)
    boxes = by_hand.boxes_at(request.table.rules)
    return BoxChoice(request.caller.interaction_id, character.id, character.name, boxes)


async def mark(request: Request, opened: int, character_id: str, box: str) -> Reply[Card]:
    character = _played(request, character_id)
    request = await request.doing_once(f"mark:{opened}", "That is marked already. /status offers another.")
    if box not in by_hand.boxes_at(request.table.rules):
        raise Refusal("This table no longer has that box. /status has a fresh list.")
    presence.play_as(request, character)
    report = Report(notes=(injure(request.table, character, box),), tone="harm")
    return await record(request, report, player_command(names=[character]))


def _played(request: Request, character_id: str) -> Character:
    character = lookup.by_id(request, character_id)
    request.rights.require_may_play(character)
    return character
