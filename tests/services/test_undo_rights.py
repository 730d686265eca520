import pytest

from models.events import Change, Event
from models.pieces import PRESENCE
from models.reports import Report
from rules.errors import Refusal
from services.history.undo_rights import has_hold, require_right, require_rights_to_chain
from tests.services.server import (
    BORROWER,
    GM,
    IVY,
    OTHER_TABLE,
    OWNER,
    PEOPLE,
    PLAYER,
    SERVER,
    TABLE,
    as_loaded,
)

GMS_ONLY = "Only a GM can undo that"


def change(kind, subject, before=None, after=None):
    return Change(as_loaded(kind), TABLE, subject, before, after)


def event(member_id, *changes, own=True, table_id=TABLE):
    return Event(1, SERVER, table_id, table_id, member_id, 0, 1, Report(), own=own, changes=changes)


BLAZES_EDIT, IVYS_EDIT = change("sheet", "blaze"), change("sheet", "ivy")
WANDERERS_EDIT = change("sheet", "wanderer")


@pytest.mark.parametrize(
    ("changes", "holders"),
    [
        ([BLAZES_EDIT], {OWNER, BORROWER, GM}),
        ([change("pool", "ivy:fudge")], {PLAYER, GM}),
        ([WANDERERS_EDIT], {OWNER}),
        ([change("pool", "wanderer:fudge")], {OWNER}),
        ([change("condition", "wanderer")], {OWNER, GM}),
        ([change("sheet", "rime")], {GM}),
        ([change("rules", "")], {GM}),
        ([change("link", str(TABLE))], {GM}),
        ([BLAZES_EDIT, IVYS_EDIT], {GM}),
    ],
)
def test_who_has_a_hold_on_a_change(server, changes, holders):
    assert {member for member in PEOPLE if has_hold(server.request(member), event(GM, *changes))} == holders


@pytest.mark.parametrize("seat", ["guest", "left"])
def test_a_gm_has_no_hold_on_the_sheet_of_a_guest_or_one_who_has_left(server, seat):
    server.put(PRESENCE, IVY.id, seat)
    assert not has_hold(server.request(GM), event(GM, IVYS_EDIT))


def test_a_gm_undoes_anyones_change_to_those_who_have_joined(server):
    require_right(server.request(GM), event(OWNER, change("pool", "blaze:fudge", 2, 1), own=False))
    with pytest.raises(Refusal, match="a character who isn't at this table"):
        require_right(server.request(GM), event(OWNER, WANDERERS_EDIT))


@pytest.mark.parametrize(
    "refused",
    [
        pytest.param(event(BORROWER, BLAZES_EDIT), id="made by the borrower"),
        pytest.param(event(GM, BLAZES_EDIT), id="made by a GM"),
        pytest.param(event(None, BLAZES_EDIT), id="made by one who has erased their data"),
        pytest.param(event(OWNER, BLAZES_EDIT, own=False), id="not their own to undo"),
        pytest.param(event(OWNER, IVYS_EDIT), id="no longer their character"),
    ],
)
def test_a_player_undoes_only_their_own(server, refused):
    with pytest.raises(Refusal, match=GMS_ONLY):
        require_right(server.request(OWNER), refused)


@pytest.mark.parametrize(
    "changes",
    [
        [change("pool", "blaze:fudge", 2, 1)],
        [change("pool", "blaze:fudge", 1, 0)],
        [change("pool", "blaze:fudge", 1, None)],
        [change("pool", "blaze:Arrows", 2, 1), change("pool", "blaze:fudge", 1, 2)],
        [change("pool", "blaze:Arrows", 2, 1), change("condition", "blaze")],
        [change("pool", "blaze:ep", 6, 2), BLAZES_EDIT],
    ],
)
def test_a_player_cannot_undo_spending(server, changes):
    with pytest.raises(Refusal, match="That spent from a pool"):
        require_right(server.request(OWNER), event(OWNER, *changes))


@pytest.mark.parametrize(
    "changes",
    [
        [BLAZES_EDIT],
        [change("pool", "blaze:Arrows", 1, 2)],
        [change("pool", "blaze:Arrows", None, 0)],
        [change("pool", "blaze:Arrows", 0, None)],
        [change("pool", "blaze:Arrows", 20, 10), BLAZES_EDIT],  # it shrank along with the sheet
        [change("pool", "blaze:Sleep", 2, 1), BLAZES_EDIT],
        [change("seat", "blaze", "left", "joined")],
        [change("condition", "blaze", {"stun": [1]}, {})],
    ],
)
def test_a_player_undoes_what_spent_nothing(server, changes):
    require_right(server.request(OWNER), event(OWNER, *changes))


async def test_a_chain_takes_the_right_to_every_change_in_it(server):
    own = event(OWNER, BLAZES_EDIT)
    await require_rights_to_chain(server.request(OWNER), [own, own])
    with pytest.raises(Refusal, match=r"you can't undo builds on that\. Ask a GM"):
        await require_rights_to_chain(server.request(OWNER), [own, event(GM, BLAZES_EDIT)])
    with pytest.raises(Refusal, match=r"you can't undo builds on that\. Their player"):
        await require_rights_to_chain(server.request(GM), [own, event(OWNER, WANDERERS_EDIT)])


@pytest.mark.parametrize("table_id", [TABLE - 1, OTHER_TABLE])
async def test_a_chain_stops_at_another_table(server, table_id):
    chain = [event(OWNER, BLAZES_EDIT, table_id=table_id), event(OWNER, BLAZES_EDIT)]
    with pytest.raises(Refusal, match="A later change at another table"):
        await require_rights_to_chain(server.request(GM), chain)
