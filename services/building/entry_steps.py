"""The builder's steps for any entry of a sheet: pick, rate, move, rename, add and remove."""

from dataclasses import replace
from typing import Literal, cast

from parsing.numbers import read_number
from parsing.sheets.answers import MEANINGS, as_kind
from parsing.sheets.checks.leftovers import as_doubted
from parsing.sheets.doubts import Doubted, Meaning
from parsing.sheets.words import RESERVED_POOLS
from parsing.sheets.writer import write_power
from rules import limits
from rules.building.entries import (
    POWER_KINDS,
    RATED_BY_BONUS,
    TEXTS,
    TRAIT_KINDS,
    EntryKind,
    SheetEntry,
    entries_of,
    replaced,
    without,
)
from rules.building.steps import Bench
from rules.errors import Refusal
from rules.ladder import FAIR, Ladder
from rules.text.names import fold, plain
from rules.text.sentences import quoted

EntryVerb = Literal["entry", "level", "number", "kind", "remove"]
MOVABLE = tuple(kind for kind in MEANINGS if kind != "scale")


def entry_in_focus(bench: Bench) -> SheetEntry | None:
    return next((entry for entry in entries_of(bench.sheet) if entry.key == bench.entry), None)


def entry_step(bench: Bench, verb: EntryVerb, value: str, ladder: Ladder) -> Bench:
    if verb == "entry":
        bench = Bench(bench.sheet, entry=value)
        _required(bench)
        return bench
    entry = _required(bench)
    if verb == "remove":
        return Bench(without(bench.sheet, entry))
    if verb == "kind":
        return _moved(bench, entry, value, ladder)
    if verb == "level":
        return _with(bench, entry, replace(entry, level=read_number(value)))
    return _with(bench, entry, replace(entry, number=read_number(value)))


def typed_step(bench: Bench, kind: str, name: str, size: str) -> Bench:
    """Add an entry of this kind under a typed name or, with no kind, rename the one in focus."""
    old = None if kind else _required(bench)
    new = old or SheetEntry(
        cast(EntryKind, kind),
        "",
        FAIR if kind in TRAIT_KINDS else None,
        1 if kind in RATED_BY_BONUS else None,
    )
    new = replace(new, name=plain(name))
    if not new.name:
        raise Refusal("That needs a name. Press the button again, and type one.")
    if new.kind == "pool":
        if fold(new.name) in RESERVED_POOLS or not plain(size).isdecimal():
            raise Refusal(
                "A pool takes a name other than EP or Fudge points, and a whole number for its size."
            )
        new = replace(new, number=read_number(plain(size), limits.POOL))
    return _with(bench, old, new)


def _required(bench: Bench) -> SheetEntry:
    entry = entry_in_focus(bench)
    if entry is None:
        raise Refusal("That is no longer on the sheet, so nothing changed. Press Back, and pick again.")
    return entry


def _moved(bench: Bench, entry: SheetEntry, kind: str, ladder: Ladder) -> Bench:
    """A gift's or a note's text gives what it can of a name and a number, as when a review is answered."""
    if kind not in MOVABLE or entry.kind not in MOVABLE:
        raise Refusal("That can't be made another kind. Press Back, and pick again.")
    if entry.kind in POWER_KINDS and kind in TEXTS:  # with its marks, so that no word is lost
        power = next(
            power for power in bench.sheet.powers if (power.kind, power.name) == (entry.kind, entry.name)
        )
        words = write_power(power, ladder).partition(": ")[2]
        return _with(bench, entry, SheetEntry(cast(EntryKind, kind), words))
    held_as = cast(Meaning, entry.kind)
    doubted = Doubted(entry.name, held_as, entry.name, entry.level, entry.number)
    if entry.kind in TEXTS:
        doubted = as_doubted(entry.name, held_as, ladder)
    return _with(bench, entry, as_kind(doubted, cast(Meaning, kind), None, ladder))


def _with(bench: Bench, old: SheetEntry | None, new: SheetEntry) -> Bench:
    taken = (
        entry for entry in entries_of(bench.sheet) if entry != old and fold(entry.name) == fold(new.name)
    )
    kinds = TRAIT_KINDS if new.kind in TRAIT_KINDS else (new.kind,)
    if (old is None or old.key != new.key) and any(entry.kind in kinds for entry in taken):
        raise Refusal(f"The sheet has {quoted(new.name)} already. Change that one, or choose another name.")
    return Bench(replaced(bench.sheet, old, new), entry=new.key)
