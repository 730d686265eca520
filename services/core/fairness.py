"""How a hero stands against a table's budget, and the notes that tell the table so. Nothing here blocks."""

from models.facts.fairness import Arrival, BackWithinBudget, OverBudget, SheetEdited
from models.pieces import EARNED
from models.reports import Note
from rules.building.audit import audit
from rules.building.budget import Balance, Overspend, balance, worth_gained
from rules.building.differences import differences
from rules.character import Character
from rules.sheet import Sheet
from services.core import pools
from services.core.table import Table

_MOST_DIFFERENCES = 12


def earned_by(table: Table, character: Character) -> int:
    """The worth of all that it has bought with EP, as `balance` takes it."""
    return table.get(EARNED, character.id) or 0


def earn(table: Table, character: Character, raised: Sheet) -> None:
    """Allow for a level that EP have bought. `character` still has its old sheet."""
    if not character.npc and (gained := worth_gained(character.sheet, raised)):
        table.put(EARNED, character.id, (table.get(EARNED, character.id) or 0) + gained)


def balance_of(table: Table, character: Character) -> Balance | None:
    """None for an NPC, and at a table with no budget."""
    budget = table.rules.budget
    if budget is None or character.npc:
        return None
    return balance(audit(character.sheet), budget, earned_by(table, character))


def _overspend(table: Table, character: Character) -> Overspend | None:
    weighed = balance_of(table, character)
    return weighed.overspend if weighed else None


def arrival_of(table: Table, hero: Character) -> Arrival:
    points, ep = (pools.amount(table, hero, name) for name in (pools.FUDGE, pools.EP))
    if points > table.rules.fudge_points:
        return Arrival(_overspend(table, hero), points, table.rules.fudge_points, ep)
    return Arrival(_overspend(table, hero), ep=ep)


def edit_notes(
    table: Table, before: Character, after: Character, fact: type[SheetEdited] = SheetEdited
) -> tuple[Note, ...]:
    """What an edit changed, which serves as a headline, and then its `budget_notes`."""
    found = differences(before.sheet, after.sheet)
    edited = fact(tuple(found[:_MOST_DIFFERENCES]), len(found[_MOST_DIFFERENCES:]))
    return (Note(edited, after.ref), *budget_notes(table, before, after))


def budget_notes(table: Table, before: Character, after: Character) -> tuple[Note, ...]:
    """One note if an edit leaves a hero over this table's budget, or brings it back within."""
    if overspend := _overspend(table, after):
        return (Note(OverBudget(overspend), after.ref),)
    return (Note(BackWithinBudget(), after.ref),) if _overspend(table, before) else ()
