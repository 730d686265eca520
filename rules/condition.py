"""What has happened to a character at one table: marks, drains and tags."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from rules.text.names import fold
from rules.turns import Side, Turn

WOUND_LEVELS = ("Scratch", "Hurt", "Very Hurt", "Incapacitated", "Near Death")
SCRATCH, HURT, VERY_HURT, INCAPACITATED, NEAR_DEATH = range(5)
STUN_LEVELS = ("Shocked", "In Pain", "Stunned", "Unconscious")
SHOCKED, IN_PAIN, STUNNED, UNCONSCIOUS = range(4)

SCRATCHES_TO_A_LEVEL = 3  # of Damage Capacity, where wounds lower that
SHAKEN = "shaken"  # when stun is an attribute: has lost levels, but has no box marked

Track = tuple[int, ...]  # marked boxes in each row, mildest first
Placer = Literal["gm", "owner", "borrower"]


@dataclass(frozen=True)
class Upkeep:
    """A tag stays on by paying `cost` from a pool once in `every` rounds. `due` is the next payment."""

    pool: str
    cost: int
    every: int
    due: Turn


@dataclass(frozen=True)
class Tag:
    """A label on a character, such as Prone. It may modify trait rolls, and may end at a set turn."""

    text: str
    mod: int = 0
    trait: str = ""  # the one trait that `mod` applies to, or empty for all
    until: Turn | None = None
    kind: str = ""  # lets a rule find its own tags
    level: int = 0  # a strength or a count, whose meaning depends on `kind`
    source: str = ""  # the id of the character who imposed it
    defence: int = 0
    unarmed: int = 0  # added to the potential of bare hands
    upkeep: Upkeep | None = None
    ends_with_rest: bool = False
    wound: int | None = None  # it ends when this row of the wound track clears
    placed_by: Placer = "gm"  # a tag that a rule imposes counts as a GM's
    puts_out: bool = False  # its bearer is out of the fight while it lasts
    feigns: bool = False  # the extra damage is illusory, so each wound also keeps its true damage
    power: str = ""  # the bearer's own power that it is about
    serves: Side | None = None  # the side that an NPC fights on while it lasts
    thread: int = 0  # the private thread that it was placed in, if its text is not for the whole table

    @property
    def label(self) -> str:
        """What anyone may see of its text."""
        return "" if self.thread else self.text


@dataclass(frozen=True)
class Wound:
    """One marked box, and what is known of it."""

    row: int
    minutes: int = 0  # of rest, towards its next level
    treated: bool = False  # a healer has had their one try at it
    true_damage: int | None = None  # if a tag that feigns made it worse than that


def _mildest_first(wounds: Iterable[Wound]) -> list[Wound]:
    return sorted(wounds, key=lambda wound: (wound.row, wound.minutes, wound.treated, wound.true_damage or 0))


@dataclass(frozen=True)
class Condition:
    wounds: Track = (0, 0, 0, 0, 0)
    stun: Track = (0, 0, 0, 0)
    stun_points: int = 0  # the running total, where stun is a tally or an attribute
    stunned_until: Turn | None = None
    roused: Turn | None = None  # when an Unconscious box last cleared
    down: bool = False  # a beaten minion
    drains: tuple[tuple[str, int], ...] = ()
    tags: tuple[Tag, ...] = ()
    powers_off: tuple[str, ...] = ()
    rested: tuple[Wound, ...] = ()  # wounds that were rested, treated or feigned, mildest first
    wound_points: int = 0  # the running total in Scratches, where wounds lower Damage Capacity

    @property
    def stunned(self) -> bool:
        return bool(self.stun[STUNNED])

    @property
    def unconscious(self) -> bool:
        return bool(self.stun[UNCONSCIOUS])

    @property
    def crippled(self) -> bool:
        """Incapacitated, Near Death or a downed minion: out of the fight even if awake."""
        return self.down or any(self.wounds[INCAPACITATED:])

    @property
    def defeated(self) -> bool:
        """Out of the fight. A character who is only Stunned is not."""
        return self.crippled or self.unconscious or bool(self.put_out_by)

    @cached_property
    def put_out_by(self) -> tuple[Tag, ...]:
        return tuple(tag for tag in self.tags if tag.puts_out)

    @property
    def helpless(self) -> bool:
        """Unable to attack or defend."""
        return self.defeated or self.stunned

    @cached_property
    def is_tracked(self) -> bool:
        """Whether it has a tag that a rule will look for, or a wound of which more is known than its row."""
        return bool(self.rested) or any(tag.kind for tag in self.tags)

    @cached_property
    def has_timers(self) -> bool:
        """Whether the end of a turn may change it."""
        return self.stunned or any(tag.until for tag in self.tags)

    @property
    def capacity_lost(self) -> int:
        """In levels."""
        return self.wound_points // SCRATCHES_TO_A_LEVEL

    @property
    def carries_stun(self) -> bool:
        return any(self.stun) or bool(self.stun_points)

    @cached_property
    def words(self) -> tuple[str, ...]:
        """The worst of each track: ("Stunned", "Hurt")."""
        words = []
        if (stun_row := worst(self.stun)) is not None:
            words.append(STUN_LEVELS[stun_row])
        elif self.stun_points:
            words.append(SHAKEN)
        if (wound_row := worst(self.wounds)) is not None:
            words.append(WOUND_LEVELS[wound_row])
        if self.down:
            words.append("down")
        return tuple(words)

    @property
    def summary(self) -> str:
        return ", ".join(self.words) or "unhurt"

    @property
    def each_wound(self) -> list[Wound]:
        """Mildest first, and in each row the least rested first."""
        rested = Counter(wound.row for wound in self.rested)
        fresh = (Wound(row) for row, marks in enumerate(self.wounds) for _ in range(marks - rested[row]))
        return _mildest_first([*fresh, *self.rested])

    def with_wounds(self, wounds: Sequence[Wound]) -> "Condition":
        marks = Counter(wound.row for wound in wounds)
        track = tuple(marks[row] for row in range(len(WOUND_LEVELS)))
        known = _mildest_first(wound for wound in wounds if wound != Wound(wound.row))
        return replace(self, wounds=track, rested=tuple(known))

    def healed_to(self, wounds: Sequence[Wound]) -> "Condition":
        """Keep only these wounds, and end the tags that were tied to a row that is now clear."""
        rows = {None, *(wound.row for wound in wounds)}
        return replace(self.with_wounds(wounds), tags=tuple(tag for tag in self.tags if tag.wound in rows))

    def drained(self, trait: str) -> int:
        """How many levels of a trait are drained until the next rest."""
        return sum(levels for name, levels in self.drains if fold(name) == fold(trait))

    def drain(self, trait: str, levels: int) -> "Condition":
        others = tuple(drain for drain in self.drains if fold(drain[0]) != fold(trait))
        return replace(self, drains=(*others, (trait, self.drained(trait) + levels)))

    def is_on(self, power: str) -> bool:
        return fold(power) not in map(fold, self.powers_off)

    def switched(self, power: str, on: bool) -> "Condition":
        others_off = tuple(other for other in self.powers_off if fold(other) != fold(power))
        return replace(self, powers_off=others_off if on else (*others_off, power))

    def tagged(self, tag: Tag) -> "Condition":
        return replace(self, tags=(*self.tags, tag))

    def untagged(self, *gone: Tag) -> "Condition":
        return replace(self, tags=tuple(tag for tag in self.tags if tag not in gone))

    def shifts_to(self, *traits: str) -> list[tuple[str, int]]:
        """The text and modifier of each tag that names one of these traits."""
        names = set(map(fold, traits)) if self.tags else ()
        return [(tag.label, tag.mod) for tag in self.tags if fold(tag.trait) in names]

    def tags_of(self, kind: str) -> list[Tag]:
        return [tag for tag in self.tags if tag.kind == kind]


UNHURT = Condition()


def worst(track: Track) -> int | None:
    """The highest row that has a mark, or None."""
    return max((row for row, marks in enumerate(track) if marks), default=None)


def free_row(track: Track, boxes: Track, row: int) -> int | None:
    """Where a mark lands: its own row, or the next one up with a free box. None if there is none."""
    return next(
        (candidate for candidate in range(row, len(track)) if track[candidate] < boxes[candidate]), None
    )


def with_row(track: Track, row: int, marks: int) -> Track:
    """The same track, with the number of marks in one row replaced."""
    return (*track[:row], marks, *track[row + 1 :])
