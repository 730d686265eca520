"""Lengths of time."""

import re

from parsing.numbers import read_number
from rules.durations import DAY, HOUR, WEEK
from rules.errors import Refusal
from rules.limits import POOL
from rules.text.names import fold
from rules.text.sentences import quoted

_MINUTES = {"minute": 1, "min": 1, "m": 1, "hour": HOUR, "hr": HOUR, "h": HOUR, "night": 8 * HOUR}
_MINUTES |= {"day": DAY, "d": DAY, "week": WEEK, "wk": WEEK, "w": WEEK, "month": 30 * DAY}
_SPAN = re.compile(r"(?:(\d+)(?:[.,](\d{1,2}))? ?|an? |one )([a-z]+?)s?(?![a-z])(?:,? (?:and )?)?")


def read_minutes(text: str) -> int:
    """Read a length of time as whole minutes: `10 minutes`, `1.5 hours`, `2 weeks 3 days`."""
    folded, minutes, at = fold(text), 0, 0
    while (span := _SPAN.match(folded, at)) and span[3] in _MINUTES:
        hundredths = read_number(span[1] or "1", POOL) * 100 + int((span[2] or "").ljust(2, "0"))
        minutes += hundredths * _MINUTES[span[3]] // 100
        at = span.end()
    if at < len(folded) or not minutes:
        raise Refusal(f"I can't read {quoted(text)} as a time. Try 10 minutes, 8 hours or 2 weeks.")
    return minutes
