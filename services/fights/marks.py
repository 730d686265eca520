"""/damage, /heal and /power toggle: changing a condition by hand."""

from dataclasses import replace

from models.facts.conditions import PowerSwitched
from models.facts.history import Subject
from models.pieces import CONDITION
from models.reports import Note, Report
from rules import limits
from rules.combat import by_hand
from rules.errors import Refusal
from rules.names import fold, pick
from services.core import lookup, seating
from services.core.notes import healing_note, marks_note
from services.core.request import Request
from services.history.cards import Card
from services.history.declaration import gm_command, player_command
from services.history.record import record
from services.history.reply import Reply


async def damage(request: Request, who: str, amount: str) -> Reply[Card]:
    request.rights.require_gm("deal damage")
    table, targets, notes = request.table, lookup.find_several(request, who), []
    for target in targets:
        marked, marks, harm = by_hand.deal(table.stage, target, limits.short(amount, "An amount"))
        table.save(marked)
        # Even a blow that finds no box free builds on those that filled them.
        table.state.affirm(CONDITION.piece(table.id, marked.id), marked.condition)
        notes.append(marks_note(marked, marks, harm, by_hand.box_to_mark(amount)))
    calls = tuple(target.ref for target in targets)
    report = Report(notes=tuple(notes), title=Subject("damage"), tone="harm", calls=calls)
    return await record(request, report, gm_command(names=targets))


async def heal(request: Request, who: str, what: str) -> Reply[Card]:
    request.rights.require_gm("heal")
    table, patients = request.table, lookup.find_several(request, who)
    cured = [by_hand.heal(table.stage, patient, limits.short(what, "A cure")) for patient in patients]
    if cured == patients and (box := by_hand.box_to_heal(what)):
        first = patients[0]
        raise Refusal(
            f"No {box} box is marked: {first.name} is {first.condition.summary}. Name a marked one."
        )
    table.save(*(patient for patient in cured if patient not in patients))
    notes = tuple(healing_note(before, after, what) for before, after in zip(patients, cured, strict=True))
    report = Report(notes=notes, title=Subject("healing"), tone="good")
    return await record(request, report, gm_command(names=patients))


async def toggle_power(request: Request, name: str, who: str | None) -> Reply[Card]:
    table, character = request.table, seating.play_as_named(request, who)
    powers = {power.name: power for power in character.sheet.powers if power.switchable}
    way_out = "" if powers else f"{character.name} has nothing that can be switched off."
    power, condition = pick("power to switch", name, powers, way_out), character.condition
    was_on = condition.is_on(power.name)
    if condition.unconscious and not was_on and not request.rights.is_gm:
        raise Refusal(f"{character.name} is Unconscious, and can't switch anything on. Wait until they wake.")
    others_off = tuple(other for other in condition.powers_off if fold(other) != fold(power.name))
    powers_off = (*others_off, power.name) if was_on else others_off
    table.save(character.having(replace(condition, powers_off=powers_off)))
    note = Note(PowerSwitched(power.name, on=not was_on), character.ref)
    report = Report(note, audience="gm" if table.has_secret_numbers(character) else "table")
    return await record(request, report, player_command(names=[character]))
