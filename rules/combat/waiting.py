"""Attacks that wait for the defender's player to say how they defend."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from rules.character import Character, CharacterRef
from rules.combat import aim, melee
from rules.combat.attack import Blow, Strike, Volley, attack_key, resolve
from rules.combat.melee import Assault
from rules.condition import Condition
from rules.effects import Outcome
from rules.ladder import POOR
from rules.rolls import Check, Roll, opposed, roll_trait, unopposed
from rules.stage import Stage
from rules.text.names import fold, words_in

FIGHT_BACK = "Fight back"
TAKEN_AT = POOR  # as the helpless are
_DEFENDING_WORDS = {"dodge", "dodging", "evade", "evasion", "parry", "block", "shield", "defense", "defence"}
_MOST_DEFENCES = 4

# The first two are the player's. The next three roll the usual defence for them. At the last, they had gone.
How = Literal["chosen", "taken", "for them", "turn passed", "fight ended", "lapsed"]


@dataclass(frozen=True)
class Defence:
    """The answer to a waiting attack."""

    by: str  # the defender's id
    how: How = "chosen"
    trait: str = ""  # empty for the usual one
    # As they stood at the answer: the defender's, and those of attackers whom it may strike back at.
    conditions: dict[str, Condition] = field(default_factory=dict)
    pressed_by: int | None = None  # a member's id, unless it was the defender's own player
    wounded: str = ""  # the id of the foe whom the defender had hit in that round, by the time of the answer

    @property
    def was_helpless(self) -> bool:
        return self.by in self.conditions and self.conditions[self.by].helpless


def awaited_by(
    stage: Stage, assault: Assault, targets: Sequence[Character], player_defends: Collection[str]
) -> list[str]:
    """The ids of the targets that this attack waits for: of those whose players defend, any that can."""
    attacker, strike = assault.attacker, assault.strike
    if aim.difficulty_of(stage.rules, strike.attack, strike.versus) is not None:
        return []
    unwilling = (target for target in targets if not aim.is_willing(attacker, strike.attack, target))
    return [target.id for target in unwilling if target.id in player_defends]


def defences_of(
    stage: Stage, target: Character, strike: Strike, fights_back: bool = False
) -> tuple[str, ...]:
    """What a target is offered, the usual defence first."""
    usual = [aim.defending_trait(stage, strike.attack, target, strike.versus)]
    if fights_back:
        usual.insert(0, FIGHT_BACK)
    others = [
        trait.name for trait in target.sheet.traits if _DEFENDING_WORDS.intersection(words_in(trait.name))
    ]
    named = (
        target.sheet.first_of(name) or name for name in (*usual, *([] if strike.attack.mental else others))
    )
    return tuple(dict.fromkeys(named))[:_MOST_DEFENCES]


def blow_at(target: Character, defences: tuple[str, ...], any_trait: bool = True) -> Blow:
    """One that has yet to be answered."""
    return Blow("", target.ref, None, hit=False, defences=defences, any_trait=any_trait)


def begin(
    stage: Stage, attacker: Character, strike: Strike, targets: Sequence[Character], awaited: Collection[str]
) -> tuple[Volley, list[Outcome]]:
    """As `resolve`, but the blows at the `awaited` targets are left waiting."""
    roll = aim.attack_roll(stage, attack_key(attacker), attacker, strike.attack, *strike.terms)
    fights_back = strike.is_answered_by(stage, attacker, targets)
    blows = (blow_at(target, defences_of(stage, target, strike, fights_back)) for target in targets)
    lacks_skill = aim.lacks_skill(attacker.sheet, strike.attack)
    volley = Volley(
        attacker.ref,
        strike.attack.name,
        roll,
        tuple(blows),
        strike.attack.effect,
        lacks_skill=lacks_skill,
        pull=strike.pull,
    )
    at_once = [target for target in targets if target.id not in awaited]
    if not at_once:
        return volley, []
    landed, outcomes = resolve(stage, attacker, strike, at_once)
    return _with_blows(volley, landed), outcomes


def waits_for(volley: Volley, target_id: str) -> bool:
    return any(blow.defences and blow.target.id == target_id for blow in volley.blows)


def is_fought_back(volley: Volley, defence: Defence) -> bool:
    """Whether this answer meets the volley with the defender's own attack."""
    blow = volley.blows[0]
    is_offered = blow.target.id == defence.by and blow.defences[:1] == (FIGHT_BACK,)
    return is_offered and not defence.trait and defence.how not in ("taken", "lapsed")


def fight_back(
    stage: Stage, assaults: Sequence[Assault], defender: Character, defence: Defence
) -> tuple[list[list[Volley]], list[Outcome]]:
    """As `melee.meet`, for attacks that have waited. Each attacker rolls as it was then."""
    assaults = [
        replace(
            assault,
            strike=replace(assault.strike, is_only_parried=defence.wounded not in ("", assault.attacker.id)),
        )
        for assault in assaults
    ]
    results, outcomes = melee.meet(stage, assaults, defender, defence.conditions)
    for volleys in results:
        volleys[:] = [replace(volley, waited=volley.counter) for volley in volleys]
    return results, outcomes


def finish(
    stage: Stage, volley: Volley, assault: Assault, target: Character, defence: Defence
) -> tuple[Volley, list[Outcome]]:
    """Land one waiting blow, with the dice that the volley has rolled. Its attacker is as it was then."""
    strike = assault.strike
    if defence.how == "lapsed":
        return lapsed(volley, target.id), []
    if defence.how == "taken":
        strike = replace(strike, versus=TAKEN_AT)
    elif defence.trait and fold(defence.trait) != fold(str(strike.versus)):
        strike = replace(strike, versus=defence.trait, defence_mod=0)
    landed, outcomes = resolve(stage, assault.attacker, strike, [target])
    return _with_blows(volley, landed), outcomes


def lapsed(volley: Volley, target_id: str) -> Volley:
    """The target has gone, so its blow comes to nothing."""
    gone = (replace(blow, defences=(), lapsed=True) for blow in volley.blows if blow.target.id == target_id)
    return _with_blows(volley, replace(volley, blows=tuple(gone)))


def _with_blows(volley: Volley, landed: Volley) -> Volley:
    by_target = {blow.target.id: blow for blow in landed.blows}
    return replace(
        volley,
        blows=tuple(by_target.get(blow.target.id, blow) for blow in volley.blows),
        potential=volley.potential if landed.potential is None else landed.potential,
        pieces=landed.pieces or volley.pieces,
    )


def unanswered(
    attacker: CharacterRef, name: str, roll: Roll | None, blow: Blow, defence: Defence | None
) -> Volley:
    """What a contest such as a duel shows while it waits, or once it has lapsed."""
    volley = Volley(attacker, name, roll, (blow,), effect=True)
    return volley if defence is None else lapsed(volley, blow.target.id)


def resist(
    stage: Stage,
    key: str,
    roll: Roll,
    target: Character,
    defence: Defence,
    usual: str,
    *extra: tuple[str, int],
) -> Check:
    """Judge such a contest's roll against the answer."""
    if defence.how == "taken" or aim.is_sitting(target):
        return unopposed(stage, roll, TAKEN_AT)
    return opposed(roll, roll_trait(stage, key, target, defence.trait or usual, *extra))
