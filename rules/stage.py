"""What a rule needs to know of the table."""

from dataclasses import dataclass

from rules.building.lists import NO_LISTS, CampaignLists
from rules.dice import Dice
from rules.table_rules import TableRules
from rules.turns import Turn, TurnOrder


@dataclass(frozen=True)
class Stage:
    """The house rules, the dice and the present turn."""

    rules: TableRules
    dice: Dice
    now: Turn = Turn()
    order: TurnOrder = TurnOrder()  # given only where a turn ends
    lists: CampaignLists = NO_LISTS
