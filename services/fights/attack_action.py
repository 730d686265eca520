"""An attack as it is stored and played: one attacker or several, on one target or several."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from models.facts.conditions import (
    AttackAssumed,
    DefencePicked,
    OnlyParries,
    Outnumbered,
    PotentialReplaced,
    TooStunnedToAct,
)
from models.facts.scenes import AreaCovered, AtDistance
from models.reports import Note, Offer, Report
from rules.character import Character, CharacterRef
from rules.combat import aim, melee, waiting
from rules.combat.attack import Strike, Volley, resolve
from rules.combat.melee import Assault
from rules.combat.waiting import Defence
from rules.effects import Outcome
from rules.push import Push, try_push
from rules.reach import range_of
from rules.sheet import Power, Sheet
from rules.turns import Turn
from services.core.notes import pay_for_push
from services.core.table import Table
from services.fights import attack_readiness, defence_answers
from services.history.actions import action
from services.turns import fight_entry, turn_change
from services.turns.bouts import foes_so_far, wounded_by

# A GM's made-up attack needs no character behind it: a trap, a falling beam.
HAZARD = Character(CharacterRef("", "A hazard", npc=True), Sheet("A hazard"))


def attacker_of(table: Table, attacker_id: str) -> Character:
    """An empty id is a GM's attack by nobody."""
    return table.character(attacker_id) if attacker_id else HAZARD


@action("attack")
@dataclass(frozen=True)
class Attack:
    strikes: tuple[tuple[str, Strike], ...]  # with each attacker's id; they resolve one after another
    targets: tuple[str, ...]
    heroic: bool = False
    picked: str = ""  # the defence or difficulty, in words, if it was a player who chose it
    awaited: tuple[str, ...] = ()  # the targets whose players say how they defend
    aims: dict[str, str] = field(default_factory=dict)  # by attacker, if each has one target of its own
    turns: dict[str, Turn] = field(default_factory=dict)  # by attacker, the turn to pass to before it attacks
    note: str = ""
    offers: tuple[Offer, ...] = ()  # to complete the attacker's sheet
    assumed: tuple[str, ...] = ()  # the attackers whose skill nobody chose
    note_stands: bool = False
    distance: int | None = None  # in metres

    def character_ids(self) -> Iterable[str]:
        return (*(attacker_id for attacker_id, _ in self.strikes), *self.targets)

    def play(self, table: Table) -> Report:
        return _Playing(self, table).report()

    def target_ids(self, attacker_id: str, strike: Strike) -> list[str]:
        """Nobody is hit by their own attack, but one may alter oneself."""
        target_ids = (self.aims[attacker_id],) if attacker_id in self.aims else self.targets
        power = strike.attack
        takes_its_user = power.is_boon or (power.effect and bool(power.shifts) and len(target_ids) == 1)
        return [target_id for target_id in target_ids if target_id != attacker_id or takes_its_user]

    def targets_of(self, table: Table, attacker_id: str, strike: Strike) -> list[Character]:
        return list(map(table.character, self.target_ids(attacker_id, strike)))

    def melee_pairs(self) -> Iterator[tuple[str, str]]:
        for attacker_id, strike in self.strikes:
            target_ids = self.target_ids(attacker_id, strike)
            if strike.attack.is_melee and not strike.attack.is_boon and len(target_ids) == 1:
                yield attacker_id, target_ids[0]

    def with_foes_counted(self, table: Table) -> "Attack":
        """Tell each strike how many are upon its target and its attacker, where the table's rules ask."""
        foes: dict[str, set[str]] = {}
        for attacker_id, strike in self.strikes:
            can_act = attacker_id in self.turns or not attacker_of(table, attacker_id).condition.helpless
            for target_id in (
                self.target_ids(attacker_id, strike)
                if can_act and aim.outnumbers(table.rules, strike.attack)
                else ()
            ):
                foes.setdefault(target_id, set()).add(attacker_id)
        in_melee = dict(self.melee_pairs())

        def counted(attacker_id: str, strike: Strike) -> Strike:
            upon = [
                foes[found]
                for found in self.target_ids(attacker_id, strike)
                if attacker_id in foes.get(found, ())
            ]
            if not upon or attacker_id not in in_melee:
                return replace(strike, foes=min(map(len, upon), default=1))
            target_id, turn = in_melee[attacker_id], self.turns.get(attacker_id, table.now)
            return replace(
                strike,
                foes=len(upon[0] | foes_so_far(table, target_id, turn)),
                own_foes=len({target_id} | foes_so_far(table, attacker_id, turn)),
                is_only_parried=wounded_by(table, target_id, turn) not in ("", attacker_id),
            )

        return replace(self, strikes=tuple((by, counted(by, strike)) for by, strike in self.strikes))


def _replaced_potential(attacker: Character, used: Power) -> Iterator[Note]:
    usual = next((power for power in attacker.sheet.attacks if power.name == used.name), None)
    if usual and usual.rank and used not in attacker.sheet.attacks and used.rank != usual.rank:
        yield Note(PotentialReplaced(used.name, used.rank, usual.rank), attacker.ref)


@dataclass(eq=False)
class _Part:
    """One attacker's part in the attack."""

    assault: Assault
    push: Push | None
    volleys: list[Volley] = field(default_factory=list)  # its own, and any riposte at it


@dataclass
class _Playing:
    attack: Attack
    table: Table
    parts: list[_Part] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    closing_in: dict[str, list[_Part]] = field(default_factory=dict)  # on each who will fight them all

    def report(self) -> Report:
        attack, table = self.attack, self.table
        aims = [attack.target_ids(attacker_id, strike) for attacker_id, strike in attack.strikes]
        last_on = {target_id: place for place, aimed_at in enumerate(aims) for target_id in aimed_at}
        for place, (attacker_id, strike) in enumerate(attack.strikes):
            if attacker_id in attack.turns:
                self.notes += turn_change.pass_until(table, attack.turns[attacker_id])
            self._take_part(attacker_of(table, attacker_id), strike)
            for target_id in [found for found in self.closing_in if last_on[found] == place]:
                self._fight_out(target_id)
        self.notes += fight_entry.engage(table, self._volleys())
        for defence in defence_answers.answers_at(table):
            self._answer(defence)
        volleys = self._volleys()
        notes = (*self._outnumbered(), *self.notes)
        return Report(
            notes=notes,
            volleys=volleys,
            comment=attack.note if volleys else "",
            comment_stands=attack.note_stands,
            offers=attack.offers,
        )

    def _volleys(self) -> tuple[Volley, ...]:
        return tuple(volley for part in self.parts for volley in part.volleys)

    def _take_part(self, attacker: Character, strike: Strike) -> None:
        attack, table, stage = self.attack, self.table, self.table.stage
        if attacker.condition.helpless:
            if not attacker.condition.defeated:  # the board already shows those who are out for good
                self.notes.append(Note(TooStunnedToAct(), attacker.ref))
            return
        is_ready, notes = attack_readiness.make_ready(table, attacker, strike.attack)
        self.notes += notes
        if not is_ready:
            return
        push = try_push(stage, attacker, strike.push, attack.heroic)
        strike = replace(strike, push=push.points if push else 0)
        part, targets = _Part(Assault(attacker, strike), push), attack.targets_of(table, attacker.id, strike)
        self.parts.append(part)
        self.notes += _replaced_potential(attacker, strike.attack)
        if attacker.id in attack.assumed:
            self.notes.append(Note(AttackAssumed(strike.attack.skill), attacker.ref))
        if attack.picked:
            self.notes.append(
                Note(DefencePicked(attack.picked, isinstance(strike.versus, int)), attacker.ref)
            )
        self._tell_of_reach(attacker, strike.attack, targets)
        table.bring_in(*targets)
        awaited_ids = waiting.awaited_by(stage, part.assault, targets, attack.awaited)
        if awaited_ids:
            volley, outcomes = waiting.begin(stage, attacker, strike, targets, awaited_ids)
        elif strike.is_answered_by(stage, attacker, targets):
            self.closing_in.setdefault(targets[0].id, []).append(part)
            if strike.foes == 1:
                self._fight_out(targets[0].id)
            return
        else:
            volley, outcomes = resolve(stage, attacker, strike, targets)
        part.volleys = [volley]
        self._keep(outcomes)
        self._pay_for_push(part)

    def _tell_of_reach(self, attacker: Character, power: Power, targets: list[Character]) -> None:
        """Of the first attacker only. An attack on one target makes no use of its area."""
        distance, in_sight = self.attack.distance, [target for target in targets if not target.hidden]
        if len(self.parts) > 1 or not in_sight:
            return
        if distance is not None:
            self.notes.append(Note(AtDistance(distance, range_of(power) is not None), attacker.ref))
        if power.area is not None and (len(in_sight) > 1 or distance is not None):
            self.notes.append(Note(AreaCovered(power.area), attacker.ref))

    def _fight_out(self, defender_id: str) -> None:
        parts, defender = self.closing_in.pop(defender_id), self.table.character(defender_id)
        assaults = [part.assault for part in parts]
        self._give(parts, *melee.meet(self.table.stage, assaults, defender))
        if all(assault.strike.is_only_parried for assault in assaults):
            self.notes.append(Note(OnlyParries(), defender.ref))
        for part in parts:
            self._pay_for_push(part)

    def _answer(self, defence: Defence) -> None:
        """One answer meets each of a group's blows in turn, but fights back at them all at once."""
        table = self.table
        in_melee = [part for part in self.parts if waiting.is_fought_back(part.volleys[0], defence)]
        for part in self.parts:
            if part not in in_melee and waiting.waits_for(part.volleys[0], defence.by):
                target = table.character(defence.by)
                volley, outcomes = waiting.finish(table.stage, part.volleys[0], part.assault, target, defence)
                self._give([part], [[volley]], outcomes)
        if in_melee:
            assaults, defender = [part.assault for part in in_melee], table.character(defence.by)
            if defence.wounded not in ("", *(assault.attacker.id for assault in assaults)):
                self.notes.append(Note(OnlyParries(), defender.ref))
            self._give(in_melee, *waiting.fight_back(table.stage, assaults, defender, defence))

    def _give(self, parts: list[_Part], results: list[list[Volley]], outcomes: list[Outcome]) -> None:
        """They move to the end, so that the card lists blows in the order in which they landed."""
        for part, volleys in zip(parts, results, strict=True):
            part.volleys = volleys
        self.parts = [*(part for part in self.parts if part not in parts), *parts]
        self._keep(outcomes)

    def _keep(self, outcomes: list[Outcome]) -> None:
        self.table.keep(outcome for outcome in outcomes if outcome.character.id != HAZARD.id)

    def _pay_for_push(self, part: _Part) -> None:
        if part.push:
            self.notes += pay_for_push(self.table, part.assault.attacker, part.push)

    def _outnumbered(self) -> list[Note]:
        """A card of several attacks shows no sums, so it says who defends at a penalty."""
        pressed: dict[CharacterRef, int] = {}
        for part in self.parts:
            for volley in part.volleys if part.assault.strike.foes > 1 else ():
                contesting = [blow.target for blow in volley.blows if blow.is_contested]
                pressed |= dict.fromkeys(
                    [volley.attacker] if volley.counter else contesting, part.assault.strike.foes
                )
        return [Note(Outnumbered(foes), defender) for defender, foes in pressed.items()]
