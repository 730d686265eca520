"""/psi duel: telepathic combat."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from models.reports import Note, Report
from parsing.names import pick
from rules import limits
from rules.character import Character
from rules.combat import alterations, waiting
from rules.combat.attack import require_able
from rules.combat.waiting import Defence
from rules.errors import Refusal
from rules.rolls import roll_trait
from rules.sheet import Power
from rules.text.names import fold
from services.core import lookup, pools, presence
from services.core.request import Request
from services.core.table import Table
from services.fights.attack import check_targets
from services.fights.defence_answers import answer_of, awaited_among
from services.history.actions import action
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import perform
from services.history.reply import Reply
from services.turns import fight_entry, order
from supplements.fadad.facts.minds import DuelFought, ModeUsed, NoModeUsed
from supplements.fadad.rules.duels import (
    ATTACK_MODES,
    DEFENCE_MODES,
    Mode,
    best_defence,
    duel_modifier,
    penalty_tags,
)
from supplements.fadad.rules.psionics import PSP
from supplements.fadad.services.psi import require_psp


@action("duel")
@dataclass(frozen=True)
class Duel:
    who: str
    target: str
    attack: str
    defence: str
    waits: bool = False  # for the target's player, who may choose another mode
    mod: int = 0
    penalises: bool = False  # or else the card leaves Ego Whip's penalty to the GM

    def character_ids(self) -> Iterable[str]:
        return self.who, self.target

    def play(self, table: Table) -> Report:
        attacker, attack = table.character(self.who), _attack_mode(self.attack)
        answer, target = answer_of(table, self.target, self.waits), table.character(self.target)
        is_helpless = target.condition.helpless
        if is_helpless and answer and answer.how != "lapsed":
            answer = replace(answer, how="taken")
        defence = self._mode_in(answer, table, target)
        modifier = duel_modifier(attack, defence) if defence else 0
        roll = roll_trait(table.stage, "duel", attacker, attack.name, ("modes", modifier), ("", self.mod))
        table.bring_in(target)
        notes = [_pay(table, attacker, attack), *([_pay(table, target, defence)] if defence else [])]
        if answer is None or answer.how == "lapsed":
            known = (mode.name for mode in DEFENCE_MODES if not mode.cost or target.sheet.first_of(mode.name))
            blow = waiting.blow_at(target, tuple(dict.fromkeys([self.defence, *known])), any_trait=False)
            volley = waiting.unanswered(attacker.ref, attack.name, roll, blow, answer)
            return Report(notes=(*notes, *fight_entry.clash(table, attacker, target)), volleys=(volley,))
        shielding = replace(answer, trait=defence.name) if defence else answer
        check = waiting.resist(table.stage, "shield", roll, target, shielding, self.defence)
        if is_helpless and not self.waits:  # the answer to one that waited has a note of its own
            notes.append(Note(NoModeUsed(), target.ref))
        tags = penalty_tags(table.stage, attacker, attack) if check.won and self.penalises else ()
        if tags:
            table.apply(target, alterations.Alter(tags))
        notes += fight_entry.clash(table, attacker, target)
        headline = Note(DuelFought(attack.name, check.won, applied=bool(tags)), attacker.ref, target.ref)
        return Report(headline, tuple(notes), check, calls=(target.ref,) if check.won else ())

    def _mode_in(self, answer: Defence | None, table: Table, target: Character) -> Mode | None:
        """None if no mode is put up. One that is rolled for the player is one that they can pay for."""
        if answer is None or answer.how in ("taken", "lapsed"):
            return None
        mode, psp = _defence_mode(answer.trait or self.defence), pools.amount(table, target, PSP)
        if answer.how != "chosen" and mode.cost > psp:
            return best_defence(target.sheet, psp, _attack_mode(self.attack))
        return mode


def _pay(table: Table, duellist: Character, mode: Mode) -> Note:
    return Note(ModeUsed(mode.name, mode.cost, pools.change(table, duellist, PSP, -mode.cost)), duellist.ref)


def _attack_mode(text: str) -> Mode:
    return _mode("attack mode", text, ATTACK_MODES)


def _defence_mode(text: str) -> Mode:
    return _mode("defence mode", text, DEFENCE_MODES)


def _mode(what: str, text: str, modes: tuple[Mode, ...]) -> Mode:
    by_initials = next((mode for mode in modes if fold(mode.initials) == fold(text)), None)
    return by_initials or pick(what, text, {mode.name: mode for mode in modes})


async def duel(
    request: Request, target: str, attack_mode: str, defence_mode: str | None, who: str | None, mod: int = 0
) -> Reply[Card]:
    table, attacker = request.table, presence.play_as_named(request, who)
    defender = lookup.find(request, target)
    require_able(attacker, "duel")
    check_targets(request, attacker, Power("attack", ""), [defender])
    attack = _attack_mode(attack_mode)
    _require_mode(table, attacker, attack)
    if defence_mode:
        if not request.rights.may_play(defender):
            raise Refusal(
                f"{defender.name}'s defence is not yours to choose. "
                "Leave out defense, and they use their best."
            )
        if defender.condition.helpless:
            raise Refusal(f"{defender.name} is helpless, and can put up no mode. Leave out defense.")
        defence = _defence_mode(defence_mode)
        _require_mode(table, defender, defence)
    else:  # this table has no hold on a guest's PSP
        psp = pools.amount(table, defender, PSP) if table.has_joined(defender) else 0
        defence = best_defence(defender.sheet, psp, attack)
    order.mark_acted(table, attacker)
    waits = not defence_mode and bool(awaited_among(request, [defender]))
    fought = Duel(
        attacker.id, defender.id, attack.name, defence.name, waits, limits.bounded(mod), penalises=True
    )
    declared = player_command(names=[attacker, defender], numbers_of=[attacker] if mod else [])
    return await perform(request, fought, declared)


def _require_mode(table: Table, character: Character, mode: Mode) -> None:
    """Mind Blank is free, and anyone can try it."""
    if mode.cost and not character.sheet.first_of(mode.name):
        raise Refusal(
            f"{character.name} doesn't know {mode.name}. Add “Psi: {mode.name} Fair” with /sheet edit."
        )
    require_psp(table, character, mode.cost, mode.name)
