"""What a character can do from the panel, other than attack."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from rules.character import Character
from services.core import lookup
from services.core.hooks import Hooks
from services.core.request import Request
from services.fights import recovering, switching, taking_turns
from services.history.cards import Card
from services.history.reply import Reply
from services.turns import order


@dataclass(frozen=True)
class Deed:
    label: str
    do: Callable[[Request, str, str | None], Awaitable[Reply[Card]]]  # with the actor's and target's names
    target: Literal["none", "optional", "needed"] = "none"
    takes_the_turn: bool = True


class HooksWithDeeds(Hooks):
    """For a supplement that adds to the panel too."""

    def deeds(self, character: Character) -> Iterable[Deed]:
        return ()


def open_to(request: Request, character: Character) -> list[Deed]:
    added = (
        deed
        for hooks in request.table.supplements
        if isinstance(hooks, HooksWithDeeds)
        for deed in hooks.deeds(character)
    )
    return [*_first_aid(request, character), *added, *_switches(character), *_done(request, character)]


def _first_aid(request: Request, character: Character) -> Iterator[Deed]:
    if character.condition.carries_stun:
        yield Deed("Recover", lambda request, who, _: recovering.recover(request, who))
    table = request.table
    patients = (found for found in table.characters() if found.condition.unconscious and not found.hidden)
    side = order.side_of(table, character)
    for patient in patients:
        if order.side_of(table, patient) in (side, None):
            yield Deed(f"Aid {patient.name}", partial(_aid, patient.name))


async def _aid(patient: str, request: Request, who: str, _: str | None) -> Reply[Card]:
    return await recovering.aid(request, patient, who)


def _switches(character: Character) -> Iterator[Deed]:
    for power in character.sheet.powers:
        if power.switchable and power.kind != "armor":
            label = f"Switch {power.name} {'off' if character.condition.is_on(power.name) else 'on'}"
            yield Deed(label, partial(_switch, power.name), takes_the_turn=False)


async def _switch(power: str, request: Request, who: str, _: str | None) -> Reply[Card]:
    return await switching.toggle_power(request, power, who)


def _done(request: Request, character: Character) -> Iterator[Deed]:
    async def end_turn(request: Request, who: str, _: str | None) -> Reply[Card]:
        return await taking_turns.end_turn(request, [lookup.find(request, who)])

    if order.slot_of(request.table, character) and not character.hidden:
        yield Deed("Done: do nothing this turn", end_turn)
