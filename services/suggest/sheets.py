"""Levels, and what is on a character's sheet."""

from dataclasses import replace

from parsing.dice import looks_like_dice
from parsing.levels import level_or_number
from parsing.likeness import holding
from parsing.names import match
from parsing.narration import is_narration
from rules.building.offer import offer_at
from rules.character import Character
from rules.forms import switches_of
from rules.ladder import LEGENDARY, TERRIBLE, Ladder
from rules.sheet import USUAL_ATTRIBUTES, Power, Sheet
from rules.text.names import fold
from services.core import lookup
from services.core.pools import Pool, pools_of
from services.core.request import Request
from services.labels import Choices, Filled, LabelForm, labelled
from services.suggest.choices import MOST_CHOICES, among, matching, or_as_typed, unlabelled
from services.suggest.names import visible_names

_MOST_SEARCHED = 1_000  # names, for slips of typing. Past that only the plain search is quick enough


def subject_of(request: Request, filled: Filled) -> Character | None:
    """The character that the command is for, if the caller may read its sheet."""
    who = filled.get("who")
    character = lookup.find_several(request, str(who))[0] if who else lookup.usual(request)
    return character if character and request.rights.may_play(character) else None


def sheet_for(request: Request, filled: Filled) -> Sheet:
    """The sheet that the command is for, or a blank one if the caller may not read it."""
    character = subject_of(request, filled)
    return character.sheet if character else Sheet("")


def level_labels(ladder: Ladder, lowest: int = TERRIBLE, highest: int = LEGENDARY) -> dict[str, str]:
    return {ladder.word(level): ladder.label(level) for level in range(lowest, highest + 1)}


def _traits(request: Request, filled: Filled) -> dict[str, str]:
    ladder = request.table.ladder
    return {
        name: f"{name}: {ladder.label(level)}" for name, level in sheet_for(request, filled).levels.items()
    }


def _level_words(request: Request, filled: Filled) -> list[str]:
    return list(level_labels(request.table.ladder))


def _names_on_sheet(request: Request, filled: Filled) -> list[str]:
    sheet = sheet_for(request, filled)
    return [*sheet.levels, *(power.name for power in sheet.powers)]


def _is_a_level(request: Request, remark: str) -> bool:
    return level_or_number(request.table.ladder, remark) is not None


NUMBER_PATTERN = r"[-+−]?\d+"
LEVEL_FORM = LabelForm(" (", rf"{NUMBER_PATTERN}\)", _level_words, in_free_text=True)
_TRAIT = LabelForm(": ", rf"[^:()]+ \({NUMBER_PATTERN}\)", _names_on_sheet, confirms=_is_a_level)


@labelled(LEVEL_FORM)
async def levels(request: Request, text: str, filled: Filled) -> Choices:
    return or_as_typed(text, among(text, level_labels(request.table.ladder)))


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


@labelled(replace(_TRAIT, in_free_text=True), LEVEL_FORM)
async def rollable(request: Request, text: str, filled: Filled) -> Choices:
    """What /roll takes: dice as typed, the character's traits, and levels."""
    if is_narration(text):
        return []  # a suggestion would take the place of the prose
    if text.strip() and looks_like_dice(text):
        return [(text, text)]
    saved = {name: name for name, _ in sheet_for(request, filled).saved_rolls}
    return or_as_typed(
        text, among(text, _traits(request, filled) | saved | level_labels(request.table.ladder))
    )


async def table_traits(request: Request, text: str, filled: Filled) -> Choices:
    """The traits on the sheets here that the caller may read, then the campaign's and the usual ones."""
    traits = lookup.readable_traits(request, request.table.characters())
    if len(traits) > _MOST_SEARCHED:
        traits = (await request.aside(holding, text, traits) if text else traits)[:_MOST_SEARCHED]
    lists = request.table.lists
    return unlabelled(text, [*traits, *lists.attributes, *lists.skills, *USUAL_ATTRIBUTES])


@labelled(LEVEL_FORM)
async def defences(request: Request, text: str, filled: Filled) -> Choices:
    """What an attack's `vs` takes: a trait to defend with, or a difficulty."""
    names = await table_traits(request, text, filled) if text else [("Dodge", "Dodge"), ("Will", "Will")]
    return list(dict.fromkeys([*names, *among(text, level_labels(request.table.ladder))]))


@labelled(LabelForm(": ", "the same trait", visible_names), LEVEL_FORM)
async def opponents(request: Request, text: str, filled: Filled) -> Choices:
    """A level, or `Name: Trait`."""
    typed_name, colon, typed_trait = text.partition(":")
    known = lookup.visible(request)
    if not colon or not (name := match(typed_name, known)):
        rivals = {name: f"{name}: the same trait" for name in known}
        return or_as_typed(text, among(text, level_labels(request.table.ladder) | rivals))
    rival = request.table.character(known[name].id)
    if request.rights.may_play(rival):
        names = list(rival.sheet.levels)
    else:
        names = [*sheet_for(request, filled).levels, *USUAL_ATTRIBUTES]
    values = [f"{name}: {trait}" for trait in matching(typed_trait, dict.fromkeys(names))]
    return or_as_typed(text, [(value, value) for value in values[:MOST_CHOICES]])


def _attack_label(attack: Power) -> str:
    """Not "Knife +1", which is how one types an attack with a bonus other than the sheet's."""
    return attack.name if attack.effect else f"{attack.name} · {attack.rank:+d}"


@labelled(LabelForm(" · ", NUMBER_PATTERN, _names_on_sheet))
async def attacks(request: Request, text: str, filled: Filled) -> Choices:
    labels = {attack.name: _attack_label(attack) for attack in sheet_for(request, filled).attacks}
    return or_as_typed(text, among(text, labels))


@labelled(LabelForm(": ", "on|off", _names_on_sheet))
async def switches(request: Request, text: str, filled: Filled) -> Choices:
    """The character's powers that can be switched, each shown as on or off."""
    character = subject_of(request, filled)
    if character is None:
        return []
    names = (power.name for power in switches_of(character.sheet))
    return among(
        text, {name: f"{name}: {'on' if character.condition.is_on(name) else 'off'}" for name in names}
    )


def _pools(request: Request, filled: Filled) -> list[Pool]:
    character = subject_of(request, filled)
    return pools_of(request.table, character) if character else []


def _pool_names(request: Request, filled: Filled) -> dict[str, str]:
    return {pool.label: pool.name for pool in _pools(request, filled)}


@labelled(LabelForm(": ", NUMBER_PATTERN, _pool_names))
async def pools(request: Request, text: str, filled: Filled) -> Choices:
    return among(text, {pool.name: f"{pool.label}: {pool.amount}" for pool in _pools(request, filled)})
