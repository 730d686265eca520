"""Where the board is, and what becomes of it."""

import discord

from client.responder import Responder
from tests import says
from tests.play.direct import caller
from tests.play.table import is_refusal


def public_messages(table, at=None):
    return [message for message in table.messages(at) if not message.private]


async def test_the_board_follows_whatever_the_bot_posts(fight):
    for command, options in [("roll", {}), ("status", {"public": True}), ("attack", {"target": "Rime"})]:
        reply = await fight.do(fight.ann, command, **options)
        assert [message.id for message in public_messages(fight)[-2:]] == [reply.id, fight.board().id]
    board = fight.board()
    await fight.do(fight.ann, "status")
    await fight.npc("Goon", "Fair")
    assert (fight.board().id, "Goon" in board) == (board.id, True)


async def test_it_follows_a_roll_after_a_restart(fight):
    await fight.restart()
    card = await fight.do(fight.ann, "roll")
    assert fight.board().id > card.id


async def test_it_stays_in_its_channel_until_board_is_used_elsewhere(fight):
    thread = fight.thread()
    await fight.do(fight.ann, "attack", target="Rime", at=thread)
    turn = await fight.do(fight.gm, "fight next", at=thread)
    assert "the foes' turn" in turn
    assert not any(message.is_board for message in fight.messages(thread))
    assert "the foes' turn" in fight.board()
    await fight.do(fight.bo, "board", at=thread)
    await fight.do(fight.gm, "fight next")
    assert not any(message.is_board for message in fight.messages())
    assert fight.board(thread).pings == {fight.ann.id, fight.bo.id}


async def test_a_turn_leaves_no_message_and_its_news_stays_on_the_board(fight):
    await fight.do(fight.gm, "tag", who="Blaze", text="Dazzled", rounds=1)
    before = len(public_messages(fight))
    await fight.next_turn(2)
    await fight.tap(fight.gm, "Next")
    assert len(public_messages(fight)) == before
    await fight.do(fight.ann, "roll")
    assert "Dazzled ends" in fight.board()
    await fight.next_turn()
    assert "Dazzled" not in fight.board()
    assert "Dazzled ends" in await fight.do(fight.bo, "table log")


async def test_a_point_on_the_news_gets_a_card_and_leaves_the_board_whole(fight):
    await fight.do(fight.gm, "damage", who="Ivy", amount="unconscious")
    fight.dice("-000")
    assert "Ivy stays Unconscious" in await fight.next_turn(2)
    card = await fight.tap(fight.bo, "Fudge +1")
    assert ("Ivy wakes" in card, "Ivy wakes" in fight.board()) == (True, False)
    await fight.tap(fight.ann, "Rime")
    assert "Ivy wakes" in card


async def test_a_card_takes_the_boards_place_and_can_be_edited_after_a_restart(fight):
    opening = fight.board()
    assert (await fight.tap(fight.bo, "Rime")).id != opening.id  # which is headed by /fight start
    board = fight.board()
    card = await fight.tap(fight.ann, "Rime")
    assert (card.id, card.is_board) == (board.id, False)
    await fight.restart()
    await fight.do(fight.gm, "undo")
    assert "Undone" in card
    assert card.id in [message.id for message in fight.messages()]


async def test_the_card_of_an_old_board_is_posted_below_as_no_reply(fight):
    board = fight.board()
    await fight.env.advance_time(600)
    card = await fight.tap(fight.ann, "Rime")
    assert board.id < card.id < fight.board().id
    assert (card.stored.interaction_metadata, card.stored.reference) == (None, None)


async def test_a_board_that_cannot_be_deleted_does_no_harm(fight):
    old = fight.board()
    fight.env.inject_error("DELETE", "*/messages/*", status=403, code=50001, times=None)
    await fight.next_turn(2)
    before = await fight.export()
    for member, label in [(fight.ann, "Rime"), (fight.ann, "Done"), (fight.gm, "Foes attack")]:
        assert is_refusal(await fight.press(member, old, label), because="from round 1")
    assert await fight.export() == before
    await fight.do(fight.gm, "fight end")
    await fight.do(fight.gm, "fight start")
    for label in ("Rime", "Done", "Foes attack", "More"):
        assert is_refusal(await fight.press(fight.gm, old, label), because="fight that has ended")


async def test_a_fight_is_played_where_the_bot_may_not_post(table):
    overwrites = {table.env.bot.user: discord.PermissionOverwrite(send_messages=False)}
    table.channel = table.guild.create_text_channel("muted", overwrites=overwrites)
    await table.npc("Rime", "Legendary")
    await table.do(table.ann, "sheet use", who="Blaze")
    await table.do(table.gm, "fight start")
    await table.env.advance_time(600)
    assert says.missed("Blaze", "Rime") in await table.tap(table.ann, "Rime")
    assert says.hit("Rime", "Blaze") in await table.tap(table.gm, "Foes attack")
    await table.do(table.ann, "roll")
    assert public_messages(table)[-1].id == table.board().id


async def test_a_card_that_is_sent_after_another_replys_board_is_followed_too(fight, monkeypatch):
    gm = caller(fight, fight.gm)
    board, _ = await fight.env.bot.boards.at(gm)
    send = Responder.send

    async def after_another_reply(responder, message, **options):
        board.note(gm, None)
        await board.follow(gm)
        return await send(responder, message, **options)

    monkeypatch.setattr(Responder, "send", after_another_reply)
    card = await fight.do(fight.ann, "roll")
    assert fight.board().id > card.id
