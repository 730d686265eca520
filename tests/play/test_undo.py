from tests.characters import GOON
from tests.play.table import is_refusal


async def test_undo_is_exact_out_of_order_and_after_a_restart(table):
    first = await table.do(table.gm, "damage", who="Ivy", amount="5 lethal")
    second = await table.do(table.gm, "damage", who="Blaze", amount="5")
    await table.restart()
    await table.press(table.gm, first, "Undo")
    assert (await table.marks("Ivy"), await table.marks("Blaze")) == ({}, {"stunned": 1, "scratch": 1})
    assert "Undone" in first
    await table.do(table.ann, "roll", what="Dodge")  # no change, so not what /undo takes
    assert "Blaze: unhurt" in await table.do(table.gm, "undo")
    assert "Undone" in second


async def test_what_cannot_stand_alone_is_offered_as_a_chain(table):
    first = await table.do(table.ann, "sheet set", trait="Dodge", level="Great")
    await table.do(table.ann, "sheet set", trait="Swim", level="Good")
    await table.do(table.gm, "award", what="ep", amount=2)
    offer = await table.press(table.gm, first, "Undo")
    assert (offer.private, list(offer.buttons)) == (True, ["Undo all 2", "Rewind", "Cancel"])
    last = await table.do(table.ann, "sheet set", trait="Swim", level="Great")
    await table.press(table.gm, offer, "Undo all 2")
    assert "Undo all 3" in offer.buttons  # the chain grew, so it asks again
    await table.press(table.gm, offer, "Undo all 3")
    blaze = await table.character("Blaze")
    assert (blaze["traits"]["Dodge"], "Swim" in blaze["traits"], blaze["pools"]["ep"]) == (1, False, 2)
    assert "Undone" in first
    assert "Undone" in last


async def test_a_pool_is_undone_by_its_difference_and_never_below_zero(table):
    small = await table.do(table.gm, "award", what="ep", amount=1, who="Blaze")
    large = await table.do(table.gm, "award", what="ep", amount=5, who="Blaze")
    await table.do(table.ann, "pool", name="ep", change=-4)
    await table.press(table.gm, small, "Undo")
    assert await table.pool("Blaze", "ep") == 1
    await table.press(table.gm, await table.press(table.gm, large, "Undo"), "Rewind")
    assert await table.pool("Blaze", "ep") == 0


async def test_a_player_undoes_only_their_own_harmless_changes(table):
    await table.npc("Goon", GOON)
    await table.do(table.ann, "sheet set", trait="Dodge", level="Superb")
    attack = await table.do(table.ann, "attack", target="Goon")
    assert "Only a GM" in await table.press(table.ann, attack, "Undo")
    await table.do(table.ann, "undo")
    assert (await table.character("Blaze"))["traits"]["Dodge"] == 1
    await table.do(table.ann, "pool", name="fudge", change=-1)
    await table.refused(table.ann, "undo", because="spent from a pool")


async def test_buttons_outlive_a_private_card_and_undo_ends_at_thirty_days(table):
    recent = await table.do(table.gm, "damage", who="Ivy", amount="hurt")
    old = await table.do(table.gm, "damage", who="Blaze", amount="hurt")
    await table.do(table.ann, "roll", what="dogde")
    await table.env.advance_time(16 * 60)
    await table.press(table.gm, recent, "Undo")
    assert await table.marks("Ivy") == {}
    await table.env.advance_time(30 * 24 * 60 * 60)
    assert "30 days" in await table.press(table.gm, old, "Undo")
    assert await table.marks("Blaze") == {"hurt": 1}


async def test_undoing_a_creation_takes_what_happened_to_it_too(table):
    added = await table.npc("Goon", GOON)
    await table.do(table.gm, "damage", who="Goon", amount="3")
    await table.press(table.gm, await table.press(table.gm, added, "Undo"), "Rewind")
    assert await table.names() == ["Blaze", "Ivy"]


async def test_a_retirement_is_not_undone_onto_a_taken_name(table):
    retired = await table.press(table.bo, await table.do(table.bo, "sheet retire"), "Retire")
    usurper = await table.register(table.ann, "IVY")
    assert "is called Ivy now" in await table.press(table.gm, retired, "Undo")
    await table.press(table.ann, usurper, "Undo")
    await table.restart()
    await table.press(table.bo, retired, "Undo")
    assert (await table.character("Ivy"))["traits"]["Strength"] == 1


async def test_turns_are_undone_three_deep(fight):
    await fight.do(fight.gm, "damage", who="Blaze", amount="4 stun")
    before = await fight.export()
    await fight.next_turn(3)
    assert await fight.marks("Blaze") == {}
    for _ in range(3):
        await fight.tap(fight.gm, "Undo turn")
    assert await fight.export() == before
    assert "Round 1 · the heroes' turn" in fight.board()


async def test_a_card_from_before_a_split_is_stale(table):
    thread = table.thread()
    card = await table.do(table.gm, "damage", who="Ivy", amount="hurt", at=thread)
    await table.do(table.gm, "table split", at=thread)
    assert is_refusal(
        await table.press(table.gm, card, "Undo"), because="the table that this channel played at before"
    )
    assert await table.marks("Ivy") == {"hurt": 1}


async def test_undo_neither_doubles_a_name_nor_unseats_one_who_has_played(table):
    left = await table.do(table.bo, "table leave", who="Ivy")
    await table.npc("Ivy", GOON)
    assert "is called Ivy now" in await table.press(table.bo, left, "Undo")
    await table.do(table.ann, "table leave", who="Blaze")
    await table.do(table.gm, "damage", who="Blaze", amount="hurt")
    await table.do(table.ann, "roll", what="Dodge")
    await table.do(table.gm, "undo")
    assert await table.marks("Blaze") == {}
