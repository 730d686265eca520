"""Writing a sheet as text that reads back the same."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from parsing.levels import spelled_level
from parsing.sheets.entries.spending import pool_named_in
from parsing.sheets.reader import read_sheet
from parsing.sheets.sections.naming import TITLE
from parsing.sheets.tokens.headings import find_heading, is_bookkeeping
from parsing.sheets.tokens.powers import ADDS_DAMAGE
from parsing.sheets.tokens.scan import mask, release, shelter_all, with_backslashes
from parsing.sheets.vocabulary import Vocabulary
from rules import limits
from rules.dice import Dice
from rules.errors import Refusal
from rules.ladder import Ladder
from rules.sheet import Power, Sheet, Trait
from rules.text.power_words import effect_words, vulnerability_words

_SIMPLE = re.compile(r"[^\W\d_][^\W_]*(?:[ '-][^\W_]+)*")
_BLANK = Sheet("Nobody")


def write_sheet(sheet: Sheet, vocabulary: Vocabulary) -> str:
    """Write a sheet as plain text that reads back as the same sheet.

    An entry is escaped only if it would otherwise be misread, like a skill called Default.
    """
    text = _write(sheet, vocabulary)
    too_long = len(text.encode(errors="replace")) > limits.SHEET_BYTES  # escaping would not make it readable
    if (
        too_long
        or len(sheet.gifts) + len(sheet.faults) + len(sheet.notes) > limits.SHEET_TEXTS
        or _reads_back(sheet, vocabulary)
    ):
        return text
    guarded: dict[str, Any] = {}
    for part in ("traits", "powers", "gifts", "faults", "pools", "spells", "saved_rolls", "notes"):
        entries = getattr(sheet, part)
        safe = {entry for entry in {*entries} if _is_safe(part, entry, vocabulary)}
        guarded[part] = tuple(entry if entry in safe else _sheltered(entry) for entry in entries)
    for part in ("name", "attacks_with", "defends_with"):
        if not _reads_back(_with(_BLANK, part, getattr(sheet, part)), vocabulary):
            guarded[part] = shelter_all(getattr(sheet, part))
    return _write(replace(sheet, **guarded), vocabulary)


def _is_safe(part: str, entry: object, vocabulary: Vocabulary) -> bool:
    """Whether an entry reads back with no escapes, whatever else is on its sheet."""
    alone = _with(_BLANK, part, (entry,))
    if isinstance(entry, Power):
        if any(map(pool_named_in, entry.remark.split("; "))):
            return False  # beside that pool, the remark would be read as spending it
        alone = replace(alone, pools=((entry.spends, 1),) if entry.spends else ())
    return _reads_back(alone, vocabulary)


def _with(sheet: Sheet, part: str, value: Any) -> Sheet:
    return replace(sheet, **{part: value})


def _reads_back(sheet: Sheet, vocabulary: Vocabulary) -> bool:
    try:
        return read_sheet(_write(sheet, vocabulary), vocabulary, Dice(lambda sides: 1)).sheet == sheet
    except Refusal:
        return False


def _sheltered(entry: Trait | Power | tuple[str, int] | str) -> Trait | Power | tuple[str, int] | str:
    if isinstance(entry, str):
        return shelter_all(entry)
    if isinstance(entry, tuple):
        return shelter_all(entry[0]), entry[1]
    entry = replace(entry, name=shelter_all(entry.name), remark=shelter_all(entry.remark))
    if isinstance(entry, Trait):
        return entry
    shifts = tuple(replace(shift, trait=shelter_all(shift.trait)) for shift in entry.shifts)
    return replace(entry, skill=shelter_all(entry.skill), spends=shelter_all(entry.spends), shifts=shifts)


def _write(sheet: Sheet, vocabulary: Vocabulary) -> str:
    ladder = vocabulary.ladder
    plain_name = _SIMPLE.fullmatch(sheet.name) and not (
        TITLE.search(sheet.name) or find_heading(sheet.name) or re.search(r"-\d", sheet.name)
    )
    lines = [sheet.name if plain_name else f"Name: {_escaped(sheet.name, ':')}"]
    for kind, traits in groupby(sheet.traits, key=lambda trait: trait.kind):
        lines += [f"{kind.title()}s:", *(f"  {_trait(trait, ladder)}" for trait in traits)]
    for gear, powers in groupby(sheet.powers, key=lambda power: power.kind in ("weapon", "armor")):
        lines += ["Gear:" if gear else "Powers:", *(f"  {write_power(power, ladder)}" for power in powers)]
    lines += [*_listing("Gift", sheet.gifts), *_listing("Fault", sheet.faults), *_facts(sheet, vocabulary)]
    lines += [f"Note: {_escaped(note, keep=';')}" for note in sheet.notes]
    return with_backslashes("\n".join(lines)) + "\n"


def _word(level: int, ladder: Ladder) -> str:
    """The usual word, which every table reads, unless this table has claimed it for another level."""
    usual = Ladder().word(level)
    return usual if spelled_level(ladder, usual) == level else Ladder(ladder.words).word(level)


def _escaped(text: str, also: str = "", keep: str = "") -> str:
    """Put a backslash before each mark that the reader would take for layout."""
    shape = mask(text)
    stray = re.sub(r'[(\[{"]\0*[)\]}"]', lambda found: "\0" * len(found[0]), shape)
    outside = {*f';|()[]{{}}"{also}'} - {*keep}
    escaped = ""
    for mark, bare in zip(text, stray, strict=True):
        if mark in "\\*_`~" or bare in outside:
            escaped += "\\"
        escaped += mark
    if escaped.endswith(",") and "," not in also:
        return f"{escaped[:-1]}\\,"  # a bare comma at the end would join this line to the next
    return escaped


def _trait(trait: Trait, ladder: Ladder) -> str:
    remarks = [f"cost {trait.cost}" if trait.cost is not None else "", _escaped(trait.remark, keep=";")]
    name = _escaped(trait.name, ",") + (f" ({trait.difficulty})" if trait.difficulty else "")
    return f"{name}: {_word(trait.level, ladder)}" + "".join(f" ({remark})" for remark in remarks if remark)


def write_power(power: Power, ladder: Ladder) -> str:
    rating = [_word(power.level, ladder)] if power.level is not None else []
    rating += [f"{power.bonus:+d}"] if power.bonus is not None else []
    name = _escaped(power.name, ",:+")
    needs_no_colon = (
        rating and _SIMPLE.fullmatch(power.name) and spelled_level(ladder, name.split()[-1]) is None
    )
    joiner = " " if needs_no_colon else ": "
    parts = [name + (joiner + " ".join(rating) if rating else ""), *_details(power, ladder)]
    remark = f" ({_escaped(power.remark, keep=';')})" if power.remark else ""
    if remark and not rating and not parts[1:]:
        remark = f":{remark}"  # or the brackets would join the name
    spends = f", uses {_escaped(power.spends, ',')}" if power.spends else ""
    skill = f", skill {_escaped(power.skill, ',')}" if power.skill else ""
    return f"{power.kind.title()}: {', '.join(parts)}{remark}{spends}{skill}"


def _details(power: Power, ladder: Ladder) -> Iterator[str]:
    if power.range is not None:
        yield f"{_word(power.range, ladder)} range"
    if power.area is not None:
        yield f"{_word(power.area, ladder)} area"
    if power.kind in ("armor", "defense") and (power.bonus or 0) < 0:
        yield ADDS_DAMAGE
    yield from ("as a power" if mark == "power" else mark for mark in power.marks)
    yield from map(_escaped, effect_words(power))
    if power.lethal_percent is not None:
        yield f"{power.lethal_percent}% lethal"
    if power.needs is not None:
        yield f"needs {_word(power.needs, ladder)}"
    if price := power.activation:
        yield f"{price.cost} PSP" if price.upkeep is None else f"{price.cost}+{price.upkeep}/{price.per}"
    if power.faults:
        yield f"{power.faults} faults" if power.faults > 1 else f"{power.faults} fault"
    if power.cost is not None:
        yield f"cost {power.cost}"


def _listing(label: str, items: tuple[str, ...]) -> list[str]:
    line = ", ".join(items)
    if items and len(line) <= 80 and all(map(_SIMPLE.fullmatch, items)) and not is_bookkeeping(line):
        return [f"{label}s: {line}"]
    return [f"{label}: {_escaped(item)}" for item in items]


def _facts(sheet: Sheet, vocabulary: Vocabulary) -> Iterator[str]:
    scales = {"Strength Scale": sheet.strength_scale, "Mass Scale": sheet.mass_scale}
    if sheet.strength_scale == sheet.mass_scale:
        scales = {"Scale": sheet.mass_scale}
    stated = "" if sheet.scale_cost is None else f" (cost {sheet.scale_cost})"
    for label, scale in (scales | {"Speed Scale": sheet.speed_scale}).items():
        if scale or stated:
            yield f"{label}: {scale}{stated}"
            stated = ""
    facts = {
        "Default": None if sheet.default is None else _word(sheet.default, vocabulary.ladder),
        "Attacks with": _escaped(sheet.attacks_with) or None,
        "Defends with": _escaped(sheet.defends_with) or None,
        "Wound boxes": "/".join(map(str, sheet.wound_boxes)) or None,
        "Stun boxes": "/".join(map(str, sheet.stun_boxes)) or None,
        "Portrait": sheet.portrait or None,
        "Fudge Points": sheet.fudge_points,
        "EP": sheet.ep,
        **dict(vocabulary.counts_on(sheet)),
    }
    yield from (f"{label}: {value}" for label, value in facts.items() if value is not None)
    for keyword in vocabulary.keywords:
        yield from keyword.write(sheet)
    if sheet.vulnerable:
        yield f"Vulnerable: {vulnerability_words(sheet.vulnerable)}"
    if sheet.immune:
        yield f"Immune: {', '.join(sheet.immune)}"
    marks = {name: " (lasting)" if lasts else " (refills)" for name, lasts in sheet.lasting}
    yield from (f"Roll: {_escaped(name)}: {dice}" for name, dice in sheet.saved_rolls)
    for name, size in sheet.pools:
        shown = " (shown)" if release(name) in sheet.shown_pools else ""
        yield f"Pool: {_escaped(name)} {size}{marks.get(release(name), '')}{shown}"
    if sheet.is_object:
        yield "Object"
