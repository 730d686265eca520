import json

import discord

from services.tables.archive import checksum
from tests import says
from tests.characters import BLAZE, GOON, SEER
from tests.play.table import Table, is_refusal


async def test_a_guest_can_be_marked_but_its_sheet_and_pools_are_out_of_reach(table):
    tavern = table.guild.create_text_channel("tavern")
    await table.do(table.gm, "damage", who="Blaze", amount="hurt", at=tavern)
    assert set(await table.character("Blaze", tavern)) == {"name", "wounds", "stun"}
    assert await table.marks("Blaze") == {}
    for command, options in [
        ("sheet set", {"trait": "Dodge", "level": "Poor"}),
        ("sheet show", {}),
        ("award", {"what": "ep", "amount": 1}),
        ("roll", {"what": "Dodge"}),
    ]:
        await table.refused(table.gm, command, who="Blaze", at=tavern, because="hasn't joined", **options)
    await table.do(table.ann, "roll", what="Dodge", at=tavern)
    await table.do(table.gm, "sheet set", who="Blaze", trait="Dodge", level="Terrible", at=tavern)
    log = await table.do(table.bo, "table log")
    assert "Blaze, at another table: Dodge: Good → Terrible" in log


async def test_leaving_keeps_the_marks_for_a_return(table):
    await table.do(table.gm, "damage", who="Ivy", amount="hurt", at=table.thread())
    await table.refused(table.ann, "table leave", who="Ivy", because="someone else's character off the table")
    await table.do(table.bo, "table leave", who="Ivy")
    assert "Ivy" not in await table.do(table.ann, "board")
    await table.do(table.bo, "sheet use", who="Ivy")
    assert await table.marks("Ivy") == {"hurt": 1}


async def test_appointed_gms_replace_those_who_manage_the_channel(table):
    referees = table.guild.create_role("Referees")
    cy = table.member("cy", referees)
    await table.refused(table.ann, "table gm", who=table.ann, because="can appoint GMs")
    assert "appoint yourself" in await table.do(table.gm, "table gm", who=referees)
    assert is_refusal(
        await table.do(table.gm, "damage", who="Ivy", amount="hurt"), because="Appoint yourself"
    )
    assert says.marked("Ivy", "Hurt") in await table.do(cy, "damage", who="Ivy", amount="hurt")
    await table.do(table.gm, "table gm", who=referees)
    await table.refused(cy, "heal", who="Ivy", what="all", because="Only a GM")


async def test_each_forum_post_is_a_table_that_starts_with_the_forums_setup(table):
    forum = table.guild.create_forum_channel("games")
    first, second = table.thread(forum), table.thread(forum)
    await table.do(table.gm, "damage", who="Ivy", amount="hurt", at=first)
    await table.do(table.gm, "table preset", name="core", at=first)
    await table.do(table.gm, "table gm", who=table.bo, at=first)
    await table.do(table.gm, "table gm", who=table.gm, at=first)
    await table.do(table.gm, "table forum", at=first)
    assert "plays core" in await table.do(table.ann, "table rules", at=second)
    await table.do(table.bo, "damage", who="Ivy", amount="5", at=second)
    assert (await table.marks("Ivy", first), await table.marks("Ivy", second)) == (
        {"hurt": 1},
        {"very_hurt": 1},
    )


async def test_linking_needs_both_gms_and_splitting_starts_afresh(table):
    annex = table.guild.create_text_channel(
        "annex", overwrites={table.bo: discord.PermissionOverwrite(manage_channels=True)}
    )
    await table.npc("Goon", GOON, at=annex)
    await table.set("pvp", "on")
    await table.refused(table.bo, "table link", channel=table.channel, at=annex, because="both tables")
    await table.do(table.gm, "table link", channel=annex)
    await table.do(table.gm, "damage", who="Ivy", amount="hurt", at=annex)
    assert await table.marks("Ivy") == {"hurt": 1}
    # Bo manages the annex, which is not the table's own channel.
    await table.refused(table.bo, "heal", who="Ivy", what="all", at=annex, because="Only a GM")
    await table.do(table.gm, "table split", at=annex)
    fresh = await table.export(annex)
    assert (fresh["characters"], fresh["rules"]["pvp"]) == ([], "on")
    await table.do(table.gm, "table split", back=True, at=annex)
    assert await table.names(annex) == ["Goon"]
    await table.refused(table.gm, "table split", because="a table of its own already")


async def test_export_import_and_export_again_give_the_same_table(table):
    await table.register(table.ann, SEER)
    await table.set("order", "initiative")
    await table.npc("Goon", GOON, count=2, minion=True)
    await table.npc("Nightjar", "Superb", hidden=True)
    await table.do(table.gm, "fight start")
    await table.next_turn()
    await table.do(table.gm, "mind control", who="Nightjar", target="Ivy")
    await table.do(table.gm, "damage", who="Blaze, Goon 1", amount="5")
    await table.do(table.gm, "tag", who="Ivy", text="Prone", mod=-1, rounds=2)
    await table.do(table.ann, "psi use", power="Shadow Form")
    original = await table.export()

    abroad = Table(table.env, table.database_url, table.die)
    notepad = json.dumps(original, indent=4, ensure_ascii=False).replace("\n", "\r\n").encode("utf-16")
    await abroad.do(abroad.gm, "table import", file=("table.json", notepad))
    card = abroad.last_public
    assert await abroad.export() == original
    assert "Nightjar" not in abroad.public
    for copy in (table, abroad):
        await copy.next_turn(6)
    assert await abroad.export() == await table.export()

    ann = abroad.guild.add_member(table.ann.user)
    assert is_refusal(
        await abroad.press(abroad.bo, card, "Accept"), because="No character here is waiting for you"
    )
    await abroad.press(ann, card, "Accept")
    assert says.rolled("Blaze", "Dodge") in await abroad.do(ann, "roll", what="Dodge", who="Blaze")


async def test_an_import_overwrites_nobody_and_can_be_undone(table):
    await table.do(table.gm, "damage", who="Blaze", amount="hurt")
    await table.npc("Goon", GOON)
    file = ("table.json", json.dumps(await table.export()).encode())
    await table.refused(table.gm, "table import", file=file, because="needs an empty one")
    await table.paste(table.ann, await table.open(table.ann, "sheet edit"), BLAZE + "Swim: Good")
    tavern = table.guild.create_text_channel("tavern")
    await table.do(table.gm, "table import", file=file, at=tavern)
    assert "traits" not in await table.character("Blaze", tavern)
    assert await table.marks("Blaze", tavern) == {"hurt": 1}
    assert "Swim" in (await table.character("Blaze"))["traits"]
    await table.do(table.gm, "undo", at=tavern)
    assert await table.names(tavern) == []


async def test_a_bad_export_is_refused_whole(table):
    export, tavern = await table.export(), table.guild.create_text_channel("tavern")
    text = json.dumps(export)
    forged = export | {"standings": [{"condition": {"wounds": [1]}}, {}]}
    for content, cause in [
        (text[:-20], "cut off"),
        (text.replace('"Dodge": 1', '"Dodge": 4'), "altered"),
        (json.dumps(forged | {"checksum": checksum(forged)}), "altered"),
        (json.dumps(export | {"format": 99}), "newer format"),
        (text + " " * (5 << 20), "5 MiB"),
        ("[1, 2]", "not a table's export"),
    ]:
        await table.refused(
            table.gm, "table import", file=("table.json", content.encode()), at=tavern, because=cause
        )
    await table.refused(table.ann, "table export", because="Only a GM")
