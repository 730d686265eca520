"""What the grammar makes of a roll. Names are still as they were typed, with any double quotes."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from parsing.errors import Unclear
from parsing.scanner import Span
from rules.dice import USUAL_DICE, DiceSum
from rules.ladder import Ladder
from rules.notation.tree import Expression
from rules.rolls import Measure
from rules.text.names import plain


@dataclass(frozen=True)
class Lexicon:
    """The names that the grammar must keep whole, such as `C#` or `Man vs Wild`.

    It holds only what the caller may know of, so that no question depends on a secret.
    """

    ladder: Ladder = Ladder()
    traits: Collection[str] = ()
    characters: Collection[str] = ()
    traits_of: Callable[[str], Collection[str]] = lambda character: ()


@dataclass(frozen=True)
class TypedTrait:
    """A trait (`Dodge +1`), a level (`Good`), or both (`Good Stealth`)."""

    name: str = ""
    level: int | None = None
    mod: int = 0
    scale: int = 0
    dice: int = USUAL_DICE  # how many Fudge dice
    span: Span = Span()  # of the name and the level


@dataclass(frozen=True)
class Difficulty:
    level: int  # with any Scale in it
    measure: Measure | None = None
    is_bare_number: bool = False


@dataclass(frozen=True)
class Rival:
    """`Ivy: Strength`. Without a trait, they roll the same one."""

    name: str
    trait: TypedTrait | None = None


@dataclass(frozen=True)
class TypedRoll:
    """`3#Dodge +1 the ledge vs Good # a note`, in its parts."""

    text: str
    subject: TypedTrait | DiceSum | Expression | None = None
    against: Difficulty | Rival | None = None
    times: int = 1
    notes: tuple[str, ...] = ()  # its remarks, its labels, and what follows the #
    remarks: tuple[Span, ...] = ()  # the notes that have no mark of their own
    subject_span: Span = Span()
    against_span: Span = Span()

    @property
    def note(self) -> str:
        return " · ".join(self.notes)

    def with_words(self, *changes: tuple[Span, str]) -> str:
        """The text, with other words in these places."""
        text = self.text
        for span, words in sorted(changes, key=lambda change: -change[0].start):
            text = f"{text[: span.start]}{words}{text[span.end :]}"
        return plain(text)

    def asking(self, span: Span, sentence: str, readings: Mapping[str, str]) -> Unclear:
        """A question about the words in one place. Each reading has the words that would take their place."""
        return Unclear(
            sentence, self.text, {label: self.with_words((span, words)) for label, words in readings.items()}
        )

    def with_as_note(self, span: Span) -> str:
        """The text, with these words moved behind a #."""
        joint = " · " if "#" in self.text[span.end :] else " # "
        return f"{self.with_words((span, ''))}{joint}{span.words.lstrip(',:; ')}"
