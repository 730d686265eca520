"""What an edit changed: two sheets compared, as values for a view to word."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from rules.sheet import Power, Sheet, Trait
from rules.text.names import fold, key_of
from rules.text.power_words import shift_words, vulnerability_words

Rated = TypeVar("Rated", Trait, Power)
_LONGEST_TEXT = 60


@dataclass(frozen=True)
class Stated:
    """What a sheet says of one thing. With nothing set, it says nothing."""

    level: int | None = None
    bonus: int | None = None
    number: int | None = None
    text: str = ""


@dataclass(frozen=True)
class Difference:
    """`was` equals `now` for what is only named, such as the notes."""

    name: str
    how: Literal["changed", "added", "removed"] = "changed"
    was: Stated = Stated()
    now: Stated = Stated()
    kind: str = ""  # what was added or removed: skill, weapon, gift and so on
    aspect: str = ""  # the part of a trait or power that changed, unless it is the rating


def differences(old: Sheet, new: Sheet) -> list[Difference]:
    """Empty only if the sheets are equal. What matters most in play comes first."""
    found = [
        *_changed({"Name": Stated(text=old.name)}, {"Name": Stated(text=new.name)}),
        *_of_rated(old.traits, new.traits),
        *_of_rated(old.powers, new.powers),
        *_changed(_figures(old), _figures(new)),
        *_of_counts("pool", dict(old.pools), dict(new.pools)),
        *_of_lasting(dict(old.lasting), dict(new.lasting)),
        *_of_counts("spell", dict(old.spells), dict(new.spells)),
        *_of_texts("saved roll", *(tuple(map(" ".join, sheet.saved_rolls)) for sheet in (old, new))),
        *_of_texts("gift", old.gifts, new.gifts),
        *_of_texts("fault", old.faults, new.faults),
    ]
    if old.spell_effects != new.spell_effects:
        found.append(Difference("spells' dice or saves"))
    if old.notes != new.notes:
        found.append(Difference("notes"))
    return found or ([] if old == new else [Difference("order or spelling")])


def _changed(old: Mapping[str, Stated], new: Mapping[str, Stated]) -> Iterator[Difference]:
    return (Difference(name, was=was, now=new[name]) for name, was in old.items() if was != new[name])


def _of_rated(old: Sequence[Rated], new: Sequence[Rated]) -> Iterator[Difference]:
    before, after = _by_name(old), _by_name(new)
    for key, entry in after.items():
        if key not in before:
            yield Difference(entry.name, "added", now=_rating(entry), kind=entry.kind)
        elif entry != before[key]:
            yield from _of_entry(before[key], entry)
    for key, entry in before.items():
        if key not in after:
            yield Difference(entry.name, "removed", was=_rating(entry), kind=entry.kind)


def _by_name(entries: Sequence[Rated]) -> dict[tuple[str, int], Rated]:
    """Namesakes, such as a Shield that is both weapon and armour, are told apart by their order."""
    seen, keyed = Counter[str](), {}
    for entry in entries:
        name = fold(entry.name)
        seen[name] += 1
        keyed[name, seen[name]] = entry
    return keyed


def _of_entry(old: Rated, new: Rated) -> Iterator[Difference]:
    if _rating(old) != _rating(new):
        yield Difference(new.name, was=_rating(old), now=_rating(new))
    elif old.cost != new.cost:
        yield Difference(new.name, aspect="stated cost")
    for change in _changed(_aspects(old), _aspects(new)):
        yield Difference(new.name, was=change.was, now=change.now, aspect=change.name)
    if old.remark != new.remark:
        yield Difference(new.name, aspect="remark")


def _rating(entry: Trait | Power) -> Stated:
    return Stated(entry.level, entry.bonus if isinstance(entry, Power) else None)


def _aspects(entry: Trait | Power) -> dict[str, Stated]:
    if isinstance(entry, Trait):
        return {"kind": _text(entry.kind), "difficulty": _text(entry.difficulty)}
    activation = entry.activation
    return {
        "kind": _text(entry.kind),
        "range": Stated(entry.range),
        "area": Stated(entry.area),
        "marks": _text(", ".join(entry.marks)),
        "skill": _text(entry.skill),
        "kind of damage": _text(", ".join(entry.deals)),
        "only against": _text(", ".join(entry.against)),
        "effect": _text(", ".join(map(shift_words, entry.shifts))),
        "rounds": Stated(number=entry.rounds),
        "pool": _text(entry.spends),
        "lethal %": Stated(number=entry.lethal_percent),
        "needs": Stated(entry.needs),
        "faults": Stated(number=entry.faults),
        "activation": Stated(number=activation.cost if activation else None),
        "upkeep": Stated(number=activation.upkeep if activation else None),
        "upkeep period": _text(activation.per if activation and activation.upkeep else ""),
    }


def _figures(sheet: Sheet) -> dict[str, Stated]:
    return {
        "Strength Scale": Stated(number=sheet.strength_scale),
        "Mass Scale": Stated(number=sheet.mass_scale),
        "Speed Scale": Stated(number=sheet.speed_scale),
        "Any other trait": Stated(sheet.default),
        "Portrait": _text(sheet.portrait and f"picture {key_of(sheet.portrait)[:4]}"),
        "Wound boxes": _text("/".join(map(str, sheet.wound_boxes))),
        "Stun boxes": _text("/".join(map(str, sheet.stun_boxes))),
        "Shown pools": _text(", ".join(sheet.shown_pools)),
        "Object": _text("yes" if sheet.is_object else "no"),
        "Attacks with": _text(sheet.attacks_with),
        "Defends with": _text(sheet.defends_with),
        "Vulnerable": _text(vulnerability_words(sheet.vulnerable)),
        "Immune": _text(", ".join(sheet.immune)),
        "Starting Fudge points": Stated(number=sheet.fudge_points),
        "Starting EP": Stated(number=sheet.ep),
        "Ité": Stated(number=sheet.ite),
        "Potential": Stated(number=sheet.potential),
        "Psionic attribute": _text(sheet.psionic_attribute),
        "Wild talent": _text("yes" if sheet.wild_talent else "no"),
        "Scale's stated cost": Stated(number=sheet.scale_cost),
    }


def _of_counts(kind: str, old: Mapping[str, int], new: Mapping[str, int]) -> Iterator[Difference]:
    for name in {**new, **old}:
        was, now = Stated(number=old.get(name)), Stated(number=new.get(name))
        if name not in old:
            yield Difference(name, "added", now=now, kind=kind)
        elif name not in new:
            yield Difference(name, "removed", was=was, kind=kind)
        elif was != now:
            yield Difference(name, was=was, now=now)


def _of_lasting(old: Mapping[str, bool], new: Mapping[str, bool]) -> Iterator[Difference]:
    marks = {True: "lasting", False: "refills", None: ""}
    for name in {**new, **old}:
        was, now = _text(marks[old.get(name)]), _text(marks[new.get(name)])
        if was != now:
            yield Difference(name, was=was, now=now, aspect="mark")


def _of_texts(kind: str, old: Sequence[str], new: Sequence[str]) -> Iterator[Difference]:
    before, after = Counter(old), Counter(new)
    yield from (Difference(_short(text), "added", kind=kind) for text in (after - before).elements())
    yield from (Difference(_short(text), "removed", kind=kind) for text in (before - after).elements())


def _text(text: str) -> Stated:
    return Stated(text=_short(text))


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_TEXT else text[: _LONGEST_TEXT - 1] + "…"
