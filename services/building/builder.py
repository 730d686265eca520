"""/sheet build: starting a character, changing it a step at a time, and finishing it."""

from dataclasses import dataclass, replace

from parsing.sheets.checks.gaps import gaps_in
from parsing.sheets.doubts import Doubt
from parsing.sheets.lines.portrait import as_address
from rules.building import edits, steps
from rules.building.audit import audit
from rules.building.budget import Balance, balance
from rules.building.entries import SheetEntry
from rules.building.offer import BuilderOffer, offer_at, sheet_of
from rules.building.random_hero import random_hero
from rules.building.steps import Bench, Verb
from rules.character import Character
from rules.errors import Refusal
from rules.ladder import Ladder
from rules.sheet import Sheet
from rules.sheet_limits import check_name, check_sheet
from services.building import drafts
from services.building.drafts import HeroDraft
from services.building.entry_steps import EntryVerb, entry_in_focus, entry_step, typed_step
from services.characters import creation, group_edit, sheets
from services.characters.edits import record_edit
from services.characters.review import Review
from services.core import lookup, questions
from services.core.fairness import earned_by
from services.core.groups import is_group_key
from services.core.request import Request
from services.history.cards import Card
from services.history.reply import Reply

RANDOM, BLANK, CONTINUE = "random", "blank", "continue"


@dataclass(frozen=True)
class BuilderStart:
    offer: BuilderOffer
    ladder: Ladder
    draft_id: int  # 0 if there is none to continue
    hero: Character | None  # whose sheet is to be filled in


@dataclass(frozen=True)
class BuilderPage:
    draft_id: int
    bench: Bench
    offer: BuilderOffer
    ladder: Ladder
    balance: Balance
    hero: Character | None  # whose sheet is being filled in
    lost_its_hero: bool  # it was for one who has since retired or been given traits
    saved_to: int = 0  # how many characters in play each step edits
    edit: Reply[Card] | None = None  # the edit that this step made, if any
    gaps: tuple[Doubt, ...] = ()  # problems that this step left, such as a weapon with no skill

    @property
    def is_saved(self) -> bool:
        return self.saved_to > 0


async def open_builder(request: Request, hero_id: str = "") -> BuilderStart:
    """`hero_id` is for a hero who was pasted with no traits."""
    draft_id, _ = await drafts.current(request)
    table = request.table
    if not hero_id:
        creation.require_room(table, request.caller.member_id)
    return BuilderStart(_offer(request), table.ladder, draft_id, _require_fillable(request, hero_id))


async def start_over(request: Request, draft_id: int) -> BuilderStart:
    """The draft stays until another start is chosen."""
    draft = await drafts.recall(request, draft_id)
    return BuilderStart(_offer(request), request.table.ladder, draft_id, _hero_of(request, draft))


async def start(request: Request, draft_id: int, hero_id: str, choice: str) -> BuilderPage:
    """`choice` is an archetype's name, `RANDOM`, `BLANK` or `CONTINUE`. It replaces `draft_id`."""
    old = await drafts.expect(request, draft_id)
    _require_fillable(request, hero_id)
    if old and choice == CONTINUE:
        draft = replace(old, fills=hero_id or old.fills)
    else:
        draft = HeroDraft(request.table.id, Bench(_first_sheet(request, choice)), hero_id)
    return await _kept(request, draft_id, draft)


def _first_sheet(request: Request, choice: str) -> Sheet:
    offer = _offer(request)
    if choice == RANDOM:
        return random_hero(offer, request.table.dice)
    if choice == BLANK:
        return edits.blank(offer.lists)
    for archetype in offer.archetypes:
        if archetype.name == choice:
            return sheet_of(archetype, offer)
    raise Refusal("This table's rules have changed, and so have its archetypes. Use /sheet build again.")


async def change_sheet(request: Request, key: str) -> BuilderPage:
    """[Change]: the builder, on a character in play or on a group of NPCs."""
    sheet = _edited(request, key)[0].sheet
    return await _kept(request, 0, HeroDraft(request.table.id, Bench(sheet), changes=key))


async def take_step(request: Request, draft_id: int, verb: Verb, value: str) -> BuilderPage:
    draft = await _recall(request, draft_id)
    step = steps.bare_step if draft.changes else steps.step
    return await _stepped(request, draft_id, draft, step(draft.bench, _offer(request), verb, value))


async def change_entry(request: Request, draft_id: int, verb: EntryVerb, value: str) -> BuilderPage:
    draft = await _recall(request, draft_id)
    return await _stepped(
        request, draft_id, draft, entry_step(draft.bench, verb, value, request.table.ladder)
    )


async def type_entry(request: Request, draft_id: int, kind: str, name: str, size: str = "") -> BuilderPage:
    draft = await _recall(request, draft_id)
    return await _stepped(request, draft_id, draft, typed_step(draft.bench, kind, name, size))


async def portrait_so_far(request: Request, draft_id: int) -> str:
    return (await _recall(request, draft_id)).bench.sheet.portrait


async def set_portrait(request: Request, draft_id: int, address: str) -> BuilderPage:
    draft = await _recall(request, draft_id)
    sheet = replace(draft.bench.sheet, portrait=as_address(address))
    return await _stepped(request, draft_id, draft, replace(draft.bench, sheet=sheet))


async def entry_to_type(request: Request, draft_id: int) -> SheetEntry | None:
    """What the box for a name opens with."""
    return entry_in_focus((await _recall(request, draft_id)).bench)


def _edited(request: Request, key: str) -> list[Character]:
    characters = group_edit.members_of(request, key) if is_group_key(key) else [lookup.by_id(request, key)]
    request.rights.require_may_edit(characters[0])
    return characters


async def _recall(request: Request, draft_id: int) -> HeroDraft:
    """A saved sheet is taken as it is now, so that no other edit is overwritten."""
    draft = await drafts.recall(request, draft_id)
    if not draft.changes:
        return draft
    return replace(draft, bench=replace(draft.bench, sheet=_edited(request, draft.changes)[0].sheet))


async def _stepped(request: Request, draft_id: int, draft: HeroDraft, bench: Bench) -> BuilderPage:
    check_sheet(bench.sheet)
    edit = None
    if draft.changes and bench.sheet != draft.bench.sheet:
        first, *copies = _edited(request, draft.changes)
        copies = [npc for npc in copies if replace(npc.sheet, name=first.name) == first.sheet]
        creation.revise(request, first, replace(bench.sheet, name=check_name(bench.sheet.name)))
        for npc in copies:
            creation.revise(request, npc, replace(bench.sheet, name=npc.name))
        edit = await record_edit(request, [first, *copies])
    known = set(gaps_in(draft.bench.sheet))
    gaps = tuple(gap for gap in gaps_in(bench.sheet) if gap not in known)
    return replace(await _kept(request, draft_id, replace(draft, bench=bench)), edit=edit, gaps=gaps)


async def name_so_far(request: Request, draft_id: int) -> str:
    """What the box for the name opens with."""
    hero = _hero_of(request, await drafts.recall(request, draft_id))
    return hero.name if hero else ""


async def finish(request: Request, draft_id: int, name: str) -> Review:
    """Save the draft as a pasted sheet is saved. A refusal leaves the draft as it was."""
    draft = await drafts.recall(request, draft_id)
    hero = _hero_of(request, draft)
    if not name.strip():
        raise Refusal("A character needs a name. Press Finish again, and type one.")
    sheet = replace(_whole_sheet(draft, hero), name=check_name(name))
    text = await sheets.write(request, sheet)
    await questions.settle(request, draft_id)
    if hero:
        return await sheets.save_edit(request, hero.id, hero.sheet_id, text)
    return await sheets.register(request, text)


def _offer(request: Request) -> BuilderOffer:
    return offer_at(request.table.rules, request.table.lists)


def _require_fillable(request: Request, hero_id: str) -> Character | None:
    if not hero_id:
        return None
    hero = request.table.character(hero_id)
    request.rights.require_may_edit(hero)
    if hero.sheet.traits:
        raise Refusal(f"{hero.name} has traits now. Use /sheet edit, or /sheet build for a new character.")
    return hero


def _hero_of(request: Request, draft: HeroDraft) -> Character | None:
    """The hero whom the draft fills in, unless that would now overwrite traits."""
    hero = request.table.character_or_none(draft.fills) if draft.fills else None
    return hero if hero and not hero.sheet.traits else None


def _whole_sheet(draft: HeroDraft, hero: Character | None) -> Sheet:
    return edits.filled_in(hero.sheet, draft.bench.sheet) if hero else draft.bench.sheet


async def _kept(request: Request, old_id: int, draft: HeroDraft) -> BuilderPage:
    offer, hero = _offer(request), _hero_of(request, draft)
    edited = _edited(request, draft.changes) if draft.changes else []
    earned = earned_by(request.table, edited[0]) if edited else 0
    return BuilderPage(
        await drafts.supersede(request, old_id, draft),
        draft.bench,
        offer,
        request.table.ladder,
        balance(audit(_whole_sheet(draft, hero)), offer.budget, earned),
        hero,
        lost_its_hero=bool(draft.fills) and hero is None,
        saved_to=len(edited),
    )
