"""Dividing damage, softening it, and what follows from the marks."""

from itertools import pairwise

import pytest

from rules.combat import wounds
from rules.combat.harm import KNOCK_OUT, Harm, divide, healed, soften
from rules.condition import HURT, IN_PAIN, NEAR_DEATH, SCRATCH, SHOCKED, STUNNED, Condition, Tag
from rules.effects import Marks
from rules.sheet import Power
from tests.characters import IVY
from tests.rules.stage import character, marks, minion, stage, suffer

RAY = Power("attack", "Ray")


@pytest.mark.parametrize(
    ("attack", "settings", "harm"),
    [
        (RAY, {}, Harm(5, 2, force=8)),
        (RAY, {"power_damage": "equal"}, Harm(5, 5, force=8)),
        (RAY, {"power_damage": "extra"}, Harm(7, 5, force=8)),
        (RAY, {"stun": "off"}, Harm(None, 5)),
        (Power("weapon", "Club"), {}, Harm(5, 5, force=8)),
        (Power("attack", "Ray", marks=("lethal",)), {}, Harm(5, 5, force=8)),
        (Power("attack", "Ray", marks=("stun",)), {}, Harm(5, 0, force=8)),
        (Power("attack", "Ray", lethal_percent=80), {}, Harm(5, 4, force=8)),
        (Power("attack", "Ray", lethal_percent=50), {}, Harm(5, 2, force=8)),
    ],
)
def test_five_damage_after_a_defence_of_three_is_divided(attack, settings, harm):
    assert divide(stage(**settings).rules, attack, character(IVY), 5, defence=3) == harm


def test_an_object_takes_all_damage_as_wounds():
    assert divide(stage().rules, RAY, character("Door\nObject"), 5) == Harm(None, 5)


@pytest.mark.parametrize(
    ("harm", "softer"),
    [
        (Harm(9, 12), Harm(6, 8)),
        (Harm(7, 3), Harm(6, 2)),
        (Harm(4, 2), Harm(3, 0)),
        (Harm(2, 0), Harm(1, 0)),
        (Harm(1, 0), Harm(None, 0)),
        (Harm(None, 5), Harm(None, 4)),
    ],
)
def test_a_fudge_point_lowers_a_blow_to_the_top_of_the_level_below(harm, softer):
    assert soften(stage().rules, character(IVY), harm) == softer


@pytest.mark.parametrize(
    ("lost", "harm", "softer"),
    [  # Fair Constitution can lose 3 levels and stay awake.
        (0, Harm(3, force=7), Harm(1)),
        (0, Harm(9, force=9), Harm(3, force=9)),
        (1, Harm(3, force=7), Harm(1, force=7)),
        (2, Harm(9, force=9), Harm(1, force=9)),
        (3, Harm(1, force=5), Harm(0, force=5)),
        (3, Harm(None, 3), Harm(None, 2)),
        (4, Harm(9, force=9), Harm(6)),  # already Unconscious
    ],
)
def test_a_softened_blow_never_takes_a_stun_attribute_below_terrible(lost, harm, softer):
    assert soften(stage(stun="attribute").rules, character(IVY, stun_points=lost), harm) == softer


def test_the_marks_hold_the_rows_of_this_blow_and_the_whole_condition():
    _, made = suffer(stage(), character(IVY, wounds=(0, 1, 0, 0, 0)), Harm(2, 1))
    assert made == Marks(stun=IN_PAIN, wound=SCRATCH, now=("In Pain", "Hurt"))
    _, made = suffer(stage(), character(IVY), KNOCK_OUT)
    assert made.words == ("Unconscious",)


def test_harm_in_words():
    harms = [Harm(5, 2), Harm(0), Harm(None, 1), Harm()]
    assert [harm.words for harm in harms] == ["5 stun, 2 wounds", "0 stun", "1 wound", "no damage"]


def test_blows_sort_by_their_worse_row_and_then_by_both():
    mildest_first = [
        Marks(),
        Marks(stun=SHOCKED),
        Marks(stun=SHOCKED, wound=SCRATCH),
        Marks(stun=IN_PAIN, wound=HURT),
        Marks(stun=STUNNED),
        Marks(wound=NEAR_DEATH),
        Marks(beyond=True),
    ]
    for milder, worse in pairwise(mildest_first):
        assert milder.severity < worse.severity


@pytest.mark.parametrize(("harm", "down"), [(Harm(3, 2), False), (Harm(4, 0), True), (Harm(None, 3), True)])
def test_a_minion_goes_down_once_hurt_or_stunned(harm, down):
    goon, made = suffer(stage(), minion(IVY), harm)
    assert (goon.condition.down, made.felled) == (down, down)


def test_a_minion_goes_down_only_once_and_a_hero_never():
    goon, _ = suffer(stage(), minion(IVY), Harm(4))
    _, again = suffer(stage(), goon, Harm(4))
    hero, _ = suffer(stage(), character(IVY), Harm(4))
    assert (goon.condition.summary, again.words, hero.condition.summary) == (
        "Stunned, down",
        ("Stunned",),
        "Stunned",
    )


def test_healing_gets_a_minion_up_unless_it_is_still_hurt():
    assert not healed(Condition(wounds=(1, 0, 0, 0, 0), down=True)).down
    assert healed(Condition(wounds=(0, 1, 0, 0, 0), down=True)).down
    assert not healed(Condition(wounds=(0, 1, 0, 0, 0))).down


WARDED = """Ward
Defense: Field +4, drops when unconscious
Defense: Veil +2, drops when unconscious
Defense: Hide +1
"""


def test_falling_unconscious_switches_off_the_defences_that_drop():
    out, made = suffer(stage(), character(WARDED, powers_off=("Veil",)), KNOCK_OUT)
    assert (made.dropped, out.condition.powers_off) == (("Field",), ("Veil", "Field"))
    assert marks(out) == {"Unconscious": 1}


def test_defences_drop_only_at_the_moment_of_falling():
    stunned, _ = suffer(stage(), character(WARDED), Harm(4))
    already_out, _ = suffer(stage(), character(WARDED, stun=(0, 0, 0, 1)), KNOCK_OUT)
    assert (stunned.condition.powers_off, already_out.condition.powers_off) == ((), ())


def test_a_tag_that_is_tied_to_a_wound_ends_when_its_row_clears():
    limping = Condition(wounds=(0, 2, 0, 0, 0), tags=(Tag("Limping", wound=HURT),))
    eased = wounds.clear_wound(limping, HURT)
    assert eased.tags == limping.tags
    assert wounds.clear_wound(eased, HURT) == Condition()


def test_a_wound_stays_where_it_is_if_no_row_has_room():
    crowded = Condition(wounds=(0, 0, 0, 0, 3))  # marked before the table shrank its rows
    assert wounds.mend(crowded, 1, (3, 1, 1, 1, 1)).wounds == (0, 0, 0, 1, 2)
    crowded = Condition(wounds=(0, 0, 3, 0, 0))
    assert wounds.mend(crowded, 1, (3, 1, 1, 1, 1)).wounds == (0, 1, 2, 0, 0)
