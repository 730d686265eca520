"""The wound track."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace

from rules.condition import HURT, SCRATCH, Condition, Track, Wound, free_row, with_row
from rules.durations import HOUR, WEEK

FLOORS = (1, 3, 5, 7, 9)  # the least damage of each level


def wound_level(points: int) -> int | None:
    """The row for this much damage: 1–2 is a Scratch, 3–4 Hurt, and so on. Below 1 it is None."""
    return bisect_right(FLOORS, points) - 1 if points >= FLOORS[SCRATCH] else None


def mark_wound(
    condition: Condition, level: int, boxes: Track, true_damage: int | None = None
) -> tuple[Condition, int | None]:
    """Mark one box, overflowing upward from a full row. Returns the condition, and the row marked.

    If no box is free the row is None, and the wound is beyond Near Death.
    """
    row = free_row(condition.wounds, boxes, level)
    if row is None:
        return condition, None
    return condition.with_wounds([*condition.each_wound, Wound(row, true_damage=true_damage)]), row


def row_within(condition: Condition, level: int, at_most: int, boxes: Track) -> int | None:
    """Where a pulled blow lands. It overflows no higher than `at_most`, and else takes a milder free box."""
    rows = (*range(level, at_most + 1), *reversed(range(level)))
    return next((row for row in rows if condition.wounds[row] < boxes[row]), None)


def newest_in(condition: Condition, row: int) -> Wound | None:
    """The least rested wound of a row, which is the one that a cure takes."""
    return next((wound for wound in condition.each_wound if wound.row == row), None)


def clear_wound(condition: Condition, row: int) -> Condition:
    """Clear one box in a row, if any is marked."""
    left = condition.each_wound
    if cured := newest_in(condition, row):
        left.remove(cured)
    return condition.healed_to(left)


def clear_scratches(condition: Condition) -> Condition:
    return condition.healed_to([wound for wound in condition.each_wound if wound.row != SCRATCH])


def clear_wounds(condition: Condition) -> Condition:
    return replace(condition.healed_to([]), wound_points=0)


def mend(condition: Condition, levels: int, boxes: Track) -> Condition:
    """Lower every wound by `levels`. Each keeps the rest that it has had."""
    lowered = _lowered(condition.each_wound, lambda wound: levels, boxes)
    return condition.healed_to([replace(wound, row=row) for wound, row in lowered])


def treat(condition: Condition, levels: int, boxes: Track) -> Condition:
    """As `mend`, for the wounds that no healer has tried yet. All count as tried afterwards."""
    lowered = _lowered(condition.each_wound, lambda wound: 0 if wound.treated else levels, boxes)
    return condition.healed_to([replace(wound, row=row, treated=True) for wound, row in lowered])


def minutes_to_mend(row: int) -> int:
    """The rest that takes a level off a wound."""
    return HOUR if row == SCRATCH else WEEK


def rest_wounds(condition: Condition, minutes: int, boxes: Track) -> Condition:
    """Add a rest to each wound's. It pays for the levels that it drops, and keeps what is left over."""
    rested = [replace(wound, minutes=wound.minutes + minutes) for wound in condition.each_wound]
    lowered = _lowered(rested, lambda wound: wound.minutes // minutes_to_mend(wound.row), boxes)
    return condition.healed_to(
        [replace(wound, row=row, minutes=wound.minutes - (wound.row - row) * WEEK) for wound, row in lowered]
    )


def _lowered(
    wounds: list[Wound], levels_off: Callable[[Wound], int], boxes: Track
) -> list[tuple[Wound, int]]:
    """Those that remain, each with its new row.

    A wound that drops to Scratch is gone, and one whose new row is full drops less far.
    """
    track, remaining = Condition().wounds, []
    for wound in sorted(wounds, key=lambda wound: (wound.row, -wound.minutes)):
        levels = levels_off(wound)
        if levels and wound.row - levels < HURT:
            continue
        free = free_row(track, boxes, wound.row - levels)
        row = wound.row if free is None else min(free, wound.row)
        track = with_row(track, row, track[row] + 1)
        remaining.append((wound, row))
    return remaining
