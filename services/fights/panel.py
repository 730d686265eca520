"""The board's [Attack]: a private panel for fighting without typing."""

import zlib
from dataclasses import dataclass

from rules.character import Character
from rules.combat.attack import Strike, require_able
from rules.errors import Refusal
from rules.limits import AT_ONCE
from rules.sheet import Power
from services.core import lookup
from services.core.request import Request
from services.core.table import NO_LONGER_IN_PLAY
from services.fights import attack
from services.history.cards import Card
from services.history.reply import Reply
from services.turns import order

_WHOLE_GROUP = "+"  # after a character's id in a key: all of its group


@dataclass(frozen=True)
class Fighters:
    """One character, or a group, as a panel offers it."""

    key: str
    name: str
    count: int = 1
    state: str = ""  # the worst of one character's condition
    defeated: bool = False


@dataclass(frozen=True)
class AttackerPanel:
    opened: int  # the interaction that opened it: one panel makes one attack
    attackers: tuple[Fighters, ...]


@dataclass(frozen=True)
class TargetPanel:
    opened: int
    attacker: Fighters
    weapons: tuple[Power, ...]
    chosen: Power
    targets: tuple[Fighters, ...]


async def open_panel(
    request: Request, opened: int | None = None, attacker: str = "", weapon: str = ""
) -> AttackerPanel | TargetPanel:
    """Asks who attacks if the caller has a choice, and then whom. `attacker` and `weapon` are keys."""
    opened = opened or request.caller.interaction_id
    if not attacker:
        choices = _attackers(request)
        if len(choices) > 1:
            return AttackerPanel(opened, choices)
        attacker = choices[0].key
    attackers = _playable(request, attacker)
    first = attackers[0]
    chosen = _weapon(first, weapon)
    targets = _offered(request, _targets(request, first), with_groups=chosen.has_area)
    if not targets:
        raise Refusal("There is nobody here to attack. A GM can add foes with /npc add.")
    name = first.group if first.group and len(attackers) > 1 else first.name
    return TargetPanel(opened, Fighters(attacker, name, len(attackers)), first.sheet.attacks, chosen, targets)


async def strike(request: Request, opened: int, attacker: str, weapon: str, target: str) -> Reply[Card]:
    """The attack that a panel's target button makes. Each panel makes only one."""
    once = f"panel:{opened}"
    if await request.ledger.done_as(once):
        raise Refusal("That attack has been made. Press Attack on the board for another.")
    strikes = tuple(
        (fighter.id, Strike(_weapon(fighter, weapon))) for fighter in _playable(request, attacker)
    )
    planned = attack.Attack(strikes, tuple(fighter.id for fighter in _expand(request, target)))
    attack.check(request, planned)
    return await attack.launch(request, planned, once=once)


def weapon_key(weapon: Power) -> str:
    """Short enough for a button, and unmoved by edits to the rest of the sheet."""
    return f"{zlib.crc32(weapon.name.encode()):x}"


def _attackers(request: Request) -> tuple[Fighters, ...]:
    """Those who have yet to act come first, and among them those whose turn it is."""
    table = request.table
    candidates = [hero for hero in lookup.own(request) if table.has_joined(hero)]
    if request.rights.is_gm:
        candidates += [npc for npc in table.characters() if npc.npc and not npc.sheet.is_object]
    candidates = candidates or [lookup.named_or_usual(request, None)]
    able = [fighter for fighter in candidates if not fighter.condition.helpless]
    if not able:
        require_able(candidates[0])
    up = {fighter.id for fighter in order.up_now(table)}
    able.sort(key=lambda fighter: (order.has_acted(table, fighter), fighter.id not in up))
    return _offered(request, able, with_groups=True)


def _targets(request: Request, attacker: Character) -> list[Character]:
    """The other side: those still standing first, and those in the fight before those outside it."""
    table = request.table

    def is_target(other: Character) -> bool:
        in_sight = request.rights.is_gm or not other.hidden
        opposed = other.npc != attacker.npc or (table.rules.pvp and not other.npc)
        return in_sight and opposed and other.id != attacker.id

    def rank(target: Character) -> tuple[bool, bool, bool]:
        return target.condition.defeated, target.npc == attacker.npc, order.slot_of(table, target) is None

    return sorted(filter(is_target, table.characters()), key=rank)


def _offered(request: Request, characters: list[Character], with_groups: bool) -> tuple[Fighters, ...]:
    offered, groups_seen = [], set()
    for character in characters:
        condition, group = character.condition, character.group
        if with_groups and group and group not in groups_seen and not condition.defeated:
            key = character.id + _WHOLE_GROUP
            if (size := len(_expand(request, key))) > 1:
                offered.append(Fighters(key, group, size))
        groups_seen.add(group)
        state = "down" if condition.down else next(iter(condition.words), "")
        offered.append(Fighters(character.id, character.name, state=state, defeated=condition.defeated))
    return tuple(offered)


def _expand(request: Request, key: str) -> list[Character]:
    """One character, or those of its group who are still standing."""
    first = request.table.character(key.removesuffix(_WHOLE_GROUP))
    if first.hidden and not request.rights.is_gm:
        raise Refusal(NO_LONGER_IN_PLAY)  # the same answer as for one who is gone
    if not key.endswith(_WHOLE_GROUP) or first.group is None:
        return [first]
    group = (
        npc for npc in request.table.characters() if (npc.group, npc.hidden) == (first.group, first.hidden)
    )
    return [npc for npc in group if not npc.condition.defeated][:AT_ONCE] or [first]


def _playable(request: Request, key: str) -> list[Character]:
    characters = _expand(request, key)
    for character in characters:
        request.rights.require_may_play(character)
    return characters


def _weapon(character: Character, key: str) -> Power:
    """The attack with this key, or the first for an empty key."""
    for weapon in character.sheet.attacks:
        if key in ("", weapon_key(weapon)):
            return weapon
    raise Refusal(f"{character.name} no longer has that attack. Press Attack on the board again.")
