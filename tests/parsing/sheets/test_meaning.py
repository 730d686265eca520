"""What people write is read as they meant it."""

import pytest

from parsing.sheets.checks.gaps import gaps_in
from rules.building.audit import audit
from rules.sheet import Power, Sheet
from tests.parsing.sheets.reading import read, sheet_of, written


def gear_of(body):
    return [(power.kind, power.name, power.rank) for power in sheet_of(f"Kit\n{body}").powers]


def doubts_of(body):
    reading = read(f"Kit\n{body}")
    return [doubt.why for doubt in (*reading.doubts, *gaps_in(reading.sheet))]


@pytest.mark.parametrize(
    ("body", "gear"),
    [
        ("Armor: Ring mail (-2)", [("armor", "Ring mail", 2)]),
        ("Armour: Oilskin, -1 to damage", [("armor", "Oilskin", 1)]),
        ("Gifts: Thick Fur (+2 DDF), Lucky", [("armor", "Thick Fur", 2)]),
        ("Gifts:\nThick Fur (-1 to damage)", [("armor", "Thick Fur", 1)]),
        ("Gift: Thick Fur (+2 DDF)\nArmor: Thick Fur +2", [("armor", "Thick Fur", 2)]),
        ("Powers:\nThick Fur (+2 DDF)", [("defense", "Thick Fur", 2)]),
        ("Powers:\nThick Fur (-1 to damage)", [("defense", "Thick Fur", 1)]),
        ("Attacks: Tusks\nOffensive: +5 (Tusks)", [("attack", "Tusks", 5)]),
        ("Attacks: Tusks\nTusks +3", [("attack", "Tusks", 3)]),
        ("Attacks:\nTusks\nDamage: Tusk +3", [("attack", "Tusks", 3)]),
        ("Weapons: Bow (ODF +2), Blaster dmg 3", [("weapon", "Bow", 2), ("weapon", "Blaster", 3)]),
        ("Bow (ODF +2)\nBlaster dmg 3", [("weapon", "Bow", 2), ("weapon", "Blaster", 3)]),
        ("Gear: Sabre, Helmet, Rope", [("weapon", "Sabre", 0), ("armor", "Helmet", 0)]),
        ("Gear: chainmail (+3), shield", [("armor", "chainmail", 3), ("armor", "shield", 0)]),
        ("Armor: chainmail (+3), shield", [("armor", "chainmail", 3), ("armor", "shield", 0)]),
        ("Weapon: Sabre +3, her father's", [("weapon", "Sabre", 3)]),
        ("Faults:\nSlow\nODF (unarmed) = 1 (from Strength)", [("weapon", "Unarmed", 1)]),
        ("Weapons: Sword (+2)", [("weapon", "Sword", 2)]),
        ("Weapons & Armor:\nSword +2\nLeather +1", [("weapon", "Sword", 2), ("armor", "Leather", 1)]),
        ("Weapons & Armor: Sword +2, Leather +1", [("weapon", "Sword", 2), ("armor", "Leather", 1)]),
        ("Armadura: Cuero (+1)", [("armor", "Cuero", 1)]),
        ("Armor: chainmail (+3) with shield", [("armor", "chainmail", 3), ("armor", "shield", 0)]),
        ("Armor: None", []),
        ("Good; weapon Axe", [("weapon", "Axe", 0)]),
        ("Bow: Good, ODF +2", [("weapon", "Bow", 2)]),
        ("Equipment: Rusty knife (-1 damage)", [("weapon", "Rusty knife", -1)]),
        ("Gift: Thick Fur (stops 2 damage)", [("armor", "Thick Fur", 2)]),
        ("Gift: Berserk (+2 DDF when raging)", []),
        ("Attacks:\nLaser\nLaser: Superb", [("attack", "Laser", 7)]),
        ("Defense Power: Force Field: Good", [("defense", "Force Field", 5)]),
        ("She once took 3 damage", []),
    ],
)
def test_weapons_and_armour(body, gear):
    assert gear_of(body) == gear


def test_a_gun_adds_no_strength():
    pistol, mace = sheet_of("Kit\nWeapons: Pistol +2, Mace +2").powers
    assert (pistol.muscle, mace.muscle) == (False, True)


def test_a_defence_with_a_level_protects_unless_it_only_hides():
    assert Power("defense", "Force Field", level=1).protects
    assert not Power("defense", "Invisibility", level=1).protects
    assert not sheet_of("Kit\nDefense: Blur Good intensity").powers[0].protects


def test_armour_that_was_stored_as_a_weakness_stays_one():
    sheet = Sheet("Kit", powers=(Power("armor", "Glass jaw", bonus=-1),))
    assert sheet_of(written(sheet)) == sheet


@pytest.mark.parametrize(
    ("body", "levels"),
    [
        ("Chess: Legendary 2", {"Chess": 5}),
        ("Skills\nRifle +3 (ODF=4)", {"Rifle": 3}),
        ("Skills\n+2 Tracking\n-1 Swim\n+1: Climb, Ride", {"Tracking": 2, "Swim": -1, "Climb": 1, "Ride": 1}),
        ("Wits: Truly Awesome (+5)\nWill: Truly Awesome", {"Wits": 5, "Will": 5}),
        ("Wits Very Good (+2)", {"Wits": 2}),
        ("Wits: Legendary (3rd)", {"Wits": 6}),
        ("Skills: Sword Good (+1)", {"Sword": 1}),
        ("Str. Good\nHair: Fair", {"Strength": 1}),
        ("Bow Good dmg +2", {"Bow": 1}),
        ("Skills: Fair: Climb, Swim", {"Climb": 0, "Swim": 0}),
        ("Skills\nSense Motive +1\nGreat Axe -1", {"Sense Motive": 1, "Great Axe": -1}),
        ("Wits Good / +1", {"Wits": 1}),
        ("Str: Good, Dex: Great, Con: Fair", {"Strength": 1, "Dexterity": 2, "Constitution": 0}),
        ("Skills\nCon: Great", {"Con": 2}),
        ("Great\nHistory\nRowing\nGood\nTactics", {"History": 2, "Rowing": 2, "Tactics": 1}),
        ("Skills\nLanguage, Walrus: Good", {"Language, Walrus": 1}),
        ("Skills\nCombat: 2 points\nGood Axe\nFair Bow\nFair Climb*", {"Axe": 1, "Bow": 0, "Climb": 0}),
        ("Limits: 20 skill levels, at most one Superb, two Great\nBow: Good", {"Bow": 1}),
    ],
)
def test_levels_that_need_no_question(body, levels):
    reading = read(f"Kit\n{body}")
    assert (reading.sheet.levels, reading.doubts) == (levels, ())


@pytest.mark.parametrize(
    ("body", "scales"),
    [
        ("Strength: Scale 3 Good", (3, 3, 0)),
        ("Scale 3 Good Strength", (3, 3, 0)),
        ("Speed: Good, Scale 2", (0, 0, 2)),
        ("Scale: Huge (+6)", (6, 6, 0)),
        ("Scale: -6 or -7", (-6, -6, 0)),
        ("Faults: Curious, Scale -2", (-2, -2, 0)),
    ],
)
def test_scale(body, scales):
    sheet = sheet_of(f"Kit\n{body}")
    assert (sheet.strength_scale, sheet.mass_scale, sheet.speed_scale) == scales


@pytest.mark.parametrize(
    "body",
    [
        "Skill\nBow: Good\n\nGift\nLucky\n\nFault\nSlow",
        "🎯 Skills 🎯\n🏹 Bow: Good\n**🎁 Gifts:**\n🍀 Lucky\n:warning: Faults\nSlow",
        "Skills 🎯\nBow: Good 🏹\nGifts 🎁\nLucky\nFaults ⚠️\nSlow",
        "Bow: GoodGifts: LuckyFaults: Slow",
        "Skills (ten levels) Bow: Good (3) Gifts (one free) Lucky\nFaults\nSlow",
        "SkillsBow Good\nGifts Lucky Faults Slow",
        "Bow: Good\nMy gifts\nLucky\nMy faults\nSlow",
        "Skills: Bow Good Gifts: Lucky Faults: Slow",
        "Compétences :\nBow : Bon (+1)\nDons :\nLucky\nDéfauts :\nSlow",
        "Fertigkeiten\nBow: Good\nGaben\nLucky\nFehler\nSlow",
        "Habilidades:\nBow: Good\nDones:\nLucky\nDefectos:\nSlow",
    ],
)
def test_headings(body):
    sheet = sheet_of(f"Kit\n{body}")
    assert (sheet.levels, sheet.gifts, sheet.faults) == ({"Bow": 1}, ("Lucky",), ("Slow",))


def test_a_wrapped_fault_is_one_fault():
    wrapped = "Will not cross running water unless somebody carries him on a\nLitter or a cart"
    assert len(sheet_of(f"Kit\nFaults:\n{wrapped}\nGossip").faults) == 2


@pytest.mark.parametrize(
    "top",
    [
        "Name:\nKit",
        "**Name**\nKit",
        "Kit - Ferry Pilot",
        "# Kit: Ferry Pilot",
        "4.12 Kit",
        "Character sheet: Kit",
    ],
)
def test_the_name_without_its_trimmings(top):
    assert sheet_of(f"{top}\nBow: Good").name == "Kit"


@pytest.mark.parametrize(
    ("body", "cost"),
    [
        ("Defense: Force Field Good", 10),
        ("Movement: High-speed flight Great", 12),
        ("Movement: High-speed running Great", 6),
        ("Powers:\nArmor: Plating +3", 6),
        ("Defense: Aura +4, drops when unconscious", 4),
        ("Defense: Aura +6, drops when unconscious, 1 fault", 8),
        ("Supernormal Power: Flight", 8),
    ],
)
def test_what_a_power_costs(body, cost):
    assert [item.cost for item in audit(sheet_of(f"Kit\n{body}")).powers] == [cost]


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("Skills\nSwim - Medicore", "Is it Mediocre?"),
        ("History: Excellent\nRide (Excellent)", "so History and Ride can't be rolled"),
        ("Skills\nGreat\nBow\nExcellent\nRide", "so Ride can't be rolled"),
        ("She has Dancing (excellent) and Riding (average), and little else.", "so Dancing can't"),
        ("Skills: Great Axe - Excellent; Sense Motive - Excellent", "Great Axe and Sense Motive can't"),
        ("Skills\nBasket weaving", "“Basket weaving” is only a note"),
        ("Gift: Berserk (+2 DDF when raging)", "I won't add its figure"),
        ("Gift: Claws (damage 2)", "I won't add its figure"),
        ("Powers:\nFireproof (-3 to damage from fire)", "stop 3 of all damage"),
        ("Armor: leather (+1); shield", "“shield” is only a note"),
        ("Skills:\nRiding Good\nHistory", "“History” is only a note"),
        ("Skills:\nRiding Good\nHistory: Grate", "Is it Great?"),
        ("Scale: about 3", "only a note"),
        ("Strength - 2", "as a minus"),
        ("Defense: Dodge Good", "stops damage"),
        ("Gear: Sabre", "Sabre has no number"),
        ("Powers\nTelekinesis", "Telekinesis has no type"),
        ("Gifts:\nLucky\nBad habits:\nSmokes", "“Smokes” is only a note"),
        ("Gift: Claws (+2 damage)", "I won't add its figure"),
        ("Bow: Good (+1 against birds)", "only a remark"),
        ("Bow: Good\nMorale Points: 12", "only a note"),
        ("Bow: Good\nGood luck everyone", "only a note"),
        ("Bow % Arrow: Good", "an odd name"),
        ("Bow Good Axe: Fair", "an odd name"),
        ("Scale: 2 to 4", "is a range"),
        ("Force: Good", "Damage counts Strength"),
        ("Weapon: Mace +2, skill Clubs", "Clubs, which is not on the sheet"),
        ("Bow: Good\nDefends with: Parry", "Parry, which is not on the sheet"),
        ("She was raised by geese.", "I found no traits"),
    ],
)
def test_what_is_left_over_or_looks_misread_is_asked_about(body, said):
    assert said in doubts_of(body)[0]


@pytest.mark.parametrize(
    "line",
    [
        "Note: gets +1 when cornered",
        "Wounds: Scratch, Hurt (-1), Very Hurt (-2)",
        "Total: 42 power levels",
        "Race: Elf",
        "Inventory: Rope (15 m), torches ×5",
        "She gets +1 when cornered.",
        "Gift: Keen ears (+1 to listen)",
        "Alignment: Chaotic Good",
        "Armor: None",
        "Background\nShe was a good pilot once. Great storms frighten her.",
        "Fault: Coward (needs a Great (+2) Will roll)",
    ],
)
def test_what_is_harmless_is_not(line):
    assert doubts_of(f"Bow: Good\n{line}") == []


@pytest.mark.parametrize("line", ["EP: 4", "Experience points - 4", "4 EP", "FP 2, EP 4"])
def test_experience_points(line):
    assert sheet_of(f"Kit\n{line}").ep == 4
