"""Sheets laid out in rows and cells: a spreadsheet's export, or a forum's table."""

import csv
import re
from collections.abc import Callable

from rules.ladder import WORDS
from rules.names import fold

_VALUE = re.compile(rf"(?:{'|'.join(WORDS)})(?: ?\(?[+-]?\d\w*\)?)?|[+-]?\d+", re.I)
_COLUMN_TITLES = {
    *("trait", "traits", "skill", "attribute", "stat", "name", "field", "item", "key", "entry"),
    *("level", "value", "rating", "rank", "score", "cost", "notes", "note", "bonus", "modifier", "mod"),
}


def as_pipe_rows(lines: list[str]) -> list[str]:
    """If the text is a spreadsheet's table, the same rows with `|` between the cells."""
    lines = [line for line in lines if not re.fullmatch(r'"?sep=."?', line.strip())]
    filled = [line for line in lines if line.strip()]
    for delimiter in "\t;,":
        if 2 * sum(delimiter in line for line in filled) < len(filled):
            continue
        rows = [[cell.strip() for cell in row] for row in csv.reader(_split_at(lines), delimiter=delimiter)]
        if len(filled) > 1 and _is_table(rows):
            return [_pipe_row(row, delimiter) for row in rows]
    return lines


def _split_at(lines: list[str]) -> list[str]:
    """Lines for the CSV reader, where a quotation left open must not swallow the rest of the sheet."""
    whole = sum(line.count('"') for line in lines) % 2 == 0
    return [(line if whole else line.replace('"', "")).replace("\0", "") + " \n" for line in lines]


def _is_table(rows: list[list[str]]) -> bool:
    """Some row holds a bare name beside a bare level, which no other layout writes."""
    pairs = (row for row in ([cell for cell in row if cell] for row in rows) if len(row) >= 2)
    return any(
        _VALUE.fullmatch(row[1])
        and not re.search(r":.|[+-] ?\d", row[0])
        and not _VALUE.search(" ".join(row[2:3]).strip("+-0123456789"))
        for row in pairs
    )


def _pipe_row(row: list[str], delimiter: str) -> str:
    return " | ".join(" ".join(cell.split()) for cell in row if cell)


def row_entries(
    row: str, is_level: Callable[[str], bool], is_label: Callable[[str], bool], listing: bool
) -> list[str]:
    """A row's cells, put as the entries they stand for. `listing` is set under gifts and faults."""
    cells = [cell.strip() for cell in row.split("|") if cell.strip()]
    if len(cells) < 2:
        return cells
    if all(fold(cell).rstrip(":") in _COLUMN_TITLES for cell in cells):
        return [f"{cells[0]}s:"] if fold(cells[0]) in ("skill", "attribute") else []
    if cells[0] in ("+", "-"):
        return [f"{'Gift' if cells[0] == '+' else 'Fault'}: {_remarked(cells[1:])}"]
    if is_level(cells[0].rstrip(":")) and not is_level(cells[1]):
        return [f"{cells[0].rstrip(':')}: {', '.join(cells[1:])}"]
    if listing and not is_label(cells[0]):
        return [_remarked(cells)]
    return _pairs(cells, is_level, is_label)


def _remarked(cells: list[str]) -> str:
    return cells[0] + "".join(f" ({cell})" for cell in cells[1:])


def _pairs(cells: list[str], is_level: Callable[[str], bool], is_label: Callable[[str], bool]) -> list[str]:
    """Labels take the cell after them; a number or a remark joins the pair before it."""
    entries: list[list[str]] = []
    at, paired = 0, False
    while at < len(cells):
        cell, following = cells[at], "".join(cells[at + 1 : at + 2])
        if following and not is_level(cell) and (is_level(following) or is_label(cell) or cell.endswith(":")):
            entries.append([f"{cell.rstrip(':')}: {following}"])
            at, paired = at + 2, True
            continue
        if paired:
            entries[-1].append(cell)
        else:
            entries.append([cell])
        at += 1
    if not paired and len(cells) == 2 and ":" not in "".join(cells) and not _VALUE.search(cells[0]):
        return [": ".join(cells)]
    return [_remarked(entry) for entry in entries]
