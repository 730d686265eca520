"""Spells and miracles."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from rules import limits
from rules.character import CharacterRef
from rules.combat.wounds import clear_wound
from rules.condition import HURT, SCRATCH, Condition
from rules.dice import FUDGE
from rules.dice_text import DiceSum, Term, looks_like_dice, read_dice
from rules.errors import Refusal, counted, quoted
from rules.kind_phrases import KIND
from rules.ladder import GOOD, GREAT
from rules.limits import read_number
from rules.mods import Mod, mods
from rules.names import fold, literal, plain
from rules.rolls import FUDGE_POINT, Check, roll_dice, unopposed
from rules.sheet import Power
from rules.stage import Stage
from supplements.fadad.rules.common_spells import COMMON_SPELLS

SAVING_TRAIT, SAVING_THROW = "Reté", GREAT
BENDING = RESEARCH = GOOD  # their difficulties
EP_TO_HURRY = 1
RESEARCH_POOL = " research"  # after a spell's name, the pool that counts its successes
MINUTES_TO_MEMORISE = 60  # of sleep
CASTERS = {"wizard": "Intelligence", "priest": "Wisdom"}
MAGIC_MISSILE = Power("attack", "Magic Missile", bonus=3, marks=("ignores armor",))
CURE_LIGHT_WOUNDS = "Cure Light Wounds"
CANTRIP = "Cantrip"
SPELLS = (
    MAGIC_MISSILE.name,
    CURE_LIGHT_WOUNDS,
    "Charm Person",
    "Chill Touch",
    "Continual Light",
    "Fireball",
    "Friends",
    "Identify",
    "Levitate",
    "Magic Stone",
    "Melf's Acid Arrow",
    "Reincarnation",
    "Void Sense",
    "Web",
    "Wildspace Vision",
)
WELL_KNOWN = (*SPELLS, CANTRIP, *COMMON_SPELLS)
# The level of each spell whose effect the bot applies.
APPLIED_SPELLS = {MAGIC_MISSILE.name: 1, CURE_LIGHT_WOUNDS: 1, CANTRIP: 1}
SPELL_LEVELS = range(1, 10)
MIRACLE_DICE = MIRACLE_AT = 6
NAME_ABUSED = 1
_DICE_AND_KIND = re.compile(r"(.*\d),?(?: (?!damage$)([^\W\d_]+(?:-[^\W\d_]+)*))?(?: damage)?")
_STRENGTH_A_DIE = {4: Fraction(2, 3), 6: Fraction(1), 8: Fraction(4, 3)}


@dataclass(frozen=True)
class Workspace:
    mod: int
    outlay: str


WORKSPACES = {
    "full": Workspace(0, "A full laboratory or temple costs 1,000 to 10,000 gold to set up."),
    "modest": Workspace(-1, "A modest workspace costs 100 to 1,000 gold to set up."),
    "none": Workspace(-2, "A quiet corner costs nothing."),
}


def spell_name(text: str) -> str:
    """A typed name without its quotes, short enough that its research pool can be named for it."""
    if not plain(text):
        raise Refusal("Name the spell.")
    return limits.short(literal(text) or plain(text), "A spell's name", limits.NAME - len(RESEARCH_POOL))


def spell_level(level: int) -> int:
    if level not in SPELL_LEVELS:
        raise Refusal("Spell levels run from 1 to 9.")
    return level


def bending(
    caster: str, lower_level: bool, other_school: bool, unfamiliar: bool, unofficial: int
) -> tuple[Mod, ...]:
    """The modifiers to the difficulty of bending a spell, which starts at Good. Higher is harder."""
    if other_school and caster != "wizard":
        raise Refusal("Only wizards have schools. Leave out other_school for a priest.")
    if not 0 <= unofficial <= 10:
        raise Refusal("An unofficial spell is from 1 to 10 harder, as the GM judges.")
    return mods(
        ("lower level", -1 if lower_level else 0),
        ("other school", 1 if other_school else 0),
        ("unfamiliar", 1 if unfamiliar else 0),
        ("unofficial", unofficial),
    )


def convert_damage(text: str) -> int:
    """Convert AD&D damage dice to a potential: `6d6` is +6.

    A d6 is worth 1, a d4 two thirds and a d8 four thirds. The sum is rounded to the nearest whole number.
    """
    dice = read_dice(text) if looks_like_dice(fold(text)) else None
    if (
        not dice
        or dice.constant
        or any(term.sides not in _STRENGTH_A_DIE or term.sign < 0 for term in dice.terms)
    ):
        raise Refusal(f"I can't convert {quoted(text)}. Give d4, d6 or d8 alone, as in 6d6 or 2d4+1d8.")
    return round(sum(term.count * _STRENGTH_A_DIE[term.sides] for term in dice.terms))


def damaging_spell(name: str, damage: str) -> Power:
    """The attack that a spell makes with AD&D dice. A word after them is its kind: `6d6 fire`."""
    found = _DICE_AND_KIND.fullmatch(plain(limits.short(damage, "A spell's damage", limits.NAME)).lower())
    if not found:
        raise Refusal(
            f"I can't read {quoted(damage)} as damage. Give dice, and at most one word for their kind, "
            "as in 6d6 or 6d6 fire."
        )
    dice, kind = found.groups()
    attack = Power("attack", name, bonus=limits.bounded(convert_damage(dice)))
    if kind in ("stun", "lethal", "mental"):
        return replace(attack, marks=(kind,))
    if kind and not re.fullmatch(KIND, kind):
        raise Refusal(
            f"{quoted(kind)} is no kind of damage. Give one such as fire or stun, or only the dice."
        )
    return replace(attack, deals=(kind,) if kind else ())


def convert_casting_time(text: str) -> str:
    """A point of casting time is 0.6 seconds, a round 6 seconds and a turn 10 minutes."""
    found = re.fullmatch(r"(\d+) ?(?:(round|turn|segment)s?)?", fold(text))
    if not found:
        raise Refusal(f"I can't read {quoted(text)} as a casting time. Try 5, 1 round or 2 turns.")
    number = read_number(found[1])
    if found[2] == "turn":
        return counted(number * 10, "minute")
    return counted(number * 6, "second") if found[2] == "round" else f"{number * 6 / 10:g} seconds"


def research_price(hurried: bool) -> str:
    return "2 days, 10 to 100 gold and 1 EP" if hurried else "2 weeks and 100 to 1,000 gold"


def cure_light_wounds(condition: Condition) -> Condition:
    """Clear one Hurt, or else one Scratch."""
    return clear_wound(condition, HURT if condition.wounds[HURT] else SCRATCH)


def miracle_mods(priest: bool, potential: int, demigod: bool, greater_power: bool) -> tuple[Mod, ...]:
    """The modifiers to a plea for a miracle, in which 6dF must reach 6. Higher is likelier."""
    if demigod and greater_power:
        raise Refusal("A deity is a demigod or a greater power, not both. Choose one.")
    return mods(
        ("priest", 1 if priest else 0),
        ("Potential", _potential_bonus(potential)),
        ("demigod", 1 if demigod else 0),
        ("greater power", -1 if greater_power else 0),
    )


def plead(stage: Stage, modifiers: tuple[Mod, ...], by: CharacterRef | None = None) -> Check:
    """Roll for a miracle. The total is a plain number, not a level. `by` may spend a point on it."""
    boosted = stage.dice.spent("plus", "miracle")
    terms = (*((mod.label, mod.value) for mod in modifiers), (FUDGE_POINT, 1 if boosted else 0))
    roll = roll_dice(stage, "miracle", DiceSum((Term(MIRACLE_DICE, FUDGE),)), *terms)
    return unopposed(stage, replace(roll, by=by, numeric=True, boosted=boosted), MIRACLE_AT)


def _potential_bonus(potential: int) -> int:
    if potential >= 11:
        return 2
    return 1 if potential >= 3 else 0
