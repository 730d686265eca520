"""The wound and stun tracks, drawn as boxes."""

from rules.condition import Condition, Track
from rules.table_rules import TableRules

WOUNDS, STUN = "🩸", "💫"


def boxes(marked: int, size: int) -> str:
    return "■" * marked + "□" * (size - marked)


def tracks_in_brief(marks: Condition, rules: TableRules) -> str:
    """Wounds and then stun, mildest first, in narrow boxes that leave room for a name on a phone."""
    wounds = _narrow(marks.wounds, rules.wound_boxes)
    return f"{wounds} {_narrow(marks.stun, rules.stun_boxes)}" if rules.stun == "track" else wounds


def tracks_key(rules: TableRules) -> str:
    return "wounds, stun" if rules.stun == "track" else "wounds"


def _narrow(marks: Track, sizes: Track) -> str:
    return "".join("▮" * marked + "▯" * (size - marked) for marked, size in zip(marks, sizes, strict=True))
