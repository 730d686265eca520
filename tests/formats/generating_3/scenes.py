"""The campaign in format-3.sqlite. Each scene has a table of its own, and leaves steps to be taken there.

A card takes a Fudge point only while no later change builds on it, so such cards come late in their scenes.
"""

import json

from tests.characters import BLAZE, GOON, IVY, PRIEST, RIME, SEER
from tests.formats.generating_3.campaign import Campaign

WREN = """Wren
Attributes:
  Strength: Good
  Power Level: Great
  Will: Great
  Initiative: Good
Skills:
  Dodge: Good (when sober)
  Parry: Good
  Bow: Great
  Medicine: Great
  Eel Lore (easy): Fair
Powers:
  Attack: Hail Volley +6, cold, Great range, Poor area, 25% lethal, 2 faults, only in winter
  Defense: Frost Shell +4, drops when unconscious
  Defense: Mist Cloak +1, unreliable
  Defense: Ice Wall +1, takes a round
  Movement: Skating Great
Gear:
  Weapon: Gaff +1, skill Parry
  Weapon: Bow +2, ranged, uses Arrows
  Armor: Chain mail +1
Gifts: Night vision
Faults: Holds a grudge
Scale: 1
Defends with: Parry
Vulnerable: fire +1
Immune: poison
Pool: Arrows 1
Pool: Favours 3, lasting
Note: Grew up on a ferry — “the Ælfgifu”.
"""
MAUD = PRIEST + "Gift: Priest\nSpell: Web x3, Fireball x2, Cantrip x1, Charm Person x1\nMind Control: Good"
PSIONICIST = SEER + "Psi: Double Pain Good\nPsi: Molecular Agitation Good\nPool: Level 1 spells 1"
FLAYER = "Good; Psionicist: Will; Ité: 2; Psi: Ego Whip Good; Psi: Biofeedback Good; Psi: Mind Blank Fair"
AXES = "; ".join(f"weapon Axe {letter} +1" for letter in "ABCDEF")
BESTIARY = "[minion]\nRat\nDefault: Poor\n\n=====\nOwl\nStealth: Great\n\n=====\nEel\nSwim: Superb"


async def play(world):
    campaign = Campaign(world)
    for channel, scene in (
        ("inn", _sheets),
        ("fresh post", _first_steps),
        ("rooftop", _rolls),
        ("cell", _the_builder),
        ("tower", _a_library),
        ("ward", _after_a_fight),
        ("crypt", _magic),
        ("post", _minds),
        ("alley", _the_panel),
        ("arena", _a_fight_by_post),
        ("abroad", _an_import),
        ("mirror", _a_waking_roll),
    ):
        campaign.scene = campaign.channel = channel
        await scene(campaign)
    return campaign


async def _sheets(table):
    users = table.world.users
    await table.register("eve", "Ghost\nBrawling: Great")
    await table.do("eve", "roll", what="Brawling # a diary")
    await table.press("eve", await table.do("eve", "privacy delete"), "erase")

    table.leave("ann", await table.register("ann", BLAZE), "edit", shows="Flame Blast")
    await table.register("gm", IVY, owner=users["bo"])
    await table.do("cy", "sheet import", file=("wren.txt", WREN.encode()))
    await table.register("ann", MAUD)
    await table.register("bo", PSIONICIST)
    await table.do("gm", "award", what="fudge", amount=20)
    await table.do("gm", "award", what="ep", amount=12, why="For the ferry")
    await table.do("cy", "sheet raise", trait="Dodge")
    await table.do("cy", "sheet set", trait="Scale", level="2")
    await table.do("cy", "pool", name="Favours", change=-1)
    await table.do("cy", "sheet lend", to=users["eve"])
    await table.do("cy", "sheet lend", to=users["eve"])
    await table.do("cy", "sheet lend", to=users["dee"])
    await table.do("gm", "damage", who="Ivy", amount="hurt")
    await table.do("bo", "table leave", who="Ivy")
    await table.register("dee", "Oldtimer\nLore: Great")
    await table.press("dee", await table.do("dee", "sheet retire", who="Oldtimer"), "retire")

    doubtful = "\nRide: Excellent\nGear: Rope"
    table.leave("dee", await table.register("dee", "Moth" + doubtful), "doubt", "Great", shows="Ride")
    review = await table.register("dee", "Newt" + doubtful)
    table.leave("dee", await table.press("dee", review, "doubt", "weapon"), "review", shows="Rope")
    review = await table.register("dee", "Toad" + doubtful)
    table.leave("dee", await table.press("dee", review, "doubt", "note"), "unanswer", shows="Rope")
    table.leave("dee", await table.register("dee", "Husk"), "build", shows="Husk")
    table.leave("cy", await table.do("cy", "sheet set", trait="Dod", level="Superb"), "meant", "New")

    table.leave("eve", await table.register("eve", "Blaze\nSwim: Poor", asks=True), "retry", shows="Swim")
    await table.do("eve", "sheet new")
    table.leave_box("eve", sheet="Ember\nSwim: Poor", shows="Ember")
    table.leave_command("ann", "sheet edit", who="Blaze")
    await table.do("ann", "sheet edit", who="Blaze")
    table.leave_box("ann", sheet=BLAZE + "Swim: Superb", shows="Swim")
    prompt = await table.do("dee", "sheet retire", who="Husk")
    table.leave("dee", prompt, "cancel")
    table.leave("dee", prompt, "retire", shows="Husk")
    table.leave("bo", await table.do("bo", "privacy delete"), "erase")


async def _first_steps(table):
    manual = await table.do("gm", "help", topic="gm")
    for action in ("help", "helptopic", "setup"):
        table.leave("gm", manual, action)
    await table.seat(ann="Blaze")
    page = await table.press("gm", await table.do("gm", "help", topic="gm"), "setup")
    table.leave("ann", await table.press("gm", page, "invite"), "begin")
    await table.press("gm", page, "stock", "Wolf")
    await table.press("gm", page, "stock", "Ogre")
    table.leave("gm", page, "unstock")
    table.leave("gm", page, "stock", "Skeleton", shows="Skeleton")
    table.leave_command("gm", "undo")  # as a later release may give a stock foe other stats
    table.leave("gm", page, "paste")
    table.leave("gm", page, "invite")
    table.leave("gm", page, "game", "FADAD")
    table.leave("gm", page, "tofight")


async def _rolls(table):
    world = table.world
    await table.seat(ann="Blaze", bo="Ivy", cy="Wren")
    await table.npc("Rime", RIME)
    await table.set(budget="3 attributes, 6 skills, 2 gifts")
    await table.do("gm", "sheet set", who="Ivy", trait="Constitution", level="Legendary")
    await table.do("bo", "sheet edit")
    await table.fill_in("bo", sheet=IVY + "Swim: Superb\nClimb: Superb\nSing: Superb\nGifts: Lucky, Rich")
    await table.do("bo", "sheet edit")
    await table.fill_in("bo", sheet=IVY)
    await table.do("gm", "table link", channel=world.channels["annex"])
    for channel in ("annex", "whisper"):
        table.channel = channel
        await table.do("bo", "roll", what=f"Brawling # in the {channel}")
    table.channel = "aside"
    await table.do("gm", "table split")
    table.channel = "dm"
    table.leave("ann", await table.do("ann", "roll", what="Good +1 # 50%: a dare"), "reroll", shows="a dare")
    table.leave(
        "ann", await table.do("ann", "roll", what="Juggling", asks=True), "untrained", shows="Juggling"
    )
    table.channel = "rooftop"

    await table.do("eve", "roll", what="4d6kh3 + 2", dice=[6, 2, 3, 5])
    await table.do("eve", "roll", what="3x Great vs Superb", dice="++++")
    await table.do("cy", "roll", what="Strength", push=1)
    await table.press("ann", await table.do("ann", "roll", what="Dodge vs Legendary"), "spend", "Succeed")
    await table.press("gm", await table.do("gm", "ask", trait="Dodge", vs="Great", blind=True), "roll")
    await table.do("gm", "tag", who="Ivy", text="Bribed")
    await table.press("gm", await table.do("gm", "undo"), "redo")
    blow = await table.do("gm", "damage", who="Rime", amount="3 lethal")
    await table.do("gm", "damage", who="Rime", amount="hurt")
    await table.press("gm", await table.press("gm", blow, "undo"), "undo", "Only this")

    roll = await table.do("ann", "roll", what="Dodge -1 vs Rime: Ice Lance # duck", dice="+0+0 -000")
    table.leave("gm", roll, "details", shows="Ice Lance")
    table.leave("ann", roll, "again", shows="duck")
    table.leave_point("ann", roll)
    secret = await table.do("bo", "roll", what="Brawling # on the sly", secret=True)
    table.leave("bo", secret, "details", shows="on the sly")
    asked = await table.do("gm", "ask", trait="Dodge", vs="Great", who="Blaze, Ivy")
    await table.press("ann", asked, "roll", dice="+000")
    table.leave_point("ann", asked)
    table.leave("bo", asked, "roll")

    table.leave("ann", await table.do("ann", "roll", what="Dogde # oops", asks=True), "near", shows="oops")
    table.leave("bo", await table.do("bo", "roll", what="Juggling", asks=True), "default", shows="Juggling")
    table.leave("cy", await table.do("cy", "roll", what="4dF Parry", asks=True), "afterdice", shows="Parry")
    table.leave("gm", await table.do("gm", "tag", who="Blzae", text="Prone", asks=True), "name", "Blaze")
    table.leave("cy", await table.do("cy", "status"), "rolltrait", "Eel Lore", shows="Eel Lore")
    table.leave("gm", await table.do("gm", "table log"), "log", shows="Blaze")
    await table.do("gm", "tag", who="Wren", text="Soaked")
    table.leave("gm", await table.do("gm", "undo"), "redo", shows="Soaked")
    table.leave("gm", await table.do("gm", "tag", who="Rime", text="Cornered"), "undo", shows="Cornered")


async def _the_builder(table):
    """A member has one draft at a table and each press replaces it, so each control has its own member."""
    await table.do("gm", "table lists")
    await table.fill_in("gm", skills="Sail, Swim, Dodge", gifts="Lucky, Sea legs")

    async def draft(member):
        return await table.press(member, await table.do(member, "sheet build"), "buildfrom", "Blank")

    table.leave("ann", await table.do("ann", "sheet build"), "buildfrom", "Blank")
    table.leave("bo", await table.do("bo", "sheet build"), "archetype")
    table.leave("cy", await draft("cy"), "buildanew")
    table.leave("dee", await draft("dee"), "buildstep", "Skills", shows="Sail")
    gifts = await table.press("eve", await draft("eve"), "buildstep", "Gifts")
    table.leave("eve", gifts, "buildpick", "Sea legs", shows="Sea legs")
    built = await table.press("gm", await table.do("gm", "sheet build"), "archetype")
    table.leave("gm", built, "buildend")
    await table.press("gm", built, "buildend")
    table.leave_box("gm", name="Kit", shows="Kit")
    table.leave_command("gm", "table lists", shows="Sea legs")
    await table.do("gm", "table lists")
    table.leave_box("gm", skills="Row, Sail")


async def _a_library(table):
    await table.do("gm", "npc library", file=("bestiary.txt", BESTIARY.encode()))
    await table.do("gm", "npc library", forget="Eel")
    await table.npc("Guard", GOON, count=2, minion=True)
    await table.npc("Sniper", "Great; weapon Rifle +4, ranged", hidden=True)
    await table.do("gm", "npc add", name="Wolf (stock)", side="none")
    await table.do("gm", "npc library", file=("guard.txt", b"Guard\nDefault: Superb"))
    await table.do("gm", "npc edit", who="Guard")
    await table.fill_in("gm", sheet="Guard\nDefault: Good\nWeapon: Pike +3")
    await table.do("gm", "npc hide", who="Guard 1")
    await table.do("gm", "npc add", name="Guard", count=2, hidden=False)
    await table.do("gm", "npc side", who="Wolf", side="heroes")
    await table.do("gm", "fight save", name="Ambush")
    await table.do("gm", "npc remove", who="Guard, Sniper")
    await table.seat(bo="Ivy")
    await table.npc("Straggler", "Fair; armor +9")
    await table.do("gm", "fight start", encounter="Ambush")
    await table.do("gm", "npc remove", who="Guard, Sniper")
    await table.do("gm", "fight next")
    await table.do("gm", "attack", who="Straggler", target="Ivy")
    await table.do("bo", "attack", target="Straggler")
    await table.do("gm", "fight end")
    await table.do("gm", "npc remove", who="Straggler")

    table.leave("gm", await table.do("gm", "npc library"), "library")
    table.leave_command("gm", "npc add", name="Owl")
    table.leave_command("gm", "fight start", encounter="Ambush")
    await table.do("gm", "table gm", who=table.world.member("gm", "tower"))
    await table.do("gm", "table gm", who=table.world.keepers[table.world.channels["tower"].guild.id])
    await table.do("gm", "table gm", who=table.world.member("cy", "tower"))
    await table.do("cy", "npc add", name="Heron", stats="Good")


async def _after_a_fight(table):
    await table.seat(ann="Blaze", bo="Ivy", cy="Wren")
    await table.npc("Thug", GOON, count=2, minion=True)
    await table.set(push_roll="on", outnumbered="on")
    await table.do("gm", "fight start", who="Wren, Ivy, Thug")
    await table.do("gm", "fight add", who="Blaze")
    await table.do("gm", "tag", who="Ivy", text="Dazzled", mod=-1, trait="Dodge", rounds=3)
    await table.do("gm", "tag", who="Ivy", text="Dazzled", mod=-1, trait="Dodge", rounds=1)
    await table.do("cy", "stance", offense=1)
    await table.do("cy", "attack", target="Thug 1", with_="Bow", vs="Superb", dice="----")
    await table.do("ann", "attack", target="Thug 1", with_="Flame Blast +5", push=1, dice="---- ----")
    await table.do("cy", "power toggle", name="Ice Wall")
    await table.do("cy", "power toggle", name="Ice Wall")
    await table.do("gm", "damage", who="Ivy", amount="stunned")
    await table.do("bo", "roll", what="Dodge")
    await table.do("gm", "fight next")
    await table.do("gm", "attack", who="Thug, Ivy", target="Blaze", with_="Unarmed")
    for _ in range(3):
        await table.do("gm", "fight next")
    await table.do("gm", "damage", who="Blaze", amount="unconscious")
    await table.do("cy", "aid", who="Blaze", dice="++++")
    await table.do("gm", "fight remove", who="Blaze")
    await table.do("cy", "attack", target="Thug", with_="Hail Volley", note="Hail rattles", dice="++++")
    await table.do("gm", "fight next")
    table.leave("gm", await table.do("gm", "fight end"), "clear")

    await table.do("gm", "damage", who="Ivy, Blaze", amount="very hurt")
    await table.do("gm", "rest", for_="2 days")
    await table.do("gm", "heal", who="Blaze, Wren", what="all")
    await table.do("gm", "damage", who="Blaze", amount="in pain")
    table.leave_point("ann", await table.do("ann", "recover", dice="-000"))
    table.leave_point("cy", await table.do("cy", "treat", who="Ivy", dice="-000"))
    await table.do("cy", "power toggle", name="Mist Cloak")
    table.leave_point("cy", await table.do("cy", "power toggle", name="Mist Cloak", dice="-000"))


async def _magic(table):
    await table.do("gm", "table preset", name="fadad")
    await table.seat(ann="Maud", bo="Seer")
    await table.npc("Wight", "Fair; Turning Resistance: Fair", count=2)
    await table.npc("Mage", "Fair; armor Chain mail +2")
    await table.npc("Door", "Object; armor +1")
    await table.do("gm", "magic cast", who="Mage", spell="Sleep", target="Door, Seer", save="Good")
    await table.do("gm", "magic cast", who="Mage", spell="Bless", target="Wight")
    await table.do("ann", "magic cantrip")
    await table.do("gm", "rest", for_="5 minutes", how="sitting")
    await table.do("ann", "magic cast", spell="Cantrip")
    await table.do("gm", "rest", for_="8 hours")
    await table.do("ann", "magic undead", vs="Fair", dice="++00")
    await table.do("ann", "magic undead", vs="Wight 1", control=True)
    await table.do("ann", "magic miracle", abused=True)

    table.leave_point("ann", await table.do("ann", "magic save", dice="-000"))
    table.leave_point("ann", await table.do("ann", "magic bend", unfamiliar=True))
    table.leave_point("ann", await table.do("ann", "magic miracle", dice="++++0-"))
    table.leave_point("ann", await table.do("ann", "magic research", spell="Web", level=2, dice="-000"))
    table.leave_point("ann", await table.do("ann", "magic undead", vs="Wight 2", dice="--00"))
    fireball = await table.do(
        "gm", "magic cast", who="Mage", spell="Fireball", target="Seer", damage="4d6 fire"
    )
    table.leave_point("bo", fireball, "Soften")
    await table.do("ann", "magic cast", spell="Web")
    table.leave_command("gm", "rest", for_="8 hours", who="Maud")
    appointed = await table.do("gm", "table gm", who=table.world.member("dee", "crypt"))
    await table.do("dee", "table gm", who=table.world.member("dee", "crypt"))
    table.leave_command("gm", "table gm", who="@dee")
    table.leave("gm", appointed, "stay")


async def _minds(table):
    await table.do("gm", "table preset", name="fadad")
    await table.do("gm", "table forum")
    await table.seat(ann="Maud", bo="Seer", cy="Wren")
    await table.npc("Flayer", FLAYER)
    await table.npc("Ogre", "Fair", count=3)
    await table.npc("Zombie", "Poor")
    await table.do("gm", "pool", who="Seer", name="psp", change=-1)
    await table.do("bo", "psi use", power="Detonate", target="Zombie, Ogre 3", dice="++00")
    await table.do("gm", "damage", who="Wren", amount="hurt")
    await table.do("bo", "psi use", power="Cell Adjustment", target="Wren", dice="----")
    await table.do("bo", "psi use", power="Biofeedback", dice="++00")
    await table.do("gm", "rest", for_="8 hours")
    await table.do("ann", "mind control", target="Ogre 1", skill="Charm Person")
    await table.do("ann", "mind release", target="Ogre 1")

    await table.do("gm", "fight start")
    await table.do("bo", "psi use", power="Biofeedback", dice="++00")
    await table.do("bo", "psi stop")
    await table.do("bo", "psi use", power="Double Pain", target="Ogre 1", dice="++00")
    await table.do("gm", "damage", who="Ogre 1", amount="1")
    await table.do("gm", "attack", who="Wren", target="Ogre 1", with_="Gaff", dice="+000")
    await table.do("gm", "tag", who="Ogre 1", text="Double Pain")
    await table.do("bo", "psi use", power="Molecular Agitation", target="Ogre 2", dice="++00")
    await table.do("gm", "fight next")
    await table.do("gm", "mind control", who="Ogre 3", target="Wren")
    await table.do("gm", "damage", who="Ogre 3", amount="near death")
    await table.do("gm", "psi duel", who="Flayer", target="Ogre 3", attack="Ego Whip")
    await table.do("gm", "fight next")
    await table.do("gm", "psi use", who="Flayer", power="Biofeedback", dice="++00")
    await table.do("gm", "damage", who="Flayer", amount="incapacitated")
    for _ in range(2):
        await table.do("gm", "fight next")
    await table.do("gm", "heal", who="Flayer", what="all")
    await table.do("gm", "pool", who="Seer", name="psp", change=99)
    await table.do("gm", "mind control", who="Flayer", target="Maud")
    await table.do("gm", "mind control", who="Flayer", target="Wren")

    table.leave_point("ann", await table.do("ann", "mind break"))
    table.leave_point("cy", await table.do("cy", "mind resist", dice="-000"))
    table.leave_point("bo", await table.do("bo", "psi duel", target="Flayer", attack="Ego Whip", dice="--00"))
    table.leave_point("bo", await table.do("bo", "psi use", power="Levitate", dice="++00"))
    table.leave_point("bo", await table.do("gm", "mind control", who="Flayer", target="Seer", skill="Fair"))
    for _ in range(2):  # a new round, in which upkeep is paid and the ogre burns
        table.leave_command("gm", "fight next")


async def _the_panel(table):
    await table.seat(ann="Blaze", bo="Seer", cy="Wren")
    await table.npc("Imp", "Poor", count=13)
    await table.npc("Smith", AXES)
    await table.set(combat="simultaneous", order="initiative")
    await table.do("gm", "fight start")
    await table.set(order="sides")
    await table.do("cy", "attack", target="Imp 1", with_="Gaff")
    await table.do("cy", "power toggle", name="Frost Shell")
    board = table.board()

    async def panel(member, *presses):
        page = await table.press(member, board, "panel")
        for press in presses:
            page = await table.press(member, page, *press)
        return page

    table.leave("ann", board, "taps", "Imp 9")
    page = await panel("gm", ("panel", "Smith"))
    table.leave("gm", page, "weapon", "Axe C", shows="Axe C")
    table.leave("gm", page, "extras")
    await table.press("gm", page, "extras")
    table.leave_box("gm", mod=["2"], push=["0"], note="Sparks fly", shows="Sparks fly")
    page = await panel("gm", ("panel", "Smith"))
    await table.press("gm", page, "extras")
    await table.fill_in("gm", mod=["1"], push=["0"], note="The roof lights up", pull=["Hurt"])
    table.leave("gm", page, "strike", "Wren", shows="The roof lights up")
    table.leave("bo", await panel("bo"), "deeds", "Biofeedback")
    table.leave("bo", await panel("bo", ("deeds", "Project Force")), "deed", "Smith")
    table.leave("cy", await table.press("cy", board, "taps", "Imp 2"), "close")
    table.leave("cy", board, "raise")
    table.leave("ann", board, "me", shows="Blaze")
    for tool, target, values in (
        ("Damage", "Blaze", {"amount": "hurt"}),
        ("Heal", "Imp 1", {"cure": ["all"]}),
        ("Tag", "Seer", {"text": "Prone", "mod": "-1"}),
    ):
        page = await panel("gm", ("tool", tool))
        table.leave("gm", page, "tool", target)
        await table.press("gm", page, "tool", target)
        table.leave_box("gm", **values)
    table.leave("gm", await panel("gm"), "endfight")


async def _a_fight_by_post(table):
    await table.seat(ann="Blaze", bo="Ivy", cy="Wren")
    await table.npc("Goon", GOON, count=2)
    await table.npc("Rime", RIME)
    await table.npc("Nightjar", "Superb; attack Talon +3", hidden=True)
    await table.npc("Constable", "Good", side="heroes")
    await table.npc("Vendor", "Poor", side="none")
    await table.do("gm", "fight start")
    await table.do("gm", "damage", who="Wren", amount="in pain")
    await table.do("cy", "recover")
    await table.do("cy", "attack", target="Rime", with_="Gaff")
    await table.press("ann", table.board(), "tap", "Rime")
    await table.press("bo", table.board(), "done")
    await table.do("gm", "attack", who="Rime", target="Vendor", dice="----")
    await table.do("gm", "fight next")
    shots = await table.do("gm", "attack", who="Goon", target="Blaze", dice="+++0 0-00 --00  +++0 -000 0+00")
    table.leave("ann", shots, "pick", shows="Goon 2")
    table.leave_point("ann", shots, "Soften")

    await table.set(defense_rolls="player")
    await table.press("cy", await table.do("gm", "attack", who="Goon 1", target="Wren"), "defend")
    await table.do("gm", "attack", who="Goon 2", target="Wren")
    await table.do("gm", "fight next")
    await table.do("gm", "undo")
    table.leave("gm", table.world.seen_in("arena")[::-1], "rollfor")
    table.leave("bo", await table.do("gm", "attack", who="Nightjar", target="Ivy", dice="+000"), "defend")
    waiting = await table.do("gm", "attack", who="Rime", target="Wren", dice="++00")
    table.leave("cy", waiting, "defences", shows="Eel Lore")
    table.leave("cy", await table.press("cy", waiting, "defences"), "defendwith", "Eel Lore")
    board = table.board()
    table.leave("gm", board, "panel", shows="Nightjar")
    table.leave("gm", board, "next")


async def _an_import(table):
    export = json.dumps(await table.world.export("arena")).encode()
    restored = await table.do("gm", "table import", file=("table.json", export))
    await table.press("ann", restored, "accept")
    table.leave("bo", restored, "accept", shows="Ivy")


async def _a_waking_roll(table):
    """Last of all, as any later change of who is in play makes it too late for a point on a turn."""
    await table.seat(ann="Blaze", bo="Ivy", cy="Wren")
    await table.npc("Orderly", "Fair; armor +9")
    await table.do("gm", "fight start", first="foes")
    await table.do("gm", "damage", who="Ivy", amount="unconscious")
    board = await table.do("gm", "fight next", dice="-000")
    table.leave_point("bo", board)
    table.leave("ann", board, "tap", "Orderly")
    table.leave("cy", board, "done")
    table.leave("gm", board, "foes")
