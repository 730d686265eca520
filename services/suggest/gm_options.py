"""What a GM's commands take: damage, cures, tags, settings, and entries of their library."""

from parsing.settings import SETTINGS, find_setting
from rules.character import Character
from rules.combat import by_hand
from rules.ladder import GOOD, SUPERB
from rules.table_rules import applies
from services.core import lookup
from services.core.request import Request
from services.core.tags import tags_known_to
from services.fights import recuperation, tag_command
from services.labels import Choices, Filled, LabelForm, any_of, labelled
from services.library import contents, shelf
from services.library.stock import stock_foes
from services.suggest.choices import among, or_as_typed, unlabelled
from services.suggest.sheets import level_labels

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
    number, rules = next(iter(text.split()), ""), request.table.rules
    if not number.isdecimal():
        return or_as_typed(
            text, among(text, {box: f"{box}: {_MARK_A_BOX}" for box in by_hand.boxes_at(rules)})
        )
    kinds = _KINDS_OF_DAMAGE if rules.stun != "off" else {"": _KINDS_OF_DAMAGE[" wound"]}
    labels = {number + kind: f"{number}{kind}: {means}" for kind, means in kinds.items()}
    return or_as_typed(text, among(text, labels))


_HEALING_RESULT = "a healing result"
_CURES = {"all": "both tracks", "stun": "the whole track", "scratches": "all of them"}
_CURES |= dict.fromkeys(by_hand.BOXES, "one box")


@labelled(LabelForm(": ", any_of([_HEALING_RESULT, *_CURES.values()])))
async def cures(request: Request, text: str, filled: Filled) -> Choices:
    meanings = {cure: _CURES[cure] for cure in by_hand.cures_at(request.table.rules)}
    meanings |= dict.fromkeys(level_labels(request.table.ladder, GOOD, SUPERB), _HEALING_RESULT)
    return among(text, {cure: f"{cure}: {means}" for cure, means in meanings.items()})


def _tagged(request: Request, filled: Filled) -> list[Character]:
    return lookup.find_several(request, str(filled["who"])) if filled.get("who") else []


def _tag_texts(request: Request, filled: Filled) -> list[str]:
    return [tag.text for character in _tagged(request, filled) for tag in tags_known_to(request, character)]


@labelled(LabelForm(": ", "remove it", _tag_texts))
async def tags(request: Request, text: str, filled: Filled) -> Choices:
    tagged = _tagged(request, filled)
    texts = [tag.text for character in tagged for tag in tag_command.changeable_tags(request, character)]
    return or_as_typed(text, among(text, {tag: f"{tag}: remove it" for tag in texts}))


async def ways_to_rest(request: Request, text: str, filled: Filled) -> Choices:
    table = request.table
    added = (way for hooks in table.supplements if table.plays(hooks) for way in hooks.ways_to_rest)
    return unlabelled(text, list(dict.fromkeys([*added, recuperation.USUAL_REST])))


@labelled(LabelForm(": ", any_of(setting.meaning for setting in SETTINGS.values())))
async def settings(request: Request, text: str, filled: Filled) -> Choices:
    names = (name for name in SETTINGS if applies(request.table.rules, name))
    return among(text, {name: f"{name}: {SETTINGS[name].meaning}" for name in names})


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
    return among(text, {name: name for name in contents.by_offered_name(request)})


async def encounters(request: Request, text: str, filled: Filled) -> Choices:
    return among(text, {entry.name: entry.name for entry in shelf.entries(request) if entry.is_encounter})
