"""Reading a trait, whichever way round it is written: `Dodge: Good`, `Good Dodge`, `Dodge +1`."""

import re
from collections.abc import Callable
from dataclasses import replace

from parsing.levels import read_level
from parsing.numbers import read_number
from parsing.sheets.tokens.factors import OFFENSIVE
from parsing.sheets.tokens.levels import is_other_level, level_pattern
from parsing.sheets.tokens.prose import could_be_name
from parsing.sheets.tokens.scan import LONGEST_ENTRY, groups, mask, peel, release, split_outside
from parsing.sheets.tokens.spotter import AFTER_A_LEVEL, LevelSpotter
from parsing.sheets.tokens.trait_remarks import FoundTrait, with_remarks
from parsing.sheets.words import GROUPS_OF_SKILLS, JOINERS, TALLIES
from parsing.trait_names import is_known_trait
from rules.ladder import WORDS, Ladder
from rules.sheet import Trait, usual_kind
from rules.text.names import fold
from rules.text.sentences import quoted

_SEPARATOR = re.compile(r"(?:[:=]| -+|,|- ?$) ?$")
_SYMBOL = r"(?:[^\w\s()\[\]{}\"',;/\U000f0000-\U000fffff]|_)"  # the last range holds escaped marks
# A run of them, but not the # of `C# Good`, a full stop, or a colon or dash that is read as it is.
_SYMBOLS = r"(?: (?![-:] )|(?=\. ?\.|[_=>\u2190-\U0001faff]|->)|:(?=[^ ]| [._]))"
_SYMBOLS += rf"(?:{_SYMBOL} ?){{1,200}}(?<![+-])"
_WORDS = r"[^\W\d]+(?: [^\W\d]+){0,2}"
_NUMBERED = re.compile(rf"(.+?)(?:(?:[:=]| -(?= [^\W\d])) ?(?:({_WORDS}) ?/? ?)?| )\(?([+-] ?\d+|\d+)\)?")
_NUMBER_FIRST = re.compile(r"\(?([+-]\d|0)\)? ([^\W\d].*)")
_LAST_REMARKS = re.compile(r"(?<=[\d)])(?:,? ?[(\[]\0*[)\]])+$")
_FIGURES = re.compile(r"(?: ?[(\[](?:scale )?[+-]?\d+[)\]]| [+-]\d+)+$", re.I)
_VALUE_FIRST = re.compile(r"(?<= )([+-]\d+|(?<=: )0) $")


class TraitReader:
    def __init__(self, ladder: Ladder, random_level: Callable[[], int]) -> None:
        self._ladder, self._random_level = ladder, random_level
        self.takes_plain_numbers = False  # as levels, which holds for a whole sheet
        self.levels, level = LevelSpotter(ladder), level_pattern(ladder)
        figures = r"(?: ?[(\[]\0*[)\]]| [+-]?\d+\b)*"
        self._closing = re.compile(
            rf"{self.levels.pattern.pattern}{figures}(?P<joint>\. | ?/ ?| - | |\.?$)", re.I
        )
        glued = rf"(?<=[a-z)])(?=(?:{'|'.join(map(re.escape, ladder.words))})(?:$|[ ,;.(]))"
        self._separator = re.compile(rf"{_SYMBOLS}(?=(?i:{level})|[+-]\d)|{glued}")
        scale = r"(?:at )?scale:? ?([+-]?\d+)"
        upper, either = r"((?: (?:to|or) (?:scale )?[+-]?\d+)?)", rf"{level}(?: to {level})?"
        self._scale_first = re.compile(rf"(?<=[^\W\d]|:) \(?{scale}{upper}\)?[,:]? ({either})", re.I)
        self._scale_last = re.compile(rf"({level}) {scale}\b", re.I)
        unit = f"(?:{OFFENSIVE}|[od]df)"
        factor = rf"{unit} ?[:=]? ?[+-]?\d+|[+-]\d+ {unit}\b(?! [a-z])"
        self._bare_factor = re.compile(rf"({level}(?: \([+-]?\d+\))?),? ({factor})(?=$|[,.])", re.I)
        self._list_comma = rf"(?i),(?! ?[(\[])(?: and )?| and (?={level} )"
        low, high = (f"{WORDS[0]}|{re.escape(ladder.words[0])}", "|".join(map(re.escape, ladder.words[-2:])))
        self._spaced_step = re.compile(rf"\b(?:({low}) ?(-) ?(?=[12]\b)|({high}) ?(\+) (?=\d))", re.I)

    def list_items(self, text: str) -> list[str]:
        """`Good Axe, Great Bow and Fair Cooking` has three."""
        return split_outside(text, self._list_comma)

    def tidied(self, text: str) -> str:
        """`Bow → Good, ODF +2` is `Bow: Good (ODF +2)`. `DodgeFair` is `Dodge: Fair`."""
        return self._bare_factor.sub(r"\1 (\2)", self._separator.sub(": ", text))

    def run_together(self, text: str) -> list[FoundTrait]:
        """`Strength Good Will Fair`: several traits, all written alike, with no comma between them."""
        parts, separators, done, sure = [], set(), 0, True
        for found in self._closing.finditer(mask(text) if len(text) <= LONGEST_ENTRY else ""):
            if head := text[done : found.start()].strip():  # else it begins a name, like Great Axe
                parts.append(text[done : found.start("joint")])
                separators.add((head[-1] if head[-1] in ":=-" else "", head[0].isupper()))
                done, sure = found.end(), sure and (head[-1] == ":" or found["joint"] not in (" ", " - "))
        if len(parts) < 2 or done < len(text) or len(separators) > 1:
            return []
        traits = [self.named_first(part) for part in parts]
        if not all(traits):
            return []
        first, *others = (found for in_part in traits for found in in_part)
        sure |= all(usual_kind(other.trait.name) == "attribute" for other in others)
        doubt = "" if sure else f"I read {quoted(text)} as {len(others) + 1} traits."
        return [replace(first, doubt=f"{doubt} {first.doubt}".strip()), *others]

    def named_first(self, text: str) -> list[FoundTrait]:
        """`Dodge: Good (3)`, `Dodge (Good)`, `Climb, Swim: Fair`."""
        if len(text) > LONGEST_ENTRY:
            return []
        text = self._spaced_step.sub(r"\1\2\3\4", text)  # `Superb + 1` is Superb+1
        text = self._scale_last.sub(r"\1 (Scale \2)", self._scale_first.sub(_scale_after_level, text))
        masked = mask(text)
        for found in self.levels.pattern.finditer(masked):
            head, tail = text[: found.start()], AFTER_A_LEVEL.fullmatch(masked, found.end())
            if not tail or not (head.endswith(" ") or _SEPARATOR.search(head)):
                continue
            value = _VALUE_FIRST.search(head)  # `Shoot +2 Great`
            head, figure = (head[: value.start()], f" {value[1]}") if value else (head, "")
            name, marked = head.rstrip(" :=-,"), head.rstrip().endswith((":", "=", "-"))
            only_levels = not marked and not self.levels.pattern.sub("", name).strip()
            if could_be_name(name, marked) and not only_levels:
                names = [part for part in split_outside(name, ",") if any(map(str.isalnum, release(part)))]
                names = [name] if fold("".join(names[:1])) in GROUPS_OF_SKILLS and len(names) == 2 else names
                return [self._build(name, found, figure + text[found.end() :]) for name in names]
        return self._bracketed(text)

    def level_first(self, text: str) -> list[FoundTrait]:
        """`Good Strength`, or `Scale 3 Good Strength`."""
        text = re.sub(r"(?i)^(scale [+-]?\d+),? (.+)", r"\2 (\1)", text)
        found = self.levels.with_number.match(text) if len(text) <= LONGEST_ENTRY else None
        name = text[found.end() :].strip() if found else ""
        if not found or not name[:1].isalpha() or fold(name).split()[0] in JOINERS:
            return []
        if re.search(":| - ", mask(name)) and not self._is_remarked(name):
            return []
        figures = _FIGURES.search(name)  # `Great Strength (+2)`
        name, tail = (name[: figures.start()], figures[0]) if figures else (name, "")
        for start, end in groups(name)[-1:]:
            if end == len(name) and self.levels.mentions_level(name[start + 1 : end - 1]):
                name, tail = name[:start].strip(), f"{tail} {name[start:]}"  # `Fair Bow (Good when sober)`
        if not could_be_name(name, False) or fold(name) in ("skill", "skills"):
            return []
        return [self._build(name, found, (found["number"] or "") + tail)]

    def _is_remarked(self, name: str) -> bool:
        """`Good Bow - her father's` has a remark. In `Great Axe - Excellent` it is the level that follows."""
        return ":" not in mask(name) and not self.levels.could_be_level(name.rpartition(" - ")[2])

    def numbered(self, text: str, is_due: bool) -> list[FoundTrait]:
        """`Strength: Titanic (+6)`, `Dodge +1` or `+1 Dodge`. A 0 counts only where a trait is due."""
        if len(text) > LONGEST_ENTRY:
            return []
        text, remarks = _without_last_remarks(text.rstrip("."))
        if first := _NUMBER_FIRST.fullmatch(text):
            name, inside = peel(first[2])
            if not could_be_name(name, False) or ":" in name:
                return []
            text, remarks = f"{name} {first[1]}", [*inside, *remarks]
        found = _NUMBERED.fullmatch(text)
        if not found:
            return []
        name, number = found[1].rstrip(" :-"), found[3]
        name, word = (name, found[2]) if found[2] else _without_other_level(name)
        if not could_be_name(name, ":" in text):
            return []
        if (
            fold(name) in TALLIES
            or self.levels.ends_in_level(name)
            or peel(name)[0].count("(") > name.count(")")
        ):
            return []
        if (" " in word and not (text.endswith(")") and word[0].isupper())) or fold(word) == "scale":
            return []  # `Sword: long and sharp +2`
        is_a_level = self.takes_plain_numbers and not text.endswith(")")  # in brackets it is a cost
        if number.isdecimal() and not (
            is_a_level or (number == "0" and (is_due or is_known_trait(name, ())))
        ):
            return []
        doubt = (
            f"I read plain numbers as levels: 1 is {self._ladder.word(1)}." if number[0] not in "+-0" else ""
        )
        if number.startswith("- "):
            doubt = f"I read the dash in {quoted(text)} as a minus."
        if word and not (text.endswith(")") or is_other_level(word) or usual_kind(name) == "attribute"):
            doubt = f"I read {quoted(text)} as a trait called {name}, with {word} for its level."
        return [with_remarks(FoundTrait(Trait(name, read_number(number), remark=word), doubt), remarks)]

    def _bracketed(self, text: str) -> list[FoundTrait]:
        for start, end in groups(text):
            level, *more = split_outside(text[start + 1 : end - 1], "[,;]") or [""]
            if start and not groups(level) and self.levels.is_word(level):
                rest = "".join(f" ({remark})" for remark in more) + text[end:]
                name = text[:start].strip()
                label, _, word = name.rpartition(": ")
                if label and self.levels.mentions_level(word):  # `Threat: Great Superhuman (Legendary+2)`
                    name, rest = label, f" ({word}){rest}"
                joint = " " if _VALUE_FIRST.search(f"{name} ") else ": "
                return self.named_first(f"{name}{joint}{level}{rest}")
        return []

    def _build(self, name: str, found: re.Match[str], tail: str) -> FoundTrait:
        rolled = fold(found["level"]) == "random"
        level = self._random_level() if rolled else read_level(self._ladder, found["level"])
        doubt = f"{name} was rolled at random: {self._ladder.word(level)}." if rolled else ""
        if found["high"]:
            level = min(level, read_level(self._ladder, found["high"]))
            doubt = f"{name} is a range, so I took its low end: {self._ladder.word(level)}."
        parts = AFTER_A_LEVEL.fullmatch(mask(tail))
        prose = tail[parts.start("remark") :] if parts and parts["remark"] else ""
        bare, remarks = peel(tail[: parts.start("mark")] if parts and prose else tail)
        remarks = [*re.findall(r"[+-]?\d+", bare.replace("+ ", "+")), *remarks, *filter(None, [prose])]
        return with_remarks(FoundTrait(Trait(name, level), doubt), remarks, self._ladder)


def _scale_after_level(found: re.Match[str]) -> str:
    """`Scale 3 Good` is `Good (Scale 3)`. Of a range the first counts, and the whole stays as a remark."""
    scale, upper, level = found.groups()
    return f" {level} (Scale {scale})" + (f" (Scale {scale}{upper})" if upper else "")


def _without_last_remarks(text: str) -> tuple[str, list[str]]:
    """`Rifle +3 (ODF=4)`: the brackets after the number. In `Titanic (+6)` the bracket is the number."""
    last = _LAST_REMARKS.search(mask(text))
    if last is None or not re.search(r"\d\)?$", text[: last.start()]):
        return text, []
    return text[: last.start()], peel(text[last.start() :])[1]


def _without_other_level(name: str) -> tuple[str, str]:
    """`Stamina Very Good` is a name and a word."""
    words = name.split()
    for size in (2, 1):
        if words[:-size] and is_other_level(word := " ".join(words[-size:])) and word[0].isupper():
            return " ".join(words[:-size]), word
    return name, ""
