"""Forms that powers depend on, as a fault tells of them: `All powers only work in flaming form`."""

import re
from dataclasses import dataclass

from rules.sheet import TAKES_A_ROUND, Power, Sheet
from rules.text.names import fold, words_in

_ONLY_IN_A_FORM = re.compile(
    r"(?P<powers>.{1,200}?) (?:only works?|works? only) (?:while |when )?in (?:(?:his|her|their|its|a) )?"
    r"(?P<form>[^(),;]{1,30}? form)\b",
    re.I,
)
_TAKES_A_ROUND = re.compile(r"\btakes? (?:a|1|one) (?:full |combat )?round\b", re.I)
_GEAR = ("weapon", "armor")


@dataclass(frozen=True)
class PowerForm:
    """A character is in its form until that is switched off."""

    switch: Power
    gates: tuple[str, ...]  # the names of the powers that need it


def forms_of(sheet: Sheet) -> list[PowerForm]:
    forms = []
    for fault in sheet.faults:
        said = _ONLY_IN_A_FORM.match(fault)
        if said and (gates := _powers_named(sheet, said["powers"])):
            name = re.sub(r'["“”]', "", said["form"]).capitalize()
            marks = (TAKES_A_ROUND,) if _TAKES_A_ROUND.search(fault) else ()
            forms.append(PowerForm(Power("alteration", name, marks=marks), gates))
    return forms


def switches_of(sheet: Sheet) -> list[Power]:
    """All that /power toggle takes."""
    powers = {fold(power.name): power for power in sheet.powers if power.switchable}
    return list((powers | {fold(form.switch.name): form.switch for form in forms_of(sheet)}).values())


def _powers_named(sheet: Sheet, text: str) -> tuple[str, ...]:
    """`All powers` names all but gear. Otherwise the last word of a power's name will do."""
    words = words_in(text)
    if set(words) <= {"all", "his", "her", "their", "its", "powers"} and "powers" in words:
        return tuple(power.name for power in sheet.powers if power.kind not in _GEAR)
    return tuple(power.name for power in sheet.powers if "".join(words_in(power.name)[-1:]) in words)
