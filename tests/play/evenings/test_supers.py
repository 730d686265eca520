"""Fudge Supers: a campaign from an empty channel, and one evening with sheets that the players bring.

An attack draws its dice in the order attack, defence, damage.
"""

from tests import says

WEEK = 7 * 24 * 60 * 60

DOCTOR_NULL = "Good; Dodge Great; attack Void Ray +6, ranged; defense Cloak +3"

KESTREL = """**Kestrel**
Attributes: Good Perception, Good Power Level
Skills: Gale Great, Dodge Good
Powers:
Attack: Gale - +5 Damage Potential, Good range (32 meters), Fair area (8 meter radius).
"""
ANVIL = "Name: Anvil\nGreat: Strength, Brawling\nFair: Dodge\nArmor: Iron hide +5"
WISP = "Wisp\n- Dodge: mediocre\n- First Aid: good\n- Attack: Spark +3, skill First Aid"


async def test_a_campaign_of_three_evenings(empty):
    await set_up_by_pressing(empty)
    await the_docks(empty)
    await a_week_passes(empty)
    await the_docks_again(empty)
    await a_week_passes(empty)
    await the_doctor_alone(empty)


async def set_up_by_pressing(table):
    """Cinder: Fire Bolt Great and +5, Dodge Great, defence 2.
    Granite: Power Punch Great and +5, Dodge Good, defence 5.
    A henchman: a minion, Fair, Pistol +2, defence 1.
    """
    gm = table.gm
    setup = await table.do(gm, "help")
    invitation = await table.press(gm, setup, "Invite the players")
    for player, archetype, name in ((table.ann, "Firebrand", "Cinder"), (table.bo, "Bulwark", "Granite")):
        builder = await table.press(player, invitation, "Build a hero")
        await table.choose(player, builder, "archetype", archetype)
        await table.fill_in(player, builder, "Finish", name=name)
    await table.choose(gm, setup, "stock foe", "Henchman")
    assert "Heroes: Cinder and Granite" in setup
    assert "Foes: Henchman ×3" in setup

    await table.npc("Doctor Null", DOCTOR_NULL, hidden=True)
    assert "Henchman ×3 (minion), Doctor Null (hidden)" in await table.do(gm, "fight save", name="Docks")
    await table.press(gm, setup, "Start the fight")


async def the_docks(table):
    gm, ann, bo = table.gm, table.ann, table.bo
    await table.tap(ann, "Henchman 1")  # 2 margin + 5 - 1 = 6 stun, and half as many wounds
    assert await table.marks("Henchman 1") == {"stunned": 1, "hurt": 1}
    table.dice("--00")
    punch = await table.tap(bo, "Henchman 2")
    assert "Granite misses" in punch  # a tie
    await table.press(bo, punch, "Fudge +1")  # 1 margin + 5 - 1 = 5
    assert await table.marks("Henchman 2") == {"stunned": 1, "scratch": 1}

    assert "Henchman 3 misses" in await table.tap(gm, "Foes attack")
    table.dice("++++")
    ray = await table.do(gm, "attack", who="Doctor Null", target="Cinder")  # 3 margin + 6 - 2 = 7
    assert ray.private
    ray = table.last_public
    assert says.hit("Something", "Cinder", "Unconscious", "Hurt") in ray
    await table.press(ann, ray, "Soften")
    assert await table.marks("Cinder") == {"stunned": 1, "scratch": 1}

    wrong_hero = await table.do(gm, "damage", who="Granite", amount="hurt")
    await table.tap(bo, "Henchman 3")  # at -1, so 1 margin + 5 - 1 = 5
    await table.press(gm, wrong_hero, "Undo")
    assert await table.marks("Granite") == {}

    await table.press(gm, await table.do(gm, "fight end"), "Clear defeated")
    assert await table.names() == ["Cinder", "Granite", "Doctor Null"]
    await table.do(gm, "npc remove", who="Doctor Null")  # who gets away
    assert "Null" not in table.public

    await table.do(gm, "award", what="ep", amount=3, why="the docks")
    await table.do(gm, "rest", for_="8 hours")
    assert await table.marks("Cinder") == {}
    assert "Fair → Good (+1), for 2 EP. 1 left" in await table.do(ann, "sheet raise", trait="Brawling")
    await table.refused(bo, "sheet raise", trait="Dodge", because="costs 4 EP, and Granite has 3")


async def a_week_passes(table):
    await table.restart()
    await table.env.advance_time(WEEK)


async def the_docks_again(table):
    gm, ann, bo = table.gm, table.ann, table.bo
    recap = await table.do(gm, "table recap")
    for line in ("2 Fudge points spent", "+3 EP for Cinder and Granite", "Cinder raised Brawling to Good"):
        assert line in recap
    await table.do(gm, "award", what="refresh")
    assert [await table.pool(hero, "fudge") for hero in ("Cinder", "Granite")] == [3, 3]

    await table.do(gm, "fight start", encounter="Docks", first="foes")
    assert says.stands("Henchman 1, 2, 3") in table.board()
    table.dice("++++")
    await table.do(gm, "attack", who="Henchman 1", target="Granite", mod=3)  # 6 margin + 2 - 5, all lethal
    assert await table.marks("Granite") == {"in_pain": 1, "hurt": 1}
    assert "Null" not in table.public
    await table.do(gm, "npc reveal", who="Doctor Null")
    await table.do(gm, "fight next")

    table.dice("++00")
    await table.tap(ann, "Doctor Null")  # 2 margin + 5 - 3 = 4
    assert await table.marks("Doctor Null") == {"stunned": 1, "scratch": 1}
    await table.tap(bo, "Doctor Null")  # Hurt, so Good against the helpless at Poor: 3 + 5 - 3 = 5
    assert await table.marks("Doctor Null") == {"stunned": 2, "scratch": 2}
    await table.do(gm, "fight end")
    await table.do(gm, "npc remove", who="Henchman, Doctor Null")

    await table.do(gm, "award", what="ep", amount=1)
    assert "Good → Great (+2), for 4 EP. 0 left" in await table.do(bo, "sheet raise", trait="Dodge")
    await table.do(gm, "rest", for_="3 days")
    assert await table.marks("Granite") == {"hurt": 1}


async def the_doctor_alone(table):
    gm = table.gm
    await table.do(gm, "rest", for_="4 days")  # which makes the week that a Hurt takes
    assert await table.marks("Granite") == {}
    assert "Copied from your library" in await table.do(gm, "npc add", name="Doctor Null")
    await table.do(gm, "fight start", first="foes")

    table.dice("+000")  # Great, which would have beaten last week's Dodge
    assert "misses Granite" in await table.do(gm, "attack", who="Doctor Null", target="Granite")
    table.dice("+++0 0000 ++00 0000")
    await table.tap(table.ann, "Doctor Null")  # 3 margin + 5 + 2 dice - 3 = 7
    assert await table.marks("Doctor Null") == {"unconscious": 1, "hurt": 1}
    await table.tap(gm, "End fight")

    story = await table.do(gm, "table recap", period="all")
    assert story.text.count(" against ") == 3
    assert "Granite raised Dodge to Great" in story


async def test_an_evening_with_pasted_sheets(empty):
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
    assert says.hit("Something", "Wisp", "Unconscious") in table.last_public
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
