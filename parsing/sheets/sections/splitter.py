"""Dividing a line into entries, at its cells, its semicolons and its keywords."""

import re

from parsing.sheets.sections.naming import labelled_name
from parsing.sheets.sections.position import Position
from parsing.sheets.tokens.headings import (
    LISTS,
    POWERS,
    find_bare_heading,
    find_heading,
    heads_a_column,
    is_bookkeeping,
    is_column_title,
    is_sum,
)
from parsing.sheets.tokens.marks import is_marks
from parsing.sheets.tokens.scan import LONGEST_ENTRY, Line, mask, split_outside
from parsing.sheets.tokens.spotter import LevelSpotter
from parsing.sheets.vocabulary import Vocabulary
from parsing.sheets.words import IMMUNE, POWER_WORDS, VULNERABLE
from rules.ladder import WORDS
from rules.text.names import fold

_GLUED = rf"(?<=\))\.?(?=[A-Z][a-z])(?!(?:{'|'.join(WORDS)})$)"  # lines that a web page ran together
_TOTALS = re.compile(r"(?:total )?(?:offensive|odf)\b[^:]{0,20}:", re.I)
_FACTS = ("name", "character", "character name", "pool", "defends with", "ep", "xp")
_FIGURE = re.compile(r"(?:(?:\w+ )?scale|fudge points|default|ep|fp)\b:? ?[+-]?\w+\.?", re.I)
_SPEED_AT_SCALE = re.compile(r"speed\b[^,]{1,30}, scale:? [+-]?\d+", re.I)
_PAUSE = re.compile(r"(?:,|(?<!\b[Vv]s)\.) ")
_RESISTANCES = VULNERABLE | IMMUNE


class Splitter:
    def __init__(self, levels: LevelSpotter, vocabulary: Vocabulary) -> None:
        self._levels, self._ladder = levels, vocabulary.ladder
        added = (label for keyword in vocabulary.keywords for label in keyword.labels)
        self._labels = {*_FACTS, *_RESISTANCES, *POWER_WORDS, *added}

    def split(self, line: Line, position: Position) -> list[str]:
        texts = self._row([cell for cell in line.cells if cell], position) if line.cells else [line.text]
        return [entry for text in texts for entry in self._entries(text, position)]

    def _entries(self, text: str, position: Position) -> list[str]:
        if self._is_prose(text, position):
            return [text]
        clauses = []
        for part in split_outside(text, _GLUED):
            clauses += [part] if _is_whole(part, position) else split_outside(part, ";")
        return [entry for clause in clauses for entry in self._at_keywords(clause, position)]

    def _is_prose(self, text: str, position: Position) -> bool:
        heading = find_heading(text)
        if heading is None:
            return position.section == "prose" or (is_sum(text) and "limit" in text[:20].lower())
        return heading.section == "prose" and not self._levels.is_level(re.split("[;,]", heading.rest)[0])

    def _at_keywords(self, text: str, position: Position) -> list[str]:
        """A comma or a full stop ends an entry beside a keyword: `Dodge Good, armor +2`."""
        pauses = [found.end() for found in _PAUSE.finditer(mask(text))]
        if not pauses or _TOTALS.match(text) or _SPEED_AT_SCALE.fullmatch(text):
            return [text]
        listing = position.listing or find_heading(text) is not None
        cuts = [0]
        for start, end in zip(pauses, [*pauses[1:], len(text)], strict=True):
            following = text[start:end].rstrip(", ")
            current = text[cuts[-1] : min(start - 2, cuts[-1] + LONGEST_ENTRY)]
            after_default = start == pauses[0] and not listing and self._levels.is_lone(text[: start - 2])
            after_keyword = not listing and position.section not in POWERS and _is_keyed(text, cuts[-1])
            after_kinds = not listing and _first_word(current) in _RESISTANCES
            could_be_trait = after_keyword or (after_kinds and not re.search(r"\d", following))
            new_trait = could_be_trait and self._is_trait(following)
            resists = not listing and self._begins_resistance(current, following)
            if after_default or new_trait or resists or self._begins_entry(following, listing):
                cuts.append(start)
                listing |= find_heading(following) is not None
        parts = (text[start:end].rstrip(", ") for start, end in zip(cuts, [*cuts[1:], None], strict=True))
        return list(filter(None, parts)) if cuts[1:] else [text]

    def _begins_resistance(self, before: str, text: str) -> bool:
        """`Dodge Good, immune to poison` is two entries, unlike a sentence that runs on in that way."""
        if _first_word(text) not in _RESISTANCES or find_bare_heading(before):
            return False
        return (
            _is_keyed(before, 0) or _first_word(before) in _RESISTANCES or self._levels.ends_in_level(before)
        )

    def _is_label(self, cell: str) -> bool:
        word = fold(cell).rstrip(":")
        return word in self._labels or word.endswith(("scale", "points")) or bool(find_heading(cell))

    def _is_trait(self, text: str) -> bool:
        shaped_so = len(text) <= LONGEST_ENTRY and text[:1].isupper() and self._levels.ends_in_level(text)
        return shaped_so and self._levels.mentions_level(text) and not is_marks(text, self._ladder)

    def _begins_entry(self, text: str, listing: bool) -> bool:
        """In a list, only a label with its colon interrupts. Elsewhere a bare keyword does too."""
        if len(text) > LONGEST_ENTRY:
            return False
        label, colon, _ = text.partition(":")
        word = fold(text.partition(" ")[0])
        rated_power = word in POWER_WORDS and re.search(r"[+-]\d", text)
        bare = not listing and (rated_power or _FIGURE.fullmatch(text) or word in ("gift", "fault", "flaw"))
        only_describes = is_marks(text, self._ladder) and not word.startswith("armo")
        return bool((colon and self._is_label(label)) or bare) and not only_describes

    def _row(self, cells: list[str], position: Position) -> list[str]:
        """A row's cells, put as the entries they stand for."""
        is_level = self._levels.is_level
        if len(cells) > 1 and cells[0] in ("+", "-"):
            if position.section not in ("gift", "fault", *POWERS) and not any(map(is_level, cells[1:3])):
                return [f"{'Gift' if cells[0] == '+' else 'Fault'}: {_remarked(cells[1:])}"]
            cells = cells[1:]  # only a bullet
        if len(cells) < 2:
            return cells
        if all(map(is_column_title, cells)):
            section = f"{cells[0].rstrip('sS:')}s:"
            return [section] if heads_a_column(section) and fold(section) != "items:" else []
        if is_level(cells[0].rstrip(":")) and not is_level(cells[1]):
            return [f"{cells[0].rstrip(':')}: {', '.join(cells[1:])}"]
        if position.section in POWERS and not self._is_label(cells[0]) and ":" not in "".join(cells):
            return [f"{cells[0]}: {', '.join(cells[1:])}"]
        if position.listing and not self._is_label(cells[0].partition(":")[0]):
            return [_remarked(cells)]
        if (
            len(cells) > 2
            and cells[1].isalpha()
            and not is_level(cells[1])
            and re.fullmatch(r"[+-]\d+", cells[2])
        ):
            cells = [cells[0], f"{cells[1]} ({cells[2]})", *cells[3:]]  # `Strength | Titanic | +6`
        return self._pairs(cells)

    def _pairs(self, cells: list[str]) -> list[str]:
        """Labels take the cell after them; a number or a remark joins the pair before it."""
        is_level = self._levels.is_level
        entries: list[list[str]] = []
        at, paired = 0, False
        while at < len(cells):
            cell, following = cells[at], "".join(cells[at + 1 : at + 2])
            complete = ": " in mask(cell) and not is_level(following)
            labels_next = is_level(following) or self._is_label(cell) or cell.endswith(":")
            if following and labels_next and not complete and not is_level(cell):
                entries.append([f"{cell.rstrip(':')}: {following}"])
                at, paired = at + 2, not labelled_name(entries[-1][0])  # a remark is no part of a name
                continue
            if paired:
                entries[-1].append(cell)
            else:
                entries.append([cell])
            at += 1
        label_and_value = len(cells) == 2 and ":" not in "".join(cells)
        if len(entries) == 2 and label_and_value and not self._levels.ends_in_level(cells[0]):
            return [": ".join(cells)]
        return [_remarked(entry) for entry in entries]


def _is_keyed(text: str, start: int) -> bool:
    """Whether the entry that begins at `start` is a power or a figure such as Scale."""
    opening = text[start : start + 30]
    return _first_word(opening) in POWER_WORDS or _FIGURE.match(opening) is not None


def _first_word(text: str) -> str:
    return fold(text[:30].partition(" ")[0].rstrip(":"))


def _remarked(cells: list[str]) -> str:
    return cells[0] + "".join(f" ({cell})" for cell in cells[1:])


def _is_whole(text: str, position: Position) -> bool:
    """Whether a semicolon here continues the entry, as it does in a gift's description."""
    heading = find_heading(text)
    if heading:
        return is_bookkeeping(heading.rest)
    described = position.section in LISTS and not position.inline and re.match(r"[^;]*(?::| - )", mask(text))
    return bool(_TOTALS.match(text) or described)
