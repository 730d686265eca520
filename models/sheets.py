"""Sheets as they are stored and kept. Those that differ only in name share one row, and their memory."""

from collections.abc import AsyncIterator, Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import Any

from sqlalchemy import Executable, Row, func, select

from models.codec import Codec
from models.pacing import batches
from models.schema import SheetRow
from rules.sheet import Sheet

SHEETS = Codec[Sheet](Sheet)
Rows = Callable[[Executable], AsyncIterator[Row[*tuple[Any, ...]]]]
_ROWS_AT_ONCE, _IDS_AT_ONCE = 25, 500
# What a character takes in memory besides its sheet, as so many bytes of a sheet would.
_A_CHARACTER, _AN_ENTRY = 300, 20


@dataclass(frozen=True)
class Content:
    """A sheet apart from its name."""

    digest: bytes
    size: int  # of its JSON
    row_id: str  # that holds it


def content_of(sheet_id: str, sheet: Sheet, stored: str) -> Content:
    """`stored` is the sheet's JSON, which begins with its name."""
    rest = stored[len(name_alone(sheet)) - 1 :].encode()
    return Content(blake2b(rest, digest_size=16).digest(), len(rest), sheet_id)


def name_alone(sheet: Sheet) -> str:
    return SHEETS.dumps(Sheet(sheet.name))


def weight_of(sheets: Mapping[str, Sheet], contents: Mapping[str, Content]) -> int:
    """In bytes, with equal sheets counted once. It is about an eighth of the memory that they take."""
    sizes = {contents[sheet_id].digest: contents[sheet_id].size for sheet_id in sheets}
    entries = sum(len(sheet.traits) + len(sheet.powers) + len(sheet.pools) for sheet in sheets.values())
    return sum(sizes.values()) + _A_CHARACTER * len(sheets) + _AN_ENTRY * entries


async def read_sheets(rows: Rows, ids: Iterable[str]) -> dict[str, tuple[Sheet, Content]]:
    """Those of them that are still stored."""
    wanted, found = set(ids), dict[str, tuple[Sheet, Content]]()
    first_alike: dict[bytes, Sheet] = {}
    copies: dict[str, tuple[str, str]] = {}  # the name and the original of each

    async def read(sheet_ids: Collection[str]) -> None:
        for batch in batches(sorted(sheet_ids), _ROWS_AT_ONCE):
            query = select(SheetRow.id, SheetRow.sheet, SheetRow.copy_of).where(SheetRow.id.in_(batch))
            async for sheet_id, stored, original_id in rows(query):
                sheet = SHEETS.loads(stored)
                if original_id:
                    copies[sheet_id] = sheet.name, original_id
                    continue
                content = content_of(sheet_id, sheet, stored)
                alike = first_alike.setdefault(
                    content.digest, sheet
                )  # equal sheets may have rows of their own
                found[sheet_id] = sheet if alike is sheet else replace(alike, name=sheet.name), content

    await read(wanted)
    await read({original_id for _, original_id in copies.values()} - found.keys())
    for sheet_id, (name, original_id) in copies.items():
        original, content = found[original_id]
        found[sheet_id] = replace(original, name=name), content
    return {sheet_id: found[sheet_id] for sheet_id in wanted & found.keys()}


async def stored_sizes(rows: Rows, ids: Collection[str]) -> dict[str, int]:
    sized = select(SheetRow.id, func.length(SheetRow.sheet))
    return {
        sheet_id: size
        for batch in batches(list(ids), _IDS_AT_ONCE)
        async for sheet_id, size in rows(sized.where(SheetRow.id.in_(batch)))
    }
