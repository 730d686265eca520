"""How a table's or a character's dice have fallen, beside fair ones."""

from fractions import Fraction

from rules.errors import counted
from rules.ladder import signed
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
        Message(title, [f"**{_verdict(luck.chance, rolls, mean)}**", average, block(rows), scope]),
        not luck.private,
    )


def _verdict(chance: float, rolls: int, mean: float) -> str:
    if rolls < _FEW_ROLLS:
        return "Too few rolls to tell."
    if chance >= _UNUSUAL:
        return "Nothing unusual: fair dice often look like this."
    way = "lucky" if mean > 0.2 else "unlucky" if mean < -0.2 else "uneven"
    rarity = "less than 1 time in 1,000" if chance < _REMARKABLE else f"about 1 time in {round(1 / chance)}"
    return f"Unusually {way}: fair dice stray this far {rarity}."
