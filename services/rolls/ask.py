"""/ask: one card on which each player rolls."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

from models.facts.history import RollAsked, RolledAsAsked
from models.reports import Note, Report
from parsing.errors import with_workable_answers
from parsing.levels import read_level
from parsing.names import literal, match
from parsing.options import name_of, trait_in
from parsing.rolls import read_roll, read_versus
from parsing.trait_names import trait_or_default
from parsing.values import Lexicon, Rival
from rules.dice import USUAL_DICE
from rules.errors import Refusal
from rules.rolls import Measure
from services.core import gm_words, lookup, presence
from services.core.request import Request
from services.core.table import Table
from services.history import actions
from services.history.actions import action
from services.history.cards import Card, card_edit, load_card, require_recent
from services.history.declaration import gm_command, player_command
from services.history.record import new_event, perform, store
from services.history.reply import Reply
from services.rolls.action import BETWEEN_NOTES, Roller, judge


@action("ask")
@dataclass(frozen=True)
class Ask:
    trait: str
    difficulty: int | None
    asked: tuple[str, ...]
    mod: int = 0
    comment: str = ""
    exact: bool = False  # the name was in quotes, so it is not the beginning of anyone's trait
    blind: bool = False
    measure: Measure | None = None
    count: int = USUAL_DICE
    comment_stands: bool = False

    def character_ids(self) -> Iterable[str]:
        return self.asked

    def play(self, table: Table) -> Report:
        calls = tuple(table.character(hero_id).ref for hero_id in self.asked)
        headline = Note(
            RollAsked(self.trait, self.difficulty, self.mod, self.blind, self.measure, self.count)
        )
        return Report(
            headline, comment=self.comment, comment_stands=self.comment_stands, offers=("roll",), calls=calls
        )


@action("answer")
@dataclass(frozen=True)
class AskedRoll:
    roller: Roller
    difficulty: int | None
    blind: bool = False
    measure: Measure | None = None

    def character_ids(self) -> Iterable[str]:
        return (self.roller.who,)

    def play(self, table: Table) -> Report:
        check = judge(
            table, self.roller.roll(table, f"answer:{self.roller.who}"), self.difficulty, measure=self.measure
        )
        return Report(notes=(Note(RolledAsAsked(self.blind), check.roll.by, check=check),), rules=table.rules)


async def ask(
    request: Request, trait: str, vs: str | None, who: str | None, blind: bool = False
) -> Reply[Card]:
    request.rights.require_gm("ask for rolls")
    asked = lookup.named_or_heroes(request, who)
    for character in asked:
        if character.npc:
            raise Refusal(f"{character.name} is an NPC. Roll for them with /roll.")
    lexicon = lookup.lexicon(request, lookup.readable_traits(request, asked))
    read = partial(_read, vs=vs, lexicon=lexicon)
    question = await request.aside(with_workable_answers, read, trait)  # a crowd may have thousands of traits
    made_up = [] if question.trait in lexicon.traits else [question.trait]
    stands = gm_words.check(request, question.comment.split(BETWEEN_NOTES), made_up)
    question = replace(question, asked=tuple(hero.id for hero in asked), blind=blind, comment_stands=stands)
    gives_it_away = blind and (question.difficulty is not None or bool(question.mod))
    return await perform(request, question, gm_command(names=asked, secret=gives_it_away))


def _read(trait: str, vs: str | None, lexicon: Lexicon) -> Ask:
    roll = read_roll(trait, lexicon)
    if roll.against and vs:
        raise Refusal("That has two difficulties. Use “vs” in the text or the vs option, not both.")
    versus = read_versus(vs, lexicon) if vs else roll
    against, typed = versus.against, trait_in(roll)
    if isinstance(against, Rival) or versus.times > 1:
        read_level(lexicon.ladder, versus.against_span.words)  # refuses, or asks about a slip
        raise Refusal("Repeats are for /roll. Leave them out here.")
    return Ask(
        trait=trait_or_default(name_of(typed, lexicon.ladder), lexicon.traits, lexicon.ladder),
        difficulty=against.level if against else None,
        asked=(),
        mod=typed.mod,
        comment=BETWEEN_NOTES.join(dict.fromkeys([*roll.notes, *versus.notes])),
        exact=literal(typed.name) is not None,
        measure=against.measure if against else None,
        count=typed.dice,
    )


async def answer(request: Request, card_id: int) -> Reply[Card]:
    """A player rolls for their own character. A GM rolls for the next one still missing."""
    table, events = request.table, await load_card(request, card_id)
    require_recent(request, events[0])
    if events[0].inputs is None:
        raise Refusal("That card has been erased. Ask a GM for a new one.")
    question: Ask = actions.action_in(events[0].inputs)
    asked, usual = list(filter(None, map(table.character_or_none, question.asked))), lookup.usual(request)
    mine = sorted(filter(request.rights.plays, asked), key=lambda hero: hero != usual)
    playable = mine or list(filter(request.rights.may_play, asked))
    have_rolled = {event.once for event in events}
    hero = next((hero for hero in playable if hero.id not in have_rolled), None)
    if hero is None:
        why = "You have rolled on that card already." if playable else "None of your characters was asked."
        raise Refusal(f"{why} Use /roll for another roll.")
    presence.play_as(request, hero)
    on_the_sheet = None if question.exact else match(question.trait, hero.sheet.levels)
    roller = Roller(hero.id, on_the_sheet or question.trait, mod=question.mod, count=question.count)
    report, inputs = actions.play(
        table, AskedRoll(roller, question.difficulty, question.blind, question.measure)
    )
    event = new_event(request.doing(hero.id), report, player_command(), inputs)
    event = replace(event, card_id=card_id)
    store(request, event)
    return Reply(edits=(card_edit(request, [*events, event]),), saved=True)
