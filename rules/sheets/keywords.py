"""Entries that begin with a keyword: `Scale: 2`, `Weapon: Knife +1`, `Pool: Arrows 20`."""

import re
from collections.abc import Callable
from dataclasses import replace

from rules.ladder import Ladder
from rules.limits import POOL, read_number
from rules.names import fold
from rules.sheets.draft import Draft
from rules.sheets.power_text import read_power, take_marks
from rules.sheets.scan import mask, peel, split_outside
from rules.sheets.sheet import Power, PowerKind

Handler = Callable[[Draft, re.Match[str], Ladder], bool | None]  # False: not this keyword after all

POWER_WORDS: dict[str, PowerKind] = {
    "attack": "attack",
    "defense": "defense",
    "defence": "defense",
    "movement": "movement",
    "sense": "sense",
    "alteration": "alteration",
    "psi": "psi",
    "weapon": "weapon",
    "armor": "armor",
    "armour": "armor",
    "shield": "armor",
}
_TELLING_NAMES: dict[PowerKind, str] = {
    "armor": r"\b(armou?r|mail|chainmail|plate|shield|vest|helm|helmet|kevlar|leather|jacket|hide)\b",
    "defense": r"\b(armou?r|shield|field|skin|hide|barrier|invulnerab\w+|resistance)\b",
    "movement": r"\b(fly|flying|flight|speed|run|running|swim\w*|leap\w*|jump\w*|teleport\w*|tunnel\w*)\b",
}
_RESERVED_POOLS = ("fudge", "fudge points", "ep", "psp", "ite")
_SCALES = {"": ("strength", "mass"), "strength/mass": ("strength", "mass"), "size": ("strength", "mass")}
_NUMBER = r"([+-]? ?\d+)"
_IS = r" ?[:=]? ?"
_KEYWORDS: list[tuple[re.Pattern[str], Handler]] = []


def _keyword(pattern: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        _KEYWORDS.append((re.compile(pattern + r"\.?", re.I), handler))
        return handler

    return register


@_keyword(
    rf"(?:alteration{_IS})?(?:(strength/mass|strength|mass|speed|size) )?scale{_IS}{_NUMBER}( ?[(\[].*)?"
)
def _scale(draft: Draft, found: re.Match[str], ladder: Ladder) -> None:
    which = fold(found[1] or "")
    draft.facts |= {f"{each}_scale": read_number(found[2]) for each in _SCALES.get(which, (which,))}
    stated, unread = take_marks(Power("alteration", ""), found[3] or "", ladder)
    if stated.cost is not None:
        draft.facts["scale_cost"] = draft.facts.get("scale_cost", 0) + stated.cost
    if unread:
        draft.notes.append(found[0])


@_keyword(rf"(fudge points?|fp|it[ée]|potential){_IS}(?:level )?(\d+)")
def _figure(draft: Draft, found: re.Match[str], _: Ladder) -> None:
    name = fold(found[1])
    draft.facts["fudge_points" if name[0] == "f" else name] = read_number(found[2])


@_keyword(rf"pool\b{_IS}(.+?):? (\d+)")
def _pool(draft: Draft, found: re.Match[str], _: Ladder) -> bool:
    if fold(found[1]) in _RESERVED_POOLS:
        return False
    draft.pools[fold(found[1])] = (found[1], read_number(found[2], POOL))
    return True


@_keyword(rf"default(?: level)?{_IS}(.+)")
def _default(draft: Draft, found: re.Match[str], ladder: Ladder) -> bool:
    if (level := ladder.value(found[1])) is not None:
        draft.facts["default"] = level
    return level is not None


@_keyword(rf"defends with\b{_IS}(.+)")
def _defends_with(draft: Draft, found: re.Match[str], _: Ladder) -> None:
    draft.facts["defends_with"] = found[1]


@_keyword(rf"(psionicist|wild talent)\b{_IS}([^\W\d][\w /'-]*)")
def _psionic(draft: Draft, found: re.Match[str], ladder: Ladder) -> bool:
    if ladder.read(found[2]) is not None:
        return False
    draft.facts |= {"psionic_attribute": found[2], "wild_talent": fold(found[1]) == "wild talent"}
    return True


@_keyword(r"object")
def _object(draft: Draft, _: re.Match[str], __: Ladder) -> None:
    draft.facts["is_object"] = True


@_keyword(rf"(?:total )?(?:offensive(?: damage)?(?: factors?)?|odf){_IS}([+-]?\d.*)")
def _offence(draft: Draft, found: re.Match[str], _: Ladder) -> None:
    for part in split_outside(found[1], "[,;]"):
        total = re.fullmatch(r"([+-]?\d+)\b(?: with)?(.*)", part)
        if total:
            draft.add_total_offence(total[2].strip(" ().") or "Attack", read_number(total[1]))
        else:
            draft.notes.append(part)


@_keyword(rf"(?:total )?(?:defensive(?: damage)?(?: factors?)?|ddf){_IS}{_NUMBER}( ?\(.*)?")
def _defence(draft: Draft, found: re.Match[str], _: Ladder) -> None:
    draft.total_defence = read_number(found[1])
    if found[2]:
        draft.notes.append(found[0])


def read_keyword(draft: Draft, entry: str, ladder: Ladder) -> bool:
    """Read a one-line fact such as Scale, if that is what the entry is."""
    found = ((pattern.fullmatch(entry), handler) for pattern, handler in _KEYWORDS)
    return any(handler(draft, match, ladder) is not False for match, handler in found if match)


def read_keyed_power(draft: Draft, entry: str, ladder: Ladder, colon_only: bool, among_powers: bool) -> bool:
    """Read `Attack: Flame Blast +6`. `Attack: Good` and `Sense Motive: Good` are traits, and are left."""
    found = re.fullmatch(r"([a-z]+)(:| -| ?(?=[ +])) ?(.+)", entry, re.I)
    kind = POWER_WORDS.get(fold(found[1])) if found else None
    if not found or not kind:
        return False
    text, colon = found[3], bool(found[2].strip())
    power = read_power(kind, _without_speed_scale(draft, kind, text), ladder)
    if power.name == kind.title() and not text.lower().startswith(kind):
        power = replace(power, name=found[1].title())
        if power.bonus is None and not among_powers:
            return False
    elif not colon and power.bonus is None and (colon_only or ":" in mask(text) or not _has_rating(power)):
        return kind == "sense" and not colon_only and ":" not in mask(text) and _add(draft, power)
    return _add(draft, power)


def _has_rating(power: Power) -> bool:
    return power.level is not None or power.bonus is not None or bool(power.marks)


def read_bare_power(draft: Draft, entry: str, ladder: Ladder, section: str) -> bool:
    """Under a heading such as Powers or Gear, an entry's kind follows from the heading and its name."""
    name = fold(entry)
    rated = read_power("attack", entry, ladder)
    telling = [kind for kind, pattern in _TELLING_NAMES.items() if re.search(pattern, fold(rated.name))]
    if section in POWER_WORDS:
        kind = POWER_WORDS[section]
    elif section == "gear":
        kind = "armor" if "armor" in telling or "ddf" in name else "weapon"
    elif rated.bonus is not None:
        kind = "defense" if "defense" in telling or "defens" in name else "attack"
    else:
        kind = "movement" if "movement" in telling else "alteration"
    if not _has_rating(rated) and (section in ("gear", "weapon", "armor") or _is_prose(entry)):
        return False
    if section == "gear" and rated.bonus is None:
        return False
    if section not in POWER_WORDS and _has_rating(rated):
        draft.guesses.append(f"{rated.name} has no type, so I took it as {kind.title()}.")
    return _add(draft, read_power(kind, _without_speed_scale(draft, kind, entry), ladder))


def _is_prose(entry: str) -> bool:
    bare = peel(entry)[0]
    return len(bare.split()) > 5 or ":" in bare


def _without_speed_scale(draft: Draft, kind: PowerKind, text: str) -> str:
    """`Flying Great at Scale 2` sets the character's Speed Scale."""
    scale = re.search(r"(?: at)? scale:? ?([+-]?\d+)", text, re.I) if kind == "movement" else None
    if scale is None:
        return text
    draft.facts["speed_scale"] = read_number(scale[1])
    return text[: scale.start()] + text[scale.end() :]


def _add(draft: Draft, power: Power) -> bool:
    if power.kind == "sense" and power.level is None and power.bonus is None:
        stated = "" if power.cost is None else f"{power.cost} power levels"
        draft.gifts.append(power.name + "".join(f" ({each})" for each in (power.remark, stated) if each))
    else:
        draft.powers.append(power)
    draft.check_size()
    return True
