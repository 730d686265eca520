"""Fudge dice. A view writes them as text, and a message shows them as emojis if the bot has them."""

import re
from collections.abc import Mapping
from contextvars import ContextVar
from importlib.resources import files

from views.text import width

_FACES = {1: "[+]", 0: "[ ]", -1: "[-]"}
_NAMES = {"[+]": "fudge_plus", "[ ]": "fudge_blank", "[-]": "fudge_minus"}
_FACE = re.compile(r"\[[-+ ]\]")
# Users' text never matches, as its backticks are escaped. Nor do dropped dice: no line strikes an emoji out.
_DICE = re.compile(rf"(?<!~~)`((?:{_FACE.pattern})+)`")
_emojis: ContextVar[Mapping[str, str] | None] = ContextVar("dice_emojis", default=None)

EMOJI_NAMES = tuple(_NAMES.values())


def fudge_dice(faces: tuple[int, ...]) -> str:
    return f"`{''.join(_FACES[face] for face in faces)}`"


def picture(name: str) -> bytes:
    """The PNG of one of `EMOJI_NAMES`."""
    return files(__name__).joinpath(f"{name}.png").read_bytes()


def use_emojis(markup_by_name: Mapping[str, str]) -> None:
    """Hold for the messages that this task sends. An emoji works only for the bot that owns it."""
    _emojis.set(markup_by_name)


def with_emojis(text: str, room: int) -> str:
    """The text with its dice as emojis. If that would be longer than `room`, all of them stay as text."""
    emojis = _emojis.get()
    if not emojis:
        return text
    drawn = _DICE.sub(lambda dice: "".join(emojis[_NAMES[face]] for face in _FACE.findall(dice[1])), text)
    return drawn if width(drawn) <= room else text
