"""Effects, each on conditions that it was not made for too."""

from dataclasses import replace

import pytest

from rules import limits
from rules.combat import activation, alterations, recovery, stance
from rules.combat.alterations import Alter
from rules.combat.harm import KNOCK_OUT, Harm, Hit, pulled, soften
from rules.combat.treatment import Treatment
from rules.condition import HURT, SCRATCH, VERY_HURT, Tag, Wound
from rules.effects import Effect, apply
from rules.push import Drain, price_of, try_push
from rules.sheet import Power, Shift
from rules.tags import AddTags, ChangeTags, EndTags, SetLabel, SetTags
from rules.turns import Turn, TurnOrder, TurnSlot
from tests.characters import BLAZE, IVY
from tests.rules.stage import after, character, marks, stage

PRONE, WORSE, DAZED = Tag("Prone", -1), Tag("prone", -2), Tag("Dazed")
PLAYERS = Tag("Prone", placed_by="owner")
SECOND_ROUND = replace(stage(), now=Turn(1, 2))


@pytest.mark.parametrize(
    ("had", "effect", "has"),
    [
        ((DAZED,), AddTags((PRONE,)), (DAZED, PRONE)),
        ((PRONE,), AddTags((PRONE,)), (PRONE,)),
        ((PRONE, WORSE, DAZED), EndTags((PRONE,)), (WORSE, DAZED)),
        ((WORSE, DAZED), EndTags((PRONE,)), (DAZED,)),
        ((PRONE, DAZED), ChangeTags((PRONE,), (WORSE,)), (WORSE, DAZED)),
        ((DAZED,), ChangeTags((PRONE,), (WORSE,)), (DAZED,)),
        ((DAZED,), SetLabel((PRONE,), (WORSE,)), (DAZED, WORSE)),
        ((PRONE, DAZED), SetLabel((), (WORSE,)), (DAZED, WORSE)),
        ((PRONE,), SetLabel((), (PLAYERS,)), (PRONE, PLAYERS)),
        ((PLAYERS,), SetLabel((PLAYERS,), (WORSE,)), (WORSE,)),
        ((Tag("Old", kind="x"), DAZED), SetTags("x", (PRONE,)), (DAZED, PRONE)),
    ],
)
def test_tags(had, effect, has):
    assert after(stage(), character(IVY, tags=had), effect).condition.tags == has


def test_an_outcome_has_all_that_a_card_and_an_event_need():
    ivy = character(IVY, wounds=(2, 1, 0, 0, 0))
    outcome = apply(SECOND_ROUND, ivy, recovery.Rest(60), "rest")
    assert (outcome.turn, outcome.before) == (SECOND_ROUND.now, ivy.condition)
    assert (outcome.result.key, outcome.result.cleared) == ("rest", ("Scratch", "Scratch"))


def test_two_effects_cannot_be_stored_under_one_kind():
    with pytest.raises(TypeError, match="stored as 'hit'"):
        type("Another", (Effect,), {}, kind="hit")


@pytest.mark.parametrize("effect", [recovery.Rouse(), recovery.ShakeOff(), activation.ComeOn()])
def test_what_does_not_apply_changes_nothing(effect):
    assert not apply(stage(stun="tally"), character(IVY, stun=(1, 0, 0, 0), stun_points=1), effect).changed


def test_a_failed_waking_and_a_recovery_by_the_helpless_change_nothing():
    out = character(IVY, stun=(1, 0, 0, 1))
    assert not any(apply(stage(), out, effect).changed for effect in (recovery.Rouse(False), recovery.Ease()))
    assert marks(after(stage(), character(IVY, stun=(1, 0, 1, 0)), recovery.ShakeOff())) == {"Shocked": 1}


def test_a_timer_whose_turn_has_left_the_order_ends_with_its_bearers_own():
    gone, own, other = (TurnSlot(place, 0, "x") for place in range(3))
    ivy = character(IVY, tags=(Tag("Dazed", until=Turn(1, 2, gone)),))
    on = replace(stage(), order=TurnOrder([own, other], {"Ivy": own}))
    ended = [apply(on, ivy, recovery.Expire(Turn(1, 1, slot))).changed for slot in (own, other)]
    assert ended == [True, False]


def test_a_power_comes_on_and_an_attack_is_charged():
    halo, beam = Power("defense", "Halo"), Power("attack", "Beam")
    hero = character(IVY, powers_off=("Halo",))
    hero = after(stage(), hero, activation.begin(halo, activation.SWITCHING_ON))
    hero = after(stage(), hero, activation.begin(beam, activation.CHARGING))
    condition = after(stage(), hero, activation.ComeOn()).condition
    assert condition.powers_off == ()
    assert condition.tags == (Tag("Powered up", kind=activation.CHARGED, power="Beam", ends_with_rest=True),)
    assert after(stage(), hero.having(condition), activation.Switch("Halo", False)).condition.powers_off


@pytest.mark.parametrize(("sheet", "level"), [("Ox\nDodge: Good", 0), ("Ox\nDefault: Great", 2)])
def test_an_unreliable_power_with_no_skill_rolls_the_default_or_fair(sheet, level):
    check = activation.try_to_activate(
        stage(), character(sheet), Power("attack", "Beam", marks=("unreliable",), needs=1)
    )
    assert (check.roll.key, check.roll.trait, check.roll.untrained) == ("activate:Ox", "Activation", True)
    assert (check.roll.level, check.difficulty) == (level, 1)


def test_a_stance_replaces_the_last_and_ends_with_a_rest():
    hero = character(IVY, tags=(DAZED,))
    for offence in (2, -1):
        hero = after(stage(), hero, stance.take(offence))
    assert [tag.text for tag in hero.condition.tags] == ["Dazed", "Stance −1"]
    for ending in (stance.take(0), recovery.Rest(1)):
        assert after(stage(), hero, ending).condition.tags == (DAZED,)


def test_an_alterations_tags():
    user, slow = character(BLAZE), Power("alteration", "Slow", shifts=(Shift("Dodge", -2),), rounds=3)
    expected = Tag("Slow", -2, "Dodge", Turn(1, 5), alterations.KIND, ends_with_rest=True)
    assert alterations.tags_left_by(SECOND_ROUND, user, slow) == (expected,)
    hidden = replace(user, ref=replace(user.ref, hidden=True))
    frog = Power("alteration", "Frog", marks=("transform",))
    assert alterations.tags_left_by(SECOND_ROUND, hidden, frog) == (
        Tag(alterations.UNNAMED, kind=alterations.KIND, puts_out=True),
    )


def test_an_alteration_renews_itself_and_the_oldest_gives_way_at_the_limit():
    tags = tuple(Tag("Slow", -1, f"Trait {number}", kind=alterations.KIND) for number in range(limits.TAGS))
    renewed, another = replace(tags[1], mod=-2), replace(tags[1], text="Chill")
    ivy = character(IVY, tags=(DAZED, *tags))
    assert after(stage(), ivy, Alter((renewed,))).condition.tags == (DAZED, tags[0], *tags[2:], renewed)
    assert after(stage(), ivy, Alter((another,))).condition.tags == (DAZED, *tags[1:], another)


@pytest.mark.parametrize(("row", "wounds"), [(SCRATCH, 2), (HURT, 4), (VERY_HURT, 6)])
def test_a_pulled_blow_does_the_most_that_its_row_holds(row, wounds):
    assert pulled(Harm(9, 9), row) == Harm(9, wounds, at_most=row)


def test_a_softened_blow_stays_pulled_and_feigned():
    softer = soften(stage().rules, character(IVY), Harm(wounds=5, true_wounds=2, at_most=VERY_HURT))
    assert softer == Harm(wounds=4, true_wounds=2, at_most=VERY_HURT)
    assert after(stage(), character(IVY), Hit(softer)).condition.rested == (Wound(HURT, true_damage=2),)


def test_a_wound_is_treated_once():
    once = after(stage(), character(IVY, wounds=(0, 0, 1, 0, 0)), Treatment(1))
    assert marks(once) == marks(after(stage(), once, Treatment(1))) == {"Hurt": 1}


@pytest.mark.parametrize(("points", "collapses"), [(3, False), (4, True)])
def test_a_push_drains_and_at_the_very_end_knocks_out(points, collapses):
    on, hero = stage(push_roll="off"), character("Ox\nPower Level: Fair")
    drain, *rest = price_of(try_push(on, hero, points))
    assert (drain, rest) == (Drain("Power Level", points), [KNOCK_OUT] * collapses)
    assert after(on, hero, drain).level("Power Level", on.rules) == -points
