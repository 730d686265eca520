"""Paying for the powers that are kept up. Each is a tag that draws on a pool."""

from collections.abc import Iterator
from dataclasses import replace

from models.reports import Note
from rules.character import Character
from rules.condition import Tag
from rules.tags import EndTags
from services.core import pools
from services.core.table import Table
from supplements.fadad.facts.minds import PsiLapsed, UpkeepPaid
from supplements.fadad.rules.psionics import KeepUp


def charge_round(table: Table, character: Character) -> Iterator[Note]:
    """As a round starts, pay for whatever has fallen due. The helpless pay nothing, and lose the power."""
    now = table.now
    for tag in character.condition.tags:
        if tag.upkeep and (tag.upkeep.due.fight not in (0, now.fight) or tag.upkeep.due.round <= now.round):
            renewed = replace(tag, upkeep=replace(tag.upkeep, due=now.later(tag.upkeep.every)))
            yield from _pay(table, character.id, tag, 1, renewed)


def charge_rounds(table: Table, character: Character, rounds: int) -> Iterator[Note]:
    """Outside a fight, pay for a stretch of time at once."""
    for tag in character.condition.tags:
        if tag.upkeep:
            yield from _pay(table, character.id, tag, rounds // tag.upkeep.every, tag)


def drop_if_helpless(table: Table, character: Character) -> Iterator[Note]:
    """End every power that costs something to keep up."""
    if character.condition.helpless:
        for tag in character.condition.tags:
            if tag.upkeep and tag.upkeep.cost:
                yield _drop(table, table.character(character.id), tag)


def _drop(table: Table, helpless: Character, tag: Tag) -> Note:
    table.apply(helpless, EndTags((tag,)))
    return Note(PsiLapsed(tag.text, is_helpless=True), helpless.ref)


def _pay(table: Table, character_id: str, tag: Tag, times: int, renewed: Tag) -> Iterator[Note]:
    """Pay as often as the pool allows. The tag is renewed if that was every time, and otherwise ends."""
    assert tag.upkeep
    character, pool, cost = table.character(character_id), tag.upkeep.pool, tag.upkeep.cost
    if not cost:
        return
    if character.condition.helpless:
        yield _drop(table, character, tag)
        return
    paid = min(times, pools.amount(table, character, pool) // cost)
    left = pools.change(table, character, pool, -paid * cost)
    table.apply(character, KeepUp((tag,), (renewed,), paid * cost))
    if paid < times:
        table.apply(character, EndTags((renewed,)))
    yield Note(
        UpkeepPaid(tag.text, paid == times, pools.label(table, pool), paid * cost, left), character.ref
    )
