"""The odds of a roll or an attack."""

from dataclasses import replace
from fractions import Fraction
from itertools import accumulate

from rules.combat.odds import AttackOdds
from rules.ladder import LEGENDARY, TERRIBLE, Ladder, figure, signed
from rules.notation.tree import groups_in
from rules.rolls import Roll
from services.history.reply import Reply
from services.rolls.odds import BlowOdds, RollOdds
from views.cards.rolls import notation_lines, result, starting_point
from views.charts import LABEL_WIDTH, chart, percent
from views.components import Button
from views.controls.cards import OddsAtLevel
from views.message import Message, shown
from views.text import aside, escape, modifiers

_MOST_ROWS = 17
_TAIL = Fraction(1, 100)


def odds_reply(odds: RollOdds | BlowOdds) -> Reply[Message]:
    return shown(_message(odds), not odds.private)


def supposed_odds(question_id: int, result: tuple[RollOdds | BlowOdds, Ladder]) -> Reply[Message]:
    """In place of the question, with its buttons, so that other levels can be tried."""
    odds, ladder = result
    return Reply(update=replace(_message(odds), buttons=level_buttons(question_id, ladder)))


def level_buttons(question_id: int, ladder: Ladder) -> list[Button]:
    return [
        Button(ladder.word(level), OddsAtLevel(question_id, level))
        for level in range(TERRIBLE, LEGENDARY + 1)
    ]


def _message(odds: RollOdds | BlowOdds) -> Message:
    return _roll_odds(odds) if isinstance(odds, RollOdds) else _blow_odds(odds)


def _roll_odds(odds: RollOdds) -> Message:
    title, lines = f"Odds: {_rolled(odds.roll, odds)}", []
    if odds.against is not None:
        rival = (
            _rolled(odds.against, odds)
            if isinstance(odds.against, Roll)
            else escape(result(odds.roll, odds.ladder, odds.against))
        )
        names = ("success", "tie", "failure") if isinstance(odds.against, Roll) else ("success", "failure")
        verdicts = {name.title(): odds.verdicts.get(name, Fraction()) for name in names}
        title = f"{percent(verdicts['Success'])} to succeed"
        lines = [f"{_rolled(odds.roll, odds)} against {rival}", chart(verdicts, Fraction(1))]
    lines += ["Each result:", chart(_totals(odds)), *notation_lines([odds.roll])]
    return Message(title, [*_as_attack(odds.as_attack), *_repeats(odds), *lines])


def _as_attack(blow: BlowOdds | None) -> list[str]:
    if blow is None:
        return []
    target = f"a {blow.target} defender" if blow.unopposed else blow.target
    return [f"As an attack on {escape(target)}: **{_to_hit(blow.odds)}**", ""]


def _repeats(odds: RollOdds) -> list[str]:
    if odds.times == 1:
        return []
    lines = [f"These are the odds of each of the {odds.times} rolls."]
    if odds.against is not None:
        success = odds.verdicts.get("success", Fraction())
        some, every = percent(1 - (1 - success) ** odds.times), percent(success**odds.times)
        lines.append(f"At least one succeeds: {some}. All do: {every}.")
    return lines


def _rolled(roll: Roll, odds: RollOdds) -> str:
    start = starting_point(roll, odds.ladder)
    named = " ".join(
        filter(
            None,
            [
                f"{roll.by.name}'s" if roll.by else "",
                roll.trait,
                start,
                "untrained" if roll.untrained else "",
            ],
        )
    )
    return f"{escape(named)} {modifiers(roll.mods)}".strip()


def _totals(odds: RollOdds) -> dict[str, Fraction]:
    """Exploding dice have a long tail of unlikely totals, which share the top row."""
    totals, expression = sorted(odds.totals, reverse=True), odds.roll.expression
    if not (expression and any(group.explodes for group in groups_in(expression))):
        return _rows(odds, totals)
    at_least = list(accumulate(odds.totals[total] for total in totals))
    cut = next(place for place, chance in enumerate(at_least) if chance >= _TAIL)
    return {f"{figure(totals[cut])} or more": at_least[cut]} | _rows(odds, totals[cut + 1 :])


def _rows(odds: RollOdds, totals: list[int]) -> dict[str, Fraction]:
    if len(totals) > _MOST_ROWS:
        step = -(-len(totals) // 10)
        bands = [totals[start : start + step] for start in range(0, len(totals), step)]
        rows = {}
        for band in bands:
            rows[f"{figure(band[-1])}…{figure(band[0])}"] = sum(
                (odds.totals[total] for total in band), Fraction()
            )
        return rows
    if not odds.roll.on_ladder:
        return {figure(total): odds.totals[total] for total in totals}
    labels = {total: f"{signed(total) if total else ' 0'} {odds.ladder.word(total)}" for total in totals}
    return {
        label if len(label) <= LABEL_WIDTH else signed(total): odds.totals[total]
        for total, label in labels.items()
    }


def _blow_odds(seen: BlowOdds) -> Message:
    odds = seen.odds
    rows = {"Power fails": odds.fizzles} if odds.fizzles else {}
    rows["Miss"] = odds.miss
    if odds.struck_back:
        rows["Struck back"] = odds.struck_back
    if not seen.effect:
        rows["No damage"] = odds.harmless
    else:
        rows["Takes hold"] = odds.takes_hold
        if odds.harmless:
            rows["No effect"] = odds.harmless
    attack = f"{seen.attacker}'s {seen.attack or 'attack'}"
    lines = [escape(f"{attack} on {seen.target}")]
    if seen.unopposed:
        lines = [
            escape(f"{attack}, opposed by a {seen.target} defender with no armour"),
            escape(f"Unopposed, at a difficulty of {seen.target}: {_to_hit(seen.unopposed)}"),
        ]
    if seen.foes > 1:
        lines.append(escape(f"One of {seen.foes} foes: outnumbered {signed(1 - seen.foes)}"))
    lines.append(chart(rows, Fraction(1)))
    if odds.struck_back and seen.foes > 1:
        lines.append(aside("Struck back is the chance that any one of them is."))
    elif odds.hit + odds.miss + odds.struck_back + odds.fizzles > 1:
        lines.append(aside("In these stances, both can hit at once."))
    for title, marks in (("Stun marked", odds.stun), ("Wound marked", odds.wounds)):
        lines += [f"**{title}**", chart(marks, Fraction(1))] if marks else []
    if odds.stun and odds.wounds:
        lines.append(aside("One hit can mark both tracks."))
    return Message(_to_hit(odds), lines)


def _to_hit(odds: AttackOdds) -> str:
    return f"{percent(odds.hit)} to hit"
