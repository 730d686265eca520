"""The demo's characters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Foe:
    name: str
    stats: str
    count: int = 1
    minion: bool = False


@dataclass(frozen=True)
class Cast:
    sheets: Mapping[str, str]  # by the name of the player
    foes: Sequence[Foe]
    solo: bool = False  # the first player borrows every hero and is a GM too, so needs nobody else


PORTRAITS = "https://portraits.example"  # the demo's page is handed these pictures, and fetches nothing

EMBER = f"""Ember
Portrait: {PORTRAITS}/ember.png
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

BASALT = f"""Basalt
Portrait: {PORTRAITS}/basalt.png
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

UNDERTOW = "Good; Riptide: Great; Constitution: Great; attack Riptide +5, Good range; armor Diving Suit +3"
DIVER = "Fair; Dodge: Terrible; weapon Harpoon +1, ranged"  # in lead boots, so that a first blow lands
UNDERTOW += f"; Portrait: {PORTRAITS}/undertow.png"
DIVER += f"; Portrait: {PORTRAITS}/diver.png"

HARBOUR = Cast(
    {"Ada": EMBER, "Ben": BASALT},
    [Foe("Diver", DIVER, 2, minion=True), Foe("Doctor Undertow", UNDERTOW)],
    solo=True,
)

WELCOME = """**Doctor Undertow** and his divers are flooding the harbour. You play **Ember** and **Basalt**, \
and are the GM too.

Tap a foe on the board. Or try `/roll`, `/attack`, `/status` and `/help`."""
