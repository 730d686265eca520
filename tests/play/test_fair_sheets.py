"""The budget, the line that announces a hero, and edits that say what they changed."""

import discord
import pytest

from tests.play.test_moving_house import another_server, as_file

ODO = "Odo\nDodge: Good\nSwim: Good"  # 6 skill levels
MAX = "Max\nDodge: Superb\nSwim: Legendary\nGifts: Lucky\nFaults: Vain\nNote: a spy"  # 11, after trades


@pytest.fixture
async def club(empty):
    await empty.set("budget", "6 skills")
    return empty


async def edit(table, member, text, **options):
    return await table.paste(member, await table.open(member, "sheet edit", **options), text)


async def log(table, at=None):
    return (await table.do(table.bo, "table log", at=at)).text


def public_texts(table, at=None):
    return [message.text for message in table.messages(at) if not message.private]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3 attributes, lots of gifts, 1 fault", "I don't understand “lots of gifts”"),
        ("3 attributes, 30 skillz", "I don't understand “30 skillz”"),
        ("3 skills, 4 skills", "gives skills twice"),
        ("999999 gifts", "at most 100,000 gifts"),
    ],
)
async def test_a_budget_that_cannot_be_read_is_refused_by_its_part(club, typed, cause):
    await club.refused(club.gm, "table set", setting="budget", value=typed, because=cause)


async def test_a_budget_leaves_the_preset_its_name(club):
    assert "This table plays supers" in await club.do(club.ann, "table rules")


async def test_a_new_hero_is_announced_in_one_line(club):
    review = await club.register(club.bo, ODO)
    assert review.private
    assert "Swim" in review
    assert club.last_public.text == "Odo joins the table"
    await club.do(club.ann, "sheet import", file=("max.txt", f"{MAX}\nFudge points: 9\nEP: 20".encode()))
    line = (
        "Max joins the table with 9 Fudge points (the table gives 3) and 20 EP, over budget by 5 skill levels"
    )
    assert club.last_public.text == line
    assert line in await log(club)


async def test_a_hero_that_a_gm_registers_is_announced_until_it_is_undone(club):
    await club.set("budget", "6 skills, 1 fault")
    review = await club.paste(club.gm, await club.open(club.gm, "sheet new", owner=club.bo), ODO)
    line = club.last_public
    assert line.text == "Odo joins the table, over budget: 1 fault short"
    await club.press(club.gm, review, "Undo")
    assert line.text.startswith("Undone")


async def test_registering_succeeds_quietly_where_the_bot_cannot_post(club):
    overwrites = {club.env.bot.user: discord.PermissionOverwrite(send_messages=False)}
    muted = club.guild.create_text_channel("muted", overwrites=overwrites)
    await club.register(club.bo, ODO, at=muted)
    (review,) = club.messages(muted)
    assert "Odo joins the table" in review


@pytest.mark.parametrize(
    ("command", "options"),
    [("sheet use", {"who": "Max"}), ("roll", {"what": "Swim"}), ("roll", {"what": "Swim", "secret": True})],
)
async def test_a_hero_from_elsewhere_is_announced_once_on_its_first_card(club, command, options):
    await club.register(club.ann, MAX, at=club.guild.create_text_channel("annex"))
    for _ in range(2):
        club.dice("0000")
        await club.do(club.ann, command, **options)
    first, second = public_texts(club)[-2:]
    assert "Max joins the table, over budget by 5 skill levels" in first
    assert "joins" not in second
    assert (await log(club)).count("over budget") == 1


async def test_a_fudge_point_leaves_the_arrival_on_its_card(club):
    await club.register(club.ann, MAX, at=club.guild.create_text_channel("annex"))
    club.dice("0000")
    card = await club.do(club.ann, "roll", what="Swim", vs="Legendary")
    await club.press(club.ann, card, "Fudge +1")
    assert card.text.count("over budget") == 1


async def test_an_edit_says_what_changed_and_the_table_hears_of_the_budget(club):
    await club.register(club.bo, ODO)
    assert "nothing changed" in await edit(club, club.bo, ODO)
    review = await edit(club, club.bo, "Odo\nDodge: Good\nClimb: Good\nNote: a spy")
    assert "Added skill: Climb (Good)\nRemoved skill: Swim (Good)\nnotes changed" in review
    assert club.last_public.text == "Odo joins the table"

    review = await edit(club, club.bo, "Odo\nDodge: Legendary\nClimb: Good\nNote: a spy")
    assert review.private
    for text in (review.text, club.last_public.text, await log(club)):
        assert "Dodge: Good → Legendary" in text
        assert "Odo is over budget by 3 skill levels" in text
    await edit(club, club.bo, ODO)
    assert "Odo is within budget now" in club.last_public
    assert "spy" not in club.public + await log(club)


async def test_a_huge_edit_still_says_over_budget_in_the_log(club):
    await club.register(club.bo, ODO)
    skills = "".join(f"\nLore of {letter * 40}: Good" for letter in "abcdefghijklmnopqrst")
    assert "and 8 more changes" in await edit(club, club.bo, ODO + skills)
    assert "and 19 more changes · ⚠️ Odo is over budget by 60 skill levels" in await log(club)


async def test_an_answered_doubt_is_logged_as_what_it_changed(club):
    review = await club.register(club.bo, ODO + "\nClimb: Excellent")
    await club.choose(club.bo, review, "Excellent", "Great (+2)")
    assert "Added skill: Climb (Great); notes changed · ⚠️ Odo is over budget by 4" in club.last_public
    await club.press(club.bo, review, "Take answer back")
    assert "Removed skill: Climb (Great)" in await log(club)


async def test_another_table_hears_of_an_edit_against_its_own_budget(club):
    annex = club.guild.create_text_channel("annex")
    await club.register(club.bo, ODO)
    await club.do(club.bo, "sheet use", who="Odo", at=annex)
    card = await club.do(club.bo, "sheet set", trait="Dodge", level="Superb", at=annex)
    assert "Dodge: Good → Superb" in card
    assert "Dodge: Good → Superb" in await log(club, annex)
    assert "budget" not in card.text + await log(club, annex)
    assert "Odo, at another table: Dodge: Good → Superb; ⚠️ Odo is over budget by 2" in await log(club)


async def test_an_npc_has_no_budget_and_its_edits_are_secret(club):
    await club.npc("Rime", "Dodge: Good")
    card = await edit(club, club.gm, "Rime\nDodge: Legendary\nSwim: Legendary", who="Rime")
    assert "Dodge: Good → Legendary" in card
    assert "budget" not in card.text + (await club.do(club.gm, "sheet audit", who="Rime")).text
    assert "Legendary" not in club.public + await log(club)


async def test_what_ep_bought_is_allowed_for_through_edits_undo_and_a_move(club):
    await club.register(club.bo, ODO + "\nEP: 30")
    card = await club.do(club.bo, "sheet raise", trait="Dodge")
    assert "Dodge: Good → Great" in card
    assert "budget" not in card
    await club.do(club.bo, "sheet raise", trait="Strength")
    await club.do(club.gm, "undo")
    assert "budget" not in await edit(club, club.bo, "Odo\nDodge: Great\nClimb: Good")

    abroad = another_server(club)
    await abroad.do(abroad.gm, "table import", file=as_file(await club.export()))
    audit = await abroad.do(abroad.gm, "sheet audit", who="Odo")
    assert "Skill levels: 7 of 6\nBought with EP, and allowed for: 1 skill level\n" in audit
    assert "After trades: within budget" in audit
    assert "over budget by 1 skill level" in await club.do(club.bo, "sheet set", trait="Climb", level="Great")
