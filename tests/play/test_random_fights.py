"""Random fights through the services: tracks keep to their boxes, and every undo and redo is exact."""

import asyncio
import json
import os
import random
import tempfile
from collections import Counter
from itertools import count

from hypothesis import seed as seeded
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from models.pieces import AWAITED
from rules.errors import Refusal
from rules.text.names import key_of
from services.characters import awards, new_npcs, npcs, sheets
from services.core.caller import Caller, Where
from services.fights import (
    attack,
    board_presses,
    board_queries,
    damage_and_heal,
    defence_answers,
    fight_commands,
    foes,
    power_switch,
    recuperation,
    stances,
    tag_command,
    treat_command,
    turn_commands,
)
from services.fights.attack_order import AttackOrder
from services.game import Game
from services.history import fudge_points, redo, undo
from services.history.reply import Reply
from services.history.undo_ways import UndoOffer
from services.tables import export, house_rules
from supplements.fadad.hooks import FadadHooks
from supplements.fadad.services import duel, mind, psi
from tests.characters import BLAZE, GOON, IVY, RIME, SEER
from tests.play.minds import POWERS
from tests.scratch_databases import read_without_a_thread
from views.cards.card import card_message
from views.live_board import live_board_message
from views.undo_offer import offer_message

GM = 1
SEEN = Counter()  # so that a run which never tried something can't pass for one that did
HEROES = ["Blaze", "Ivy", "Seer"]
TRICKS = (
    "; Medicine: Good; alteration Wither Great, lowers Damage Capacity 2, 1 round; Pool: Shells 2"
    "; attack Cannon +4, unreliable, takes a round, uses Shells; defense Frost +1, unreliable, takes a round"
)
WAYS = st.sampled_from(["only", "rewind"])
NAMES = st.sampled_from(["Blaze", "Ivy", "Seer", "Rime", "Goon", "Goon 1"])


async def awaited_pieces(request):
    return dict(request.table.state.all(AWAITED, request.table.id))


async def standing_changes(request):
    return await request.ledger.changes_after(0, request.table.id)


async def latest_undo(request):
    return (await request.ledger.history(request.table.id, None, 1))[0].id


def says_something(card):
    message = card_message(card)
    return message.title or any(message.lines)


class Fights(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.loop, self.folder = asyncio.new_event_loop(), tempfile.TemporaryDirectory()
        self.ids, self.cards, self.start = count(1), [], None
        self.moments = {}  # by card, the state just before it, while no undo has reached behind it
        self.known_state = None  # until the next call

    def call(self, service, *arguments, member=GM):
        self.known_state = None
        return self.loop.run_until_complete(self.game.change(self.caller(member), service, *arguments))

    def read(self, service):
        return self.loop.run_until_complete(self.game.look(self.caller(GM), service))

    def caller(self, member):
        return Caller(next(self.ids), 0, member, 1, Where(1, manages=member == GM))

    def attempt(self, service, *arguments, member=GM):
        before = self.state()
        try:
            reply = self.call(service, *arguments, member=member)
        except Refusal:
            assert self.state() == before
            return
        if not isinstance(reply, Reply):  # a question
            assert self.state() == before
            return
        for card in filter(None, (reply.public, reply.private)):
            assert says_something(card)
            self.cards.append(card.id)
            self.moments.setdefault(card.id, before)
        for edit in reply.edits:
            assert says_something(edit.public)

    def state(self):
        if self.known_state is None:
            document = json.loads(self.read(export.export_table))
            self.known_state = document | {"checksum": None, "awaited": self.read(awaited_pieces)}
        return self.known_state

    @initialize(
        seed=st.integers(0, 999),
        stun=st.sampled_from(["track", "tally", "attribute", "off"]),
        order=st.sampled_from(["sides", "initiative"]),
        combat=st.sampled_from(["alternating", "simultaneous"]),
        outnumbered=st.sampled_from(["off", "on"]),
        ranged=st.sampled_from(["dodged", "unopposed"]),
        defense_rolls=st.sampled_from(["bot", "player", "player"]),
    )
    def sit_down(self, seed, **rules):
        dice = random.Random(seed)
        self.game = Game(
            f"sqlite:///{self.folder.name}/game.db", lambda sides: dice.randint(1, sides), [FadadHooks()]
        )
        self.loop.run_until_complete(self.game.open())
        for name, value in rules.items():
            self.call(house_rules.set_rule, name, value)
        for member, sheet in enumerate((BLAZE, IVY, SEER + POWERS), GM + 1):
            self.call(sheets.register, sheet, member=member)
        self.call(new_npcs.add, "Rime", RIME + TRICKS, None, False, False)
        self.call(new_npcs.add, "Goon", "weapon Bat +1; " + GOON, 2, True, False)
        self.start = self.state()
        self.attempt(fight_commands.start, None, None)

    @rule(who=NAMES, target_name=NAMES, push=st.integers(0, 2))
    def strike(self, who, target_name, push):
        self.attempt(attack.attack, AttackOrder(target_name, who=who, push=push if who == "Blaze" else 0))

    @rule(who=NAMES, amount=st.sampled_from(["0", "2", "5 lethal", "7 stun", "hurt", "stunned"]))
    def damage(self, who, amount):
        self.attempt(damage_and_heal.damage, who, amount)

    @rule(turns=st.integers(1, 3))
    def pass_turns(self, turns):
        for _ in range(turns):
            self.attempt(turn_commands.next_turn)

    @rule(rounds=st.integers(1, 2), foe=st.integers(0, 2), idler=st.integers(0, 3))
    def play_from_the_board(self, rounds, foe, idler):
        for member in [GM + 1, GM + 2, GM + 3, GM] * rounds:
            now = self.read(board_queries.board_now)
            if now.board is None:
                return
            assert live_board_message(now.board, now.news).buttons
            stamp, targets = str(now.board.stamp), [row.id for row in now.board.rows if row.is_target]
            turn = self.state()["fight"]
            if member == GM:
                self.attempt(foes.foes_attack, stamp)
            elif member == GM + idler or not targets:
                self.attempt(board_presses.done, stamp, member=member)
            else:
                self.attempt(board_presses.attack_foe, stamp, targets[foe % len(targets)], member=member)
            if self.state()["fight"] != turn:
                SEEN["a turn passed by a press"] += 1

    @rule(who=NAMES, choice=st.integers(0, 28))
    def something_else(self, who, choice):
        self.attempt(
            *[
                (damage_and_heal.heal, who, "good"),
                (damage_and_heal.heal, who, "unconscious"),
                (tag_command.tag, who, "Dazzled", -1, None, 1),
                (recuperation.recover, who),
                (recuperation.aid, who, None),
                (recuperation.rest, "1 week", None, who),
                (fight_commands.remove, who),
                (fight_commands.end,),
                (fight_commands.start, None, "foes"),
                (npcs.remove, who),
                (npcs.set_hidden, who, True),
                (npcs.set_side, who, "heroes"),
                (npcs.set_side, who, "none"),
                (awards.award, "fudge", 1, who),
                (psi.use, "Biofeedback", None, "Seer", 0, False),
                (psi.use, "Double Pain", who, "Seer", 2, False),
                (psi.use, "Molecular Agitation", who, "Seer", 2, False),
                (psi.stop, None, "Seer"),
                (duel.duel, who, "Ego Whip", None, "Seer"),
                (mind.control, who, "Rime", None),
                (mind.resist, who),
                (stances.take_stance, 2, who),
                (stances.take_stance, -1, who),
                (treat_command.treat, who, "Rime", 0),
                (power_switch.toggle_power, "Frost", "Rime"),
                (attack.attack, AttackOrder(who, "Wither", "Rime")),
                (attack.attack, AttackOrder(who, "Cannon", "Rime")),
                (attack.attack, AttackOrder(who, "Pistol", "Goon")),
                (attack.attack, AttackOrder(who, who="Goon, Rime", pull="hurt")),
            ][choice]
        )

    @rule(back=st.integers(1, 2), use=st.sampled_from(["plus", "soften", "succeed"]))
    def spend_a_fudge_point(self, back, use):
        self.attempt(fudge_points.spend, self.cards[-back:][0], use, 0)

    @rule(member=st.integers(GM, GM + 3), answer=st.sampled_from(["Dodge", "Fight back", None]))
    def answer_an_attack(self, member, answer):
        for card_id in sorted(set(self.read(awaited_pieces).values()))[-1:]:
            SEEN["an attack answered"] += 1
            if member == GM:
                self.attempt(defence_answers.roll_for_them, card_id)
            else:
                self.attempt(defence_answers.defend, card_id, answer and key_of(answer), member=member)

    @rule(
        hero=st.integers(0, 2),
        who=NAMES,
        answer=st.sampled_from(["Dodge", None]),
        turns=st.integers(0, 2),
        way=WAYS,
        redone=st.booleans(),
    )
    def have_second_thoughts(self, hero, who, answer, turns, way, redone):
        """A blow that later play builds on, which single random steps seldom come to."""
        self.attempt(damage_and_heal.heal, HEROES[hero], "stun")
        cards_before = len(self.cards)
        self.strike(who, HEROES[hero], 0)
        self.answer_an_attack(GM + 1 + hero, answer)
        self.pass_turns(turns)
        self.damage(HEROES[hero], "2")
        self.undo_a_card(len(self.cards) - cards_before, way, redone)

    @rule(back=st.integers(1, 8), way=WAYS, redone=st.booleans())
    def undo_a_card(self, back, way, redone):
        card_id, before = self.cards[-back:][0], self.state()
        try:
            offer = self.call(undo.undo_card, card_id)
        except Refusal:
            return
        chosen = None
        if isinstance(offer, UndoOffer):
            assert self.state() == before
            assert offer_message(offer).buttons
            chosen = next((found for found in offer.prospects if found.way == way), offer.prospects[0])
            self.call(undo.undo_card, card_id, chosen.newest_id, chosen.way)
            SEEN[f"undone by {chosen.way}"] += 1
        if chosen and chosen.way == "rewind" and card_id in self.moments:
            SEEN["a rewind compared with its moment"] += 1
            assert self.state() == self.moments[card_id]
        if chosen and chosen.way == "only":
            assert self.state()["fight"] == before["fight"]
        if redone:
            self.call(redo.redo, self.read(latest_undo))
            assert self.state() == before
            SEEN["redone"] += 1
        else:
            self.moments = {earlier: state for earlier, state in self.moments.items() if earlier < card_id}

    @invariant()
    def no_track_exceeds_its_boxes(self):
        for character in self.state()["characters"]:
            marked = [*character["wounds"].values(), *character["stun"].values()]
            assert all(0 <= n <= size for n, size in zip(marked, [3, 1, 1, 1, 1, 2, 2, 2, 2], strict=True))
            assert min(character["pools"].values()) >= 0

    @invariant()
    def each_pieces_history_is_one_line(self):
        """However much has been taken out or worked out again, each change starts where the last ended."""
        latest = {}
        for trace in sorted(self.read(standing_changes), key=lambda trace: trace.seq):
            for change in trace.changes:
                if change.kind in (
                    "condition",
                    "fight",
                    "awaited",
                    "acted",
                    "place",
                    "last attacker",
                    "turn news",
                ):
                    assert latest.get(change.piece, change.before) == change.before, change
                    latest[change.piece] = change.after

    def teardown(self):
        if self.start is not None:
            first = self.cards[0]
            while self.loop.run_until_complete(self._changes_stand_from(first)):
                self.call(undo.undo_latest)
            assert self.state() == self.start
            self.loop.run_until_complete(self.game.close())
        self.loop.close()
        self.folder.cleanup()

    async def _changes_stand_from(self, first):
        async def latest(request):
            return await request.ledger.latest_changes(request.table.id, 1)

        return (await self.game.look(Caller(0, 0, GM, 1, Where(1)), latest))[0].id >= first


def too_seldom_seen():
    kinds = [
        "an attack answered",
        "undone by only",
        "a rewind compared with its moment",
        "redone",
        "a turn passed by a press",
    ]
    return [kind for kind in kinds if SEEN[kind] < 5]


def test_random_fights(monkeypatch):
    """RANDOM_FIGHTS in the environment asks for a longer run.

    What Hypothesis draws shifts with any constant in the project, so a run that missed something goes on.
    """
    read_without_a_thread(monkeypatch)
    fights = int(os.environ.get("RANDOM_FIGHTS", 15))
    for number, examples in enumerate([fights, *[5] * 10]):
        run = settings(max_examples=examples, stateful_step_count=25)
        run_state_machine_as_test(seeded(number)(Fights), settings=run)
        if not too_seldom_seen():
            break
    assert not too_seldom_seen(), SEEN
