"""/stance."""

from models.facts.conditions import StanceTaken
from models.facts.history import Subject
from models.reports import Note, Report
from rules.combat import stance
from rules.combat.attack import require_able
from rules.errors import Refusal
from rules.ladder import signed
from rules.text.sentences import listed
from services.core import lookup, presence
from services.core.request import Request
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import record
from services.history.reply import Reply
from services.turns import order


async def take_stance(request: Request, offence: int, who: str | None) -> Reply[Card]:
    """It takes no action. Of a group, the helpless keep the stance that they have."""
    table = request.table
    named = lookup.find_several(request, who) if who else [lookup.named_or_usual(request, None)]
    for character in named:
        presence.play_as(request, character)
    able = [character for character in named if not character.condition.helpless]
    if not able:
        require_able(named[0], "change stance")
    changed = [character for character in able if stance.offence_of(character.condition) != offence]
    if not changed:
        raise Refusal(
            f"The stance of {listed((character.name for character in able), most=3)} is {signed(offence)} "
            "already. Give another, from −2 to +2."
        )
    for character in changed:
        table.apply(character, stance.take(offence))
    notes = tuple(Note(StanceTaken(offence, order.has_acted(table, found)), found.ref) for found in changed)
    return await record(request, Report(notes=notes, title=Subject("stances")), player_command(names=named))
