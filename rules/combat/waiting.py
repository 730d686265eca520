"""Attacks that wait for the defender's player to say how they defend."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from rules.character import Character, CharacterRef
from rules.combat import aim
from rules.combat.attack import Blow, Strike, Volley, attack_key, contest, land
from rules.condition import Condition
from rules.ladder import POOR
from rules.names import fold, words_in
from rules.rolls import Check, Roll, opposed, roll_trait, unopposed
from rules.stage import Stage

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

    @property
    def was_helpless(self) -> bool:
        return self.by in self.conditions and self.conditions[self.by].helpless


def defences_of(stage: Stage, target: Character, strike: Strike, is_alone: bool) -> tuple[str, ...]:
    """What a target is offered, the usual defence first."""
    usual = [aim.defending_trait(stage, strike.attack, target, strike.versus)]
    if is_alone and aim.fights_back(stage, target, strike.versus):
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
) -> tuple[Volley, list[Character]]:
    """As `resolve`, but the blows at the `awaited` targets are left waiting."""
    roll = aim.attack_roll(stage, attack_key(attacker), attacker, strike.attack, strike.mod)
    is_alone = len(targets) == 1
    blows = (blow_at(target, defences_of(stage, target, strike, is_alone)) for target in targets)
    lacks_skill = aim.lacks_skill(attacker.sheet, strike.attack)
    volley = Volley(
        attacker.ref, strike.attack.name, roll, tuple(blows), strike.attack.effect, lacks_skill=lacks_skill
    )
    at_once = [target for target in targets if target.id not in awaited]
    if not at_once:
        return volley, []
    landed, marked = land(stage, contest(stage, attacker, strike, at_once, may_fight_back=False))
    return _with_blows(volley, landed), marked


def finish(
    stage: Stage, volley: Volley, attacker: Character, strike: Strike, target: Character, defence: Defence
) -> tuple[Volley, list[Character]]:
    """Land one waiting blow, with the dice that the volley has rolled. `attacker` is as it was then."""
    if defence.how == "lapsed":
        return lapsed(volley, target.id), []
    if defence.how == "taken":
        strike = replace(strike, versus=TAKEN_AT)
    elif defence.trait and fold(defence.trait) != fold(str(strike.versus)):
        strike = replace(strike, versus=defence.trait, defence_mod=0)
    clash = contest(stage, attacker, strike, [target], may_fight_back=len(volley.blows) == 1)
    if not clash.counter:
        landed, marked = land(stage, clash)
        return _with_blows(volley, landed), marked
    ((_, check),) = clash.checks
    struck = attacker.having(defence.conditions.get(attacker.id, attacker.condition))
    counter, marked = land(stage, replace(clash, checks=((struck, check),)))
    return replace(counter, waited=True), marked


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
    stage: Stage, key: str, roll: Roll, target: Character, defence: Defence, usual: str, mod: int = 0
) -> Check:
    """Judge such a contest's roll against the answer."""
    if defence.how == "taken":
        return unopposed(stage, roll, TAKEN_AT)
    return opposed(roll, roll_trait(stage, key, target, defence.trait or usual, ("", mod)))
