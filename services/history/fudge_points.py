"""Spending a Fudge point on a card, which is then worked out again from its stored dice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from models.events import Event, Inputs
from models.facts.conditions import TriedToWake
from models.facts.narration import Narrated
from models.reports import Report
from rules.character import Character
from rules.dice import Spend, Use
from rules.errors import Refusal
from services.core import pools, presence
from services.core.request import Request
from services.core.table import Table
from services.history.cards import Card, card_edit, changed_since, latest_reports, load_card, require_recent
from services.history.contests import contest_on
from services.history.fudge_point_targets import Chance, chances_in, spenders_in
from services.history.recompute_card import family_of, recompute
from services.history.record import store
from services.history.reply import Reply
from services.history.secrecy import for_players
from services.turns.bouts import require_one_wound_each


@dataclass(frozen=True)
class Pick:
    """One of several blows or rolls that a point could go on."""

    index: int  # among the caller's chances of the same use
    chance: Chance
    spender: str
    points: int  # the spender's Fudge points


@dataclass(frozen=True)
class WhosePoint:
    """A GM's press may have been meant for either side. Nothing has been spent yet."""

    card_id: int
    picks: tuple[Pick, ...]
    is_which_roll: bool = False  # or else the press was on narration with several rolls


@dataclass(frozen=True)
class _Opening:
    """A chance that the caller may take."""

    action_id: int  # the event that it is part of, as a card may hold several
    chance: Chance
    spender: Character
    is_spent: bool  # the spender has put a point on this action already


async def picks(request: Request, card_id: int) -> tuple[Pick, ...]:
    """What [Pick…] offers the caller."""
    events = await load_card(request, card_id)
    uses: tuple[Use, ...] = ("soften", "plus", "succeed")
    offered = (pick for use in uses for pick in _picks(request.table, _openings(request, events, use)))
    found = tuple(pick for pick in offered if pick.chance.among and not pick.chance.npc)
    if not found:
        raise Refusal(
            "No character of yours can still spend on that card. A Fudge point goes on your own roll."
        )
    return found


async def spend(
    request: Request, card_id: int, use: Use, index: int | None = None
) -> Reply[Card] | WhosePoint:
    """Spend on the caller's likeliest chance, or on the one at `index` from a `Pick`."""
    table, events = request.table, await load_card(request, card_id)
    require_recent(request, events[0])
    if not events[0].stands:
        raise Refusal("That card has been undone. Roll again, and spend the point on the new one.")
    openings = _openings(request, events, use)[index:]
    if not openings:
        what = "blow that you took" if use == "soften" else "roll of your own"
        raise Refusal(f"There is no {what} on that card. A Fudge point goes on your own character's.")
    opening = openings[0]
    if index is None and isinstance(events[0].report.title, Narrated) and _picks(table, openings)[1:]:
        return WhosePoint(card_id, _picks(table, openings), is_which_roll=True)
    is_a_players = not opening.spender.npc and not request.rights.plays(opening.spender)
    if index is None and is_a_players and _has_an_npc(events) and (offered := _picks(table, openings)):
        return WhosePoint(card_id, offered)

    family = family_of(events, opening.action_id)
    latest = [event for event in family if event.stands][-1]
    assert latest.inputs
    presence.play_as(request, opening.spender)
    _require_a_point(table, opening.spender, latest.inputs)
    spent = replace(opening.chance.spend, pressed_by=request.caller.member_id if is_a_players else None)
    event = await recompute(request, family, latest.inputs.with_point(spent))
    _require_worthwhile(spent, latest.report, event.report)
    await _require_live(request, opening.chance, latest)
    require_one_wound_each(table, latest.inputs.now)
    board = store(request, event)
    return Reply(edits=(card_edit(request, [*events, event]),), board=board, saved=True)


def _openings(request: Request, events: Sequence[Event], use: Use) -> list[_Opening]:
    """Where the caller could spend: for their own character first, and on the worst blow first."""
    table, me = request.table, request.caller.member_id
    replayable = {event.id for event in events if event.inputs}
    found = []
    reports = list(latest_reports(events).items())
    if contest_on(events[0].report):
        reports.reverse()  # a point goes on the latest roll
    for action_id, report in reports:
        seen = report if request.rights.is_gm else for_players(table, replace(report, audience="table"))
        if seen is None or action_id not in replayable:
            continue
        for chance in chances_in(seen):
            spender = table.character_or_none(chance.spend.by)
            if chance.spend.use == use and spender and request.rights.may_play(spender):
                found.append(_Opening(action_id, chance, spender, spender.id in spenders_in(report)))

    def preference(opening: _Opening) -> tuple[object, ...]:
        spender = opening.spender
        return spender.owner == me, spender.borrower == me, not opening.chance.npc, opening.chance.rank

    return sorted(found, key=preference, reverse=True)


def _picks(table: Table, openings: Sequence[_Opening]) -> tuple[Pick, ...]:
    return tuple(
        Pick(index, opening.chance, opening.spender.name, pools.amount(table, opening.spender, pools.FUDGE))
        for index, opening in enumerate(openings)
        if not opening.is_spent
    )


def _has_an_npc(events: Sequence[Event]) -> bool:
    return any(ref.npc for report in latest_reports(events).values() for ref in report.characters())


def _require_a_point(table: Table, spender: Character, inputs: Inputs) -> None:
    if any(spent.by == spender.id for spent in inputs.spends):
        raise Refusal(
            f"{spender.name} has spent a Fudge point on that card already. It takes one a character."
        )
    if pools.amount(table, spender, pools.FUDGE) < 1:
        raise Refusal(f"{spender.name} has no Fudge points left. A GM can give more with /award.")


async def _require_live(request: Request, chance: Chance, latest: Event) -> None:
    """A roll decides nothing once it has woken its roller, or all that it could mark have changed since."""
    is_awake = any(
        isinstance(note.fact, TriedToWake)
        and note.fact.result == "woke"
        and note.who
        and note.who.id == chance.spend.by
        for note in latest.report.all_notes
    )
    if is_awake or (chance.stakes and {*chance.stakes} <= await changed_since(request, latest)):
        raise Refusal("That roll no longer decides anything, so you keep your Fudge point.")


def _require_worthwhile(spent: Spend, old: Report, new: Report) -> None:
    """A +1 may fall short, as the player can't know what it needs. The other uses must do what they say."""
    if spent.use == "plus" and not any(chance.spend.key == spent.key for chance in chances_in(new)):
        raise Refusal("An undo has left no need for that roll, so you keep your Fudge point.")
    won = any(check.won for check in new.checks() if check.roll.key == spent.key)
    if spent.use == "succeed" and not won:
        raise Refusal("No Fudge point can save that roll, so you keep yours.")
    before = [blow.marks for blow in old.blows]
    after = [blow.marks for blow in new.blows]
    if spent.use == "soften" and before == after and new.rules.stun != "tally":
        raise Refusal("A softer blow would overflow into the same box, so you keep your Fudge point.")
