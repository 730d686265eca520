import asyncio
import logging

import pytest
import simcord

from client import emojis
from client.discord_bot import FudgeBot
from tests.dice import LoadedDice
from tests.play.table import make_bot
from tests.process.limits import text_of
from views.emojis import EMOJI_SETS, png

EMOJIS = "/applications/*/emojis"

EMOJI_NAMES = [name for names in EMOJI_SETS for name in names]


def uploaded(table):
    return {emoji.name: emoji.id for emoji in table.env.backend.application_emojis.values()}


def drawn(table, *faces):
    return "".join(f"<:fudge_{face}:{uploaded(table)[f'fudge_{face}']}>" for face in faces)


def forget(table, name):
    del table.env.backend.application_emojis[uploaded(table)[name]]


def warnings(caplog):
    return [
        record for record in caplog.records if record.levelno == logging.WARNING and "emojis" in record.msg
    ]


async def rolled(table, what="4dF"):
    table.dice("+0-+")
    return text_of((await table.do(table.ann, "roll", what=what)).raw)


@pytest.mark.parametrize("name", EMOJI_NAMES)
def test_each_face_is_a_small_png(name):
    assert png(name).startswith(b"\x89PNG")
    assert len(png(name)) < 10_000


async def test_a_command_and_a_press_show_emojis(empty):
    empty.dice("+0-+ ---0")
    card = await empty.do(empty.ann, "roll")
    assert drawn(empty, "plus", "blank", "minus", "plus") in text_of(card.raw)
    again = await empty.press(empty.ann, card, "Again")
    assert drawn(empty, "minus", "minus", "minus", "blank") in text_of(again.raw)


async def test_a_restart_uploads_only_what_is_missing(empty):
    first = dict(empty.env.backend.application_emojis)
    assert sorted(emoji.name for emoji in first.values()) == sorted(EMOJI_NAMES)
    await empty.restart()
    assert empty.env.backend.application_emojis == first
    forget(empty, "fudge_blank")
    await empty.restart()
    assert len(empty.env.backend.application_emojis.keys() - first.keys()) == 1
    assert drawn(empty, "plus", "blank", "minus", "plus") in await rolled(empty)


@pytest.mark.parametrize("method", ["GET", "POST"])
async def test_without_the_whole_set_all_dice_are_text(empty, caplog, method):
    forget(empty, "fudge_minus")
    empty.env.inject_error(method, EMOJIS, status=403, times=None)
    await empty.restart()
    assert "`[+][ ][-][+]`" in await rolled(empty)
    assert len(warnings(caplog)) == 1


async def test_a_slow_discord_is_given_up_on(empty, caplog, monkeypatch):
    monkeypatch.setattr(FudgeBot, "fetch_application_emojis", lambda bot: asyncio.sleep(3_600))
    await empty.restart()
    assert "`[+][ ][-][+]`" in await rolled(empty)
    await empty.env.advance_time(emojis.PATIENCE + 1)
    assert len(warnings(caplog)) == 1


async def test_another_process_may_upload_first(empty, caplog, monkeypatch):
    forget(empty, "fudge_plus")
    upload = FudgeBot.create_application_emoji

    async def beaten_to_it(bot, *, name, image):
        empty.env.backend.create_application_emoji(name)
        return await upload(bot, name=name, image=image)

    monkeypatch.setattr(FudgeBot, "create_application_emoji", beaten_to_it)
    empty.env.inject_error("POST", EMOJIS, status=400, code=50035)
    await empty.restart()
    assert drawn(empty, "plus", "blank", "minus", "plus") in await rolled(empty)
    assert not warnings(caplog)


async def test_a_bot_never_shows_the_emojis_of_one_before_it(tmp_path):
    for works in (True, False):
        bot = make_bot(f"sqlite+aiosqlite:///{tmp_path}/{works}.db", LoadedDice())
        env = simcord.Env(bot, shard_count=1, settle_timeout=30)
        if not works:
            env.inject_error("GET", EMOJIS, status=403)
        await env.start()
        guild = env.create_guild()
        channel = guild.create_text_channel("rooftop")
        reply = (await guild.add_member(env.create_user("ann")).slash(channel, "roll")).response
        shown = str(env.backend.get_message(channel.id, reply.id).components)
        await env.bot.game.close()
        await env.shutdown()
        assert ("<:fudge_blank:" in shown) == works


async def test_too_many_dice_for_emojis_are_text(table):
    card = await table.do(table.ann, "roll", what="10x 10dF")
    assert text_of(card.raw).count("<:fudge_") == 100
    await table.npc("Goon", "Fair; attack Pistol +2", count=15)
    whole = await table.press(
        table.gm, await table.do(table.gm, "attack", who="Goon", target="Blaze"), "Details"
    )
    assert text_of(whole.raw).count("`[ ][ ][ ][ ]`") == 30
    assert not whole.stored.attachments


async def test_typed_text_never_becomes_dice(empty):
    plus = drawn(empty, "plus")
    shown = await rolled(empty, f"4dF # `[+]` {plus}")
    assert f"\\`[+]\\` \\{plus.replace('_', chr(92) + '_')}" in shown
    assert shown.count(plus) == 2


async def test_a_dropped_die_is_struck_out_as_text(empty):
    assert "~~`[-]`~~" in await rolled(empty, "4dFkh3")
