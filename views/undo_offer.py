"""The question that an undo asks when later changes build on its card."""

from collections.abc import Iterator

from discord import ButtonStyle

from rules.condition import STUN_LEVELS, WOUND_LEVELS, Condition
from rules.text.sentences import counted
from services.history.cards import Card
from services.history.reply import Reply
from services.history.undo_ways import Mending, Prospect, UndoOffer
from views.board import whose_turn
from views.cards.card import card_reply
from views.cards.summary import short_summary, summary
from views.components import Button
from views.controls.cards import Cancel, UndoCard
from views.message import Message
from views.text import bold, clip, escape

_MOST_LINES = 6  # of each list, so that both choices fit a phone's screen


def undo_reply(result: Reply[Card] | UndoOffer) -> Reply[Message]:
    return Reply(private=offer_message(result)) if isinstance(result, UndoOffer) else card_reply(result)


def offer_message(offer: UndoOffer) -> Message:
    lines = [f"Later changes build on: {clip(summary(offer.report), 300)}"]
    if all(prospect.way != "only" for prospect in offer.prospects):
        lines.append("They can't stand without it.")
    for prospect in offer.prospects:
        lines += ["", f"{bold(_label(prospect))} {_promise(prospect)}", *_effects(prospect)]
    buttons = []
    for prospect in offer.prospects:
        label = _label(prospect)
        if len(offer.prospects) == 1 and prospect.way == "rewind":
            label = f"Rewind: undo all {prospect.count:,}"
        style = ButtonStyle.primary if prospect.way == "only" else ButtonStyle.danger
        buttons.append(Button(label, UndoCard(offer.card_id, prospect.newest_id, prospect.way), style))
    buttons.append(Button("Cancel", Cancel()))
    return Message("Undo how much?", lines, "warning", buttons, laid_out=True)


def _label(prospect: Prospect) -> str:
    return {"only": "Only this", "rewind": "Rewind", "chain": f"Undo all {prospect.count:,}"}[prospect.way]


def _promise(prospect: Prospect) -> str:
    if prospect.way == "only":
        return "keeps the other cards, and their damage."
    return "takes back everything since:" if prospect.way == "rewind" else "takes back what builds on it:"


def _effects(prospect: Prospect) -> Iterator[str]:
    listed = prospect.also_taken[:_MOST_LINES]
    yield from (f"~~{short_summary(report)}~~" for report in listed)
    if more := prospect.also_taken_count - len(listed):
        yield f"and {counted(more, 'more change')}"
    results = list(filter(None, map(_mending_line, prospect.mendings)))
    results += [
        escape(f"{found.name}: {found.pool} {found.was} → {found.would_be}") for found in prospect.refunds
    ]
    yield from results[:_MOST_LINES]
    if len(results) > _MOST_LINES:
        yield f"and {counted(len(results) - _MOST_LINES, 'more result')}"
    board = prospect.board
    if up := board.up:
        yield f"{'Back to' if prospect.moves_turn else 'Still'} round {up.turn.round}, {whose_turn(up)}"
    elif prospect.moves_turn:
        yield "Back to before the fight"


def _mending_line(mending: Mending) -> str:
    was, would_be = _in_full(mending.was), _in_full(mending.would_be)
    return "" if was == would_be else f"{escape(mending.name)}: {escape(was)} → {bold(would_be)}"


def _in_full(condition: Condition) -> str:
    """Every box, worst first, as a choice may differ in only a Scratch."""
    rows = [*zip(WOUND_LEVELS, condition.wounds, strict=True), *zip(STUN_LEVELS, condition.stun, strict=True)]
    parts = [level if marks == 1 else f"{level} ×{marks}" for level, marks in reversed(rows) if marks]
    if condition.stun_points:
        parts.append(f"{condition.stun_points} stun")
    parts += [tag.label for tag in condition.tags if tag.label] + [
        f"{power} off" for power in condition.powers_off
    ]
    parts += [f"{trait} −{levels}" for trait, levels in condition.drains if levels]
    return ", ".join(parts) or "unhurt"
