"""The builder's sentences: what a sheet holds, what is left to spend, and how levels run."""

from rules.building import edits
from rules.building.budget import A_GIFT, A_POWER_LEVEL, A_SKILL_LEVEL, AN_ATTRIBUTE_LEVEL, Balance
from rules.building.steps import Part, held_in
from rules.ladder import FAIR, LEGENDARY, TERRIBLE, Ladder, figure, rank, signed
from rules.power_costs import price_of
from rules.sheet import Power, Sheet
from rules.text.sentences import counted

_UNITS = {
    "attributes": ("attribute level", AN_ATTRIBUTE_LEVEL),
    "powers": ("power level", A_POWER_LEVEL),
    "gifts": ("gift", A_GIFT),
    "faults": ("gift", A_GIFT),
}
_SKILL_UNIT = ("skill level", A_SKILL_LEVEL)


def _left_line(balance: Balance, part: Part) -> str:
    """After trades, in the page's own unit. What is too little for one of those is given in skill levels."""
    noun, worth = _UNITS.get(part, _SKILL_UNIT)
    whole, rest = divmod(abs(balance.left), worth)
    if balance.left >= 0:
        amount = f"**Left to spend: {counted(whole, noun)}**"
        spare = rest // A_SKILL_LEVEL
        amount += f" and {counted(spare, 'skill level')}" if spare else ""
        return f"{amount}, if you trade in all that is unspent." if balance.left else f"{amount}."
    over = counted(balance.skill_levels_over, "skill level") if rest else counted(whole, noun)
    return f"⚠️ **Over budget by {over}.** Lower something, take a fault, or finish as it is."


def budget_lines(balance: Balance, part: Part) -> list[str]:
    lines = [*_share_lines(balance, part), _left_line(balance, part)]
    if balance.faults_short:
        lines.append(f"⚠️ Take {counted(balance.faults_short, 'more fault')}: the budget asks for that.")
    return lines


def _share_lines(balance: Balance, part: Part) -> list[str]:
    """The part's own share of the budget, before trades."""
    if part == "summary":
        return []
    if part == "gear":
        return ["Gear is free, if your GM allows it."]
    if part == "faults":
        fewest = balance.budget.faults
        return [f"Each fault{f' beyond {fewest}' if fewest else ''} buys a gift, or its worth in levels."]
    used, share = getattr(balance.used, part), getattr(balance.budget, part)
    return [f"Used: {figure(used)} of {counted(share, _UNITS.get(part, _SKILL_UNIT)[0])}."]


def ladder_line(ladder: Ladder) -> str:
    words = " < ".join(ladder.word(level) for level in range(TERRIBLE, LEGENDARY + 1))
    return f"Levels: {words}. {ladder.word(FAIR)} is average."


def held_text(sheet: Sheet, part: Part, ladder: Ladder) -> str:
    """All that the sheet has in one part, as plain text."""
    names = held_in(sheet, part)
    if part in ("attributes", "skills"):
        by_level: dict[int, list[str]] = {}
        for name in names:
            by_level.setdefault(sheet.level(name), []).append(name)
        levels = sorted(by_level, reverse=True)
        return "\n".join(f"{ladder.word(level)}: {', '.join(by_level[level])}" for level in levels)
    if part in ("gear", "powers"):
        return "\n".join(
            f"{power.name}: {power_text(power)}" for power in sheet.powers if power.name in names
        )
    return ", ".join(names)


def brief_text(sheet: Sheet, part: Part, ladder: Ladder) -> str:
    """One part in a line, so that the summary fits on a phone."""
    names = held_in(sheet, part)
    if part == "attributes":
        unusual = [f"{name} {ladder.word(sheet.level(name))}" for name in names if sheet.level(name) != FAIR]
        rest = f"{'the rest' if unusual else 'all'} {ladder.word(FAIR)}"
        return ", ".join([*unusual, rest] if len(unusual) < len(names) else unusual)
    if part in ("gear", "powers"):
        return ", ".join(f"{power.name} {power.rank}" for power in sheet.powers if power.name in names)
    return held_text(sheet, part, ladder)


def power_text(power: Power) -> str:
    """What a power or a piece of gear is, without its name."""
    if power.kind == "armor":
        return f"stops {power.rank}"
    if power.kind == "weapon":
        return ", ".join([f"{signed(power.rank)} damage", *power.marks, f"rolls {edits.skill_for(power)}"])
    reaches = {"range": power.range, "area": power.area}
    details = [f"{word} {rank(level)}" for word, level in reaches.items() if level is not None]
    faults = [fault.lower() for fault in edits.faults_of(power)]
    return ", ".join([f"{power.kind} {power.rank}", *details, *faults]) + f" (costs {price_of(power)})"
