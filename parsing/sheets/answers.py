"""Changing a sheet by the answer to one of its doubts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, cast, get_args

from parsing.sheets.doubts import Doubt, Doubted, Meaning
from parsing.sheets.entries.power_kinds import kind_of
from parsing.sheets.tokens.effects import with_marks
from parsing.sheets.tokens.factors import always_stops
from rules.building.entries import RATED_BY_BONUS, TEXTS, TRAIT_KINDS, SheetEntry, holds, replaced
from rules.errors import Refusal
from rules.ladder import Ladder
from rules.sheet import Power, Sheet, Shift, TraitKind

AS_IT_IS, NEW_SKILL = "as it is", "a new skill"
MEANINGS = (
    *get_args(TraitKind),
    "gift",
    "fault",
    "weapon",
    "armor",
    *("attack", "defense", "movement", "sense", "alteration", "psi"),
    "scale",
    "pool",
    "note",
)
EFFECTS = ("transform", "lowers", "raises", "effect")
SHIFTS = tuple(
    Shift(trait, by)
    for trait in ("Strength", "Agility", "Dexterity", "Constitution", "Will", "Perception", "Speed", "Scale")
    for by in (1, 2, 3)
)
Needs = Literal["level", "bonus", "scale", "pool", "shift"]


@dataclass(frozen=True)
class Answer:
    """What was chosen, and the level or bonus that goes with it. With neither, the entry stays as it is."""

    choice: str = ""  # a meaning, or the name of a trait
    number: int | None = None
    places: tuple[int, ...] = ()  # of the entries that are faults, where the rest are gifts


def read_answer(doubt: Doubt, meaning: str, chosen: Sequence[str]) -> Answer:
    """From a select's values: a meaning, a number, or places among the doubt's likely answers or entries."""
    if doubt.asks == "faults":
        return Answer("fault", places=tuple(int(place) for place in chosen if place.isdecimal()))
    value = "".join(chosen)
    if value == AS_IT_IS:
        return Answer()
    if doubt.asks == "bonus" and value != "note":
        return Answer(doubt.entries[0].held_as, int(value))
    if meaning or doubt.asks == "level word":
        return Answer(meaning, int(value))
    return Answer(doubt.likely[int(value)] if value.isdecimal() else value)


def still_needs(doubt: Doubt, answer: Answer) -> Needs | None:
    """What must be asked next, before this answer can be used. One level serves a whole block."""
    choice = answer.choice
    if answer.number is not None or choice in ("", "gear", *TEXTS):
        return None
    if doubt.asks in ("skill", "effect"):
        if choice == NEW_SKILL:
            return "level"
        return "shift" if choice in ("lowers", "raises") else None
    if doubt.asks not in ("meaning", "block"):
        return None
    entry = doubt.entries[0]
    if choice in TRAIT_KINDS:
        return "level" if any(_level_of(entry) is None for entry in doubt.entries) else None
    if choice in ("scale", "pool"):
        return cast(Needs, choice) if entry.bonus is None else None
    if choice in RATED_BY_BONUS:
        is_rated = entry.bonus is not None or (choice in ("attack", "defense") and entry.level is not None)
        return None if is_rated else "bonus"
    return None if entry.level is not None or entry.held_as == choice else "level"


def is_held(sheet: Sheet, entry: Doubted) -> bool:
    """Whether the sheet still has the entry as it was doubted."""
    return holds(sheet, entry.held_as, entry.text)


def answered(sheet: Sheet, doubt: Doubt, answer: Answer, ladder: Ladder) -> Sheet:
    if answer == Answer():
        return sheet
    if doubt.asks == "attack":
        return replace(sheet, attacks_with=answer.choice)
    if doubt.asks == "defence":
        return replace(sheet, defends_with=answer.choice)
    if gone := next((entry for entry in doubt.entries if not is_held(sheet, entry)), None):
        raise Refusal(f"{gone.name} has changed on the sheet since I asked. Press Change to see it as it is.")
    first = doubt.entries[0]
    if doubt.asks == "name":
        old = SheetEntry(first.held_as, first.text, sheet.level(first.text))
        return replaced(sheet, old, replace(old, name=answer.choice))
    if doubt.asks in ("skill", "effect"):
        return _with_detail(sheet, first, answer)
    for place, entry in enumerate(doubt.entries):
        meaning = entry.trait_kind if doubt.asks == "level word" else answer.choice
        if doubt.asks == "faults" and place not in answer.places:
            meaning = "gift"
        sheet = _with_meaning(sheet, entry, meaning, answer.number, ladder)
    return sheet


def _with_detail(sheet: Sheet, entry: Doubted, answer: Answer) -> Sheet:
    """An attack's skill, or an Alteration's effect."""
    old = next(power for power in sheet.powers if (power.kind, power.name) == (entry.held_as, entry.text))
    if answer.choice == NEW_SKILL:
        return replaced(sheet, None, SheetEntry("skill", old.skill or old.name, answer.number))
    if answer.number is not None:
        shift = SHIFTS[answer.number]
        new = replace(old, shifts=(shift if answer.choice == "raises" else replace(shift, by=-shift.by),))
    else:
        new = (
            with_marks(old, answer.choice) if answer.choice in EFFECTS else replace(old, skill=answer.choice)
        )
    return replace(sheet, powers=tuple(new if power is old else power for power in sheet.powers))


def _with_meaning(sheet: Sheet, entry: Doubted, meaning: str, number: int | None, ladder: Ladder) -> Sheet:
    if meaning == "gear":  # which is a note, unless it is a weapon or armour
        meaning = kind_of(Power("weapon", entry.name, bonus=entry.bonus), entry.text, "gear") or "note"
    if meaning == entry.held_as and number is None:
        return sheet
    # A gift is still a gift when it is also a weapon, armour or Scale.
    stays = entry.held_as in ("gift", "fault") and meaning in ("weapon", "armor", "scale")
    new = as_kind(entry, cast(Meaning, meaning), number, ladder)
    sheet = replaced(sheet, None if stays else SheetEntry(entry.held_as, entry.text), new)
    stopped = always_stops(new.name) if meaning == "gift" and entry.held_as == "note" else None
    return replaced(sheet, None, SheetEntry("armor", entry.name, number=stopped)) if stopped else sheet


def as_kind(entry: Doubted, kind: Meaning, number: int | None, ladder: Ladder) -> SheetEntry:
    """`number` is a level or a bonus that was chosen for it."""
    level, bonus = _level_of(entry), entry.bonus if number is None else number
    if kind in TEXTS:
        return SheetEntry(kind, _as_text(entry, ladder))
    if kind in TRAIT_KINDS:
        return SheetEntry(kind, entry.name, number if level is None else level)
    if kind not in (*RATED_BY_BONUS, "scale", "pool"):
        return SheetEntry(kind, entry.name, level if number is None else number)
    if bonus is None and kind in ("attack", "defense"):
        return SheetEntry(kind, entry.name, entry.level)
    bonus = (entry.level or 0) if bonus is None else bonus
    return SheetEntry(kind, entry.name, number=abs(bonus) if kind in ("armor", "defense", "pool") else bonus)


def _level_of(entry: Doubted) -> int | None:
    return entry.bonus if entry.level is None else entry.level


def _as_text(entry: Doubted, ladder: Ladder) -> str:
    if entry.held_as in TEXTS:
        return (entry.item or entry.text).rstrip(".")
    if entry.bonus is not None:
        return f"{entry.name} {entry.bonus:+d}"
    return entry.name if entry.level is None else f"{entry.name} ({ladder.word(entry.level)})"
