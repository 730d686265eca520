"""A select for each thing that can be chosen on a page. An option says what it costs."""

from rules.building import edits, steps
from rules.building.audit import skill_cost
from rules.building.edits import Aspect
from rules.building.steps import Verb
from rules.ladder import level_of, rank
from rules.power_costs import area_metres, price_of, range_metres
from rules.sheet import Power
from rules.text.sentences import counted
from services.building.builder import BuilderPage
from views.builder.lines import power_text
from views.components import Select, SelectOption
from views.controls.builder import ChooseStep
from views.text import clip

_PICK = {
    "attributes": "Change an attribute",
    "skills": "Add or change a skill",
    "gifts": "Add or remove a gift",
    "faults": "Add or remove a fault",
    "gear": "Add or remove gear",
    "powers": "Change a power",
}
_TYPES = {
    "attack": "Deals damage",
    "defense": "Stops damage",
    "movement": "Gets you there",
    "sense": "Notices what others can't",
    "alteration": "Changes someone or something",
}


def selects_of(page: BuilderPage) -> list[Select]:
    return [
        Select(_placeholder(page, verb), ChooseStep(page.draft_id, verb), _options(page, verb, values))
        for verb, values in steps.choices(page.bench, page.offer).items()
        if verb not in ("open", "remove")
    ]


def _placeholder(page: BuilderPage, verb: Verb) -> str:
    """It holds the present value too, as a selected option would hide what the select is for."""
    bench, power = page.bench, page.bench.power
    if verb == "pick":
        return _PICK[bench.part]
    if verb == "page":
        count = len(steps.pages(bench, page.offer))
        return f"More {bench.part}: page {min(bench.page + 1, count)} of {count}"
    if verb == "level":
        held = edits.trait_called(bench.sheet, bench.trait_name)
        now = page.ladder.word(held.level) if held else "choose one"
        return f"{'Skill level' if power else 'Level'}: {now}"
    if power is None:
        return "Add a power" if verb == "type" else f"Which {bench.new_kind} power?"
    return {
        "rank": f"Rank: {power.rank}",
        "range": f"Range: {_reach('range', 0 if power.range is None else rank(power.range))}",
        "area": f"Area: {_reach('area', 0 if power.area is None else rank(power.area))}",
        "fault": f"Faults: {power.faults or 'none'}",
        "skill": f"Rolls: {edits.skill_for(power)}",
    }[verb]


def _options(page: BuilderPage, verb: Verb, values: list[str]) -> list[SelectOption]:
    power = page.bench.power
    match verb:
        case "pick":
            return [_entry(page, name) for name in values]
        case "page":
            return [
                SelectOption(
                    f"Page {index + 1}", str(index), f"{clip(names[0], 40)} to {clip(names[-1], 40)}"
                )
                for index, names in enumerate(steps.pages(page.bench, page.offer))
            ]
        case "level":
            return [_level(page, int(level)) for level in values]
        case "type":
            return [SelectOption(kind.title(), kind, _TYPES[kind]) for kind in values]
        case "rank" | "range" | "area" if power:
            return [_rating(page, power, verb, int(ranks)) for ranks in values]
        case "fault" if power:
            return [_fault(power, fault) for fault in values]
    return [SelectOption(name, name) for name in values]


def _entry(page: BuilderPage, name: str) -> SelectOption:
    sheet, part = page.bench.sheet, page.bench.part
    is_held = name in steps.held_in(sheet, part)
    if part in ("attributes", "skills"):
        return SelectOption(name, name, page.ladder.label(sheet.level(name)) if is_held else "")
    if part in ("gifts", "faults"):
        return SelectOption(f"Remove {name}" if is_held else name, name)
    power = next(power for power in (*sheet.powers, *page.offer.gear) if power.name == name)
    if not is_held or part == "powers":
        return SelectOption(name, name, power_text(power))
    return SelectOption(f"{'Remove' if power.kind == 'armor' else 'Change or remove'} {name}", name)


def _level(page: BuilderPage, level: int) -> SelectOption:
    kind = page.bench.trait_kind
    cost = level if kind == "attribute" else skill_cost(level)
    price = f"{'Costs' if cost > 0 else 'Gives back'} {counted(abs(cost), f'{kind} level')}"
    return SelectOption(page.ladder.label(level), str(level), price if cost else "Free")


def _rating(page: BuilderPage, power: Power, aspect: Aspect, ranks: int) -> SelectOption:
    label = (
        f"Rank {ranks}: {page.ladder.word(level_of(ranks))}" if aspect == "rank" else _reach(aspect, ranks)
    )
    return SelectOption(label, str(ranks), _new_price(edits.rated(power, aspect, ranks)))


def _reach(aspect: Aspect, ranks: int) -> str:
    if aspect == "range":
        return f"{int(range_metres(ranks)):,} m (rank {ranks})" if ranks else "Touch"
    return f"{int(area_metres(ranks)):,} m radius (rank {ranks})" if ranks else "One target"


def _fault(power: Power, fault: str) -> SelectOption:
    label = f"Remove: {fault}" if fault in edits.faults_of(power) else fault
    return SelectOption(label, fault, _new_price(edits.with_fault_toggled(power, fault)))


def _new_price(power: Power) -> str:
    return f"The power then costs {counted(price_of(power), 'power level')}"
