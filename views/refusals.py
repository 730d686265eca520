"""Refusals: private, with the cause and the way out."""

from dataclasses import replace

from discord import ButtonStyle

from rules.errors import Refusal
from rules.names import plain
from rules.sheet import TraitKind
from services.history.reply import Reply
from services.rolls.after_dice import TraitOrNote
from services.rolls.order import RollOrder
from services.rolls.unknown_trait import UnknownTrait
from views.components import Button
from views.controls.control import Press
from views.controls.declared import FixSheet, RollAtDefault, RollNearTrait, RollTextAtDefault, RollTraitOrNote
from views.message import Message
from views.text import clip, escape, width

_FENCE = "```"
_LONGEST_QUOTE = 4_080


def refusal_message(refusal: Refusal) -> Message:
    message = Message("", [clip(escape(str(refusal)), 1_500)], "warning")
    if isinstance(refusal, TraitOrNote):
        return _with_both_readings(message, refusal)
    return _with_offers(message, refusal) if isinstance(refusal, UnknownTrait) else message


def _with_both_readings(message: Message, asked: TraitOrNote) -> Message:
    if asked.id is None:
        return message
    buttons = [
        Button(f"Roll {asked.trait_roll}", RollTraitOrNote(asked.id, as_note=False), ButtonStyle.primary),
        Button("Just a note", RollTraitOrNote(asked.id, as_note=True)),
    ]
    return replace(message, buttons=buttons, footer=_as_typed(asked.about.order))


def _as_typed(order: RollOrder) -> str:
    return f"You typed: {plain(order.what)}" + (f"\nAgainst: {plain(order.vs)}" if order.vs else "")


def _with_offers(message: Message, typo: UnknownTrait) -> Message:
    order, buttons = typo.about.order, []
    if typo.id:
        buttons += [
            Button(name, RollNearTrait(typo.id, index), ButtonStyle.primary)
            for index, name in enumerate(typo.about.near)
        ]
    buttons += [
        Button(f"{kind.title()}: {level}", _at_default(typo, kind)) for kind, level in typo.defaults.items()
    ]
    if not all(button.press.fits for button in buttons):
        return replace(message, footer=_as_typed(order))
    hint = "Skill or Attribute rolls it untrained."
    return replace(message, buttons=buttons, footer=f"{hint}\n{_as_typed(order)}")


def _at_default(typo: UnknownTrait, kind: TraitKind) -> Press:
    if typo.id:
        return RollAtDefault(typo.id, kind)
    order = typo.about.order
    return RollTextAtDefault(kind, order.what, order.vs or "", order.mod, order.secret)


def with_paste(text: str, retry: FixSheet | None, message: Message) -> Message:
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
