"""A GM's attack on someone who is not at the table yet: `target:Thug (new)` adds them first."""

from parsing.errors import UnknownName
from parsing.names import fitting
from rules.text.names import plain
from services.characters import new_npcs
from services.core import lookup
from services.core.request import Request
from services.history.record import job_for

_NEW = " (new)"


async def with_any_new_target(request: Request, target: str) -> str:
    """The target, as the attack is to take it. A GM who names an unknown one is offered to add it."""
    if not request.rights.is_gm or "," in target:
        return target
    name, known = plain(target).removesuffix(_NEW), lookup.visible(request)
    if name != plain(target) and not fitting(target, known):
        if not fitting(name, known):
            adder = request.for_another_event(job_for(request.caller.interaction_id))
            await new_npcs.add_in_passing(adder, name)
            request.table.state.end_event()
        return name
    try:
        lookup.find_several(request, target)
    except UnknownName as unknown:
        if not fitting(name, known):
            unknown.readings[f"Add {name} and attack"] = name + _NEW
        raise
    return target
