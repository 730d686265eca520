"""Attacks, with their arithmetic."""

from rules.combat.aim import hits
from rules.combat.attack import Blow, Damage, Volley
from rules.combat.damage import dice_total
from rules.errors import listed
from rules.ladder import figure, signed
from rules.mods import Mod, mods, total
from rules.table_rules import TableRules
from views.cards.rolls import critical_lines, fudge_dice, roll_lines
from views.text import bold, escape, sum_of
from views.words.conditions import marks_made

_COUNTS = {2: "two", 3: "three", 4: "four"}


def attack_title(volleys: tuple[Volley, ...]) -> str:
    blows = [blow for volley in volleys for blow in volley.blows]
    if len(blows) == 1:
        return escape(_sentence(volleys[0], blows[0]))
    attackers, targets = {volley.attacker for volley in volleys}, {blow.target for blow in blows}
    if any(blow.defences for blow in blows):
        by = volleys[0].attacker.name + " attacks" if len(attackers) == 1 else f"{len(attackers)} attack"
        return escape(f"{by} {listed(dict.fromkeys(blow.target.name for blow in blows), most=4)}")
    score = f"{sum(blow.hit for blow in blows)} of {len(blows)}"
    if len(attackers) == 1:
        return escape(f"{volleys[0].attacker.name} hits {score}")
    if len(targets) > 1:
        return f"{score} attacks hit"
    now = next((blow.marks.now for blow in reversed(blows) if blow.marks.now), ())
    return escape(f"{score} hit {blows[0].target.name}" + (f": {', '.join(now)}" if now else ""))


def _sentence(volley: Volley, blow: Blow) -> str:
    attacker, target = volley.attacker.name, blow.target.name
    if blow.defences:
        return f"{attacker} attacks {target}"
    if blow.lapsed:
        return f"{attacker} attacks {target}, who has gone"
    if volley.effect:
        power = f"{attacker}'s {volley.attack}" if volley.attack else attacker
        return f"{power} takes hold of {target}" if blow.hit else f"{power} fails to take hold of {target}"
    if not blow.hit:
        return f"{attacker} misses {target}"
    return f"{attacker} {'strikes back at' if volley.counter else 'hits'} {target}: {_result(volley, blow)}"


def _result(volley: Volley, blow: Blow) -> str:
    if blow.lapsed:
        return "gone"
    if volley.effect:
        return "takes hold" if blow.hit else "no effect"
    return marks_made(blow.marks.words) if blow.hit else "miss"


def attack_lines(volleys: tuple[Volley, ...], rules: TableRules, titled: bool) -> list[str]:
    """`titled` means that the card's title already tells the result of a single blow."""
    lines: list[str] = []
    for previous, volley in zip((None, *volleys), volleys, strict=False):
        lone = len(volley.blows) == 1
        if lone and (len(volleys) > 1 or not titled):
            lines.append(bold(_sentence(volley, volley.blows[0])))
        elif len(volleys) > 1:
            lines.append(bold(f"{volley.attacker.name} attacks"))
        named_by_roll = volley.roll is not None and volley.roll.trait == volley.attack
        if volley.attack and not named_by_roll and (previous is None or previous.attack != volley.attack):
            lines.append(f"Attack: {escape(volley.attack)}")
        lines += [*_attack_roll(volley, rules), *(_one_blow if lone else _several_blows)(volley, rules), ""]
    return lines


def _one_blow(volley: Volley, rules: TableRules) -> list[str]:
    (blow,) = volley.blows
    return [*_defence(blow, rules), *_damage_roll(volley), *_damage(volley, blow)]


def _several_blows(volley: Volley, rules: TableRules) -> list[str]:
    """The shared damage roll, then each target: a paragraph if it has arithmetic to show, else a line."""
    lines = [*_damage_roll(volley), ""]
    for blow in (blow for blow in volley.blows if not blow.defences):  # the card ends with those awaited
        working = [*_defence(blow, rules), *_damage(volley, blow)]
        lines += [bold(f"{blow.target.name}: {_result(volley, blow)}"), *working]
        if working:
            lines.append("")
    return lines


def _attack_roll(volley: Volley, rules: TableRules) -> list[str]:
    roll, check = volley.roll, volley.blows[0].check
    if roll is None:
        return []
    hint = (
        f"No skill for it, so Fair. Add one with /sheet set {escape(volley.attack)}."
        if volley.attack
        else "No skill given, so Fair."
    )
    margin = check.margin if check and len(volley.blows) == 1 else None
    return [
        *roll_lines(roll, rules.levels),
        *([hint] if volley.lacks_skill else []),
        *critical_lines(roll, margin, rules),
    ]


def _defence(blow: Blow, rules: TableRules) -> list[str]:
    check = blow.check
    if check is None:
        return []
    if check.against:
        lines = roll_lines(check.against, rules.levels, named=True)
        lines += critical_lines(check.against, None, rules, named=True)
    elif check.difficulty is not None:
        lines = [f"Unopposed, at {escape(rules.levels.label(check.difficulty))}"]
    else:
        lines = ["Unopposed"]
    if check.margin is not None and not check.won:
        lines.append(f"Short by {-check.margin}" if check.margin else "A tie misses")
    elif check.won and not check.roll.veiled and not hits(check):
        lines.append("A roll below Poor never hits")
    return lines


def _damage_roll(volley: Volley) -> list[str]:
    if volley.potential is None:
        return []
    potential, pieces = total(volley.potential), volley.pieces
    rolls = f", {_COUNTS.get(len(pieces), len(pieces))} rolls:" if len(pieces) > 1 else ""
    parts = f" ({sum_of(list(volley.potential))})" if len(volley.potential) > 1 else ""
    lines = [
        f"{figure(piece.potential)} {fudge_dice(piece.faces)} = {figure(piece.total)}" for piece in pieces
    ]
    return [f"Damage **{signed(potential)}**{parts}{rolls}", *lines]


def _damage(volley: Volley, blow: Blow) -> list[str]:
    margin, marks = blow.check.margin if blow.check else None, blow.marks
    lines = [] if blow.damage is None else _arithmetic(volley, blow.damage, margin, blow.softened)
    if volley.effect and blow.damage is None and blow.hit and margin is not None:
        lines.append(f"Takes hold by **{margin}**")
    if marks.dropped:
        lines.append(escape(f"{listed(marks.dropped)} drops"))
    if marks.beyond:
        lines.append("No wound box is left. Death is the GM's call.")
    if {*marks.now} - {*marks.words}:
        lines.append(f"Now {', '.join(marks.now)}")
    return lines


def _arithmetic(volley: Volley, damage: Damage, margin: int | None, softened: bool) -> list[str]:
    taken = f"{'softened to ' if softened else ''}**{damage.harm.words}**"
    if volley.potential is None:  # the attacker's numbers are secret
        return [] if volley.effect else [f"Damage {figure(max(damage.net, 0))}: {taken}"]
    terms = [Mod("", total(volley.potential))]
    if not damage.graze:
        dice = dice_total(volley.pieces)
        terms = [Mod("", total(volley.potential) + dice), *mods(("margin", margin or 0))]
    terms += [Mod(term.label, -term.value) for term in damage.defence]
    line = f"{sum_of(terms)} = {figure(total(tuple(terms)))}"
    if damage.graze:
        line += f", a graze for {max(damage.net, 0)}"
    elif total(tuple(terms)) != damage.net:
        line += f", limited to {figure(damage.net)}"
    return [line, "It takes 9 to transform" if volley.effect else taken[0].upper() + taken[1:]]
