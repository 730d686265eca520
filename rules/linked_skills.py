"""Skills that a campaign links to attributes: `Climbing (Agility)`."""

from rules.building.lists import CampaignLists
from rules.sheet import Sheet

_UNTRAINED_BELOW = 2


def stand_in_for(skill: str, sheet: Sheet, lists: CampaignLists) -> str | None:
    """The attribute that an untrained skill follows. A sheet's Default comes first."""
    is_untrained = bool(lists.links) and sheet.default is None and not sheet.first_of(skill)
    return lists.attribute_behind(skill) if is_untrained else None


def untrained_level(attribute_level: int) -> int:
    return attribute_level - _UNTRAINED_BELOW


def price_factor(skill: str, level: int, sheet: Sheet, lists: CampaignLists) -> int:
    """A level above the attribute's costs double."""
    attribute = lists.attribute_behind(skill)
    return 2 if attribute and level > sheet.level(attribute, "attribute") else 1
