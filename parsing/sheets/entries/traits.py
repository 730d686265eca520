"""Entries that may hold traits: one, a list of them, or a level that heads a list."""

import re

from parsing.levels import level_or_number
from parsing.sheets.doubts import Doubt, Doubted, which_is_it
from parsing.sheets.draft import Draft
from parsing.sheets.sections.position import Position
from parsing.sheets.tokens.headings import TRAIT_KINDS, TRAITS
from parsing.sheets.tokens.prose import is_sentence
from parsing.sheets.tokens.scan import LONGEST_ENTRY, peel, split_outside
from parsing.sheets.tokens.trait_remarks import FoundTrait
from parsing.sheets.tokens.traits import TraitReader
from parsing.sheets.words import ARMOUR, WEAPONS
from parsing.trait_names import is_known_trait
from rules.fighting_skills import style_of
from rules.ladder import Ladder
from rules.sheet import Trait, usual_kind
from rules.text.names import fold
from rules.text.sentences import quoted

_LONGEST_NAME = 5  # words
_A_HABIT = 3


class TraitEntries:
    def __init__(self, draft: Draft, traits: TraitReader, ladder: Ladder) -> None:
        self._draft, self._traits, self._ladder = draft, traits, ladder
        self._levels = traits.levels
        self._led_by_level: list[Doubt] = []
        self._only_numbered: list[Doubt] = []

    def read(self, entry: str, position: Position) -> bool:
        if len(entry) <= LONGEST_ENTRY:
            entry = self._traits.tidied(entry)
        if listing := self._levels.level_heading(entry):
            return self._read_level(entry, *listing, position)
        parts = self._traits.list_items(entry)
        found = [self._find(part, position) for part in parts]
        if len(parts) == 1 or sum(1 for traits in found if traits) > 1:
            if any(found):
                self._add_each(parts, found, position)
                return True
        elif self._read_mixed(entry, parts, found, position):
            return True
        only_names = ":" not in entry and len(peel(entry)[0].split()) <= _LONGEST_NAME * len(parts)
        if position.level and only_names and not is_sentence(fold(entry).split()):
            return self._read_level(entry, position.level, entry, position)
        return False

    def _read_mixed(
        self, entry: str, parts: list[str], found: list[list[FoundTrait]], position: Position
    ) -> bool:
        """`Climb, Swim: Fair` and `Bow: Good, when sober` are whole. `Bow: Good, Swim: Medicore` is two."""
        unsure = [part for part in parts if self._levels.could_be_level(re.split("[:-]| ", part)[-1])]
        marked = position.section in TRAITS or all(re.search(":| - ", part) for part in unsure)
        if len(unsure) < 2 or not marked:
            return self._add(self._find(entry, position), position, entry)
        self._add_each(parts, found, position)
        return True

    def _add_each(self, parts: list[str], found: list[list[FoundTrait]], position: Position) -> None:
        for part, traits in zip(parts, found, strict=True):
            if not self._add(traits, position, part):
                self._draft.leave(part, position.section or "trait")

    def finish(self) -> None:
        """`Great Axe` may be a name and `Bow +1` a weapon, unless writing traits so is the sheet's habit."""
        for doubts in (self._led_by_level, self._only_numbered):
            self._draft.doubts += doubts if len(doubts) < _A_HABIT else []

    def read_plain(self, entry: str, position: Position) -> bool:
        """Only a name and then its level, for places where a trait is not expected."""
        return self._add(self._traits.named_first(entry), position)

    def is_plainly_a_trait(self, entry: str, is_set_apart: bool) -> bool:
        """A name and then its level, if the name is well known or the line stands apart from those above."""
        found = self._traits.named_first(self._traits.tidied(entry[:LONGEST_ENTRY]))
        if len(found) != 1 or not self._levels.ends_in_level(entry.rstrip(".")):
            return False
        name = found[0].trait.name
        return is_set_apart or is_known_trait(name, ()) or style_of(name) is not None

    def _read_level(self, entry: str, level: str, names: str, position: Position) -> bool:
        """A level alone is the Default; with a colon it heads a list of traits."""
        if names:
            for name in split_outside(names, ","):
                pair = f"{name.rstrip('.')}: {level}"
                if self.read_plain(pair, position):
                    continue
                if not self._add(self._traits.numbered(pair, False), position):
                    self._draft.leave(pair, position.section or "trait")
        elif entry.endswith(":") or position.level or (position.section in TRAITS and not position.inline):
            position.level = level
        elif (default := level_or_number(self._ladder, level)) is not None:
            self._draft.set_facts(default=default)
        else:
            return False
        return True

    def _find(self, entry: str, position: Position) -> list[FoundTrait]:
        return (
            self._traits.run_together(entry)
            or self._traits.named_first(entry)
            or self._level_first(entry, position)
            or self._traits.numbered(entry, is_due=position.section in TRAITS)
        )

    def _level_first(self, entry: str, position: Position) -> list[FoundTrait]:
        """`Good Strength` is sure and `Great Axe` is a guess. `Poor eyesight` is only a remark."""
        found = self._traits.level_first(entry)
        if not found or usual_kind(found[0].trait.name) == "attribute":
            return found
        numbered = [] if entry.endswith(")") else self._traits.numbered(entry, False)
        if numbered and numbered[0].trait.level != found[0].trait.level:
            return []  # in `Great Axe +1` the number is the level
        remark = position.section not in TRAITS and entry[0].isupper() and found[0].trait.name[0].islower()
        return [] if remark or position.level else found  # under `Fair:`, Great Axe is a name

    def _add(self, traits: list[FoundTrait], position: Position, entry: str = "") -> bool:
        for found in traits:
            trait = self._draft.add_trait(found, TRAIT_KINDS.get(position.section))
            if entry and trait.kind == "skill" and found.offence is None:
                self._ask_if_unsure(trait, entry, position)
        return bool(traits)

    def _ask_if_unsure(self, trait: Trait, entry: str, position: Position) -> None:
        why = f"I read {quoted(entry)} as {trait.name} at {self._ladder.word(trait.level)}."
        if trait.name in (found.trait.name.rstrip("*") for found in self._traits.level_first(entry)):
            doubted = Doubted(trait.name, "skill", trait.name, trait.level)
            could_be_gear = fold(entry).startswith("great") and fold(trait.name) in ("axe", "sword", "club")
            doubts = self._draft.doubts if could_be_gear else self._led_by_level
            doubts.append(which_is_it(why, doubted, "skill", "weapon", "gift"))
        elif position.section not in TRAITS and not self._levels.mentions_level(entry) and not trait.remark:
            doubted = Doubted(trait.name, "skill", trait.name, trait.level, bonus=trait.level)
            could_be_gear = fold(trait.name).rpartition(" ")[2] in WEAPONS | ARMOUR
            doubts = self._draft.doubts if could_be_gear else self._only_numbered
            doubts.append(which_is_it(why, doubted, "skill", "weapon", "armor"))
