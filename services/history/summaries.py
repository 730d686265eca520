"""What each event comes to by itself, for the log and for an undo's list."""

from collections.abc import Sequence
from dataclasses import replace

from models.events import Event
from models.facts.conditions import Defended
from models.facts.history import PointSpent
from models.reports import Note, Report
from services.history.cards import latest_reports


def summaries(events: Sequence[Event]) -> dict[int, Report]:
    """By id. An action has its final result among these events, and each point or defence only itself."""
    final = latest_reports(sorted(events, key=lambda event: event.seq))
    return {event.id: own_part(event) or final.get(event.id, event.report) for event in events}


def own_part(event: Event) -> Report | None:
    """The point or the defences that an event added to its action. None for any other event."""
    report, inputs = event.report, event.inputs
    if event.parent_id is None or inputs is None:
        return None
    if defences := inputs.latest_defences:
        named = {ref.id: ref for ref in report.characters()}
        notes = [
            Note(Defended(defence.how, defence.was_helpless), named[defence.by], member=defence.pressed_by)
            for defence in defences
        ]
    else:
        points = (note for note in report.notes if isinstance(note.fact, PointSpent))
        notes = [note for note in points if note.who and note.who.id == inputs.spends[-1].by]
    return Report(notes=tuple(notes), audience=report.audience, rules=report.rules)


def without_asides(report: Report) -> Report:
    return replace(report, comment="", undid=())
