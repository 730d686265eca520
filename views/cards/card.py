"""A report as a card: the result first, then the arithmetic, then what can be done about it."""

from dataclasses import replace

from models.facts.characters import Awarded
from models.facts.conditions import RestTaken
from models.facts.history import RollAsked, RolledAsAsked
from models.facts.narration import Narrated
from models.facts.scenes import AttackedLevel, ContestStopped, DamageRolled, GroupRolled, RolledInGroup
from models.facts.turns import JoinedFight, TurnStarted
from models.reports import Note, Report
from rules.table_rules import TableRules
from rules.text.sentences import listed
from services.history.brevity import told_in_lines
from services.history.cards import Card
from services.history.contests import Contest, contest_on
from services.history.remarks import is_remark
from services.history.reply import Reply
from services.rolls.order import RollOrder
from views.board import waiting_line
from views.cards.attacks import attack_lines, open_damage_lines
from views.cards.blow_words import attack_title
from views.cards.brief_attacks import blow_lines, miss_line
from views.cards.buttons import buttons_of
from views.cards.contests import contest_lines
from views.cards.group_rolls import group_heading, group_title, line_in_group
from views.cards.narration import narration_lines, narration_title
from views.cards.repeats import repeats_lines, repeats_title
from views.cards.rolls import (
    TICKS,
    brief,
    critical_lines,
    lifted,
    notation_lines,
    outcome_title,
    roll_lines,
    roll_sum,
    verdict_lines,
)
from views.cards.summary import mention_in, short_summary, summary
from views.components import Button
from views.controls.cards import (
    RollTextAgain,
)
from views.message import UNFRAMED, Message
from views.text import bold, escape, with_emphasis
from views.words import Words, words_of

_MOST_JOINING = 3  # who get a line each


def card_reply(reply: Reply[Card]) -> Reply[Message]:
    """Draw each card of a reply. A GM who gets a private copy is told that the table has its own."""
    drawn = reply.drawn(card_message)
    if reply.private and reply.private.is_for_gm and reply.private.report.audience != "caller":
        drawn = replace(drawn, gms_copy=reply.private.id)
    if reply.is_notice and reply.public:
        return replace(drawn, public=Message("", [summary(reply.public.report)], UNFRAMED, laid_out=True))
    if drawn.public and drawn.private:
        private = replace(drawn.private, footer="The table gets its own card, without the secrets.")
        return replace(drawn, private=private)
    return drawn


def details_reply(card: Card) -> Reply[Message]:
    return card_reply(Reply(private=card))


def roll_reply(order: RollOrder, reply: Reply[Card]) -> Reply[Message]:
    """Where there is no table, nothing is stored, so [Again] carries the roll's own text if it fits."""
    card = reply.public or reply.private
    again = RollTextAgain(order.what, order.vs or "", order.mod, order.secret)
    if (card and card.id) or not again.fits:
        return card_reply(reply)
    return card_reply(reply).drawn(lambda message: replace(message, buttons=[Button("Again", again)]))


def card_message(card: Card) -> Message:
    """A card is laid out as the board is, since one may take the other's place."""
    return replace(_drawn(card), laid_out=True)


def _drawn(card: Card) -> Message:
    report = _with_headline(card.report)
    title = _title(report)
    if card.undone and report.undid:
        if card.is_undone_again:
            return Message(
                "Undone again", [f"~~{short_summary(undone)}~~" for undone in report.undid], "undone"
            )
        return Message("Redone", ["These stand again:", *map(short_summary, report.undid)], "undone")
    if card.undone:
        fact = report.headline.fact if report.headline else None
        lines = ["The fight is cancelled."] if isinstance(fact, TurnStarted) and fact.opens_fight else []
        return Message(f"Undone: ~~{title}~~", lines, tone="undone", buttons=buttons_of(card))
    in_lines = not card.whole and told_in_lines(report.volleys)
    is_one_line = in_lines and _is_lone_blow(report) and not (report.headline or report.check)
    if is_one_line and card.portrait:  # which needs a title to stand beside
        in_lines = is_one_line = False
    if isinstance(report.title, Narrated):
        return _narration_card(card, report.title)
    if contest := contest_on(report):
        return _contest_card(card, contest, title)
    lines, tone = _lines(report, in_lines), _tone(report)
    if is_one_line:
        title, tone = "", UNFRAMED
    if "roll" in report.offers:
        rolled = {note.who for note in report.notes}
        waiting = ", ".join(asked.name for asked in report.calls if asked not in rolled)
        lines += ["", escape(f"Waiting for {waiting}") if waiting else "Everyone has rolled."]
    if awaited := dict.fromkeys(blow.target.name for blow in report.waiting_blows()):
        lines += ["", waiting_line(awaited)]
    footer = "The rest is only for GMs." if card.keeps_back else ""
    call = _call_to_act(report)
    return Message(
        title,
        lines,
        tone,
        buttons_of(card),
        pings=card.pings,
        footer=footer,
        call=call,
        portrait=card.portrait,
    )


def _narration_card(card: Card, heading: Narrated) -> Message:
    report = card.report
    lines = narration_lines(report, heading)
    lines += [line for note in report.notes if not note.check for line in _note_lines(note, report.rules)]
    footer = "The rest is only for GMs." if card.keeps_back else ""
    return Message(
        narration_title(report), lines, "plain", buttons_of(card), footer=footer, portrait=card.portrait
    )


def _contest_card(card: Card, contest: Contest, title: str) -> Message:
    report = card.report
    others = [note for note in report.notes if not isinstance(note.fact, RolledAsAsked | ContestStopped)]
    lines = _lines(replace(report, notes=()), in_lines=False) + contest_lines(contest, report)
    lines += [line for note in others for line in _note_lines(note, report.rules)]
    tone = "plain"
    if contest.is_decided:
        tone = "good" if contest.lead > 0 else "bad"
    return Message(title, lines, tone, buttons_of(card), pings=card.pings, call=_call_to_act(report))


def _call_to_act(report: Report) -> str:
    if waiting := [volley for volley in report.volleys if any(blow.defences for blow in volley.blows)]:
        attackers = list(dict.fromkeys(volley.attacker.name for volley in waiting))
        return escape(
            f"{listed(attackers, most=3)} {'attack' if attackers[1:] else 'attacks'} you. Choose a defence."
        )
    if "roll" in report.offers and report.headline and isinstance(report.headline.fact, RollAsked):
        return escape(f"The GM asks you to roll {report.headline.fact.trait}.")
    return ""


def news_lines(report: Report) -> list[str]:
    """What happened as a turn began, for the board."""
    return [line for note in report.notes for line in _note_lines(note, report.rules)]


def _with_headline(report: Report) -> Report:
    """A lone note is the headline, whatever is remarked beside it, unless the title says more."""
    if not report.notes or report.headline or report.check or report.volleys:
        return report
    first, *others = report.notes
    others_are_asides = all(is_remark(note) or isinstance(note.fact, DamageRolled) for note in others)
    lone = others_are_asides and not isinstance(report.title, RestTaken | Awarded | GroupRolled | Narrated)
    return replace(report, headline=first, check=first.check, notes=tuple(others)) if lone else report


def _title(report: Report) -> str:
    if report.headline:
        return escape(words_of(report.headline, report.rules.levels).sentence)
    if isinstance(report.title, GroupRolled):
        return group_title(report)
    if report.repeats:
        return repeats_title(report.main_checks)
    if report.check:
        return outcome_title(report.check, report.rules.levels)
    if report.volleys:
        return attack_title(report.volleys)
    return (
        escape(words_of(Note(report.title), report.rules.levels).sentence) if report.title else "At the table"
    )


def _lines(report: Report, in_lines: bool) -> list[str]:
    rules = report.rules
    comment = with_emphasis(escape(report.comment)) if report.volleys else escape(report.comment)
    lines = [f"“{comment}”"] if comment else []
    lines += group_heading(report) if isinstance(report.title, GroupRolled) else _main_roll_lines(report)
    if report.headline and isinstance(report.headline.fact, AttackedLevel) and report.check:
        lines += open_damage_lines(report.headline.fact, report.check)
    if report.headline:
        lines += _asides(report.headline, words_of(report.headline, rules.levels))
    lines += [f"~~{short_summary(undone)}~~" for undone in report.undid]
    leading = [note for note in report.notes if words_of(note, rules.levels).decides_blows]
    lines += [line for note in leading for line in _note_lines(note, rules)]
    if not in_lines:
        lines += attack_lines(report.volleys, rules, titled=not report.headline)
    elif _is_lone_blow(report):
        place = len(lines) if report.headline or report.check else 0  # without a title, it leads the card
        lines.insert(place, miss_line(report.volleys[0], rules))
    else:
        lines += blow_lines(report.volleys, rules, titled=not report.headline)
    joining = [note for note in report.notes if isinstance(note.fact, JoinedFight)]
    together = joining if len(joining) > _MOST_JOINING else []
    others = (note for note in report.notes if note not in leading and note not in together)
    lines += [line for note in others for line in _note_lines(note, rules)]
    if together:
        lines.append(
            escape(f"{listed((note.who.name for note in together if note.who), most=4)} join the fight")
        )
    return lines


def _is_lone_blow(report: Report) -> bool:
    return len(report.blows) == 1


def _main_roll_lines(report: Report) -> list[str]:
    rules, check = report.rules, report.check
    if check is None:
        return []
    if report.repeats:
        return repeats_lines(report.main_checks, rules)
    lines = []
    if not check.roll.veiled:
        lines = (
            roll_lines(check.roll, rules.levels) if report.headline else [roll_sum(check.roll, rules.levels)]
        )
    return lines + verdict_lines(check, rules, is_in_title=not report.headline) + notation_lines([check.roll])


def _asides(note: Note, words: Words) -> list[str]:
    detail = escape(words.detail)
    if named := mention_in(note):
        detail = f"{named} {detail}"
    return [line for line in (escape(words.numbers), detail) if line]


def _note_lines(note: Note, rules: TableRules) -> list[str]:
    check, words = note.check, words_of(note, rules.levels)
    if isinstance(note.fact, DamageRolled):
        return [roll_sum(note.fact.roll, rules.levels), *notation_lines([note.fact.roll])]
    if check and isinstance(note.fact, RolledInGroup):
        return [line_in_group(words.sentence, check, rules)]
    if check is None or check.roll.veiled:
        return [" · ".join([escape(words.sentence), *_asides(note, words)])]
    trait = "" if isinstance(note.fact, RolledAsAsked) else f"{escape(check.roll.trait)} "
    lead = f"{TICKS.get(check.verdict, '')}{bold(words.sentence)}: {trait}{brief(check, rules)}"
    return [
        lead,
        roll_sum(check.roll, rules.levels),
        *(roll_lines(check.against, rules.levels, named=True) if check.against else ()),
        *lifted(check),
        *critical_lines(check.roll, check.margin, rules),
        *_asides(note, words),
    ]


def _tone(report: Report) -> str:
    if report.waiting_blows():
        return "warning"
    if report.volleys:
        return "harm" if any(blow.hit for blow in report.blows) else "bad"
    verdicts = {check.verdict for check in report.main_checks}
    if verdicts in ({"success"}, {"failure"}):
        return "good" if "success" in verdicts else "bad"
    return report.tone
