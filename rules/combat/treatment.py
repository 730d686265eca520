"""A healer's one try at each wound."""

from rules.character import Character
from rules.combat import capacity, wounds
from rules.combat.harm import healed
from rules.condition import Condition
from rules.effects import Effect
from rules.ladder import GOOD, SUPERB
from rules.rolls import Check
from rules.stage import Stage
from rules.text.names import words_in

DIFFICULTY = GOOD
_HEALING_WORDS = {"heal", "healing", "healer", "medicine", "medical", "medic", "paramedic", "aid", "nursing"}
_HEALING_WORDS |= {"surgery", "surgeon", "chirurgy", "physician", "doctor", "doctoring", "herbalism"}
_OTHER_PATIENTS = {"animal", "animals", "plant", "plants", "veterinary"}


def healing_skill(healer: Character) -> str | None:
    """The best that is named for healing, such as First Aid. A Default gives none."""
    skills = [trait for trait in healer.sheet.traits if _heals_people(words_in(trait.name))]
    return max(skills, key=lambda skill: skill.level).name if skills else None


def _heals_people(words: list[str]) -> bool:
    return not _HEALING_WORDS.isdisjoint(words) and _OTHER_PATIENTS.isdisjoint(words)


def has_untreated(condition: Condition) -> bool:
    return any(not wound.treated for wound in condition.each_wound)


def levels_healed(check: Check) -> int:
    """1, 2 or 3 for a Good, Great or Superb result, and 0 for a failure."""
    return min(DIFFICULTY + (check.margin or 0), SUPERB) if check.won else 0


class Treatment(Effect, kind="treatment"):
    """Lower each untreated wound by `levels`. Even at 0, it has then had its try."""

    levels: int

    def on(self, stage: Stage, character: Character) -> Condition:
        if character.condition.wound_points:
            return healed(capacity.treat(character, self.levels))
        return healed(wounds.treat(character.condition, self.levels, character.wound_boxes(stage.rules)))
