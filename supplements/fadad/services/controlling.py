"""Mind control as it is played: the contests that impose it, resist it and break it, and its lapsing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from models.reports import Note, Report
from rules.character import Character
from rules.combat import waiting
from rules.condition import Tag
from rules.push import Drain
from rules.rolls import Check, Roll, opposed, roll_trait
from services.core import pools
from services.core.table import Table
from services.fights.attack_action import HAZARD
from services.fights.defence_answers import answer_of
from services.history.actions import action
from services.turns import order
from supplements.fadad.facts.minds import (
    CommandResisted,
    ControlFought,
    ControlLapsed,
    ControlSpellSpent,
    ControlTried,
)
from supplements.fadad.rules import mind
from supplements.fadad.rules.psionics import ITE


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
        roll = _controllers_roll(table, self.who, self.skill)
        defence = answer_of(table, self.victim, self.waits)
        victim, notes = table.character(self.victim), self._spend_spell(table)
        if defence is None or defence.how == "lapsed":
            table.bring_in(victim)
            blow = waiting.blow_at(victim, (mind.RESISTANCE,))
            volley = waiting.unanswered(roll.by or HAZARD.ref, mind.SKILL, roll, blow, defence)
            return Report(notes=notes, volleys=(volley,))
        check = waiting.resist(table.stage, "resist", roll, victim, defence, mind.RESISTANCE)
        if check.won:
            side = order.side_of(table, table.character(self.who)) if self.who else None
            table.apply(victim, mind.impose(self.who, self.skill, side))
        table.bring_in(victim)
        headline = Note(ControlTried(check.won), roll.by, victim.ref)
        return Report(headline, notes, check, calls=(victim.ref,) if check.won else ())

    def _spend_spell(self, table: Table) -> tuple[Note, ...]:
        if not self.spell:
            return ()
        caster = table.character(self.who)
        return (Note(ControlSpellSpent(self.spell, pools.change(table, caster, self.spell, -1)), caster.ref),)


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
        victim = table.apply(victim, Drain(will, mind.DRAIN_TO_RESIST)).character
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
            table.apply(victim, mind.RELEASE)
        elif check.verdict == "tie":
            table.apply(victim, mind.WeakenControl())
        return Report(Note(ControlFought(check.verdict, left), victim.ref), check=check)


def end_without_controller(table: Table, victim: Character) -> Iterator[Note]:
    """End a control whose controller is defeated or gone. One that never had a controller stays.

    It follows any change at this table, but a controller can also be retired at another.
    """
    control = mind.control_in(victim.condition)
    if control is None or not control.source:
        return
    controller = table.character_or_none(control.source)
    if controller is None or not table.is_present(controller) or controller.condition.defeated:
        table.apply(victim, mind.RELEASE)
        yield Note(ControlLapsed(), victim.ref)
