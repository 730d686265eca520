"""/odds and /luck."""

import asyncio
from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from rules import odds
from rules.dice import FUDGE, Dice, Throw
from rules.errors import Refusal
from rules.ladder import Ladder
from rules.odds import AttackOdds
from rules.push import try_push
from rules.rolls import Roll, opposed, unopposed
from services import casting, roll
from services.fights import attack
from services.fights.attack import AttackOrder
from services.roll import Roller, RollOrder
from services.roster import Character
from services.scene import Scene

LUCK_EVENTS = 5_000


@dataclass(frozen=True)
class RollOdds:
    roll: Roll  # its dice all show their lowest face, and mean nothing
    against: Roll | int | None
    totals: dict[int, Fraction]
    verdicts: dict[str, Fraction]
    ladder: Ladder
    private: bool


@dataclass(frozen=True)
class BlowOdds:
    attacker: str
    attack: str
    target: str
    effect: bool
    odds: AttackOdds
    private: bool


@dataclass(frozen=True)
class Luck:
    name: str | None
    totals: Counter[int]
    fair: dict[int, Fraction]
    chance: float  # that fair dice would stray this far
    private: bool


async def chances(scene: Scene, what: str, typed: AttackOrder) -> RollOdds | BlowOdds:
    """Of an attack if there is a target, or else of a roll."""
    scene.dice = Dice(lambda _: 1)  # no real die is drawn
    if typed.target:
        return await _of_attack(scene, replace(typed, attack=typed.attack or what))
    if typed.attack or typed.damage or typed.push:
        raise Refusal("The odds of an attack need a target. Name one in target.")
    declared = roll.declare(scene, RollOrder(what, typed.vs, typed.mod, typed.who))
    rollers = [each for each in (declared.roller, declared.against) if isinstance(each, Roller)]
    characters = [scene.character(each.who) for each in rollers if each.who]
    for each in characters:
        if not scene.has_joined(each):
            casting.require_hold(scene, each)  # else this would read any sheet in the server
    private = _is_private(scene, characters) or scene.discreet
    mine = declared.roller.roll(scene, "roll")
    against = (
        declared.against.roll(scene, "against") if isinstance(declared.against, Roller) else declared.against
    )
    totals, verdicts = await asyncio.to_thread(_count, scene, mine, against)
    return RollOdds(mine, against, totals, verdicts, scene.ladder, private)


def _count(
    scene: Scene, mine: Roll, against: Roll | int | None
) -> tuple[dict[int, Fraction], dict[str, Fraction]]:
    falls, stage = list(odds.every_fall(mine)), scene.stage
    verdicts: Counter[str] = Counter()
    if isinstance(against, Roll):
        for (ours, our_ways), (theirs, their_ways) in product(falls, odds.every_fall(against)):
            verdicts[opposed(ours, theirs).verdict or ""] += our_ways * their_ways
    elif against is not None:
        for ours, ways in falls:
            verdicts[unopposed(stage, ours, against).verdict or ""] += ways
    shares = {verdict: Fraction(ways, verdicts.total()) for verdict, ways in verdicts.items()}
    return odds.as_chances({each.total: ways for each, ways in falls}), shares


async def _of_attack(scene: Scene, typed: AttackOrder) -> BlowOdds:
    target = casting.find(scene, typed.target)
    private = _is_private(scene, [target])
    declared = attack.declare(scene, replace(typed, target=target.name))
    if len(declared.strikes) > 1:
        raise Refusal("Odds are for one attacker at a time. Name just one in who.")
    ((who, strike),) = declared.strikes
    attacker = attack.attacker_of(scene, who)
    private |= scene.discreet or (bool(who) and _is_private(scene, [scene.character(who)]))
    try_push(scene.stage, attacker, strike.push)  # refuses one that could not be made
    counted = await asyncio.to_thread(odds.attack_odds, scene.stage, attacker, strike, scene.actor(target.id))
    return BlowOdds(attacker.name, strike.attack.name, target.name, strike.attack.effect, counted, private)


def _is_private(scene: Scene, characters: list[Character]) -> bool:
    """An NPC's levels follow from its odds."""
    secret = [each for each in characters if _has_secret_dice(scene, each)]
    if secret and not scene.is_gm:
        raise Refusal(
            f"Odds that involve {secret[0].name} are for GMs. Try a level instead, as in /odds Good vs Fair."
        )
    return bool(secret)


def _has_secret_dice(scene: Scene, character: Character) -> bool:
    return character.hidden or (character.npc and scene.rules.npc_numbers == "private")


async def luck(scene: Scene, who: str | None) -> Luck:
    """Every 4dF that the table could see. A GM may ask after an NPC's, in private."""
    character = casting.find(scene, who) if who else None
    private = character is not None and _is_private(scene, [character])
    open_dice = {each.id for each in scene.roster.by_id.values() if not _has_secret_dice(scene, each)}

    def counts(throw: Throw) -> bool:
        wanted = (
            throw.by == character.id
            if character
            else throw.by in open_dice or (throw.key in ("roll", "roll:0") and not throw.by)
        )
        return wanted and throw.sides == FUDGE and len(throw.faces) == 4

    events = await scene.ledger.open_throws(scene.table_id, scene.caller.where.channel_id, LUCK_EVENTS)
    thrown = [throw.faces for throws in events for throw in throws if counts(throw)]
    chance = odds.chance_of_faces(Counter(face for faces in thrown for face in faces)) if thrown else 1.0
    return Luck(
        character.name if character else None,
        Counter(map(sum, thrown)),
        odds.as_chances(odds.fudge_ways(4)),
        chance,
        private,
    )
