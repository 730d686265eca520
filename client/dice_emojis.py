"""The application's own emojis for dice. Until it has all three, dice are shown as text."""

import asyncio
import logging

import discord

from views.dice import EMOJI_NAMES, picture, use_emojis

log = logging.getLogger(__name__)
PATIENCE = 60  # seconds


class DiceEmojis:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._markup: dict[str, str] = {}
        self._loading: asyncio.Task[None] | None = None

    def start(self) -> None:
        """Find the emojis, and upload any that are missing. Nothing waits for it."""
        self._loading = asyncio.create_task(self._load())

    def stop(self) -> None:
        if self._loading:
            self._loading.cancel()

    def use(self) -> None:
        """Call in the task that answers an interaction."""
        use_emojis(self._markup)

    async def _load(self) -> None:
        try:
            async with asyncio.timeout(PATIENCE):
                self._markup = await self._whole_set()
        except Exception as error:
            log.warning("Dice are shown as text until the next start, for want of their emojis: %r", error)

    async def _whole_set(self) -> dict[str, str]:
        found = await self._listed()
        for name in EMOJI_NAMES:
            if name in found:
                continue
            try:
                found[name] = str(await self._client.create_application_emoji(name=name, image=picture(name)))
            except discord.HTTPException:
                found = await self._listed()  # another shard's process may have just taken the name
                if name not in found:
                    raise
        return found

    async def _listed(self) -> dict[str, str]:
        emojis = await self._client.fetch_application_emojis()
        return {emoji.name: str(emoji) for emoji in emojis if emoji.name in EMOJI_NAMES}
