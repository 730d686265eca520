"""/recover, /aid and /rest."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from models.facts.conditions import Rested, RestTaken, StunWoreOff, TookRecovery, WoundsMending
from models.pacing import paced
from models.reports import Note, Report
from parsing.durations import read_minutes
from parsing.names import pick_name
from rules import limits
from rules.character import Character
from rules.combat import recovery
from rules.combat.attack import require_able
from rules.condition import Wound
from rules.effects import Outcome
from rules.errors import Refusal
from rules.text.names import plain
from services.core import lookup, presence
from services.core.request import Request
from services.core.table import Table
from services.fights.remedies import require_gm_to_heal, with_remedy
from services.history.actions import action
from services.history.cards import Card
from services.history.declaration import Declaration, gm_command, player_command
from services.history.record import perform, record
from services.history.reply import Reply
from services.turns import order
from services.turns.turn_change import try_to_wake, waking

USUAL_REST = "sleeping"


@action("recover")
@dataclass(frozen=True)
class Recover:
    who: str

    def character_ids(self) -> Iterable[str]:
        return (self.who,)

    def play(self, table: Table) -> Report:
        character = table.character(self.who)
        if not table.now.fight:
            character = table.apply(character, recovery.IdleRound()).character
        if character.condition.unconscious:
            note, check = try_to_wake(table, character)
        elif character.condition.stunned:
            table.apply(character, recovery.ShakeOff())
            return Report(Note(StunWoreOff(), character.ref), tone="good")
        else:
            check = recovery.roll_to_recover(table.stage, character)
            note = Note(TookRecovery(recovery.recovers(check), character.condition.words), character.ref)
            if recovery.recovers(check):
                note = note.telling(table.apply(character, recovery.Ease()).result)
        return Report(note, check=check, tone="good" if recovery.recovers(check) else "bad")


async def recover(request: Request, who: str | None) -> Reply[Card]:
    """In a fight, a recovery is an action. Outside one, a round passes for this character."""
    table, character = request.table, presence.play_as_named(request, who)
    condition = character.condition
    if not condition.carries_stun:
        no_stun = (
            f"{character.name} has no stun to recover from. Wounds take /treat, or a GM's /heal or /rest."
        )
        raise with_remedy(request, no_stun, character)
    if order.slot_of(table, character) or not (condition.stunned or condition.unconscious):
        require_able(character, "take a recovery")
    elif condition.unconscious and not recovery.rolls_to_wake(character):
        raise with_remedy(
            request, f"{character.name} is past waking alone. It takes /aid, or a GM's /heal.", character
        )
    else:
        _require_not_just_roused(table, character)
    order.mark_recovering(table, character)
    return await perform(request, Recover(character.id), player_command(names=[character]))


def _require_not_just_roused(table: Table, character: Character) -> None:
    if recovery.roused_this_round(character.condition, table.now):
        raise Refusal(f"{character.name} has had a box cleared this round. Try again next round.")


async def aid(request: Request, who: str, by: str | None) -> Reply[Card]:
    """Clear one Unconscious box, with no roll. A GM needs no character to give the aid."""
    table, patient = request.table, lookup.find(request, who)
    helper = None if request.rights.is_gm and not by else _helper(request, patient, by)
    if not patient.condition.unconscious:
        must_wait = patient.condition.stunned and order.slot_of(table, patient)
        way_out = "Stunned wears off after a full round" if must_wait else "Milder stun takes /recover"
        if any(patient.condition.wounds) and not patient.condition.carries_stun:
            way_out = "Wounds take /treat"
        raise with_remedy(
            request, f"{patient.name} is not Unconscious, and aid only rouses. {way_out}.", patient
        )
    if helper:
        require_able(helper, "give aid")
        order.mark_acted(table, helper)
    _require_not_just_roused(table, patient)
    aided = waking(table.apply(patient, recovery.Rouse()), needs_healing=patient.condition.crippled)
    aided = replace(aided, other=helper.ref if helper else None)
    declared = Declaration(needs_gm=helper is None, names=[patient, helper] if helper else [patient])
    return await record(request, Report(notes=(aided,), tone="good"), declared)


def _helper(request: Request, patient: Character, by: str | None) -> Character:
    """A player whose usual character is the patient means their other one."""
    others = [
        hero for hero in lookup.own(request) if hero.id != patient.id and request.table.has_joined(hero)
    ]
    helper = others[0] if not by and len(others) == 1 else presence.play_as_named(request, by)
    if helper.id == patient.id:
        raise Refusal(f"{patient.name} needs someone else's aid. Ask another player, or name a helper in by.")
    return helper


def ways_to_rest(table: Table) -> list[str]:
    added = (way for hooks in table.supplements for way in hooks.ways_to_rest)
    return list(dict.fromkeys([*added, USUAL_REST]))


async def rest(request: Request, length: str, how: str | None, who: str | None) -> Reply[Card]:
    require_gm_to_heal(request, "call a rest", who)
    table = request.table
    minutes = read_minutes(limits.short(length, "A time", limits.NAME))
    how = pick_name("way to rest", how or USUAL_REST, ways_to_rest(table))
    resting = lookup.named_or_heroes(request, who)
    notes: list[Note] = []
    async for character in paced(resting):
        rested = table.apply(character, recovery.Rest(minutes))
        added: list[Note] = []
        for hooks in table.supplements:
            added += hooks.in_a_rest(table, table.character(character.id), minutes)
            if table.has_joined(character):
                added += hooks.after_rest(table, table.character(character.id), minutes, how)
        notes += [*_rest_notes(rested, table.character(character.id)), *added]
    title = RestTaken(plain(length), None if how == USUAL_REST else how)
    return await record(
        request, Report(notes=tuple(notes), title=title, tone="good"), gm_command(names=resting)
    )


def _rest_notes(rested: Outcome, after: Character) -> Iterator[Note]:
    """`after` is the character once the supplements have had their say too."""
    was, now = rested.before, after.condition
    yield Note(Rested(was.words, now.words, bool(was.drains)), after.ref, effect=rested.key)
    mending = tuple(Wound(wound.row, wound.minutes) for wound in now.rested if wound.minutes)
    if mending and not now.wound_points:  # it tells of boxes, which lost levels don't have
        yield Note(WoundsMending(mending), after.ref)
