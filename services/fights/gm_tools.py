"""A GM's part of the panel: damage, healing, tags and ending the fight."""

from dataclasses import dataclass
from typing import Literal

from parsing.numbers import whole_number
from rules.combat.by_hand import cures_at
from services.core.request import Request
from services.fights import damage_and_heal, fight_commands, fighters, panel, tag_command
from services.fights.fighters import Fighters
from services.history.cards import Card
from services.history.reply import Reply

Tool = Literal["damage", "heal", "tag"]


@dataclass(frozen=True)
class ToolPanel:
    """Asks whom a tool is for."""

    opened: int
    tool: Tool
    targets: tuple[Fighters, ...]


def _require_gm(request: Request) -> None:
    request.rights.require_gm("use that part of the panel")


async def pick_for(request: Request, opened: int, tool: Tool) -> ToolPanel:
    """Healing offers those who have marks, and the other tools first those who are standing."""
    _require_gm(request)
    panel.require_open(request, opened)
    everyone = request.table.characters()
    if tool == "heal":
        everyone = [found for found in everyone if found.condition.words]
    else:
        everyone.sort(key=lambda found: found.condition.defeated)
    return ToolPanel(opened, tool, fighters.offered(request, everyone, with_groups=True))


async def picked(request: Request, opened: int, target: str) -> tuple[Fighters, tuple[str, ...]]:
    """With the cures that this table has."""
    _require_gm(request)
    panel.require_open(request, opened)
    return fighters.named(target, fighters.expand(request, target)), cures_at(request.table.rules)


async def _using(request: Request, opened: int, target: str) -> tuple[Request, str]:
    """With the target's names as a command takes them."""
    _require_gm(request)
    request = await panel.using(request, opened)
    return request, ", ".join(found.name for found in fighters.expand(request, target))


async def damage(request: Request, opened: int, target: str, amount: str) -> Reply[Card]:
    return await damage_and_heal.damage(*await _using(request, opened, target), amount)


async def heal(request: Request, opened: int, target: str, cure: str) -> Reply[Card]:
    return await damage_and_heal.heal(*await _using(request, opened, target), cure)


async def tag(request: Request, opened: int, target: str, text: str, mod: str, rounds: str) -> Reply[Card]:
    request, who = await _using(request, opened, target)
    mod_given, rounds_given = whole_number(mod) or None, whole_number(rounds) or None
    return await tag_command.tag(request, who, text, mod_given, None, rounds_given)


async def end_fight(request: Request, opened: int) -> Reply[Card]:
    request.rights.require_gm("end a fight")
    panel.require_open(request, opened)
    return await fight_commands.end(request)
