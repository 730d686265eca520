"""/attack: roll, defend, deal damage and mark the tracks, in one step."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle

from models.facts.conditions import DefencePicked, TooStunnedToAct
from models.pieces import LAST_ATTACK
from models.reports import Note, Report
from rules import limits
from rules.character import Character, CharacterRef
from rules.combat import aim, waiting
from rules.combat.attack import Strike, Volley, require_able, resolve
from rules.combat.waiting import Defence
from rules.errors import Refusal, UnknownName
from rules.names import plain
from rules.push import pay_for, try_push
from rules.sheet import Power, Sheet
from rules.turns import Turn
from services.core import lookup, seating
from services.core.notes import push_notes
from services.core.request import Request
from services.core.table import Table
from services.fights import defending
from services.fights.defence import read_defence
from services.history.actions import action
from services.history.cards import Card
from services.history.declaration import Declaration
from services.history.record import perform
from services.history.reply import Reply
from services.turns import order, passing
from sheet_text.typed_attack import choose_attack

# A GM's made-up attack needs no character behind it: a trap, a falling beam.
HAZARD = Character(CharacterRef("", "A hazard", npc=True), Sheet("A hazard"))


@dataclass(frozen=True)
class AttackOrder:
    """The command's options, as typed."""

    target: str
    attack: str | None = None
    who: str | None = None
    vs: str | None = None
    mod: int = 0
    damage: int = 0
    push: int = 0
    heroic: bool = False
    note: str | None = None
    spread: bool = False


@action("attack")
@dataclass(frozen=True)
class Attack:
    strikes: tuple[tuple[str, Strike], ...]  # with each attacker's id; they resolve one after another
    targets: tuple[str, ...]
    heroic: bool = False
    picked: str = ""  # the defence or difficulty, in words, if it was a player who chose it
    awaited: tuple[str, ...] = ()  # the targets whose players say how they defend
    aims: dict[str, str] = field(default_factory=dict)  # by attacker, if each has one target of its own
    turns: dict[str, Turn] = field(default_factory=dict)  # by attacker, any turn that is brought on for it
    note: str = ""

    def character_ids(self) -> Iterable[str]:
        return (*(attacker_id for attacker_id, _ in self.strikes), *self.targets)

    def play(self, table: Table) -> Report:
        volleys: list[Volley] = []
        notes: list[Note] = []
        made: list[tuple[Character, Strike]] = []  # beside the volleys
        for attacker_id, strike in self.strikes:
            if attacker_id in self.turns:
                notes += passing.pass_until(table, self.turns[attacker_id])
            attacker = attacker_of(table, attacker_id)
            if attacker.condition.helpless:
                if not attacker.condition.defeated:  # the board already shows those who are out for good
                    notes.append(Note(TooStunnedToAct(), attacker.ref))
                continue
            push = try_push(table.stage, attacker, strike.push, self.heroic)
            targets = self.targets_of(table, attacker)
            made.append((attacker, replace(strike, push=push.points if push else 0)))
            if any(target.id in self.awaited for target in targets):
                volley, marked = waiting.begin(table.stage, *made[-1], targets, self.awaited)
            else:
                volley, marked = resolve(table.stage, *made[-1], targets)
            volleys.append(volley)
            if self.picked:
                notes.append(Note(DefencePicked(self.picked, isinstance(strike.versus, int)), attacker.ref))
            table.save(*(character for character in (*targets, *marked) if character.id != HAZARD.id))
            if push:
                attacker, collapse = pay_for(table.stage, table.character(attacker_id), push)
                table.save(attacker)
                notes += push_notes(attacker, push, collapse)
        notes += order.engage(table, volleys)
        for defence in defending.answers_at(table):
            volleys = [
                _answered(table, volley, *how, defence) for volley, how in zip(volleys, made, strict=True)
            ]
        return Report(notes=tuple(notes), volleys=tuple(volleys), comment=self.note)

    def targets_of(self, table: Table, attacker: Character) -> list[Character]:
        """Nobody is hit by their own attack."""
        target_ids = (self.aims[attacker.id],) if attacker.id in self.aims else self.targets
        return [table.character(target_id) for target_id in target_ids if target_id != attacker.id]


def _answered(table: Table, volley: Volley, attacker: Character, strike: Strike, defence: Defence) -> Volley:
    """One answer meets each of a group's blows in turn."""
    if not any(blow.defences and blow.target.id == defence.by for blow in volley.blows):
        return volley
    volley, marked = waiting.finish(
        table.stage, volley, attacker, strike, table.character(defence.by), defence
    )
    table.save(*(character for character in marked if character.id != HAZARD.id))
    return volley


def attacker_of(table: Table, attacker_id: str) -> Character:
    """An empty id is a GM's attack by nobody."""
    return table.character(attacker_id) if attacker_id else HAZARD


async def attack(request: Request, typed: AttackOrder) -> Reply[Card]:
    planned = plan(request, typed)
    with_typed_numbers = []
    for attacker_id, strike in planned.strikes:
        attacker = attacker_of(request.table, attacker_id)
        if strike.attack not in attacker.sheet.attacks or typed.mod or typed.damage or typed.push:
            with_typed_numbers.append(attacker)
    if request.rights.is_gm and any(strike.defence_mod for _, strike in planned.strikes):
        with_typed_numbers += map(request.table.character, planned.targets)
    return await launch(request, planned, with_typed_numbers)


async def launch(request: Request, planned: Attack, numbers_of: Sequence[Character] = ()) -> Reply[Card]:
    """Make an attack that has passed `check`. `numbers_of` are those for whom numbers were typed."""
    table, versus = request.table, planned.strikes[0][1].versus
    attackers = [table.character(attacker_id) for attacker_id, _ in planned.strikes if attacker_id]
    targets = [table.character(target_id) for target_id in planned.targets]
    if not isinstance(versus, int):  # a difficulty gives no defence
        planned = replace(planned, awaited=defending.awaited_among(request, targets))
    for attacker in attackers:
        seating.play_as(request, attacker)
    _note_who_acts(table, planned)
    declared = Declaration(needs_gm=planned.heroic, names=attackers + targets, numbers_of=numbers_of)
    return await perform(request, planned, declared)


def _note_who_acts(table: Table, planned: Attack) -> None:
    """The attackers do, and so does a lone target who fights back."""
    turn = table.now
    for attacker_id, strike in planned.strikes:
        attacker, turn = attacker_of(table, attacker_id), planned.turns.get(attacker_id, turn)
        if attacker_id:
            order.mark_acted(table, attacker, turn)
        if attacker_id and len(attacker.sheet.attacks) > 1 and strike.attack in attacker.sheet.attacks:
            table.put(LAST_ATTACK, attacker_id, strike.attack.name)
        target, *others = planned.targets_of(table, attacker) or [attacker]
        answers_at_once = not others and target.id not in (*planned.awaited, attacker_id)
        if answers_at_once and aim.fights_back(table.stage, target, strike.versus):
            order.mark_acted(table, target, turn)


def plan(request: Request, typed: AttackOrder) -> Attack:
    """Resolve the names, and check that this attack may be made. It changes nothing."""
    request.rights.require_table()
    for number in (typed.mod, typed.damage, typed.push):
        limits.bounded(number)
    if typed.heroic:
        request.rights.require_gm("declare a push heroic")
    attackers = _attackers(request, typed)
    targets = lookup.find_several(request, typed.target)
    defence = read_defence(request, typed.vs or "", targets)
    strikes = []
    for attacker in attackers:
        weapon = choose_attack(attacker.sheet, typed.attack or "", request.table.ladder)
        strike = Strike(weapon, defence.versus, typed.mod, typed.damage, typed.push, defence.mod)
        strikes.append((attacker.id, strike))
    picked = "" if request.rights.is_gm else defence.words
    note = limits.short(plain(typed.note or ""), "A note")
    planned = Attack(tuple(strikes), tuple(target.id for target in targets), typed.heroic, picked, note=note)
    if typed.spread:
        planned = _spread(planned, attackers, targets)
    check(request, planned)
    return planned


def _spread(planned: Attack, attackers: list[Character], targets: list[Character]) -> Attack:
    """Each attacker who can act takes the next of the targets who are standing and in sight."""
    if len(attackers) < 2:
        raise Refusal("spread shares the targets out among several attackers. Name a group in who.")
    if any(attacker in targets for attacker in attackers):
        raise Refusal("With spread, none of the attackers can be among the targets. Name each just once.")
    able = [attacker.id for attacker in attackers if not attacker.condition.helpless]
    in_sight = [target for target in targets if not target.hidden] or targets
    standing = [target.id for target in in_sight if not target.condition.defeated] or [in_sight[0].id]
    aims = dict(zip(able, cycle(standing)))
    return replace(planned, aims=aims, targets=tuple(dict.fromkeys(aims.values())))


def check(request: Request, planned: Attack) -> None:
    """Refuse an attack that nobody can make, or that the caller may not aim at these targets."""
    attackers = [attacker_of(request.table, attacker_id) for attacker_id, _ in planned.strikes]
    if all(attacker.condition.helpless for attacker in attackers):
        if len(attackers) > 1:
            raise Refusal("None of them can attack: all are helpless. /board shows how they are.")
        require_able(attackers[0])
    for attacker, (_, strike) in zip(attackers, planned.strikes, strict=True):
        weapon = strike.attack
        if strike.push and weapon.effect and "transform" not in weapon.marks:
            raise Refusal(f"{weapon.name} does no damage, so a push would add nothing. Leave out push.")
        if not attacker.condition.helpless:
            check_targets(request, attacker, weapon, planned.targets_of(request.table, attacker))


def check_targets(request: Request, attacker: Character, weapon: Power, targets: Iterable[Character]) -> None:
    """A player needs `pvp` to attack a hero, and an area to attack several. A GM needs neither."""
    others = [target for target in targets if target.id != attacker.id]
    if not others:
        raise Refusal(f"{attacker.name} can't be their own target. Choose another, or ask a GM for /damage.")
    if request.rights.is_gm:
        return
    heroes = [target for target in others if not target.npc]
    if heroes and not request.table.rules.pvp:
        raise Refusal(
            f"Only a GM attacks a player's character such as {heroes[0].name}, unless a GM allows it "
            "with /table set pvp on."
        )
    if len(others) > 1 and not weapon.has_area:
        raise Refusal(
            f"{weapon.name or 'That attack'} has no area, so it takes one target, such as "
            f"{others[0].name}. An attack gets one from words such as “Poor area” on its line."
        )


def _attackers(request: Request, typed: AttackOrder) -> list[Character]:
    if not typed.who and typed.attack and request.rights.is_gm and not lookup.own(request):
        try:
            choose_attack(HAZARD.sheet, typed.attack, request.table.ladder)
        except Refusal as refusal:
            if isinstance(refusal, UnknownName) and set(refusal.near) & set(request.table.ladder.words):
                raise
            raise Refusal(
                "Name the attacker in who. An attack by nobody takes numbers, such as Great +6."
            ) from None
        return [HAZARD]
    attackers = (
        lookup.find_several(request, typed.who) if typed.who else [lookup.named_or_usual(request, None)]
    )
    for attacker in attackers:
        request.rights.require_may_play(attacker)
    return attackers
