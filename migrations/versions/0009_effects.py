"""Give each stored event its effects: from what its report tells, and for the rest from what it changed."""

import json
import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

import sqlalchemy as sa
from alembic import op

from migrations.batches import event_batches

revision = "0009"
down_revision = "0008"

Json = dict[str, Any]
_WOUNDS = ["Scratch", "Hurt", "Very Hurt", "Incapacitated", "Near Death"]
_STUN = ["Shocked", "In Pain", "Stunned", "Unconscious"]
_CURES: dict[str, str | int] = {name.lower(): name for name in (*_WOUNDS, *_STUN, "all", "stun", "scratches")}
_CURES |= {"good": 1, "great": 2, "superb": 3}
_MINUTES = {"mo": 43_200, "m": 1, "h": 60, "n": 480, "d": 1_440, "w": 10_080}  # by how a unit begins
_UPDATE = sa.text("UPDATE events SET effects = :effects, report = :report WHERE seq = :seq")


def upgrade() -> None:
    op.add_column("events", sa.Column("effects", sa.Text))
    query = sa.text("SELECT DISTINCT parent_id FROM events WHERE parent_id IS NOT NULL")
    history = _History(set(op.get_bind().scalars(query)))
    for events in event_batches("table_id", "parent_id", "is_change", "report", "inputs", "changes"):
        rows = []
        for event in events:
            report = json.loads(event.report)
            effects = history.effects_of(event, report)
            _drop_what_effects_now_hold(report)
            rows.append(
                {"seq": event.seq, "effects": _dumps(effects) if effects else None, "report": _dumps(report)}
            )
        op.get_bind().execute(_UPDATE, rows)


def _dumps(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _drop_what_effects_now_hold(report: Json) -> None:
    for note in _notes(report):
        if note["fact"]["kind"] in ("marked", "healed"):
            note["fact"].pop("box", None)
            note["fact"].pop("cure", None)
    for undone in report.get("undid", ()):
        _drop_what_effects_now_hold(undone)


def _notes(report: Json) -> list[Json]:
    return [*filter(None, [report.get("headline")]), *report.get("notes", ())]


class _History:
    """Follows the events, oldest first."""

    def __init__(self, parent_ids: set[int]) -> None:
        self._parent_ids = parent_ids
        self._turns: dict[int, Json] = {}  # by table
        self._starts: dict[tuple[int, str], Json] = {}  # by action and character, the condition that it found

    def effects_of(self, event: Any, report: Json) -> list[Json]:
        """This also gives each note that tells of an effect that effect's key."""
        changes, inputs = json.loads(event.changes), json.loads(event.inputs or "{}")
        passing = self._follow_fight(event.table_id, changes)
        if not event.is_change:
            return []
        turn = self._turns.get(event.table_id, {})
        if event.parent_id and not inputs.get("new_defences"):
            turn = inputs.get("now", turn)
        conditions = {change["subject"]: change for change in changes if change["kind"] == "condition"}
        told = _told_by(report)
        effects: list[Json] = [{"effect": effect} for effect in passing]
        for who in conditions if event.parent_id else {**conditions, **told}:
            change, own = conditions.get(who, {}), told.get(who, [])
            before, after = change.get("before") or {}, change.get("after") or {}
            if event.parent_id and not _takes_anew(inputs, who):
                before = self._starts.setdefault((event.parent_id, who), before)
                effects.append({"effect": {"kind": "replace earlier"}, "who": who})
            elif event.parent_id or event.id in self._parent_ids:
                self._starts[event.parent_id or event.id, who] = before
            untold = _untold(before, after, {applied["effect"]["kind"] for applied in own}, bool(passing))
            own += [{"effect": effect} for effect in untold]
            own.sort(key=lambda applied: applied["effect"]["kind"] == "ease pain")  # once its tag has gone
            for applied in own:
                effects.append(applied | {"who": who, "turn": turn})
        return effects

    def _follow_fight(self, table_id: int, changes: list[Json]) -> list[Json]:
        """Returns the effect on everyone of a turn or a fight that has ended."""
        for change in changes:
            if change["kind"] != "fight":
                continue
            before, after = change.get("before"), change.get("after")
            self._turns[table_id] = after["turn"] if after else {}
            if before and not after:
                return [{"kind": "fight over"}]
            if before and after and before["turn"].get("slot") and before["turn"] != after["turn"]:
                return [{"kind": "expire", "ending": before["turn"]}]
        return []


def _takes_anew(inputs: Json, who: str) -> bool:
    defences = inputs.get("defences", [])
    latest = defences[len(defences) - inputs.get("new_defences", 0) :]
    return any(who in defence.get("conditions", {}) for defence in latest)


def _told_by(report: Json) -> dict[str, list[Json]]:
    """By character."""
    told: dict[str, list[Json]] = {}
    for volley in report.get("volleys", ()):
        for blow in volley["blows"]:
            if blow.get("damage") and not volley.get("effect"):
                hit = {"kind": "hit", "harm": blow["damage"].get("harm", {})}
                told.setdefault(blow["target"]["id"], []).append({"effect": hit, "key": blow["key"]})
    for note in _notes(report):
        patient = note.get("other" if note["fact"]["kind"] == "treated" else "who")
        if patient and (effect := _effect_in(note, report)):
            own = told.setdefault(patient["id"], [])
            count = 1 + sum(applied["effect"]["kind"] == effect["kind"] for applied in own)
            note["effect"] = f"{effect['kind']}:{patient['id']}:{count}"
            own.append({"effect": effect, "key": note["effect"]})
    return told


def _effect_in(note: Json, report: Json) -> Json | None:
    match note["fact"]:
        case {"kind": "marked", "harm": dict(harm)}:
            return {"kind": "hit", "harm": harm}
        case {"kind": "marked", "box": str(box)} | {"kind": "marked", "marks": [box, *_]} if (
            box in _WOUNDS + _STUN
        ):
            return {"kind": "mark box", "box": box}
        case {"kind": "healed", "cure": str(cure)} if cure.lower() in _CURES:
            return {"kind": "heal", "cure": _CURES[cure.lower()]}
        case {"kind": "treated", "levels": levels}:
            return {"kind": "treatment", "levels": levels}
        case {"kind": "pain eased"}:
            return {
                "kind": "ease pain",
                "rested_minutes": _minutes_in(report.get("title", {}).get("length", "")),
            }
        case {"kind": "power came on"}:
            return {"kind": "come on"}
        case {"kind": "tried to wake", "result": "woke" | "stirred"}:
            return {"kind": "rouse"}
        case {"kind": "took recovery", "worked": True}:
            return {"kind": "ease"}
        case {"kind": "stun wore off"} if note is report.get("headline"):
            return {"kind": "shake off"}
        case {"kind": "rested"} if minutes := _minutes_in(report.get("title", {}).get("length", "")):
            return {"kind": "rest", "minutes": minutes}
    return None


def _minutes_in(length: str) -> int:
    minutes = 0
    for whole, part, unit in re.findall(
        r"(?:(\d+)(?:[.,](\d\d?))? ?|\ban? |\bone )(mo|[mhndw])", length.lower()
    ):
        hundredths = int(whole or 1) * 100 + int(part.ljust(2, "0"))
        minutes += hundredths * _MINUTES[unit] // 100
    return minutes


def _untold(before: Json, after: Json, told: set[str], time_passes: bool) -> Iterator[Json]:
    """Effects for the differences that those of the `told` kinds don't account for."""
    if not told - {"come on"}:
        was_roused = _track(after, "stun")[3] < _track(before, "stun")[3]
        if time_passes and was_roused:
            yield {"kind": "rouse"}
        elif not time_passes:
            yield from _stun_changes(before, after)
        yield from _wound_changes(before, after)
    if not told:
        was_off, now_off = before.get("powers_off", []), after.get("powers_off", [])
        for power in dict.fromkeys([*was_off, *now_off]):
            if (power in was_off) != (power in now_off):
                yield {"kind": "switch", "power": power, "is_on": power in was_off}
    if before.get("drains") and not after.get("drains") and "rest" not in told:
        yield {"kind": "rest", "minutes": 0}
    for trait, levels in after.get("drains", ()):
        if more := levels - dict(before.get("drains", ())).get(trait, 0):
            yield {"kind": "drain", "trait": trait, "levels": more}
    if "come on" not in told:
        yield from _tag_changes(before.get("tags", []), after.get("tags", []))


def _track(condition: Json, name: str) -> list[int]:
    return list(condition.get(name, [0] * len(_WOUNDS)))


def _boxes(names: list[str], more: list[int], fewer: list[int]) -> list[str]:
    """The boxes that only the first track has marked, worst first."""
    boxes = []
    for name, in_first, in_second in zip(names, more, fewer, strict=False):
        boxes += [name] * (in_first - in_second)
    return boxes[::-1]


def _stun_changes(before: Json, after: Json) -> Iterator[Json]:
    was, now = _track(before, "stun"), _track(after, "stun")
    points = after.get("stun_points", 0) - before.get("stun_points", 0)
    if points > 0:
        yield {"kind": "hit", "harm": {"stun": points}}
    elif (sum(was) > 1 or points < -1) and not any(now) and not after.get("stun_points"):
        yield {"kind": "heal", "cure": "stun"}
    elif now[3] < was[3] and (now[3] or now[2] > was[2]):
        yield {"kind": "rouse"}
    elif points == -1:
        yield {"kind": "ease"}
    else:
        yield from ({"kind": "heal", "cure": box} for box in _boxes(_STUN, was, now))
        if not points:
            yield from ({"kind": "mark box", "box": box} for box in _boxes(_STUN, now, was))


def _wound_changes(before: Json, after: Json) -> Iterator[Json]:
    """Where boxes were both cleared and marked, the wounds were lowered."""
    was, now = _track(before, "wounds"), _track(after, "wounds")
    cleared, marked = _boxes(_WOUNDS, was, now), _boxes(_WOUNDS, now, was)
    if cleared and marked and (levels := _WOUNDS.index(cleared[0]) - _WOUNDS.index(marked[0])) > 0:
        yield {"kind": "heal", "cure": levels}
        return
    for old, new in zip_longest(cleared, marked):
        if old:
            yield {"kind": "heal", "cure": old}
        if new:
            yield {"kind": "mark box", "box": new}


def _tag_changes(before: list[Json], after: list[Json]) -> Iterator[Json]:
    begun = [tag for tag in after if tag not in before]
    for old in before:
        if old in after:
            continue
        new = next((tag for tag in begun if tag["text"] == old["text"]), None)
        if new is None:
            yield {"kind": "end tags", "tags": [old]}
            continue
        begun.remove(new)
        if old.get("upkeep") and old["upkeep"] != new.get("upkeep"):
            yield {"kind": "keep up", "was": [old], "now": [new], "paid": old["upkeep"]["cost"]}
        else:
            yield {"kind": "change tags", "was": [old], "now": [new]}
    if begun:
        yield {"kind": "add tags", "tags": begun}
