"""The board."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from discord import ButtonStyle

from rules.errors import listed
from services.characters.status import Status
from services.fights.rounds import turn_token
from services.history.reply import Reply
from services.turns.board import Board, BoardSection, Heading, Row
from views.components import Button
from views.controls.fights import (
    NextTurn,
    OpenPanel,
    ShowMe,
)
from views.message import Message
from views.status import status_message
from views.text import bold, escape
from views.words.conditions import state, tag_words

_FEW_ROWS = 8  # past that, alike members of a group share one
_HEADINGS: dict[Heading, str] = {
    "heroes": "Heroes",
    "foes": "Foes",
    "npcs": "NPCs",
    "initiative": "In order",
    "bystanders": "Not in the fight",
    "hidden": "Hidden",
}


def board_reply(reply: Reply[Board]) -> Reply[Message]:
    return reply.drawn(partial(board_message, live=reply.replaces_board is not None))


def board_message(board: Board, live: bool = True) -> Message:
    """Only the live board has buttons."""
    rows = [row for section in board.sections for row in section.rows]
    lines = [line for section in board.sections for line in _section(section, len(rows) > _FEW_ROWS)]
    if board.awaited:
        lines.insert(0, f"⏳ Waiting for {bold(listed(board.awaited))} to defend\n")
    if board.turn is None:
        empty = "Nobody is here yet. Players join with /sheet new, and a GM adds foes with /npc add."
        return Message("The table", lines or [empty])
    buttons = [
        Button("Attack", OpenPanel(), ButtonStyle.danger),
        Button("Me", ShowMe()),
        Button("Next", NextTurn(turn_token(board.turn)), ButtonStyle.primary),
    ]
    return Message(
        f"⚔️ Round {board.turn.round} · {whose_turn(board)}",
        lines,
        buttons=buttons if live else (),
        footer="▸ has yet to act" if any(row.waiting for row in rows) else "",
    )


def whose_turn(board: Board) -> str:
    if board.side_up:
        return f"the {board.side_up}' turn"
    return escape(f" {board.name_up}'s turn").lstrip() if board.name_up else "nobody is up: press Next"


def _section(section: BoardSection, crowded: bool) -> Iterator[str]:
    def likeness(row: Row) -> object:
        return row.group if crowded and row.group else row.name, row.words, row.tags, row.waiting

    yield f"**{_HEADINGS[section.heading]}**"
    for _, (first, *others) in groupby(section.rows, likeness):
        yield _row(first, f"{first.name} to {others[-1].name.split()[-1]}" if others else first.name)
    yield ""


def _row(row: Row, name: str) -> str:
    condition = state(row.words)
    lead = f"▸ {bold(name)}" if row.waiting else escape(name)
    return " · ".join(
        [
            lead,
            f"**{condition}**" if row.helpless else condition,
            *(escape(tag_words(tag)) for tag in row.tags),
        ]
    )


def me_message(seen: Status | Board) -> Message:
    return status_message(seen) if isinstance(seen, Status) else board_message(seen, live=False)
