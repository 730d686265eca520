"""Spending a Fudge point on a card: restore "before", and work it out again from the stored dice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from models.events import Event
from models.pieces import CONDITION, KINDS, POOL
from rules.dice import Dice, Spend, Use
from rules.errors import Refusal
from services import casting
from services.characters import pools
from services.history import chain
from services.history.actions import INPUTS, Inputs
from services.history.cards import (
    Chance,
    Outcome,
    amendment,
    chances_in,
    latest_reports,
    load_card,
    require_recent,
)
from services.history.record import store, with_board
from services.history.report import Note, Report
from services.history.secrecy import for_players
from services.scene import Circumstances, Scene

_SPENT_ON = {"plus": "+1", "succeed": "to succeed", "soften": "to soften the blow"}


@dataclass(frozen=True)
class Pick:
    """One of several blows that a point could go on."""

    use: Use
    index: int
    label: str


async def blows_to_pick(scene: Scene, card_id: int) -> tuple[Pick, ...]:
    events = await load_card(scene, card_id)
    uses: tuple[Use, ...] = ("soften", "plus")
    picks = tuple(
        Pick(use, index, chance.label)
        for use in uses
        for index, (_, chance) in enumerate(_chances(scene, events, use))
        if chance.label and not chance.npc
    )
    if not picks:
        raise Refusal("None of those blows fell on a character of yours. Fudge points go on your own rolls.")
    return picks


async def spend(scene: Scene, card_id: int, use: Use, index: int = 0) -> Outcome:
    events = await load_card(scene, card_id)
    require_recent(scene, events[0])
    chances = _chances(scene, events, use)[index:]
    if not events[0].stands:
        raise Refusal("That card has been undone. Roll again, and spend the point on the new one.")
    if not chances:
        what = "blow that you took" if use == "soften" else "roll of your own"
        raise Refusal(f"There is no {what} on that card. A Fudge point goes on your own character's.")
    root_id, chance = chances[0]
    family = [event for event in events if root_id in (event.id, event.parent_id)]
    standing = [event for event in family if event.stands]
    spender = casting.play_as(scene, scene.character(chance.spend.by))
    inputs = INPUTS.loads(standing[-1].inputs or "")
    if any(each.by == spender.id for each in inputs.spends):
        raise Refusal(
            f"{spender.name} has spent a Fudge point on that card already. It takes one a character."
        )
    if pools.amount(scene, spender, pools.FUDGE) < 1:
        raise Refusal(f"{spender.name} has no Fudge points left. A GM can give more with /award.")

    old = latest_reports(family)[root_id]
    await _require_fresh(scene, standing, inputs, old)
    inputs = replace(inputs, spends=(*inputs.spends, chance.spend))
    report = await _play_again(scene, family, inputs, old)
    event = await store(scene, report, inputs, card_id=card_id, parent_id=root_id, own=False)
    return with_board(scene, Outcome(amendments=(amendment(scene, [*events, event]),)))


def _chances(scene: Scene, events: Sequence[Event], use: Use) -> list[tuple[int, Chance]]:
    """Where the caller could spend: for their own character first, and on the worst blow first."""
    found = []
    for root_id, report in latest_reports(events).items():
        seen = report if scene.is_gm else for_players(scene, replace(report, audience="table"))
        for chance in chances_in(seen) if seen and any(e.id == root_id and e.inputs for e in events) else ():
            character = scene.roster.by_id.get(chance.spend.by)
            if chance.spend.use == use and character and casting.may_play(scene, character):
                found.append((not character.is_played_by(scene.caller.member_id), root_id, chance))
    found.sort(key=lambda each: (each[0], each[2].npc, *(-part for part in each[2].severity)))
    return [(root_id, chance) for _, root_id, chance in found]


async def _require_fresh(scene: Scene, standing: list[Event], inputs: Inputs, old: Report) -> None:
    pieces = {CONDITION.piece(scene.table_id, who) for who in inputs.sheets}
    changed = (each for event in standing for each in event.changes)
    pieces |= {each.piece for each in changed if each.kind != POOL.name and not KINDS[each.kind].loose}
    family = {event.id for event in standing}
    later = [each for each in await scene.ledger.changes_after(standing[0].seq) if each.id not in family]
    if (
        any(each.piece in pieces for trace in later for each in trace.changes)
        or old.rules.stun != scene.rules.stun
    ):
        raise Refusal(
            "Too late: someone on that card has changed since. A GM can undo the later change first."
        )


async def _play_again(scene: Scene, family: list[Event], inputs: Inputs, old: Report) -> Report:
    changes = (each for event in reversed(family) if event.stands for each in event.changes)
    chain.revert(scene.state, (each for each in changes if not KINDS[each.kind].loose))
    await scene.ledger.load_sheets(inputs.sheets.values())
    scene.pinned = Circumstances(old.rules, inputs.now, inputs.sheets)
    scene.dice = Dice(scene.dice.die, (throw for event in family for throw in event.throws), inputs.spends)
    report: Report = inputs.action.play(scene)
    scene.pinned = None
    notes = tuple(_charge(scene, each) for each in inputs.spends)
    if chain.overdrawn(scene.state):
        raise Refusal("Too late: what that card gave has been spent since.")
    return replace(report, notes=report.notes + notes, rules=old.rules)


def _charge(scene: Scene, spent: Spend) -> Note:
    spender = scene.character(spent.by)
    left = pools.change(scene, spender, pools.FUDGE, -1)
    return Note(
        f"{{who}} spends a Fudge point: {_SPENT_ON[spent.use]}", spender.figure, numbers=f"{left} left"
    )
