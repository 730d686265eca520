"""Dividing damage into stun and wounds, and marking it on a character."""

from dataclasses import dataclass, replace

from rules.character import Character
from rules.combat import capacity, stun, wounds
from rules.condition import HURT, SHOCKED, STUN_LEVELS, STUNNED, UNCONSCIOUS, WOUND_LEVELS, Condition, worst
from rules.effects import Injury, Marks
from rules.ladder import TERRIBLE
from rules.sheet import Power
from rules.stage import Stage
from rules.table_rules import TableRules
from rules.text.sentences import counted


@dataclass(frozen=True)
class Harm:
    """Damage, divided into points of stun and points of wounds."""

    stun: int | None = None  # a hit for 0 still marks Shocked, but None marks nothing
    wounds: int = 0
    force: int = 0  # the damage before defence
    true_wounds: int | None = None  # if some of the wounds are only felt, the rest
    at_most: int | None = None  # the worst row of the wound track that it may mark

    @property
    def words(self) -> str:
        parts = [] if self.stun is None else [f"{self.stun} stun"]
        if self.wounds:
            parts.append(counted(self.wounds, "wound"))
        return ", ".join(parts) or "no damage"


def divide(rules: TableRules, attack: Power, target: Character, damage: int, defence: int = 0) -> Harm:
    """Divide net damage into stun and wounds, rounding down.

    5 damage is 5 stun and 5 wounds from a weapon or a lethal attack, and 5 stun alone from a stun attack.
    From any other power it is 5 stun and 2 wounds, unless `power_damage` says otherwise. Objects take only
    wounds, as does everyone when stun is off, unless the attack is a stun attack.

    `defence` has already been subtracted from `damage`, and serves only to work out the force.
    """
    force = damage + defence
    if damage < 0:
        return Harm()
    only_stuns = "stun" in attack.marks and not attack.lethal_percent
    if target.sheet.is_object or (rules.stun == "off" and not only_stuns):
        return Harm(None, damage)
    if attack.lethal_percent is not None:
        return Harm(damage, damage * attack.lethal_percent // 100, force)
    if "stun" in attack.marks:
        return Harm(damage, 0, force)
    if attack.kind == "weapon" or "lethal" in attack.marks or rules.power_damage == "equal":
        return Harm(damage, damage, force)
    if rules.power_damage == "extra":
        return Harm(damage * 3 // 2, damage, force)
    return Harm(damage, damage // 2, force)


def pulled(harm: Harm, row: int) -> Harm:
    """A pulled blow does no more wounds than this row holds, and all of its stun."""
    floors_above = wounds.FLOORS[row + 1 :]
    return replace(harm, wounds=min([harm.wounds, *(floor - 1 for floor in floors_above)]), at_most=row)


def soften(rules: TableRules, target: Character, harm: Harm) -> Harm:
    """Lower a blow by one level on both tracks, as a Fudge point does.

    Each figure becomes the most that the level below can hold: 7 stun and 3 wounds (Unconscious and Hurt)
    become 6 and 2 (Stunned and Scratch). When stun is an attribute, a softened blow never takes the trait
    below Terrible.
    """
    wound_row = wounds.wound_level(harm.wounds)
    stun_row = SHOCKED if harm.stun is None else stun.stun_level(harm.stun)
    softer = Harm(
        stun=None if stun_row == SHOCKED else stun.FLOORS[stun_row] - 1,
        wounds=0 if wound_row is None else wounds.FLOORS[wound_row] - 1,
        true_wounds=harm.true_wounds,
        at_most=harm.at_most,
    )
    levels_to_spare = target.level(target.stun_trait, rules) - TERRIBLE
    if rules.stun == "attribute" and 0 <= levels_to_spare < (harm.stun or 0):
        # The blow would have knocked the target out. It keeps its force, so it can still Stun.
        return replace(softer, stun=min(softer.stun or 0, levels_to_spare), force=harm.force)
    return softer


class Hit(Injury, kind="hit"):
    """Mark harm on both tracks.

    A minion goes down once Hurt or Stunned. Falling Unconscious switches off the defences that drop.
    """

    harm: Harm

    def mark(self, stage: Stage, character: Character) -> tuple[Condition, Marks]:
        harm, boxes = self.harm, character.wound_boxes(stage.rules)
        condition, marks = character.condition, Marks()
        if harm.stun is not None:
            condition, row = stun.take_stun(stage, character, harm.stun, harm.force)
            marks = Marks(row, levels_lost=harm.stun if stage.rules.stun == "attribute" else 0)
        level = wounds.wound_level(harm.wounds)
        if level is not None and stage.rules.wounds == "attribute":
            condition = capacity.lose(character.having(condition), level)
            lost = condition.capacity_lost - character.condition.capacity_lost
            return _aftermath(
                character, condition, replace(marks, wound=worst(condition.wounds), capacity_lost=lost)
            )
        if level is not None and harm.at_most is not None:
            level = wounds.row_within(condition, level, harm.at_most, boxes)
        if level is not None:
            condition, row = wounds.mark_wound(condition, level, boxes, harm.true_wounds)
            marks = replace(marks, wound=row, beyond=row is None)
        return _aftermath(character, condition, marks)


class MarkBox(Injury, kind="mark box"):
    """Mark one box of either track by its name, such as Hurt. A full row overflows."""

    box: str

    def mark(self, stage: Stage, character: Character) -> tuple[Condition, Marks]:
        if self.box in WOUND_LEVELS:
            least = wounds.FLOORS[WOUND_LEVELS.index(self.box)]
            return Hit(Harm(wounds=least)).mark(stage, character)
        condition, row = stun.mark_stun(stage, character, STUN_LEVELS.index(self.box))
        return _aftermath(character, condition, Marks(row))


KNOCK_OUT = MarkBox(STUN_LEVELS[UNCONSCIOUS])


def healed(condition: Condition) -> Condition:
    """After any healing or rest, a minion that is down gets up, unless it is still Hurt, Stunned or worse."""
    return replace(condition, down=condition.down and _fells_a_minion(condition))


def _fells_a_minion(condition: Condition) -> bool:
    return any(condition.wounds[HURT:]) or any(condition.stun[STUNNED:])


def _aftermath(character: Character, condition: Condition, marks: Marks) -> tuple[Condition, Marks]:
    if character.minion and not condition.down and _fells_a_minion(condition):
        condition, marks = replace(condition, down=True), replace(marks, felled=True)
    if condition.unconscious and not character.condition.unconscious:
        active = [power for power in character.sheet.powers if condition.is_on(power.name)]
        dropped = tuple(power.name for power in active if character.sheet.drops(power))
        condition = replace(condition, powers_off=condition.powers_off + dropped)
        marks = replace(marks, dropped=dropped)
    return condition, replace(marks, now=condition.words)
