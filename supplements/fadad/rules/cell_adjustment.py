"""Cell Adjustment: lowering a wound, and the feedback of a fumble."""

from dataclasses import replace

from rules.character import Character
from rules.combat import wounds
from rules.combat.harm import Marks, suffer_wound
from rules.condition import HURT, Condition, Tag, Track, free_row, with_row, worst
from rules.stage import Stage

_FEEDBACK = "feedback"  # a kind of tag


def adjustable_wound(condition: Condition) -> int | None:
    """The row of the worst wound that Cell Adjustment can mend, or None.

    It can't mend a wound that a healer took from fumbling the power.
    """
    track = condition.wounds
    for row in (tag.wound or 0 for tag in condition.tags_of(_FEEDBACK)):
        track = with_row(track, row, max(track[row] - 1, 0))
    return worst(track)


def adjust_cells(condition: Condition, row: int, boxes: Track) -> Condition:
    """Lower one wound in `row` by a level. It is gone at Scratch, and stays if the row below is full."""
    wound, eased = wounds.newest_in(condition, row), wounds.clear_wound(condition, row)
    if wound is None or row <= HURT:
        return eased
    lower = row - 1 if free_row(eased.wounds, boxes, row - 1) == row - 1 else row
    return eased.with_wounds([*eased.each_wound, replace(wound, row=lower)])


def can_adjust_cells(condition: Condition, boxes: Track) -> bool:
    row = adjustable_wound(condition)
    return row is not None and adjust_cells(condition, row, boxes) != condition


def suffer_feedback(stage: Stage, healer: Character, row: int) -> tuple[Character, Marks]:
    """A healer who rolls a natural −4 takes the wound that they tried to mend."""
    healer, marks = suffer_wound(stage, healer, row)
    scar = Tag("Feedback wound", kind=_FEEDBACK, wound=row if marks.wound is None else marks.wound)
    return healer.having(healer.condition.tagged(scar)), marks
