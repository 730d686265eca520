"""Taking events out of a table's history, while later ones stay.

Each later event that touched the same pieces is rebased: its "before" and "after" become what they would
have been. So history always reads as if the events had never happened, and can be undone further.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from models.events import Change, Event, Rebase, Trace, passing_in
from models.pacing import paced
from models.pieces import AWAITED, CHOICE, CONDITION, FIGHT, KINDS, PLACE, POOL, SEAT, Piece
from rules.condition import UNHURT, Condition
from rules.stage import Stage
from rules.turns import Fight, Turn
from services.core.table import Table
from services.history.carrying import Patients
from services.history.chain import revert
from services.turns.order import LEFT

_SEPARABLE = {kind.name for kind in (CONDITION, POOL, PLACE, SEAT, AWAITED, CHOICE)}


@dataclass(frozen=True)
class _Fork:
    """One piece at one moment: as it was, and as it would have been."""

    was: Any
    would_be: Any


def can_stand_without(removed: Sequence[Trace], later: Sequence[Trace]) -> bool:
    """Whether later changes make sense once these are gone. A second edit of a sheet includes the first."""
    turn_moved_on = any(change.kind == FIGHT.name for trace in later for change in trace.changes)
    return all(
        change.kind in _SEPARABLE
        or KINDS[change.kind].bookkeeping_only
        or (change.kind == FIGHT.name and change.before and change.after and turn_moved_on)
        for trace in removed
        for change in trace.changes
    )


async def unpick(table: Table, removed: Sequence[Trace], kept: Sequence[Event]) -> tuple[Rebase, ...]:
    """Change the table to what it would be without `removed`. Returns how `kept` must be rewritten."""
    steps: list[Trace | Event] = [*removed, *kept]
    steps.sort(key=lambda step: step.seq)
    history = _History(table, Patients(table), _first_turn(table, steps))
    async for step in paced(steps):
        if isinstance(step, Trace):
            history.leave_out(step)
        else:
            await history.keep(step)
    async for piece, fork in paced(history.forks.items()):
        revert(table.state, [Change.of(piece, fork.would_be, fork.was)])
    return tuple(history.rebases)


def _first_turn(table: Table, steps: Sequence[Trace | Event]) -> Turn:
    passings = (passing_in(step.changes) for step in steps)
    first = next(filter(None, passings), None)
    return table.now if first is None else _turn_of(first[0])


def _turn_of(fight: Fight | None) -> Turn:
    return fight.turn if fight else Turn()


@dataclass
class _History:
    """A walk forward through the events, along both the history that was and the one that would have been."""

    table: Table
    patients: Patients
    now: Turn
    forks: dict[Piece, _Fork] = field(default_factory=dict)
    rebases: list[Rebase] = field(default_factory=list)
    _origins: dict[tuple[int, Piece], _Fork] = field(default_factory=dict)  # what each action started from

    def leave_out(self, trace: Trace) -> None:
        for change in trace.changes:
            before, after = change.values
            if change.kind == POOL.name:
                continue
            fork = self.forks.get(change.piece)
            self.forks[change.piece] = _Fork(after, fork.would_be if fork else before)
        self._follow_turn(trace.changes)

    async def keep(self, event: Event) -> None:
        made = {change.piece: change for change in event.changes}
        rebased: dict[Piece, Change | None] = {}
        async for piece, fork in paced(list(self.forks.items())):
            if piece.kind == CONDITION.name:
                rebased |= self._carry(event, piece, fork, made)
            elif piece in made or _needs_place(event, piece, fork):  # the later value stands
                after = made[piece].values[1] if piece in made else fork.was
                rebased[piece] = Change.of(piece, fork.would_be, after)
                del self.forks[piece]
        differing = [piece for piece, change in rebased.items() if change != made.get(piece)]
        if differing:
            was = tuple(made[piece] for piece in differing if piece in made)
            self.rebases.append(Rebase(event.id, was, tuple(filter(None, map(rebased.get, differing)))))
        self._follow_turn(event.changes)

    def _carry(
        self, event: Event, piece: Piece, fork: _Fork, made: dict[Piece, Change]
    ) -> dict[Piece, Change | None]:
        origin_key, start = (event.parent_id or event.id, piece), fork
        if _starts_from_present(event, piece.subject):
            self._origins[origin_key] = fork
        elif piece in made:  # a Fudge point works its whole action out again
            start = self._origins.get(origin_key, fork)
        else:
            return {}
        after = made[piece].values[1] if piece in made else fork.was
        carried = self.patients[piece.subject].carried(
            Stage(event.report.rules, self.table.dice, self.now),
            event.report,
            (start.was or UNHURT, after or UNHURT),
            start.would_be or UNHURT,
            passing_in(event.changes),
        )
        is_here = fork.would_be is not None or carried != UNHURT or (piece in made and event.report.volleys)
        would_be = carried if is_here else None
        self.forks[piece] = _Fork(after, would_be)
        change = None if would_be == fork.would_be else Change.of(piece, fork.would_be, would_be)
        return {piece: change} | self._refund_upkeep(piece.subject, fork, after or UNHURT, made)

    def _refund_upkeep(
        self, character_id: str, fork: _Fork, after: Condition, made: dict[Piece, Change]
    ) -> dict[Piece, Change | None]:
        """Nothing is paid to keep up a power that was never switched on."""
        kept_up = {tag.text for tag in (fork.would_be or UNHURT).tags}
        renewed = {tag.text for tag in after.tags if tag not in (fork.was or UNHURT).tags}
        refunded: dict[Piece, Change] = {}
        for tag in (fork.was or UNHURT).tags:
            if tag.upkeep and tag.text in renewed - kept_up:
                pool = POOL.piece(self.table.id, f"{character_id}:{tag.upkeep.pool}")
                if paid := refunded.get(pool) or made.get(pool):
                    refunded[pool] = replace(paid, after=paid.after + tag.upkeep.cost)
                    self.table.state.set(pool, self.table.state.value(pool) + tag.upkeep.cost)
        return dict(refunded)

    def _follow_turn(self, changes: Sequence[Change]) -> None:
        if passing := passing_in(changes):
            self.now = _turn_of(passing[1])


def _starts_from_present(event: Event, character_id: str) -> bool:
    """Whether it found the character as it then stood: an action does, and so does a defender's answer."""
    if event.parent_id is None or event.inputs is None:
        return True
    return event.inputs.takes_anew(character_id)


def _needs_place(event: Event, piece: Piece, fork: _Fork) -> bool:
    """One who joined the fight by a removed attack stays, if a later one would have brought them in."""
    if piece.kind != PLACE.name or fork.was in (None, LEFT):
        return False
    fighters = [volley.attacker for volley in event.report.volleys]
    fighters += [blow.target for blow in event.report.blows]
    return any(ref.id == piece.subject for ref in fighters)
