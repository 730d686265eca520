"""Double Pain at the table: taking hold, and wearing off."""

from collections.abc import Iterator
from dataclasses import replace

from models.facts.conditions import Tagged
from models.reports import Note, Report
from rules.character import Character
from rules.combat import waiting
from rules.combat.attack import Blow, Volley
from rules.rolls import Roll
from services.core.table import Table
from services.core.tags import shown_tag
from services.fights.defence_answers import answer_of
from services.turns import fight_entry
from supplements.fadad.facts.minds import PainEased, PassedOut
from supplements.fadad.rules import mind, pain
from supplements.fadad.rules.psi_powers import DOUBLE_PAIN


def inflict(table: Table, user: Character, victim_id: str, roll: Roll, waits: bool, report: Report) -> Report:
    """Add the victim's part to the report of an activation that worked."""
    defence, victim = answer_of(table, victim_id, waits), table.character(victim_id)
    notes: list[Note] = []
    if defence is None or defence.how == "lapsed":
        blow = waiting.blow_at(victim, (mind.willpower_of(victim),))
        volley = waiting.unanswered(user.ref, DOUBLE_PAIN.name, None, blow, defence)
    else:
        check = pain.withstand(table.stage, user, victim, roll, defence)
        blow = Blow(f"pain:{victim.id}", victim.ref, check, check.won)
        volley = Volley(user.ref, DOUBLE_PAIN.name, None, (blow,), effect=True)
        if check.won:
            tag = pain.tag_left_by(table.stage, user)
            table.apply(victim, pain.Afflict((tag,)))
            notes.append(Note(Tagged(shown_tag(table, tag)), victim.ref))
    table.bring_in(victim)
    return replace(report, volleys=(volley,), notes=(*notes, *fight_entry.engage(table, [volley])))


def wear_off(table: Table, victim: Character, rested_minutes: int = 0) -> Iterator[Note]:
    """If the pain has ended, ease its wounds. One whom it felled stays out, unless a rest ended it."""
    felt = victim.condition
    if not pain.has_worn_off(felt):
        return
    eased = table.apply(victim, pain.EasePain(rested_minutes))
    victim = eased.character
    if victim.condition.wounds != felt.wounds:
        yield Note(PainEased(), victim.ref).telling(eased.result)
    if not rested_minutes and pain.was_felled_by_it(felt, victim.condition):
        (minutes,) = table.dice.throw(f"passed out:{victim.id}", 1, pain.MOST_MINUTES_OUT)
        table.apply(victim, pain.pass_out(table.stage, minutes))
        yield Note(PassedOut(minutes, is_timed=table.fight is not None), victim.ref)
