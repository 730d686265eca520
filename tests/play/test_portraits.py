"""A portrait on a sheet stands beside the titles of that character's cards."""

import pytest

from tests.characters import BLAZE

FACE = "https://example.com/art/blaze_(2).png?size=256&v=1"


def portraits(message):
    found = []
    for component in message.stored.components:
        for part in component.get("components", []):
            if "media" in part.get("accessory", {}):
                found.append(part["accessory"]["media"]["url"])
    return found


@pytest.mark.parametrize(
    "line",
    [
        "Portrait: {}.",
        "**Portrait:** <{}>",
        "portrait = [me]({})",
        "- Portrait: ![]({})",
        "**Portrait: {}**",
        "Portrait URL:\xa0`{}`",
        "| Portrait | {} |",
        "Portrait - {} (art by Jo)",
        "Portrait:\r\n||{}||",
    ],
)
async def test_a_portrait_is_read_as_people_paste_it(empty, line):
    await empty.register(empty.ann, f"{BLAZE}\n{line.format(FACE)}")
    assert portraits(await empty.do(empty.ann, "status")) == [FACE]


async def test_it_is_on_the_sheet_rolls_and_attacks_made_but_not_attacks_taken(empty):
    await empty.register(empty.ann, f"{BLAZE}\nPortrait: {FACE}")
    await empty.npc("Goon", "Superb")
    await empty.restart()
    assert portraits(await empty.do(empty.ann, "sheet show")) == [FACE]
    assert portraits(await empty.do(empty.ann, "roll", what="Dodge")) == [FACE]
    assert portraits(await empty.do(empty.ann, "attack", target="Goon", mod=2)) == [FACE]
    assert not portraits(await empty.do(empty.gm, "attack", who="Goon", target="Blaze"))


async def test_only_https_is_taken(empty):
    answer = await empty.register(empty.ann, f"{BLAZE}\nPortrait: http://example.com/blaze.png")
    assert "https" in answer
    assert not portraits(answer)


async def test_a_hidden_npcs_portrait_never_reaches_players(table):
    await table.npc("Nightjar", f"Superb; Portrait: {FACE}; Stealth: Good", hidden=True)
    assert portraits(await table.do(table.gm, "attack", who="Nightjar", target="Ivy")) == [FACE]
    assert not portraits(await table.press(table.bo, table.last_public, "Details"))
    await table.do(table.gm, "roll", what="Stealth", who="Nightjar")
    assert not any(portraits(message) for message in table.messages() if not message.private)


async def test_the_builder_sets_one_and_refuses_a_bad_address(table):
    page = await table.press(table.ann, await table.do(table.ann, "sheet show"), "Change")
    assert "https" in await table.fill_in(table.ann, page, "Portrait", address="blaze.png")
    await table.fill_in(table.ann, page, "Portrait", address=FACE)
    assert portraits(await table.do(table.ann, "status")) == [FACE]
