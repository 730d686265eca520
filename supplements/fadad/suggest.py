"""Autocomplete for FADAD's commands."""

from services.core.request import Request
from services.labels import Choices, Filled, LabelForm, labelled
from services.suggest import among, sheet_for, unlabelled
from supplements.fadad.rules import memorising, psionics


async def spells(request: Request, text: str, filled: Filled) -> Choices:
    return unlabelled(text, memorising.offered_spells(sheet_for(request, filled)))


def _power_names(request: Request, filled: Filled) -> list[str]:
    return list(psionics.known_powers(sheet_for(request, filled)))


@labelled(LabelForm(": ", r"\d+ PSP", _power_names))
async def psi_powers(request: Request, text: str, filled: Filled) -> Choices:
    known = psionics.known_powers(sheet_for(request, filled))
    labels = {
        name: f"{name}: {power.price.cost} PSP" if power.price else name for name, power in known.items()
    }
    return among(text, labels)
