"""The board in a channel that the bot can't view, where only interactions' tokens reach a message."""

import pytest

from tests.process.limits import text_of
from tests.process.things import PLAYER

VIEW_CHANNEL = 1 << 10


@pytest.fixture(params=[PLAYER & ~VIEW_CHANNEL, PLAYER], ids=["no View Channel", "no bot user"])
async def unseen(live, request):
    live.discord.shut_out, live.discord.app_permissions = True, request.param
    await play(live, live.gm, "fight start")
    return live


async def play(live, member, command, **options):
    await live.do(member, command, **options)
    await live.finished()  # for the board to follow


def boards(live):
    shown = live.discord.standing(live.channel)
    return [message for message in shown if "'Next'" in str(message["components"])]


def hints(live):
    private = map(text_of, live.discord.standing(live.channel, private=True))
    return [text for text in private if "/board always shows" in text]


async def test_a_board_is_cleared_through_its_own_token(unseen):
    await play(unseen, unseen.gm, "damage", who="Blaze", amount="hurt")
    (board,) = boards(unseen)
    assert "Hurt" in text_of(board)
    await play(unseen, unseen.gm, "fight next")
    await play(unseen, unseen.ann, "board")
    assert len(boards(unseen)) == 1
    await play(unseen, unseen.gm, "fight end")
    assert (boards(unseen), hints(unseen)) == ([], [])


async def test_only_a_board_whose_token_has_expired_stays_behind(unseen):
    unseen.discord.expire_tokens()
    for amount in ("scratch", "hurt", "very hurt"):
        await play(unseen, unseen.gm, "damage", who="Blaze", amount=amount)
    (old, newest), (hint,) = boards(unseen), hints(unseen)
    assert "invite link" in hint
    assert ("View Channel" in hint) == (not unseen.discord.app_permissions & VIEW_CHANNEL)
    assert "Very Hurt" in text_of(newest)
    await unseen.discord.press(unseen.gm, unseen.channel, newest, "Next")
    await unseen.finished()
    assert [board["id"] for board in boards(unseen)] == [
        old["id"],
        unseen.discord.standing(unseen.channel)[-1]["id"],
    ]
    assert "Round 2" in text_of(boards(unseen)[-1])
