import json

from sqlalchemy import select

from models.schema import metadata
from tests import says
from tests.characters import GOON
from tests.play.table import Table


async def everything_stored(table):
    async with table.env.bot.game.database.reading() as connection:
        results = [await connection.execute(select(sql_table)) for sql_table in metadata.sorted_tables]
    return str([tuple(row) for rows in results for row in rows])  # a row's own repr cuts long values short


async def test_an_export_holds_ones_own_data_and_no_secret(table):
    await table.npc("Nightjar", "Superb", hidden=True)
    await table.do(table.gm, "attack", who="Nightjar", target="Blaze")
    await table.do(table.ann, "roll", what="Dodge # mine alone", secret=True)
    reply = await table.do(table.ann, "privacy export")
    (server,) = json.loads(reply.file)["servers"]
    assert reply.private
    assert "Flame Blast: Great" in server["characters"][0]["sheet"]
    assert "mine alone" in server["events"][0]["what"]
    assert b"Ivy" not in reply.file
    (gms,) = json.loads((await table.do(table.gm, "privacy export")).file)["servers"]
    assert "Nightjar" not in reply.file.decode() + str(gms["events"])


async def test_deletion_erases_a_member_everywhere_and_leaves_the_others_playing(table):
    abroad = Table(table.env, table.database_url, table.die)
    await abroad.register(abroad.guild.add_member(table.ann.user), "Faraway\nSwim: Good")
    await table.press(table.ann, await table.register(table.ann, "Stillborn"), "Undo")
    await table.npc("Goon", GOON)
    for gm in (table.gm, table.ann):
        await table.do(table.gm, "table gm", who=gm)
    await table.do(table.bo, "sheet lend", to=table.ann)
    await table.do(table.gm, "fight start")
    await table.do(table.ann, "roll", what="Good # my diary")
    attack = await table.do(table.ann, "attack", target="Goon")
    await table.press(table.ann, attack, "Fudge +1")

    await table.press(table.ann, await table.do(table.ann, "privacy delete"), "Keep it")
    assert "Blaze" in await table.names()
    await table.press(table.ann, await table.do(table.ann, "privacy delete"), "Delete")
    stored = await everything_stored(table)
    for trace in (str(table.ann.id), "Blaze", "Faraway", "Stillborn", "my diary"):
        assert trace not in stored
    await table.restart()
    assert await table.names() == ["Ivy", "Goon"]
    assert "Erased" in await table.do(table.bo, "table log")
    await table.press(table.gm, attack, "Undo")
    assert await table.marks("Goon") == {}
    assert "the foes' turn" in await table.next_turn()


async def test_an_imported_character_is_its_former_owners_even_before_they_accept(table):
    abroad = Table(table.env, table.database_url, table.die)
    await abroad.do(abroad.gm, "table import", file=("table.json", json.dumps(await table.export()).encode()))
    await table.press(table.ann, await table.do(table.ann, "privacy delete"), "Delete")
    await abroad.press(abroad.gm, await abroad.do(abroad.gm, "privacy delete"), "Delete")
    assert await abroad.names() == ["Ivy"]
    assert "Blaze" not in await everything_stored(table)
    assert says.status("Ivy") in await abroad.do(abroad.guild.add_member(table.bo.user), "status")


async def test_a_gms_deletion_leaves_players_their_fudge_points(table):
    card = await table.do(table.gm, "attack", who="Blaze", target="Ivy")
    await table.press(table.gm, await table.do(table.gm, "privacy delete"), "Delete")
    await table.press(table.bo, card, "Soften")
    assert await table.marks("Ivy") == {"in_pain": 1}


async def test_an_export_holds_no_other_members_id_in_its_events(table):
    await table.do(table.ann, "sheet lend", to=table.bo)
    (server,) = json.loads((await table.do(table.ann, "privacy export")).file)["servers"]
    assert "to someone" in str(server["events"])
    assert str(table.bo.id) not in str(server["events"])
