"""Taking out of a report whatever its reader may not see, before any view gets it."""

from dataclasses import dataclass, replace

from rules.actor import Figure
from rules.combat.attack import Blow, Damage, Volley
from rules.rolls import Check, Roll
from services.history.report import Note, Report
from services.scene import Scene

SOMETHING = Figure("", "Something", npc=True)


def for_players(scene: Scene, report: Report) -> Report | None:
    """The report as the table may see it, or None if it must leave no trace.

    What was secret when it happened stays so, and what has been made secret since is too.
    """
    if report.audience == "gm":
        return None
    numbers_private = "private" in (scene.rules.npc_numbers, report.rules.npc_numbers)
    veil = _Veil(scene.roster.hidden_ids, numbers_private)
    if report.audience == "stub":
        roller = report.check.roll.by if report.check else None
        text = "{who} rolls in secret" if roller else "A secret roll"
        return Report(Note(text, roller), audience="stub")
    undid = tuple(filter(None, (for_players(scene, each) for each in report.undid)))
    return None if report.undid and not undid else veil.report(replace(report, undid=undid))


@dataclass(frozen=True)
class _Veil:
    hidden_ids: frozenset[str]
    numbers_private: bool

    def hides(self, figure: Figure | None) -> bool:
        return figure is not None and (figure.hidden or figure.id in self.hidden_ids)

    def guards(self, figure: Figure | None) -> bool:
        """Whether this one's numbers are kept from players."""
        return figure is not None and figure.npc and (self.numbers_private or self.hides(figure))

    def name(self, figure: Figure | None) -> Figure | None:
        return SOMETHING if self.hides(figure) else figure

    def report(self, report: Report) -> Report | None:
        headline = report.headline and self.note(report.headline)
        notes = tuple(filter(None, map(self.note, report.notes)))
        volleys = tuple(filter(None, map(self.volley, report.volleys)))
        lone_roller = report.check and not report.headline and self.hides(report.check.roll.by)
        if (report.headline and not headline) or (report.volleys and not volleys and not headline):
            return None
        if lone_roller and not (report.check and report.check.against and report.check.against.by):
            return None
        if not (headline or notes or volleys or report.check):
            return None
        check = report.check and self.check(report.check)
        calls = tuple(each for each in report.calls if not self.hides(each))
        comment = "" if lone_roller else report.comment
        return replace(
            report, headline=headline, notes=notes, volleys=volleys, check=check, calls=calls, comment=comment
        )

    def note(self, note: Note) -> Note | None:
        if self.hides(note.who) and (note.other is None or self.hides(note.other)):
            return None
        return replace(
            note,
            who=self.name(note.who),
            other=self.name(note.other),
            numbers="" if self.guards(note.who) else note.numbers,
            check=note.check and self.check(note.check),
        )

    def roll(self, roll: Roll) -> Roll:
        if not self.guards(roll.by):
            return roll
        return Roll(by=self.name(roll.by), trait="" if self.hides(roll.by) else roll.trait, veiled=True)

    def check(self, check: Check) -> Check:
        roll, against = self.roll(check.roll), check.against and self.roll(check.against)
        if not roll.veiled and not (against and against.veiled):
            return check
        against = replace(against, trait="") if against and against.veiled else against
        return Check(roll, against=against, verdict=check.verdict)

    def volley(self, volley: Volley) -> Volley | None:
        blows = tuple(
            self.blow(volley.attacker, blow) for blow in volley.blows if not self.hides(blow.target)
        )
        if not blows:
            return None
        if not any(blow.hit for blow in blows):
            volley = replace(volley, potential=None, pieces=())  # else they would tell of a hidden hit
        if not self.guards(volley.attacker):
            return replace(volley, blows=blows)
        hidden = self.hides(volley.attacker)
        attacker, attack = (SOMETHING, "") if hidden else (volley.attacker, volley.attack)
        return Volley(attacker, attack, None, blows, volley.effect, counter=volley.counter)

    def blow(self, attacker: Figure, blow: Blow) -> Blow:
        blow = replace(blow, check=blow.check and self.check(blow.check))
        if self.guards(blow.target):
            marks = replace(blow.marks, levels_lost=min(blow.marks.levels_lost, 1), dropped=())
            return replace(blow, damage=None, marks=marks)
        if self.guards(attacker) and blow.damage:
            return replace(blow, damage=Damage((), blow.damage.net, replace(blow.damage.harm, force=0)))
        return blow
