"""The SQL tables. Values inside them are JSON, in the shapes of `models.pieces` and `models.events`."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, MetaData, String, Table, Text

metadata = MetaData()

# The present state of play: one row for each piece that can change, and be undone, by itself.
pieces = Table(
    "pieces",
    metadata,
    Column("server_id", BigInteger, primary_key=True, autoincrement=False),
    Column("table_id", BigInteger, primary_key=True, autoincrement=False),  # 0 for the whole server
    Column("kind", String, primary_key=True),
    Column("subject", String, primary_key=True),
    Column("member_id", BigInteger),  # whom it names, for their privacy requests
    Column("value", Text),  # NULL once it is gone
    Index("pieces_by_member", "member_id"),
)

# Every version of every sheet. A row never changes, so an id stands for its content.
sheets = Table(
    "sheets",
    metadata,
    Column("id", String, primary_key=True),
    Column("server_id", BigInteger, nullable=False),
    Column("character_id", String, nullable=False),
    Column("sheet", Text, nullable=False),
    Index("sheets_by_character", "server_id", "character_id"),
)

# Every roll and change, in the order in which they were made.
events = Table(
    "events",
    metadata,
    Column("seq", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("id", BigInteger, nullable=False),
    Column("format", Integer, nullable=False),
    Column("server_id", BigInteger, nullable=False),
    Column("table_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("member_id", BigInteger),
    Column("at", BigInteger, nullable=False),
    Column("card_id", BigInteger, nullable=False),
    Column("parent_id", BigInteger),
    Column("once", String),
    Column("secret", Boolean, nullable=False),
    Column("private", Boolean, nullable=False),
    Column("is_change", Boolean, nullable=False),
    Column("own", Boolean, nullable=False),
    Column("report", Text, nullable=False),
    Column("inputs", Text),
    Column("throws", Text, nullable=False),
    Column("changes", Text, nullable=False),
    Column("echo", Text),
    Column("undone_by", BigInteger),
    Column("message_id", BigInteger),
    Index("events_by_id", "id", unique=True),
    Index("events_by_card", "card_id"),
    Index("events_by_server", "server_id", "seq"),
    Index("events_by_member", "member_id"),
)
