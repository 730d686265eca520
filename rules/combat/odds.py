"""The exact chances of an attack, found by putting every fall of the dice through its own rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from rules.character import Character
from rules.combat import activation, melee
from rules.combat.attack import (
    Blow,
    Clash,
    Damage,
    Strike,
    attack_key,
    contest,
    defence_key,
    inflict,
    is_hit,
    margin_of,
    reckon,
)
from rules.combat.damage import damage_dealt, pieces_to_roll, proof_against
from rules.combat.melee import Assault
from rules.condition import SHAKEN, STUN_LEVELS, WOUND_LEVELS
from rules.dice import Dice, Throw
from rules.mods import total
from rules.odds import as_chances, fudge_ways
from rules.rolls import Check, opposed
from rules.stage import Stage

BEYOND = "Beyond"
_FALLS = as_chances(fudge_ways(4))
_PAIRS = {(ours, theirs): _FALLS[ours] * _FALLS[theirs] for ours, theirs in product(_FALLS, _FALLS)}
Chances = dict[str, Fraction]


@dataclass(frozen=True)
class AttackOdds:
    """The chance of each outcome of an attack.

    One hit can mark both tracks, and with stances both fighters can hit. So they may add up to more than 1.
    """

    hit: Fraction
    miss: Fraction  # with no riposte either
    harmless: Fraction
    takes_hold: Fraction
    struck_back: Fraction  # the target wounds this attacker, or one of its fellows
    fizzles: Fraction  # an unreliable power fails
    stun: Chances
    wounds: Chances


@dataclass(frozen=True)
class _Fall:
    """One way for the rolls to go."""

    check: Check | None
    chance: Fraction
    riposte: Fraction = Fraction()  # the chance, given these rolls, that the target strikes back


def attack_odds(
    stage: Stage, attacker: Character, strike: Strike, target: Character, fellows: Sequence[Assault] = ()
) -> AttackOdds:
    """`fellows` attack the same target in the same command. Only a target who fights back minds them."""
    works = _chance_to_activate(stage, attacker, strike)
    chances = dict.fromkeys(["hit", "miss", "harmless", "takes hold", "struck back"], Fraction())
    hits: dict[int | None, _Fall] = {}  # by margin, which is all of a hit that its damage depends on
    for fall in _falls(stage, Assault(attacker, strike), target, fellows):
        chance = fall.chance
        if fall.riposte:
            chances["struck back"] += chance * fall.riposte
        if is_hit(fall.check):
            margin = fall.check.margin if fall.check else None
            hits[margin] = _Fall(fall.check, chance + (hits[margin].chance if margin in hits else 0))
        elif fall.riposte:
            chances["miss"] += chance * (1 - fall.riposte)
        else:
            chances["miss"] += chance
    known: dict[Damage, list[str]] = {}
    for hit in hits.values():
        chances["hit"] += hit.chance
        clash = Clash(attacker, strike, ((target, hit.check),))
        for outcome, share in _outcomes(stage, clash, known).items():
            chances[outcome] = chances.get(outcome, Fraction()) + hit.chance * share
    chances = {outcome: works * chance for outcome, chance in chances.items()}
    return AttackOdds(
        hit=chances["hit"],
        miss=chances["miss"],
        harmless=chances["harmless"],
        takes_hold=chances["takes hold"],
        struck_back=chances["struck back"],
        fizzles=1 - works,
        stun={name: chances[name] for name in (SHAKEN, *STUN_LEVELS) if chances.get(name)},
        wounds={name: chances[name] for name in (*WOUND_LEVELS, BEYOND) if chances.get(name)},
    )


def _loaded(stage: Stage, *falls: tuple[str, int]) -> Stage:
    """With the 4dF under each key fallen to this total."""
    return replace(stage, dice=Dice(stage.dice.die, (Throw(key, (fallen,)) for key, fallen in falls)))


def _chance_to_activate(stage: Stage, attacker: Character, strike: Strike) -> Fraction:
    key, fails = activation.activation_key(attacker), Fraction()
    for fallen, chance in _FALLS.items():
        check = activation.try_to_activate(_loaded(stage, (key, fallen)), attacker, strike.attack)
        if check and not check.won:
            fails += chance
    return 1 - fails


def _falls(stage: Stage, assault: Assault, target: Character, fellows: Sequence[Assault]) -> Iterator[_Fall]:
    attacker, strike = assault.attacker, assault.strike
    if not strike.is_answered_by(stage, attacker, [target]):
        yield from _falls_against_a_defence(stage, assault, target)
        return
    key = defence_key(attacker, target)
    in_melee = [
        fellow for fellow in fellows if fellow.strike.is_answered_by(stage, fellow.attacker, [target])
    ]
    for defence in _FALLS:
        others = [] if strike.is_only_parried else _ripostes_at(stage, in_melee, target, (key, defence))
        for attack in _FALLS:
            crossing = melee.cross(
                _loaded(stage, (attack_key(attacker), attack), (key, defence)), assault, target, key
            )
            lands = (share for rest, share in others if melee.riposte_that_lands([crossing.riposte, *rest]))
            yield _Fall(crossing.blow, _PAIRS[attack, defence], sum(lands, Fraction()))


def _falls_against_a_defence(stage: Stage, assault: Assault, target: Character) -> Iterator[_Fall]:
    """Neither roll depends on the other, so each is made once for each fall of its dice."""
    attacker, checks, defences = assault.attacker, {}, {}
    for fallen in _FALLS:
        loaded = _loaded(stage, (attack_key(attacker), fallen), (defence_key(attacker, target), fallen))
        checks[fallen] = check = contest(loaded, attacker, assault.strike, [target]).checks[0][1]
        if check and check.against:
            defences[fallen] = check.against
    for fallen, check in checks.items():
        if check is None or not defences:
            yield _Fall(check, _FALLS[fallen])
            continue
        for defence_fallen, defence in defences.items():
            yield _Fall(opposed(check.roll, defence), _PAIRS[fallen, defence_fallen])


def _ripostes_at(
    stage: Stage, fellows: Sequence[Assault], target: Character, defence: tuple[str, int]
) -> list[tuple[list[Check], Fraction]]:
    """How one fall of the target's dice may fare against the fellows. Only the worst and the best matter."""
    by_margin: dict[int, Check] = {}
    extremes: dict[tuple[int, ...], Fraction] = {(): Fraction(1)}
    for fellow in fellows:
        so_far, extremes = extremes, {}
        for attack, chance in _FALLS.items():
            loaded = _loaded(stage, (attack_key(fellow.attacker), attack), defence)
            riposte = melee.cross(loaded, fellow, target, defence[0]).riposte
            margin = riposte.margin or 0
            by_margin[margin] = riposte
            for margins, share in so_far.items():
                widened = (min([margin, *margins]), max([margin, *margins]))
                extremes[widened] = extremes.get(widened, Fraction()) + share * chance
    ways = []
    for margins, share in extremes.items():
        ways.append(([by_margin[margin] for margin in margins], share))
    return ways


def _outcomes(stage: Stage, clash: Clash, known: dict[Damage, list[str]]) -> Chances:
    """The chances of each outcome of a hit. `known` keeps what each damage does, as many hits do the same."""
    ((target, check),) = clash.checks
    if proof_against(target, clash.strike.attack):
        return {"harmless": Fraction(1)}
    if not clash.strike.does_damage:
        return {"takes hold": Fraction(1)}
    damages = _damages(stage, clash, target, check)
    ways_to: Counter[str] = Counter()
    for damage, ways in damages:
        if damage not in known:
            blow, _ = inflict(stage, Blow("", target.ref, check, True), clash.strike, target, damage)
            known[damage] = _named(blow, clash.strike.attack.effect)
        for outcome in known[damage]:
            ways_to[outcome] += ways
    all_ways = sum(ways for _, ways in damages)
    return {outcome: Fraction(ways, all_ways) for outcome, ways in ways_to.items()}


def _damages(stage: Stage, clash: Clash, target: Character, check: Check | None) -> list[tuple[Damage, int]]:
    """The damage at each total of the damage dice, with the number of ways to roll that total."""
    potential = total(clash.potential(stage))
    usual = reckon(stage, clash.strike.attack, target, check, potential, dice=0)
    pieces = 0 if usual.graze else len(pieces_to_roll(stage.rules, clash.striker, potential))
    margin, defence = margin_of(check), usual.whole_defence
    damages = []
    for dice, ways in fudge_ways(4 * pieces).items():
        net = damage_dealt(stage.rules, margin, potential, dice, defence, usual.graze)
        damages.append((replace(usual, net=net), ways))
    return damages


def _named(blow: Blow, effect: bool) -> list[str]:
    if effect:
        return ["takes hold" if blow.hit else "harmless"]
    marks, outcomes = blow.marks, []
    if marks.stun is not None:
        outcomes.append(STUN_LEVELS[marks.stun])
    elif marks.levels_lost:
        outcomes.append(SHAKEN)
    if marks.wound is not None:
        outcomes.append(WOUND_LEVELS[marks.wound])
    elif marks.beyond:
        outcomes.append(BEYOND)
    return outcomes or ["harmless"]
