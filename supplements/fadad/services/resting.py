"""What a rest gives back beyond the tracks: PSP, memorised spells, and the strength for cantrips."""

from collections.abc import Iterator

from models.facts.conditions import TagEnded
from models.reports import Note
from rules.character import Character
from rules.tags import EndTags
from services.core import pools
from services.core.table import Table
from supplements.fadad.facts.magic import NotRegained, Regained, RestTooShort
from supplements.fadad.facts.minds import DroppedToSleep
from supplements.fadad.rules import cantrips, magic, memorising, psionics
from supplements.fadad.services import upkeep


def replenish(table: Table, character: Character, minutes: int, how: str) -> Iterator[Note]:
    if how == "sleeping" and (dropped := psionics.draining_tags(character.condition)):
        character = table.apply(character, EndTags(tuple(dropped))).character
        yield from (Note(DroppedToSleep(tag.text), character.ref) for tag in dropped)
    busy = psionics.minutes_maintained(
        character.condition, pools.amount(table, character, psionics.PSP), minutes
    )
    yield from upkeep.charge_rounds(table, character, minutes * psionics.ROUNDS_A_MINUTE)
    yield from _get_over_cantrips(table, table.character(character.id), minutes)

    character = table.character(character.id)
    has_slept = how == "sleeping" and minutes >= magic.MINUTES_TO_MEMORISE
    sizes = memorising.refilled_by_sleep(character.sheet)
    spent = tuple(name for name, size in sizes.items() if pools.amount(table, character, name) < size)
    if spent and not has_slept:
        yield Note(NotRegained(spent), character.ref)
    gains = sizes if has_slept else {}
    gains[psionics.PSP] = psionics.psp_regained(character, minutes - busy, how)
    for name, gain in gains.items():
        had = pools.amount(table, character, name)
        if (now := pools.change(table, character, name, gain)) != had:
            yield Note(Regained(pools.label(table, name), now - had, now), character.ref)


def _get_over_cantrips(table: Table, caster: Character, minutes: int) -> Iterator[Note]:
    if ended := cantrips.ended_by_rest(caster.condition, minutes):
        table.apply(caster, EndTags(tuple(ended)))
        yield from (Note(TagEnded(tag.text), caster.ref) for tag in ended)
    elif cantrips.are_counted(caster.condition):
        yield Note(RestTooShort(), caster.ref)
