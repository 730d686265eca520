"""From pasted text to plain lines, whatever program or forum it came through."""

import html
import re

from parsing.sheets.lines.grids import as_pipe_rows
from parsing.sheets.tokens.headings import find_heading
from parsing.sheets.tokens.scan import LONGEST_ENTRY, Line, is_sheltered, mask, shelter
from rules.ladder import WORDS
from rules.text.names import plain

_FORUM_TAG = re.compile(
    r"\[/?(?:b|i|u|list|size|color|font|center|code|quote|spoiler)(?:=[^\]]{0,30})?\]", re.I
)
_HTML_TAG = re.compile(r"</?(?:b|i|u|em|strong|p|br|ul|ol|li|h[1-6]) ?/?>", re.I)
_HTML_ENTITY = re.compile(r"&(?:nbsp|amp|quot|lt|gt|[mn]dash|#\d{2,4});")
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`|~~)(?=[^\s*_\]])([^*_`~]{1,300})(?<=\S)\1(?![\w*])")
_BULLET = re.compile(
    r"(?:[-*+] (?![| ])|(?:\[\*\]|[•·◦▪●○►‣\uf0b7]) ?(?:\| )?|(?:\*|\d{1,2}[.)]) (?:\| )?|-(?=[^\W\d]))"
    r"(?:\[[ xX]\] )?"
)
_BANNER = re.compile(r"#{1,6} ?(.+)|[~=*_-]+ ?([^~=*_]*[^~=*_ -]) ?[~=*_]+:?|--+ ?([^-]+?) ?--+|\[([^\]]+)\]")
_RULE = re.compile(r"[-=_*~#|:+`. \u2500-\u257f]*|```\w*")
_EMOJI = r"(?:[\u2190-\u2bff\U0001f000-\U0001faff\ufe0f\u200d]|<a?:\w+:\d+>|:[a-z_]{2,30}:)"
_DECORATED = re.compile(rf"(?P<before>(?:{_EMOJI} ?)*+)(?P<text>.+?)(?: ?{_EMOJI})*(?P<colon>:?)")
_ENDS_IN_LEVEL = re.compile(rf"\b(?:{'|'.join(WORDS)})(?: \([+-]?\d\))?$")
_LONGEST_BANNER = 120


def clean(text: str) -> list[Line]:
    lines, gap = [], False
    text = _HTML_ENTITY.sub(lambda found: html.unescape(found[0]), _COLOUR.sub("", text))
    for raw in as_pipe_rows(text.splitlines()):
        line = _clean(raw, gap)
        if line:
            lines.append(line)
        gap = line is None
    return lines


def _clean(raw: str, after_gap: bool) -> Line | None:
    text = shelter(re.sub(r"\t+", " | ", raw.strip()))
    text = plain(_HTML_TAG.sub("", _FORUM_TAG.sub("", text))).lstrip("> ")
    if _RULE.fullmatch(text):
        return None
    found = _BULLET.match(text)
    bullet, text = (found[0][0], text[found.end() :]) if found else ("", text)
    text = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text))
    text = _without_emoji(text)
    cells = _cells(text)
    if len(filled := [cell for cell in cells if cell]) == 1:
        text = filled[0]
    banner = _BANNER.fullmatch(text) if len(text) <= _LONGEST_BANNER and len(filled) < 2 else None
    if banner:
        text = _without_emoji(next(filter(None, banner.groups())).strip("# "))
    depth = len(raw) - len(raw.lstrip()) + (1 if bullet else 0)
    return Line(text, depth, bool(banner), after_gap, bullet, cells) if text else None


def _without_emoji(text: str) -> str:
    """Those that decorate a line's start, or follow a heading or a level. An escaped entry keeps its own."""
    found = _DECORATED.fullmatch(text) if len(text) <= LONGEST_ENTRY else None
    if not found or found["text"] + found["colon"] == text or any(map(is_sheltered, text)):
        return text
    bare = _EMPHASIS.sub(r"\2", found["text"] + found["colon"])
    heading = find_heading(bare)
    only_decorates = found["before"] or (heading and not heading.rest) or _ENDS_IN_LEVEL.search(bare)
    return bare if only_decorates else text


def _cells(text: str) -> tuple[str, ...]:
    bars = [found.start() for found in re.finditer(r"\|", mask(text))] if "|" in text else []
    if not bars or re.match("note:", text, re.I):
        return ()
    spans = zip([-1, *bars], [*bars, len(text)], strict=True)
    return tuple(text[start + 1 : end].strip() for start, end in spans)
