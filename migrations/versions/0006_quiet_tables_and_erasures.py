"""Index events by table, so that one table's undo and log never read another's. List unfinished erasures."""

import json

import sqlalchemy as sa
from alembic import op

from migrations.batches import event_batches

revision = "0006"
down_revision = "0005"

_AT_EVERY_TABLE = ("identity", "sheet", "pool", "loan", "heir")


def upgrade() -> None:
    by_table = ["server_id", "table_id", "seq"]
    standing = sa.and_(sa.column("is_change", sa.Boolean), sa.column("undone_by").is_(None))
    once = sa.column("once").is_not(None)
    op.drop_index("events_by_server", "events")
    op.create_index("events_by_table", "events", by_table)
    op.create_index("standing_changes", "events", by_table, sqlite_where=standing, postgresql_where=standing)
    op.create_index("events_by_job", "events", ["once"], sqlite_where=once, postgresql_where=once)
    op.create_table(
        "erasures",
        sa.Column("member_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("at", sa.BigInteger, nullable=False),
    )
    touches = op.create_table(
        "touches",
        sa.Column("character_id", sa.String, primary_key=True),
        sa.Column("seq", sa.BigInteger, primary_key=True, autoincrement=False),
        sqlite_with_rowid=False,
    )
    for events in event_batches("changes", "is_change"):
        rows = [
            {"character_id": character_id, "seq": event.seq}
            for event in events
            if event.is_change
            for character_id in _touched(event.changes)
        ]
        op.bulk_insert(touches, rows)


def _touched(changes: str) -> set[str]:
    shared = (change for change in json.loads(changes) if change["kind"] in _AT_EVERY_TABLE)
    return {change["subject"].partition(":")[0] for change in shared}
