"""Sheets that many tests share."""

BLAZE = """Blaze
Strength: Fair
Constitution: Fair
Power Level: Good
Flame Blast: Great
Dodge: Good
Attack: Flame Blast +6, Great range, Poor area
"""

BRAWLING_BLAZE = BLAZE.replace(", Great range, Poor area", "")  # whose attack is hand to hand

IVY = """Ivy
Strength: Good
Constitution: Fair
Dodge: Fair
Brawling: Fair
Weapon: Knife +1, skill Brawling
Armor: Bark +4
"""

RIME = "Great; attack Ice Lance +5; armor +3"
GOON = "Fair; weapon Pistol +2, ranged; armor +1"

PRIEST = """Maud
Wisdom: Good
Intelligence: Good
Willpower: Good
Reté: Good
Turn Undead: Great
Pool: Level 1 spells 2
Ité: 2
Potential: 9
"""

SEER = """Seer
Wisdom: Great
Ité: 3
Psionicist: Wisdom
Psi: Shadow Form Fair, needs Fair, 13+3/round
Psi: Biofeedback Fair
Psi: Cell Adjustment Fair
Psi: Chemical Simulation Fair
Psi: Complete Healing Fair
Psi: Detonate Good
Psi: Project Force Good
Psi: Levitate Fair
Psi: Mind Blank Fair
Psi: Ego Whip Good
"""
