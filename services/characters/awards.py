"""/pool and /award."""

from dataclasses import replace

from models.facts.characters import Awarded, PoolChanged
from models.reports import Note, Report
from parsing.names import pick_name
from rules import limits
from rules.character import Character
from rules.errors import Refusal
from rules.text.names import fold, plain
from rules.text.sentences import counted
from services.core import gm_words, lookup, pools, presence
from services.core.request import Request
from services.core.table import Table
from services.history.cards import Card
from services.history.declaration import Declaration, gm_command
from services.history.record import record
from services.history.reply import Reply

AWARDS = (pools.EP, pools.FUDGE)  # the pools that only a GM adds to
REFRESH = "refresh"
KINDS = (*AWARDS, REFRESH)  # of /award
_ALIASES = {"fudge points": "fudge", "fudge point": "fudge", "fp": "fudge", "xp": "ep", "experience": "ep"}


async def change_pool(request: Request, name: str, change: int, who: str | None) -> Reply[Card]:
    """/pool. A negative change spends. Only a GM adds Fudge points or EP, and a borrower spends no EP."""
    table, character = request.table, presence.play_as_named(request, who)
    names = [pool.name for pool in pools.pools_of(table, character)]
    way_out = (
        f"{character.name} has {', '.join(names)}. A line such as “Pool: Arrows 20” on the sheet adds one."
    )
    name = pick_name("pool", _ALIASES.get(fold(name), name), names, way_out)
    is_award = change > 0 and name in AWARDS
    if is_award:
        request.rights.require_gm(f"add {pools.label(table, name)}")
    if name == pools.EP:
        request.rights.require_may_edit(character)
    report = Report(notes=(_change(table, character, name, change),))
    return await record(request, report, Declaration(needs_gm=is_award, numbers_of=[character]))


async def award(
    request: Request, what: str, amount: int | None, who: str | None, why: str | None = None
) -> Reply[Card]:
    """The reason is the report's comment, and so is erased with its author's data."""
    request.rights.require_gm("make awards")
    table, kind = request.table, pick_name("award", _ALIASES.get(fold(what), what), KINDS)
    reason = plain(limits.short(why or "", "A reason"))
    characters = lookup.named_or_heroes(request, who)
    for character in characters:
        request.rights.require_may_play(character)
    stands = not all(character.hidden for character in characters) and gm_words.check(request, [reason])
    if kind == REFRESH:
        report = _refresh(table, characters, amount)
    else:
        report = _give(table, characters, kind, amount)
    report = replace(report, comment=reason, comment_stands=stands, tone="good")
    return await record(request, report, gm_command(names=characters))


def _give(table: Table, characters: list[Character], name: str, amount: int | None) -> Report:
    label = pools.label(table, name)
    if amount is None:
        raise Refusal(f"How many {label}? Give a number in amount. Only what:refresh takes none.")
    notes = tuple(_change(table, character, name, amount) for character in characters)
    return Report(notes=notes, title=Awarded(label, amount=amount))


def _refresh(table: Table, characters: list[Character], amount: int | None) -> Report:
    """Those below the table's number are raised to it, and nobody is lowered."""
    full = table.rules.fudge_points
    if amount is not None:
        raise Refusal(
            f"A refresh takes no amount: it raises Fudge points to the table's {full}. "
            "Leave amount out, or use what:fudge to give that many."
        )
    lacking = [(character, full - pools.amount(table, character, pools.FUDGE)) for character in characters]
    notes = tuple(_change(table, character, pools.FUDGE, lack) for character, lack in lacking if lack > 0)
    if not notes:
        raise Refusal(
            f"None of them is below the table's {counted(full, 'Fudge point')}, so nothing changed. "
            "Use what:fudge to give more."
        )
    return Report(notes=notes, title=Awarded(pools.label(table, pools.FUDGE), refreshed_to=full))


def _change(table: Table, character: Character, name: str, by: int) -> Note:
    if not limits.bounded(by, limits.POOL):
        raise Refusal(
            "A change of 0 does nothing. Give a negative number to spend, or a positive one to add."
        )
    label, had = pools.label(table, name), pools.amount(table, character, name)
    left = pools.change(table, character, name, by)
    if left == had:
        raise Refusal(f"{character.name}'s {label} is full, at {had:,}. /sheet edit changes its size.")
    size = pools.ceiling(table, character.sheet, name)
    return Note(PoolChanged(label, left - had, left, size), character.ref)
