"""A whole attack: who rolls, several targets, counter-attacks and Fudge points."""

from dataclasses import replace

import pytest

from rules.combat.attack import Clash, Strike, land, require_able, resolve
from rules.dice import Dice, Spend
from rules.errors import Refusal
from rules.sheet import Power
from tests.characters import BLAZE, BRAWLING_BLAZE, IVY
from tests.rules.stage import afterwards, attack, character, marks, stage

DOOR = "Door\nObject"


def test_the_helpless_cannot_attack():
    require_able(character(IVY, stun=(2, 2, 0, 0), wounds=(3, 1, 1, 0, 0)))
    with pytest.raises(Refusal, match="Ivy can't attack: Stunned"):
        require_able(character(IVY, stun=(0, 0, 1, 0)))


@pytest.mark.parametrize(
    ("sheet", "lacks"),
    [
        ("Attack: Zap +3", True),
        ("Attack: Zap Superb", True),  # the level is its potential
        ("Attack: Zap Good +3", False),
        ("Attack: Zap +3\nZap: Good", False),
        ("Attack: Zap +3\nDefault: Good", False),
        ("Attack: Flash Superb intensity", False),
    ],
)
def test_an_attack_that_rolls_fair_for_want_of_a_skill_is_flagged(sheet, lacks):
    attacker = character(f"A\n{sheet}")
    volley, _ = attack(stage(), attacker, character(IVY))
    assert volley.lacks_skill is lacks


def test_an_effect_rated_by_a_bonus_rolls_the_level_of_that_rank():
    volley, _ = attack(stage(), character("A\nAttack: Flash +6, effect"), character(IVY))
    assert (volley.roll.trait, volley.roll.total) == ("Flash", 2)


def test_a_modifier_is_added_to_the_attack_roll():
    volley, _ = attack(stage(), character(BLAZE), character(IVY), mod=-3)
    assert (volley.roll.total, volley.blows[0].hit) == (-1, False)


def test_the_target_rolls_the_trait_in_vs():
    volley, _ = attack(stage(), character(BLAZE), character(IVY), versus="Strength")
    against = volley.blows[0].check.against
    assert (against.trait, against.total) == ("Strength", 1)


@pytest.mark.parametrize("combat", ["alternating", "simultaneous"])
@pytest.mark.parametrize(
    "target", [character(DOOR), character(IVY, stun=(0, 0, 1, 0))], ids=["object", "Stunned"]
)
def test_objects_and_the_helpless_are_attacked_unopposed_at_poor(target, combat):
    volley, _ = attack(stage(combat=combat), character(BLAZE), target)
    check = volley.blows[0].check
    assert (check.against, check.difficulty, check.margin) == (None, -2, 4)


@pytest.mark.parametrize(
    ("will", "versus", "rolled"),
    [("Good", None, ("Fortress", 2)), ("Great", None, ("Will", 2)), ("Good", "Will", ("Will", 1))],
)
def test_the_best_mental_defence_opposes_a_mental_effect_if_it_is_better_than_will(will, versus, rolled):
    monk = character(f"Monk\nWill: {will}\nDefense: Calm +5, mental\nDefense: Fortress +6, mental")
    volley, _ = attack(stage(), character(BLAZE), monk, "Fair +1 mental effect", versus=versus)
    against = volley.blows[0].check.against
    assert (against.trait, against.total, against.key) == (*rolled, "defence:Blaze:Monk")


def test_will_opposes_a_mental_effect_where_there_is_no_mental_defence():
    volley, _ = attack(stage(), character(BLAZE), character(IVY), "Fair +1 mental effect")
    assert volley.blows[0].check.against.trait == "Will"


def test_an_effect_stops_at_the_hit_and_marks_nothing():
    volley, ivy = attack(stage(), character(BLAZE), character(IVY), "Great +9 effect")
    assert (volley.effect, volley.potential, volley.pieces) == (True, None, ())
    assert (volley.blows[0].hit, volley.blows[0].damage, marks(ivy)) == (True, None, {})


def test_a_transformation_reports_its_damage():
    volley, _ = attack(stage(), character(BLAZE), character(IVY), "Great +9 transform")
    assert (volley.blows[0].hit, volley.blows[0].damage.net) == (False, 7)


def test_a_miss_rolls_no_damage():
    volley, _ = attack(stage("----"), character(BLAZE), character(IVY))
    assert (volley.potential, volley.pieces, volley.blows[0].damage) == (None, (), None)


@pytest.mark.parametrize("combat", ["alternating", "simultaneous"])
def test_several_targets_share_the_attack_and_damage_rolls_and_each_defends_alone(combat):
    blaze = character(BLAZE)
    targets = [character("Quick\nDodge: Superb"), character(IVY), character("Slow\nDodge: Mediocre")]
    on = stage("0000 0000 0000 0000 -000 0000", combat=combat)
    volley, outcomes = resolve(on, blaze, Strike(blaze.sheet.attacks[0]), targets)
    assert (volley.attacker.name, volley.attack, volley.counter) == ("Blaze", "Flame Blast", False)
    assert [(blow.target.name, blow.check.margin, blow.hit) for blow in volley.blows] == [
        ("Quick", -1, False),
        ("Ivy", 2, True),
        ("Slow", 3, True),
    ]
    assert [afterwards(target, outcomes).condition.summary for target in targets] == [
        "unhurt",
        "In Pain, Scratch",
        "Unconscious, Hurt",
    ]


def test_an_attack_with_no_check_cannot_miss_and_has_no_margin():
    missile = Strike(Power("attack", "Missile", bonus=7))
    volley, _ = land(stage(graze="on"), Clash(character(BLAZE), missile, ((character(IVY), None),)))
    (blow,) = volley.blows
    assert (volley.roll, volley.lacks_skill) == (None, False)
    assert (blow.key, blow.hit, blow.damage.net) == ("damage:Blaze:Ivy", True, 3)


@pytest.mark.parametrize(
    ("dice", "striker", "counter", "hit"),
    [
        ("0000 0000", "Blaze", False, True),
        ("--00 0000", "Blaze", False, False),
        ("---0 0000", "Ivy", True, True),
    ],
)
def test_a_simultaneous_exchange_goes_to_the_winner_and_a_tie_hurts_nobody(dice, striker, counter, hit):
    volley, _ = attack(stage(dice, combat="simultaneous"), character(BRAWLING_BLAZE), character(IVY))
    assert (volley.attacker.name, volley.counter, volley.blows[0].hit) == (striker, counter, hit)


def test_a_target_fights_back_with_its_first_attack():
    fencer = character("Fencer\nWeapon: Foil +1, skill Fencing\nWeapon: Rock +1, skill Throwing")
    volley, _ = attack(stage(combat="simultaneous"), character(BRAWLING_BLAZE), fencer)
    assert volley.blows[0].check.against.trait == "Fencing"


@pytest.mark.parametrize("combat", ["alternating", "simultaneous"])
def test_each_throw_is_kept_under_its_own_key_with_who_threw_it(combat):
    """Stored cards hold these keys, to play the attack again when a Fudge point is spent."""
    on = stage(combat=combat)
    attack(on, character(BLAZE), character(IVY))
    assert [(throw.key, throw.by) for throw in on.dice.fresh] == [
        ("attack:Blaze", "Blaze"),
        ("defence:Blaze:Ivy", "Ivy"),
        ("damage:attack:Blaze:0", "Blaze"),
        ("damage:attack:Blaze:1", "Blaze"),
    ]


def test_a_fudge_point_softens_a_blow_with_the_same_dice():
    on = stage("+000 -000 ++00 -000")
    volley, _ = attack(on, character(BLAZE), character(IVY))
    (blow,) = volley.blows
    assert (blow.softened, blow.marks.words) == (False, ("Unconscious", "Hurt"))

    again = replace(on, dice=Dice(on.dice.die, on.dice.fresh, [Spend("Ivy", "soften", blow.key)]))
    volley, ivy = attack(again, character(BLAZE), character(IVY))
    (blow,) = volley.blows
    assert (blow.softened, blow.damage.net, blow.damage.harm.words) == (True, 7, "6 stun, 2 wounds")
    assert marks(ivy) == {"Stunned": 1, "Scratch": 1}
