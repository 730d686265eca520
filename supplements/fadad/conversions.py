"""The cards that convert AD&D's numbers. They need no table, and nothing is stored."""

from rules import limits
from rules.ladder import signed
from rules.text.names import plain
from services.core.request import Request
from services.history.reply import Reply
from supplements.fadad.rules import adnd
from views.message import Message
from views.text import escape


def damage_reply(dice: str) -> Reply[Message]:
    title = f"{plain(dice)} is damage potential {signed(adnd.convert_damage(dice))}"
    return Reply(Message(escape(title), ["A d6 is 1, a d4 two thirds and a d8 four thirds."]))


def casting_time_reply(time: str) -> Reply[Message]:
    title = f"Casting time {plain(time)} is {adnd.convert_casting_time(time)}"
    rounds = "A combat round is 6 seconds. In the duration of a spell that isn't for combat, it is 1 minute."
    return Reply(Message(escape(title), [rounds]))


async def psi_difficulty(request: Request, modifier: int) -> str:
    """In the table's own words."""
    return request.table.ladder.label(adnd.difficulty_for(limits.bounded(modifier)))


def psi_difficulty_reply(modifier: int, needs: str) -> Reply[Message]:
    return Reply(Message(escape(f"A power score modifier of {signed(modifier)} needs {needs}")))
