"""Rolls, with their arithmetic."""

from collections.abc import Sequence
from itertools import groupby

from rules import limits
from rules.dice import FUDGE
from rules.ladder import Ladder, figure
from rules.lifting import kilograms_lifted
from rules.notation.tree import DiceGroup, groups_in, operators_in
from rules.notation.value import kept_places
from rules.notation.writing import group_name, written
from rules.rolls import Check, Handful, Roll, critical
from rules.table_rules import TableRules
from views.emojis import fudge_dice
from views.powers import measure
from views.text import aside, bold, escape, modifiers, unbroken

TICKS: dict[str | None, str] = {"success": "✅ ", "failure": "❌ "}


def _handful(handful: Handful, first: bool) -> str:
    sign = "− " if handful.sign < 0 else "" if first else "+ "
    if handful.sides == FUDGE:
        return sign + fudge_dice(handful.faces)
    return f"{sign}{len(handful.faces)}d{handful.sides} `{' '.join(map(str, handful.faces))}`"


def _group(group: DiceGroup) -> str:
    """Its name and its faces, with those that were dropped struck through."""
    kept, runs = kept_places(group), []
    for counts, places in groupby(range(len(group.faces)), key=kept.__contains__):
        faces = tuple(group.faces[place] for place in places)
        numbers = " ".join(map(str, faces))
        if group.sides == FUDGE:
            runs.append(fudge_dice(faces) if counts else f"~~{fudge_dice(faces)}~~")
        else:
            runs.append(f"`{numbers}`" if counts else f"~~{numbers}~~")
    return " ".join([group_name(group), *runs])


def notation_lines(rolls: Sequence[Roll]) -> list[str]:
    """Small print for what the arithmetic of these rolls doesn't show."""
    expressions, lines = [roll.expression for roll in rolls if roll.expression], []
    if any("/" in operators_in(expression) for expression in expressions):
        lines.append(aside("Division rounds down."))
    if any(group.cut_short for expression in expressions for group in groups_in(expression)):
        lines.append(aside(f"A die stopped at the limit of {limits.EXPLOSIONS} explosions."))
    return lines


def result(roll: Roll, ladder: Ladder, value: int | None = None) -> str:
    """A roll's total, or another `value`, as a level or as a plain number, whichever suits the roll."""
    value = roll.total if value is None else value
    return ladder.label(value) if roll.on_ladder else figure(value)


def starting_point(roll: Roll, ladder: Ladder) -> str:
    """Its level, or else its dice without their faces, as plain text: "Good (+1)", "3d6"."""
    if roll.level is not None:
        return ladder.label(roll.level)
    if roll.expression:
        return written(roll.expression)
    handfuls = (f"{'−' if dice.sign < 0 else '+'}{len(dice.faces)}d{dice.sides or 'F'}" for dice in roll.dice)
    return " ".join(handfuls).removeprefix("+")


def _level(roll: Roll, ladder: Ladder) -> str:
    if roll.level is None:
        return ""
    return escape(ladder.label(roll.level)) + (" untrained" if roll.untrained else "")


def working(roll: Roll, ladder: Ladder, short: bool = False) -> str:
    """The terms of a roll's sum, from left to right. A `short` one has its level as a word alone."""
    parts = [escape(ladder.word(roll.level)) if short and roll.level is not None else _level(roll, ladder)]
    if roll.expression:
        parts.append(written(roll.expression, _group))
    else:
        parts += [_handful(handful, first=index == 0) for index, handful in enumerate(roll.dice)] or [
            "(no dice)"
        ]
    return " ".join(filter(None, [*parts, modifiers(roll.mods)]))


def roll_sum(roll: Roll, ladder: Ladder, short: bool = False) -> str:
    """As in "Good (+1) [+][+][ ][ ] −1 Hurt = Great (+2)"."""
    return f"{working(roll, ladder, short)} {unbroken(f'= {bold(result(roll, ladder))}')}"


def roll_lines(roll: Roll, ladder: Ladder, named: bool = False) -> list[str]:
    """What was rolled, and its sum. Nothing for a roll that is veiled."""
    if roll.veiled:
        return []
    label = f"{roll.by.name}'s {roll.trait}" if named and roll.by else roll.trait or "Roll"
    return [
        "-# " + ": ".join(filter(None, [escape(label), _level(roll, ladder)])),
        roll_sum(roll, ladder, short=True),
    ]


def roll_title(check: Check, ladder: Ladder) -> str:
    """Who rolled what, and its result."""
    roll = check.roll
    what = who_and_what(roll)
    if roll.veiled or check.bought:
        return escape(f"{what}: {check.verdict or 'rolled'}")
    if what or not roll.on_ladder:
        return escape(f"{what or 'Total'}: {result(roll, ladder)}")
    return escape(result(roll, ladder))


def who_and_what(roll: Roll) -> str:
    return " · ".join(filter(None, [roll.by.name if roll.by else "", roll.trait]))


def outcome_title(check: Check, ladder: Ladder) -> str:
    """A card's title. Where the roll was against something, its outcome matters more than its level."""
    if not check.verdict:
        return roll_title(check, ladder)
    what, outcome = who_and_what(check.roll), check.verdict + _by(check)
    return escape(f"{what}: {outcome}" if what else outcome.capitalize())


def _by(check: Check) -> str:
    """Empty where the margin is secret, is 0, or didn't decide."""
    margin = check.margin
    if not margin or check.bought or (margin > 0) != check.won:
        return ""
    return f" by {abs(margin)}"


def verdict_lines(check: Check, rules: TableRules, is_in_title: bool) -> list[str]:
    """What the roll was against and, unless the card's title says so, how it fared."""
    lines, ladder = [], rules.levels
    if check.against:
        lines += roll_lines(check.against, ladder, named=True) or [
            aside(f"{_rivals_name(check)}'s roll is secret.")
        ]
        winner = _rollers_name(check) if check.won else _rivals_name(check)
        lines.append(bold("A tie" if check.verdict == "tie" else f"{winner} wins{_by(check)}"))
    elif check.difficulty is not None:
        outcome = "" if is_in_title else f": **{check.verdict}{_by(check)}**"
        bought = ", and a Fudge point bought success" if check.bought else ""
        lines += [f"{needed(check, ladder)}{outcome}{bought}", *lifted(check)]
    lines += critical_lines(check.roll, check.margin, rules)
    return lines + critical_lines(check.against, None, rules, named=True)


def _rollers_name(check: Check) -> str:
    return check.roll.by.name if check.roll.by else "The roller"


def _rivals_name(check: Check) -> str:
    return check.against.by.name if check.against and check.against.by else "The other side"


def needed(check: Check, ladder: Ladder) -> str:
    measure = f" for {check.measure.words}" if check.measure else ""
    return escape(f"Needed {result(check.roll, ladder, check.difficulty)}{measure}")


def lifted(check: Check) -> list[str]:
    """What a roll against a weight can lift. A Fudge point that buys success lifts the weight itself."""
    if not (check.measure and check.measure.is_weight) or check.bought or check.roll.veiled:
        return []
    return [
        f"{'Lifts up to' if check.won else 'Lifts only'} {measure(kilograms_lifted(check.roll.total))} kg"
    ]


def critical_lines(
    roll: Roll | None, margin: int | None, rules: TableRules, named: bool = False
) -> list[str]:
    words = critical_words(roll, margin, rules)
    whose = f" for {escape(roll.by.name)}" if named and roll and roll.by else ""
    return [f"{words}{whose}!"] if words else []


def critical_words(roll: Roll | None, margin: int | None, rules: TableRules) -> str:
    """Empty for a roll that is no critical, or is veiled."""
    kind = critical(roll, margin, rules.criticals) if roll and not roll.veiled else 0
    return {1: "✨ Critical success", -1: "💥 Critical failure"}.get(kind, "")


def brief(check: Check, rules: TableRules) -> str:
    """A roll in a few words, for a list."""
    outcome = "" if check.roll.veiled else result(check.roll, rules.levels)
    return escape(", ".join(filter(None, [outcome, check.verdict])))
