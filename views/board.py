"""The board as anyone may read it: whose turn it is, and how everyone stands."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from rules.condition import SCRATCH, WOUND_LEVELS
from rules.text.sentences import counted, listed
from services.turns.board import Board, Heading, Purse, Row, Up
from views.message import Message
from views.text import bold, escape
from views.tracks import tracks_in_brief, tracks_key
from views.words.conditions import state, tag_words

_FEW_ROWS = 12  # past that, alike members of a group share one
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
    """Everyone, under their headings."""
    crowded = len(board.rows) > _FEW_ROWS

    def likeness(row: Row) -> object:
        name = row.group if crowded and row.group else row.name
        return name, row.words, row.marks, row.tags, row.dropped, row.is_called

    for section in board.sections:
        key = f" · {tracks_key(board.rules)}" if section is board.sections[0] else ""
        yield f"-# **{_HEADINGS[section.heading]}**{key}"
        for _, alike in groupby(section.rows, likeness):
            yield _row(list(alike), board)


def _row(alike: Sequence[Row], board: Board) -> str:
    """The boxes come first, to line up. Beside another word, a Scratch is left to them."""
    row = alike[0]
    name = f"{row.name} to {alike[-1].name.split()[-1]}" if len(alike) > 1 else row.name
    lead = f"▸ {bold(name)}" if row.is_called else f"~~{escape(name)}~~" if row.is_out else escape(name)
    worse_than_a_scratch = tuple(word for word in row.words if word != WOUND_LEVELS[SCRATCH])
    condition = state(worse_than_a_scratch or row.words)
    words = [
        lead,
        f"**{condition}**" if row.marks.helpless and not row.is_out else condition,
        *(escape(tag_words(tag)) for tag in dict.fromkeys(row.tags)),
        *(escape(f"{defence} is off") for defence in row.dropped),
    ]
    line = f"-# {tracks_in_brief(row.marks, board.rules)} {' · '.join(words)}"
    return f"{line}\n-# ↳ {purse_words(row.purse)}" if row.purse else line


def purse_words(purse: Purse) -> str:
    return f"{counted(purse.fudge_points, 'Fudge point')}, {purse.ep:,} EP"
