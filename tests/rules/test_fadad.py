import pytest

from rules.errors import Refusal
from rules.mods import total
from supplements.fadad.rules import adnd, detonation, duels, miracles, psionics
from supplements.fadad.rules.duels import ATTACK_MODES, DEFENCE_MODES
from supplements.fadad.rules.psi_powers import POWERS
from tests.rules.stage import character


def test_damage_converts_to_the_nearest_whole_number():
    potentials = [adnd.convert_damage(dice) for dice in ("10d6", "1d4", "2d4", "5d8", "1d4+1d8")]
    assert potentials == [10, 1, 1, 7, 2]


@pytest.mark.parametrize("dice", ["d10", "4dF", "2d6+1", "3", "lots", "2d6-1d4"])
def test_other_dice_do_not_convert(dice):
    with pytest.raises(Refusal):
        adnd.convert_damage(dice)


def test_casting_times():
    times = [adnd.convert_casting_time(text) for text in ("3", "1 round", "2 turns")]
    assert times == ["1.8 seconds", "6 seconds", "20 minutes"]


def test_a_miracles_modifiers():
    pleas = [miracles.miracle_mods(False, potential, False, False) for potential in (2, 3, 10, 11)]
    assert [total(plea) for plea in pleas] == [0, 1, 1, 2]
    mixed = miracles.miracle_mods(priest=True, potential=0, demigod=False, greater_power=True)
    assert total(mixed) == 0


def test_psp_and_difficulties():
    assert psionics.full_psp(character("Seer\nWill: Mediocre\nIté: 4\nPsionicist: Will").sheet) == 44
    assert [adnd.difficulty_for(modifier) for modifier in (-7, -6, -3, -2)] == [1, 0, 0, -1]
    assert [detonation.share_destroyed(margin) for margin in range(5)] == [0, 33, 66, 100, 100]


def test_the_built_in_powers():
    figures = {
        power.name: (power.needs, power.price.cost, power.price.upkeep, power.price.per) for power in POWERS
    }
    assert figures == {
        "Biofeedback": (0, 6, 3, "round"),
        "Catfall": (-1, 4, None, "round"),
        "Cell Adjustment": (0, 10, None, "round"),
        "Chameleon Power": (-1, 6, 3, "minute"),
        "Chemical Simulation": (0, 6, 3, "round"),
        "Complete Healing": (-1, 30, None, "round"),
        "Detonate": (0, 18, None, "round"),
        "Double Pain": (0, 7, None, "round"),
        "Intellect Fortress": (None, 4, None, "round"),
        "Levitate": (0, 12, 2, "minute"),
        "Mind Blank": (None, 0, 0, "round"),
        "Molecular Agitation": (-1, 7, 6, "round"),
        "Molecular Manipulation": (0, 6, 5, "round"),
        "Project Force": (-1, 10, None, "round"),
    }


def test_the_table_of_telepathic_combat():
    columns = {
        (shield.initials, shield.cost): [duels.duel_modifier(mode, shield) for mode in ATTACK_MODES]
        for shield in DEFENCE_MODES
    }
    costs = [(mode.initials, mode.cost) for mode in ATTACK_MODES]
    assert costs == [("MT", 2), ("EW", 4), ("II", 5), ("PC", 7), ("PB", 10)]
    assert columns == {
        ("M-", 0): [3, 3, 0, 1, 0],
        ("TS", 1): [0, 0, 0, -1, 0],
        ("MB", 3): [-1, -1, 1, -1, -1],
        ("IF", 4): [-1, -1, -1, -1, -1],
        ("TIW", 6): [-2, -1, -2, -2, -2],
    }
