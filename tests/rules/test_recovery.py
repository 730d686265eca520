"""Waking, recovering, timers and rest."""

from dataclasses import replace

import pytest

from parsing.durations import read_minutes
from rules.combat import recovery
from rules.condition import Condition, Tag
from rules.errors import Refusal
from rules.turns import Turn, TurnSlot
from tests.characters import IVY
from tests.rules.stage import after, character, marks, minion, stage

PRONE = Tag("Prone")
DAZZLED = Tag("Dazzled", until=Turn(fight=1, round=3))
TIRED = Tag("Tired", ends_with_rest=True)


def made_of(condition, effect):
    return after(stage(), character(IVY).having(condition), effect).condition


def end_of_round(number):
    return recovery.Expire(Turn(fight=1, round=number, slot=TurnSlot(0, 0, "heroes")))


def test_a_recovery_is_a_constitution_roll():
    tough = character("Ox\nConstitution: Good", stun=(1, 0, 0, 0))
    passed, failed = (recovery.roll_to_recover(stage(dice), tough) for dice in ("-000", "--00"))
    assert (passed.roll.trait, passed.roll.key) == ("Constitution", "recover:Ox")
    assert (recovery.recovers(passed), recovery.recovers(failed)) == (True, False)
    assert marks(after(stage(), tough, recovery.Ease())) == {}


def test_automatic_recovery_has_no_roll():
    assert recovery.roll_to_recover(stage(recovery="auto"), character(IVY, stun=(1, 0, 0, 0))) is None


@pytest.mark.parametrize(("model", "level"), [("track", 0), ("attribute", 2)])
def test_a_drain_makes_recovery_harder_unless_stun_is_an_attribute(model, level):
    drained = character("Ox\nConstitution: Great", drains=(("Constitution", 2),))
    assert recovery.roll_to_recover(stage(stun=model), drained).roll.level == level


def test_the_unconscious_roll_to_wake_except_minions_and_the_incapacitated():
    assert recovery.rolls_to_wake(character(IVY, stun=(0, 0, 0, 1)))
    assert not recovery.rolls_to_wake(character(IVY, stun=(0, 0, 1, 0)))
    assert not recovery.rolls_to_wake(minion(IVY, stun=(0, 0, 0, 1)))
    assert not recovery.rolls_to_wake(character(IVY, stun=(0, 0, 0, 1), wounds=(0, 0, 0, 1, 0)))


def test_a_box_that_clears_in_a_fight_counts_for_that_round_only():
    on = replace(stage(), now=Turn(fight=1, round=2))
    out = character(IVY, stun=(0, 0, 0, 2))
    stirring = after(on, out, recovery.Rouse()).condition
    assert not recovery.roused_this_round(out.condition, on.now)
    assert recovery.roused_this_round(stirring, on.now)
    assert not recovery.roused_this_round(stirring, Turn(fight=1, round=3))
    assert not recovery.roused_this_round(stirring, Turn(fight=2, round=2))


def test_outside_a_fight_waking_has_no_limit_a_round():
    stirring = after(stage(), character(IVY, stun=(0, 0, 0, 2)), recovery.Rouse())
    assert not recovery.roused_this_round(stirring.condition, Turn())


@pytest.mark.parametrize(("until", "last_round"), [(Turn(fight=1, round=4), 4), (None, 2)])
def test_stunned_ends_with_its_timer_or_else_in_the_second_round(until, last_round):
    stunned = Condition(stun=(1, 0, 2, 0), stunned_until=until)
    assert made_of(stunned, end_of_round(last_round - 1)) == stunned
    assert made_of(stunned, end_of_round(last_round)) == Condition(stun=(1, 0, 0, 0))


def test_stunned_does_not_end_while_unconscious():
    out = Condition(stun=(0, 0, 1, 1), stunned_until=Turn(fight=1, round=2))
    assert made_of(out, end_of_round(9)) == out


def test_a_timed_tag_ends_with_its_timer():
    tagged = Condition(tags=(PRONE, DAZZLED))
    assert made_of(tagged, end_of_round(2)) == tagged
    assert made_of(tagged, end_of_round(3)) == Condition(tags=(PRONE,))


def test_outside_a_fight_a_tag_of_two_rounds_lasts_two_idle_rounds():
    tagged = Condition(tags=(PRONE, Tag("Dazzled", until=Turn().later(2))))
    after_one = made_of(tagged, recovery.IdleRound())
    assert [tag.text for tag in after_one.tags] == ["Prone", "Dazzled"]
    assert made_of(after_one, recovery.IdleRound()).tags == (PRONE,)


def test_the_end_of_a_fight_clears_timed_tags_and_all_stun_but_unconscious():
    stunned = Condition(wounds=(1, 0, 0, 0, 0), stun=(1, 1, 1, 0), stun_points=5, tags=(PRONE, DAZZLED))
    out = Condition(stun=(1, 1, 1, 2), stun_points=8, stunned_until=Turn(fight=1, round=2))
    assert made_of(stunned, recovery.FightOver()) == Condition(wounds=(1, 0, 0, 0, 0), tags=(PRONE,))
    assert made_of(out, recovery.FightOver()) == Condition(stun=(0, 0, 0, 2), stun_points=8)


def test_any_rest_clears_stun_drains_and_the_tags_that_end():
    weary = character(
        IVY,
        stun=(1, 0, 1, 1),
        stun_points=7,
        stunned_until=Turn(fight=1, round=2),
        roused=Turn(fight=1, round=1),
        drains=(("Strength", 2),),
        tags=(PRONE, DAZZLED, TIRED),
    )
    assert after(stage(), weary, recovery.Rest(1)).condition == Condition(tags=(PRONE,))


@pytest.mark.parametrize(
    ("time", "wounds"),
    [
        ("59 minutes", {"Scratch": 2, "Incapacitated": 1}),
        ("1 hour", {"Incapacitated": 1}),
        ("6 days", {"Incapacitated": 1}),
        ("1 week", {"Very Hurt": 1}),
        ("13 days", {"Very Hurt": 1}),
        ("2 weeks", {"Hurt": 1}),
        ("3 weeks", {}),
    ],
)
def test_an_hour_clears_scratches_and_each_week_lowers_wounds_a_level(time, wounds):
    wounded = character(IVY, wounds=(2, 0, 0, 1, 0))
    assert marks(after(stage(), wounded, recovery.Rest(read_minutes(time)))) == wounds


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("10 Minutes", 10),
        ("480 min", 480),
        ("an hour", 60),
        ("1.5 hours", 90),
        ("1,25h", 75),
        ("2.5 minutes", 2),
        ("a night", 480),
        ("2 weeks and 3 days", 24_480),
        ("1 day, 2 hours, 5 minutes", 1_565),
    ],
)
def test_a_length_of_time_is_read_as_whole_minutes(text, minutes):
    assert read_minutes(text) == minutes


@pytest.mark.parametrize("text", ["", "soon", "0 hours", "3 years", "1 hour or so"])
def test_other_lengths_of_time_are_refused(text):
    with pytest.raises(Refusal, match=f"can't read “{text}” as a time"):
        read_minutes(text)
