"""Whose a hero is, and where it plays: /sheet list, use, lend and retire, and /table leave."""

from dataclasses import dataclass

from models.facts.characters import Chosen, LeftTable, Lent, LoanEnded, Retired
from models.facts.history import Subject
from models.pieces import CHOICE, LOAN, PRESENCE, Claim
from models.reports import Note, Report
from rules.character import Character, CharacterRef
from rules.errors import Refusal
from services.characters import creation
from services.core import lookup, presence
from services.core.request import Request
from services.history.cards import Card
from services.history.declaration import Declaration, player_command
from services.history.record import record
from services.history.reply import Reply
from services.turns import turn_change


@dataclass(frozen=True)
class Listing:
    name: str
    owner: int | None
    borrower: int | None
    joined: bool
    usual: bool


async def list_heroes(request: Request) -> tuple[Listing, ...]:
    """The caller's own characters, then the others at this table."""
    request.rights.require_table()
    table, mine, usual = request.table, lookup.own(request), lookup.usual(request)
    others = [hero for hero in table.characters() if not hero.npc and hero not in mine]
    return tuple(
        Listing(hero.name, hero.owner, hero.borrower, table.has_joined(hero), hero == usual)
        for hero in mine + others
    )


async def use(request: Request, who: str) -> Reply[Card]:
    """Make a character the caller's usual one at this table."""
    hero, caller = lookup.find(request, who), request.caller
    if not request.rights.plays(hero):
        way_out = "As a GM, name them in who." if request.rights.is_gm else "/sheet list shows yours."
        raise Refusal(f"{hero.name} is not your character. {way_out}")
    presence.play_as(request, hero)
    request.table.put(CHOICE, f"{hero.id}:{caller.member_id}", Claim(caller.member_id, caller.interaction_id))
    note = Note(Chosen(), hero.ref)
    return await record(request, Report(note), player_command())


async def lend(request: Request, to: int, who: str | None) -> Reply[Card]:
    """Lending to the owner, or to the present borrower again, ends the loan."""
    hero = _hero_to_edit(request, who)
    if to == hero.owner and hero.borrower is None:
        raise Refusal(f"{hero.name} is theirs already. Choose another member.")
    if to in hero.players:
        request.table.put(LOAN, hero.id, None)
        note = Note(LoanEnded(), hero.ref)
    else:
        request.table.put(LOAN, hero.id, Claim(to))
        note = Note(Lent(), hero.ref, member=to)
    return await record(request, Report(note), player_command())


async def leave(request: Request, who: str) -> Reply[Card]:
    """Take heroes off this table. Their marks are kept for a return."""
    table, leaving = request.table, lookup.find_several(request, who)
    for hero in leaving:
        _require_hero(hero)
    needs_gm = not all(map(request.rights.plays, leaving))
    if needs_gm:
        request.rights.require_gm("take someone else's character off the table")
    for hero in leaving:
        if not table.is_present(hero):
            raise Refusal(f"{hero.name} is not at this table. /board shows who is.")
        table.put(PRESENCE, hero.id, "left")
    notes = tuple(Note(LeftTable(), hero.ref) for hero in leaving)
    report = Report(notes=notes + turn_change.withdraw(table, leaving), title=Subject("leaving the table"))
    return await record(request, report, Declaration(needs_gm))


async def check_retirement(request: Request, who: str | None) -> CharacterRef:
    """Whom /sheet retire would retire, once it is confirmed."""
    return _hero_to_edit(request, who).ref


async def retire(request: Request, character_id: str) -> Reply[Card]:
    """Take a hero out of play at every table, once its player has confirmed."""
    hero = request.table.character_or_none(character_id)
    if hero is None:
        raise Refusal("That character is retired already. /undo brings them back.")
    request.rights.require_may_edit(hero)
    creation.retire(request.table, hero)
    report = Report(Note(Retired(), hero.ref), turn_change.pass_if_vacant(request.table))
    return await record(request, report, player_command())


def _hero_to_edit(request: Request, who: str | None) -> Character:
    hero = lookup.named_or_usual(request, who)
    _require_hero(hero)
    request.rights.require_may_edit(hero)
    return hero


def _require_hero(character: Character) -> None:
    if character.npc:
        raise Refusal(f"{character.name} is an NPC. A GM can use /npc remove or /npc hide.")
