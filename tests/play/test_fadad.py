import pytest

from tests.characters import PRIEST, SEER


@pytest.fixture
async def crypt(empty):
    """Ann plays Maud, a priest, and Bo plays Seer, a psionicist with 42 PSP."""
    await empty.do(empty.gm, "table preset", name="fadad")
    await empty.register(empty.ann, PRIEST)
    await empty.register(empty.bo, SEER)
    await empty.npc("Wight", "Fair; Damage Capacity: Good; armor +5; Turning Resistance: Good")
    return empty


async def test_saving_throws_and_bending(crypt):
    card = await crypt.do(crypt.ann, "magic save")
    assert "Maud fails to save" in card
    await crypt.press(crypt.ann, card, "Fudge +1")
    assert "Maud saves" in card
    assert "Maud saves" in await crypt.do(crypt.ann, "magic save", vs="Good")
    assert "Needed Fair" in await crypt.do(crypt.ann, "magic bend", caster="priest", lower_level=True)
    harder = await crypt.do(crypt.ann, "magic bend", other_school=True, unfamiliar=True, unofficial=2)
    assert "Needed Legendary 2nd (+5)" in harder
    await crypt.refused(
        crypt.ann, "magic bend", caster="priest", other_school=True, because="Only wizards have schools"
    )


async def test_conversions(crypt):
    assert "+8" in await crypt.do(crypt.ann, "magic damage", dice="6d8")
    assert "3 seconds" in await crypt.do(crypt.ann, "magic time", time="5")
    assert "needs Fair" in await crypt.do(crypt.bo, "psi convert", modifier=-3)
    await crypt.refused(crypt.ann, "magic damage", dice="3d10", because="Give d4, d6 or d8")


async def test_casting_spends_memorised_spells_and_sleep_refills_them(crypt):
    await crypt.do(crypt.ann, "magic cast", spell="magic missile", target="Wight")  # 3 - 1, armour aside
    assert await crypt.marks("Wight") == {"scratch": 1}
    await crypt.refused(
        crypt.ann, "magic cast", spell="Cure Light Wounds", target="Seer", because="no Scratch or Hurt"
    )
    await crypt.refused(crypt.ann, "magic cast", spell="Fireball", level=3, because="not memorised Fireball")
    await crypt.do(crypt.gm, "damage", who="Seer", amount="hurt")
    await crypt.do(crypt.ann, "magic cast", spell="Cure Light Wounds", target="Seer")
    assert await crypt.marks("Seer") == {}
    await crypt.do(crypt.gm, "rest", for_="8 hours", how="sitting")
    await crypt.refused(crypt.ann, "magic cast", spell="Web", because="has 0 Level 1 spells")
    await crypt.do(crypt.gm, "rest", for_="8 hours")
    assert await crypt.pool("Maud", "Level 1 spells") == 2


async def test_the_fourth_cantrip_tires_until_a_rest(crypt):
    for level in ("Good", "Good", "Good", "Fair", "Fair"):
        await crypt.do(crypt.ann, "magic cantrip")
        assert f"Wisdom: {level}" in await crypt.do(crypt.ann, "roll", what="Wisdom")
    await crypt.do(crypt.gm, "rest", for_="15 minutes")
    assert "Wisdom: Good" in await crypt.do(crypt.ann, "roll", what="Wisdom")


async def test_research_needs_a_success_for_each_spell_level(crypt):
    options = {"spell": "Web", "level": 2}
    assert "gets nowhere" in await crypt.do(crypt.ann, "magic research", workspace="modest", **options)
    assert "2 weeks and 100 to 1,000 gold" in await crypt.do(crypt.ann, "magic research", **options)
    await crypt.refused(crypt.ann, "magic research", hurry=True, because="has 0 EP", **options)
    await crypt.do(crypt.gm, "award", what="ep", amount=1)
    card = await crypt.do(crypt.ann, "magic research", hurry=True, **options)
    assert all(text in card for text in ("masters Web", "2 days"))
    assert (await crypt.pool("Maud", "Web research"), await crypt.pool("Maud", "ep")) == (2, 0)


async def test_a_miracle_needs_six(crypt):
    for options, granted in [
        ({}, False),
        ({"demigod": True}, True),
        ({"potential": 11}, True),
        ({"greater_power": True, "mod": 1}, False),
    ]:
        crypt.dice("+++000")  # and 1 for the priest, 1 for her Potential
        assert ("is granted" in await crypt.do(crypt.ann, "magic miracle", priest=True, **options)) == granted


async def test_turning_destroying_and_controlling_undead(crypt):
    for dice, options, told in [
        ("+000 0000 ++00", {"vs": "Fair"}, "turns 11 undead"),
        ("0000 ++00", {"vs": "Fair"}, "stalls"),
        ("0000 0000 -000", {"vs": "Terrible"}, "destroys 10 undead"),
        ("0000 0000 ++++", {"vs": "Terrible", "control": True}, "binds for good 14 undead"),
        ("", {"vs": "Wight"}, "turns the undead"),
    ]:
        crypt.dice(dice)
        card = await crypt.do(crypt.ann, "magic undead", **options)
        assert told in card
    assert "margin" not in card
    await crypt.refused(crypt.bo, "magic undead", vs="Fair", because="lacks the skill")


async def test_mind_control_is_imposed_resisted_weakened_and_broken(crypt):
    await crypt.refused(crypt.ann, "mind resist", because="Nobody controls Maud")
    await crypt.refused(crypt.bo, "mind control", target="Maud", because="Only a GM attacks")
    crypt.dice("0000 ++00")
    assert "fails to control" in await crypt.do(crypt.gm, "mind control", who="Wight", target="Maud")
    await crypt.do(crypt.gm, "mind control", who="Wight", target="Maud")
    for command in ("status", "board"):
        assert "Controlled by Wight" in await crypt.do(crypt.ann, command)
    crypt.dice("+000")
    assert "partly resists" in await crypt.do(crypt.ann, "mind resist")
    assert "Willpower stands at Fair" in await crypt.do(crypt.ann, "status")
    for told in ("weakens the control", "breaks free"):
        crypt.dice("++00")
        assert told in await crypt.do(crypt.ann, "mind break")
    await crypt.do(crypt.gm, "mind control", who="Wight", target="Maud")
    await crypt.refused(crypt.ann, "mind break", because="has 0 Ité")
    await crypt.do(crypt.gm, "mind release", target="Maud")
    assert "ontrolled" not in await crypt.do(crypt.ann, "status")


async def test_activation_naturals_and_a_fudge_point(crypt):
    crypt.dice("----")
    assert "natural −4" in await crypt.do(crypt.bo, "psi use", power="Shadow Form", mod=9)
    assert await crypt.pool("Seer", "psp") == 35
    crypt.dice("++++")
    assert "natural +4" in await crypt.do(crypt.bo, "psi use", power="Biofeedback", mod=-9)
    crypt.dice("-000")
    await crypt.press(crypt.bo, await crypt.do(crypt.bo, "psi use", power="Shadow Form"), "Fudge +1")
    assert await crypt.pool("Seer", "psp") == 16
    for power, cause in [
        ("Detonate", "costs 18"),
        ("Shadow Form", "already"),
        ("Catfall", "no psionic power"),
    ]:
        await crypt.refused(crypt.bo, "psi use", power=power, because=cause)


async def test_upkeep_is_charged_each_round_or_minute_until_it_cannot_be_paid(crypt):
    await crypt.do(crypt.gm, "fight start", who="Seer")
    await crypt.do(crypt.bo, "psi use", power="Levitate")
    await crypt.next_turn(9)
    assert await crypt.pool("Seer", "psp") == 30
    await crypt.next_turn()
    await crypt.do(crypt.bo, "psi stop", power="Levitate")
    await crypt.do(crypt.bo, "psi use", power="Shadow Form")
    await crypt.next_turn(5)
    assert await crypt.pool("Seer", "psp") == 0
    assert "can't keep up Shadow Form" in await crypt.next_turn()


async def test_psp_return_with_rest_but_not_while_a_power_is_kept_up(crypt):
    await crypt.do(crypt.bo, "psi use", power="Levitate")
    await crypt.do(crypt.bo, "psi use", power="Mind Blank")
    for length, how, psp in [
        ("10 minutes", "sitting", 10),
        ("1 hour", "sleeping", 22),
        ("1 hour", "walking", 25),
        ("9 hours", "sitting", 42),
    ]:
        await crypt.do(crypt.gm, "rest", for_=length, how=how)
        assert await crypt.pool("Seer", "psp") == psp
    status = await crypt.do(crypt.bo, "status")
    assert ("Mind Blank" in status, "Levitate" in status) == (True, False)
    await crypt.register(crypt.ann, "Waif\nWild talent: Wisdom\nIté: 1\nPsi: Catfall Good")
    await crypt.do(crypt.ann, "psi use", power="Catfall")
    await crypt.do(crypt.gm, "rest", for_="8 hours")
    assert await crypt.pool("Waif", "psp") == 8


async def test_powers_that_hurt(crypt):
    await crypt.npc("Rat", "Fair; Dodge: Superb")
    crypt.dice("+000 ++00")
    assert "66%" in await crypt.do(crypt.bo, "psi use", power="Detonate", target="Rat")
    assert await crypt.marks("Rat") == {"very_hurt": 1}
    await crypt.do(crypt.gm, "heal", who="Rat", what="all")
    await crypt.do(crypt.bo, "psi use", power="Project Force", target="Rat")  # Good against Target: 1 + 3
    assert await crypt.marks("Rat") == {"hurt": 1}
    await crypt.do(crypt.bo, "psi use", power="Project Force", target="Rat", aware=True)  # Superb - 3 - 1
    assert await crypt.marks("Rat") == {"hurt": 1, "very_hurt": 1}


async def test_powers_that_harden(crypt):
    for power in ("Biofeedback", "Chemical Simulation"):
        await crypt.do(crypt.bo, "psi use", power=power)
    assert "− 1 Biofeedback" in await crypt.do(crypt.gm, "attack", who="Maud", target="Seer", with_="Fair +1")
    assert "protection\n1 Chemical Simulation" in await crypt.do(crypt.bo, "attack", target="Wight", mod=5)


async def test_powers_that_heal(crypt):
    await crypt.do(crypt.gm, "damage", who="Maud", amount="very hurt")
    await crypt.do(crypt.bo, "psi use", power="Cell Adjustment", target="Maud")
    crypt.dice("----")
    await crypt.do(crypt.bo, "psi use", power="Cell Adjustment", target="Maud")
    assert (await crypt.marks("Maud"), await crypt.marks("Seer")) == ({"hurt": 1}, {"hurt": 1})
    await crypt.refused(crypt.bo, "psi use", power="Cell Adjustment", because="no wound that")
    await crypt.do(crypt.bo, "pool", name="psp", change=99)
    crypt.dice("-000")
    await crypt.do(crypt.bo, "psi use", power="Complete Healing")
    await crypt.do(crypt.bo, "psi use", power="Complete Healing")
    assert (await crypt.marks("Seer"), await crypt.pool("Seer", "psp")) == ({}, 7)


async def test_a_duel_adds_the_table_and_both_pay(crypt):
    await crypt.npc("Flayer", "Psionicist: Will; Ité: 1; Psi: Tower of Iron Will Mediocre")
    card = await crypt.do(crypt.bo, "psi duel", target="Flayer", attack="EW")
    assert all(text in card for text in ("−1 modes", "Flayer takes a −2 penalty"))
    assert (await crypt.pool("Seer", "psp"), await crypt.pool("Flayer", "psp")) == (38, 6)
    for attack, cause in [("Mind Melt", "no attack mode called"), ("Psychic Crush", "doesn't know")]:
        await crypt.refused(crypt.bo, "psi duel", target="Flayer", attack=attack, because=cause)


async def test_growth_is_capped_and_psionics_cost_double_above_their_attribute(crypt):
    await crypt.do(crypt.gm, "award", what="ep", amount=30)
    await crypt.do(crypt.ann, "sheet raise", trait="Turn Undead")
    await crypt.refused(crypt.ann, "sheet raise", trait="Turn Undead", because="Potential 9 caps")
    for _ in range(2):
        await crypt.do(crypt.bo, "sheet raise", trait="Detonate")
    assert await crypt.pool("Seer", "ep") == 30 - 4 - 16
    await crypt.do(crypt.bo, "sheet set", trait="Scale", level="2")
    audit = await crypt.do(crypt.bo, "sheet audit")
    for advice in (
        "Detonate is a science, and needs 3 psychokinetic",
        "6 in all",
        "Scale 2 as 4 attribute levels",
    ):
        assert advice in audit
