"""The wording of every kind of fact. Importing this package registers the core's."""

from views.words import (
    characters,
    conditions,
    fairness,
    history,
    library,
    narration,
    rests,
    scenes,
    tables,
    tactics,
    text,
    turns,
)
from views.words.wording import Telling, Words, wording, words_of

__all__ = [
    "Telling",
    "Words",
    "characters",
    "conditions",
    "fairness",
    "history",
    "library",
    "narration",
    "rests",
    "scenes",
    "tables",
    "tactics",
    "text",
    "turns",
    "wording",
    "words_of",
]
