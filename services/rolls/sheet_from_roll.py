"""[Save to sheet], on a roll of a level and a name, or of dice with a note."""

from dataclasses import replace

from parsing.dice import looks_like_dice
from parsing.levels import spelled_level
from parsing.sheets.entries.saved_rolls import as_typed
from parsing.sheets.reader import Reading
from rules.errors import Refusal
from rules.notation.writing import written
from rules.sheet import Sheet, Trait
from rules.sheet_limits import check_name, check_sheet
from rules.text.names import fold
from rules.text.sentences import quoted
from services.characters import creation, sheets, traits
from services.characters.edits import record_edit
from services.characters.review import Review
from services.core import gm_words, lookup
from services.core.request import Request
from services.history.actions import action_in
from services.history.cards import Card, load_card
from services.history.declaration import player_command
from services.history.record import record
from services.history.reply import Reply
from services.rolls.action import RollAction, Roller


async def save_to_sheet(request: Request, card_id: int) -> Reply[Card] | None:
    """None if the roller has no character, and so must first name one."""
    rolled = await _stated_roll(request, card_id)
    roller = rolled.roller
    if not roller.who and not lookup.own(request):
        return None
    character = lookup.by_id(request, roller.who) if roller.who else lookup.named_or_usual(request, None)
    request.rights.require_may_edit(character)
    sheet = character.sheet
    if rolled.can_be_saved:
        gm_words.check(request, names=[] if character.npc else [rolled.comment])
        creation.revise(request, character, _with_saved_roll(request, sheet, rolled))
        return await record_edit(request, [character])
    if sheet.first_of(roller.trait) and sheet.level(roller.trait) == roller.level:
        raise Refusal(f"That is on {character.name}'s sheet already. /roll {roller.trait} rolls it.")
    report = await traits.apply_level(request, character, f'"{roller.trait}"', str(roller.level))
    return await record(request, report, player_command(numbers_of=[character]))


async def save_to_new_sheet(request: Request, card_id: int, name: str) -> Review:
    rolled, sheet = await _stated_roll(request, card_id), Sheet(check_name(name))
    if rolled.can_be_saved:
        sheet = _with_saved_roll(request, sheet, rolled)
    else:
        trait = rolled.roller.trait
        sheet = replace(
            sheet, traits=(Trait(trait, rolled.roller.level, request.table.lists.kind_of(trait)),)
        )
    return await sheets.register_reading(request, Reading(sheet), request.caller.member_id)


def _with_saved_roll(request: Request, sheet: Sheet, rolled: RollAction) -> Sheet:
    """It takes the place of any of that name."""
    name, saved = rolled.comment, (rolled.comment, _dice_of(rolled.roller))
    if spelled_level(request.table.ladder, name) is not None or looks_like_dice(name):
        raise Refusal(f"{quoted(name)} is a level or dice, so it can't name a roll. Roll with another note.")
    if saved in sheet.saved_rolls:
        raise Refusal(f"That is on {sheet.name}'s sheet already. /roll {name} rolls it.")
    others = (other for other in sheet.saved_rolls if fold(other[0]) != fold(name))
    return check_sheet(replace(sheet, saved_rolls=(*others, saved)))


def _dice_of(roller: Roller) -> str:
    if roller.expression:
        dice, added = as_typed(written(roller.expression)), roller.mod
    else:
        assert roller.dice
        terms = (f"{term.sign * term.count:+d}d{term.sides or 'F'}" for term in roller.dice.terms)
        dice, added = "".join(terms).removeprefix("+"), roller.dice.constant + roller.mod
    return f"{dice}{added:+d}" if added else dice


async def _stated_roll(request: Request, card_id: int) -> RollAction:
    first = (await load_card(request, card_id))[0]
    if first.inputs is None:
        raise Refusal("That roll has been erased. /sheet set adds a trait.")
    rolled: RollAction = action_in(first.inputs)
    if not rolled.roller.who and first.member_id != request.caller.member_id:
        raise Refusal("That roll is someone else's. /sheet set adds a trait to your own sheet.")
    return rolled
