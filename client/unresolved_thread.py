"""Answering in a thread whose table can't be told. Whatever works in a direct message works there."""

from dataclasses import replace

from rules.errors import Refusal
from services.core.rights import NO_TABLE
from services.history.reply import Reply
from views.message import Message

_USUAL_RULES = (
    "I can't tell this thread's table, so this follows no house rules and is in no log. /board says why."
)


def explained(refusal: Refusal, why: str) -> Refusal:
    """Any refusal may be for want of the table: a trait, say, is then no more than an unknown word."""
    return Refusal(f"{str(refusal).replace(NO_TABLE, '')} {why}".strip())


def marked(reply: Reply[Message]) -> Reply[Message]:
    """A result says that it was worked out without the table."""
    if reply.public:
        return replace(reply, public=_with_warning(reply.public))
    if reply.private and reply.saved:
        return replace(reply, private=_with_warning(reply.private))
    return reply


def _with_warning(message: Message) -> Message:
    return replace(message, footer=f"{message.footer}\n{_USUAL_RULES}".strip())
