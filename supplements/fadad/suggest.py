"""Autocomplete for FADAD's commands."""

from rules.names import exactly
from services.core.request import Request
from services.labels import Choices, Filled, LabelForm, labelled
from services.suggest import among, sheet_for, unlabelled
from supplements.fadad.rules import magic, memorising, psionics


async def spells(request: Request, text: str, filled: Filled) -> Choices:
    """The caster's own, and then the chapter's."""
    own = memorising.own_spells(sheet_for(request, filled))
    others = (name for name in (*magic.SPELLS, magic.CANTRIP) if not exactly(name, own))
    return unlabelled(text, [*own, *others])


def _power_names(request: Request, filled: Filled) -> list[str]:
    return list(psionics.known_powers(sheet_for(request, filled)))


@labelled(LabelForm(": ", r"\d+ PSP", _power_names))
async def psi_powers(request: Request, text: str, filled: Filled) -> Choices:
    known = psionics.known_powers(sheet_for(request, filled))
    labels = {
        name: f"{name}: {power.price.cost} PSP" if power.price else name for name, power in known.items()
    }
    return among(text, labels)
