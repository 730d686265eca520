"""How the value of each house rule is typed and shown."""

import re
from dataclasses import Field, dataclass, fields, replace
from typing import Any, Protocol, get_args

from parsing.durations import read_minutes
from parsing.errors import Unreadable
from parsing.levels import level_or_number
from parsing.names import match, pick
from rules.building.budget import BUDGET_PARTS, Budget
from rules.durations import DAY, HOUR, WEEK
from rules.errors import Refusal
from rules.ladder import WORDS, Ladder
from rules.limits import NUMBER, POOL
from rules.table_rules import TableRules
from rules.text.names import fold, plain
from rules.text.sentences import counted, listed, quoted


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
        level = level_or_number(ladder, text)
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


class TimeOrOff:
    hint = "off, or a time from an hour to a week"
    examples = ("off", "12 hours", "1 day", "2 days", "1 week")

    def read(self, text: str, ladder: Ladder) -> int | None:
        if fold(text) in ("off", "never"):
            return None
        try:
            minutes = read_minutes(text)
        except Refusal:
            raise ValueError from None
        if not HOUR <= minutes <= WEEK:
            raise ValueError
        return minutes

    def show(self, value: int | None, ladder: Ladder) -> str:
        if value is None:
            return "off"
        units = {"week": WEEK, "day": DAY, "hour": HOUR, "minute": 1}
        return next(counted(value // length, unit) for unit, length in units.items() if not value % length)


# The settings that take more than one of a few words.
_FORMS: dict[str, Form] = {
    "recovery": LevelOrAuto(),
    "wound_boxes": Boxes("3/1/1/1/1", "3/2/1/1/1", "4/2/2/1/1"),
    "stun_boxes": Boxes("2/2/2/2", "3/2/1/1"),
    "ladder": LadderWords(),
    "fudge_points": WholeNumber(),
    "remind": TimeOrOff(),
    "budget": BudgetOrOff(),
}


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
    form = _FORMS.get(declared.name) or _form_of(declared.type)
    return Setting(declared.name, declared.metadata["meaning"], form)


def settings_of(rules: type[TableRules]) -> dict[str, Setting]:
    return {declared.name: _setting_of(declared) for declared in fields(rules)}


def find_setting(name: str) -> Setting:
    return pick("setting", re.sub(r"[ -]", "_", plain(name)), SETTINGS)


_PART = re.compile(
    rf"(\d{{1,6}}) ?({'|'.join(BUDGET_PARTS)})s?(?: (?:level|point)s?)?(?![a-z])(?: ?[,;]? ?(?:and )?)"
)


def read_budget(text: str) -> Budget:
    """From `3 attributes, 30 skills, 1 fault`. Raises Unreadable unless all of it is understood."""
    folded, numbers, at = fold(text), dict[str, int](), 0
    while at < len(folded) or not numbers:
        part = _PART.match(folded, at)
        if part is None:
            unread = re.split(r"(?<=.)(?:[,;](?!\d)| and )", folded[at:])[0]
            raise Unreadable(f"I don't understand {quoted(unread)}.")
        if part[2] in numbers:
            raise Unreadable(f"It gives {part[2]}s twice.")
        if int(part[1]) > POOL:
            raise Unreadable(f"It allows at most {POOL:,} {part[2]}s.")
        numbers[part[2]], at = int(part[1]), part.end()
    return Budget(*(numbers.get(part, 0) for part in BUDGET_PARTS))


SETTINGS = settings_of(TableRules)
