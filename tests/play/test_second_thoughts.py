"""Only this, Rewind and Redo."""

import random

import pytest

from tests import says
from tests.characters import GOON, SEER
from tests.play.table import is_refusal


async def take_back(table, card, way):
    return await table.press(table.gm, await table.press(table.gm, card, "Undo"), way)


def damage(table, who, amount):
    return table.do(table.gm, "damage", who=who, amount=amount)


async def test_a_miss_is_undone_and_its_attacker_has_not_acted(fight):
    await damage(fight, "Rime", "scratch")
    miss = await fight.do(fight.ann, "attack", target="Rime")
    await fight.do(fight.ann, "roll", what="Dodge")
    assert ("Undo" in miss.buttons, "▸ Blaze" in fight.board()) == (True, False)
    assert says.missed("Blaze", "Rime") in await fight.do(fight.gm, "undo")
    assert ("▸ Blaze" in fight.board(), await fight.marks("Rime")) == (True, {"scratch": 1})


async def test_one_who_attacked_twice_has_acted_until_both_are_undone(fight):
    first, second = [await fight.do(fight.ann, "attack", target="Rime") for _ in range(2)]
    await fight.press(fight.gm, first, "Undo")
    assert "▸ Blaze" not in fight.board()
    await fight.press(fight.gm, second, "Undo")
    assert "▸ Blaze" in fight.board()


@pytest.mark.parametrize(
    ("first", "then", "left"),
    [
        ("hurt", [("damage", "hurt")], {"hurt": 1}),  # it had overflowed
        ("hurt", [("damage", "3 wounds"), ("damage", "4 wounds")], {"hurt": 1, "very_hurt": 1}),
        ("very hurt", [("heal", "good")], {}),
        ("hurt", [("damage", "very hurt"), ("heal", "good")], {"hurt": 1}),
        ("hurt", [("heal", "all"), ("damage", "scratch")], {"scratch": 1}),
        ("unconscious", [("damage", "4 stun")], {"stunned": 1}),
        ("near death", [("damage", "near death"), ("damage", "scratch")], {"near_death": 1, "scratch": 1}),
    ],
)
async def test_only_this_keeps_what_other_cards_did(table, first, then, left):
    card = await damage(table, "Ivy", first)
    for command, amount in then:
        await table.do(table.gm, command, who="Ivy", **{"amount" if command == "damage" else "what": amount})
    before = await table.export()
    answer = await take_back(table, card, "Only this")
    assert await table.marks("Ivy") == left
    await table.press(table.gm, answer, "Redo")
    assert await table.export() == before


async def test_the_offer_shows_both_results_and_only_this_keeps_the_turn(fight):
    card = await fight.do(fight.gm, "attack", who="Rime", target="Blaze", damage=4)
    assert (await fight.marks("Blaze"))["unconscious"] == 1
    await fight.next_turn(2)  # Blaze wakes
    await fight.do(fight.bo, "attack", target="Rime")
    await damage(fight, "Ivy", "hurt")
    offer = await fight.press(fight.gm, card, "Undo")
    only, rewind = offer.text.split("Rewind")
    assert ("→ unhurt" in only, "Ivy" in only, "Still round 2" in only) == (True, False, True)
    assert ("Ivy: Hurt → unhurt" in rewind, "Back to round 1" in rewind) == (True, True)
    fight.dice("")
    await fight.press(fight.gm, offer, "Only this")
    assert (await fight.marks("Blaze"), await fight.marks("Ivy"), fight.die.drawn) == ({}, {"hurt": 1}, 0)
    board = fight.board()
    assert ("Round 2" in board, "▸ Blaze" in board, "▸ Ivy" in board) == (True, True, False)


async def test_rewind_restores_that_moment_with_who_had_acted(fight):
    await fight.do(fight.bo, "attack", target="Rime")
    before = await fight.export()
    card = await fight.do(fight.ann, "attack", target="Rime", mod=3)
    await fight.next_turn()
    await fight.next_turn()
    await fight.do(fight.bo, "attack", target="Rime", mod=-9)
    await fight.do(fight.gm, "award", what="ep", amount=2)
    after = await fight.export()
    answer = await take_back(fight, card, "Rewind")
    assert await fight.export() == before
    assert ("▸ Blaze" in fight.board(), "▸ Ivy" in fight.board()) == (True, False)
    await fight.restart()
    await fight.press(fight.gm, answer, "Redo")
    assert await fight.export() == after
    assert ("Redone" in answer, "Undone" in card, "Round 2" in fight.board()) == (True, False, True)


async def test_rewind_asks_again_if_more_has_happened(table):
    card = await damage(table, "Ivy", "hurt")
    await damage(table, "Ivy", "hurt")
    offer = await table.press(table.gm, card, "Undo")
    await damage(table, "Blaze", "hurt")
    await table.press(table.gm, offer, "Rewind")
    assert "Blaze: Hurt → unhurt" in offer
    assert await table.marks("Blaze") == {"hurt": 1}


async def test_a_dropped_defence_and_a_minions_fall_go_with_the_blow(table):
    await table.npc("Imp", "Fair; Defense: Ward +2, drops when unconscious", minion=True)
    card = await damage(table, "Imp", "unconscious")
    await damage(table, "Imp", "scratch")
    await take_back(table, card, "Only this")
    condition = (await table.export())["standings"][-1]["condition"]
    assert condition == {"wounds": [1, 0, 0, 0, 0]}


async def test_a_stun_that_only_this_uncovers_has_worn_off_in_its_time(fight):
    await fight.set("recovery", "Legendary")
    card = await damage(fight, "Ivy", "unconscious")
    await damage(fight, "Ivy", "stunned")
    await fight.next_turn(4)
    await take_back(fight, card, "Only this")
    assert await fight.marks("Ivy") == {}


async def test_only_this_under_a_tally(fight):
    await fight.set("stun", "tally")
    card = await damage(fight, "Ivy", "2 stun")
    await damage(fight, "Ivy", "3 stun")
    await fight.next_turn(3)  # Stunned wears off, from 5 to 3
    await take_back(fight, card, "Only this")
    assert (await fight.export())["standings"][1]["condition"]["stun_points"] == 3


async def test_only_this_refunds_a_power_and_its_upkeep(fight):
    cy = fight.member("cy")
    await fight.register(cy, SEER)
    full = await fight.pool("Seer", "psp")
    card = await fight.do(cy, "psi use", power="Biofeedback")
    await fight.next_turn(4)
    await take_back(fight, card, "Only this")
    assert await fight.pool("Seer", "psp") == full
    assert "unhurt · Biofeedback" not in fight.board()


async def test_later_cards_can_still_be_undone_and_softened(table):
    await table.set("stun", "off")
    first = await damage(table, "Ivy", "very hurt")
    second = await table.do(table.gm, "attack", who="Blaze", target="Ivy")  # 4 + 6 - 4, overflowing
    assert await table.marks("Ivy") == {"very_hurt": 1, "incapacitated": 1}
    await take_back(table, first, "Only this")
    assert await table.marks("Ivy") == {"very_hurt": 1}
    await table.press(table.bo, second, "Soften")
    assert await table.marks("Ivy") == {"hurt": 1}
    await table.press(table.gm, second, "Undo")
    assert await table.marks("Ivy") == {}


async def test_acting_builds_on_its_turn(fight):
    turn = await fight.next_turn()
    await fight.do(fight.gm, "attack", who="Rime", target="Ivy", mod=-9)
    offer = await fight.press_stale(fight.gm, turn, turn.button("Undo turn"))
    assert list(offer.buttons) == ["Rewind: undo all 2", "Cancel"]


async def test_a_released_undo_all_takes_just_the_chain(table):
    card = await damage(table, "Ivy", "hurt")
    await damage(table, "Ivy", "hurt")
    await damage(table, "Blaze", "hurt")
    offer = await table.press(table.gm, card, "Undo")
    only = offer.button("Only this")
    await table.press_stale(table.gm, offer, only | {"custom_id": only["custom_id"].removesuffix(":only")})
    assert (await table.marks("Ivy"), await table.marks("Blaze")) == ({}, {"hurt": 1})


async def test_redo_is_on_the_struck_card_and_takes_the_same_rights_once(fight):
    card = await fight.do(fight.ann, "attack", target="Rime", mod=1)
    after = await fight.export()
    await fight.press(fight.gm, card, "Undo")
    redo = card.button("Redo")
    assert is_refusal(await fight.press(fight.ann, card, "Redo"), because="Only a GM can redo")
    await damage(fight, "Ivy", "hurt")
    await fight.do(fight.gm, "undo")
    fight.dice("++++")
    await fight.press(fight.gm, card, "Redo")
    assert (await fight.export(), fight.die.drawn, "Undone" in card) == (after, 0, False)
    assert is_refusal(await fight.press_stale(fight.gm, card, redo), because="redone already")
    assert "Redid: Blaze hits Rime" in await fight.do(fight.bo, "table log")


async def test_a_player_redoes_their_own(table):
    await table.register(table.ann, "Kit")
    answer = await table.do(table.ann, "undo")
    await table.restart()
    await table.press(table.ann, answer, "Redo")
    assert await table.names() == ["Blaze", "Ivy", "Kit"]


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("damage", {"who": "Rime", "amount": "scratch"}),
        ("attack", {"who": "Blaze", "target": "Ivy"}),
        ("fight next", {}),
        ("npc remove", {"who": "Rime"}),
        ("table set", {"setting": "stun", "value": "off"}),
    ],
)
async def test_redo_is_too_late_once_something_has_built_on_the_undo(fight, command, options):
    await fight.do(fight.ann, "attack", target="Rime", mod=1)
    answer = await fight.do(fight.gm, "undo")
    await fight.do(fight.gm, command, **options)
    before = await fight.export()
    assert is_refusal(await fight.press(fight.gm, answer, "Redo"), because="Too late to redo")
    assert await fight.export() == before


async def test_undos_are_redone_in_reverse_order(table):
    await table.npc("Goon", GOON)
    await damage(table, "Goon", "hurt")
    of_damage, of_goon = [await table.do(table.gm, "undo") for _ in range(2)]
    assert "Too late" in await table.press(table.gm, of_damage, "Redo")
    for answer in (of_goon, of_damage):
        await table.press(table.gm, answer, "Redo")
    assert await table.marks("Goon") == {"hurt": 1}


async def test_a_gms_private_copy_follows_its_event(table):
    await table.npc("Nightjar", "Superb", hidden=True)
    copy = await table.do(table.gm, "attack", who="Nightjar", target="Ivy")
    await table.press(table.gm, table.last_public, "Undo")
    assert "Undone: Nightjar hits Ivy" in copy
    assert "Undo" not in copy.buttons


async def test_a_copy_from_before_a_restart_is_put_right_when_pressed(table):
    await table.npc("Nightjar", "Superb", hidden=True)
    copy = await table.do(table.gm, "attack", who="Nightjar", target="Ivy")
    await table.restart()
    await table.press(table.gm, table.last_public, "Undo")
    assert "Undone" not in copy
    assert is_refusal(await table.press(table.gm, copy, "Undo"), because="undone already")
    assert "Undone: Nightjar hits Ivy" in copy


async def test_a_rewind_keeps_a_hidden_npc_hidden(table):
    await table.npc("Nightjar", "Superb", hidden=True)
    card = await damage(table, "Ivy", "hurt")
    await damage(table, "Nightjar", "hurt")
    await table.do(table.gm, "attack", who="Nightjar", target="Ivy")
    await table.press(table.gm, await take_back(table, card, "Rewind"), "Redo")
    assert "Nightjar" not in table.public + (await table.do(table.bo, "table log")).text


async def test_no_point_goes_on_a_waking_roll_that_is_no_longer_needed(fight):
    card = await damage(fight, "Ivy", "unconscious")
    fight.dice("-000")
    await fight.next_turn(2)
    await take_back(fight, card, "Only this")
    assert is_refusal(await fight.tap(fight.bo, "Fudge +1"), because="no need for that roll")


async def test_only_this_rewrites_what_later_cards_say_and_redo_puts_it_back(table):
    first, _ = [await damage(table, "Ivy", "3 wounds") for _ in range(2)]
    assert "Very Hurt" in await table.do(table.gm, "table log")
    undone = await take_back(table, first, "Only this")
    assert "Very Hurt" not in await table.do(table.gm, "table log")
    await table.press(table.gm, undone, "Redo")
    assert "Very Hurt" in await table.do(table.gm, "table log")


CHANGES = [
    *(
        ("damage", {"amount": amount})
        for amount in ("2", "4 lethal", "3 wounds", "hurt", "stunned", "8 stun")
    ),
    *(("heal", {"what": cure}) for cure in ("good", "stun", "scratches")),
    ("rest", {"for_": "1 week"}),
    ("rest", {"for_": "30 minutes"}),
]


@pytest.mark.parametrize("seed", range(6))
async def test_only_this_leaves_what_the_other_changes_would_have_made_alone(table, seed):
    chance = random.Random(seed)
    await table.set("stun", ("track", "tally", "attribute")[seed % 3])
    for name in ("Castor", "Pollux"):
        await table.npc(name, "Fair; Constitution Great")
    card = await damage(table, "Castor", chance.choice(["5 lethal", "very hurt", "unconscious"]))
    for command, options in chance.choices(CHANGES, k=6):
        await table.do(table.gm, command, who="Castor, Pollux", **options)
    await take_back(table, card, "Only this")
    assert await table.marks("Castor") == await table.marks("Pollux")


async def test_a_pool_that_a_rest_has_refilled_is_not_overfilled_by_an_undo(table):
    await table.register(table.ann, SEER)
    full = await table.pool("Seer", "psp")
    used = await table.do(table.ann, "psi use", power="Biofeedback", who="Seer")
    rest = await table.do(table.gm, "rest", for_="8 hours")
    await take_back(table, used, "Only this")
    assert await table.pool("Seer", "psp") == full
    await table.press(table.gm, rest, "Undo")
    assert await table.pool("Seer", "psp") == full


async def test_a_blow_is_applied_again_to_the_sheet_that_it_met(table):
    await table.set("stun", "attribute")
    card = await damage(table, "Ivy", "scratch")
    await damage(table, "Ivy", "4 stun")
    await table.do(table.bo, "sheet set", trait="Constitution", level="Superb")
    await take_back(table, card, "Only this")
    assert await table.marks("Ivy") == {"unconscious": 1}


async def test_a_rest_that_found_nothing_to_heal_heals_what_an_undo_brings_back(table):
    await damage(table, "Ivy", "hurt")
    card = await table.do(table.gm, "heal", who="Ivy", what="all")
    await table.do(table.gm, "rest", for_="2 weeks")
    await table.press(table.gm, card, "Undo")
    assert await table.marks("Ivy") == {}


@pytest.mark.parametrize(("mods", "undone"), [((-1, None, -2), 1), ((-1, -2), 0)])
async def test_a_tag_by_hand_ends_up_as_it_was_last_given(table, mods, undone):
    cards = []
    for mod in mods:
        cards.append(
            await table.do(table.gm, "tag", who="Ivy", text="Prone", **({"mod": mod} if mod else {}))
        )
    await take_back(table, cards[undone], "Only this")
    assert (await table.do(table.bo, "status")).text.count("Prone") == 1
    assert "Prone −2" in await table.do(table.bo, "status")


async def test_nobody_is_said_to_wake_who_was_never_out(table):
    card = await damage(table, "Ivy", "unconscious")
    await table.do(table.gm, "aid", who="Ivy")
    await take_back(table, card, "Only this")
    assert "was awake" in await table.do(table.gm, "table log")
