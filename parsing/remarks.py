"""What is left of a roll once the grammar has taken its parts. It is a note only if it is plainly one."""

from collections.abc import Mapping
from dataclasses import replace

from parsing import dice
from parsing.difficulties import whole_difficulty
from parsing.errors import Unclear
from parsing.levels import spelled_level
from parsing.scanner import Span, pattern
from parsing.values import Difficulty, TypedRoll, TypedTrait
from parsing.words import OTHER_BOTS, are_only_words
from rules.errors import Refusal
from rules.ladder import Ladder
from rules.text.sentences import quoted

_SIGNED_NUMBER = pattern(r"[-+] ?[0-9]+")
_SET_APART = pattern(r"(?<=[ \]])|[,:;] |^")
_COMPARISON = pattern(r"[<>=≤] ?[-+]?[0-9]|[<>=≤]=")


def with_notes(roll: TypedRoll, labels: Mapping[int, str], note: str, ladder: Ladder) -> TypedRoll:
    """The roll, with its remarks, its labels and what followed its # as notes, in the order of writing."""
    if roll.subject_span.words.isdecimal() and dice.GROUP.match(note):
        number = roll.subject_span.words
        raise Refusal(
            f"To repeat a roll, leave no space before the #: {number}#{note}. "
            f"To add {number} to 4dF, write +{number}."
        )
    notes = dict(labels)
    for label in labels.values():
        if dice.holds_dice(label) or _SIGNED_NUMBER.fullmatch(label):
            raise Refusal(f"A label in [ ] adds nothing. Write {label} without them, or as a note after a #.")
    for remark in roll.remarks:
        notes[remark.start] = _as_note(roll, remark, ladder)
    in_order = [notes[place] for place in sorted(notes)]
    return replace(roll, notes=tuple(filter(None, [*in_order, note])))


def _as_note(roll: TypedRoll, remark: Span, ladder: Ladder) -> str:
    words = remark.words.lstrip(",:; ")
    if _COMPARISON.match(words):
        raise Refusal(
            "A roll succeeds at or above its difficulty, so write that with >= or vs, as in 4dF>=2."
        )
    if not _SET_APART.match(roll.text, remark.start) or (roll.subject is None and roll.against is None):
        raise dice.unreadable(roll.text)
    if OTHER_BOTS.match(words):
        why = f"I don't do {quoted(words)} to dice. I know kh, kl, dh, dl and !, as in 2d20kh1 for advantage."
    elif dice.holds_dice(words):
        why = f"{quoted(words)} holds dice that wouldn't be rolled. Add them with +, as in 4dF+1d6."
    elif not are_only_words(words, ladder):
        why = f"I can't tell what {quoted(words)} does to the roll. Write it as in Dodge +1 vs Good # a note."
    elif _follows_a_bare_number(roll, remark):
        why = (
            f"I can't tell what {quoted(words)} does to the number before it. A weight takes kg, lb or tons."
        )
    else:
        return words
    readings = {**_as_part_of_the_roll(roll, remark, words, ladder), "Just a note": roll.with_as_note(remark)}
    raise Unclear(why, roll.text, readings)


def _follows_a_bare_number(roll: TypedRoll, remark: Span) -> bool:
    """Then it may be the number's unit, as in `vs 30 metres`."""
    if roll.against and remark.start >= roll.against_span.end:
        return isinstance(roll.against, Difficulty) and roll.against.is_bare_number
    return roll.subject_span.words.isdecimal()


def _as_part_of_the_roll(roll: TypedRoll, remark: Span, words: str, ladder: Ladder) -> dict[str, str]:
    """What `Dodge Good`, `Dodge (-1)` or `Dodge the ledge +1` may have meant: a label and a text for each."""
    subject, readings = roll.subject, {}
    if roll.against_span.words and remark.start > roll.against_span.start:
        return {}
    figure = words.removeprefix("(").removesuffix(")")
    if figure.isdecimal() or _SIGNED_NUMBER.fullmatch(figure):
        modifier = f"+{figure}" if figure.isdecimal() else figure
        readings[f"Add {modifier}"] = roll.with_words((remark, f" {modifier}"))
    if not roll.against and not _SIGNED_NUMBER.fullmatch(figure) and whole_difficulty(figure, ladder):
        readings[f"Against {figure}"] = roll.with_words((remark, f" vs {figure}"))
    is_a_bare_name = isinstance(subject, TypedTrait) and subject.name == roll.subject_span.words
    if is_a_bare_name and spelled_level(ladder, figure) is not None:
        readings[f"Roll it at {figure}"] = roll.with_words(
            (remark, ""), (roll.subject_span, f"{roll.subject_span.words}: {figure}")
        )
    return readings
