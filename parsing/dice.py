"""Dice as other bots take them, such as `4d6dl1` or `(1d6+2)*3`.

sum     = product (("+" | "-") product)*
product = signed (("*" | "/") signed)*
signed  = ("+" | "-")* (number | group | "(" sum ")")
group   = dice, with at most one "!" and one selector such as "kh3"
"""

import re
from collections.abc import Callable
from dataclasses import replace

from parsing.numbers import read_number
from parsing.scanner import Scanner, pattern
from rules import limits
from rules.dice import FUDGE, DiceSum, Term
from rules.errors import Refusal
from rules.notation.tree import (
    Bracketed,
    Calculation,
    Constant,
    DiceGroup,
    Expression,
    Negated,
    Operation,
    Operator,
    Selector,
    groups_in,
)
from rules.notation.value import extremes
from rules.text.sentences import quoted

D, F = "[dwдк]", "[fф]"  # German has W for d, and Russian д or к
_NO_MORE = r"(?=$|[\W_]|x ?[0-9])"  # but for repeats, as in 4dFx3
_SELECTING = r"(?:kh|kl|dh|dl|k)[0-9]*"
GROUP = pattern(
    rf"(?:(?P<count>[0-9]*) ?{D} ?(?P<sides>[0-9]+|%|{F})|(?P<bare>[0-9]+)f)(?:{_NO_MORE}|(?={_SELECTING}))"
)
NUMBER = pattern(rf"[0-9]+{_NO_MORE}(?![.,][0-9])")
OPENING = pattern(rf"[-+( ]*(?:{GROUP.pattern}|{NUMBER.pattern})")  # of any expression
_ANYWHERE = pattern(rf"(?<![^\W_])(?:[0-9]*{D}(?:[0-9]+|%)|[0-9]*df\b|[0-9]+{D}?{F}\b)")
_SELECTOR = pattern(r"(kh|kl|dh|dl|k)([0-9]*)(?![\w'])")
_SELECTORS: dict[str, Selector] = {"k": "kh", "kh": "kh", "kl": "kl", "dh": "dh", "dl": "dl"}
_OPERATORS: dict[str, Operator] = {"+": "+", "-": "-", "*": "*", "/": "/"}
_SIGN, _TIMES_OR_OVER = pattern(r"[-+]"), pattern(r"[*/]")
_OPEN, _CLOSE, _EXPLODING = pattern(r"\("), pattern(r"\)"), pattern("!")
_ONLY_NOTATION = pattern(r"(?=.*[-+0-9%]|df$)[-+0-9df%*/x(). ]+")


def take_expression(scanner: Scanner) -> Expression:
    """Whatever this accepts can be thrown: no fall of the dice divides by zero, or gives a huge number."""
    expression = _sum(scanner, depth=0)
    if sum(group.count for group in groups_in(expression)) > limits.DICE:
        raise _wrong_count()
    extremes(expression)
    return expression


def take_group(scanner: Scanner) -> DiceGroup | None:
    """Dice of one kind, with nothing done to them: `4dF`, `d6`, `4f`."""
    found = scanner.take(GROUP)
    if found is None:
        return None
    count = int(found["count"] or found["bare"] or 1)
    if not 1 <= count <= limits.DICE:
        raise _wrong_count()
    return DiceGroup(count, _sides(found["sides"] or "f"))


def read_dice(text: str) -> DiceSum:
    """Read a sum of `NdF`, `NdM`, `d%` and whole numbers, and nothing else. Numbers alone modify 4dF."""
    scanner = Scanner(limits.short(text, "A roll"))
    dice = as_sum(take_expression(scanner))
    if dice is None or not scanner.is_done:
        raise Refusal(f"I can't read {quoted(text)} as dice. Try 4dF+2, 2d6-1 or d%.")
    return dice


def holds_dice(text: str) -> bool:
    """Whether dice such as `4dF` or `d6` stand anywhere in the text."""
    return _ANYWHERE.search(text) is not None


def looks_like_dice(text: str) -> bool:
    """Whether the text is meant as dice and not as a name, though it may be unfinished."""
    return _ONLY_NOTATION.fullmatch(text.strip()) is not None


def unreadable(text: str) -> Refusal:
    return Refusal(
        f"I can't read {quoted(text)} as a roll. Try Dodge +1, 4dF+2, 2d6-1, d%, 4d6kh3 or 3d6!, "
        "with any note after a #. An unusual trait's name goes in double quotes."
    )


def _wrong_count() -> Refusal:
    return Refusal(f"A roll takes from 1 to {limits.DICE} dice.")


def _sum(scanner: Scanner, depth: int) -> Expression:
    return _calculation(scanner, _SIGN, lambda: _product(scanner, depth))


def _product(scanner: Scanner, depth: int) -> Expression:
    return _calculation(scanner, _TIMES_OR_OVER, lambda: _signed(scanner, depth))


def _calculation(
    scanner: Scanner, operators: re.Pattern[str], operand: Callable[[], Expression]
) -> Expression:
    first, operations = operand(), []
    while operator := scanner.take(operators):
        operations.append(Operation(_OPERATORS[operator[0]], operand()))
    return Calculation(first, tuple(operations)) if operations else first


def _signed(scanner: Scanner, depth: int) -> Expression:
    negative = False
    while sign := scanner.take(_SIGN):
        negative ^= sign[0] == "-"
    operand = _operand(scanner, depth)
    return Negated(operand) if negative else operand


def _operand(scanner: Scanner, depth: int) -> Expression:
    if group := take_group(scanner):
        return _with_options(scanner, group)
    if number := scanner.take(NUMBER):
        return Constant(read_number(number[0]))
    if not scanner.take(_OPEN):
        raise unreadable(scanner.text)
    if depth == limits.BRACKETS:
        raise Refusal(f"Brackets go at most {limits.BRACKETS} deep. Use fewer.")
    inside = _sum(scanner, depth + 1)
    if not scanner.take(_CLOSE):
        raise unreadable(scanner.text)
    return Bracketed(inside)


def _with_options(scanner: Scanner, group: DiceGroup) -> DiceGroup:
    while option := scanner.take(_EXPLODING) or scanner.take(_SELECTOR):
        if option[0] == "!" and not group.explodes:
            group = _exploding(group)
        elif option[0] != "!" and not group.selector:
            group = _selecting(group, option)
        else:
            raise Refusal("Dice take one ! and one of kh, kl, dh and dl, as in 4d6!kh3. Leave one out.")
    return group


def _sides(text: str) -> int:
    if not text.isdecimal():
        return 100 if text == "%" else FUDGE
    if not 1 <= int(text) <= limits.SIDES:
        raise Refusal(f"A die has from 1 to {limits.SIDES:,} sides.")
    return int(text)


def _exploding(group: DiceGroup) -> DiceGroup:
    if group.sides == 1:
        raise Refusal("A die with one side would explode every time. Leave out the !.")
    return replace(group, explodes=True)


def _selecting(group: DiceGroup, option: re.Match[str]) -> DiceGroup:
    group = replace(group, selector=_SELECTORS[option[1].lower()], selected=int(option[2] or 1))
    if not group.selected or not 1 <= group.kept_of(group.count) <= group.count:
        raise Refusal(
            f"{quoted(option[0])} doesn't fit {group.count} dice. Keep or drop some of them, as in 4d6kh3."
        )
    return group


def as_sum(expression: Expression) -> DiceSum | None:
    """None if it does anything but add and subtract whole groups of dice and numbers."""
    signed: list[tuple[str, Expression]] = [("+", expression)]
    if isinstance(expression, Calculation):
        signed = [("+", expression.first), *((step.operator, step.operand) for step in expression.operations)]
    terms, constant = [], 0
    for operator, part in signed:
        if operator not in ("+", "-"):
            return None
        sign = 1 if operator == "+" else -1
        if isinstance(part, Negated):
            sign, part = -sign, part.negated
        if isinstance(part, Constant):
            constant += sign * part.number
        elif isinstance(part, DiceGroup) and not (part.selector or part.explodes):
            terms.append(Term(part.count, part.sides, sign))
        else:
            return None
    return DiceSum(tuple(terms) or DiceSum().terms, limits.bounded(constant))
