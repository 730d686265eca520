"""/power toggle, and raising a defence that has dropped."""

from dataclasses import replace

from models.facts.conditions import PowerSwitched
from models.reports import Note, Report
from rules.errors import Refusal
from rules.names import fold, key_of, pick
from services.core import seating
from services.core.request import Request
from services.fights import fighters
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import record
from services.history.reply import Reply


async def toggle_power(request: Request, name: str, who: str | None) -> Reply[Card]:
    table, character = request.table, seating.play_as_named(request, who)
    powers = {power.name: power for power in character.sheet.powers if power.switchable}
    way_out = "" if powers else f"{character.name} has nothing that can be switched off."
    power, condition = pick("power to switch", name, powers, way_out), character.condition
    was_on = condition.is_on(power.name)
    if condition.unconscious and not was_on and not request.rights.is_gm:
        raise Refusal(f"{character.name} is Unconscious, and can't switch anything on. Wait until they wake.")
    others_off = tuple(other for other in condition.powers_off if fold(other) != fold(power.name))
    powers_off = (*others_off, power.name) if was_on else others_off
    table.save(character.having(replace(condition, powers_off=powers_off)))
    note = Note(PowerSwitched(power.name, on=not was_on), character.ref)
    report = Report(note, audience="gm" if table.has_secret_numbers(character) else "table")
    return await record(request, report, player_command(names=[character]))


async def raise_defence(request: Request, character_id: str, key: str) -> Reply[Card]:
    """Unlike /power toggle, a second press doesn't switch it off again."""
    (character, *_) = fighters.playable(request, character_id)
    for power in character.sheet.powers:
        if key_of(power.name) == key and not character.condition.is_on(power.name):
            return await toggle_power(request, power.name, character.name)
    raise Refusal(f"{character.name} has that up already, or no longer has it. /status shows what is off.")
