"""Entries that begin with a keyword: `Scale: 2`, `Pool: Arrows 20`."""

import re
from collections.abc import Callable
from dataclasses import replace

from parsing.levels import level_or_number
from parsing.numbers import read_number
from parsing.sheets.doubts import Doubted, which_is_it
from parsing.sheets.draft import Draft
from parsing.sheets.tokens.marks import take_marks
from parsing.sheets.tokens.scan import split_outside
from parsing.sheets.vocabulary import IS, Vocabulary
from parsing.sheets.words import RESERVED_POOLS
from rules.fighting_skills import style_of
from rules.ladder import Ladder
from rules.limits import POOL
from rules.sheet import Power, attack_by_skill
from rules.text.names import fold
from rules.text.power_words import effect_words
from rules.text.sentences import quoted

Handler = Callable[[Draft, re.Match[str], Ladder], bool | None]  # False: not this keyword after all

_SCALES = {"": ("strength", "mass"), "strength/mass": ("strength", "mass"), "size": ("strength", "mass")}
_NUMBER = r"([+-]? ?\d+)"
_EP = r"(?:eps?|e?xp|experience(?: points?)?)"
_POOL_MARK = r"(?:lasting|refills(?: with sleep)?|shown)"
_POOL_MARKS = rf"(?:, ?{_POOL_MARK}| ?\({_POOL_MARK}(?:, ?{_POOL_MARK})?\)|(?<=\d) {_POOL_MARK}){{0,2}}"
_OFFENCE = r"(?:total )?(?:offensive(?: damage)?(?: factors?)?|odf)"
_KEYWORDS: list[tuple[re.Pattern[str], Handler]] = []


def _keyword(pattern: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        _KEYWORDS.append((re.compile(pattern + r"\.?", re.I), handler))
        return handler

    return register


@_keyword(
    rf"(?:alteration{IS})?(?:(strength/mass|strength|mass|speed|size) )?scale{IS}{_NUMBER}"
    r"((?: to | or | ?/ ?| ?- ?)[+-]?\d+)?( ?[(\[].*|, [a-z].*)?"
)
def _scale(draft: Draft, found: re.Match[str], ladder: Ladder) -> None:
    which = fold(found[1] or "")
    draft.set_facts(**{f"{kind}_scale": read_number(found[2]) for kind in _SCALES.get(which, (which,))})
    if found[2].startswith("- "):
        draft.remark(f"I read the dash in {quoted(found[0])} as a minus.")
    if found[3]:
        draft.notes.append(found[0])
        why = f"{quoted(found[0])} is a range, so I took its first number."
        draft.doubts.append(which_is_it(why, Doubted(found[0], "note", "Scale"), "scale"))
    stated, unread = take_marks(Power("alteration", ""), found[4] or "", ladder)
    if stated.cost is not None:
        draft.facts["scale_cost"] = draft.facts.get("scale_cost", 0) + stated.cost
    says_more = unread or stated.remark or stated.marks or effect_words(stated)
    if says_more and not found[3]:
        draft.notes.append(found[0])


@_keyword(rf"scale{IS}[a-z]+ \(([+-]?\d+)\)")
def _scale_in_words(draft: Draft, found: re.Match[str], _: Ladder) -> None:
    draft.set_facts(strength_scale=read_number(found[1]), mass_scale=read_number(found[1]))


@_keyword(r"(\d+) (?:fudge (?:points?|pts?)|fp)")
@_keyword(rf"(?:fudge (?:points?|pts?)|fp)(?: -(?= ))?{IS}(?:level )?(\d+)")
def _fudge_points(draft: Draft, found: re.Match[str], _: Ladder) -> None:
    draft.set_facts(fudge_points=read_number(found[1]))


@_keyword(rf"(\d+) {_EP}")
@_keyword(rf"(?:unspent |current )?{_EP}(?: -(?= ))?{IS}(\d+)(?: unspent)?(?: ?[/(].*)?")
def _experience(draft: Draft, found: re.Match[str], _: Ladder) -> None:
    draft.set_facts(ep=read_number(found[1], POOL))


@_keyword(rf"pool\b{IS}([^ :=].*?)({_POOL_MARKS}):? (\d+)({_POOL_MARKS})")
def _pool(draft: Draft, found: re.Match[str], _: Ladder) -> bool:
    name, key, marks = found[1], fold(found[1]), fold(found[2] + found[4])
    if key in RESERVED_POOLS:
        return False
    if key in draft.pools:
        draft.remark(f"The pool {name} is listed twice. I kept the later size.")
    draft.pools[key] = (name, read_number(found[3], POOL))
    if "lasting" in marks or "refills" in marks:
        draft.lasting[key] = "lasting" in marks
    if "shown" in marks:
        draft.shown.add(key)
    return True


@_keyword(rf"(hp|hit points){IS}(\d+)(?: ?/ ?(\d+))?( ?\(.*\))?")
def _hit_points(draft: Draft, found: re.Match[str], _: Ladder) -> None:
    """Of `20/25`, the size is 25."""
    draft.pools[fold(found[1])] = (found[1], read_number(found[3] or found[2], POOL))
    if found[3] and found[3] != found[2]:
        draft.remark(f"{found[1]} starts full, at {found[3]}. /pool takes some off.")
    if found[4]:
        draft.notes.append(f"{found[1]}{found[4]}")


@_keyword(rf"(wounds?|stun) boxes{IS}(\d[\d/, ]*)")
def _boxes(draft: Draft, found: re.Match[str], _: Ladder) -> None:
    boxes = tuple(map(read_number, re.findall(r"\d+", found[2])))
    draft.set_facts(**{"stun_boxes" if fold(found[1]) == "stun" else "wound_boxes": boxes})


@_keyword(rf"default(?: level)?{IS}(.+)")
def _default(draft: Draft, found: re.Match[str], ladder: Ladder) -> bool:
    if (level := level_or_number(ladder, found[1])) is not None:
        draft.set_facts(default=level)
    return level is not None


@_keyword(rf"defends with\b{IS}([^ :=.].*)")
def _defends_with(draft: Draft, found: re.Match[str], _: Ladder) -> None:
    draft.set_facts(defends_with=found[1].rstrip(". "))


@_keyword(rf"(?:attacks|fights) with\b{IS}([^ :=.].*?)(?: \(?([+-]\d+)\)?)?")
def _attacks_with(draft: Draft, found: re.Match[str], _: Ladder) -> bool:
    """Without its colon, it may be prose: `Attacks with glee when cornered`."""
    name = found[1].rstrip(". ")
    if not (re.search("with ?[:=]", found[0], re.I) or style_of(name) or fold(name) in draft.traits):
        return False
    draft.set_facts(attacks_with=name)
    if found[2]:
        attack = replace(attack_by_skill(name), bonus=read_number(found[2]))
        draft.add_power(replace(attack, skill="") if attack.name == name else attack)
    return True


@_keyword(r"object")
def _object(draft: Draft, _: re.Match[str], __: Ladder) -> None:
    draft.facts["is_object"] = True


@_keyword(rf"{_OFFENCE}(?:{IS}(?=[+-]?\d)| ?[:=] ?(?=.*[+-]\d))(.+)")
def _offence(draft: Draft, found: re.Match[str], _: Ladder) -> None:
    for part in split_outside(found[1], "[,;]"):
        total = re.fullmatch(r"\(?([+-]?\d+)\b(?: with)?(.*)", part)
        if total:
            draft.add_total_offence(total[2].strip(" ()."), read_number(total[1]))
        elif named := re.fullmatch(r"([^:(]+):? \(?([+-]\d+)\)?", part):
            draft.add_total_offence(named[1].strip(), read_number(named[2]))
        else:
            draft.leave(part, "weapon")


@_keyword(rf"{_OFFENCE}(?: ?\(([^()]+)\)| with ([^:=]+?)) ?[:=] ?{_NUMBER}( ?\(.*)?")
def _named_offence(draft: Draft, found: re.Match[str], _: Ladder) -> None:
    name = (found[1] or found[2]).removeprefix("with ")
    if fold(name) != "base":  # which is only Strength and Scale
        draft.add_total_offence(name, read_number(found[3]))
    if found[4] or fold(name) == "base":
        draft.notes.append(found[0])


@_keyword(
    rf"(?:total )?(?:defensive(?: damage)?(?: factors?)?|ddf)( ?\([^()]+\))?{IS}\(?{_NUMBER}\)?( ?\(.*)?"
)
def _defence(draft: Draft, found: re.Match[str], _: Ladder) -> None:
    if draft.total_defence not in (None, total := read_number(found[2])):
        draft.remark(f"The defensive factors are given twice. I kept {total}, not {draft.total_defence}.")
    draft.total_defence = total
    if found[1] or found[3]:
        draft.notes.append(found[0])


def read_keyword(draft: Draft, entry: str, vocabulary: Vocabulary) -> bool:
    """Read a one-line fact such as Scale, if that is what the entry is."""
    for pattern, read in [
        *_KEYWORDS,
        *((keyword.whole_line, keyword.read) for keyword in vocabulary.keywords),
    ]:
        found = pattern.fullmatch(entry)
        if found and read(draft, found, vocabulary.ladder) is not False:
            return True
    return _read_count(draft, entry, vocabulary)


def _read_count(draft: Draft, entry: str, vocabulary: Vocabulary) -> bool:
    for count in vocabulary.counts:
        if found := re.fullmatch(rf"{re.escape(fold(count.label))}{IS}(?:level )?(\d+)\.?", fold(entry)):
            draft.set_facts(**{count.field: read_number(found[1])})
            return True
    return False
