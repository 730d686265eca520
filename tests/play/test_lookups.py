"""Asking about characters and rights changes nothing."""

from services.core import lookup
from services.core.caller import Caller, Where
from services.fights import attack
from services.fights.attack_order import AttackOrder
from services.rolls import roll_plan


async def test_looking_up_and_planning_leave_no_mark(fight):
    await fight.npc("Nightjar", "Superb", hidden=True)
    await fight.register(fight.ann, "Faraway", at=fight.guild.create_text_channel("elsewhere"))

    async def look_around(request):
        request.rights.require_gm("look around")
        found = lookup.find_several(request, "Nightjar, Faraway, heroes")
        attack.plan(request, AttackOrder("Faraway", who="Nightjar", mod=2))
        roll_plan.plan(request, roll_plan.RollOrder("Dodge", vs="Faraway", who="Nightjar"))
        return [character.name for character in found], request.table.state.written, request.table.dice.fresh

    gm = Caller(1, 0, fight.gm.id, fight.guild.id, Where(fight.channel.id, manages=True))
    assert await fight.env.bot.game.change(gm, look_around) == (
        ["Nightjar", "Faraway", "Blaze", "Ivy"],
        set(),
        [],
    )
