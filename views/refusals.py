"""Refusals: private, with the cause and the way out."""

from dataclasses import replace

from discord import ButtonStyle

from rules.errors import Refusal
from services.core.gm_words import WordsQuestion
from services.core.name_questions import NameQuestion
from services.fights.usual_attack import AttackQuestion
from services.history.reply import Reply
from services.rolls.defence_question import DefenceQuestion
from services.rolls.odds import DefenderQuestion
from views.attack_setup import skill_buttons
from views.components import Button
from views.controls.control import Press
from views.controls.gm_words import OpenWords, SendWords
from views.controls.narration import FixNarration
from views.message import Message
from views.names import answer_buttons
from views.odds import level_buttons
from views.text import clip, escape, width
from views.waiting_attacks import defence_or_roll

_FENCE = "```"
_LONGEST_QUOTE = 4_080


def refusal_message(refusal: Refusal) -> Message:
    return Message("", [clip(escape(str(refusal)), 1_500)], "warning", _answers(refusal))


def _answers(refusal: Refusal) -> list[Button]:
    match refusal:
        case NameQuestion():
            return answer_buttons(refusal)
        case WordsQuestion(id=int(question_id)):
            leaving_out = [Button("Leave it out", SendWords(question_id, leaves_out=True))]
            return [
                Button("Edit…", OpenWords(question_id), ButtonStyle.primary),
                *(leaving_out if refusal.about.without is not None else ()),
                Button("Send as it is", SendWords(question_id), ButtonStyle.danger),
            ]
        case DefenceQuestion(id=int(question_id)):
            return defence_or_roll(refusal, question_id)
        case AttackQuestion():
            return skill_buttons(refusal)
        case DefenderQuestion(id=int(question_id)):
            return level_buttons(question_id, refusal.ladder)
    return []


def with_paste(text: str, retry: Press | None, message: Message) -> Message:
    """What can't be saved goes back to its author, with a button that opens it again if there is one."""
    message = replace(message, hands_text_back=True)
    if _FENCE in text or width(text) > _LONGEST_QUOTE:
        file = ("sheet.txt", text.encode(errors="replace"))
        return replace(message, lines=[*message.lines, "Your text is in the attached file."], file=file)
    return replace(
        message,
        lines=[*message.lines, "Here is your text:"],
        quote=f"{_FENCE}\n{text}\n{_FENCE}",
        buttons=[Button("Fix it", retry, ButtonStyle.primary)] if retry else [],
    )


def paste_in(quote: str) -> str:
    """The text that `with_paste` quoted."""
    return quote.removeprefix(f"{_FENCE}\n").removesuffix(f"\n{_FENCE}")


def undelivered_message(reply: Reply[Message], obstacle: str | None) -> Message:
    """For a caller whose reply Discord refused. It keeps the buttons, and any paste, of what was lost."""
    lost = reply.private or reply.public or reply.update or Message("")
    cause = obstacle or "Discord refused my message"
    text = f"{cause}. Try again."
    if reply.saved:
        text = f"That is saved, so don't repeat it, but the table hasn't seen it: {cause}. /table log has it."
    return Message(lost.title, [text], "warning", lost.buttons, quote=lost.quote)


def with_narration(text: str, retry: FixNarration, message: Message) -> Message:
    """A question with answers of its own keeps them, and has stored the text."""
    if message.buttons or not text.strip():
        return message
    return with_paste(text, retry if retry.fits_its_box else None, message)
