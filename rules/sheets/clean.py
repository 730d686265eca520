"""Step one: from pasted text to plain lines, whatever program or forum it came through."""

import re
from dataclasses import dataclass

from rules.names import plain
from rules.sheets.scan import shelter
from rules.sheets.tables import as_pipe_rows

_FORUM_TAG = re.compile(
    r"\[/?(?:b|i|u|list|\*|size|color|center|code|quote|spoiler)(?:=[^\]]{0,30})?\]", re.I
)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`|~~)(?=[^\s*_\]])([^*_`~]{1,300})(?<=\S)\1(?![\w*])")
_BULLET = re.compile(r"(?:[-*+] (?![| ])|[•·◦▪●○►‣] ?|\d{1,2}[.)] |-(?=[^\W\d]))")
_BANNER = re.compile(r"#{1,6} ?(.+)|[~=*_-]+ ?([^~=*_]*[^~=*_ -]) ?[~=*_]+:?|--+ ?([^-]+?) ?--+|\[([^\]]+)\]")
_RULE = re.compile(r"[-=_*~#|:+`. ]*|```\w*")
_LEADER = re.compile(r"(?<![ .:]):? ?(?:\.{3,}|(?:\. ){3,}|_{3,}) ?(?=[^ .])")


@dataclass(frozen=True)
class Line:
    text: str
    nested: bool = False  # indented or bulleted
    banner: bool = False  # dressed as a heading
    after_gap: bool = False
    bullet: str = ""


def clean(text: str) -> list[Line]:
    lines, gap = [], False
    for raw in as_pipe_rows(text.splitlines()):
        line = _clean(raw, gap)
        if line:
            lines.append(line)
        gap = line is None
    return lines


def _clean(raw: str, after_gap: bool) -> Line | None:
    text = plain(_FORUM_TAG.sub("", shelter(re.sub(r"\t+", " | ", raw.strip())))).lstrip("> ")
    if _RULE.fullmatch(text):
        return None
    bullet = _BULLET.match(text)
    text = text[bullet.end() :] if bullet else text
    text = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text))
    banner = _BANNER.fullmatch(text) if len(text) <= 120 else None
    if banner:
        text = next(filter(None, banner.groups())).strip("# ")
    nested = bool(bullet) or raw[:1].isspace()
    return Line(text, nested, bool(banner), after_gap, bullet[0].strip() if bullet else "") if text else None


def without_leaders(entry: str) -> str:
    """`Dodge......Good` is `Dodge: Good`."""
    return _LEADER.sub(": ", entry)
