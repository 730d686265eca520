"""/magic cast and /magic cantrip."""

import re
from dataclasses import dataclass, replace

from models.reports import Note, Report
from parsing.errors import UnknownName
from parsing.likeness import nearest, within
from parsing.names import fitting, literal, match
from parsing.options import read_difficulty
from rules.character import Character
from rules.combat.attack import require_able
from rules.errors import Refusal
from rules.sheet import Power, SpellEffect
from rules.text.names import exactly
from rules.text.sentences import listed, quoted
from services.core import gm_words, lookup, pools, presence
from services.core.request import Request
from services.core.table import Table
from services.fights.attack import check_targets
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import perform, record
from services.history.reply import Reply
from services.turns import order
from supplements.fadad.facts.magic import CantripCast
from supplements.fadad.rules import cantrips, magic, memorising
from supplements.fadad.services.casting import Cast, armour_warnings

_HOLDS_AN_OPTION = re.compile(r"\d| (?:on|at|vs|against) ", re.IGNORECASE)  # which Web of Lies doesn't
_ANY_HOSTILE_SPELL = Power("attack", "That spell", marks=("area",))


@dataclass(frozen=True)
class CastOrder:
    """The options of /magic cast, as typed."""

    spell: str
    target: str | None = None
    level: int | None = None
    damage: str | None = None
    save: str | None = None


async def cast(request: Request, typed: CastOrder, who: str | None) -> Reply[Card]:
    table, caster = request.table, presence.play_as_named(request, who)
    require_able(caster, "cast")
    spell = _spell_called(caster, typed.spell)
    if not (caster.hidden or exactly(spell, [*magic.WELL_KNOWN, *memorising.own_spells(caster.sheet)])):
        gm_words.check(request, names=[spell])
    if spell in magic.APPLIED_SPELLS:
        targets = _target_of_applied_spell(request, caster, replace(typed, spell=spell))
    else:
        typed = _with_stated_effect(typed, memorising.effect_of(caster.sheet, spell))
        targets = _targets(request, caster, typed)
    level = magic.APPLIED_SPELLS.get(spell) if typed.level is None else magic.spell_level(typed.level)
    casting = Cast(
        caster.id,
        spell,
        _pool_for(table, caster, spell, level),
        targets[0].id if targets else None,
        tuple(target.id for target in targets[1:]),
        magic.damaging_spell(spell, typed.damage) if typed.damage else None,
        read_difficulty(typed.save, table.ladder) if typed.save else None,
    )
    order.mark_acted(table, caster)
    # An NPC's dice are secret, and so is the word that it spent nothing. Its GM gets a card with both.
    numbers_of = [caster] if typed.damage or casting.pool is None else []
    declared = player_command(names=[caster, *targets], numbers_of=numbers_of)
    return await perform(request, casting, declared)


def _with_stated_effect(typed: CastOrder, stated: SpellEffect) -> CastOrder:
    """What is typed wins. A spell with no target has nobody to harm."""
    if not typed.target:
        return typed
    save = None if stated.save is None else f"{stated.save:+d}"
    return replace(typed, damage=typed.damage or stated.damage, save=typed.save or save)


def _targets(request: Request, caster: Character, typed: CastOrder) -> list[Character]:
    targets = lookup.find_several(request, typed.target) if typed.target else []
    if typed.damage or typed.save:
        if not targets:
            raise Refusal("A spell with damage or a save needs targets. Name one or more in target.")
        check_targets(request, caster, _ANY_HOSTILE_SPELL, targets)
    return targets


def _target_of_applied_spell(request: Request, caster: Character, typed: CastOrder) -> list[Character]:
    """One at most. Refuses whatever the spell's own effect has no use for."""
    if typed.damage or typed.save:
        raise Refusal(f"{typed.spell} has an effect of its own. Leave out damage and save.")
    if typed.target and "," in typed.target:
        raise Refusal(f"{typed.spell} takes one target. Name just one.")
    target = lookup.find(request, typed.target) if typed.target else None
    if typed.spell == magic.CANTRIP:
        if target and target.id != caster.id:
            raise Refusal("Cantrip works only on its caster. Leave out target.")
        return []
    if typed.spell == magic.MAGIC_MISSILE.name:
        if target is None:
            raise Refusal("Magic Missile needs a target. Name one in target.")
        check_targets(request, caster, magic.MAGIC_MISSILE, [target])
        return [target]
    target = target or caster
    if magic.CureLightWounds().on(request.table.stage, target) == target.condition:
        raise Refusal(
            f"{target.name} has no Scratch or Hurt, and the spell cures nothing worse. Nothing was spent."
        )
    return [target]


def _spell_called(caster: Character, typed: str) -> str:
    """Any name will do, but a near miss of a spell that is memorised or takes effect must not burn a slot."""
    name, memorised = magic.spell_name(typed), memorising.possible_spells(caster.sheet)
    unlisted = (spell for spell in memorised if not exactly(spell, magic.OFFERED))
    known = [*magic.OFFERED, *unlisted]
    if literal(typed):
        return exactly(name, known) or name
    if spell := exactly(name, [*known, *magic.WELL_KNOWN]) or match(name, known):
        return spell
    near = fitting(name, known) or nearest(name, list(dict.fromkeys([*magic.APPLIED_SPELLS, *memorised])))
    if near := [spell for spell in near if len(name) <= len(spell) + 1]:
        sentence = f"There is no spell called {quoted(name)}. Did you mean {listed(near, 'or')}?"
        raise UnknownName(f"{sentence} Nothing was spent.", "spell", name, near, may_stand=True)
    if _HOLDS_AN_OPTION.search(name) and (near := within(name, known)):
        sentence = f"Did you mean {listed(near, 'or')}? Dice, a target and a level have options of their own."
        raise UnknownName(f"{sentence} Nothing was spent.", "spell", name, near, may_stand=True)
    return name


def _pool_for(table: Table, caster: Character, spell: str, level: int | None) -> str | None:
    """The spell's own pool, or else the one for its level. None if the sheet counts no spells.

    A Spell line that is used up gives way to a pool for the level, but only if the level is known.
    """
    sheet = caster.sheet
    pool = memorising.own_pool(sheet, spell)
    has_spare = bool(sheet.spells and memorising.level_pools(sheet, level))
    if pool is None or (has_spare and level and not pools.amount(table, caster, pool)):
        pool, has_spare = memorising.level_pool_for(sheet, spell, level), False
    if pool and not pools.amount(table, caster, pool):
        spare = " To cast it from a pool for its level, give that in level." if has_spare else ""
        raise Refusal(
            f"{caster.name} has 0 {pool} left. Spells come back with an hour's sleep, by a GM's /rest.{spare}"
        )
    return pool


async def cantrip(request: Request, who: str | None) -> Reply[Card]:
    caster = presence.play_as_named(request, who)
    require_able(caster, "cast")
    since_rest = 0
    if not cantrips.are_free(caster.condition):
        caster = request.table.apply(caster, cantrips.CountCantrip()).character
        since_rest = cantrips.count_of(caster.condition)
    order.mark_acted(request.table, caster)
    report = Report(Note(CantripCast(since_rest), caster.ref), tuple(armour_warnings(caster)))
    return await record(request, report, player_command(names=[caster]))
