import random

import discord

from tests import says
from tests.characters import GOON, RIME
from tests.play.table import is_refusal


async def test_stunned_lasts_one_full_round_and_the_turn_says_so(fight):
    await fight.next_turn()
    await fight.do(fight.gm, "damage", who="Blaze", amount="4 stun")
    await fight.next_turn(2)
    assert await fight.marks("Blaze") == {"stunned": 1}
    card = await fight.next_turn()
    assert "Blaze is no longer Stunned" in card
    assert card.pings == {fight.ann.id, fight.bo.id}


async def test_aid_never_sends_the_stunned_to_a_recovery_that_they_cant_take(fight):
    await fight.do(fight.gm, "damage", who="Ivy", amount="2 stun")
    await fight.refused(fight.ann, "aid", who="Ivy", because="takes /recover")
    await fight.do(fight.gm, "damage", who="Ivy", amount="4 stun")
    await fight.refused(fight.ann, "aid", who="Ivy", because="wears off after a full round")


async def test_one_box_clears_a_round_and_the_sleeper_wakes_stunned(fight):
    for _ in range(2):
        await fight.do(fight.gm, "damage", who="Ivy", amount="unconscious")
    assert "Ivy stirs" in await fight.next_turn(2)
    await fight.refused(fight.ann, "aid", who="Ivy", because="this round")
    fight.dice("-000")
    assert "Ivy stays Unconscious" in await fight.next_turn(2)
    assert "aided by Blaze" in await fight.do(fight.ann, "aid", who="Ivy")
    assert await fight.marks("Ivy") == {"stunned": 1}
    await fight.refused(fight.bo, "recover", because="can't take a recovery")


async def test_outside_a_fight_recover_passes_one_round(table):
    for amount in ("0", "2 stun", "7 stun"):
        await table.do(table.gm, "damage", who="Ivy", amount=amount)
    for left in [
        {"shocked": 1, "in_pain": 1, "stunned": 1},
        {"shocked": 1, "in_pain": 1},
        {"shocked": 1},
        {},
    ]:
        await table.do(table.bo, "recover")
        assert await table.marks("Ivy") == left
    await table.refused(table.bo, "recover", because="no stun")


async def test_a_timed_tag_changes_its_trait_until_it_ends(fight):
    await fight.do(fight.gm, "tag", who="Blaze", text="Dazzled", mod=-2, trait="dodge", rounds=1)
    await fight.do(fight.gm, "tag", who="Blaze", text="Airborne")
    assert "Dodge: Mediocre" in await fight.do(fight.ann, "roll", what="Dodge")
    assert "Strength: Fair" in await fight.do(fight.ann, "roll", what="Strength")
    assert "Dazzled −2 Dodge, to round 2" in fight.board()
    assert "Dazzled ends" in await fight.next_turn(3)
    await fight.do(fight.gm, "tag", who="Blaze", text="airborne")
    assert says.stands("Blaze") in fight.board()


async def test_the_end_keeps_the_beaten_down_and_offers_to_clear_them(fight):
    await fight.do(fight.gm, "damage", who="Rime, Ivy", amount="3 lethal")
    await fight.do(fight.gm, "damage", who="Rime", amount="unconscious")
    card = await fight.do(fight.gm, "fight end")
    assert (await fight.marks("Ivy"), await fight.marks("Rime")) == (
        {"hurt": 1},
        {"hurt": 1, "unconscious": 1},
    )
    assert not any("Next" in message.buttons for message in fight.messages())
    assert is_refusal(await fight.press(fight.ann, card, "Clear defeated"), because="Only a GM")
    await fight.press(fight.gm, card, "Clear defeated")
    assert await fight.names() == ["Blaze", "Ivy"]
    assert card.button("Clear")["disabled"]
    assert is_refusal(await fight.press_stale(fight.gm, card, card.button("Clear")), because="gone already")


async def test_joining_and_leaving(fight):
    await fight.npc("Goon", GOON, count=2)
    assert "joins the fight" not in await fight.do(fight.bo, "attack", target="Goon 1")  # it has a row
    await fight.refused(fight.gm, "fight add", who="Goon", because="in the fight already")
    assert "Not in the fight" not in fight.board()
    await fight.next_turn()
    assert "Round 2: the heroes' turn" in await fight.do(fight.gm, "fight remove", who="Rime, Goon")
    await fight.do(fight.gm, "fight remove", who="heroes")
    await fight.refused(fight.gm, "fight next", because="Nobody is left")


async def test_fights_out_of_order_are_refused(table):
    for command in ("fight next", "fight end"):
        await table.refused(table.gm, command, because="/fight start")
    await table.refused(table.ann, "fight start", because="Only a GM")
    await table.npc("Rime", RIME)
    assert "the foes' turn" in await table.do(table.gm, "fight start", first="foes")
    await table.refused(table.gm, "fight start", because="running already")
    await table.do(table.gm, "damage", who="heroes, foes", amount="incapacitated")
    assert "Every hero is down" in await table.next_turn()


async def test_the_board_tracks_who_has_acted_and_survives_a_restart_and_deletion(fight):
    await fight.restart()
    card = await fight.do(fight.ann, "attack", target="Rime", mod=1)
    board = fight.board()
    assert "▸ Blaze" not in board
    assert says.stands("Rime", "Scratch", "Stunned") in board
    fight.env.backend.delete_message(fight.channel.id, board.id)
    await fight.press(fight.gm, card, "Undo")
    assert "▸ Blaze" in fight.board()
    moved = await fight.do(fight.bo, "board")
    assert fight.board().id == moved.id


async def test_a_board_that_cannot_be_edited_or_posted_fails_no_command(fight):
    thread = fight.thread()
    await fight.do(fight.gm, "board", at=thread)
    fight.env.inject_error("*", f"/channels/{thread.id}/messages*", status=400, code=50083, times=None)
    await fight.do(fight.gm, "damage", who="Ivy", amount="hurt")
    assert says.stands("Ivy", "Hurt") in fight.board()
    overwrites = {fight.env.bot.user: discord.PermissionOverwrite(send_messages=False)}
    muted = fight.guild.create_text_channel("muted", overwrites=overwrites)
    await fight.npc("Rime", RIME, at=muted)
    await fight.do(fight.gm, "fight start", at=muted)
    assert "Rime" in fight.board(muted)


async def test_a_stale_next_passes_no_second_turn(fight):
    stale = fight.board()
    fight.env.inject_error("DELETE", "*/messages/*", status=403, code=50001, times=None)
    assert is_refusal(await fight.press(fight.ann, stale, "Next"), because="Only a GM")
    await fight.press(fight.gm, stale, "Next")
    assert "passed already" in await fight.press(fight.gm, stale, "Next")
    assert (await fight.export())["fight"]["round"] == 1


async def test_a_hundred_and_fifty_long_names_fit(table):
    for letter in "ABCDEF":
        await table.npc(f"{letter}*" * 38, GOON, count=25)
    await table.set("order", "initiative")
    table.dice(random.Random(1).choices([1, 2, 3], k=700))
    await table.do(table.gm, "fight start")
    assert len(table.board().file.splitlines()) > 40  # alike neighbours share a row
    assert len(table.board().selects) == 4
    assert "more than fit" in await table.tap(table.gm, "More")
    assert (await table.do(table.gm, "npc list")).file.decode().count("unhurt") == 150


async def test_a_turn_passed_by_removing_an_npc_is_announced(fight):
    await fight.next_turn()
    assert (await fight.do(fight.gm, "npc remove", who="Rime")).private
    assert "Round 2: the heroes' turn" in fight.last_public
    assert fight.board().pings == {fight.ann.id, fight.bo.id}


async def test_one_left_out_of_a_fight_recovers_as_if_there_were_none(table):
    await table.do(table.gm, "damage", who="Ivy", amount="unconscious")
    await table.do(table.gm, "fight start")
    assert "Ivy wakes" in await table.do(table.bo, "recover")


async def test_a_player_aids_with_their_other_character(table):
    await table.register(table.ann, "Spark")
    await table.do(table.gm, "damage", who="Spark, Ivy", amount="unconscious")
    await table.refused(table.bo, "aid", who="Ivy", because="someone else's aid")
    assert "aided by Blaze" in await table.do(table.ann, "aid", who="Spark")


async def test_a_simultaneous_exchange_is_both_fighters_action(table):
    await table.set("combat", "simultaneous")
    await table.do(table.gm, "fight start")
    await table.do(table.gm, "attack", who="Blaze", target="Ivy", with_="Fair +6")
    assert "Next up: the heroes, in round 2" in table.board()
