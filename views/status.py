"""A character's status."""

from collections.abc import Iterator
from dataclasses import replace

from rules.combat.stun import has_row
from rules.condition import STUN_LEVELS, WOUND_LEVELS, Track
from rules.ladder import signed
from rules.text.sentences import counted, listed
from services.characters.status import Status
from views.cards.buttons import MOST_RAISED, raise_button
from views.layout import ListLine
from views.message import Message
from views.text import escape
from views.tracks import STUN, WOUNDS, boxes
from views.trait_menu import with_trait_menu
from views.words.conditions import tag_words


def status_message(status: Status) -> Message:
    condition, rules = status.condition, status.rules
    lines = [
        *_meaning(status),
        "",
        f"{WOUNDS} **Wounds**",
        *_track(WOUND_LEVELS, condition.wounds, rules.wound_boxes),
    ]
    if not status.is_object:
        lines += _stun(status)
    lines.append("")
    lines += [
        f"{escape(name)} stands at {escape(rules.levels.label(level))}" for name, level in status.drained
    ]
    raisable = status.dropped[:MOST_RAISED]
    if others_off := [power for power in condition.powers_off if power not in raisable]:
        lines.append(f"Switched off: {escape(listed(others_off))}")
    lines += [f"🏷️ {escape(tag_words(tag))}" for tag in status.tags]
    pools = (
        f"{escape(pool.label)} **{pool.amount:,}**" + (f"/{pool.size:,}" if pool.size is not None else "")
        for pool in status.pools
    )
    tone = "harm" if condition.helpless else "warning" if condition.words else "good"
    message = Message(
        escape(f"{status.name} · {condition.summary}"),
        [*lines, " · ".join(pools)],
        tone,
        laid_out=True,
        list_lines=[_dropped(status, defence) for defence in raisable],
    )
    return with_trait_menu(message, status.menu)


def _dropped(status: Status, defence: str) -> ListLine:
    raising = replace(raise_button(status.character_id, defence), label="Raise")
    return ListLine(f"Switched off: {escape(defence)}", raising)


def _meaning(status: Status) -> Iterator[str]:
    condition = status.condition
    if status.is_awaited:
        yield "⏳ An attack waits. Press a defence on its card."
    if condition.helpless:
        yield "Can't act, and attacks are unopposed."
    if condition.crippled:
        yield "Stays down until a GM heals them."
    elif condition.put_out_by:
        yield escape(f"Out of the fight while tagged {listed(tag.text for tag in condition.put_out_by)}.")
    elif condition.unconscious:
        yield (
            "Rolls to wake each turn; /aid helps."
            if status.in_fight
            else "/recover rolls to wake; /aid helps."
        )
    elif condition.stunned:
        yield "It wears off after a full round." if status.in_fight else "/recover shakes it off."
    yield from (f"All rolls **{signed(term.value)}** ({term.label})" for term in status.penalty)
    if not condition.helpless and not status.penalty:
        yield "Can act, with no wound penalty."


def _track(levels: tuple[str, ...], marks: Track, sizes: Track) -> Iterator[str]:
    for level, marked, size in zip(levels, marks, sizes, strict=True):
        row = f"{boxes(marked, size)} {level}"
        yield f"**{row}**" if marked else row


def _stun(status: Status) -> list[str]:
    condition, rules = status.condition, status.rules
    if rules.stun == "track":
        return [f"{STUN} **Stun**", *_track(STUN_LEVELS, condition.stun, rules.stun_boxes)]
    state = [level for row, level in enumerate(STUN_LEVELS) if condition.stun[row] and has_row(rules, row)]
    unit = "point" if rules.stun == "tally" else "lost level"
    points = [counted(condition.stun_points, unit)] if condition.stun_points else []
    return [f"{STUN} **Stun** {', '.join(points + state) or 'none'}"] if state or rules.stun != "off" else []
