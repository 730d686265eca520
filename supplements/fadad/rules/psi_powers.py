"""The psionic powers that come built in."""

from dataclasses import dataclass
from typing import Literal

from rules.ladder import FAIR, MEDIOCRE, POOR
from rules.sheet import Activation, Power


@dataclass(frozen=True)
class PsiPower:
    name: str
    discipline: str = ""
    grade: str = ""
    needs: int | None = None  # None for a defence mode, which takes no roll
    price: Activation | None = None
    effect: str = ""
    failure_cost: int | None = None  # the PSP that a failure costs, if not the usual half
    level: int = FAIR  # its owner's skill
    target: Literal["none", "optional", "needed"] = "none"
    harms: bool = False  # so a player needs pvp to aim it at a hero


_BODY, _FORCE, _MIND = "psychometabolic", "psychokinetic", "telepathic"
BIOFEEDBACK = PsiPower(
    "Biofeedback",
    _BODY,
    "devotion",
    FAIR,
    Activation(6, 3),
    "+1 to Damage Capacity while it lasts. It can stop heavy bleeding.",
)
CELL_ADJUSTMENT = PsiPower(
    "Cell Adjustment",
    _BODY,
    "devotion",
    FAIR,
    Activation(10),
    "A minute's work lowers one wound by a level.",
    target="optional",
)
CHEMICAL_SIMULATION = PsiPower(
    "Chemical Simulation",
    _BODY,
    "devotion",
    FAIR,
    Activation(6, 3),
    "Bare hands do +1 damage while it lasts. An item opposes this roll with its resistance to acid.",
)
COMPLETE_HEALING = PsiPower(
    "Complete Healing",
    _BODY,
    "science",
    MEDIOCRE,
    Activation(30),
    "A day's trance heals every wound. A Hurt or worse would break it.",
    failure_cost=5,
)
DETONATE = PsiPower(
    "Detonate",
    _FORCE,
    "science",
    FAIR,
    Activation(18),
    "The blast reaches 10 feet. Skeletons and zombies are slain.",
    target="optional",
    harms=True,
)
PROJECT_FORCE = PsiPower(
    "Project Force", _FORCE, "science", MEDIOCRE, Activation(10), target="needed", harms=True
)
DOUBLE_PAIN = PsiPower(
    "Double Pain",
    _BODY,
    "devotion",
    FAIR,
    Activation(7),
    "Unless the victim's Willpower holds, each blow feels 3 points worse for 10 rounds.",
    target="needed",
    harms=True,
)
MOLECULAR_AGITATION = PsiPower(
    "Molecular Agitation",
    _FORCE,
    "devotion",
    MEDIOCRE,
    Activation(7, 6),
    "A living target takes 1, 2, then 4 damage, and 2 more each round after. "
    "Touching a heated thing does 1 a round from the third. A magic item opposes with Fire Resistance −2.",
    target="optional",
    harms=True,
)
MOLECULAR_MANIPULATION = PsiPower(
    "Molecular Manipulation",
    _FORCE,
    "devotion",
    FAIR,
    Activation(6, 5),
    "A magic item opposes this roll, usually at Fair.",
    target="optional",
)
BLAST = Power("attack", DETONATE.name, bonus=4, area=POOR)
SHOVE = Power("attack", PROJECT_FORCE.name, bonus=3)
DODGING_A_SHOVE = -3
MIND_BLANK = PsiPower(
    "Mind Blank",
    _MIND,
    "devotion",
    None,
    Activation(0, 0),
    "A free defence mode, which lasts even through sleep.",
)
POWERS = (
    *(BIOFEEDBACK, CELL_ADJUSTMENT, CHEMICAL_SIMULATION, COMPLETE_HEALING),
    *(DETONATE, PROJECT_FORCE, MIND_BLANK),
    *(DOUBLE_PAIN, MOLECULAR_AGITATION, MOLECULAR_MANIPULATION),
    PsiPower(
        "Catfall",
        _BODY,
        "devotion",
        MEDIOCRE,
        Activation(4),
        "Lands upright. A fall of up to 30 feet is harmless, and a longer one counts as half its height.",
    ),
    PsiPower(
        "Chameleon Power",
        _BODY,
        "devotion",
        MEDIOCRE,
        Activation(6, 3, "minute"),
        "Watchers must beat this roll with Perception. "
        "Add 1 for keeping still, and take 2 for an unnatural backdrop.",
    ),
    PsiPower(
        "Intellect Fortress",
        _MIND,
        "devotion",
        None,
        Activation(4),
        "Every attack mode is at −1 within 3 yards.",
    ),
    PsiPower(
        "Levitate",
        _FORCE,
        "devotion",
        FAIR,
        Activation(12, 2, "minute"),
        "Rises 6 feet a round. Each 50 pounds carried is −1 on this roll.",
    ),
)
