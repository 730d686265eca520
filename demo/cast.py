"""The demo's characters."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Cast:
    sheets: Mapping[str, str]  # by the name of the player
    npcs: Mapping[str, tuple[str, int]]  # by name: its stats, and how many there are


EMBER = """Ember
Attributes:
  Strength: Fair
  Constitution: Good
  Perception: Good
  Power Level: Great
Skills:
  Cinder Bolt: Great
  Dodge: Good
Powers:
  Attack: Cinder Bolt +6, Great range, Poor area
  Defense: Heat Haze +2, drops when unconscious
  Movement: Flight Good
Faults: Useless in the rain
"""

BASALT = """Basalt
Attributes:
  Strength: Great
  Constitution: Great
  Endurance: Good
Skills:
  Brawling: Great
  Dodge: Fair
Gear:
  Weapon: Paving Slab +3, skill Brawling
  Armor: Stone Skin +4
Gifts: Never gets lost underground
"""

UNDERTOW = "Good; Riptide: Great; attack Riptide +5, Good range; armor Diving Suit +4"

HARBOUR = Cast({"Ada": EMBER, "Ben": BASALT}, {"Doctor Undertow": (UNDERTOW, 1)})

WELCOME = """**Doctor Undertow** is flooding the harbour.
**Ember** (played by Ada) and **Basalt** (by Ben) stand in the way.

Type these in the box below, as Ada:
**1.** `/roll` what `Dodge`
**2.** `/attack` target `Doctor Undertow`
**3.** `/status`

Switch **Viewing as** to the GM for `/fight start`, then tap a foe on the board. `/help` has the rest."""
