"""Damage and healing that a GM applies by hand: `5 lethal`, `hurt`, `scratches`, `good`."""

from dataclasses import dataclass

from rules.character import Character
from rules.combat import capacity, stun, wounds
from rules.combat.harm import Harm, Hit, MarkBox, divide, healed
from rules.condition import STUN_LEVELS, WOUND_LEVELS, Condition
from rules.effects import Effect
from rules.errors import Refusal
from rules.ladder import SUPERB
from rules.sheet import Power
from rules.stage import Stage
from rules.table_rules import TableRules

BOXES = (*WOUND_LEVELS, *STUN_LEVELS)
CURES = ("all", "stun", "scratches")


@dataclass(frozen=True)
class Points:
    """A final figure of damage. Without a kind, it divides as a power's does."""

    number: int
    kind: str = ""  # lethal, stun or wounds


Amount = Points | str  # or one of BOXES
Cure = str | int  # one of CURES or BOXES, or a healing result from Good up


def injury_from(rules: TableRules, target: Character, amount: Amount) -> Hit | MarkBox:
    """A final figure, with no defence subtracted, or a box. Refuses stun that the target can't take."""
    if isinstance(amount, str):
        if amount in STUN_LEVELS:
            _require_box(rules, target, amount)
        return MarkBox(amount)
    if amount.kind == "stun":
        _require_stun(rules, target)
    if amount.kind == "wounds":
        return Hit(Harm(wounds=amount.number))
    attack = Power("attack", "", marks=(amount.kind,) if amount.kind else ())
    return Hit(divide(rules, attack, target, amount.number))


def boxes_at(rules: TableRules) -> tuple[str, ...]:
    """The boxes of both tracks that are offered at a table."""
    if rules.stun == "off":
        return WOUND_LEVELS
    return (*WOUND_LEVELS, *(box for row, box in enumerate(STUN_LEVELS) if stun.has_row(rules, row)))


def _require_box(rules: TableRules, target: Character, box: str) -> None:
    if target.sheet.is_object:
        _require_stun(rules, target)
    if not stun.has_row(rules, STUN_LEVELS.index(box)):
        raise Refusal(f"This table's stun has no {box} box. Use stunned, unconscious or a number.")


def _require_stun(rules: TableRules, target: Character) -> None:
    if target.sheet.is_object:
        raise Refusal(f"{target.name} is an object, and takes no stun. Give a plain number.")
    if rules.stun == "off":
        raise Refusal("This table plays without stun. Give a plain number, or mark stunned or unconscious.")


class Heal(Effect, kind="heal"):
    """Heal `all`, `stun`, `scratches` or one box such as `Hurt`, or apply a healing result.

    A result of Good, Great or Superb lowers every wound by 1, 2 or 3 levels.
    """

    cure: Cure

    def on(self, stage: Stage, character: Character) -> Condition:
        return healed(_cured(stage, character, self.cure))


def _cured(stage: Stage, patient: Character, cure: Cure) -> Condition:
    condition = patient.condition
    if cure == "all":
        return wounds.clear_wounds(stun.clear_stun(condition))
    if cure == "stun":
        return stun.clear_stun(condition)
    if isinstance(cure, str) and cure in STUN_LEVELS:
        return stun.clear_box(stage, patient, STUN_LEVELS.index(cure))
    if condition.wound_points:
        return _capacity_cured(patient, cure)
    if isinstance(cure, int):
        return wounds.mend(condition, min(cure, SUPERB), patient.wound_boxes(stage.rules))
    if cure == "scratches":
        return wounds.clear_scratches(condition)
    return wounds.clear_wound(condition, WOUND_LEVELS.index(cure))


def _capacity_cured(patient: Character, cure: Cure) -> Condition:
    if isinstance(cure, int):
        return capacity.regain(patient, min(cure, SUPERB))
    if cure == "scratches":
        return capacity.clear_scratches(patient)
    return capacity.ease(patient, WOUND_LEVELS.index(cure))


def cures_at(rules: TableRules) -> tuple[str, ...]:
    return (*(cure for cure in CURES if cure != "stun" or rules.stun != "off"), *boxes_at(rules))
