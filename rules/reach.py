"""How far a character's attacks reach, how far it moves and what it lifts."""

from dataclasses import dataclass
from fractions import Fraction

from rules.character import Character
from rules.ladder import rank
from rules.lifting import kilograms_lifted
from rules.power_costs import movement_metres, range_metres
from rules.sheet import STRENGTH_SCALES, Power
from rules.table_rules import TableRules
from rules.text.names import fold


@dataclass(frozen=True)
class Reach:
    moves: tuple[tuple[str, Fraction], ...] = ()  # a power, and its metres a round
    lifts: tuple[tuple[str, Fraction], ...] = ()  # Strength or a power, and its kilograms


def range_of(attack: Power) -> Fraction | None:
    """In metres. None for a shot or a mental attack whose sheet doesn't say."""
    if attack.range is not None:
        return range_metres(rank(attack.range))
    return range_metres(0) if attack.is_melee else None


def reach_of(character: Character, rules: TableRules) -> Reach:
    sheet, moves, lifts = character.sheet, [], []
    scale = sheet.strength_scale + sum(shift for _, shift in character.condition.shifts_to(*STRENGTH_SCALES))
    if scale or "strength" in sheet.rollable:
        lifts.append(("Strength", kilograms_lifted(character.level("Strength", rules) + scale)))
    for power in sheet.powers:
        if not character.condition.is_on(power.name) or character.form_needed_for(power):
            continue
        if power.kind == "movement" and power.rank:
            moves.append((power.name, movement_metres(power.rank)))
        elif power.kind == "alteration" and power.rank and "telekin" in fold(power.name):
            lifts.append((power.name, kilograms_lifted(power.strength)))
    return Reach(tuple(moves), tuple(lifts))
