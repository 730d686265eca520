"""The board as anyone may read it: whose turn it is, and how everyone stands."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from rules.text.sentences import counted, listed
from services.turns.board import Board, Heading, Purse, Row, ShownPool, Up
from views.gauges import gauges, what_is_wrong
from views.message import Message
from views.text import bold, escape
from views.words.conditions import tag_words

_MOST_NUMBERS = 3  # a longer run of a group's numbers is given by its ends
_MOONS = "🌑🌘🌗🌖🌕"  # a gauge, from empty to full
_HEADINGS: dict[Heading, str] = {
    "heroes": "Heroes",
    "foes": "Foes",
    "npcs": "NPCs",
    "initiative": "In order",
    "bystanders": "Not in the fight",
    "hidden": "Hidden",
}


def board_message(board: Board) -> Message:
    """With no controls."""
    empty = "Nobody is here yet. Players join with /sheet new, and a GM adds foes with /npc add."
    return Message(board_title(board), [*notices(board), *roll_call(board)] or [empty], laid_out=True)


def board_title(board: Board) -> str:
    return f"⚔️ Round {board.up.turn.round} · {whose_turn(board.up)}" if board.up else "The table"


def whose_turn(up: Up) -> str:
    if up.side:
        return f"the {up.side}' turn"
    return escape(f" {up.name}'s turn").lstrip() if up.name else "nobody is up: press Next"


def notices(board: Board) -> Iterator[str]:
    """What the table is waiting for."""
    if board.awaited:
        yield waiting_line(board.awaited)
    yield from (f"🏁 **Every {'foe' if side == 'foes' else 'hero'} is down.**" for side in board.beaten)
    if board.next_up and board.up and not board.beaten:
        who = f"the {board.next_up.side}" if board.next_up.side else board.next_up.name or ""
        round_number = board.next_up.turn.round
        when = f", in round {round_number}" if round_number != board.up.turn.round else ""
        yield f"Next up: {bold(who)}{when}"


def waiting_line(names: Iterable[str]) -> str:
    return f"⏳ Waiting for {bold(listed(names))} to defend"


def roll_call(board: Board) -> Iterator[str]:
    """Everyone, under their headings. Those who are alike share a row, and so do all the fallen."""
    for section in board.sections:
        if section is not board.sections[0] or section.heading not in ("heroes", "initiative"):
            yield f"-# {_HEADINGS[section.heading]}"
        standing = [row for row in section.rows if not row.is_out]
        for alike in _alike(standing, keeps_order=section.heading == "initiative"):
            yield _row(alike, board)
        if fallen := _alike([row for row in section.rows if row.is_out], keeps_order=False):
            yield "-# Fallen: " + " · ".join(_fallen(alike, board) for alike in fallen)


def _alike(rows: Sequence[Row], keeps_order: bool) -> list[list[Row]]:
    """In an order of turns, only neighbours can share a row."""

    def likeness(row: Row) -> object:
        if not row.group:
            return row.name
        if row.is_out:
            return row.group, row.marks.down or row.words, row.tags
        return row.group, row.words, row.tags, row.dropped, row.pools, row.is_called

    if keeps_order:
        return [list(neighbours) for _, neighbours in groupby(rows, likeness)]
    by_likeness: dict[object, list[Row]] = {}
    for row in rows:
        by_likeness.setdefault(likeness(row), []).append(row)
    return list(by_likeness.values())


def _name_of(alike: Sequence[Row]) -> str:
    """As in "Diver 1, 2" or "Goon 1–6, 9"."""
    if len(alike) == 1:
        return alike[0].name
    runs: list[list[int]] = []
    for row in alike:
        number = int(row.name.split()[-1])
        if not runs or runs[-1][-1] != number - 1:
            runs.append([])
        runs[-1].append(number)
    parts: list[str] = []
    for run in runs:
        parts += [f"{run[0]}–{run[-1]}"] if len(run) > _MOST_NUMBERS else map(str, run)
    return f"{alike[0].group} {', '.join(parts)}"


def _row(alike: Sequence[Row], board: Board) -> str:
    row, name = alike[0], _name_of(alike)
    words = _remarks(row, what_is_wrong(row.marks, board.rules))
    line = f"▸ {bold(name)}" if row.is_called else escape(name)
    line += gauges(row.marks, board.rules, or_else=" ·" if words else "")
    if words:
        line += f" {words}"
    return f"{line}\n-# {purse_words(row.purse)}" if row.purse else line


def _fallen(alike: Sequence[Row], board: Board) -> str:
    """A minion is simply down. Another may yet wake, so its condition is told."""
    row = alike[0]
    words = _remarks(row, "" if row.marks.down else what_is_wrong(row.marks, board.rules))
    return f"~~{escape(_name_of(alike))}~~" + (f" ({words})" if words else "")


def _remarks(row: Row, condition: str) -> str:
    tags = (tag_words(tag) for tag in dict.fromkeys(row.tags))
    dropped = (f"{defence} is off" for defence in row.dropped)
    return escape(" · ".join(filter(None, [condition, *map(_pool, row.pools), *tags, *dropped])))


def _pool(pool: ShownPool) -> str:
    amount = "{:,}/{:,}".format(*pool.figures) if pool.figures else _MOONS[pool.quarters]
    return f"{pool.name} {amount}"


def purse_words(purse: Purse) -> str:
    return f"{counted(purse.fudge_points, 'Fudge point')}, {purse.ep:,} EP"
