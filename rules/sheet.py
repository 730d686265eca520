"""A character sheet, as an immutable value."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from rules.fighting_skills import SHOT_OR_THROWN, likely_style, skill_for_weapon, style_of
from rules.ladder import FAIR, POOR, level_of, rank
from rules.text.gear_names import GUNS, LAUNCHERS, SHIELDS, THROWN
from rules.text.names import fold, words_in

TraitKind = Literal["attribute", "skill"]
PowerKind = Literal["attack", "defense", "movement", "sense", "alteration", "psi", "weapon", "armor"]

# Marks of several words.
NOT_AGAINST_ARMOR, TAKES_A_ROUND, AS_A_SHIELD = "not against armor", "takes a round", "as a shield"

USUAL_ATTRIBUTES = (
    *("Strength", "Constitution", "Damage Capacity", "Will", "Willpower", "Perception", "Agility"),
    *("Dexterity", "Speed", "Reflexes", "Initiative", "Endurance", "Stamina", "Health", "Toughness"),
    *("Body", "Mind", "Spirit", "Intelligence", "Wisdom", "Reasoning", "Wits", "Cunning", "Charisma"),
    *("Presence", "Awareness", "Empathy", "Luck", "Power Level", "Stun", "Reté", "Mind Magic Resistance"),
)
# The names by which a tag or an effect changes each Scale.
STRENGTH_SCALES = ("Scale", "Strength Scale")
MASS_SCALES = ("Scale", "Mass Scale")
SPEED_SCALES = ("Speed Scale",)
SCALES = tuple(dict.fromkeys((*STRENGTH_SCALES, *MASS_SCALES, *SPEED_SCALES)))
_ATTRIBUTES = {fold(name) for name in USUAL_ATTRIBUTES}
_MENTAL = re.compile(r"\b(?:mental|mind\b|psychic|telepath)")
_HIDING = re.compile(r"invisib|camoufl|chameleon")
_NEVER_BY_DEFAULT = {"damage capacity", "power level"}


def usual_kind(name: str) -> TraitKind:
    """Whether a trait of this name is an attribute or a skill, when the sheet doesn't say."""
    return "attribute" if fold(name) in _ATTRIBUTES else "skill"


@dataclass(frozen=True)
class Trait:
    name: str
    level: int
    kind: TraitKind = "skill"
    difficulty: str = ""  # easy, hard or very hard
    cost: int | None = None  # as the sheet states it
    remark: str = ""


@dataclass(frozen=True)
class Activation:
    """What it takes to switch a psionic power on and keep it on."""

    cost: int
    upkeep: int | None = None
    per: Literal["round", "minute"] = "round"


@dataclass(frozen=True)
class Shift:
    """What an effect does to one trait: `lowers Strength 2` is Shift("Strength", -2)."""

    trait: str
    by: int


@dataclass(frozen=True)
class Power:
    """A power, a weapon or a piece of armour. It is rated by a level (`Great`), a bonus (`+6`), or not."""

    kind: PowerKind
    name: str
    level: int | None = None
    bonus: int | None = None
    marks: tuple[str, ...] = ()
    skill: str = ""
    range: int | None = None
    area: int | None = None
    lethal_percent: int | None = None
    needs: int | None = None
    activation: Activation | None = None
    faults: int = 0
    cost: int | None = None  # as the sheet states it
    remark: str = ""
    deals: tuple[str, ...] = ()  # its kinds of damage, in the table's own words
    against: tuple[str, ...] = ()  # the only kinds that a defence stops; empty for all
    shifts: tuple[Shift, ...] = ()
    rounds: int | None = None  # how long its effect lasts
    spends: str = ""  # the pool that each use takes one from

    @property
    def rank(self) -> int:
        """Its bonus, or else its level + 4, or 0 if it has neither. Potential and defence use this."""
        if self.bonus is not None:
            return self.bonus
        return 0 if self.level is None else rank(self.level)

    @property
    def label(self) -> str:
        """As an attack is offered: "Knife +1". An effect has no bonus."""
        return self.name if self.effect else f"{self.name} {self.rank:+d}"

    @property
    def strength(self) -> int:
        """Its level, or else the level that its bonus amounts to: +6 is Great."""
        return level_of(self.rank) if self.level is None else self.level

    @property
    def mental(self) -> bool:
        """Whether it is marked `mental`, or has a name like Mind Blast and isn't marked `physical`."""
        named_so = _MENTAL.search(fold(self.name)) is not None and "physical" not in self.marks
        return "mental" in self.marks or named_so

    @property
    def effect(self) -> bool:
        """Whether it only takes hold or fails, and marks no stun or wounds."""
        return self.kind not in ("attack", "weapon") or "effect" in self.marks or "transform" in self.marks

    @property
    def muscle(self) -> bool:
        """Whether Strength and Scale add to its potential. They do for a weapon, unless it is ranged.

        A bonus marked `total` already includes them.
        """
        by_nature = self.kind == "weapon" and "ranged" not in self.marks
        return (by_nature or "muscle" in self.marks) and "total" not in self.marks

    @property
    def is_shot(self) -> bool:
        """Whether it crosses a distance: it has a range, is marked `ranged`, or is shot or thrown."""
        words = [word.removesuffix("s") for word in words_in(self.name)] if self.kind == "weapon" else []
        named_so = not (LAUNCHERS.isdisjoint(words[-1:]) and THROWN.isdisjoint(words))
        return not self.mental and (self.range is not None or "ranged" in self.marks or named_so)

    @property
    def is_melee(self) -> bool:
        return not self.mental and not self.is_shot

    @property
    def is_shield(self) -> bool:
        named_so = not SHIELDS.isdisjoint(words_in(self.name))
        return self.kind == "armor" and (named_so or AS_A_SHIELD in self.marks)

    @property
    def is_unreliable(self) -> bool:
        return "unreliable" in self.marks

    @property
    def takes_a_round(self) -> bool:
        return TAKES_A_ROUND in self.marks

    @property
    def is_boon(self) -> bool:
        """Whether it is an effect that only raises traits, which a friend doesn't resist."""
        return self.effect and bool(self.shifts) and all(shift.by > 0 for shift in self.shifts)

    @property
    def has_area(self) -> bool:
        return self.area is not None or "area" in self.marks

    @property
    def switchable(self) -> bool:
        """Whether /power toggle can switch it off and on."""
        return self.kind not in ("attack", "weapon", "psi")

    @property
    def protects(self) -> bool:
        """Whether it is a Defense that stops damage. One that only hides its owner doesn't."""
        says_so = self.bonus is not None or "physical" in self.marks or "mental" in self.marks
        only_hides = "effect" in self.marks or _HIDING.search(fold(self.name)) is not None
        return self.kind == "defense" and (says_so or (self.level is not None and not only_hides))


UNARMED = Power("attack", "Unarmed", bonus=0, marks=("muscle",), skill="Brawling")


def as_its_name_implies(power: Power) -> Power:
    """A gun adds no Strength, though its sheet may not trouble to say `ranged`."""
    is_gun = power.kind == "weapon" and GUNS.intersection(fold(power.name).split()[-1:])
    if is_gun and {"ranged", "muscle", "total"}.isdisjoint(power.marks):
        return replace(power, marks=(*power.marks, "ranged"))
    return power


def attack_by_skill(skill: str) -> Power:
    """What a skill attacks with when no line of the sheet says: +0, with Strength and Scale unless a gun.

    A skill whose name tells nothing is taken for a way of fighting bare-handed.
    """
    style = likely_style(skill)
    if fold(skill) in ("brawling", "unarmed"):
        return replace(UNARMED, skill=skill)
    if style in (None, "fists", "any"):
        return replace(UNARMED, name=skill, skill=skill)
    weapon = Power("weapon", skill, bonus=0, skill=skill)
    if style in ("gun", "ranged"):
        return replace(weapon, marks=("ranged",))
    if style in SHOT_OR_THROWN and not weapon.is_shot:
        return replace(weapon, marks=("ranged", "muscle"))
    return weapon


@dataclass(frozen=True)
class SpellEffect:
    spell: str
    damage: str = ""  # as `/magic cast` takes it: `6d6 fire`
    save: int | None = None  # the difficulty


@dataclass(frozen=True)
class Sheet:
    name: str
    traits: tuple[Trait, ...] = ()
    powers: tuple[Power, ...] = ()
    gifts: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()
    strength_scale: int = 0
    mass_scale: int = 0
    speed_scale: int = 0
    default: int | None = None
    is_object: bool = False
    defends_with: str = ""
    fudge_points: int | None = None
    pools: tuple[tuple[str, int], ...] = ()
    ite: int | None = None
    potential: int | None = None
    psionic_attribute: str = ""
    wild_talent: bool = False
    scale_cost: int | None = None  # as the sheet states it
    notes: tuple[str, ...] = ()
    ep: int | None = None  # to start with
    vulnerable: tuple[tuple[str, int], ...] = ()  # a kind of damage, and how much more it does
    immune: tuple[str, ...] = ()
    # Per pool: True if sleep doesn't refill it. Unlisted pools go by their names.
    lasting: tuple[tuple[str, bool], ...] = ()
    spells: tuple[tuple[str, int], ...] = ()  # each, and how often it is memorised
    attacks_with: str = ""  # the name of an attack or a skill
    spell_effects: tuple[SpellEffect, ...] = ()
    portrait: str = ""  # a picture's address, which only Discord fetches
    wound_boxes: tuple[int, ...] = ()  # in place of the table's
    stun_boxes: tuple[int, ...] = ()
    shown_pools: tuple[str, ...] = ()  # those that are marked to stand on the board
    saved_rolls: tuple[tuple[str, str], ...] = ()  # a name, and its dice as /roll takes them

    @cached_property
    def rollable(self) -> dict[str, Trait | Power]:
        """All that can be rolled by name, under its folded name. A trait wins over a power."""
        found: dict[str, Trait | Power] = {fold(trait.name): trait for trait in self.traits}
        for power in self.powers:
            if power.level is not None:
                found.setdefault(fold(power.name), power)
        return found

    @cached_property
    def levels(self) -> dict[str, int]:
        return {rated.name: rated.level or 0 for rated in self.rollable.values()}

    @cached_property
    def listed_attacks(self) -> tuple[Power, ...]:
        """Those that have a line of their own."""
        return tuple(power for power in self.powers if power.kind in ("attack", "weapon"))

    @cached_property
    def fighting_skills(self) -> tuple[str, ...]:
        """The traits that are, or may be, for fighting: those that plainly are first, and each by level."""
        likely = [trait for trait in self.traits if likely_style(trait.name)]
        likely.sort(key=lambda trait: (style_of(trait.name) is None, -trait.level))
        return tuple(trait.name for trait in likely)

    @property
    def undecided_attacks(self) -> tuple[str, ...]:
        """The skills that its player has yet to choose from. Empty if the usual attack is plain."""
        skills = self.fighting_skills
        is_plain = len(skills) == 1 and style_of(skills[0]) is not None
        return () if self.attacks_with or self.listed_attacks or is_plain else skills

    @cached_property
    def attacks(self) -> tuple[Power, ...]:
        """All that the character can use on a target, its usual attack first. Everyone has Unarmed."""
        listed = self.listed_attacks
        taken = {fold(name) for power in listed for name in (power.name, self.skill_for(power))}
        by_skill = [attack_by_skill(skill) for skill in self.fighting_skills if fold(skill) not in taken]
        attacks = [*listed, *by_skill]
        if not any(fold(power.name) == "unarmed" for power in attacks):
            attacks.append(replace(UNARMED, skill=self.bare_handed_skill or UNARMED.skill))
        attacks += [
            power for power in self.powers if power.kind == "alteration" and (power.rank or power.shifts)
        ]
        if self.attacks_with:
            usual = self._attack_called(self.attacks_with, attacks)
            attacks = [usual, *(power for power in attacks if power != usual)]
        return tuple(attacks)

    def attack_with(self, skill: str) -> Power:
        """The attack that has this name or rolls this skill, or else the skill by itself."""
        return self._attack_called(skill, self.attacks)

    def _attack_called(self, name: str, attacks: Sequence[Power]) -> Power:
        named = [power for power in attacks if fold(power.name) == fold(name)]
        rolling = [power for power in attacks if fold(self.skill_for(power)) == fold(name)]
        rolling.sort(key=lambda power: power.name != UNARMED.name)  # Brawling is the fists, not the knife
        return next(iter(named or rolling), None) or attack_by_skill(self.first_of(name) or name)

    @property
    def bare_handed_skill(self) -> str | None:
        """Brawling, or else the best style of fighting that takes no weapon."""
        suited = (skill for skill in self.fighting_skills if style_of(skill) in ("fists", "any"))
        return self.first_of(UNARMED.skill) or next(suited, None)

    def skill_for(self, attack: Power) -> str:
        """The skill that an attack names, has the name of, or plainly falls under. Empty if none."""
        if skill := attack.skill or self.skill_called(attack.name):
            return skill
        is_bodily = attack.kind == "attack" and style_of(attack.name) in ("natural", "fists")
        if (
            not (attack.kind == "weapon" or is_bodily)
            or attack.mental
            or None not in (attack.level, attack.bonus)
        ):
            return ""
        return skill_for_weapon(attack.name, self.fighting_skills)

    @property
    def defence_trait(self) -> str:
        return self.defends_with or self.first_of("Dodge", "Agility", "Dexterity") or "Dodge"

    @property
    def will_trait(self) -> str:
        return self.first_of("Will", "Willpower") or "Will"

    def is_noted_as(self, word: str) -> bool:
        """Whether a note, a gift or a fault says just this, as `Undead` and `Race: undead` do."""
        says_so = re.compile(rf"(?:^|[,:] ?){word}(?:\.?$|,| ?\(|: (?!no\b|false\b))")
        return any(says_so.search(fold(text)) for text in (*self.notes, *self.gifts, *self.faults))

    def first_of(self, *names: str) -> str | None:
        """The first of these traits that is on the sheet, as the sheet spells it, or None."""
        return next((self.rollable[fold(name)].name for name in names if fold(name) in self.rollable), None)

    def skill_called(self, name: str) -> str | None:
        """The skill of this name, as the sheet spells it. A power or an attribute is none."""
        found = self.rollable.get(fold(name))
        return found.name if found and found.kind == "skill" else None

    def level(self, name: str, kind: TraitKind | None = None) -> int:
        """A trait's level; if absent, the sheet's Default, or Fair for an attribute and Poor for a skill."""
        if found := self.rollable.get(fold(name)):
            return found.level or 0
        if self.default is not None and fold(name) not in _NEVER_BY_DEFAULT:
            return self.default
        return FAIR if (kind or usual_kind(name)) == "attribute" else POOR

    def drops(self, defence: Power) -> bool:
        """Whether this defence switches off when its owner falls Unconscious.

        It does if it is marked so, or if a fault holds both the last word of its name and "unconscious".
        """
        last_word = "".join(words_in(defence.name)[-1:])
        faults = (words_in(fault) for fault in self.faults)
        said_so = any(last_word in words and "unconscious" in words for words in faults)
        return defence.kind == "defense" and ("drops when unconscious" in defence.marks or said_so)
