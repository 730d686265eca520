"""The one more ping for whoever has been called on for long."""

from dataclasses import replace

from services.fights.reminders import Reminder
from views.message import UNFRAMED, Message
from views.text import link_to

_WORDS = {
    "turn": ("It is still your move.", "The board"),
    "attack": ("An attack still waits for your defence.", "Its card"),
    "ask": ("The GM still waits for your roll.", "The card"),
}


def reminder_message(reminder: Reminder) -> Message:
    sentence, where = _WORDS[reminder.about]
    link = link_to(reminder.post)
    if reminder.about == "turn":  # the board moves below this message, so only its channel stays the same
        link = link_to(replace(reminder.post, message_id=0))
    return Message(
        "",
        [f"⏰ {sentence} [{where}]({link})"],
        UNFRAMED,
        pings=reminder.members,
        call=sentence,
        laid_out=True,
    )
