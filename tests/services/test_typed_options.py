"""In no option does a number, a level, a Scale or a unit vanish, or become a note unless it is marked so."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.pieces import SHEET
from parsing.attacks import choose_attack
from parsing.options import read_difficulty
from parsing.values import Lexicon
from rules.errors import Refusal
from rules.ladder import WORDS, Ladder
from rules.sheet import Sheet, Trait
from services.fights.tagged_trait import read_tagged_trait
from services.fights.versus import read_defence
from services.rolls import ask
from services.rolls.order import RollOrder
from services.rolls.roll_plan import plan
from supplements.fadad.services import control_skill, undead
from tests.services.server import BLAZE, GM, OWNER, RIME, Server

HEADS = [
    "Dodge",
    "Dodge +1",
    "Good",
    "4dF",
    "2d6",
    "Good Stealth",
    "Rime",
    "Rime: Dodge",
    "3",
    "Sword +2",
    "Juggling",
]
WORDS_ONLY = ["ledge", "in the dark", "quickly"]
FIGURES = ["7", "+7", "7th", "Superb", "Scale 7", "scale", "tons", "70 kg", "seven", "7%", "(7)", "7d7"]
A_FIGURE = re.compile(rf"\d|\b(?:{'|'.join(WORDS)}|scale|tons|kg|seven)\b", re.IGNORECASE)

SERVER = Server()
for ref in (BLAZE, RIME):
    SERVER.state.add_sheet(
        f"{ref.id}2", ref.id, Sheet(ref.name, (Trait("Dodge", 1), Trait("Sword", 2)), default=0)
    )
    SERVER.put(SHEET, ref.id, f"{ref.id}2")
PLAYER, GAME_MASTER = SERVER.request(OWNER), SERVER.request(GM)
HERO, FOE = SERVER.character(BLAZE), SERVER.character(RIME)


def undead_vs(text):
    return undead._resistance(PLAYER, HERO, text)[0]


def asked(trait, vs):
    question, versus = ask._read(trait, vs, Lexicon(traits=["Dodge"]))
    return replace(question, rival=versus.against)


OPTIONS = {
    "roll what": lambda text: plan(PLAYER, RollOrder(text)),
    "roll what, after vs": lambda text: plan(PLAYER, RollOrder(f"Dodge vs {text}")),
    "roll vs": lambda text: plan(PLAYER, RollOrder("Dodge", text)),
    "a GM's roll vs": lambda text: plan(GAME_MASTER, RollOrder("Dodge", text, who="Blaze")),
    "ask trait": lambda text: asked(text, None),
    "ask vs": lambda text: asked("Dodge", text),
    "attack with": lambda text: choose_attack(HERO.sheet, text, Ladder()),
    "attack vs": lambda text: read_defence(PLAYER, text, [FOE]),
    "tag trait": lambda text: read_tagged_trait(GAME_MASTER, [HERO], text),
    "mind control skill": lambda text: control_skill.skill_for(GAME_MASTER, HERO, text),
    "undead vs": undead_vs,
    "save vs": lambda text: read_difficulty(text, Ladder()),
}


def understood(option, text):
    try:
        return OPTIONS[option](text)
    except Refusal:
        return None


def words_kept(result):
    """Those that it took for a note or a name."""
    roller = getattr(result, "roller", result)
    kept = [getattr(roller, part, "") for part in ("trait", "name", "skill", "versus")]
    kept += [getattr(result, "comment", ""), result[0] if isinstance(result, tuple) else ""]
    kept.append(getattr(getattr(result, "against", None), "trait", ""))
    return " ".join(words for words in kept if isinstance(words, str))


some_words = st.lists(st.sampled_from(WORDS_ONLY), max_size=1).map(" ".join)


@pytest.mark.parametrize("option", OPTIONS)
@settings(max_examples=300)
@given(st.sampled_from(HEADS), some_words, st.sampled_from(FIGURES), some_words)
def test_a_figure_changes_the_result_or_is_asked_about(option, head, before, figure, after):
    result = understood(option, f"{head} {before} {figure} {after}")
    if result is not None:
        assert result != understood(option, f"{head} {before} {after}")
        assert not A_FIGURE.search(words_kept(result))


@pytest.mark.parametrize("option", OPTIONS)
def test_each_option_understands_something_and_no_words_after_a_bare_number(option):
    assert any(understood(option, head) is not None for head in HEADS)
    assert [words for words in WORDS_ONLY if understood(option, f"3 {words}") is not None] == []


@pytest.mark.parametrize("option", ["roll what", "roll what, after vs", "roll vs", "ask vs"])
@pytest.mark.parametrize("marked", ["# 70 kg, Superb", "[70 kg, Superb]"])
def test_anything_is_a_note_once_it_is_marked(option, marked):
    assert understood(option, f"Good {marked}").comment == "70 kg, Superb"
