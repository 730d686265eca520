"""One server's state in memory, and what a transaction has done to it."""

import operator
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from typing import Any, TypeVar

from models.journal import Journal
from models.piece_kinds import KINDS, SERVER, Kind, Piece
from models.pieces import BOARD, REVISION
from models.sheets import Content
from rules.sheet import Sheet

V = TypeVar("V")
Shelf = Mapping[str, Any]  # all the pieces of one kind at one table; never altered once it is handed out
_EMPTY: Shelf = {}


class State:
    def __init__(self) -> None:
        self.shelves: dict[tuple[str, int], Shelf] = {}
        self.sheets: Mapping[str, Sheet] = {}
        self.contents: Mapping[str, Content] = {}  # of those sheets that are stored
        self.new_sheets: dict[str, tuple[str, Sheet]] = {}  # with the character's id
        self.written: set[Piece] = set()
        self.journal = Journal()  # of the event that is being made
        self._before: dict[Piece, Any] = {}  # of the undoable changes
        self._affirmed: set[Piece] = set()
        self._unshared: dict[tuple[str, int], dict[str, Any]] = {}  # copies that can be altered in place
        self._derived: dict[object, tuple[tuple[Shelf, ...], Any]] = {}  # shared with forks
        self._up_to_date: dict[object, Any] = {}  # what has been worked out or checked since the last change

    def fork(self) -> "State":
        """A copy to work on, which leaves this one as it is."""
        self._unshared.clear()
        fork = State()
        fork.shelves, fork.sheets, fork._derived = dict(self.shelves), self.sheets, self._derived
        fork.contents = self.contents
        return fork

    def all(self, kind: Kind[V], table_id: int = SERVER) -> Mapping[str, V]:
        """The shelf as it is now. Later changes don't show in it."""
        key = (kind.name, SERVER if kind.shared else table_id)
        self._unshared.pop(key, None)
        return self.shelves.get(key, _EMPTY)

    def tables(self, kind: Kind[V]) -> dict[int, Mapping[str, V]]:
        return {table_id: self.all(kind, table_id) for name, table_id in self.shelves if name == kind.name}

    def pieces(self) -> Iterator[tuple[Piece, Any]]:
        """Every piece with its value, as they are now."""
        shelves = self.fork().shelves
        return (
            (Piece(*key, subject), value)
            for key, shelf in shelves.items()
            for subject, value in shelf.items()
        )

    def get(self, kind: Kind[V], table_id: int, subject: str) -> V | None:
        return self.shelves.get((kind.name, SERVER if kind.shared else table_id), _EMPTY).get(subject)

    def value(self, piece: Piece) -> Any:
        return self.shelves.get(piece[:2], _EMPTY).get(piece.subject)

    def set(self, piece: Piece, value: Any, *, undoable: bool = True) -> None:
        """Change a piece; None removes it. One that isn't undoable is saved, but is no part of the event.

        `state.set(POOL.piece(0, f"{blaze.id}:fudge"), 2)` shows in `changes()` as that piece, with 3 before
        and 2 after.
        """
        key, before = piece[:2], self.value(piece)
        if value == before:
            return
        self.written.add(piece)
        self._up_to_date.clear()
        if undoable:
            self._before.setdefault(piece, before)
        if key not in self._unshared:
            self.shelves[key] = self._unshared[key] = dict(self.shelves.get(key, _EMPTY))
        if value is None:
            del self._unshared[key][piece.subject]
        else:
            self._unshared[key][piece.subject] = value

    def changes(self) -> dict[Piece, tuple[Any, Any]]:
        """Each undoable piece that differs now, before and after."""
        pairs = ((piece, before, self.value(piece)) for piece, before in self._before.items())
        return {
            piece: (before, after)
            for piece, before, after in pairs
            if before != after or piece in self._affirmed
        }

    def affirm(self, piece: Piece, value: Any) -> None:
        """As `set`, but it is among the changes even if the piece had this value already."""
        self._before.setdefault(piece, self.value(piece))
        self._affirmed.add(piece)
        self.set(piece, value)

    def end_event(self) -> None:
        """The changes so far have been recorded, and later ones belong to another event."""
        self._before.clear()
        self._affirmed.clear()
        self.journal = Journal()

    def add_sheet(self, sheet_id: str, character_id: str, sheet: Sheet) -> None:
        self.new_sheets[sheet_id] = (character_id, sheet)
        self.sheets = {**self.sheets, sheet_id: sheet}

    def derived(self, build: Callable[["State"], V], *sources: Kind[Any]) -> V:
        """A value worked out from the server's own shelves, kept for as long as they are the very same."""
        if build not in self._up_to_date:
            shelves = tuple(map(self.all, sources))
            self._up_to_date[build] = self.kept_while(build, shelves, lambda: build(self))
        value: V = self._up_to_date[build]
        return value

    def shelves_seen_at(self, table_ids: Collection[int]) -> tuple[Shelf, ...]:
        """All that play at these tables depends on. While they are the very same, so is whatever is drawn."""
        kinds = (kind for kind in KINDS.values() if kind not in (REVISION, BOARD))
        return tuple(self.all(kind, table_id) for kind in kinds for table_id in table_ids)

    def forget_derived(self) -> None:
        self._derived = {}

    def kept_while(self, key: Hashable, shelves: tuple[Shelf, ...], build: Callable[[], V]) -> V:
        """A value that outlasts the transaction, for as long as these shelves are the very same."""
        kept = self._derived.get(key)
        if kept is None or not all(map(operator.is_, kept[0], shelves)):
            kept = self._derived[key] = (shelves, build())
        value: V = kept[1]
        return value

    def until_changed(self, key: Hashable, build: Callable[[], V]) -> V:
        """A value that is worked out once, and again only after any piece has changed."""
        if key not in self._up_to_date:
            self._up_to_date[key] = build()
        value: V = self._up_to_date[key]
        return value
