"""Answering what a sheet's review asks, and taking an answer back."""

from collections.abc import Sequence
from dataclasses import replace

from parsing.sheets.answers import answered, read_answer, still_needs
from parsing.sheets.checks.gaps import without_gaps
from rules.character import Character
from rules.errors import Refusal
from services.characters import creation
from services.characters.edits import record_edit
from services.characters.review import FollowUp, LastAnswer, OpenDoubts, Review, review
from services.core import questions
from services.core.request import Request


async def answer(
    request: Request, question_id: int, index: int, meaning: str, chosen: Sequence[str]
) -> Review:
    """`meaning` is what was chosen before, if this is the level or bonus that goes with it."""
    asked, characters = await _recall(request, question_id)
    doubt = asked.doubts[index]
    given = read_answer(doubt, meaning, chosen)
    if needs := still_needs(doubt, given):
        follow_up = FollowUp(index, given.choice, needs)
        return Review(None, characters[0].sheet, request.table.vocabulary, asked, question_id, follow_up)

    sheets = [answered(character.sheet, doubt, given, request.table.ladder) for character in characters]
    for character, sheet in zip(characters, sheets, strict=True):
        creation.revise(request, character, sheet)
    changed = sheets != [character.sheet for character in characters]
    reply = await record_edit(request, characters) if changed else None
    last_answer = LastAnswer(question_id, tuple(character.sheet_id for character in characters))
    others = without_gaps(asked.doubts, characters[0].sheet)
    return await review(request, reply, asked.character_ids, others, (*asked.settled, doubt), last_answer)


async def show_again(request: Request, question_id: int) -> Review:
    asked, characters = await _recall(request, question_id)
    return Review(None, characters[0].sheet, request.table.vocabulary, asked, question_id)


async def take_back(request: Request, question_id: int) -> Review:
    """Put the sheets back as they were before the last answer, and ask that question again."""
    asked, characters = await _recall(request, question_id)
    last = asked.last_answer
    if last is None or tuple(character.sheet_id for character in characters) != asked.versions:
        raise Refusal(f"{characters[0].name}'s sheet has changed since that answer. Use Edit or /undo.")
    await request.ledger.load_sheets(last.versions_before)
    for character, version in zip(characters, last.versions_before, strict=True):
        creation.restore_version(request.table, character, version)
    reply = await record_edit(request, characters) if last.versions_before != asked.versions else None
    return replace(await show_again(request, last.question_id), reply=reply)


async def _recall(request: Request, question_id: int) -> tuple[OpenDoubts, list[Character]]:
    asked = await questions.recall(request, question_id, OpenDoubts)
    characters = [request.table.character(character_id) for character_id in asked.character_ids]
    for character in characters:
        request.rights.require_may_edit(character)
    return asked, characters
