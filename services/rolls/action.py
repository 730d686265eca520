"""A roll whose names are resolved, as it is played and stored."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from models.facts.conditions import Helpless
from models.facts.history import RolledAgainst
from models.facts.scenes import GroupRolled, RolledInGroup
from models.reports import Audience, Note, Report
from rules.dice import USUAL_DICE, DiceSum
from rules.ladder import FAIR
from rules.notation.tree import Expression, groups_in
from rules.push import braced, try_push
from rules.rolls import (
    Check,
    Measure,
    Roll,
    opposed,
    roll_dice,
    roll_expression,
    roll_level,
    roll_trait,
    unopposed,
)
from rules.sheet import TraitKind
from services.core.notes import pay_for_push
from services.core.table import Table
from services.history.actions import action

BETWEEN_NOTES = " · "


@dataclass(frozen=True)
class Roller:
    """One side of a roll: a character's trait, a bare level, or dice."""

    who: str = ""  # a character's id
    trait: str = ""
    kind: TraitKind | None = None
    level: int = FAIR
    dice: DiceSum | None = None
    mod: int = 0
    expression: Expression | None = None  # dice that are more than a sum
    count: int = USUAL_DICE  # of Fudge dice, for a trait or a level
    scale: int = 0
    is_stated: bool = False  # the trait's level was typed, and stands in for any sheet's
    npc: str = ""  # the id of the NPC from whose sheet the dice come, which makes them its numbers

    @property
    def dice_count(self) -> int:
        """How many dice it throws, before any explode."""
        if self.expression:
            return sum(group.count for group in groups_in(self.expression))
        return sum(term.count for term in self.dice.terms) if self.dice else self.count

    def roll(self, table: Table, key: str, *extra: tuple[str, int]) -> Roll:
        terms = (("", self.mod), ("Scale", self.scale), *extra)
        if self.who:
            character, level = table.character(self.who), self.level if self.is_stated else None
            return roll_trait(
                table.stage, key, character, self.trait, *terms, level=level, kind=self.kind, count=self.count
            )
        if self.npc:  # with no key, as no Fudge point goes on plain dice
            return replace(replace(self, npc="").roll(table, key), by=table.character(self.npc).ref, key="")
        if self.expression:
            return roll_expression(table.stage, key, self.expression, *terms)
        if self.dice:
            return roll_dice(table.stage, key, self.dice, *terms)
        return roll_level(table.stage, key, self.level, *terms, trait=self.trait, count=self.count)


def judge(
    table: Table,
    roll: Roll,
    against: Roller | int | None,
    key: str = "against",
    measure: Measure | None = None,
) -> Check:
    """Set a roll against another side, which now rolls, or a difficulty, or nothing."""
    if isinstance(against, Roller):
        return opposed(roll, against.roll(table, key))
    return Check(roll) if against is None else unopposed(table.stage, roll, against, measure)


@action("roll")
@dataclass(frozen=True)
class RollAction:
    roller: Roller
    against: Roller | int | None = None
    push: int = 0
    comment: str = ""
    audience: Audience = "table"
    times: int = 1
    measure: Measure | None = None
    rivals_words: str = ""  # the trait as it was typed, where the caller may not know what that matched
    comment_stands: bool = False
    can_be_saved: bool = False  # as dice, under its note

    def character_ids(self) -> Iterable[str]:
        sides = (side for side in (self.roller, self.against) if isinstance(side, Roller))
        return [side.who or side.npc for side in sides if side.who or side.npc]

    def play(self, table: Table) -> Report:
        character = table.character(self.roller.who) if self.roller.who else None
        push = character and try_push(table.stage, character, self.push)
        roll = self.roller.roll(table, "roll", ("push", push.points if push else 0))
        check, notes = judge(table, roll, self.against, measure=self.measure), []
        repeats = tuple(
            judge(
                table,
                self.roller.roll(table, f"roll#{number}"),
                self.against,
                f"against#{number}",
                self.measure,
            )
            for number in range(2, self.times + 1)
        )
        if self.rivals_words and check.against:
            notes.append(Note(RolledAgainst(self.rivals_words), check.against.by))
        if character and character.condition.helpless:
            notes.append(Note(Helpless(character.condition.words), character.ref))
        if character and push:
            if bracing := braced(table.stage, character, self.roller.trait, push.points):
                character = table.apply(character, bracing).character
            notes += pay_for_push(table, character, push)
        return Report(
            notes=tuple(notes),
            check=check,
            repeats=repeats,
            comment=self.comment,
            comment_stands=self.comment_stands,
            audience=self.audience,
            offers=("again", "save")
            if self.can_be_saved or (self.roller.is_stated and not self.push)
            else ("again",),
        )


@action("group roll")
@dataclass(frozen=True)
class GroupRoll:
    """An opponent rolls once, against them all."""

    rolls: dict[str, RollAction]  # by each one's id. They differ only in their rollers

    def character_ids(self) -> Iterable[str]:
        return (*self.rolls, *(found for roll in self.rolls.values() for found in roll.character_ids()))

    def play(self, table: Table) -> Report:
        notes = []
        for character_id, planned in self.rolls.items():
            roll = planned.roller.roll(table, f"roll:{character_id}")
            check = judge(table, roll, planned.against, measure=planned.measure)
            notes.append(Note(RolledInGroup(), table.character(character_id).ref, check=check))
        first = next(iter(self.rolls.values()))
        return Report(
            notes=tuple(notes),
            title=GroupRolled(),
            comment=first.comment,
            comment_stands=first.comment_stands,
            audience=first.audience,
        )
