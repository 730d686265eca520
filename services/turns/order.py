"""Who is in the fight, on which side, in which order, and who has acted."""

from collections.abc import Mapping, Sequence
from operator import attrgetter

from models.pieces import ACTED, PARTICIPATION, RECOVERED, Participation
from rules.character import Character
from rules.turns import Side, Turn, TurnSlot
from services.core.request import is_made_after
from services.core.table import Table

LEFT = Participation(fight=0)  # the place of one who was taken out of a fight


def participation_of(table: Table, character: Character) -> Participation | None:
    place = table.get(PARTICIPATION, character.id)
    return place if table.fight and place and place.fight == table.fight.turn.fight else None


def side_of(table: Table, character: Character) -> Side | None:
    """None for a bystander who has not been drawn into this fight. A controlled NPC has its master's."""
    for tag in character.condition.tags if character.npc else ():
        if tag.serves:
            return tag.serves
    if character.side != "none":
        return character.side
    place = participation_of(table, character)
    return place.side if place else None


def slot_of(table: Table, character: Character) -> TurnSlot | None:
    """None for one who is not in the fight. Where turns go by sides, a newcomer shares its side's."""
    fight = table.fight
    if fight is None:
        return None
    place = table.get(PARTICIPATION, character.id)
    if place is None and fight.order == "sides" and is_newcomer(table, character, fight.turn.fight):
        place = Participation(fight.turn.fight)
    if place is None or place.fight != fight.turn.fight or not table.is_present(character):
        return None
    return fight.slot_of(character.id, side_of(table, character) or "foes", place.initiative, place.tiebreak)


def turn_order(table: Table) -> Mapping[TurnSlot, Sequence[Character]]:
    """The slots in order, with who acts in each. A hidden NPC has none, as a gap would betray it."""
    return table.state.until_changed(("turn order", table.id), lambda: _turn_order(table))


def _turn_order(table: Table) -> dict[TurnSlot, list[Character]]:
    slots: dict[TurnSlot, list[Character]] = {}
    for character in table.characters():
        if not character.hidden and (slot := slot_of(table, character)):
            slots.setdefault(slot, []).append(character)
    in_order = sorted(slots, key=attrgetter("place", "tiebreak", "id"))  # as `<`, but quicker
    return {slot: slots[slot] for slot in in_order}


def up_now(table: Table) -> list[Character]:
    """Those whose turn it is."""
    slot = table.fight.turn.slot if table.fight else None
    return list(turn_order(table).get(slot, ())) if slot else []


def is_newcomer(table: Table, character: Character, fight_id: int) -> bool:
    """A foe or an ally in sight that was added during the fight, and has yet to join it."""
    has_place = table.get(PARTICIPATION, character.id) is not None
    if has_place or not character.npc or not is_made_after(character.id, fight_id):
        return False
    return character.side != "none" and not character.hidden and not character.sheet.is_object


def is_fighting(table: Table, character: Character) -> bool:
    """It is in the fight, or is a newcomer who waits for its Initiative roll."""
    return slot_of(table, character) is not None or is_newcomer(table, character, table.now.fight)


def standing(table: Table, side: Side) -> list[Character]:
    """Those of one side who are in sight and not defeated, newcomers among them."""
    return [
        character
        for character in table.characters()
        if not character.hidden
        and not character.condition.defeated
        and side_of(table, character) == side
        and is_fighting(table, character)
    ]


def beaten_sides(table: Table) -> list[Side]:
    """Those that have fighters, and none of them standing."""
    sides = {side_of(table, fighter) for slot in turn_order(table).values() for fighter in slot}
    both: tuple[Side, ...] = ("foes", "heroes")
    return [side for side in both if side in sides and not standing(table, side)]


def mark_acted(table: Table, character: Character, turn: Turn | None = None) -> None:
    """For this round, or for that of `turn`. Outside a fight it does nothing.

    A second action counts as a change too, so that undoing the first leaves the character as having acted.
    """
    if table.fight:
        turn = turn or table.now
        table.state.affirm(ACTED.piece(table.id, character.id), (turn.fight, turn.round))


def mark_recovering(table: Table, character: Character) -> None:
    """As `mark_acted`, for the one action that is to be alone in its round."""
    mark_acted(table, character)
    if table.fight:
        table.state.affirm(RECOVERED.piece(table.id, character.id), (table.now.fight, table.now.round))


def has_acted(table: Table, character: Character) -> bool:
    """In this round."""
    now = table.now
    return table.get(ACTED, character.id) == (now.fight, now.round)
