"""/damage, /heal, /tag and /power toggle: changing a condition by hand."""

from dataclasses import dataclass, replace

from models.facts.conditions import PowerSwitched, TagChanged, Tagged, TagRemoved
from models.facts.history import Subject
from models.pieces import CONDITION
from models.reports import Note, Report
from rules import limits
from rules.character import Character
from rules.combat import by_hand
from rules.condition import Tag
from rules.errors import Refusal
from rules.names import fold, pick, plain
from rules.turns import Turn
from rules.typed_trait import read_trait
from services.core import lookup, seating
from services.core.notes import healing_note, marks_note
from services.core.request import Request
from services.core.table import Table
from services.core.tags import shown_tag
from services.history.cards import Card
from services.history.declaration import gm_command, player_command
from services.history.record import record
from services.history.reply import Reply


async def damage(request: Request, who: str, amount: str) -> Reply[Card]:
    request.rights.require_gm("deal damage")
    table, targets, notes = request.table, lookup.find_several(request, who), []
    for target in targets:
        marked, marks, harm = by_hand.deal(table.stage, target, limits.short(amount, "An amount"))
        table.save(marked)
        # Even a blow that finds no box free builds on those that filled them.
        table.state.affirm(CONDITION.piece(table.id, marked.id), marked.condition)
        notes.append(marks_note(marked, marks, harm, by_hand.box_to_mark(amount)))
    calls = tuple(target.ref for target in targets)
    report = Report(notes=tuple(notes), title=Subject("damage"), tone="harm", calls=calls)
    return await record(request, report, gm_command(names=targets))


async def heal(request: Request, who: str, what: str) -> Reply[Card]:
    request.rights.require_gm("heal")
    table, patients = request.table, lookup.find_several(request, who)
    cured = [by_hand.heal(table.stage, patient, limits.short(what, "A cure")) for patient in patients]
    if cured == patients and (box := by_hand.box_to_heal(what)):
        first = patients[0]
        raise Refusal(
            f"No {box} box is marked: {first.name} is {first.condition.summary}. Name a marked one."
        )
    table.save(*(patient for patient in cured if patient not in patients))
    notes = tuple(healing_note(before, after, what) for before, after in zip(patients, cured, strict=True))
    report = Report(notes=notes, title=Subject("healing"), tone="good")
    return await record(request, report, gm_command(names=patients))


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
        if self.trait and fold(self.trait) != fold(tag.trait):
            tag = replace(tag, trait=self.trait)
        if self.until and (tag.until is None or tag.until.round != self.until.round):
            tag = replace(tag, until=self.until)
        return tag


async def tag(
    request: Request, who: str, text: str, mod: int | None, trait: str | None, rounds: int | None
) -> Reply[Card]:
    """Put a tag on characters, or change its numbers. If they all have it just so, it is removed instead."""
    request.rights.require_gm("tag characters")
    table, text = request.table, limits.short(plain(text), "A tag", limits.NAME)
    if not text or (rounds is not None and limits.bounded(rounds) < 1):
        raise Refusal("A tag needs some text, and lasts 1 round or more. Leave out rounds for no end.")
    characters = lookup.find_several(request, who)
    if trait:
        traits = lookup.readable_traits(request, characters)
        typed = read_trait(trait, traits, table.ladder).alone("trait")
        trait = typed.trait(traits, traits, table.ladder)
        if typed.mod and mod is not None:
            raise Refusal("That has two modifiers. Give one after the trait or in mod, not both.")
        mod = typed.mod or mod
    numbers = _TagNumbers(mod and limits.bounded(mod), trait, table.now.later(rounds) if rounds else None)
    if all(_has_tag(character, text, numbers) for character in characters):
        notes = tuple(_remove_tag(table, character, text) for character in characters)
    else:
        notes = tuple(_put_tag(table, character, text, numbers) for character in characters)
    return await record(request, Report(notes=notes, title=Subject("tags")), gm_command(names=characters))


def _has_tag(character: Character, text: str, numbers: _TagNumbers) -> bool:
    return any(numbers.on(tag) == tag for tag in _tags_called(character, text))


def _tags_called(character: Character, text: str) -> list[Tag]:
    return [tag for tag in character.condition.tags if fold(tag.text) == fold(text)]


def _remove_tag(table: Table, character: Character, text: str) -> Note:
    removed = _tags_called(character, text)
    table.save(character.having(character.condition.untagged(*removed)))
    return Note(TagRemoved(removed[0].text), character.ref)


def _put_tag(table: Table, character: Character, text: str, numbers: _TagNumbers) -> Note:
    old = _tags_called(character, text)[:1]
    new, condition = numbers.on(old[0] if old else Tag(text)), character.condition.untagged(*old)
    if len(condition.tags) >= limits.TAGS:
        raise Refusal(
            f"{character.name} has {limits.TAGS} tags, the most there can be. "
            "Give one's text again to remove it."
        )
    table.save(character.having(condition.tagged(new)))
    if old and new != old[0]:
        return Note(TagChanged(shown_tag(table, old[0]), shown_tag(table, new)), character.ref)
    return Note(Tagged(shown_tag(table, new)), character.ref)


async def toggle_power(request: Request, name: str, who: str | None) -> Reply[Card]:
    table, character = request.table, seating.play_as_named(request, who)
    powers = {power.name: power for power in character.sheet.powers if power.switchable}
    way_out = "" if powers else f"{character.name} has nothing that can be switched off."
    power, condition = pick("power to switch", name, powers, way_out), character.condition
    was_on = condition.is_on(power.name)
    if condition.unconscious and not was_on and not request.rights.is_gm:
        raise Refusal(f"{character.name} is Unconscious, and can't switch anything on. Wait until they wake.")
    others_off = tuple(other for other in condition.powers_off if fold(other) != fold(power.name))
    powers_off = (*others_off, power.name) if was_on else others_off
    table.save(character.having(replace(condition, powers_off=powers_off)))
    note = Note(PowerSwitched(power.name, on=not was_on), character.ref)
    report = Report(note, audience="gm" if table.has_secret_numbers(character) else "table")
    return await record(request, report, player_command(names=[character]))
