"""A character in play: its sheet and its condition."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from rules.condition import HURT, IN_PAIN, SHOCKED, WOUND_LEVELS, Condition, Track, worst
from rules.forms import forms_of
from rules.mods import Mod, mods
from rules.sheet import Power, Sheet, TraitKind
from rules.table_rules import TableRules
from rules.text.names import fold
from rules.turns import Allegiance

_NUMBERED = re.compile(r"(.+) (\d{1,6})")


@dataclass(frozen=True)
class CharacterRef:
    """How a stored result refers to a character: its id, and what it was at the time."""

    id: str
    name: str
    npc: bool = False
    hidden: bool = False

    @cached_property
    def group(self) -> str | None:
        """The NPCs Goon 1 and Goon 2 are the group Goon."""
        numbered = _NUMBERED.fullmatch(self.name)
        return numbered[1] if numbered and self.npc else None

    @property
    def group_or_name(self) -> str:
        return self.group or self.name


@dataclass(frozen=True)
class Character:
    ref: CharacterRef
    sheet: Sheet
    condition: Condition = Condition()
    minion: bool = False
    sheet_id: str = ""  # the stored version of its sheet
    owner: int | None = None  # a member's id; an NPC has none
    borrower: int | None = None
    side: Allegiance = "heroes"

    @property
    def id(self) -> str:
        return self.ref.id

    @property
    def name(self) -> str:
        return self.ref.name

    @property
    def npc(self) -> bool:
        return self.ref.npc

    @property
    def hidden(self) -> bool:
        return self.ref.hidden

    @property
    def group(self) -> str | None:
        return self.ref.group

    @property
    def group_or_name(self) -> str:
        return self.ref.group_or_name

    @property
    def players(self) -> set[int]:
        """The members who own it or have borrowed it."""
        return {member_id for member_id in (self.owner, self.borrower) if member_id}

    @property
    def stun_trait(self) -> str:
        """The trait that loses levels when stun is an attribute: Stun, or else Constitution."""
        return self.sheet.first_of("Stun", "Constitution") or "Constitution"

    @property
    def player(self) -> int | None:
        """The member who is called on for it: any borrower, or else its owner."""
        return self.borrower or self.owner

    @property
    def is_down_for_good(self) -> bool:
        """Nothing but another's help can bring it back into a fight."""
        return self.condition.crippled or (self.minion and self.condition.unconscious)

    @property
    def dropped_defences(self) -> tuple[str, ...]:
        """The names of those that are off, if it is awake to raise them."""
        if not self.condition.powers_off or self.condition.defeated:
            return ()
        defences = (power.name for power in self.sheet.powers if power.kind == "defense")
        coming_on = {tag.power for tag in self.condition.tags}
        return tuple(name for name in defences if not self.condition.is_on(name) and name not in coming_on)

    def having(self, condition: Condition) -> "Character":
        return replace(self, condition=condition)

    def level(self, trait: str, rules: TableRules, kind: TraitKind | None = None) -> int:
        """A trait's present level: the sheet's, less drains and any levels lost to stun."""
        stunned = rules.stun == "attribute" and fold(trait) == fold(self.stun_trait)
        lost = self.condition.drained(trait) + (self.condition.stun_points if stunned else 0)
        if rules.wounds == "attribute" and fold(trait) == "damage capacity":
            lost += self.condition.capacity_lost
        return self.sheet.level(trait, kind) - lost

    def wound_boxes(self, rules: TableRules) -> Track:
        return self.sheet.wound_boxes or rules.wound_boxes

    def stun_boxes(self, rules: TableRules) -> Track:
        return self.sheet.stun_boxes or rules.stun_boxes

    def form_needed_for(self, power: Power) -> str:
        """The name of a form that it must first take, or nothing."""
        if not self.condition.powers_off:
            return ""
        forms = (form for form in forms_of(self.sheet) if power.name in form.gates)
        return next((form.switch.name for form in forms if not self.condition.is_on(form.switch.name)), "")


def penalty(condition: Condition, rules: TableRules) -> tuple[Mod, ...]:
    """The penalty on trait rolls: −1 for Hurt, and −2 for any worse wound. Only the worst counts.

    With `stun_penalty` on, Shocked or In Pain gives −1 to a character who has no wound penalty.
    """
    wound = worst(condition.wounds) or 0
    if wound >= HURT:
        return mods((WOUND_LEVELS[wound], -1 if wound == HURT else -2))
    if rules.stun_penalty and (condition.stun[SHOCKED] or condition.stun[IN_PAIN]):
        return mods(("In Pain" if condition.stun[IN_PAIN] else "Shocked", -1))
    return ()
