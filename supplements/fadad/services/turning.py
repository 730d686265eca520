"""A priest's contest with the undead, and what it does to the NPCs that were named."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from models.reports import Note, Report
from rules.character import Character
from rules.rolls import Check
from services.core.table import Table
from services.history.actions import action
from services.rolls.action import Roller, judge
from services.turns import fight_entry, order
from supplements.fadad.facts.magic import (
    NotUndead,
    UndeadCounted,
    UndeadFaced,
    UndeadFared,
    UndeadHeld,
    UndeadUnnamed,
)
from supplements.fadad.rules import undead


def passed_over(living: Iterable[Character]) -> tuple[Note, ...]:
    return tuple(Note(NotUndead(), npc.ref) for npc in living)


@action("undead")
@dataclass(frozen=True)
class Turning:
    priest: Roller
    undead: Roller
    control: bool
    targets: tuple[str, ...] = ()  # in the order in which they are affected
    held: int = 0  # by this priest already
    living: tuple[str, ...] = ()  # who were named too

    def character_ids(self) -> Iterable[str]:
        return self.priest.who, self.undead.who, *self.targets

    def turns_at_stake(self) -> Iterable[str]:
        return self.targets

    def play(self, table: Table) -> Report:
        priest, named = table.character(self.priest.who), bool(self.targets)
        check = judge(table, self.priest.roll(table, "roll"), self.undead)
        faced = UndeadFaced("stalled" if check.verdict == "tie" else "ignored", named=named)
        sums: list[Note] = []
        if check.won:
            faced, sums = self._count(table, priest, check)
        fates = list(self._fates(table, priest, faced))
        targets = map(table.character, self.targets)
        joined = [note for target in targets for note in fight_entry.clash(table, priest, target)]
        living = filter(None, map(table.character_or_none, self.living))
        return Report(Note(faced, priest.ref), (*sums, *fates, *passed_over(living), *joined), check)

    def _count(self, table: Table, priest: Character, check: Check) -> tuple[UndeadFaced, list[Note]]:
        margin, dice = check.margin or 0, sum(table.dice.throw("undead", by=priest.id))
        count = undead.number_affected(margin, dice)
        # The margin gives away the undead's roll, so the sum is as secret as their numbers are.
        rival = check.against.by if check.against else None
        notes = [Note(UndeadCounted(margin, dice, count), rival or priest.ref)]
        if self.control:
            most = undead.most_held(priest.level(self.priest.trait, table.rules))
            count = min(count, max(most - self.held, 0))
            notes.append(Note(UndeadHeld(most, self.held), priest.ref))
        return UndeadFaced(undead.result_of_win(margin, self.control), count, bool(self.targets)), notes

    def _fates(self, table: Table, priest: Character, faced: UndeadFaced) -> Iterator[Note]:
        """A tie stalls them all, and a win overcomes as many as were counted."""
        if faced.result == "ignored":
            return
        if not self.undead.who:
            yield Note(UndeadUnnamed(), priest.ref)
        skill = priest.level(self.priest.trait, table.rules)
        for place, npc in enumerate(map(table.character, self.targets)):
            result: undead.UndeadResult = faced.result
            if result == "stalled":
                order.mark_acted(table, npc)
            elif place < faced.count:
                for effect in undead.overcome(result, priest, skill):
                    table.apply(npc, effect)
            else:
                result = "ignored"
            yield Note(UndeadFared(result), npc.ref)
