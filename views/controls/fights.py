"""The controls of the board, and of the panel that it opens."""

from views.controls.control import Press

# On the board, and the panel that it opens. `attacker`, `weapon` and `target` are the panel's keys.


class NextTurn(Press, action="next"):
    turn: str


class ShowMe(Press, action="me"):
    pass


class OpenPanel(Press, action="panel"):
    opened: int | None = None  # set once it is open
    attacker: str = ""
    weapon: str = ""


class StrikeFromPanel(Press, action="strike"):
    opened: int
    attacker: str
    weapon: str
    target: str
