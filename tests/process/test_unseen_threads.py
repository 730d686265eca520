"""Threads whose channel the bot may not look at, as when it has no bot user in the server."""

from tests.process.things import Channel

FORUM = 15


async def test_what_needs_no_table_works_and_the_rest_is_told_why_not(live):
    live.discord.shut_out = True
    thread = Channel("aside", Channel("unplayed"))
    assert "/roll" in (await live.do(live.ann, "help", at=thread)).text
    assert "1 character" in (await live.do(live.ann, "privacy export", at=thread)).text
    for what in ("Good", "2d6"):
        card = await live.do(live.ann, "roll", what=what, at=thread)
        assert not card.private
        assert "no house rules" in card.text
    for command, options in [("board", {}), ("roll", {"what": "Dodge"}), ("status", {}), ("fight start", {})]:
        refusal = await live.do(live.gm, command, at=thread, **options)
        assert refusal.private
        assert all(advice in refusal.text for advice in ("bot user", "invite link", "View Channel"))
        assert "a server that has the bot" not in refusal.text


async def test_a_threads_table_is_told_by_what_was_played_or_by_its_tags(live):
    post = Channel("post", Channel("games", kind=FORUM))
    await live.do(live.gm, "damage", who="Blaze", amount="very hurt", at=post)
    await live.restart()
    live.discord.shut_out = True
    await live.do(live.gm, "damage", who="Blaze", amount="hurt", at=Channel("aside", live.channel))
    assert await live.marks("Blaze") == {"hurt": 1}
    assert await live.marks("Blaze", post) == {"very_hurt": 1}
    tagged = Channel("post", Channel("more games", kind=FORUM), tags=("1",))
    assert "Nobody is here yet" in (await live.do(live.gm, "board", at=tagged)).text
