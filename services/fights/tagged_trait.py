"""The `trait` of /tag. A modifier applies to rolls of that name, so any other word would do nothing."""

from collections.abc import Sequence

from parsing.errors import UnknownName
from parsing.names import literal
from parsing.options import name_of, read_trait
from parsing.trait_names import trait_or_default
from parsing.values import Lexicon
from rules.character import Character
from rules.combat.aim import skill_of
from rules.sheet import SCALES
from rules.text.names import exactly, fold
from rules.text.sentences import listed, quoted
from services.core import lookup
from services.core.request import Request

_EVERY_ROLL = ("all", "any", "every", "everything", "all rolls", "all traits", "every roll")
_NO_TRAITS = {
    ("attack", "attacks", "attack rolls", "to hit", "offense", "offence"): "Name the skill that attacks.",
    ("defense", "defence", "defenses", "defences"): "Name the trait that defends, such as Dodge.",
    ("damage", "armor", "armour"): "A tag on Strength, Scale or Damage Capacity counts in damage.",
}


def read_tagged_trait(request: Request, characters: Sequence[Character], text: str) -> tuple[str, int]:
    """The trait, which is empty for every roll, and any modifier that was typed after it."""
    ladder, traits = request.table.ladder, lookup.readable_traits(request, characters)
    traits += [scale for scale in SCALES if fold(text).startswith(fold(scale))]
    typed = read_trait(text, Lexicon(ladder, traits), "trait")
    if not literal(typed.name) and not exactly(typed.name, traits):
        if exactly(typed.name, _EVERY_ROLL):
            return "", typed.mod
        _ask_if_never_rolled(typed.name, characters, traits)
    return trait_or_default(name_of(typed, ladder), traits, ladder), typed.mod


def _ask_if_never_rolled(name: str, characters: Sequence[Character], traits: list[str]) -> None:
    skills = {
        skill_of(character.sheet, attack)[0]
        for character in characters
        for attack in character.sheet.attacks
        if fold(attack.name) == fold(name)
    }
    if skills and not exactly(name, skills):
        sentence = f"{quoted(name)} is an attack. Did you mean its skill, {listed(sorted(skills), 'or')}?"
        raise UnknownName(sentence, "trait", name, sorted(skills), may_stand=True)
    for words, way_out in _NO_TRAITS.items():
        if exactly(name, words):
            near = [trait for trait in traits if fold(trait).startswith(fold(name))]
            sentence = f"Nothing rolls a trait called {quoted(name)}. {way_out}"
            raise UnknownName(sentence, "trait", name, near, may_stand=True)
