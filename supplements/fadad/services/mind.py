"""/mind control, resist, break and release."""

from models.reports import Note, Report
from rules.character import Character
from rules.combat.attack import require_able
from rules.errors import Refusal
from rules.sheet import Power
from services.core import lookup, pools, presence
from services.core.name_questions import offering_instead
from services.core.request import Request
from services.core.table import Table
from services.fights.attack import check_targets
from services.fights.attack_action import HAZARD
from services.fights.defence_answers import awaited_among
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import perform, record
from services.history.reply import Reply
from services.turns import order
from supplements.fadad.facts.minds import (
    ControlReleased,
)
from supplements.fadad.rules import mind
from supplements.fadad.rules.psionics import ITE
from supplements.fadad.services.control_skill import skill_for
from supplements.fadad.services.controlling import BreakFree, Resist, TakeControl, end_without_controller


async def control(request: Request, target: str, who: str | None, skill: str | None) -> Reply[Card]:
    """A GM with no character needs no controller."""
    table, victim = request.table, lookup.find(request, target)
    by_nobody = request.rights.is_gm and not who and not lookup.own(request)
    controller = HAZARD if by_nobody else presence.play_as_named(request, who)
    require_able(controller, "control anyone")
    check_targets(request, controller, Power("alteration", mind.SKILL), [victim])
    waits = bool(awaited_among(request, [victim]))
    try:
        means = skill_for(request, controller, skill)
    except Refusal:
        if not skill:
            _offer_a_mental_power(controller, victim)
        raise
    attempt = TakeControl(controller.id, victim.id, means.level, waits, means.spell)
    if not by_nobody:
        order.mark_acted(table, controller)
    declared = player_command(names=[controller, victim], numbers_of=[controller] if skill else [])
    return await perform(request, attempt, declared)


def _offer_a_mental_power(controller: Character, victim: Character) -> None:
    """A Supers hero's mental Alteration is an attack, with rules of its own."""
    for power in controller.sheet.attacks:
        if power.kind == "alteration" and power.mental:
            raise offering_instead(
                f"{controller.name}'s {power.name} is a power, which /attack uses. /mind control is FADAD's "
                "rule, for a skill or a spell: name one in skill to use that.",
                f"/attack with {power.name}",
                "attack",
                target=victim.name,
                who=controller.name,
                with_=power.name,
            )


async def resist(request: Request, who: str | None) -> Reply[Card]:
    victim = _conscious_victim(request, who)
    if freed := await _free_if_lapsed(request, victim):
        return freed
    attempt = Resist(victim.id, mind.control_over(victim))
    return await perform(request, attempt, player_command(names=[victim]))


async def break_free(request: Request, who: str | None) -> Reply[Card]:
    victim = _conscious_victim(request, who)
    if freed := await _free_if_lapsed(request, victim):
        return freed
    attempt = BreakFree(victim.id, mind.control_over(victim))
    _require_ite(request.table, victim)
    return await perform(request, attempt, player_command(names=[victim]))


async def _free_if_lapsed(request: Request, victim: Character) -> Reply[Card] | None:
    """With its controller gone, there is nothing to roll against."""
    notes = tuple(end_without_controller(request.table, victim))
    if not notes:
        return None
    return await record(request, Report(notes=notes, tone="good"), player_command(names=[victim]))


def _require_ite(table: Table, victim: Character) -> None:
    has = pools.amount(table, victim, ITE)
    if has >= mind.ITE_TO_BREAK:
        return
    way_out = "Add it back with /pool when the GM says that some has returned."
    if not victim.sheet.ite:
        way_out = "The sheet has none. Give it with /sheet set Ité 3, or whatever it is."
    raise Refusal(
        f"{victim.name} has {has} Ité, and breaking free takes {mind.ITE_TO_BREAK}. {way_out} "
        "/mind resist costs none."
    )


def _conscious_victim(request: Request, who: str | None) -> Character:
    victim = presence.play_as_named(request, who)
    if victim.condition.unconscious:
        require_able(victim, "fight it")
    return victim


async def release(request: Request, target: str) -> Reply[Card]:
    victim = lookup.find(request, target)
    controller = request.table.character_or_none(mind.control_over(victim).source)
    if not request.rights.is_gm and not (controller and request.rights.plays(controller)):
        raise Refusal("Only the controller or a GM can let go. The victim can try /mind break.")
    request.table.apply(victim, mind.RELEASE)
    report = Report(Note(ControlReleased(), victim.ref), tone="good")
    return await record(request, report, player_command(names=[victim]))
