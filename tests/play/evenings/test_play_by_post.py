"""A plain Fudge fight over a week, in which attacks wait for the defender and Bo goes away.

There are no damage dice: a blow is margin + weapon + Strength - armour.
"""

from tests import says
from tests.play.table import is_refusal

DAY = 24 * 60 * 60

MARA = "Mara\nDodge: Good\nSword: Great\nWeapon: Sword +2\nArmor: Leather +1"
TOBIN = "Name: Tobin\nSkills: Bow Great, Dodge Fair\nGear: Bow (+2)"


async def test_an_ambush_on_the_road(empty):
    table, gm, ann, bo = empty, empty.gm, empty.ann, empty.bo
    await table.do(gm, "table preset", name="core")
    await table.set("defense_rolls", "player")
    await table.register(ann, MARA)
    await table.register(bo, TOBIN)
    await table.do(gm, "npc add", name="Bandit (stock)", count=2)  # minions: Fair, Cudgel +1, armour 1
    await table.do(gm, "fight start", first="foes")

    # Monday: both bandits roll Great, and only Ann answers.
    table.dice("++00 ++00")
    ambush = await table.tap(gm, "Foes attack")
    assert "Waiting for Mara and Tobin" in ambush
    assert table.board().pings == {ann.id, bo.id}
    await table.press(ann, ambush, "Dodge")  # 1 margin + 1 - 1
    assert (await table.marks("Mara"), await table.marks("Tobin")) == ({"scratch": 1}, {})
    assert is_refusal(await table.press(ann, ambush, "Roll for them"), because="Only a GM")

    # Thursday: the GM stops waiting.
    await table.env.advance_time(3 * DAY)
    await table.restart()
    assert "Waiting for Tobin" in table.board()
    await table.tap(gm, "Next")  # 2 margin + 1
    assert "Tobin's usual defence was rolled" in ambush
    assert await table.marks("Tobin") == {"hurt": 1}
    await table.tap(ann, "Bandit 1")  # 2 margin + 2 - 1
    assert "Fallen: Bandit 1" in table.board()

    # Saturday: Bo looks in, softens Monday's blow, and leaves Tobin with Ann.
    await table.env.advance_time(2 * DAY)
    await table.press(bo, ambush, "Soften")
    assert (await table.marks("Tobin"), await table.pool("Tobin", "fudge")) == ({"scratch": 1}, 2)
    await table.do(bo, "sheet lend", to=ann)
    table.dice("-000")
    await table.tap(ann, "Bandit 2")  # as Tobin, who has yet to act: 1 margin + 2 - 1
    assert await table.marks("Bandit 2") == {"scratch": 1}

    # Sunday: the bandit turns on the archer, and Ann dodges for him.
    await table.env.advance_time(DAY)
    table.dice("+000")
    revenge = await table.tap(gm, "Foes attack")
    assert "Waiting for Tobin" in revenge
    table.dice("+000")
    await table.press(ann, revenge, "Dodge")
    assert says.missed("Bandit 2", "Tobin") in revenge  # a tie
    await table.tap(ann, "Bandit 2")
    assert "Every foe is down" in table.board()
    assert "ends after 2 rounds" in await table.tap(gm, "End fight")
