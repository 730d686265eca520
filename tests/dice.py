"""Dice that fall as a test tells them to."""

import re

from views.emojis import STUN_GAUGE, WOUND_GAUGE

FACES = {"-": 1, "0": 2, "+": 3}


class LoadedDice:
    """Each die takes the next face queued, and its middle face (a blank) once the queue is empty."""

    def __init__(self, faces=""):
        self.load(faces)

    def load(self, faces):
        self.queue = [FACES[face] for face in faces if face != " "] if isinstance(faces, str) else list(faces)
        self.drawn = 0

    def __call__(self, sides):
        self.drawn += 1
        return self.queue.pop(0) if self.queue else (sides + 1) // 2


def dice_as_text(markup):
    """With dice and gauges as the text that stands in for them, and a track's boxes as x and o."""
    markup = re.sub(
        rf" (?:<:(?:{'|'.join(WOUND_GAUGE + STUN_GAUGE)}):\d+>)+( ?)", lambda run: run[1] and " · ", markup
    )
    markup = re.sub(r"<:(?:(free_box)|wound|stun):\d+>", lambda box: "o" if box[1] else "x", markup)
    faces = {"plus": "[+]", "blank": "[ ]", "minus": "[-]"}
    emoji = r"<:fudge_(plus|blank|minus):\d+>"
    return re.sub(
        rf"(?<!\\)(?:{emoji})+",
        lambda run: f"`{''.join(faces[name] for name in re.findall(emoji, run[0]))}`",
        markup,
    )
