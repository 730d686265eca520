"""A character's status."""

from collections.abc import Iterator
from dataclasses import replace

from rules.combat.next_blow import Band
from rules.combat.stun import has_row
from rules.condition import STUN_LEVELS, WOUND_LEVELS, worst
from rules.ladder import signed
from rules.reach import Reach
from rules.text.sentences import counted, listed
from services.characters.status import Status
from services.fights.own_marks import BoxChoice
from views.cards.buttons import MOST_RAISED, raise_button
from views.components import Button
from views.controls.cards import MarkOwnBox, OpenMarks
from views.emojis import STUN_BOX, WOUND_BOX
from views.gauges import row_of_boxes
from views.layout import ListLine
from views.message import Message
from views.powers import measure
from views.text import escape, unbroken
from views.trait_menu import with_trait_menu
from views.waiting_attacks import waiting_lines
from views.words.conditions import tag_words


def status_message(status: Status) -> Message:
    condition, rules = status.condition, status.rules
    lines = [*_meaning(status), f"**Wounds**{_wounds(status)}"]
    lines += _next_blow(status.next_wounds)
    if not status.is_object and (rules.stun != "off" or condition.carries_stun):
        lines += [f"**Stun**{_stun(status)}", *_next_blow(status.next_stun)]
    lines += [
        f"{escape(name)} stands at {escape(rules.levels.label(level))}" for name, level in status.drained
    ]
    lines += _reach(status.reach)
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
        buttons=[Button("Mark a wound", OpenMarks(status.character_id))] if status.can_mark else [],
        laid_out=True,
        portrait=status.portrait,
        list_lines=[
            *waiting_lines(status.character_id, status.waiting),
            *(_dropped(status, defence) for defence in raisable),
        ],
    )
    return with_trait_menu(message, status.menu)


def _dropped(status: Status, defence: str) -> ListLine:
    raising = replace(raise_button(status.character_id, defence), label="Raise")
    return ListLine(f"Switched off: {escape(defence)}", raising)


def _meaning(status: Status) -> Iterator[str]:
    condition = status.condition
    if status.is_awaited and all(attack.defender.id != status.character_id for attack in status.waiting):
        yield "⏳ An attack waits in a private thread. Answer it there."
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
    if status.is_minion and not condition.down:
        yield "A minion: down once Hurt or Stunned."
    yield from (f"All rolls **{signed(term.value)}** ({term.label})" for term in status.penalty)
    if not condition.helpless and not status.penalty:
        yield "Can act, with no wound penalty."


def _next_blow(bands: tuple[Band, ...]) -> list[str]:
    """As in "Next blow: 1+ Scratch · 3+ Very Hurt · 7+ Incapacitated"."""
    parts = [unbroken(f"{least}+ {level}") for least, level in bands]
    return [f"-# Next blow: {' · '.join(parts)}"] if parts else []


def _reach(reach: Reach) -> Iterator[str]:
    for power, metres in reach.moves:
        yield escape(f"{power} covers {measure(metres)} m a round")
    for trait, kilograms in reach.lifts:
        yield escape(f"{trait} lifts {measure(kilograms)} kg")


def _wounds(status: Status) -> str:
    if status.rules.wounds == "track":
        return row_of_boxes(status.condition.wounds, status.wound_boxes, WOUND_BOX)
    row = worst(status.condition.wounds)
    return " none" if row is None else f" {WOUND_LEVELS[row]}"


def _stun(status: Status) -> str:
    condition, rules = status.condition, status.rules
    if rules.stun == "track":
        return row_of_boxes(condition.stun, status.stun_boxes, STUN_BOX)
    words = [level for row, level in enumerate(STUN_LEVELS) if condition.stun[row] and has_row(rules, row)]
    if condition.stun_points:
        words.insert(0, counted(condition.stun_points, "point" if rules.stun == "tally" else "lost level"))
    return f" {', '.join(words) or 'none'}"


def boxes_message(choice: BoxChoice) -> Message:
    """What [Mark a wound] offers."""
    buttons = []
    for box in choice.boxes:
        press = MarkOwnBox(choice.opened, choice.character_id, box)
        buttons.append(Button(box, press, group=0 if box in WOUND_LEVELS else 1))
    lines = ["The table sees it, and you can undo it."]
    return Message(escape(f"Mark which box on {choice.name}?"), lines, buttons=buttons, laid_out=True)
