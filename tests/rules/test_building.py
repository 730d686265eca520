from fractions import Fraction

import pytest

from rules import power_costs
from rules.building.audit import audit, skill_cost, spent
from rules.building.experience import ep_to_reach
from tests.rules.stage import character


@pytest.mark.parametrize(
    ("lines", "costs"),
    [  # The builds of the Supers examples, in their order there.
        (
            ["Strength Scale: 4", "Defense: Hide +4", "Movement: Running Legendary", "Speed Scale: 3"],
            [8, 8, 10],
        ),  # 8, not 6
        (
            [
                "Attack: Bolt +6, Great range, Poor area, 1 fault",
                "Defense: Aura +6, 2 faults",
                "Movement: Flight Great, 1 fault",
            ],
            [18, 4, 8],  # the area is 4, not 2
        ),
        (["Alteration: Gilding Fair"], [8]),
        (["Alteration: Animate Great, Fair range, minor", "Alteration: Mend Superb"], [10, 14]),
        (
            [
                "Attack: Probe Great, Great range, effect, minor, 1 fault",
                "Sense: Listen Legendary, 1 fault",
                "Alteration: Sway Great, 1 fault",
                "Defense: Mental veil Great, 1 fault",
            ],
            [8, 4, 8, 8],
        ),
    ],
)
def test_the_supers_examples(lines, costs):
    assert [item.cost for item in audit(character("\n".join(["Hero", *lines])).sheet).powers] == costs


def test_faults_never_take_a_power_below_four_nor_raise_a_cheaper_one():
    assert [power_costs.price("attack", ranks, faults=3).total for ranks in (1, 3, 9)] == [2, 4, 6]


def test_the_tables_and_past_them():
    assert [power_costs.range_metres(rank) for rank in (0, 6, 10)] == [1, 64, 1024]
    assert (power_costs.area_metres(0), power_costs.area_metres(2), power_costs.movement_metres(6)) == (
        Fraction(1, 2),
        2,
        128,
    )
    assert (
        power_costs.mass_kilograms(6),
        power_costs.mass_kilograms(4, 4),
        round(power_costs.mass_kilograms(1), 1),
    ) == (
        225,
        Fraction("506.25"),
        Fraction("29.6"),
    )


def test_levels_are_exchanged_for_gifts():
    assert [skill_cost(0, difficulty) for difficulty in ("easy", "", "hard", "very hard")] == [1, 2, 3, 4]
    hero = character(
        "Hero\nStrength: Great\nSwim: Legendary\nAttack: Zap +2\nGifts: Luck, Wealth\nFault: Rash"
    )
    found = audit(hero.sheet)
    assert (spent(found.attributes), spent(found.skills), spent(found.powers), found.worth) == (2, 6, 4, 4)


def test_the_price_of_experience():
    assert [ep_to_reach(level) for level in range(-2, 8)] == [1, 1, 1, 2, 4, 8, 16, 30, 50, 50]
    assert ep_to_reach(2, attribute=True) == 12
