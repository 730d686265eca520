"""Plain Fudge with simultaneous combat, where a melee's target fights back in the same roll.

There are no damage dice: a blow is margin + weapon + Strength + Scale - armour.
"""

from tests import says

MARA = "Mara\nSword: Great\nWeapon: Sword +2\nArmor: Leather +1"


async def test_one_sword_against_three_goblins(empty):
    """A goblin is a minion with Spear Fair and +2. Mediocre Strength and Scale -1 take 2 from its blows."""
    table, gm, ann = empty, empty.gm, empty.ann
    setup = await table.do(gm, "help")
    await table.press(gm, setup, "Core Fudge")
    await table.choose(gm, setup, "stock foe", "Goblin")
    await table.set("combat", "simultaneous")
    await table.set("outnumbered", "on")
    await table.register(ann, MARA)
    await table.do(gm, "fight start", first="foes")

    # Against three she is Fair. The goblins roll first, and the one who beats her hits: 3 margin + 2 - 2 - 1.
    table.dice("+++0 0000 -000 0000")
    assert "outnumbered by 3: −2" in await table.tap(gm, "Foes attack")
    assert await table.marks("Mara") == {"scratch": 1}
    assert [await table.marks(name) for name in await table.names()].count({}) == 3
    await table.tap(gm, "Next")

    # On guard, her Fair roll defends as Great and attacks as Poor, so nobody is hit.
    await table.do(ann, "stance", offense=-2)
    table.dice("+000 +000 0000 0000")
    await table.tap(gm, "Foes attack")
    assert await table.marks("Mara") == {"scratch": 1}
    assert [await table.marks(name) for name in await table.names()].count({}) == 3
    await table.next_turn(2)

    # She beats them all, and wounds the one that she beat by most: 3 margin + 2 + 1 for its Scale.
    await table.do(ann, "stance", offense=0)
    table.dice("0000 -000 0000 ++00")
    assert "Mara strikes back at Goblin 2" in await table.tap(gm, "Foes attack")
    assert await table.marks("Goblin 2") == {"very_hurt": 1}
    await table.next_turn(2)

    # All out against one, her Great is Legendary as an attack and Fair as a defence, so both hit its Great.
    await table.do(ann, "stance", offense=2)
    table.dice("0000 ++00")
    await table.do(ann, "attack", target="Goblin 1")
    assert await table.marks("Goblin 1") == {"very_hurt": 1}  # 2 margin + 2 + 1
    assert await table.marks("Mara") == {"scratch": 2}  # 2 margin + 2 - 2 - 1

    await table.do(gm, "fight end")
    assert "Stance" not in await table.do(ann, "status")


async def test_a_duel_between_heroes(empty):
    table, ann, bo = empty, empty.ann, empty.bo
    await table.do(table.gm, "table preset", name="core")
    for setting, value in (("combat", "simultaneous"), ("pvp", "on")):
        await table.set(setting, value)
    await table.register(ann, "Renard\nRapier: Great\nWeapon: Rapier +2")
    await table.register(bo, "Brock\nStrength: Good\nSabre: Good\nWeapon: Sabre +2\nArmor: Buff coat +1")
    for dice, told in [
        ("-000 0000", says.missed("Renard", "Brock")),
        ("0000 0000", says.hit("Renard", "Brock", "Scratch")),
        ("-000 +000", "Brock strikes back at Renard: Hurt"),
        ("++++ --00", says.hit("Renard", "Brock", "Incapacitated")),
    ]:
        table.dice(dice)
        assert told in await table.do(ann, "attack", target="Brock")
        assert table.die.drawn == 8
    await table.refused(bo, "attack", target="Renard", because="can't attack: Incapacitated")
