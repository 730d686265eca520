"""Stun as a track, a tally and an attribute. Ivy's Constitution is Fair, which is rank 4."""

from dataclasses import replace

import pytest

from rules.combat import stun
from rules.combat.harm import Harm, MarkBox
from rules.condition import IN_PAIN, SHOCKED, STUN_LEVELS, STUNNED, UNCONSCIOUS, Condition
from rules.turns import Turn
from tests.characters import IVY
from tests.rules.stage import character, marks, stage, suffer

TRACK, TALLY, ATTRIBUTE = stage(), stage(stun="tally"), stage(stun="attribute")


def ivy_after(on, points):
    """Ivy, after one hit for this much stun."""
    ivy, _ = suffer(on, character(IVY), Harm(points, force=points))
    return ivy


def state(condition):
    return condition.summary, condition.stun_points


@pytest.mark.parametrize(
    ("points", "level"),
    [
        (0, "Shocked"),
        (1, "Shocked"),
        (2, "In Pain"),
        (3, "In Pain"),
        (4, "Stunned"),
        (6, "Stunned"),
        (7, "Unconscious"),
    ],
)
@pytest.mark.parametrize("on", [TRACK, TALLY], ids=["track", "tally"])
def test_the_stun_table(on, points, level):
    assert marks(ivy_after(on, points)) == {level: 1}


def test_a_full_track_takes_no_more_marks():
    ivy, made = suffer(TRACK, character(IVY, stun=(0, 0, 2, 2)), Harm(4))
    assert (marks(ivy), made.stun) == ({"Stunned": 2, "Unconscious": 2}, None)


@pytest.mark.parametrize("model", ["track", "tally", "attribute"])
def test_stunned_lasts_until_the_same_turn_of_the_next_round(model):
    on = replace(stage(stun=model), now=Turn(fight=1, round=3))
    ivy, _ = suffer(on, character("Ox\nConstitution: Superb"), Harm(4, force=7))
    assert ivy.condition.stunned_until == Turn(fight=1, round=4)


def test_a_milder_mark_leaves_the_stunned_timer_alone():
    stunned = character(IVY, stun=(0, 0, 1, 0), stunned_until=Turn(fight=1, round=4))
    ivy, _ = suffer(TRACK, stunned, Harm(2))
    assert ivy.condition.stunned_until == Turn(fight=1, round=4)


def test_the_stunned_timer_goes_with_the_last_stunned_box():
    timer = Turn(fight=1, round=4)
    twice = character(IVY, stun=(0, 0, 2, 0), stunned_until=timer)
    once = stun.clear_box(TRACK, twice, STUNNED)
    assert once == Condition(stun=(0, 0, 1, 0), stunned_until=timer)
    assert stun.clear_box(TRACK, twice.having(once), STUNNED) == Condition()


@pytest.mark.parametrize(("before", "after"), [((2, 1, 0, 0), (2, 0, 0, 0)), ((2, 0, 0, 0), (1, 0, 0, 0))])
def test_a_recovery_clears_in_pain_before_shocked(before, after):
    assert stun.ease(TRACK, character(IVY, stun=before)).stun == after


@pytest.mark.parametrize(
    ("before", "after"),
    [((0, 0, 0, 2), (0, 0, 0, 1)), ((0, 0, 0, 1), (0, 0, 1, 0)), ((1, 0, 2, 1), (1, 0, 1, 0))],
)
def test_after_the_last_unconscious_box_exactly_one_stunned_box_stands(before, after):
    assert stun.rouse(TRACK, character(IVY, stun=before)).stun == after


def test_a_hit_for_nothing_adds_no_mark_to_a_tally_that_has_one():
    ivy, made = suffer(TALLY, ivy_after(TALLY, 2), Harm(0))
    assert (state(ivy.condition), made.stun) == (("In Pain", 2), None)


@pytest.mark.parametrize(
    ("points", "level", "after"),
    [(0, SHOCKED, ("Shocked", 1)), (1, STUNNED, ("Stunned", 4)), (5, IN_PAIN, ("Stunned", 5))],
)
def test_marking_a_level_raises_a_tally_to_it_and_never_lowers_it(points, level, after):
    ivy, _ = suffer(TALLY, ivy_after(TALLY, points), MarkBox(STUN_LEVELS[level]))
    assert state(ivy.condition) == after


@pytest.mark.parametrize(
    ("points", "row", "after"),
    [(9, UNCONSCIOUS, ("Stunned", 6)), (3, IN_PAIN, ("Shocked", 1)), (1, SHOCKED, ("unhurt", 0))],
)
def test_clearing_a_box_drops_a_tally_to_the_top_of_the_level_below(points, row, after):
    assert state(stun.clear_box(TALLY, ivy_after(TALLY, points), row)) == after


@pytest.mark.parametrize(
    ("on", "points", "after"),
    [
        (TALLY, 3, ("In Pain", 2)),
        (TALLY, 2, ("Shocked", 1)),
        (TALLY, 1, ("unhurt", 0)),
        (ATTRIBUTE, 3, ("shaken", 2)),
        (ATTRIBUTE, 1, ("unhurt", 0)),
    ],
)
def test_a_recovery_takes_a_point_off_a_tally_or_an_attribute(on, points, after):
    assert state(stun.ease(on, ivy_after(on, points))) == after


@pytest.mark.parametrize(
    ("points", "force", "words", "marked"),
    [
        (3, 3, ("shaken",), {}),
        (3, 4, ("Stunned",), {"Stunned": 1}),
        (4, 4, ("Unconscious",), {"Unconscious": 1}),
    ],
)
def test_an_attribute_is_stunned_by_a_force_of_its_rank_and_unconscious_below_terrible(
    points, force, words, marked
):
    ivy, made = suffer(ATTRIBUTE, character(IVY), Harm(points, force=force))
    assert (made.words, made.levels_lost, marks(ivy)) == (words, points, marked)


@pytest.mark.parametrize(
    ("lost", "level", "after"),
    [
        (1, STUNNED, ("Stunned", 1)),
        (1, UNCONSCIOUS, ("Unconscious", 4)),
        (6, UNCONSCIOUS, ("Unconscious", 6)),
    ],
)
def test_marking_unconscious_takes_an_attribute_just_below_terrible(lost, level, after):
    ivy, _ = suffer(ATTRIBUTE, character(IVY, stun_points=lost), MarkBox(STUN_LEVELS[level]))
    assert state(ivy.condition) == after


@pytest.mark.parametrize(("lost", "still_lost"), [(6, 3), (2, 2), (0, 0)])
def test_clearing_unconscious_brings_an_attribute_up_to_terrible(lost, still_lost):
    out = character(IVY, stun=(0, 0, 0, 1), stun_points=lost)
    assert stun.clear_box(ATTRIBUTE, out, UNCONSCIOUS) == Condition(stun_points=still_lost)


def test_clearing_stunned_gives_an_attribute_no_levels_back():
    out = character(IVY, stun=(0, 0, 1, 1), stun_points=6)
    assert stun.clear_box(ATTRIBUTE, out, STUNNED) == Condition(stun=(0, 0, 0, 1), stun_points=6)


def test_an_attribute_wakes_on_reaching_terrible():
    assert stun.rouse(ATTRIBUTE, ivy_after(ATTRIBUTE, 5)) == Condition(stun=(0, 0, 0, 1), stun_points=4)
    assert state(stun.rouse(ATTRIBUTE, ivy_after(ATTRIBUTE, 4))) == ("Stunned", 3)


@pytest.mark.parametrize(
    ("lost", "after"), [(2, ("Unconscious", 1)), (1, ("Stunned", 0)), (0, ("Stunned", 0))]
)
def test_an_attribute_that_starts_below_terrible_wakes_once_its_stun_is_gone(lost, after):
    frail = character("Wisp\nConstitution: Terrible-1", stun=(0, 0, 0, 1), stun_points=lost)
    assert state(stun.rouse(ATTRIBUTE, frail)) == after
