"""What the tests of psionics and mind control share."""

import json

from tests.characters import SEER
from tests.play.table import Table

JOE = "Joe\nWillpower: Fair\nDodge: Fair\nIté: 1"
POWERS = "Psi: Double Pain Good\nPsi: Molecular Agitation Good\nPsi: Molecular Manipulation Good"
PSIONICIST = "; ".join([*SEER.splitlines()[1:], *POWERS.splitlines()])  # as an NPC's stats


async def seat_minds(empty):
    """Ann plays Joe, and Bo plays Seer, who has 42 PSP. Ogre and the psionicist Flayer are NPCs."""
    await empty.do(empty.gm, "table preset", name="fadad")
    await empty.register(empty.ann, JOE)
    await empty.register(empty.bo, SEER + POWERS)
    await empty.npc("Ogre", "Fair")
    await empty.npc("Flayer", PSIONICIST)
    return empty


async def tags(table, name):
    export = await table.export()
    index = [character["name"] for character in export["characters"]].index(name)
    return [tag["text"] for tag in export["standings"][index].get("condition", {}).get("tags", [])]


async def next_round(table, times=1):
    """For a fight of two sides. Returns the board."""
    await table.next_turn(2 * times)
    return table.board()


async def only_this(table, card):
    await table.press(table.gm, await table.press(table.gm, card, "Undo"), "Only this")


async def copy_of(table):
    """The same game in another server, by export and import."""
    original, abroad = await table.export(), Table(table.env, table.database_url, table.die)
    await abroad.do(abroad.gm, "table import", file=("table.json", json.dumps(original).encode()))
    assert await abroad.export() == original
    return abroad
