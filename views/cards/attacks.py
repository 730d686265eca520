"""Attacks, with their arithmetic."""

from rules.combat.aim import hits
from rules.combat.attack import Blow, Damage, Volley
from rules.combat.damage import dice_total
from rules.ladder import figure
from rules.mods import Mod, mods, total
from rules.table_rules import TableRules
from views.cards.blow_words import blow_remarks, blow_result, blow_sentence
from views.cards.rolls import critical_lines, roll_lines
from views.dice import fudge_dice
from views.text import bold, escape, modifiers, sum_of


def attack_lines(volleys: tuple[Volley, ...], rules: TableRules, titled: bool) -> list[str]:
    """`titled` means that the card's title already tells the result of a single blow."""
    lines: list[str] = []
    for previous, volley in zip((None, *volleys), volleys, strict=False):
        lone = len(volley.blows) == 1
        if lone and (len(volleys) > 1 or not titled):
            lines.append(bold(blow_sentence(volley, volley.blows[0])))
        elif len(volleys) > 1:
            lines.append(bold(f"{volley.attacker.name} attacks"))
        named_by_damage = any(term.label == volley.attack for term in volley.potential or ())
        is_new = previous is None or previous.attack != volley.attack
        lines += attack_roll_lines(volley, rules, names_attack=is_new and not named_by_damage)
        lines += [*(_one_blow if lone else _several_blows)(volley, rules), ""]
    return lines


def _one_blow(volley: Volley, rules: TableRules) -> list[str]:
    (blow,) = volley.blows
    return [*_defence(blow, rules), *_damage_roll(volley), *_damage(volley, blow)]


def _several_blows(volley: Volley, rules: TableRules) -> list[str]:
    """The shared damage roll, then each target: a paragraph if it has arithmetic to show, else a line."""
    lines = [*_damage_roll(volley), ""]
    for blow in (blow for blow in volley.blows if not blow.defences):  # the card ends with those awaited
        working = [*_defence(blow, rules), *_damage(volley, blow)]
        lines += [bold(f"{blow.target.name}: {blow_result(volley, blow)}"), *working]
        if working:
            lines.append("")
    return lines


def attack_roll_lines(volley: Volley, rules: TableRules, names_attack: bool) -> list[str]:
    """With `names_attack`, an attack that rolls a skill of another name is named first."""
    roll, check = volley.roll, volley.blows[0].check
    named_by_roll = roll is not None and roll.trait == volley.attack
    lines = (
        [f"Attack: {escape(volley.attack)}"] if names_attack and volley.attack and not named_by_roll else []
    )
    if roll is None:
        return lines
    hint = (
        f"No skill for it, so Fair. Add one with /sheet set {escape(volley.attack)}."
        if volley.attack
        else "No skill given, so Fair."
    )
    margin = check.margin if check and len(volley.blows) == 1 else None
    return [
        *lines,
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


def _potential(volley: Volley) -> list[Mod]:
    return list(volley.potential or [Mod(volley.attack or "attack", 0)])


def _rolled(volley: Volley) -> int:
    return total(volley.potential or ()) + dice_total(volley.pieces)


def _damage_roll(volley: Volley) -> list[str]:
    """The potential, and a 4dF for each piece of it. Without dice, each target's own sum says as much."""
    if volley.potential is None:
        return []
    terms = sum_of(_potential(volley))
    if volley.pieces:
        dice = " + ".join(fudge_dice(piece.faces) for piece in volley.pieces)
        return [f"-# Damage: {terms} +", f"{dice} = **{figure(_rolled(volley))} rolled**"]
    return [] if any(blow.damage for blow in volley.blows) else [f"Damage: {terms}"]


def _damage(volley: Volley, blow: Blow) -> list[str]:
    margin = blow.check.margin if blow.check else None
    lines = [] if blow.damage is None else _arithmetic(volley, blow.damage, margin, blow.softened)
    if volley.effect and blow.damage is None and blow.hit and margin is not None:
        lines.append(f"Takes hold by **{margin}**")
    return [*lines, *blow_remarks(volley, blow)]


def _taken_off(defence: tuple[Mod, ...]) -> tuple[Mod, ...]:
    return tuple(Mod(term.label, -term.value) for term in defence)


def _arithmetic(volley: Volley, damage: Damage, margin: int | None, softened: bool) -> list[str]:
    taken = f"{'softened to ' if softened else ''}**{damage.harm.words}**"
    if volley.potential is None:  # the attacker's numbers are secret
        added = modifiers(_taken_off(damage.circumstances))
        dealt = f"Damage {figure(max(damage.net, 0))}" + (f", with {added}" if added else "")
        return [] if volley.effect else [f"{dealt}: {taken}"]
    is_rolled = bool(volley.pieces) and not damage.graze
    terms = [Mod("rolled", _rolled(volley))] if is_rolled else _potential(volley)
    if not damage.graze:
        terms += mods(("margin", margin or 0))
    terms += _taken_off(damage.defence + damage.circumstances)
    line = sum_of(terms) if is_rolled else f"Damage: {sum_of(terms)}"
    if len(terms) > 1:
        line += f" = {figure(total(tuple(terms)))}"
    if damage.graze:
        line += f", a graze for {max(damage.net, 0)}"
    elif total(tuple(terms)) != damage.net:
        line += f", limited to {figure(damage.net)}"
    return [line, "It takes 9 to transform" if volley.effect else taken[0].upper() + taken[1:]]
