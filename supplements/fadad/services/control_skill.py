"""The skill with which /mind control is tried. A GM may name any, and a player has only the sheet's."""

from dataclasses import dataclass

from parsing.names import literal, match
from parsing.options import read_trait
from parsing.trait_names import trait_or_default
from parsing.values import Lexicon, TypedTrait
from rules.character import Character
from rules.errors import Refusal
from rules.text.names import exactly
from rules.text.sentences import listed, quoted
from services.core import pools
from services.core.request import Request
from services.core.table import Table
from supplements.fadad.rules import control_means, mind

_WAY_OUT = "Add a line such as “Mind Control: Good” or “Spell: Charm Person 1” with /sheet edit, or ask a GM."


@dataclass(frozen=True)
class ControlSkill:
    level: int
    spell: str = ""  # the pool that it is cast from


def skill_for(request: Request, controller: Character, text: str | None) -> ControlSkill:
    table, sheet = request.table, controller.sheet
    typed = None
    if text:
        typed = read_trait(text, Lexicon(table.ladder, sheet.levels), "skill", "The victim rolls to resist.")
    if request.rights.is_gm:
        return _gms_choice(table, controller, typed)
    if typed is None:
        return _usual(table, controller)
    if typed.level is not None:
        return _at_level(table, controller, typed.level)
    return _named(table, controller, typed)


def _gms_choice(table: Table, controller: Character, typed: TypedTrait | None) -> ControlSkill:
    """A memorised spell is spent only if it is named in full."""
    sheet = controller.sheet
    if typed is None:
        return ControlSkill(sheet.level(mind.SKILL) if sheet.first_of(mind.SKILL) else mind.USUAL_SKILL)
    if typed.level is not None:
        return ControlSkill(typed.level)
    if not sheet.first_of(typed.name) and (spell := exactly(typed.name, control_means.spells_of(sheet))):
        return ControlSkill(mind.USUAL_SKILL + typed.mod, spell)
    trait = trait_or_default(typed.name, sheet.levels, table.ladder)
    return ControlSkill(controller.level(trait, table.rules) + typed.mod)


def _usual(table: Table, controller: Character) -> ControlSkill:
    """Mind Control, or else a spell."""
    skills = control_means.skills_of(controller.sheet)
    if name := exactly(mind.SKILL, skills):
        return ControlSkill(skills[name])
    if control_means.spells_of(controller.sheet):
        return ControlSkill(mind.USUAL_SKILL, _only_spell(table, controller))
    if skills:
        raise Refusal(f"{controller.name} has no Mind Control. Name {listed(skills, 'or')} in skill.")
    raise _has_no_means(controller)


def _at_level(table: Table, controller: Character, level: int) -> ControlSkill:
    levels = list(control_means.skills_of(controller.sheet).values())
    if levels and level <= max(levels):
        return ControlSkill(level)
    if control_means.spells_of(controller.sheet):
        if level <= mind.USUAL_SKILL:
            return ControlSkill(level, _only_spell(table, controller))
        levels.append(mind.USUAL_SKILL)
    if not levels:
        raise _has_no_means(controller)
    raise _too_high(table, controller, max(levels))


def _named(table: Table, controller: Character, typed: TypedTrait) -> ControlSkill:
    sheet = controller.sheet
    skills, spells = control_means.skills_of(sheet), control_means.spells_of(sheet)
    means = list(dict.fromkeys([*spells, *skills]))
    if not means:
        raise _has_no_means(controller)
    name = match(typed.name, dict.fromkeys([*means, *sheet.levels]))
    if name is None or name not in means:
        raise Refusal(
            f"{quoted(literal(typed.name) or typed.name)} is no way for {controller.name} to control a mind. "
            f"Name {listed(means, 'or')} in skill, or ask a GM."
        )
    level = mind.USUAL_SKILL if name in spells else skills[name] - controller.condition.drained(name)
    if typed.mod > 0:
        raise _too_high(table, controller, level)
    return ControlSkill(level + typed.mod, name if name in spells else "")


def _only_spell(table: Table, controller: Character) -> str:
    """The one that is left to cast. If none is, spending the first is refused."""
    spells = control_means.spells_of(controller.sheet)
    left = [spell for spell in spells if pools.amount(table, controller, spell)]
    if len(left) > 1:
        raise Refusal(f"That could spend {listed(left, 'or')}. Name one in skill.")
    return (left or spells)[0]


def _has_no_means(controller: Character) -> Refusal:
    return Refusal(f"{controller.name} has no skill or spell that controls a mind. {_WAY_OUT}")


def _too_high(table: Table, controller: Character, best: int) -> Refusal:
    return Refusal(
        f"{controller.name}'s sheet gives {table.ladder.label(best)} for that, and only a GM can give more. "
        "Ask for no more than that."
    )
