"""A tag as one reader may see it."""

from dataclasses import replace

from models.facts.conditions import ShownTag
from rules.character import Character
from rules.condition import Tag
from services.core.request import Request
from services.core.table import Table


def shown_tag(table: Table, tag: Tag, with_hidden: bool = False) -> ShownTag:
    """Whoever imposed it is named unless they are gone, or hidden from this reader."""
    source = table.character_or_none(tag.source)
    source_name = source.name if source and (with_hidden or not source.hidden) else ""
    shown = ShownTag(tag.text, tag.mod, tag.trait, source=source_name if tag.source else None)
    if tag.until is None:
        return shown
    if table.fight:
        return replace(shown, last_round=tag.until.round)
    return replace(shown, rounds=tag.until.round - 1)


def tags_known_to(request: Request, character: Character, public: bool = False) -> list[Tag]:
    """One from a private thread is named there, and elsewhere only in private, to GMs and its players."""
    rights, here = request.rights, request.caller.where.channel_id
    knows_all = not public and (rights.is_gm or rights.plays(character))
    return [tag for tag in character.condition.tags if knows_all or tag.thread in (0, here)]
