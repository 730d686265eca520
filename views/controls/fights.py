"""The controls of the board, and of the panel that it opens.

`stamp` tells which board it was. `opened` is the interaction that opened a panel. `attacker`, `weapon`,
`target` and `deed` are keys.
"""

from typing import Any

from rules import limits
from rules.combat import by_hand
from services.fights.attack import PULLS
from services.fights.gm_tools import Tool
from views.controls.control import Dialog, Menu, Press, choice_input, text_input

# On the board


class AttackFoe(Press, action="tap"):
    stamp: str
    target: str


class AttackChosenFoe(Menu, action="taps"):
    stamp: str
    part: int  # tells a message's selects apart


class FoesAttack(Press, action="foes"):
    stamp: str


class EndMyTurn(Press, action="done"):
    stamp: str


class NextTurn(Press, action="next"):
    turn: str


class ShowMe(Press, action="me"):
    pass


class RaiseDefence(Press, action="raise"):
    """Also on a waking's card, and on a status."""

    character: str
    power: str  # its key


class OpenPanel(Press, action="panel"):
    opened: int | None = None  # set once it is open
    attacker: str = ""
    weapon: str = ""
    has_extras: bool = False
    fight: int | None = None  # set on the board


class EndFight(Press, action="endfight"):
    opened: int  # on the board, the fight's id


# In the panel


class StrikeFromPanel(Press, action="strike"):
    opened: int
    attacker: str
    weapon: str
    target: str
    has_extras: bool = False
    again: bool = False


class ChooseWeapon(Menu, action="weapon"):
    opened: int
    attacker: str
    has_extras: bool


class OpenExtras(Press, action="extras"):
    opened: int
    attacker: str
    weapon: str
    has_extras: bool


def _number_box(label: str, placeholder: str) -> Any:
    return text_input(label, placeholder=placeholder, longest=4, required=False)


class SetExtras(Dialog, action="setextras"):
    opened: int
    attacker: str
    weapon: str
    mod: str = choice_input(
        "Added to the attack roll",
        {str(mod): f"{mod:+d}" if mod else "Nothing" for mod in range(6, -7, -1)},
        default="0",
    )
    push: str = choice_input(
        "Push: more damage, draining Power Level",
        {str(push): f"+{push}" if push else "No push" for push in range(13)},
        default="0",
    )
    note: str = text_input("Narration", longest=limits.ATTACK_NOTE, paragraph=True, required=False)
    pull: str = choice_input("Pull the blow, to do at most", {wound: wound for wound in PULLS})


class ChooseDeed(Menu, action="deeds"):
    opened: int
    actor: str
    part: int


class DoDeed(Press, action="deed"):
    opened: int
    actor: str
    deed: str
    target: str = ""
    as_it_is: bool = False  # with no dice and no save


class OpenEffect(Press, action="effect"):
    opened: int
    actor: str
    deed: str
    target: str


class GiveEffect(Dialog, action="giveeffect"):
    opened: int
    actor: str
    deed: str
    target: str
    damage: str = text_input("Damage", placeholder="6d6 fire", longest=limits.NAME, required=False)
    save: str = text_input("What a save needs", placeholder="Good", longest=limits.NAME, required=False)


class ClosePanel(Press, action="close"):
    pass


# In a GM's panel


class PickForTool(Press, action="tool"):
    opened: int
    tool: Tool
    target: str = ""  # empty until one is picked


class DealDamage(Dialog, action="damage"):
    opened: int
    target: str
    amount: str = text_input(
        "How much", placeholder="5", hint="5, 5 lethal, 5 stun, 5 wound, or a box such as hurt", longest=40
    )


_CURES = {"all": "Everything", "stun": "All stun", "scratches": "All Scratches"}
_CURES |= {box: f"One {box} box" for box in by_hand.BOXES}


class HealMarks(Dialog, action="heal"):
    opened: int
    target: str
    cure: str = choice_input("Clear", _CURES, default="all")


class PutTag(Dialog, action="tag"):
    opened: int
    target: str
    text: str = text_input(
        "The tag", placeholder="Prone", hint="The same text again removes it", longest=limits.NAME
    )
    mod: str = _number_box("Added to its rolls", "-1")
    rounds: str = _number_box("Rounds that it lasts", "Until removed")
