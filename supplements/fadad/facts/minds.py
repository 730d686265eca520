"""Facts about mind control and psionics."""

from models.facts.conditions import Levels
from models.facts.fact import Fact, Public, Secret
from rules.rolls import Verdict
from rules.sheet import Activation

# Mind control


class ControlTried(Fact, kind="control tried"):
    """Over the note's `other`."""

    worked: Public[bool]


class CommandResisted(Fact, kind="command resisted"):
    verdict: Public[Verdict | None]
    trait: Secret[str | None]
    left: Secret[int | None]  # the drained trait's level


class ControlFought(Fact, kind="control fought"):
    verdict: Public[Verdict | None]
    ite_left: Secret[int | None]


class ControlReleased(Fact, kind="control released"):
    pass


# Psionics


class PsiUsed(Fact, kind="psi used"):
    power: Public[str]
    worked: Public[bool]
    spent: Secret[int | None]
    left: Secret[int | None]
    price: Secret[Activation | None]  # for its upkeep
    natural: Secret[int | None]


class Detonated(Fact, kind="detonated"):
    percent: Secret[int]


class FeedbackWound(Fact, kind="feedback wound"):
    marks: Public[Levels]


class PsiStopped(Fact, kind="psi stopped"):
    powers: Public[tuple[str, ...]]


class UpkeepPaid(Fact, kind="upkeep paid"):
    power: Public[str]
    kept_up: Public[bool]
    pool: Secret[str | None]
    spent: Secret[int | None]
    left: Secret[int | None]


class DuelFought(Fact, kind="duel fought"):
    """Against the note's `other`."""

    mode: Public[str]
    won: Public[bool]


class ModeUsed(Fact, kind="mode used"):
    mode: Public[str]
    spent: Secret[int | None]
    left: Secret[int | None]


class DroppedToSleep(Fact, kind="dropped to sleep"):
    power: Public[str]
