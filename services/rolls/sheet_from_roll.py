"""[Save to sheet], on a roll of a level and a name."""

from parsing.sheets.reader import Reading
from rules.errors import Refusal
from rules.sheet import Sheet, Trait
from rules.sheet_limits import check_name
from services.characters import sheets, traits
from services.characters.review import Review
from services.core import lookup
from services.core.request import Request
from services.history.actions import action_in
from services.history.cards import Card, load_card
from services.history.declaration import player_command
from services.history.record import record
from services.history.reply import Reply
from services.rolls.action import RollAction, Roller


async def save_to_sheet(request: Request, card_id: int) -> Reply[Card] | None:
    """None if the roller has no character, and so must first name one."""
    roller = await _stated_roll(request, card_id)
    if not roller.who and not lookup.own(request):
        return None
    character = lookup.by_id(request, roller.who) if roller.who else lookup.named_or_usual(request, None)
    request.rights.require_may_edit(character)
    sheet = character.sheet
    if sheet.first_of(roller.trait) and sheet.level(roller.trait) == roller.level:
        raise Refusal(f"That is on {character.name}'s sheet already. /roll {roller.trait} rolls it.")
    report = await traits.apply_level(request, character, f'"{roller.trait}"', str(roller.level))
    return await record(request, report, player_command(numbers_of=[character]))


async def save_to_new_sheet(request: Request, card_id: int, name: str) -> Review:
    roller = await _stated_roll(request, card_id)
    trait = Trait(roller.trait, roller.level, request.table.lists.kind_of(roller.trait))
    sheet = Sheet(check_name(name), (trait,))
    return await sheets.register_reading(request, Reading(sheet), request.caller.member_id)


async def _stated_roll(request: Request, card_id: int) -> Roller:
    first = (await load_card(request, card_id))[0]
    if first.inputs is None:
        raise Refusal("That roll has been erased. /sheet set adds a trait.")
    rolled: RollAction = action_in(first.inputs)
    if not rolled.roller.who and first.member_id != request.caller.member_id:
        raise Refusal("That roll is someone else's. /sheet set adds a trait to your own sheet.")
    return rolled.roller
