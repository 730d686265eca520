"""A link says when it sets a table aside."""

import pytest


@pytest.mark.parametrize("own", ["gms", "rules", "history", "characters"])
async def test_a_link_says_how_to_get_back_a_table_that_had_anything(table, own):
    annex = table.guild.create_text_channel("annex")
    command, options = {
        "gms": ("table gm", {"who": table.gm}),
        "rules": ("table preset", {"name": "core"}),
        "history": ("roll", {"what": "2d6"}),
        "characters": ("npc add", {"name": "Goon", "stats": "Fair"}),
    }[own]
    await table.do(table.gm, command, at=annex, **options)
    before = await table.export(annex)
    card = await table.do(table.gm, "table link", channel=annex)
    assert "set aside" in card
    assert "/table split back:True" in card
    await table.do(table.gm, "table split", back=True, at=annex)
    assert await table.export(annex) == before


async def test_nothing_is_set_aside_where_a_channel_had_nothing_of_its_own(table):
    unused, tavern = table.guild.create_text_channel("unused"), table.guild.create_text_channel("tavern")
    await table.npc("Goon", "Fair", at=tavern)
    for place in (unused, table.thread(tavern)):
        assert "set aside" not in await table.do(table.gm, "table link", channel=place)
