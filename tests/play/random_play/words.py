"""What gets typed when nothing is suggested. None of it holds a secret, so anyone may say any of it."""

from tests.characters import BLAZE, GOON, IVY, PRIEST, RIME, SEER
from tests.play.minds import POWERS
from tests.play.rights import BLAZES_SHEET

TRICKS = """Medicine: Good
Mind Control: Good
Pool: Shells 2
Pool: Level 1 spells 3
Pool: Gold 5
Attack: Cannon +4, unreliable, takes a round, uses Shells, Good area, fire damage
Attack: Snare Good, effect
Alteration: Wither Great, lowers Damage Capacity 2, 1 round
Alteration: Bless Good, raises Dodge 1, 2 rounds
Defense: Frost +1, unreliable, drops when unconscious
Shield: Buckler +1
Vulnerable: fire +1
EP: 20
"""
HEROES = {"ann": BLAZES_SHEET + "Medicine: Fair\nEP: 20", "bo": SEER + POWERS + "\n" + TRICKS}
DOUBTFUL = "Kit\nRide: Excellent\nGreat Axe\nGear: Rope, Sabre\nScale: -6 or -7"
AWKWARD = f"{'🦊*_' * 24} 2\n{'Lore ' * 15}: Good\nAttack: {'Long:%' * 12} +2\nPool: {'é' * 70} 3"
CROWDED = "Jack\n" + "".join(
    f"Craft {a}{b}: Good\nWeapon: Tool {a}{b} +1\n" for a in "abcde" for b in "uvwxyz"
)
SHEETS = [
    *HEROES.values(),
    BLAZE,
    IVY,
    PRIEST,
    RIME,
    GOON,
    DOUBTFUL,
    AWKWARD,
    CROWDED,
    "Door\nObject",
    "Rime",
]
LINES = [*TRICKS.splitlines(), *DOUBTFUL.splitlines()[1:], "Scale: 2", "Name: Ivy", "Immune: fire", "Object"]

# fmt: off
SENSIBLE = [
    "Good", "Terrible", "Legendary+1", "random", "none", "all", "off", "hurt", "incapacitated", "unconscious",
    "3", "9 lethal", "4 stun", "2d6", "4dF+1", "3x 4dF", "4dF Dodge", "Dodge +1 vs Good # the ledge", "Will",
    "Great +6", "Brawling +2 lethal", "Rime: Dodge", "heroes", "foes", "Goon", "Goon 2, Rime", "Blaze, Seer",
    "Prone", "Web", "Magic Missile", "8 hours", "Ambush", "Juggling", GOON, "object",
]
SLIPS = ["dogde", "Blzae", "Rmie", "Goo", "Night", "Nightjra", '"Stelth"', "Goon 9", "Something"]
BAD = [
    "0", "-1", "1e9", "9" * 30, "²", "٣", "1d0", "1/0", "((", ",", ":", "#", "+", '"', '""', "\\", "%3A", ";",
    "vs", "Dodge vs", "Rime:", ", ,Rime", "\u200b", "\u202eabc", "İß", "@everyone", "<@1>", "```", "**_~|",
    "🦊" * 79, "*" * 80, "x" * 81, "word " * 400, "_" * 6_000,
]
# fmt: on
BAD_FILES = [
    b"",
    b"\xff\xfe\x00",
    b"%PDF-1.4",
    b"{}",
    b'{"format": 1}',
    b"[minion]\n=====\n=====",
    b"x" * 70_000,
]
