"""Faults that random play has found, each cut down to its few steps."""

import json


async def test_an_import_with_secrets_is_not_the_command_behind_a_public_reply(table):
    await table.npc("Nightjar", "Great", hidden=True)
    tavern = table.guild.create_text_channel("tavern")
    file = ("table.json", json.dumps(await table.export()).encode())
    reply = await table.do(table.gm, "table import", at=tavern, file=file)
    (card,) = (message for message in table.messages(tavern) if not message.private)
    assert reply.private
    assert "The table is restored" in card
    assert card.stored.interaction_metadata is None
