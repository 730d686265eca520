"""Uploads and edits that may take Discord a long time."""

import asyncio

import discord

from client import responder
from tests.characters import GOON


async def test_a_large_export_is_deferred_before_it_is_uploaded_and_stays_private(table):
    def edits():
        return sum(request.method == "PATCH" for request in table.env.http_requests)

    await table.export()
    assert edits() == 0
    for letter in "ABCDEF":
        await table.npc(f"Goon{letter}", GOON, count=25)
    export = await table.do(table.gm, "table export")
    assert edits() == 1  # of the placeholder
    assert export.private
    assert b"GoonF 25" in export.file


async def test_a_card_edit_that_hangs_is_given_up(table, monkeypatch, caplog):
    async def hang(*arguments, **options):
        await asyncio.sleep(3)

    await table.do(table.gm, "damage", who="Ivy", amount="hurt")
    monkeypatch.setattr(responder, "EDIT_SECONDS", 0.01)
    monkeypatch.setattr(discord.PartialMessage, "edit", hang)
    await table.do(table.gm, "undo")
    await table.env.advance_time(1)
    assert "refused to update the card" in caplog.text
