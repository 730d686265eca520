"""Whom Detonate slays outright."""

import re
from dataclasses import replace

from rules.character import Character
from rules.combat.harm import suffer_wound
from rules.condition import NEAR_DEATH
from rules.names import fold
from rules.stage import Stage

_MINDLESS_DEAD = re.compile(r"\b(?:skeleton|zombie)s?\b(?!['’]|[ -](?:hunter|slayer|killer|master))")


def is_slain_outright(target: Character) -> bool:
    """An NPC that is a skeleton or a zombie by its name, as Zombie Ogre 2 is and Zombie Hunter is not."""
    return target.npc and not target.sheet.is_object and _MINDLESS_DEAD.search(fold(target.name)) is not None


def slay(stage: Stage, target: Character) -> Character:
    target, _ = suffer_wound(stage, target, NEAR_DEATH)
    return target.having(replace(target.condition, down=True))
