"""A tag's text is only a label, though it may read like a modifier, a time or a mark."""

import re

from rules.condition import STUN_LEVELS, WOUND_LEVELS
from rules.text.names import exactly

_MODIFIER = re.compile(r"(?:^|[ (:,])[+−–-]\d|[^\W\d_]\+\d|[^\W\d_]{3}-\d\b")
_ROUNDS = re.compile(
    r"\b(?:\d+|one|two|three|four|five|next) ?(?:round|rd|turn|minute|hour)s?\b", re.IGNORECASE
)


def reads_as_a_modifier(text: str) -> bool:
    """`Prone -1` and `Dodge+2` do. `AK-47` doesn't."""
    return bool(_MODIFIER.search(text))


def reads_as_rounds(text: str) -> bool:
    return bool(_ROUNDS.search(text))


def reads_as_a_mark(text: str) -> bool:
    return exactly(text, (*WOUND_LEVELS, *STUN_LEVELS)) is not None
