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


async def test_a_board_shows_what_became_of_a_hero_at_another_table(fight):
    tavern = fight.guild.create_text_channel("tavern")
    await fight.paste(fight.bo, await fight.open(fight.bo, "sheet edit", at=tavern), "Holly\nDodge: Fair")
    assert "Holly" in fight.board()
    assert "Ivy" not in fight.board()
    asked = await fight.do(fight.ann, "sheet retire", at=tavern)
    await fight.press(fight.ann, asked, "Retire")
    assert "Blaze" not in fight.board()
    await fight.do(fight.ann, "undo", at=tavern)
    assert "Blaze" in fight.board()
