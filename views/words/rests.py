"""Words for how far along a rested wound is."""

from models.facts.conditions import WoundsMending
from rules.combat.wounds import minutes_to_mend
from rules.condition import SCRATCH, WOUND_LEVELS, Wound
from rules.durations import DAY, HOUR
from rules.text.sentences import counted
from views.words.wording import Telling, Words, wording


@wording.register
def _(fact: WoundsMending, told: Telling) -> Words:
    worst_first = dict.fromkeys(map(_progress, reversed(fact.wounds)))
    return Words(f"{told.who} is mending", "; ".join(worst_first))


def _progress(wound: Wound) -> str:
    level, to_go = WOUND_LEVELS[wound.row], minutes_to_mend(wound.row) - wound.minutes
    if to_go <= 0:
        return f"{level}: rested enough, but no {WOUND_LEVELS[wound.row - 1]} box is free"
    outcome = "it is gone" if wound.row - 1 <= SCRATCH else f"it is {WOUND_LEVELS[wound.row - 1]}"
    return f"{level}: {_length(wound.minutes)} rested, {_length(to_go)} more until {outcome}"


def _length(minutes: int) -> str:
    parts = {"day": minutes // DAY, "hour": minutes % DAY // HOUR, "minute": minutes % HOUR}
    return " ".join(counted(number, unit) for unit, number in parts.items() if number)
