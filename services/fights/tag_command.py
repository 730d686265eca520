"""/tag: a GM tags anyone. A player tags their own characters, and changes only the tags that they placed."""

from dataclasses import dataclass, replace

from models.facts.conditions import TagChanged, Tagged, TagRemoved
from models.facts.history import Subject
from models.facts.tables import KeptToThread
from models.reports import Note, Report
from rules import limits
from rules.character import Character
from rules.condition import Placer, Tag
from rules.errors import Refusal
from rules.tags import EndTags, SetLabel
from rules.text.names import fold, plain
from rules.text.sentences import quoted
from rules.turns import Turn
from services.core import gm_words, lookup, presence
from services.core.request import Request
from services.core.tags import shown_tag
from services.fights.tagged_trait import read_tagged_trait
from services.history.cards import Card
from services.history.declaration import gm_command, player_command
from services.history.record import record
from services.history.reply import Reply


@dataclass(frozen=True)
class _TagNumbers:
    """The options of /tag that say what a tag does. Each is None if it was left out."""

    mod: int | None
    trait: str | None
    until: Turn | None

    def on(self, tag: Tag) -> Tag:
        """The tag with these numbers. Whatever was left out, or would end in the same round, stays."""
        if self.mod is not None:
            tag = replace(tag, mod=self.mod)
        if self.trait is not None and fold(self.trait) != fold(tag.trait):
            tag = replace(tag, trait=self.trait)
        if self.until and (tag.until is None or tag.until.round != self.until.round):
            tag = replace(tag, until=self.until)
        return tag


async def tag(
    request: Request, who: str, text: str, mod: int | None, trait: str | None, rounds: int | None
) -> Reply[Card]:
    """Put a tag on characters, or change its numbers. If they all have it just so, it is removed instead."""
    characters = lookup.find_several(request, who)
    text = limits.short(plain(text), "A tag", limits.NAME)
    if not request.rights.is_gm:
        _admit_player(request, characters, text)
    if not text or (rounds is not None and limits.bounded(rounds) < 1):
        raise Refusal("A tag needs some text, and lasts 1 round or more. Leave out rounds for no end.")
    numbers = _read_numbers(request, characters, mod, trait, rounds)
    held = [found for character in characters for found in _tags_called(request, character, text)]
    is_from_a_thread = any(found.thread not in (0, request.caller.where.channel_id) for found in held)
    if is_from_a_thread and not request.rights.is_gm:
        raise Refusal("That tag was placed in a private thread. Change it there, or ask a GM.")
    _check_words(request, characters, "" if held else text, numbers.trait or "")
    if all(_has_tag(request, character, text, numbers) for character in characters):
        notes = tuple(_remove_tag(request, character, text) for character in characters)
    else:
        notes = tuple(_put_tag(request, character, text, numbers) for character in characters)
    declared = gm_command(names=characters) if request.rights.is_gm else player_command(names=characters)
    if request.is_apart and not held:
        notes += (Note(KeptToThread("tag")),)
    report = Report(notes=notes, title=Subject("tags"), audience="gm" if is_from_a_thread else "table")
    return await record(request, report, declared)


def _check_words(request: Request, characters: list[Character], text: str, trait: str) -> None:
    """A tag on the hidden is seen only with them, so it may have their own names."""
    unseen = [npc.group_or_name for npc in characters] if all(npc.hidden for npc in characters) else []
    on_a_sheet = any(character.sheet.first_of(trait) for character in characters)
    gm_words.check(request, names=[text, "" if on_a_sheet else trait], about=unseen)


def may_tag(request: Request, character: Character) -> bool:
    return request.rights.is_gm or request.rights.plays(character)


def changeable_tags(request: Request, character: Character) -> list[Tag]:
    """Those of its tags that the caller may change or remove."""
    if not may_tag(request, character):
        return []
    placer = _placer(request, character)
    return [tag for tag in character.condition.tags if placer in ("gm", tag.placed_by)]


def _placer(request: Request, character: Character) -> Placer:
    """What the caller is to a character that they may tag. A GM who owns it is a GM."""
    if request.rights.is_gm:
        return "gm"
    return "owner" if character.owner == request.caller.member_id else "borrower"


def _admit_player(request: Request, characters: list[Character], text: str) -> None:
    """Refuse others' characters and others' tags. A hero joins the table by being tagged there."""
    if not all(may_tag(request, character) for character in characters):
        request.rights.require_gm("tag characters that aren't yours")
    for character in characters:
        namesakes = [tag for tag in character.condition.tags if fold(tag.text) == fold(text)]
        if namesakes and not _tags_called(request, character, text):
            raise Refusal(
                f"You didn't put {quoted(namesakes[0].text)} on {character.name}, "
                "so you can't change or remove it. Ask a GM."
            )
        presence.play_as(request, character)


def _read_numbers(
    request: Request, characters: list[Character], mod: int | None, trait: str | None, rounds: int | None
) -> _TagNumbers:
    trait, typed_mod = read_tagged_trait(request, characters, trait) if trait else (None, 0)
    if typed_mod and mod is not None:
        raise Refusal("That has two modifiers. Give one after the trait or in mod, not both.")
    mod, until = typed_mod or mod, request.table.now.later(rounds) if rounds else None
    return _TagNumbers(mod and limits.bounded(mod), trait, until)


def _has_tag(request: Request, character: Character, text: str, numbers: _TagNumbers) -> bool:
    return any(numbers.on(tag) == tag for tag in _tags_called(request, character, text))


def _tags_called(request: Request, character: Character, text: str) -> list[Tag]:
    return [tag for tag in changeable_tags(request, character) if fold(tag.text) == fold(text)]


def _remove_tag(request: Request, character: Character, text: str) -> Note:
    removed = _tags_called(request, character, text)
    request.table.apply(character, EndTags(tuple(removed)))
    return Note(TagRemoved(removed[0].text), character.ref)


def _put_tag(request: Request, character: Character, text: str, numbers: _TagNumbers) -> Note:
    """A player's tag that a GM changes is the GM's from then on."""
    table, placer = request.table, _placer(request, character)
    old = _tags_called(request, character, text)[:1]
    if not old:
        _require_room(character, placer)
    thread_id = request.caller.where.channel_id if request.is_apart else 0
    new = numbers.on(old[0] if old else Tag(text, thread=thread_id))
    if numbers.trait and numbers.mod is None and not new.mod:
        raise Refusal(
            f"That would do nothing to {numbers.trait}. Say by how much in mod, or leave out trait."
        )
    table.apply(character, SetLabel(tuple(old), (replace(new, placed_by=placer),)))
    if old and new != old[0]:
        return Note(TagChanged(shown_tag(table, old[0]), shown_tag(table, new)), character.ref)
    return Note(Tagged(shown_tag(table, new)), character.ref)


def _require_room(character: Character, placer: Placer) -> None:
    """Players have a lower limit, so that they can't use up the GM's room."""
    tags = character.condition.tags
    way_out = "Give one's text again to remove it."
    if placer != "gm":
        way_out = "Give the text of one of yours again to remove it, or ask a GM."
        if sum(tag.placed_by != "gm" for tag in tags) >= limits.PLAYERS_TAGS:
            raise Refusal(
                f"{character.name} has {limits.PLAYERS_TAGS} tags from players, the most there can be. "
                f"{way_out}"
            )
    if len(tags) >= limits.TAGS:
        raise Refusal(f"{character.name} has {limits.TAGS} tags, the most there can be. {way_out}")
