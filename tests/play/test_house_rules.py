"""Each value of each setting changes an outcome. Those that change a blow are in rules/test_settings.py."""

from parsing.settings import SETTINGS
from tests import says
from tests.characters import RIME


async def test_rules_are_listed_changed_and_undone(table):
    await table.set("graze", "on")
    rules = await table.do(table.ann, "table rules")
    assert SETTINGS["graze"].meaning in rules
    assert "graze on" in rules
    await table.do(table.gm, "undo")
    assert "plays supers" in await table.do(table.ann, "table rules")
    await table.refused(
        table.gm, "table set", setting="stun", value="x", because="track, tally, attribute or off"
    )
    await table.refused(table.gm, "table set", setting="wibble", value="on", because="defense_rolls")
    await table.refused(table.gm, "table set", setting="stun boxes", value="2/0/2/2", because="1 to 9")
    await table.refused(table.ann, "table preset", name="core", because="Only a GM")
    assert await table.suggest(table.gm, "table set", "value", "", setting="order") == ["sides", "initiative"]


async def test_no_change_of_rules_erases_a_mark(fight):
    for _ in range(3):
        await fight.do(fight.gm, "damage", who="Ivy", amount="1 lethal")
    await fight.set("wound_boxes", "1/1/1/1/1")
    await fight.do(fight.gm, "damage", who="Ivy", amount="1 wound")
    assert await fight.marks("Ivy") == {"scratch": 3, "hurt": 1, "shocked": 2, "in_pain": 1}
    await fight.refused(fight.gm, "table preset", name="fadad", because="while anyone carries some: Ivy")


async def test_a_change_of_stun_model_is_undone_with_the_stun_marked_under_it(table):
    change = await table.do(table.gm, "table set", setting="stun", value="tally")
    await table.do(table.gm, "damage", who="Ivy", amount="3 stun")
    assert "Rewind: undo all 2" in (await table.press(table.gm, change, "Undo")).buttons


async def test_pvp_lets_players_attack_each_other(table):
    await table.set("pvp", "on")
    assert says.hit("Blaze", "Ivy") in await table.do(table.ann, "attack", target="Ivy")


async def test_public_npc_numbers(table):
    await table.set("npc_numbers", "public")
    await table.npc("Rime", RIME)
    card = await table.do(table.ann, "attack", target="Rime", mod=1)
    assert "+ 1 margin − 3 armour = 4" in card
    assert "Details" not in card.buttons
    assert not (await table.do(table.ann, "odds", target="Rime")).private


async def test_initiative_is_rolled_once_and_ties_go_to_heroes(table):
    await table.set("order", "initiative")
    await table.npc("Rime", RIME)
    table.dice("-000 ++00 0000")
    assert "Ivy's turn" in await table.do(table.gm, "fight start")
    for turn in ("Round 1 · Rime's", "Round 1 · Blaze's", "Round 2 · Ivy's"):
        assert turn in await table.next_turn()
    assert table.die.drawn == 12


async def test_a_push_roll_can_fail_unless_a_gm_calls_it_heroic(table):
    await table.set("push_roll", "on")
    assert "can't find the will" in await table.do(table.gm, "attack", who="Blaze", target="Ivy", push=1)
    assert "Power Level stands" not in await table.do(table.ann, "status")
    assert "1 push" in await table.do(table.gm, "attack", who="Blaze", target="Ivy", push=1, heroic=True)


async def test_criticals(table):
    for value, natural, margin in [
        ("natural", True, False),
        ("margin", False, True),
        ("both", True, True),
        ("off", False, False),
    ]:
        await table.set("criticals", value)
        table.dice("----")
        assert ("Critical failure" in await table.do(table.ann, "roll", what="Superb vs Fair")) == natural
        assert ("Critical success" in await table.do(table.ann, "roll", what="Superb vs Mediocre")) == margin


async def test_legendary_spellings_and_a_tables_own_words(table):
    for value, word in [
        ("ordinal", "Legendary 2nd (+5)"),
        ("off", "Superb+2 (+5)"),
        ("plus", "Legendary+1 (+5)"),
    ]:
        await table.set("legendary", value)
        assert word in await table.do(table.ann, "roll", what="Legendary 2nd")
    await table.set("ladder", "Dire, Bad, Poor, Okay, Fine, Très bien, Super, Epic")
    assert "Dodge: Fine (+1)" in await table.do(table.ann, "roll", what="Dodge")
    assert "= Super (+3)\nNeeded Très bien (+2)" in await table.do(
        table.ann, "roll", what="Superb vs tres bien"
    )
    await table.register(table.ann, "Kit\nSwim: Epic\nClimb: Bad")
    await table.do(
        table.ann, "sheet import", file=("kit.txt", (await table.do(table.ann, "sheet export")).file)
    )
    assert (await table.character("Kit"))["traits"] == {"Swim": 4, "Climb": -2}


async def test_starting_fudge_points(table):
    await table.set("fudge_points", "5")
    await table.register(table.ann, "Kit")
    await table.register(table.ann, "Pip\nFudge Points: 1")
    await table.paste(table.ann, await table.open(table.ann, "sheet edit"), "Pip\nFudge Points: 9")
    assert [await table.pool(name, "fudge") for name in ("Blaze", "Kit", "Pip")] == [3, 5, 1]


async def test_odds_are_charts_that_draw_no_dice(table):
    table.dice("")
    assert "81.5% to succeed" in await table.do(table.ann, "odds", what="Good vs Fair")
    assert "Tie" in await table.do(table.gm, "odds", who="Blaze", what="Dodge", vs="Ivy")
    assert "41.7% to succeed" in await table.do(table.ann, "odds", what="2d6 vs 8")
    attack = await table.do(table.gm, "odds", who="Blaze", target="Ivy")
    assert "73.9% to hit" in attack
    rows = [line for line in attack.text.splitlines() if line.endswith("%")]
    assert len(rows) > 8
    assert max(map(len, rows)) <= 29
    assert table.die.drawn == 0
    await table.refused(table.ann, "odds", what="100d1000", because="5,000")


async def test_luck_tells_loaded_dice_from_fair_ones(table):
    for member, faces in [(table.ann, "++++"), (table.bo, "+-0+"), (table.bo, "-0-+")] * 5:
        table.dice(faces)
        await table.do(member, "roll", what="Dodge")
    assert "Unusually lucky" in await table.do(table.bo, "luck", who="Blaze")
    assert "Nothing unusual" in await table.do(table.bo, "luck", who="Ivy")
    assert "15 rolls" in await table.do(table.bo, "luck")
