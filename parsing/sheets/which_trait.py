"""Which trait a name means in /sheet set and /sheet raise, and what else it might have meant."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from parsing.levels import level_or_number
from parsing.likeness import nearest
from parsing.names import fitting, literal, unknown
from parsing.sheets.vocabulary import Vocabulary
from parsing.trait_names import USUAL_TRAITS, traits_within
from rules.combat.aim import skill_of
from rules.errors import Refusal
from rules.sheet import Power, Sheet, Trait
from rules.text.names import exactly, fold
from rules.text.sentences import quoted

_MOST_OTHERS = 3
_SHORTEST_ABBREVIATION = 3  # of a usual trait that the sheet lacks: Str, Dex
_LINE_LABELS = (
    *("attack", "weapon", "defense", "defence", "armor", "armour", "shield", "movement", "sense", "psi"),
    *("alteration", "power", "supernormal power", "gear", "equipment", "gift", "fault", "note", "name"),
    *("attribute", "skill", "scale", "pool", "default", "attacks with", "defends with", "odf", "ddf"),
)
_POOLS = ("EP", "Fudge points")


@dataclass(frozen=True)
class MeantTrait:
    trait: str  # as the sheet spells it, or will
    begun: str = ""  # the name that the text was only the beginning of
    attack: str = ""  # the attack that was named, if the trait is what it rolls
    others: tuple[str, ...] = ()  # the traits that may have been meant instead


def which_trait(sheet: Sheet, text: str, vocabulary: Vocabulary) -> MeantTrait:
    """The first of these: a whole name on the sheet, a usual trait, a beginning of either, or a new trait.

    An attack's name stands for the skill that it rolls. A name in double quotes is that trait and no other.
    """
    if insisted := literal(text):
        return MeantTrait(sheet.first_of(insisted) or insisted)
    names = _names_on(sheet)
    if not text.strip('" '):
        raise unknown("trait", text, sheet.levels)
    whole = exactly(text, names)
    if whole is None and fold(text) != "will":  # Will is short for Willpower, but Stun not for Stunt Driving
        whole = exactly(text, USUAL_TRAITS)
    name = whole or _completed(text, names) or text
    trait, attack = _rolled_for(sheet, name)
    if fold(name) != fold(text):
        others = [*_alike(sheet, text)[: _MOST_OTHERS - 1], *fitting(text, USUAL_TRAITS)[:1], text]
        return MeantTrait(trait, name, attack, _apart_from(trait, others))
    if sheet.first_of(trait):
        return MeantTrait(trait, attack=attack)
    if whole is None:
        _require_a_name(text, vocabulary)
    return MeantTrait(trait, attack=attack, others=_apart_from(trait, _alike(sheet, text))[:_MOST_OTHERS])


def holder_of(sheet: Sheet, name: str) -> Trait | Power | None:
    """What holds the level that this name rolls, or None if it would take a new trait.

    The level of `Attack: Zap Great` is its damage, and not what it rolls.
    """
    found = sheet.rollable.get(fold(name))
    is_damage = isinstance(found, Power) and not found.effect and found.bonus is None
    return None if is_damage else found


def _names_on(sheet: Sheet) -> list[str]:
    return list(_apart_from("", [*sheet.levels, *(power.name for power in (*sheet.powers, *sheet.attacks))]))


def _apart_from(trait: str, names: Iterable[str]) -> tuple[str, ...]:
    """Each of the names once, in whatever letter case came first."""
    distinct: dict[str, str] = {}
    for name in names:
        distinct.setdefault(fold(name), name)
    return tuple(name for folded, name in distinct.items() if folded != fold(trait))


def _completed(text: str, names: list[str]) -> str | None:
    """The one name that begins so, on the sheet or else among the usual traits."""
    fits = fitting(text, names)
    if not fits and len(text) >= _SHORTEST_ABBREVIATION:
        fits = fitting(text, USUAL_TRAITS)
    if len(fits) > 1:
        raise unknown("trait", text, fits)
    return fits[0] if fits else None


def _rolled_for(sheet: Sheet, name: str) -> tuple[str, str]:
    """The trait that a whole name stands for, and the attack's name if it is reached through one."""
    found = sheet.rollable.get(fold(name))
    if isinstance(found, Trait):
        return found.name, ""
    for attack in sheet.attacks:
        if fold(attack.name) == fold(name):
            skill, _ = skill_of(sheet, attack)
            return sheet.first_of(skill) or skill, attack.name
    if found is None and exactly(name, (power.name for power in sheet.powers)):
        raise Refusal(
            f"{name} is a power or a piece of gear, and has no level. Change it with /sheet edit. "
            f'For a skill of the same name, type it in double quotes: "{name}".'
        )
    return name, ""


def _alike(sheet: Sheet, text: str) -> list[str]:
    """The sheet's traits that the text begins, holds or nearly spells, and a usual one that it is near."""
    traits = [name for name in sheet.levels if holder_of(sheet, name)]
    usual = [] if exactly(text, USUAL_TRAITS) else nearest(text, USUAL_TRAITS, 1)
    return [*fitting(text, traits), *traits_within(text, traits), *nearest(text, traits), *usual]


def _require_a_name(text: str, vocabulary: Vocabulary) -> None:
    """Refuse a line of a sheet, such as `Weapon: Magic Sword`, that was typed as a new trait's name."""
    if pool := exactly(text, _POOLS):
        raise Refusal(f"{pool} are a pool, not a trait. A GM gives them with /award, and /pool spends them.")
    if fold(text) in ("default", "attacks with", "defends with"):
        raise Refusal(f"{quoted(text)} is a line of a sheet, not a trait. Change it with /sheet edit.")
    labels = [*_LINE_LABELS, *(label for keyword in vocabulary.keywords for label in keyword.labels)]
    labels += [*_POOLS, *(count.label for count in vocabulary.counts)]
    label = "|".join(re.escape(fold(label)) for label in labels)
    is_keyword_line = re.match(rf"(?:{label})s?(?: ?[:=]| (?:.* )?\(?[+-]?\d+\b)", fold(text))
    _, colon, last_part = text.rpartition(":")
    has_rating = re.search(r"[ (][+-]\d+\b", text) or (
        colon and level_or_number(vocabulary.ladder, last_part) is not None
    )
    if is_keyword_line or has_rating:
        raise Refusal(
            f"{quoted(text)} is a line of a sheet, not a trait's name. "
            "Put it on the sheet with /sheet edit, or give only the name of a trait here."
        )
