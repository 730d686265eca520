"""Attacks in a line each, with their arithmetic left for [Details]."""

from collections.abc import Sequence

from rules.combat.attack import Blow, Volley
from rules.ladder import Ladder
from rules.rolls import Roll
from rules.table_rules import TableRules
from views.cards.attacks import attack_roll_lines
from views.cards.blow_words import blow_remarks, blow_result, blow_sentence, is_all_on_one
from views.cards.rolls import critical_words, result
from views.emojis import fudge_dice
from views.text import bold, escape


def miss_line(volley: Volley, rules: TableRules) -> str:
    """A lone miss, and below it what a player needs to decide on a Fudge point. It is small, to be short."""
    (blow,) = volley.blows
    check, ladder = blow.check, rules.levels
    defence = check.against if check and check.against and not check.against.veiled else None
    sides = [_in_brief(roll, ladder) for roll in (volley.roll, defence) if roll]
    if volley.roll and check and check.difficulty is not None:
        sides.append(escape(ladder.label(check.difficulty)))
    remarks = [*_of_the_attack(volley, blow, rules), *_of_the_blow(volley, blow, rules)]
    lines = [" · ".join([bold(blow_sentence(volley, blow)), *remarks]), " vs ".join(sides)]
    return "\n".join(f"-# {line}" for line in lines if line)


def _in_brief(roll: Roll, ladder: Ladder) -> str:
    """What was rolled, its dice and its result."""
    return " ".join(filter(None, [escape(roll.trait), *_dice(roll), "=", escape(result(roll, ladder))]))


def blow_lines(volleys: tuple[Volley, ...], rules: TableRules, titled: bool) -> list[str]:
    """A group's attacks, or an area attack's targets. `titled` means that the card's title sums them up."""
    if len(volleys) == 1:
        return _area_lines(volleys[0], rules, names_attack=titled)
    blows = [(volley, blow) for volley in volleys for blow in volley.blows]
    last_hits = {blow.target: blow for _, blow in blows if blow.marks.now}
    title_tells_condition = titled and is_all_on_one(volleys)
    lines = []
    for volley, blow in blows:
        tells_condition = last_hits.get(blow.target) is blow and not title_tells_condition
        remarks = [*_of_the_attack(volley, blow, rules), *_of_the_blow(volley, blow, rules, tells_condition)]
        defence = _heros_defence(blow)
        rolled = [*_dice(defence), escape(rules.levels.word(defence.total)), "·"] if defence else []
        lines.append(_line(blow, _group_sentence(volley, blow, rules), remarks, rolled))
    if any(_heros_defence(blow) for _, blow in blows):
        lines.insert(0, "-# *Each hero's defence, and how it fared:*")
    return lines


def _area_lines(volley: Volley, rules: TableRules, names_attack: bool) -> list[str]:
    lines = attack_roll_lines(volley, rules, names_attack)
    for blow in (blow for blow in volley.blows if not blow.defences):  # the card ends with those awaited
        told = f"{blow.target.name}: {blow_result(volley, blow)}"
        lines.append(_line(blow, told, _of_the_blow(volley, blow, rules)))
    return lines


def _heros_defence(blow: Blow) -> Roll | None:
    defence = blow.check.against if blow.check else None
    return defence if defence and defence.dice and defence.by and not defence.by.npc else None


def _line(blow: Blow, sentence: str, remarks: list[str], rolled: Sequence[str] = ()) -> str:
    """In small print, to fit a phone. A hit is bold. Dice come first, where no break can split them."""
    told = " · ".join([bold(sentence) if blow.hit else escape(sentence), *remarks])
    return " ".join(["-#", *rolled, told])


def _group_sentence(volley: Volley, blow: Blow, rules: TableRules) -> str:
    """One who has yet to defend is told what is coming."""
    sentence = blow_sentence(volley, blow)
    if not blow.defences:
        return sentence
    weapon = f" with {volley.attack}" if volley.attack else ""
    return sentence + weapon + (f": {result(volley.roll, rules.levels)}" if volley.roll else "")


def _dice(roll: Roll) -> list[str]:
    return [fudge_dice(handful.faces) for handful in roll.dice]


def _of_the_attack(volley: Volley, blow: Blow, rules: TableRules) -> list[str]:
    margin = blow.check.margin if blow.check and len(volley.blows) == 1 else None
    hint = ["No skill for it"] if volley.lacks_skill else _untrained(volley.roll)
    return [*_critical(volley.roll, margin, rules), *hint]


def _of_the_blow(volley: Volley, blow: Blow, rules: TableRules, tells_condition: bool = True) -> list[str]:
    return [
        *_critical(blow.check.against if blow.check else None, None, rules, " in defence"),
        *_untrained(blow.check.against if blow.check else None),
        *(["softened"] if blow.softened else []),
        *blow_remarks(volley, blow, tells_condition),
    ]


def _critical(roll: Roll | None, margin: int | None, rules: TableRules, whose: str = "") -> list[str]:
    words = critical_words(roll, margin, rules)
    return [words + whose] if words else []


def _untrained(roll: Roll | None) -> list[str]:
    """A line has no working, which is where a card otherwise says that a hero rolled a default."""
    return (
        [escape(f"{roll.trait} untrained")] if roll and roll.untrained and roll.by and not roll.by.npc else []
    )
