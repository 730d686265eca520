"""Facts about mind control and psionics."""

from dataclasses import replace

from models.facts.conditions import Levels
from models.facts.fact import FELL, Fact, Public, Secret
from rules.effects import Result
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


class ControlLapsed(Fact, kind="control lapsed"):
    """Its controller is defeated or gone, and is not named, as they may be hidden."""


class ControlSpellSpent(Fact, kind="control spell spent"):
    spell: Public[str]
    left: Secret[int | None]


# Psionics


class PsiUsed(Fact, kind="psi used"):
    """On the note's `other`, if nothing else on the card names the target."""

    power: Public[str]
    worked: Public[bool]
    spent: Secret[int | None]
    left: Secret[int | None]
    price: Secret[Activation | None]  # for its upkeep
    natural: Secret[int | None]
    power_score: Secret[bool | None] = None
    had_acted: Public[bool] = False  # in this round


class Detonated(Fact, kind="detonated"):
    percent: Secret[int]


class Slain(Fact, kind="slain"):
    """By Detonate, as a skeleton or a zombie."""

    @property
    def fate(self) -> str:
        return FELL


class PainEased(Fact, kind="pain eased"):
    was: Public[Levels] = ()
    now: Public[Levels] = ()

    def given(self, result: Result) -> Fact:
        return replace(self, was=result.was, now=result.now)


class PassedOut(Fact, kind="passed out"):
    minutes: Public[int]
    is_timed: Public[bool]  # or else it lasts until a rest


class Burned(Fact, kind="burned"):
    """One round of Molecular Agitation. A `Marked` follows if it hurts."""

    rounds: Public[int]  # so far
    hurts: Public[bool]
    in_a_fight: Public[bool]


class FeedbackWound(Fact, kind="feedback wound"):
    marks: Public[Levels] = ()

    def given(self, result: Result) -> Fact:
        return FeedbackWound(result.marks.words)


class PsiStopped(Fact, kind="psi stopped"):
    powers: Public[tuple[str, ...]]


class PsiLapsed(Fact, kind="psi lapsed"):
    """A power has ended without being stopped, and not for lack of PSP."""

    power: Public[str]
    is_helpless: Public[bool] = False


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
    applied: Public[bool] = False  # the bot has applied its effect


class NoModeUsed(Fact, kind="no mode used"):
    """The defender is helpless."""


class ModeUsed(Fact, kind="mode used"):
    mode: Public[str]
    spent: Secret[int | None]
    left: Secret[int | None]


class DroppedToSleep(Fact, kind="dropped to sleep"):
    power: Public[str]
