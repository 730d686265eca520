"""Players tag their own characters, and change only the tags that they placed."""

import json

import pytest

from tests.characters import RIME, SEER
from tests.play.table import Table, is_refusal

NOT_YOURS = "so you can't change or remove it"
GMS_ONLY = "Only a GM of this table can tag characters that aren't yours"


async def tag(table, member, text, who="Blaze", **numbers):
    return await table.do(member, "tag", who=who, text=text, **numbers)


async def test_a_player_places_changes_and_removes_a_tag_in_public(table):
    card = await tag(table, table.ann, "Aiming", mod=1, trait="Dodge", rounds=2)
    assert not card.private
    assert "Blaze: Aiming +1 Dodge" in card
    assert "2 rounds" in card
    assert "Aiming" in await table.do(table.ann, "roll", what="Dodge")
    await table.restart()
    assert "Changed from Aiming +1" in await tag(table, table.ann, "aiming", mod=2)
    assert "Aiming is removed" in await tag(table, table.ann, "Aiming")


async def test_others_characters_are_for_gms_and_a_hidden_one_is_not_there(table):
    await table.npc("Rime", RIME)
    await table.npc("Nightjar", RIME, hidden=True)
    for who in ("Ivy", "Rime", "Blaze, Ivy", "heroes"):
        await table.refused(table.ann, "tag", who=who, text="Prone", because=GMS_ONLY)
    await table.refused(table.ann, "tag", who="Nightjar", text="Prone", because="no character called")


async def test_a_gms_tag_is_out_of_reach_however_it_is_spelled(table):
    await tag(table, table.gm, "Prone", mod=-1)
    for text in ("Prone", " PRÔNE ", "Prone: remove it"):
        await table.refused(table.ann, "tag", who="Blaze", text=text, because=NOT_YOURS)
        await table.refused(table.ann, "tag", who="Blaze", text=text, mod=1, because=NOT_YOURS)


async def test_a_tag_that_a_gm_changes_is_the_gms_until_that_is_undone(table):
    placed = await tag(table, table.ann, "Aiming", mod=3)
    changed = await tag(table, table.gm, "Aiming", mod=1)
    await table.refused(table.ann, "tag", who="Blaze", text="Aiming", because=NOT_YOURS)
    assert is_refusal(await table.press(table.ann, placed, "Undo"), because="A later change")
    await table.press(table.gm, changed, "Undo")
    assert "Aiming is removed" in await tag(table, table.ann, "Aiming")


async def test_a_rules_tag_stays_when_the_players_of_the_same_name_goes(table):
    await table.register(table.bo, SEER)
    await tag(table, table.bo, "Controlled", who="Ivy")
    await table.do(table.gm, "mind control", who="Blaze", target="Ivy")
    assert "Controlled is removed" in await tag(table, table.bo, "Controlled", who="Ivy")
    assert "Controlled" in await table.do(table.bo, "status", who="Ivy")
    await table.refused(table.bo, "tag", who="Ivy", text="Controlled", because=NOT_YOURS)
    await table.do(table.bo, "psi use", power="Biofeedback", who="Seer")
    await table.refused(table.bo, "tag", who="Seer", text="Biofeedback", because=NOT_YOURS)


async def test_a_player_undoes_their_own_tagging_and_cannot_redo_it_over_a_gms(table):
    card = await tag(table, table.ann, "Aiming", mod=2)
    assert is_refusal(await table.press(table.bo, card, "Undo"), because="Only a GM can undo")
    undone = await table.do(table.ann, "undo")
    assert "Aiming" not in await table.do(table.ann, "status")
    await tag(table, table.gm, "Aiming", mod=-1)
    assert is_refusal(await table.press(table.ann, undone, "Redo"), because="")
    assert "Aiming −1" in await table.do(table.ann, "status")


async def test_players_leave_room_for_the_gm(table):
    for number in range(10):
        await tag(table, table.ann, f"Mine {number}")
    await table.refused(table.ann, "tag", who="Blaze", text="More", because="10 tags from players")
    assert "Changed from" in await tag(table, table.ann, "Mine 0", mod=1)
    for number in range(15):
        assert not (await tag(table, table.gm, f"Theirs {number}")).private
    await table.refused(table.gm, "tag", who="Blaze", text="More", because="25 tags, the most")
    assert "is removed" in await tag(table, table.gm, "Mine 1")


async def test_autocomplete_offers_only_what_the_caller_may_change(table):
    await tag(table, table.gm, "Prone")
    await tag(table, table.ann, "Aiming")
    assert await table.suggest(table.ann, "tag", "who", "") == ["Blaze"]
    assert await table.suggest(table.gm, "tag", "who", "") == ["Blaze", "Ivy"]
    for member, offered in [(table.ann, {"Aiming"}), (table.bo, set()), (table.gm, {"Aiming", "Prone"})]:
        assert set(await table.suggest(member, "tag", "text", "", who="Blaze")) == offered


async def test_an_export_keeps_whose_tag_it_is_without_a_members_id(table):
    await table.do(table.ann, "sheet lend", to=table.bo)
    for member, text in [(table.gm, "Prone"), (table.ann, "Aiming"), (table.bo, "Hiding")]:
        await tag(table, member, text)
    export = await table.export()
    assert not any(str(member.id) in json.dumps(export["standings"]) for member in (table.ann, table.bo))
    abroad = Table(table.env, table.database_url, table.die)
    ann = abroad.guild.add_member(table.ann.user)
    card = await abroad.do(abroad.gm, "table import", file=("table.json", json.dumps(export).encode()))
    await abroad.press(ann, card, "Accept")
    for text in ("Prone", "Hiding"):
        await abroad.refused(ann, "tag", who="Blaze", text=text, because=NOT_YOURS)
    assert "Aiming is removed" in await tag(abroad, ann, "Aiming")


@pytest.mark.parametrize(
    ("text", "numbers", "warning"),
    [
        ("Prone -1", {}, "It changes no roll"),
        ("Dodge+2", {"rounds": 2}, "It changes no roll"),
        ("Blind for 3 rounds", {"mod": -2}, "It won't end by itself"),
        ("stunned", {}, "It marks no box"),
        ("Prone -1", {"mod": -1}, None),
        ("Blind for 3 rounds", {"rounds": 3}, None),
        ("Dazed for 10 minutes", {}, "It won't end by itself"),
        ("Has the AK-47", {}, None),
        ("Took a turn in room - 2", {}, None),
        ("Stunned by the news", {}, None),
    ],
)
async def test_text_that_promises_more_than_the_tag_does_is_warned_of(table, text, numbers, warning):
    card = await tag(table, table.ann, text, **numbers)
    assert f"Blaze: {text}" in card
    assert ("only a label" in card) == bool(warning)
    assert not warning or warning in card


async def test_a_tag_on_all_traits_changes_every_roll(table):
    await tag(table, table.ann, "Hex", mod=-2, trait="Strength")
    assert "Changed from Hex −2 Strength" in await tag(table, table.ann, "Hex", trait="All")
    assert "−2 Hex" in await table.do(table.ann, "roll", what="Dodge")


@pytest.mark.parametrize("word", ["attack", "Attacks", "defense", "damage", "Armor"])
async def test_a_word_that_nothing_rolls_is_asked_about(table, word):
    asked = await tag(table, table.ann, "Hex", mod=-2, trait=word)
    assert is_refusal(asked, because="Nothing rolls a trait called")
    assert f"Hex −2 {word}" in await table.press(table.ann, asked, "Use")


async def test_a_weapon_s_name_offers_the_skill_that_it_rolls(table):
    asked = await tag(table, table.bo, "Weak", who="Ivy", mod=-1, trait="knife")
    await table.press(table.bo, asked, "Brawling")
    await table.npc("Imp", "Fair")
    assert "−1 Weak" in await table.do(table.bo, "attack", target="Imp", with_="Knife", mod=5)
