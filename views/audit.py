"""/sheet audit: what a sheet has spent, and how that stands against the table's budget."""

from dataclasses import astuple

from rules.building.audit import ATTRIBUTE_LEVELS, SKILL_LEVELS, Audit, Item, spent
from rules.building.budget import A_SKILL_LEVEL, Balance
from rules.ladder import figure
from rules.power_costs import GIFT
from rules.text.sentences import counted
from views.message import Message
from views.text import aside, bold, escape
from views.words.fairness import over_budget

_LEVELS_AND_GIFTS = ("Attribute levels", "Skill levels", "Gifts", "Power levels")


def _balance_lines(balance: Balance, is_the_tables: bool) -> list[str]:
    *used, faults = astuple(balance.used)
    *allowed, fewest_faults = astuple(balance.budget)
    lines = [
        bold("The table's budget" if is_the_tables else "The builder's budget, as this table has set none")
    ]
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


def audit_message(name: str, audit: Audit, balance: Balance | None, is_the_tables: bool) -> Message:
    lines = _balance_lines(balance, is_the_tables) if balance else []
    for title, items in (("Attribute", audit.attributes), ("Skill", audit.skills), ("Power", audit.powers)):
        lines += [f"**{title} levels: {figure(spent(items))}**", *map(_item, items), ""] if items else []
    worth = f"{float(audit.worth):.2f}".rstrip("0").rstrip(".").replace("-", "−")
    lines += [
        f"**Gifts: {audit.gifts} · Faults: {audit.faults}**",
        bold(f"All together: worth {worth} gifts"),
    ]
    lines.append(
        aside(f"{trades_line(has_powers=True)} A fault that made a power cheaper is not counted again.")
    )
    return Message(
        escape(f"{name}: audit"), [*lines, "", *(f"💡 {escape(advice)}" for advice in audit.advice)]
    )


def _item(item: Item) -> str:
    line = f"`{figure(item.cost):>3}` {escape(item.name)}"
    if item.stated is not None:
        line += " ✓ as stated" if item.stated == item.cost else f" ⚠️ the sheet says {figure(item.stated)}"
    parts = "; ".join(f"{part.label} = {figure(part.value)}" for part in item.parts)
    return f"{line}\n{aside(parts)}" if parts else line


def trades_line(has_powers: bool) -> str:
    powers = f" = {GIFT} power levels" if has_powers else ""
    levels = f"{ATTRIBUTE_LEVELS} attribute levels = {SKILL_LEVELS} skill levels{powers}"
    return f"Trades: 1 fault = 1 gift = {levels}."
