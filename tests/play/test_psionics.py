"""Powers that act by themselves, what a power refuses, and the helpless."""

import pytest

from tests.play.minds import PSIONICIST, copy_of, next_round, only_this, seat_minds, tags
from tests.play.test_panel import ELSE


@pytest.fixture
async def table(empty):
    return await seat_minds(empty)


async def use(table, power, **options):
    return await table.do(table.bo, "psi use", power=power, **options)


async def burning_ogre(table, **options):
    await table.do(table.gm, "fight start")
    return await use(table, "Molecular Agitation", target="Ogre", **options)


# Molecular Agitation


async def test_a_burn_grows_each_round_until_it_cannot_be_paid_for(table):
    await table.npc("Knight", "Fair; armor +5")
    await table.do(table.gm, "fight start")
    assert "Knight burns" in await use(table, "Molecular Agitation", target="Knight")
    await next_round(table, 2)
    assert await table.marks("Knight") == {"scratch": 2, "hurt": 1}
    await table.restart()
    abroad = await copy_of(table)
    for game in (table, abroad):
        await next_round(game, 3)
        assert set(await game.marks("Knight")) >= {"very_hurt", "incapacitated", "near_death"}
        assert "can't keep up Molecular Agitation" in await next_round(game)
        assert (await tags(game, "Knight"), await game.pool("Seer", "psp")) == ([], 5)


async def test_touching_the_heated_thing_burns_from_the_third_round(table):
    await burning_ogre(table, touching=True)
    await next_round(table)
    assert await table.marks("Ogre") == {}
    await next_round(table, 2)
    assert await table.marks("Ogre") == {"scratch": 2}


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("psi stop", {"who": "Seer"}),
        ("tag", {"who": "Ogre", "text": "Heated"}),
        ("rest", {"who": "Ogre", "for_": "1 minute"}),
        ("rest", {"who": "Seer", "for_": "1 minute", "how": "sitting"}),
    ],
)
async def test_the_burn_and_the_power_end_together(table, command, options):
    await burning_ogre(table)
    before = await table.export()
    await table.do(table.gm, command, **options)
    assert (await tags(table, "Ogre"), await tags(table, "Seer")) == ([], [])
    assert await table.pool("Seer", "psp") == 35
    await table.do(table.gm, "undo")
    assert await table.export() == before


async def test_the_power_ends_when_its_victim_is_gone(table):
    await burning_ogre(table)
    assert "Seer's Molecular Agitation ends" in await table.do(table.gm, "npc remove", who="Ogre")
    assert await tags(table, "Seer") == []


async def test_a_point_starts_the_burn_and_an_undo_carries_it(table):
    await table.do(table.gm, "fight start")
    hurt = await table.do(table.gm, "damage", who="Ogre", amount="hurt")
    table.dice("---0")
    await table.press(table.bo, await use(table, "Molecular Agitation", target="Ogre"), "Fudge +1")
    await next_round(table, 2)
    assert await table.marks("Ogre") == {"scratch": 2, "hurt": 1, "very_hurt": 1}
    await only_this(table, hurt)
    assert (await table.marks("Ogre"), await tags(table, "Ogre")) == (
        {"scratch": 2, "hurt": 1},
        ["Heated"],
    )


async def test_a_hidden_user_burns_without_being_named(table):
    await table.npc("Lurker", PSIONICIST, hidden=True)
    await table.do(table.gm, "fight start")
    await table.do(table.gm, "psi use", who="Lurker", power="Molecular Agitation", target="Joe")
    assert "Joe burns (round 2" in await next_round(table)
    await table.do(table.gm, "psi stop", who="Lurker")
    assert "Lurker" not in table.public
    assert "Agitation" not in table.public


async def test_an_object_is_only_named(table):
    await table.npc("Door", "Fair; object")
    assert "activates Molecular Agitation on Door" in await use(table, "Molecular Agitation", target="Door")
    assert (await table.marks("Door"), await tags(table, "Seer")) == ({}, ["Molecular Agitation"])


# Detonate


async def test_detonate_slays_skeletons_and_zombies_and_blasts_the_rest(table):
    await table.npc("Skeleton", "Fair; armor +9", count=2, minion=True)
    for name in ("Zombie Ogre", "Zombie Hunter"):
        await table.npc(name, "Fair")
    await table.do(table.gm, "fight start")
    before = await table.export()
    table.dice("--00")
    card = await use(table, "Detonate", target="Skeleton, Zombie Ogre, Zombie Hunter")
    assert await table.marks("Skeleton 1") == {}
    await table.press(table.bo, card, "Fudge +1")
    for name in ("Skeleton 1", "Skeleton 2", "Zombie Ogre"):
        assert f"{name} is slain outright" in card
        assert await table.marks(name) == {"near_death": 1}
    assert await table.marks("Zombie Hunter") == {"hurt": 1}
    assert "Zombie Ogre" not in table.board().buttons
    await table.press(table.gm, card, "Undo")
    assert await table.export() == before


async def test_a_hidden_zombie_is_slain_unseen(table):
    await table.npc("Zombie", "Fair", hidden=True)
    await table.do(table.gm, "psi use", who="Seer", power="Detonate", target="Zombie")
    assert await table.marks("Zombie") == {"near_death": 1}
    assert "Zombie" not in table.public


# Activation


async def test_what_a_power_cannot_use_is_refused_before_spending(table):
    for power, options, cause in [
        ("Biofeedback", {"target": "Joe"}, "takes no target"),
        ("Complete Healing", {"target": "Joe"}, "takes no target"),
        ("Mind Blank", {"target": "Ogre"}, "takes no target"),
        ("Shadow Form", {"target": "Joe, Ogre"}, "takes one target"),
        ("Molecular Manipulation", {"target": "Ogre"}, "works on objects"),
        ("Molecular Agitation", {"target": "Joe"}, "pvp"),
        ("Molecular Agitation", {"touching": True}, "whoever touches"),
        ("Detonate", {"target": "Ogre", "aware": True}, "only for Project Force"),
        ("Levitate", {"touching": True}, "only for Molecular Agitation"),
    ]:
        await table.refused(table.bo, "psi use", power=power, because=cause, **options)
    assert "activates Shadow Form on Joe" in await use(table, "Shadow Form", target="Joe")
    assert "activates Biofeedback" in await use(table, "Biofeedback", target="Seer")


async def test_complete_healing_is_refused_only_for_one_in_the_fight(table):
    await table.do(table.gm, "fight start")
    await table.refused(table.bo, "psi use", power="Complete Healing", because="is in a fight")
    await table.do(table.gm, "fight remove", who="Seer")
    assert "activates Complete Healing" in await use(table, "Complete Healing")


async def test_a_natural_4_is_a_power_score_if_it_would_have_worked_anyway(table):
    table.dice("++++ ++++")
    assert "power score" in await use(table, "Biofeedback", mod=-4)
    assert "power score" not in await use(table, "Levitate", mod=-5)


async def test_a_second_power_in_a_round_is_remarked_on(table):
    await table.do(table.gm, "fight start")
    assert "acted this round" not in await use(table, "Biofeedback")
    assert "acted this round" in await use(table, "Levitate")
    await next_round(table)
    assert "acted this round" not in await use(table, "Chemical Simulation")


async def test_the_panel_asks_for_the_targets_that_a_power_takes(table):
    await table.do(table.gm, "fight start")
    panel = await table.tap(table.bo, "More")
    assert not [label for label in panel.options(ELSE) if "Complete Healing" in label]
    await table.choose(table.bo, panel, ELSE, "Use Double Pain (7 PSP)")
    await table.press(table.bo, panel, "Ogre")
    assert await tags(table, "Ogre") == ["Double Pain"]


async def test_a_wild_talent_is_told_how_psp_return(table):
    await table.register(table.ann, "Waif\nWild talent: Wisdom\nIté: 1\nPsi: Detonate Good")
    await table.refused(table.ann, "psi use", power="Detonate", because="/pool")


# The helpless


@pytest.mark.parametrize("rests", [False, True])
async def test_the_helpless_pay_no_upkeep(table, rests):
    await table.do(table.gm, "fight start")
    for power in ("Biofeedback", "Mind Blank"):
        await use(table, power)
    await table.do(table.gm, "damage", who="Seer", amount="incapacitated")
    told = await (table.do(table.gm, "rest", for_="1 minute", how="sitting") if rests else next_round(table))
    assert "Biofeedback ends, unpaid" in told
    assert (await tags(table, "Seer"), await table.pool("Seer", "psp")) == (["Mind Blank"], 36)


@pytest.mark.parametrize("waits", [False, True])
async def test_the_helpless_put_up_no_mode(table, waits):
    await table.do(table.gm, "sheet set", who="Seer", trait="Thought Shield", level="Superb")
    duel = {"who": "Flayer", "target": "Seer", "attack": "Ego Whip"}
    if waits:
        await table.set("defense_rolls", "player")
        card = await table.do(table.gm, "psi duel", **duel)
    await table.do(table.gm, "damage", who="Seer", amount="incapacitated")
    await table.refused(table.gm, "psi duel", defense="TS", because="can put up no mode", **duel)
    table.dice("0000")
    if waits:
        await table.press(table.bo, card, "Thought Shield")
    else:
        card = await table.do(table.gm, "psi duel", **duel)
    assert all(text in card for text in ("gets through", "helpless"))
    assert (await table.pool("Seer", "psp"), table.die.drawn) == (42, 0 if waits else 4)


async def test_ego_whip_leaves_its_penalty_until_a_rest(table):
    duel = {"who": "Flayer", "target": "Joe", "attack": "Ego Whip"}
    assert "is held off" in await table.do(table.gm, "psi duel", mod=-6, **duel)
    assert await tags(table, "Joe") == []
    for _ in range(2):
        await table.do(table.gm, "psi duel", **duel)
    assert "Willpower: Poor" in await table.do(table.ann, "roll", what="Willpower")
    await table.do(table.gm, "rest", for_="10 minutes")
    assert await tags(table, "Joe") == []
