"""/privacy export."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from models.events import Event
from models.facts.history import Withheld
from models.pieces import CONDITION, GM, IDENTITY, SHEET
from models.reports import Note, Report
from models.storage import privacy, questions
from rules.condition import Condition
from services.building import drafts
from services.characters import sheets
from services.core.caller import Caller
from services.core.pools import amounts_of
from services.core.request import Request
from services.core.table import Table
from services.game import Game
from services.history.secrecy import for_players
from services.library.import_export import library_text
from services.privacy.whereabouts import characters_of, in_every_server
from services.tables.export import marks_of


@dataclass(frozen=True)
class OwnEvent:
    at: int
    channel_id: int
    what: str


@dataclass(frozen=True)
class Holdings:
    """What one server holds about a member."""

    server_id: int
    characters: list[dict[str, Any]]
    borrowed: list[str]
    gm_at: list[str]
    events: list[OwnEvent]
    questions: list[tuple[int, str]]  # when they were asked, and what they had typed
    library: str  # as its own export
    drafts: list[str]  # the sheets that they are building


async def gather(game: Game, caller: Caller, in_words: Callable[[Report], str]) -> list[Holdings]:
    """Each event is put `in_words` as it is read, and then let go."""
    return [await game.look(visitor, _holdings, in_words) for visitor in await in_every_server(game, caller)]


async def _holdings(request: Request, in_words: Callable[[Report], str]) -> Holdings:
    table, state, me = request.table, request.table.state, request.caller.member_id
    owned = characters_of(state, me)
    await request.ledger.load_sheets([state.all(SHEET)[character_id] for character_id in owned])
    # An erasure that is under way may have taken some already.
    owned = [character_id for character_id in owned if state.all(SHEET)[character_id] in state.sheets]
    made = privacy.made_by(request.ledger, me)
    events = [OwnEvent(event.at, event.channel_id, in_words(_own_view(table, event))) async for event in made]
    return Holdings(
        request.ledger.server_id,
        characters=[await _character(request, character_id) for character_id in owned],
        borrowed=[hero.name for hero in table.played_by(me) if hero.borrower == me],
        gm_at=[str(table_id) for table_id, gms in state.tables(GM).items() if f"member:{me}" in gms],
        events=events,
        questions=await questions.put_to(request.ledger, me),
        library=await library_text(request),
        drafts=[await sheets.write(request, sheet) for sheet in await drafts.all_in_server(request)],
    )


async def _character(request: Request, character_id: str) -> dict[str, Any]:
    table, state = request.table, request.table.state
    sheet = state.sheets[state.all(SHEET)[character_id]]
    return {
        "sheet": await sheets.write(request, sheet),
        "retired": state.all(IDENTITY)[character_id].retired,
        "pools": amounts_of(table, character_id),
        "tables": {
            str(table_id): _condition(conditions[character_id])
            for table_id, conditions in state.tables(CONDITION).items()
            if character_id in conditions
        },
    }


def _condition(condition: Condition) -> dict[str, Any]:
    tags = [tag.text for tag in condition.tags]
    return {**marks_of(condition), "drains": dict(condition.drains), "tags": tags}


def _own_view(table: Table, event: Event) -> Report:
    """A member's own secret rolls are theirs to read, but a table's secrets are not."""
    report = replace(event.report, audience="table") if event.report.check else event.report
    return for_players(replace(table, id=event.table_id), report) or Report(Note(Withheld("gm's action")))
