"""Taking back a change: exactly, out of order, and together with whatever builds on it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from models.events import Event, Trace
from models.facts.conditions import ConditionIs
from models.facts.history import PointSpent, Undone
from models.pacing import paced
from models.pieces import CONDITION
from models.reports import Audience, Note, Report
from models.store import sheets_in_play
from rules.errors import Refusal
from rules.names import fold
from services.core.request import Request
from services.core.table import Table
from services.history import chain
from services.history.cards import Card, callers_card, card_edit, load_card, public_card, require_recent
from services.history.declaration import player_command
from services.history.record import new_event, store
from services.history.reply import Reply
from services.history.undo_rights import has_hold, require_right, require_rights_to_chain

_LOOK_BACK = 25
_MOST_SHOWN = 25  # of a chain's later changes: only these are listed, and have their cards struck out
_MOST_UNDONE, _MOST_BYTES_UNDONE = 10_000, 10_000_000  # so that one transaction stays short


@dataclass(frozen=True)
class Chain:
    """An offer to undo a card together with the later changes that build on it. Nothing has changed yet."""

    card_id: int
    newest_id: int
    reports: tuple[Report, ...]  # newest first; a long chain leaves out its middle
    length: int


async def undo_latest(request: Request) -> Reply[Card] | Chain:
    """/undo: the table's latest change for a GM, and their own latest for a player."""
    is_gm = request.rights.is_gm
    own_of = None if is_gm else request.caller.member_id
    latest = await request.ledger.latest_changes(request.table.id, _LOOK_BACK, own_of)
    within_reach = [event for event in latest if has_hold(request, event.trace)]
    if within_reach:
        return await _undo(request, within_reach[:1], None, announce=True)
    if is_gm:
        raise Refusal("There is nothing to undo at this table.")
    raise Refusal(
        "There is nothing of yours to undo at this table. "
        "A GM can undo rolls, and changes that touched anyone else."
    )


async def undo_card(request: Request, card_id: int, confirmed: int | None = None) -> Reply[Card] | Chain:
    """`confirmed` is the newest event of the chain that the caller was shown, and agreed to undo."""
    events = await load_card(request, card_id)
    if not any(event.stands and event.is_change for event in events):
        raise Refusal("That has been undone already, so nothing changed. /table log shows what stands.")
    # A miss changed nothing, but is undone along with a Fudge point that was spent on it.
    spent_on = {event.parent_id for event in events} & {card_id}
    standing = [event for event in events if event.stands and (event.is_change or event.id in spent_on)]
    return await _undo(request, standing, confirmed, announce=confirmed is not None)


async def _undo(
    request: Request, first: list[Event], confirmed: int | None, announce: bool
) -> Reply[Card] | Chain:
    ledger, state = request.ledger, request.table.state
    require_recent(request, first[0])
    for event in first:
        require_right(request, event.trace)
    unwinding = await chain.unwinding(ledger, [event.trace for event in first])
    traces, events = unwinding.traces, first[::-1]
    if len(traces) > len(first):
        await _require_possible(request, traces)
        events = await ledger.events(
            {trace.id for trace in traces[:_MOST_SHOWN]} | {event.id for event in first}
        )
        if confirmed != traces[0].id:
            reports = tuple(callers_card(request, [event], _summary(event)).report for event in events)
            return Chain(first[0].card_id, traces[0].id, reports, len(traces))

    async for trace in paced(traces):
        chain.revert(state, trace.changes)
    await ledger.load_sheets(sheets_in_play(state))
    _require_sound(request)
    ledger.mark_undone([trace.id for trace in traces], by=request.caller.interaction_id)
    undo = replace(new_event(request, _report(request, events, traces), player_command()), is_change=False)
    board = store(request, undo)
    # After later changes the card has scrolled away, so an edit alone would go unseen.
    reply = await _reply(request, undo, events, traces, announce or not unwinding.is_latest)
    return replace(reply, board=board)


async def _require_possible(request: Request, traces: Sequence[Trace]) -> None:
    await require_rights_to_chain(request, traces)
    if len(traces) > _MOST_UNDONE or sum(trace.size for trace in traces) > _MOST_BYTES_UNDONE:
        raise Refusal(
            "Too much has been built on that to undo it all at once. "
            "Undo a later card first, or put it right with /heal or /damage."
        )


async def _reply(
    request: Request, undo: Event, shown: Sequence[Event], traces: Sequence[Trace], announce: bool
) -> Reply[Card]:
    undone_ids, edits = {trace.id for trace in traces}, []
    for card_id in dict.fromkeys(event.card_id for event in shown):
        stored = await request.ledger.card(card_id)
        events = [replace(event, undone_by=undo.id) if event.id in undone_ids else event for event in stored]
        edits.append(card_edit(request, events))
    public = public_card(request.table, [undo]) if announce and undo.report.audience == "table" else None
    private = callers_card(request, [undo]) if announce and not public else None
    return Reply(public, private, edits=tuple(edits), saved=True)


def _summary(event: Event) -> Report:
    """What undoing this event takes back. For a Fudge point that is the point, not the whole card."""
    report = replace(event.report, comment="", undid=())
    if event.parent_id is None or event.inputs is None:
        return report
    spender_id = event.inputs.spends[-1].by
    points = (note for note in report.notes if isinstance(note.fact, PointSpent))
    spent = tuple(note for note in points if note.who and note.who.id == spender_id)
    return Report(notes=spent, audience=report.audience)


def _report(request: Request, events: Sequence[Event], traces: Sequence[Trace]) -> Report:
    table, undid = request.table, tuple(map(_summary, events))
    changes = (change for trace in traces for change in trace.changes if change.kind == CONDITION.name)
    marked = filter(None, map(table.character_or_none, dict.fromkeys(change.subject for change in changes)))
    notes = tuple(Note(ConditionIs(character.condition.words), character.ref) for character in marked)
    audience: Audience = "table"
    if any(event.private and event.channel_id != request.caller.where.channel_id for event in events):
        audience = "gm"
    elif all(report.audience == "caller" for report in undid):
        audience = "caller"
    return Report(
        Note(Undone(unlisted=len(traces) - len(events) or None)),
        notes,
        undid=undid,
        audience=audience,
        rules=table.rules,
    )


def _require_sound(request: Request) -> None:
    """Later changes that touched none of the same pieces may still be in the way, as by taking a name."""
    table, is_gm = request.table, request.rights.is_gm
    if chain.overdrawn(table.state):
        raise Refusal("That would take a pool below zero. Refill it with /pool first.")
    for now, before in zip(
        _name_counts(table, is_gm), _name_counts(request.table_before, is_gm), strict=True
    ):
        for name, count in now.items():
            if count > max(before[name], 1):
                called = next(other.name for other in table.known_characters() if fold(other.name) == name)
                raise Refusal(f"Another character is called {called} now. Rename that one, then undo this.")


def _name_counts(table: Table, with_hidden: bool) -> tuple[Counter[str], Counter[str]]:
    """Names are unique among the server's heroes, and among everyone at the table."""
    known = [character for character in table.known_characters() if with_hidden or not character.hidden]
    heroes = Counter(fold(character.name) for character in known if not character.npc)
    return heroes, Counter(fold(character.name) for character in known if table.is_present(character))
