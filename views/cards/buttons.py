"""What can be done about a card. A button that can do no more is greyed."""

from collections.abc import Callable
from dataclasses import replace

from discord import ButtonStyle

from models.facts.conditions import TriedToWake
from models.reports import Offer
from rules.combat.attack import Blow
from rules.dice import Use
from rules.text.names import key_of
from services.history.cards import Card
from services.history.contests import contest_on
from views.components import Button
from views.controls.cards import (
    AcceptHeroes,
    AnswerAsk,
    ClearDefeated,
    Defend,
    ListAttackSkills,
    ListOtherTraits,
    MarkNpc,
    OpenDamageBonus,
    PickWherePointGoes,
    RedoUndone,
    RollAgain,
    RollForThem,
    SaveToSheet,
    ShowDetails,
    SpendPoint,
    StayGm,
    StopContest,
    UndoCard,
)
from views.controls.control import Press
from views.controls.fights import RaiseDefence

SPENDS: dict[Use, str] = {"plus": "Fudge +1", "succeed": "Succeed", "soften": "Soften"}
_OFFERS: dict[Offer, tuple[str, Callable[[int], Press], ButtonStyle]] = {
    "roll": ("Roll", AnswerAsk, ButtonStyle.primary),
    "again": ("Again", RollAgain, ButtonStyle.secondary),
    "clear": ("Clear defeated", ClearDefeated, ButtonStyle.primary),
    "accept": ("Accept", AcceptHeroes, ButtonStyle.primary),
    "stay": ("Stay a GM too", StayGm, ButtonStyle.primary),
    "save": ("Save to sheet", SaveToSheet, ButtonStyle.secondary),
    "bonus": ("Damage bonus…", OpenDamageBonus, ButtonStyle.secondary),
    "skill": ("Attack with…", ListAttackSkills, ButtonStyle.primary),
}
MOST_RAISED, _MOST_MARKED = 3, 5
_MOST_DEFENCES = 13  # three rows, with [Other…] and [Take it]


def buttons_of(card: Card) -> list[Button]:
    if card.id is None:
        return []
    redo = [Button("Redo", RedoUndone(card.id, card.redo))] if card.redo else []
    if card.undone:
        return [Button("Undone", UndoCard(card.id), disabled=True), *redo]
    buttons = [*_raising(card), *_marking(card), *_offers_and_spends(card.id, card), *redo]
    if card.has_choice:
        buttons.append(Button("Pick…", PickWherePointGoes(card.id)))
    if card.undoable:
        buttons.append(Button("Undo", UndoCard(card.id)))
    if card.has_details:
        buttons.append(Button("View" if card.report.audience == "stub" else "Details", ShowDetails(card.id)))
    if waiting := card.report.waiting_blows():
        others = [Button("Roll for them", RollForThem(card.id)), *buttons]
        return [*_defences(card.id, waiting), *(replace(button, group=1) for button in others)]
    return buttons


def _offers_and_spends(card_id: int, card: Card) -> list[Button]:
    offers, contest = [], contest_on(card.report)
    for offer in () if contest and contest.is_over else card.report.offers:
        label, press, style = _OFFERS[offer]
        offers.append(Button(label, press(card_id), style, disabled=offer in card.used_up))
    spends = [
        Button(label, SpendPoint(card_id, use), disabled=use in card.used_up)
        for use, label in SPENDS.items()
        if use in card.uses
    ]
    if contest and not contest.is_decided:
        label = "Go on" if contest.is_stopped else "End"
        spends.append(Button(label, StopContest(card_id, stops=not contest.is_stopped)))
    return spends + offers if "again" in card.report.offers or card.report.volleys else offers + spends


def raise_button(character_id: str, defence: str) -> Button:
    return Button(f"Raise {defence}", RaiseDefence(character_id, key_of(defence)), ButtonStyle.success)


def _raising(card: Card) -> list[Button]:
    """For those who have woken with a defence still off."""
    return [
        raise_button(note.who.id, name)
        for note in card.report.all_notes
        if note.who and isinstance(note.fact, TriedToWake)
        for name in note.fact.dropped or ()
    ][:MOST_RAISED]


def _marking(card: Card) -> list[Button]:
    """One for each group that lacked a mark."""
    lacking = (
        (note.who, note.fact.missing_mark)
        for note in card.report.notes
        if note.who and note.fact.missing_mark
    )
    buttons = {
        npc.group_or_name: Button(f"Mark {npc.group_or_name} {mark.lower()}", MarkNpc(npc.id, mark))
        for npc, mark in lacking
        if npc.id
    }
    return list(buttons.values())[:_MOST_MARKED]


def _defences(card_id: int, waiting: list[Blow]) -> list[Button]:
    """All the targets share these. Their usual defences come first."""
    usual = dict.fromkeys(blow.defences[0] for blow in waiting)
    traits = list(dict.fromkeys([*usual, *(trait for blow in waiting for trait in blow.defences)]))
    buttons = []
    for trait in traits[:_MOST_DEFENCES]:
        style = ButtonStyle.primary if trait in usual else ButtonStyle.secondary
        buttons.append(Button(trait, Defend(card_id, key_of(trait)), style))
    if any(blow.any_trait for blow in waiting):
        buttons.append(Button("Other…", ListOtherTraits(card_id)))
    return [*buttons, Button("Take it", Defend(card_id))]
