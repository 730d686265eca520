"""Reading a sheet as people write them: clean it, find its sections, split its entries, classify each.

Whatever is not understood becomes a note, and whatever was a close call becomes a guess.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from rules import limits
from rules.dice import Dice
from rules.errors import Refusal, quoted
from rules.ladder import SUPERB, TERRIBLE, Ladder
from rules.names import fold, nearest
from rules.sheets import keywords
from rules.sheets.clean import Line, clean, without_leaders
from rules.sheets.draft import Draft, Reading, check_name, check_sheet
from rules.sheets.power_text import is_marks
from rules.sheets.scan import mask, peel, split_outside
from rules.sheets.sections import (
    LISTS,
    POWERS,
    TITLE,
    TRAITS,
    Heading,
    find_bare_heading,
    find_heading,
    name_in_title,
)
from rules.sheets.sheet import TraitKind, usual_kind
from rules.sheets.tables import row_entries
from rules.sheets.trait_text import Found, TraitReader

LONGEST_ENTRY = 400  # past this it is prose, which also bounds what any pattern is run on

_NAME = re.compile(r"(?:character(?:'s)? name|name|character|hero)(?: ?[:=]| -) ?(.+)", re.I)
_GLUED = r"(?<=\))\.?(?=[A-Z][a-z])"  # lines that a web page ran together
_WHOLE_LINE = re.compile(r"(?:total )?(?:offensive|odf)\b[^:]{0,20}:", re.I)
_BOOKKEEPING = re.compile(
    r"(?:\d+|one|two|three|four)\b.{0,20}\b(?:spent|taken|traded|free)\b|none\.?$", re.I
)


def read_sheet(text: str, ladder: Ladder, dice: Dice, name: str = "", named: bool = True) -> Reading:
    """Read a sheet. Unless `named`, its first line is not a name; `name` serves where it gives none."""
    if len(text.encode(errors="replace")) > limits.SHEET_BYTES:
        raise Refusal(f"A sheet is at most {limits.SHEET_BYTES // 1024} KiB of text. Trim its notes.")
    reader = _Reader(ladder, lambda: random_level(dice), seeking_name=named)
    lines = clean(text)
    reader.seeking_name &= not any(_NAME.match(entry) for line in lines for entry in reader.entries(line)[:1])
    for line in lines:
        reader.read_line(line)
    reading = reader.draft.finish()
    given = reading.sheet.name if named else ""
    return replace(reading, sheet=check_sheet(replace(reading.sheet, name=check_name(given or name))))


def random_level(dice: Dice) -> int:
    """4dF from Fair, kept within Terrible to Superb."""
    return min(max(sum(dice.throw("random")), TERRIBLE), SUPERB)


class _Reader:
    def __init__(self, ladder: Ladder, random: Callable[[], int], seeking_name: bool) -> None:
        self.draft = Draft()
        self.ladder = ladder
        self.traits = TraitReader(ladder, random)
        self.seeking_name = seeking_name
        self.title = ""  # a first line that may be the document's title, not a name
        self.section = ""
        self.level = ""  # set under a heading such as `Good:`
        self.inline = False  # the section began in mid-line, and lasts only while lines are nested
        self.nested = False  # the section's entries are indented or bulleted

    def entries(self, line: Line) -> list[str]:
        """Step three: a line's entries, divided by cells or semicolons."""
        text = line.text
        if "|" in mask(text) and not re.match("note:", text, re.I):
            cells = row_entries(
                text, self._is_level, self._is_label, self.section in LISTS and not self.inline
            )
            return [entry for cell in cells for entry in self.entries(Line(cell.replace("|", "/")))]
        if self._is_prose(text):
            return [text]
        parts = split_outside(text, _GLUED)
        return [each for part in parts for each in ([part] if _is_whole(part) else split_outside(part, ";"))]

    def _is_prose(self, text: str) -> bool:
        heading = find_heading(text)
        if heading is None:
            return self.section == "prose"
        return heading.section == "prose" and not self._is_level(heading.rest.partition(";")[0])

    def _is_level(self, cell: str) -> bool:
        return len(cell) <= LONGEST_ENTRY and self.traits.is_level(cell)

    def _is_label(self, cell: str) -> bool:
        word = fold(cell).rstrip(":")
        facts = ("name", "character", "character name", "pool", "defends with", "psionicist", "wild talent")
        return word in (*facts, *keywords.POWER_WORDS) or word.endswith("scale") or bool(find_heading(cell))

    def read_line(self, line: Line) -> None:
        if (self.inline or self.nested) and not line.nested:
            self._open("")
        self.nested |= line.nested and not self.inline and bool(self.section)
        for position, entry in enumerate(self.entries(line)):
            if position and f").{entry[:20]}" in line.text and not find_heading(entry):
                self._open("")
            if not self._read(entry, line):
                self.draft.notes.append(entry)

    def _open(self, section: str, inline: bool = False, level: str = "") -> None:
        self.section, self.inline, self.level, self.nested = section, inline, level, False

    def _read(self, entry: str, line: Line) -> bool:
        """Step four: classify one entry. False leaves it as a note."""
        if self._read_name(entry):
            return True
        if (heading := find_heading(entry)) and self._is_heading(heading):
            return self._read_heading(heading, entry)
        if len(entry) > LONGEST_ENTRY:
            return self.section in TRAITS and self._read_traits(entry)
        if self.section != "prose" or ":" in entry:
            if keywords.read_keyword(self.draft, entry, self.ladder):
                return True
            wary = self.section in (*TRAITS, *LISTS) and not self.inline
            if keywords.read_keyed_power(self.draft, entry, self.ladder, wary, self.section in POWERS):
                return True
        if (entry.endswith(":") or line.banner) and not self.traits.level_heading(entry):
            self._open("")  # a heading that we don't know still ends the section before it
            return line.banner and self._read_traits(entry)
        return self._read_in_section(entry, line)

    def _read_name(self, entry: str) -> bool:
        labelled = _NAME.fullmatch(entry) if not self.draft.name else None
        if not labelled and not self.seeking_name:
            return False
        if not labelled and self._is_content(entry):
            self.seeking_name = False
            self.draft.name = name_in_title(self.title)
            return False
        if not labelled and TITLE.search(entry):
            self.title = entry
            return False
        name, _, rest = (labelled[1] if labelled else entry).partition(",")
        self.draft.name, self.seeking_name = name.strip().rstrip(":"), False
        if rest.strip():
            self.draft.notes.append(rest.strip())
        return True

    def _is_content(self, entry: str) -> bool:
        """Whether a line where the name was due is plainly something else."""
        if len(entry) > LONGEST_ENTRY:
            return False
        heading = find_heading(entry)
        if heading and (":" in entry or heading.plural):
            return True
        probe = _Reader(self.ladder, lambda: 0, seeking_name=False)
        return bool(re.search(r":|[+-]\d", entry)) and probe._read(entry, Line(entry))

    def _is_heading(self, heading: Heading) -> bool:
        """`Social Skills: Good` is a trait, and `Armor: Kevlar +2` is gear."""
        if not heading.rest:
            return heading.plural or heading.section in ("prose", "armor") or self.section not in LISTS
        if heading.word in ("note", "gift", "fault"):
            return True
        return heading.section != "armor" and not self._is_level(heading.rest)

    def _read_heading(self, heading: Heading, entry: str) -> bool:
        if heading.section == "prose" and heading.rest:
            self.draft.notes.append(heading.rest if heading.word.startswith("note") else entry)
            return True
        if heading.plural and _BOOKKEEPING.match(heading.rest):
            self._open("")
            return False
        resumed = (self.section, self.inline, self.level)
        self._open(heading.section, inline=bool(heading.rest))
        if heading.section in LISTS and heading.rest:
            self._add_listed(split_outside(heading.rest, ",") if heading.plural else [heading.rest], "")
        elif heading.rest and not self._read_in_section(heading.rest, Line(entry)):
            self.draft.notes.append(entry)
        if heading.rest and not heading.plural:
            self._open(*resumed)
        return not heading.remarked and (heading.section != "prose" or heading.word.startswith("note"))

    def _read_in_section(self, entry: str, line: Line) -> bool:
        if self.section == "prose":
            return False
        if self.section in POWERS:
            return self._read_powers(entry)
        if self.section in LISTS:
            if self.inline and not line.nested and self._add_traits(self._find_traits(entry, loosely=False)):
                return True
            if line.after_gap and not line.nested and len(peel(entry)[0].split()) > 15:
                return False
            return self._add_listed(_listed(entry), line.bullet)
        if self._read_traits(entry):
            return True
        heading = find_bare_heading(entry)
        return heading is not None and self._read_heading(heading, entry)

    def _add_listed(self, items: list[str], bullet: str) -> bool:
        for item in items:
            section = self.section
            if section == "gift or fault":
                section = "fault" if bullet == "-" or "(fault)" in fold(item) else "gift"
                self.draft.guesses.append(f"I took {quoted(item)} as a {section}.")
            (self.draft.gifts if section == "gift" else self.draft.faults).append(item.rstrip(". ") or item)
        return True

    def _read_powers(self, entry: str) -> bool:
        """Several may share a line, as in `Knife +1, Pistol +2, ranged`."""
        items: list[str] = []
        for part in split_outside(entry, ",") if len(entry) <= LONGEST_ENTRY else []:
            if items and (
                is_marks(part, self.ladder) or not (self.inline or re.search(r"[+-]\d", mask(part)))
            ):
                items[-1] += f", {part}"
            else:
                items.append(part)
        unread = [
            each
            for each in items
            if not keywords.read_bare_power(self.draft, each, self.ladder, self.section)
        ]
        if unread == items:
            return self.section not in ("power", "gear") and self._add_traits(self._find_traits(entry, False))
        self.draft.notes += unread
        return True

    def _read_traits(self, entry: str) -> bool:
        entry = without_leaders(entry) if len(entry) <= LONGEST_ENTRY else entry
        if listing := self.traits.level_heading(entry):
            return self._read_level(entry, *listing)
        parts = [(part, self._find_traits(part)) for part in split_outside(entry, ",")]
        if sum(bool(found) for _, found in parts) > 1:
            self.draft.notes += [part for part, found in parts if not self._add_traits(found)]
            return True
        if self._add_traits(self._find_traits(entry)):
            return True
        if self.level and len(peel(entry)[0].split()) <= 5 * len(parts) and ":" not in entry:
            return self._read_level(entry, self.level, entry)
        self._warn_of_typo(entry)
        return False

    def _read_level(self, entry: str, level: str, names: str) -> bool:
        """A level alone is the Default; with a colon it heads a list of traits."""
        if names:
            parts = split_outside(names, ",")
            found = [
                (name, self._find_traits(f"{name.rstrip('.')}: {level}", loosely=False)) for name in parts
            ]
            self.draft.notes += [f"{level}: {name}" for name, each in found if not self._add_traits(each)]
        elif entry.endswith(":") or (self.section in TRAITS and not self.inline):
            self.level = level
        elif (default := self.ladder.value(level)) is not None:
            self.draft.facts["default"] = default
        else:
            return False
        return True

    def _find_traits(self, entry: str, loosely: bool = True) -> list[Found]:
        if len(entry) > LONGEST_ENTRY:
            return []
        found = self.traits.named_first(entry)
        if found or not loosely:
            return found
        if found := self.traits.level_first(entry):
            sure = usual_kind(found[0].trait.name) == "attribute"
            doubt = (
                f"I read {quoted(entry)} as {found[0].trait.name} at "
                f"{self.ladder.word(found[0].trait.level)}."
            )
            return found if sure else [replace(found[0], doubt=doubt)]
        return self.traits.numbered(entry, unsigned=self.section in TRAITS)

    def _add_traits(self, traits: list[Found]) -> bool:
        kinds: dict[str, TraitKind] = {"attribute": "attribute", "skill": "skill"}
        for found in traits:
            self.draft.add_trait(found, kinds.get(self.section))
        return bool(traits)

    def _warn_of_typo(self, entry: str) -> None:
        name, colon, word = entry[:LONGEST_ENTRY].rpartition(": ")
        if colon and len(word) > 3 and (near := nearest(word, self.ladder.words, 1)):
            self.draft.guesses.append(f"{quoted(word)} is not a level, so {name} is a note. Is it {near[0]}?")


def _is_whole(text: str) -> bool:
    """Whether a semicolon here continues the entry."""
    heading = find_heading(text)
    return bool(_WHOLE_LINE.match(text) or (heading and _BOOKKEEPING.match(heading.rest)))


def _listed(entry: str) -> list[str]:
    """On a line of its own, a comma divides gifts only where each part begins as the first does."""
    parts = split_outside(entry, ",")
    alike = all(part[0].isupper() == entry[0].isupper() and len(part.split()) <= 6 for part in parts)
    return parts if alike and not re.search(r":| - ", mask(entry)) else [entry]
