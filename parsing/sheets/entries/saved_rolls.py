"""Dice under a name: `Roll: Fireball 6d6`, or just `Fireball: 6d6`."""

import re

from parsing.dice import holds_dice, looks_like_dice, take_expression
from parsing.levels import spelled_level
from parsing.scanner import Scanner
from parsing.sheets.draft import Draft
from rules.errors import Refusal
from rules.ladder import Ladder
from rules.notation.writing import written
from rules.text.names import fold
from rules.text.sentences import quoted

_DICE = r"(?P<dice>[-(]?\d{0,3}d[\d%f][-+*/×÷()!%\d dfkhl]{0,60}?)"
_KIND = r"(?: ?\[(?P<label>[a-z ]{3,20})\]| (?P<word>[a-z]{3,20}))?\.?"  # as in `1d8 slashing`
_WITH_KEYWORD = re.compile(rf"roll ?[:=] ?(?P<name>[^:=]{{1,80}}?)(?: ?[:=] ?| ){_DICE}{_KIND}", re.I)
_BARE = re.compile(rf"(?P<name>[^\W\d][^:=]{{0,79}}?) ?[:=] ?{_DICE}{_KIND}", re.I)


def read_saved_roll(draft: Draft, entry: str) -> bool:
    found = holds_dice(entry) and (_WITH_KEYWORD.fullmatch(entry) or _BARE.fullmatch(entry))
    dice = found and as_saved(found["dice"])
    if not found or not dice or fold(found["name"]) == "roll":
        return False
    if kind := found["label"] or found["word"]:
        dice += f"[{kind}]"
    draft.saved[fold(found["name"])] = (found["name"], dice)
    return True


def as_saved(text: str) -> str:
    """Dice as a sheet keeps them. Empty if the text is anything more, or can't be rolled."""
    scanner = Scanner(text)
    try:
        expression = take_expression(scanner)
    except Refusal:
        return ""
    return as_typed(written(expression)) if scanner.is_done and holds_dice(text) else ""


def as_typed(dice: str) -> str:
    return dice.translate(str.maketrans("−×÷", "-*/", " \xa0"))


def set_aside_namesakes(draft: Draft, ladder: Ladder) -> None:
    """/roll couldn't tell such a roll from the trait or the level, so it is kept as a note."""
    rated = {fold(power.name) for power in draft.powers if power.level is not None}
    for key, (name, dice) in list(draft.saved.items()):
        if (
            key in draft.traits
            or key in rated
            or spelled_level(ladder, name) is not None
            or looks_like_dice(name)
        ):
            del draft.saved[key]
            draft.notes.append(f"{name} rolls {dice}")
            draft.remark(
                f"{quoted(name)} names a trait, a level or dice, so its {dice} is only a note. "
                f"To save it, give it another name, as in “Roll: {name} damage {dice}”."
            )
