"""What the builder offers where a campaign has no lists of its own, and its gear and powers."""

from rules.building.lists import CampaignLists
from rules.sheet import Power, PowerKind


def names(text: str) -> tuple[str, ...]:
    return tuple(text.split(", ")) if text else ()


def _weapon(name: str, bonus: int, skill: str, ranged: bool = False) -> Power:
    return Power("weapon", name, bonus=bonus, marks=("ranged",) if ranged else (), skill=skill)


def _armour(name: str, bonus: int) -> Power:
    return Power("armor", name, bonus=bonus)


_SKILLS = (
    "Acrobatics, Athletics, Bluff, Brawling, Climbing, Disguise, Dodge, First Aid, History, Insight, "
    "Intimidation, Leadership, Lockpicking, Notice, Performance, Persuasion, Stealth, Streetwise, Survival, "
    "Swimming, Tactics, Tracking"
)
_MODERN_SKILLS = "Computers, Driving, Firearms, Investigation, Mechanics, Medicine, Melee, Piloting, Science"
_OLD_SKILLS = "Animal Handling, Archery, Axe, Haggling, Herb Lore, Knife, Riding, Spear, Staff, Sword, Traps"
_GIFTS = (
    "Ambidextrous, Animal friend, Contacts, Danger sense, Fearless, Good name, Head for heights, "
    "Honest face, Keen senses, Light sleeper, Linguist, Lucky, Never lost, Night vision, Patron, "
    "Perfect memory, Quick reflexes, Shrugs off pain, Wealthy"
)
_FAULTS = (
    "Bad liar, Blunt, Code of honour, Curious, Dependant, Greedy, Hot temper, In debt, Old enemy, "
    "Old injury, Outsider, Overconfident, Phobia, Reckless, Show-off, Soft-hearted, Stubborn, Wanted"
)

SUPERS_LISTS = CampaignLists(
    names("Strength, Agility, Constitution, Will, Perception, Intelligence, Power Level"),
    names(f"{_SKILLS}, {_MODERN_SKILLS}"),
    names(f"{_GIFTS}, Hidden base"),
    names(f"{_FAULTS}, Secret identity, Strange looks"),
)
CORE_LISTS = CampaignLists(
    names("Strength, Agility, Constitution, Will, Perception, Intelligence"),
    names(f"{_SKILLS}, {_MODERN_SKILLS}, {_OLD_SKILLS}"),
    names(_GIFTS),
    names(_FAULTS),
)
FADAD_LISTS = CampaignLists(
    names("Strength, Dexterity, Constitution, Intelligence, Wisdom, Charisma, Reté"),
    names(f"{_SKILLS}, {_OLD_SKILLS}, Arcana, Mace, Religion, Turn Undead"),
    names(f"{_GIFTS}, Divine favour, Spellcaster"),
    names(f"{_FAULTS}, Cursed, Holy vow"),
)

MODERN_GEAR = (
    _weapon("Baton", 1, "Melee"),
    _weapon("Machete", 2, "Melee"),
    _weapon("Pistol", 2, "Firearms", ranged=True),
    _weapon("Rifle", 4, "Firearms", ranged=True),
    _armour("Padded jacket", 1),
    _armour("Ballistic vest", 2),
)
OLD_GEAR = (
    _weapon("Dagger", 1, "Knife"),
    _weapon("Quarterstaff", 1, "Staff"),
    _weapon("Short sword", 2, "Sword"),
    _weapon("Long sword", 3, "Sword"),
    _weapon("Battle axe", 3, "Axe"),
    _weapon("Boar spear", 3, "Spear"),
    _weapon("Bow", 2, "Archery", ranged=True),
    _weapon("Crossbow", 3, "Archery", ranged=True),
    _armour("Leather armour", 1),
    _armour("Chain mail", 2),
    _armour("Plate armour", 4),
)
FADAD_GEAR = (*OLD_GEAR, _weapon("Iron mace", 2, "Mace"))

POWER_NAMES: dict[PowerKind, tuple[str, ...]] = {
    "attack": names(
        "Acid Spray, Fire Bolt, Force Beam, Frost Ray, Lightning, Mind Spike, Power Punch, Razor Claws, "
        "Shadow Lash, Sonic Boom, Stone Volley, Water Jet"
    ),
    "defense": names("Battle Suit, Force Field, Ice Shell, Mind Shield, Rubber Body, Stone Skin, Wind Wall"),
    "movement": names("Flight, Leaping, Super Speed, Swinging, Teleport, Tunnelling, Wall Climbing"),
    "sense": names("Aura Sight, Far Sight, Heat Vision, Radar, Super Hearing, Super Scent, X-ray Vision"),
    "alteration": names("Blinding Flash, Darkness, Entangle, Illusion, Shapeshift, Sleep, Telekinesis"),
}
POWER_FAULTS = names(
    "Needs a gadget, Needs a free hand, Slow to start, Tiring, Fails when wet, Only by daylight, Hard to hide"
)
