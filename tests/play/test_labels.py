"""Discord sometimes submits a suggestion's label. It must work as the suggestion's value does."""

import pytest
from discord import AppCommandOptionType as OptionType
from discord import app_commands

from services.game import Game
from tests import says
from tests.characters import GOON
from tests.play.rights import BLAZES_SHEET

LONG_TRAIT = "Lore of " + "very " * 13 + "old sea"
LONG_NAME = "Sir " + "Very " * 14 + "Long"
RICH_SHEET = f"""{BLAZES_SHEET}{LONG_TRAIT}: Legendary+12
Riding: Poor
Weapon: Knife +1, skill Brawling
"""


@pytest.fixture
async def scene(empty):
    await empty.register(empty.ann, RICH_SHEET)
    await empty.do(empty.ann, "sheet set", trait="Riding: Otter", level="Great")
    await empty.register(empty.bo, "Ivy\nStrength: Good")
    await empty.npc("Goon", GOON, count=2)
    await empty.npc(LONG_NAME, "Fair", hidden=True)
    await empty.do(empty.gm, "fight save", name="Docks")
    await empty.do(empty.gm, "tag", who="Blaze", text="Prone")
    for amount in ("very hurt", "in pain"):
        await empty.do(empty.gm, "damage", who="Blaze, Ivy, Goon 1, Sir", amount=amount)
    return empty


@pytest.fixture
def received(scene, monkeypatch):
    """Give a command, and get the options that its function is handed, without running it."""
    calls = []

    async def note_call(command, interaction, params):
        calls.append({parameter.display_name: params[parameter.name] for parameter in command.parameters})
        await interaction.response.send_message("Noted", ephemeral=True)

    async def give(member, command, **options):
        declared = scene.commands()[command]
        fillers = {OptionType.string: "x", OptionType.integer: 1, OptionType.user: scene.bo}
        required = {
            name: fillers[OptionType(option["type"])]
            for name, option in declared.items()
            if option.get("required")
        }
        with monkeypatch.context() as patch:
            patch.setattr(app_commands.Command, "_do_call", note_call)
            await member.slash(scene.channel, command, **required | options)
        return calls.pop()

    return give


async def test_every_label_of_every_option_is_read_as_its_value(scene, received):
    await scene.do(scene.ann, "sheet lend", to=scene.gm)  # so that the GM has a character of their own
    tried = set()
    for command, options in scene.commands().items():
        for option in (name for name, declared in options.items() if declared.get("autocomplete")):
            others = {"who": "Blaze", "setting": "stun"}
            filled = {name: text for name, text in others.items() if name in options and name != option}
            offered = {}
            for text in ("", "5", "Ivy, Si", "Ivy: "):
                choices = await scene.gm.autocomplete(scene.channel, command, option, text, **filled)
                offered |= {choice["name"]: choice["value"] for choice in choices}
            assert offered, (command, option)
            for label, value in offered.items():
                if label != value:
                    tried.add(label)
                    assert (await received(scene.gm, command, **filled, **{option: label}))[option] == value
    assert {"Goon (the whole group)", "Fudge points: 3", "Halo: on", "track (now)"} <= tried
    assert any(label.endswith("PSP") for label in tried)
    assert len([label for label in tried if label.endswith("…")]) >= 2


STALE_OR_ADDED_TO = [
    ("roll", "what", "Dodge: Terrible-1 (−4)", "Dodge"),
    ("roll", "what", "Riding: Otter: Fair (0)", "Riding: Otter"),
    ("roll", "what", "Dodge: Good (+1) +2 vs Fair # a leap", "Dodge +2 vs Fair # a leap"),
    ("sheet raise", "trait", "Swim: Good (+1)", "Swim"),
    ("attack", "with", "Knife · +7", "Knife"),
    ("attack", "target", "Goon 2 · Stunned · Hurt · down", "Goon 2"),
    ("attack", "target", "Goon 1 · Hurt,Ivy · shaken, Goon (the whole group)", "Goon 1, Ivy, Goon"),
    ("pool", "name", "Fudge points: 99", "fudge"),
    ("power toggle", "name", "Halo: off", "Halo"),
]
NOT_LABELS = [
    ("roll", "what", "Riding: Otter"),
    ("roll", "what", "Riding: Otter (+1)"),
    ("roll", "what", "Dodge +1"),
    ("roll", "what", "Dodge (+1)"),
    ("roll", "what", "Dodge # last time: Good (+1)"),
    ("roll", "vs", "Ivy: Strength"),
    ("attack", "with", "Knife +3"),
    ("sheet set", "trait", "Riding: Camel…"),
    ("tag", "text", "Orders: hold the door"),
]


async def test_a_stale_label_is_read_and_a_lookalike_is_left_alone(scene, received):
    for command, option, label, value in STALE_OR_ADDED_TO:
        assert (await received(scene.ann, command, **{option: label}))[option] == value
    for command, option, text in NOT_LABELS:
        assert (await received(scene.ann, command, **{option: text}))[option] == text


async def test_a_real_name_wins_over_a_label(table):
    await table.npc("Ivy · Hurt", "Fair")
    await table.do(table.gm, "damage", who="Ivy · Hurt", amount="Scratch: mark that box")
    assert (await table.marks("Ivy · Hurt"), await table.marks("Ivy")) == ({"scratch": 1}, {})


async def test_a_label_in_who_decides_whose_traits_are_meant(scene):
    who = "Ivy · In Pain · Very Hurt"
    assert await scene.suggest(scene.gm, "roll", "what", "Stre", who=who) == ["Strength"]
    assert says.rolled("Ivy", "Strength") in await scene.do(
        scene.gm, "roll", what="Strength: Good (+1)", who=who
    )


async def test_a_guessed_label_tells_a_player_nothing_of_a_hidden_npc(table):
    guesses = ("Shade · hidden", says.stands("Shade", "Hurt"), "Shade (the whole group)")
    before = [(await table.do(table.ann, "attack", target=guess)).text for guess in guesses]
    await table.npc("Shade", "Fair", hidden=True)
    await table.npc(says.stands("Shade", "Hurt"), "Fair", hidden=True)
    assert [(await table.do(table.ann, "attack", target=guess)).text for guess in guesses] == before
    assert (await table.do(table.gm, "damage", who="Shade · hidden", amount="hurt")).private
    assert "Shade" not in table.public


async def test_only_a_label_costs_a_look_and_it_is_not_run_if_that_fails(fight, monkeypatch):
    async def fail(*args):
        raise RuntimeError

    with monkeypatch.context() as patch:
        patch.setattr(Game, "look", fail)
        assert not (await fight.do(fight.ann, "roll", what="Dodge +1", vs="Ivy: Strength")).private
        assert not (await fight.do(fight.ann, "attack", target="Rime", with_="Flame Blast +6")).private
        patch.setattr("client.reply.log.error", lambda *args, **kwargs: None)
        assert "Something went wrong" in await fight.do(fight.ann, "roll", what="Dodge: Good (+1)")
    fight.env._errors.clear()  # simcord has noted the fault too
