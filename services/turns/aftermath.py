"""What a fight has left behind."""

from models.events import Event, fights_in
from models.facts.fact import FELL
from models.facts.turns import FoeStands
from models.pieces import ACTED, PARTICIPATION
from models.reports import Note
from rules.character import Character
from rules.combat import alterations
from services.core.table import Table
from services.turns import fight_entry, order

WON_OVER = "won over"


def fight_ended_by(event: Event) -> int:
    """The id of the fight, or 0."""
    fight, _ = fights_in(event.changes)
    return fight.turn.fight if fight else 0


def defeated_foes(table: Table, fight_id: int) -> list[Character]:
    """Of those who fought in it. Allies and bystanders are not foes, unless they were drawn in as such."""
    beaten = (npc for npc in table.characters() if npc.npc and npc.condition.defeated)
    return [npc for npc in beaten if _fought_as_foe(table, npc, fight_id)]


def _fought_as_foe(table: Table, npc: Character, fight_id: int) -> bool:
    """A hidden NPC has a place from the start, so it counts only if it acted or was attacked."""
    place = table.get(PARTICIPATION, npc.id)
    had_place = place is not None and place.fight == fight_id
    acted_in, _ = table.get(ACTED, npc.id) or (0, 0)
    came_to_blows = acted_in == fight_id or fight_entry.last_attacker_id(table, npc, fight_id) is not None
    was_on_board = (had_place and not npc.hidden) or order.is_newcomer(table, npc, fight_id)
    side = place.side if place and had_place and npc.side == "none" else npc.side
    return side == "foes" and (came_to_blows or was_on_board)


def roll_call_of(table: Table) -> tuple[Note, ...]:
    """How each foe stands who is in sight and in the fight."""
    fighting = (
        npc for npc in table.characters() if npc.npc and not npc.hidden and order.is_fighting(table, npc)
    )
    foes = (
        npc for npc in fighting if "foes" in (npc.side, order.side_of(table, npc)) and not npc.sheet.is_object
    )
    return tuple(Note(FoeStands(_fate_of(table, npc)), npc.ref) for npc in foes)


def _fate_of(table: Table, foe: Character) -> str:
    condition = foe.condition
    if condition.crippled or condition.unconscious:
        return FELL
    if condition.put_out_by:
        return (
            "transformed"
            if condition.put_out_by[0].kind == alterations.KIND
            else condition.put_out_by[0].text.lower()
        )
    return WON_OVER if order.side_of(table, foe) == "heroes" else ""
