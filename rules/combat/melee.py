"""Simultaneous combat: one fighter's single roll against all who attack them hand to hand."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType

from rules.character import Character
from rules.combat import aim
from rules.combat.attack import Clash, Strike, Volley, attack_key, defence_key, land, resolve
from rules.condition import Condition
from rules.effects import Outcome
from rules.rolls import Check, opposed
from rules.stage import Stage

_MARGIN_AFTER_A_TIE = 2
_UNCHANGED: Mapping[str, Condition] = MappingProxyType({})


@dataclass(frozen=True)
class Assault:
    """An attacker, and what they strike with."""

    attacker: Character
    strike: Strike


@dataclass(frozen=True)
class Crossing:
    """Two rolls, each read both ways. The readings differ only by stances and shields."""

    blow: Check  # the attacker's offence against the defender's defence
    riposte: Check  # and the reverse


def cross(stage: Stage, assault: Assault, defender: Character, key: str) -> Crossing:
    """`key` is that of the defender's dice."""
    attacker, strike, weapon = assault.attacker, assault.strike, aim.answering_attack(defender.sheet)
    assert weapon
    own_key, pressed = attack_key(attacker), aim.outnumbered_by(strike.foes)
    offence = aim.attack_roll(stage, own_key, attacker, strike.attack, *strike.terms)
    return Crossing(
        opposed(offence, aim.parry_roll(stage, key, defender, weapon, pressed)),
        opposed(
            aim.attack_roll(stage, key, defender, weapon, pressed),
            aim.parry_roll(stage, own_key, attacker, strike.attack, *strike.terms),
        ),
    )


def riposte_that_lands(ripostes: Sequence[Check], fallen_ids: Collection[str] = ()) -> Check | None:
    """A lone fighter wounds only the one whom they beat by most, and nobody if any foe beats them.

    After a tie with the best, it takes a margin of 2. Those who have fallen since they attacked are passed
    over, while any other stands.
    """
    standing = [riposte for riposte in ripostes if _foes_id(riposte) not in fallen_ids] or ripostes
    best, worst = max(standing, key=_margin), min(ripostes, key=_margin)
    if _margin(worst) < 0 or (_margin(worst) == 0 and _margin(best) < _MARGIN_AFTER_A_TIE):
        return None
    return best if aim.hits(best) else None


def _margin(riposte: Check) -> int:
    return riposte.margin or 0


def _foes_id(riposte: Check) -> str:
    return riposte.against.by.id if riposte.against and riposte.against.by else ""


def meet(
    stage: Stage,
    assaults: Sequence[Assault],
    defender: Character,
    since: Mapping[str, Condition] = _UNCHANGED,
) -> tuple[list[list[Volley]], list[Outcome]]:
    """Fight back at them all. Returns each assault's volleys, and the outcomes of all blows.

    An attacker's condition is in `since` if it may have changed while the attack waited. One who has become
    helpless while the foes closed in takes each blow unopposed.
    """
    if not aim.is_sitting(defender):
        return _fight_out(stage, assaults, defender, since)
    results, outcomes = [], list[Outcome]()
    for assault in assaults:
        volley, landed = resolve(stage, assault.attacker, assault.strike, [_after(defender, outcomes)])
        results.append([volley])
        outcomes += landed
    return results, outcomes


def _after(character: Character, outcomes: Sequence[Outcome]) -> Character:
    for outcome in reversed(outcomes):
        if outcome.character.id == character.id:
            return outcome.character
    return character


def _fight_out(
    stage: Stage, assaults: Sequence[Assault], defender: Character, since: Mapping[str, Condition]
) -> tuple[list[list[Volley]], list[Outcome]]:
    """Every roll is made before any blow lands. A riposte takes the place of the miss that it answers."""
    key = defence_key(assaults[0].attacker, defender)
    crossings = [cross(stage, assault, defender, key) for assault in assaults]
    fallen_ids = {attacker_id for attacker_id, condition in since.items() if condition.defeated}
    riposte = riposte_that_lands([crossing.riposte for crossing in crossings], fallen_ids)
    weapon = aim.answering_attack(defender.sheet)
    assert weapon
    results, outcomes = [], list[Outcome]()
    for assault, crossing in zip(assaults, crossings, strict=True):
        attacker, clashes = assault.attacker, []
        is_struck_back = crossing.riposte is riposte and not assault.strike.is_only_parried
        if not is_struck_back or aim.hits(crossing.blow):
            clashes.append(Clash(attacker, assault.strike, ((_after(defender, outcomes), crossing.blow),)))
        if is_struck_back:
            attacker = attacker.having(since.get(attacker.id, attacker.condition))
            clashes.append(Clash(defender, Strike(weapon), ((attacker, riposte),), counter=True))
        volleys = []
        for clash in clashes:
            volley, landed = land(stage, clash)
            volleys.append(volley)
            outcomes += landed
        results.append(volleys)
    return results, outcomes
