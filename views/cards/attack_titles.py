"""What attacks came to, in words."""

from rules.combat.attack import Blow, Volley, blows_in
from rules.errors import counted, listed
from views.text import escape
from views.words.conditions import marks_made


def attack_title(volleys: tuple[Volley, ...]) -> str:
    blows = blows_in(volleys)
    if len(blows) == 1:
        return escape(blow_sentence(volleys[0], blows[0]))
    attackers = {volley.attacker for volley in volleys}
    if any(blow.defences for blow in blows):
        by = volleys[0].attacker.name + " attacks" if len(attackers) == 1 else f"{len(attackers)} attack"
        return escape(f"{by} {listed(dict.fromkeys(blow.target.name for blow in blows), most=4)}")
    if any(volley.counter for volley in volleys):
        return escape(_melee_title(volleys))
    score = f"{sum(blow.hit for blow in blows)} of {len(blows)}"
    if len(attackers) == 1:
        return escape(f"{volleys[0].attacker.name} hits {score}")
    if not is_all_on_one(volleys):
        return f"{score} attacks hit"
    now = next((blow.marks.now for blow in reversed(blows) if blow.marks.now), ())
    return escape(f"{score} hit {blows[0].target.name}" + (f": {', '.join(now)}" if now else ""))


def _melee_title(volleys: tuple[Volley, ...]) -> str:
    """A riposte is no attack of the attackers', so it isn't counted among their hits."""
    ripostes = [volley for volley in volleys if volley.counter]
    hits = sum(blow.hit for volley in volleys if not volley.counter for blow in volley.blows)
    fighters = listed((volley.attacker.name for volley in ripostes), most=3)
    struck_back = f"{fighters} {'strikes' if len(ripostes) == 1 else 'strike'} back"
    return f"{counted(hits, 'attack hits', 'attacks hit')}, and {struck_back}" if hits else struck_back


def is_all_on_one(volleys: tuple[Volley, ...]) -> bool:
    """Whether several attackers have finished with a single target, whose condition the title then tells."""
    blows = blows_in(volleys)
    attackers, targets = {volley.attacker for volley in volleys}, {blow.target for blow in blows}
    return len(attackers) > 1 and len(targets) == 1 and not any(blow.defences for blow in blows)


def blow_sentence(volley: Volley, blow: Blow) -> str:
    attacker, target = volley.attacker.name, blow.target.name
    if blow.defences:
        return f"{attacker} attacks {target}"
    if blow.lapsed:
        return f"{attacker} attacks {target}, who has gone"
    if volley.effect:
        power = (
            f"{attacker}'s {volley.attack or 'power'}" if volley.attack or volley.attacker.id else attacker
        )
        why = f": {blow.proof}" if blow.proof else ""
        return (
            f"{power} takes hold of {target}" if blow.hit else f"{power} fails to take hold of {target}{why}"
        )
    if not blow.hit:
        return f"{attacker} misses {target}"
    return (
        f"{attacker} {'strikes back at' if volley.counter else 'hits'} {target}: {blow_result(volley, blow)}"
    )


def blow_result(volley: Volley, blow: Blow) -> str:
    if blow.lapsed:
        return "gone"
    if blow.proof:
        return blow.proof
    if volley.effect:
        return "takes hold" if blow.hit else "no effect"
    return marks_made(blow.marks.words) if blow.hit else "miss"
