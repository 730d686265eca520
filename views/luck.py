"""How a table's or a character's dice have fallen, beside fair ones."""

from fractions import Fraction

from rules.ladder import signed
from rules.text.sentences import counted
from services.history.reply import Reply
from services.rolls.luck import LUCK_EVENTS, Luck
from views.charts import bar, percent
from views.message import Message, shown
from views.text import aside, block, escape

_UNUSUAL, _REMARKABLE, _FEW_ROLLS = 0.05, 0.001, 5


def luck_reply(luck: Luck) -> Reply[Message]:
    title, rolls = escape(f"{luck.name}'s luck") if luck.name else "This table's luck", luck.totals.total()
    if not rolls:
        return shown(Message(title, ["No 4dF has been rolled in the open yet. Try /roll."]), not luck.private)
    mean = sum(total * count for total, count in luck.totals.items()) / rolls
    ours = {total: Fraction(luck.totals[total], rolls) for total in luck.fair}
    longest = max(*ours.values(), *luck.fair.values())
    rows = ["   rolled       fair"]
    for total in sorted(luck.fair, reverse=True):
        bars = (
            f"{bar(chances[total], longest, 5)} {percent(chances[total]):>6}" for chances in (ours, luck.fair)
        )
        rows.append(" ".join([f"{signed(total) if total else '0':>2}", *bars]))
    signed_mean = f"{mean:+.2f}".replace("-", "−")
    average = f"{counted(rolls, 'roll')} of 4dF, averaging {signed_mean}. Fair dice average 0."
    scope = aside(f"Counts open rolls in the latest {LUCK_EVENTS:,} events, undone ones too.")
    return shown(
        Message(title, [f"**{_verdict(luck, rolls, mean)}**", average, block(rows), scope]),
        not luck.private,
    )


def _verdict(luck: Luck, rolls: int, mean: float) -> str:
    if rolls < _FEW_ROLLS:
        return "Too few rolls to tell."
    if luck.chance_of_mean < _UNUSUAL:
        way = "lucky" if mean > 0 else "unlucky"
        return f"Unusually {way}: fair dice average this far from 0 {_rarity(luck.chance_of_mean)}."
    if luck.chance_of_faces < _UNUSUAL:
        rarity = _rarity(luck.chance_of_faces)
        return f"An ordinary average, but uneven: fair dice share out their faces like this {rarity}."
    return "Nothing unusual: fair dice often look like this."


def _rarity(chance: float) -> str:
    return "less than 1 time in 1,000" if chance < _REMARKABLE else f"about 1 time in {round(1 / chance)}"
