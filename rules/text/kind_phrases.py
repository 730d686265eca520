"""How kinds of damage are put into words: `cold and water`, `takes +2 damage from fire`, `Immune to poison`.

These are among the rules, as a gift or a fault is stored as its text and is only read when it is used.
"""

import re
from collections.abc import Iterator

from rules.ladder import WORDS

# Any word may name a kind, except these.
_NO_KINDS = "|".join(
    [
        "no|not|none|all|any|every|everything|anything|nothing|most|some|other|only|same|normal|usual|regular",
        "extra|double|doubles|triple|half|halves|more|less|full|max|maximum|minimum|bonus|base|total|added",
        "additional|increased|reduced|heavy|massive|high|low|little|minor|special|real|random|variable",
        "add|adds|does|do|deal|deals|cause|causes|inflicts|take|takes|stops|ignores|absorbs|reduces|heals",
        "damage|dmg|attack|attacks|weapons|effect|effects|sources|area|range|ranged|muscle|transform",
        "mental|physical|stun|lethal|nonlethal|non-lethal|unreliable|armou?r|cost|needs|skill|uses|lasts|ongoing",
        "a|an|the|and|or|but|of|to|from|by|with|without|in|on|at|for|as|per|plus|is|are|vs|versus|against",
        "when|while|if|unless|except|his|her|its|their|my|own|him|it|them|one|two|three|four|five",
        *WORDS,
    ]
)
_WORD = rf"(?!(?i:{_NO_KINDS})(?![\w-]))[^\W\d_]{{1,30}}(?:-[^\W\d_]{{1,30}}){{0,2}}-?(?![\w'-])"
KIND = rf"(?:{_WORD}(?: {_WORD})?|mental\b)"
AND = r"(?:,? (?:and/or|and|or|&) | ?/ ?)"
KINDS = rf"{KIND}(?:{AND}{KIND})*"
OF_ATTACK = r"(?: (?:damage|attacks?|weapons|effects|sources))?"  # what may follow the kinds

_COMMA_LIST = rf"{KIND}(?:(?:, {KIND})*{OF_ATTACK}{AND}{KIND})*(?:, {_WORD})*{OF_ATTACK}"
_NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_COUNT = rf"(?:[1-9]\d?|{'|'.join(_NUMBERS)})"
_UNIT = r"(?: (?:wound |damage )?(?:levels?|points?)(?: of)?)?"
_MORE = r" (?:more|extra|increased|additional|greater)"
_AMOUNT = rf"(?P<amount>\+[1-9]\d?\b|{_COUNT}(?={_UNIT}{_MORE})){_UNIT}(?:{_MORE})?{_UNIT}"
_TAKES = r"(?:takes?|suffers?|receives?) "
_OPENS = r"(?:^|(?<=\()|(?<=[:;,.)-] ))(?:(?:he|she|it|they) )?"
_CLOSES = r"(?= ?(?:$|[.,;(\[)]|- ))"
_LISTED = rf"(?P<kinds>{_COMMA_LIST})"
_VULNERABLE = r"(?:vulnerable|vulnerability|vulnerabilities|weakness|susceptible)(?: to:?|:| -)? "
_BY_HOW_MUCH = rf"(?: ?\(|:? | - |, )(?:{_TAKES})?{_AMOUNT}(?: (?:to )?(?:damage|dmg)(?: taken)?)?\)?"
_ONE_VULNERABILITY = re.compile(rf"{_LISTED}{_BY_HOW_MUCH}")
_IN_A_FAULT = [
    re.compile(rf"{_OPENS}{wording}{_CLOSES}")
    for wording in (
        rf"(?:{_TAKES})?{_AMOUNT} (?:damage|dmg)(?: taken)? from (?:all |any )?{_LISTED}",
        rf"{_TAKES}{_AMOUNT} (?P<kinds>{KINDS}) damage",
        rf"{_LISTED} (?:does|do|deals?|inflicts?) {_AMOUNT} damage to (?:him|her|it|them|me)",
    )
]
_UNNAMED = re.sub(r"\?P<\w+>", "?:", _ONE_VULNERABILITY.pattern)
_VULNERABLE_TO = re.compile(rf"{_OPENS}{_VULNERABLE}(?P<all>{_UNNAMED}(?:(?:, |{AND}){_UNNAMED})*){_CLOSES}")
_IN_A_GIFT = [
    re.compile(rf"{_OPENS}(?:immune|immunity|immunities)(?: to:? |: | \()(?:all |any )?{_LISTED}{_CLOSES}"),
    re.compile(rf"^(?!diplomatic|legal|political|natural|partial|limited){_LISTED} immunity{_CLOSES}"),
]
_ONLY_AT_TIMES = re.compile(r"\b(?:when|while|if|unless|except|until|during|sometimes|once)\b")
_LONGEST = 300  # characters; past this it is a story, which also bounds what a pattern is run on


def kinds_in(text: str) -> tuple[str, ...]:
    """Divide what one of the patterns matched: `Cold- or water-based attacks` gives cold and water."""
    parts = re.split(rf"{AND}|, ", text.lower())
    kinds = (re.sub(rf"(?:[- ]based|-)?{OF_ATTACK}$", "", part) for part in parts)
    return tuple(dict.fromkeys(kinds))


def vulnerabilities_in(fault: str) -> Iterator[tuple[str, int]]:
    """Each kind that a fault says does more damage. One with no figure, or with a condition, gives none."""
    text = _readable(fault, ("damage", "dmg", "+"))
    found = [match for pattern in _IN_A_FAULT for match in pattern.finditer(text)]
    for listing in _VULNERABLE_TO.finditer(text):
        found += _ONE_VULNERABILITY.finditer(listing["all"])
    for match in found:
        amount = _NUMBERS.get(match["amount"]) or int(match["amount"])
        yield from ((kind, amount) for kind in kinds_in(match["kinds"]))


def without_vulnerabilities(fault: str) -> str:
    """What else the fault says."""
    if not any(vulnerabilities_in(fault)):
        return fault
    text = fault.lower()
    for pattern in (*_IN_A_FAULT, _VULNERABLE_TO):
        text = pattern.sub("", text)
    return text


def immunities_in(gift: str) -> Iterator[str]:
    text = _readable(gift, ("immun",))
    for pattern in _IN_A_GIFT:
        for match in pattern.finditer(text):
            yield from kinds_in(match["kinds"])


def _readable(entry: str, signs: tuple[str, ...]) -> str:
    """The entry in lower case, or nothing if it has none of the signs or holds only at times."""
    text = entry.lower()
    could_say_so = len(text) <= _LONGEST and any(sign in text for sign in signs)
    return text if could_say_so and not _ONLY_AT_TIMES.search(text) else ""
