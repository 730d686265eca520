"""A fight played from the board."""

import json
import re

import pytest

from tests import says
from tests.play.table import is_refusal
from tests.play.test_erasing import erase
from tests.play.test_privacy import everything_stored

HERO = "{}\nDodge: Fair\nSword: Fair\nWeapon: Sword +1\nAttack: Sweep +1, Poor area, skill Sword"
HIT = "+000 0000 0000"


@pytest.fixture
async def ready(empty):
    """Ash, Birch and Cedar, and Rime with four goons. All are Fair, so blank dice miss."""
    empty.cy = empty.member("cy")
    empty.players = [empty.ann, empty.bo, empty.cy]
    for member, name in zip(empty.players, ("Ash", "Birch", "Cedar"), strict=True):
        await empty.register(member, HERO.format(name))
    await empty.npc("Rime", "Fair; weapon Lance +1")
    await empty.npc("Goon", "Fair; weapon Club +1", count=4)
    return empty


@pytest.fixture
async def brawl(ready):
    await ready.do(ready.gm, "fight start")
    return ready


async def all_done(table):
    for member in table.players:
        await table.tap(member, "Done")


def targets_on(card):
    """By attacker."""
    return dict(re.findall(r"(\w+(?: \d)?) (?:hits|misses) (\w+)", card.text))


async def test_four_rounds_take_sixteen_taps_and_leave_sixteen_cards(brawl):
    messages, inputs = len(brawl.messages()), brawl.inputs
    for _ in range(4):
        for member in brawl.players:
            await brawl.tap(member, "Rime")
        await brawl.tap(brawl.gm, "Foes attack")
    assert (brawl.inputs - inputs, len(brawl.messages()) - messages) == (16, 16)
    assert "Round 4 · the foes' turn" in brawl.board()


async def test_a_tap_uses_the_last_attack_and_a_group_takes_what_that_reaches(brawl):
    await brawl.do(brawl.gm, "damage", who="Goon 1", amount="incapacitated")
    assert "Goon 1" not in brawl.board().buttons
    assert says.missed("Ash", "Goon 2") in await brawl.tap(brawl.ann, "Goon")
    await brawl.do(brawl.ann, "attack", target="Rime", with_="Sweep")
    await brawl.do(brawl.ann, "attack", target="Rime", with_="Great +9", mod=-9)  # made up, so not kept
    await brawl.next_turn(2)
    await brawl.restart()
    assert "Ash hits 0 of 3" in await brawl.tap(brawl.ann, "Goon")


async def test_the_turn_passes_only_when_those_next_press(brawl):
    for member in brawl.players:
        assert brawl.gm.id not in brawl.board().pings
        card = await brawl.tap(member, "Rime")
    assert brawl.board().pings == {brawl.gm.id}
    assert all(text in brawl.board() for text in ("the heroes' turn", "Next up: the foes", "▸ Rime"))
    assert says.hit("Cedar", "Rime") in await brawl.press(brawl.cy, card, "Fudge +1")
    await brawl.do(brawl.gm, "attack", who="Rime", target="Ash")
    assert "the heroes' turn" in brawl.board()
    await brawl.tap(brawl.gm, "Foes attack")
    assert brawl.board().pings == {member.id for member in brawl.players}
    await brawl.tap(brawl.bo, "Done")
    assert "Round 2 · the heroes' turn" in brawl.board()
    assert not brawl.board().pings - {member.id for member in brawl.players}


async def test_undo_takes_back_the_turn_that_a_press_passed_unless_it_has_been_played_in(brawl):
    await all_done(brawl)
    before = await brawl.export()
    brawl.dice(HIT * 5)
    card = await brawl.tap(brawl.gm, "Foes attack")
    after = await brawl.export()
    await brawl.press(brawl.gm, card, "Undo")
    assert (await brawl.export(), brawl.last_public.id) == (before, card.id)
    await brawl.press(brawl.gm, card, "Redo")
    assert await brawl.export() == after
    first = await brawl.tap(brawl.ann, "Rime")
    await brawl.tap(brawl.bo, "Goon 1")
    await brawl.press(brawl.gm, first, "Undo")
    assert all(text in brawl.board() for text in ("Round 2 · the heroes' turn", "▸ Ash"))


async def test_one_who_has_acted_is_asked_and_the_question_leaves_nothing(brawl):
    await brawl.tap(brawl.ann, "Rime")
    asked = await brawl.tap(brawl.ann, "Goon 1")
    assert (asked.private, "Ash has acted" in asked) == (True, True)
    await brawl.press(brawl.ann, asked, "No")
    asked = await brawl.tap(brawl.ann, "Goon 1")
    again = asked.button("Attack again")
    assert says.missed("Ash", "Goon 1") in await brawl.press(brawl.ann, asked, "Attack again")
    assert asked.id not in [message.id for message in brawl.messages()]
    assert is_refusal(await brawl.press_stale(brawl.ann, asked, again), because="done already")


async def test_a_double_tap_neither_acts_for_a_second_character_nor_in_the_next_round(brawl):
    await brawl.register(brawl.ann, HERO.format("Aspen"))
    await brawl.do(brawl.gm, "fight add", who="Aspen")
    await brawl.do(brawl.gm, "damage", who="foes", amount="stunned")
    for member, label, second_tap in [
        (brawl.ann, "Rime", "counted already"),
        (brawl.ann, "Done", "counted already"),
        (brawl.bo, "Done", "counted already"),
        (brawl.cy, "Goon 1", "Cedar has acted"),
    ]:
        board = brawl.board()
        button = board.button(label)
        await brawl.tap(member, label)
        before = await brawl.export()
        assert second_tap in await brawl.press_stale(member, board, button)
        assert await brawl.export() == before
    assert "Next up: the heroes, in round 2" in brawl.board()
    await brawl.tap(brawl.cy, "Goon 2")
    assert "Round 2 · the heroes' turn" in brawl.board()


async def test_a_press_is_not_spent_on_a_foe_who_has_just_fallen(brawl):
    board = brawl.board()
    await brawl.do(brawl.gm, "damage", who="Rime", amount="unconscious")
    assert is_refusal(await brawl.press_stale(brawl.ann, board, board.button("Rime")), because="no longer")
    assert "▸ Ash" in brawl.board()


async def test_foes_strike_back_at_whoever_last_attacked_them_and_the_rest_spread(brawl):
    await brawl.npc("Nightjar", "Superb", hidden=True)
    await brawl.do(brawl.gm, "fight add", who="Nightjar")
    for member, foe in zip(brawl.players, ("Rime", "Rime", "Goon 4"), strict=True):
        await brawl.tap(member, foe)
    await brawl.do(brawl.gm, "damage", who="Goon 2", amount="stunned")
    card = await brawl.tap(brawl.gm, "Foes attack")
    assert targets_on(card) == {"Rime": "Birch", "Goon 1": "Ash", "Goon 3": "Ash", "Goon 4": "Cedar"}
    assert "Something" not in brawl.public
    assert is_refusal(await brawl.tap(brawl.gm, "Foes attack"), because="Every foe has acted")


async def test_foes_pass_over_a_hero_whom_one_of_them_has_just_felled(brawl):
    await brawl.do(brawl.ann, "attack", target="Goon, Rime", with_="Sweep")
    brawl.dice("++++ ---- ++++")
    card = await brawl.tap(brawl.gm, "Foes attack")
    assert list(targets_on(card).values()) == ["Ash", "Birch", "Cedar", "Birch", "Cedar"]
    assert brawl.die.drawn == 12 + 4 * 8
    assert brawl.ann.id in brawl.board().pings
    await brawl.press(brawl.ann, card, "Soften")
    assert list(targets_on(card).values()) == ["Ash", "Birch", "Cedar", "Birch", "Cedar"]


async def test_foes_who_attack_early_cost_the_heroes_nothing(brawl):
    await brawl.tap(brawl.gm, "Foes attack")
    assert all(text in brawl.board() for text in ("Round 1 · the heroes' turn", "▸ Ash"))
    await all_done(brawl)
    assert "Next up: the heroes, in round 2" in brawl.board()


async def test_by_initiative_the_npcs_play_up_to_the_next_player(ready):
    await ready.set("order", "initiative")
    ready.dice(
        "+000 -000 --00 ++00 0000 0000 ---0 ---0"
    )  # Rime, Ash, Goon 1 and 2, Birch, Cedar, Goon 3 and 4
    await ready.do(ready.gm, "fight start")
    assert "Rime misses" in await ready.tap(ready.gm, "Foes attack")
    assert ready.board().pings == {ready.ann.id}
    await ready.tap(ready.ann, "Goon 2")
    before = await ready.export()
    card = await ready.tap(ready.gm, "Foes attack")
    assert targets_on(card) == {"Goon 1": "Ash", "Goon 2": "Ash"}
    assert all(text in ready.board() for text in ("Goon 2's turn", "Next up: Birch"))
    assert is_refusal(await ready.tap(ready.gm, "Foes attack"), because="before the next player's turn")
    await ready.press(ready.gm, card, "Undo")
    assert await ready.export() == before
    await ready.tap(ready.gm, "Foes attack")
    await ready.tap(ready.bo, "Done")
    await ready.tap(ready.cy, "Done")
    assert list(targets_on(await ready.tap(ready.gm, "Foes attack"))) == ["Goon 3", "Goon 4", "Rime"]
    assert "Round 2 · Rime's turn" in ready.board()


async def test_those_who_are_down_for_good_get_no_turn(ready):
    await ready.set("order", "initiative")
    await ready.do(ready.gm, "fight start")
    await ready.do(ready.gm, "damage", who="Birch", amount="incapacitated")
    await ready.do(ready.gm, "damage", who="Cedar", amount="unconscious")
    assert "Cedar's turn" in await ready.next_turn()


async def test_nobody_is_called_and_no_turn_passes_while_an_attack_waits(brawl):
    await brawl.set("defense_rolls", "player")
    await all_done(brawl)
    card = await brawl.tap(brawl.gm, "Foes attack")
    assert brawl.board().pings == {member.id for member in brawl.players}
    assert "Next up" not in brawl.board()
    assert is_refusal(await brawl.tap(brawl.ann, "Next"), because="before all who are up")
    assert "Ash has acted" in await brawl.tap(brawl.ann, "Rime")
    for member in brawl.players:
        await brawl.press(member, card, "Dodge")
    assert brawl.board().pings == {member.id for member in brawl.players}
    assert "Round 2 · the heroes' turn" in await brawl.tap(brawl.ann, "Next")


async def test_in_simultaneous_combat_a_foe_who_fought_back_has_acted(brawl):
    await brawl.set("combat", "simultaneous")
    for member, foe in zip(brawl.players, ("Rime", "Goon 1", "Goon 2"), strict=True):
        await brawl.tap(member, foe)
    assert list(targets_on(await brawl.tap(brawl.gm, "Foes attack"))) == ["Goon 3", "Goon 4"]


async def test_a_crowd_goes_into_selects_and_its_group_keeps_a_button(brawl):
    await brawl.npc("Rat", "Fair", count=25)
    board = brawl.board()
    assert {"Rime", "Goon", "Rat"} <= board.buttons.keys()
    assert says.missed("Ash", "Rat 25") in await brawl.choose(brawl.ann, board, "Rat 25", "Rat 25")
    assert len(targets_on(await brawl.tap(brawl.gm, "Foes attack"))) == 30


async def test_a_foe_who_was_left_out_or_taken_out_stays_out(ready):
    await ready.do(ready.gm, "fight start", who="heroes, Goon")
    await ready.npc("Imp", "Fair", count=2)
    await ready.do(ready.gm, "fight add", who="Imp 2")
    await ready.do(ready.gm, "fight remove", who="Imp 2, Goon")
    assert [label for label in ready.board().buttons if label.startswith(("Rime", "Goon", "Imp"))] == [
        "Imp 1"
    ]
    assert "Imp 1 misses" in await ready.tap(ready.gm, "Foes attack")


async def test_a_gm_who_presses_a_foe_is_asked_which_hero_attacks(brawl):
    asked = await brawl.tap(brawl.gm, "Goon 3")
    assert says.missed("Birch", "Goon 3") in await brawl.press(brawl.gm, asked, "Birch")
    assert not [message for message in brawl.messages() if message.id == asked.id]


async def test_a_player_undoes_their_own_done(brawl):
    await brawl.tap(brawl.ann, "Done")
    assert "Ash is done" in await brawl.do(brawl.ann, "undo")
    assert "▸ Ash" in brawl.board()


async def test_a_group_spreads_its_attacks_over_those_standing(brawl):
    await brawl.do(brawl.gm, "damage", who="Birch", amount="unconscious")
    card = await brawl.do(brawl.gm, "attack", who="Goon", target="heroes", spread=True, note="They *rush* in")
    assert list(targets_on(card).values()) == ["Ash", "Cedar", "Ash", "Cedar"]
    assert "They *rush* in" in card.markup
    await brawl.refused(brawl.ann, "attack", target="Goon", spread=True, because="Name a group in who")
    await brawl.refused(brawl.gm, "attack", who="Goon", target="foes", spread=True, because="none of the")
    await brawl.refused(brawl.ann, "attack", target="Rime", note="a" * 1_001, because="at most 1000")


async def test_a_second_hero_acts_in_a_round_that_the_first_began(ready):
    await ready.register(ready.ann, HERO.format("Aspen"))
    await ready.do(ready.gm, "fight start", who="Ash, Aspen, Rime")
    await ready.tap(ready.gm, "Next")
    await ready.tap(ready.gm, "Foes attack")
    for hero in ("Aspen", "Ash"):
        assert f"{hero} misses Rime" in await ready.tap(ready.ann, "Rime")


@pytest.mark.parametrize("order", ["sides", "initiative"])
async def test_a_second_wave_gets_its_turn(ready, order):
    await ready.set("order", order)
    await ready.do(ready.gm, "fight start", who="heroes, Rime")
    await ready.do(ready.gm, "damage", who="Rime", amount="incapacitated")
    await ready.npc("Imp", "Fair", count=2)
    await all_done(ready)
    assert ready.board().pings == {ready.gm.id}
    assert list(targets_on(await ready.tap(ready.gm, "Foes attack"))) == ["Imp 1", "Imp 2"]


async def test_a_spread_passes_over_a_hidden_ally(brawl):
    await brawl.npc("Ghost", "Fair", hidden=True, side="heroes")
    await brawl.do(brawl.gm, "attack", who="Goon", target="heroes", spread=True)
    assert list(targets_on(brawl.last_public).values()) == ["Ash", "Birch", "Cedar", "Ash"]


async def test_the_foes_call_an_appointed_gm_if_the_starter_is_one_no_longer(brawl):
    await brawl.do(brawl.gm, "table gm", who=brawl.ann)
    await all_done(brawl)
    assert brawl.board().pings == {brawl.ann.id}


async def test_a_rewind_takes_back_the_turn_that_its_card_passed(brawl):
    await all_done(brawl)
    before = await brawl.export()
    brawl.dice(HIT)
    card = await brawl.tap(brawl.gm, "Foes attack")
    await brawl.do(brawl.gm, "damage", who="Ash", amount="hurt")
    await brawl.press(brawl.gm, await brawl.press(brawl.gm, card, "Undo"), "Rewind")
    assert await brawl.export() == before


async def test_an_export_keeps_what_the_board_remembers(brawl):
    await brawl.do(brawl.cy, "attack", target="Rime", with_="Sweep")
    await brawl.npc("Imp", "Fair")
    file = ("table.json", json.dumps(await brawl.export()).encode())
    brawl.channel = brawl.guild.create_text_channel("elsewhere")
    await brawl.do(brawl.gm, "table import", file=file)
    targets = targets_on(await brawl.tap(brawl.gm, "Foes attack"))
    assert (targets["Rime"], "Imp" in targets) == ("Cedar", True)
    await brawl.next_turn(2)
    assert "Cedar hits 0 of 4" in await brawl.tap(brawl.cy, "Goon")


async def test_a_press_leaves_no_trace_of_a_member_who_is_erased(brawl):
    await brawl.tap(brawl.ann, "Rime")
    await erase(brawl, brawl.ann)
    assert str(brawl.ann.id) not in await everything_stored(brawl)


async def test_a_typed_answer_to_the_next_rounds_call_says_which_round_it_counts_in(fight):
    fight.dice("---- ++++")
    assert "counts in round" not in await fight.do(fight.ann, "attack", target="Rime")
    await fight.tap(fight.bo, "Done")
    fight.dice("---- ++++")
    assert "counts in round" not in await fight.do(fight.gm, "attack", who="Rime", target="Ivy")
    assert "in round 2" in fight.board()
    fight.dice("---- ++++")
    typed = await fight.do(fight.ann, "attack", target="Rime")
    assert "This counts in round 1" in typed
    await fight.press(fight.ann, typed, "Fudge +1")
    assert "This counts in round 1" in typed
    assert "counts in round" not in await fight.tap(fight.bo, "Rime")
