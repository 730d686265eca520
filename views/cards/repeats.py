"""One roll made several times: what the rolls share, and then a line each."""

from collections.abc import Sequence

from rules.ladder import Ladder
from rules.rolls import FUDGE_POINT, Check, Roll, critical
from rules.table_rules import TableRules
from views.cards.rolls import needed, notation_lines, result, working
from views.emojis import fudge_dice
from views.text import bold, escape, modifiers

_TICKS = {"success": "✅", "failure": "❌", "tie": "tie"}
_CRITICALS = {1: "✨ critical", -1: "💥 critical"}


def repeats_title(checks: Sequence[Check]) -> str:
    roll, won = checks[0].roll, sum(1 for check in checks if check.won)
    what = " · ".join(filter(None, [roll.by.name if roll.by else "", roll.trait]))
    outcome = f"{len(checks)} rolls"
    if checks[0].verdict:
        outcome = f"{won} of {outcome} {'succeeds' if won == 1 else 'succeed'}"
    return escape(f"{what}: {outcome}" if what else outcome)


def repeats_in_brief(checks: Sequence[Check], ladder: Ladder) -> str:
    """Every result, for a list."""
    return escape(", ".join(result(check.roll, ladder) for check in checks if not check.roll.veiled))


def repeats_lines(checks: Sequence[Check], rules: TableRules) -> list[str]:
    first, ladder = checks[0], rules.levels
    if first.roll.veiled and not first.verdict:
        return []
    lines = [f"Each from {start}"] if (start := _start(first.roll, ladder)) else []
    if first.against:
        rival = first.against
        name = "'s ".join(filter(None, [rival.by.name if rival.by else "", rival.trait]))
        lines.append(": ".join(filter(None, [f"Against {escape(name)}", _start(rival, ladder)])))
    elif first.difficulty is not None:
        lines.append(needed(first, ladder))
    lines += [f"{number}. {_line(check, rules)}" for number, check in enumerate(checks, 1)]
    return lines + notation_lines([check.roll for check in checks])


def _start(roll: Roll, ladder: Ladder) -> str:
    """The level and modifiers that every repeat has. Nothing for dice, or for a roll that is veiled."""
    if roll.level is None:
        return ""
    shared = tuple(mod for mod in roll.mods if mod.label != FUDGE_POINT)
    untrained = "untrained" if roll.untrained else ""
    return " ".join(filter(None, [escape(ladder.label(roll.level)), untrained, modifiers(shared)]))


def _line(check: Check, rules: TableRules) -> str:
    rolls = [_fall(check.roll, check.margin, rules)]
    if check.against and not check.against.veiled:
        rolls.append(f"vs {_fall(check.against, None, rules)}")
    bought = "with a Fudge point" if check.bought else ""
    return " ".join(filter(None, [*rolls, _TICKS.get(check.verdict or ""), bought]))


def _fall(roll: Roll, margin: int | None, rules: TableRules) -> str:
    """One side's result, and what it doesn't share with the other repeats."""
    if roll.veiled:
        return ""
    parts = [bold(result(roll, rules.levels))]
    if roll.level is None:
        dice = working(roll, rules.levels)
        parts.append(dice if roll.on_ladder else f"· {dice}")  # or two numbers would run together
    else:
        parts += [fudge_dice(handful.faces) for handful in roll.dice]
        parts.append(modifiers(tuple(mod for mod in roll.mods if mod.label == FUDGE_POINT)))
    parts.append(_CRITICALS.get(critical(roll, margin, rules.criticals), ""))
    return " ".join(filter(None, parts))
