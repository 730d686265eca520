"""The campaign in format-4.sqlite. Each scene has a table of its own, and leaves steps to be taken there."""

from tests.characters import IVY
from tests.formats.generating_3.campaign import Campaign

TORCH = """Torch
Portrait: https://example.com/torch.png
Power Level: Good
Agility: Good
Damage Capacity: Good
Dodge: Good
Flame Blast: Great
Attack: Flame Blast +6, Great range, Poor area
Defense: Force Field +2
Movement: Flying Great
Fault: All powers only work in flaming form (takes 1 round to switch forms)
Pool: Sanity 10, shown
Roll: Fireball 6d6
"""


async def play(world):
    campaign = Campaign(world)
    for channel, scene in (("rooftop", _a_chase), ("crypt", _a_boss), ("arena", _by_post)):
        campaign.scene = campaign.channel = channel
        await scene(campaign)
    return campaign


async def _a_chase(game):
    await game.register("ann", TORCH)
    await game.register("bo", IVY)
    await game.do("gm", "table lists")
    await game.fill_in("gm", skills="Climbing (Agility)")
    await game.npc("Thief", "Fair; HP: 12", count=2)
    await game.do("gm", "roll", what="Perception vs Good", who="Thief")
    await game.do("gm", "damage", who="Thief 2", amount="1d6 hp")
    ended = await game.do("gm", "ask", trait="Dodge", vs="Good", goal=5)
    await game.press("gm", ended, "stopcontest")
    chase = await game.do("gm", "ask", trait="Climbing", vs="Thief 1", goal=3, who="Torch")
    chase = await game.press("ann", chase, "roll")
    game.leave_point("ann", chase)
    game.leave("ann", chase, "roll")
    game.leave("gm", chase, "stopcontest")
    game.leave_point(
        "ann", await game.do("ann", "roll", what="I leap [[Dodge vs Great]] and burn [[Fireball]].")
    )
    game.leave_point("ann", await game.do("ann", "attack", vs="Good"))
    game.leave_point("bo", await game.do("gm", "roll", what="Dodge vs Great", who="Torch, Ivy"))
    game.leave("ann", await game.do("ann", "roll", what="2d8+1 # Zap"), "save")


async def _a_boss(game):
    await game.seat(ann="Torch", bo="Ivy")
    await game.set(wounds="attribute", order="initiative")
    await game.npc("Troll", "Fair; Wound boxes: 6/2/2/1/1; Stun boxes: 3/3/3/2")
    await game.do("gm", "fight start", dice="++00 +000 0000")
    panel = await game.press("ann", game.board(), "panel")
    await game.press("ann", panel, "deeds", "Wait")
    first = await game.do("gm", "damage", who="Torch", amount="2+4dF wound")
    await game.do("gm", "damage", who="Torch", amount="3 wound")
    await game.do("ann", "roll", what="Force Field", push=1)
    game.leave_point("ann", await game.do("ann", "attack", target="Troll", distance=30))
    boxes = await game.press("bo", await game.do("bo", "status"), "marks")
    game.leave("bo", boxes, "markbox", "Hurt")
    game.leave("gm", first, "undo")


async def _by_post(game):
    await game.seat(ann="Torch", bo="Ivy")
    await game.set(defense_rolls="player", remind="1 week")
    await game.npc("Bandit", "Good; weapon Knife +4")
    await game.do("gm", "fight start")
    await game.do("gm", "attack", who="Bandit", target="Ivy")
    game.leave("bo", await game.do("bo", "roll", what="Dodge", asks=True), "rollanyway")
    game.leave("bo", await game.do("bo", "status"), "defend", "Dodge")
