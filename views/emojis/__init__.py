"""Dice, gauges and boxes. A view writes them as text, and a message swaps in the emojis that the bot has."""

import re
from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from importlib.resources import files

from views.text import PICTURES, width, without_pictures

_FACES = {1: "[+]", 0: "[ ]", -1: "[-]"}
_DICE_NAMES = {"[+]": "fudge_plus", "[ ]": "fudge_blank", "[-]": "fudge_minus"}
_SPACES = {" ": " ", "gap": "\u2002"}
_FACE = re.compile(r"\[[-+ ]\]")
# Users' text never matches, as its backticks are escaped. Nor do dropped dice: no line strikes an emoji out.
_DICE = re.compile(rf"(?<!~~)`((?:{_FACE.pattern})+)`")
_emojis: ContextVar[Mapping[str, str] | None] = ContextVar("emojis", default=None)

# A screen reader says these names. Each gauge goes from nothing to the worst level.
WOUND_GAUGE = ("no_wounds", "scratched", "hurt", "very_hurt", "incapacitated", "near_death")
STUN_GAUGE = ("no_stun", "shocked", "in_pain", "stunned", "unconscious")
FREE_BOX, WOUND_BOX, STUN_BOX = "free_box", "wound", "stun"
# Each set is used only once it is whole.
EMOJI_SETS = (tuple(_DICE_NAMES.values()), (*WOUND_GAUGE, *STUN_GAUGE, FREE_BOX, WOUND_BOX, STUN_BOX))


def fudge_dice(faces: tuple[int, ...]) -> str:
    return f"`{''.join(_FACES[face] for face in faces)}`"


def pictures(names: Iterable[str], or_else: str = "") -> str:
    """A run of emojis and spaces: " ", or a wider "gap". `or_else` is our markup for a bot without them."""
    return f"`{{{','.join(names)}|{or_else}}}`"


def png(name: str) -> bytes:
    return files(__name__).joinpath(f"{name}.png").read_bytes()


def use_emojis(markup_by_name: Mapping[str, str]) -> None:
    """Hold for the messages that this task sends. An emoji works only for the bot that owns it."""
    _emojis.set(markup_by_name)


def with_emojis(text: str, room: int) -> str:
    """The text with its emojis. If that would be longer than `room`, all of them stay as text."""
    emojis = _emojis.get() or {}

    def dice(found: re.Match[str]) -> str:
        return "".join(emojis[_DICE_NAMES[face]] for face in _FACE.findall(found[1]))

    def run(found: re.Match[str]) -> str:
        return "".join(emojis.get(name) or _SPACES[name] for name in found["names"].split(","))

    drawn = _DICE.sub(dice, text) if "fudge_plus" in emojis else text
    drawn = PICTURES.sub(run, drawn) if FREE_BOX in emojis else without_pictures(drawn)
    return drawn if width(drawn) <= room else without_pictures(text)
