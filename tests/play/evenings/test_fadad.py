"""FADAD: a wizard, a priest and a psionicist in a crypt."""

from tests.characters import PRIEST, SEER

WREN = """Wren
Reté: Good
Spell: Magic Missile x1, Fireball x1
"""
WIGHT = "Good; Reté Fair; Turning Resistance Superb; spell Chill x1"


async def test_a_crypt(empty):
    table, gm, ann, bo, cy = empty, empty.gm, empty.ann, empty.bo, empty.member("cy")
    await table.press(gm, await table.do(gm, "help"), "FADAD")
    for player, sheet in ((ann, PRIEST), (bo, SEER), (cy, WREN)):
        await table.register(player, sheet)
    await table.npc("Skeleton", "Mediocre; weapon Rusty sword +1", count=3, minion=True)
    await table.npc("Wight", WIGHT)
    await table.do(gm, "fight start")

    # Round 1. Great against Mediocre turns 6 + 3 of them. Seer has (12 + 2) * 3 = 42 PSP.
    assert "Maud turns the undead" in await table.do(ann, "magic undead", vs="Skeleton 2, Skeleton 3")
    assert "Fallen: Skeleton 2, 3 (Turned)" in table.board()
    assert "6 PSP spent, 36 left" in await table.do(bo, "psi use", power="Biofeedback")
    assert "Seer · Biofeedback" in table.board()
    await table.do(cy, "magic cast", spell="Magic Missile", target="Wight")  # +3, with no margin
    assert await table.marks("Wight") == {"hurt": 1}
    await table.refused(cy, "magic cast", spell="Magic Missile", target="Wight", because="Magic Missile")

    await table.tap(gm, "Next")
    await table.do(gm, "attack", who="Skeleton 1", target="Seer")  # 1 margin + 1 sword - 1 Strength - 1
    assert await table.marks("Seer") == {}
    table.dice("+000")
    assert "Maud saves" in await table.do(ann, "magic save")
    await table.do(
        gm, "magic cast", who="Wight", spell="Chill", target="Maud, Wren", damage="3d6", save="Great"
    )
    chill = table.last_public  # +3, and both roll Good
    assert (await table.marks("Maud"), await table.marks("Wren")) == ({"hurt": 1}, {"hurt": 1})
    await table.press(cy, chill, "Fudge +1")
    assert "Wren saves" in chill
    assert (await table.marks("Maud"), await table.marks("Wren")) == ({"hurt": 1}, {})

    # Round 2. Hurt, Maud is Good, and the Wight Great.
    assert "Seer keeps up Biofeedback · 3 PSP spent, 33 left" in await table.tap(gm, "Next")
    await table.do(ann, "magic undead", vs="Wight")
    assert "Fallen: Skeleton 2, 3 (Turned)" in table.board()
    await table.do(
        cy, "magic cast", spell="Fireball", target="Wight, Skeleton 1", damage="7d6 fire", save="Great"
    )
    assert await table.marks("Wight") == {"hurt": 1, "incapacitated": 1}
    assert "Every foe is down" in table.board()
    await table.tap(gm, "End fight")

    # The camp.
    await table.do(ann, "magic cast", spell="Cure Light Wounds", target="Maud")
    assert await table.marks("Maud") == {}
    night = await table.do(gm, "rest", for_="8 hours")
    for line in ("Seer lets Biofeedback go", "Wren regains Fireball", "Maud regains Level 1 spells"):
        assert line in night
    assert await table.pool("Seer", "psp") == 42
