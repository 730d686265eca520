"""Which kinds of stored thing a campaign holds, and which kinds of control it leaves to be pressed."""

import json
import sqlite3
from contextlib import closing, suppress

from models.facts.fact import FACTS
from models.piece_kinds import KINDS
from services.core.questions import QUESTIONS
from services.history.actions import ACTIONS
from tests.formats.format_3 import name_of, values_under
from tests.formats.generating_3.campaign import action_of
from views.controls.control import CONTROLS

# Only a campaign that began under format 1 has these, so they are in that format's fixture.
OF_FORMAT_1 = {
    "pieces": {"earned earlier"},
    "actions": {"trial"},
    "facts": {"sentence", "labelled numbers"},
    "controls": {"instead"},
}
# An ask rolls nothing itself, and no character makes the roll for a spoken name.
TAKE_NO_POINT = {"ask", "spoken name"}


def rows(path, table):
    with closing(sqlite3.connect(path)) as database:
        database.row_factory = sqlite3.Row
        return [dict(row) for row in database.execute(f"SELECT * FROM {table} ORDER BY rowid")]


def lacking(path, steps):
    """By sort of thing: how many kinds there are, and those that the campaign lacks."""
    events = rows(path, "events")
    actions = {event["card_id"]: json.loads(event["inputs"])["name"] for event in events if event["inputs"]}
    notes = [json.loads(event[column] or "null") for event in events for column in ("report", "echo")]
    controls = [name_of(step) for step in steps if "command" not in step]
    points = [int(control.split(":")[2]) for control in controls if action_of(control) == "spend"]
    wanted_and_held = {
        "pieces": (KINDS, {row["kind"] for row in rows(path, "pieces") if row["value"]}),
        "actions": (ACTIONS, {json.loads(event["inputs"])["name"] for event in events if event["inputs"]}),
        "questions": (QUESTIONS, {kind for row in rows(path, "questions") for kind in _kinds_of(row)}),
        "points": (set(ACTIONS) - TAKE_NO_POINT - OF_FORMAT_1["actions"], {actions[card] for card in points}),
        "controls": (CONTROLS, set(map(action_of, controls))),
        "facts": (FACTS, set(values_under("kind", notes))),
    }
    found = {}
    for sort, (kinds, held) in wanted_and_held.items():
        wanted = set(kinds) - OF_FORMAT_1.get(sort, set())
        found[sort] = len(wanted), sorted(wanted - held)
    return found


def _kinds_of(question):
    """A question's row doesn't name its kind, so it is known by its shape."""
    for kind, codec in QUESTIONS.items():
        with suppress(ValueError):
            codec.loads(question["about"])
            yield kind
