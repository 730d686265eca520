import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.combat import wounds
from rules.combat.damage import damage_pieces
from rules.combat.harm import Harm
from rules.condition import Condition
from rules.rolls import roll_trait
from tests.characters import BLAZE, IVY
from tests.rules.stage import attack, character, marks, stage, suffer


@pytest.mark.parametrize(
    ("potential", "pieces"), [(-2, (-2,)), (4, (4,)), (6, (4, 2)), (8, (4, 4)), (9, (4, 4, 1))]
)
def test_a_potential_above_four_is_cut_into_pieces(potential, pieces):
    assert damage_pieces(potential) == pieces


@given(st.integers(-100, 300))
def test_the_pieces_add_up_to_the_potential(potential):
    assert sum(damage_pieces(potential)) == potential
    assert max(damage_pieces(potential)) <= 4


def test_the_worked_example():
    volley, ivy = attack(stage("+000 -000 ++00 -000"), character(BLAZE), character(IVY))
    assert (
        volley.blows[0].check.margin,
        [piece.total for piece in volley.pieces],
        volley.blows[0].damage.net,
    ) == (4, [6, 1], 7)
    assert marks(ivy) == {"Unconscious": 1, "Hurt": 1}


def test_the_giant_and_the_cheetah():
    giant, cheetah = (
        character("Giant\nStrength: Mediocre\nScale: 4"),
        character("Cheetah\nMovement: Run Fair\nSpeed Scale: 8"),
    )
    assert (
        roll_trait(stage(), "", giant, "Strength").total,
        roll_trait(stage(), "", cheetah, "Run").total,
    ) == (3, 8)


@pytest.mark.parametrize(
    ("sheet", "rolled"),
    [
        ("Attack: Zap +3, skill Aim\nZap: Superb\nAim: Good", ("Aim", 1)),
        ("Attack: Zap +3\nZap: Superb", ("Zap", 3)),
        ("Attack: Mental blast +3\nWillpower: Great\nDefault: Poor", ("Willpower", 2)),
        ("Attack: Zap +3\nDefault: Good", ("Zap", 1)),
        ("Attack: Zap Superb", ("Zap", 0)),
        ("Attack: Flash Superb intensity", ("Flash", 3)),
        ("Swim: Good", ("Brawling", -2)),
    ],
)
def test_which_skill_attacks(sheet, rolled):
    roll = attack(stage(), character(f"A\n{sheet}"), character(IVY))[0].roll
    assert (roll.trait, roll.total) == rolled


@pytest.mark.parametrize(
    ("sheet", "weapon", "rolled"),
    [
        ("Dexterity: Superb\nAgility: Good", "Fair +1", ("Agility", 1)),
        ("Dodge: Good\nParry: Great\nDefends with: Parry", "Fair +1", ("Parry", 2)),
        ("Swim: Good", "Fair +1", ("Dodge", -2)),
        ("Dodge: Good", "Fair +1 mental", ("Will", 0)),
        ("Defense: Calm +6, mental", "Fair +1 mental", ("Will", 0)),
        ("Defense: Calm +6, mental", "Fair +1 mental effect", ("Calm", 2)),
    ],
)
def test_which_trait_defends(sheet, weapon, rolled):
    roll = attack(stage(), character(BLAZE), character(f"B\n{sheet}"), weapon)[0].blows[0].check.against
    assert (roll.trait, roll.total) == rolled


@pytest.mark.parametrize(("marked", "net"), [("", 5), ("ignores armor", 8), ("mental", 15)])
def test_what_each_defence_stops(marked, net):
    sheet = (
        "B\nDamage Capacity: Good\nMass Scale: 2\nArmor: Vest +3\nDefense: Field +9\nDefense: Calm +5, mental"
    )
    target = character(f"{sheet}\nDefense: Invisibility Great intensity")
    volley, _ = attack(stage(), character(BLAZE), target, f"Fair +20 {marked}", versus=0)
    assert volley.blows[0].damage.net == net


@pytest.mark.parametrize(
    ("gear", "harm"),
    [
        ("Weapon: Club +5", (8, 8)),
        ("Weapon: Gun +5, ranged", (5, 5)),
        ("Attack: Ray +5", (5, 2)),
        ("Attack: Fist +5, muscle, stun", (8, 0)),
        ("Attack: Ray +7, 25% lethal", (7, 1)),
    ],
)
def test_muscle_and_the_split_into_stun_and_wounds(gear, harm):
    volley, _ = attack(stage(), character(f"A\nStrength: Good\nScale: 2\n{gear}"), character("B"), versus=0)
    assert (volley.blows[0].damage.harm.stun, volley.blows[0].damage.harm.wounds) == harm


def test_a_tie_and_a_roll_below_poor_miss_but_an_unopposed_tie_hits():
    def hit(dice, **declared):
        return attack(stage(dice), character(BLAZE), character(IVY), "Fair +9", **declared)[0].blows[0].hit

    assert [hit(""), hit("---0 ----"), hit("--00 ----"), hit("", versus=0)] == [False, False, True, True]


@pytest.mark.parametrize(("dice", "turned"), [("+000 0000 ++++", True), ("+000 0000 +++0", False)])
def test_a_transformation_takes_hold_at_nine_and_marks_nothing(dice, turned):
    volley, target = attack(
        stage(dice), character("A\nAlteration: Gilding Fair, transform"), character("B\nDodge: Fair"), "gild"
    )
    assert (volley.blows[0].hit, marks(target)) == (turned, {})


def test_wounds_overflow_to_beyond_near_death():
    target, told = character("B"), []
    for _ in range(8):
        target, left = suffer(stage(), target, Harm(wounds=1))
        told += left.words
    assert told == ["Scratch"] * 3 + ["Hurt", "Very Hurt", "Incapacitated", "Near Death", "beyond Near Death"]


def test_a_hit_for_nothing_never_overflows_but_a_hit_for_one_does():
    full = character("B", stun=(2, 0, 0, 0))
    assert [marks(suffer(stage(), full, Harm(points))[0]) for points in (0, 1)] == [
        {"Shocked": 2},
        {"Shocked": 2, "In Pain": 1},
    ]


def test_healing_lowers_every_wound_and_never_overfills_a_row():
    assert wounds.mend(Condition((3, 1, 1, 0, 1)), 1, (3, 1, 1, 1, 1)).wounds == (0, 1, 0, 1, 0)
    assert wounds.mend(Condition((0, 0, 2, 0, 0)), 1, (3, 1, 2, 1, 1)).wounds == (0, 1, 1, 0, 0)
