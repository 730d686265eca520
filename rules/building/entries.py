"""A sheet as a list of entries, any of which can be renamed, rated anew, made another kind or removed."""

from dataclasses import dataclass, replace
from typing import Any, Literal, cast, get_args

from rules.ladder import FAIR
from rules.sheet import Power, PowerKind, Sheet, Trait, TraitKind, as_its_name_implies
from rules.text.names import fold, key_of
from rules.text.power_words import ATTACKING, DEFENDING, effect_words

EntryKind = TraitKind | PowerKind | Literal["gift", "fault", "note", "pool", "scale", "default", "name"]
TRAIT_KINDS, POWER_KINDS = get_args(TraitKind), get_args(PowerKind)
RATED_BY_BONUS = ("weapon", "armor", "attack", "defense")
TEXTS = {"gift": "gifts", "fault": "faults", "note": "notes"}  # with the sheet's field for each
SCALES = {"Scale": ("strength_scale", "mass_scale"), "Speed Scale": ("speed_scale",)}


@dataclass(frozen=True)
class SheetEntry:
    kind: EntryKind
    name: str  # for a gift, a fault or a note, this is its whole text
    level: int | None = None
    number: int | None = None  # a bonus, a Scale, or a pool's size

    @property
    def key(self) -> str:
        """Short enough for a select's value."""
        return f"{self.kind}.{key_of(self.name)}"


def entries_of(sheet: Sheet) -> list[SheetEntry]:
    entries = [
        SheetEntry("name", sheet.name),
        *(SheetEntry(trait.kind, trait.name, trait.level) for trait in sheet.traits),
    ]
    entries += [SheetEntry(power.kind, power.name, power.level, power.bonus) for power in sheet.powers]
    entries += [SheetEntry("gift", text) for text in sheet.gifts] + [
        SheetEntry("fault", text) for text in sheet.faults
    ]
    entries += [SheetEntry("pool", name, number=size) for name, size in sheet.pools]
    entries += [
        SheetEntry("scale", name, number=getattr(sheet, fields[-1])) for name, fields in SCALES.items()
    ]
    if sheet.default is not None:
        entries.append(SheetEntry("default", "Default", sheet.default))
    return [*entries, *(SheetEntry("note", text) for text in sheet.notes)]


def holds(sheet: Sheet, kind: str, name: str) -> bool:
    return _place_of(sheet, kind, name) is not None


def without(sheet: Sheet, entry: SheetEntry) -> Sheet:
    if entry.kind == "default":
        return replace(sheet, default=None)
    place = _place_of(sheet, entry.kind, entry.name)
    if place is None:
        return sheet
    kept = list(getattr(sheet, _field_of(entry.kind)))
    del kept[place]
    sheet = _with_field(sheet, _field_of(entry.kind), tuple(kept))
    pools = dict(sheet.pools)
    return replace(
        sheet,
        lasting=tuple(mark for mark in sheet.lasting if mark[0] in pools),
        shown_pools=tuple(name for name in sheet.shown_pools if name in pools),
    )


def replaced(sheet: Sheet, old: SheetEntry | None, new: SheetEntry) -> Sheet:
    """With `new` in the place of `old`, or added. The rest of the old one, such as its range, is kept."""
    if new.kind == "name":
        return replace(sheet, name=new.name)
    if new.kind == "default":
        return replace(sheet, default=new.level)
    if new.kind == "scale":
        scales: dict[str, Any] = dict.fromkeys(SCALES.get(new.name, SCALES["Scale"]), new.number or 0)
        return replace(without(sheet, old) if old and old.kind != "scale" else sheet, **scales)
    field = _field_of(new.kind)
    place = _place_of(sheet, old.kind, old.name) if old and _field_of(old.kind) == field else None
    if place is None and old:
        sheet = without(sheet, old)
    held = list(getattr(sheet, field))
    if place is None:
        held = [
            kept
            for kept in held
            if field not in ("traits", "pools") or fold(_name_of(kept)) != fold(new.name)
        ]
        held.append(_value_of(new, None))
    else:
        held[place] = _value_of(new, held[place])
    if field == "traits" and (place is None or (old and old.kind != new.kind)):
        held.sort(key=lambda trait: trait.kind)  # attributes come first
    sheet = _with_field(sheet, field, tuple(held))
    return (
        _following_name(sheet, old, new.name) if old and place is not None and old.name != new.name else sheet
    )


def _field_of(kind: str) -> str:
    if kind in TEXTS:
        return TEXTS[kind]
    if kind in TRAIT_KINDS:
        return "traits"
    return "pools" if kind == "pool" else "powers"


def _with_field(sheet: Sheet, field: str, value: Any) -> Sheet:
    return replace(sheet, **{field: value})


def _name_of(held: str | tuple[str, int] | Trait | Power) -> str:
    if isinstance(held, Trait | Power):
        return held.name
    return held if isinstance(held, str) else held[0]


def _place_of(sheet: Sheet, kind: str, name: str) -> int | None:
    for place, held in enumerate(getattr(sheet, _field_of(kind))):
        if _name_of(held) == name and getattr(held, "kind", kind) == kind:
            return place
    return None


def _value_of(entry: SheetEntry, before: Any) -> str | tuple[str, int] | Trait | Power:
    if entry.kind in TEXTS:
        return entry.name
    if entry.kind == "pool":
        return entry.name, entry.number or 0
    if entry.kind in TRAIT_KINDS:
        trait, level = before or Trait(entry.name, FAIR), entry.level or FAIR
        cost = trait.cost if level == trait.level else None  # it was stated for the old level
        return replace(trait, name=entry.name, level=level, kind=cast(TraitKind, entry.kind), cost=cost)
    kind = cast(PowerKind, entry.kind)
    power = _as_kind(before, kind) if before else Power(kind, entry.name)
    power = replace(power, name=entry.name, level=entry.level, bonus=entry.number)
    return as_its_name_implies(power)


def _as_kind(power: Power, kind: PowerKind) -> Power:
    """What a power of the new kind can't do, such as `vs fire` on an attack, is kept as a remark."""
    if any(power.kind in alike and kind in alike for alike in (ATTACKING, DEFENDING)):
        return replace(power, kind=kind)
    remark = "; ".join(filter(None, [power.remark, *effect_words(power)]))
    return replace(power, kind=kind, deals=(), against=(), shifts=(), rounds=None, remark=remark)


def _following_name(sheet: Sheet, old: SheetEntry, name: str) -> Sheet:
    """Whatever named the entry goes on naming it."""

    def now(other: str) -> str:
        return name if fold(other) == fold(old.name) else other

    if old.kind == "pool":
        powers = tuple(replace(power, spends=now(power.spends)) for power in sheet.powers)
        return replace(
            sheet,
            powers=powers,
            lasting=tuple((now(pool), lasts) for pool, lasts in sheet.lasting),
            shown_pools=tuple(map(now, sheet.shown_pools)),
        )
    if old.kind in TEXTS:
        return sheet
    if old.kind in TRAIT_KINDS:
        followed = []
        for power in sheet.powers:
            rolled = power.skill
            if not rolled and not power.effect:
                rolled = power.name
            followed.append(replace(power, skill=name) if now(rolled) == name else power)
        powers = tuple(followed)
        is_the_defence = fold(sheet.defence_trait) == fold(old.name)
        sheet = replace(sheet, powers=powers, defends_with=name if is_the_defence else sheet.defends_with)
    elif skill := sheet.skill_called(old.name):  # the attack rolled this skill because their names matched
        powers = tuple(
            replace(power, skill=power.skill or skill) if power.name == name else power
            for power in sheet.powers
        )
        sheet = replace(sheet, powers=powers)
    return replace(sheet, attacks_with=now(sheet.attacks_with))
