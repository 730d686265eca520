"""A Fudge point or a defence: playing a card's action again with one more input, and replacing its effects.

It is too late only if the difference falls on someone whom a later change has touched.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from models.events import Event, Inputs, Trace, passes_a_turn
from models.facts.conditions import Defended
from models.facts.history import PointSpent
from models.journal import EVERYONE, Applied, ReplaceEarlier
from models.pacing import paced
from models.piece_kinds import KINDS, Piece
from models.pieces import ACTED, CONDITION, POOL
from models.reports import Note
from rules.condition import UNHURT
from rules.dice import Spend
from rules.effects import Become, Result
from rules.errors import Refusal
from services.core import pools
from services.core.request import Request
from services.core.table import NO_LONGER_IN_PLAY, Table
from services.history.actions import TakesTurns, action_in
from services.history.consequences import with_consequences
from services.history.declaration import player_command
from services.history.reapply import Reapplier
from services.history.record import new_event
from services.history.remarks import is_remark
from services.history.replay import table_as_it_was
from services.turns.awaited import note_awaited
from services.turns.bouts import note_bouts


def family_of(events: Sequence[Event], action_id: int) -> list[Event]:
    """Of a card's events, one action and all that have worked it out again, oldest first."""
    return [event for event in events if action_id in (event.id, event.parent_id)]


async def recompute(request: Request, family: Sequence[Event], inputs: Inputs) -> Event:
    """Change the table as these inputs would have it. Returns the event that says so, not yet stored.

    With a point for +1 on an attack that missed by one, the action now hits. Its `Hit` is applied to the
    target, and the event's report is the whole attack as it now reads.
    """
    table, action = request.table, family[0]
    since = await _changes_since(request, action, inputs)
    then = await table_as_it_was(request, family, since, inputs)
    if not all(map(then.character_or_none, inputs.sheets)):
        raise Refusal(NO_LONGER_IN_PLAY)
    start, played = then.fork(), action_in(inputs)
    report = with_consequences(then, played.play(then))
    notes = (*_defence_notes(then, inputs), *(_charge(then, spent) for spent in inputs.spends))
    report = replace(report.with_notes(*notes), rules=then.rules)

    standing = [event for event in family if event.stands]
    replacement = _Replacement(request, start, then, inputs, standing, since)
    made_before = (change.piece for event in standing for change in event.changes)
    async for piece in paced(dict.fromkeys([*made_before, *then.state.changes(), *_conditions_in(then)])):
        if KINDS[piece.kind].replayed:
            await replacement.compare(piece)
    replacement.carry_out()
    if isinstance(played, TakesTurns):
        family_ids = {event.id for event in family}
        _retake_turns(table, then, played, (trace for trace in since if trace.id not in family_ids))
    report = with_consequences(table, report.with_results(replacement.results))
    report = report.with_notes(*filter(is_remark, standing[-1].report.notes))
    note_awaited(table, action.card_id, report)
    note_bouts(table, action.card_id, played, report, then.now)
    table.dice.fresh += then.dice.fresh
    event = new_event(request, report, player_command(), inputs)
    return replace(event, card_id=action.card_id, parent_id=action.id, own=False)


def _conditions_in(replayed: Table) -> list[Piece]:
    """Of all on whom an effect fell, even one that changed nothing there."""
    entries = replayed.state.journal.entries
    return [CONDITION.piece(replayed.id, applied.who) for applied in entries if applied.who != EVERYONE]


async def _changes_since(request: Request, action: Event, inputs: Inputs) -> list[Trace]:
    """The action, and every later change that bears on it, oldest first."""
    later = await request.ledger.changes_after(action.seq, request.table.id)
    later += await request.ledger.touches_after(action.seq, inputs.sheets)
    return sorted({trace.id: trace for trace in (action.trace, *later)}.values(), key=lambda trace: trace.seq)


def _retake_turns(table: Table, replayed: Table, played: TakesTurns, later: Iterable[Trace]) -> None:
    """Mark who has acted as the replay did, unless one of the `later` events has marked them since."""
    marked_since = {change.piece for trace in later for change in trace.changes}
    for character_id in played.turns_at_stake():
        if ACTED.piece(table.id, character_id) not in marked_since:
            table.put(ACTED, character_id, replayed.get(ACTED, character_id))


def _defence_notes(table: Table, inputs: Inputs) -> list[Note]:
    """A defence that its own player chose needs none."""
    return [
        Note(
            Defended(defence.how, defence.was_helpless),
            table.character(defence.by).ref,
            member=defence.pressed_by,
        )
        for defence in inputs.defences
        if defence.how != "lapsed" and (defence.how != "chosen" or defence.pressed_by or defence.was_helpless)
    ]


def _charge(table: Table, spent: Spend) -> Note:
    spender = table.character(spent.by)
    left = pools.change(table, spender, pools.FUDGE, -1)
    return Note(PointSpent(spent.use, left), spender.ref, member=spent.pressed_by)


@dataclass(frozen=True)
class _Past:
    """One piece's history since an action."""

    before: Any  # as the action found it, or would have once earlier events were undone
    after: Any  # as the action and its children have left it
    is_touched: bool = False  # by any other event


@dataclass
class _Replacement:
    """What an action made of each piece before, against what it made of it from `start` to `end` just now."""

    request: Request
    start: Table
    end: Table
    inputs: Inputs
    standing: Sequence[Event]  # the action and its children
    since: Sequence[Trace]
    results: list[Result] = field(
        default_factory=list
    )  # new results for targets whose earlier state has since been undone
    _values: dict[Piece, Any] = field(default_factory=dict)
    _effects: list[Applied] = field(default_factory=list)

    @cached_property
    def _reapplier(self) -> Reapplier:
        return Reapplier(self.start)

    def carry_out(self) -> None:
        """Until this, the table is as it was, so that a refusal leaves it so."""
        table = self.request.table
        for piece, value in self._values.items():
            if piece.kind == POOL.name:
                character_id, _, name = piece.subject.partition(":")
                pools.put(table, character_id, name, value)
            else:
                table.state.set(piece, value)
        table.state.journal.entries += self._effects

    async def compare(self, piece: Piece) -> None:
        """Note this piece's new value, if it differs from the old."""
        if piece.kind == POOL.name:
            self._compare_pool(piece)
        elif piece.kind == CONDITION.name:
            await self._compare_condition(piece)
        else:
            past, new = self._past_of(piece, self.since), self.end.state.value(piece)
            if new != past.after and past.is_touched:
                raise Refusal("Too late: a later change builds on that card. A GM can undo that one first.")
            if new != past.after:
                self._values[piece] = new

    def _compare_pool(self, piece: Piece) -> None:
        character_id, _, name = piece.subject.partition(":")
        amount = pools.amount_of(self.end, character_id, name)
        if amount < 0:
            raise Refusal("Too late: what that card gave has been spent since.")
        if amount != pools.amount_of(self.request.table, character_id, name):
            self._values[piece] = amount

    async def _compare_condition(self, piece: Piece) -> None:
        who, later = piece.subject, self._since_it_found(piece.subject)
        past, effects = self._past_of(piece, later), self._effects_on(who)
        played_on, new = self.start.get(CONDITION, who), self.end.get(CONDITION, who) or UNHURT
        for defence in self.inputs.defences:
            played_on = defence.conditions.get(who, played_on)
        if (played_on or UNHURT) != (past.before or UNHURT):  # an undo has come between
            reapplied = self._reapplier.reapply(effects, self.start.rules, who, past.before)
            new = reapplied.condition
            self.results += reapplied.results
        is_unchanged = new == (past.after or UNHURT)
        if is_unchanged and past.is_touched:
            return
        if not is_unchanged:
            self._require_marks_open(who, past.is_touched)
        time_passed = await self._time_passed(who, later)
        if not is_unchanged:
            rules = self.request.table.rules
            self._values[piece] = self._reapplier.reapply(time_passed, rules, who, new).condition
        self._effects += [Applied(ReplaceEarlier(), who), *effects, *time_passed]

    def _effects_on(self, character_id: str) -> list[Applied]:
        """Those of the new play. A defender was taken as it stood at its answer, so only the later ones."""
        effects: list[Applied] = []
        for applied in self.end.state.journal.entries:
            if applied.who == character_id and isinstance(applied.effect, Become):
                effects.clear()
            elif applied.falls_on(character_id):
                effects.append(replace(applied, who=character_id))
        return effects

    async def _time_passed(self, character_id: str, later: Sequence[Trace]) -> list[Applied]:
        """The ends of the turns since, in which the new marks' time may have run out."""
        table_id, passed = self.request.table.id, []
        for trace in later:
            if trace.table_id == table_id and not self._is_ours(trace) and passes_a_turn(trace.changes):
                passed.append(trace.id)
        effects = []
        for event in reversed(await self.request.ledger.events(passed)):
            effects += [
                replace(applied, who=character_id) for applied in event.effects if applied.who == EVERYONE
            ]
        return effects

    def _since_it_found(self, character_id: str) -> Sequence[Trace]:
        """The changes since the action took this character as it stood: for a defender, since the answer."""
        if self.inputs.takes_anew(character_id):
            return ()
        moment = self.standing[0].seq
        for event in self.standing:
            if event.inputs and event.inputs.takes_anew(character_id):
                moment = event.seq
        return [trace for trace in self.since if trace.seq >= moment]

    def _past_of(self, piece: Piece, later: Sequence[Trace]) -> _Past:
        past = None
        for trace in later:
            for change in trace.changes:
                if change.piece != piece:
                    continue
                before, after = change.values
                past = past or _Past(before, before)
                past = replace(past, after=after) if self._is_ours(trace) else replace(past, is_touched=True)
        value = self.request.table.state.value(piece)
        return past or _Past(value, value)

    def _is_ours(self, trace: Trace) -> bool:
        return any(trace.id == event.id for event in self.standing)

    def _require_marks_open(self, character_id: str, is_touched: bool) -> None:
        table = self.request.table
        character = table.character_or_none(character_id)
        if is_touched or (character is None and not self.inputs.new_defences):
            who = character.name if character and not character.hidden else "someone on it"
            raise Refusal(
                f"Too late: that would change the marks of {who}, whom a later change has touched. "
                "A GM can undo that one first."
            )
        for track in ("stun", "wounds"):
            if getattr(table.rules, track) != getattr(self.start.rules, track):
                raise Refusal(
                    f"Too late: the rules of {track} have changed since that card. A GM can use /damage."
                )
