"""An attack's `vs` option: the trait that its targets defend with, or a difficulty."""

from collections.abc import Sequence
from dataclasses import dataclass

from parsing.likeness import misspelt, within
from parsing.names import fitting, literal, match
from parsing.options import read_opposition
from parsing.trait_names import is_known_trait
from parsing.values import Rival, TypedTrait
from rules.character import Character
from rules.combat.aim import Versus
from rules.errors import Refusal
from rules.ladder import signed
from rules.text.names import exactly, plain
from rules.text.sentences import listed, quoted
from services.core import lookup
from services.core.request import Request

_WAY_OUT = "An attack's vs takes the target's trait, such as Dodge, or a difficulty, such as Good."


@dataclass(frozen=True)
class ChosenDefence:
    versus: Versus = None
    mod: int = 0
    words: str = ""  # the trait as typed, since its full name may be from a secret sheet; or the level


def read_defence(request: Request, text: str, targets: Sequence[Character]) -> ChosenDefence:
    """Read `Good`, `Dodge`, `Dodge -1`, or `Name: Dodge` where the name is the target's."""
    if not plain(text):
        return ChosenDefence()
    readable = lookup.readable_traits(request, targets)
    typed = read_opposition(text, lookup.lexicon(request, readable))
    if isinstance(typed, Rival):
        typed = _trait_of_targets(request, typed, targets)
    if typed.level is not None:
        return ChosenDefence(typed.level, words=request.table.ladder.label(typed.level))
    assert isinstance(typed, TypedTrait)
    _require_no_character(request, typed.name, readable)
    name = literal(typed.name) or typed.name
    words = f"{name} {signed(typed.mod)}" if typed.mod else name
    return ChosenDefence(lookup.trait_of_others(request, typed.name, targets), typed.mod, words)


def _trait_of_targets(request: Request, rival: Rival, targets: Sequence[Character]) -> TypedTrait:
    named = lookup.find_several(request, rival.name)
    if others := [character.name for character in named if character not in targets]:
        raise Refusal(f"This attack is not aimed at {listed(others, 'or')}. {_WAY_OUT}")
    if len(named) < len(targets):
        raise Refusal("All the targets defend with one trait. Name just the trait, or attack them in turn.")
    assert rival.trait
    return rival.trait


def _require_no_character(request: Request, name: str, traits: Sequence[str]) -> None:
    """A character's name would be rolled as an unknown trait, and a hidden one's shown to the table."""
    known, insisted = lookup.visible(request), literal(name)
    if is_known_trait(insisted or name, traits) and not exactly(insisted or name, known):
        return
    if exactly(insisted or name, traits):
        return
    names = {ref.group_or_name for ref in known.values() if ref.hidden or not insisted}
    meant = [*within(name, names), *filter(None, [exactly(name, names)])]
    if not insisted and not match(name, traits):
        meant += fitting(name, known) or misspelt(name, known)
    if meant:
        raise Refusal(
            f"{quoted(insisted or name)} looks like a character, {meant[0]}, and not a trait. {_WAY_OUT}"
        )
