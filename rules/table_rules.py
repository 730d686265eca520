"""A table's house rules. Each setting is declared once, as a field of `TableRules`."""

import re
from dataclasses import Field, dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Literal, Protocol, TypeVar, get_args

from rules.building.budget import Budget, read_budget
from rules.errors import Refusal, Unreadable
from rules.ladder import FAIR, WORDS, Ladder
from rules.limits import NUMBER
from rules.names import fold, match, pick, plain
from rules.sentences import listed, quoted

T = TypeVar("T")


class Form(Protocol):
    """How a setting's value is typed and shown."""

    @property
    def hint(self) -> str: ...
    @property
    def examples(self) -> tuple[str, ...]: ...
    def read(self, text: str, ladder: Ladder) -> Any:
        """The value that the text gives. Raises ValueError if it gives none."""

    def show(self, value: Any, ladder: Ladder) -> str: ...


class OneOf:
    def __init__(self, choices: dict[str, Any]) -> None:
        self.choices = choices
        self.examples = tuple(choices)
        self.hint = listed(choices, "or")

    def read(self, text: str, ladder: Ladder) -> Any:
        if (name := match(text, self.choices)) is None:
            raise ValueError
        return self.choices[name]

    def show(self, value: Any, ladder: Ladder) -> str:
        return next(name for name, choice in self.choices.items() if choice == value)


class LevelOrAuto:
    hint = "a level, or auto"
    examples = (*WORDS, "auto")

    def read(self, text: str, ladder: Ladder) -> int | None:
        level = ladder.value(text)
        if level is None and fold(text) != "auto":
            raise ValueError
        return level

    def show(self, value: int | None, ladder: Ladder) -> str:
        return "auto" if value is None else ladder.word(value)


class Boxes:
    def __init__(self, *examples: str) -> None:
        self.examples = examples
        self.rows = examples[0].count("/") + 1
        self.hint = f"{self.rows} numbers from 1 to 9, such as {examples[0]}"

    def read(self, text: str, ladder: Ladder) -> tuple[int, ...]:
        boxes = tuple(map(int, re.split(r"[/, ]+", text)))
        if len(boxes) != self.rows or not all(1 <= count <= 9 for count in boxes):
            raise ValueError
        return boxes

    def show(self, value: tuple[int, ...], ladder: Ladder) -> str:
        return "/".join(map(str, value))


class LadderWords:
    hint = "eight different words, worst first, with commas between"
    examples = (", ".join(WORDS),)

    def read(self, text: str, ladder: Ladder) -> tuple[str, ...]:
        separator = r"[,/;]" if re.search(r"[,/;]", text) else " "
        words = tuple(word.strip() for word in re.split(separator, text))
        readable = all(re.fullmatch(r"[^\W\d_](?:[^\W\d_]|[ '-]){0,19}", word) for word in words)
        if not readable or not len(words) == len(set(map(fold, words))) == len(WORDS):
            raise ValueError
        return words

    def show(self, value: tuple[str, ...], ladder: Ladder) -> str:
        return ", ".join(value)


class WholeNumber:
    hint = f"a number from 0 to {NUMBER}"
    examples = ("0", "1", "3", "5")

    def read(self, text: str, ladder: Ladder) -> int:
        if not 0 <= int(text) <= NUMBER:
            raise ValueError
        return int(text)

    def show(self, value: int, ladder: Ladder) -> str:
        return str(value)


class BudgetOrOff:
    examples = (
        "off",
        "3 attributes, 30 skills, 2 gifts, 24 powers, 1 fault",
        "3 attributes, 30 skills, 2 gifts",
    )
    hint = f"off, or numbers such as {examples[1]}"

    def read(self, text: str, ladder: Ladder) -> Budget | None:
        return None if fold(text) in ("off", "none") else read_budget(text)

    def show(self, value: Budget | None, ladder: Ladder) -> str:
        return "off" if value is None else str(value)


def setting(default: T, meaning: str, form: Form | None = None) -> T:
    """Declare a setting. Without a form, its values come from its type: a Literal, or on and off."""
    return field(default=default, metadata={"meaning": meaning, "form": form})


@dataclass(frozen=True)
class TableRules:
    stun: Literal["track", "tally", "attribute", "off"] = setting(
        "track", "Stun as boxes, a running total, lost levels, or not at all"
    )
    damage_roll: Literal["split", "single", "none"] = setting(
        "split", "A 4dF for each 4 of potential, one 4dF, or no dice"
    )
    power_damage: Literal["half", "equal", "extra"] = setting(
        "half", "A power's hit: half as many wounds as stun, the same, or 1.5 times the stun"
    )
    damage_limits: bool = setting(False, "Damage dice can at most double a hit, and can't cancel it")
    graze: bool = setting(False, "A hit by exactly 1 does small, fixed damage")
    stun_penalty: bool = setting(False, "Shocked or In Pain gives −1")
    push_roll: bool = setting(False, "Pushing needs a Will roll")
    pvp: bool = setting(False, "Players may attack each other's characters")
    npc_rolls: bool = setting(True, "NPCs roll dice; when off, theirs count as 0")
    npc_numbers: Literal["private", "public"] = setting("private", "Who sees an NPC's levels and dice")
    combat: Literal["alternating", "simultaneous"] = setting(
        "alternating", "A target defends, or fights back in the same roll"
    )
    outnumbered: bool = setting(False, "Defences are at −1 for each attacker beyond the first")
    ranged: Literal["dodged", "unopposed"] = setting("dodged", "A shot is dodged, or is rolled against Fair")
    shields: Literal["armor", "parry"] = setting(
        "armor", "A shield stops damage, or adds to the defence roll"
    )
    defense_rolls: Literal["bot", "player"] = setting(
        "bot", "A hero's defence is rolled at once, or the attack waits for its player"
    )
    order: Literal["sides", "initiative"] = setting("sides", "Turns go by side, or by an Initiative roll")
    recovery: int | None = setting(FAIR, "What Constitution must reach to wake or recover", LevelOrAuto())
    criticals: Literal["natural", "margin", "both", "off"] = setting(
        "natural", "Announce ±4 on the dice, a margin of 4, both, or neither"
    )
    legendary: Literal["plus", "ordinal", "off"] = setting(
        "plus", "+5 prints as Legendary+1, Legendary 2nd, or Superb+2"
    )
    wound_boxes: tuple[int, ...] = setting(
        (3, 1, 1, 1, 1), "Boxes from Scratch to Near Death", Boxes("3/1/1/1/1", "3/2/1/1/1", "4/2/2/1/1")
    )
    stun_boxes: tuple[int, ...] = setting(
        (2, 2, 2, 2), "Boxes from Shocked to Unconscious", Boxes("2/2/2/2", "3/2/1/1")
    )
    ladder: tuple[str, ...] = setting(WORDS, "The table's own words for the levels", LadderWords())
    fudge_points: int = setting(3, "Fudge points that a new character starts with", WholeNumber())
    budget: Budget | None = setting(None, "What a hero may spend, and the fewest faults", BudgetOrOff())

    @cached_property
    def levels(self) -> Ladder:
        return Ladder(self.ladder, self.legendary)


@dataclass(frozen=True)
class Setting:
    name: str
    meaning: str
    form: Form

    def shown(self, rules: TableRules) -> str:
        return self.form.show(getattr(rules, self.name), rules.levels)

    def change(self, rules: TableRules, text: str) -> TableRules:
        try:
            value = self.form.read(plain(text), rules.levels)
        except ValueError as error:
            cause = f" {error}" if isinstance(error, Unreadable) else ""
            raise Refusal(f"{self.name} can't be {quoted(text)}.{cause} It takes {self.form.hint}.") from None
        return replace(rules, **{self.name: value})


def _form_of(annotation: Any) -> Form:
    if annotation is bool:
        return OneOf({"off": False, "on": True})
    return OneOf({value: value for value in get_args(annotation)})


def _setting_of(declared: Field[Any]) -> Setting:
    form = declared.metadata["form"] or _form_of(declared.type)
    return Setting(declared.name, declared.metadata["meaning"], form)


def settings_of(rules: type[TableRules]) -> dict[str, Setting]:
    return {declared.name: _setting_of(declared) for declared in fields(rules)}


SETTINGS = settings_of(TableRules)
PRESETS = {
    "supers": TableRules(),
    "core": TableRules(stun="off", damage_roll="none"),
    "fadad": TableRules(stun="off", damage_roll="single", legendary="ordinal"),
}


def preset_of(rules: TableRules) -> str | None:
    """The preset that these rules are, whatever their budget."""
    return next((name for name, preset in PRESETS.items() if preset == replace(rules, budget=None)), None)


def find_setting(name: str) -> Setting:
    return pick("setting", re.sub(r"[ -]", "_", plain(name)), SETTINGS)
