"""The names of characters."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

from rules.character import Character, CharacterRef
from rules.condition import SHAKEN, STUN_LEVELS, WOUND_LEVELS
from services.core import lookup
from services.core.request import Request
from services.core.table import Table
from services.fights import tag_command
from services.labels import Choices, Filled, LabelForm, Suggester, any_of, labelled
from services.suggest.choices import MOST_CHOICES, matching


def visible_names(request: Request, filled: Filled) -> list[str]:
    return list(lookup.visible(request))


_STATE = any_of(["hidden", *STUN_LEVELS, SHAKEN, *WOUND_LEVELS, "down"])
_CHARACTER = LabelForm(" · ", rf"(?:{_STATE})(?: · (?:{_STATE}))*", visible_names)
_GROUP = LabelForm(" (", r"the whole group\)")


Wanted = Callable[[Request], Callable[[Character], bool]]  # gives the test for one caller


def characters(wanted: Wanted, several: bool = False) -> Suggester:
    """With `several`, it completes the name after the last comma."""

    @labelled(_CHARACTER, _GROUP, several=several)
    async def suggester(request: Request, text: str, filled: Filled) -> Choices:
        done, comma, text = text.rpartition(",") if several else ("", "", text)
        table, known, lead = request.table, lookup.visible(request), f"{done}, " if comma else ""
        found = _present_first(table, (known[name] for name in matching(text, known)))
        labels = {}
        for character in islice(filter(wanted(request), found), MOST_CHOICES):
            if several and character.group and character.group not in known:
                labels[character.group] = f"{character.group} (the whole group)"
            hidden = ["hidden"] if character.hidden else []
            labels[character.name] = " · ".join([character.name, *hidden, *character.condition.words])
        return [(lead + label, lead + name) for name, label in labels.items()]

    return suggester


def _present_first(table: Table, refs: Iterable[CharacterRef]) -> Iterator[Character]:
    absent = []
    for ref in refs:
        if table.is_present(ref):
            yield table.character(ref.id)
        else:
            absent.append(ref)
    yield from (table.character(ref.id) for ref in absent)


def _anyone(character: Character) -> bool:
    return True


def _is_npc(character: Character) -> bool:
    return character.npc


def _may_attack(request: Request) -> Callable[[Character], bool]:
    """Without pvp, a player is offered heroes only if they have a power that helps its target."""
    if request.rights.is_gm or request.table.rules.pvp:
        return _anyone
    has_boon = any(power.is_boon for hero in lookup.own(request) for power in hero.sheet.powers)
    return _anyone if has_boon else _is_npc


anyone = characters(lambda request: _anyone)
any_several = characters(lambda request: _anyone, several=True)
playable = characters(lambda request: request.rights.may_play)
playable_several = characters(lambda request: request.rights.may_play, several=True)
own = characters(lambda request: request.rights.plays)
heroes = characters(lambda request: lambda character: not character.npc, several=True)
npc = characters(lambda request: _is_npc)
npcs = characters(lambda request: _is_npc, several=True)
taggable = characters(lambda request: partial(tag_command.may_tag, request), several=True)
targets = characters(_may_attack, several=True)
