"""How many undead a priest turns or holds, and what that does to each."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from rules.character import Character
from rules.combat.harm import MarkBox
from rules.condition import NEAR_DEATH, WOUND_LEVELS, Condition, Tag
from rules.effects import Effect
from rules.sheet import Sheet
from rules.stage import Stage
from rules.tags import AddTags
from rules.text.names import words_in
from rules.turns import Side
from supplements.fadad.rules import mind

UndeadResult = Literal["ignored", "stalled", "turned", "destroyed", "controlled", "bound"]

TURNING_SKILLS = ("Turn Undead",)
CONTROLLING_SKILLS = ("Control Undead", *TURNING_SKILLS)
RESISTANCES = ("Turning Resistance", "Turn Resistance")
BASE_COUNT = 6  # before the margin and the dice
DESTROYS_AT = 5
_MAKES_UNDEAD = words_in("undead skeleton skeletal zombie mummified")
_NAMES = words_in(
    "undead skeleton zombie ghoul ghast wight wraith mummy mummie spectre specter vampire ghost lich "
    "demilich dracolich banshee revenant draugr poltergeist"
)
_TITLES = words_in("king queen lord lady prince captain knight warrior mage priest spawn")
_TURNED = Tag("Turned", puts_out=True, ends_with_rest=True)


def is_undead(sheet: Sheet) -> bool:
    """By its mark, a Turning Resistance, or its name."""
    return _is_named_so(sheet.name) or sheet.is_noted_as("undead") or sheet.first_of(*RESISTANCES) is not None


def _is_named_so(name: str) -> bool:
    """By what the name is of. A Ghoul King and a Zombie Dog are undead, and a Vampire Hunter is not."""
    words = [word for word in words_in(name.partition(" of ")[0]) if word.isalpha() and word not in _TITLES]
    return bool(words) and (words[0] in _MAKES_UNDEAD or words[-1].removesuffix("s") in _NAMES)


def number_affected(margin: int, dice: int) -> int:
    """How many undead a priest turns, given the margin of the win and the sum of a further 4dF."""
    return BASE_COUNT + margin + dice


def most_held(skill: int) -> int:
    """The most undead that a priest with this level of Turn Undead can control at once."""
    return 12 + skill


def number_held(priest: Character, characters: Iterable[Character]) -> int:
    """Those that a priest has controlled or bound, and that have not been destroyed since."""
    whole = (npc for npc in characters if not npc.condition.crippled)
    return sum(serves(npc, priest) for npc in whole)


def serves(npc: Character, priest: Character) -> bool:
    return any(tag.source == priest.id and tag.serves for tag in npc.condition.tags)


def result_of_win(margin: int, control: bool) -> UndeadResult:
    if margin >= DESTROYS_AT:
        return "bound" if control else "destroyed"
    return "controlled" if control else "turned"


def overcome(result: UndeadResult, priest: Character, skill: int) -> list[Effect]:
    """Destroy, turn or enlist one. Control is mind control at the priest's skill, and so can be broken."""
    if result == "destroyed":
        return [Slay()]
    if result == "turned":
        return [AddTags((_TURNED,))]
    side: Side = "foes" if priest.side == "foes" else "heroes"
    if result == "bound":
        return [mind.RELEASE, AddTags((Tag("Bound", source=priest.id, serves=side),))]
    return [mind.impose(priest.id, skill, side)]


class Slay(Effect, kind="slay"):
    """Near Death and down, whether by a priest or by Detonate."""

    def on(self, stage: Stage, character: Character) -> Condition:
        condition, _ = MarkBox(WOUND_LEVELS[NEAR_DEATH]).mark(stage, character)
        return replace(condition, down=True)
