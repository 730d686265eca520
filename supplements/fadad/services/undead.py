"""/magic undead: turning, destroying and controlling them."""

from collections.abc import Sequence

from models.reports import Note, Report
from parsing.difficulties import split_modifier
from parsing.names import fitting
from parsing.options import without_extras
from parsing.rolls import read_versus
from parsing.values import Difficulty, TypedTrait
from rules import limits
from rules.character import Character
from rules.combat.attack import require_able
from rules.errors import Refusal
from rules.text.names import fold
from services.core import lookup, presence
from services.core.request import Request
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import perform, record
from services.history.reply import Reply
from services.rolls.action import Roller
from services.rolls.opponents import unknown_opponent
from services.turns import order
from supplements.fadad.facts.magic import NoUndead
from supplements.fadad.rules.undead import (
    CONTROLLING_SKILLS,
    RESISTANCES,
    TURNING_SKILLS,
    is_undead,
    most_held,
    number_held,
    serves,
)
from supplements.fadad.services.turning import Turning, passed_over


async def undead(request: Request, vs: str, who: str | None, control: bool, mod: int) -> Reply[Card]:
    table, priest = request.table, presence.play_as_named(request, who)
    require_able(priest, "turn the undead")
    skill = priest.sheet.first_of(*(CONTROLLING_SKILLS if control else TURNING_SKILLS))
    if skill is None:
        raise Refusal(f"{priest.name} lacks the skill Turn Undead. Add it with /sheet set.")
    held = number_held(priest, table.characters()) if control else 0
    if held and held >= most_held(priest.level(skill, table.rules)):
        raise Refusal(
            f"{priest.name} can hold no more undead. Let one go with /mind release, or ask a GM to "
            "remove a tag."
        )
    resistance, targets, living = _resistance(request, priest, vs)
    declared = player_command(names=[priest, *targets, *living])
    if resistance is None:
        return await record(request, Report(Note(NoUndead(), priest.ref), passed_over(living)), declared)
    order.mark_acted(table, priest)
    roller = Roller(priest.id, skill, mod=limits.bounded(mod))
    turning = Turning(
        roller,
        resistance,
        control,
        tuple(target.id for target in targets),
        held,
        tuple(npc.id for npc in living),
    )
    return await perform(request, turning, declared)


def _resistance(
    request: Request, priest: Character, vs: str
) -> tuple[Roller | None, list[Character], list[Character]]:
    """What the undead roll, the NPCs at stake, and the living. The one that resists best rolls for all."""
    table, known = request.table, lookup.visible(request)
    typed = read_versus(vs, lookup.lexicon(request))
    against = without_extras(typed)
    if isinstance(against, Difficulty):
        return Roller(trait="The undead", level=against.level), [], []
    name, chosen, mod = against.name, against.trait, 0
    if chosen is None:
        name, mod = split_modifier(name)
        if not fitting(name, known) and "," not in name and fold(name) != "foes":
            raise unknown_opponent(request, name)
    named = lookup.find_several(request, name)
    standing = _standing(priest, named)
    targets = [npc for npc in standing if is_undead(npc.sheet)]
    living = [npc for npc in standing if npc not in targets]
    if not targets:
        return None, [], living
    rollers = {npc.id: _roller(request, npc, chosen, mod) for npc in targets}
    best = max(targets, key=lambda npc: (npc.level(rollers[npc.id].trait, table.rules), not npc.hidden))
    return rollers[best.id], targets, living


def _standing(priest: Character, named: Sequence[Character]) -> list[Character]:
    if hero := next((character for character in named if not character.npc), None):
        raise Refusal(
            f"{hero.name} is a player's character, and can't be turned. Name NPCs in vs, or give a level."
        )
    others = [npc for npc in named if npc.id != priest.id and not serves(npc, priest)]
    standing = [npc for npc in others if not npc.condition.defeated]
    if not standing:
        raise Refusal(f"None of those is left standing against {priest.name}. Name others, or give a level.")
    return standing


def _roller(request: Request, npc: Character, chosen: TypedTrait | None, mod: int) -> Roller:
    sheet = npc.sheet
    if chosen is None:
        return Roller(npc.id, sheet.first_of(*RESISTANCES) or sheet.will_trait, mod=mod)
    return Roller(npc.id, lookup.trait_of_others(request, chosen.name, [npc]), mod=chosen.mod)
