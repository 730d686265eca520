"""The demo with dice that fall the same way each time. It takes the name of a cast, and a seed."""

import random
import sys

from bot import create_bot
from demo.cast import HARBOUR, Cast, Foe
from demo.table import run_demo
from settings import Settings

HERO = "{}\nDodge: Good\nSword: Good\nWeapon: Sword +1\nArmor: Mail +2"
CROWD = Cast(
    {player: HERO.format(hero) for player, hero in {"Ada": "Ash", "Ben": "Birch", "Cy": "Cedar"}.items()},
    [
        Foe("Rime", "Good; Lance: Great; weapon Lance +1; armor +2"),
        Foe("Goon", "Fair; Club: Great; weapon Club +0; armor +2", 4),
    ],
)
CASTS = {"harbour": HARBOUR, "crowd": CROWD}

if __name__ == "__main__":
    dice, settings = random.Random(int(sys.argv[2])), Settings.model_construct(commands_per_minute=0)

    def make_bot(database_url):
        return create_bot(
            database_url=database_url, die=lambda sides: dice.randint(1, sides), settings=settings
        )

    run_demo(make_bot, open_browser=False, cast=CASTS[sys.argv[1]])
