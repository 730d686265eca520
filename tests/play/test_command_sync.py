"""Commands are synced when any field differs, and not for what Discord adds or drops."""

import copy

import pytest
from discord import app_commands

from client.sync import sync_commands


@pytest.fixture
def syncs(empty, monkeypatch):
    """Whether the bot syncs, once `alter` has changed Discord's copy of /roll and its first option."""

    async def syncs(alter):
        bot, sent = empty.env.bot, []
        theirs = copy.deepcopy(list(empty.env.backend.commands[None].values()))
        roll = next(command for command in theirs if command["name"] == "roll")
        alter(roll, roll["options"][0])

        async def request(route, **options):
            if route.method == "PUT":
                sent.append(options)
            else:
                assert options["params"] == {"with_localizations": "true"}
            return theirs

        with monkeypatch.context() as patch:
            patch.setattr(bot.http, "request", request)
            await sync_commands(bot)
        return bool(sent)

    return syncs


async def test_a_change_in_any_field_is_synced(syncs):
    assert await syncs(lambda command, option: option.update(min_length=2))
    assert await syncs(lambda command, option: option.update(min_value=0))
    assert await syncs(lambda command, option: option.update(name_localizations={"fr": "quoi"}))
    assert await syncs(lambda command, option: command.update(default_member_permissions="0"))
    assert await syncs(lambda command, option: command.update(nsfw=True))
    assert await syncs(lambda command, option: command["options"].reverse())


async def test_what_discord_adds_or_drops_is_not(syncs):
    assert not await syncs(lambda command, option: command.update(version="7", default_permission=True))
    assert not await syncs(lambda command, option: option.update(name_localizations=None, choices=[]))
    assert not await syncs(lambda command, option: (command.pop("nsfw", None), option.pop("required")))
    assert not await syncs(lambda command, option: command.pop("dm_permission"))
    assert not await syncs(lambda command, option: command["contexts"].reverse())


async def test_a_field_that_is_new_to_discord_py_is_compared_too(syncs, monkeypatch):
    to_dict = app_commands.Command.to_dict

    def with_more(command, tree):
        more = {"novelty": "on", "default_member_permissions": 8} if command.qualified_name == "roll" else {}
        return to_dict(command, tree) | more

    monkeypatch.setattr(app_commands.Command, "to_dict", with_more)
    assert await syncs(lambda command, option: command.update(default_member_permissions="8"))
    assert not await syncs(
        lambda command, option: command.update(default_member_permissions="8", novelty="on")
    )
