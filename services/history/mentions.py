"""Which members an event concerns, so that their privacy requests can find it."""

from models.events import Change, Event
from models.pieces import HEIR, IDENTITY
from models.state import State


def mentioned_in(event: Event, before: State, after: State) -> set[int]:
    """The members that it names, and those whose characters it names."""
    members = set(event.report.members())
    for change in event.changes:
        members |= change.members
    for character_id in characters_in(event):
        if keeper := keeper_of(after, character_id) or keeper_of(before, character_id):
            members.add(keeper)
    return members


def characters_in(event: Event) -> set[str]:
    """The ids of all whom it names, changes or was played with."""
    named = {character.id for character in event.report.characters()}
    rebased: list[Change] = []
    if event.undoing:
        for rebase in event.undoing.rebases:
            rebased += [*rebase.was, *rebase.now]
    changed = {change.piece.character_id for change in (*event.changes, *rebased)}
    affected = {applied.who for applied in event.effects}
    return set(filter(None, named | changed | affected)).union(event.inputs.sheets if event.inputs else ())


def keeper_of(state: State, character_id: str) -> int | None:
    """Whose character it is. An imported one is its former owner's, even before they accept it."""
    tie = state.all(HEIR).get(character_id) or state.all(IDENTITY).get(character_id)
    return tie.member_id if tie else None
