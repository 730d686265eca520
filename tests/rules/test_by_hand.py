"""Damage and healing that a GM types in."""

import pytest

from parsing.amounts import read_amount, read_cure
from rules.combat import by_hand
from rules.combat.harm import Harm, Hit, MarkBox
from rules.effects import apply
from rules.errors import Refusal
from rules.ladder import Ladder
from tests.characters import IVY
from tests.rules.stage import after, character, marks, stage

DOOR = "Door\nObject"


@pytest.mark.parametrize(
    ("amount", "marked"),
    [
        ("5", {"Stunned": 1, "Scratch": 1}),
        ("0", {"Shocked": 1}),
        ("5 lethal", {"Stunned": 1, "Very Hurt": 1}),
        ("Lethal +5", {"Stunned": 1, "Very Hurt": 1}),
        ("5 stun", {"Stunned": 1}),
        ("5 wound", {"Very Hurt": 1}),
        ("scratch", {"Scratch": 1}),
        ("very_hurt", {"Very Hurt": 1}),
        ("in pain", {"In Pain": 1}),
        ("stunned", {"Stunned": 1}),
    ],
)
def test_damage_is_a_figure_that_ignores_armour_or_a_box(amount, marked):
    ivy = deal(stage(), character(IVY), amount).character
    assert marks(ivy) == marked


def test_a_figure_is_reported_as_stun_and_wounds_but_a_box_is_not():
    figure, box = (deal(stage(), character(IVY), amount) for amount in ("5", "hurt"))
    assert (figure.marks.words, figure.effect) == (
        ("Stunned", "Scratch"),
        Hit(Harm(stun=5, wounds=2, force=5)),
    )
    assert (box.marks.words, box.effect) == (("Hurt",), MarkBox("Hurt"))


def deal(on, target, amount):
    return apply(on, target, by_hand.injury_from(on.rules, target, read_amount(amount).amount))


@pytest.mark.parametrize(
    ("sheet", "model", "amount", "reason"),
    [
        (IVY, "track", "lots", "can't read “lots”"),
        (IVY, "track", "stun", "can't read “stun”"),
        (IVY, "track", "5 fire", "can't read “5 fire”"),
        (IVY, "track", "-1", "negative"),
        (IVY, "off", "5 stun", "without stun"),
        (IVY, "off", "shocked", "no Shocked box"),
        (IVY, "attribute", "in pain", "no In Pain box"),
        (DOOR, "track", "5 stun", "is an object"),
        (DOOR, "track", "stunned", "is an object"),
    ],
)
def test_damage_that_cannot_be_marked_is_refused(sheet, model, amount, reason):
    with pytest.raises(Refusal, match=reason):
        deal(stage(stun=model), character(sheet), amount)


@pytest.mark.parametrize(
    ("model", "box"),
    [("off", "Stunned"), ("attribute", "Stunned"), ("tally", "Shocked"), ("track", "Shocked")],
)
def test_stunned_can_be_marked_under_any_model_and_shocked_on_a_track_or_tally(model, box):
    ivy = deal(stage(stun=model), character(IVY), box).character
    assert marks(ivy) == {box: 1}


@pytest.mark.parametrize(
    ("what", "stun", "wounds"),
    [
        ("all", (0, 0, 0, 0), (0, 0, 0, 0, 0)),
        ("stun", (0, 0, 0, 0), (2, 0, 1, 0, 1)),
        ("scratches", (1, 0, 2, 0), (0, 0, 1, 0, 1)),
        ("scratch", (1, 0, 2, 0), (1, 0, 1, 0, 1)),
        ("very_hurt", (1, 0, 2, 0), (2, 0, 0, 0, 1)),
        ("stunned", (1, 0, 1, 0), (2, 0, 1, 0, 1)),
        ("hurt", (1, 0, 2, 0), (2, 0, 1, 0, 1)),  # none is marked
        ("in pain", (1, 0, 2, 0), (2, 0, 1, 0, 1)),  # none is marked
        ("good", (1, 0, 2, 0), (0, 1, 0, 1, 0)),
        ("great", (1, 0, 2, 0), (0, 0, 1, 0, 0)),
        ("superb", (1, 0, 2, 0), (0, 1, 0, 0, 0)),
        ("legendary", (1, 0, 2, 0), (0, 1, 0, 0, 0)),  # no better than Superb
    ],
)
def test_healing_takes_a_cure_a_box_or_a_result(what, stun, wounds):
    ivy = after(
        stage(),
        character(IVY, stun=(1, 0, 2, 0), wounds=(2, 0, 1, 0, 1)),
        by_hand.Heal(read_cure(what, Ladder())),
    )
    assert (ivy.condition.stun, ivy.condition.wounds) == (stun, wounds)


@pytest.mark.parametrize("what", ["fair", "everything"])
def test_a_result_below_good_or_an_unknown_cure_is_refused(what):
    with pytest.raises(Refusal, match=f"can't heal “{what}”"):
        read_cure(what, Ladder())
