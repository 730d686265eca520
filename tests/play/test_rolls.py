from tests import says
from tests.characters import GOON
from tests.play.seen import Seen
from tests.play.table import is_refusal


async def test_levels_and_dice_need_no_sheet(empty):
    for what, shown in [
        ("", "Good (+1)"),
        ("good", "Great (+2)"),
        ("４ｄＦ ＋ 2", "Superb (+3)"),
        ("4df+-3", "Poor (−2)"),
        ("+2", "Superb (+3)"),
        ("Good + 4dF", "Great (+2)"),
        ("Legendary 2nd", "Legendary+2 (+6)"),
        ("Mediocre+3 vs Great # great 2d6 kidneys", "Success by 1\n“great 2d6 kidneys”"),
    ]:
        empty.dice("++-0")
        card = await empty.do(empty.ann, "roll", **({"what": what} if what else {}))
        assert not card.private
        assert shown in card, what
    empty.dice([6, 2, 40])
    assert "Total: 47" in await empty.do(empty.ann, "roll", what="2d6+d%-1")


async def test_a_direct_message_rolls_and_rolls_again_but_has_no_table(empty):
    user = empty.ann.user

    def seen(result):
        return Seen(empty.env, empty.env.backend.get_message(result.response.channel_id, result.response.id))

    empty.dice("+++0 ---0")
    first = await user.slash("roll", what="Good vs Fair")
    assert "Legendary (+4)" in seen(first)
    assert "Failure by 2" in seen(await user.click(first.response, label="Again"))
    assert "no table here" in seen(await user.slash("status"))


async def test_a_trait_rolls_by_name_less_the_worst_wound(table):
    for wound in ("hurt", "very hurt"):
        await table.do(table.gm, "damage", who="Blaze", amount=wound)
    table.dice("++00")
    card = await table.do(table.ann, "roll", what="dod +1")
    assert says.rolled("Blaze", "Dodge", "Great (+2)") in card
    assert "Good (+1) [+][+][ ][ ] +1 modifier −2 Very Hurt" in card
    assert "Fair (0)" in await table.do(table.ann, "roll", what="Fair")  # a bare level has no penalty


async def test_an_opposed_roll_adds_scale(table):
    await table.register(table.member("cy"), "Hob\nStrength: Mediocre\nScale: 4")
    table.dice("+000 0000")
    card = await table.do(table.bo, "roll", what="Strength", vs="Hob: strength")
    assert "+4 Scale = Superb (+3)\nHob wins by 1" in card
    assert "Hob wins by 1" in card
    table.dice("++00 0000")
    assert "A tie" in await table.do(table.bo, "roll", what="Strength vs Hob")


async def test_a_typo_offers_the_nearest_trait_and_both_defaults(table):
    for label, shown in [
        ("Dodge", "= Great"),
        ("Skill: Poor", "= Mediocre"),
        ("Attribute: Fair", "= Good"),
    ]:
        offer = await table.do(table.ann, "roll", what="dogde +1 # ledge", vs="Superb")
        assert is_refusal(offer, because="no trait called “dogde”")
        assert "Skill or Attribute rolls it untrained" in offer
        card = await table.press(table.ann, offer, label)
        assert not card.private
        assert all(text in card for text in (shown, "ledge", "Needed Superb"))


async def test_an_absent_attribute_is_fair_and_a_default_covers_skills(table):
    assert "Perception: Fair (0)" in await table.do(table.ann, "roll", what="perception")
    await table.npc("Ogre", "Great")
    assert "Stealth: Great (+2)" in await table.do(table.gm, "roll", who="Ogre", what="Stealth")
    assert "Damage Capacity: Fair" in await table.do(table.gm, "roll", who="Ogre", what="Damage Capacity")


async def test_again_rolls_new_dice_for_the_same_player_only(table):
    card = await table.do(table.ann, "roll", what="Dodge")
    table.dice("++++")
    again = await table.press(table.ann, card, "Again")
    assert "Legendary+1" in again
    assert "Critical success" in again
    assert is_refusal(await table.press(table.bo, card, "Again"), because="not your character")


async def test_bad_rolls_are_refused(table):
    for what, cause in [
        ("101dF", "100 dice"),
        ("1d0", "sides"),
        ("1d1001", "1,000"),
        ("4dF+", "can't read"),
        ("4dF+101", "±100"),
        ("x" * 201, "200"),
        ("Dodge vs", "Nothing follows"),
        ("Dodge vs Nonsense", "can't roll against"),
    ]:
        await table.refused(table.ann, "roll", what=what, because=cause)
    await table.refused(table.ann, "roll", what="Dodge", who="Ivy", because="not your character")
    await table.refused(table.ann, "roll", what="Dodge", push=1, because="or ranked power can be pushed")


async def test_autocomplete_offers_traits_names_and_attacks(table):
    await table.npc("Goon", GOON, count=25)
    await table.npc("Thug", GOON, count=25)
    assert await table.suggest(table.ann, "roll", "what", "fla") == ["Flame Blast"]
    assert (await table.suggest(table.ann, "roll", "what", "Dodge +1"))[0] == "Dodge +1"
    assert await table.suggest(table.ann, "roll", "what", "", who="Goon 1") == await table.suggest(
        table.gm, "roll", "what", ""
    )
    assert await table.suggest(table.ann, "roll", "vs", "Ivy: stre") == ["Ivy: Strength"]
    assert (await table.suggest(table.gm, "attack", "target", "Ivy, go"))[:2] == ["Ivy, Goon", "Ivy, Goon 1"]
    assert await table.suggest(table.gm, "attack", "with", "", who="Goon") == ["Pistol", "Unarmed"]
    assert len(await table.suggest(table.gm, "damage", "who", "")) == 25


async def test_users_text_never_pings_formats_or_links(table):
    note = f"@everyone <@{table.bo.id}> **loud** ||x|| [a](https://example.com)"
    card = await table.do(table.ann, "roll", what=f"Fair # {note}")
    assert note in card
    assert not card.pings
    for live in ("@everyone", f"<@{table.bo.id}>", "**loud**", "||", "](", "://"):
        assert live not in card.markup


async def test_everyone_rolls_on_one_card(table):
    card = await table.do(table.gm, "ask", trait="Dodge", vs="Good")
    assert card.pings == {table.ann.id, table.bo.id}
    await table.press(table.bo, card, "Roll")
    assert "Ivy: Fair (0), failure" in card
    assert "Waiting for Blaze" in card
    assert "already" in await table.press(table.bo, card, "Roll")
    assert is_refusal(
        await table.press(table.member("cy"), card, "Roll"), because="None of your characters was asked"
    )
    await table.press(table.ann, card, "Roll")
    await table.press(table.bo, card, "Fudge +1")
    assert "Ivy: Good (+1), success" in card
    assert "Blaze: Good (+1), success" in card
    assert await table.pool("Ivy", "fudge") == 2
