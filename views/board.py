"""The board, and its panel for attacking without typing."""

from collections.abc import Iterator
from itertools import groupby

from discord import ButtonStyle

from services.fights.board import Board, LiveBoard, Row, Section
from services.fights.panel import Panel
from services.fights.rounds import turn_token
from services.status import Status
from views.message import Answer, Button, Message, custom_id
from views.status import status_message
from views.text import bold, escape

_FEW = 8  # rows; past that, alike members of a group share one


def board_answer(live: LiveBoard) -> Answer:
    return Answer(board_message(live.board, live.movable), is_board=live.movable)


def board_message(board: Board, live: bool = True) -> Message:
    crowded = sum(len(section.rows) for section in board.sections) > _FEW
    lines = [line for section in board.sections for line in _section(section, crowded)]
    if board.turn is None:
        return Message(
            "The table",
            lines or ["Nobody is here yet. Players join with /sheet new, and a GM adds foes with /npc add."],
        )
    buttons = [
        Button("Attack", custom_id("panel"), ButtonStyle.danger),
        Button("Me", custom_id("me")),
        Button("Next", custom_id("next", turn_token(board.turn)), ButtonStyle.primary),
    ]
    waiting = any(row.waiting for section in board.sections for row in section.rows)
    title = f"⚔️ Round {board.turn.round}" + (
        escape(f" · {board.whose_turn} turn") if board.whose_turn else " · nobody is up: press Next"
    )
    return Message(
        title, lines, buttons=buttons if live else (), footer="▸ has yet to act" if waiting else ""
    )


def _section(section: Section, crowded: bool) -> Iterator[str]:
    yield f"**{section.title}**"
    for _, alike in groupby(
        section.rows, lambda row: ((crowded and row.group) or row.name, row.words, row.tags, row.waiting)
    ):
        first, *others = alike
        yield _row(first, f"{first.name} to {others[-1].name.split()[-1]}" if others else first.name)
    yield ""


def _row(row: Row, name: str) -> str:
    state = ", ".join(row.words) or "unhurt"
    lead = f"▸ {bold(name)}" if row.waiting else escape(name)
    return " · ".join([lead, f"**{state}**" if row.helpless else state, *map(escape, row.tags)])


def me_message(seen: Status | Board) -> Message:
    return status_message(seen) if isinstance(seen, Status) else board_message(seen, live=False)


def panel_message(panel: Panel) -> Message:
    if panel.attacker is None:
        buttons = [Button(each.label, custom_id("panel", panel.opened, each.key)) for each in panel.attackers]
        return Message("Who attacks?", _more(len(buttons), 25), buttons=buttons)
    who, chosen = panel.attacker.key, next(each for each in panel.attacks if each.likely)
    targets = [
        Button(
            each.label,
            custom_id("strike", panel.opened, who, chosen.key, each.key),
            ButtonStyle.danger if each.likely else ButtonStyle.secondary,
        )
        for each in panel.targets[:15]
    ]
    attacks = [
        Button(
            f"✓ {each.label}" if each.likely else each.label,
            custom_id("panel", panel.opened, who, each.key),
            group=1,
        )
        for each in panel.attacks[:10]
        if len(panel.attacks) > 1
    ]
    lines = [f"With {bold(chosen.label)}." + " For another attack, press it first." * bool(attacks)]
    lines += _more(len(panel.targets), 15) or _more(len(panel.attacks), 10)
    return Message(escape(f"{panel.attacker.label}: pick a target"), lines, buttons=targets + attacks)


def _more(options: int, room: int) -> list[str]:
    return ["There are more than fit here. /attack reaches them all."] * (options > room)
