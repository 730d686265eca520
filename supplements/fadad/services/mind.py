"""/mind: imposing control, resisting it and breaking it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from models.reports import Note, Report
from rules.character import Character
from rules.combat import waiting
from rules.combat.attack import require_able
from rules.condition import Tag
from rules.errors import Refusal
from rules.rolls import Check, Roll, opposed, roll_trait
from rules.sheet import Power
from services.core import lookup, pools, seating
from services.core.request import Request
from services.core.table import Table
from services.fights.attack import check_targets
from services.fights.attack_action import HAZARD
from services.fights.defending import answer_of, awaited_among
from services.history.actions import action
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import perform, record
from services.history.reply import Reply
from services.turns import order
from supplements.fadad.facts.minds import (
    CommandResisted,
    ControlFought,
    ControlLapsed,
    ControlReleased,
    ControlSpellSpent,
    ControlTried,
)
from supplements.fadad.rules import mind
from supplements.fadad.rules.psionics import ITE
from supplements.fadad.services.control_skill import skill_for


def _controllers_roll(table: Table, controller_id: str, skill: int) -> Roll:
    """A controller who was never named, or has gone since the card was made, still rolls the skill."""
    controller = table.character_or_none(controller_id) or HAZARD
    return roll_trait(table.stage, "control", controller, mind.SKILL, level=skill)


def _struggle(table: Table, victim: Character, trait: str, control: Tag) -> Check:
    roll = roll_trait(table.stage, "resist", victim, trait)
    return opposed(roll, _controllers_roll(table, control.source, control.level))


@action("control")
@dataclass(frozen=True)
class TakeControl:
    who: str
    victim: str
    skill: int
    waits: bool = False  # for the victim's player
    spell: str = ""  # the pool that it is cast from

    def character_ids(self) -> Iterable[str]:
        return self.who, self.victim

    def play(self, table: Table) -> Report:
        roll, defence = (
            _controllers_roll(table, self.who, self.skill),
            answer_of(table, self.victim, self.waits),
        )
        victim, notes = table.character(self.victim), self._spend_spell(table)
        if defence is None or defence.how == "lapsed":
            table.save(victim)
            blow = waiting.blow_at(victim, (mind.RESISTANCE,))
            volley = waiting.unanswered(roll.by or HAZARD.ref, mind.SKILL, roll, blow, defence)
            return Report(notes=notes, volleys=(volley,))
        check = waiting.resist(table.stage, "resist", roll, victim, defence, mind.RESISTANCE)
        if check.won:
            side = order.side_of(table, table.character(self.who)) if self.who else None
            victim = victim.having(mind.impose(victim.condition, self.who, self.skill, side))
        table.save(victim)
        headline = Note(ControlTried(check.won), roll.by, victim.ref)
        return Report(headline, notes, check, calls=(victim.ref,) if check.won else ())

    def _spend_spell(self, table: Table) -> tuple[Note, ...]:
        if not self.spell:
            return ()
        caster = table.character(self.who)
        return (Note(ControlSpellSpent(self.spell, pools.change(table, caster, self.spell, -1)), caster.ref),)


async def control(request: Request, target: str, who: str | None, skill: str | None) -> Reply[Card]:
    """A GM with no character needs no controller."""
    table, victim = request.table, lookup.find(request, target)
    by_nobody = request.rights.is_gm and not who and not lookup.own(request)
    controller = HAZARD if by_nobody else seating.play_as_named(request, who)
    require_able(controller, "control anyone")
    check_targets(request, controller, Power("alteration", mind.SKILL), [victim])
    waits = bool(awaited_among(request, [victim]))
    means = skill_for(request, controller, skill)
    attempt = TakeControl(controller.id, victim.id, means.level, waits, means.spell)
    if not by_nobody:
        order.mark_acted(table, controller)
    declared = player_command(names=[controller, victim], numbers_of=[controller] if skill else [])
    return await perform(request, attempt, declared)


@action("resist")
@dataclass(frozen=True)
class Resist:
    who: str
    control: Tag

    def character_ids(self) -> Iterable[str]:
        return self.who, self.control.source

    def play(self, table: Table) -> Report:
        victim = table.character(self.who)
        will = mind.willpower_of(victim)
        check = _struggle(table, victim, will, self.control)
        victim = victim.having(victim.condition.drain(will, mind.DRAIN_TO_RESIST))
        table.save(victim)
        resisted = CommandResisted(check.verdict, will, victim.level(will, table.rules))
        return Report(Note(resisted, victim.ref), check=check)


@action("break free")
@dataclass(frozen=True)
class BreakFree:
    who: str
    control: Tag

    def character_ids(self) -> Iterable[str]:
        return self.who, self.control.source

    def play(self, table: Table) -> Report:
        victim = table.character(self.who)
        left = pools.change(table, victim, ITE, -mind.ITE_TO_BREAK)
        check = _struggle(table, victim, mind.RESISTANCE, self.control)
        if check.won:
            table.save(victim.having(mind.release(victim.condition)))
        elif check.verdict == "tie":
            table.save(victim.having(mind.weaken(victim.condition, self.control)))
        return Report(Note(ControlFought(check.verdict, left), victim.ref), check=check)


async def resist(request: Request, who: str | None) -> Reply[Card]:
    victim = _conscious_victim(request, who)
    if freed := tuple(end_without_controller(request.table, victim)):
        return await record(request, Report(notes=freed, tone="good"), player_command(names=[victim]))
    attempt = Resist(victim.id, mind.control_over(victim))
    return await perform(request, attempt, player_command(names=[victim]))


async def break_free(request: Request, who: str | None) -> Reply[Card]:
    victim = _conscious_victim(request, who)
    if freed := tuple(end_without_controller(request.table, victim)):
        return await record(request, Report(notes=freed, tone="good"), player_command(names=[victim]))
    attempt = BreakFree(victim.id, mind.control_over(victim))
    _require_ite(request.table, victim)
    return await perform(request, attempt, player_command(names=[victim]))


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


def end_without_controller(table: Table, victim: Character) -> Iterator[Note]:
    """End a control whose controller is defeated or gone. One that never had a controller stays.

    It follows any change at this table, but a controller can also be retired at another.
    """
    control = mind.control_in(victim.condition)
    if control is None or not control.source:
        return
    controller = table.character_or_none(control.source)
    if controller is None or not table.is_present(controller) or controller.condition.defeated:
        table.save(victim.having(mind.release(victim.condition)))
        yield Note(ControlLapsed(), victim.ref)


def _conscious_victim(request: Request, who: str | None) -> Character:
    victim = seating.play_as_named(request, who)
    if victim.condition.unconscious:
        require_able(victim, "fight it")
    return victim


async def release(request: Request, target: str) -> Reply[Card]:
    victim = lookup.find(request, target)
    controller = request.table.character_or_none(mind.control_over(victim).source)
    if not request.rights.is_gm and not (controller and request.rights.plays(controller)):
        raise Refusal("Only the controller or a GM can let go. The victim can try /mind break.")
    request.table.save(victim.having(mind.release(victim.condition)))
    report = Report(Note(ControlReleased(), victim.ref), tone="good")
    return await record(request, report, player_command(names=[victim]))
