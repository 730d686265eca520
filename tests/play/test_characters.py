from tests import says
from tests.characters import BLAZE, GOON, IVY
from tests.play.table import is_refusal
from tests.process.limits import walk


def box_text(opened):
    return next(
        component["value"] for component in walk(opened.modal["components"]) if component["type"] == 4
    )


async def test_registering_shows_what_was_understood_guessed_and_kept(empty):
    empty.dice("++00")
    sheet = "Kit\nAgility: Fair to Great\nLuck: random\nAttack: Zap +2, Good range\nLikes long walks at dusk."
    reply = await empty.register(empty.ann, sheet)
    assert reply.private
    for text in (
        "low end",
        "Luck: Great",
        "Zap has no skill",
        "range 32 m",
        "Defends with Agility",
        "long walks",
    ):
        assert text in reply
    opened = await empty.click(empty.ann, reply, "Edit")
    await empty.restart()
    await empty.paste(empty.ann, opened, box_text(opened).replace("Agility: Fair", "Agility: Good"))
    assert (await empty.character("Kit"))["traits"] == {"Agility": 1, "Luck": 2}


async def test_a_paste_that_cannot_be_saved_comes_back(table):
    refusal = await table.register(table.ann, IVY)
    assert "already has a character called Ivy" in refusal
    opened = await table.click(table.ann, refusal, "Fix it")
    assert box_text(opened) == IVY
    assert "Holly joins" in await table.paste(table.ann, opened, IVY.replace("Ivy", "Holly"))
    fenced = "```\n" + "N" * 81
    assert (await table.register(table.ann, fenced)).file.decode() == fenced
    refusal = await table.refused(
        table.ann, "npc add", name="Goon", stats=GOON, because="Only a GM of this table can add NPCs"
    )
    assert GOON in refusal


async def test_a_stale_edit_is_caught(table):
    opened = await table.open(table.ann, "sheet edit")
    await table.do(table.gm, "sheet set", who="Blaze", trait="Climb", level="Good")
    refusal = await table.paste(table.ann, opened, BLAZE + "Swim: Good")
    assert "changed while you were editing" in refusal
    assert "Swim: Good" in refusal
    assert "Swim" not in (await table.character("Blaze"))["traits"]


async def test_an_export_imports_as_a_new_version_of_the_same_sheet(table):
    before = await table.character("Blaze")
    file = (await table.do(table.ann, "sheet export")).file
    await table.do(table.ann, "sheet set", trait="Dodge", level="none")
    assert "Dodge" not in (await table.character("Blaze"))["traits"]
    await table.do(table.ann, "sheet import", file=("blaze.txt", file.decode().encode("utf-16")))
    assert await table.character("Blaze") == before
    await table.refused(
        table.bo, "sheet import", file=("blaze.txt", file), because="already has a character called Blaze"
    )


async def test_files_that_are_no_sheet_are_refused(table):
    for content, cause in [
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n\x1a\n", "image"),
        (b"x" * 66_000, "at most 64 KiB of text"),
        (b"x" * 200_000, "That file is too large"),
        (b"{}", "/table import"),
    ]:
        await table.refused(table.ann, "sheet import", file=("sheet", content), because=cause)


async def test_a_long_sheet_is_shown_as_a_file_and_edited_by_export(empty):
    text = "Tome\n" + "\n".join(f"Lore of the kingdom number {n}: Good" for n in range(300))
    assert b"number 299" in (await empty.do(empty.ann, "sheet import", file=("tome.txt", text.encode()))).file
    await empty.refused(
        empty.ann, "sheet edit", because="too long for the paste box. Get it with /sheet export"
    )
    await empty.refused(empty.ann, "sheet set", trait="Swim", level="Good", because="at most 300 traits")


async def test_the_character_last_registered_or_chosen_is_the_default(table):
    await table.register(table.ann, "Spark\nDodge: Poor")
    assert says.rolled("Spark", "Dodge") in await table.do(table.ann, "roll", what="Dodge")
    await table.do(table.ann, "sheet use", who="bla")
    assert says.rolled("Blaze", "Dodge") in await table.do(table.ann, "roll", what="Dodge")
    assert f"Blaze · <@{table.ann.id}> · in use" in await table.do(table.ann, "sheet list")
    assert "Which character" in await table.do(
        table.ann, "status", at=table.guild.create_text_channel("tavern")
    )


async def test_a_sheet_is_for_its_owner_a_borrower_and_gms(table):
    await table.refused(table.bo, "sheet show", who="Blaze", because="for their own player and GMs")
    await table.refused(table.gm, "sheet show", who="Blaze", public=True, because="Only a character's owner")
    assert not (await table.do(table.ann, "sheet show", public=True)).private
    await table.do(table.ann, "sheet lend", to=table.bo)
    assert "Flame Blast +6" in await table.do(table.bo, "sheet show", who="Blaze")
    assert says.rolled("Blaze", "Dodge") in await table.do(table.bo, "roll", what="Dodge", who="Blaze")
    for command, options in [
        ("sheet edit", {}),
        ("sheet raise", {"trait": "Dodge"}),
        ("sheet retire", {}),
        ("pool", {"name": "ep", "change": -1}),
    ]:
        await table.refused(table.bo, command, who="Blaze", because="only lent", **options)
    await table.do(table.ann, "sheet lend", to=table.bo)
    await table.refused(table.bo, "roll", what="Dodge", who="Blaze", because="not your character")


async def test_a_gm_registers_for_a_player(empty):
    await empty.refused(
        empty.ann, "sheet new", owner=empty.bo, because="can register a character for someone else"
    )
    await empty.paste(empty.gm, await empty.open(empty.gm, "sheet new", owner=empty.bo), IVY)
    assert says.status("Ivy") in await empty.do(empty.bo, "status")


async def test_npcs_are_numbered_edited_listed_and_removed(table):
    for _ in range(2):
        assert (await table.npc("Goon", GOON, count=2)).private
    assert await table.names() == ["Blaze", "Ivy", "Goon 1", "Goon 2", "Goon 3", "Goon 4"]
    opened = await table.open(table.gm, "npc edit", who="Goon 4")
    await table.paste(table.gm, opened, box_text(opened).replace("Goon 4", "Boss") + "Dodge: Great")
    await table.do(table.gm, "npc remove", who="Goon")
    assert "Dodge Great" in await table.do(table.gm, "npc list")
    assert await table.names() == ["Blaze", "Ivy", "Boss"]
    for options, cause in [
        ({"name": "ivy"}, "at this table already"),
        ({"name": "a, b"}, "can't hold a comma"),
        ({"name": "x" * 81}, "at most 80 characters"),
        ({"name": "Mob", "count": 26}, "from 1 to 25"),
    ]:
        await table.refused(table.gm, "npc add", because=cause, **options)
    assert is_refusal(await table.register(table.ann, "Boss"), because="An NPC at the table is called Boss")


async def test_the_limits_on_characters_hold(empty):
    for group in "ABCDEFGH":
        await empty.npc(group, "Fair", count=25)
    await empty.refused(empty.gm, "npc add", name="One more", because="200 NPCs")
    for number in range(50):
        await empty.do(empty.ann, "sheet import", file=("hero.txt", f"Hero {number}".encode()))
    assert "at most 50" in await empty.register(empty.ann, "One more")


async def test_experience_buys_one_level_at_a_time(table):
    await table.do(table.gm, "award", what="ep", amount=11)
    await table.do(table.ann, "sheet raise", trait="Dodge")
    await table.do(table.ann, "sheet raise", trait="Strength")
    await table.refused(table.ann, "sheet raise", trait="Dodge", because="costs 8 EP, and Blaze has 1")
    await table.do(table.ann, "sheet raise", trait="Swim")
    blaze = await table.character("Blaze")
    assert [blaze["traits"][name] for name in ("Dodge", "Strength", "Swim")] == [2, 1, -1]
    await table.refused(table.ann, "undo", because="spent from a pool")


async def test_power_costs_tables_and_audits(table):
    quote = await table.do(
        table.ann, "power cost", type="attack", level="+6", range="Great", area="Poor", faults=1
    )
    assert all(text in quote for text in ("18 power levels", "rank 6 × 2", "range 64 m", "radius 2 m"))
    assert "never below 4" in await table.do(
        table.ann, "power cost", type="defence", level="Mediocre", faults=3
    )
    await table.refused(
        table.ann, "power cost", type="wibble", level="Good", because="no type of power called"
    )
    assert "506.3" in await table.do(table.ann, "power table")
    assert "1,048,576" in await table.do(table.ann, "power table", level="+20")
    await table.register(
        table.ann, "Kit\nWill: Great\nLore (hard): Good (3)\nAttack: Zap +2 (4 levels)\nGift: Lucky"
    )
    audit = await table.do(table.ann, "sheet audit")
    for text in (
        "Attribute levels: 2",
        "Skill levels: 4",
        "the sheet says 3",
        "Zap ✓ as stated",
        "worth 3.67 gifts",
    ):
        assert text in audit


async def test_raising_an_attack_with_no_skill_starts_from_the_fair_that_it_rolls(empty):
    await empty.register(empty.ann, "Kit\nAttack: Zap +2")
    await empty.do(empty.gm, "award", what="ep", amount=2)
    assert "Zap: Good (+1), new on the sheet, for 2 EP" in await empty.do(
        empty.ann, "sheet raise", trait="zap"
    )


async def test_a_sheet_is_told_what_it_lacks_and_can_be_given_it(empty):
    reply = await empty.register(
        empty.ann, "Oru\nPsionicist: Wisdom\nFencing: Great\nWeapon: Rapier +2, area"
    )
    assert "no Ité" in reply
    assert reply.options("Rapier rolls which skill")[0] == "Fencing"
    await empty.do(empty.ann, "sheet set", trait="ite", level="2")
    assert await empty.pool("Oru", "psp") == 24
    await empty.npc("Goon", GOON, count=2)
    assert "Oru hits 0 of 2" in await empty.do(empty.ann, "attack", target="Goon")


async def test_a_sheet_near_the_limit_comes_back_from_its_export(empty):
    text = "Long\nMan vs Wild: Good\n" + "some words of note here, and then some more\n" * 1_400
    await empty.do(empty.ann, "sheet import", file=("long.txt", text.encode()))
    file = (await empty.do(empty.ann, "sheet export")).file
    assert len(file) > 64 * 1024
    assert "sheet is saved" in await empty.do(empty.ann, "sheet import", file=("long.txt", file))
    assert "Man vs Wild: Good" in await empty.do(empty.ann, "roll", what="man vs wild")
