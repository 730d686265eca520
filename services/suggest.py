"""Autocomplete. Each function offers only what its caller may see.

One whose labels say more than their values declares their forms, so that a submitted label can be read back.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import chain, filterfalse, islice

from rules.building.offer import offer_at
from rules.character import Character
from rules.combat import by_hand
from rules.condition import SHAKEN, STUN_LEVELS, WOUND_LEVELS
from rules.dice_text import looks_like_dice
from rules.ladder import GOOD, LEGENDARY, SUPERB, TERRIBLE, Ladder
from rules.names import fold, holding, match, suggest
from rules.sheet import USUAL_ATTRIBUTES, Power, Sheet
from rules.table_rules import SETTINGS, find_setting
from services.core import lookup
from services.core.pools import Pool, pools_of
from services.core.request import Request
from services.fights import recovering, tagging
from services.labels import Choices, Filled, LabelForm, Suggester, any_of, labelled
from services.library import keeping, shelf
from services.library.stock import stock_foes

MOST_CHOICES = 25
_MOST_SEARCHED = 1_000  # names, for slips of typing. Past that only the plain search is quick enough


def among(text: str, labels: Mapping[str, str]) -> Choices:
    """The choices that fit what has been typed, from a map of values to their labels."""
    return [(labels[value], value) for value in suggest(text, labels)]


def or_as_typed(text: str, choices: Choices) -> Choices:
    """For options that take more than names. A phone sends the first choice, so that must keep the text."""
    begun = any(fold(value).startswith(fold(text)) for _, value in choices)
    return choices if begun or not text.strip() else [(text, text), *choices]


def unlabelled(text: str, values: Iterable[str]) -> Choices:
    """The fitting values, each shown as itself."""
    return or_as_typed(text, among(text, {value: value for value in values}))


def one_of(values: Iterable[str]) -> Suggester:
    fixed = tuple(values)

    async def suggester(request: Request, text: str, filled: Filled) -> Choices:
        return unlabelled(text, fixed)

    return suggester


def _visible_names(request: Request, filled: Filled) -> list[str]:
    return list(lookup.visible(request))


_STATE = any_of(["hidden", *STUN_LEVELS, SHAKEN, *WOUND_LEVELS, "down"])
_CHARACTER = LabelForm(" · ", rf"(?:{_STATE})(?: · (?:{_STATE}))*", _visible_names)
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
    return character.npc or request.rights.is_gm or request.table.rules.pvp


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


def _subject(request: Request, filled: Filled) -> Character | None:
    """The character that the command is for, if the caller may read its sheet."""
    who = filled.get("who")
    character = lookup.find_several(request, str(who))[0] if who else lookup.usual(request)
    return character if character and request.rights.may_play(character) else None


def sheet_for(request: Request, filled: Filled) -> Sheet:
    """The sheet that the command is for, or a blank one if the caller may not read it."""
    character = _subject(request, filled)
    return character.sheet if character else Sheet("")


def _levels(ladder: Ladder, lowest: int = TERRIBLE, highest: int = LEGENDARY) -> dict[str, str]:
    return {ladder.word(level): ladder.label(level) for level in range(lowest, highest + 1)}


def _traits(request: Request, filled: Filled) -> dict[str, str]:
    ladder = request.table.ladder
    return {
        name: f"{name}: {ladder.label(level)}" for name, level in sheet_for(request, filled).levels.items()
    }


def _level_words(request: Request, filled: Filled) -> list[str]:
    return list(_levels(request.table.ladder))


def _names_on_sheet(request: Request, filled: Filled) -> list[str]:
    sheet = sheet_for(request, filled)
    return [*sheet.levels, *(power.name for power in sheet.powers)]


def _is_a_level(request: Request, remark: str) -> bool:
    return request.table.ladder.value(remark) is not None


_NUMBER = r"[-+−]?\d+"
_LEVEL = LabelForm(" (", rf"{_NUMBER}\)", _level_words, in_free_text=True)
_TRAIT = LabelForm(": ", rf"[^:()]+ \({_NUMBER}\)", _names_on_sheet, confirms=_is_a_level)


@labelled(_LEVEL)
async def levels(request: Request, text: str, filled: Filled) -> Choices:
    return or_as_typed(text, among(text, _levels(request.table.ladder)))


@labelled(_TRAIT)
async def traits(request: Request, text: str, filled: Filled) -> Choices:
    return or_as_typed(text, among(text, _traits(request, filled)))


@labelled(_TRAIT)
async def traits_to_set(request: Request, text: str, filled: Filled) -> Choices:
    """The character's own traits, and then those of the campaign that it lacks."""
    own, lists = _traits(request, filled), offer_at(request.table.rules, request.table.lists).lists
    held = set(map(fold, own))
    lacking = {name: name for name in lists.attributes + lists.skills if fold(name) not in held}
    choices = [*among(text, own), *among(text, lacking)]
    if text.strip():  # a phone sends the first, which must not be a mere likeness of what was typed
        choices.sort(key=lambda choice: not fold(choice[1]).startswith(fold(text)))
    return or_as_typed(text, choices[:MOST_CHOICES])


@labelled(replace(_TRAIT, in_free_text=True), _LEVEL)
async def rollable(request: Request, text: str, filled: Filled) -> Choices:
    """What /roll takes: dice as typed, the character's traits, and levels."""
    if text.strip() and looks_like_dice(text):
        return [(text, text)]
    return or_as_typed(text, among(text, _traits(request, filled) | _levels(request.table.ladder)))


async def table_traits(request: Request, text: str, filled: Filled) -> Choices:
    """The traits on the sheets here that the caller may read, then the campaign's and the usual ones."""
    traits = lookup.readable_traits(request, request.table.characters())
    if len(traits) > _MOST_SEARCHED:
        traits = (await request.aside(holding, text, traits) if text else traits)[:_MOST_SEARCHED]
    lists = request.table.lists
    return unlabelled(text, [*traits, *lists.attributes, *lists.skills, *USUAL_ATTRIBUTES])


@labelled(_LEVEL)
async def defences(request: Request, text: str, filled: Filled) -> Choices:
    """What an attack's `vs` takes: a trait to defend with, or a difficulty."""
    names = await table_traits(request, text, filled) if text else [("Dodge", "Dodge"), ("Will", "Will")]
    return list(dict.fromkeys([*names, *among(text, _levels(request.table.ladder))]))


@labelled(LabelForm(": ", "the same trait", _visible_names), _LEVEL)
async def opponents(request: Request, text: str, filled: Filled) -> Choices:
    """A level, or `Name: Trait`."""
    typed_name, colon, typed_trait = text.partition(":")
    known = lookup.visible(request)
    if not colon or not (name := match(typed_name, known)):
        rivals = {name: f"{name}: the same trait" for name in known}
        return or_as_typed(text, among(text, _levels(request.table.ladder) | rivals))
    rival = request.table.character(known[name].id)
    if request.rights.may_play(rival):
        names = list(rival.sheet.levels)
    else:
        names = [*sheet_for(request, filled).levels, *USUAL_ATTRIBUTES]
    values = (f"{name}: {trait}" for trait in suggest(typed_trait, dict.fromkeys(names)))
    return or_as_typed(text, [(value, value) for value in values])


def _attack_label(attack: Power) -> str:
    """Not "Knife +1", which is how one types an attack with a bonus other than the sheet's."""
    return attack.name if attack.effect else f"{attack.name} · {attack.rank:+d}"


@labelled(LabelForm(" · ", _NUMBER, _names_on_sheet))
async def attacks(request: Request, text: str, filled: Filled) -> Choices:
    labels = {attack.name: _attack_label(attack) for attack in sheet_for(request, filled).attacks}
    return or_as_typed(text, among(text, labels))


@labelled(LabelForm(": ", "on|off", _names_on_sheet))
async def switches(request: Request, text: str, filled: Filled) -> Choices:
    """The character's powers that can be switched, each shown as on or off."""
    character = _subject(request, filled)
    if character is None:
        return []
    names = (power.name for power in character.sheet.powers if power.switchable)
    return among(
        text, {name: f"{name}: {'on' if character.condition.is_on(name) else 'off'}" for name in names}
    )


def _pools(request: Request, filled: Filled) -> list[Pool]:
    character = _subject(request, filled)
    return pools_of(request.table, character) if character else []


def _pool_names(request: Request, filled: Filled) -> dict[str, str]:
    return {pool.label: pool.name for pool in _pools(request, filled)}


@labelled(LabelForm(": ", _NUMBER, _pool_names))
async def pools(request: Request, text: str, filled: Filled) -> Choices:
    return among(text, {pool.name: f"{pool.label}: {pool.amount}" for pool in _pools(request, filled)})


_MARK_A_BOX = "mark that box"
_KINDS_OF_DAMAGE = {
    "": "divided like a power's hit",
    " lethal": "on both tracks",
    " stun": "stun only",
    " wound": "wounds only",
}


@labelled(LabelForm(": ", any_of([_MARK_A_BOX, *_KINDS_OF_DAMAGE.values()])))
async def amounts(request: Request, text: str, filled: Filled) -> Choices:
    """What /damage takes: a number with each kind of damage, or a box."""
    number = next(iter(text.split()), "")
    if not number.isdecimal():
        return or_as_typed(text, among(text, {box: f"{box}: {_MARK_A_BOX}" for box in by_hand.BOXES}))
    labels = {number + kind: f"{number}{kind}: {means}" for kind, means in _KINDS_OF_DAMAGE.items()}
    return or_as_typed(text, among(text, labels))


_HEALING_RESULT = "a healing result"
_CURES = {"all": "both tracks", "stun": "the whole track", "scratches": "all of them"}
_CURES |= dict.fromkeys(by_hand.BOXES, "one box")


@labelled(LabelForm(": ", any_of([_HEALING_RESULT, *_CURES.values()])))
async def cures(request: Request, text: str, filled: Filled) -> Choices:
    meanings = _CURES | dict.fromkeys(_levels(request.table.ladder, GOOD, SUPERB), _HEALING_RESULT)
    return among(text, {cure: f"{cure}: {means}" for cure, means in meanings.items()})


def _tagged(request: Request, filled: Filled) -> list[Character]:
    return lookup.find_several(request, str(filled["who"])) if filled.get("who") else []


def _tag_texts(request: Request, filled: Filled) -> list[str]:
    return [tag.text for character in _tagged(request, filled) for tag in character.condition.tags]


@labelled(LabelForm(": ", "remove it", _tag_texts))
async def tags(request: Request, text: str, filled: Filled) -> Choices:
    tagged = _tagged(request, filled)
    texts = [tag.text for character in tagged for tag in tagging.changeable_tags(request, character)]
    return or_as_typed(text, among(text, {tag: f"{tag}: remove it" for tag in texts}))


async def ways_to_rest(request: Request, text: str, filled: Filled) -> Choices:
    return unlabelled(text, recovering.ways_to_rest(request.table))


@labelled(LabelForm(": ", any_of(setting.meaning for setting in SETTINGS.values())))
async def settings(request: Request, text: str, filled: Filled) -> Choices:
    return among(text, {name: f"{name}: {setting.meaning}" for name, setting in SETTINGS.items()})


@labelled(LabelForm(" (", r"now\)"))
async def setting_values(request: Request, text: str, filled: Filled) -> Choices:
    setting = find_setting(str(filled.get("setting") or ""))
    now = setting.shown(request.table.rules)
    labels = {value: f"{value} (now)" if value == now else value for value in setting.form.examples}
    return or_as_typed(text, among(text, labels))


async def npcs_to_add(request: Request, text: str, filled: Filled) -> Choices:
    """For a GM: their own library, the groups that are here, and then the stock foes."""
    if not request.rights.is_gm:
        return []
    kept = [entry.name for entry in shelf.entries(request) if not entry.is_encounter]
    groups = [npc.group for npc in request.table.characters() if npc.group]
    return unlabelled(text, [*kept, *groups, *stock_foes()])


async def library_entries(request: Request, text: str, filled: Filled) -> Choices:
    return among(text, {name: name for name in keeping.by_offered_name(request)})


async def encounters(request: Request, text: str, filled: Filled) -> Choices:
    return among(text, {entry.name: entry.name for entry in shelf.entries(request) if entry.is_encounter})
