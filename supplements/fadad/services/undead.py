"""/magic undead: turning, destroying and controlling them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NoReturn

from models.reports import Note, Report
from rules import limits
from rules.character import Character
from rules.combat.attack import require_able
from rules.errors import Refusal, UnknownName, listed, quoted
from rules.names import fitting, misheard, nearest, plain
from rules.rolls import Check
from rules.typed_trait import read_trait
from services.core import lookup, seating
from services.core.request import Request
from services.core.table import Table
from services.history.actions import action
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import perform
from services.history.reply import Reply
from services.rolls.action import Roller, judge
from services.turns import order
from supplements.fadad.facts.magic import UndeadCounted, UndeadFaced, UndeadHeld
from supplements.fadad.rules import magic


@action("undead")
@dataclass(frozen=True)
class Turning:
    priest: Roller
    undead: Roller
    control: bool

    def character_ids(self) -> Iterable[str]:
        return self.priest.who, self.undead.who

    def play(self, table: Table) -> Report:
        check = judge(table, self.priest.roll(table, "roll"), self.undead)
        if check.won:
            return self._rout(table, check)
        result = UndeadFaced("stalled" if check.verdict == "tie" else "ignored")
        return Report(Note(result, check.roll.by), check=check)

    def _rout(self, table: Table, check: Check) -> Report:
        priest = table.character(self.priest.who)
        margin, dice = check.margin or 0, sum(table.dice.throw("undead", by=priest.id))
        count, utterly = magic.undead_affected(margin, dice), margin >= magic.DESTROYS_AT
        # The margin gives away the undead's roll, so the sum is as secret as their numbers are.
        undead = check.against.by if check.against else None
        notes = [Note(UndeadCounted(margin, dice, count), undead or priest.ref)]
        result = UndeadFaced("destroyed" if utterly else "turned", count)
        if self.control:
            most = magic.undead_held(priest.level(self.priest.trait, table.rules))
            result = UndeadFaced("bound" if utterly else "controlled", min(count, most))
            notes.append(Note(UndeadHeld(most), priest.ref))
        return Report(Note(result, priest.ref), tuple(notes), check)


async def undead(request: Request, vs: str, who: str | None, control: bool, mod: int) -> Reply[Card]:
    priest = seating.play_as_named(request, who)
    require_able(priest, "turn the undead")
    skill = priest.sheet.first_of(*(magic.CONTROLLING_SKILLS if control else magic.TURNING_SKILLS))
    if skill is None:
        raise Refusal(f"{priest.name} lacks the skill Turn Undead. Add it with /sheet set.")
    resistance, named = _resistance(request, vs)
    order.mark_acted(request.table, priest)
    turning = Turning(Roller(priest.id, skill, mod=limits.bounded(mod)), resistance, control)
    return await perform(request, turning, player_command(names=[priest, *named]))


def _resistance(request: Request, vs: str) -> tuple[Roller, list[Character]]:
    """What the undead roll, and whom `vs` names. A group resists as its first member does."""
    ladder, known = request.table.ladder, lookup.visible(request)
    name, trait = lookup.split_at_name(request, plain(vs))
    mod = 0
    if trait is None:
        typed = read_trait(name, known, ladder).alone("vs")
        if typed.level is not None:
            return Roller(trait="The undead", level=typed.level), []
        name, mod = typed.name, typed.mod
        if not fitting(name, known):
            _ask_level_or_name(name, [*misheard(name, ladder.words), *nearest(name, known)])
    named = lookup.find_several(request, name)
    sheet = named[0].sheet
    if not trait:
        return Roller(named[0].id, sheet.first_of(*magic.RESISTANCES) or sheet.will_trait, mod=mod), named
    typed = read_trait(trait, sheet.levels, ladder).alone("vs")
    hints = lookup.readable_traits(request, [named[0], *lookup.own(request)])
    return Roller(named[0].id, typed.trait(sheet.levels, hints, ladder), mod=typed.mod), named


def _ask_level_or_name(text: str, near: list[str]) -> NoReturn:
    way_out = f"Did you mean {listed(near, 'or')}?" if near else "Give a level such as Good, or Name: Trait."
    raise UnknownName(f"I can't roll against {quoted(text)}. {way_out}", "character", text, near)
