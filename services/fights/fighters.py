"""Characters, groups and attacks as controls name them: by keys that are short enough for an id."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.character import Character
from rules.errors import Refusal
from rules.limits import AT_ONCE
from rules.sheet import Power
from rules.text.names import key_of
from services.core import lookup
from services.core.groups import group_key, is_group_key, member_id_in
from services.core.request import Request
from services.core.table import Table
from services.fights.usual_attack import usual_attack
from services.turns import order, whose_move


@dataclass(frozen=True)
class Fighters:
    """One character, or a group, as a control offers it."""

    key: str
    name: str
    count: int = 1
    state: str = ""  # the worst of one character's condition
    defeated: bool = False


def expand(request: Request, key: str) -> list[Character]:
    """One character, or those of its group and its side who are still standing."""
    table, first = request.table, lookup.by_id(request, member_id_in(key))
    if not is_group_key(key) or first.group is None:
        return [first]

    def likeness(npc: Character) -> object:
        return npc.hidden, order.side_of(table, npc), order.is_fighting(table, npc)

    group = (npc for npc in table.characters() if npc.group == first.group and not npc.condition.defeated)
    return [npc for npc in group if likeness(npc) == likeness(first)][:AT_ONCE] or [first]


def playable(request: Request, key: str) -> list[Character]:
    """As `expand`, for a caller who must be allowed to play them."""
    characters = expand(request, key)
    for character in characters:
        request.rights.require_may_play(character)
    return characters


def named(key: str, characters: list[Character]) -> Fighters:
    """What a key has been expanded to."""
    first = characters[0]
    return Fighters(key, first.group if first.group and len(characters) > 1 else first.name, len(characters))


def offered(request: Request, characters: Iterable[Character], with_groups: bool) -> tuple[Fighters, ...]:
    """Each group comes just before its first member."""
    choices, groups_seen = [], set()
    for character in characters:
        condition, group = character.condition, character.group
        if with_groups and group and group not in groups_seen and not condition.defeated:
            key = group_key(character.id)
            if (size := len(expand(request, key))) > 1:
                choices.append(Fighters(key, group, size))
        groups_seen.add(group)
        state = "down" if condition.down else next(iter(condition.words), "")
        choices.append(Fighters(character.id, character.name, state=state, defeated=condition.defeated))
    return tuple(choices)


def readiest_first(table: Table, characters: Iterable[Character]) -> list[Character]:
    """Those who can act: first any whose move it is, then those who have yet to act."""
    called_ids = {fighter.id for fighter in whose_move.wanted(table).fighters}
    able = (found for found in characters if found.id in called_ids or not found.condition.helpless)
    return sorted(able, key=lambda found: (found.id not in called_ids, order.has_acted(table, found)))


def attack_with_key(table: Table, character: Character, key: str) -> Power:
    """For an empty key, the usual one."""
    if not key:
        return usual_attack(table, character)
    for attack in character.sheet.attacks:
        if key == key_of(attack.name):
            return attack
    raise Refusal(f"{character.name} no longer has that attack. Press More… on the board again.")
