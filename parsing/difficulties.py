"""The grammar's rules for a level, and for a difficulty: `Good +1`, `3`, `Mediocre Scale 8` or `2 tons`."""

from fractions import Fraction

from parsing.dice import GROUP, NUMBER
from parsing.levels import level_words, spelled_level
from parsing.numbers import read_number
from parsing.scanner import Scanner, pattern
from parsing.values import Difficulty
from rules import limits
from rules.errors import Refusal
from rules.ladder import LEGENDARY, SUPERB, TERRIBLE, Ladder, figure, signed
from rules.lifting import level_to_lift
from rules.rolls import Measure
from rules.text.sentences import quoted

KILOGRAMS = {
    **dict.fromkeys(("kg", "kgs", "kilo", "kilos", "kilogram", "kilograms"), Fraction(1)),
    **dict.fromkeys(("lb", "lbs", "pound", "pounds"), Fraction("0.45359237")),
    **dict.fromkeys(("t", "ton", "tons", "tonne", "tonnes"), Fraction(1_000)),
}
# `1,500` and `1.5` are plain. `1.500` is not, and is left unread.
_WEIGHT = pattern(
    r"(?:(?P<grouped>[1-9][0-9]{0,2}(?:,[0-9]{3})+)|(?P<decimal>[0-9]+(?:[.,][0-9]{1,2})?))"
    rf"[ -]?(?P<unit>{'|'.join(KILOGRAMS)})\b\.?"
)
_MODIFIER = pattern(
    rf"(?P<signs>[-+](?: ?[-+])?|plus|minus) ?(?!{GROUP.pattern})(?P<digits>{NUMBER.pattern})"
)
_BARE_NUMBER = pattern(rf"(?!{GROUP.pattern})[-+]? ?{NUMBER.pattern}")
_SCALE = pattern(
    rf",? ?(?P<bracket>\()?(?:at )?(?:(?:strength|mass|speed) )?scale:? ?"
    rf"(?P<scale>[-+]?{NUMBER.pattern})(?(bracket)\))"
)
_ORDINAL = pattern(r"[0-9]+(?:(?:st|nd|rd|th)(?: level)?)?(?![\w.,#])")
_STEP = pattern(rf"(?<! )(?!.{GROUP.pattern})[-+]{NUMBER.pattern}")
_OWN_NUMBER = pattern(r"\(([-+]?[0-9]+)\)")


def take_level_word(scanner: Scanner, ladder: Ladder) -> int | None:
    """`Good`, or `Legendary 2nd`. The Good of `Good-natured` is none."""
    word = scanner.sees_name(level_words(ladder.words))
    following = scanner.text[scanner.next_at + len(word) :]
    if not word or (following[:1] in ("-", "'") and following[1:2].isalpha()):
        return None
    level = spelled_level(ladder, scanner.skip(word))
    if level == LEGENDARY and not scanner.sees(GROUP) and (nth := scanner.take(_ORDINAL)):
        return spelled_level(ladder, f"{word} {nth[0]}")
    return level


def take_level(scanner: Scanner, ladder: Ladder) -> int | None:
    """As a card writes it: `Good`, `Legendary+1` or `Great (+2)`. The +1 of `Good+1` is a modifier."""
    start = scanner.next_at
    level = take_level_word(scanner, ladder)
    if level is None:
        return None
    if step := scanner.sees(_STEP):
        is_off_the_ladder = level >= SUPERB if step[0][0] == "+" else level == TERRIBLE
        if is_off_the_ladder:
            level = limits.bounded(level + read_number(scanner.skip(step[0])))
    if (stated := scanner.take(_OWN_NUMBER)) and read_number(stated[1]) != level:
        raise Refusal(
            f"{quoted(scanner.since(start).words)} could mean two things, as that level is "
            f"{ladder.label(level)}. Write a modifier without brackets, as in Good +1."
        )
    return level


def take_modifiers(scanner: Scanner) -> int:
    """The sum of as many as come next: `+2 -1` is 1."""
    total = 0
    while found := scanner.take(_MODIFIER):
        minuses = found["signs"].lower().replace("minus", "-").count("-")
        total += read_number(found["digits"]) * (-1) ** minuses
    return limits.bounded(total)


def take_scale(scanner: Scanner) -> int | None:
    found = scanner.take(_SCALE)
    return read_number(found["scale"]) if found else None


def take_scaled_level(scanner: Scanner, ladder: Ladder) -> tuple[int, int | None] | None:
    """A level and any Scale, in either order."""
    start = scanner.at
    scale = take_scale(scanner)
    level = take_level(scanner, ladder)
    if level is None:
        scanner.at = start
        return None
    return level, take_scale(scanner) if scale is None else scale


def take_difficulty(scanner: Scanner, ladder: Ladder) -> Difficulty | None:
    if weight := scanner.take(_WEIGHT):
        amount = (
            weight["grouped"].replace(",", "") if weight["grouped"] else weight["decimal"].replace(",", ".")
        )
        level = level_to_lift(Fraction(amount) * KILOGRAMS[weight["unit"].lower()])
        mod = take_modifiers(scanner)
        words = weight[0].rstrip(".") + (f" {signed(mod)}" if mod else "")
        return Difficulty(limits.bounded(level + mod), Measure(words, is_weight=not mod))
    if number := scanner.take(_BARE_NUMBER):
        return Difficulty(read_number(number[0]), is_bare_number=True)
    scaled = take_scaled_level(scanner, ladder)
    if scaled is None:
        return None
    level, scale = scaled
    level += take_modifiers(scanner)
    if scale is None:
        scale = take_scale(scanner)
    if scale is None:
        return Difficulty(limits.bounded(level))
    return Difficulty(
        limits.bounded(level + scale), Measure(f"{ladder.word(level)} at Scale {figure(scale)}")
    )


def whole_difficulty(text: str, ladder: Ladder) -> Difficulty | None:
    """The difficulty that all of the text spells, or None."""
    scanner = Scanner(text)
    difficulty = take_difficulty(scanner, ladder)
    return difficulty if scanner.is_done else None


def split_modifier(text: str) -> tuple[str, int]:
    """A character's name, which may hold anything, and the modifier at its end: `Skeleton 2 +1`."""
    for at, mark in enumerate(text):
        if at and mark in "+-":
            scanner = Scanner(text[at:])
            mod = take_modifiers(scanner)
            if scanner.is_done:
                return text[:at].strip(), mod
    return text, 0
