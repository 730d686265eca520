"""Effects: everything that can happen to a character's condition, as values.

A rule decides what happens and returns an effect. `apply` is the only way in which one changes a condition.
An event stores its effects, so that they can be applied again once an earlier event has been undone.
"""

from dataclasses import dataclass
from typing import ClassVar, dataclass_transform

from rules.character import Character
from rules.condition import SHAKEN, STUN_LEVELS, WOUND_LEVELS, Condition
from rules.stage import Stage
from rules.turns import Turn

EFFECTS: dict[str, type["Effect"]] = {}


@dataclass(frozen=True)
class Marks:
    """The boxes that one blow marked, and what else it caused."""

    stun: int | None = None  # the row marked on the stun track
    wound: int | None = None  # the row marked on the wound track
    beyond: bool = False  # no wound box was free
    levels_lost: int = 0  # taken from the stun trait, when stun is an attribute
    capacity_lost: int = 0  # levels, when wounds lower Damage Capacity
    felled: bool = False  # a minion went down
    dropped: tuple[str, ...] = ()  # defences that switched off
    now: tuple[str, ...] = ()  # the whole condition afterwards

    @property
    def words(self) -> tuple[str, ...]:
        words = []
        if self.stun is not None:
            words.append(STUN_LEVELS[self.stun])
        elif self.levels_lost:
            words.append(SHAKEN)
        if self.wound is not None:
            words.append(WOUND_LEVELS[self.wound])
        if self.beyond:
            words.append("beyond Near Death")
        if self.felled:
            words.append("down")
        return tuple(words)

    @property
    def severity(self) -> tuple[int, int]:
        """A key that sorts blows from harmless to worst: by the higher row marked, then by both rows."""
        stun_row = -1 if self.stun is None else self.stun
        wound_row = -1 if self.wound is None else self.wound
        if self.beyond:
            wound_row = len(WOUND_LEVELS)
        return max(wound_row, stun_row), wound_row + stun_row


_NO_MARKS = Marks()


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Effect:
    """Each subclass is a frozen dataclass, stored under its `kind`.

    An effect rolls no dice, and must make sense on any condition: waking does nothing to one who is awake.
    """

    kind: ClassVar[str]

    def __init_subclass__(cls, kind: str = "") -> None:
        if kind in EFFECTS:
            raise TypeError(f"Two effects are stored as {kind!r}")
        if kind:
            cls.kind, EFFECTS[kind] = kind, dataclass(frozen=True)(cls)

    def on(self, stage: Stage, character: Character) -> Condition:
        """The character's condition afterwards."""
        raise NotImplementedError

    def refund_on(self, condition: Condition) -> tuple[str, int] | None:
        """A pool, and how much of it was paid for nothing if the effect meets this condition."""
        return None


class Injury(Effect):
    """An effect that marks boxes, and says which."""

    def mark(self, stage: Stage, character: Character) -> tuple[Condition, Marks]:
        raise NotImplementedError


@dataclass(frozen=True)
class Result:
    """All that a card says of what one effect did."""

    key: str  # matches the blow or the note that tells of this effect
    was: tuple[str, ...] = ()  # as `Condition.words`
    now: tuple[str, ...] = ()
    marks: Marks = _NO_MARKS
    cleared: tuple[str, ...] = ()  # a wound level for each box that was cleared
    changed: bool = True


@dataclass(frozen=True)
class Outcome:
    """An effect that has been applied."""

    effect: Effect
    key: str
    turn: Turn
    before: Condition
    character: Character  # as it is afterwards
    marks: Marks

    @property
    def changed(self) -> bool:
        return self.character.condition != self.before

    @property
    def result(self) -> Result:
        before, after = self.before, self.character.condition
        cleared = []
        for level, had, has in zip(WOUND_LEVELS, before.wounds, after.wounds, strict=True):
            cleared += [level] * (had - has)
        return Result(self.key, before.words, after.words, self.marks, tuple(cleared), self.changed)


def apply(stage: Stage, character: Character, effect: Effect, key: str = "") -> Outcome:
    """Apply one effect to a character.

    `apply(stage, ivy, Hit(Harm(stun=5, wounds=2)))` gives an outcome whose `marks` are Stunned and Scratch,
    and whose `character` is Ivy with those two boxes marked.
    """
    if isinstance(effect, Injury):
        condition, marks = effect.mark(stage, character)
    else:
        condition, marks = effect.on(stage, character), _NO_MARKS
    return Outcome(effect, key, stage.now, character.condition, character.having(condition), marks)


class Become(Effect, kind="become"):
    """The whole condition is given, as when a table is imported."""

    condition: Condition

    def on(self, stage: Stage, character: Character) -> Condition:
        return self.condition
