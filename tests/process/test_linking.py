"""What /table link takes. simcord would not submit a channel that isn't offered."""

from tests.process.things import Channel

TEXT, VOICE, CATEGORY, NEWS, NEWS_THREAD, THREAD, PRIVATE_THREAD, STAGE, FORUM, MEDIA = (
    0, 2, 4, 5, 10, 11, 12, 13, 15, 16,
)  # fmt: skip


async def test_only_places_of_play_are_offered_or_taken(live):
    (link,) = (option for option in live.discord.commands["table"]["options"] if option["name"] == "link")
    places = [Channel("place", kind=kind) for kind in (TEXT, VOICE, NEWS, STAGE)]
    places += [
        Channel("place", Channel("other"), kind=kind) for kind in (NEWS_THREAD, THREAD, PRIVATE_THREAD)
    ]
    assert set(link["options"][0]["channel_types"]) == {place.kind for place in places}
    for place in places:
        assert "now shares this table" in (await live.do(live.gm, "table link", channel=place)).text
    for kind, way_out in [(CATEGORY, "Name a channel"), (FORUM, "its posts"), (MEDIA, "its posts")]:
        refusal = await live.do(live.gm, "table link", channel=Channel("games", kind=kind))
        assert refusal.private
        assert way_out in refusal.text
