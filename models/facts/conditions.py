"""Facts about a character's marks, tags and powers."""

from dataclasses import dataclass, replace
from typing import Literal

from models.facts.fact import Fact, Public, Secret
from rules.combat.harm import Harm
from rules.combat.waiting import How
from rules.condition import STUN_LEVELS, UNCONSCIOUS, Wound
from rules.effects import Result

Levels = tuple[str, ...]  # rows of the two tracks, as in `Condition.words`


class ConditionIs(Fact, kind="condition is"):
    now: Public[Levels]


class Marked(Fact, kind="marked"):
    marks: Public[Levels] = ()
    now: Public[Levels] = ()
    no_box_free: Public[bool] = False
    harm: Secret[Harm | None] = None  # None where a box was marked by its name
    dropped: Secret[tuple[str, ...] | None] = None  # defences that switched off
    capacity_lost: Secret[int | None] = None

    def given(self, result: Result) -> Fact:
        marks = result.marks
        no_box_free = not marks.words and (self.harm is None or bool(self.harm.stun))
        dropped, lost = marks.dropped or None, marks.capacity_lost or None
        return Marked(marks.words, result.now, no_box_free, self.harm, dropped, lost)


class Healed(Fact, kind="healed"):
    was: Public[Levels] = ()
    now: Public[Levels] = ()
    cleared: Public[Levels] = ()  # a row for each box of the wound track

    def given(self, result: Result) -> Fact:
        return Healed(result.was, result.now, result.cleared) if result.changed else NothingToHeal(result.now)


class NothingToHeal(Fact, kind="nothing to heal"):
    now: Public[Levels]

    def given(self, result: Result) -> Fact:
        return Healed().given(result)


class Helpless(Fact, kind="helpless"):
    """They rolled all the same."""

    now: Public[Levels]


class TooStunnedToAct(Fact, kind="too stunned to act"):
    pass


class PotentialReplaced(Fact, kind="potential replaced"):
    """`Flame Blast +1` was typed, and may have been meant as a bonus."""

    attack: Secret[str]
    typed: Secret[int]
    usual: Secret[int]


class DefencePicked(Fact, kind="defence picked"):
    """The attacker's player chose what the attack was rolled against, which is usually not theirs to say."""

    choice: Public[str]
    is_difficulty: Public[bool] = False


class Defended(Fact, kind="defended"):
    """How a waiting attack was answered. The note's member is whoever pressed, if it wasn't the player."""

    how: Public[How]
    was_helpless: Public[bool] = False  # by then, so nothing was rolled


class AttackDropped(Fact, kind="attack dropped"):
    """A waiting attack on the note's character could no longer be worked out."""


class AwaitedAgain(Fact, kind="awaited again"):
    pass


class StunWoreOff(Fact, kind="stun wore off"):
    stays_down: Public[bool] = False


class TriedToWake(Fact, kind="tried to wake"):
    """The note's `other` is whoever gave aid."""

    result: Public[Literal["woke", "stirred", "stayed out", "was awake"]]
    needs_healing: Public[bool] = False
    dropped: Secret[tuple[str, ...] | None] = None  # defences that are still off

    def given(self, result: Result) -> Fact:
        unconscious = STUN_LEVELS[UNCONSCIOUS]
        if unconscious not in result.was:
            return replace(self, result="was awake")
        if unconscious not in result.now:
            return replace(self, result="woke")
        return replace(self, result="stirred" if result.changed else "stayed out")


class TookRecovery(Fact, kind="took recovery"):
    worked: Public[bool]
    now: Public[Levels] = ()

    def given(self, result: Result) -> Fact:
        return replace(self, now=result.now)


class RestTaken(Fact, kind="rest taken"):
    length: Public[str]  # as the GM typed it
    how: Public[str | None] = None  # unless asleep


class Rested(Fact, kind="rested"):
    was: Public[Levels] = ()
    now: Public[Levels] = ()
    drains_restored: Secret[bool | None] = None

    def given(self, result: Result) -> Fact:
        return replace(self, was=result.was, now=result.now)


class WoundsMending(Fact, kind="wounds mending"):
    """The wounds that a rest has left, and how far along each is."""

    wounds: Public[tuple[Wound, ...]]


class Pushed(Fact, kind="pushed"):
    points: Secret[int | None]
    trait: Secret[str | None]
    left: Secret[int | None]  # the drained trait's level


class PushFailed(Fact, kind="push failed"):
    pass


@dataclass(frozen=True)
class ShownTag:
    """As much of a tag as a card shows."""

    text: str
    mod: int = 0
    trait: str = ""
    source: str | None = None  # the name of whoever imposed it; empty if the reader may not know
    last_round: int | None = None  # in a fight
    rounds: int | None = None  # outside one


class Tagged(Fact, kind="tagged"):
    tag: Public[ShownTag]


class TagChanged(Fact, kind="tag changed"):
    was: Public[ShownTag]
    now: Public[ShownTag]


class TagRemoved(Fact, kind="tag removed"):
    text: Public[str]


class TagEnded(Fact, kind="tag ended"):
    text: Public[str]


class PowerSwitched(Fact, kind="power switched"):
    power: Secret[str]
    on: Secret[bool]


class PowerTried(Fact, kind="power tried"):
    """An unreliable power's activation roll."""

    power: Public[str]
    worked: Public[bool]


class PowerBegun(Fact, kind="power begun"):
    """It takes a round."""

    power: Public[str]


class PowerCameOn(Fact, kind="power came on"):
    power: Secret[str | None]


class AmmunitionSpent(Fact, kind="ammunition spent"):
    pool: Secret[str]
    left: Secret[int]


class OutOfAmmunition(Fact, kind="out of ammunition"):
    pass


class StanceTaken(Fact, kind="stance taken"):
    offence: Public[int]
    after_acting: Public[bool] = False  # in this round


class Outnumbered(Fact, kind="outnumbered"):
    foes: Public[int]


class Treated(Fact, kind="treated"):
    """The note's `other` is the patient, whose wounds were lowered by `levels`."""

    levels: Public[int]
    was: Public[Levels] = ()
    now: Public[Levels] = ()

    def given(self, result: Result) -> Fact:
        return replace(self, was=result.was, now=result.now)


class AttackAssumed(Fact, kind="attack assumed"):
    """The sheet has several fighting skills and names none, so the best was taken."""

    skill: Secret[str]


class OnlyParries(Fact, kind="only parries"):
    """The note's character has wounded another foe in this round."""
