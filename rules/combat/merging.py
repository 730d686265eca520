"""Making the same change to a condition that has turned out differently."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from rules.combat.wounds import newest_in
from rules.condition import STUNNED, Condition, Tag, Track, Wound, free_row, with_row
from rules.names import fold
from rules.table_rules import TableRules


def merged(before: Condition, after: Condition, onto: Condition, rules: TableRules) -> Condition:
    """Do to `onto` what turned `before` into `after`, as far as it applies.

    If a Very Hurt was healed to Hurt, and `onto` has no Very Hurt, then it gains no Hurt either.
    """
    if after == before:
        return onto
    stun = _track(before.stun, after.stun, onto.stun, rules.stun_boxes)
    timer = onto.stunned_until if after.stunned_until == before.stunned_until else after.stunned_until
    switched_on = set(before.powers_off) - set(after.powers_off)
    switched_off = [power for power in after.powers_off if power not in before.powers_off]
    return replace(
        _wounded(before.wounds, after.wounds, _drained(before, after, onto), rules.wound_boxes),
        stun=stun,
        stun_points=max(onto.stun_points + after.stun_points - before.stun_points, 0),
        stunned_until=(timer or onto.stunned_until) if stun[STUNNED] else None,
        down=onto.down if after.down == before.down else after.down,
        tags=_tags(before.tags, after.tags, onto.tags),
        powers_off=tuple(
            power for power in dict.fromkeys([*onto.powers_off, *switched_off]) if power not in switched_on
        ),
    )


def _moves(before: Track, after: Track) -> Iterator[tuple[int | None, int | None]]:
    """The row that each mark left, and the row that it came to, worst first.

    Where boxes were both cleared and marked, each new mark is an old one, moved.
    """
    rows = range(len(before) - 1, -1, -1)
    cleared = [row for row in rows for _ in range(before[row] - after[row])]
    marked = [row for row in rows for _ in range(after[row] - before[row])]
    return zip_longest(cleared, marked)


def _track(before: Track, after: Track, onto: Track, boxes: Track) -> Track:
    for cleared, marked in _moves(before, after):
        if cleared is not None:
            if not onto[cleared]:
                continue
            onto = with_row(onto, cleared, onto[cleared] - 1)
        if marked is not None:
            onto = _marked(onto, marked, boxes)
    return onto


def _wounded(before: Track, after: Track, onto: Condition, boxes: Track) -> Condition:
    """As `_track`, and a wound that moves takes along what is known of it."""
    for cleared, marked in _moves(before, after):
        moved: Wound | None = None
        if cleared is not None:
            if (moved := newest_in(onto, cleared)) is None:
                continue
            others = onto.each_wound
            others.remove(moved)
            onto = onto.with_wounds(others)
        if marked is not None and (row := free_row(onto.wounds, boxes, marked)) is not None:
            onto = onto.with_wounds([*onto.each_wound, replace(moved, row=row) if moved else Wound(row)])
    return onto


def _marked(track: Track, row: int, boxes: Track) -> Track:
    free = free_row(track, boxes, row)
    return track if free is None else with_row(track, free, track[free] + 1)


def _drained(before: Condition, after: Condition, onto: Condition) -> Condition:
    if before.drains and not after.drains:
        return replace(onto, drains=())
    for trait, levels in after.drains:
        if more := levels - before.drained(trait):
            onto = onto.drain(trait, max(more, -onto.drained(trait)))
    return onto


def _tags(before: tuple[Tag, ...], after: tuple[Tag, ...], onto: tuple[Tag, ...]) -> tuple[Tag, ...]:
    """A tag that was changed, as by paying its upkeep, is changed only where it is."""
    ended = {fold(tag.text) for tag in before if tag not in after}
    there = {fold(tag.text) for tag in onto}
    begun = [tag for tag in after if tag not in before and tag not in onto]
    begun = [tag for tag in begun if fold(tag.text) not in ended or fold(tag.text) in there]
    return (*(tag for tag in onto if fold(tag.text) not in ended or tag in after), *begun)
