"""/power cost and /power table, which need no character."""

from dataclasses import dataclass

from parsing.levels import read_rank
from parsing.names import pick_name
from rules import limits, power_costs
from rules.errors import Refusal
from rules.ladder import Ladder
from rules.text.names import fold
from services.core.request import Request

_ROWS = 12


@dataclass(frozen=True)
class PowerOrder:
    """The options of /power cost, as typed."""

    kind: str
    level: str
    range: str | None = None
    area: str | None = None
    faults: int = 0
    minor: bool = False
    special: bool = False


@dataclass(frozen=True)
class Quote:
    kind: str
    price: power_costs.Price
    rank: int | None
    range: int | None
    area: int | None


@dataclass(frozen=True)
class PowerTable:
    ranks: range
    scale: int
    ladder: Ladder


async def quote(request: Request, order: PowerOrder) -> Quote:
    kind = pick_name("type of power", fold(order.kind).replace("defence", "defense"), power_costs.TYPES)
    if limits.bounded(order.faults) < 0:
        raise Refusal("faults counts the faults on the power, so it is 0 or more.")
    ranks, reach, area = (
        _rank(text, request.table.ladder) for text in (order.level, order.range, order.area)
    )
    cheap = not order.special if kind == "movement" else order.minor
    price = power_costs.price(kind, ranks, reach or 0, area or 0, order.faults, cheap)
    return Quote(kind, price, ranks, reach, area)


def _rank(text: str | None, ladder: Ladder) -> int | None:
    return None if not text or fold(text) in ("none", "unranked") else read_rank(text, ladder)


async def power_table(request: Request, level: str | None, scale: int) -> PowerTable:
    """The first twelve ranks, or the twelve that end at a higher level."""
    ladder = request.table.ladder
    last = max(read_rank(level, ladder) if level else 0, _ROWS)
    return PowerTable(range(last - _ROWS + 1, last + 1), limits.bounded(scale), ladder)
