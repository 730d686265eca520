"""Reaching a message through an interaction's token, which needs no permission but lasts only 15 minutes."""

from dataclasses import dataclass
from typing import Any

import discord


@dataclass(frozen=True)
class TokenMessage:
    """It is edited and deleted as a `discord.PartialMessage` is."""

    interaction: discord.Interaction[Any]
    message_id: int | None = None  # None: the message that was pressed, if the press was deferred

    @property
    def shown_id(self) -> int | None:
        pressed = self.interaction.message
        return self.message_id or (pressed.id if pressed else None)

    async def edit(self, **fields: Any) -> None:
        if self.message_id is None:
            await self.interaction.edit_original_response(**fields)
        else:
            await self.interaction.followup.edit_message(self.message_id, **fields)

    async def delete(self) -> None:
        if self.message_id is None:
            await self.interaction.delete_original_response()
        else:
            await self.interaction.followup.delete_message(self.message_id)
