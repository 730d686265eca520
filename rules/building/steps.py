"""The builder as a value: a sheet and the page that is open, what can be chosen there, and what that does."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

from rules.building import edits
from rules.building.catalogue import POWER_FAULTS, POWER_NAMES
from rules.building.offer import BuilderOffer
from rules.errors import Refusal
from rules.ladder import LEGENDARY, SUPERB, TERRIBLE
from rules.sheet import Power, PowerKind, Sheet, TraitKind
from rules.text.names import fold

Part = Literal["summary", "attributes", "skills", "gifts", "faults", "gear", "powers"]
Verb = Literal[
    "open", "page", "pick", "level", "remove", "type", "name", "rank", "range", "area", "fault", "skill"
]
PAGE_SIZE = 25
MOST_POWERS = 12
_LONGEST_VALUE = 50  # characters, which a select takes even if each is two units wide
_RANKS, _REACHES = range(1, 13), range(11)


@dataclass(frozen=True)
class Bench:
    """`focus` is the name of the trait, power or piece of gear that is being changed."""

    sheet: Sheet
    part: Part = "summary"
    page: int = 0
    focus: str = ""
    new_kind: PowerKind | None = None  # set while a new power waits for its name
    entry: str = ""  # the key of any entry, while the page for changing it is open

    @property
    def power(self) -> Power | None:
        held = self.sheet.powers if self.part in ("gear", "powers") else ()
        return next((power for power in held if power.name == self.focus), None)

    @property
    def trait_name(self) -> str:
        """The trait whose level can be chosen now: the one in focus, or the skill of the attack in focus."""
        return edits.skill_for(self.power) if self.power else self.focus

    @property
    def trait_kind(self) -> TraitKind:
        if held := edits.trait_called(self.sheet, self.trait_name):
            return held.kind
        return "attribute" if self.part == "attributes" else "skill"


def parts(sheet: Sheet, offer: BuilderOffer) -> list[Part]:
    """Those that have a page, in order."""
    has_powers = offer.has_powers or held_in(sheet, "powers")
    return [part for part in get_args(Part) if part != "summary" and (part != "powers" or has_powers)]


def held_in(sheet: Sheet, part: Part) -> list[str]:
    if part in ("attributes", "skills"):
        return [trait.name for trait in sheet.traits if f"{trait.kind}s" == part]
    if part in ("gear", "powers"):
        return [power.name for power in sheet.powers if edits.is_gear(power) == (part == "gear")]
    return list({"gifts": sheet.gifts, "faults": sheet.faults}.get(part, ()))


def pages(bench: Bench, offer: BuilderOffer) -> list[list[str]]:
    """The open part's list, cut to fit in selects: what the sheet holds, and then what it could."""
    sheet, part, lists = bench.sheet, bench.part, offer.lists
    offered = {
        "attributes": list(lists.attributes),
        "skills": sorted(lists.skills, key=fold),
        "gifts": sorted(lists.gifts, key=fold),
        "faults": sorted(lists.faults, key=fold),
        "gear": [item.name for item in offer.gear],
    }.get(part, [])
    held = held_in(sheet, part)
    taken = set(
        map(fold, [trait.name for trait in sheet.traits] if part in ("attributes", "skills") else held)
    )
    listable = dict.fromkeys(name for name in held if len(name) <= _LONGEST_VALUE)  # the rest are entries
    names = [*listable, *(name for name in offered if fold(name) not in taken)]
    return [names[start : start + PAGE_SIZE] for start in range(0, len(names), PAGE_SIZE)]


def choices(bench: Bench, offer: BuilderOffer) -> dict[Verb, list[str]]:
    """All that can be done next, as the values that each verb takes."""
    if bench.new_kind:
        held = held_in(bench.sheet, "powers")
        found: dict[Verb, list[str]] = {
            "name": [name for name in POWER_NAMES[bench.new_kind] if name not in held]
        }
    elif bench.focus:
        found = _changes(bench, offer)
    else:
        found = _lists(bench, offer)
    found["open"] = ["summary", *parts(bench.sheet, offer)]
    return {verb: values for verb, values in found.items() if values}


def _lists(bench: Bench, offer: BuilderOffer) -> dict[Verb, list[str]]:
    found: dict[Verb, list[str]] = {}
    if listed := pages(bench, offer):
        found["pick"] = listed[min(bench.page, len(listed) - 1)]
    if len(listed) > 1:
        found["page"] = [str(page) for page in range(len(listed))]
    held = held_in(bench.sheet, "powers")
    if bench.part == "powers" and len(held) < MOST_POWERS:
        found["type"] = [kind for kind, names in POWER_NAMES.items() if not set(names) <= set(held)]
    return found


def _changes(bench: Bench, offer: BuilderOffer) -> dict[Verb, list[str]]:
    found: dict[Verb, list[str]] = {}
    sheet, power = bench.sheet, bench.power
    if power and not edits.is_gear(power):
        found["rank"] = list(map(str, _RANKS))
        if power.kind != "movement":
            found["range"] = found["area"] = list(map(str, _REACHES))
        found["fault"] = list(POWER_FAULTS)
    if power and power.kind == "weapon":
        found["skill"] = list(dict.fromkeys([edits.skill_for(power), *held_in(sheet, "skills")]))[:PAGE_SIZE]
    if bench.trait_name:
        highest = LEGENDARY if offer.has_powers else SUPERB
        found["level"] = [str(level) for level in range(highest, TERRIBLE - 1, -1)]
    if power or _is_removable(sheet, bench.focus):
        found["remove"] = [""]
    return found


def _is_removable(sheet: Sheet, name: str) -> bool:
    held = edits.trait_called(sheet, name)
    return held is not None and fold(name) not in map(fold, edits.needed_traits(sheet))


def step(bench: Bench, offer: BuilderOffer, verb: Verb, value: str) -> Bench:
    """A step in building a new character, which can always attack and defend."""
    after = bare_step(bench, offer, verb, value)
    return after if after.sheet == bench.sheet else replace(after, sheet=edits.playable(after.sheet))


def bare_step(bench: Bench, offer: BuilderOffer, verb: Verb, value: str) -> Bench:
    """Refuses what `choices` doesn't offer, as the table's lists or rules may have changed meanwhile."""
    offered = choices(bench, offer).get(verb, [])
    if verb == "pick" and offered:
        offered = [name for page in pages(bench, offer) for name in page]
    if value not in offered:
        raise Refusal(
            "That is no longer on offer, as this table's lists or rules have changed. "
            "Choose something else, or use /sheet build and press Continue."
        )
    if verb == "open":
        part = next(part for part in get_args(Part) if part == value)
        return Bench(bench.sheet, part, bench.page if part == bench.part else 0)
    if verb == "page":
        return replace(bench, page=int(value))
    if verb == "pick":
        return _picked(bench, offer, value)
    if verb == "type":
        return replace(bench, new_kind=next(kind for kind in POWER_NAMES if kind == value))
    if bench.new_kind:
        sheet = edits.with_power(bench.sheet, edits.new_power(bench.new_kind, value))
        return Bench(sheet, bench.part, focus=value)
    stays_open = bench.power is not None and verb != "remove"
    return replace(bench, sheet=_changed(bench, verb, value), focus=bench.focus if stays_open else "")


def _picked(bench: Bench, offer: BuilderOffer, name: str) -> Bench:
    """A gift, a fault or armour is added or removed at once. Anything else comes into focus."""
    sheet = bench.sheet
    if bench.part == "gifts":
        return replace(bench, sheet=replace(sheet, gifts=edits.toggled(sheet.gifts, name)))
    if bench.part == "faults":
        return replace(bench, sheet=replace(sheet, faults=edits.toggled(sheet.faults, name)))
    if bench.part == "gear" and name not in held_in(sheet, "gear"):
        item = next(item for item in offer.gear if item.name == name)
        return replace(
            bench, sheet=edits.with_power(sheet, item), focus=name if item.kind == "weapon" else ""
        )
    focused = replace(bench, focus=name)
    if focused.power and focused.power.kind == "armor":
        return replace(bench, sheet=edits.without_power(sheet, focused.power))
    return focused


def _changed(bench: Bench, verb: Verb, value: str) -> Sheet:
    sheet, power = bench.sheet, bench.power
    if verb == "level":
        return edits.with_trait(sheet, bench.trait_name, int(value), bench.trait_kind)
    if power is None:
        return edits.without_trait(sheet, bench.focus)
    match verb:
        case "rank" | "range" | "area":
            return edits.with_power(sheet, edits.rated(power, verb, int(value)))
        case "fault":
            return edits.with_power(sheet, edits.with_fault_toggled(power, value))
        case "skill":
            return edits.with_power(sheet, replace(power, skill=value))
    return edits.without_power(sheet, power)
