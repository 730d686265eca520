"""What a rest gives back beyond the tracks: PSP and memorised spells."""

from collections.abc import Iterator

from models.reports import Note
from rules.character import Character
from services.core import pools
from services.core.table import Table
from supplements.fadad.facts.magic import Regained
from supplements.fadad.facts.minds import DroppedToSleep
from supplements.fadad.rules import magic, psionics
from supplements.fadad.services import upkeep


def replenish(table: Table, character: Character, minutes: int, how: str) -> Iterator[Note]:
    if how == "sleeping":
        dropped = psionics.draining_tags(character.condition)
        character = character.having(character.condition.untagged(*dropped))
        table.save(character)
        yield from (Note(DroppedToSleep(tag.text), character.ref) for tag in dropped)
    busy = psionics.minutes_maintained(
        character.condition, pools.amount(table, character, psionics.PSP), minutes
    )
    yield from upkeep.charge_rounds(table, character, minutes * psionics.ROUNDS_A_MINUTE)

    character = table.character(character.id)
    gains = dict(character.sheet.pools) if how == "sleeping" and minutes >= magic.MINUTES_TO_MEMORISE else {}
    gains[psionics.PSP] = psionics.psp_regained(character, minutes - busy, how)
    for name, gain in gains.items():
        had = pools.amount(table, character, name)
        if (now := pools.change(table, character, name, gain)) != had:
            yield Note(Regained(pools.label(table, name), now - had, now), character.ref)
