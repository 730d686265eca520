"""The board under several thumbs at once."""

import asyncio
from copy import deepcopy

import pytest

from tests.characters import IVY
from tests.process.limits import text_of
from tests.process.things import Member
from tests.waiting import PATIENCE


@pytest.fixture
async def fight(live):
    live.cy = Member("cy")
    await live.register(live.bo, IVY)
    await live.register(live.cy, "Tor")
    await live.do(live.gm, "npc add", name="Rime", stats="Legendary")
    await live.do(live.gm, "fight start")
    return live


def texts(live):
    return [text_of(message) for message in live.discord.standing(live.channel)]


async def settled(live, saying):
    """Once the bot has finished there is one board, which is the newest message and says this."""
    await live.finished()
    assert "Foes attack" in texts(live)[-1]
    assert [saying in text for text in texts(live) if "Foes attack" in text] == [True]
    return live.discord.standing(live.channel)[-1]


async def test_presses_at_once_all_count_and_no_card_is_overwritten(fight):
    board = await settled(fight, "Round 1")
    presses = [(fight.ann, "Rime"), (fight.cy, "Done"), (fight.bo, "Rime"), (fight.ann, "Rime")]
    await asyncio.gather(
        *(fight.discord.press(member, fight.channel, board, label) for member, label in presses)
    )
    await settled(fight, "Next up")
    assert [
        sum(f"{hero} misses" in text or f"{hero} hits" in text for text in texts(fight))
        for hero in ("Blaze", "Ivy")
    ] == [1, 1]


async def test_a_press_takes_two_calls(fight):
    board = await settled(fight, "Round 1")
    before = fight.discord.calls
    await fight.discord.press(fight.ann, fight.channel, board, "Rime")
    await settled(fight, "\nBlaze")
    assert fight.discord.calls - before == 2


async def test_two_taps_on_next_pass_one_turn(fight):
    board = await settled(fight, "Round 1")
    await asyncio.gather(
        *(fight.discord.press(fight.gm, fight.channel, deepcopy(board), "Next") for _ in range(2))
    )
    assert "passed already" in (await fight.discord.press(fight.gm, fight.channel, board, "Next")).text
    await settled(fight, "Round 1 · the foes' turn")


async def test_a_burst_of_commands_moves_the_board_far_less_than_once_each(fight):
    """Once, unless the machine is so busy that the burst has a gap in it."""
    await settled(fight, "Round 1")
    await fight.restart({"client.live_board.QUIET_SECONDS": 1, "client.live_board._LONGEST_WAIT": PATIENCE})
    seen = len(fight.discord.messages.public)
    await asyncio.gather(*(fight.do(member, "roll") for member in [fight.ann, fight.bo, fight.cy] * 4))
    await settled(fight, "Round 1")
    assert 1 <= sum("Foes attack" in text for text in fight.discord.messages.public[seen:]) <= 3
