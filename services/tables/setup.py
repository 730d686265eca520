"""/table gm, link, split and forum. None of these is undone: each is reversed by a command of its own."""

from dataclasses import replace

from models.facts.tables import ChannelLinked, ForumSetUp, GmChanged, TableSplit
from models.pieces import GM, LINK, RULES, Claim, Link
from models.reports import Note, Offer, Report
from rules.errors import Refusal
from services.core.caller import Where
from services.core.channels import copy_setup
from services.core.request import Request
from services.history.cards import Card, card_edit, load_card
from services.history.declaration import gm_command
from services.history.record import record
from services.history.reply import Reply


async def toggle_gm(request: Request, target_id: int, is_role: bool) -> Reply[Card]:
    """Appoint a member or a role, or remove one that is appointed."""
    table, rights = request.table, request.rights
    _require_may_appoint(request)
    subject, was_gm = f"{'role' if is_role else 'member'}:{target_id}", rights.is_gm
    appointing = table.get(GM, subject) is None
    table.put(GM, subject, Claim(target_id) if appointing else None, undoable=False)
    changed = GmChanged(appointing)
    if not table.appointed_gms:
        changed = GmChanged(appointing, "managers are gms")
    elif was_gm and not rights.is_gm and appointing:
        changed = GmChanged(appointing, "caller is no gm")
    note = Note(changed, role=target_id) if is_role else Note(changed, member=target_id)
    offers: tuple[Offer, ...] = ("stay",) if changed.consequence == "caller is no gm" else ()
    return await record(request, Report(note, offers=offers), gm_command())


async def stay_gm(request: Request, card_id: int) -> Reply[Card]:
    """[Stay a GM too]: whoever lost the post by appointing another is appointed as well, once."""
    events, member_id = await load_card(request, card_id), request.caller.member_id
    if events[0].member_id != member_id:
        raise Refusal("That button is for whoever made the appointment. A GM can appoint you with /table gm.")
    _require_may_appoint(request)
    if request.rights.is_gm:
        raise Refusal("You are a GM of this table already, so nothing changed. /table rules lists the GMs.")
    used = "That button has been used, so nothing changed. Appoint yourself with /table gm."
    request = await request.doing_once(f"stay:{card_id}", used)
    request.table.put(GM, f"member:{member_id}", Claim(member_id), undoable=False)
    reply = await record(request, Report(Note(GmChanged(True), member=member_id)), gm_command())
    edit = card_edit(request, events)
    public, private = (replace(card, used_up=("stay",)) for card in (edit.public, edit.private))
    return replace(reply, edits=(replace(edit, public=public, private=private),))


def _require_may_appoint(request: Request) -> None:
    request.rights.require_table()
    if not request.rights.may_appoint:
        raise Refusal(
            "Only a GM, or someone with Manage Channels in this table's channel, can appoint GMs. Ask one."
        )


async def link(request: Request, other: Where, name: str) -> Reply[Card]:
    """Send another channel, called `name`, to this table."""
    request.rights.require_gm("link a channel")
    table, there = request.table, request.at(other)
    if there.table.id == table.id:
        raise Refusal(f"#{name} shares this table already. /table split there gives it one of its own.")
    if not there.rights.is_gm:
        raise Refusal(f"Linking needs a GM of both tables, and you are none in #{name}. See /table gm there.")
    if there.table.fight:
        raise Refusal(f"A fight is running in #{name}. Finish it with /fight end first.")
    sets_aside = _has_own_table(there) and await _is_in_use(there)
    former = None
    if old := table.get(LINK, str(other.channel_id)):
        former = old.table_id if old.own else old.former
    new = Link(table.id, request.caller.member_id, former=former)
    table.put(LINK, str(other.channel_id), new, undoable=False)
    linked = ChannelLinked(name, set_a_table_aside=sets_aside)
    return await record(request, Report(Note(linked)), gm_command())


def _has_own_table(request: Request) -> bool:
    """Whether the caller's channel plays at its own table, and not at its parent's or a linked one."""
    where = request.caller.where
    link = request.table.get(LINK, str(where.channel_id))
    return link.own if link else not where.parent_id or where.in_forum


async def _is_in_use(request: Request) -> bool:
    """Whether the table has characters, GMs, rules or history of its own."""
    table = request.table
    has_rules = table.get(RULES) is not None
    if has_rules or table.characters() or table.state.all(GM, table.id):
        return True
    return bool(await request.ledger.history(table.id, None, most=1))


async def split(request: Request, back: bool) -> Reply[Card]:
    """A thread or a linked channel gets a fresh table, or goes `back` to the one it had."""
    request.rights.require_gm("split a table")
    table, where = request.table, request.caller.where
    old = table.get(LINK, str(where.channel_id))
    if back and old is None:
        raise Refusal("This channel has had no other table. Leave out back.")
    if not back and _has_own_table(request):
        raise Refusal(
            "This channel has a table of its own already. /table split is for a thread or a linked channel."
        )
    former = old.former if old else None
    if back:
        new = Link(former, own=True) if former else None
    else:
        new = Link(request.caller.interaction_id, own=True, former=former)
        copy_setup(table.state, table.id, new.table_id)
    table.put(LINK, str(where.channel_id), new, undoable=False)
    note = Note(TableSplit(back))
    return await record(request.at(where), Report(note), gm_command())  # in the log of the new table


async def share_with_forum(request: Request) -> Reply[Card]:
    """A forum takes no commands itself, so its GMs and rules are set from one of its posts."""
    request.rights.require_gm("set up a forum")
    where = request.caller.where
    if not where.in_forum or where.parent_id is None:
        raise Refusal("This is not a forum post. Use /table forum in one.")
    if not request.at(Where(where.parent_id, manages=where.manages)).rights.may_appoint:
        raise Refusal("That takes a GM of the whole forum, or Manage Channels in it. Ask one.")
    copy_setup(request.table.state, request.table.id, where.parent_id)
    return await record(request, Report(Note(ForumSetUp())), gm_command())
