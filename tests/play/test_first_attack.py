"""What a character fights with, when its sheet lists skills and no weapons."""

import pytest

from tests import says
from tests.play.table import is_refusal

TOLLY = "Tolly\nBow: Good\nStaff: Great\nDodge: Fair"
MOOSE = "Moose\nStrength: Great\nScale: 1\nBrawling: Good\nSword: Good\nPistol: Good\nGlima: Good"


@pytest.fixture
async def duel(empty):
    """Core Fudge, where damage is the margin plus the potential."""
    await empty.do(empty.gm, "table preset", name="core")
    await empty.npc("Dummy", "Fair")
    return empty


async def attack(table, **options):
    return await table.do(table.ann, "attack", target="Dummy", **options)


@pytest.mark.parametrize(
    "skill",
    [
        "Karate",
        "Bite",
        "Combat",
        "One-handed Sword",
        "Melee Weapon (Axe)",
        "Archery",
        "Energy Weapons",
        "Hand-to-hand",
        "Sword and Shield",
    ],
)
async def test_the_one_fighting_skill_attacks(duel, skill):
    review = await duel.register(duel.ann, f"Kat\n{skill}: Superb\nFire Fighting: Legendary\nDodge: Fair")
    assert f"Attacks with {skill}: Superb" in review
    assert f"{skill}: Superb" in await attack(duel)
    assert await duel.marks("Dummy") == {"hurt": 1}


async def test_the_review_asks_which_of_several(duel):
    review = await duel.register(duel.ann, TOLLY)
    await duel.choose(duel.ann, review, "Attacks with", "Bow")
    assert "Bow: Good" in await attack(duel)
    assert b"Attacks with: Bow" in (await duel.do(duel.ann, "sheet export")).file
    assert await duel.suggest(duel.ann, "attack", "with", "") == ["Bow", "Staff", "Unarmed"]


async def test_the_first_attack_asks_and_one_press_attacks_once(duel):
    await duel.register(duel.ann, TOLLY)
    asked = await duel.refused(duel.ann, "attack", target="Dummy", note="Hup!", because="attack with?")
    button = asked.button("Bow")
    await duel.restart()
    card = await duel.press(duel.ann, asked, "Bow")
    assert all(text in card for text in ("Bow: Good", "Hup!"))
    assert is_refusal(await duel.press_stale(duel.ann, asked, button), because="no longer have that question")
    await duel.press(duel.ann, card, "Fudge +1")
    await duel.press(duel.gm, card, "Undo")
    assert await duel.marks("Dummy") == {}
    assert "Bow: Good" in await attack(duel)


async def test_a_tap_asks_too(duel):
    await duel.register(duel.ann, TOLLY)
    await duel.do(duel.gm, "fight start")
    card = await duel.press(duel.ann, await duel.tap(duel.ann, "Dummy"), "Staff")
    assert "Staff: Great" in card
    assert "has acted" in await duel.tap(duel.ann, "Dummy")


async def test_a_borrowers_choice_is_remembered_and_leaves_the_sheet(duel):
    await duel.register(duel.bo, TOLLY)
    await duel.do(duel.bo, "sheet lend", to=duel.ann)
    await duel.press(duel.ann, await attack(duel), "Bow")
    assert "Bow: Good" in await attack(duel)
    assert "not chosen yet" in await duel.do(duel.bo, "sheet show")


async def test_the_first_card_offers_a_damage_bonus(duel):
    await duel.register(duel.ann, TOLLY + "\nAttacks with: Staff")
    card = await attack(duel, with_="Bow")
    await duel.fill_in(duel.ann, card, "Damage bonus", bonus="2", strength=["yes"])
    again = await attack(duel, with_="Bow")
    assert await duel.marks("Dummy") == {"scratch": 1, "hurt": 1}
    assert "Damage bonus…" not in again.buttons
    assert "Staff: Great" in await attack(duel)


async def test_with_no_fighting_skill_the_card_says_so_and_offers_any(duel):
    await duel.register(duel.ann, "Ragna\nGlima: Superb\nDodge: Fair")
    card = await attack(duel)
    assert "Brawling untrained" in card
    await duel.choose(duel.ann, await duel.press(duel.ann, card, "Attack with"), "Attack with", "Glima")
    assert "Glima: Superb" in await attack(duel)


async def test_a_chosen_skill_whose_name_does_not_tell_is_asked_about_strength(duel):
    await duel.register(duel.ann, "Zed\nStrength: Poor\nBrawling: Poor\nFireball: Superb")
    skills = await duel.press(duel.ann, await attack(duel), "Attack with")
    await duel.choose(duel.ann, skills, "Attack with", "Fireball")
    await duel.press(duel.ann, skills, "Leave them out")
    await attack(duel)
    assert await duel.marks("Dummy") == {"hurt": 1}


async def test_a_weapon_rolls_the_skill_that_plainly_covers_it_or_is_offered_one(duel):
    await duel.register(
        duel.ann, "Odo\nSwordsmanship: Great\nKnife: Superb\nWeapon: Rapier +2\nWeapon: Mace +3"
    )
    assert "Swordsmanship: Great" in await attack(duel)
    card = await attack(duel, with_="Mace")
    await duel.choose(duel.ann, await duel.press(duel.ann, card, "Attack with"), "Attack with", "Knife")
    assert "Knife: Superb" in await attack(duel, with_="Mace")


@pytest.mark.parametrize("lines", ["Spear: Great\nOffensive: +2", "Combat Skill: Great\nAttack: Bite +2"])
async def test_a_stat_blocks_damage_goes_with_its_fighting_skill(duel, lines):
    await duel.register(duel.ann, f"Grub\n{lines}")
    await attack(duel)
    assert await duel.marks("Dummy") == {"hurt": 1}


async def test_an_npc_takes_its_best_skill_and_only_the_gm_is_told(empty):
    await empty.register(empty.ann, "Pim\nCooking: Good")
    await empty.npc("Wolf", "Claws: Fair; Bite: Great; Tracking: Superb")
    await empty.do(empty.gm, "fight start", first="foes")
    card = await empty.tap(empty.gm, "Foes attack")
    assert says.hit("Wolf", "Pim") in card
    assert "untrained" in card  # Pim's Dodge
    assert "Wolf attacks with Bite, their best fighting skill" in await empty.press(empty.gm, card, "Details")
    assert "best fighting skill" not in empty.public


async def test_a_line_for_each_attack_still_says_that_a_hero_is_untrained(empty):
    await empty.register(empty.ann, "Pim\nCooking: Good")
    await empty.npc("Rat", "Terrible", count=2)
    card = await empty.do(empty.gm, "attack", who="Rat", target="Pim")
    assert card.text.count("Dodge untrained") == 2


@pytest.mark.parametrize(
    ("typed", "marks"),
    [
        ("Brawling", {"hurt": 1}),  # 1 margin + 2 Strength + 1 Scale
        ("Sword +3", {"incapacitated": 1}),
        ("Pistol +3", {"hurt": 1}),
        ("Good +3", {"hurt": 1}),
        ("Glima +3 mental", {"hurt": 1}),
    ],
)
async def test_a_skill_adds_strength_and_scale_as_its_weapon_would(duel, typed, marks):
    await duel.register(duel.ann, MOOSE)
    await attack(duel, with_=typed)
    assert await duel.marks("Dummy") == marks


@pytest.mark.parametrize(
    ("answer", "marks"), [("Add them: +6", {"incapacitated": 1}), ("Leave", {"hurt": 1})]
)
async def test_strength_is_asked_about_where_the_name_does_not_tell(duel, answer, marks):
    await duel.register(duel.ann, MOOSE)
    await duel.press(duel.ann, await attack(duel, with_="Glima +3"), answer)
    assert await duel.marks("Dummy") == marks


async def test_strength_is_not_asked_about_where_it_changes_nothing(duel):
    await duel.register(duel.ann, "Ragna\nGlima: Good")
    assert "Glima: Good" in await attack(duel, with_="Glima +3")


async def test_a_skill_fights_back(duel):
    await duel.set("combat", "simultaneous")
    await duel.register(duel.ann, "Kat\nKarate: Superb")
    await duel.do(duel.gm, "attack", who="Dummy", target="Kat")
    assert await duel.marks("Dummy") == {"hurt": 1}


async def test_a_tap_attacks_with_the_character_in_use_and_then_with_the_other(duel):
    await duel.register(duel.ann, "Old\nSword: Good")
    await duel.do(duel.gm, "fight start")
    await duel.register(duel.ann, "New\nAxe: Great")
    await duel.do(duel.ann, "board")
    card = await duel.tap(duel.ann, "Dummy")
    assert all(text in card for text in (says.hit("New", "Dummy"), "New joins the fight"))
    assert says.hit("Old", "Dummy") in await duel.tap(duel.ann, "Dummy")


async def test_odds_of_an_attacks_name_have_the_attacks_figure_too(table):
    card = await table.do(table.ann, "odds", what="Flame Blast", vs="Good")
    assert all(text in card for text in ("81.5% to succeed", "on a Good defender: 58.4% to hit"))
    assert "to hit" not in await table.do(table.ann, "odds", what="Dodge vs Good")
    assert "41.5% to hit" in await table.do(table.bo, "odds", what="Knife vs Fair")


async def test_a_player_supposes_a_level_for_an_npc(fight):
    asked = await fight.refused(fight.ann, "odds", target="Rime", because="are for GMs")
    assert "58.4% to hit" in await fight.press(fight.ann, asked, "Good")
    assert "41.6% to hit" in await fight.press(fight.ann, asked, "Great")
    asked = await fight.refused(fight.ann, "odds", what="Dodge vs Rime", because="are for GMs")
    assert "41.6% to succeed" in await fight.press(fight.ann, asked, "Good")
