"""Questions that wait for a press: what was typed is kept here, as a button's id has no room for it."""

from sqlalchemy import bindparam, delete, insert, select

from models.schema import QuestionRow
from models.storage.ledger import Ledger
from models.storage.statement import Statement

KEPT_DAYS = 30
_ADD = Statement(insert(QuestionRow))
_DROP = Statement(delete(QuestionRow).where(QuestionRow.id == bindparam("question")))
_EXPIRED_AT_ONCE = 10


async def keep(ledger: Ledger, question_id: int, member_id: int, at: int, typed: str, about: str) -> None:
    """Store a question, and let go of a few old ones from any server."""
    expired = select(QuestionRow.id).where(QuestionRow.at < at - KEPT_DAYS * 24 * 60 * 60)
    drop(ledger, question_id, *[row.id async for row in ledger.rows(expired.limit(_EXPIRED_AT_ONCE))])
    row = {"id": question_id, "server_id": ledger.server_id, "member_id": member_id, "at": at}
    ledger.write(_ADD, [row | {"typed": typed, "about": about}])


async def about(ledger: Ledger, question_id: int, member_id: int) -> str | None:
    """None unless this member was asked it."""
    query = select(QuestionRow.about).where(QuestionRow.id == question_id, QuestionRow.member_id == member_id)
    found = [row.about async for row in ledger.rows(query)]
    return found[0] if found else None


async def typed_as(ledger: Ledger, member_id: int, typed: str) -> list[tuple[int, str]]:
    """The id of each of a member's questions that came of these words, and what it is about. Newest first."""
    theirs = (QuestionRow.server_id == ledger.server_id, QuestionRow.member_id == member_id)
    query = select(QuestionRow.id, QuestionRow.about).where(*theirs, QuestionRow.typed == typed)
    return [(row.id, row.about) async for row in ledger.rows(query.order_by(QuestionRow.id.desc()))]


def drop(ledger: Ledger, *question_ids: int) -> None:
    ledger.write(_DROP, [{"question": question_id} for question_id in question_ids])


async def put_to(ledger: Ledger, member_id: int) -> list[tuple[int, str]]:
    """When each of a member's questions was asked, and what they had typed."""
    theirs = (QuestionRow.server_id == ledger.server_id, QuestionRow.member_id == member_id)
    query = select(QuestionRow.at, QuestionRow.typed).where(*theirs).order_by(QuestionRow.id)
    return [(row.at, row.typed) async for row in ledger.rows(query)]


async def open_in_server(ledger: Ledger) -> list[tuple[int, int, str]]:
    """Each one's id, its member's, and all its text."""
    query = select(QuestionRow.id, QuestionRow.member_id, QuestionRow.typed, QuestionRow.about)
    here = query.where(QuestionRow.server_id == ledger.server_id)
    return [(row.id, row.member_id, f"{row.typed} {row.about}") async for row in ledger.rows(here)]
