"""Tying a power to the pool that it spends, once all of a sheet's pools are known."""

import re
from collections.abc import Iterable
from dataclasses import replace

from parsing.sheets.tokens.effects import SPENDS
from parsing.sheets.tokens.scan import release
from rules.sheet import Power
from rules.text.names import fold


def with_their_pools(powers: Iterable[Power], pools: Iterable[str]) -> list[Power]:
    """For each, the first remark such as `uses Arrows` that names one of the pools becomes `spends`."""
    names = [release(pool) for pool in pools]
    spellings = {_stem(name): name for name in names} | {fold(name): name for name in names}
    return [_with_its_pool(power, spellings) for power in powers]


def _with_its_pool(power: Power, spellings: dict[str, str]) -> Power:
    remarks = power.remark.split("; ")
    for remark in remarks:
        name = pool_named_in(remark)
        if name and (pool := spellings.get(fold(name)) or spellings.get(_stem(name))):
            remarks.remove(remark)
            return replace(power, spends=pool, remark="; ".join(remarks))
    return power


def pool_named_in(remark: str) -> str:
    """Arrows, for `uses Arrows`. Nothing for any other remark."""
    found = re.fullmatch(SPENDS, remark, re.I)
    return release(found[1]) if found else ""


def _stem(name: str) -> str:
    """The same for `an arrow` and Arrows, and for `torch` and Torches."""
    return re.sub(r"^an? |(?:ies|ie|y|es|e|s)$", "", fold(name))
