"""An attack that is made by pressing, on the board or in its panel."""

from dataclasses import dataclass

from rules.combat.attack import Strike
from services.core import questions
from services.core.request import Request
from services.fights import attack, fighters, turn_commands
from services.fights.attack_action import Attack
from services.fights.attack_order import PressedAttack
from services.fights.usual_attack import ask_if_undecided, remember_attacks, with_assumptions, with_offers
from services.history.cards import Card
from services.history.reply import Reply
from services.turns import order


@questions.question("attack extras")
@dataclass(frozen=True)
class Extras:
    """What a panel adds to its attack. It is stored, as narration doesn't fit in a button's id."""

    mod: int = 0
    push: int = 0
    note: str = ""
    pull: int | None = None
    note_stands: bool = False


@dataclass(frozen=True)
class AttackAgain:
    """Nothing has changed yet."""

    pressed: PressedAttack
    acted: tuple[str, ...]  # the names of those who have acted
    target: str


async def extras_of(request: Request, opened: int, has_extras: bool) -> Extras:
    return await questions.recall(request, opened, Extras) if has_extras else Extras()


async def strike(
    request: Request, pressed: PressedAttack, last_round: int | None = None
) -> Reply[Card] | AttackAgain:
    """Of a group of targets, an area attack takes all, and any other the first."""
    table = request.table
    attackers = fighters.playable(request, pressed.attacker)
    targets = fighters.expand(request, pressed.target)
    if not pressed.again:
        coming_ids = turn_commands.coming_next(table, last_round)
        acted = [found for found in attackers if order.has_acted(table, found) and found.id not in coming_ids]
        if acted:
            target = fighters.named(pressed.target, targets).name
            return AttackAgain(pressed, tuple(found.name for found in acted), target)
        await turn_commands.pass_to(request, attackers, last_round)
    if not pressed.weapon:
        ask_if_undecided(request, attackers, pressed=pressed, last_round=last_round)
    extras = await extras_of(request, pressed.opened, pressed.has_extras)
    strikes = {
        found.id: Strike(
            fighters.attack_with_key(table, found, pressed.weapon),
            mod=extras.mod,
            push=extras.push,
            pull=extras.pull,
        )
        for found in attackers
    }
    if not all(made.attack.has_area for made in strikes.values()):
        targets = targets[:1]
    planned = Attack(
        tuple(strikes.items()),
        tuple(target.id for target in targets),
        note=extras.note,
        note_stands=extras.note_stands,
    )
    attack.check(request, planned)
    planned = with_offers(table, planned if pressed.weapon else with_assumptions(table, planned))
    remember_attacks(table, planned)
    return await attack.launch(request, planned)
