"""Messages that go by another way, as their command or press has expired."""

from dataclasses import replace

from views.message import Message
from views.text import mention


def late_card(card: Message, member_id: int) -> Message:
    """For the channel. It names the caller, as a reply would have, but not their command."""
    return replace(card, lines=[f"*From {mention(member_id)}, delayed on its way.*", *card.lines])


def direct_copy(message: Message, channel_id: int, *, unseen_by_table: bool = False) -> Message:
    """For a direct message, where no button would find its table."""
    remark = f"Discord didn't let me answer you in <#{channel_id}> in time."
    if unseen_by_table:
        remark += (
            " I couldn't post there either. This counts, so don't repeat it, but the table hasn't seen it."
        )
    lines = [f"*{remark}*", *message.lines, *(line.text for line in message.list_lines)]
    return replace(message, lines=lines, list_lines=(), buttons=(), selects=(), pings=())
