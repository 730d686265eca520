"""Damage and healing that a GM applies by hand: `5 lethal`, `hurt`, `scratches`, `good`."""

import re

from rules.character import Character
from rules.combat import stun, wounds
from rules.combat.harm import Harm, Marks, divide, healed, suffer, suffer_stun, suffer_wound
from rules.condition import STUN_LEVELS, WOUND_LEVELS, Condition
from rules.errors import Refusal, quoted
from rules.ladder import GOOD, SUPERB
from rules.limits import read_number
from rules.names import fold, match
from rules.sheet import Power
from rules.stage import Stage
from rules.typed_level import ask_if_misspelt_level

BOXES = (*WOUND_LEVELS, *STUN_LEVELS)
KINDS = ("lethal", "stun", "wounds")
CURES = ("all", "stun", "scratches")
_AMOUNT = re.compile(r"(?P<before>[a-z]*) ?(?P<points>[+-]?\d+) ?(?P<after>[a-z]*)")


def deal(stage: Stage, target: Character, amount: str) -> tuple[Character, Marks, Harm | None]:
    """Apply a final figure such as `5 lethal`, with no defence subtracted, or mark a box such as `hurt`.

    Returns the target afterwards, the marks made, and the figure as stun and wounds (None for a box).
    """
    text = fold(amount).replace("_", " ")
    if box := box_to_mark(amount):
        return *mark_box(stage, target, box), None
    found = _AMOUNT.fullmatch(text)
    word = found["before"] + found["after"] if found else "?"
    kind = match(word, KINDS)
    if not found or (word and not kind):
        raise Refusal(f"I can't read {quoted(amount)} as damage. Try 5, 5 lethal, 5 stun, 5 wound or hurt.")
    points = read_number(found["points"])
    if points < 0:
        raise Refusal("Damage can't be negative. To take a mark off, use /heal.")
    if kind == "stun":
        _require_stun(stage, target)
    if kind == "wounds":
        harm = Harm(wounds=points)
    else:
        attack = Power("attack", "", marks=(kind,) if kind else ())
        harm = divide(stage.rules, attack, target, points)
    return *suffer(stage, target, harm), harm


def box_to_mark(amount: str) -> str | None:
    """The box that an amount names, or None. `stun` is a kind of damage, and not short for Stunned."""
    text = fold(amount).replace("_", " ")
    return None if text == "stun" else match(text, BOXES)


def mark_box(stage: Stage, target: Character, box: str) -> tuple[Character, Marks]:
    if box in WOUND_LEVELS:
        return suffer_wound(stage, target, WOUND_LEVELS.index(box))
    row = STUN_LEVELS.index(box)
    if target.sheet.is_object:
        _require_stun(stage, target)
    if not stun.has_row(stage.rules, row):
        raise Refusal(f"This table's stun has no {box} box. Use stunned, unconscious or a number.")
    return suffer_stun(stage, target, row)


def _require_stun(stage: Stage, target: Character) -> None:
    if target.sheet.is_object:
        raise Refusal(f"{target.name} is an object, and takes no stun. Give a plain number.")
    if stage.rules.stun == "off":
        raise Refusal("This table plays without stun. Give a plain number, or mark stunned or unconscious.")


def box_to_heal(what: str) -> str | None:
    """The box that `what` names, or None. `stun` and `scratches` name cures, and not single boxes."""
    text = fold(what).replace("_", " ")
    return None if text in CURES else match(text, BOXES)


def heal(stage: Stage, patient: Character, what: str) -> Character:
    """Heal `all`, `stun`, `scratches` or one box such as `hurt`, or apply a healing result.

    A result of Good, Great or Superb lowers every wound by 1, 2 or 3 levels.
    """
    return healed(patient, _cured(stage, patient, what))


def _cured(stage: Stage, patient: Character, what: str) -> Condition:
    condition, cure, box = patient.condition, match(what, CURES), box_to_heal(what)
    if box in WOUND_LEVELS:
        return wounds.clear_wound(condition, WOUND_LEVELS.index(box))
    if box:
        return stun.clear_box(stage, patient, STUN_LEVELS.index(box))
    if cure == "all":
        return wounds.clear_wounds(stun.clear_stun(condition))
    if cure == "stun":
        return stun.clear_stun(condition)
    if cure == "scratches":
        return wounds.clear_scratches(condition)
    ask_if_misspelt_level(what, stage.rules.levels)
    result = stage.rules.levels.read(what)
    if result is None or result < GOOD:
        raise Refusal(
            f"I can't heal {quoted(what)}. Use all, stun, scratches, a box such as hurt, "
            "or a healing result: good, great or superb."
        )
    return wounds.mend(condition, min(result, SUPERB), stage.rules.wound_boxes)
