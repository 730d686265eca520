"""An index of the characters that a table knows: the server's heroes, and its own NPCs.

The heroes are indexed once for the whole server, and every table's roster shares them.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from models.pieces import IDENTITY, LOAN, SHEET, Identity
from models.state import State
from rules.character import Character, CharacterRef
from rules.condition import Condition


@dataclass(frozen=True)
class Troupe:
    """The server's heroes, or one table's NPCs. It is kept between commands, so it leaves out conditions."""

    unhurt: dict[str, Character] = field(default_factory=dict)  # by id, oldest first
    hidden_ids: set[str] = field(default_factory=set)  # even those removed, as the log still speaks of them

    @cached_property
    def by_name(self) -> dict[str, CharacterRef]:
        return {character.name: character.ref for character in self.unhurt.values()}

    @cached_property
    def visible_by_name(self) -> dict[str, CharacterRef]:
        return {character.name: character.ref for character in self.unhurt.values() if not character.hidden}

    @cached_property
    def ids_by_player(self) -> dict[int, list[str]]:
        """The characters that each member owns or has borrowed."""
        played: dict[int, list[str]] = {}
        for character in self.unhurt.values():
            for member_id in character.players:
                played.setdefault(member_id, []).append(character.id)
        return played


@dataclass(frozen=True)
class Roster:
    """Get characters from the `Table`, which adds their conditions."""

    heroes: Troupe
    npcs: Troupe
    _last_seen: dict[str, Character] = field(default_factory=dict)

    @property
    def hidden_ids(self) -> set[str]:
        return self.npcs.hidden_ids

    @property
    def by_name(self) -> Mapping[str, CharacterRef]:
        """Heroes first. An NPC takes the name from a hero who plays elsewhere in the server."""
        return self.heroes.by_name | self.npcs.by_name

    @property
    def visible_by_name(self) -> Mapping[str, CharacterRef]:
        return self.heroes.by_name | self.npcs.visible_by_name

    def in_condition(self, character_id: str, condition: Condition | None) -> Character | None:
        """Conditions seldom change between commands, so the last value made for each character is kept."""
        character = self.heroes.unhurt.get(character_id) or self.npcs.unhurt.get(character_id)
        if character is None or condition is None:
            return character
        seen = self._last_seen.get(character_id)
        if seen is None or seen.condition is not condition:
            seen = self._last_seen[character_id] = character.having(condition)
        return seen


def roster_of(state: State, table_id: int) -> Roster:
    rosters = state.derived(_rosters, IDENTITY, SHEET, LOAN)
    return rosters.get(table_id) or rosters.setdefault(table_id, Roster(rosters[None].heroes, Troupe()))


def _rosters(state: State) -> dict[int | None, Roster]:
    """For each table that has had NPCs, and under None for the heroes alone."""
    troupes: dict[int | None, Troupe] = {None: Troupe()}
    for character_id, identity in sorted(state.all(IDENTITY).items()):
        troupe = troupes.get(identity.table_id) or troupes.setdefault(identity.table_id, Troupe())
        if identity.hidden:
            troupe.hidden_ids.add(character_id)
        if not identity.retired:
            troupe.unhurt[character_id] = _character(state, character_id, identity)
    return {table_id: Roster(troupes[None], npcs) for table_id, npcs in troupes.items()}


def _character(state: State, character_id: str, identity: Identity) -> Character:
    sheet_id, loan = state.all(SHEET)[character_id], state.all(LOAN).get(character_id)
    sheet = state.sheets[sheet_id]
    return Character(
        CharacterRef(character_id, sheet.name, npc=identity.table_id is not None, hidden=identity.hidden),
        sheet,
        minion=identity.minion,
        sheet_id=sheet_id,
        owner=identity.member_id,
        borrower=loan.member_id if loan else None,
        side="heroes" if identity.table_id is None else identity.side,
    )
