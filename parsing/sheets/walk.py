"""Walking down a sheet's lines: following its headings, and handing each entry to whatever reads it."""

import re
from dataclasses import replace

from parsing.sheets.draft import Draft
from parsing.sheets.entries import keywords, powers
from parsing.sheets.entries.gifts import add_listed, items_in
from parsing.sheets.entries.keyed_powers import read_keyed_power
from parsing.sheets.entries.resistances import read_resistance
from parsing.sheets.entries.saved_rolls import read_saved_roll
from parsing.sheets.entries.traits import TraitEntries
from parsing.sheets.sections.naming import NameFinder
from parsing.sheets.sections.position import Position, stands_out
from parsing.sheets.sections.splitter import Splitter
from parsing.sheets.tokens.headings import (
    LISTS,
    POWERS,
    TRAITS,
    Heading,
    find_bare_heading,
    find_heading,
    heads_a_group,
    is_bookkeeping,
    is_nothing,
)
from parsing.sheets.tokens.prose import is_description, is_prose
from parsing.sheets.tokens.scan import LONGEST_ENTRY, Line, split_outside
from parsing.sheets.tokens.traits import TraitReader
from parsing.sheets.vocabulary import Vocabulary
from parsing.sheets.words import NAME_LABELS
from rules.fighting_skills import style_of
from rules.sheet import Sheet
from rules.text.names import fold

_NAME_LABEL = re.compile("|".join(NAME_LABELS))
_AFTER_GLUE = re.compile(r"\)\.(?=(.{1,20}))")  # how each stretch of text after a `).` begins


class Walk:
    def __init__(self, vocabulary: Vocabulary, traits: TraitReader, onto: Sheet | None = None) -> None:
        self.draft = Draft.of(onto, vocabulary.lists) if onto else Draft(vocabulary.lists)
        self.vocabulary, self.ladder, self.levels = vocabulary, vocabulary.ladder, traits.levels
        self.splitter = Splitter(self.levels, vocabulary)
        self.trait_entries = TraitEntries(self.draft, traits, self.ladder)
        self.position = Position()
        self.name = NameFinder(self.draft, self.levels, self._is_content)

    def through(self, lines: list[Line], named: bool) -> Draft:
        if named:
            self.name.look_among(
                entry
                for line in lines
                if _NAME_LABEL.search(fold(line.text))
                for entry in self.splitter.split(line, Position())[:1]
            )
        for line in lines:
            self._read_line(line)
        self.trait_entries.finish()
        return self.draft

    def _read_line(self, line: Line) -> None:
        if self.position.ends_before(line) or self._ends_list(line):
            self.position = Position()
        self.position.nested |= self.position.holds(line)
        section, gift_count, power_count = self.position, len(self.draft.gifts), len(self.draft.powers)
        section.paragraphs += line.after_gap or not section.paragraphs
        glued_on = {*_AFTER_GLUE.findall(line.text)}
        for index, entry in enumerate(self.splitter.split(line, self.position)):
            if index and entry[:20] in glued_on and not find_heading(entry):
                # This is the paragraph after a list, which a web page ran into the list's last item.
                self.position = Position()
            self._read_or_note(entry, line)
        if self.position is section and section.paragraphs > 1:
            self.draft.mark_as_set_apart(gift_count, power_count)

    def _ends_list(self, line: Line) -> bool:
        """A list goes on to the next heading, known or not, or to a line that is plainly a trait."""
        position, last = self.position, self.position.last_item
        if not position.listing or position.holds(line) or last is None:
            return False
        is_a_heading = (
            line.after_gap and position.in_capitals and line.text.isupper() and not last.text.isupper()
        )
        return is_a_heading or self.trait_entries.is_plainly_a_trait(line.text, line.after_gap)

    def _read_or_note(self, entry: str, line: Line) -> None:
        beside_the_name = self.name.read(entry)
        if beside_the_name is None and not self._read(entry, line):
            section = "prose" if self.name.is_next else self._section_for(line)
            self.draft.leave(entry, section, line)
        for part in beside_the_name or ():
            if self._is_content(part):
                self._read_line(replace(line, text=part, cells=(), banner=False))
            else:
                self.draft.leave(part, "prose")

    def _section_for(self, line: Line) -> str:
        """The section that an unread entry counts as an item of. A description under an item is none."""
        position = self.position
        describes_last = position.last_item and line.depth > position.last_item.depth
        return "prose" if describes_last else position.after or position.section

    def _is_content(self, text: str) -> bool:
        """Whether text where a name may be is plainly something else. `Bram the Great` is not."""
        if len(text) > LONGEST_ENTRY:
            return False
        heading = find_heading(text)
        if heading and (":" in text or heading.plural):
            return True
        probe = Walk(self.vocabulary, TraitReader(self.ladder, lambda: 0))  # throws no dice, changes nothing
        line = Line(text)
        if not all(probe._read(entry, line) for entry in self.splitter.split(line, Position())):
            return False
        kinds = [trait.kind for trait in probe.draft.traits.values()]
        rated_attribute = kinds == ["attribute"] and self.levels.ends_in_level(text)
        return bool(re.search(r":|[+-]\d|(?i:scale) \d", text)) or len(kinds) > 1 or rated_attribute

    def _read(self, entry: str, line: Line) -> bool:
        """Classify one entry. False leaves it as a note."""
        position = self.position
        if position.section in TRAITS and heads_a_group(entry):
            self.draft.notes.append(entry)
            return True
        if (heading := find_heading(entry)) and position.opens(heading, entry, line, self.levels):
            return self._is_keyword_after_all(heading, entry) or self._read_heading(heading, entry, line)
        if len(entry) > LONGEST_ENTRY:
            return position.section in (*TRAITS, *LISTS) and self._read_in_section(entry, line)
        if (position.section != "prose" or re.search("[:=]", entry)) and self._read_keyword(entry):
            if position.section in POWERS and not position.holds(line) and fold(entry).startswith("scale"):
                self.position = Position()  # a stat block's figures have begun
            return True
        unknown_heading = (entry.endswith(":") or line.banner) and not self.levels.level_heading(entry)
        if unknown_heading:
            # It ends the section before it. In case it only divides that section, what follows is checked.
            divides = position.section if position.section in (*TRAITS, *LISTS, *POWERS) else position.after
            self.position = Position(after="" if position.inline or divides in LISTS else divides)
            return line.banner and self.trait_entries.read(entry, self.position)
        return self._read_in_section(entry, line)

    def _is_keyword_after_all(self, heading: Heading, entry: str) -> bool:
        """A supplement may know a line that looks like a list of skills: `Spells: Sleep 2`."""
        lists_traits = heading.plural and heading.section in TRAITS and len(entry) <= LONGEST_ENTRY
        return lists_traits and keywords.read_keyword(self.draft, entry, self.vocabulary)

    def _read_keyword(self, entry: str) -> bool:
        if keywords.read_keyword(self.draft, entry, self.vocabulary):
            return True
        if read_saved_roll(self.draft, entry):
            return True
        if read_resistance(self.draft, entry, self.ladder, self.position):
            return True
        return read_keyed_power(self.draft, entry, self.ladder, self.position)

    def _read_heading(self, heading: Heading, entry: str, line: Line) -> bool:
        if heading.section == "prose" and heading.rest:
            if heading.only_says_note:
                self.draft.notes.append(heading.rest)
            else:
                self.draft.leave(entry, "prose")
            if self.position.listing and not self.position.holds(line):
                self.position = Position()  # its next line is more prose, not another fault
            return True
        if heading.plural and (is_bookkeeping(heading.rest) or is_nothing(heading.rest)):
            self.position = Position()
            return False
        if heading.remark:
            self.draft.notes.append(heading.remark)
        before = self.position
        self.position = Position(heading.section, bool(heading.rest), line.depth, entry.isupper())
        if heading.section == "prose" and before.section in TRAITS and not stands_out(entry, line):
            self.position.after = before.section  # it may have been one more skill, and those after it too
        if heading.section in LISTS and heading.rest:
            items = split_outside(heading.rest, ",") if heading.plural else [heading.rest]
            add_listed(self.draft, items, heading.section)
        elif heading.rest and not self._read_in_section(heading.rest, Line(entry)):
            self.draft.leave(heading.rest if heading.plural else entry, heading.section)
        if heading.rest and not heading.plural:
            self.position = before  # `Gift: Lucky` is one entry, and opens no section
        return heading.section != "prose" or heading.only_says_note or bool(heading.remark)

    def _read_in_section(self, entry: str, line: Line) -> bool:
        position = self.position
        if position.section == "prose":
            return False
        if position.section in POWERS:
            is_no_power = style_of(entry.partition(":")[0]) in ("any", "melee") or fold(entry).startswith(
                "dodge"
            )
            if is_no_power and self.trait_entries.is_plainly_a_trait(entry, False):
                return self.trait_entries.read_plain(entry, Position())
            if powers.read_powers(self.draft, entry, self.ladder, position):
                position.last_item = position.last_item or line
                return True
            if position.section in ("power", "supernormal", "gear"):
                return False
            return self.trait_entries.read_plain(entry, position)
        if position.section in LISTS:
            return self._read_listed(entry, line)
        if not position.section and powers.rate_listed_attack(self.draft, entry, self.ladder):
            return True
        return self._read_traits(entry, line) or powers.read_by_its_unit(self.draft, entry, self.ladder)

    def _read_traits(self, entry: str, line: Line) -> bool:
        position, heading = self.position, find_bare_heading(entry)
        leads_a_list = heading and heading.plural and (":" not in entry or "," in entry)
        if not leads_a_list and self.trait_entries.read(entry, position):
            return True
        if heading is None or self.levels.is_level(heading.rest):
            return bool(leads_a_list) and self.trait_entries.read(entry, position)
        return self._read_heading(heading, entry, line)

    def _read_listed(self, entry: str, line: Line) -> bool:
        position = self.position
        if position.inline and not position.holds(line):
            # All on one line, as in `gifts Tough; Dodge Good; flaw Slow`.
            if heading := find_bare_heading(entry):
                return self._read_heading(heading, entry, line)
            if self.trait_entries.read_plain(entry, position):
                return True
        last = position.last_item
        describes_last = last and last.bullet and line.depth > last.depth
        closes = last and line.after_gap and not last.text.endswith(".") and entry.endswith(".")
        if describes_last or is_nothing(entry) or is_description(entry) or (closes and is_prose(entry)):
            return False
        position.last_item = line
        add_listed(self.draft, items_in(entry), position.section, line.bullet)
        return True
