"""A report in one line, which says who did what: for the log, an undo's list and a notice."""

from collections.abc import Iterator
from dataclasses import replace

from models.facts.characters import Awarded, EditedAlike, Lent, PoolChanged
from models.facts.conditions import (
    DefencePicked,
    Marked,
    Pushed,
    PushFailed,
    Rested,
    RestTaken,
    WoundsMending,
)
from models.facts.fairness import BackWithinBudget, JoinedTable, OverBudget
from models.facts.history import PointSpent, Redone, RollAsked, RolledAsAsked
from models.facts.narration import Narrated
from models.facts.scenes import GroupRolled
from models.facts.tables import GmChanged, KeptToThread
from models.facts.text import Sentence
from models.facts.turns import JoinedFight, SideBeaten, TurnStarted
from models.reports import Note, Report
from rules import limits
from rules.ladder import Ladder, signed
from rules.rolls import Check, Roll
from rules.text.sentences import listed
from views.cards.blow_words import blow_sentence
from views.cards.repeats import repeats_in_brief, repeats_title
from views.cards.rolls import brief, roll_title, starting_point
from views.text import clip, escape, mention, role_mention
from views.words import words_of
from views.words.log import amount_words, condition_words, log_wording
from views.words.wording import telling_of

_SHORT = 150  # characters
_WORTH_TELLING = (
    DefencePicked,
    Pushed,
    PushFailed,
    Marked,
    JoinedTable,
    OverBudget,
    BackWithinBudget,
    EditedAlike,
)


def summary(report: Report, most: int = 3) -> str:
    """`most` is how many notes, blows or names are listed."""
    if report.undid:
        verb = "Redid" if report.headline and isinstance(report.headline.fact, Redone) else "Undid"
        return f"{verb}: {_first([summary(undone, most) for undone in report.undid], most)}"
    if report.headline or report.check or report.volleys:
        parts = [_lead(report, most), _blows(report, most), _first(list(_aftermath(report)), most)]
    else:
        parts = [_first(list(_notes(report, most)), most)]
    comment = clip(" ".join(report.comment.split()), limits.ROLL_TEXT)  # narration is whole on its card
    return " · ".join(filter(None, [*parts, escape(comment)]))


def short_summary(report: Report) -> str:
    """For one of a list, of which a phone should show several."""
    return clip(summary(report, most=2), _SHORT)


def _first(sentences: list[str], most: int) -> str:
    more = len(sentences) - most
    return "; ".join([*sentences[:most], f"and {more:,} more"] if more > 0 else sentences)


def _lead(report: Report, most: int) -> str:
    note, check = report.headline, report.check
    if note and isinstance(note.fact, RollAsked):
        asked = listed((hero.name for hero in report.calls), most=most)
        return escape(log_wording(note.fact, replace(telling_of(note, report.rules.levels), who=asked)))
    if note:
        check = check or note.check
        if check is None:
            return _sentence(note, report)
        sentence = _sentence(replace(note, who=note.who or check.roll.by), report)
        return " · ".join(filter(None, [sentence, brief(check, report.rules)]))
    return _roll(report, check) if check else ""


def _roll(report: Report, check: Check) -> str:
    """A roll of no trait begins with what was rolled, which its card shows only in the arithmetic."""
    roll, ladder = check.roll, report.rules.levels
    parts = [] if roll.trait or roll.veiled else [_what_was_rolled(roll, ladder)]
    if report.repeats:
        parts += [repeats_title(report.main_checks), repeats_in_brief(report.main_checks, ladder)]
    else:
        title_has_verdict = roll.veiled or check.bought
        parts += [roll_title(check, ladder), "" if title_has_verdict else check.verdict or ""]
    rolled = " · ".join(filter(None, parts))
    rival = check.against.by if check.against else None
    return f"{rolled} against {escape(rival.name)}" if rival else rolled


def _what_was_rolled(roll: Roll, ladder: Ladder) -> str:
    start = starting_point(roll, ladder)
    typed = [signed(mod.value) for mod in roll.mods if not mod.label]
    return escape(" ".join([start if roll.level is None else f"From {start}", *typed]))


def _blows(report: Report, most: int) -> str:
    blows = [escape(blow_sentence(volley, blow)) for volley in report.volleys for blow in volley.blows]
    return _first(blows, most)


def _aftermath(report: Report) -> Iterator[str]:
    """A turn's news leaves the board with the next turn, and what befell the hidden was never on it."""
    is_a_turn = report.headline is not None and isinstance(report.headline.fact, TurnStarted)
    for note in report.notes:
        is_unseen = bool(report.volleys) and note.who is not None and note.who.hidden
        decides = note.fact.fate or words_of(note, report.rules.levels).decides_blows
        matters = decides or isinstance(note.fact, _WORTH_TELLING)
        if (is_a_turn or is_unseen or matters) and not isinstance(
            note.fact, JoinedFight | PointSpent | SideBeaten
        ):
            yield _sentence(note, report)


def _notes(report: Report, most: int) -> Iterator[str]:
    """For a report that is nothing but notes."""
    if isinstance(report.title, Awarded):
        yield escape(_award(report.title, report.notes, most))
    elif isinstance(report.title, GroupRolled | Narrated):
        yield from (_roll(report, check) for check in report.checks())
    elif report.notes and isinstance(report.notes[0].fact, RolledAsAsked):
        yield _answer(report.notes[0], report)  # a point on it has a line of its own
    else:
        told = (
            note
            for note in report.notes
            if not isinstance(note.fact, SideBeaten | WoundsMending | KeptToThread)
        )
        yield from (_sentence(note, report) for note in told)


def _award(award: Awarded, notes: tuple[Note, ...], most: int) -> str:
    names = listed((note.who.name for note in notes if note.who), most=most)
    if award.refreshed_to is not None:
        return f"{award.pool} are refreshed to {award.refreshed_to} for {names}"
    amount = award.amount or next(
        (note.fact.by for note in notes if isinstance(note.fact, PoolChanged) and note.fact.by), None
    )
    verb = f"{'is' if len(notes) == 1 else 'are'} {'docked' if amount and amount < 0 else 'awarded'}"
    return f"{names} {verb} {amount_words(amount, award.pool) if amount else award.pool}"


def _answer(note: Note, report: Report) -> str:
    assert note.who
    assert note.check
    rolls = escape(
        f"{note.who.name} rolls {note.check.roll.trait} {'blind' if note.is_blind else 'as asked'}"
    )
    return ": ".join(filter(None, [rolls, brief(note.check, report.rules)]))


def _sentence(note: Note, report: Report) -> str:
    fact, told, title = note.fact, telling_of(note, report.rules.levels), report.title
    named = mention_in(note)
    if isinstance(fact, Rested) and isinstance(title, RestTaken):
        how = f", {title.how}," if title.how else ""
        return escape(f"{told.who} rests for {title.length}{how} and is {condition_words(fact.now)}")
    if isinstance(fact, GmChanged) and named:
        return f"{named} is {'appointed' if fact.appointed else 'no longer'} a GM"
    sentence = escape(log_wording(fact, told))
    if isinstance(fact, Lent) and named:
        return f"{sentence} to {named}"
    if isinstance(fact, Sentence) and named:
        return f"{sentence}: {named}"
    return sentence


def mention_in(note: Note) -> str:
    """Of the member or the role that a note names, if any."""
    if note.member:
        return mention(note.member)
    return role_mention(note.role) if note.role else ""
