"""Molecular Agitation at the table: a burn that lasts as long as its user keeps the power up."""

from collections.abc import Iterator

from models.facts.conditions import TagEnded
from models.reports import Note
from rules.character import Character
from rules.combat.harm import Harm, Hit
from rules.condition import Tag
from rules.tags import AddTags, ChangeTags, EndTags
from services.core.notes import marks_note
from services.core.table import Table
from services.turns import fight_entry
from supplements.fadad.facts.minds import Burned, PsiLapsed
from supplements.fadad.rules import agitation


def ignite(table: Table, user: Character, victim: Character, touching: bool) -> Iterator[Note]:
    """The first round, for a user who has just activated the power."""
    table.apply(user, agitation.aim(user.condition))
    burn = agitation.burn_by(user.id, touching)
    table.apply(victim, AddTags((burn,)))
    yield from _burn(table, victim, burn)
    yield from fight_entry.clash(table, user, victim)


def burn_on(table: Table, user: Character) -> Iterator[Note]:
    """As a round starts, once the upkeep is settled."""
    if agitation.aimed_power(user.condition):
        for victim, burn in _victims_of(table, user):
            yield from _burn(table, victim, burn)


def _burn(table: Table, victim: Character, so_far: Tag) -> Iterator[Note]:
    burn = agitation.hotter(so_far)
    table.apply(victim, ChangeTags((so_far,), (burn,)))
    damage = agitation.damage_of(burn)
    yield Note(Burned(burn.level, bool(damage), in_a_fight=table.fight is not None), victim.ref)
    if damage:
        yield marks_note(table.apply(victim, Hit(Harm(wounds=damage))))


def _victims_of(table: Table, user: Character) -> list[tuple[Character, Tag]]:
    return [
        (victim, burn)
        for victim in table.characters()
        for burn in agitation.burns(victim.condition)
        if burn.source == user.id
    ]


def cool_if_let_go(table: Table, victim: Character) -> Iterator[Note]:
    """End each burn whose user has gone, or no longer keeps the power up."""
    for burn in agitation.burns(victim.condition):
        user = table.character_or_none(burn.source)
        if user is None or not table.is_present(user) or not agitation.aimed_power(user.condition):
            table.apply(victim, EndTags((burn,)))
            yield Note(TagEnded(burn.text), victim.ref)


def end_without_victim(table: Table, user: Character) -> Iterator[Note]:
    if agitation.aimed_power(user.condition) and not _victims_of(table, user):
        yield from end(table, user)


def end(table: Table, user: Character) -> Iterator[Note]:
    """End the power, if it is kept up on a victim. The note doesn't say why, as the victim may be hidden."""
    if power := agitation.aimed_power(user.condition):
        table.apply(user, EndTags((power,)))
        yield Note(PsiLapsed(power.text), user.ref)
