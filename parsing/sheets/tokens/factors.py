"""Damage factors in the words that sheets use: `+2 ODF`, `dmg 3`, `-1 to damage`."""

import re

from parsing.numbers import read_number
from parsing.sheets.tokens.scan import LONGEST_ENTRY
from parsing.sheets.words import ARMOUR, DEFENCES
from rules.text.names import fold, words_in

OFFENSIVE = r"(?:odf|offensive(?: damage)?(?: factors?)?|damage (?:potential|bonus)|damage|dmg|potential)"
DEFENSIVE = (
    r"(?:ddf|defensive(?: damage)?(?: factors?)?|damage (?:resistance|reduction)|defen[sc]e(?: factors?)?"
    r"|armou?r)"
)
_STOPS = re.compile(
    rf"(?<![\w-])\+?(\d+) ?(?:to )?{DEFENSIVE}\b(?! piercing)|\b{DEFENSIVE} ?[:=]? ?\+?(\d+)\b"
    r"|(?<!\w)-(\d+) (?:to |from )?(?:all |any |physical )?(?:damage|dmg)\b(?! (?:dealt|done|capacity))"
    r"|\b(?:reduces|subtracts?) (?:all )?(?:damage (?:taken )?by )(\d+)\b"
    r"|\b(?:stops|absorbs|subtracts?) (\d+)(?: points?)?(?: (?:from |of )?(?:all )?(?:damage|wounds)\b|\))"
    r"|\btakes (\d+) less damage"
)
_ONLY_AT_TIMES = re.compile(r"\b(?:when|while|if|only|vs|versus|against|unless|damage from(?! all| any))\b")


def damage_stopped(text: str) -> int | None:
    """How much damage the text says that its bearer is spared, if it says so."""
    found = _STOPS.search(fold(text[:LONGEST_ENTRY]))
    return read_number(next(filter(None, found.groups()))) if found else None


def always_stops(text: str) -> int | None:
    """The same, unless it holds only at times, or is a bare `-1 damage`, which a weak attack says too."""
    folded = fold(text[:LONGEST_ENTRY])
    sounds_tough = not (ARMOUR | DEFENCES).isdisjoint(words_in(folded))
    could_be_weak = re.search(r"-\d+ (?:damage|dmg)", folded) and not sounds_tough
    return None if could_be_weak or _ONLY_AT_TIMES.search(folded) else damage_stopped(text)
