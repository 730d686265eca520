"""The real bot on a temporary database, behind simcord's Discord-like page."""

import asyncio
import signal
import tempfile
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from pathlib import Path

import simcord
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview

from client.discord_bot import FudgeBot
from demo.cast import HARBOUR, PORTRAITS, Cast
from demo.page import with_our_page
from demo.scene import open_scene
from views.emojis import png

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
                channel, viewers = await open_scene(env, bot, cast)
                preview = env.preview(channel, viewers=viewers, layout="channel", assets=pictures_in(env))
                async with with_our_page(preview):
                    yield preview
        finally:
            await bot.game.close()


def pictures_in(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """By URL. simcord keeps no image of an emoji that is uploaded."""
    pictures = {}
    for emoji in env.backend.application_emojis.values():
        pictures[f"{CDN_BASE}/emojis/{emoji.id}.png"] = (f"{emoji.name}.png", png(emoji.name))
    for portrait in (files("demo") / "portraits").iterdir():
        pictures[f"{PORTRAITS}/{portrait.name}"] = (portrait.name, portrait.read_bytes())
    return pictures
