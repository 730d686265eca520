"""/ask blind: no player learns anything but who has rolled."""

import pytest

from tests.play.table import is_refusal

TELLING = ("Legendary", "Terrible", "Superb", "success", "failure", "Critical", "✅", "❌", "−2")


@pytest.fixture
async def card(table):
    """Blaze has rolled a natural +4 on it, and Ivy a natural −4."""
    await table.set("criticals", "both")
    copy = await table.do(table.gm, "ask", trait="Dodge -2 # a twig snaps", vs="Superb", blind=True)
    assert copy.private
    assert "needing Superb" in copy
    card = table.last_public
    table.dice("++++")
    await table.press(table.ann, card, "Roll")
    assert "Waiting for Ivy" in card
    await table.restart()
    table.dice("----")
    await table.press(table.bo, card, "Roll")
    return card


async def test_the_card_shows_only_who_has_rolled(card):
    assert card.stored.interaction_metadata is None
    assert "Blaze has rolled\nIvy has rolled" in card
    assert "a twig snaps" in card
    assert list(card.buttons) == ["Roll", "Details"]


async def test_a_gm_sees_it_all_and_has_no_point_to_spend(table, card):
    details = await table.press(table.gm, card, "Details")
    assert details.private
    assert all(part in details for part in ("needing Superb", "Superb (+3), success", "Critical failure"))
    assert list(details.buttons) == ["Roll"]
    assert "Blaze rolls Dodge blind: Superb (+3), success" in await table.do(table.gm, "table log")


async def test_nothing_tells_a_player_not_even_the_roller(table, card):
    details = await table.press(table.ann, card, "Details")
    assert "Only GMs see the results" in details
    assert "[" not in details.text
    log = await table.do(table.ann, "table log")
    assert "Blaze rolls Dodge blind" in log
    assert "No 4dF" in await table.do(table.ann, "luck")
    seen = [
        log.text,
        (await table.do(table.ann, "table log", who="Blaze")).text,
        (await table.do(table.ann, "table log", file=True)).file.decode(),
        (await table.do(table.ann, "privacy export")).file.decode(),
        (await table.do(table.gm, "table recap")).text,
        table.public,
    ]
    assert [word for word in TELLING if word in "\n".join(seen)] == []


async def test_a_point_is_refused_even_from_a_button_that_was_never_drawn(table, card):
    card_id = card.button("Roll")["custom_id"].rpartition(":")[2]
    for member, use in ((table.ann, "plus"), (table.bo, "succeed"), (table.gm, "succeed")):
        button = card.button("Details") | {"custom_id": f"fudge:spend:{card_id}:{use}"}
        assert is_refusal(await table.press_stale(member, card, button), because="no roll of your own")


async def test_it_stays_blind_once_the_one_who_asked_is_erased(table, card):
    await table.press(table.gm, await table.do(table.gm, "privacy delete"), "Delete my data")
    log = await table.do(table.ann, "table log")
    assert [word for word in TELLING if word in log] == []


async def test_with_no_difficulty_to_hide_the_card_is_the_reply(table):
    card = await table.do(table.gm, "ask", trait="Dodge", blind=True)
    assert not card.private
    assert "Roll Dodge blind" in card
