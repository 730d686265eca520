"""Asking "did you mean" of any slash command, and mending the command with the answer."""

import re
from dataclasses import dataclass, replace

from parsing.errors import DoubtedOption, Unclear
from rules.errors import Refusal
from rules.text.names import plain
from services.core.questions import Question, question, recall
from services.core.request import Request

# Where each kind of name is looked for first, in case the same text was typed into two options.
_LIKELY_OPTIONS = {
    "character": ("who", "target", "by", "vs"),
    "trait": ("trait", "skill", "vs", "what"),
    "attack": ("with", "what"),
    "level": ("vs", "trait"),
    "roll": ("what", "vs", "trait", "with", "skill"),
}
_BEFORE_A_NAME = r"(?:^|[,:+]|\b(?:vs\.?|versus) ) ?"
_AFTER_A_NAME = r"(?= ?(?:$|[,:#+\[>-]|vs\b|versus\b))"


@dataclass(frozen=True)
class TypedOption:
    name: str  # as Discord shows it
    value: str | bool | int
    is_member: bool = False  # the value is a member's id


@dataclass(frozen=True)
class TypedCommand:
    name: str  # in full, such as "npc add"
    options: tuple[TypedOption, ...] = ()

    def __str__(self) -> str:
        given = (f"{option.name}:{option.value}" for option in self.options if option.value != "")
        return " ".join([f"/{self.name}", *given])

    def with_option(self, name: str, value: str) -> "TypedCommand":
        """An option that takes no text is left out."""
        options = []
        for option in self.options:
            if option.name != name:
                options.append(option)
            elif isinstance(option.value, str):
                options.append(replace(option, value=value))
        return replace(self, options=tuple(options))


@question("which name")
@dataclass(frozen=True)
class WhichName:
    """A command with a gap in one option, and the texts that may fill it."""

    command: TypedCommand
    option: str
    before: str
    after: str
    near: tuple[str, ...] = ()
    insisted: str = ""  # the name as typed, if the caller may insist on it

    def mended(self, index: int | None) -> TypedCommand:
        """The command with one of the near names, or for None with the typed name in quotes."""
        if not (self.insisted if index is None else 0 <= index < len(self.near)):
            raise Refusal("That is not one of the answers. Give the command again.")
        name = f'"{self.insisted}"' if index is None else self.near[index]
        return self.command.with_option(self.option, self.before + name + self.after)


class NameQuestion(Question[WhichName]):
    """Something `Unclear` whose answers can be pressed."""

    def __init__(self, unclear: Unclear, about: WhichName) -> None:
        super().__init__(unclear.sentence, about, str(about.command))
        self.labels = tuple(unclear.readings)


def question_about(unclear: Unclear, command: TypedCommand) -> NameQuestion | None:
    """None if there is nothing to offer, or the text is in none of the command's options."""
    if not unclear.readings and not unclear.may_stand:
        return None
    if isinstance(unclear, DoubtedOption):
        return NameQuestion(unclear, WhichName(command, unclear.what, "", "", ("",)))
    typed = plain(unclear.typed)
    spelling = "[ _-]".join(map(re.escape, re.split("[ _-]", typed)))  # a setting is read with underscores
    pattern = re.compile(f"{_BEFORE_A_NAME}({spelling}){_AFTER_A_NAME}", re.IGNORECASE)
    likely = _LIKELY_OPTIONS.get(unclear.what, (unclear.what,))
    texts = {option.name: plain(option.value) for option in command.options if isinstance(option.value, str)}
    for name in sorted(texts, key=lambda name: (name not in likely, texts[name] != typed)):
        if found := pattern.search(texts[name]):
            before, after = texts[name][: found.start(1)], texts[name][found.end(1) :]
            insisted = typed if unclear.may_stand else ""
            answers = tuple(unclear.readings.values())
            return NameQuestion(unclear, WhichName(command, name, before, after, answers, insisted))
    return None


async def mended_command(request: Request, question_id: int, index: int | None) -> TypedCommand:
    """The command that the caller was asked about, with their answer in it."""
    request.rights.require_table()
    return (await recall(request, question_id, WhichName)).mended(index)


def offering_instead(refusal: str, label: str, command: str, **options: str) -> NameQuestion:
    """A refusal with one button, which gives another command."""
    typed = TypedCommand(
        command, tuple(TypedOption(name.rstrip("_"), value) for name, value in options.items())
    )
    first = typed.options[0]
    return NameQuestion(
        Unclear(refusal, "", {label: ""}), WhichName(typed, first.name, "", "", (str(first.value),))
    )
