"""A piece is the unit of change and of undo. Its kind says how it is stored, reverted and built upon."""

from typing import Any, Generic, NamedTuple, TypeVar

from models.codec import Codec
from rules.condition import Condition
from rules.table_rules import TableRules
from rules.turns import Fight

V = TypeVar("V")
Stored = Any  # a piece's value as JSON, or None if there is no such piece
SERVER = 0  # the table id of a piece that belongs to the whole server
KINDS: dict[str, "Kind[Any]"] = {}


class Piece(NamedTuple):
    kind: str
    table_id: int
    subject: str

    @property
    def character_id(self) -> str | None:
        return self.subject.partition(":")[0] if KINDS[self.kind].personal else None


class Kind(Generic[V]):
    """The usual kind: an undo restores its "before", and any later change to the same piece builds on it."""

    blocks_undo = True  # a later change to it may stand in the way of an undo
    is_additive = False  # changes are differences, which can be undone in any order

    def __init__(
        self,
        name: str,
        shape: Any,
        *,
        shared: bool = False,
        personal: bool = True,
        separable: bool = False,
        drifts: bool = False,
        replayed: bool = True,
    ) -> None:
        self.name = name
        self.codec = Codec[V](shape)
        self.shared = shared  # by all the tables of a server
        self.personal = personal  # its subject begins with a character's id
        self.separable = separable  # later changes make sense without an earlier one
        self.drifts = drifts  # play may change it between an undo and its redo, and no harm is done
        self.replayed = replayed  # an action's play decides it, so a Fudge point can change it
        KINDS[name] = self

    def piece(self, table_id: int, subject: str = "") -> Piece:
        return Piece(self.name, SERVER if self.shared else table_id, subject)

    def reverted(self, now: V | None, before: V | None, after: V | None) -> V | None:
        """The value once a change from `before` to `after` is undone."""
        return before

    def is_overdrawn(self, value: V | None) -> bool:
        """Whether an undo must not leave it so."""
        return False

    def builds_on_earlier(self, before: Stored, after: Stored, would_be_overdrawn: bool) -> bool:
        """Whether this change needs an earlier one to the same piece to stay."""
        return True

    def can_be_left_out(self, before: Stored, after: Stored, kind_changes_later: bool) -> bool:
        """Whether Only this can take the change out from under later ones."""
        return self.separable

    def is_rewound_for_replay(self, by_own_card: bool) -> bool:
        """Whether a later change is taken back when a card is played again on the table as it was."""
        return not self.shared

    def depends_on_tracks(self, before: Stored, after: Stored) -> bool:
        """Marks made under one `stun` or `wounds` setting mean nothing under another, so the two clash."""
        return False

    def fells(self, before: Stored, after: Stored) -> bool:
        """Whether the change makes someone helpless, who may then lose a turn."""
        return False


class Bookkeeping(Kind[V]):
    """Such as who has acted. A later change to it blocks no undo, and outlasts it."""

    blocks_undo = False

    def __init__(self, name: str, shape: Any, *, shared: bool = False, personal: bool = True) -> None:
        super().__init__(name, shape, shared=shared, personal=personal, separable=True, replayed=False)

    def reverted(self, now: V | None, before: V | None, after: V | None) -> V | None:
        return before if now == after else now


class PoolKind(Kind[int]):
    """An undo gives back the difference, whatever has happened to the pool since."""

    is_additive = True

    def reverted(self, now: int | None, before: int | None, after: int | None) -> int | None:
        if now == after:
            return before
        return (now or 0) - (after or 0) + (before or 0)

    def is_overdrawn(self, value: int | None) -> bool:
        return (value or 0) < 0

    def builds_on_earlier(self, before: Stored, after: Stored, would_be_overdrawn: bool) -> bool:
        return would_be_overdrawn and (after or 0) < (before or 0)

    def is_rewound_for_replay(self, by_own_card: bool) -> bool:
        return by_own_card


class OverkillKind(Kind[int]):
    """Damage that stopped at 0 would have taken more but for the damage before it, which must then stay."""

    def builds_on_earlier(self, before: Stored, after: Stored, would_be_overdrawn: bool) -> bool:
        return bool(after)


class PresenceKind(Kind[V]):
    """Playing at a table makes a hero join it, and that is never undone."""

    def reverted(self, now: V | None, before: V | None, after: V | None) -> V | None:
        has_played_since = now != after and before is not None
        return now if has_played_since else before


class IdentityKind(Kind[V]):
    """A card is played again with those who were there, even if they have been removed since."""

    def is_rewound_for_replay(self, by_own_card: bool) -> bool:
        return True


class FightKind(Kind[Fight]):
    def can_be_left_out(self, before: Stored, after: Stored, kind_changes_later: bool) -> bool:
        """One turn can go if a later one stays. The start and the end of a fight can't."""
        return before is not None and after is not None and kind_changes_later


class RulesKind(Kind[TableRules]):
    def depends_on_tracks(self, before: Stored, after: Stored) -> bool:
        return any(_differ(before, after, key) for key in ("stun", "wounds"))


class ConditionKind(Kind[Condition]):
    def depends_on_tracks(self, before: Stored, after: Stored) -> bool:
        return any(_differ(before, after, key) for key in ("stun", "stun_points", "wound_points"))

    def fells(self, before: Stored, after: Stored) -> bool:
        return self.codec.load(after or {}).helpless and not self.codec.load(before or {}).helpless


def _differ(before: Stored, after: Stored, key: str) -> bool:
    return bool((before or {}).get(key) != (after or {}).get(key))
