"""Powers and controls that last: what becomes of them as rounds pass, in a rest, and after any change."""

from collections.abc import Iterator

from models.pieces import CONDITION
from models.reports import Note
from services.core.table import Table
from supplements.fadad.services import agitation, controlling, pain, upkeep

_AFTER_ANY_CHANGE = (
    pain.wear_off,
    controlling.end_without_controller,
    agitation.cool_if_let_go,
    agitation.end_without_victim,
)


def as_round_starts(table: Table, character_id: str) -> Iterator[Note]:
    yield from upkeep.charge_round(table, table.character(character_id))
    yield from agitation.burn_on(table, table.character(character_id))


def in_a_rest(table: Table, character_id: str, minutes: int) -> Iterator[Note]:
    """Before the rest's upkeep is paid and its PSP return."""
    yield from pain.wear_off(table, table.character(character_id), minutes)
    yield from agitation.end(table, table.character(character_id))
    yield from upkeep.drop_if_helpless(table, table.character(character_id))


def after_change(table: Table) -> Iterator[Note]:
    """This runs on most commands, so it looks only at those of whom a rule keeps track."""
    for character_id, condition in table.state.all(CONDITION, table.id).items():
        character = table.character_or_none(character_id) if condition.is_tracked else None
        if character and table.is_present(character):
            for settle in _AFTER_ANY_CHANGE:
                yield from settle(table, table.character(character_id))
