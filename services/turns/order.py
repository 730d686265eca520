"""Who is in the fight, in which order, and who has acted."""

from collections.abc import Iterable

from models.facts.turns import JoinedFight
from models.pieces import ACTED, PLACE, Place
from models.reports import Note
from rules.character import Character, CharacterRef
from rules.combat.attack import Volley
from rules.rolls import roll_trait
from rules.turns import Side, Slot
from services.core.table import Table


def side_of(character: Character) -> Side:
    return "foes" if character.npc else "heroes"


def slot_of(table: Table, character: Character) -> Slot | None:
    """None for one who is not in the fight."""
    fight, place = table.fight, table.get(PLACE, character.id)
    if fight is None or place is None or place.fight != fight.turn.fight or not table.is_present(character):
        return None
    return fight.slot_of(character.id, character.npc, place.initiative)


def turn_order(table: Table) -> dict[Slot, list[Character]]:
    """The slots in order, with who acts in each. A hidden NPC has none, as a gap would betray it."""
    slots: dict[Slot, list[Character]] = {}
    for character in table.characters():
        if not character.hidden and (slot := slot_of(table, character)):
            slots.setdefault(slot, []).append(character)
    return dict(sorted(slots.items()))


def up_now(table: Table) -> list[Character]:
    """Those whose turn it is."""
    slot = table.fight.turn.slot if table.fight else None
    return turn_order(table).get(slot, []) if slot else []


def called_to_act(table: Table) -> tuple[CharacterRef, ...]:
    """Whose players to ping as a turn starts."""
    return tuple(character.ref for character in up_now(table) if not character.condition.helpless)


def join(table: Table, characters: Iterable[Character]) -> tuple[Note, ...]:
    """Put into the fight those who are not yet in it, rolling Initiative where the order needs it."""
    fight = table.fight
    if fight is None or fight.turn.fight != table.now.fight:  # or replaying a card from before this fight
        return ()
    notes = []
    for character in characters:
        if slot_of(table, character):
            continue
        initiative = None
        if fight.order == "initiative":
            initiative = roll_trait(table.stage, f"initiative:{character.id}", character, "Initiative").total
        table.put(PLACE, character.id, Place(fight.turn.fight, initiative or 0))
        notes.append(Note(JoinedFight(initiative), character.ref))
    return tuple(notes)


def engage(table: Table, volleys: Iterable[Volley]) -> tuple[Note, ...]:
    """Whoever attacks or is attacked joins the fight. Objects and hazards take no turns."""
    refs = (ref for volley in volleys for ref in (volley.attacker, *(blow.target for blow in volley.blows)))
    fighters = (table.character(ref.id) for ref in dict.fromkeys(refs) if ref.id)
    return join(table, (fighter for fighter in fighters if not fighter.sheet.is_object))


def mark_acted(table: Table, character: Character) -> None:
    """For this round. Outside a fight it does nothing.

    A second action counts as a change too, so that undoing the first leaves the character as having acted.
    """
    if table.fight:
        table.state.affirm(ACTED.piece(table.id, character.id), (table.now.fight, table.now.round))


def has_acted(table: Table, character: Character) -> bool:
    """In this round."""
    return table.get(ACTED, character.id) == (table.now.fight, table.now.round)
