"""The headings that divide a sheet."""

import re
from dataclasses import dataclass
from functools import lru_cache

from parsing.sheets import words as known
from parsing.sheets.tokens.scan import LONGEST_ENTRY, mask, peel
from rules.sheet import TraitKind
from rules.text.names import fold

_SECTION_OF = {word: section for section, words in known.HEADINGS.items() for word in words}
LISTS = ("gift", "fault", "gift or fault")
TRAITS = ("attribute", "skill", "trait")
TRAIT_KINDS: dict[str, TraitKind] = {"attribute": "attribute", "skill": "skill"}  # where a section settles it
POWERS = ("power", "supernormal", "attack", "defense", "psi", "gear", "weapon", "armor")
_BOOKKEEPING = re.compile(
    r"(?:\d+|one|two|three|four)\b.{0,20}\b(?:spent|taken|traded|free(?! [a-z]+$))\b", re.I
)
_SUMS = re.compile(r"\b(totals?|limits?|balance[sd]?|spent|taken|traded|free (\w+ )?levels?)\b", re.I)


@dataclass(frozen=True)
class Heading:
    section: str
    word: str
    rest: str  # what follows on the same line
    plural: bool
    remark: str  # its label, if that says more than the section does and so is worth keeping

    @property
    def only_says_note(self) -> bool:
        return self.word.startswith("note") and not self.remark

    @property
    def could_be_gift(self) -> bool:
        return self.word in known.HEADINGS_OR_GIFTS

    @property
    def could_be_skill(self) -> bool:
        return self.word in known.HEADINGS_OR_SKILLS and not self.remark


@lru_cache(maxsize=16)  # several steps ask about the same entry
def find_heading(entry: str) -> Heading | None:
    """`SKILLS`, `Combat skills (20 levels):`, `Flaw: Holds a grudge`."""
    colon = re.search(r":| - ", mask(entry[:200]))
    label, rest = (entry[: colon.start()], entry[colon.end() :].strip()) if colon else (entry, "")
    bare, remarks = peel(label[:200])
    words = re.findall(r"[^\s&/,]+", re.sub(" (?:and|et|und|y) ", " ", fold(bare)))
    if len(words) == 1 and not rest and words[0] in known.HEADINGS_IF_ALONE:
        return Heading(known.HEADINGS_IF_ALONE[words[0]], words[0], "", False, label if remarks else "")
    supernormal = len(words) > 1 and not known.SUPERNORMAL.isdisjoint(words)
    words = [word for word in words if word not in (*known.SUPERNORMAL, "my", "super")]
    sections = [_SECTION_OF.get(word) for word in words]
    if not 0 < len(words) <= 3 or sections[-1] is None:
        return None
    plural = _is_plural(words[-1]) or sections[-1] == "gear" or "weapon" in sections[:-1]
    qualified = None in sections  # as in "Combat skills"
    if qualified and (not plural or sections[-1] == "prose"):
        return None
    if qualified and not (colon or bare.isupper() or sections[-1] in TRAITS + POWERS):
        return None  # "Many talents" is more likely an entry than a heading
    if plural and rest and not peel(rest)[0]:
        label, remarks, rest = entry, [rest], ""
    joint = re.search(r"[&/,]| (?:and|et|und|y) ", fold(bare)) is not None
    section = _one_section({*filter(None, sections)}, sections[-1]) if joint else sections[-1]
    section = "supernormal" if supernormal and section in ("power", "trait") else section
    return Heading(section, words[-1], rest, plural, label.strip() if remarks or qualified else "")


def _one_section(sections: set[str], last: str) -> str:
    """For a heading that names several, such as `Weapons & Armor`."""
    if len(sections) == 1:
        return last
    if {"gift", "fault"} <= sections:
        return "gift or fault"
    if sections <= {"gear", "weapon", "armor"}:
        return "gear"
    if not sections.isdisjoint(TRAITS):
        return "trait"
    return "power" if sections <= {*POWERS} else last


def _is_plural(word: str) -> bool:
    return (word.endswith("s") and not word.endswith("ss")) or word in known.PLURALS_WITHOUT_S


def find_bare_heading(entry: str) -> Heading | None:
    """`gift Night vision`: a heading's word with no colon after it."""
    word, _, rest = entry.partition(" ")
    heading = find_heading(f"{word}: {rest}")
    return heading if heading and heading.rest and heading.section in LISTS + TRAITS else None


def heads_a_column(cell: str) -> bool:
    """A bare heading that may have another beside it."""
    heading = find_heading(cell.strip(" *_#"))
    return heading is not None and heading.plural and not heading.rest and heading.section != "prose"


def is_column_title(cell: str) -> bool:
    """`Level`, or `Wound bonus`."""
    *others, last = fold(cell).strip(" *_:").split() or [""]
    return last in known.COLUMN_TITLES and (not others or (len(others) == 1 and last in known.LEVEL_TITLES))


def is_bookkeeping(text: str) -> bool:
    """`Gifts: 3, spent on power levels` lists no gift."""
    return _BOOKKEEPING.match(text) is not None


def heads_a_group(text: str) -> bool:
    """`Combat: 2 points` divides a list of skills, and says what that part of it cost."""
    return re.fullmatch(r"[^:]{1,60}: ?\d+ (?:points?|pts?)\.?", text, re.I) is not None


def is_nothing(text: str) -> bool:
    return fold(text).rstrip(".") in ("none", "none yet", "n/a", "-", "--")


def is_sum(text: str) -> bool:
    """The arithmetic of a character's making: `Total: 42 levels`, `GM limits: 8 attributes`."""
    label, _, rest = peel(text[:LONGEST_ENTRY])[0].partition(":")
    is_about_sums = _SUMS.search(label) and re.search(r"\d", text)
    return bool(is_about_sums) or fold(label) == "damage factors" or is_bookkeeping(rest.strip())
