"""Entries that hold powers and gear, known by the heading above them or by their units."""

import re
from dataclasses import replace

from parsing.numbers import read_number
from parsing.sheets.doubts import Doubted, Meaning, which_is_it
from parsing.sheets.draft import Draft
from parsing.sheets.entries.gifts import items_in
from parsing.sheets.entries.power_kinds import (
    GEAR,
    deals_damage,
    has_rating,
    is_evident,
    is_named_for,
    kind_of,
)
from parsing.sheets.sections.position import Position
from parsing.sheets.tokens.effects import SHIFTS, VERSUS
from parsing.sheets.tokens.factors import always_stops, damage_stopped
from parsing.sheets.tokens.headings import is_nothing
from parsing.sheets.tokens.levels import level_pattern
from parsing.sheets.tokens.marks import is_marks
from parsing.sheets.tokens.powers import read_power
from parsing.sheets.tokens.prose import is_sentence
from parsing.sheets.tokens.scan import LONGEST_ENTRY, peel, split_outside
from parsing.sheets.words import ARMOUR, POWER_WORDS, WEAPONS
from rules.ladder import Ladder
from rules.limits import NAME
from rules.power_costs import GIFT
from rules.sheet import Power, PowerKind, usual_kind
from rules.text.names import fold
from rules.text.sentences import quoted

_BETWEEN_ITEMS = r",(?: and)?|(?<=[\d)]) (?:and|with|plus|[&+/]) (?!\d)|(?<=\))\. (?=[A-Z])"
_SUPERNORMAL = 2 * GIFT  # power levels: a supernormal power is worth two gifts
_A_PARAGRAPH = 15  # words
_LONGEST_NAME = 5  # words


def lists_several(text: str, ladder: Ladder) -> bool:
    """`chainmail (+3), shield` does. `Pistol +2, ranged` and `Sword +3, her father's` do not."""
    return any(_stands_alone(part, ladder) for part in split_outside(text, _BETWEEN_ITEMS)[1:])


def _stands_alone(part: str, ladder: Ladder) -> bool:
    if is_marks(part, ladder):
        return False
    item = read_power("weapon", part, ladder)
    is_gear = is_named_for(item.name.split()[-1], WEAPONS | ARMOUR) and len(item.name.split()) < 4
    return is_gear or (item.bonus is not None and part[0].isalpha())


def ask_about(draft: Draft, why: str, power: Power, *others: Meaning) -> None:
    entry = Doubted(power.name, power.kind, power.name, power.level, power.bonus)
    draft.doubts.append(which_is_it(why, entry, power.kind, *others))


def read_powers(draft: Draft, entry: str, ladder: Ladder, position: Position) -> bool:
    """Several may share a line, as in `Knife +1, Pistol +2, ranged`."""
    words = fold(peel(entry[:LONGEST_ENTRY])[0]).split()
    is_paragraph = (
        len(words) > _A_PARAGRAPH and is_sentence(words) and not re.match(r"[^,.]{1,40}(:| - )", entry)
    )
    items = [] if is_paragraph or len(entry) > LONGEST_ENTRY else _items(entry, ladder, position)
    unread = [item for item in items if not _read_bare_power(draft, item, ladder, position.section)]
    if unread == items and len(items) < 2:
        return False
    for item in unread:
        draft.leave(item, position.section)
    return True


def read_by_its_unit(draft: Draft, entry: str, ladder: Ladder) -> bool:
    """With no heading to say so, `Bow (ODF +2)` is a weapon and `Hide (+1 DDF)` is armour."""
    if not re.search(r"\d", entry) or not (deals_damage(entry) or damage_stopped(entry)):
        return False
    power = read_power("weapon", entry[:LONGEST_ENTRY], ladder)
    is_plain = power.bonus is not None and not power.remark and not is_sentence(fold(power.name).split())
    return is_plain and power.name != "Weapon" and _read_bare_power(draft, entry, ladder, "gear")


def rate_listed_attack(draft: Draft, entry: str, ladder: Ladder) -> bool:
    """`Fangs +3` after `Attacks: Fangs, Tail` is that attack's bonus, and no skill."""
    unrated = [fold(power.name) for power in draft.powers if power.bonus is None and not power.effect]
    power = read_power("weapon", entry[:LONGEST_ENTRY], ladder) if unrated else None
    if power is None or power.bonus is None or power.level is not None or fold(power.name) not in unrated:
        return False
    return add_power(draft, power)


def _items(entry: str, ladder: Ladder, position: Position) -> list[str]:
    a_plain_list = (position.inline and position.section != "supernormal") or len(items_in(entry)) > 1
    items: list[str] = []
    for part in split_outside(entry, _BETWEEN_ITEMS):
        if items and not _stands_alone(part, ladder) and (not a_plain_list or is_marks(part, ladder)):
            items[-1] += f", {part}"
        else:
            items.append(part)
    return items


def _read_bare_power(draft: Draft, entry: str, ladder: Ladder, section: str) -> bool:
    """Under a heading such as Powers or Gear, an entry's kind follows from the heading and its name."""
    led_by_level = re.fullmatch(rf"({level_pattern(ladder)}) ([A-Z][\w' -]+)", entry)
    if led_by_level and section not in GEAR and not re.search(level_pattern(ladder), led_by_level[2]):
        entry = f"{led_by_level[2]} {led_by_level[1]}"
    rated = read_power("attack", entry, ladder)
    if re.search(VERSUS, entry, re.I) and (defence := read_power("defense", entry, ladder)).against:
        rated = defence
    listed = (power.kind for power in draft.powers if fold(power.name) == fold(rated.name) and not power.rank)
    kind = next(listed, None) or kind_of(rated, entry, section)
    if kind is None or len(rated.name) > NAME or is_nothing(entry):
        return False
    if not has_rating(rated) and section != "supernormal" and _is_prose(entry):
        return False
    power = read_power(kind, without_speed_scale(draft, kind, entry), ladder)
    if power.bonus is None and kind in ("armor", "defense"):
        power = replace(power, bonus=damage_stopped(entry))
    if section == "supernormal" and not has_rating(power) and power.cost is None:
        power = replace(power, cost=_SUPERNORMAL)
    elif section in GEAR and power.bonus is None and power.level is not None:
        ask_about(
            draft, f"I took {quoted(entry)} as gear worth {power.rank:+d}.", power, usual_kind(power.name)
        )
    elif (
        kind in ("armor", "defense") and damage_stopped(entry) and not (always_stops(entry) or power.against)
    ):
        ask_about(
            draft, f"I took {quoted(entry)} to stop {power.rank} of all damage.", power, "gift", "attack"
        )
    elif section not in POWER_WORDS and not is_evident(power, entry):
        others: tuple[Meaning, ...] = (
            ("armor", "note") if section == "gear" else ("attack", "defense", "gift")
        )
        ask_about(draft, f"{power.name} has no type, so I took it as {kind.title()}.", power, *others)
    return add_power(draft, power)


def _is_prose(entry: str) -> bool:
    bare = peel(entry)[0]
    return len(bare.split()) > _LONGEST_NAME or ":" in bare


def without_speed_scale(draft: Draft, kind: PowerKind, text: str) -> str:
    """`Flying Great at Scale 2` sets the character's Speed Scale."""
    scale = re.search(r"(?: at)? scale:? ?([+-]?\d+)", text, re.I) if kind == "movement" else None
    if scale is None or re.search(rf"{SHIFTS}(?:\w+ )?$", text[: scale.start() + 1], re.I):
        return text
    draft.set_facts(speed_scale=read_number(scale[1]))
    return text[: scale.start()] + text[scale.end() :]


def add_power(draft: Draft, power: Power) -> bool:
    if power.kind == "sense" and power.level is None and power.bonus is None:
        stated = "" if power.cost is None else f"{power.cost} power levels"
        remarks = "".join(f" ({remark})" for remark in (*power.marks, power.remark, stated) if remark)
        draft.gifts.append(power.name + remarks)
    else:
        draft.add_power(power)
    return True
