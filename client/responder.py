"""Speaking to Discord for one interaction: in time, to the right audience, and within its rules."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from dataclasses import replace
from http import HTTPStatus
from typing import Any, TypeVar

import aiohttp
import discord

from client.missing_permissions import may_post, obstacle_to_posting
from client.token_message import TokenMessage
from views.message import Message
from views.modal import Modal

log = logging.getLogger(__name__)
T = TypeVar("T")
_ALREADY_ACKNOWLEDGED = 40060
_DEAD_TOKEN = (10015, 10062, 50027)  # an unknown webhook or interaction, or an invalid token
DEFER_AFTER = 1.5  # seconds, of Discord's 3
EDIT_SECONDS = 6  # discord.py would otherwise wait out even the long limit on editing old messages
_PAUSES = (0.2, 0.5)  # seconds between tries
_LARGE_FILE = 50_000  # bytes, which a slow line may not upload in the time that is left


class Expired(Exception):
    """The interaction's token is dead, so it can be answered only through a channel."""


REFUSED = (discord.HTTPException, aiohttp.ClientError, OSError, Expired)


def reason(error: Exception) -> str:
    """Fit for a log. A connection error's own text may hold an interaction's token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__


def posted_message(client: discord.Client, channel_id: int, message_id: int) -> discord.PartialMessage:
    return client.get_partial_messageable(channel_id).get_partial_message(message_id)


async def edit(earlier: discord.PartialMessage | TokenMessage, message: Message) -> None:
    """Replace a message that was sent before. An edit that takes too long counts as refused."""
    async with asyncio.timeout(EDIT_SECONDS):
        await earlier.edit(**message.for_editing())


def may_pass(error: Exception | None) -> bool:
    """Whether the fault is Discord's or the network's, so that the same call may work in a moment."""
    if isinstance(error, discord.HTTPException):
        return error.status >= HTTPStatus.INTERNAL_SERVER_ERROR
    return isinstance(error, aiohttp.ClientError | OSError)


def first_form(message: Message) -> dict[str, Any]:
    return message.herald() if message.must_be_heralded else message.for_sending()


async def complete(sent: discord.PartialMessage | TokenMessage, message: Message) -> None:
    """Edit a herald into its message."""
    if not message.must_be_heralded:
        return
    for seconds in _PAUSES:
        try:
            await edit(sent, message)
            return
        except REFUSED as error:
            if not may_pass(error):
                raise
            await asyncio.sleep(seconds)
    await edit(sent, message)


async def post_in(client: discord.Client, channel_id: int, message: Message) -> int:
    """Returns the new message's id. A herald that can't be completed is taken away."""
    posted = await client.get_partial_messageable(channel_id).send(**first_form(message))
    try:
        await complete(posted_message(client, channel_id, posted.id), message)
    except REFUSED:
        with suppress(*REFUSED):
            await posted.delete()
        raise
    return posted.id


def _is_from_a_panel(interaction: discord.Interaction[Any]) -> bool:
    """A dialog that a private, laid-out message opened may update it, so it is deferred as a press is."""
    message = interaction.message
    return message is not None and message.flags.ephemeral and message.flags.components_v2


class Responder:
    """A slow answer is deferred in private, as it may yet turn out to be a refusal."""

    def __init__(self, interaction: discord.Interaction[Any], queue: asyncio.Semaphore | None = None) -> None:
        """With a `queue`, the bot is crowded: the interaction is deferred as soon as its turn comes."""
        self.interaction = interaction
        self._queue: AbstractAsyncContextManager[None] = queue or nullcontext()
        self._client: discord.Client = interaction.client
        self._pressed = interaction.type is discord.InteractionType.component or _is_from_a_panel(interaction)
        self.answered = False
        self.private_answer: TokenMessage | None = (
            None  # its private message, or else the one that it updated
        )
        self.expired = False  # Discord has said so. The host's clock is no judge
        self._thinking = False  # a placeholder stands where the reply will go
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(0 if queue else DEFER_AFTER, self._defer)

    def _defer(self) -> None:
        self._deferral = asyncio.create_task(self._acknowledge())

    async def _acknowledge(self) -> None:
        try:
            async with self._queue:
                await self._first(self.interaction.response.defer(ephemeral=True, thinking=not self._pressed))
            self._thinking = not self._pressed
        except Expired:
            pass  # whatever is sent next finds that out
        except REFUSED as error:
            log.warning("Discord refused to defer interaction %s: %s", self.interaction.id, reason(error))

    async def _make_time_for(self, message: Message) -> None:
        """A first response counts only once its file has arrived."""
        if message.file and len(message.file[1]) > _LARGE_FILE and not self.answered:
            await self._acknowledge()

    async def ready(self) -> None:
        """Call before anything is sent. Until then, a slow answer is deferred in time."""
        self._timer.cancel()
        if self._deferral:
            await self._deferral

    async def _by_token(self, request: Awaitable[T]) -> T:
        try:
            return await request
        except discord.HTTPException as error:
            if error.code not in _DEAD_TOKEN and error.status != HTTPStatus.UNAUTHORIZED:
                raise
            log.info("Interaction %s has expired", self.interaction.id)
            self.expired, self._thinking = True, False
            raise Expired from None

    async def _first(self, response: Awaitable[T]) -> T | None:
        """Send the one first response. discord.py retries after a 5xx, and may find that it had landed."""
        try:
            sent = await self._by_token(response)
        except discord.HTTPException as error:
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise
            sent = None
        self.answered = True
        return sent

    def _outgoing(self, message: Message) -> Message:
        """Every new message passes here. In a private thread it pings nobody, as that would add them to it.

        Only `pings` notify. A mention anywhere else, or in an edit, reaches nobody.
        """
        in_private = getattr(self.interaction.channel, "type", None) is discord.ChannelType.private_thread
        return replace(message, pings=()) if message.pings and in_private else message

    async def send(self, message: Message, *, private: bool) -> int | None:
        """Reply, or follow up. Returns the new message's id."""
        interaction, message = self.interaction, self._outgoing(message)
        await self._make_time_for(message)
        if not self.answered:
            reply = await self._first(
                interaction.response.send_message(**first_form(message), ephemeral=private)
            )
            await complete(TokenMessage(interaction), message)
            return reply.message_id if reply else None
        if self._thinking:
            # The first follow-up would take the placeholder's place, and be private like it.
            in_its_place = message if private else Message("", ["Done."], "undone")
            await self._by_token(interaction.edit_original_response(**in_its_place.for_editing()))
            self._thinking = False
            if private:
                return None
        sent = await self._by_token(
            interaction.followup.send(**first_form(message), ephemeral=private, wait=True)
        )
        await complete(TokenMessage(interaction, sent.id), message)
        return int(sent.id)

    async def update(self, message: Message) -> None:
        """Replace the message whose button was pressed."""
        if self.interaction.message and self.interaction.message.flags.components_v2:
            message = replace(message, laid_out=True)
        await self._make_time_for(message)
        if self.answered:
            await self._by_token(self.interaction.edit_original_response(**message.for_editing()))
        else:
            await self._first(self.interaction.response.edit_message(**message.for_editing()))

    async def hold_pressed(self) -> TokenMessage | None:
        """Defer a press, so that its token reaches the pressed message. Whatever is sent next follows up."""
        await self.ready()
        if not self.answered and not self.expired:
            await self._acknowledge()
        return TokenMessage(self.interaction) if self.answered else None

    async def hold_prompt(self) -> None:
        """As `hold_pressed`, for a private message that `close_prompt` will delete, or its dialog."""
        self._pressed = True
        await self.hold_pressed()

    async def close_prompt(self) -> None:
        with suppress(*REFUSED):  # it is private, and its controls work only once
            await self.interaction.delete_original_response()

    async def open(self, modal: Modal) -> None:
        if self.answered:
            await self.send(
                Message("", ["That took too long for Discord to open a box. Try again."], "warning"),
                private=True,
            )
        else:
            await self._first(self.interaction.response.send_modal(modal.for_sending()))

    async def post(self, message: Message) -> int:
        """Send as a message of the channel's, which shows no command behind it."""
        if not self.answered and not self.expired:
            await self._acknowledge()
            if self.expired:
                raise Expired
        posted_id = await post_in(self._client, self.interaction.channel_id or 0, self._outgoing(message))
        if self._thinking:
            self._thinking = False
            with suppress(*REFUSED):  # the card is posted, whatever becomes of the placeholder
                await self.interaction.delete_original_response()
        return posted_id

    async def post_or_follow_up(self, message: Message) -> tuple[int, bool]:
        """`post`, or where that is forbidden, follow up. Returns the id, and whether it followed up."""
        if may_post(self.interaction):
            with suppress(discord.Forbidden):
                return await self.post(message), False
        return await self.send(message, private=False) or 0, True

    async def send_direct(self, message: Message) -> None:
        """Send the caller a direct message."""
        await self.interaction.user.send(**self._outgoing(message).for_sending())

    def obstacle(self, error: Exception) -> str | None:
        """What a GM can do about the bot being forbidden to post or edit here by itself."""
        return obstacle_to_posting(self.interaction) if isinstance(error, discord.Forbidden) else None
