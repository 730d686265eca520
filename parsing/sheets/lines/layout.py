"""Undoing layouts that spread over several lines, so that each line can be read alone."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from parsing.sheets.tokens.headings import find_heading, heads_a_column, is_column_title
from parsing.sheets.tokens.scan import Line, peel
from parsing.sheets.tokens.spotter import LevelSpotter
from parsing.sheets.words import LEVEL_TITLES, NAME_TITLES, POWER_WORDS
from rules.errors import Refusal
from rules.text.names import fold

_MOST_COLUMNS = 6  # of sections side by side; it bounds the work done on each row


def straighten(lines: list[Line], levels: LevelSpotter) -> list[Line]:
    straight: list[Line] = []
    for tabular, group in groupby(lines, key=lambda line: bool(line.cells)):
        if tabular:
            straight += _name_then_level(_turned(_as_gear(_unstacked(list(group))), levels))
        else:
            straight += group
    return _with_lone_levels_placed(straight, levels)


def _row(like: Line, *cells: str) -> Line:
    return replace(like, text=" | ".join(filter(None, cells)), cells=cells)


def _filled(row: Line) -> list[str]:
    return [cell for cell in row.cells if cell]


def _unstacked(rows: list[Line]) -> list[Line]:
    """Sections that stand side by side, put one under another."""
    blocks: list[list[Line]] = [[]]
    for row in rows:
        starts = {*_column_starts(row)}
        keeps_the_columns = bool(blocks[-1]) and starts < {*_column_starts(blocks[-1][0])}
        if (starts and not keeps_the_columns) or (row.after_gap and heads_a_column(row.text)):
            blocks.append([])
        blocks[-1].append(row)
    return [row for block in blocks if block for row in _by_column(block)]


def _column_starts(row: Line) -> list[int]:
    """Where each section begins, if this row heads several."""
    starts = [at for at, cell in enumerate(row.cells) if cell and heads_a_column(cell)]
    only_titles = all(heads_a_column(cell) or is_column_title(cell) for cell in _filled(row))
    return starts if 1 < len(starts) <= _MOST_COLUMNS and only_titles else []


def _by_column(block: list[Line]) -> list[Line]:
    starts = _column_starts(block[0])
    if not starts:
        return block
    columns: list[list[Line]] = [[] for _ in starts]
    spans = list(pairwise([0, *starts[1:], max(len(row.cells) for row in block)]))
    one_cell_each = len(_filled(block[0])) == len(starts)
    for row in block:
        parts = [row.cells[start:end] for start, end in spans]
        if one_cell_each and len(_filled(row)) == len(starts) and len(row.cells) != len(block[0].cells):
            parts = [(cell,) for cell in _filled(row)]  # lined up by eye, with more tabs here and fewer there
        for column, part in zip(columns, parts, strict=True):
            if any(part):
                column.append(_row(row, *part))
    return [row for column in columns for row in column]


def _as_gear(rows: list[Line]) -> list[Line]:
    """Under the header `Weapon | Damage | Range`, each row is a weapon."""
    kind, *titles = _filled(rows[0]) or [""]
    if POWER_WORDS.get(fold(kind)) not in ("weapon", "armor") or not any(map(is_column_title, titles[:1])):
        return rows
    lines = []
    for row in rows[1:]:
        titled = zip(row.cells[2:], [*titles[1:], *[""] * len(row.cells)], strict=False)
        marks = [f"{cell} {title}".strip() for cell, title in titled if cell.strip("-")]
        lines.append(Line(", ".join([f"{kind}: {' '.join(row.cells[:2])}", *marks])))
    return lines


def _turned(rows: list[Line], levels: LevelSpotter) -> list[Line]:
    """A row of names above a row of their levels, put as one pair a row."""
    turned: list[Line] = []
    names: Line | None = None  # the row that was last turned, while more rows may belong to it
    for row in rows:
        if not _is_row_of_levels(row, levels):
            turned.append(row)
            names = None
        elif names and len(names.cells) == len(row.cells) and "name" in map(fold, names.cells):
            raise Refusal("That table has a row for each of several characters. Send one at a time.")
        elif turned and _could_name(turned[-1], row, levels):
            names = turned.pop()
            turned += [_row(row, *pair) for pair in zip(names.cells, row.cells, strict=True) if any(pair)]
        else:
            turned.append(row)
    return turned


def _is_row_of_levels(row: Line, levels: LevelSpotter) -> bool:
    return any(levels.is_word(left) and levels.is_word(right) for left, right in pairwise(row.cells))


def _could_name(above: Line, row: Line, levels: LevelSpotter) -> bool:
    fits = len(above.cells) == len(row.cells) and len(_filled(above)) > 1
    return fits and not any(map(levels.is_level, above.cells)) and not _is_header(above)


def _is_header(row: Line) -> bool:
    return len(_filled(row)) > 1 and all(map(is_column_title, _filled(row)))


def _name_then_level(rows: list[Line]) -> Iterator[Line]:
    """Under column titles, each row with its name first and its level second, wherever they stood."""
    order: tuple[int, int] | None = None
    for row in rows:
        if _is_header(row):
            order = _unusual_order(row)
        elif order and len(row.cells) > max(order) and len(_filled(row)) > 1:
            row = _reordered(row, *order)
        yield row


def _unusual_order(header: Line) -> tuple[int, int] | None:
    titles = [fold(cell).rstrip(":") for cell in header.cells]
    name = next((titles.index(title) for title in NAME_TITLES if title in titles), None)
    level = next((titles.index(title) for title in LEVEL_TITLES if title in titles), None)
    if name is None or level is None:
        return None
    usual = name < level and not any(titles[:name] + titles[name + 1 : level])
    return None if usual else (name, level)


def _reordered(row: Line, name_at: int, level_at: int) -> Line:
    name, level = row.cells[name_at], row.cells[level_at]
    others = [cell for at, cell in enumerate(row.cells) if cell and at not in (name_at, level_at)]
    if fold(level) == "name" or find_heading(level):
        return row  # a label in the levels' column: this row doesn't follow the titles
    kind = next((cell for cell in others if find_heading(cell) or fold(cell) in POWER_WORDS), None)
    if kind is None:
        return _row(row, name, level, *others)
    remarks = "".join(f" ({cell})" for cell in others if cell != kind)
    return _row(row, kind, ": ".join(filter(None, [name, level])) + remarks)


def _with_lone_levels_placed(lines: list[Line], levels: LevelSpotter) -> list[Line]:
    """A level alone on a line rates the name above it, heads the names below it, or is the Default."""
    several = sum(1 for line in lines if levels.is_lone(line.text)) > 1
    placed: list[Line] = []
    heading_names = False
    for line in lines:
        if not levels.is_lone(line.text):
            heading = find_heading(line.text)
            heading_names &= heading is None or (heading.could_be_skill and not line.after_gap)
            placed.append(line)
        elif (
            placed[1:]
            and not heading_names
            and _lacks_a_level(placed[-1].text, several or placed[-1].banner, levels)
        ):
            placed[-1] = _row(placed[-1], placed[-1].text, line.text)
        else:
            heading_names = several
            placed.append(replace(line, text=f"{line.text}:", cells=()) if several else line)
    return placed


def _lacks_a_level(text: str, bare_too: bool, levels: LevelSpotter) -> bool:
    name = peel(text)[0].rstrip(":")
    plain_name = len(name.split()) <= 5 and not {*":|.;"} & {*name} and not levels.ends_in_level(name)
    return plain_name and (bare_too or text.endswith(":")) and find_heading(text) is None
