"""The builder's pages: the start, the summary, and one for each part of a sheet."""

from dataclasses import replace

from discord import ButtonStyle

from rules.building import edits, steps
from rules.building.entries import SheetEntry
from rules.building.steps import Part
from services.building.builder import BLANK, CONTINUE, RANDOM, BuilderPage, BuilderStart
from services.building.entry_steps import entry_in_focus
from services.characters.review import Review
from services.history.reply import Reply
from views.audit import trades_line
from views.builder import lines
from views.builder.entries import entry_page, entry_selects
from views.builder.selects import selects_of
from views.cards.card import card_message, card_reply
from views.components import Button, Select, SelectOption, in_phone_rows
from views.controls.builder import (
    FinishDraft,
    OpenEntryName,
    OpenPortrait,
    PressForEntry,
    PressStep,
    StartDraft,
    StartFromArchetype,
    StartOver,
)
from views.message import Message
from views.review import review_reply
from views.text import clip, escape

_UNDO_ROW = -1
_TYPED_KINDS = {
    "attributes": {"attribute": "a name"},
    "skills": {"skill": "a name"},
    "gifts": {"gift": "a name"},
    "faults": {"fault": "a name"},
    "gear": {"weapon": "a weapon", "armor": "armour"},
    "powers": {"attack": "a name"},
}
_SUMMARY_ROOM, _PAGE_ROOM = 450, 2_500  # characters for one part's entries


def start_message(start: BuilderStart) -> Message:
    hero_id, draft_id = start.hero.id if start.hero else "", start.draft_id
    text = ["Choose a start. You can change all of it."]
    buttons = [Button(choice.title(), StartDraft(draft_id, choice, hero_id)) for choice in (RANDOM, BLANK)]
    if draft_id:
        text.append("You have a draft here. **Continue** opens it, and any other start replaces it.")
        buttons.insert(0, Button("Continue", StartDraft(draft_id, CONTINUE, hero_id), ButtonStyle.primary))
    options = [SelectOption(found.name, found.name, found.pitch) for found in start.offer.archetypes]
    return Message(
        escape(f"Build {start.hero.name}") if start.hero else "Build a character",
        text,
        buttons=buttons,
        selects=[Select("Start from an archetype", StartFromArchetype(draft_id, hero_id), options)],
        footer=f"Budget: {start.offer.budget}.\n{lines.ladder_line(start.ladder)}",
        laid_out=True,
    )


def page_update(page: BuilderPage) -> Reply[Message]:
    """A step that edited a saved sheet says so, and has that edit's Undo."""
    message = page_message(page)
    if page.edit is None or page.edit.private is None:
        return Reply(update=message)
    card = card_message(page.edit.private)
    undo = [replace(button, group=_UNDO_ROW) for button in card.buttons]
    text = [*message.lines, "", *(f"✓ {line}" for line in card.lines[:1])]
    text += [f"⚠️ {escape(gap.why)}" for gap in page.gaps[:1]]
    message = replace(message, lines=text, buttons=[*message.buttons, *undo])
    return replace(card_reply(page.edit), private=None, update=message, gms_copy=None)


def page_message(page: BuilderPage) -> Message:
    if entry := entry_in_focus(page.bench):
        return entry_page(page, entry)
    part, balance = page.bench.part, page.balance
    title, text = _summary(page) if part == "summary" else _part(page)
    message = Message(
        escape(title),
        text,
        buttons=_summary_buttons(page) if part == "summary" else _part_buttons(page),
        selects=entry_selects(page) if part == "summary" else selects_of(page),
        portrait=page.bench.sheet.portrait if part == "summary" else "",
        laid_out=True,
    )
    if page.is_saved:
        to_all = f", to all {page.saved_to} of the group" if page.saved_to > 1 else ""
        return replace(message, footer=f"Each change is saved at once{to_all}.")
    footer = [
        trades_line("powers" in steps.parts(page.bench.sheet, page.offer)),
        lines.ladder_line(page.ladder),
    ]
    return replace(
        message,
        lines=[*text, "", *lines.budget_lines(balance, part)],
        tone="plain" if balance.is_within else "warning",
        footer="\n".join(footer),
    )


def finished(review: Review) -> Reply[Message]:
    """The review takes the builder's place. What the table sees is no reply to a private message."""
    reply = review_reply(review)
    return replace(reply, private=None, update=reply.private, secret_command=True)


def _summary(page: BuilderPage) -> tuple[str, list[str]]:
    text = []
    if page.lost_its_hero:
        text.append("⚠️ The character that this was for has traits now, or is gone. Finish makes a new one.")
    for part in steps.parts(page.bench.sheet, page.offer):
        if held := lines.brief_text(page.bench.sheet, part, page.ladder):
            joint = "\n" if part == "skills" else " "
            text.append(f"**{part.title()}:**{joint}{clip(escape(held), _SUMMARY_ROOM)}")
    if page.hero and (page.hero.sheet.powers or page.hero.sheet.gifts or page.hero.sheet.faults):
        text.append("The gifts, faults, gear and powers that you pasted stay too, and count below.")
    return page.hero.name if page.hero else page.bench.sheet.name, text


def _part(page: BuilderPage) -> tuple[str, list[str]]:
    bench = page.bench
    if bench.power:
        return bench.focus, [escape(_capitalised(lines.power_text(bench.power)))]
    if not bench.focus:
        held = lines.held_text(bench.sheet, bench.part, page.ladder)
        return bench.part.title(), [clip(escape(held), _PAGE_ROOM) or "None yet."]
    is_needed = bench.focus in edits.needed_traits(bench.sheet)
    return bench.focus, ["Choose its level." + (" It stays, as you fight with it." if is_needed else "")]


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _open(page: BuilderPage, part: Part, label: str) -> Button:
    return Button(label, PressStep(page.draft_id, "open", part))


def _finish(page: BuilderPage) -> Button:
    return Button("Finish", FinishDraft(page.draft_id), ButtonStyle.success)


def _summary_buttons(page: BuilderPage) -> list[Button]:
    parts = [_open(page, part, part.title()) for part in steps.parts(page.bench.sheet, page.offer)]
    parts.append(Button("Scale", PressForEntry(page.draft_id, "entry", SheetEntry("scale", "Scale").key)))
    parts.append(Button("New pool…", OpenEntryName(page.draft_id, "pool")))
    parts.append(Button("Portrait…", OpenPortrait(page.draft_id)))
    ending = [] if page.is_saved else [_finish(page), Button("Start over", StartOver(page.draft_id))]
    return in_phone_rows(parts, ending)


def _part_buttons(page: BuilderPage) -> list[Button]:
    bench = page.bench
    if bench.focus or bench.new_kind:
        buttons = [_open(page, bench.part, "Done" if bench.power else "Back")]
        if "remove" in steps.choices(bench, page.offer):
            buttons.append(Button("Remove", PressStep(page.draft_id, "remove"), ButtonStyle.danger))
        return buttons
    parts = steps.parts(bench.sheet, page.offer)
    later = parts[parts.index(bench.part) + 1 :] if bench.part in parts else []
    typed = [
        Button(f"Type {label}…", OpenEntryName(page.draft_id, kind))
        for kind, label in _TYPED_KINDS[bench.part].items()
    ]
    onward = []
    if not page.is_saved:
        onward.append(_open(page, later[0], f"On to {later[0]}") if later else _finish(page))
    return in_phone_rows(typed, [_open(page, "summary", "Summary"), *onward])
