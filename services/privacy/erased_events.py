"""What is left of an event, and of the state of play, once a member's part is taken out."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from models.events import Change, Event
from models.facts.history import Withheld
from models.journal import Applied
from models.pacing import paced
from models.pieces import AWAITED, HEIR, IDENTITY, LINK, Claim, LibraryEntry
from models.reports import Note, Report
from models.state import State


@dataclass(frozen=True)
class Leaver:
    """A member whose data is being erased, and the ids of their characters."""

    member_id: int
    character_ids: frozenset[str]

    def is_named_in(self, report: Report) -> bool:
        named = (character.id for character in report.characters())
        return self.member_id in report.members() or not self.character_ids.isdisjoint(named)


def identities_naming(changes: Iterable[Change], member_id: int) -> set[str]:
    """The characters that these changes gave to the member, or took from them."""
    identities = (change for change in changes if change.kind == IDENTITY.name)
    return {change.subject for change in identities if member_id in change.members}


async def erase_characters(state: State, character_ids: frozenset[str]) -> None:
    async for piece, _ in paced(state.pieces()):
        if piece.character_id in character_ids:
            state.set(piece, None, undoable=False)


async def erase_ties(state: State, member_id: int) -> None:
    """Appointments, loans, links and a library's entries, once the member's own characters are gone."""
    async for piece, value in paced(state.pieces()):
        if getattr(value, "member_id", None) != member_id:
            continue
        if isinstance(value, Claim | LibraryEntry):
            state.set(piece, None, undoable=False)
        elif piece.kind == IDENTITY.name:  # they imported it, and it goes to its own player now
            heir = HEIR.piece(piece.table_id, piece.subject)
            state.set(piece, replace(value, member_id=state.value(heir).member_id), undoable=False)
            state.set(heir, None, undoable=False)
        elif piece.kind == LINK.name:
            state.set(piece, replace(value, member_id=None), undoable=False)


def stop_waiting(state: State, event: Event) -> None:
    """An attack that can't be played again can't be answered either."""
    for subject, card_id in state.all(AWAITED, event.table_id).items():
        if card_id == event.card_id:
            state.set(AWAITED.piece(event.table_id, subject), None, undoable=False)


def blanked(event: Event, leaver: Leaver) -> Event:
    """Others' parts in the event stay, so that they can still be undone."""
    report, named = event.report, leaver.is_named_in(event.report)
    if named:
        others = (note for note in report.notes if not leaver.is_named_in(Report(note)))
        report = Report(notes=(*others, Note(Withheld("erased"))), audience="gm" if event.secret else "table")
    played_with = event.inputs.sheets if event.inputs else ()
    replayable = not named and not report.comment and leaver.character_ids.isdisjoint(played_with)
    passed_on = identities_naming(event.changes, leaver.member_id)
    changes = tuple(
        change
        for change in event.changes
        if change.piece.character_id not in leaver.character_ids
        and change.piece.character_id not in passed_on
        and leaver.member_id not in change.members
    )
    if event.member_id == leaver.member_id:
        event = replace(event, member_id=None)
    if not replayable:
        event, report = replace(event, inputs=None), replace(report, comment="", offers=())
    return replace(
        event,
        report=report,
        echo=(),
        undoing=None,
        throws=tuple(throw for throw in event.throws if throw.by not in leaver.character_ids),
        changes=changes,
        effects=_effects_on_others(event, leaver.character_ids | passed_on, is_told=not named),
        is_change=event.is_change and bool(changes or report.volleys),
    )


def _effects_on_others(event: Event, erased_ids: Collection[str], is_told: bool) -> tuple[Applied, ...]:
    """A blow's key holds its attacker's id, so the keys go along with the report."""
    others = [applied for applied in event.effects if applied.who not in erased_ids]
    return tuple(others if is_told else [replace(applied, key="") for applied in others])
