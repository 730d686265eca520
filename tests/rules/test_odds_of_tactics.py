"""The odds under each tactic and setting against icepool's, worked out here from the rules' wording alone."""

from dataclasses import replace

import icepool
import pytest

from rules.combat import stance
from rules.combat.attack import Strike
from rules.combat.melee import Assault
from rules.combat.odds import attack_odds
from rules.condition import HURT
from tests.rules.stage import after, character, stage
from tests.rules.test_odds import FUDGE, MISS, WOUNDS, bands

ROLL = 4 @ FUDGE
ORC = character("Orc\nGood\nStrength: Fair\nWeapon: Axe +3", npc=True)
ARCHER = character("Archer\nGood\nWeapon: Bow +3, ranged", npc=True)
KNIGHT = character("Knight\nSword: Great\nDodge: Good\nWeapon: Sword +2\nArmor: Buckler +1")


def odds(attacker, target=KNIGHT, fellows=(), foes=1, pull=None, **settings):
    strike = Strike(attacker.sheet.attacks[0], foes=foes, pull=pull)
    others = [Assault(fellow, strike) for fellow in fellows]
    return attack_odds(stage(stun="off", damage_roll="single", **settings), attacker, strike, target, others)


def dealt(attack, defence, edge, least=1):
    """`edge` is the potential less the armour, and `least` the margin that hits."""
    return icepool.map(
        lambda a, d, dice: a - d + edge + dice if a - d >= least and a >= -2 else MISS, attack, defence, ROLL
    )


def assert_agrees(found, theirs):
    assert found.hit == 1 - theirs.probability(MISS)
    assert found.wounds == bands(theirs, WOUNDS)


def standing(fighter, offence):
    return after(stage(), fighter, stance.take(offence))


def test_a_shield_as_armour_and_as_a_parry():
    assert_agrees(odds(ORC), dealt(ROLL + 1, ROLL + 1, 2))
    assert_agrees(odds(ORC, shields="parry"), dealt(ROLL + 1, ROLL + 2, 3))


def test_an_unopposed_shot():
    assert_agrees(odds(ARCHER, ranged="unopposed"), dealt(ROLL + 1, 0, 2, least=0))


def test_an_outnumbered_dodge():
    assert_agrees(odds(ORC, foes=3, outnumbered="on"), dealt(ROLL + 1, ROLL - 1, 2))


def test_stances_in_turn():
    assert_agrees(odds(standing(ORC, 1), standing(KNIGHT, -2)), dealt(ROLL + 2, ROLL + 3, 2))


def test_stances_read_both_ways():
    found = odds(standing(ORC, 1), standing(KNIGHT, 2), combat="simultaneous")
    assert_agrees(found, dealt(ROLL + 2, ROLL + 0, 2))
    back = icepool.map(lambda his, its: his + 4 > its and his + 4 >= -2, ROLL, ROLL)
    assert found.struck_back == back.probability(True)


def test_three_on_one():
    def wounds_one(his, *theirs):
        beats_all, ties_the_best = his > max(theirs), his == max(theirs)
        return his >= -2 and (beats_all or (ties_the_best and his - min(theirs) >= 2))

    fellows = [replace(ORC, ref=replace(ORC.ref, id=name)) for name in ("second", "third")]
    found = odds(ORC, fellows=fellows, foes=3, combat="simultaneous")
    assert_agrees(found, dealt(ROLL + 1, ROLL, 2))
    assert found.struck_back == icepool.map(wounds_one, ROLL, ROLL + 1, ROLL + 1, ROLL + 1).probability(True)


def test_a_pulled_blow():
    assert_agrees(odds(ORC, pull=HURT), dealt(ROLL + 1, ROLL + 1, 2).clip(None, 4))


@pytest.mark.parametrize(("line", "edge"), [("Vulnerable: cold +2", 6), ("Defense: Furs +3 vs cold", 1)])
def test_kinds_of_damage(line, edge):
    rime = character("Rime\nGood\nAttack: Lance +4, cold damage")
    assert_agrees(odds(rime, character(f"Joe\nDodge: Fair\n{line}")), dealt(ROLL + 1, ROLL, edge))


def test_the_immune_are_hit_and_unharmed():
    found = odds(
        character("Rime\nGood\nAttack: Lance +4, cold damage"), character("Yeti\nFair\nImmune: cold")
    )
    assert (found.harmless, found.wounds) == (found.hit, {})


def test_an_unreliable_power():
    found = odds(character("Zap\nBolt: Good\nAttack: Bolt +3, unreliable"))
    works = (ROLL + 1).probability(">=", 0)
    assert found.fizzles == 1 - works
    assert found.hit == works * (1 - dealt(ROLL + 1, ROLL + 1, 2).probability(MISS))
