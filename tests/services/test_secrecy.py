from dataclasses import replace

import pytest

from models.facts.conditions import ConditionIs
from models.facts.history import ChangedElsewhere, PointSpent, RolledAsAsked, Subject, Undone, Withheld
from models.reports import Note, Report
from rules.character import CharacterRef
from rules.combat.attack import Blow, Damage, Volley
from rules.combat.harm import Harm
from rules.effects import Marks
from rules.mods import mods
from rules.rolls import Check, Handful, Roll
from rules.table_rules import TableRules
from services.history.secrecy import for_players
from tests.services.server import BLAZE, IVY, NIGHTJAR, RIME, as_loaded

SOMETHING = CharacterRef("", "Something", npc=True)
PUBLIC_NUMBERS = TableRules(npc_numbers="public")

HURT = ConditionIs(("Hurt",))
POINT, VEILED_POINT = PointSpent("plus", left=2), PointSpent("plus", left=None)
ALL_SECRET = ChangedElsewhere("psp", by=-3)

DAMAGE = Damage(mods(("armour", 3)), 4, Harm(stun=3, wounds=1, force=7), graze=True)
MARKS = Marks(stun=1, wound=0, levels_lost=3, dropped=("Halo",), now=("In Pain",))


@pytest.fixture
def shown(server):
    """What players get of a report."""
    return lambda report: for_players(server.table, report)


def roll(by):
    return Roll("key", by, "Dodge", level=2, dice=(Handful((1, 0, 0, 1)),), mods=mods(("hurt", -1)))


def veiled(by, trait=""):
    return Roll(by=by, trait=trait, veiled=True)


def check(by):
    return Check(roll(by), difficulty=1, margin=2, verdict="success")


def contest(by, against):
    return Check(roll(by), against=roll(against), margin=2, verdict="success")


def hit(target):
    return Blow("key", target, None, hit=True, damage=DAMAGE, marks=MARKS)


def miss(target):
    return Blow("key", target, None, hit=False)


def volley(attacker, *blows, **more):
    return Volley(attacker, "Lance", roll(attacker), blows, potential=mods(("Lance", 5)), **more)


def attack(attacker, *blows, **more):
    return Report(volleys=(volley(attacker, *blows, **more),))


# Audiences


@pytest.mark.parametrize("audience", ["table", "caller"])
def test_a_report_of_heroes_is_shown_whole(shown, audience):
    report = Report(
        Note(POINT, BLAZE, other=IVY),
        notes=(Note(ALL_SECRET, IVY, check=check(IVY)),),
        check=contest(BLAZE, IVY),
        volleys=(volley(BLAZE, hit(IVY)),),
        title=Subject("damage"),
        comment="for the rooftop",
        audience=audience,
        offers=("again",),
        calls=(IVY,),
    )
    assert shown(report) == report


def test_a_report_for_gms_leaves_no_trace(shown):
    assert shown(Report(Note(HURT, BLAZE), audience=as_loaded("gm"))) is None


def test_a_secret_roll_shows_only_who_rolled(shown):
    secret = Report(check=check(BLAZE), comment="sneaking", audience=as_loaded("stub"))
    assert shown(secret) == Report(Note(Withheld("secret roll"), BLAZE), audience="stub")
    assert shown(replace(secret, check=None)) == Report(Note(Withheld("secret roll")), audience="stub")


def test_an_undo_shows_only_what_players_saw(shown):
    seen, unseen = Report(Note(POINT, RIME)), Report(Note(HURT, NIGHTJAR))
    assert shown(Report(Note(Undone()), undid=(seen, unseen))) == Report(
        Note(Undone()), undid=(Report(Note(VEILED_POINT, RIME)),)
    )
    assert shown(Report(Note(Undone()), undid=(unseen,))) is None


# Then and now


def test_an_npcs_numbers_show_only_if_they_were_public_and_still_are(server, shown):
    made_in_public, made_in_private = (
        Report(Note(POINT, RIME), rules=PUBLIC_NUMBERS),
        Report(Note(POINT, RIME)),
    )
    assert shown(made_in_public).headline.fact == VEILED_POINT
    server.make_npc_numbers_public()
    assert shown(made_in_public).headline.fact == POINT
    assert shown(made_in_private).headline.fact == VEILED_POINT


def test_an_npc_is_left_out_if_it_was_hidden_or_is_now(server, shown):
    assert shown(Report(Note(HURT, replace(RIME, hidden=True)))) is None
    server.hide(RIME)
    assert shown(Report(Note(HURT, RIME))) is None


def test_a_hidden_npcs_numbers_are_secret_even_where_others_are_public(server, shown):
    server.make_npc_numbers_public()
    report = Report(check=contest(RIME, NIGHTJAR), rules=PUBLIC_NUMBERS)
    assert shown(report).check == Check(roll(RIME), against=veiled(SOMETHING), verdict="success")


# Notes


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        (Note(HURT, RIME), Note(HURT, RIME)),
        (Note(POINT, RIME), Note(VEILED_POINT, RIME)),
        (Note(POINT), Note(VEILED_POINT)),
        (Note(ALL_SECRET, RIME), None),
        (Note(ALL_SECRET), None),
        (Note(HURT, NIGHTJAR), None),
        (Note(HURT, NIGHTJAR, other=NIGHTJAR), None),
        (Note(POINT, NIGHTJAR, other=IVY), Note(VEILED_POINT, SOMETHING, other=IVY)),
        (Note(POINT, IVY, other=NIGHTJAR), Note(POINT, IVY, other=SOMETHING)),
        (
            Note(RolledAsAsked(), RIME, check=check(RIME)),
            Note(RolledAsAsked(), RIME, check=Check(veiled(RIME, "Dodge"), verdict="success")),
        ),
    ],
)
def test_what_is_left_of_a_note(shown, note, expected):
    assert shown(Report(notes=(note,))) == (Report(notes=(expected,)) if expected else None)


def test_a_title_loses_its_secrets(shown):
    assert shown(Report(notes=(Note(HURT, IVY),), title=POINT)).title == VEILED_POINT


def test_a_hidden_npc_is_not_called_on(shown):
    assert shown(Report(Note(HURT, IVY), calls=(NIGHTJAR, IVY, RIME))).calls == (IVY, RIME)


def test_aiming_at_a_hidden_npc_leaves_no_trace(shown):
    assert shown(Report(Note(HURT, BLAZE, other=NIGHTJAR), notes=(Note(POINT, BLAZE),))) is None


@pytest.mark.parametrize(
    "deed",
    [
        Report(Note(HURT, NIGHTJAR)),
        Report(Note(HURT, NIGHTJAR), check=check(NIGHTJAR)),
        Report(check=check(NIGHTJAR)),
        Report(check=contest(NIGHTJAR, None)),
        Report(check=contest(NIGHTJAR, NIGHTJAR)),
    ],
)
def test_all_that_shows_of_a_hidden_npcs_deed_is_what_it_did_to_others(shown, deed):
    deed = replace(deed, comment="from the shadows", offers=("again",))
    assert shown(deed) is None
    notes = (Note(HURT), Note(HURT, NIGHTJAR), Note(HURT, IVY))
    assert shown(replace(deed, notes=notes)) == Report(notes=(Note(HURT, IVY),))


def test_a_hidden_npc_that_acts_on_someone_is_something(shown):
    assert shown(Report(Note(HURT, NIGHTJAR, other=IVY))) == Report(Note(HURT, SOMETHING, other=IVY))


# Rolls


@pytest.mark.parametrize(
    ("rolled", "expected"),
    [
        (check(BLAZE), check(BLAZE)),
        (check(None), check(None)),
        (check(RIME), Check(veiled(RIME, "Dodge"), verdict="success")),
        (contest(RIME, IVY), Check(veiled(RIME, "Dodge"), against=roll(IVY), verdict="success")),
        (contest(IVY, RIME), Check(roll(IVY), against=veiled(RIME), verdict="success")),
        (contest(IVY, NIGHTJAR), Check(roll(IVY), against=veiled(SOMETHING), verdict="success")),
        (contest(NIGHTJAR, IVY), Check(veiled(SOMETHING), against=roll(IVY), verdict="success")),
    ],
)
def test_an_npcs_roll_shows_only_its_verdict(shown, rolled, expected):
    assert shown(Report(check=rolled)) == Report(check=expected)


# Attacks


@pytest.mark.parametrize(("levels_lost", "levels_shown"), [(0, 0), (1, 1), (3, 1)])
def test_a_blow_on_an_npc_shows_its_marks_but_no_damage(shown, levels_lost, levels_shown):
    blow = replace(hit(RIME), check=contest(BLAZE, RIME), marks=replace(MARKS, levels_lost=levels_lost))
    expected = Blow(
        "key",
        RIME,
        Check(roll(BLAZE), against=veiled(RIME), verdict="success"),
        hit=True,
        marks=Marks(stun=1, wound=0, levels_lost=levels_shown, now=("In Pain",)),
    )
    assert shown(attack(BLAZE, blow)) == attack(BLAZE, expected)


@pytest.mark.parametrize(("attacker", "called", "weapon"), [(RIME, RIME, "Lance"), (NIGHTJAR, SOMETHING, "")])
def test_an_npcs_attack_shows_only_the_harm_done(shown, attacker, called, weapon):
    report = attack(attacker, hit(IVY), miss(BLAZE), effect=True, counter=True, lacks_skill=True)
    blow = replace(hit(IVY), damage=Damage((), 4, Harm(stun=3, wounds=1)))
    expected = Volley(called, weapon, None, (blow, miss(BLAZE)), effect=True, counter=True)
    assert shown(report) == Report(volleys=(expected,))


def test_an_attack_on_a_hidden_npc_alone_leaves_no_trace(shown):
    assert shown(replace(attack(BLAZE, hit(NIGHTJAR)), notes=(Note(POINT, BLAZE),))) is None


def test_a_hidden_target_is_left_out_of_an_area_attack(shown):
    assert shown(attack(BLAZE, hit(NIGHTJAR), hit(IVY))) == attack(BLAZE, hit(IVY))


def test_no_damage_roll_shows_where_only_a_hidden_npc_was_hit(shown):
    report = attack(BLAZE, hit(NIGHTJAR), miss(IVY), pieces=("a damage roll",))
    assert shown(report) == Report(volleys=(Volley(BLAZE, "Lance", roll(BLAZE), (miss(IVY),)),))


def test_the_damage_roll_shows_where_anyone_in_sight_was_hit(shown):
    report = attack(BLAZE, miss(RIME), hit(IVY), pieces=("a damage roll",))
    assert shown(report) == report
