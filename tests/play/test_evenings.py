"""Three whole evenings, played as a new table would play them."""

from tests.characters import PRIEST, SEER

KESTREL = """**Kestrel**
Attributes: Good Perception, Good Power Level
Skills: Gale Great, Dodge Good
Powers:
Attack: Gale - +5 Damage Potential, Good range (32 meters), Fair area (8 meter radius).
"""
ANVIL = "Name: Anvil\nGreat: Strength, Brawling\nFair: Dodge\nArmor: Iron hide +5"
WISP = "Wisp\n- Dodge: mediocre\n- First Aid: good\n- Attack: Spark +3, skill First Aid"


async def test_a_supers_evening(empty):
    table, gm, ann, bo, cy = empty, empty.gm, empty.ann, empty.bo, empty.member("cy")
    assert "/sheet new" in await table.do(ann, "help")
    for member, sheet in ((ann, KESTREL), (bo, ANVIL), (cy, WISP)):
        assert "joins the table" in await table.register(member, sheet)
    await table.npc("Mister Midnight", "Great; attack Dread +6; armor +2", hidden=True)
    await table.npc("Goon", "Fair; weapon Bat +1", count=6, minion=True)

    check = await table.do(gm, "ask", trait="Perception", vs="Good")
    for member in (ann, bo, cy):
        await table.press(member, check, "Roll")
    assert (check.text.count("success"), check.text.count("failure")) == (1, 2)

    await table.do(gm, "fight start")
    table.dice("0000" * 5 + "++00 ++00")
    gale = await table.tap(ann, "Goon")
    assert "Kestrel hits 4 of 6" in gale
    await table.press(gm, table.board(), "Next")
    await table.do(gm, "attack", who="Mister", target="Wisp")
    assert "Something hits Wisp: Unconscious" in table.last_public
    assert "Midnight" not in table.public
    mistake = await table.do(gm, "damage", who="Anvil", amount="hurt")

    table.dice("-000")
    await table.press(gm, table.board(), "Next")
    assert "Wisp wakes" in await table.do(bo, "aid", who="Wisp")
    await table.do(gm, "npc reveal", who="Mister Midnight")
    await table.press(gm, table.board(), "Next")
    await table.press(gm, mistake, "Undo")
    assert await table.marks("Anvil") == {}
    assert "0 of 2 hit Anvil" in await table.do(gm, "attack", who="Goon", target="Anvil")

    await table.press(gm, table.board(), "Next")
    pushed = await table.do(ann, "attack", target="Mister", push=3)
    assert "misses" in pushed
    await table.press(ann, pushed, "Fudge +1")
    assert "Kestrel hits Mister Midnight: Unconscious" in pushed
    table.dice("----")
    await table.next_turn(2)
    assert "Round 4" in table.board()
    for goon in ("Goon 5", "Goon 6"):
        tapped = await table.tap(bo, goon)
        if tapped.private:
            await table.press(bo, tapped, "Attack again")
    await table.press(gm, await table.do(gm, "fight end"), "Clear defeated")
    assert await table.names() == ["Kestrel", "Anvil", "Wisp"]

    await table.do(gm, "award", what="ep", amount=3)
    await table.do(gm, "rest", for_="1 week")
    await table.do(cy, "sheet raise", trait="Dodge")
    wisp = await table.character("Wisp")
    assert (wisp["traits"]["Dodge"], wisp["pools"]["ep"], await table.marks("Wisp")) == (0, 2, {})


async def test_a_plain_duel_with_simultaneous_combat(empty):
    table, ann, bo = empty, empty.ann, empty.bo
    await table.do(table.gm, "table preset", name="core")
    for setting, value in (("combat", "simultaneous"), ("pvp", "on")):
        await table.set(setting, value)
    await table.register(ann, "Renard\nRapier: Great\nWeapon: Rapier +2")
    await table.register(bo, "Brock\nStrength: Good\nSabre: Good\nWeapon: Sabre +2\nArmor: Buff coat +1")
    for dice, told in [
        ("-000 0000", "Renard misses Brock"),
        ("0000 0000", "Renard hits Brock: Scratch"),
        ("-000 +000", "Brock strikes back at Renard: Hurt"),
        ("++++ --00", "Renard hits Brock: Incapacitated"),
    ]:
        table.dice(dice)
        assert told in await table.do(ann, "attack", target="Brock")
        assert table.die.drawn == 8
    await table.refused(bo, "attack", target="Renard", because="can't attack: Incapacitated")


async def test_a_fadad_crypt(empty):
    table, gm, ann, bo = empty, empty.gm, empty.ann, empty.bo
    await table.do(gm, "table preset", name="fadad")
    await table.register(ann, PRIEST)
    await table.register(bo, SEER)
    await table.npc("Skeleton", "Mediocre; weapon Rusty sword +1", count=3, minion=True)
    await table.do(gm, "fight start")
    assert "Maud turns up to 9 undead" in await table.do(ann, "magic undead", vs="Skeleton 2, Skeleton 3")
    await table.do(bo, "psi use", power="Biofeedback")
    assert "Seer · unhurt · Biofeedback" in table.board()
    await table.press(gm, table.board(), "Next")
    table.dice("+000")
    assert "Maud saves" in await table.do(ann, "magic save")
    await table.do(gm, "attack", who="Skeleton 1", target="Seer")  # 1 margin + 1 sword - 1 Strength - 1
    assert await table.marks("Seer") == {}
    assert "Seer keeps up Biofeedback · 3 PSP spent, 33 left" in await table.press(gm, table.board(), "Next")
    await table.do(gm, "fight end")
    assert "lets Biofeedback go" in await table.do(gm, "rest", for_="8 hours")
    assert await table.pool("Seer", "psp") == 42
