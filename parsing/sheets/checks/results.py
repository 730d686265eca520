"""Results that mean a misreading, whatever the text was."""

import re
from collections.abc import Iterator

from parsing.levels import spelled_level
from parsing.sheets.checks.leftovers import as_doubted
from parsing.sheets.doubts import Doubt, Doubted, Meaning, which_is_it
from parsing.sheets.draft import Draft
from parsing.sheets.tokens.headings import is_column_title
from parsing.sheets.tokens.levels import level_pattern
from rules.ladder import Ladder
from rules.text.sentences import quoted

_MOST_SORTED = 24  # that one select holds
_NOT_IN_A_NAME = re.compile(r"[^\w \-'/&(),:.#+!?\U000f0000-\U000fffff]|[a-z)]{4}\. | [+-]\d|\([+-]\d")


def misreadings(draft: Draft, ladder: Ladder) -> Iterator[Doubt]:
    yield from _odd_traits(draft, ladder)
    yield from _traits_in_lists(draft, ladder)
    if draft.set_apart and not (draft.faults or draft.unsorted):
        names = "; ".join(entry.name for entry in draft.set_apart[:_MOST_SORTED])
        yield Doubt(
            f"“{names}” stand apart, and I found no faults. What are they?", "block", tuple(draft.set_apart)
        )
    if unsorted := tuple(draft.unsorted[:_MOST_SORTED]):
        names = "; ".join(entry.name for entry in unsorted)
        yield Doubt(f"“{names}”: which of these are faults?", "faults", unsorted)
    for power in draft.powers:
        if power.bonus is None and power.level is None and is_column_title(power.name):
            why = f"{quoted(power.name)} looks like a table's header."
            yield which_is_it(why, Doubted(power.name, power.kind, power.name), "note", power.kind)
    if not (draft.traits or draft.facts) and (draft.notes or draft.gifts or draft.faults):
        yield Doubt("I found no traits. Write one on each line, such as “Dodge: Good”.")


def _odd_traits(draft: Draft, ladder: Ladder) -> Iterator[Doubt]:
    level = level_pattern(ladder)
    for trait in draft.traits.values():
        holds_a_symbol = _NOT_IN_A_NAME.search(re.sub(r"\([^()+]*\)", "", trait.name))
        holds_a_level = re.search(rf"(?<=.){level}|{level}(?! \w)", trait.name)  # Great Axe may begin so
        if holds_a_symbol or holds_a_level:
            why = f"{quoted(trait.name)} is an odd name for a trait. Change renames it."
            entry = Doubted(trait.name, trait.kind, trait.name, trait.level)
            yield which_is_it(why, entry, trait.kind, "note")
        elif spelled_level(ladder, trait.remark) not in (None, trait.level):
            yield Doubt(
                f"{trait.name} has two levels. I kept {ladder.word(trait.level)}, and Change sets another."
            )


def _traits_in_lists(draft: Draft, ladder: Ladder) -> Iterator[Doubt]:
    level = level_pattern(ladder)
    as_a_trait = re.compile(rf"{level}: .{{1,40}}|[^:.(]{{1,40}}(?:: | - | \(| (?=[A-Z]))(?i:{level})\)?")
    listed: list[tuple[Meaning, list[str]]] = [("gift", draft.gifts), ("fault", draft.faults)]
    for kind, texts in listed:
        for text in filter(as_a_trait.fullmatch, texts):
            entry = as_doubted(text, kind, ladder)
            why = f"I took {quoted(text)} as a {kind}, from the heading above it."
            yield which_is_it(why, entry, entry.trait_kind, kind)
