"""Rolling a trait from the select on /status and /sheet show."""

from copy import deepcopy

import pytest

from tests import says
from tests.characters import BLAZE
from tests.play.table import is_refusal
from tests.process.limits import walk

MENU = "Roll a trait"
SPY = "Dodge: Great; Stealth: Superb"


async def edit(table, sheet):
    await table.paste(table.ann, await table.open(table.ann, "sheet edit"), sheet)


def levels_on(message):
    return {option["label"]: option["description"] for option in message.select(MENU)["options"]}


@pytest.mark.parametrize("command", ["status", "sheet show"])
async def test_a_choice_is_an_ordinary_roll_and_can_be_made_twice(table, command):
    await table.do(table.gm, "damage", who="Blaze", amount="hurt")
    shown = await table.do(table.ann, command)
    assert levels_on(shown)["Dodge"] == "Good (+1)"
    before = deepcopy(shown.raw)
    typed = await table.do(table.ann, "roll", what="Dodge")
    first, second = [await table.choose(table.ann, shown, MENU, "Dodge") for _ in range(2)]
    assert first.id != second.id
    assert not first.private
    assert first.text == second.text == typed.text
    assert list(first.buttons) == list(typed.buttons)
    assert shown.stored.edited_timestamp
    assert shown.raw["embeds"] == before["embeds"]
    assert (await table.do(table.ann, "table log")).text.count(says.rolled("Blaze", "Dodge")) == 3
    assert says.rolled("Blaze", "Dodge") in await table.press(table.ann, first, "Again")
    await table.press(table.ann, second, "Fudge +1")
    assert "Blaze spends a Fudge point" in second


async def test_the_boards_me_has_it_too(fight):
    me = await fight.press(fight.bo, fight.board(), "Me")
    assert says.rolled("Ivy", "Brawling") in await fight.choose(fight.bo, me, MENU, "Brawling")


async def test_it_outlives_an_edit_and_a_restart_but_not_its_trait_or_character(table):
    shown = await table.do(table.ann, "status")
    await edit(table, "Blaze\nSwim: Poor\nDODGE: Superb\nStrength Feats: Good")
    await table.restart()
    assert "Blaze · DODGE: Superb" in await table.choose(table.ann, shown, MENU, "Dodge")
    gone = await table.choose(table.ann, shown, MENU, "Strength")
    assert is_refusal(gone, because="no longer on Blaze's sheet")
    await table.press(table.ann, await table.do(table.ann, "sheet retire"), "Retire")
    assert is_refusal(await table.choose(table.ann, shown, MENU, "Dodge"), because="no longer in play")


async def test_only_a_reader_who_may_play_gets_one(table):
    await table.npc("Spy", SPY)
    await table.set("npc_numbers", "public")
    for command, who in [("status", "Blaze"), ("status", "Spy"), ("sheet show", "Spy")]:
        assert not (await table.do(table.bo, command, who=who)).selects
        assert (await table.do(table.gm, command, who=who)).selects


async def test_a_public_status_lists_traits_only_for_one_who_may_publish_the_sheet(table):
    await table.npc("Spy", SPY)
    await table.do(table.ann, "sheet lend", to=table.bo)
    for member, who in [(table.gm, "Spy"), (table.gm, "Blaze"), (table.bo, "Blaze")]:
        assert not (await table.do(member, "status", who=who, public=True)).selects
    assert (await table.do(table.ann, "status", public=True)).selects


async def test_a_public_sheet_rolls_for_its_players_and_never_shows_later_edits(table):
    shown = await table.do(table.ann, "sheet show", public=True)
    await edit(table, BLAZE + "Treachery: Great")
    assert is_refusal(await table.choose(table.bo, shown, MENU, "Dodge"), because="not your character")
    for member in (table.ann, table.gm):
        assert says.rolled("Blaze", "Dodge") in await table.choose(member, shown, MENU, "Dodge")
    assert "Treachery" not in str(shown.raw)


async def test_an_npcs_numbers_and_a_hidden_npc_stay_secret(table):
    await table.npc("Spy", SPY)
    await table.npc("Nightjar", SPY, hidden=True)
    for name in ("Nightjar", "Spy"):
        shown = await table.do(table.gm, "status", who=name)
        card = await table.choose(table.gm, shown, MENU, "Stealth")
        assert card.private
        assert f"{name} · Stealth: Superb" in card
    assert "Spy" in table.last_public
    seen = table.public + (await table.do(table.ann, "table log")).text
    assert "Nightjar" not in seen
    assert "Superb" not in seen


async def test_an_npc_that_was_hidden_since_reads_as_gone(table):
    await table.npc("Spy", SPY)
    await table.set("npc_numbers", "public")
    shown = await table.do(table.gm, "status", who="Spy", public=True)
    await table.do(table.gm, "npc hide", who="Spy")
    assert is_refusal(await table.choose(table.ann, shown, MENU, "Dodge"), because="no longer in play")


async def test_names_that_read_as_dice_or_as_each_other_are_never_mistaken(table):
    await edit(table, "Blaze\nD20 Lore: Great\nPlumless: Good\nBuckeroo: Poor")  # two with one CRC-32
    shown = await table.do(table.ann, "status")
    assert "Blaze · D20 Lore: Great" in await table.choose(table.ann, shown, MENU, "D20 Lore")
    assert is_refusal(await table.choose(table.ann, shown, MENU, "Buckeroo"), because="Use /roll")


@pytest.mark.parametrize(("count", "selects"), [(0, 0), (25, 1), (26, 2), (125, 5), (300, 5)])
async def test_a_long_sheet_gets_more_selects_and_says_what_is_left_out(empty, count, selects):
    names = [f"Lore of {chr(97 + number // 26)}{chr(97 + number % 26)}x" for number in range(count)]
    text = "\n".join(["Sage", *(f"{name}: Good" for name in names)])
    await empty.do(empty.ann, "sheet import", file=("sage.txt", text.encode()))
    shown = await empty.do(empty.ann, "sheet show")
    assert len(shown.selects) == selects
    assert ("no room for 175 more traits" in shown) == (count == 300)
    if names:
        last = names[:125][-1]
        assert f"Sage · {last}" in await empty.choose(empty.ann, shown, list(shown.selects)[-1], last)
    if count == 300:
        assert last.encode() in shown.file


async def test_a_sheet_with_an_attached_file_is_redrawn_with_an_address_that_discord_takes(table):
    notes = "".join(f"Note: Entry {number} of a very long diary\n" for number in range(200))
    await table.do(table.ann, "sheet import", file=("blaze.txt", (BLAZE + notes).encode()))
    shown = await table.do(table.ann, "sheet show")
    (file,) = (part["file"] for part in walk(shown.raw["components"]) if part["type"] == 13)
    file["url"] = "https://cdn.discordapp.com/attachments/1/2/whole.txt?ex=1"  # as Discord hands it back
    assert says.rolled("Blaze", "Dodge") in await table.choose(table.ann, shown, MENU, "Dodge")
    (file,) = (part["file"] for part in walk(shown.raw["components"]) if part["type"] == 13)
    assert "cdn.discordapp.com/attachments/1/2" not in file["url"]
