"""Applying stored effects again, to a character who stands differently. No die is rolled."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from models.journal import Applied
from rules.condition import UNHURT, Condition
from rules.effects import Result, apply
from rules.stage import Stage
from rules.table_rules import TableRules
from rules.turns import TurnOrder
from services.core.table import Table
from services.turns.order import slot_of, turn_order


@dataclass
class Reapplied:
    condition: Condition
    results: list[Result] = field(default_factory=list)  # of the effects that a card tells of
    refunds: Counter[str] = field(default_factory=Counter)  # by pool, what was paid for nothing


class Reapplier:
    """Each effect meets the sheet that it met at the time, if that is loaded, and today's turn order."""

    def __init__(self, table: Table) -> None:
        self._table = table

    def reapply(
        self, effects: Iterable[Applied], rules: TableRules, character_id: str, onto: Condition | None
    ) -> Reapplied:
        """Apply those of an event's effects that fall on one character.

        A `Hit` for 3 wounds that overflowed to Very Hurt marks only Hurt, if `onto` has that box free.
        """
        done = Reapplied(onto or UNHURT)
        character = self._table.even_if_gone(character_id)
        for applied in effects:
            if not applied.falls_on(character_id):
                continue
            if refund := applied.effect.refund_on(done.condition):
                pool, amount = refund
                done.refunds[pool] += amount
            stage = Stage(rules, self._table.dice, applied.turn, self._order)
            sheet = self._table.state.sheets.get(applied.sheet_id, character.sheet)
            outcome = apply(
                stage, replace(character, sheet=sheet, condition=done.condition), applied.effect, applied.key
            )
            done.condition = outcome.character.condition
            if applied.key:
                done.results.append(outcome.result)
        return done

    @cached_property
    def _order(self) -> TurnOrder:
        table = self._table
        own_slots = {character.id: slot_of(table, character) for character in table.characters()}
        return TurnOrder(list(turn_order(table)), own_slots)
