from dataclasses import replace

from models.reports import Report
from rules.character import CharacterRef
from rules.combat.attack import Blow, Volley
from rules.effects import Marks
from services.history.cards import Card
from tests import says
from tests.characters import GOON
from views.cards.card import card_message
from views.text import unformatted

IVY, BLAZE = CharacterRef("i", "Ivy"), CharacterRef("b", "Blaze")


def lines(card):
    return [line for line in card.text.splitlines() if not line.startswith("<@")]


def goon(number, target, **outcome):
    blow = replace(Blow("", target, None, False), **outcome)
    return Volley(CharacterRef(f"g{number}", f"Goon {number}", npc=True), "Pistol", None, (blow,))


def drawn(*volleys, comment=""):
    message = card_message(Card(1, Report(volleys=volleys, comment=comment)))
    return [unformatted(line) for line in (message.title, *message.lines) if line]


async def test_a_miss_is_one_line_and_a_player_may_see_its_working(fight):
    fight.dice("-000 +000")
    card = await fight.do(fight.ann, "attack", target="Rime", mod=-1)
    assert lines(card) == [says.missed("Blaze", "Rime"), "Flame Blast [-][ ][ ][ ] = Fair (0)"]
    assert lines(await fight.press(fight.bo, card, "Details")) == [
        says.missed("Blaze", "Rime"),
        "Flame Blast: Great (+2), vs a secret roll",
        "Great [-][ ][ ][ ] −1 modifier = Fair (0)",
        "The rest is only for GMs.",
    ]
    assert "= Superb (+3)\nShort by 3" in await fight.press(fight.gm, card, "Details")


async def test_a_miss_shows_each_roll_that_players_may_see(fight):
    fight.dice("---- +000")
    card = await fight.do(fight.gm, "attack", who="Blaze", target="Ivy")
    assert lines(card) == [
        "Blaze misses Ivy · 💥 Critical failure",
        "Flame Blast [-][-][-][-] = Poor (−2) vs Dodge [+][ ][ ][ ] = Good (+1)",
    ]
    assert "Short by 3" in await fight.press(fight.bo, card, "Details")
    fight.dice("---- ++++")
    card = await fight.do(fight.gm, "attack", who="Rime", target="Ivy")
    assert lines(card) == [
        "Rime misses Ivy · ✨ Critical success in defence",
        "Dodge [+][+][+][+] = Legendary (+4)",
    ]


async def test_details_answer_a_player_even_with_nothing_more(fight):
    await fight.npc("Goon", GOON)
    card = await fight.do(fight.gm, "attack", who="Goon", target="Rime")
    assert lines(card) == ["Goon misses Rime"]
    assert "The rest is only for GMs" in await fight.press(fight.ann, card, "Details")


async def test_a_group_has_a_line_for_each_attack(table):
    await table.npc("Goon", GOON, count=3)
    table.dice("+++0 0000 0000  0000 0000  ---0")
    card = await table.do(table.gm, "attack", who="Goon", target="Blaze")
    assert [line.partition(":")[0].split(" · ")[-1] for line in lines(card)] == [
        "2 of 3 hit Blaze",
        "Each hero's defence, and how it fared",
        says.hit("Goon 1", "Blaze"),
        says.hit("Goon 2", "Blaze"),
        says.missed("Goon 3", "Blaze"),
    ]
    whole = await table.press(table.ann, card, "Details")
    assert "Blaze's Dodge: Good (+1)" in whole
    assert not any(secret in whole for secret in (" margin", "Pistol:"))


async def test_a_hidden_target_changes_neither_the_card_nor_its_details(table):
    await table.set("npc_numbers", "public")
    await table.npc("Goon", GOON)
    await table.npc("Lurker", GOON, hidden=True)
    for mod in (-5, 1):
        seen = []
        for target in ("Goon", "Goon, Lurker"):
            await table.do(table.gm, "attack", who="Blaze", target=target, mod=mod)
            card = table.last_public
            whole = await table.press(table.bo, card, "Details") if "Details" in card.buttons else card
            seen.append((card.text, list(card.buttons), whole.text))
            await table.do(table.gm, "undo")
        assert seen[0] == seen[1]


def test_attacks_on_different_targets_keep_all_that_matters():
    hurt = Marks(wound=1, now=("Stunned", "Hurt"), dropped=("Halo",))
    assert drawn(
        goon(1, IVY, hit=True, marks=hurt, softened=True),
        replace(goon(2, BLAZE), lacks_skill=True),
        goon(3, BLAZE, hit=True, marks=Marks(beyond=True)),
        comment="They open fire",
    ) == [
        "2 of 3 attacks hit",
        "“They open fire”",
        "Goon 1 hits Ivy: Hurt · softened · Halo drops · Now Stunned, Hurt",
        "Goon 2 misses Blaze · No skill for it",
        "Goon 3 hits Blaze: beyond Near Death · No wound box is left. Death is the GM's call.",
    ]


def test_some_of_a_group_may_wait():
    assert drawn(goon(1, IVY), goon(2, BLAZE, defences=("Dodge",)))[1:] == [
        says.missed("Goon 1", "Ivy"),
        "Goon 2 attacks Blaze with Pistol",
        "⏳ Waiting for Blaze to defend",
    ]


def test_narration_follows_a_miss():
    assert drawn(goon(1, IVY), comment="Wide") == [says.missed("Goon 1", "Ivy"), "“Wide”"]
