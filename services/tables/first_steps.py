"""From nothing to a first fight, by pressing: a game, heroes and foes.

Nothing of it is stored. Each step is an ordinary change, and the page is drawn from the table as it is.
"""

from dataclasses import dataclass, replace

from rules.character import Character
from rules.errors import Refusal
from rules.ladder import Ladder
from rules.power_costs import TYPES
from rules.table_rules import nearest_preset, preset_of
from services.characters import new_npcs
from services.core.request import Request
from services.core.table import Table
from services.fights import fight_commands
from services.history import undo
from services.history.cards import Card
from services.history.new_table import is_new_table
from services.history.reply import Reply
from services.history.undo_ways import UndoOffer
from services.library.stock import StockFoe, stock_foes
from services.tables import house_rules


@dataclass(frozen=True)
class SetUp:
    """How far a table has come. It is for a GM's eyes."""

    game: str | None  # the preset, or None if the table has rules of its own
    ladder: Ladder
    heroes: tuple[Character, ...]
    foes: tuple[Character, ...]
    stock: dict[str, StockFoe]  # those that suit the game come first
    is_fighting: bool
    is_by_post: bool
    foes_just_added: int | None = None  # their card


@dataclass(frozen=True)
class StepTaken:
    reply: Reply[Card]
    set_up: SetUp


@dataclass(frozen=True)
class HelpReader:
    """What /help goes by. The defaults suit anyone, anywhere."""

    is_gm: bool = False
    needs_hero: bool = False
    set_up: SetUp | None = None  # for a GM whose table is new
    unplayed: tuple[str, ...] = ()  # the topics that this table has no use for
    has_stun: bool = True


async def help_reader(request: Request) -> HelpReader:
    if not request.has_table:
        return HelpReader()
    is_gm = request.rights.is_gm
    set_up = _set_up(request.table) if is_gm and await is_new_table(request) else None
    table = request.table
    needs_hero = not table.played_by(request.caller.member_id)
    return HelpReader(is_gm, needs_hero, set_up, _unplayed_topics(table), table.rules.stun != "off")


def _unplayed_topics(table: Table) -> tuple[str, ...]:
    topics = [topic for hooks in table.supplements if not table.plays(hooks) for topic in hooks.help_topics]
    powers = (power for character in table.characters() for power in character.sheet.powers)
    if nearest_preset(table.rules) != "supers" and not any(power.kind in TYPES for power in powers):
        topics.append("powers")
    return tuple(topics)


async def show_set_up(request: Request) -> SetUp:
    request.rights.require_gm("set it up")
    return _set_up(request.table)


async def choose_game(request: Request, preset: str) -> StepTaken:
    """A preset replaces every rule, which is too much for one tap where some were chosen with care."""
    request.rights.require_gm("change the rules")
    if preset_of(request.table.rules) is None:
        raise Refusal("This table has house rules now, so nothing changed. /table preset replaces them all.")
    return StepTaken(await house_rules.set_preset(request, preset, keeps_pace=True), _set_up(request.table))


async def choose_pace(request: Request, by_post: bool) -> StepTaken:
    return StepTaken(await house_rules.set_pace(request, by_post), _set_up(request.table))


async def add_foe(request: Request, name: str) -> StepTaken:
    reply = await new_npcs.add_stock_foe(request, name)
    return StepTaken(reply, replace(_set_up(request.table), foes_just_added=request.caller.interaction_id))


async def take_foes_back(request: Request, card_id: int) -> StepTaken | UndoOffer:
    undone = await undo.undo_card(request, card_id)
    return undone if isinstance(undone, UndoOffer) else StepTaken(undone, _set_up(request.table))


async def start_fight(request: Request) -> Reply[Card]:
    """The page may be older than the table, so what is missing is found only now."""
    request.rights.require_gm("start a fight")
    set_up = _set_up(request.table)
    if not set_up.heroes:
        raise Refusal("No hero is standing at this table yet. Build or paste one, or invite the players to.")
    if not set_up.foes:
        raise Refusal("There is no foe to fight yet. Pick one from the list first.")
    return await fight_commands.start(request, who=None, first=None)


def _set_up(table: Table) -> SetUp:
    game, standing = preset_of(table.rules), fight_commands.still_standing(table)
    genre = "supers" if game == "supers" else "fantasy"
    return SetUp(
        game,
        table.ladder,
        heroes=tuple(character for character in standing if not character.npc),
        foes=tuple(character for character in standing if character.npc and character.side == "foes"),
        stock=dict(sorted(stock_foes().items(), key=lambda entry: entry[1].genre != genre)),
        is_fighting=table.fight is not None,
        is_by_post=table.rules.defense_rolls == "player",
    )
