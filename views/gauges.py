"""How bad a condition is: as gauges, as rows of boxes, and in words."""

from rules.character import penalty
from rules.condition import SHAKEN, SHOCKED, STUN_LEVELS, WOUND_LEVELS, Condition, Track, worst
from rules.ladder import signed
from rules.table_rules import TableRules
from views.emojis import FREE_BOX, STUN_GAUGE, WOUND_GAUGE, pictures


def gauges(marks: Condition, rules: TableRules, or_else: str = "") -> str:
    """One for wounds and one for stun. Where stun is off, its gauge shows only after a stun attack."""
    wound_row, stun_row = worst(marks.wounds), worst(marks.stun)
    if stun_row is None and marks.stun_points:
        stun_row = SHOCKED
    names = [" ", WOUND_GAUGE[0 if wound_row is None else wound_row + 1]]
    if rules.stun != "off" or stun_row is not None:
        names.append(STUN_GAUGE[0 if stun_row is None else stun_row + 1])
    return pictures(names, or_else)


def what_is_wrong(marks: Condition, rules: TableRules) -> str:
    """In the gauges' order, with the penalty beside its cause: "Hurt −1, In Pain". Empty if unhurt."""
    penalties = {} if marks.defeated else {mod.label: mod.value for mod in penalty(marks, rules)}
    words = []
    for word in (*WOUND_LEVELS, SHAKEN, *STUN_LEVELS, "down"):
        if word in marks.words:
            words.append(f"{word} {signed(penalties[word])}" if word in penalties else word)
    return ", ".join(words)


def row_of_boxes(marks: Track, sizes: Track, marked_box: str) -> str:
    """Mildest first, with a gap between levels. Without emojis it counts the marked boxes of each."""
    names, sizes = [], tuple(map(max, marks, sizes))
    for marked, size in zip(marks, sizes, strict=True):
        names += ["gap", *[marked_box] * marked, *[FREE_BOX] * (size - marked)]
    levels = WOUND_LEVELS if len(marks) == len(WOUND_LEVELS) else STUN_LEVELS
    counts = [
        f"{level} {marked}/{size}" for level, marked, size in zip(levels, marks, sizes, strict=True) if marked
    ]
    return pictures(names, f" {', '.join(counts) or 'none'}")
