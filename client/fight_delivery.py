"""Delivering a reply at a table where a fight is running, so that its board stays the newest message.

Discord shows the answer to a press as a reply to the pressed message. A board is soon deleted and a panel is
private, so their cards either take the board's place or are posted by themselves.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

import discord

from client.delivery import deliver
from client.live_board import LiveBoard
from client.missing_permissions import may_post
from client.responder import Responder
from services.core.caller import Caller
from services.game import Posted
from services.history.reply import Reply
from views.controls import fights as controls
from views.controls.control import Control, read_control
from views.message import Message

_FRESH = timedelta(minutes=3)  # talk has probably scrolled an older board away, so its card is posted below
_BOARDS_OWN = (
    controls.AttackFoe,
    controls.AttackChosenFoe,
    controls.FoesAttack,
    controls.EndMyTurn,
    controls.NextTurn,
)


async def deliver_in_fight(
    responder: Responder, caller: Caller, reply: Reply[Message], board: LiveBoard, posted: Posted | None
) -> tuple[Reply[Message], int | None]:
    """Returns the reply as it was delivered, and the id of its public card's message."""
    pressed = responder.interaction.message
    on_board = pressed is not None and is_a_board(responder.interaction, pressed)
    if on_board and reply.update:  # a button of the turn's news, which must not overwrite the board
        card_id = reply.editable_card if reply.public else reply.updated_card
        reply = replace(
            reply, public=reply.public or reply.update, editable_card=card_id, update=None, updated_card=None
        )
    board.note(caller, reply.board)
    is_boards_channel = reply.brings_board or posted is None or posted.channel_id == caller.where.channel_id
    if reply.told_by_board and is_boards_channel:
        await _answer_with_board(responder, caller, reply, board, on_board)
        return reply, None
    if pressed and on_board and reply.public:
        if _may_take_place(responder, pressed) and await board.give_up_place(caller, pressed.id):
            board.note(caller, None, reply.public)  # an edit pings nobody
            await deliver(responder, replace(reply, update=reply.public, public=None))
            return reply, pressed.id
        await board.hold(responder, pressed.id)
    stands_alone = pressed is not None and (on_board or pressed.flags.ephemeral)
    message_id = await deliver(responder, reply, stands_alone)
    if message_id:
        board.note_message(caller.where.channel_id, message_id)
    return reply, message_id


async def _answer_with_board(
    responder: Responder, caller: Caller, reply: Reply[Message], board: LiveBoard, on_board: bool
) -> None:
    pressed = responder.interaction.message
    if pressed and on_board:
        await board.answer_press(responder, caller, pressed.id, _control_of(responder.interaction))
    elif pressed and not reply.brings_board:
        await deliver(responder, replace(reply, public=None))
    else:
        await board.answer_command(responder, caller, reply)


def _may_take_place(responder: Responder, board: discord.Message) -> bool:
    """Not that of a reply, whose heading would say that its command had made the card."""
    interaction = responder.interaction
    is_fresh = interaction.created_at - board.created_at < _FRESH
    return (is_fresh and board.interaction_metadata is None) or not may_post(interaction)


def is_a_board(interaction: discord.Interaction[Any], pressed: discord.Message) -> bool:
    """Or was one when it was pressed, as another's press may have made it a card since."""
    others = (read_control(custom_id, {}) for custom_id in _custom_ids(pressed.components))
    return any(isinstance(control, _BOARDS_OWN) for control in (_control_of(interaction), *others))


def _control_of(interaction: discord.Interaction[Any]) -> Control | None:
    payload: Any = interaction.data
    return read_control(payload["custom_id"], {})


def _custom_ids(components: Sequence[object]) -> list[str]:
    rows = (row for row in components if isinstance(row, discord.ActionRow))
    return [child.custom_id for row in rows for child in row.children if child.custom_id]
