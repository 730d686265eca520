"""Who is being waited for, to answer an attack."""

from collections.abc import Collection, Iterable

from models.pieces import AWAITED
from models.reports import Report
from rules.character import Character
from services.core.table import Table


def note_awaited(table: Table, card_id: int, report: Report) -> None:
    """Bring the table into step with a card's report."""
    awaited_ids = {blow.target.id for blow in report.waiting_blows()}
    for character_id in awaited_ids.union(awaited_on(table, card_id)):
        table.put(AWAITED, f"{character_id}:{card_id}", card_id if character_id in awaited_ids else None)


def awaited_on(table: Table, card_id: int) -> list[str]:
    """The ids of those whom one card waits for, even if they have gone."""
    shelf = table.state.all(AWAITED, table.id)
    return [subject.partition(":")[0] for subject, waiting_card in shelf.items() if waiting_card == card_id]


def waiting_cards(table: Table) -> list[int]:
    """Oldest first."""
    return sorted(set(table.state.all(AWAITED, table.id).values()))


def awaited(table: Table, except_on: Collection[int] = ()) -> list[Character]:
    """Those present whom any card waits for, apart from these cards."""
    shelf = table.state.all(AWAITED, table.id)
    awaited_ids = {
        subject.partition(":")[0] for subject, card_id in shelf.items() if card_id not in except_on
    }
    return (
        [character for character in table.characters() if character.id in awaited_ids] if awaited_ids else []
    )


def still_here(table: Table, character_ids: Iterable[str]) -> list[Character]:
    return list(filter(table.is_present, filter(None, map(table.character_or_none, character_ids))))
