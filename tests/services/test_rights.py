import pytest

from models.pieces import PRESENCE
from rules.errors import Refusal
from tests.services.server import BLAZE, BORROWER, GM, IVY, OWNER, PEOPLE, PLAYER, RIME, WANDERER


def gms(server):
    return {member for member in PEOPLE if server.request(member).rights.is_gm}


def test_whoever_manages_the_channel_is_gm_until_one_is_appointed(server):
    assert gms(server) == {GM}
    server.appoint(f"member:{PLAYER}")
    assert gms(server) == {PLAYER}


def test_any_one_appointed_role_makes_a_gm(server):
    server.appoint("role:7")
    assert server.request(PLAYER, roles=(6, 7)).rights.is_gm
    assert not server.request(PLAYER, roles=(6,)).rights.is_gm
    assert gms(server) == set()


def test_managers_and_gms_may_appoint(server):
    server.appoint(f"member:{PLAYER}")
    assert {member for member in PEOPLE if server.request(member).rights.may_appoint} == {GM, PLAYER}


def test_a_refusal_tells_each_person_their_way_to_a_gm(server):
    server.appoint(f"member:{PLAYER}")
    server.request(PLAYER).rights.require_gm("heal")
    with pytest.raises(Refusal, match=r"Only a GM of this table can heal\. Appoint yourself"):
        server.request(GM).rights.require_gm("heal")
    with pytest.raises(Refusal, match=r"Only a GM of this table can heal\. Ask one"):
        server.request(OWNER).rights.require_gm("heal")


def test_nobody_acts_as_gm_outside_a_server(server):
    with pytest.raises(Refusal, match="There is no table here"):
        server.request(GM, server_id=None).rights.require_gm("heal")


@pytest.mark.parametrize(
    ("ref", "play", "may_play"),
    [
        (BLAZE, {OWNER, BORROWER}, {OWNER, BORROWER, GM}),
        (IVY, {PLAYER}, {PLAYER, GM}),
        (WANDERER, {OWNER}, {OWNER}),
        (RIME, set(), {GM}),
    ],
)
def test_who_may_play(server, ref, play, may_play):
    character = server.character(ref)
    assert {member for member in PEOPLE if server.request(member).rights.plays(character)} == play
    assert {member for member in PEOPLE if server.request(member).rights.may_play(character)} == may_play
    for member in may_play:
        server.request(member).rights.require_may_play(character)


@pytest.mark.parametrize("seat", ["guest", "left"])
def test_a_gm_may_not_play_a_guest_or_one_who_has_left(server, seat):
    server.put(PRESENCE, IVY.id, seat)
    assert not server.request(GM).rights.may_play(server.character(IVY))


@pytest.mark.parametrize(
    ("member", "ref", "because"),
    [
        (GM, WANDERER, "Wanderer hasn't joined this table"),
        (PLAYER, BLAZE, "Blaze is not your character. Their player can lend"),
        (PLAYER, RIME, "Rime is not your character. Ask a GM"),
    ],
)
def test_one_who_may_not_play_may_not_edit_either(server, member, ref, because):
    rights = server.request(member).rights
    for require in (rights.require_may_play, rights.require_may_edit):
        with pytest.raises(Refusal, match=because):
            require(server.character(ref))


@pytest.mark.parametrize(("member", "ref"), [(OWNER, BLAZE), (OWNER, WANDERER), (GM, BLAZE), (GM, RIME)])
def test_owners_and_gms_may_edit(server, member, ref):
    server.request(member).rights.require_may_edit(server.character(ref))


def test_a_borrower_may_not_edit(server):
    with pytest.raises(Refusal, match="Blaze is only lent to you"):
        server.request(BORROWER).rights.require_may_edit(server.character(BLAZE))
