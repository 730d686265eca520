"""Stun under its four models: track, tally, attribute and off.

Under every model, the boxes in `Condition.stun` say what state a character is in, so other rules need look
only at those. A tally or an attribute also counts `stun_points`, and marks the box that they amount to.
"""

from bisect import bisect_right
from dataclasses import replace

from rules.character import Character
from rules.condition import IN_PAIN, SHOCKED, STUNNED, UNCONSCIOUS, Condition, free_row, with_row
from rules.ladder import TERRIBLE, rank
from rules.stage import Stage
from rules.table_rules import TableRules

FLOORS = (0, 2, 4, 7)  # the least stun of each level
_CLEAR = Condition().stun


def stun_level(points: int) -> int:
    """The row for this much stun: 0–1 is Shocked, 2–3 In Pain, 4–6 Stunned and 7 or more Unconscious."""
    return bisect_right(FLOORS, points) - 1


def take_stun(stage: Stage, character: Character, points: int, force: int) -> tuple[Condition, int | None]:
    """Take the stun of one hit. Returns the condition afterwards, and the row marked or None.

    A track marks one box, and a tally adds the points to its total. An attribute loses a level for each
    point: below Terrible is Unconscious, and otherwise the hit Stuns if `force`, its damage before defence,
    reaches the rank that the trait had before the hit. With stun off, only a stun attack comes here,
    and it marks nothing milder than Stunned.
    """
    condition, rules = character.condition, stage.rules
    if rules.stun == "tally":
        if not points and condition.carries_stun:
            return condition, None
        return _tallied(stage, condition, condition.stun_points + points)
    if rules.stun == "attribute":
        standing = character.level(character.stun_trait, rules)
        condition = replace(condition, stun_points=condition.stun_points + points)
        if standing - points < TERRIBLE:
            return _marked(stage, condition, UNCONSCIOUS, 1), UNCONSCIOUS
        if force >= rank(standing):
            return _marked(stage, condition, STUNNED, 1), STUNNED
        return condition, None
    if not has_row(rules, stun_level(points)):
        return condition, None
    if not points and condition.stun[SHOCKED] >= character.stun_boxes(rules)[SHOCKED]:
        return condition, None  # a hit for 0 doesn't overflow into In Pain
    return mark_stun(stage, character, stun_level(points))


def mark_stun(stage: Stage, character: Character, level: int) -> tuple[Condition, int | None]:
    """Mark a level such as STUNNED. Returns the condition afterwards, and the row marked.

    On a track a full row overflows upward, and the row is None if no box is free. A tally rises to the
    least total of that level.
    """
    condition, rules = character.condition, stage.rules
    if rules.stun == "tally":
        return _tallied(stage, condition, max(condition.stun_points, FLOORS[level], 1))
    if rules.stun == "attribute":
        if level == UNCONSCIOUS:
            lost = max(rank(character.level(character.stun_trait, rules)), 0)  # enough to reach Terrible-1
            condition = replace(condition, stun_points=condition.stun_points + lost)
        return _marked(stage, condition, level, 1), level
    row = free_row(condition.stun, character.stun_boxes(rules), level)
    if row is None:
        return condition, None
    return _marked(stage, condition, row, condition.stun[row] + 1), row


def _marked(stage: Stage, condition: Condition, row: int, marks: int) -> Condition:
    timer = stage.now.later(1) if row == STUNNED else condition.stunned_until
    return replace(condition, stun=with_row(condition.stun, row, marks), stunned_until=timer)


def _tallied(stage: Stage, condition: Condition, points: int) -> tuple[Condition, int]:
    row = stun_level(points)
    return _marked(stage, replace(clear_stun(condition), stun_points=points), row, 1), row


def _tally_down(stage: Stage, condition: Condition, points: int) -> Condition:
    return _tallied(stage, condition, points)[0] if points > 0 else clear_stun(condition)


def clear_stun(condition: Condition) -> Condition:
    return replace(condition, stun=_CLEAR, stun_points=0, stunned_until=None, roused=None)


def clear_box(stage: Stage, character: Character, row: int) -> Condition:
    """Clear one box in a row, as a GM's /heal does.

    A tally drops to the top of the level below. Clearing Unconscious brings an attribute back to Terrible.
    """
    condition, rules = character.condition, stage.rules
    if not condition.stun[row]:
        return condition
    if rules.stun == "tally":
        return _tally_down(stage, condition, FLOORS[row] - 1)
    if rules.stun == "attribute" and row == UNCONSCIOUS:
        short = max(TERRIBLE - character.level(character.stun_trait, rules), 0)
        condition = replace(condition, stun_points=max(condition.stun_points - short, 0))
    track = with_row(condition.stun, row, condition.stun[row] - 1)
    return replace(condition, stun=track, stunned_until=condition.stunned_until if track[STUNNED] else None)


def shake_off(stage: Stage, condition: Condition) -> Condition:
    """Stunned wears off: all its boxes clear, or a tally drops to 3."""
    if stage.rules.stun == "tally":
        return _tally_down(stage, condition, FLOORS[STUNNED] - 1)
    return replace(condition, stun=with_row(condition.stun, STUNNED, 0), stunned_until=None)


def rouse(stage: Stage, character: Character) -> Condition:
    """Clear one Unconscious box, or take one point off a tally or an attribute.

    A character who wakes is left with exactly one Stunned box.
    """
    condition, rules = character.condition, stage.rules
    points = max(condition.stun_points - 1, 0)
    if rules.stun == "tally":
        condition = _tally_down(stage, condition, points)
    elif rules.stun == "attribute":
        condition = replace(condition, stun_points=points)
        still_out = points > 0 and character.having(condition).level(character.stun_trait, rules) < TERRIBLE
        condition = replace(condition, stun=with_row(condition.stun, UNCONSCIOUS, 1 if still_out else 0))
    else:
        condition = clear_box(stage, character, UNCONSCIOUS)
    if not condition.unconscious:
        condition = _marked(stage, condition, STUNNED, 1)
    return replace(condition, roused=stage.now if stage.now.fight else None)


def ease(stage: Stage, character: Character) -> Condition:
    """Clear one In Pain box, or else one Shocked box. A tally or an attribute recovers one point."""
    condition = character.condition
    if stage.rules.stun == "tally":
        return _tally_down(stage, condition, condition.stun_points - 1)
    if stage.rules.stun == "attribute":
        return replace(condition, stun_points=max(condition.stun_points - 1, 0))
    return clear_box(stage, character, IN_PAIN if condition.stun[IN_PAIN] else SHOCKED)


def after_fight(condition: Condition) -> Condition:
    """All stun clears but Unconscious, so that the beaten stay down."""
    cleared = clear_stun(condition)
    if not condition.unconscious:
        return cleared
    track = with_row(_CLEAR, UNCONSCIOUS, condition.stun[UNCONSCIOUS])
    return replace(cleared, stun=track, stun_points=condition.stun_points)


def has_row(rules: TableRules, row: int) -> bool:
    """Whether this table's stun has the row. Only a track or a tally has Shocked and In Pain."""
    return row >= STUNNED or rules.stun in ("track", "tally")
