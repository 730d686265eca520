"""Every character of an accepted roll ends up in the roll or in its note."""

import re
from collections import Counter

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from parsing.dice import holds_dice
from parsing.errors import Unclear
from rules.errors import Refusal
from rules.notation.writing import written
from services.core.caller import Caller, Where
from services.core.request import Request
from services.rolls.order import RollOrder
from services.rolls.roll_plan import plan
from tests.dice import LoadedDice

IN_A_DM = Request.open(Caller(1, 0, 1, None, Where(1)), None, LoadedDice(), (), None)

# Each piece is in the form in which a roll is written out, so that the two can be compared.
DICE = ["4dF", "2d6", "1d20", "4d6kh3", "3d8dl1", "2d6!", "(1d6+2)", "(2dF-1)"]
STEPS = ["+2", "-1", " + 3", "*2", "/3", *(f"+{dice}" for dice in DICE)]
WORDS = [" climbing", " [rope]", " again", " # why +1 2d6", " vs 3", ">=2", " x4"]
STRAYS = [*"7q@%&?!#[]()<>=*/+-x.,; ", " 5", " 2d6", "kh", "Ü"]


def pieces(choices, most):
    return st.lists(st.sampled_from(choices), max_size=most).map("".join)


rolls = st.tuples(
    st.sampled_from(["", "", "3#", "2 "]), st.sampled_from(DICE), pieces(STEPS, 3), pieces(WORDS, 2)
).map("".join)


def planned(text):
    try:
        return plan(IN_A_DM, RollOrder(text))
    except Refusal:
        return None


def letters_and_digits(text):
    return Counter(filter(str.isalnum, text))


@settings(max_examples=500)
@given(rolls)
def test_every_letter_and_digit_is_in_the_roll_or_its_note(text):
    action = planned(text)
    assume(action)
    roller, body = action.roller, text.partition(" # ")[0]
    if roller.expression:
        dice = written(roller.expression)
    else:  # a plain sum keeps only the total of its numbers
        numbers = re.findall(r"[+-] ?[0-9](?!d)", body)
        assert roller.dice.constant == sum(int(number.replace(" ", "")) for number in numbers)
        dice = " ".join([*(f"{term.count}d{term.sides or 'F'}" for term in roller.dice.terms), *numbers])
    times = "" if action.times == 1 else f"x{action.times}" if " x4" in body else str(action.times)
    against = "" if action.against is None else f"{'vs' if ' vs' in body else ''}{action.against}"
    assert letters_and_digits(dice + times + against + action.comment) == letters_and_digits(text)


@settings(max_examples=1500)
@given(rolls, st.sampled_from(STRAYS), st.integers(0, 60))
def test_a_stray_character_changes_the_roll_or_its_note_or_is_refused(text, stray, place):
    """Only spaces, a redundant `+` and the marks that set parts apart, as in `vs.`, may change nothing."""
    before, place = planned(text), place % (len(text) + 1)
    assume(before)
    after = planned(text[:place] + stray + text[place:])
    same_repeats = stray == "x" and text.startswith("2 ")  # `2x 4dF` is `2 4dF`
    assert after != before or stray in " +#,;." or same_repeats


@settings(max_examples=500)
@given(rolls, st.sampled_from([*STRAYS, "Swim ", " Swim"]), st.integers(0, 60))
def test_text_that_holds_dice_is_never_offered_as_a_trait(text, stray, place):
    place %= len(text) + 1
    offered = ""
    try:
        plan(IN_A_DM, RollOrder(text[:place] + stray + text[place:]))
    except Unclear as offer:
        offered = offer.readings.get("Skill: Poor", "").partition('": ')[0].rpartition('"')[2]
    except Refusal:
        return
    assert not holds_dice(offered)
