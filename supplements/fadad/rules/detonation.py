"""How much Detonate destroys, and whom it slays outright."""

import re

from rules.character import Character
from rules.text.names import fold

_MINDLESS_DEAD = re.compile(r"\b(?:skeleton|zombie)s?\b(?!['’]|[ -](?:hunter|slayer|killer|master))")


def is_slain_outright(target: Character) -> bool:
    """An NPC that is a skeleton or a zombie by its name, as Zombie Ogre 2 is and Zombie Hunter is not."""
    return target.npc and not target.sheet.is_object and _MINDLESS_DEAD.search(fold(target.name)) is not None


def share_destroyed(margin: int) -> int:
    """The percentage of its target that Detonate destroys: a third for each point of margin."""
    return min(max(margin, 0) * 100 // 3, 100)
