"""/power toggle, and raising a defence that has dropped."""

from collections.abc import Iterable
from dataclasses import dataclass

from models.facts.conditions import PowerBegun, PowerSwitched, PowerTried
from models.reports import Audience, Note, Report
from parsing.names import pick
from rules.character import Character
from rules.combat import activation
from rules.errors import Refusal
from rules.forms import switches_of
from rules.sheet import Power
from rules.text.names import key_of
from services.core import presence
from services.core.request import Request
from services.core.table import Table
from services.fights import fighters, turn_commands
from services.history.actions import action
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import perform, record
from services.history.reply import Reply
from services.turns import order


@action("switch on")
@dataclass(frozen=True)
class SwitchOn:
    """For a power that is unreliable, or takes a round."""

    who: str
    power: Power
    is_delayed: bool

    def character_ids(self) -> Iterable[str]:
        return (self.who,)

    def play(self, table: Table) -> Report:
        character, name = table.character(self.who), self.power.name
        check = activation.try_to_activate(table.stage, character, self.power)
        audience = _audience(table, character)
        if check and not check.won:
            return Report(Note(PowerTried(name, worked=False), character.ref), check=check, audience=audience)
        if self.is_delayed:
            table.apply(character, activation.begin(self.power, activation.SWITCHING_ON))
            return Report(Note(PowerBegun(name), character.ref), check=check, audience=audience)
        table.apply(character, activation.Switch(name, is_on=True))
        return Report(Note(PowerSwitched(name, on=True), character.ref), check=check, audience=audience)


def _audience(table: Table, character: Character) -> Audience:
    return "gm" if table.has_secret_numbers(character) else "table"


def takes_an_action(character: Character, power: Power) -> bool:
    """Switching is free, but for switching on a power that is unreliable or takes a round."""
    return not character.condition.is_on(power.name) and (power.is_unreliable or power.takes_a_round)


async def toggle_power(request: Request, name: str, who: str | None) -> Reply[Card]:
    table, character = request.table, presence.play_as_named(request, who)
    powers = {power.name: power for power in switches_of(character.sheet)}
    way_out = "" if powers else f"{character.name} has nothing that can be switched off."
    power, condition = pick("power to switch", name, powers, way_out), character.condition
    was_on, declared = condition.is_on(power.name), player_command(names=[character])
    if condition.unconscious and not was_on and not request.rights.is_gm:
        raise Refusal(f"{character.name} is Unconscious, and can't switch anything on. Wait until they wake.")
    if activation.tags_for(condition, power, activation.SWITCHING_ON):
        raise Refusal(f"{power.name} comes on as {character.name}'s next turn starts. /undo takes that back.")
    if takes_an_action(character, power):
        order.mark_acted(table, character)
        is_delayed = power.takes_a_round and order.slot_of(table, character) is not None
        return await perform(request, SwitchOn(character.id, power, is_delayed), declared)
    table.apply(character, activation.Switch(power.name, is_on=not was_on))
    note = Note(PowerSwitched(power.name, on=not was_on), character.ref)
    return await record(request, Report(note, audience=_audience(table, character)), declared)


async def raise_defence(request: Request, character_id: str, key: str) -> Reply[Card]:
    """Unlike /power toggle, a second press doesn't switch it off again."""
    (character, *_) = fighters.playable(request, character_id)
    for power in character.sheet.powers:
        if key_of(power.name) == key and not character.condition.is_on(power.name):
            if takes_an_action(character, power):
                await turn_commands.pass_to(request, [character])
            return await toggle_power(request, power.name, character.name)
    raise Refusal(f"{character.name} has that up already, or no longer has it. /status shows what is off.")
