"""Bring what only format 1 stored into today's shapes, so that no other code needs to know of it."""

import json
import re
from collections import Counter
from typing import Any

import sqlalchemy as sa
from alembic import op

from migrations.batches import event_batches
from models.sheets import SHEETS
from rules.building.budget import worth_gained

revision = "0010"
down_revision = "0009"

Json = dict[str, Any]
Hero = tuple[int, str]  # a server's id and a character's
_UPDATE = sa.text("UPDATE events SET inputs = :inputs, changes = :changes WHERE seq = :seq")
_EARNED = "server_id = :server AND kind = 'earned' AND subject = :hero"


def upgrade() -> None:
    op.drop_column("events", "format")
    uncounted = _uncounted_raises()
    _add_to_earned(uncounted)
    for events in event_batches("server_id", "inputs", "changes"):
        rows = []
        for event in events:
            inputs, changes = json.loads(event.inputs or "null"), json.loads(event.changes)
            is_a_trial = inputs is not None and inputs["name"] == "trial"
            if is_a_trial:
                inputs |= _as_save_or_bend(inputs["fields"])
            if _shift_earned(changes, event.server_id, uncounted) or is_a_trial:
                rows.append(
                    {"seq": event.seq, "inputs": inputs and _dumps(inputs), "changes": _dumps(changes)}
                )
        if rows:
            op.get_bind().execute(_UPDATE, rows)


def _dumps(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _as_save_or_bend(trial: Json) -> Json:
    """A trial held its own sentences, and a bend's had the terms of its difficulty."""
    roller = trial["roller"]
    if "bends" not in trial["success"]:
        return {"name": "save", "fields": {"who": roller["who"], "difficulty": trial["difficulty"]}}
    terms = re.findall(r" ([+-]\d+) (.+?)(?= [+-]\d|$)", trial.get("detail", "").replace("−", "-"))
    harder_by = [{"label": label, "value": int(value)} for value, label in terms]
    return {
        "name": "bend",
        "fields": {"who": roller["who"], "trait": roller["trait"], "harder_by": harder_by},
    }


def _uncounted_raises() -> Counter[Hero]:
    """The worth of the levels that EP bought while no count was kept. Later formats counted it on demand."""
    worth: Counter[Hero] = Counter()
    for events in event_batches("server_id", "is_change", "undone_by", "changes"):
        for event in events:
            raised = _raise_in(json.loads(event.changes)) if event.is_change and not event.undone_by else None
            if raised and (old := _sheet(raised["before"])) and (new := _sheet(raised["after"])):
                worth[event.server_id, raised["subject"]] += worth_gained(
                    SHEETS.loads(old), SHEETS.loads(new)
                )
    counted = (
        "SELECT server_id, subject, value FROM pieces WHERE kind = 'earned earlier' AND value IS NOT NULL"
    )
    for server_id, hero_id, value in op.get_bind().execute(sa.text(counted)).all():
        worth[server_id, hero_id] = int(value)
    op.execute("DELETE FROM pieces WHERE kind = 'earned earlier'")
    query = "SELECT server_id, subject FROM pieces WHERE kind = 'identity' AND member_id IS NOT NULL"
    heroes = {(server_id, hero_id) for server_id, hero_id in op.get_bind().execute(sa.text(query))}
    return Counter({hero: amount for hero, amount in worth.items() if amount and hero in heroes})


def _raise_in(changes: list[Json]) -> Json | None:
    """The change to the sheet. Only a raise makes one and spends EP too."""
    spent_from = set()
    for change in changes:
        if change["kind"] == "earned":
            return None
        if change["kind"] == "pool" and (change.get("after") or 0) < (change.get("before") or 0):
            spent_from.add(change["subject"])
    sheets = (change for change in changes if change["kind"] == "sheet" and change.get("before"))
    return next((change for change in sheets if f"{change['subject']}:ep" in spent_from), None)


def _sheet(sheet_id: str) -> Any:
    return op.get_bind().scalar(sa.text("SELECT sheet FROM sheets WHERE id = :id"), {"id": sheet_id})


def _add_to_earned(uncounted: Counter[Hero]) -> None:
    connection = op.get_bind()
    for (server_id, hero_id), worth in uncounted.items():
        key = {"server": server_id, "hero": hero_id}
        earned = int(connection.scalar(sa.text(f"SELECT value FROM pieces WHERE {_EARNED}"), key) or 0)
        connection.execute(sa.text(f"DELETE FROM pieces WHERE {_EARNED}"), key)
        connection.execute(
            sa.text(
                "INSERT INTO pieces (server_id, table_id, kind, subject, value) "
                "VALUES (:server, 0, 'earned', :hero, :value)"
            ),
            key | {"value": str(earned + worth)},
        )


def _shift_earned(changes: list[Json], server_id: int, uncounted: Counter[Hero]) -> bool:
    """So that undoing a later raise keeps the earlier ones. Returns whether any was shifted."""
    shifted = False
    for change in changes:
        if change["kind"] == "earned" and (worth := uncounted[server_id, change["subject"]]):
            change["before"] = (change.get("before") or 0) + worth
            change["after"] = (change.get("after") or 0) + worth
            shifted = True
    return shifted
