"""Pieces, sheets and events."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "pieces",
        sa.Column("server_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("table_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("subject", sa.String, primary_key=True),
        sa.Column("member_id", sa.BigInteger),
        sa.Column("value", sa.Text),
    )
    op.create_index("pieces_by_member", "pieces", ["member_id"])
    op.create_table(
        "sheets",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("server_id", sa.BigInteger, nullable=False),
        sa.Column("character_id", sa.String, nullable=False),
        sa.Column("sheet", sa.Text, nullable=False),
    )
    op.create_index("sheets_by_character", "sheets", ["server_id", "character_id"])
    op.create_table(
        "events",
        sa.Column("seq", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("id", sa.BigInteger, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("server_id", sa.BigInteger, nullable=False),
        sa.Column("table_id", sa.BigInteger, nullable=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("member_id", sa.BigInteger),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("card_id", sa.BigInteger, nullable=False),
        sa.Column("parent_id", sa.BigInteger),
        sa.Column("once", sa.String),
        sa.Column("secret", sa.Boolean, nullable=False),
        sa.Column("private", sa.Boolean, nullable=False),
        sa.Column("is_change", sa.Boolean, nullable=False),
        sa.Column("own", sa.Boolean, nullable=False),
        sa.Column("report", sa.Text, nullable=False),
        sa.Column("inputs", sa.Text),
        sa.Column("throws", sa.Text, nullable=False),
        sa.Column("changes", sa.Text, nullable=False),
        sa.Column("echo", sa.Text),
        sa.Column("undone_by", sa.BigInteger),
        sa.Column("message_id", sa.BigInteger),
    )
    op.create_index("events_by_id", "events", ["id"], unique=True)
    op.create_index("events_by_card", "events", ["card_id"])
    op.create_index("events_by_server", "events", ["server_id", "seq"])
    op.create_index("events_by_member", "events", ["member_id"])
