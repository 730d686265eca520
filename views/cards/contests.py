"""A contest's card: the lead as a bar, the latest rolls, and who rolls next."""

from math import ceil

from models.facts.history import RolledAsAsked
from models.reports import Note, Report
from rules.ladder import Ladder, signed
from rules.text.sentences import counted, listed
from services.history.contests import Contest
from views.cards.rolls import roll_lines, roll_sum
from views.text import bold, escape

_MOST_CELLS, _MOST_ROLLS = 5, 4  # on each side of the bar, and on the card


def contest_lines(contest: Contest, report: Report) -> list[str]:
    lines = [_bar(contest), bold(standing(contest))]
    if (earlier := len(contest.rolls) - _MOST_ROLLS) > 0:
        lines.append(f"-# {counted(earlier, 'earlier roll')}, then:")
    for note in contest.rolls[-_MOST_ROLLS:]:
        lines += _roll(note, report.rules.levels)
    if not contest.is_over:
        due = contest.next_to_roll([hero.id for hero in report.calls])
        lines.append(escape(f"To roll: {listed(hero.name for hero in report.calls if hero.id in due)}"))
    return lines


def standing(contest: Contest) -> str:
    """As in "Blaze leads by 2, and 3 wins" or "Thief wins"."""
    if contest.lead > 0:
        leader, verb_ending = listed(contest.heroes, most=3), "" if contest.heroes[1:] else "s"
    else:
        leader, verb_ending = contest.rival or "The challenge", "s"
    if contest.is_decided:
        return f"{leader} win{verb_ending}"
    lead = f"{leader} lead{verb_ending} by {abs(contest.lead)}" if contest.lead else "Tied"
    return f"Ended by the GM. {lead}" if contest.is_stopped else f"{lead}. A lead of {contest.goal} wins"


def _bar(contest: Contest) -> str:
    """It fills from the middle: to the right for the heroes, and to the left against them."""
    cells = min(contest.goal, _MOST_CELLS)
    filled = cells if contest.is_decided else min(ceil(abs(contest.lead) * cells / contest.goal), cells - 1)
    behind, ahead = (0, filled) if contest.lead > 0 else (filled, 0)
    return "⬜" * (cells - behind) + "🟥" * behind + "│" + "🟩" * ahead + "⬜" * (cells - ahead)


def _roll(note: Note, ladder: Ladder) -> list[str]:
    assert isinstance(note.fact, RolledAsAsked)
    assert note.check
    assert note.who
    margin = f"lead {signed(note.fact.margin)}" if note.fact.margin else "no change"
    rival = roll_lines(note.check.against, ladder, named=True) if note.check.against else []
    return [f"-# {escape(note.who.name)}: {margin}", roll_sum(note.check.roll, ladder, short=True), *rival]
