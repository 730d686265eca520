"""Which table a channel plays at, and handing one table's setup to another."""

from models.pieces import GM, LINK, LISTS, RULES, Link
from models.state import State
from rules.table_rules import TableRules
from services.core.caller import Caller, Where
from services.core.table import Table


def table_id_at(state: State, where: Where) -> int:
    """A table's id is its channel's, unless a link or a split sends the channel elsewhere."""
    link = _link_at(state, where)
    return link.table_id if link else _usual_table_id(where)


def manages_table(state: State, caller: Caller) -> bool:
    """Whether the caller is known to have Manage Channels in the table's own channel.

    From a linked channel we can't see permissions there. Only the member who linked it has shown theirs.
    """
    link = _link_at(state, caller.where)
    return caller.where.manages and (link is None or link.own or link.member_id == caller.member_id)


def _usual_table_id(where: Where) -> int:
    """A thread shares its channel's table, but a forum post has its own."""
    return where.parent_id if where.parent_id and not where.in_forum else where.channel_id


def _link_at(state: State, where: Where) -> Link | None:
    links = state.all(LINK)
    return links.get(str(where.channel_id)) or links.get(str(_usual_table_id(where)))


def adopt_forum_setup(table: Table) -> None:
    """A new forum post takes a copy of its forum's GMs and rules, and from then on keeps its own."""
    if table.setup_id != table.id:
        copy_setup(table.state, table.setup_id, table.id)


def copy_setup(state: State, source_id: int, target_id: int) -> None:
    """Replace one table's GMs, rules and lists with another's. This is never undone."""
    gms = state.all(GM, source_id)
    for subject in [*gms, *state.all(GM, target_id)]:
        state.set(GM.piece(target_id, subject), gms.get(subject), undoable=False)
    state.set(RULES.piece(target_id), state.value(RULES.piece(source_id)) or TableRules(), undoable=False)
    state.set(LISTS.piece(target_id), state.value(LISTS.piece(source_id)), undoable=False)
