"""The names of characters."""

from collections.abc import Callable
from itertools import chain, filterfalse, islice

from rules.character import Character
from rules.condition import SHAKEN, STUN_LEVELS, WOUND_LEVELS
from rules.names import suggest
from services.core import lookup
from services.core.request import Request
from services.fights import tagging
from services.labels import Choices, Filled, LabelForm, Suggester, any_of, labelled
from services.suggest.choices import MOST_CHOICES


def visible_names(request: Request, filled: Filled) -> list[str]:
    return list(lookup.visible(request))


_STATE = any_of(["hidden", *STUN_LEVELS, SHAKEN, *WOUND_LEVELS, "down"])
_CHARACTER = LabelForm(" · ", rf"(?:{_STATE})(?: · (?:{_STATE}))*", visible_names)
_GROUP = LabelForm(" (", r"the whole group\)")


def characters(wanted: Callable[[Request, Character], bool], several: bool = False) -> Suggester:
    """Those at the table come first. With `several`, it completes the name after the last comma."""

    @labelled(_CHARACTER, _GROUP, several=several)
    async def suggester(request: Request, text: str, filled: Filled) -> Choices:
        done, comma, text = text.rpartition(",") if several else ("", "", text)
        table, known, lead = request.table, lookup.visible(request), f"{done}, " if comma else ""
        fitting = [known[name] for name in suggest(text, known, len(known))]
        ordered = chain(filter(table.is_present, fitting), filterfalse(table.is_present, fitting))
        found = (table.character(ref.id) for ref in ordered)
        labels = {}
        for character in islice(
            (character for character in found if wanted(request, character)), MOST_CHOICES
        ):
            if several and character.group and character.group not in known:
                labels[character.group] = f"{character.group} (the whole group)"
            hidden = ["hidden"] if character.hidden else []
            labels[character.name] = " · ".join([character.name, *hidden, *character.condition.words])
        return [(lead + label, lead + name) for name, label in labels.items()]

    return suggester


def _may_play(request: Request, character: Character) -> bool:
    return request.rights.may_play(character)


def _may_attack(request: Request, character: Character) -> bool:
    if character.npc or request.rights.is_gm or request.table.rules.pvp:
        return True
    return any(power.is_boon for hero in lookup.own(request) for power in hero.sheet.powers)


anyone = characters(lambda request, character: True)
any_several = characters(lambda request, character: True, several=True)
playable = characters(_may_play)
playable_several = characters(_may_play, several=True)
own = characters(lambda request, character: request.rights.plays(character))
heroes = characters(lambda request, character: not character.npc, several=True)
npc = characters(lambda request, character: character.npc)
npcs = characters(lambda request, character: character.npc, several=True)
taggable = characters(tagging.may_tag, several=True)
targets = characters(_may_attack, several=True)
