"""Characters and dice for trying the rules by themselves."""

from dataclasses import replace

from parsing.attacks import choose_attack
from parsing.settings import SETTINGS
from rules.character import Character, CharacterRef
from rules.combat.attack import Strike, resolve
from rules.combat.harm import Harm, Hit
from rules.combat.melee import Assault, meet
from rules.condition import STUN_LEVELS, WOUND_LEVELS
from rules.dice import Dice
from rules.effects import apply
from rules.ladder import Ladder
from rules.stage import Stage
from rules.table_rules import TableRules
from tests.dice import LoadedDice
from tests.parsing.sheets.reading import sheet_of


def character(text, npc=False, **condition):
    sheet = sheet_of(text)
    made = Character(CharacterRef(sheet.name, sheet.name, npc), sheet)
    return made.having(replace(made.condition, **condition))


def minion(text, **condition):
    return replace(character(text, npc=True, **condition), minion=True)


def stage(dice="", **settings):
    rules = TableRules()
    for name, value in settings.items():
        rules = SETTINGS[name].change(rules, value)
    return Stage(rules, Dice(LoadedDice(dice)))


def attack(on, attacker, target, weapon="", **declared):
    """The volley, and the one whom it was aimed at, afterwards."""
    strike = Strike(choose_attack(attacker.sheet, weapon, Ladder()), **declared)
    if strike.is_answered_by(on, attacker, [target]):
        (volleys,), outcomes = meet(on, [Assault(attacker, strike)], target)
        return volleys[-1], afterwards(attacker if volleys[-1].counter else target, outcomes)
    volley, outcomes = resolve(on, attacker, strike, [target])
    return volley, afterwards(target, outcomes)


def afterwards(fighter, outcomes):
    theirs = [outcome.character for outcome in outcomes if outcome.character.id == fighter.id]
    return theirs[-1] if theirs else fighter


def after(on, patient, effect):
    return apply(on, patient, effect).character


def suffer(on, victim, injury):
    """The victim afterwards, and the marks made. `injury` is an effect, or the harm of a hit."""
    outcome = apply(on, victim, Hit(injury) if isinstance(injury, Harm) else injury)
    return outcome.character, outcome.marks


def marks(marked):
    condition = marked.condition
    rows = zip(STUN_LEVELS + WOUND_LEVELS, condition.stun + condition.wounds, strict=True)
    return {level: count for level, count in rows if count}
