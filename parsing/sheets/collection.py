"""Many sheets in one text, as a GM's library is written out and read in.

A rule such as `=====` parts them. A line in brackets above a sheet says how it is used:
`[minion]`, or `[3 copies, hidden, side heroes, in the encounter Ambush]`.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from parsing.sheets.tokens.headings import find_heading
from rules import limits
from rules.errors import Refusal
from rules.text.names import fold
from rules.text.sentences import quoted
from rules.turns import Allegiance

_RULE = re.compile(r"={3,}|-{3,}|\*{3,}|_{3,}")
_TITLE = re.compile(r"(#{1,6}) +(.+)|(\*\*)([^*:]+)\*\*|(name *:)(.+)", re.I)
_USE = re.compile(r"\[(.*?)(?:,? ?in the encounter (.+))?\]")
_COPIES = re.compile(r"(\d{1,3}) cop(?:y|ies)")
_SIDES: dict[str, Allegiance] = {"side foes": "foes", "side heroes": "heroes", "side none": "none"}


@dataclass(frozen=True)
class Use:
    minion: bool = False
    side: Allegiance = "foes"
    hidden: bool = False
    copies: int | None = None  # in an encounter. None for one that has no number
    encounter: str = ""


def write_collection(sheets: Iterable[tuple[Use, str]]) -> str:
    return "\n=====\n".join(_written(use) + text for use, text in sheets)


def _written(use: Use) -> str:
    parts = [
        f"{use.copies} copies" if use.copies else "",
        "minion" if use.minion else "",
        "hidden" if use.hidden else "",
        f"side {use.side}" if use.side != "foes" else "",
        f"in the encounter {use.encounter}" if use.encounter else "",
    ]
    return f"[{', '.join(filter(None, parts))}]\n" if any(parts) else ""


def split_collection(text: str) -> list[str]:
    """A sheet also ends at a title of the kind that it began with: `## Imp`, `**Imp**` or `Name: Imp`."""
    parts = _between_rules(text.replace("\r\n", "\n").replace("\r", "\n"))
    return [sheet for part in parts for sheet in _between_titles(part) if sheet]


def _between_titles(text: str) -> Iterator[str]:
    """A title with nothing under it but another is the document's, and is dropped."""
    lines, began_with = list[str](), ""
    for line in text.strip().split("\n"):
        if mark := _title_mark(line):
            written = [earlier for earlier in lines if earlier.strip()]
            uses = written[-1:] if written and _USE.fullmatch(written[-1].strip()) else []
            own = written[: len(written) - len(uses)]
            if not own or (len(own) == 1 and began_with.startswith("#") and mark != began_with):
                lines, began_with = uses, mark
            elif mark == began_with:
                yield "\n".join(lines).strip().removesuffix("".join(uses).strip()).strip()
                lines = uses
        lines.append(line)
    yield "\n".join(lines).strip()


def _title_mark(line: str) -> str:
    """Empty unless the line is a title, which a heading such as `## Skills` is not."""
    found = _TITLE.fullmatch(line.strip())
    if found is None:
        return ""
    mark, words = filter(None, found.groups())
    return "" if find_heading(words.strip()) else fold(mark).replace(" ", "")


def _between_rules(text: str) -> list[str]:
    """A rule that may only underline a heading parts nothing: `---` under any text, or `===` under a name."""
    parts: list[list[str]] = [[]]
    for line in text.split("\n"):
        above, rule = parts[-1], _RULE.fullmatch(line.strip())
        underlines = bool(above and above[-1].strip()) and (len(above) == 1 or "=" not in line)
        if rule and not underlines:
            parts.append([])
        elif above or line.strip():
            above.append(line)
    return ["\n".join(lines) for lines in parts]


def read_use(part: str) -> tuple[Use, str]:
    """Returns it with the rest of the text, which is the sheet."""
    first, _, rest = part.partition("\n")
    found = _USE.fullmatch(first.strip())
    if found is None:
        return Use(), part
    use = Use(encounter=(found[2] or "").strip())
    for word in _words(found[1]):
        copies = _COPIES.fullmatch(word)
        if word == "minion":
            use = replace(use, minion=True)
        elif word == "hidden":
            use = replace(use, hidden=True)
        elif word in _SIDES:
            use = replace(use, side=_SIDES[word])
        elif copies and 1 <= int(copies[1]) <= limits.NPCS_PER_TABLE:
            use = replace(use, copies=int(copies[1]))
        else:
            raise Refusal(
                f"I don't know {quoted(word)} in the brackets above it. They take minion, or side heroes."
            )
    return use, rest


def _words(text: str) -> Iterator[str]:
    return filter(None, map(fold, text.split(",")))
