"""Speaking to Discord for one interaction: in time, to the right audience, and within its rules."""

import asyncio
import logging

import aiohttp
import discord

from cogs.client import Interaction
from views.message import Message, PasteBox

log = logging.getLogger(__name__)
DEFER_AFTER = 1.5  # seconds, of Discord's 3
REFUSED = (discord.HTTPException, aiohttp.ClientError, OSError)


def reason(error: Exception) -> str:
    """Fit for a log. A connection error's own text may hold an interaction's token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__


class Responder:
    """A slow answer is deferred in private, as it may yet turn out to be a refusal."""

    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self._pressed = interaction.type is discord.InteractionType.component
        self._thinking = False  # a placeholder stands where the reply will go
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._defer)

    def _defer(self) -> None:
        self._deferral = asyncio.create_task(self._acknowledge())

    async def _acknowledge(self) -> None:
        try:
            await self.interaction.response.defer(ephemeral=True, thinking=not self._pressed)
            self._thinking = not self._pressed
        except REFUSED as error:
            log.warning("Discord refused to defer interaction %s: %s", self.interaction.id, reason(error))

    async def ready(self) -> None:
        """Call once the work is done, before anything is sent."""
        self._timer.cancel()
        if self._deferral:
            await self._deferral

    @property
    def answered(self) -> bool:
        return self.interaction.response.is_done()

    async def send(self, message: Message, *, private: bool) -> int | None:
        """Reply, or follow up. Returns the new message's id."""
        interaction = self.interaction
        if not self.answered:
            return (
                await interaction.response.send_message(**message.for_sending(), ephemeral=private)
            ).message_id
        if self._thinking:
            # The first follow-up would take the placeholder's place, and be private like it.
            await interaction.edit_original_response(
                **(message if private else Message("", ["Done."], "undone")).for_editing()
            )
            self._thinking = False
            if private:
                return None
        sent = await interaction.followup.send(**message.for_sending(), ephemeral=private, wait=True)
        return int(sent.id)

    async def update(self, message: Message) -> None:
        """Replace the message whose button was pressed."""
        if self.answered:
            await self.interaction.edit_original_response(**message.for_editing())
        else:
            await self.interaction.response.edit_message(**message.for_editing())

    async def open(self, box: PasteBox) -> None:
        if self.answered:
            await self.send(
                Message("", ["That took too long for Discord to open a box. Try again."], "warning"),
                private=True,
            )
        else:
            await self.interaction.response.send_modal(box.modal())

    async def post(self, message: Message) -> int:
        """Send as a message of the channel's, which shows no command behind it."""
        channel = self.interaction.client.get_partial_messageable(self.interaction.channel_id or 0)
        if not self.answered:
            await self._acknowledge()
        posted = await channel.send(**message.for_sending())
        if self._thinking:
            self._thinking = False
            await self.interaction.delete_original_response()
        return posted.id

    def posted(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self.interaction.client.get_partial_messageable(channel_id).get_partial_message(message_id)

    def missing_permissions(self) -> list[str]:
        """What the bot lacks to post here by itself."""
        have, thread = self.interaction.app_permissions, isinstance(self.interaction.channel, discord.Thread)
        sending = (
            {"Send Messages in Threads": have.send_messages_in_threads}
            if thread
            else {"Send Messages": have.send_messages}
        )
        needs = {"View Channel": have.view_channel, **sending, "Embed Links": have.embed_links}
        return [name for name, granted in needs.items() if not granted]
