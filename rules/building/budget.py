"""What a new character may spend, and how a sheet stands against that after trades.

Everything is counted in twelfths of a gift, in which each of the books' trades comes out whole.
"""

from dataclasses import astuple, dataclass
from math import ceil

from rules.building.audit import ATTRIBUTE_LEVELS, SKILL_LEVELS, Audit, audit, spent
from rules.power_costs import GIFT
from rules.sheet import Sheet
from rules.text.sentences import counted

A_GIFT = 12
AN_ATTRIBUTE_LEVEL, A_SKILL_LEVEL, A_POWER_LEVEL = (
    A_GIFT // n for n in (ATTRIBUTE_LEVELS, SKILL_LEVELS, GIFT)
)
BUDGET_PARTS = ("attribute", "skill", "gift", "power", "fault")


@dataclass(frozen=True)
class Budget:
    """Levels of attributes, skills and powers, a number of gifts, and the fewest faults."""

    attributes: int = 0
    skills: int = 0
    gifts: int = 0
    powers: int = 0
    faults: int = 0

    @property
    def worth(self) -> int:
        levels = (
            self.attributes * AN_ATTRIBUTE_LEVEL + self.skills * A_SKILL_LEVEL + self.powers * A_POWER_LEVEL
        )
        return levels + self.gifts * A_GIFT

    def __str__(self) -> str:
        parts = (
            counted(number, part).replace(",", "")
            for part, number in zip(BUDGET_PARTS, astuple(self), strict=True)
            if number
        )
        return ", ".join(parts) or "0 skills"


@dataclass(frozen=True)
class Overspend:
    """By how much a sheet misses its budget."""

    skill_levels: int = 0
    faults_short: int = 0


@dataclass(frozen=True)
class Balance:
    """How a sheet stands against a budget."""

    budget: Budget
    used: Budget  # the sheet's own numbers, before any trade
    earned: int = 0  # the worth of what was bought with EP

    @property
    def left(self) -> int:
        """After trades, and negative if too much is spent. Each fault past the fewest buys a gift."""
        extra_faults = max(self.used.faults - self.budget.faults, 0)
        return self.budget.worth + self.earned + extra_faults * A_GIFT - self.used.worth

    @property
    def skill_levels_over(self) -> int:
        return max(ceil(-self.left / A_SKILL_LEVEL), 0)

    @property
    def faults_short(self) -> int:
        return max(self.budget.faults - self.used.faults, 0)

    @property
    def is_within(self) -> bool:
        return not self.skill_levels_over and not self.faults_short

    @property
    def overspend(self) -> Overspend | None:
        return None if self.is_within else Overspend(self.skill_levels_over, self.faults_short)


def balance(audited: Audit, budget: Budget, earned: int = 0) -> Balance:
    used = Budget(
        spent(audited.attributes), spent(audited.skills), audited.gifts, spent(audited.powers), audited.faults
    )
    return Balance(budget, used, earned)


def worth_gained(old: Sheet, new: Sheet) -> int:
    """How much more the new sheet's levels and gifts cost, if anything."""
    before, after = (balance(audit(sheet), Budget()).used.worth for sheet in (old, new))
    return max(after - before, 0)
