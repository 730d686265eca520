"""/sheet set, and what /sheet raise shares with it."""

from dataclasses import replace

from models.facts.characters import NameRead, NumberSet, TraitSet
from models.facts.fact import Fact
from models.reports import Note, Report
from parsing.sheets.amend import set_bonus, set_trait
from parsing.sheets.reader import read_sheet
from parsing.sheets.which_trait import MeantTrait
from parsing.sheets.writer import write_sheet
from rules.character import Character
from rules.errors import Refusal
from rules.ladder import Ladder
from rules.sheet import Sheet, Trait, usual_kind
from rules.sheet_limits import check_sheet
from rules.text.names import plain
from rules.text.sentences import quoted
from services.characters import creation
from services.characters.edits import record_edit
from services.core import gm_words, lookup
from services.core.fairness import budget_notes
from services.core.request import Request
from services.core.table import Table
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import record
from services.history.reply import Reply
from services.library import shelf


async def set_level(request: Request, trait: str, level: str, who: str | None) -> Reply[Card]:
    """/sheet set, which also adds and removes traits."""
    character = lookup.named_or_usual(request, who)
    request.rights.require_may_edit(character)
    if not character.npc and not character.sheet.first_of(plain(trait)):
        gm_words.check(request, names=[plain(trait)])
    if armed := set_bonus(character.sheet, plain(trait), level):
        creation.revise(request, character, armed)
        return await record_edit(request, [character])
    report = await apply_level(request, character, plain(trait), level)
    return await record(request, report, player_command(numbers_of=[character]))


async def apply_level(request: Request, character: Character, typed: str, level: str) -> Report:
    """Change the sheet, and say what happened. The caller checks rights and records it."""
    table = request.table
    sheet, change = set_trait(character.sheet, typed, level, table.vocabulary, table.dice)
    save(request, character, sheet)
    kind = table.lists.kind_of(change.name)
    fact: Fact = NumberSet(change.name, change.value)
    if change.is_level:
        unusual_kind = None if kind == usual_kind(change.name) else kind
        fact = TraitSet(change.name, change.value, change.was, unusual_kind)
    return await follow_through(request, character, fact, typed, change.meaning)


def save(request: Request, character: Character, sheet: Sheet) -> None:
    """Keep a sheet on which one trait has changed. A new one must survive /sheet edit."""
    check_sheet(sheet)
    for trait in sheet.traits[len(character.sheet.traits) :]:
        if not _reads_back(request.table, trait):
            raise Refusal(f"{quoted(trait.name)} means something else on a sheet. Choose another name.")
    creation.revise(request, character, sheet)


async def follow_through(
    request: Request, character: Character, change: Fact, typed: str, meaning: MeantTrait | None
) -> Report:
    """Keep a changed NPC in the caller's library, and report the change.

    The report has any word on the budget, and says how the typed name was taken if that is in doubt.
    """
    after = request.table.character(character.id)
    notes = list(budget_notes(request.table, character, after))
    if meaning and (meaning.begun or meaning.attack or meaning.others):
        reading = NameRead(typed, meaning.trait, meaning.begun, meaning.attack, meaning.others)
        notes.append(Note(reading, character.ref))
    notes += await shelf.remember_edit(request, [character])
    return Report(Note(change, character.ref), tuple(notes), audience="gm" if character.npc else "table")


def _reads_back(table: Table, trait: Trait) -> bool:
    alone, vocabulary = Sheet("Anyone", (trait,)), replace(table.vocabulary, ladder=Ladder())
    return read_sheet(write_sheet(alone, vocabulary), vocabulary, table.dice).sheet == alone
