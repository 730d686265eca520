"""A table's house rules. Each setting is declared once, as a field of `TableRules`."""

from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Literal, TypeVar

from rules.building.budget import Budget
from rules.ladder import FAIR, WORDS, Ladder

T = TypeVar("T")


def setting(default: T, meaning: str) -> T:
    """Declare a setting. Its values come from its type: a Literal, or on and off."""
    return field(default=default, metadata={"meaning": meaning})


@dataclass(frozen=True)
class TableRules:
    stun: Literal["track", "tally", "attribute", "off"] = setting(
        "track", "Stun as boxes, a running total, lost levels, or not at all"
    )
    wounds: Literal["track", "attribute"] = setting(
        "track", "Wounds as boxes, or as lost levels of Damage Capacity"
    )
    damage_roll: Literal["split", "single", "none"] = setting(
        "split", "A 4dF for each 4 of potential, one 4dF, or no dice"
    )
    power_damage: Literal["half", "equal", "extra"] = setting(
        "half", "A power's hit: half as many wounds as stun, the same, or 1.5 times the stun"
    )
    damage_limits: bool = setting(False, "Damage dice can at most double a hit, and can't cancel it")
    graze: bool = setting(False, "A hit by exactly 1 does small, fixed damage")
    stun_penalty: bool = setting(False, "Shocked or In Pain gives −1")
    push_roll: bool = setting(False, "Pushing needs a Will roll")
    pvp: bool = setting(False, "Players may attack each other's characters")
    npc_rolls: bool = setting(True, "NPCs roll dice; when off, theirs count as 0")
    npc_numbers: Literal["private", "public"] = setting("private", "Who sees an NPC's levels and dice")
    combat: Literal["alternating", "simultaneous"] = setting(
        "alternating", "A target defends, or fights back in the same roll"
    )
    outnumbered: bool = setting(False, "Defences are at −1 for each attacker beyond the first")
    ranged: Literal["dodged", "unopposed"] = setting("dodged", "A shot is dodged, or is rolled against Fair")
    shields: Literal["armor", "parry"] = setting(
        "armor", "A shield stops damage, or adds to the defence roll"
    )
    defense_rolls: Literal["bot", "player"] = setting(
        "bot", "A hero's defence is rolled at once, or the attack waits for its player"
    )
    remind: int | None = setting(None, "Whoever has been called on for this long is pinged once more")
    order: Literal["sides", "initiative"] = setting("sides", "Turns go by side, or by an Initiative roll")
    recovery: int | None = setting(FAIR, "What Constitution must reach to wake or recover")
    criticals: Literal["natural", "margin", "both", "off"] = setting(
        "natural", "Announce ±4 on the dice, a margin of 4, both, or neither"
    )
    legendary: Literal["plus", "ordinal", "off"] = setting(
        "plus", "+5 prints as Legendary+1, Legendary 2nd, or Superb+2"
    )
    wound_boxes: tuple[int, ...] = setting((3, 1, 1, 1, 1), "Boxes from Scratch to Near Death")
    stun_boxes: tuple[int, ...] = setting((2, 2, 2, 2), "Boxes from Shocked to Unconscious")
    ladder: tuple[str, ...] = setting(WORDS, "The table's own words for the levels")
    fudge_points: int = setting(3, "Fudge points that a new character starts with")
    budget: Budget | None = setting(None, "What a hero may spend, and the fewest faults")

    @cached_property
    def levels(self) -> Ladder:
        return Ladder(self.ladder, self.legendary)


PRESETS = {
    "supers": TableRules(),
    "core": TableRules(stun="off", damage_roll="none"),
    "fadad": TableRules(stun="off", damage_roll="single", legendary="ordinal"),
}


def applies(rules: TableRules, name: str) -> bool:
    """Whether a setting makes any difference, given the others."""
    return {
        "power_damage": rules.stun != "off",
        "stun_penalty": rules.stun in ("track", "tally"),
        "wound_boxes": rules.wounds == "track",
        "stun_boxes": rules.stun == "track",
        "damage_limits": rules.damage_roll != "none",
    }.get(name, True)


def differences_from(preset: str, rules: TableRules) -> list[str]:
    """The names of the settings that differ, and apply."""
    names = (declared.name for declared in fields(rules) if applies(rules, declared.name))
    return [name for name in names if getattr(rules, name) != getattr(PRESETS[preset], name)]


def nearest_preset(rules: TableRules) -> str:
    return min(PRESETS, key=lambda preset: len(differences_from(preset, rules)))


def preset_of(rules: TableRules) -> str | None:
    """The preset that these rules are, whatever their budget and their pace."""
    plain = replace(rules, budget=None, defense_rolls="bot", remind=None)
    return next((name for name, preset in PRESETS.items() if preset == plain), None)
