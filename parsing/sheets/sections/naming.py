"""Finding a character's name, and what else shares its line."""

import re
from collections.abc import Callable, Iterable

from parsing.sheets.draft import Draft
from parsing.sheets.tokens.headings import find_heading, is_sum
from parsing.sheets.tokens.prose import is_sentence
from parsing.sheets.tokens.scan import groups, mask, split_outside
from parsing.sheets.tokens.spotter import LevelSpotter
from parsing.sheets.words import NAME_LABELS, OTHER_LABELS
from rules.limits import NAME
from rules.text.names import fold
from rules.text.sentences import quoted

TITLE = re.compile(
    r"\b(sheets?|export(ed)?|report|generated|untitled)\b|^(my |fudge )*character( record)?$|^fudge$", re.I
)
_LABELLED = re.compile(rf"(?:{'|'.join(NAME_LABELS)})(?: ?[:=]| -) ?(.+)", re.I)
_LONGEST_NAME, _A_PARAGRAPH = 6, 12  # words
_NUMBERING = re.compile(r"(?:\d+(?:\.\d+)+\.?|#\d+:?) (?=[^\W\d])")  # of a book's sections
_TITLE_WORDS = re.compile(
    r"('s )?(my |fudge ){0,3}(character sheet|character( record)?$|sheet$)( for)?", re.I
)


class NameFinder:
    """Gives the draft its name: the one that a line labels, or else the first line that could be one."""

    def __init__(self, draft: Draft, levels: LevelSpotter, is_content: Callable[[str], bool]) -> None:
        self._draft, self._levels, self._is_content = draft, levels, is_content
        self._is_wanted = False
        self.is_next = False  # no line says `Name:`, so the first line is the name
        self._title = ""  # a first line that may be the document's title, not a name

    def look_among(self, first_entries: Iterable[str]) -> None:
        """Start looking, given the first entry of each line."""
        self._is_wanted, self.is_next = True, not any(map(self._labelled, first_entries))

    def read(self, entry: str) -> list[str] | None:
        """If the entry holds the name, take it, and return whatever else is in the entry."""
        text = self._labelled(entry) if self._is_wanted else ""
        label, _, titled = entry.partition(":")
        if not text and self.is_next and TITLE.search(label):
            text = titled.strip()  # `Character sheet: Max`
        if text:
            return self._take(*_split_name(text, self._is_content))
        return self._read_first_line(entry) if self.is_next else None

    def _labelled(self, entry: str) -> str:
        name = labelled_name(entry)
        is_trait = self._levels.is_word(name) and not entry.lower().startswith("name")  # `Character: Good`
        return "" if is_trait else name

    def _read_first_line(self, entry: str) -> list[str] | None:
        name, rest = _split_name(entry, self._is_content)
        if TITLE.search(name):
            self._title = entry
            return None
        self.is_next = False
        if self._is_content(name) or (find_heading(name) and self._is_content(entry)):
            self._draft.name = _name_in_title(self._title)
            return None
        if len(name) > NAME and len(name.split()) > _A_PARAGRAPH:
            return None
        name, rest = _without_epithet(name, rest)
        if is_sum(entry):
            return None  # `GM limits: 8 attributes`
        if _is_unlikely_name(name):
            self._draft.remark(f"I took {quoted(name)} as the name. If it isn't, press Change.")
        return self._take(name, rest)

    def _take(self, name: str, rest: list[str]) -> list[str]:
        self._draft.name, self._is_wanted, self.is_next = name, False, False
        return rest


def labelled_name(entry: str) -> str:
    found = _LABELLED.fullmatch(entry)
    return found[1] if found else ""


def _name_in_title(title: str) -> str:
    """The name in a title such as `Blaze's character sheet`, where the sheet gives no other."""
    return _TITLE_WORDS.sub("", title).strip(" :-")


def _split_name(text: str, is_content: Callable[[str], bool]) -> tuple[str, list[str]]:
    """A name ends at a comma or a dash, or at a colon or a bracket that holds figures: `Ogre (Scale +3)`."""
    numbering = _NUMBERING.match(text)
    text = text[numbering.end() :] if numbering else text
    if dash := re.match(r"[^,:]+?( --? )(?=[^\W\d])", mask(text)):
        text = f"{text[: dash.start(1)]}, {text[dash.end(1) :]}"
    masked = mask(text)
    colon = masked.find(": ")
    end = colon if 0 < colon < f"{masked},".find(",") and is_content(text[colon + 2 :]) else masked.find(",")
    name, rest = (text, []) if end < 0 else (text[:end], [text[end + 1 :].strip()])
    for start, stop in groups(name)[-1:]:
        inside = name[start + 1 : stop - 1]
        if start and stop == len(name) and (re.search("[,;]|^[a-z]", inside) or is_content(inside)):
            name, rest = name[:start], [*split_outside(inside, "[,;]"), *rest]
    return name.strip().rstrip(":"), list(filter(None, rest))


def _without_epithet(name: str, rest: list[str]) -> tuple[str, list[str]]:
    """`Ben Dayfall: Warden`, on a first line that has no label."""
    colon = mask(name).find(": ")
    if colon < 0 or fold(name[:colon]) in OTHER_LABELS:
        return name, rest
    return name[:colon], [name[colon + 2 :], *rest]


def _is_unlikely_name(name: str) -> bool:
    """Whether a first line reads as a sentence, a fragment or some other field."""
    words = fold(name).split()
    return len(words) > _LONGEST_NAME or ":" in name or (len(words) > 3 and is_sentence(words))
