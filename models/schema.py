"""The SQL tables. A column that holds JSON names its shape, which `stored_shapes.json` spells out."""

from sqlalchemy import BigInteger, Index, Integer, String, Text, and_
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Base(DeclarativeBase):
    type_annotation_map = {int: BigInteger, str: String}  # noqa: RUF012  (Discord's ids need 64 bits)


class PieceRow(Base):
    """The present state of play: a row for each piece that can change, and be undone, by itself."""

    __tablename__ = "pieces"
    __table_args__ = (Index("pieces_by_member", "member_id"),)

    server_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    table_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)  # 0 for the whole server
    kind: Mapped[str] = mapped_column(primary_key=True)  # one of `models.pieces.KINDS`
    subject: Mapped[str] = mapped_column(primary_key=True)  # usually a character's id
    member_id: Mapped[int | None]  # the member that the value names, for their privacy requests
    value: Mapped[str | None] = mapped_column(Text)  # JSON in its kind's shape; NULL once it is gone


class SheetRow(Base):
    """One version of a sheet. A row never changes, so its id stands for its content."""

    __tablename__ = "sheets"
    __table_args__ = (Index("sheets_by_character", "server_id", "character_id"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    server_id: Mapped[int]
    character_id: Mapped[str]
    sheet: Mapped[str] = mapped_column(Text)  # JSON of a `rules.sheet.Sheet`; of a copy, only its name
    copy_of: Mapped[str | None]  # the id of an NPC's sheet that is the same but for its name


class EventRow(Base):
    """One roll or change. `models.events.Event` explains the columns."""

    __tablename__ = "events"
    __table_args__ = (
        Index("events_by_id", "id", unique=True),
        Index("events_by_card", "card_id"),
        Index("events_by_table", "server_id", "table_id", "seq"),
        Index("events_by_member", "member_id"),
    )

    # SQLite numbers rows by itself only in a column that is declared INTEGER.
    seq: Mapped[int] = mapped_column(BigInteger().with_variant(Integer, "sqlite"), primary_key=True)
    id: Mapped[int]
    server_id: Mapped[int]
    table_id: Mapped[int]
    channel_id: Mapped[int]
    member_id: Mapped[int | None]
    at: Mapped[int]
    card_id: Mapped[int]
    parent_id: Mapped[int | None]
    once: Mapped[str | None]
    secret: Mapped[bool]
    private: Mapped[bool]
    is_change: Mapped[bool]
    own: Mapped[bool]
    report: Mapped[str] = mapped_column(Text)  # JSON of a `Report`
    inputs: Mapped[str | None] = mapped_column(Text)  # JSON of an `Inputs`
    throws: Mapped[str] = mapped_column(Text)  # JSON list of `Throw`
    changes: Mapped[str] = mapped_column(Text)  # JSON list of `Change`
    effects: Mapped[str | None] = mapped_column(Text)  # JSON list of `Applied`
    echo: Mapped[str | None] = mapped_column(Text)  # JSON list of `Echo`
    undoing: Mapped[str | None] = mapped_column(Text)  # JSON of an `Undoing`
    undone_by: Mapped[int | None]
    message_id: Mapped[int | None]


STANDING_CHANGE = and_(EventRow.is_change, EventRow.undone_by.is_(None))
# These leave out plain rolls, which therefore don't pay for them. The migration makes them partial on
# PostgreSQL too, but saying so here would load its dialect, at 4 MB.
Index("standing_changes", EventRow.server_id, EventRow.table_id, EventRow.seq, sqlite_where=STANDING_CHANGE)
Index("events_by_job", EventRow.once, sqlite_where=EventRow.once.is_not(None))


class TouchRow(Base):
    """An event changed something that this character takes to every table, such as its sheet or a pool."""

    __tablename__ = "touches"
    __table_args__ = {"sqlite_with_rowid": False}  # noqa: RUF012

    character_id: Mapped[str] = mapped_column(primary_key=True)
    seq: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)


class MentionRow(Base):
    """An event names this member or one of their characters, and someone else made it."""

    __tablename__ = "mentions"
    __table_args__ = {"sqlite_with_rowid": False}  # noqa: RUF012

    member_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    event_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)


class EchoRow(Base):
    """An event at another table shows in this table's log."""

    __tablename__ = "echoes"
    __table_args__ = {"sqlite_with_rowid": False}  # noqa: RUF012

    table_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    event_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)


class ErasureRow(Base):
    """A member has asked for their data to be erased, and that is not finished yet."""

    __tablename__ = "erasures"

    member_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    at: Mapped[int]


class QuestionRow(Base):
    """Something that a member was asked, and may answer with a press. It is kept for 30 days."""

    __tablename__ = "questions"
    __table_args__ = (Index("questions_by_member", "member_id"), Index("questions_by_age", "at"))

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)  # the interaction's
    server_id: Mapped[int]
    member_id: Mapped[int]
    at: Mapped[int]
    typed: Mapped[str] = mapped_column(Text)  # the member's own words, for their privacy export
    about: Mapped[str] = mapped_column(Text)  # JSON in the shape that its kind of question declares


class RemovalRow(Base):
    """A server has removed the bot. The row counts for nothing once the server has a later event."""

    __tablename__ = "removals"

    server_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    at: Mapped[int]  # when the bot noticed


metadata = Base.metadata
