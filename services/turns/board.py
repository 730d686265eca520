"""The board: everyone's condition at a table and, in a fight, whose turn it is."""

from dataclasses import dataclass, replace
from typing import Literal

from models.facts.conditions import ShownTag
from rules.character import Character
from rules.turns import Side, Turn
from services.core.table import Table
from services.core.tags import shown_tag
from services.turns import order
from services.turns.awaited import awaited

Heading = Literal["heroes", "foes", "npcs", "initiative", "bystanders", "hidden"]


@dataclass(frozen=True)
class Row:
    name: str
    group: str | None
    words: tuple[str, ...]  # its condition
    tags: tuple[ShownTag, ...]
    helpless: bool
    waiting: bool  # it is their turn, and they have yet to act


@dataclass(frozen=True)
class BoardSection:
    heading: Heading
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class Board:
    sections: tuple[BoardSection, ...]
    turn: Turn | None = None  # None outside a fight
    side_up: Side | None = None  # whose turn it is, where turns go by sides
    name_up: str | None = None  # whose turn it is, where they go by initiative
    awaited: tuple[str, ...] = ()  # those who have an attack to answer


def board_of(table: Table, with_hidden: bool = False) -> Board:
    fight, up = table.fight, order.up_now(table)
    waiting = {character.id for character in up if not order.has_acted(table, character)}
    sections = tuple(
        BoardSection(heading, tuple(_row(table, character, waiting) for character in characters))
        for heading, characters in _grouped(table).items()
        if characters and (with_hidden or heading != "hidden")
    )
    board = Board(
        sections, fight.turn if fight else None, awaited=tuple(hero.name for hero in awaited(table))
    )
    if fight is None or not up:
        return board
    if fight.order == "initiative":
        return replace(board, name_up=up[0].name)
    return replace(board, side_up=order.side_of(up[0]))


def _grouped(table: Table) -> dict[Heading, list[Character]]:
    fight, groups = table.fight, dict[Heading, list[Character]]()
    fighters = [fighter for slot in order.turn_order(table).values() for fighter in slot]
    for fighter in fighters:
        by_sides = fight is not None and fight.order == "sides"
        groups.setdefault(order.side_of(fighter) if by_sides else "initiative", []).append(fighter)
    fighter_ids, present = {fighter.id for fighter in fighters}, table.characters()
    for character in present:
        if not character.hidden and character.id not in fighter_ids:
            heading: Heading = "bystanders" if fight else "npcs" if character.npc else "heroes"
            groups.setdefault(heading, []).append(character)
    groups["hidden"] = [character for character in present if character.hidden]
    return groups


def _row(table: Table, character: Character, waiting: set[str]) -> Row:
    condition = character.condition
    return Row(
        character.name,
        character.group,
        condition.words,
        tuple(shown_tag(table, tag) for tag in condition.tags),
        condition.helpless,
        waiting=character.id in waiting and not condition.helpless,
    )
