"""/privacy delete, in transactions so short that nobody waits for it.

The request is stored first, and each step leaves what it takes to find the rest. So an erasure that is
interrupted is finished by running it again.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from models.pacing import paced
from models.piece_kinds import SERVER
from models.pieces import IDENTITY, library_keeper
from models.storage import privacy, questions
from models.storage.errors import Trouble, Uncertain
from models.storage.store import sheets_in_play
from rules.text.names import fold
from services.core.caller import Caller
from services.core.request import Request
from services.game import Game
from services.privacy import deserted_fights, erased_events
from services.privacy.deserted_fights import FightNews
from services.privacy.erased_events import Leaver
from services.privacy.leftover_tags import Leavings
from services.privacy.whereabouts import characters_of, in_every_server

_EVENTS_AT_ONCE, _BYTES_AT_ONCE = 200, 500_000
_SHEETS_AT_ONCE = 25


@dataclass
class Erased:
    characters: int = 0
    finished: bool = True  # if not, the database failed part way, and `carry_out` must be called again
    news: list[FightNews] = field(default_factory=list)


async def erase(game: Game, caller: Caller) -> Erased:
    await game.store.write(SERVER, privacy.erasure_begun(caller.member_id, caller.at))
    return await carry_out(game, caller.member_id)


async def unfinished(game: Game) -> list[int]:
    """The members whose erasures are under way, or were interrupted."""
    return await privacy.unfinished_erasures(game.database)


async def carry_out(game: Game, member_id: int) -> Erased:
    erased = Erased()
    try:
        for visitor in await in_every_server(game, Caller.unprompted(member_id)):
            await _erase_in_server(game, visitor, erased)
        await game.store.write(SERVER, privacy.erasure_finished(member_id))
        await game.database.scrub()
    except (Trouble, Uncertain):
        erased.finished = False
    return erased


async def _erase_in_server(game: Game, visitor: Caller, erased: Erased) -> None:
    """Events go newest first, as only its first event tells of a character whose creation was undone."""
    leaver, undone_ids, batches = await game.look(visitor, _survey)
    await _clear_leavings(game, visitor, leaver, batches)
    await _drop_sheets_of(game, visitor, undone_ids)
    for event_ids in batches[:-1]:  # the last goes with the rest, so that this server can be found until then
        await game.change(visitor, _blank, leaver, event_ids)
    owned_ids = leaver.character_ids - undone_ids
    await _drop_sheets_of(game, visitor, owned_ids)
    more_ids, fought_at = await game.change(visitor, _erase_the_rest, leaver)
    erased.characters += len(owned_ids | more_ids)
    for table_id in fought_at:
        erased.news.append(await deserted_fights.fill(game, visitor, table_id))


async def _survey(request: Request) -> tuple[Leaver, frozenset[str], list[list[int]]]:
    """Who is leaving, those of their characters whose creation was undone, and their events in batches."""
    ledger, state, me = request.ledger, request.table.state, request.caller.member_id
    batches = list(_in_batches(await privacy.involving(ledger, me)))
    ever_held: set[str] = set()
    for event_ids in batches:
        changes = [change async for change in privacy.changes_in(ledger, event_ids)]
        ever_held |= erased_events.identities_naming(changes, me)
    undone_ids = frozenset(ever_held - state.all(IDENTITY).keys())
    return Leaver(me, undone_ids.union(characters_of(state, me))), undone_ids, batches


async def _clear_leavings(game: Game, visitor: Caller, leaver: Leaver, batches: list[list[int]]) -> None:
    """This comes first, as only the leaver's own events tell which effects were theirs."""
    leavings, event_ids = await game.look(visitor, _find_leavings, leaver, batches)
    if event_ids:
        await game.change(visitor, _clear_from_play, leavings)
    for start in range(0, len(event_ids), _EVENTS_AT_ONCE):
        await game.change(visitor, _clear_from_events, leavings, event_ids[start : start + _EVENTS_AT_ONCE])


async def _find_leavings(
    request: Request, leaver: Leaver, batches: list[list[int]]
) -> tuple[Leavings, list[int]]:
    leavings = Leavings(leaver.character_ids)
    for event_ids in batches:
        for event in await request.ledger.events(event_ids):
            leavings = leavings.with_those_of(event)
    texts = [*leavings.names, "source"]  # the key under which a tag has whoever imposed it
    return leavings, await privacy.holding(request.ledger, leavings.table_ids, texts)


async def _clear_from_play(request: Request, leavings: Leavings) -> None:
    leavings.clear_from(request.table.state)


async def _clear_from_events(request: Request, leavings: Leavings, event_ids: Sequence[int]) -> None:
    await privacy.rewrite_json(request.ledger, event_ids, leavings.taken_from)


async def _drop_questions(request: Request, leaver: Leaver) -> None:
    """The leaver's own, and any other member's that holds the id or the name of a character of theirs."""
    heroes = filter(None, map(request.table.character_or_none, leaver.character_ids))
    names = [rf"\b{re.escape(fold(hero.name))}\b" for hero in heroes]
    traces = re.compile("|".join([str(leaver.member_id), *leaver.character_ids, *names]))
    asked = await questions.open_in_server(request.ledger)
    theirs = (
        key for key, member_id, text in asked if member_id == leaver.member_id or traces.search(fold(text))
    )
    questions.drop(request.ledger, *theirs)


def _in_batches(sized: Sequence[tuple[int, int]]) -> Iterator[list[int]]:
    batch, weight = list[int](), 0
    for event_id, size in sized:
        batch.append(event_id)
        weight += size
        if len(batch) == _EVENTS_AT_ONCE or weight > _BYTES_AT_ONCE:
            yield batch
            batch, weight = [], 0
    if batch:
        yield batch


async def _blank(request: Request, leaver: Leaver, event_ids: Sequence[int]) -> None:
    async for event in paced(await request.ledger.events(event_ids)):
        blanked = erased_events.blanked(event, leaver)
        privacy.rewrite(request.ledger, leaver.member_id, event, blanked)
        if blanked.inputs is None:
            erased_events.stop_waiting(request.table.state, event)


async def _drop_sheets_of(game: Game, visitor: Caller, character_ids: frozenset[str]) -> None:
    """Drop their sheets, a few at a time. A character that is in play keeps its present one for now."""
    versions = await game.look(visitor, _versions_of, character_ids)
    for start in range(0, len(versions), _SHEETS_AT_ONCE):
        await game.change(visitor, _drop_unused_sheets, versions[start : start + _SHEETS_AT_ONCE])


async def _versions_of(request: Request, character_ids: frozenset[str]) -> list[str]:
    return [
        version
        for character_id in character_ids
        for version in await privacy.versions_of(request.ledger, character_id)
    ]


async def _drop_unused_sheets(request: Request, versions: Sequence[str]) -> None:
    in_play = set(sheets_in_play(request.table.state))
    privacy.drop_sheets(request.ledger, [version for version in versions if version not in in_play])


async def _erase_the_rest(request: Request, known: Leaver) -> tuple[frozenset[str], list[int]]:
    """With all that has happened since the survey. Returns the characters, and where they were fighting."""
    ledger, state, me = request.ledger, request.table.state, known.member_id
    owned_ids = frozenset(characters_of(state, me))
    leaver = replace(known, character_ids=known.character_ids | owned_ids)
    fought_at = deserted_fights.fights_with(request.table, owned_ids)
    for event_ids in _in_batches(await privacy.involving(ledger, me)):
        await _blank(request, leaver, event_ids)
    privacy.drop_sheets(ledger, await _versions_of(request, leaver.character_ids | {library_keeper(me)}))
    await _drop_questions(request, leaver)
    await erased_events.erase_characters(state, leaver.character_ids)
    await erased_events.erase_ties(state, me)
    privacy.drop_keys(ledger, leaver.character_ids)
    return owned_ids, fought_at
