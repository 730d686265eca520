"""/damage and /heal: changing marks by hand."""

from models.facts.history import Subject
from models.pieces import CONDITION
from models.reports import Report
from parsing.amounts import read_amount, read_cure
from rules.combat import by_hand
from rules.combat.by_hand import Heal
from rules.effects import apply
from rules.errors import Refusal
from services.core import lookup
from services.core.notes import healing_note, marks_note
from services.core.request import Request
from services.history.cards import Card
from services.history.declaration import gm_command
from services.history.record import record
from services.history.reply import Reply


async def damage(request: Request, who: str, amount: str) -> Reply[Card]:
    request.rights.require_gm("deal damage")
    table, targets, notes = request.table, lookup.find_several(request, who), []
    dealt = read_amount(amount)
    for target in targets:
        outcome = table.apply(target, by_hand.injury_from(table.rules, target, dealt))
        # Even a blow that finds no box free builds on those that filled them.
        table.state.affirm(CONDITION.piece(table.id, target.id), outcome.character.condition)
        notes.append(marks_note(outcome))
    calls = tuple(target.ref for target in targets)
    report = Report(notes=tuple(notes), title=Subject("damage"), tone="harm", calls=calls)
    return await record(request, report, gm_command(names=targets))


async def heal(request: Request, who: str, what: str) -> Reply[Card]:
    request.rights.require_gm("heal")
    table, patients = request.table, lookup.find_several(request, who)
    cure = read_cure(what, table.ladder)
    outcomes = [apply(table.stage, patient, Heal(cure), key=f"heal:{patient.id}") for patient in patients]
    if cure in by_hand.BOXES and not any(outcome.changed for outcome in outcomes):
        first = patients[0]
        raise Refusal(
            f"No {cure} box is marked: {first.name} is {first.condition.summary}. Name a marked one."
        )
    table.keep(outcome for outcome in outcomes if outcome.changed or table.is_present(outcome.character))
    notes = tuple(map(healing_note, outcomes))
    report = Report(notes=notes, title=Subject("healing"), tone="good")
    return await record(request, report, gm_command(names=patients))
