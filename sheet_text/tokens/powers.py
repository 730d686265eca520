"""Reading a power or a piece of gear: its name, its rating, then marks such as `ranged`."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import Any

from rules.gear_names import GUNS
from rules.kind_phrases import KINDS
from rules.ladder import Ladder
from rules.limits import POOL, read_number
from rules.names import fold
from rules.sheet import AS_A_SHIELD, NOT_AGAINST_ARMOR, TAKES_A_ROUND, Activation, Power, PowerKind
from sheet_text.tokens import effects
from sheet_text.tokens.effects import Step, with_marks
from sheet_text.tokens.factors import DEFENSIVE, OFFENSIVE
from sheet_text.tokens.levels import level_pattern
from sheet_text.tokens.scan import groups, mask, split_outside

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
ADDS_DAMAGE = "adds damage"  # without it, armour stops damage whichever sign its number has
_FACTORS = r"(?:damage (?:potential|resistance|bonus)|damage|dmg|potential|defen[sc]e factors?|[od]df)"
_UNITS = rf"(?:{DEFENSIVE}|{OFFENSIVE})"
_MEASURE = re.compile(r"[\d.,]+ ?(?:m|kg|meters?|metres?)(?: radius)?|\d+ (?:gifts?|attribute levels?)", re.I)
_DEEPEST_BRACKET = 3  # each level is scanned again, so deeper ones stay as they are
_MOST_STARTS = 3  # places in a name that are tried as its end, as each try reads the rest
_LEADING_BRACKET = re.compile(r"\d+(?: (?:power )?(?:levels?|points?))?", re.I)


def _set(**fields: Callable[[re.Match[str], Ladder], Any]) -> Step:
    return lambda power, found, ladder: replace(
        power, **{name: read(found, ladder) for name, read in fields.items()}
    )


def _level(found: re.Match[str], ladder: Ladder) -> int:
    return ladder.require(found[1] or found[2])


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
    power = replace(power, level=ladder.require(found[1]))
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


def _take(power: Power, part: str, ladder: Ladder) -> Power | None:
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
            elif taken := _take(power, piece, ladder):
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


def read_power(kind: PowerKind, text: str, ladder: Ladder) -> Power:
    text, adds_damage = re.subn(rf", {ADDS_DAMAGE}\b", "", text)
    end = _effects_start(kind, text, _name_end(text, ladder), ladder)
    rest = re.sub(r"^(?:[ :,]|-(?!\d))+", "", text[end:])  # a dash before a digit is a minus
    power, unread = take_marks(Power(kind, text[:end].strip(" .:-,")), rest, ladder)
    if kind in ("armor", "defense") and power.bonus and not adds_damage:
        power = replace(power, bonus=abs(power.bonus))
    remark = "; ".join(filter(None, [unread, power.remark]))
    return as_its_name_implies(replace(power, name=power.name or kind.title(), remark=remark))


def as_its_name_implies(power: Power) -> Power:
    """A gun adds no Strength, though its sheet may not trouble to say `ranged`."""
    is_gun = power.kind == "weapon" and GUNS.intersection(fold(power.name).split()[-1:])
    if is_gun and {"ranged", "muscle", "total"}.isdisjoint(power.marks):
        return replace(power, marks=(*power.marks, "ranged"))
    return power


def _effects_start(kind: PowerKind, text: str, name_end: int, ladder: Ladder) -> int:
    """Where the name ends, if what it does follows with no comma, as in `Fireproof vs fire +6`."""
    if not re.search(rf"\b(?:{effects.VERSUS}|{effects.SHIFTS}|damage|dmg)", text[:name_end], re.I):
        return name_end
    masked = mask(text)
    opening = rf"(?<!\S)(?:{effects.VERSUS}|{effects.SHIFTS})|(?<= ){level_pattern(ladder)} "
    for found in islice(re.finditer(opening, masked[:name_end], re.I), _MOST_STARTS):
        phrases = re.split(r"[,;(\[]| - ", masked[found.start() :])[0].strip(" .")
        if _take(Power(kind, ""), phrases, ladder):
            return found.start()
    return name_end


def _name_end(text: str, ladder: Ladder) -> int:
    """A name runs to the first mark of punctuation, signed number, closing level or telling bracket."""
    masked, level = mask(text), level_pattern(ladder)
    closing = rf"{level}(?= ?(?:$|[,.(\[]|[+-] ?\d|(?:intensity|speed|range|area)\b|{_FACTORS} ?(?:$|[,.(])))"
    figure = rf"(?:^| )[+-] ?\d|\+\d| {_FACTORS} ?[:=]? ?[+-]?\d| \d+ ?{_FACTORS}\b"
    ends = [found.start() for found in re.finditer(rf" - |:|,|{figure}|{closing}", masked, re.I)]
    if len(ends) > 1 and masked[ends[0]] == ":" and masked[ends[1]] != ",":
        after_colon = text[ends[0] + 1 :]
        has_words = after_colon[: ends[1] - ends[0] - 1].strip()
        if has_words and not is_marks(after_colon.partition(",")[0], ladder):
            del ends[0]  # the colon is part of the name, as in `Spell: Fireball +6`
    for start, end in groups(text):
        first = (split_outside(text[start + 1 : end - 1], "[,;]") or [""])[0]
        if start and first and (_LEADING_BRACKET.fullmatch(first) or is_marks(first, ladder)):
            ends.append(start)
    return min(ends, default=len(text))
