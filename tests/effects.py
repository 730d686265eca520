"""Checking that what an event stores as its effects is what it did."""

from dataclasses import replace

from models.journal import ReplaceEarlier
from models.pieces import CONDITION
from rules.condition import UNHURT
from services.history.reapply import Reapplier


def unexplained_by_effects(request, event):
    """Each condition that the event's effects don't lead to, with the one that they do."""
    reapplier = Reapplier(replace(request.table, id=event.table_id))
    replaced = {applied.who for applied in event.effects if isinstance(applied.effect, ReplaceEarlier)}
    found = []
    for change in event.changes:
        if event.is_change and change.kind == CONDITION.name and change.subject not in replaced:
            before, after = change.values
            again = reapplier.reapply(event.effects, event.report.rules, change.subject, before).condition
            if again != (after or UNHURT):
                found.append((after, again))
    return found
