"""How long the odds of an attack take to count."""

import time
from statistics import median

from rules.combat.attack import Strike
from rules.combat.odds import attack_odds
from rules.sheet import Power
from tests.characters import BLAZE, IVY
from tests.rules.stage import character, stage


def odds_seconds(potential: int) -> float:
    attacker, target = character(BLAZE), character(IVY)
    strike = Strike(Power("attack", "", level=2, bonus=potential))
    times = []
    for _ in range(5):
        start = time.perf_counter()
        attack_odds(stage(), attacker, strike, target)
        times.append(time.perf_counter() - start)
    return median(times)
