"""/magic cast and /magic cantrip."""

from collections.abc import Iterable
from dataclasses import dataclass

from models.reports import Note, Report
from rules.character import Character
from rules.combat.attack import Clash, Strike, land, require_able
from rules.errors import Refusal, UnknownName, listed, quoted
from rules.names import exactly, fitting, fold, literal, match, nearest
from services.core import lookup, pools, seating
from services.core.notes import healing_note
from services.core.request import Request
from services.core.table import Table
from services.fights.attack import check_targets
from services.history.actions import action
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import perform, record
from services.history.reply import Reply
from services.turns import order
from supplements.fadad.facts.magic import CantripCast, SpellCast
from supplements.fadad.rules import magic
from supplements.fadad.rules.common_spells import COMMON_SPELLS


@action("cast")
@dataclass(frozen=True)
class Cast:
    who: str
    spell: str
    pool: str | None
    target: str | None

    def character_ids(self) -> Iterable[str]:
        return filter(None, (self.who, self.target))

    def play(self, table: Table) -> Report:
        caster = table.character(self.who)
        left = pools.change(table, caster, self.pool, -1) if self.pool else None
        target = table.character(self.target) if self.target else None
        takes_effect = target is not None and self.spell in magic.LEVELS_OF_APPLIED_SPELLS
        other = target.ref if target and target.id != caster.id else None
        headline = Note(SpellCast(self.spell, not takes_effect, self.pool, left), caster.ref, other)
        if target and self.spell == magic.MAGIC_MISSILE.name:
            volley, marked = land(table.stage, Clash(caster, Strike(magic.MAGIC_MISSILE), ((target, None),)))
            table.save(*marked)
            return Report(headline, order.engage(table, [volley]), volleys=(volley,))
        if target and self.spell == magic.CURE_LIGHT_WOUNDS:
            cured = target.having(magic.cure_light_wounds(target.condition))
            table.save(cured)
            return Report(headline, (healing_note(target, cured),), tone="good")
        return Report(headline)


async def cast(
    request: Request, spell: str, target: str | None, who: str | None, level: int | None
) -> Reply[Card]:
    caster = seating.play_as_named(request, who)
    require_able(caster, "cast")
    spell = _spell_called(caster, spell)
    aimed_at = _target(request, caster, spell, target)
    level = magic.LEVELS_OF_APPLIED_SPELLS.get(spell) if level is None else magic.spell_level(level)
    casting = Cast(caster.id, spell, _pool_for(caster, spell, level), aimed_at.id if aimed_at else None)
    order.mark_acted(request.table, caster)
    return await perform(request, casting, player_command(names=[caster, aimed_at] if aimed_at else [caster]))


def _target(request: Request, caster: Character, spell: str, text: str | None) -> Character | None:
    target = lookup.find(request, text) if text else None
    if spell == magic.MAGIC_MISSILE.name:
        if target is None:
            raise Refusal("Magic Missile needs a target. Name one in target.")
        check_targets(request, caster, magic.MAGIC_MISSILE, [target])
    if spell == magic.CURE_LIGHT_WOUNDS:
        target = target or caster
        if magic.cure_light_wounds(target.condition) == target.condition:
            raise Refusal(
                f"{target.name} has no Scratch or Hurt, and the spell cures nothing worse. Nothing was spent."
            )
    return target


def _spell_called(caster: Character, typed: str) -> str:
    """Any name will do, but a near miss of a spell that is memorised or takes effect must not burn a slot."""
    name = magic.spell_name(typed)
    memorised = [pool for pool, _ in caster.sheet.pools if "spell" not in fold(pool)]
    known = list(dict.fromkeys([*magic.SPELLS, *memorised]))
    if literal(typed):
        return exactly(name, known) or name
    if spell := exactly(name, [*known, *COMMON_SPELLS]) or match(name, known):
        return spell
    near = fitting(name, known) or nearest(name, [*magic.LEVELS_OF_APPLIED_SPELLS, *memorised])
    if near := [spell for spell in near if len(name) <= len(spell) + 1]:
        sentence = f"There is no spell called {quoted(name)}. Did you mean {listed(near, 'or')}?"
        raise UnknownName(f"{sentence} Nothing was spent.", "spell", name, near, may_stand=True)
    return name


def level_pools(caster: Character) -> list[str]:
    """Those from which any spell of their level is cast."""
    return [name for name, _ in caster.sheet.pools if "spell" in fold(name) or "level" in fold(name)]


def _pool_for(caster: Character, spell: str, level: int | None) -> str | None:
    """A pool named for the spell, else the one for its level. None if the sheet memorises nothing."""
    names = [name for name, _ in caster.sheet.pools]
    if own := exactly(spell, names):
        return own
    general = level_pools(caster)
    fitting = [
        name for name in general if level is None or {*filter(str.isdigit, name)} in ({str(level)}, set())
    ]
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise Refusal(f"That could come from {listed(fitting, 'or')}. Give the spell's level in level.")
    if general or any(exactly(name, magic.SPELLS) for name in names):
        raise Refusal(
            f"{caster.name} has not memorised {spell}. "
            "Add a Pool line for it, or its level, with /sheet edit."
        )
    return None


async def cantrip(request: Request, who: str | None) -> Reply[Card]:
    caster = seating.play_as_named(request, who)
    require_able(caster, "cast")
    condition, since_rest = magic.cast_cantrip(caster.condition)
    request.table.save(caster.having(condition))
    order.mark_acted(request.table, caster)
    report = Report(Note(CantripCast(since_rest), caster.ref))
    return await record(request, report, player_command(names=[caster]))
