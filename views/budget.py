"""A sheet beside the table's budget, for its audit."""

from dataclasses import astuple

from rules.building.budget import A_SKILL_LEVEL, Balance
from rules.errors import counted
from rules.ladder import figure
from views.text import bold
from views.words.fairness import over_budget

_LEVELS_AND_GIFTS = ("Attribute levels", "Skill levels", "Gifts", "Power levels")


def balance_lines(balance: Balance) -> list[str]:
    *used, faults = astuple(balance.used)
    *allowed, fewest_faults = astuple(balance.budget)
    lines = [bold("The table's budget")]
    lines += [
        f"{part}: {figure(spent)} of {most}"
        for part, spent, most in zip(_LEVELS_AND_GIFTS, used, allowed, strict=True)
        if spent or most
    ]
    if faults or fewest_faults:
        lines.append(f"Faults: {faults}" + (f", of at least {fewest_faults}" if fewest_faults else ""))
    if balance.earned:
        lines.append(f"Bought with EP, and allowed for: {_in_skill_levels(balance.earned)}")
    if balance.overspend:
        return [*lines, "⚠️ " + bold(f"After trades: {over_budget(balance.overspend)}"), ""]
    spare = f", with {_in_skill_levels(balance.left)} to spare" if balance.left >= A_SKILL_LEVEL else ""
    return [*lines, "✅ " + bold(f"After trades: within budget{spare}"), ""]


def _in_skill_levels(worth: int) -> str:
    return counted(worth // A_SKILL_LEVEL, "skill level")
