"""Looking back: the log, an undo's confirmation, and choosing a blow for a Fudge point."""

from discord import ButtonStyle

from services.history.cards import Outcome
from services.history.fudge_points import Pick
from services.history.log import LogPage
from services.history.undo import Chain
from views.cards.card import SPENDS, headline, outcome_answer
from views.message import Answer, Button, Message, custom_id
from views.text import clip, mention


def log_message(page: LogPage) -> Message:
    lines = []
    for entry in page.entries:
        text = clip(headline(entry.report), 300)
        nameless = entry.member_id and entry.report.check and not entry.report.check.roll.by
        text += f" · {mention(entry.member_id or 0)}" if nameless else ""
        lines.append(f"<t:{entry.at}:t> " + (f"~~{text}~~ (undone)" if entry.undone else text))
    buttons = [Button("Newest", custom_id("log", 0))] * page.has_newer
    buttons += [Button("Older", custom_id("log", page.entries[-1].id))] if page.has_older else []
    return Message("The table's log", lines or ["Nothing has happened here yet. Try /roll."], buttons=buttons)


def undo_answer(result: Outcome | Chain) -> Answer:
    if isinstance(result, Outcome):
        return outcome_answer(result)
    count = len(result.reports)
    lines = ["Later changes build on that one. Undoing it takes them back too, newest first:", ""]
    lines += [f"{number}. {headline(report)}" for number, report in enumerate(result.reports, 1)]
    buttons = [
        Button(f"Undo all {count}", custom_id("undo", result.card_id, result.newest_id), ButtonStyle.danger),
        Button("Keep them", custom_id("cancel")),
    ]
    return Answer(private=Message(f"Undo {count} changes together?", lines, "warning", buttons))


def picks_message(card_id: int, picks: tuple[Pick, ...]) -> Message:
    buttons = [
        Button(
            f"{SPENDS[each.use]} · {each.label}",
            custom_id("spend", card_id, each.use, each.index),
            group=list(SPENDS).index(each.use),
        )
        for each in picks
        if each.index < (10 if each.use == "plus" else 5)
    ]
    return Message(
        "Where does your Fudge point go?",
        ["The worst blow comes first. Whatever followed your choice is worked out again."],
        buttons=buttons,
    )


def closed(text: str) -> Message:
    """What is left of a private prompt once it has done its job."""
    return Message("", [text], "undone")
