"""/roll for several on one card."""


async def test_players_see_who_succeeded_and_a_gm_the_dice(table):
    await table.npc("Guard", "Fair", count=3)
    await table.do(table.gm, "npc hide", who="Guard 3")
    table.dice("+000 ---0 ++++")
    whole = await table.do(table.gm, "roll", what="Perception", vs="Good", who="Guard")
    assert "Perception: 2 of 3 succeed" in whole
    assert table.last_public.text == "Perception: 1 of 2 succeed\n✅ Guard 1: success\n❌ Guard 2: failure"
    assert "Guard 3" not in await table.do(table.ann, "table log")


async def test_an_opponent_rolls_once_against_them_all(table):
    await table.npc("Guard", "Fair", count=2)
    table.dice("+000 0000 ++00")
    await table.do(table.gm, "roll", what="Perception", vs="Blaze: Dodge", who="Guard 1, Guard 2")
    assert "Guard 1: tie" in table.last_public
    assert "✅ Guard 2" in table.last_public


async def test_a_group_takes_no_push_and_only_ones_own(table):
    await table.refused(table.ann, "roll", what="Dodge", who="Blaze, Ivy", because="not your character")
    await table.refused(table.gm, "roll", what="3#Dodge", who="Blaze, Ivy", because="once each")
