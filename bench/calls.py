"""How many calls to Discord each command makes. On the real service, those are the wait."""

from collections.abc import Awaitable

from bench.places import new_table
from tests.characters import BLAZE, IVY
from tests.process.things import Reply


async def measure() -> None:
    async with new_table() as table, table:
        discord, gm, ann = table.discord, table.gm, table.ann
        discord.settle = 0.3  # for whatever follows the answer

        async def count(what: str, doing: Awaitable[Reply]) -> Reply:
            before = discord.calls
            reply = await doing
            print(f"{discord.calls - before} to Discord: {what}")
            return reply

        await table.register(ann, BLAZE)
        await table.register(table.bo, IVY)
        await count("/npc add", table.do(gm, "npc add", name="Goon", count=4))
        await table.do(gm, "npc add", name="Nightjar", hidden=True)
        await count("/roll", table.do(ann, "roll", what="Dodge"))
        await count("/status", table.do(ann, "status"))
        await count("/attack, outside a fight", table.do(ann, "attack", target="Goon 1", mod=12))
        await count("/fight start", table.do(gm, "fight start"))
        card = await count("/attack, in a fight", table.do(ann, "attack", target="Goon 2", mod=12))
        await count("a Fudge point", discord.click(ann, card, "Fudge +1"))
        await count("Undo", discord.click(gm, card, "Undo"))
        await count("/attack by a hidden NPC", table.do(gm, "attack", who="Nightjar", target="Goon 4", mod=9))
        await count("/damage", table.do(gm, "damage", who="Blaze", amount="hurt"))
        await count("/undo", table.do(gm, "undo"))
        for member, label in ((table.bo, "Goon 3"), (ann, "Done"), (gm, "Foes attack"), (gm, "Next")):
            board = discord.standing(table.channel)[-1]
            reply = await count(f"{label}, on the board", discord.press(member, table.channel, board, label))
            assert not reply.private, f"a refusal measures nothing: {reply.text}"
        await count("/fight next", table.do(gm, "fight next"))
        await count("/board", table.do(gm, "board"))
        await count("/fight end", table.do(gm, "fight end"))
