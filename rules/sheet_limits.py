"""The limits that a name and a sheet are held to, wherever they came from."""

import re

from rules import limits
from rules.condition import STUN_LEVELS, WOUND_LEVELS
from rules.errors import Refusal
from rules.sheet import Sheet
from rules.text.names import fold, plain
from rules.text.sentences import quoted

# Discord refuses a whole message for one malformed address, so this is strict.
_PORTRAIT = re.compile(
    r"https://(?:[a-z0-9](?:[a-z0-9-]*[a-z0-9])?\.)+[a-z]{2,}(?:[/?][\w!#-/:;=?@~\[\]]*)?", re.A | re.I
)
PORTRAIT_RULE = f"A portrait is the https:// address of a picture, of up to {limits.PORTRAIT:,} characters."


def is_portrait(address: str) -> bool:
    return len(address) <= limits.PORTRAIT and _PORTRAIT.fullmatch(address) is not None


def check_name(name: str) -> str:
    """Tidy a character's name, and refuse one that couldn't be typed into a command's option."""
    name = plain(name)
    if not fold(name).strip(" \u200c\u200d"):
        raise Refusal("A character needs a name. Put it on the first line.")
    if re.search("[,;]", name):
        raise Refusal(f"A name can't hold a comma or a semicolon, as they separate names: {quoted(name)}.")
    return limits.short(name, "A name", limits.NAME)


def check_sheet(sheet: Sheet) -> Sheet:
    """Return the sheet, or refuse it if it has too many entries, too long a name or too big a number."""
    check_name(sheet.name)
    if len(sheet.traits) + len(sheet.powers) + len(sheet.pools) + len(sheet.spells) > limits.TRAITS:
        raise Refusal(f"A sheet holds at most {limits.TRAITS} traits, powers and pools. Take some out.")
    names = [trait.name for trait in sheet.traits] + [power.name for power in sheet.powers]
    names += [power.skill for power in sheet.powers]
    names += [name for name, _ in (*sheet.pools, *sheet.spells, *sheet.lasting)] + [
        sheet.attacks_with,
        sheet.defends_with,
    ]
    names += [*sheet.immune, *(kind for kind, _ in sheet.vulnerable)]
    for power in sheet.powers:
        names += [*power.deals, *power.against, *(shift.trait for shift in power.shifts), power.spends]
    for name in names:
        limits.short(name, f"The name {quoted(name[:30] + '…')}", limits.NAME)
    numbers = [sheet.strength_scale, sheet.mass_scale, sheet.speed_scale, sheet.default, sheet.ite]
    numbers += [sheet.potential, sheet.fudge_points, *(trait.level for trait in sheet.traits)]
    for power in sheet.powers:
        numbers += [power.level, power.bonus, power.range, power.area, power.lethal_percent, power.needs]
        numbers += [power.rounds, *(shift.by for shift in power.shifts)]
    numbers += [more for _, more in sheet.vulnerable]
    for number in numbers:
        limits.bounded(number or 0)
    for _, size in [*sheet.pools, *sheet.spells, ("EP", sheet.ep or 0)]:
        limits.bounded(size, limits.POOL)
    if sheet.portrait and not is_portrait(sheet.portrait):
        raise Refusal(PORTRAIT_RULE)
    _check_counts(sheet)
    return sheet


def _check_counts(sheet: Sheet) -> None:
    lengths = [len(sheet.vulnerable), len(sheet.immune)]
    lengths += [len(part) for power in sheet.powers for part in (power.deals, power.against, power.shifts)]
    if max(lengths) > limits.KINDS:
        raise Refusal(
            f"A list holds at most {limits.KINDS} kinds of damage or changed traits. Take some out."
        )
    for boxes, levels in ((sheet.wound_boxes, WOUND_LEVELS), (sheet.stun_boxes, STUN_LEVELS)):
        if boxes and (len(boxes) != len(levels) or not all(1 <= count <= 9 for count in boxes)):
            raise Refusal(
                f"Boxes are {len(levels)} numbers from 1 to 9, from {levels[0]} to {levels[-1]}. "
                f"That sheet has {quoted('/'.join(map(str, boxes)))}."
            )
    if len(sheet.saved_rolls) > limits.SAVED_ROLLS:
        raise Refusal(f"A sheet holds at most {limits.SAVED_ROLLS} saved rolls. Take some out.")
    for name, dice in sheet.saved_rolls:
        limits.short(dice, "A saved roll")
        if sheet.first_of(limits.short(name, "A saved roll's name", limits.NAME)):
            raise Refusal(f"{quoted(name)} can't name both a trait and a saved roll. Give one another name.")
    if not set(sheet.shown_pools) <= dict(sheet.pools).keys():
        raise Refusal("That sheet marks a pool as shown that it doesn't have. Take the mark out.")
    if len(sheet.lasting) > len(sheet.pools):
        raise Refusal("That sheet marks more pools as lasting than it has. Take some of the marks out.")
    if any(power.rounds is not None and power.rounds < 1 for power in sheet.powers):
        raise Refusal("An effect lasts at least 1 round. Give it more, or leave its rounds out.")
    if any(count < 0 for _, count in sheet.spells):
        raise Refusal("A spell can't be memorised fewer than 0 times. Give it 0 or more.")
