"""Coming into a fight: by being named, by attacking, or by being attacked."""

from collections.abc import Iterable

from models.facts.turns import JoinedFight
from models.pieces import LAST_ATTACKER, PARTICIPATION, Participation
from models.reports import Note
from rules.character import Character
from rules.combat.attack import Volley
from rules.rolls import roll_trait
from rules.turns import Side, other_side
from services.core.table import Table
from services.turns.order import is_newcomer, participation_of, side_of, slot_of


def join(table: Table, characters: Iterable[Character], bystanders_join: Side = "foes") -> tuple[Note, ...]:
    """Put into the fight those who are not yet in it, rolling Initiative where the order needs it."""
    fight = table.fight
    if fight is None or fight.turn.fight != table.now.fight:  # or replaying a card from before this fight
        return ()
    notes = []
    for character in characters:
        if participation_of(table, character) and table.is_present(character):
            continue
        initiative = None
        if fight.order == "initiative":
            initiative = roll_trait(table.stage, f"initiative:{character.id}", character, "Initiative").total
        untrained = (
            initiative is not None and not character.npc and not character.sheet.first_of("Initiative")
        )
        side = bystanders_join if character.side == "none" else None
        has_a_row = slot_of(table, character) is not None  # true of a newcomer when turns go by sides
        table.put(PARTICIPATION, character.id, Participation(fight.turn.fight, initiative or 0, side))
        if not has_a_row:
            notes.append(Note(JoinedFight(initiative, side, untrained), character.ref))
    return tuple(notes)


def roll_newcomers_in(table: Table) -> tuple[Note, ...]:
    """In initiative order, they need a roll before they can have a turn."""
    if table.fight is None or table.fight.order != "initiative":
        return ()
    return join(table, (npc for npc in table.characters() if is_newcomer(table, npc, table.now.fight)))


def engage(table: Table, volleys: Iterable[Volley]) -> tuple[Note, ...]:
    """`clash`, for each blow. A hazard is nobody, and an effect that isn't resisted is no attack."""
    notes: list[Note] = []
    for volley in volleys:
        for blow in volley.blows:
            striker, struck = table.character_or_none(volley.attacker.id), table.character(blow.target.id)
            if volley.effect and blow.check is None and blow.hit:
                continue
            if striker is None:
                notes += join(table, [] if struck.sheet.is_object or struck.side == "none" else [struck])
            else:
                notes += clash(table, struck, striker) if volley.counter else clash(table, striker, struck)
    return tuple(notes)


def clash(table: Table, attacker: Character, target: Character) -> tuple[Note, ...]:
    """Both join the fight, a bystander on the side opposite the other's. Objects take no turns.

    An NPC remembers who attacked it.
    """
    notes: list[Note] = []
    for fighter, rival in ((attacker, target), (target, attacker)):
        if not fighter.sheet.is_object:
            notes += join(table, [fighter], other_side(side_of(table, rival) or "heroes"))
    if table.fight and target.npc:
        table.put(LAST_ATTACKER, target.id, (table.now.fight, attacker.id))
    return tuple(notes)


def last_attacker_id(table: Table, npc: Character, fight_id: int) -> str | None:
    in_fight, attacker_id = table.get(LAST_ATTACKER, npc.id) or (0, "")
    return attacker_id if in_fight == fight_id else None
