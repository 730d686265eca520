"""The builder's list of every entry, and its page for one of them."""

from functools import partial

from discord import ButtonStyle

from rules.building.entries import POWER_KINDS, RATED_BY_BONUS, TRAIT_KINDS, SheetEntry, entries_of
from rules.ladder import LEGENDARY, TERRIBLE, Ladder, signed
from services.building.builder import BuilderPage
from services.building.entry_steps import MOVABLE
from views.components import MOST_OPTIONS, Button, Select, SelectOption
from views.controls.builder import (
    ChooseForEntry,
    NameEntry,
    NamePool,
    OpenEntryName,
    PressForEntry,
    PressStep,
)
from views.message import Message
from views.modal import Modal
from views.review import MEANING_LABELS
from views.selects import selects_of
from views.text import clip, escape

_MOST_LISTED = 4 * MOST_OPTIONS
_LEVELS = range(LEGENDARY + 4, TERRIBLE - 2, -1)
_BONUSES, _SCALES = range(-4, 21), range(-12, 13)
_KINDS = {"armor": "armour", "name": "the character's name", "default": "any trait that is not listed"}


def entry_selects(page: BuilderPage) -> list[Select]:
    """Every entry is one choice away, so that a misread one is mended in three presses."""
    entries = [entry for entry in entries_of(page.bench.sheet) if page.is_saved or entry.kind != "name"]
    options = (
        SelectOption(entry.name, entry.key, _described(entry, page.ladder))
        for entry in entries[:_MOST_LISTED]
    )
    return selects_of("Change an entry", options, partial(ChooseForEntry, page.draft_id, "entry"))


def _described(entry: SheetEntry, ladder: Ladder) -> str:
    parts = [_KINDS.get(entry.kind, entry.kind)]
    if entry.level is not None:
        parts.append(ladder.label(entry.level))
    if entry.number is not None:
        parts.append(str(entry.number) if entry.kind == "pool" else signed(entry.number))
    text = ", ".join(parts)
    return text[0].upper() + text[1:]


def entry_page(page: BuilderPage, entry: SheetEntry) -> Message:
    draft, ladder = page.draft_id, page.ladder
    selects = []
    if (
        entry.kind in (*TRAIT_KINDS, "default")
        or (entry.kind in POWER_KINDS and entry.kind not in RATED_BY_BONUS)
        or entry.level is not None
    ):
        levels = [SelectOption(ladder.label(level), str(level)) for level in _LEVELS]
        selects.append(Select("Another level", ChooseForEntry(draft, "level"), levels))
    if entry.kind in (*RATED_BY_BONUS, "scale"):
        offered = _SCALES if entry.kind == "scale" else _BONUSES
        numbers = [SelectOption(signed(number), str(number)) for number in offered]
        selects.append(
            Select(
                "Another Scale" if entry.kind == "scale" else "Another bonus",
                ChooseForEntry(draft, "number"),
                numbers,
            )
        )
    buttons = [Button("Back", PressStep(draft, "open", "summary"))]
    if entry.kind in (*MOVABLE, "name"):
        buttons.append(Button("Name and size…" if entry.kind == "pool" else "Rename…", OpenEntryName(draft)))
    if entry.kind in MOVABLE:
        kinds = [SelectOption(MEANING_LABELS[kind], kind) for kind in MOVABLE if kind != entry.kind]
        selects.append(Select("Another kind", ChooseForEntry(draft, "kind"), kinds))
    if entry.kind in (*MOVABLE, "default"):
        buttons.append(Button("Remove", PressForEntry(draft, "remove"), ButtonStyle.danger))
    return Message(
        escape(clip(entry.name, 200)),
        [escape(_described(entry, ladder))],
        buttons=buttons,
        selects=selects,
        laid_out=True,
    )


def entry_box(draft_id: int, kind: str, entry: SheetEntry | None) -> Modal:
    """For a new entry of this kind or, with no kind, for the one in focus."""
    if kind or entry is None:
        dialog = NamePool(draft_id, kind) if kind == "pool" else NameEntry(draft_id, kind)
        return Modal(f"New {_KINDS.get(kind, kind)}", dialog)
    if entry.kind == "pool":
        return Modal("Change the pool", NamePool(draft_id, "", entry.name, str(entry.number)))
    return Modal("Rename", NameEntry(draft_id, "", clip(entry.name, 4_000)))
