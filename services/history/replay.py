"""Playing a stored action again on the table as it was, with its own dice, sheets and rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from models.events import Event, Inputs, Trace
from models.pacing import paced
from models.piece_kinds import SERVER
from models.pieces import CONDITION
from models.storage.store import sheets_in_play
from rules.character import Character
from rules.condition import UNHURT
from rules.dice import Dice
from rules.table_rules import TableRules
from rules.turns import Fight, Turn
from services.core.request import Request
from services.core.table import Table
from services.history import dependencies


@dataclass(frozen=True, kw_only=True)
class _TableAsItWas(Table):
    """Today's pools, with the conditions, rules, turn and sheets that an action was played with."""

    rules_then: TableRules
    inputs: Inputs
    fight_at_start: Fight | None

    @property
    def rules(self) -> TableRules:
        return self.rules_then

    @property
    def now(self) -> Turn:
        """The action's own turn, until the action itself passes it."""
        return self.inputs.now if self.fight == self.fight_at_start else super().now

    def character_or_none(self, character_id: str) -> Character | None:
        character, sheet_id = super().character_or_none(character_id), self.inputs.sheets.get(character_id)
        if character is None or sheet_id is None:
            return character
        return replace(character, sheet=self.state.sheets[sheet_id], sheet_id=sheet_id)


async def table_as_it_was(
    request: Request, family: Sequence[Event], since: Sequence[Trace], inputs: Inputs
) -> Table:
    """A table to play on. `family` is the action with its children, and `since` every change from it on.

    A die is thrown there only if the action needs one that it didn't before, as when a miss becomes a hit.
    """
    table, past = request.table, request.table.state.fork()
    family_ids = {event.id for event in family}
    async for trace in paced(reversed(since)):
        for change in trace.changes:
            is_here = change.table_id in (table.id, SERVER)
            if is_here and change.of_kind.is_rewound_for_replay(by_own_card=trace.id in family_ids):
                dependencies.revert(past, [change])
    # These differ from history's only if an earlier card has been undone, which must not alter the rolls.
    for character_id, condition in inputs.conditions.items():
        if condition != (past.get(CONDITION, table.id, character_id) or UNHURT):
            past.set(CONDITION.piece(table.id, character_id), condition)
    await request.ledger.load_sheets([*sheets_in_play(past), *inputs.sheets.values()])
    past.sheets = table.state.sheets
    thrown = (throw for event in family for throw in event.throws)
    return _TableAsItWas(
        table.id,
        past.fork(),
        Dice(table.dice.die, thrown, inputs.spends),
        table.supplements,
        defences=inputs.defences,
        rules_then=family[0].report.rules,
        inputs=inputs,
        fight_at_start=replace(table, state=past).fight,
    )
