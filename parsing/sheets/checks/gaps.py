"""What a sheet leaves out that its player will miss in play. These are found afresh after each answer."""

from collections.abc import Iterable, Iterator

from rapidfuzz import fuzz

from parsing.sheets.doubts import Doubt, Doubted
from parsing.sheets.words import DEFENDING_SKILLS, SKILLS_FOR
from rules.combat.aim import lacks_skill
from rules.sheet import UNARMED, Power, Sheet, Trait
from rules.text.names import exactly, fold, words_in

_EFFECTS = {"transform", "effect"}
_ALIKE = 80  # out of 100


def gaps_in(sheet: Sheet) -> Iterator[Doubt]:
    for power in sheet.powers:
        entry = Doubted(power.name, power.kind, power.name)
        unrated = power.level is None and power.bonus is None
        if unrated and power.kind in ("attack", "defense", "weapon", "armor") and power.cost is None:
            yield Doubt(f"{power.name} has no number, so it counts as +0.", "bonus", (entry,))
        elif power in sheet.attacks and (why := _wrong_with_skill(sheet, power)):
            yield Doubt(why, "skill", (entry,), _likeliest(sheet, power.name, _usual_skills(power)))
        elif (
            power in sheet.attacks
            and power.kind == "alteration"
            and not power.shifts
            and not _EFFECTS & {*power.marks}
        ):
            yield Doubt(f"{power.name} doesn't say what it does to its target.", "effect", (entry,))
    is_listed = exactly(sheet.attacks_with, [power.name for power in (*sheet.powers, UNARMED)])
    if sheet.attacks_with and not (is_listed or sheet.first_of(sheet.attacks_with)) and sheet.default is None:
        why = f"{sheet.name} attacks with {sheet.attacks_with}, which is not on the sheet."
        yield Doubt(why, "attack", likely=_likeliest(sheet, sheet.attacks_with, frozenset()))
    missing = sheet.defends_with and not sheet.first_of(sheet.defends_with) and sheet.default is None
    if missing:
        why = f"{sheet.name} defends with {sheet.defends_with}, which is not on the sheet."
        yield Doubt(why, "defence", likely=_likeliest(sheet, sheet.defends_with, DEFENDING_SKILLS))


def attack_question(sheet: Sheet) -> Doubt | None:
    """Several fighting skills are no fault either. If this is left open, the first attack asks."""
    return Doubt("", "attack", likely=sheet.undecided_attacks) if sheet.undecided_attacks else None


def defence_question(sheet: Sheet) -> Doubt | None:
    """A sheet with no Dodge is not at fault, but its player may have something better to defend with."""
    settled = sheet.defends_with or sheet.first_of(sheet.defence_trait) or sheet.default is not None
    if settled or sheet.is_object or not sheet.traits:
        return None
    return Doubt("", "defence", likely=_likeliest(sheet, sheet.defence_trait, DEFENDING_SKILLS))


def without_gaps(doubts: Iterable[Doubt], sheet: Sheet) -> list[Doubt]:
    """Those that the sheet alone doesn't show, and so must be carried from answer to answer."""
    gaps = set(gaps_in(sheet))
    return [
        doubt for doubt in doubts if doubt.asks not in ("skill", "attack", "defence") and doubt not in gaps
    ]


def _wrong_with_skill(sheet: Sheet, attack: Power) -> str:
    if lacks_skill(sheet, attack):
        return f"{attack.name} has no skill, so it rolls at Fair."
    named = attack.skill not in ("", UNARMED.skill)
    if named and not sheet.first_of(attack.skill) and sheet.default is None:
        return f"{attack.name} rolls {attack.skill}, which is not on the sheet."
    return ""


def _usual_skills(attack: Power) -> frozenset[str]:
    words = set(words_in(attack.name))
    return frozenset(skill for names, skills in SKILLS_FOR.items() if words & names for skill in skills)


def _likeliest(sheet: Sheet, name: str, usual: frozenset[str]) -> tuple[str, ...]:
    """All the sheet's traits: those named alike, then the usual ones, then skills, each group best first."""

    def unlikelihood(trait: Trait) -> tuple[bool, bool, bool, int]:
        alike = fuzz.partial_ratio(fold(name), fold(trait.name)) >= _ALIKE
        return not alike, usual.isdisjoint(words_in(trait.name)), trait.kind != "skill", -trait.level

    return tuple(trait.name for trait in sorted(sheet.traits, key=unlikelihood))
