"""What a blow of each size would mark, on tracks that may have marks already."""

from functools import lru_cache
from itertools import groupby

from rules.character import Character
from rules.combat import capacity, stun, wounds
from rules.condition import SHOCKED, STUN_LEVELS, STUNNED, UNCONSCIOUS, WOUND_LEVELS, Track, free_row, worst
from rules.ladder import TERRIBLE, rank

Band = tuple[int, str]  # the least damage, and what that and anything up to the next band marks


@lru_cache(maxsize=256)
def wound_bands(marks: Track, boxes: Track) -> tuple[Band, ...]:
    """With the one Hurt box marked, 1 is a Scratch and 3 is Very Hurt."""
    return _bands(wounds.FLOORS, WOUND_LEVELS, marks, boxes, beyond="beyond Near Death")


@lru_cache(maxsize=256)
def stun_bands(marks: Track, boxes: Track) -> tuple[Band, ...]:
    least = 1 if marks[SHOCKED] >= boxes[SHOCKED] else 0  # a hit for 0 never overflows
    floors = (least, *stun.FLOORS[1:])
    return _bands(floors, STUN_LEVELS, marks, boxes, beyond="nothing more")


def tally_bands(points: int) -> tuple[Band, ...]:
    levels: dict[str, int] = {}
    for more in range(1, stun.FLOORS[-1] + 1):
        levels.setdefault(STUN_LEVELS[stun.stun_level(points + more)], more)
    return tuple((least, level) for level, least in levels.items())


def attribute_bands(standing: int) -> tuple[Band, ...]:
    """For a stun trait that stands at this level."""
    stuns = max(rank(standing), 0), f"before protection {STUN_LEVELS[STUNNED]}"
    return stuns, (max(standing - TERRIBLE + 1, 1), STUN_LEVELS[UNCONSCIOUS])


def capacity_bands(character: Character) -> tuple[Band, ...]:
    states: dict[str, int] = {}
    for row, least in enumerate(wounds.FLOORS):
        states.setdefault(WOUND_LEVELS[worst(capacity.lose(character, row).wounds) or 0], least)
    return tuple((least, state) for state, least in states.items())


def _bands(
    floors: Track, levels: tuple[str, ...], marks: Track, boxes: Track, beyond: str
) -> tuple[Band, ...]:
    bands = []
    for landing, rows in groupby(range(len(levels)), lambda row: free_row(marks, boxes, row)):
        bands.append((floors[next(rows)], beyond if landing is None else levels[landing]))
    return tuple(bands)
