"""What Discord asks of a bot, and what happens when it, or we, go wrong."""

import logging
import re

import pytest

from client.gate import Gate
from client.logs import Redacting
from client.sync import sync_commands
from services.fights import damage_and_heal
from tests.play.table import is_refusal
from tests.process.limits import command_faults


def commands_of(table):
    return list(table.env.backend.commands[None].values())


def nodes(listed):
    for node in listed:
        yield node
        yield from nodes(node.get("options", []))


async def test_the_commands_fit_and_every_one_is_described(empty):
    commands = commands_of(empty)
    assert not list(command_faults(commands))
    for node in nodes(command for command in commands if command["name"] != "Roll this"):
        assert 3 < len(node["description"]) <= 100, node["name"]
        assert not node["description"].endswith("…"), node["name"]
    anywhere = {
        command["name"]
        for command in commands
        if 1 in command["integration_types"] and 2 in command["contexts"]
    }
    assert anywhere == {"roll", "odds", "power", "help", "privacy", "Roll this"}


async def test_every_autocomplete_answers(fight):
    for name, options in fight.commands().items():
        for option in options.values():
            if option.get("autocomplete"):
                for text in ("", "5", "*" * 150):
                    assert len(await fight.suggest(fight.gm, name, option["name"], text)) <= 25


async def test_commands_are_synced_only_when_they_differ(empty):
    def puts():
        return sum(request.method == "PUT" for request in empty.env.http_requests)

    await empty.restart()
    assert puts() == 1
    commands_of(empty)[0]["description"] = "Out of date"
    await sync_commands(empty.env.bot)
    assert puts() == 2


@pytest.mark.parametrize("status", [403, 404, 429, 503])
async def test_a_refused_card_is_owned_up_to_and_logged(table, status, caplog):
    table.env.inject_error("POST", "/interactions/*/callback", status=status)
    notice = await table.do(table.gm, "damage", who="Ivy", amount="hurt")
    assert notice.private
    assert "That is saved" in notice
    assert "after its change was saved" in caplog.text
    await table.press(table.gm, notice, "Undo")
    assert await table.marks("Ivy") == {}


@pytest.mark.logs_errors
async def test_a_fault_changes_nothing_and_is_told_by_an_id_that_the_log_has(table, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr(damage_and_heal, "marks_note", None)
        refusal = await table.refused(
            table.gm, "damage", who="Ivy", amount="hurt", because="went wrong on my side"
        )
    assert re.search(r"fault (\w+)", refusal.text)[1] in caplog.text


async def test_a_member_who_goes_too_fast_is_slowed_but_nobody_else(table):
    table.env.bot.gate = Gate(commands_per_minute=2)
    await table.suggest(table.ann, "roll", "what", "d")
    for _ in range(2):
        assert "Fair (0)" in await table.do(table.ann, "roll")
    assert is_refusal(await table.do(table.ann, "roll"), because="Slow down")
    assert "Fair (0)" in await table.do(table.bo, "roll")
    await table.env.advance_time(61)
    assert "Fair (0)" in await table.do(table.ann, "roll")


async def test_a_reply_that_had_landed_before_a_retry_is_not_sent_again(table, caplog):
    table.env.inject_error("POST", "/interactions/*/callback", status=400, code=40060)
    assert not (await table.open(table.gm, "damage", who="Ivy", amount="hurt")).acknowledged
    assert "refused" not in caplog.text


async def test_a_private_thread_that_lacks_the_bot_is_explained(table):
    thread = table.thread(private=True)
    table.env.inject_error("POST", f"/channels/{thread.id}/messages", status=403, code=50001)
    notice = await table.do(table.ann, "roll", secret=True, at=thread)
    assert "a mention of me would add me" in notice
    assert "Fair (0)" in await table.press(table.ann, notice, "View")


def test_no_token_reaches_the_log():
    text = "bot.secret at https://discord.com/api/v10/interactions/1/aW50-x_y/callback"
    logged = Redacting("bot.secret").format(logging.makeLogRecord({"msg": text}))
    assert logged.endswith("[token] at https://discord.com/api/v10/interactions/1/[token]/callback")
