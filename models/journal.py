"""The effects that one event has had, in order."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from models.codec import KindCodec
from rules.character import Character
from rules.condition import Condition
from rules.effects import EFFECTS, Effect
from rules.stage import Stage
from rules.turns import Turn

EVERYONE = ""
_BY_KIND = KindCodec("effect", EFFECTS)


@dataclass(frozen=True)
class Applied:
    """An effect as it is stored."""

    effect: Annotated[Effect, PlainValidator(_BY_KIND.load), PlainSerializer(_BY_KIND.dump)]
    who: str = EVERYONE  # a character's id. The end of a turn or of a fight is for everyone at the table
    turn: Turn = Turn()  # from which its timers count
    sheet_id: str = ""  # the version of the character's sheet that it met
    key: str = ""  # matches the blow or the note that tells of this effect

    def falls_on(self, character_id: str) -> bool:
        return self.who in (EVERYONE, character_id)


class ReplaceEarlier(Effect, kind="replace earlier"):
    """Heads the effects with which a Fudge point or a defence replaces those that its card had so far."""

    def on(self, stage: Stage, character: Character) -> Condition:
        return character.condition


class Journal:
    def __init__(self) -> None:
        self.entries: list[Applied] = []
        self._keys_given: Counter[str] = Counter()

    def new_key(self, character_id: str, effect: Effect) -> str:
        """One that comes out the same when the action is played again, whatever befalls other characters."""
        stem = f"{effect.kind}:{character_id}"
        self._keys_given[stem] += 1
        return f"{stem}:{self._keys_given[stem]}"
