"""An attack's `distance`, against its range."""

from parsing.errors import DoubtedOption
from rules import limits
from rules.character import Character
from rules.errors import Refusal
from rules.reach import range_of
from rules.sheet import Power
from services.core.request import Request


def require_in_range(request: Request, attacker: Character, attack: Power, metres: int | None) -> None:
    """A player is refused, and a GM asked."""
    if metres is None:
        return
    if not 0 <= metres <= limits.METRES:
        raise Refusal(f"A distance is from 0 to {limits.METRES:,} metres.")
    reach = range_of(attack)
    if reach is None or metres <= reach:
        return
    too_far = (
        f"{attacker.name}'s {attack.name or 'attack'} reaches {int(reach):,} m, and that is {metres:,} m off."
    )
    if request.rights.is_gm:
        raise DoubtedOption(too_far, "distance", "Attack anyway")
    raise Refusal(f"{too_far} Get closer, or use another attack.")
