"""Options that take a part of a roll. Each is read as a roll is, and refuses what it can't use."""

from parsing.dice import holds_dice
from parsing.difficulties import whole_difficulty
from parsing.errors import with_workable_answers
from parsing.levels import read_level
from parsing.rolls import read_roll, read_versus
from parsing.scanner import Scanner
from parsing.values import Difficulty, Lexicon, Rival, TypedRoll, TypedTrait
from rules import limits
from rules.dice import USUAL_DICE, DiceSum
from rules.errors import Refusal
from rules.ladder import Ladder
from rules.text.sentences import quoted


def read_trait(text: str, lexicon: Lexicon, option: str, instead_of_versus: str = "") -> TypedTrait:
    """A trait with any modifier, or else a level with its modifier and Scale added in."""
    return with_workable_answers(lambda meant: _trait(meant, lexicon, option, instead_of_versus), text)


def _trait(text: str, lexicon: Lexicon, option: str, instead_of_versus: str) -> TypedTrait:
    roll = read_roll(text, lexicon)
    if roll.against:
        way_out = instead_of_versus or "Leave that out."
        raise Refusal(f"The {option} option takes no {quoted('vs ' + roll.against_span.words)}. {way_out}")
    refuse_notes(roll, option)
    return only_a_trait(trait_in(roll))


def trait_in(roll: TypedRoll) -> TypedTrait:
    """What is rolled, for an option that takes no dice. A bare number is a level."""
    subject = roll.subject
    if roll.times == 1 and isinstance(subject, TypedTrait):
        return subject
    if roll.times == 1 and isinstance(subject, DiceSum) and not holds_dice(roll.subject_span.words):
        return TypedTrait(level=subject.constant)
    if subject is None:
        raise Refusal("Name a trait, such as Dodge.")
    raise Refusal("Dice and repeats are for /roll. Here, name a trait, such as Dodge or Dodge +1.")


def only_a_trait(typed: TypedTrait) -> TypedTrait:
    if typed.dice != USUAL_DICE:
        raise Refusal("Other dice are for /roll and /ask. Here, name a trait, such as Dodge or Dodge +1.")
    if typed.level is None:
        return typed
    if typed.name:
        raise Refusal(
            f"{quoted(typed.span.words)} is both a level and a trait, and this takes one of them. "
            "If all of that is a trait's name, put it in double quotes."
        )
    return TypedTrait(level=limits.bounded(typed.level + typed.scale + typed.mod), span=typed.span)


def refuse_notes(roll: TypedRoll, option: str) -> None:
    if roll.notes:
        raise Refusal(f"The {option} option takes no note. Leave out {quoted(roll.note)}.")


def name_of(typed: TypedTrait, ladder: Ladder) -> str:
    """For an option that has no use for a level."""
    if typed.level is not None:
        raise Refusal(
            f"{ladder.word(typed.level)} is a level, and this takes a trait. Name one, such as Dodge."
        )
    return typed.name


def read_difficulty(text: str, ladder: Ladder) -> int:
    """For an option that takes nothing else."""
    difficulty = whole_difficulty(limits.short(text, "A difficulty"), ladder)
    return difficulty.level if difficulty else read_level(ladder, text)


def read_opposition(text: str, lexicon: Lexicon) -> TypedTrait | Difficulty | Rival:
    """An attack's `vs`, in which a name by itself is a trait and not a character."""
    return with_workable_answers(lambda meant: _opposition(meant, lexicon), text)


def _opposition(text: str, lexicon: Lexicon) -> TypedTrait | Difficulty | Rival:
    roll = None if Scanner(text).sees_name(lexicon.traits) else read_versus(text, lexicon)
    if roll is None or (isinstance(roll.against, Rival) and roll.against.trait is None):
        return read_trait(text, lexicon, "vs", "Give a trait or a difficulty, not both.")
    return without_extras(roll)


def without_extras(versus: TypedRoll) -> Difficulty | Rival:
    """For a `vs` that has no use for notes, repeats or other dice."""
    refuse_notes(versus, "vs")
    if versus.times > 1:
        raise Refusal("Repeats are for /roll. Leave them out here.")
    assert versus.against
    if isinstance(versus.against, Difficulty) and versus.against.measure and versus.against.measure.is_weight:
        raise Refusal("A weight is a difficulty for /roll and /ask. Here, give a level such as Good.")
    if isinstance(versus.against, Rival) and versus.against.trait:
        only_a_trait(versus.against.trait)
    return versus.against
