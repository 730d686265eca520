"""Spells: casting, bending and researching them."""

import re
from dataclasses import dataclass, replace

from parsing.names import literal
from rules import limits
from rules.character import Character
from rules.combat.wounds import clear_wound
from rules.condition import HURT, SCRATCH, Condition
from rules.effects import Effect
from rules.errors import Refusal
from rules.ladder import GOOD, GREAT
from rules.mods import Mod, mods
from rules.sheet import Power
from rules.stage import Stage
from rules.text.kind_phrases import KIND
from rules.text.names import plain
from rules.text.sentences import quoted
from supplements.fadad.rules.adnd import convert_damage
from supplements.fadad.rules.common_spells import COMMON_SPELLS

SAVING_TRAIT, SAVING_THROW = "Reté", GREAT
BENDING = RESEARCH = GOOD  # their difficulties
EP_TO_HURRY = 1
_HEALING = ("heal", "heals", "healing", "healed", "cure", "cures", "curing")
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
OFFERED = (*SPELLS, CANTRIP)  # to any caster
WELL_KNOWN = (*OFFERED, *COMMON_SPELLS)
# The level of each spell whose effect the bot applies.
APPLIED_SPELLS = {MAGIC_MISSILE.name: 1, CURE_LIGHT_WOUNDS: 1, CANTRIP: 1}
SPELL_LEVELS = range(1, 10)
_DICE_AND_KIND = re.compile(r"(.*\d),?(?: (?!damage$)([^\W\d_]+(?:-[^\W\d_]+)*))?(?: damage)?")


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
    if kind in _HEALING:
        raise Refusal("A spell's damage wounds its target. Leave out damage, and a GM heals with /heal.")
    if kind and not re.fullmatch(KIND, kind):
        raise Refusal(
            f"{quoted(kind)} is no kind of damage. Give one such as fire or stun, or only the dice."
        )
    return replace(attack, deals=(kind,) if kind else ())


def research_price(hurried: bool) -> str:
    return "2 days, 10 to 100 gold and 1 EP" if hurried else "2 weeks and 100 to 1,000 gold"


class CureLightWounds(Effect, kind="cure light wounds"):
    """Clear one Hurt, or else one Scratch."""

    def on(self, stage: Stage, character: Character) -> Condition:
        condition = character.condition
        return clear_wound(condition, HURT if condition.wounds[HURT] else SCRATCH)
