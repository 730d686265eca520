"""A spell as it is played: what it spends, the saves against it, and the effects that the bot applies."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from models.reports import Note, Report
from rules.character import Character
from rules.combat.attack import Clash, Strike, Volley, land
from rules.sheet import Power
from services.core import pools
from services.core.notes import healing_note
from services.core.table import Table
from services.history.actions import action
from services.rolls.action import Roller, judge
from services.turns import fight_entry
from supplements.fadad.facts.magic import (
    CantripsFreed,
    MetalWorn,
    NoSave,
    SavingThrow,
    SpellCast,
    SpellReached,
)
from supplements.fadad.rules import callings, cantrips, magic


@action("cast")
@dataclass(frozen=True)
class Cast:
    who: str
    spell: str
    pool: str | None
    target: str | None
    more_targets: tuple[str, ...] = ()
    damage: Power | None = None  # from the dice that were given for it
    save: int | None = None  # the difficulty

    def character_ids(self) -> Iterable[str]:
        return filter(None, (self.who, self.target, *self.more_targets))

    def play(self, table: Table) -> Report:
        caster, *targets = map(table.character, self.character_ids())
        headline = self._spend(table, caster, targets)
        if targets and self.spell == magic.CURE_LIGHT_WOUNDS:
            cured = table.apply(targets[0], magic.CureLightWounds())
            return Report(headline, (healing_note(cured),), tone="good")
        warnings = armour_warnings(caster)
        if self.spell == magic.CANTRIP:
            table.apply(caster, cantrips.MAKE_FREE)
            return Report(headline, (Note(CantripsFreed(), caster.ref), *warnings))
        attack = magic.MAGIC_MISSILE if self.spell == magic.MAGIC_MISSILE.name else self.damage
        if attack is None and self.save is None:
            return Report(headline, (*_reach_notes(targets), *warnings))
        table.bring_in(*targets)
        saves = [] if self.save is None else [_save(table, target, self.save) for target in targets]
        saved = [note.who for note in saves if note.check and note.check.won]
        affected = [target for target in targets if target.ref not in saved]
        volleys = (_strike(table, caster, attack, affected),) if attack and affected else ()
        others = (target for target in targets if target.id != caster.id)
        joined = [note for target in others for note in fight_entry.clash(table, caster, target)]
        return Report(headline, (*saves, *warnings, *joined), volleys=volleys)

    def _spend(self, table: Table, caster: Character, targets: Sequence[Character]) -> Note:
        """The note's `other` is hidden only if every target is, as that hides the whole card."""
        in_sight = [target for target in targets if not target.hidden]
        others = (target.ref for target in in_sight or targets if target.id != caster.id)
        is_applied = self.spell == magic.CANTRIP or (bool(targets) and self.spell in magic.APPLIED_SPELLS)
        cast = SpellCast(
            self.spell,
            left_to_gm=not is_applied and self.damage is None,
            pool=self.pool,
            left=pools.change(table, caster, self.pool, -1) if self.pool else None,
            uncounted=self.pool is None,
            on_several=len(in_sight) > 1,
            save=self.save,
            deals=self.damage.deals if self.damage else None,
        )
        return Note(cast, caster.ref, next(others, None))


def armour_warnings(caster: Character) -> list[Note]:
    """For one in metal who is no priest, or is a wizard as well."""
    metal, is_priest = callings.metal_worn(caster), callings.casts_as_priest(caster.sheet)
    if not metal or (is_priest and not callings.is_wizard(caster.sheet)):
        return []
    return [Note(MetalWorn(metal, also_priest=is_priest), caster.ref)]


def _reach_notes(targets: Sequence[Character]) -> list[Note]:
    """For those whom the headline doesn't name. One on a lone target in sight would hint at the hidden."""
    hidden = [target for target in targets if target.hidden]
    unnamed = targets if len(targets) - len(hidden) > 1 else hidden
    return [Note(SpellReached(), target.ref) for target in unnamed] if len(targets) > 1 else []


def _save(table: Table, target: Character, difficulty: int) -> Note:
    if target.sheet.is_object or target.condition.helpless:
        return Note(NoSave(target.sheet.is_object), target.ref)
    check = judge(table, Roller(target.id, magic.SAVING_TRAIT).roll(table, f"save:{target.id}"), difficulty)
    return Note(SavingThrow(check.won), target.ref, check=check)


def _strike(table: Table, caster: Character, attack: Power, targets: Sequence[Character]) -> Volley:
    clash = Clash(caster, Strike(attack), tuple((target, None) for target in targets))
    volley, outcomes = land(table.stage, clash)
    table.keep(outcomes)
    return volley
