"""`wounds: attribute`."""

from fractions import Fraction

import icepool
import pytest

from rules.character import Character, CharacterRef
from rules.combat.attack import Strike
from rules.combat.odds import attack_odds
from rules.dice import Dice
from rules.sheet import Power, Sheet, Trait
from rules.stage import Stage
from rules.table_rules import TableRules


@pytest.fixture
async def olm(empty):
    await empty.do(empty.gm, "table preset", name="core")
    await empty.set("wounds", "attribute")
    await empty.register(empty.ann, "Olm\nDamage Capacity: Good\nDodge: Good\nFirst Aid: Great")
    return empty


async def after(table, *amounts):
    for amount in amounts:
        await table.do(table.gm, "damage", who="Olm", amount=amount)
    return await table.do(table.ann, "status")


@pytest.mark.parametrize(
    ("amounts", "level", "state"),
    [
        (["1", "2"], "Good", "Scratch"),
        (["1", "1", "1"], "Fair", "Scratch"),
        (["5"], "Mediocre", "Hurt"),
        (["3", "5"], "Poor", "Very Hurt"),
        (["9"], "Terrible", "Incapacitated"),
        (["9", "hurt"], "Terrible-1", "Near Death"),
    ],
)
async def test_wounds_lower_it(olm, amounts, level, state):
    status = await after(olm, *amounts)
    assert f"Olm · {state}\n" in status
    assert f"Damage Capacity stands at {level} (" in status


async def test_healing_gives_levels_back_up_to_the_sheets(olm):
    await after(olm, "9")
    for command, options, level in [
        ("heal", {"who": "Olm", "what": "good"}, "Poor"),
        ("rest", {"for_": "4 days"}, "Poor"),
        ("rest", {"for_": "3 days"}, "Mediocre"),
        ("heal", {"who": "Olm", "what": "hurt"}, "Fair"),
        ("heal", {"who": "Olm", "what": "superb"}, "Good"),
    ]:
        await olm.do(olm.gm, command, **options)
        assert f"stands at {level}" in await after(olm)
    assert await olm.marks("Olm") == {}


async def test_only_this_works_the_later_wound_out_again_and_the_setting_waits(olm):
    first = await olm.do(olm.gm, "damage", who="Olm", amount="5")
    await after(olm, "3")
    await olm.refused(olm.gm, "table set", setting="wounds", value="track", because="while anyone has one")
    await olm.press(olm.gm, await olm.press(olm.gm, first, "Undo"), "Only this")
    assert "stands at Fair" in await after(olm)


@pytest.mark.parametrize("capacity", [-1, 0, 2])
def test_the_odds_agree_with_icepool(capacity):
    sword = Power("weapon", "Sword", bonus=3, skill="Sword")
    attacker = Character(CharacterRef("a", "A"), Sheet("A", (Trait("Sword", 1),), (sword,)))
    traits = (Trait("Dodge", 0), Trait("Damage Capacity", capacity, "attribute"))
    rules = TableRules(stun="off", damage_roll="single", wounds="attribute")
    odds = attack_odds(
        Stage(rules, Dice(lambda _: 1)),
        attacker,
        Strike(sword),
        Character(CharacterRef("b", "B"), Sheet("B", traits)),
    )

    def state(attack, defence, dice):
        damage = attack - defence + 3 + dice
        if attack <= defence or attack < -2 or damage < 1:
            return "none"
        lost = min((damage - 1) // 2, 4)
        worse = {-1: "Hurt", -2: "Very Hurt", -3: "Incapacitated"}
        return "Scratch" if not lost or capacity >= lost else worse.get(capacity - lost, "Near Death")

    fudge = 4 @ icepool.Die([-1, 0, 1])
    states = icepool.map(state, fudge + 1, fudge, fudge)
    expected = {name: Fraction(ways, states.denominator()) for name, ways in states.items() if name != "none"}
    assert odds.wounds == expected
