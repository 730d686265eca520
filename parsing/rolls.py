"""The grammar of a roll. Every option that takes a trait, a level or dice is read by it.

roll    = [times] [subject] (times | "vs" against | remark)* ["#" note]
subject = dice | [fudge "+"] trait modifier* ["+" fudge modifier*]
trait   = name | level [scale] | level name | name ":" level
against = difficulty | character [":" subject]
times   = "3#" | "3x" | "x3" | "repeat(" roll "," 3 ")"

It has no parsing library, as where a name ends depends on the names that the caller knows. Whatever no rule
takes is a remark, and a remark that is more than words is asked about.
"""

import re
from dataclasses import replace

from parsing import dice
from parsing.difficulties import take_difficulty, take_level, take_modifiers, take_scaled_level
from parsing.names import literal
from parsing.remarks import with_notes
from parsing.scanner import Scanner, Span, pattern
from parsing.values import Difficulty, Lexicon, Rival, TypedRoll, TypedTrait
from parsing.words import AGAINST, VERSUS, take_name
from rules import limits
from rules.dice import FUDGE, USUAL_DICE, DiceSum
from rules.errors import Refusal
from rules.ladder import Ladder
from rules.notation.tree import Expression, gives_a_level, groups_in
from rules.text.sentences import quoted

_COMMAND = pattern(r"[/!.](?:roll|r)(?: |$|(?=[0-9(+-]|d[0-9f%]))(?:what: ?)?")
_TIMES_BEFORE = pattern(
    rf"([0-9]+)(?:#| ?[x×] | ?[x×] ?(?=\(*{dice.GROUP.pattern})| (?=\(|[0-9]+(?: ?{dice.D} ?[0-9fф%]|f\b)))"
)
_TIMES_AFTER = pattern(r"[x×] ?([0-9]+)(?=[ #\[≥]|>=|$)")
_REPEAT = pattern(r"repeat ?\((?=[^#]*, ?[0-9]+ ?\))")
_END_OF_REPEAT = pattern(r", ?([0-9]+) ?\)")
_FUDGE_DICE = rf"[0-9]* ?{dice.D} ?{dice.F}|[0-9]+f"
_DICE_BEFORE = pattern(rf"(?:{_FUDGE_DICE}) ?\+ ?(?=[^\W\d]|\")(?!{dice.GROUP.pattern})")
_DICE_AFTER = pattern(rf"\+ ?(?=(?:{_FUDGE_DICE})\b)")
_PLUS, _COLON, _OPEN, _CLOSE = map(pattern, (r"\+", ":", r"\(", r"\)"))
_AT = pattern(r"at\b")
_NOTE = pattern(r"#(.*)")
# Free text goes on to the next thing that the grammar knows.
_FREE_TEXT = pattern(
    rf".+?(?= ?(?:$|#|\[[^\[\]]*\]|>=|≥)| (?:{VERSUS.pattern}|{_TIMES_AFTER.pattern})"
    rf"|{_END_OF_REPEAT.pattern})"
)
_UP_TO_A_COLON = pattern(r"([^:#\[]+?) ?:")


def read_roll(text: str, lexicon: Lexicon) -> TypedRoll:
    """`Dodge +1 vs Good # the ledge` is the trait Dodge with a modifier of 1, a difficulty and a note.

    `Dodge +1 vs Good # the ledge` has the subject Dodge, a modifier, a difficulty and a note.
    """
    if text in lexicon.traits:  # as most are, picked from the suggestions
        return TypedRoll(text, TypedTrait(text, span=Span(text, 0, len(text))))
    reader = _Reader(text, lexicon)
    reader.opening()
    return reader.rest()


def read_versus(text: str, lexicon: Lexicon) -> TypedRoll:
    """The `vs` option, which is read as what follows `vs` in a roll."""
    reader = _Reader(text, lexicon)
    reader.scanner.take(VERSUS)
    reader.against("vs")
    return reader.rest()


class _Reader:
    def __init__(self, text: str, lexicon: Lexicon) -> None:
        self.scanner, self.lexicon = Scanner(limits.short(text, "A roll")), lexicon
        self.roll = TypedRoll(self.scanner.text)
        self._is_repeated = self._is_in_repeat = False

    def opening(self) -> None:
        scanner = self.scanner
        scanner.take(_COMMAND)
        while not scanner.sees_name(self.lexicon.traits) and (times := scanner.take(_TIMES_BEFORE)):
            self._repeat(times[1])
        self._is_in_repeat = scanner.take(_REPEAT) is not None
        start = scanner.next_at
        subject = take_subject(scanner, self.lexicon)
        self.roll = replace(self.roll, subject=subject, subject_span=scanner.since(start))

    def rest(self) -> TypedRoll:
        scanner, remarks, note = self.scanner, [], ""
        while not scanner.is_done:
            if marked := scanner.take(_NOTE):
                note = marked[1].strip()
            elif versus := scanner.take(VERSUS) or self._against_a_difficulty():
                self.against(versus[0])
            elif times := scanner.take(_TIMES_AFTER):
                self._refuse_a_product(times[1], times.start())
                self._repeat(times[1])
            elif self._is_in_repeat and (times := scanner.take(_END_OF_REPEAT)):
                self._repeat(times[1])
            else:
                remarks.append(self._free_text())
        return with_notes(
            replace(self.roll, remarks=tuple(remarks)), scanner.labels, note, self.lexicon.ladder
        )

    def against(self, versus: str) -> None:
        scanner = self.scanner
        if self.roll.against:
            raise Refusal("That has two things to roll against. Give one, and put # before a note.")
        if scanner.is_done or scanner.sees(_NOTE):
            raise Refusal(f"Nothing follows {quoted(versus)}. Give a level, as in Dodge vs Good.")
        if versus == ">=" and self.roll.subject_span.words.endswith("!"):
            raise Refusal("Dice explode only on their highest face. For a difficulty, write 3d6! vs 10.")
        start = scanner.next_at
        against = self._difficulty() or self._rival()
        self.roll = replace(self.roll, against=against, against_span=scanner.since(start))

    def _against_a_difficulty(self) -> re.Match[str] | None:
        """The `against` of `against Good`, and not that of `against the wind`."""
        scanner, start = self.scanner, self.scanner.at
        word = scanner.take(AGAINST)
        is_difficulty = word is not None and take_difficulty(scanner, self.lexicon.ladder) is not None
        scanner.at = word.end() if word and is_difficulty else start
        return word if is_difficulty else None

    def _difficulty(self) -> Difficulty | None:
        """None where the level only begins a character's name, as in `Great Ape`."""
        scanner, start = self.scanner, self.scanner.next_at
        character = scanner.sees_name(self.lexicon.characters)
        difficulty = take_difficulty(scanner, self.lexicon.ladder)
        goes_on = len(character) > scanner.at - start or scanner.sees(_UP_TO_A_COLON) or scanner.sees(_COLON)
        if difficulty and not goes_on:
            return difficulty
        scanner.at = start
        return None

    def _rival(self) -> Rival:
        scanner, start = self.scanner, self.scanner.next_at
        name = scanner.skip(scanner.sees_name(self.lexicon.characters))
        if not name or not scanner.take(_COLON):
            scanner.at = start
            before_colon = None if ":" in name else scanner.take(_UP_TO_A_COLON)
            if before_colon is None:
                return Rival(scanner.skip(max(name, self._sees_free_text(), key=len)))
            name = before_colon[1]
        trait = take_subject(scanner, replace(self.lexicon, traits=self.lexicon.traits_of(name)))
        if trait is None or (isinstance(trait, TypedTrait) and trait.level is None):
            return Rival(name, trait)
        raise Refusal(f"{name} rolls a trait against you, not dice or a level, as in {name}: Dodge.")

    def _sees_free_text(self) -> str:
        found = self.scanner.sees(_FREE_TEXT)
        return found[0] if found else ""

    def _free_text(self) -> Span:
        start = self.scanner.next_at
        self.scanner.skip(self._sees_free_text())
        return self.scanner.since(start)

    def _repeat(self, digits: str) -> None:
        if self._is_repeated:
            raise Refusal("That says twice how often to roll. Say it once, as in 3#4dF.")
        if not 1 <= int(digits) <= limits.REPEATS:
            raise Refusal(f"A roll can be repeated from 1 to {limits.REPEATS} times, as in 3#4dF.")
        self._is_repeated, self.roll = True, replace(self.roll, times=int(digits))

    def _refuse_a_product(self, digits: str, start: int) -> None:
        """`3d6x10` multiplies in many games. Only `3d6 x10` is plainly a repeat."""
        subject, rolled = self.roll.subject, self.roll.subject_span.words
        is_a_count = rolled.isdecimal() or not (
            isinstance(subject, TypedTrait | None) or is_on_ladder(subject)
        )
        if is_a_count and (
            rolled.isdecimal() or self.scanner.since(start - 1).words.lower() != f" x{digits}"
        ):
            raise Refusal(f"That could multiply or repeat. Write {rolled}*{digits} or {digits}#{rolled}.")


def is_on_ladder(rolled: DiceSum | Expression) -> bool:
    if isinstance(rolled, DiceSum):
        return all(term.sides == FUDGE for term in rolled.terms)
    return gives_a_level(rolled)


def take_subject(scanner: Scanner, lexicon: Lexicon) -> TypedTrait | DiceSum | Expression | None:
    """What is rolled. A trait that is spelled in full wins over any other reading, even `D20 Lore`."""
    count = None
    if not scanner.sees_name(lexicon.traits):
        if scanner.sees(_DICE_BEFORE):
            count = _take_fudge_dice(scanner)
            scanner.take(_PLUS)
        elif scanner.sees(dice.OPENING):
            return _take_dice(scanner)
    trait = take_trait(scanner, lexicon)
    if trait is None:
        if count:
            raise dice.unreadable(scanner.text)
        return None
    mod = take_modifiers(scanner)
    if count is None and scanner.take(_DICE_AFTER):
        count = _take_fudge_dice(scanner)
        mod += take_modifiers(scanner)
    return replace(trait, mod=limits.bounded(mod), dice=count or USUAL_DICE)


def _take_fudge_dice(scanner: Scanner) -> int:
    group = dice.take_group(scanner)
    assert group
    return group.count


def _take_dice(scanner: Scanner) -> DiceSum | Expression:
    expression = dice.take_expression(scanner)
    plain_sum = dice.as_sum(expression)
    if plain_sum is None and not groups_in(expression):
        raise Refusal(f"{quoted(scanner.text)} has no dice to roll. Add some, as in 2d6*3.")
    return plain_sum or expression


def take_trait(scanner: Scanner, lexicon: Lexicon) -> TypedTrait | None:
    """A name, a level, or both."""
    start, ladder = scanner.next_at, lexicon.ladder
    scaled = None if scanner.sees_name(lexicon.traits) else take_scaled_level(scanner, ladder)
    level, scale = scaled or (None, None)
    name = ""
    if scale is None and (level is None or scanner.next_at > scanner.at):
        name = take_name(scanner, lexicon.traits, ladder)
    if name and level is None:
        level = _take_level_of_name(scanner, ladder)
    if not name and level is None:
        return None
    limits.short(literal(name) or name, "A trait's name", limits.NAME)
    return TypedTrait(name, level, scale=scale or 0, span=scanner.since(start))


def _take_level_of_name(scanner: Scanner, ladder: Ladder) -> int | None:
    """The Good of `Stealth: Good`, `Stealth at Good` or `Stealth (Good)`."""
    start = scanner.at
    if scanner.take(_COLON) or scanner.take(_AT):
        level = take_level(scanner, ladder)
    elif scanner.take(_OPEN):
        level = take_level(scanner, ladder)
        level = level if scanner.take(_CLOSE) else None
    else:
        level = None
    if level is None:
        scanner.at = start
    return level
