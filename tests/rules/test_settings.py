"""Each value of each setting changes an outcome. Those that change play around a blow are in play/."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parsing.settings import SETTINGS
from rules.combat import recovery, stun
from rules.combat.harm import KNOCK_OUT, Harm, soften
from rules.condition import STUNNED
from rules.dice import Dice
from rules.rolls import roll_trait
from rules.table_rules import PRESETS
from tests.characters import BLAZE, BRAWLING_BLAZE, IVY
from tests.rules.stage import after, attack, character, marks, stage, suffer


@pytest.mark.parametrize(
    ("setting", "value", "dice", "marked"),
    [  # Flame Blast +6 at Great against Dodge Fair and armour 4: 4 damage before the damage dice
        ("stun", "off", "", {"Hurt": 1}),
        ("damage_roll", "single", "0000 0000 -000 ----", {"In Pain": 1, "Scratch": 1}),
        ("damage_roll", "none", "0000 0000 ++++", {"Stunned": 1, "Scratch": 1}),
        ("power_damage", "equal", "", {"Stunned": 1, "Hurt": 1}),
        ("power_damage", "extra", "+000", {"Unconscious": 1, "Very Hurt": 1}),
        ("damage_limits", "on", "0000 0000 ++++ ++++", {"Unconscious": 1, "Hurt": 1}),
        ("damage_limits", "on", "0000 0000 ---- ----", {"Shocked": 1}),
        ("graze", "on", "-000 0000 ++++", {"In Pain": 1, "Scratch": 1}),
        ("stun", "attribute", "", {"Unconscious": 1, "Scratch": 1}),
    ],
)
def test_a_setting_changes_the_blow(setting, value, dice, marked):
    assert marks(attack(stage(dice, **{setting: value}), character(BLAZE), character(IVY))[1]) == marked
    assert marks(attack(stage(dice), character(BLAZE), character(IVY))[1]) != marked


@pytest.mark.parametrize(("potential", "net"), [(3, -1), (4, 2), (8, 2), (9, 4)])
def test_a_graze_is_fixed_by_potential_less_defence(potential, net):
    volley, _ = attack(stage(graze="on"), character(BLAZE), character(IVY), f"Good +{potential}")
    assert (volley.pieces, volley.blows[0].damage.net) == ((), net)


def test_limits_hold_a_hopeless_hit_to_one():
    on = stage("0000 0000 ++++", damage_limits="on")
    volley, _ = attack(on, character(BLAZE), character(IVY), "Good +3")
    assert volley.blows[0].damage.net == 1


def test_a_tally_runs_up_and_comes_down_a_point_at_a_time():
    on, target, states = stage(stun="tally"), character(IVY), []
    for _ in range(4):
        target, _ = suffer(on, target, Harm(2))
        states.append(target.condition.summary)
    for _ in range(2):
        target = after(on, target, recovery.Rouse())
        states.append(target.condition.summary)
    assert states == ["In Pain", "Stunned", "Stunned", "Unconscious", "Unconscious", "Stunned"]
    assert stun.shake_off(on, target.condition).stun_points == 3


def test_stun_as_an_attribute_lowers_the_trait_but_not_its_own_recovery():
    on = stage(stun="attribute")
    shaken, _ = suffer(on, character(IVY), Harm(1, force=3))
    stunned, _ = suffer(on, shaken, Harm(1, force=3))
    out, _ = suffer(on, stunned, Harm(3, force=3))
    assert [ivy.condition.summary for ivy in (shaken, stunned, out)] == ["shaken", "Stunned", "Unconscious"]
    assert roll_trait(on, "", out, "Constitution").total == -5
    stirring = after(on, out, recovery.Rouse())
    awake = after(on, stirring, recovery.Rouse())
    assert (stirring.condition.summary, awake.condition.summary) == ("Unconscious", "Stunned")
    softened = soften(on.rules, character(IVY), Harm(7, force=7))
    spared, _ = suffer(on, character(IVY), softened)
    assert spared.condition.summary == "Stunned"


@pytest.mark.parametrize("model", ["track", "tally", "attribute", "off"])
def test_falling_unconscious_marks_a_box_under_every_model(model):
    on = stage(stun=model)
    out, _ = suffer(on, character(IVY), KNOCK_OUT)
    assert (marks(out), marks(after(on, out, recovery.Rouse()))) == (
        {"Unconscious": 1},
        {"Stunned": 1},
    )


def test_the_worse_of_pain_and_wounds_counts():
    pained, both = (
        character(IVY, stun=(0, 1, 0, 0)),
        character(IVY, stun=(0, 1, 0, 0), wounds=(0, 1, 0, 0, 0)),
    )
    totals = [
        roll_trait(stage(stun_penalty=value), "", ivy, "Dodge").total
        for value in ("off", "on")
        for ivy in (pained, both)
    ]
    assert totals == [0, -1, -1, -1]


def test_an_npc_that_does_not_roll_draws_no_dice():
    on = stage("--00 ++++", npc_rolls="off")
    volley, _ = attack(on, character(BLAZE, npc=True), character(IVY))
    assert (volley.blows[0].damage.net, len(on.dice.fresh)) == (6, 1)


def test_in_simultaneous_combat_the_winner_deals_damage():
    volley, marked = attack(
        stage("--00 +000", combat="simultaneous"), character(BRAWLING_BLAZE), character(IVY)
    )
    assert (volley.attack, marked.name, marks(marked)) == ("Knife", "Blaze", {"In Pain": 1, "Hurt": 1})
    on = stage("--00 +000", combat="simultaneous")
    volley, _ = attack(on, character(BRAWLING_BLAZE), character(IVY), versus="Dodge")
    assert not volley.counter


@pytest.mark.parametrize(
    ("value", "dice", "worked"), [("Fair", "", True), ("Good", "", False), ("auto", "----", True)]
)
def test_the_difficulty_of_recovery(value, dice, worked):
    check = recovery.roll_to_recover(stage(dice, recovery=value), character(IVY, stun=(1, 0, 0, 0)))
    assert recovery.recovers(check) == worked


def test_box_counts():
    _, marked = attack(
        stage(stun_boxes="1/1/1/1", wound_boxes="1/2/1/1/1"),
        character(BLAZE),
        character(IVY, stun=(0, 0, 1, 0), wounds=(1, 1, 0, 0, 0)),
    )
    assert marks(marked) == {"Unconscious": 1, "Stunned": 1, "Scratch": 1, "Hurt": 2}


@pytest.mark.parametrize("setting", SETTINGS.values(), ids=SETTINGS)
def test_every_value_that_is_offered_is_taken_and_shown_back(setting):
    for example in setting.form.examples:
        assert setting.shown(setting.change(PRESETS["supers"], example.upper())).lower() == example.lower()


MIXES = st.fixed_dictionaries(
    {name: st.sampled_from(setting.form.examples) for name, setting in SETTINGS.items()}
)


@given(
    MIXES,
    st.randoms(),
    st.lists(st.sampled_from(["", "Great +9 lethal", "Fair -2", "Good +3 stun"]), min_size=1, max_size=12),
)
def test_under_any_mix_of_settings_marks_fit_their_boxes_and_wounds_only_grow(mix, random, weapons):
    on = replace(stage(**mix), dice=Dice(lambda sides: random.randint(1, sides)))
    fighters = {"Blaze": character(BLAZE), "Ivy": character(IVY, npc=True)}
    for weapon in weapons:
        volley, marked = attack(on, *random.sample(list(fighters.values()), 2), weapon)
        before, after = fighters[marked.name].condition, marked.condition
        rows = zip(after.wounds + after.stun, on.rules.wound_boxes + on.rules.stun_boxes, strict=True)
        assert all(count <= size for count, size in rows)
        new_wounds = 0 if volley.blows[0].marks.wound is None else 1
        if on.rules.wounds == "track":
            assert sum(after.wounds) == sum(before.wounds) + new_wounds
        else:
            assert (after.wound_points > before.wound_points) == bool(new_wounds)
        assert volley.blows[0].hit or after == before
        assert on.rules.stun != "off" or not any(after.stun[:STUNNED])
        fighters[marked.name] = marked
