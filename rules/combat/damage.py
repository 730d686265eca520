"""How much damage a hit does: potential, damage dice and defence."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rules.character import Character
from rules.damage_kinds import immunities, is_among, kinds_of, vulnerabilities
from rules.fighting_skills import style_of
from rules.mods import Mod, mods
from rules.sheet import MASS_SCALES, NOT_AGAINST_ARMOR, STRENGTH_SCALES, UNARMED, Power
from rules.stage import Stage
from rules.table_rules import TableRules

PIECE = 4
Proof = Literal["", "immune", "armoured", "unaffected"]  # the last is for a reader who may not know why


@dataclass(frozen=True)
class DamageRoll:
    """One piece of the potential, with the 4dF that were rolled for it."""

    potential: int
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        return self.potential + sum(self.faces)


def dice_total(pieces: tuple[DamageRoll, ...]) -> int:
    """The sum of the dice alone, without the potential."""
    return sum(sum(piece.faces) for piece in pieces)


def damage_pieces(potential: int) -> tuple[int, ...]:
    """Split a potential into the pieces that are rolled separately: 9 gives 4, 4, 1."""
    if potential <= PIECE:
        return (potential,)
    full, remainder = divmod(potential, PIECE)
    return (PIECE,) * full + ((remainder,) if remainder else ())


def pieces_to_roll(rules: TableRules, attacker: Character, potential: int) -> tuple[int, ...]:
    """The pieces of the potential that get a 4dF each at this table. Empty if no dice are rolled."""
    if rules.damage_roll == "none" or (attacker.ref.npc and not rules.npc_rolls):
        return ()
    return damage_pieces(potential) if rules.damage_roll == "split" else (potential,)


def roll_damage(stage: Stage, key: str, attacker: Character, potential: int) -> tuple[DamageRoll, ...]:
    return tuple(
        DamageRoll(piece, stage.dice.throw(f"{key}:{n}", by=attacker.id))
        for n, piece in enumerate(pieces_to_roll(stage.rules, attacker, potential))
    )


def potential_of(
    rules: TableRules, attacker: Character, attack: Power, *extra: tuple[str, int]
) -> tuple[Mod, ...]:
    """The terms of an attack's potential: its bonus, Strength and Scale if it uses muscle, and `extra`.

    Tags on Strength and Scale count wherever those do, and Unarmed adds those that strengthen bare hands.
    """
    terms = [(attack.name or "attack", attack.rank)]
    if attack.muscle:
        terms += [("Strength", attacker.level("Strength", rules)), ("Scale", attacker.sheet.strength_scale)]
    if attack.muscle or ("total" in attack.marks and attack.is_melee):
        terms += attacker.condition.shifts_to("Strength", *STRENGTH_SCALES)
    if attack.name == UNARMED.name or (attack.muscle and style_of(attack.name) == "fists"):
        terms += [(tag.text, tag.unarmed) for tag in attacker.condition.tags]
    return mods(*terms, *extra)


def shields(target: Character, attack: Power) -> list[Power]:
    """The defence powers that are on, and that stop this attack."""
    active = [power for power in _in_use(target, attack) if power.protects]
    if attack.mental:
        return [power for power in active if power.mental or power.against]
    return [power for power in active if not power.mental or "physical" in power.marks]


def _in_use(target: Character, attack: Power) -> Iterator[Power]:
    """Its powers and gear that are on, but for those that are only against other kinds of damage."""
    for power in target.sheet.powers:
        applies = not power.against or any(is_among(kind, power.against) for kind in kinds_of(attack))
        if applies and target.condition.is_on(power.name) and not target.form_needed_for(power):
            yield power


def _armour(rules: TableRules, target: Character, attack: Power) -> list[Power]:
    if attack.mental or "ignores armor" in attack.marks:
        return []
    worn = (power for power in _in_use(target, attack) if power.kind == "armor")
    return [power for power in worn if rules.shields == "armor" or not power.is_shield]


def defence_of(rules: TableRules, target: Character, attack: Power) -> tuple[Mod, ...]:
    """The terms of a target's usual defence: Damage Capacity, Mass Scale, armour, defence powers and tags.

    Against a mental attack, only mental defence powers count.
    """
    powers = [(power.name, power.rank) for power in shields(target, attack) if not power.against]
    if attack.mental:
        return mods(*powers)
    sheet = target.sheet
    has_capacity = rules.wounds == "track" and sheet.first_of("Damage Capacity")
    return mods(
        ("Damage Capacity", target.level("Damage Capacity", rules) if has_capacity else 0),
        ("Scale", sheet.mass_scale),
        ("armour", sum(power.rank for power in _armour(rules, target, attack) if not power.against)),
        *powers,
        *((tag.text, tag.defence) for tag in target.condition.tags),
    )


def circumstances_of(rules: TableRules, target: Character, attack: Power) -> tuple[Mod, ...]:
    """The further terms of a defence: those for this kind of damage, and tags on Damage Capacity or Scale.

    Of several vulnerabilities, only the worst counts.
    """
    counted = ("Damage Capacity", *MASS_SCALES) if rules.wounds == "track" else MASS_SCALES
    terms = [] if attack.mental else target.condition.shifts_to(*counted)
    if kinds := kinds_of(attack):
        protections = (*shields(target, attack), *_armour(rules, target, attack))
        terms += [(power.name, power.rank) for power in protections if power.against]
        weaknesses = [(more, kind) for kind, more in vulnerabilities(target.sheet) if is_among(kind, kinds)]
        terms += [(f"vulnerable to {kind}", -more) for more, kind in sorted(weaknesses)[-1:]]
    return mods(*terms)


def proof_against(target: Character, attack: Power) -> Proof:
    """Why a hit can do nothing at all to this target. Empty if it can.

    An immunity must cover every kind that the attack deals. Armour is any that is worn, or a defence power
    that stops every kind of physical damage, and not a shield.
    """
    kinds = kinds_of(attack)
    if kinds and all(is_among(kind, immunities(target.sheet)) for kind in kinds):
        return "immune"
    if NOT_AGAINST_ARMOR not in attack.marks:
        return ""
    worn = (power for power in _in_use(target, UNARMED) if power.kind == "armor" and not power.is_shield)
    return "armoured" if any(power.rank >= 0 for power in (*worn, *shields(target, UNARMED))) else ""


def feigned_damage(target: Character, attack: Power) -> int:
    """How much of a hit's damage is only felt, as under Double Pain."""
    return 0 if attack.mental else -sum(tag.mod for tag in target.condition.tags if tag.feigns)


def grazes(rules: TableRules, margin: int, opposed: bool) -> bool:
    """With the `graze` setting on, an opposed hit by exactly 1 is a graze."""
    return rules.graze and opposed and margin == 1


def damage_dealt(rules: TableRules, margin: int, potential: int, dice: int, defence: int, graze: bool) -> int:
    """Margin + potential + dice − defence. A result below 0 does nothing.

    A graze looks only at potential − defence: below 0 does nothing, 0 to 4 does 2, and more does 4.

    With `damage_limits`, a hit that would do 3 without dice does from 1 to 6, and one that would do 0 or
    less does at most 1.
    """
    if graze:
        edge = potential - defence
        if edge < 0:
            return edge
        return 2 if edge <= 4 else 4
    without_dice = margin + potential - defence
    damage = without_dice + dice
    if not rules.damage_limits:
        return damage
    if without_dice > 0:
        return min(max(damage, 1), 2 * without_dice)
    return min(damage, 1)
