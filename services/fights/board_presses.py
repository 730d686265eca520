"""One press on the board: a foe's button, or [Done]. The bot works out who is acting."""

from dataclasses import dataclass

from rules.character import Character
from rules.combat.attack import require_able
from rules.errors import Refusal
from rules.text.names import key_of
from services.core import lookup
from services.core.request import Request
from services.fights import fighters, pressed_attack, turn_commands
from services.fights.attack_order import PressedAttack
from services.fights.fighters import Fighters
from services.fights.pressed_attack import AttackAgain
from services.history.cards import Card
from services.history.reply import Reply
from services.turns import order, whose_move
from services.turns.stamp import Stamp, current_stamp


@dataclass(frozen=True)
class WhoAttacks:
    """For a GM who has nobody of their own to attack a foe with."""

    opened: int
    target: Fighters
    attackers: tuple[Fighters, ...]


async def attack_foe(request: Request, written: str, target: str) -> Reply[Card] | AttackAgain | WhoAttacks:
    table, stamp = request.table, current_stamp(request.table, written)
    foes = still_standing(request, target)
    mine = _callers_side(request)
    ready = [*_newcomer(request), *_ready(request, mine, stamp)]
    if not ready and request.rights.is_gm and all(fighter.npc for fighter in mine):
        return _who_attacks(request, target, foes)
    able = ready or [fighter for fighter in mine if not fighter.condition.helpless]
    if not able:
        mine = mine or [lookup.named_or_usual(request, None)]  # who joins the fight by attacking
        require_able(mine[0])
    attacker = (able or mine)[0]
    if ready or not order.has_acted(table, attacker):
        request = await once_for_tap(request, stamp, target)
    pressed = PressedAttack(request.caller.interaction_id, attacker.id, "", target)
    return await pressed_attack.strike(request, pressed, last_round=stamp.round)


async def done(request: Request, written: str) -> Reply[Card]:
    """A player ends one character's turn, and a GM with none to end that of all the NPCs who are called."""
    table, stamp = request.table, current_stamp(request.table, written)
    request = await once_for_tap(request, stamp, "done")
    heroes = [hero for hero in _callers_side(request) if not hero.npc]
    call, coming_ids = whose_move.wanted(table), turn_commands.coming_next(table, stamp.round)
    called = [fighter for fighter in call.fighters if call.turn == table.now or fighter.id in coming_ids]
    npcs = [fighter for fighter in called if fighter.npc and request.rights.is_gm]
    ready = _ready(request, heroes, stamp)[:1]
    ending = [hero for hero in ready if hero in called] or npcs or ready
    if not ending:
        way_out = "Next passes the turn." if request.rights.is_gm else "The board shows whose move it is."
        raise Refusal(f"Nobody that you play in this fight has yet to act. {way_out}")
    await turn_commands.pass_to(request, ending, stamp.round)
    return await turn_commands.end_turn(request, ending)


async def once_for_tap(request: Request, stamp: Stamp, control: str) -> Request:
    """Refuses the second half of a double tap, which would otherwise act for the member's next character."""
    job = f"tap:{stamp}:{key_of(f'{control} {request.caller.member_id}')}"  # an erasure leaves a job's name
    return await request.doing_once(
        job, "That press has counted already. To act again, use the newest board."
    )


def still_standing(request: Request, target: str) -> list[Character]:
    """Someone may have been quicker, and a press is not spent on one who is down."""
    foes = fighters.expand(request, target)
    if not {foe.id for foe in order.standing(request.table, "foes")}.intersection(foe.id for foe in foes):
        name = fighters.named(target, foes).name
        raise Refusal(f"{name} is no longer a standing foe, so nothing changed. Pick another.")
    return foes


def _callers_side(request: Request) -> list[Character]:
    """The caller's heroes in the fight, the usual one first, and for a GM the allies."""
    table = request.table
    heroes = [hero for hero in lookup.usual_first(request, lookup.own(request)) if order.slot_of(table, hero)]
    allies = (ally for ally in order.standing(table, "heroes") if ally.npc and request.rights.is_gm)
    return [*heroes, *allies]


def _newcomer(request: Request) -> list[Character]:
    """The character in use, if it is outside the fight and has yet to act. Attacking brings it in."""
    table, usual = request.table, lookup.usual(request)
    is_outside = usual and table.has_joined(usual) and not order.slot_of(table, usual)
    return [usual] if usual and is_outside and whose_move.can_still_act(table, usual) else []


def _ready(request: Request, candidates: list[Character], stamp: Stamp) -> list[Character]:
    """Those who have an action left: first any whose move it is."""
    table = request.table
    called_ids = {fighter.id for fighter in whose_move.yet_to_act(table)}
    called_ids |= turn_commands.coming_next(table, stamp.round)
    ready = (
        found for found in candidates if found.id in called_ids or whose_move.can_still_act(table, found)
    )
    return sorted(ready, key=lambda fighter: fighter.id not in called_ids)


def _who_attacks(request: Request, target: str, foes: list[Character]) -> WhoAttacks:
    heroes = filter(request.rights.may_play, order.standing(request.table, "heroes"))
    attackers = fighters.offered(request, fighters.readiest_first(request.table, heroes), with_groups=False)
    if not attackers:
        raise Refusal("Nobody on the heroes' side can attack. More… has damage, and the foes' own attacks.")
    return WhoAttacks(request.caller.interaction_id, fighters.named(target, foes), attackers)
