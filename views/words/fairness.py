"""Words for what a hero arrives with, what an edit changed, and how a sheet stands against the budget."""

from models.facts import fairness as facts
from rules.building.budget import Overspend
from rules.building.differences import Difference, Stated
from rules.ladder import Ladder, figure, signed
from rules.text.sentences import counted
from views.words.wording import Telling, Words, wording

_ROOM_IN_A_LINE = 120  # characters, for the differences


def over_budget(overspend: Overspend) -> str:
    short = f"{counted(overspend.faults_short, 'fault')} short"
    if not overspend.skill_levels:
        return f"over budget: {short}"
    over = f"over budget by {counted(overspend.skill_levels, 'skill level')}"
    return f"{over}, and {short}" if overspend.faults_short else over


def joins(who: str, arrival: facts.Arrival) -> str:
    brought = []
    if arrival.fudge_points is not None:
        usual = f"the table gives {arrival.tables_fudge_points}"
        brought.append(f"{counted(arrival.fudge_points, 'Fudge point')} ({usual})")
    if arrival.ep:
        brought.append(f"{arrival.ep:,} EP")
    sentence = f"{who} joins the table" + (f" with {' and '.join(brought)}" if brought else "")
    return f"{sentence}, {over_budget(arrival.overspend)}" if arrival.overspend else sentence


def in_a_line(fact: facts.SheetEdited, ladder: Ladder) -> str:
    """As many of the differences as fit in a line of the log, and at least one."""
    told = [_difference(difference, ladder) for difference in fact.differences]
    while len(told) > 1 and len("; ".join(told)) > _ROOM_IN_A_LINE:
        told.pop()
    return "; ".join(_and_more(told, len(fact.differences) - len(told) + fact.unlisted))


def _and_more(told: list[str], unlisted: int) -> list[str]:
    return [*told, f"and {counted(unlisted, 'more change')}"] if unlisted else told


def _difference(difference: Difference, ladder: Ladder) -> str:
    name = f"{difference.name} {difference.aspect}".strip()
    was, now = _stated(difference.was, ladder), _stated(difference.now, ladder)
    if difference.how != "changed":
        rating = f" ({was or now})" if was or now else ""
        return f"{difference.how.title()} {difference.kind}: {name}{rating}"
    return f"{name} changed" if was == now else f"{name}: {was or 'none'} → {now or 'none'}"


def _stated(stated: Stated, ladder: Ladder) -> str:
    parts = (
        "" if stated.level is None else ladder.word(stated.level),
        "" if stated.bonus is None else signed(stated.bonus),
        "" if stated.number is None else figure(stated.number),
        stated.text,
    )
    return " ".join(filter(None, parts))


@wording.register
def _(fact: facts.JoinedTable, told: Telling) -> Words:
    return Words(joins(told.who, fact.arrival))


@wording.register
def _(fact: facts.SheetEdited, told: Telling) -> Words:
    if not fact.differences:
        return Words(f"{told.who}'s sheet is saved, with nothing changed")
    each = [_difference(difference, told.ladder) for difference in fact.differences]
    lines = _and_more(each, fact.unlisted)
    if not told.about_npc and any(difference.kind in ("gift", "fault") for difference in fact.differences):
        lines.append("The table's log shows these changes to everyone. A secret is safe in a Note: line.")
    return Words(f"{told.who}'s sheet is saved", "\n".join(lines))


@wording.register
def _(fact: facts.EditedElsewhere, told: Telling) -> Words:
    return Words(f"{told.who}, at another table: {in_a_line(fact, told.ladder) or 'nothing changed'}")


@wording.register
def _(fact: facts.OverBudget, told: Telling) -> Words:
    return Words(f"⚠️ {told.who} is {over_budget(fact.overspend)}")


@wording.register
def _(fact: facts.BackWithinBudget, told: Telling) -> Words:
    return Words(f"{told.who} is within budget now")
