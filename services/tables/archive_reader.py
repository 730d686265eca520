"""Reading an export, and refusing any file that is not one, whole and within the limits."""

import json
from collections.abc import Sequence

from parsing.sheets.files import decode
from rules import limits
from rules.building.budget import A_GIFT
from rules.condition import STUN_LEVELS, WOUND_LEVELS
from rules.errors import Refusal
from rules.sheet import Sheet
from rules.text.names import fold
from rules.text.sentences import quoted
from services.tables.archive import ARCHIVES, FORMAT, THIS_FIGHT, Archive, Entry, Standing, checksum

SEND_INSTEAD = "Send the file from /table export, unchanged."
_SLACK_BYTES = 4_096  # a sheet may grow a little when it is read and written again
ALTERED = f"That export has been altered since it was made, so nothing was imported. {SEND_INSTEAD}"


def read_archive(content: bytes) -> Archive:
    text = decode(content, SEND_INSTEAD)
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        cause = "is cut off or damaged" if text.lstrip().startswith("{") else "is not a table's export"
        raise Refusal(f"That file {cause}, so nothing was imported. {SEND_INSTEAD}") from None
    if not isinstance(document, dict) or not isinstance(document.get("format"), int):
        raise Refusal(f"That file is not a table's export. {SEND_INSTEAD}")
    if document["format"] > FORMAT:
        raise Refusal(
            "That export has a newer format than this bot reads. Whoever hosts the bot must upgrade it."
        )
    try:
        archive = ARCHIVES.load(document) if document.get("checksum") == checksum(document) else None
    except (ValueError, RecursionError):
        archive = None
    if archive is None or not _is_sound(archive):
        raise Refusal(ALTERED)
    _require_within_limits(archive)
    return archive


def _require_within_limits(archive: Archive) -> None:
    npcs = sum(entry.npc for entry in archive.characters)
    heroes = len(archive.characters) - npcs + len(archive.departed)
    if npcs > limits.NPCS_PER_TABLE or heroes > limits.HEROES_IMPORTED:
        raise Refusal(
            f"An import takes at most {limits.HEROES_IMPORTED} player characters and {limits.NPCS_PER_TABLE} "
            f"NPCs, and this has {heroes:,} and {npcs:,}. Retire or remove some, and export the table again."
        )
    for entry in archive.characters:
        if entry.sheet and _bytes_of_free_text(entry.sheet) > limits.SHEET_BYTES + _SLACK_BYTES:
            raise Refusal(
                f"The sheet of {quoted(entry.name)} is over the limit of {limits.SHEET_BYTES // 1024} KiB, "
                f"so nothing was imported. {SEND_INSTEAD}"
            )


def _bytes_of_free_text(sheet: Sheet) -> int:
    """The least that it would take to type all that has no limit of its own, as the names have."""
    texts = [*sheet.notes, *sheet.gifts, *sheet.faults, sheet.psionic_attribute]
    texts += [text for trait in sheet.traits for text in (trait.remark, trait.difficulty)]
    texts += [text for power in sheet.powers for text in (power.remark, " ".join(power.marks))]
    blanks = sheet.notes.count("") + sheet.gifts.count("") + sheet.faults.count("")
    return blanks + sum(len(text.encode(errors="replace")) + 1 for text in texts if text)


def _is_sound(archive: Archive) -> bool:
    """Anyone can make a checksum, so the content is held to the limits too."""
    turn = archive.fight.state.turn if archive.fight else None
    if turn and (turn.fight != THIS_FIGHT or turn.slot is None or not 0 < turn.round <= limits.POOL):
        return False
    heroes = [entry for entry in archive.characters if not entry.npc] + [
        gone.entry for gone in archive.departed
    ]
    return (
        len(archive.standings) == len(archive.characters)
        and all(map(_is_sound_entry, archive.characters))
        and all(map(_is_plausible, archive.standings))
        and all(_is_sound_entry(gone.entry) and not gone.entry.npc for gone in archive.departed)
        and all(
            gone.entry.sheet is None and _is_plausible(Standing(gone.condition)) for gone in archive.departed
        )
        and _have_names_of_their_own(archive.characters)
        and _have_names_of_their_own(heroes)
    )


def _have_names_of_their_own(entries: Sequence[Entry]) -> bool:
    return len({fold(entry.name) for entry in entries}) == len(entries)


def _is_sound_entry(entry: Entry) -> bool:
    owner = entry.owner
    return (
        (entry.sheet.name == entry.name if entry.sheet else not entry.npc)
        and len(entry.pools) <= 2 * limits.TRAITS  # a sheet's own, and those that play has made
        and all(0 <= amount <= limits.POOL for amount in entry.pools.values())
        and 0 <= entry.earned <= limits.POOL * A_GIFT
        and all(len(name) <= 2 * limits.NAME for name in entry.pools)
        and (owner is None or (owner.isdecimal() and len(owner) < 20 and int(owner) < 2**63))
    )


def _is_plausible(standing: Standing) -> bool:
    condition = standing.condition
    numbers = [condition.stun_points, standing.initiative or 0, *(levels for _, levels in condition.drains)]
    numbers += [number for tag in condition.tags for number in (tag.mod, tag.level, tag.defence, tag.unarmed)]
    numbers += [wound.true_damage or 0 for wound in condition.rested]
    return (
        (len(condition.wounds), len(condition.stun)) == (len(WOUND_LEVELS), len(STUN_LEVELS))
        and all(0 <= marks <= 99 for marks in condition.wounds + condition.stun)
        and len(condition.each_wound) == sum(condition.wounds)
        and all(0 <= wound.minutes <= limits.POOL for wound in condition.rested)
        and all(abs(number) <= limits.POOL for number in numbers)
        and all(0 <= (tag.wound or 0) < len(WOUND_LEVELS) for tag in condition.tags)
        and len(condition.tags) <= limits.TRAITS
        and all(len(tag.text) <= limits.NAME for tag in condition.tags)
        and all(tag.upkeep.every > 0 and tag.upkeep.cost >= 0 for tag in condition.tags if tag.upkeep)
    )
