"""Step two: the headings that divide a sheet, in the many words that people use for them."""

import re
from dataclasses import dataclass

from rules.names import fold
from rules.sheets.scan import mask, peel

_HEADINGS = {
    "attribute": "attributes attribute stats statistics characteristics",
    "skill": "skills skill proficiencies",
    "trait": "traits abilities",
    "gift": "gifts gift advantages advantage talents talent perks perk merits boons edges virtues",
    "fault": "faults fault flaws flaw disadvantages disadvantage weaknesses drawbacks hindrances quirks",
    "power": "powers power superpowers",
    "attack": "attacks",
    "defense": "defenses defences",
    "psi": "psionics",
    "gear": "gear equipment inventory possessions items",
    "weapon": "weapons",
    "armor": "armor armour",
    "prose": "notes note background description history backstory biography bio story personality appearance "
    "behavior behaviour tactics quote concept motivation goals occupation player hair eyes skin complexion",
}
_SECTION_OF = {word: section for section, words in _HEADINGS.items() for word in words.split()}
TITLE = re.compile(
    r"\b(sheets?|export(ed)?|report|generated|untitled)\b|^(my |fudge )*character$|^fudge$", re.I
)
LISTS = ("gift", "fault", "gift or fault")
TRAITS = ("attribute", "skill", "trait")
POWERS = ("power", "attack", "defense", "psi", "gear", "weapon", "armor")


@dataclass(frozen=True)
class Heading:
    section: str
    word: str
    rest: str  # what follows on the same line
    plural: bool
    remarked: bool  # it carried a remark, which is worth keeping


def find_heading(entry: str) -> Heading | None:
    """`SKILLS`, `Combat skills (20 levels):`, `Flaw: Holds a grudge`."""
    colon = re.search(r":| - ", mask(entry[:200]))
    label, rest = (entry[: colon.start()], entry[colon.end() :].strip()) if colon else (entry, "")
    bare, remarks = peel(label[:200])
    words = re.findall(r"[^\s&/,]+", fold(bare).replace(" and ", " "))
    sections = [_SECTION_OF.get(word) for word in words]
    if not 0 < len(words) <= 3 or sections[-1] is None:
        return None
    plural = words[-1].endswith("s") or sections[-1] == "gear"
    if len(words) > 1 and None in sections and not (plural and sections[-1] != "prose"):
        return None
    if (
        len(words) > 1
        and None in sections
        and not (colon or bare.isupper() or sections[-1] in TRAITS + POWERS)
    ):
        return None  # "Many talents" is more likely an entry than a heading
    if plural and rest and not peel(rest)[0]:
        remarks, rest = [rest], ""
    both = {"gift", "fault"} <= {*sections}
    mixed = {"attribute", "skill"} <= {*sections}
    section = "gift or fault" if both else "trait" if mixed else sections[-1]
    return Heading(section, words[-1], rest, plural, bool(remarks))


def find_bare_heading(entry: str) -> Heading | None:
    """`gift Night vision`: a heading's word with no colon after it."""
    word, _, rest = entry.partition(" ")
    heading = find_heading(f"{word}: {rest}")
    return heading if heading and heading.rest and heading.section in LISTS + TRAITS else None


def name_in_title(title: str) -> str:
    """The name in a title such as `Blaze's character sheet`, where the sheet gives no other."""
    return re.sub(r"(?i)('s )?(my |fudge )*(character sheet|character$|sheet$)( for)?", "", title).strip(
        " :-"
    )
