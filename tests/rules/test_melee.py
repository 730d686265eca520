"""Simultaneous combat against several, stances, shields, shots and pulled blows."""

import pytest

from rules.combat import stance
from rules.combat.attack import Strike
from rules.combat.melee import Assault, meet
from rules.condition import HURT, SCRATCH
from tests.rules.stage import after, afterwards, attack, character, marks, stage

ALDRIC = "Aldric\nSword: Great\nDodge: Fair\nWeapon: Sword +2"
WREN = "Wren\nBow: Good\nDodge: Great\nWeapon: Bow +2"


def core(dice="", **settings):
    return stage(dice, stun="off", damage_roll="none", **settings)


def standing(fighter, offence):
    return after(stage(), fighter, stance.take(offence))


def melee(defender, *attackers, dice="", **settings):
    """The marks of all who were hit."""
    assaults = [Assault(foe, Strike(foe.sheet.attacks[0], foes=len(attackers))) for foe in attackers]
    _, outcomes = meet(core(dice, combat="simultaneous", **settings), assaults, defender)
    marked = [afterwards(fighter, outcomes) for fighter in (defender, *attackers)]
    return {fighter.name: marks(fighter) for fighter in marked if marks(fighter)}


def orcs(*levels):
    return [
        character(f"Orc {n}\n{level}\nStrength: Fair\nWeapon: Axe +2", npc=True)
        for n, level in enumerate(levels, 1)
    ]


@pytest.mark.parametrize(
    ("levels", "hit"),
    [
        (("Mediocre", "Terrible", "Poor"), {"Orc 2": {"Very Hurt": 1}}),  # he rolls Fair, and beats them all
        (("Poor", "Poor", "Poor"), {"Orc 1": {"Hurt": 1}}),
        (("Fair", "Mediocre", "Poor"), {"Orc 3": {"Hurt": 1}}),  # a tie with the best, and one two below
        (("Fair", "Mediocre", "Mediocre"), {}),
        (("Good", "Terrible", "Terrible"), {"Aldric": {"Hurt": 1}}),
        (("Good", "Terrible", "Superb"), {"Aldric": {"Hurt": 1, "Very Hurt": 1}}),
    ],
)
def test_the_outnumbered_wound_one_at_most_and_are_hit_by_all_who_beat_them(levels, hit):
    assert melee(character(ALDRIC), *orcs(*levels)) == hit


def test_one_roll_meets_them_all_and_no_wound_lowers_it():
    dice = "0000 +000 0000 0000"  # the first orc, then Aldric, then the others
    assert melee(character(ALDRIC), *orcs("Legendary+3", "Good", "Good"), dice=dice) == {
        "Aldric": {"Incapacitated": 1}
    }


@pytest.mark.parametrize(
    ("his", "its", "hit"),
    [
        (2, 0, {"Aldric": {"Hurt": 1}, "Orc 1": {"Hurt": 1}}),
        (0, 1, {"Aldric": {"Hurt": 1}, "Orc 1": {"Hurt": 1}}),
        (2, -2, {}),
        (-1, 0, {}),
    ],
)
def test_with_stances_one_roll_is_read_both_ways(his, its, hit):
    assert melee(standing(character(ALDRIC), his), standing(*orcs("Great"), its)) == hit


def test_a_parrying_shield_adds_to_the_defence_alone():
    shielded = character(ALDRIC + "\nArmor: Kite Shield +2")
    assert melee(shielded, *orcs("Legendary"), shields="parry") == {}
    assert melee(shielded, *orcs("Great"), shields="parry") == {}
    assert melee(shielded, *orcs("Legendary+1"), shields="parry") == {"Aldric": {"Hurt": 1}}
    assert melee(shielded, *orcs("Legendary")) == {"Aldric": {"Scratch": 1}}


def test_a_shot_is_dodged_and_an_archer_dodges():
    on = core(combat="simultaneous")
    volley, _ = attack(on, character(WREN), *orcs("Superb"))
    assert (volley.counter, volley.blows[0].check.against.trait) == (False, "Dodge")
    volley, _ = attack(on, *orcs("Poor"), character(WREN))
    assert (volley.counter, volley.blows[0].check.against.trait) == (False, "Dodge")
    volley, _ = attack(on, *orcs("Poor"), character(WREN + "\nKnife: Fair\nWeapon: Knife +0"))
    assert (volley.counter, volley.attack) == (True, "Knife")


def test_a_mental_attack_is_neither_melee_nor_a_shot():
    on = core(combat="simultaneous", ranged="unopposed")
    volley, _ = attack(on, character("Seer\nAttack: Mind Lash +2, Good range"), character(ALDRIC))
    assert volley.blows[0].check.against.trait == "Will"


@pytest.mark.parametrize(("versus", "difficulty"), [(None, 0), (2, 2), ("Dodge", None)])
def test_an_unopposed_shot(versus, difficulty):
    volley, _ = attack(core(ranged="unopposed"), character(WREN), character(ALDRIC), versus=versus)
    assert volley.blows[0].check.difficulty == difficulty


@pytest.mark.parametrize(
    ("pull", "wounds", "after"),
    [
        (HURT, (0, 0, 0, 0, 0), {"Hurt": 1}),
        (SCRATCH, (0, 0, 0, 0, 0), {"Scratch": 1}),
        (HURT, (0, 1, 0, 0, 0), {"Hurt": 1, "Scratch": 1}),
        (HURT, (3, 1, 0, 0, 0), {"Hurt": 1, "Scratch": 3}),
    ],
)
def test_a_pulled_blow_never_marks_a_worse_box(pull, wounds, after):
    _, marked = attack(core(), character(ALDRIC), character("Orc\nTerrible", wounds=wounds), pull=pull)
    assert marks(marked) == after


@pytest.mark.parametrize(("bonus", "after"), [(2, {}), (3, {"Stunned": 1}), (6, {"Unconscious": 1})])
def test_with_stun_off_a_stun_attack_knocks_out_and_never_wounds(bonus, after):
    _, marked = attack(core(), character(ALDRIC), character("Orc\nFair"), f"Good +{bonus} stun")
    assert marks(marked) == after
