"""An attack as it is asked for: by a command, or by a press."""

from dataclasses import dataclass


@dataclass(frozen=True)
class AttackOrder:
    """The command's options, as typed."""

    target: str
    attack: str | None = None
    who: str | None = None
    vs: str | None = None
    mod: int = 0
    damage: int = 0
    push: int = 0
    heroic: bool = False
    note: str | None = None
    spread: bool = False
    pull: str | None = None
    words_stand: bool = False  # as `gm_words.check` has found
    distance: int | None = None


@dataclass(frozen=True)
class PressedAttack:
    """`attacker`, `weapon` and `target` are keys."""

    opened: int  # the interaction that opened the panel, under which its extras are stored
    attacker: str
    weapon: str
    target: str
    has_extras: bool = False
    again: bool = False  # the caller has been told that the attacker has acted
