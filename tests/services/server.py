"""A server in memory, with no database and no Discord.

    GM        has Manage Channels, and no character
    OWNER     plays Blaze, and Wanderer, who has not joined the table
    BORROWER  has been lent Blaze
    PLAYER    plays Ivy

Rime is an NPC at the table, and Nightjar is a hidden one.
"""

import json
from dataclasses import replace

from models.pieces import GM as APPOINTMENT
from models.pieces import IDENTITY, LOAN, PRESENCE, RULES, SHEET, Claim, Identity
from models.state import State
from rules.character import CharacterRef
from rules.sheet import Sheet
from rules.table_rules import TableRules
from services.core.caller import Caller, Where
from services.core.request import Request
from tests.dice import LoadedDice

SERVER, TABLE, OTHER_TABLE = 1000, 2000, 3000
PEOPLE = GM, OWNER, BORROWER, PLAYER = 4001, 4002, 4003, 4004

BLAZE = CharacterRef("blaze", "Blaze")
IVY = CharacterRef("ivy", "Ivy")
WANDERER = CharacterRef("wanderer", "Wanderer")
RIME = CharacterRef("rime", "Rime", npc=True)
NIGHTJAR = CharacterRef("nightjar", "Nightjar", npc=True, hidden=True)


def as_loaded(value):
    """An equal value that is another object, as one from Discord or the database would be."""
    return json.loads(json.dumps(value))


class MemoryLedger:
    def __init__(self, state):
        self.server_id, self.state, self.events = SERVER, state, []

    def add(self, event, mentioned):
        self.events.append(event)


class Server:
    def __init__(self):
        self.state = State()
        self._add(BLAZE, Identity(member_id=OWNER))
        self._add(WANDERER, Identity(member_id=OWNER))
        self._add(IVY, Identity(member_id=PLAYER))
        self._add(RIME, Identity(table_id=TABLE))
        self._add(NIGHTJAR, Identity(table_id=TABLE, hidden=True))
        self.put(PRESENCE, BLAZE.id, "joined")
        self.put(PRESENCE, IVY.id, "joined")
        self.put(LOAN, BLAZE.id, Claim(BORROWER))

    def _add(self, ref, identity):
        self.state.add_sheet(ref.id, ref.id, Sheet(ref.name))
        self.put(SHEET, ref.id, ref.id)
        self.put(IDENTITY, ref.id, identity)

    def put(self, kind, subject, value):
        piece = kind.piece(TABLE, subject)
        self.state.set(piece, kind.codec.load(as_loaded(kind.codec.dump(value))))

    def appoint(self, subject):
        self.put(APPOINTMENT, subject, Claim(GM))

    def hide(self, ref):
        self.put(IDENTITY, ref.id, replace(self.state.all(IDENTITY)[ref.id], hidden=True))

    def make_npc_numbers_public(self):
        self.put(RULES, "", TableRules(npc_numbers="public"))

    def request(self, member_id, *, roles=(), server_id=SERVER):
        where = Where(as_loaded(TABLE), manages=member_id == GM)
        caller = Caller(1, 0, as_loaded(member_id), server_id, where, roles)
        return Request.open(caller, MemoryLedger(self.state.fork()), LoadedDice(), (), None)

    @property
    def table(self):
        return self.request(GM).table

    def character(self, ref):
        return self.table.character(ref.id)
