"""The dice of one action, kept by key so that it can be worked out again with a Fudge point."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

Die = Callable[[int], int]
Use = Literal["plus", "succeed", "soften"]

FUDGE = 0  # the `sides` of a Fudge die


@dataclass(frozen=True)
class Throw:
    """A handful of like dice, as they fell."""

    key: str
    faces: tuple[int, ...]
    sides: int = FUDGE
    by: str = ""  # the character's id


@dataclass(frozen=True)
class Spend:
    """A Fudge point that a character puts on the roll or blow that `key` names."""

    by: str
    use: Use
    key: str


class Dice:
    def __init__(self, die: Die, kept: Iterable[Throw] = (), spends: Iterable[Spend] = ()) -> None:
        self.die = die
        self.fresh: list[Throw] = []
        self._kept = {throw.key: throw.faces for throw in kept}
        self._spent = {(spend.use, spend.key) for spend in spends}

    def throw(self, key: str, count: int = 4, sides: int = FUDGE, by: str = "") -> tuple[int, ...]:
        """The faces already thrown under this key, or else new ones."""
        if key in self._kept:
            return self._kept[key]
        faces = tuple(self.die(sides) if sides else self.die(3) - 2 for _ in range(count))
        self.fresh.append(Throw(key, faces, sides, by))
        return faces

    def spent(self, use: Use, key: str) -> bool:
        return (use, key) in self._spent
