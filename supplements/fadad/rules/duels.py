"""Telepathic combat: its modes, and what each does against another."""

from dataclasses import dataclass

from rules.character import Character
from rules.combat import alterations
from rules.condition import Tag
from rules.sheet import Power, Sheet, Shift
from rules.stage import Stage


@dataclass(frozen=True)
class Mode:
    """An attack or defence mode in telepathic combat. `cost` is in PSP."""

    name: str
    initials: str
    cost: int
    effect: str = ""
    against: tuple[int, ...] = ()  # added to the attacker's roll, by defence mode
    penalty: int = 0  # on all the loser's rolls, until a rest


DEFENCE_MODES = (
    Mode("Mind Blank", "M-", 0),
    Mode("Thought Shield", "TS", 1),
    Mode("Mental Barrier", "MB", 3),
    Mode("Intellect Fortress", "IF", 4),
    Mode("Tower of Iron Will", "TIW", 6),
)
ATTACK_MODES = (
    Mode("Mind Thrust", "MT", 2, "loses a power", (3, 0, -1, -1, -2)),
    Mode("Ego Whip", "EW", 4, "takes a −2 penalty", (3, 0, -1, -1, -1), penalty=-2),
    Mode("Id Insinuation", "II", 5, "is incapacitated", (0, 0, 1, -1, -2)),
    Mode("Psychic Crush", "PC", 7, "takes a physical injury", (1, -1, -1, -1, -2)),
    Mode("Psionic Blast", "PB", 10, "takes an imaginary injury", (0, 0, -1, -1, -2)),
)


def duel_modifier(attack: Mode, defence: Mode) -> int:
    """What the table of telepathic combat adds to the attacker's roll for this pair of modes."""
    return attack.against[DEFENCE_MODES.index(defence)]


def penalty_tags(stage: Stage, attacker: Character, attack: Mode) -> tuple[Tag, ...]:
    """What a mode that gets through leaves on the loser. Only Ego Whip has a figure to apply."""
    effect = Power("alteration", attack.name, shifts=(Shift("", attack.penalty),))
    return alterations.tags_left_by(stage, attacker, effect) if attack.penalty else ()


def best_defence(sheet: Sheet, psp: int, attack: Mode) -> Mode:
    """Of the modes that a defender knows and can pay for, the likeliest to hold off this attack."""
    usable = [
        mode for mode in DEFENCE_MODES if not mode.cost or (sheet.first_of(mode.name) and mode.cost <= psp)
    ]
    return max(usable, key=lambda mode: sheet.level(mode.name) - duel_modifier(attack, mode))
