"""/odds."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from parsing.attacks import choose_attack
from parsing.options import read_difficulty
from parsing.rolls import read_roll, read_versus
from parsing.values import Rival
from rules import limits, odds
from rules.character import Character, CharacterRef
from rules.combat import aim
from rules.combat.activation import require_form
from rules.combat.attack import Strike
from rules.combat.melee import Assault
from rules.combat.odds import AttackOdds, attack_odds
from rules.dice import USUAL_DICE, Dice
from rules.errors import Refusal
from rules.ladder import Ladder
from rules.push import try_push
from rules.rolls import Roll, opposed, unopposed
from rules.sheet import Sheet, Trait
from rules.stage import Stage
from rules.text.names import exactly
from services.core import lookup
from services.core.questions import Question, question, recall
from services.core.request import Request
from services.core.table import Table
from services.fights import attack
from services.fights.attack_action import attacker_of
from services.fights.attack_order import AttackOrder
from services.rolls.action import RollAction, Roller
from services.rolls.order import RollOrder
from services.rolls.roll_plan import named_by, plan, rolling_character

_DEFENCE = "Defence"
_ANYONE = Character(CharacterRef("attacker", "An attacker"), Sheet("An attacker"))


@dataclass(frozen=True)
class BlowOdds:
    attacker: str
    attack: str
    target: str
    effect: bool
    odds: AttackOdds
    private: bool
    unopposed: AttackOdds | None = None  # where the target is only a level: with that as a difficulty
    foes: int = 1  # how many attack together, of whom `attacker` is the first


@dataclass(frozen=True)
class RollOdds:
    roll: Roll  # its dice all show their lowest face, and mean nothing
    against: Roll | int | None
    totals: dict[int, Fraction]
    verdicts: dict[str, Fraction]
    ladder: Ladder
    private: bool
    times: int = 1  # how often the roll is to be made
    as_attack: BlowOdds | None = None  # where what is rolled is an attack too


@question("which defender")
@dataclass(frozen=True)
class WhichDefender:
    what: str
    typed: AttackOrder


class DefenderQuestion(Question[WhichDefender]):
    """Odds would give a secret level away, so the caller supposes one."""

    def __init__(self, why: str, about: WhichDefender, ladder: Ladder) -> None:
        super().__init__(f"{why} Press the level that you suppose they defend at.", about, about.what)
        self.ladder = ladder


async def chances(
    request: Request, what: str, typed: AttackOrder, supposed: int | None = None
) -> RollOdds | BlowOdds:
    """Of an attack if there is a target or an attack's option, or else of a roll.

    `supposed` is a level that stands in for the defender.
    """
    table, asked = (
        replace(request.table, dice=Dice(lambda _: 1)),
        WhichDefender(what, typed),
    )  # no real die is drawn
    if not (typed.target or typed.attack or typed.damage or typed.push or typed.pull):
        as_attack = _attack_in(request, what, typed)
        if as_attack is None:
            return await _of_roll(request, table, asked, supposed)
        typed = as_attack
    elif what and typed.attack:
        raise Refusal("That names both a roll and an attack. Use what or with, not both.")
    typed = replace(typed, attack=typed.attack or what)
    if supposed is not None or not typed.target:
        return await _of_attack_on_level(
            request, table, typed, _defenders_level(request, asked, typed, supposed)
        )
    _require_readable(request, lookup.find(request, typed.target), asked)
    return await _of_attack(request, table, typed)


async def at_level(request: Request, question_id: int, level: int) -> tuple[RollOdds | BlowOdds, Ladder]:
    asked = await recall(request, question_id, WhichDefender)
    return await chances(request, asked.what, asked.typed, limits.bounded(level)), request.table.ladder


def _attack_in(request: Request, what: str, typed: AttackOrder) -> AttackOrder | None:
    """`what` may name a weapon or a power that is no trait, and so can only attack."""
    character = rolling_character(request, RollOrder(who=typed.who))
    if character is None:
        return None
    sheet = character.sheet
    names = [attack.name for attack in sheet.attacks if not sheet.first_of(attack.name)]
    roll = read_roll(what, lookup.lexicon(request, [*sheet.levels, *names]))
    name = exactly(roll.subject_span.words, names)
    if name is None:
        return None
    versus = read_versus(typed.vs, lookup.lexicon(request)) if typed.vs else roll
    if isinstance(versus.against, Rival):
        defence = versus.against.trait
        return replace(
            typed, attack=name, target=versus.against.name, vs=defence.span.words if defence else None
        )
    return replace(typed, attack=name, vs=versus.against_span.words)


def _defenders_level(request: Request, asked: WhichDefender, typed: AttackOrder, supposed: int | None) -> int:
    if supposed is not None:
        return supposed
    if not typed.vs:
        why = "The odds of an attack need a target, or the defender's level in vs, such as Good."
        raise DefenderQuestion(why, asked, request.table.ladder) if request.has_table else Refusal(why)
    return read_difficulty(typed.vs, request.table.ladder)


async def _of_roll(request: Request, table: Table, asked: WhichDefender, supposed: int | None) -> RollOdds:
    order = RollOrder(asked.what, asked.typed.vs, asked.typed.mod, asked.typed.who)
    planned = plan(request, order)
    named, rival = named_by(request, order, planned), planned.against
    if isinstance(rival, Roller) and supposed is not None:
        planned = replace(planned, against=replace(rival, who="", trait="", level=supposed))
    elif isinstance(rival, Roller):
        _require_readable(request, table.character(rival.who), asked)
    characters = [table.character(character_id) for character_id in planned.character_ids()]
    private = is_private(request, characters) or any(character.hidden for character in named)
    roll, against = planned.roller.roll(table, "roll"), planned.against
    opposition = against.roll(table, "against") if isinstance(against, Roller) else against
    totals, verdicts = await request.aside(_count, table.stage, roll, opposition)
    as_attack = await _as_attack(request, table, planned)
    return RollOdds(roll, opposition, totals, verdicts, table.ladder, private, planned.times, as_attack)


async def _as_attack(request: Request, table: Table, planned: RollAction) -> BlowOdds | None:
    """An attack must beat a rolled defence, so it hits less often than its skill meets a difficulty."""
    roller, against = planned.roller, planned.against
    if not roller.who or against is None or planned.measure or roller.is_stated or roller.count != USUAL_DICE:
        return None
    attacker = table.character(roller.who)
    weapon = attacker.sheet.attack_with(roller.trait)
    if weapon not in attacker.sheet.attacks:
        return None
    typed = AttackOrder("", weapon.name, attacker.name, mod=roller.mod)
    if isinstance(against, int) or not against.who:
        return await _of_attack_on_level(
            request, table, typed, against if isinstance(against, int) else against.level
        )
    try:
        return await _of_attack(request, table, replace(typed, target=table.character(against.who).name))
    except Refusal:
        return None  # the roll's odds stand, though no such attack may be made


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
    assaults = [Assault(attacker_of(table, attacker_id), strike) for attacker_id, strike in planned.strikes]
    first, *fellows = (assault for assault in assaults if not assault.attacker.condition.helpless)
    attacker, strike = first.attacker, first.strike
    if fellows and strike.foes == 1:
        raise Refusal(
            "Odds are for one attacker at a time, where numbers give no edge. Name just one in who."
        )
    private |= is_private(request, [assault.attacker for assault in assaults])
    try_push(table.stage, attacker, strike.push)  # refuses one that could not be made
    require_form(attacker, strike.attack)
    counted = await request.aside(attack_odds, table.stage, attacker, strike, target, fellows)
    weapon = strike.attack
    return BlowOdds(
        attacker.name, weapon.name, target.name, weapon.effect, counted, private, foes=strike.foes
    )


async def _of_attack_on_level(request: Request, table: Table, typed: AttackOrder, level: int) -> BlowOdds:
    """An opposed attack on an unhurt NPC with no armour, who defends at this level."""
    attacker = _ANYONE
    if typed.who or lookup.own(request):
        attacker = lookup.named_or_usual(request, typed.who)
        request.rights.require_may_play(attacker)
    private = is_private(request, [attacker])
    weapon = choose_attack(attacker.sheet, typed.attack or "", table.ladder)
    require_form(attacker, weapon)
    mod, extra, push = map(limits.bounded, (typed.mod, typed.damage, typed.push))
    strike = Strike(weapon, _DEFENCE, mod, extra, push, pull=attack.read_pull(typed.pull))
    try_push(table.stage, attacker, strike.push)  # refuses one that could not be made
    name = table.ladder.word(level)
    sheet = Sheet(name, (Trait(name=_DEFENCE, level=level, kind="skill"),))
    defender = Character(CharacterRef("defender", name, npc=True), sheet)
    defended, undefended = [
        await request.aside(attack_odds, table.stage, attacker, declared, defender)
        for declared in (strike, replace(strike, versus=level))
    ]
    if aim.difficulty_of(table.rules, weapon, None) is not None:  # nobody at this table dodges a shot
        return BlowOdds(
            attacker.name, weapon.name, f"a difficulty of {name}", weapon.effect, undefended, private
        )
    return BlowOdds(attacker.name, weapon.name, name, weapon.effect, defended, private, undefended)


def _require_readable(request: Request, defender: Character, asked: WhichDefender) -> None:
    """Odds give a level away, so they take the right to read the sheet."""
    if request.rights.may_read(defender):
        return
    why = f"Odds that involve {defender.name} are for GMs."
    if not defender.npc:
        whose = "is not your character" if request.table.has_joined(defender) else "hasn't joined this table"
        why = f"{defender.name} {whose}, and odds would give their levels away."
    raise DefenderQuestion(why, asked, request.table.ladder)


def is_private(request: Request, characters: list[Character]) -> bool:
    """Whether only a GM may be told, as an NPC's levels follow from its odds. Refuses anyone else."""
    secret = list(filter(request.table.has_secret_numbers, characters))
    if secret and not request.rights.is_gm:
        raise Refusal(
            f"Odds that involve {secret[0].name} are for GMs. Try a level, as in /odds Good vs Fair."
        )
    return bool(secret)
