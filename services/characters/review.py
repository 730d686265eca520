"""A sheet that has just been saved, with what its author should check."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from parsing.sheets.answers import Needs, is_held
from parsing.sheets.checks.gaps import attack_question, defence_question, gaps_in
from parsing.sheets.doubts import Doubt
from parsing.sheets.vocabulary import Vocabulary
from rules.sheet import Sheet
from services.core import questions
from services.core.request import Request
from services.core.table import Table
from services.history.cards import Card
from services.history.new_table import is_new_table
from services.history.reply import Reply


@dataclass(frozen=True)
class LastAnswer:
    question_id: int
    versions_before: tuple[str, ...]


@questions.question("sheet doubts")
@dataclass(frozen=True)
class OpenDoubts:
    """What a review asks. Each answer stores another of these, so that it can be taken back."""

    character_ids: tuple[str, ...]  # several for the copies of an NPC, which are answered together
    versions: tuple[str, ...]  # of their sheets
    doubts: tuple[Doubt, ...]
    settled: tuple[Doubt, ...] = ()  # answered, or to be left as they are
    last_answer: LastAnswer | None = None


@dataclass(frozen=True)
class FollowUp:
    """A doubt whose meaning has been chosen, and which still needs a number."""

    index: int
    meaning: str
    needs: Needs


@dataclass(frozen=True)
class Review:
    reply: Reply[Card] | None  # None if nothing was saved just now
    sheet: Sheet
    vocabulary: Vocabulary
    asked: OpenDoubts
    question_id: int  # 0 if there is nothing to press
    follow_up: FollowUp | None = None
    offers_builder: bool = False
    offers_set_up: bool = False  # to a GM whose new table has just got a hero


async def review(
    request: Request,
    reply: Reply[Card] | None,
    character_ids: Sequence[str],
    from_the_text: Sequence[Doubt],
    settled: tuple[Doubt, ...] = (),
    last_answer: LastAnswer | None = None,
) -> Review:
    table = request.table
    characters = [table.character(character_id) for character_id in character_ids]
    sheet = characters[0].sheet
    still_open = [doubt for doubt in from_the_text if doubt not in settled]
    doubts = tuple(doubt for doubt in _all_doubts(table, sheet, still_open) if doubt not in settled)
    versions = tuple(character.sheet_id for character in characters)
    asked = OpenDoubts(tuple(character_ids), versions, doubts, settled, last_answer)
    answerable = last_answer or any(doubt.asks != "nothing" for doubt in doubts)
    question_id = await questions.store(request, asked, sheet.name) if answerable else 0
    is_hero = not characters[0].npc
    return Review(
        reply,
        sheet,
        table.vocabulary,
        asked,
        question_id,
        offers_builder=is_hero and not sheet.traits,
        offers_set_up=is_hero and request.rights.is_gm and await is_new_table(request),
    )


def _all_doubts(table: Table, sheet: Sheet, from_the_text: Sequence[Doubt]) -> list[Doubt]:
    """Those that can be answered come first. An entry is asked about once at a time."""
    doubts = []
    for doubt in from_the_text:
        if all(is_held(sheet, entry) for entry in doubt.entries):
            doubts.append(doubt)
    in_question = {(entry.text, entry.held_as) for doubt in doubts for entry in doubt.entries}
    for gap in gaps_in(sheet):
        asked_already = any((entry.text, entry.held_as) in in_question for entry in gap.entries)
        if not asked_already:
            doubts.append(gap)
    doubts += [Doubt(why) for hooks in table.supplements for why in hooks.sheet_warnings(sheet)]
    doubts += filter(None, [attack_question(sheet), defence_question(sheet)])
    return sorted(
        dict.fromkeys(doubts), key=lambda doubt: (doubt.asks == "nothing", doubt.likely[:1] == ("note",))
    )


def changed_starts(old: Sheet, new: Sheet) -> Iterator[Doubt]:
    """What a character starts with is counted once, so a later change to it would do nothing."""
    for label, before, after in (
        ("Fudge points", old.fudge_points, new.fudge_points),
        ("EP", old.ep, new.ep),
    ):
        if after not in (None, before):
            yield Doubt(f"Starting {label} count only for a new character. A GM gives more with /award.")
