"""Wounds as lost levels of Damage Capacity, under `wounds: attribute`.

`Condition.wound_points` keeps the total. The wound track holds one mark, for the state that the total
amounts to, so other rules need look only at the track.
"""

from dataclasses import replace

from rules.character import Character
from rules.condition import NEAR_DEATH, SCRATCH, SCRATCHES_TO_A_LEVEL, Condition, Wound
from rules.durations import HOUR, WEEK
from rules.ladder import FAIR


def lose(character: Character, row: int) -> Condition:
    """A Hurt costs a level, each worse wound one more, and a Scratch a third of one."""
    condition = character.condition
    # An undo may bring back boxes that were marked before the setting changed.
    so_far = condition.wound_points or sum(_cost(wound.row) for wound in condition.each_wound)
    return _at(character, so_far + _cost(row), Wound(SCRATCH))


def _cost(row: int) -> int:
    return row * SCRATCHES_TO_A_LEVEL or 1


def regain(character: Character, levels: int) -> Condition:
    """Any healing clears the Scratches too."""
    if not levels:
        return character.condition
    return _at(character, (character.condition.capacity_lost - levels) * SCRATCHES_TO_A_LEVEL)


def clear_scratches(character: Character) -> Condition:
    return _at(character, character.condition.capacity_lost * SCRATCHES_TO_A_LEVEL)


def ease(character: Character, row: int) -> Condition:
    """If that is the state that it is in, one level comes back, or with none lost one Scratch goes."""
    condition = character.condition
    if not condition.wounds[row]:
        return condition
    return _at(character, condition.wound_points - (SCRATCHES_TO_A_LEVEL if condition.capacity_lost else 1))


def treat(character: Character, levels: int) -> Condition:
    """A healer has one try, until the next wound."""
    if _wound_of(character).treated:
        return character.condition
    left = regain(character, levels).wound_points
    return _at(character, left, replace(_wound_of(character), treated=True))


def rest(character: Character, minutes: int) -> Condition:
    """An hour clears the Scratches, and each week gives back a level. Rests add up."""
    wound = _wound_of(character)
    weeks, left_over = divmod(wound.minutes + minutes, WEEK)
    points = character.condition.wound_points
    if wound.minutes + minutes >= HOUR:
        points = (character.condition.capacity_lost - weeks) * SCRATCHES_TO_A_LEVEL
    return _at(character, points, replace(wound, minutes=left_over))


def _wound_of(character: Character) -> Wound:
    return next(iter(character.condition.each_wound), Wound(SCRATCH))


def _at(character: Character, points: int, wound: Wound | None = None) -> Condition:
    """Once a level is lost, Mediocre is Hurt, Poor is Very Hurt, and so on. Anything better is a Scratch."""
    condition = replace(character.condition, wound_points=max(points, 0))
    if not condition.wound_points:
        return condition.healed_to([])
    row = SCRATCH
    if condition.capacity_lost:
        standing = character.sheet.level("Damage Capacity") - condition.capacity_lost
        row = min(max(FAIR - standing, SCRATCH), NEAR_DEATH)
    marked = [replace(wound or _wound_of(character), row=row)]
    is_healing = points < character.condition.wound_points
    return condition.healed_to(marked) if is_healing else condition.with_wounds(marked)
