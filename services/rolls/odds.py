"""/odds."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from rules import limits, odds
from rules.character import Character, CharacterRef
from rules.combat.attack import Strike
from rules.dice import Dice
from rules.errors import Refusal
from rules.ladder import Ladder
from rules.odds import AttackOdds
from rules.push import try_push
from rules.rolls import Roll, opposed, unopposed
from rules.sheet import Sheet, Trait
from rules.stage import Stage
from services.core import lookup
from services.core.request import Request
from services.core.table import Table
from services.fights import attack
from services.fights.attack import AttackOrder
from services.rolls.action import Roller
from services.rolls.after_dice import TraitOrNote
from services.rolls.planning import RollOrder, named_by, plan
from sheet_text.typed_attack import choose_attack

_DEFENCE = "Defence"
_ANYONE = Character(CharacterRef("attacker", "An attacker"), Sheet("An attacker"))


@dataclass(frozen=True)
class RollOdds:
    roll: Roll  # its dice all show their lowest face, and mean nothing
    against: Roll | int | None
    totals: dict[int, Fraction]
    verdicts: dict[str, Fraction]
    ladder: Ladder
    private: bool
    times: int = 1  # how often the roll is to be made


@dataclass(frozen=True)
class BlowOdds:
    attacker: str
    attack: str
    target: str
    effect: bool
    odds: AttackOdds
    private: bool
    unopposed: AttackOdds | None = None  # where the target is only a level: with that as a difficulty


async def chances(request: Request, what: str, typed: AttackOrder) -> RollOdds | BlowOdds:
    """Of an attack if there is a target or an attack's option, or else of a roll."""
    table = replace(request.table, dice=Dice(lambda _: 1))  # no real die is drawn
    if typed.target:
        return await _of_attack(request, table, replace(typed, attack=typed.attack or what))
    if typed.attack or typed.damage or typed.push:
        if what and typed.attack:
            raise Refusal("That names both a roll and an attack. Use what or with, not both.")
        return await _of_attack_on_level(request, table, replace(typed, attack=typed.attack or what))
    order = RollOrder(what, typed.vs, typed.mod, typed.who)
    try:
        planned = plan(request, order)
    except TraitOrNote as asked:
        raise Refusal(str(asked)) from None  # without its buttons, which would roll
    characters = [table.character(character_id) for character_id in planned.character_ids()]
    _require_readable(request, characters)
    private = is_private(request, characters) or any(
        named.hidden for named in named_by(request, order, planned)
    )
    roll = planned.roller.roll(table, "roll")
    against = (
        planned.against.roll(table, "against") if isinstance(planned.against, Roller) else planned.against
    )
    totals, verdicts = await request.aside(_count, table.stage, roll, against)
    return RollOdds(roll, against, totals, verdicts, table.ladder, private, planned.times)


def _count(
    stage: Stage, roll: Roll, against: Roll | int | None
) -> tuple[dict[int, Fraction], dict[str, Fraction]]:
    """The chance of each total, and of each verdict."""
    falls = list(odds.every_fall(roll))
    verdicts: Counter[str] = Counter()
    if isinstance(against, Roll):
        for (ours, our_ways), (theirs, their_ways) in product(falls, odds.every_fall(against)):
            verdicts[opposed(ours, theirs).verdict or ""] += our_ways * their_ways
    elif against is not None:
        for ours, ways in falls:
            verdicts[unopposed(stage, ours, against).verdict or ""] += ways
    shares = {verdict: Fraction(ways, verdicts.total()) for verdict, ways in verdicts.items()}
    return odds.as_chances({fall.total: ways for fall, ways in falls}), shares


async def _of_attack(request: Request, table: Table, typed: AttackOrder) -> BlowOdds:
    target = lookup.find(request, typed.target)
    private = is_private(request, [target])
    planned = attack.plan(request, replace(typed, target=target.name))
    _require_readable(request, [target])
    if len(planned.strikes) > 1:
        raise Refusal("Odds are for one attacker at a time. Name just one in who.")
    ((attacker_id, strike),) = planned.strikes
    attacker = attack.attacker_of(table, attacker_id)
    private |= is_private(request, [attacker])
    try_push(table.stage, attacker, strike.push)  # refuses one that could not be made
    counted = await request.aside(odds.attack_odds, table.stage, attacker, strike, target)
    return BlowOdds(attacker.name, strike.attack.name, target.name, strike.attack.effect, counted, private)


async def _of_attack_on_level(request: Request, table: Table, typed: AttackOrder) -> BlowOdds:
    """An opposed attack on an unhurt NPC with no armour, who defends at the level in `vs`."""
    level = table.ladder.value(typed.vs or "")
    if level is None:
        raise Refusal("The odds of an attack need a target, or the defender's level in vs, such as Good.")
    attacker = _ANYONE
    if typed.who or lookup.own(request):
        attacker = lookup.named_or_usual(request, typed.who)
        request.rights.require_may_play(attacker)
    private = is_private(request, [attacker])
    weapon = choose_attack(attacker.sheet, typed.attack or "", table.ladder)
    strike = Strike(weapon, _DEFENCE, *map(limits.bounded, (typed.mod, typed.damage, typed.push)))
    try_push(table.stage, attacker, strike.push)  # refuses one that could not be made
    name = table.ladder.word(level)
    sheet = Sheet(name, (Trait(name=_DEFENCE, level=level, kind="skill"),))
    defender = Character(CharacterRef("defender", name, npc=True), sheet)
    defended, undefended = [
        await request.aside(odds.attack_odds, table.stage, attacker, declared, defender)
        for declared in (strike, replace(strike, versus=level))
    ]
    return BlowOdds(attacker.name, weapon.name, name, weapon.effect, defended, private, undefended)


def _require_readable(request: Request, characters: list[Character]) -> None:
    """Odds give a level away, so they take the right to read a hero's sheet. `is_private` guards an NPC's."""
    for character in characters:
        if character.npc or request.rights.may_play(character):
            continue
        why = "is not your character" if request.table.has_joined(character) else "hasn't joined this table"
        raise Refusal(
            f"{character.name} {why}, and odds would give their levels away. "
            "Put a level in vs instead, such as Good."
        )


def is_private(request: Request, characters: list[Character]) -> bool:
    """Whether only a GM may be told, as an NPC's levels follow from its odds. Refuses anyone else."""
    secret = list(filter(request.table.has_secret_numbers, characters))
    if secret and not request.rights.is_gm:
        raise Refusal(
            f"Odds that involve {secret[0].name} are for GMs. Try a level instead, as in /odds Good vs Fair. "
            "For an attack, leave out target and put the defender's level in vs."
        )
    return bool(secret)
