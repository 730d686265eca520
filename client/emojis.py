"""The application's own emojis. Until it has a whole set, that set is shown as text."""

import asyncio
import logging

import discord

from views.emojis import EMOJI_SETS, png, use_emojis

log = logging.getLogger(__name__)
PATIENCE = 300  # seconds, as Discord rations uploads


class Emojis:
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
                found = await self._listed()
                for names in EMOJI_SETS:
                    for name in names:
                        found[name] = found.get(name) or await self._upload(name)
                    self._markup = self._markup | {name: found[name] for name in names}
        except Exception as error:
            log.warning("Some pictures are shown as text until the next start, for want of emojis: %r", error)

    async def _upload(self, name: str) -> str:
        try:
            return str(await self._client.create_application_emoji(name=name, image=png(name)))
        except discord.HTTPException:
            found = await self._listed()  # another shard's process may have just taken the name
            if name not in found:
                raise
            return found[name]

    async def _listed(self) -> dict[str, str]:
        return {emoji.name: str(emoji) for emoji in await self._client.fetch_application_emojis()}
