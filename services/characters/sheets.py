"""/sheet: registering, editing and showing sheets."""

import json
from dataclasses import dataclass, replace

from models.facts.characters import Registered
from models.reports import Note, Report
from parsing.sheets.checks.gaps import gaps_in
from parsing.sheets.doubts import Doubt
from parsing.sheets.files import decode
from parsing.sheets.reader import Reading, read_sheet
from parsing.sheets.vocabulary import Vocabulary
from parsing.sheets.writer import write_sheet
from rules.character import Character
from rules.dice import Dice, Die, Throw
from rules.errors import Refusal
from rules.sheet import Sheet
from rules.text.names import exactly, fold, plain
from services.characters import creation
from services.characters.edits import record_edit
from services.characters.review import Review, changed_starts, review
from services.characters.trait_menu import TraitMenu, trait_menu
from services.core import gm_words, lookup
from services.core.fairness import arrival_of
from services.core.request import Request
from services.history.declaration import Declaration
from services.history.record import record, with_notice

PASTE_BOX = 4_000  # characters, as Discord counts them
SEND_INSTEAD = "Send plain text, Markdown or a two-column CSV table, or paste the text into /sheet new."


@dataclass(frozen=True)
class SheetText:
    """A sheet as text, and the version that it was written from."""

    character_id: str
    version: str
    name: str
    text: str


@dataclass(frozen=True)
class ShownSheet:
    sheet: Sheet
    vocabulary: Vocabulary
    public: bool
    menu: TraitMenu | None
    editable_id: str = ""  # the character's, if the reader may change it


async def read(
    request: Request, text: str, name: str = "", named: bool = True, onto: Sheet | None = None
) -> Reading:
    """Read a sheet aside, as the largest take a second or two."""
    dice = request.table.dice
    reading, throws = await request.aside(_read, text, request.table.vocabulary, dice.die, name, named, onto)
    dice.fresh += throws
    return reading


def _read(
    text: str, vocabulary: Vocabulary, die: Die, name: str, named: bool, onto: Sheet | None
) -> tuple[Reading, list[Throw]]:
    dice = Dice(die)
    return read_sheet(text, vocabulary, dice, name, named, onto), dice.fresh


async def write(request: Request, sheet: Sheet) -> str:
    """Write a sheet aside, as it is read back to check it."""
    return await request.aside(write_sheet, sheet, request.table.vocabulary)


async def check_registration(request: Request, owner: int | None) -> None:
    """Refuse before the paste box opens, rather than after a sheet has been typed into it."""
    request.rights.require_table()
    if owner not in (None, request.caller.member_id):
        request.rights.require_gm("register a character for someone else")


async def register(request: Request, text: str, owner: int | None = None) -> Review:
    """Create a hero from a pasted sheet. `owner` is for a GM who registers it for someone else."""
    await check_registration(request, owner)
    return await register_reading(request, await read(request, text), owner or request.caller.member_id)


async def register_file(request: Request, content: bytes, owner: int | None = None) -> Review:
    return await register(request, _sheet_in(decode(content, SEND_INSTEAD)), owner)


async def register_reading(request: Request, reading: Reading, owner: int) -> Review:
    table, hero = request.table, creation.create_hero(request, reading.sheet, owner)
    one_of_several = sum(map(table.has_joined, table.played_by(owner))) > 1
    report = Report(Note(Registered(one_of_several, arrival_of(table, hero)), hero.ref), audience="caller")
    reply = await record(request, report, Declaration(needs_gm=owner != request.caller.member_id))
    return await review(request, with_notice(reply), [hero.id], reading.doubts)


async def import_sheet(request: Request, content: bytes) -> Review:
    """A sheet named like one of the caller's own characters, or a GM's NPC, is a new version of it."""
    request.rights.require_table()
    table, member_id = request.table, request.caller.member_id
    reading = await read(request, _sheet_in(decode(content, SEND_INSTEAD)))
    reading = _with_known_epithet(request, reading)
    hero = creation.hero_called(table, reading.sheet.name)
    if hero and hero.owner == member_id:
        return await _revise(request, hero, reading)
    if request.rights.is_gm:
        for npc in table.characters():
            if npc.npc and fold(npc.name) == fold(reading.sheet.name):
                return await _revise(request, npc, reading)
    return await register_reading(request, reading, member_id)


def _with_known_epithet(request: Request, reading: Reading) -> Reading:
    """A file headed `Kit - Ferry Pilot` is about Kit, unless a character has all of that for its name."""
    sheet, table = reading.sheet, request.table
    known = table.characters() if request.rights.is_gm else []
    names = [character.name for character in [*table.played_by(request.caller.member_id), *known]]
    for note in sheet.notes[:1]:
        for joint in (" - ", ": "):
            if whole := exactly(f"{sheet.name}{joint}{note}", names):
                return replace(reading, sheet=replace(sheet, name=whole, notes=sheet.notes[1:]))
    return reading


def _sheet_in(text: str) -> str:
    if not text.strip():
        raise Refusal(f"That file is empty. {SEND_INSTEAD}")
    if text.startswith("{\\rtf"):
        raise Refusal(f"That file is an Office document. {SEND_INSTEAD}")
    if not text.lstrip().startswith("{"):
        return text
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return text
    raise Refusal(f"That file is JSON, not a sheet. A table's export goes to /table import. {SEND_INSTEAD}")


async def text_to_edit(
    request: Request, who: str | None = None, character_id: str | None = None
) -> SheetText:
    """The text for the paste box. A command names the character in `who`, and a button by its id."""
    table = request.table
    character = table.character(character_id) if character_id else lookup.named_or_usual(request, who)
    request.rights.require_may_edit(character)
    return SheetText(
        character.id, character.sheet_id, character.name, await text_for_box(request, character.sheet)
    )


async def text_for_box(request: Request, sheet: Sheet) -> str:
    text = await write(request, sheet)
    if len(text.encode("utf-16-le")) // 2 > PASTE_BOX:
        raise Refusal(
            f"{sheet.name}'s sheet is too long for the paste box. Get it with /sheet export, "
            "change the file, and send it back with /sheet import."
        )
    return text


async def save_edit(request: Request, character_id: str, version: str, text: str) -> Review:
    """`version` is the one that the box was opened with, so that no other edit is overwritten."""
    character = request.table.character(character_id)
    request.rights.require_may_edit(character)
    if character.sheet_id != version:
        raise Refusal(f"{character.name}'s sheet changed while you were editing. Open /sheet edit again.")
    return await _revise(request, character, await read(request, text, character.name))


async def add_lines(request: Request, text: str, who: str | None) -> Review:
    """/sheet add. Only the new lines are asked about."""
    character = lookup.named_or_usual(request, who)
    request.rights.require_may_edit(character)
    if not character.npc:
        gm_words.check(request, names=[plain(text)])
    reading = await read(request, text, named=False, onto=character.sheet)
    if reading.sheet == character.sheet:
        raise Refusal(
            f"That adds nothing to {character.name}'s sheet. Give a line such as “Weapon: Knife +1”."
        )
    earlier = await read(request, "", named=False, onto=character.sheet)
    new_doubts = tuple(doubt for doubt in reading.doubts if doubt not in earlier.doubts)
    return await _revise(
        request, character, replace(reading, doubts=new_doubts), (*gaps_in(character.sheet),)
    )


async def _revise(
    request: Request, character: Character, reading: Reading, settled: tuple[Doubt, ...] = ()
) -> Review:
    creation.revise(request, character, reading.sheet)
    reply = await record_edit(request, [character])
    doubts = (*reading.doubts, *changed_starts(character.sheet, reading.sheet))
    return await review(request, reply, [character.id], doubts, settled)


async def export_sheet(request: Request, who: str | None) -> SheetText:
    character = lookup.named_or_usual(request, who)
    request.rights.require_may_play(character)
    return SheetText(character.id, character.sheet_id, character.name, await write(request, character.sheet))


async def show(request: Request, who: str | None, public: bool) -> ShownSheet:
    rights, character = request.rights, lookup.named_or_usual(request, who)
    if rights.is_gm:
        rights.require_may_play(character)
    elif not rights.may_read(character):
        raise Refusal(
            f"{character.name}'s sheet is for their own player and GMs. /status shows how they are."
        )
    if public and not rights.may_publish(character):
        raise Refusal("Only a character's owner can show its sheet to everyone. Leave out public.")
    return ShownSheet(
        character.sheet,
        request.table.vocabulary,
        public,
        trait_menu(request, character, public),
        character.id if rights.may_edit(character) and not public else "",
    )
