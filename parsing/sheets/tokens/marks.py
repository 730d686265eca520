"""What may follow a power's name: its rating, its reach, its cost, and marks such as `ranged`."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from parsing.levels import read_level
from parsing.numbers import read_number
from parsing.sheets.tokens import effects
from parsing.sheets.tokens.effects import Step, with_marks
from parsing.sheets.tokens.factors import DEFENSIVE, OFFENSIVE
from parsing.sheets.tokens.levels import level_pattern
from parsing.sheets.tokens.scan import groups, split_outside
from rules.ladder import Ladder
from rules.limits import POOL
from rules.sheet import AS_A_SHIELD, NOT_AGAINST_ARMOR, TAKES_A_ROUND, Activation, Power
from rules.text.kind_phrases import KINDS
from rules.text.names import fold

MARKS = {
    "ignores armor": r"ignores? armou?r|armou?r[- ]piercing",
    "drops when unconscious": r"(?:drops|fails|collapses|off) (?:when|if|while) (?:unconscious|knocked out)",
    **{mark: mark for mark in ("mental", "physical", "stun", "lethal", "muscle", "ranged", "effect")},
    **{mark: mark for mark in ("transform", "total", "minor", "special", "area", "devotion", "science")},
    "power": "as a power",
    **{mark: mark for mark in ("clairsentient", "psychokinetic", "psychometabolic", "psychoportive")},
    **{mark: mark for mark in ("telepathic", "metapsionic")},
    NOT_AGAINST_ARMOR: r"not (?:against|vs\.?|versus) armou?r",
    TAKES_A_ROUND: r"takes (?:a|1|one) round",
    AS_A_SHIELD: AS_A_SHIELD,
    "unreliable": "unreliable",
}
_UNITS = rf"(?:{DEFENSIVE}|{OFFENSIVE})"
_MEASURE = re.compile(r"[\d.,]+ ?(?:m|kg|meters?|metres?)(?: radius)?|\d+ (?:gifts?|attribute levels?)", re.I)
_DEEPEST_BRACKET = 3  # each level is scanned again, so deeper ones stay as they are


def _set(**fields: Callable[[re.Match[str], Ladder], Any]) -> Step:
    return lambda power, found, ladder: replace(
        power, **{name: read(found, ladder) for name, read in fields.items()}
    )


def _level(found: re.Match[str], ladder: Ladder) -> int:
    return read_level(ladder, found[1] or found[2])


def _number(found: re.Match[str], _: Ladder) -> int:
    return read_number(next(filter(None, found.groups())))


def _activation(found: re.Match[str], _: Ladder) -> Activation:
    cost = read_number(found[1] or found[4], POOL)
    if found[2] is None:
        return Activation(cost)
    return Activation(cost, read_number(found[2], POOL), "minute" if fold(found[3])[0] == "m" else "round")


def _marked(mark: str) -> Step:
    return lambda power, _, __: with_marks(power, mark)


def _total(power: Power, found: re.Match[str], ladder: Ladder) -> Power:
    """`ODF=4` is a sum, with Strength and Scale in it."""
    return with_marks(replace(power, bonus=read_number(found[1])), "total")


def _rated(power: Power, found: re.Match[str], ladder: Ladder) -> Power:
    power = replace(power, level=read_level(ladder, found[1]))
    unit = fold(found[2] or "")
    if power.kind == "defense" and re.fullmatch(_UNITS, unit) and not power.mental:
        return with_marks(power, "physical")  # `Fair damage resistance` stops damage
    only_intensity = unit == "intensity" and power.kind in ("attack", "defense") and power.bonus is None
    return with_marks(power, "effect") if only_intensity else power


@lru_cache(maxsize=64)
def _phrases(ladder: Ladder) -> list[tuple[re.Pattern[str], Step]]:
    """Every phrase that may follow a power's name, the longer before those that would match its start."""
    level = level_pattern(ladder)
    table: list[tuple[str, Step]] = [
        (rf"({level}) range|range:? ({level})", _set(range=_level)),
        (rf"({level}) area|area:? ({level})", _set(area=_level)),
        (rf"needs:? ({level})|difficulty:? ({level})", _set(needs=_level)),
        (rf"({level})(?: (intensity|speed|{_UNITS}))?", _rated),
        (r"(\d+)% lethal", _set(lethal_percent=_number)),
        (
            r"(\d+) ?\+ ?(\d+) ?(?:/|per )(round|r|minute|min|m)(?: psps?)?|(\d+) psps?",
            _set(activation=_activation),
        ),
        (r"(\d+) faults?", _set(faults=_number)),
        (r"reduced by (?:a |one )?fault(s?)", _set(faults=lambda found, _: 2 if found[1] else 1)),
        (
            r"costs?:? (\d+)(?: power)?(?: levels?| points?)?|(\d+) (?:power )?(?:levels?|points?)",
            _set(cost=_number),
        ),
        (r"odf ?= ?([+-]?\d+)", _total),
        (
            rf"([+-] ?\d+)(?:(?: to)? {_UNITS})?|(\d+) ?{_UNITS}|{_UNITS} ?[:=]? ?([+-]?\d+)",
            _set(bonus=_number),
        ),
        (r"skill:? (.+)", _set(skill=lambda found, _: found[1].strip())),
        *effects.PHRASES,
        *((pattern, _marked(mark)) for mark, pattern in MARKS.items()),
    ]
    return [(re.compile(rf"(?:{pattern})(?![\w%])[ .]*", re.I), step) for pattern, step in table]


def take_phrases(power: Power, part: str, ladder: Ladder) -> Power | None:
    """Apply a run of phrases, or None unless every word of it is understood."""
    if power.bonus is not None and re.match(rf"[+-] ?\d+ {KINDS} damage", part, re.I):
        return None  # in `Sword +1, +1 fire damage` the second number is no restatement
    at = 0
    while at < len(part):
        for pattern, step in _phrases(ladder):
            if (found := pattern.match(part, at)) and (taken := step(power, found, ladder)):
                before, power, at = power, taken, found.end()
                if before.bonus not in (None, power.bonus) or before.level not in (None, power.level):
                    return None  # a second rating is a remark, and must not replace the first
                break
        else:
            return None
    return power


def take_marks(power: Power, text: str, ladder: Ladder, depth: int = 0) -> tuple[Power, str]:
    """Apply all that `text` says of a power, and hand back what was not understood."""
    if depth > _DEEPEST_BRACKET:
        return power, text
    unread = []
    for part in split_outside(text, r"[,;]| - "):
        pieces = _pieces(part)
        for piece, bracketed in pieces:
            if bracketed and (_MEASURE.fullmatch(piece) or _restates(power, piece)):
                continue  # the bot works these out itself
            if bracketed and piece.isdecimal():
                power = replace(power, cost=read_number(piece))
            elif bracketed:
                power, rest = take_marks(power, piece, ladder, depth + 1)
                unread.append(rest)
            elif taken := take_phrases(power, piece, ladder):
                power = taken
            else:
                unread.append(piece)
    return power, "; ".join(filter(None, unread))


def _restates(power: Power, text: str) -> bool:
    """`Great (+2)` is one rating, not a level and a bonus."""
    if power.level is None:
        return False
    return text == f"{power.level:+d}" or (power.level == 0 and text == "0")


def _pieces(part: str) -> list[tuple[str, bool]]:
    """The stretches of a part in order, each with whether it stood in brackets."""
    if re.match(r"skill\b", part, re.I) and not re.search(r"\d", part):
        return [(part, False)]  # a skill's name may hold brackets of its own
    pieces, done = [], 0
    for start, end in groups(part):
        pieces += [(part[done:start].strip(" .:"), False), (part[start + 1 : end - 1].strip(), True)]
        done = end
    return [piece for piece in [*pieces, (part[done:].strip(" .:"), False)] if piece[0]]


def is_marks(text: str, ladder: Ladder) -> bool:
    """Whether this only describes a power, and names none."""
    if not take_marks(Power("attack", ""), text, ladder)[1]:
        return True
    could_limit_a_defence = re.search(effects.VERSUS, text, re.I) is not None
    return could_limit_a_defence and not take_marks(Power("defense", ""), text, ladder)[1]
