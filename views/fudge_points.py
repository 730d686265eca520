"""Choosing where a Fudge point goes, and whose it is."""

from rules import limits
from rules.rolls import Roll
from services.history.fudge_points import Pick, WhosePoint
from views.cards.buttons import SPENDS
from views.components import Button
from views.controls.cards import (
    Cancel,
    SpendPoint,
)
from views.message import Message

_MOST_PICKS = {"plus": 10, "succeed": 5, "soften": 5}  # four rows of buttons
_MOST_SPENDERS = 24
_MOST_REPEATS = {"plus": 15, "succeed": 10}  # five rows


def whose_point_message(asked: WhosePoint) -> Message:
    """One button for each spender, on its likeliest chance."""
    if asked.is_which_roll:
        return picks_message(asked.card_id, asked.picks)
    likeliest = {pick.spender: pick for pick in reversed(asked.picks)}
    picks = sorted(likeliest.values(), key=lambda pick: pick.index)[:_MOST_SPENDERS]
    use = picks[0].chance.spend.use
    buttons = [
        Button(
            f"{pick.spender}'s ({pick.points} left)",
            SpendPoint(asked.card_id, use, pick.index),
            disabled=not pick.points,
        )
        for pick in picks
    ]
    advice = f"{SPENDS[use]} takes one. If it is a player's, the card will say that you pressed."
    return Message("Whose Fudge point?", [advice], buttons=[*buttons, Button("Cancel", Cancel())])


def picks_message(card_id: int, picks: tuple[Pick, ...]) -> Message:
    repeated = any(pick.chance.repeat for pick in picks)
    most = _MOST_REPEATS if repeated else _MOST_PICKS
    if repeated and all(pick.chance.spend.use == "plus" for pick in picks):
        most = {"plus": limits.REPEATS}
    buttons = []
    for pick in picks:
        use = pick.chance.spend.use
        if pick.index < most[use]:
            label = f"{SPENDS[use]} · {_pick_label(pick)}"
            buttons.append(Button(label, SpendPoint(card_id, use, pick.index), group=list(SPENDS).index(use)))
    advice = "The worst blow comes first. Whatever followed your choice is worked out again."
    if repeated:
        advice = "The rolls that it would help most come first."
    return Message("Where does your Fudge point go?", [advice], buttons=buttons)


def _pick_label(pick: Pick) -> str:
    among = pick.chance.among
    assert among
    if isinstance(among, Roll):
        which = f"roll {pick.chance.repeat}" if pick.chance.repeat else among.trait
        return f"{among.by.name if among.by else ''}: {which}"
    volley, blow = among
    result = ", ".join(blow.marks.words) or ("no damage" if blow.hit else "miss")
    return f"{volley.attacker.name}: {result}"
