"""The real bot on a temporary database, behind simcord's Discord-like page."""

import asyncio
import signal
import tempfile
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from itertools import count
from pathlib import Path

import discord
import simcord
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview

from cogs.client import FudgeBot
from demo.cast import HARBOUR, WELCOME, Cast
from services.characters import adding_npcs, sheets
from services.core.caller import Caller, Where
from views.dice import picture
from views.message import Message

MakeBot = Callable[[str], FudgeBot]  # from a database's URL


def run_demo(make_bot: MakeBot, open_browser: bool, cast: Cast = HARBOUR) -> None:
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_serve(make_bot, open_browser, cast))


async def _serve(make_bot: MakeBot, open_browser: bool, cast: Cast) -> None:
    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # on Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    async with demo_table(make_bot, cast) as preview:
        print(f"The demo is at {preview.url}\nNothing is kept. Press Ctrl+C to stop.", flush=True)
        if open_browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        await preview.wait_closed()


@asynccontextmanager
async def demo_table(make_bot: MakeBot, cast: Cast) -> AsyncIterator[Preview]:
    with tempfile.TemporaryDirectory(prefix="fudgebot-") as folder:
        bot = make_bot(f"sqlite+aiosqlite:///{Path(folder, 'demo.db')}")
        try:
            async with simcord.run(bot, shard_count=1) as env:
                env.backend.bot_user.name = "fudgebot"
                guild = env.create_guild("Fudge demo")
                channel = guild.create_text_channel("harbour", topic="A demo table. Nothing is kept.")
                manager = guild.create_role("GM", permissions=discord.Permissions(manage_channels=True))
                players = [guild.add_member(env.create_user(name)) for name in cast.sheets]
                gm = guild.add_member(env.create_user("GM"), roles=[manager])
                await env.settle()
                ids = count(discord.utils.time_snowflake(env.now()) - 100)

                def caller(member_id: int) -> Caller:
                    where = Where(channel.id, manages=member_id == gm.id)
                    return Caller(next(ids), int(env.now().timestamp()), member_id, guild.id, where)

                for player, sheet in zip(players, cast.sheets.values(), strict=True):
                    await bot.game.change(caller(player.id), sheets.register, sheet)
                for name, (stats, how_many) in cast.npcs.items():
                    await bot.game.change(caller(gm.id), adding_npcs.add, name, stats, how_many, False, False)
                welcome = Message("Welcome to fudgebot", [WELCOME])
                await bot.get_partial_messageable(channel.id).send(**welcome.for_sending())
                viewers, assets = [*players, gm], _dice_pictures(env)
                async with env.preview(channel, viewers=viewers, layout="channel", assets=assets) as preview:
                    yield preview
        finally:
            await bot.game.close()


def _dice_pictures(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """By URL. simcord keeps no image of an emoji that is uploaded."""
    return {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (f"{emoji.name}.png", picture(emoji.name))
        for emoji in env.backend.application_emojis.values()
    }
