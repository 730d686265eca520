"""Cell Adjustment: lowering a wound, and the feedback of a fumble."""

from dataclasses import replace

from rules.character import Character
from rules.combat import capacity, wounds
from rules.combat.harm import MarkBox
from rules.condition import HURT, WOUND_LEVELS, Condition, Tag, Track, free_row, with_row, worst
from rules.effects import Effect, Injury, Marks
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


class AdjustCells(Effect, kind="adjust cells"):
    """Lower the worst wound that the power can mend."""

    def on(self, stage: Stage, character: Character) -> Condition:
        row = adjustable_wound(character.condition)
        if row is None:
            return character.condition
        if character.condition.wound_points:
            return capacity.ease(character, row)
        return adjust_cells(character.condition, row, character.wound_boxes(stage.rules))


class Feedback(Injury, kind="feedback"):
    """A healer who rolls a natural −4 takes the wound that they tried to mend."""

    row: int

    def mark(self, stage: Stage, character: Character) -> tuple[Condition, Marks]:
        condition, marks = MarkBox(WOUND_LEVELS[self.row]).mark(stage, character)
        scar = Tag("Feedback wound", kind=_FEEDBACK, wound=self.row if marks.wound is None else marks.wound)
        return condition.tagged(scar), marks
