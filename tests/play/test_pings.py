"""A mention adds its member to a private thread, so nothing that is sent there holds one."""


async def test_nothing_in_a_private_thread_mentions_anyone(table):
    den = table.thread(private=True)
    table.env.backend.get_channel(den.id).thread_members[table.env.bot.user.id] = "2026-01-01T00:00:00+00:00"
    await table.npc("Nightjar", "Superb; weapon Knife +4", hidden=True)
    await table.npc("Goon", "Fair")
    await table.do(table.gm, "attack", target="Blaze", with_="Superb +4", at=den)
    await table.do(table.gm, "attack", who="Nightjar", target="Ivy", at=den)  # posted apart
    await table.do(table.gm, "ask", trait="Dodge", at=den)
    await table.do(table.gm, "fight start", at=den)
    for _ in range(2):
        await table.press(table.gm, table.board(den), "Next")
    said = table.messages(den)
    assert sum(not message.private for message in said) == 4
    assert [message for message in said if message.pings or "<@" in message.markup] == []
    assert (await table.do(table.gm, "ask", trait="Dodge", at=table.thread())).pings
