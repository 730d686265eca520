"""Spending a Fudge point on a card, which is then worked out again from its stored dice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from models.events import Event, Inputs
from models.facts.history import PointSpent
from models.pieces import CONDITION, FIGHT, IDENTITY, KINDS, PLACE, POOL
from models.reports import Note, Report
from rules.character import Character
from rules.dice import Spend, Use
from rules.errors import Refusal
from services.core import pools, seating
from services.core.request import Request
from services.core.table import Table
from services.history import chain
from services.history.cards import Card, card_edit, latest_reports, load_card, require_recent
from services.history.chances import Chance, chances_in
from services.history.declaration import player_command
from services.history.record import new_event, store
from services.history.replay import play_again
from services.history.reply import Reply
from services.history.secrecy import for_players


@dataclass(frozen=True)
class Pick:
    """One of several blows or rolls that the caller's point could go on."""

    index: int  # among the caller's chances of the same use
    chance: Chance


@dataclass(frozen=True)
class _Opening:
    """A chance that the caller may take."""

    action_id: int  # the event that it is part of, as a card may hold several
    chance: Chance
    spender: Character


async def picks(request: Request, card_id: int) -> tuple[Pick, ...]:
    """What [Pick…] offers the caller."""
    events = await load_card(request, card_id)
    uses: tuple[Use, ...] = ("soften", "plus", "succeed")
    found = tuple(
        Pick(index, opening.chance)
        for use in uses
        for index, opening in enumerate(_openings(request, events, use))
        if opening.chance.among and not opening.chance.npc
    )
    if not found:
        raise Refusal("No character of yours is on that card. A Fudge point goes on your own roll.")
    return found


async def spend(request: Request, card_id: int, use: Use, index: int = 0) -> Reply[Card]:
    """Spend on the caller's likeliest chance, or on the one at `index` from `picks`."""
    table, events = request.table, await load_card(request, card_id)
    require_recent(request, events[0])
    if not events[0].stands:
        raise Refusal("That card has been undone. Roll again, and spend the point on the new one.")
    openings = _openings(request, events, use)[index:]
    if not openings:
        what = "blow that you took" if use == "soften" else "roll of your own"
        raise Refusal(f"There is no {what} on that card. A Fudge point goes on your own character's.")
    opening = openings[0]
    family = [event for event in events if opening.action_id in (event.id, event.parent_id)]
    standing = [event for event in family if event.stands]
    inputs, old = standing[-1].inputs, standing[-1].report
    assert inputs
    seating.play_as(request, opening.spender)
    _require_a_point(table, opening.spender, inputs)
    await _require_in_time(request, standing, inputs, old)

    inputs = replace(inputs, spends=(*inputs.spends, opening.chance.spend))
    report = await play_again(request, family, inputs, old.rules)
    report = replace(report, notes=(*report.notes, *(_charge(table, spent) for spent in inputs.spends)))
    if chain.overdrawn(table.state):
        raise Refusal("Too late: what that card gave has been spent since.")
    _require_worthwhile(opening.chance.spend, old, report)

    event = new_event(request, report, player_command(), inputs)
    event = replace(event, card_id=card_id, parent_id=opening.action_id, own=False)
    board = store(request, event)
    return Reply(edits=(card_edit(request, [*events, event]),), board=board, saved=True)


def _openings(request: Request, events: Sequence[Event], use: Use) -> list[_Opening]:
    """Where the caller could spend: for their own character first, and on the worst blow first."""
    table, me = request.table, request.caller.member_id
    replayable = {event.id for event in events if event.inputs}
    found = []
    for action_id, report in latest_reports(events).items():
        seen = report if request.rights.is_gm else for_players(table, replace(report, audience="table"))
        if seen is None or action_id not in replayable:
            continue
        for chance in chances_in(seen):
            spender = table.character_or_none(chance.spend.by)
            if chance.spend.use == use and spender and request.rights.may_play(spender):
                found.append(_Opening(action_id, chance, spender))

    def preference(opening: _Opening) -> tuple[object, ...]:
        spender = opening.spender
        return spender.owner == me, spender.borrower == me, not opening.chance.npc, opening.chance.rank

    return sorted(found, key=preference, reverse=True)


def _require_a_point(table: Table, spender: Character, inputs: Inputs) -> None:
    if any(spent.by == spender.id for spent in inputs.spends):
        raise Refusal(
            f"{spender.name} has spent a Fudge point on that card already. It takes one a character."
        )
    if pools.amount(table, spender, pools.FUDGE) < 1:
        raise Refusal(f"{spender.name} has no Fudge points left. A GM can give more with /award.")


async def _require_in_time(request: Request, standing: list[Event], inputs: Inputs, old: Report) -> None:
    """Nothing that the action changed or depended on may have changed since."""
    table, family_ids = request.table, {event.id for event in standing}
    changes = (change for event in standing for change in event.changes if change.kind != POOL.name)
    watched = {change.piece for change in changes if not KINDS[change.kind].bookkeeping_only}
    watched |= {CONDITION.piece(table.id, character_id) for character_id in inputs.sheets}
    passed_a_turn = FIGHT.piece(table.id) in watched  # which depends on everyone here
    concerned = {piece.character_id for piece in watched if KINDS[piece.kind].shared}
    concerned |= set(table.state.all(PLACE, table.id) if passed_a_turn else ())
    later = await request.ledger.changes_after(standing[0].seq, table.id)
    later += await request.ledger.touches_after(standing[0].seq, set(filter(None, concerned)))
    for change in (change for trace in later if trace.id not in family_ids for change in trace.changes):
        nearby = change.table_id == table.id or change.kind == IDENTITY.name
        if change.piece in watched or (passed_a_turn and nearby):
            raise Refusal("Too late: a later change builds on that card. A GM can undo that one first.")
    if old.rules.stun != table.rules.stun or inputs.now.fight not in (0, table.now.fight):
        raise Refusal("Too late: that fight is over, or the rules of stun have changed. Keep the point.")


def _require_worthwhile(spent: Spend, old: Report, new: Report) -> None:
    """A +1 may fall short, as the player can't know what it needs. The other uses must do what they say."""
    won = any(check.won for check in new.checks() if check.roll.key == spent.key)
    if spent.use == "succeed" and not won:
        raise Refusal("No Fudge point can save that roll, so you keep yours.")
    before, after = (
        [blow.marks for volley in report.volleys for blow in volley.blows] for report in (old, new)
    )
    if spent.use == "soften" and before == after and new.rules.stun != "tally":
        raise Refusal("A softer blow would overflow into the same box, so you keep your Fudge point.")


def _charge(table: Table, spent: Spend) -> Note:
    spender = table.character(spent.by)
    left = pools.change(table, spender, pools.FUDGE, -1)
    return Note(PointSpent(spent.use, left), spender.ref)
