"""/recover, /aid, /treat, /heal and /rest are easily confused, so a refusal offers the one that fits."""

from parsing.names import fitting
from rules.character import Character
from rules.combat import treatment
from rules.errors import Refusal
from services.core import lookup
from services.core.name_questions import offering_instead
from services.core.request import Request


def with_remedy(request: Request, refusal: str, patient: Character | None) -> Refusal:
    """With a button for whatever the caller can do for the patient, if anything."""
    if patient is None:
        return Refusal(refusal)
    rights, condition, name = request.rights, patient.condition, patient.name
    helpers = [hero for hero in lookup.own(request) if not hero.condition.helpless]
    if condition.unconscious and (rights.is_gm or any(hero.id != patient.id for hero in helpers)):
        return offering_instead(refusal, f"/aid {name}", "aid", who=name)
    if condition.carries_stun and not condition.helpless and rights.may_play(patient):
        return offering_instead(refusal, f"/recover {name}", "recover", who=name)
    healer = next(filter(treatment.healing_skill, helpers), None)
    if healer and treatment.has_untreated(condition) and not patient.sheet.is_object:
        return offering_instead(refusal, f"/treat {name}", "treat", who=name, by=healer.name)
    if condition.words and rights.is_gm:
        return offering_instead(refusal, f"/heal {name} all", "heal", who=name, what="all")
    return Refusal(refusal)


def require_gm_to_heal(request: Request, to: str, who: str | None) -> None:
    """A player is offered what they can do themselves."""
    try:
        request.rights.require_gm(to)
    except Refusal as refusal:
        if not request.has_table:
            raise
        visible = lookup.visible(request)
        named = [visible[name] for name in fitting(who or "", visible)] if who else []
        patient = request.table.character(named[0].id) if len(named) == 1 else lookup.usual(request)
        raise with_remedy(request, str(refusal), patient) from None
