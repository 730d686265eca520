"""/help: who is shown what first, and commands that a tap puts in the box."""

import re

import pytest

from client.sync import fetch_command_ids
from services.game import Trouble
from tests.characters import SEER
from views.help import with_mentions

MENTION = re.compile(r"</([a-z ]+):(\d+)>")


async def all_pages(table):
    return [await table.do(table.ann, "help", topic=topic) for topic in table.env.bot.help_pages]


async def test_every_command_is_mentioned_with_the_id_that_discord_gave_it(empty):
    text = "\n".join(page.text for page in await all_pages(empty))
    ids = {command["name"]: str(command["id"]) for command in empty.env.backend.commands[None].values()}
    expected = {(name, ids[name.split()[0]]) for name in empty.commands() if name != "help"}
    assert set(MENTION.findall(text)) == expected
    assert not re.findall(r"(?<!\S)/[a-z]+", text)  # one that is misspelt would stay plain text


async def test_the_ids_are_known_when_nothing_needs_syncing_and_to_other_shards(empty):
    first = dict(empty.env.bot.command_ids)
    await empty.restart()
    assert first["sheet new"] == first["sheet build"] != first["roll"]
    assert empty.env.bot.command_ids == await fetch_command_ids(empty.env.bot) == first


def test_a_command_of_unknown_id_is_still_named():
    assert with_mentions("`/roll` and `/undo`", {"roll": 7}) == "</roll:7> and `/undo`"


async def test_a_player_sees_a_players_commands_first_and_a_gm_a_gms(fight):
    for_player, for_gm = await fight.do(fight.ann, "help"), await fight.do(fight.gm, "help")
    assert "</attack:" in for_player
    assert "</damage:" not in for_player
    assert "</damage:" in for_gm
    topics, gms_topics = for_player.options("topics"), for_gm.options("topics")
    assert topics.index("Attacks") < topics.index("For GMs")
    assert gms_topics.index("Running a fight") < gms_topics.index("Attacks")
    assert sorted(topics) == sorted(gms_topics)


async def test_next_leads_through_every_page_and_back(table):
    await table.register(table.member("cy"), SEER)  # who makes FADAD a part of this table
    page = await table.do(table.ann, "help")
    titles = page.options("topics")
    assert len(titles) == len(table.env.bot.help_pages)
    for title in [*titles[1:], titles[0]]:
        await table.press(table.ann, page, "Next:")
        assert page.text.startswith(title)


async def test_only_a_member_without_a_hero_is_offered_one(table):
    assert "Build a hero" not in (await table.do(table.ann, "help")).buttons
    cy = table.member("cy")
    assert "Build a character" in await table.press(cy, await table.do(cy, "help"), "Build a hero")
    in_a_dm = table.reply_to(await cy.user.slash("help"))
    assert "</roll:" in in_a_dm
    assert "Build a hero" not in in_a_dm.buttons


@pytest.mark.parametrize("topic", ["rolls", "sheets", "attacks", "gm", "powers"])
async def test_a_page_that_asks_for_a_level_lists_them(empty, topic):
    assert "Terrible, Poor, Mediocre, Fair" in await empty.do(empty.ann, "help", topic=topic)


async def test_help_needs_no_database(empty, monkeypatch):
    async def down(*_):
        raise Trouble("The database is down.")

    monkeypatch.setattr(empty.env.bot.game, "look", down)
    assert "</roll:" in await empty.do(empty.gm, "help")
