"""From typed names to characters. A lookup changes nothing, and finds only those whom the caller may see."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from models.pieces import CHOICE
from parsing.errors import UnknownName
from parsing.names import fitting, literal, unknown
from parsing.trait_names import secret_trait, trait_or_default
from parsing.values import Lexicon
from rules import limits
from rules.character import Character, CharacterRef
from rules.errors import Refusal
from rules.sheet import USUAL_ATTRIBUTES
from rules.text.names import exactly, fold
from rules.text.sentences import listed, quoted
from services.core.request import Request
from services.core.table import NO_LONGER_IN_PLAY, Table

_MOST_TRAITS = 9  # traits to offer in place of one that a sheet lacks
_MOST_NAMES = 100  # in one option, before any is looked up


def visible(request: Request) -> Mapping[str, CharacterRef]:
    """By name, everyone whom the caller may know of."""
    roster = request.table.roster
    return roster.by_name if request.rights.is_gm else roster.visible_by_name


def by_id(request: Request, character_id: str) -> Character:
    """The one that a control names. A player gets the same refusal for the hidden as for the gone."""
    character = request.table.character(character_id)
    if not request.rights.may_see(character):
        raise Refusal(NO_LONGER_IN_PLAY)
    return character


def find(request: Request, text: str) -> Character:
    """The one character that a name, or its beginning, stands for."""
    found = _named(request, text)
    if len(found) > 1:
        names = [ref.name for ref in found]
        raise UnknownName(f"{quoted(text)} fits {listed(names)}. Name just one.", "character", text, names)
    return request.table.character(found[0].id)


def find_several(request: Request, text: str) -> list[Character]:
    """Names with commas between. Each may also be a group's name, `heroes` or `foes`."""
    names = [name for name in text.split(",") if name.strip()] or [text]
    ids = dict.fromkeys(ref.id for name in names[:_MOST_NAMES] for ref in _named(request, name))
    if len(ids) > limits.AT_ONCE or len(names) > _MOST_NAMES:
        raise Refusal(f"One command takes at most {limits.AT_ONCE} characters. Name fewer.")
    return [request.table.character(character_id) for character_id in ids]


def _named(request: Request, text: str) -> list[CharacterRef]:
    request.rights.require_table()
    table, known, wanted = request.table, visible(request), fold(text)
    fits = [known[name] for name in fitting(text, known)]
    if exact := literal(text):
        fits = fits or [ref for ref in known.values() if ref.group and fold(ref.group) == fold(exact)]
    elif not fits or fold(fits[0].name) != wanted:
        group = [ref for ref in fits if ref.group and fold(ref.group) == wanted]
        fits = group or _side(table, wanted, known.values()) or _narrowed(table, fits)
    if not fits:
        way_out = "/board shows who is here." if known else "Add one with /sheet new or /npc add."
        raise unknown("character", text, known, way_out)
    return fits


def _side(table: Table, name: str, known: Iterable[CharacterRef]) -> list[CharacterRef]:
    if name not in ("heroes", "foes"):
        return []
    return [ref for ref in known if table.has_joined(ref) and table.character(ref.id).side == name]


def _narrowed(table: Table, fits: list[CharacterRef]) -> list[CharacterRef]:
    """A name's beginning must come down to one character or one group. Those present are tried first."""
    fits = [ref for ref in fits if table.is_present(ref)] or fits
    return fits if len({ref.group or ref.id for ref in fits}) == 1 else []


def own(request: Request) -> list[Character]:
    """The characters that the caller owns or has borrowed."""
    return request.table.played_by(request.caller.member_id)


def usual(request: Request) -> Character | None:
    """The caller's character when they name none: the one last chosen here, or else their only one."""
    table, member_id, mine = request.table, request.caller.member_id, own(request)
    chosen_at = {}
    for character in mine:
        choice = table.get(CHOICE, f"{character.id}:{member_id}")
        if choice and not table.has_left(character):
            chosen_at[choice.since] = character
    if chosen_at:
        return chosen_at[max(chosen_at)]
    joined = [character for character in mine if table.has_joined(character)]
    owned = [character for character in mine if character.owner == member_id]
    return next((candidates[0] for candidates in (mine, joined, owned) if len(candidates) == 1), None)


def usual_first(request: Request, characters: Iterable[Character]) -> list[Character]:
    the_usual = usual(request)
    return sorted(characters, key=lambda character: character != the_usual)


def named_or_usual(request: Request, who: str | None) -> Character:
    """The character for a command's `who` option. Refuses if that is empty and there is no usual one."""
    request.rights.require_table()
    if found := find(request, who) if who else usual(request):
        return found
    if mine := own(request):
        names = listed((character.name for character in mine), "or")
        raise Refusal(f"Which character: {names}? Name one in who, or settle on one with /sheet use.")
    way_out = "Name one in who, or register your own" if request.rights.is_gm else "Register one"
    raise Refusal(f"You have no character yet. {way_out} with /sheet new.")


def named_or_heroes(request: Request, who: str | None) -> list[Character]:
    """Those named, or else every hero that has joined."""
    if who:
        return find_several(request, who)
    table = request.table
    heroes = [hero for hero in table.characters() if not hero.npc and table.has_joined(hero)]
    if not heroes:
        raise Refusal(
            "No player character has joined this table. Players join with /sheet new or /sheet use."
        )
    return heroes


def readable_traits(request: Request, characters: Iterable[Character]) -> list[str]:
    """The traits of those among them whose sheets the caller may read."""
    readable = filter(request.rights.may_read, characters)
    return sorted({trait for character in readable for trait in character.sheet.levels})


def lexicon(request: Request, traits: Collection[str] = ()) -> Lexicon:
    """For reading an option in which these traits may be named."""
    known = visible(request)

    def traits_of(name: str) -> list[str]:
        named = (request.table.character(known[found].id) for found in fitting(name, known)[: limits.AT_ONCE])
        return readable_traits(request, named)

    return Lexicon(request.table.ladder, traits, known, traits_of)


def trait_of_others(request: Request, text: str, others: Sequence[Character]) -> str:
    """The trait with which these are to resist. No answer, question or refusal tells of a secret sheet."""
    traits, ladder = sorted({trait for other in others for trait in other.sheet.levels}), request.table.ladder
    if not all(map(request.rights.may_read, others)):
        return secret_trait(text, traits, readable_traits(request, [*others, *own(request)]), ladder)
    name = trait_or_default(text, traits, ladder)
    is_guessed = not literal(text) and not exactly(name, [*traits, *USUAL_ATTRIBUTES])
    for other in filter(request.table.has_secret_numbers, others):  # whose card would not say "untrained"
        if is_guessed and other.sheet.default is None:
            sentence = f"{other.name} has no trait called {quoted(text)}, and would roll it untrained."
            raise UnknownName(sentence, "trait", text, traits[:_MOST_TRAITS], may_stand=True)
    return name
