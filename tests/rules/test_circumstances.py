"""What changes a blow beyond its sum: tags, weaknesses, proof, feigned pain and who is willing."""

from dataclasses import replace
from fractions import Fraction

import pytest

from rules.combat import aim
from rules.combat.attack import Strike, resolve
from rules.combat.damage import circumstances_of, potential_of, proof_against
from rules.combat.melee import Assault, meet
from rules.combat.odds import attack_odds
from rules.condition import Tag
from rules.mods import total
from rules.sheet import NOT_AGAINST_ARMOR, Power, Shift
from tests.characters import BLAZE, IVY
from tests.rules.stage import afterwards, character, marks, stage

BLAZE_HERSELF = character(BLAZE)
SWORD = Power("weapon", "Sword", bonus=3, marks=("muscle",))
FLARE = Power("attack", "Flare", level=2, bonus=3, deals=("fire", "light"))
DUMMY = "Dummy\nDodge: Fair\n"


def blow_on(target, attack, **declared):
    volley, outcomes = resolve(stage(), BLAZE_HERSELF, Strike(attack, **declared), [target])
    return volley.blows[0], outcomes


def test_of_several_weaknesses_only_the_worst_counts():
    target = character(DUMMY + "Fault: Takes +1 damage from light\nFault: Takes +3 damage from fire")
    assert total(circumstances_of(stage().rules, target, FLARE)) == -3


@pytest.mark.parametrize("trait", ["Damage Capacity", "Scale"])
def test_a_tag_on_toughness_counts_against_all_but_a_mental_attack(trait):
    target = character(DUMMY, tags=(Tag("Shrunk", -2, trait),))
    attacks = (FLARE, replace(FLARE, marks=("mental",)))
    assert [total(circumstances_of(stage().rules, target, attack)) for attack in attacks] == [-2, 0]


@pytest.mark.parametrize("trait", ["Strength", "Scale"])
def test_a_tag_on_strength_counts_only_for_muscle(trait):
    giant = character(DUMMY, tags=(Tag("Grown", 2, trait),))
    assert [total(potential_of(stage().rules, giant, attack)) for attack in (SWORD, FLARE)] == [5, 3]


@pytest.mark.parametrize(
    ("gear", "proof"), [("", ""), ("Armor: Leather +0", "armoured"), ("Armor: Shield +1", "")]
)
def test_any_armour_but_a_shield_stops_what_is_no_good_against_it(gear, proof):
    assert proof_against(character(DUMMY + gear), replace(FLARE, marks=(NOT_AGAINST_ARMOR,))) == proof


def test_a_hit_on_the_immune_does_nothing():
    blow, outcomes = blow_on(character(DUMMY + "Gift: Immune to fire and light"), FLARE)
    assert (blow.hit, blow.proof, outcomes) == (True, "immune", [])


@pytest.mark.parametrize(("extra", "shifts"), [(-5, False), (-4, True)])
def test_an_attack_shifts_a_trait_only_if_it_does_damage(extra, shifts):
    chill = replace(FLARE, shifts=(Shift("Dodge", -1),), rounds=2)
    blow, outcomes = blow_on(character(DUMMY), chill, extra=extra)
    assert (blow.shifts, blow.rounds) == ((chill.shifts, 2) if shifts else ((), None))
    struck = afterwards(character(DUMMY), outcomes)
    assert (bool(struck.condition.tags), marks(struck)) == (shifts, {"Shocked": 1})
    assert outcomes[0].key == blow.key


def test_feigned_pain_keeps_the_true_wounds():
    pain = Tag("Pain", -3, "Damage Capacity", feigns=True)
    blow, _ = blow_on(character(DUMMY, tags=(pain,)), replace(FLARE, marks=("lethal",)))
    assert (blow.damage.harm.wounds, blow.damage.harm.true_wounds) == (8, 5)


def test_only_a_friend_is_willing_and_only_for_a_boon():
    boon = Power("alteration", "Bless", shifts=(Shift("Dodge", 1),))
    friend, foe = character(IVY), replace(character(IVY), side="foes")
    cases = [(boon, friend), (boon, foe), (FLARE, friend)]
    assert [aim.is_willing(BLAZE_HERSELF, power, target) for power, target in cases] == [True, False, False]


def test_one_who_is_helpless_takes_each_blow_of_a_melee_in_turn():
    orcs = [character(f"Orc {name}\nSword: Good") for name in "AB"]
    stunned = character(DUMMY + "Brawling: Good", stun=(0, 0, 1, 0))
    assaults = [Assault(orc, Strike(SWORD, extra=-3)) for orc in orcs]
    results, outcomes = meet(stage(combat="simultaneous", stun="off"), assaults, stunned)
    assert [volley.attacker.name for (volley,) in results] == ["Orc A", "Orc B"]
    assert marks(afterwards(stunned, outcomes)) == {"Stunned": 1, "Hurt": 1, "Very Hurt": 1}


def test_the_odds_of_a_melee_and_of_an_effect_add_up():
    knight = character("Knight\nSword: Good\nWeapon: Sword +3")
    melee = attack_odds(stage(combat="simultaneous"), knight, Strike(knight.sheet.attacks[0]), character(IVY))
    assert melee.struck_back > 0
    assert melee.hit + melee.miss + melee.struck_back == 1
    web = attack_odds(stage(), BLAZE_HERSELF, Strike(Power("alteration", "Web", level=1)), character(IVY))
    assert web.takes_hold == web.hit > Fraction(0)
