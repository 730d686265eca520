"""Which attacks a public card tells in a line each, and whether that leaves anything for [Details]."""

from collections.abc import Sequence

from rules.combat.attack import Volley, blows_in


def told_in_lines(volleys: Sequence[Volley]) -> bool:
    """A miss is, and so are several blows. A lone hit keeps its arithmetic, as does an attack that waits."""
    blows = blows_in(volleys)
    if len(volleys) == 1 and all(blow.defences or blow.lapsed for blow in blows):
        return False
    return len(blows) > 1 or any(not blow.hit and blow.damage is None for blow in blows)


def leaves_out_working(volleys: Sequence[Volley]) -> bool:
    """Whether the whole card would tell more to the reader who is shown these volleys."""
    return told_in_lines(volleys) and any(map(_has_working, volleys))


def _has_working(volley: Volley) -> bool:
    defences = (blow.check.against for blow in volley.blows if blow.check and blow.check.against)
    return (
        volley.roll is not None
        or volley.potential is not None
        or any(blow.damage for blow in volley.blows)
        or any(not defence.veiled for defence in defences)
    )
