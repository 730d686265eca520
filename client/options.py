"""Declaring a command's options: each one's description and autocomplete in one place.

This is also where a submitted label becomes its value, so no service ever sees one.
"""

import logging
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

import discord
from discord import app_commands

from client.callers import caller_of
from client.discord_bot import Interaction
from client.responder import REFUSED
from rules import limits
from rules.errors import Refusal
from services import labels, suggest
from services.characters.sheets import SEND_INSTEAD
from services.core.request import Request
from services.fights import attack
from services.labels import Choices, Suggester
from services.suggest import MOST_CHOICES
from views.text import clip, width

log = logging.getLogger(__name__)
F = TypeVar("F", bound=Callable[..., Any])
Option = str | tuple[str, Suggester]

WHO = ("The character; yours if left out", suggest.playable)
MOD = "Added to the roll"
LONGEST_TYPED = 200  # as much of an option as autocomplete looks at
_LONGEST_CHOICE = 100
_ROOM_FOR_A_REMARK = 10


def options(**declared: Option) -> Callable[[F], F]:
    """A trailing underscore, as in `with_`, is left off the option's name."""

    def decorate(command: F) -> F:
        suggesters: dict[str, Suggester] = {}  # by the names that Discord uses
        for name, option in declared.items():
            description, suggester = (option, None) if isinstance(option, str) else option
            app_commands.describe(**{name: description})(command)
            if suggester:
                suggesters[name.rstrip("_")] = suggester
                app_commands.autocomplete(**{name: _autocomplete(suggester, suggesters)})(command)
            if name.endswith("_"):
                app_commands.rename(**{name: name.rstrip("_")})(command)
        if suggesters:
            app_commands.check(partial(_mend_labels, suggesters))(command)
        return command

    return decorate


def anywhere(command: F) -> F:
    """Let people install a command on their own account, and use it wherever they are."""
    app_commands.allowed_installs(guilds=True, users=True)(command)
    app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(command)
    return command


async def _mend_labels(suggesters: Mapping[str, Suggester], interaction: Interaction) -> bool:
    """Put values in place of labels. It is a check, as discord.py runs those before it reads the options."""
    filled = dict(iter(interaction.namespace))
    if doubtful := labels.labels_in(suggesters, filled):
        bot = interaction.client
        try:
            with bot.gate.working():
                mended = await bot.game.look(await caller_of(interaction), labels.as_values, doubtful, filled)
        except Exception as error:  # the command must not run on a label, and its caller must be told
            assert interaction.command
            raise app_commands.CommandInvokeError(interaction.command, error) from error
        vars(interaction.namespace).update(mended)
    return True


def _autocomplete(
    suggester: Suggester, suggesters: Mapping[str, Suggester]
) -> Callable[[Interaction, str], Any]:
    """`suggesters` are the whole command's, as the options that are filled in may hold labels too."""

    async def choices_for(request: Request, text: str, filled: labels.Filled) -> Choices:
        mended = await labels.as_values(request, labels.labels_in(suggesters, filled), filled)
        return await suggester(request, text, mended)

    async def complete(interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
        try:
            caller = await caller_of(interaction)
            choices = await interaction.client.game.look(
                caller, choices_for, text[:LONGEST_TYPED], dict(iter(interaction.namespace))
            )
        except Refusal:
            return []
        except Exception:
            log.exception("Autocomplete failed")
            return []
        return as_choices(choices)

    return complete


def _is_no_late_autocomplete(record: logging.LogRecord) -> bool:
    """Discord has forgotten one that is answered after 3 seconds, or after another key. That is no fault."""
    return not (
        record.exc_info
        and isinstance(record.exc_info[1], discord.NotFound)
        and "autocomplete" in str(record.msg)
    )


logging.getLogger("discord.app_commands.tree").addFilter(_is_no_late_autocomplete)


def as_choices(choices: Choices) -> list[app_commands.Choice[str]]:
    """Those that fit Discord's limits."""
    fitting = [
        (label, value) for label, value in choices if label.strip() and width(value) <= _LONGEST_CHOICE
    ]
    return [
        app_commands.Choice(name=_shown(label, value), value=value) for label, value in fitting[:MOST_CHOICES]
    ]


def _shown(label: str, value: str) -> str:
    """A label is cut only within its remark, so that it can still be read back."""
    if width(label) > _LONGEST_CHOICE and width(value) > _LONGEST_CHOICE - _ROOM_FOR_A_REMARK:
        return value
    return clip(label, _LONGEST_CHOICE)


async def download(file: discord.Attachment, most: int, limit: str) -> bytes:
    """Judge the size before fetching anything."""
    if file.size > most:
        raise Refusal(f"That file is too large: {limit}")
    try:
        return await file.read()
    except REFUSED:
        raise Refusal("Discord wouldn't give me that file. Attach it again.") from None


async def download_sheet(file: discord.Attachment) -> bytes:
    return await download(file, limits.SHEET_FILE_BYTES, f"a sheet is at most 64 KiB. {SEND_INSTEAD}")


def uploaded(interaction: Interaction, attachment_id: str) -> discord.Attachment:
    """A file that came with a dialog."""
    payload: Any = interaction.data
    attachment = payload.get("resolved", {}).get("attachments", {}).get(attachment_id)
    if attachment is None:
        raise Refusal("Discord wouldn't give me that file. Attach it again.")
    return discord.Attachment(data=attachment, state=interaction._state)


WHAT = ("A trait, a level or dice: Dodge, Good, 4dF+1. Add +1, vs Good or # a note", suggest.rollable)
VS = ("A difficulty such as Good, or Name: Trait for an opposed roll", suggest.opponents)
WITH = ("An attack on the sheet, or one made up: Great +6, Brawling +2 lethal", suggest.attacks)
PULL = ("Pull the blow, to do at most this wound", suggest.one_of(attack.PULLS))
SEVERAL = ("A name, a group, or names with commas", suggest.any_several)
HEROES = ("Names with commas; every player character here if left out", suggest.heroes)
