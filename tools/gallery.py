"""Photograph one of each kind of card at 390 px: `uv run python -m tools.gallery FOLDER`.

It needs Chromium on PATH. The README's pictures are two of these.
"""

import asyncio
import shutil
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import simcord
from playwright.async_api import Page, async_playwright

from bot import create_bot
from demo.cast import HARBOUR
from demo.page import with_our_page
from demo.scene import open_scene
from demo.table import pictures_in
from settings import Settings
from tests.dice import LoadedDice

_PHONE = {"width": 390, "height": 844}
_IS_READY = "() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction"


class Studio:
    """The demo as its first visitor sees it, who plays both heroes and is a GM."""

    def __init__(self, page: Page, preview: Any, channel: Any, visitor: Any, die: LoadedDice) -> None:
        self.page, self._preview, self._channel, self._visitor, self._die = (
            page,
            preview,
            channel,
            visitor,
            die,
        )
        self.messages = page.locator("#channel-message-list .channel-message")

    async def do(self, command: str, dice: str = "", **options: Any) -> None:
        self._die.load(dice)
        await self._visitor.slash(
            self._channel, command, **{name.rstrip("_"): value for name, value in options.items()}
        )
        await self._preview.refresh()
        await self.page.reload()
        await self.settle()

    async def press(self, label: str, dice: str = "") -> None:
        self._die.load(dice)
        await self.messages.get_by_role("button", name=label, exact=True).last.click()
        await self.settle()

    async def settle(self) -> None:
        await self.page.wait_for_timeout(400)
        await self.page.wait_for_function(_IS_READY)

    async def photograph(self, path: Path, saying: str) -> None:
        """The last message that says this."""
        await self.messages.filter(has_text=saying).last.screenshot(path=path)


@asynccontextmanager
async def studio() -> AsyncIterator[Studio]:
    die, settings = LoadedDice(), Settings.model_construct(commands_per_minute=0)
    with tempfile.TemporaryDirectory() as folder:
        bot = create_bot(database_url=f"sqlite:///{folder}/gallery.db", die=die, settings=settings)
        async with simcord.run(bot, shard_count=1) as env, async_playwright() as playwright:
            channel, viewers = await open_scene(env, bot, HARBOUR)
            preview = env.preview(channel, viewers=viewers, layout="channel", assets=pictures_in(env))
            async with with_our_page(preview):
                browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = await browser.new_page(viewport=_PHONE)
                await page.goto(preview.url)
                opened = Studio(page, preview, channel, viewers[0], die)
                await opened.settle()
                yield opened
                await browser.close()
            await bot.game.close()


async def play(demo: Studio, folder: Path) -> None:
    async def show(name: str, saying: str) -> None:
        await demo.photograph(folder / f"{name}.png", saying)

    await show("opening-board", "Round 1")
    await demo.do("attack", "+000 0000 +0-+ 00+0", who="Ember", target="Doctor Undertow")
    await show("hit-on-a-secret-foe", "Ember hits")
    await demo.press("Details")
    await show("details", "Ember hits")
    await demo.do("attack", "--00 ++++", who="Basalt", target="Diver 1")
    await show("miss", "Basalt misses")
    await demo.press("Foes attack", "+000 0000 0000 ---0 0000 0000 0-00 +000 0000")
    await show("foes-attack", "attacks hit")
    await demo.do("attack", "++00 0000 0000 0000", who="Ember", target="Diver")
    await show("area-attack", "of 2")
    await show("board", "Round ")
    await demo.do("status", who="Ember")
    await show("status", "Next blow")
    await demo.do("fight end")
    await demo.do("rest", for_="10 minutes")
    await show("rest", "10 minutes")
    await demo.do("damage", who="Ember", amount="3 lethal")
    await show("damage", "3 stun")
    await demo.do("roll", "++00", what="Dodge vs Good", who="Ember")
    await show("roll-against-a-difficulty", "Dodge")
    await demo.do("roll", "+000 -000", what="Strength vs Ember: Strength", who="Basalt")
    await show("opposed-roll", "wins")
    await demo.do("roll", what="3d6+2")
    await show("dice", "Total")
    await demo.do("ask", trait="Perception vs Good")
    await demo.press("Roll", "+-+0")
    await show("ask", "Perception")
    await demo.do("ask", trait="Dodge", vs="Doctor Undertow", goal=4)
    for dice in ("++00 0000", "+0-0 00-0"):
        await demo.press("Roll", dice)
    await show("contest", "A contest")
    await demo.do("roll", "+000 --00", what="Perception vs Fair", who="Ember, Basalt")
    await show("group-roll", "succeed")
    await demo.do("attack", "+000 0+00 0-00", who="Ember", vs="Good")
    await show("attack-on-a-level", "before defence")
    await demo.do("damage", "+000", who="Basalt", amount="2+4dF wound")
    await show("damage-dice", "3 wounds")
    await demo.do("status", who="Basalt")
    await demo.press("Mark a wound")
    await show("mark-a-wound", "Mark which")
    prose = "I **leap** the gap [[Dodge vs Good]] and swing *wildly* [[4dF+1]] at the lamp."
    await demo.do("roll", "++00 ---0", what=prose, who="Ember")
    await show("narration", "the lamp")
    await demo.do("heal", who="Doctor Undertow", what="all")
    await demo.do("attack", "+000 0000 0000 0000", who="Doctor Undertow", target="Basalt")
    await show("hit-by-a-secret-foe", "Undertow hits")
    await demo.do("table set", setting="npc_numbers", value="public")
    await demo.do("attack", "+++0 0000 +0-0 0000", who="Doctor Undertow", target="Ember")
    await show("attack", "Undertow hits")
    await demo.do("undo")
    await show("undo", "Undone")
    await demo.do("table rules")
    await show("rules", "This table plays")
    await demo.do("sheet show", who="Basalt")
    await show("sheet", "Attributes")


async def main(folder: Path) -> None:
    async with studio() as demo:
        await play(demo, folder)


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    asyncio.run(main(Path(sys.argv[1])))
