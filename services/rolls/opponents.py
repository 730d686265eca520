"""What a roll is made against: a difficulty, or another character's trait."""

from dataclasses import replace

from parsing.difficulties import split_modifier, whole_difficulty
from parsing.errors import Unclear, UnknownName
from parsing.likeness import misheard, nearest, within
from parsing.names import fitting, literal
from parsing.rolls import is_on_ladder
from parsing.scanner import Scanner, Span
from parsing.trait_names import secret_trait
from parsing.values import Rival, TypedRoll
from rules.character import Character
from rules.dice import USUAL_DICE
from rules.errors import Refusal
from rules.ladder import FAIR, signed
from rules.text.names import fold
from rules.text.sentences import listed, quoted
from services.core import lookup
from services.core.request import Request
from services.rolls.action import RollAction, Roller


def with_opposition(request: Request, planned: RollAction, typed: TypedRoll) -> RollAction:
    against = typed.against
    if against is None:
        return planned
    if isinstance(against, Rival):
        return _against_rival(request, planned, typed, against)
    _ask_if_a_character(request, typed)
    dice = planned.roller.expression or planned.roller.dice
    if against.measure and dice and not is_on_ladder(dice):
        raise Refusal(
            f"{quoted(against.measure.words)} stands for a level, so it takes a trait or Fudge dice."
        )
    return replace(planned, against=against.level, measure=against.measure)


def _ask_if_a_character(request: Request, typed: TypedRoll) -> None:
    """`Great Apes` is a slip for the Great Ape, and not a difficulty with a note."""
    level = typed.against_span
    for remark in typed.remarks:
        if remark.start == level.end + 1:
            whole = Span(f"{level.words} {remark.words}", level.start, remark.end)
            alike = [
                name for name in lookup.visible(request) if fold(name).startswith(f"{fold(level.words)} ")
            ]
            if (
                near := fitting(whole.words, alike)
                or nearest(whole.words, alike)
                or within(whole.words, alike)
            ):
                sentence = f"I can't roll against {quoted(whole.words)}. Did you mean {listed(near, 'or')}?"
                readings = {name: typed.with_words((whole, name)) for name in near}
                raise Unclear(sentence, typed.text, {**readings, "Just a note": typed.with_as_note(remark)})


def _against_rival(request: Request, planned: RollAction, typed: TypedRoll, rival: Rival) -> RollAction:
    """They roll the same dice and, if none is named, the same trait."""
    roller, trait = planned.roller, rival.trait
    if not request.has_table or (trait is None and not fitting(rival.name, lookup.visible(request))):
        raise unknown_opponent(request, rival.name)
    character = lookup.find(request, rival.name)
    count = (roller.dice.fudge_count or USUAL_DICE) if roller.dice else roller.count
    if trait is None:
        if not roller.trait:
            raise Refusal(f"Say what {character.name} rolls, as in {character.name}: Dodge.")
        same = secret_trait(roller.trait, character.sheet.levels, [roller.trait], request.table.ladder)
        return replace(planned, against=Roller(character.id, same, count=count))
    if trait.dice not in (USUAL_DICE, count):
        raise Refusal(
            f"Both sides roll the same dice. Give them first, as in {trait.dice}dF+Dodge vs {character.name}."
        )
    try:
        name = lookup.trait_of_others(request, trait.name, [character])
    except UnknownName as unknown:  # the same name may stand on both sides, so say which is meant
        readings = {**unknown.readings, f"Use {quoted(trait.name)}": f'"{trait.name}"'}
        raise typed.asking(trait.span, unknown.sentence, readings) from None
    words = "" if request.rights.may_read(character) else literal(trait.name) or trait.name
    if words and trait.mod:
        words += f" {signed(trait.mod)}"
    return replace(
        planned, against=Roller(character.id, name, mod=trait.mod, count=count), rivals_words=words
    )


def unknown_opponent(request: Request, text: str) -> UnknownName:
    """The refusal for what is neither a difficulty nor anyone's name, and may be a slip for either."""
    name, _ = split_modifier(text)
    known, ladder = lookup.visible(request), request.table.ladder
    near = [] if fitting(name, known) else [*misheard(name, ladder.words), *nearest(name, known)]
    near = _mended_beginning(request, name) or near
    way_out = "Give a level such as Good, a weight such as 200 kg, or Name: Trait."
    if near:
        way_out = f"Did you mean {listed(near, 'or')}?"
    return UnknownName(f"I can't roll against {quoted(text)}. {way_out}", "level", name, near)


def _mended_beginning(request: Request, text: str) -> list[str]:
    """`Goon: Dodge` for `Goon Dodge`, `Great climbing` for `Grate climbing`, and a level for `Scale 4`."""
    ladder, (first, _, rest) = request.table.ladder, text.partition(" ")
    name = Scanner(text).sees_name(lookup.visible(request))
    if name and name != text:
        return [f"{name}: {text[len(name) :].strip()}"]
    if rest and not nearest(text, lookup.visible(request)):
        if fitting(first, lookup.visible(request)):
            return [f"{first}: {rest}"]
        if whole_difficulty(f"{ladder.word(FAIR)} {text}", ladder):
            return [f"{ladder.word(FAIR)} {text}"]
        return [f"{level} {rest}" for level in misheard(first, ladder.words)]
    return []


def require_open_to_challenge(request: Request, rival: Character) -> None:
    """An opposed roll shows the rival's level, so it would otherwise read any sheet in the server."""
    if not request.table.has_joined(rival) and not request.rights.may_play(rival):
        raise Refusal(
            f"{rival.name} hasn't joined this table. Their player can join with /sheet use, "
            "or you can roll against a level such as Good."
        )
