"""Ready-made characters to start from."""

from dataclasses import dataclass

from rules.building.edits import new_power
from rules.ladder import FAIR, GOOD, GREAT
from rules.sheet import Power

ATTRIBUTE_SPREAD = (GREAT, GOOD)
SKILL_SPREAD = (*[GREAT] * 3, *[GOOD] * 4, *[FAIR] * 3)


@dataclass(frozen=True)
class Archetype:
    """Names have commas between them. Attributes and skills come best first, and take the spreads' levels."""

    name: str
    pitch: str
    attributes: str
    skills: str
    gifts: str
    faults: str
    gear: str = ""
    powers: tuple[Power, ...] = ()
    pools: tuple[tuple[str, int], ...] = ()


# fmt: off

SUPERS_ARCHETYPES = (
    Archetype(
        "Firebrand", "Hurls flame from the sky", "Power Level, Agility",
        "Fire Bolt, Dodge, Acrobatics, Notice, Intimidation, Athletics, Bluff, Brawling, Driving, "
        "Streetwise",
        "Fearless, Head for heights", "Hot temper",
        powers=(new_power("attack", "Fire Bolt", 5, 4),
                new_power("defense", "Wind Wall", 2),
                new_power("movement", "Flight", 3)),
    ),
    Archetype(
        "Bulwark", "Takes the hit, and hits back harder", "Strength, Constitution",
        "Power Punch, Brawling, Intimidation, Dodge, Athletics, Mechanics, Notice, First Aid, "
        "Climbing, Driving",
        "Shrugs off pain, Fearless", "Strange looks",
        powers=(new_power("attack", "Power Punch", 5),
                new_power("defense", "Stone Skin", 5),
                new_power("movement", "Leaping", 4)),
    ),
    Archetype(
        "Blur", "There before the alarm stops ringing", "Agility, Perception",
        "Dodge, Sonic Boom, Athletics, Acrobatics, Notice, Brawling, Streetwise, Bluff, First Aid, "
        "Stealth",
        "Quick reflexes, Never lost", "Reckless",
        powers=(new_power("attack", "Sonic Boom", 5, 2),
                new_power("defense", "Wind Wall", 2),
                new_power("movement", "Super Speed", 8)),
    ),
    Archetype(
        "Mindbender", "Wins the fight inside your head", "Will, Intelligence",
        "Mind Spike, Insight, Persuasion, Dodge, Bluff, Investigation, Notice, History, Medicine, Stealth",
        "Perfect memory, Danger sense", "Outsider",
        powers=(new_power("attack", "Mind Spike", 5, 4),
                new_power("defense", "Mind Shield", 3),
                new_power("sense", "Aura Sight", 4)),
    ),
    Archetype(
        "Tinkerer", "Built the suit in a garage", "Intelligence, Will",
        "Force Beam, Mechanics, Science, Dodge, Computers, Piloting, Notice, Driving, Tactics, First Aid",
        "Hidden base, Wealthy", "Overconfident",
        powers=(new_power("attack", "Force Beam", 4, 4),
                new_power("defense", "Battle Suit", 4),
                new_power("movement", "Flight", 2)),
    ),
    Archetype(
        "Prowler", "Claws, rooftops and patience", "Agility, Perception",
        "Razor Claws, Stealth, Dodge, Tracking, Climbing, Investigation, Streetwise, Lockpicking, "
        "Intimidation, Disguise",
        "Night vision, Contacts", "Secret identity",
        powers=(new_power("attack", "Razor Claws", 6),
                new_power("defense", "Battle Suit", 2),
                new_power("movement", "Wall Climbing", 4),
                new_power("sense", "Super Scent", 4)),
    ),
    Archetype(
        "Stormcaller", "Lightning for a whole crowd", "Power Level, Will",
        "Lightning, Leadership, Survival, Dodge, Notice, Science, Intimidation, Athletics, "
        "Swimming, Piloting",
        "Head for heights, Good name", "Stubborn",
        powers=(new_power("attack", "Lightning", 5, 4, 2), new_power("defense", "Wind Wall", 3)),
    ),
    Archetype(
        "Warden", "Pins foes down and keeps friends alive", "Will, Constitution",
        "Frost Ray, First Aid, Tactics, Dodge, Medicine, Leadership, Insight, Athletics, Notice, "
        "Persuasion",
        "Honest face, Danger sense", "Soft-hearted",
        powers=(new_power("attack", "Frost Ray", 3, 2),
                new_power("defense", "Ice Shell", 3),
                new_power("alteration", "Entangle", 4, 2)),
    ),
)

CORE_ARCHETYPES = (
    Archetype(
        "Veteran", "Has seen worse than this", "Constitution, Strength",
        "Firearms, Tactics, Dodge, Brawling, First Aid, Notice, Survival, Driving, Leadership, Athletics",
        "Shrugs off pain, Light sleeper", "Old injury", gear="Rifle, Ballistic vest",
    ),
    Archetype(
        "Burglar", "In and out with nothing broken", "Agility, Perception",
        "Stealth, Lockpicking, Climbing, Dodge, Knife, Traps, Streetwise, Bluff, Acrobatics, Haggling",
        "Night vision, Head for heights", "Wanted", gear="Dagger",
    ),
    Archetype(
        "Sleuth", "Asks one more question", "Perception, Intelligence",
        "Investigation, Notice, Insight, Firearms, Dodge, Streetwise, Persuasion, Driving, "
        "Stealth, Brawling",
        "Contacts, Perfect memory", "Curious", gear="Pistol",
    ),
    Archetype(
        "Charmer", "Talks first, and usually last", "Will, Perception",
        "Persuasion, Bluff, Insight, Dodge, Disguise, Haggling, Performance, Knife, Streetwise, Riding",
        "Honest face, Lucky", "In debt", gear="Dagger",
    ),
    Archetype(
        "Scout", "Knows the way, or finds one", "Perception, Constitution",
        "Archery, Tracking, Survival, Dodge, Stealth, Notice, Climbing, Herb Lore, Swimming, "
        "Animal Handling",
        "Never lost, Animal friend", "Outsider", gear="Bow, Leather armour",
    ),
    Archetype(
        "Medic", "Gets everyone home", "Intelligence, Will",
        "Medicine, First Aid, Science, Dodge, Insight, Notice, Persuasion, Melee, Driving, Herb Lore",
        "Good name, Fearless", "Soft-hearted", gear="Baton, Padded jacket",
    ),
    Archetype(
        "Duellist", "Quick blade, quicker temper", "Agility, Will",
        "Sword, Dodge, Acrobatics, Intimidation, Riding, Athletics, Performance, Brawling, Bluff, Notice",
        "Ambidextrous, Quick reflexes", "Show-off", gear="Short sword, Leather armour",
    ),
    Archetype(
        "Pilot", "Flies it, then fixes it", "Agility, Intelligence",
        "Piloting, Mechanics, Driving, Firearms, Dodge, Computers, Notice, Haggling, Brawling, Survival",
        "Head for heights, Lucky", "Reckless", gear="Pistol, Padded jacket",
    ),
)

FADAD_ARCHETYPES = (
    Archetype(
        "Sellsword", "Steel for hire", "Strength, Constitution",
        "Sword, Brawling, Tactics, Dodge, Intimidation, Athletics, Riding, Notice, Haggling, First Aid",
        "Shrugs off pain, Light sleeper", "Greedy", gear="Long sword, Chain mail",
    ),
    Archetype(
        "Hedge mage", "Spells from a borrowed book", "Intelligence, Reté",
        "Arcana, History, Herb Lore, Staff, Dodge, Notice, Insight, Bluff, Stealth, First Aid",
        "Spellcaster, Linguist", "Curious", gear="Quarterstaff", pools=(("Level 1 spells", 2),),
    ),
    Archetype(
        "Pilgrim priest", "Mends the living, turns the dead", "Wisdom, Charisma",
        "Turn Undead, Religion, First Aid, Mace, Dodge, Persuasion, Insight, History, Herb Lore, "
        "Leadership",
        "Spellcaster, Divine favour", "Holy vow", gear="Iron mace, Chain mail",
        pools=(("Level 1 spells", 1),),
    ),
    Archetype(
        "Tomb robber", "Goes first, and carefully", "Dexterity, Intelligence",
        "Traps, Stealth, Lockpicking, Knife, Dodge, Climbing, Notice, Haggling, History, Bluff",
        "Danger sense, Night vision", "Cursed", gear="Dagger, Leather armour",
    ),
    Archetype(
        "Forester", "A bow at the edge of the map", "Dexterity, Wisdom",
        "Archery, Tracking, Survival, Dodge, Stealth, Notice, Animal Handling, Knife, Herb Lore, Swimming",
        "Never lost, Keen senses", "Blunt", gear="Bow, Dagger, Leather armour",
    ),
    Archetype(
        "Oath knight", "Bound by a promise", "Strength, Charisma",
        "Sword, Riding, Leadership, Dodge, Tactics, Religion, Persuasion, Spear, First Aid, History",
        "Fearless, Patron", "Code of honour", gear="Long sword, Plate armour",
    ),
    Archetype(
        "Minstrel", "Knows a song about that", "Charisma, Dexterity",
        "Performance, Persuasion, History, Sword, Dodge, Bluff, Streetwise, Disguise, Insight, Arcana",
        "Contacts, Lucky", "Show-off", gear="Short sword, Leather armour",
    ),
    Archetype(
        "Reaver", "An axe from the cold coast", "Constitution, Strength",
        "Axe, Intimidation, Athletics, Dodge, Brawling, Survival, Swimming, Climbing, Tracking, Notice",
        "Fearless, Shrugs off pain", "Hot temper", gear="Battle axe, Leather armour",
    ),
)

# fmt: on
