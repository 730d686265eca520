"""Reading /roll's options: what is rolled, by whom, and against what."""

from dataclasses import dataclass, replace

from models.reports import Audience
from rules import dice_text, limits
from rules.character import Character
from rules.errors import Refusal, quoted
from rules.ladder import Ladder
from rules.names import exactly, fitting, fold, literal, match, nearest
from rules.notation.remarks import as_remark, split_after_modifier, split_labels
from rules.notation.tokens import holds_dice
from rules.sheet import USUAL_ATTRIBUTES, Sheet, TraitKind
from rules.trait_names import trait_or_default
from services.core import lookup
from services.core.questions import Question, question
from services.core.request import Request
from services.rolls import after_dice
from services.rolls.action import RollAction, Roller
from services.rolls.order import RollOrder

__all__ = ["RollOrder", "UnknownTrait", "WhichTrait", "named_by", "opponent", "plan"]


@question("which trait")
@dataclass(frozen=True)
class WhichTrait:
    order: RollOrder
    character_id: str = ""
    near: tuple[str, ...] = ()  # the traits that may have been meant


class UnknownTrait(Question[WhichTrait]):
    """A typo never silently rolls Poor: the caller is offered what they may have meant."""

    def __init__(self, sentence: str, about: WhichTrait, defaults: dict[TraitKind, str]) -> None:
        super().__init__(sentence, about, about.order.typed)
        self.defaults = defaults  # the level that it would be rolled at, as each kind of trait


def plan(
    request: Request, order: RollOrder, trait: str = "", kind: TraitKind | None = None, as_note: bool = False
) -> RollAction:
    """Resolve the options, changing nothing.

    `trait` or `kind` answers an earlier `UnknownTrait`, and `trait` or `as_note` an earlier `TraitOrNote`.
    """
    character = _character(request, order)
    text = dice_text.split_repeated_roll(order.what, character.sheet.levels if character else ())
    if text.versus and order.vs:
        raise Refusal("That has two things to roll against. Use “vs” in the text or the vs option, not both.")
    roller, remarks = _roller(request, order, character, text.subject, trait, kind)
    versus, closing_remarks = _split_difficulty(request, text.versus)
    remarks += closing_remarks
    if (roller.dice or roller.expression) and not as_note:
        if character and trait:
            roller = after_dice.trait_in_place_of(roller, character, trait)
            remarks = [remark for remark in remarks if fold(remark) != fold(trait)]
        else:
            _ask_about_traits(request, order, character, roller, remarks)
    roller = replace(roller, mod=limits.bounded(roller.mod + limits.bounded(order.mod)))
    _require_allowed(order, roller, text.times)
    audience: Audience = "table"
    if order.secret:
        audience = "gm" if request.rights.is_gm else "stub"
    against = opponent(request, order.vs or versus, roller.trait)
    note = " · ".join(filter(None, [*remarks, text.note]))
    return RollAction(roller, against, order.push, note, audience, text.times)


def _require_allowed(order: RollOrder, roller: Roller, times: int) -> None:
    if limits.bounded(order.push) and (not roller.who or fold(roller.trait) != "strength"):
        raise Refusal("Only a character's Strength roll or attack can be pushed. Leave out push.")
    if order.push and times > 1:
        raise Refusal("A push is for one roll. Leave out push, or the repeats.")
    if times * roller.dice_count > limits.DICE:
        raise Refusal(
            f"A roll takes at most {limits.DICE} dice with its repeats, and this has "
            f"{times * roller.dice_count:,}. Use fewer dice or fewer repeats."
        )


def _split_difficulty(request: Request, versus: str) -> tuple[str, list[str]]:
    """Split `Good climbing` into the level and the remarks after it. Any other opponent is left whole."""
    if not versus:
        return "", []
    ladder = request.table.ladder
    first_word = fold(versus).partition(" ")[0]
    if any(fold(name).startswith(f"{first_word} ") for name in lookup.visible(request)):
        return versus, []  # `Great Apes` is a slip for the Great Ape, not a difficulty
    unlabelled, labels = split_labels(versus)
    words = unlabelled.split()
    for cut in range(len(words), 0, -1):
        level, rest = " ".join(words[:cut]), " ".join(words[cut:])
        if ladder.value(level) is not None and ":" not in rest:
            after_dice.refuse_a_level(rest, ladder)
            return level, list(filter(None, [as_remark(rest), *labels]))
    return versus, []


def _ask_about_traits(
    request: Request, order: RollOrder, character: Character | None, dice: Roller, remarks: list[str]
) -> None:
    """Ask, if the remarks beside the dice name one of the roller's traits."""
    for candidate in [character] if character else lookup.own(request):
        if trait := after_dice.trait_named_in(remarks, candidate.sheet):
            raise after_dice.TraitOrNote(order, candidate, trait, dice)


def _character(request: Request, order: RollOrder) -> Character | None:
    if not order.who:
        return lookup.usual(request)
    character = lookup.find(request, order.who)
    request.rights.require_may_play(character)
    return character


def _roller(
    request: Request,
    order: RollOrder,
    character: Character | None,
    subject: str,
    trait: str,
    kind: TraitKind | None,
) -> tuple[Roller, list[str]]:
    """What a subject rolls, and the words and labels in it that are not part of the roll."""
    if character and (exact := _exact_trait(character, subject)):
        return exact, []
    subject, labels = split_labels(subject)
    if character and (exact := _exact_trait(character, subject)):
        return exact, labels
    if not subject:
        return Roller(dice=dice_text.DiceSum()) if labels else Roller(), labels
    if not dice_text.is_notation(subject):
        dice_text.refuse_comparison(subject)
        head, words = split_after_modifier(subject)
        if words and _is_known(request, character, dice_text.split_modifier(head)[0]):
            subject, labels = head, [as_remark(words), *labels]
        return _named_roller(request, order, character, subject, trait, kind), labels
    dice, words = dice_text.read_notation(subject)
    after_dice.refuse_a_level(words, request.table.ladder)
    roller = Roller(dice=dice) if isinstance(dice, dice_text.DiceSum) else Roller(expression=dice)
    return roller, [words, *labels] if words else labels


def _is_known(request: Request, character: Character | None, name: str) -> bool:
    """Whether it is a level or a trait, spelled in full. The `AK` of `AK-47 Rifle` isn't."""
    traits = [*USUAL_ATTRIBUTES, *(character.sheet.levels if character else ())]
    return request.table.ladder.value(name) is not None or exactly(name, traits) is not None


def _exact_trait(character: Character, subject: str) -> Roller | None:
    """A trait that is spelled in full wins over any other reading, even one called `D20 Lore`."""
    if exact := character.sheet.first_of(subject):
        return Roller(character.id, exact)
    if dice_text.looks_like_dice(subject):
        return None
    name, mod = dice_text.split_modifier(subject)
    exact = character.sheet.first_of(name)
    return Roller(character.id, exact, mod=mod) if exact else None


def _named_roller(
    request: Request,
    order: RollOrder,
    character: Character | None,
    subject: str,
    trait: str,
    kind: TraitKind | None,
) -> Roller:
    """A level, or the trait that a name stands for."""
    sheet = character.sheet if character else Sheet("")
    name, mod = dice_text.split_modifier(subject)
    if character and (insisted := literal(name)):
        return Roller(
            character.id,
            sheet.first_of(insisted) or limits.short(insisted, "A trait's name", limits.NAME),
            mod=mod,
        )
    if not sheet.first_of(name) and (level := request.table.ladder.value(name)) is not None:
        return Roller(level=level, mod=mod)
    name = limits.short(trait or name, "A trait's name", limits.NAME)
    if kind and not character:
        return Roller(trait=name, level=sheet.level(name, kind), mod=mod)
    if character and (found := name if kind else _trait_of(sheet, name, request.table.ladder)):
        return Roller(character.id, found, kind, mod=mod)
    if character is None and len(lookup.own(request)) > 1:
        lookup.named_or_usual(request, None)  # refuses, asking which
    raise _unknown(request, order, character, name)


def _trait_of(sheet: Sheet, name: str, ladder: Ladder) -> str | None:
    """A trait on the sheet; or one that it plainly lacks, and that takes its default."""
    if found := match(name, sheet.levels):
        return found
    usual = exactly(name, USUAL_ATTRIBUTES)
    plainly_absent = (
        sheet.default is not None
        and not nearest(name, [*sheet.levels, *ladder.words])
        and not _unrated(sheet, name)
    )
    return usual or (name if plainly_absent else None)


def _unrated(sheet: Sheet, name: str) -> str | None:
    return match(name, [power.name for power in sheet.powers if power.level is None])


def _unknown(request: Request, order: RollOrder, character: Character | None, name: str) -> UnknownTrait:
    sheet = character.sheet if character else Sheet("")
    near = (fitting(name, sheet.levels) or nearest(name, sheet.levels))[:3]
    level = nearest(name, request.table.ladder.words, 1)
    if character is None:
        message = f"{quoted(name)} is not a level or dice. Try Good, 4dF+1 or 2d6."
        if request.has_table:
            message += " To roll traits by name, register a character with /sheet new."
    elif power := _unrated(sheet, name):
        message = f"{power} has no level to roll. Use it with /attack, or add a skill for it with /sheet set."
    else:
        message = f"{character.name} has no trait called {quoted(name)}."
    guess = f" Did you mean {' or '.join(near or level)}?" if near or level else ""
    kinds: tuple[TraitKind, ...] = ("skill", "attribute")
    defaults = {kind: request.table.ladder.word(sheet.level(name, kind)) for kind in kinds}
    return UnknownTrait(
        message + guess, WhichTrait(order, character.id if character else "", tuple(near)), defaults
    )


def opponent(request: Request, text: str, same_trait: str) -> Roller | int | None:
    """A level, or `Name: Trait`. A name alone answers with the same trait."""
    text = limits.short(text, "What to roll against").removeprefix(">=")
    if not text:
        return None
    if (level := request.table.ladder.value(text)) is not None:
        return level
    if not request.has_table or (":" not in text and not fitting(text, lookup.visible(request))):
        raise Refusal(f"I can't roll against {quoted(text)}. Give a level such as Good, or Name: Trait.")
    cuts = [at for at, mark in enumerate(text) if mark == ":"]
    cut = next(
        (at for at in reversed(cuts) if fitting(text[:at], lookup.visible(request))),
        cuts[0] if cuts else len(text),
    )
    character = lookup.find(request, text[:cut])
    trait, mod = dice_text.split_modifier(text[cut + 1 :].strip() or same_trait)
    if not trait:
        raise Refusal(f"Say what {character.name} rolls, as in {character.name}: Dodge.")
    if holds_dice(trait) and not character.sheet.first_of(trait):
        raise Refusal(f"{character.name} rolls a trait against you, not dice, as in {character.name}: Dodge.")
    hints = lookup.readable_traits(request, [character, *lookup.own(request)])
    return Roller(character.id, trait_or_default(trait, character.sheet.levels, hints), mod=mod)


def named_by(request: Request, order: RollOrder, planned: RollAction) -> list[Character]:
    """Everyone whom the options name. `who` counts even where a bare level or dice are rolled."""
    rollers = [request.table.character(character_id) for character_id in planned.character_ids()]
    return [*rollers, lookup.find(request, order.who)] if order.who else rollers
