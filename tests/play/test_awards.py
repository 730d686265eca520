"""/award's reason and refresh, and the pools on the board."""


async def test_a_reason_is_on_the_card_and_in_the_log_until_its_author_is_erased(table):
    assert "“saved the ferry”" in await table.do(
        table.gm, "award", what="ep", amount=3, why="saved the ferry"
    )
    assert "Blaze and Ivy are awarded 3 EP · saved the ferry" in await table.do(table.bo, "table log")
    assert b"saved the ferry" in (await table.do(table.gm, "privacy export")).file
    await table.press(table.gm, await table.do(table.gm, "privacy delete"), "Delete my data")
    for command in ("table log", "table recap"):
        told = await table.do(table.bo, command)
        assert "3 EP" in told
        assert "ferry" not in told


async def test_a_reason_does_not_name_a_hidden_npc_who_shares_the_award(table):
    await table.npc("Nightjar", "Fair", hidden=True)
    await table.do(table.gm, "award", what="ep", amount=1, who="Ivy, Nightjar", why="Ivy helped Nightjar")
    assert "Nightjar" not in table.public + (await table.do(table.bo, "table log")).text


async def test_a_refresh_raises_those_below_and_lowers_nobody(table):
    await table.do(table.ann, "pool", name="fudge", change=-2)
    await table.do(table.gm, "award", what="fudge", amount=2, who="Ivy")
    card = await table.do(table.gm, "award", what="refresh")
    assert [await table.pool(name, "fudge") for name in ("Blaze", "Ivy")] == [3, 5]
    assert "Fudge points are refreshed to 3 for Blaze" in await table.do(table.bo, "table log")
    assert "Fudge points refreshed to 3 for Blaze" in await table.do(table.bo, "table recap")
    await table.refused(table.gm, "award", what="refresh", because="None of them is below the table's 3")
    await table.press(table.gm, card, "Undo")
    assert await table.pool("Blaze", "fudge") == 1


async def test_bad_awards_are_refused(table):
    await table.refused(table.gm, "award", what="ep", because="How many EP?")
    await table.refused(table.gm, "award", what="refresh", amount=2, because="takes no amount")
    await table.refused(table.gm, "award", what="ep", amount=1, why="x" * 201, because="at most 200")
    await table.refused(table.ann, "award", what="refresh", because="Only a GM")


async def test_outside_a_fight_the_board_has_the_pools_of_heroes_who_have_joined(table):
    await table.register(table.member("cy"), "Wren\nDodge: Good", at=table.guild.create_text_channel("inn"))
    await table.do(table.gm, "damage", who="Wren", amount="hurt")
    await table.npc("Rime", "Fair")
    await table.do(table.gm, "award", what="ep", amount=4, who="Ivy")
    board = await table.do(table.bo, "board")
    assert "Ivy\n3 Fudge points, 4 EP" in board
    assert "Wren" in board
    assert board.text.count("EP") == 2
    await table.do(table.gm, "fight start")
    assert "EP" not in table.board()
