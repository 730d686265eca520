"""What an erased hero leaves on others: tags that it imposed, and the names of its powers."""

from dataclasses import dataclass, replace
from typing import Any

from models.events import Event
from models.pieces import CONDITION
from models.state import State
from rules.combat import alterations


@dataclass(frozen=True)
class Leavings:
    character_ids: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()  # the names of the powers that they used on others
    table_ids: frozenset[int] = frozenset()  # where they played

    def with_those_of(self, event: Event) -> "Leavings":
        volleys = (volley for volley in event.report.volleys if volley.attacker.id in self.character_ids)
        names = set()
        for volley in volleys:
            if volley.effect or any(blow.shifts for blow in volley.blows):
                names.add(volley.attack)
        return replace(self, names=self.names | names - {""}, table_ids=self.table_ids | {event.table_id})

    def taken_from(self, stored: Any) -> Any:
        """Any stored JSON, without their tags. An effect stays, as it counts in play, but loses its name."""
        if isinstance(stored, list):
            return [self.taken_from(part) for part in stored if not self._is_their_tag(part)]
        if not isinstance(stored, dict):
            return stored
        is_an_effect = stored.get("kind") in (alterations.KIND, "tag ended")
        naming_keys = ("label", "text") if is_an_effect else ("label",)
        unnamed = [key for key in naming_keys if stored.get(key) in tuple(self.names)]
        return {key: self.taken_from(part) for key, part in stored.items()} | dict.fromkeys(
            unnamed, alterations.UNNAMED
        )

    def _is_their_tag(self, part: Any) -> bool:
        return isinstance(part, dict) and "text" in part and part.get("source") in self.character_ids

    def clear_from(self, state: State) -> None:
        for table_id in self.table_ids:
            for character_id, condition in list(state.all(CONDITION, table_id).items()):
                cleared = CONDITION.codec.load(self.taken_from(CONDITION.codec.dump(condition)))
                if cleared != condition:
                    state.set(CONDITION.piece(table_id, character_id), cleared, undoable=False)
