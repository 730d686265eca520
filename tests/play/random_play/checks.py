"""What must hold after every step, whatever it was."""

import json
import logging
import re

from services.fights import board_queries
from tests.effects import unexplained_by_effects
from tests.play.direct import caller
from tests.play.random_play.moves import Command, as_typed
from tests.play.random_play.telltales import WHISPER
from tests.play.table import Table
from tests.process.limits import choice_faults, message_faults, modal_faults
from views.board import board_title, roll_call
from views.text import without_pictures


def nothing_went_wrong(env, log):
    """A warning counts, as that is all that the bot logs when Discord turns a message down."""
    env.raise_errors()
    logged = [record for record in log.records if record.levelno >= logging.WARNING]
    assert not [record for record in logged if record.name != "asyncio" or record.exc_info], log.text


def it_was_answered(result):
    assert result.acknowledged, "the interaction was never answered"
    assert not (result.response and result.response.flags.loading), "the bot is still thinking"


def limits_are_kept(messages, modal=None, choices=()):
    faults = [fault for message in messages for fault in message_faults(message.raw)]
    faults += [*(modal_faults(modal) if modal else ()), *choice_faults(choices)]
    assert not faults, f"over Discord's limits: {faults}"


def no_crowd_is_pinged(messages):
    for message in messages:
        assert not message.stored.mention_everyone, f"{message} pings everyone"
        assert not message.stored.ping_role_ids, f"{message} pings a role"


def no_secret_is_in(shown, telltales, where):
    text = shown if isinstance(shown, str) else json.dumps(shown, ensure_ascii=False)
    assert not (found := telltales.found_in(text)), f"{found} leaked in {where}: {text}"


def secrets_are_kept(move, modal, messages, screen, telltales):
    if modal and move.member.id not in telltales.insiders:
        no_secret_is_in(modal, telltales, "a dialog")
    for message in messages:
        if message.private and any(map(message.stored.visible_to, telltales.insiders)):
            continue
        no_secret_is_in(message.raw, telltales, "a message")
        for file in screen.files_on(message):
            no_secret_is_in(file.decode(errors="replace"), telltales, "a file")


def the_thread_keeps_its_tag(messages, thread):
    for message in messages:
        assert message.private or message.stored.channel_id == thread.id or WHISPER not in message.text, (
            message
        )


def the_recap_is_true(recap, foes, any_stood):
    """It lists six names at most."""
    line = [
        line for line in recap.text.partition("### 🎲")[0].splitlines() if re.match(r"- \d+ rounds?", line)
    ][-1]
    assert " more" in line or [name for name in foes if name[:20] not in line] == [], line
    assert not any_stood or not re.search("who (all )?fell", line), line


def the_command_line_is_harmless(move, result, telltales):
    """Anyone can inspect the command behind a public reply."""
    replies = filter(None, [result.response, *result.followups])
    if isinstance(move, Command) and not all(reply.ephemeral for reply in replies):
        no_secret_is_in(as_typed(move.options), telltales, "the command behind a public reply")


def nothing_changed(before, after, cause):
    changed = _differences(before.pieces, after.pieces)
    assert before == after, f"{cause} changed {changed or 'the log or a sheet'}"


def play_is_as_it_was(earlier, now, cause):
    changed = _differences(earlier.what_undo_restores(), now.what_undo_restores())
    for piece in now.sheets_renamed_for_a_hero:  # who has joined the table, and stays
        changed.pop(piece, None)
    assert not changed, f"{cause} was not exact: {changed}"


def _differences(old, new):
    return {key: (old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)}


def no_board_is_left_over(screen, game):
    boards, fights = len(screen.boards), len(game.tables_in_a_fight)
    assert boards <= fights, f"{boards} live boards for {fights} fights"


async def the_board_is_true(table, place, screen):
    now = await table.env.bot.game.glance(caller(table, table.gm, place), board_queries.board_now)
    if now.board:
        shown = screen.boards.get(now.posted and now.posted.message_id)
        assert shown, f"the fight in #{place.name} has no board"
        lines = map(without_pictures, (board_title(now.board), *roll_call(now.board)))
        missing = [line for line in lines if line not in shown.markup]
        assert not missing or shown.stored.attachments, f"the board in #{place.name} lacks {missing}"


async def the_table_can_move(table):
    exported, abroad = await table.export(), Table(table.env, table.database_url, table.die)
    reply = await abroad.do(abroad.gm, "table import", file=("table.json", json.dumps(exported).encode()))
    assert await abroad.export() == exported, f"the import differs from the export. It said: {reply}"


async def effects_explain_the_change(table, event_id):
    async def unexplained(request):
        return [unexplained_by_effects(request, event) for event in await request.ledger.events([event_id])]

    found = await table.env.bot.game.glance(caller(table, table.gm), unexplained)
    assert not any(found), f"the effects don't account for a condition: {found}"
