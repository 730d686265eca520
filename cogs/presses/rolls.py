"""Buttons that roll."""

from dataclasses import replace
from functools import partial

from cogs.client import Interaction
from cogs.reply import Response, change, play
from cogs.routing import components, on, pressed
from services.history.cards import Card
from services.history.reply import Reply
from services.rolls import ask, roll
from services.rolls.planning import RollOrder, WhichTrait
from views import prompts
from views.cards.card import card_reply, roll_reply
from views.controls.declared import (
    AnswerAsk,
    ReleasedRollInstead,
    RollAgain,
    RollAtDefault,
    RollChosenTrait,
    RollNearTrait,
    RollTextAgain,
    RollTextAtDefault,
    RollTraitOrNote,
)
from views.unchanged import Unchanged

_rolled = partial(prompts.closing, "Rolled.")


@on(RollAgain)
async def roll_again(interaction: Interaction, press: RollAgain) -> None:
    await play(interaction, roll.roll_again, press.card)


@on(RollTextAgain)
async def roll_text_again(interaction: Interaction, press: RollTextAgain) -> None:
    order = RollOrder(press.what, press.vs, press.mod, secret=press.secret)
    await change(interaction, partial(roll_reply, order), roll.roll, order)


@on(RollChosenTrait)
async def roll_chosen_trait(interaction: Interaction, menu: RollChosenTrait) -> None:
    """Until its message is edited, Discord keeps a select's choice and won't send the same one again."""

    def view(rolled: Reply[Card]) -> Response:
        return replace(card_reply(rolled), update=Unchanged.of(pressed(interaction)))

    await change(interaction, view, roll.roll_chosen, menu.character, "".join(menu.chosen))


@on(AnswerAsk)
async def answer_ask(interaction: Interaction, press: AnswerAsk) -> None:
    view = partial(prompts.in_place, press.card, pressed(interaction).flags.ephemeral)
    await change(interaction, view, ask.answer, press.card)


@on(RollNearTrait)
async def roll_near_trait(interaction: Interaction, press: RollNearTrait) -> None:
    await change(interaction, _rolled, roll.answer_which_trait, press.question, press.index)


@on(RollAtDefault)
async def roll_at_default(interaction: Interaction, press: RollAtDefault) -> None:
    await change(interaction, _rolled, roll.answer_which_trait, press.question, press.kind)


@on(RollTraitOrNote)
async def roll_trait_or_note(interaction: Interaction, press: RollTraitOrNote) -> None:
    await change(interaction, _rolled, roll.answer_trait_or_note, press.question, press.as_note)


@on(RollTextAtDefault)
async def roll_text_at_default(interaction: Interaction, press: RollTextAtDefault) -> None:
    asked = WhichTrait(RollOrder(press.what, press.vs, press.mod, secret=press.secret))
    await change(interaction, _rolled, roll.roll_instead, asked, press.kind, pressed(interaction).id)


@on(ReleasedRollInstead)
async def released_roll_instead(interaction: Interaction, press: ReleasedRollInstead) -> None:
    """Release 1.0 kept the roll's text in the message's footer, and the near names in its buttons' labels."""
    message = pressed(interaction)
    footer = (message.embeds[0].footer.text or "").removeprefix("You typed: ")
    what, _, against = footer.partition("\nAgainst: ")
    rows = [row.to_dict() for row in message.components]
    labels = tuple(button["label"] for button in components(rows) if "label" in button)
    order = RollOrder(what, against or None, press.mod, secret=press.secret, push=press.push)
    asked = WhichTrait(order, press.character, labels)
    await change(interaction, _rolled, roll.roll_instead, asked, press.choice, message.id)
