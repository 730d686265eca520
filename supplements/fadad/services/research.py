"""/magic research. A spell's successes so far are counted in a pool."""

from collections.abc import Iterable
from dataclasses import dataclass

from models.reports import Note, Report
from parsing.names import pick, pick_name
from rules.character import Character
from rules.errors import Refusal
from rules.rolls import roll_trait, unopposed
from services.core import gm_words, pools, presence
from services.core.request import Request
from services.core.table import Table
from services.history.actions import action
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import perform
from services.history.reply import Reply
from supplements.fadad.facts.magic import Researched, ResearchPrice
from supplements.fadad.rules import magic


@action("research")
@dataclass(frozen=True)
class Research:
    who: str
    spell: str
    level: int  # which is how many successes it needs
    trait: str
    workspace: str
    hurried: bool

    def character_ids(self) -> Iterable[str]:
        return (self.who,)

    def play(self, table: Table) -> Report:
        caster, workspace = table.character(self.who), magic.WORKSPACES[self.workspace]
        if self.hurried:
            pools.change(table, caster, pools.EP, -magic.EP_TO_HURRY)
        roll = roll_trait(table.stage, "research", caster, self.trait, ("workspace", workspace.mod))
        check = unopposed(table.stage, roll, magic.RESEARCH)
        successes = pools.change(table, caster, _pool(table, caster, self.spell), 1 if check.won else 0)
        if successes >= self.level:
            progress = Researched(self.spell, "mastered", self.level, self.level)
        else:
            progress = Researched(self.spell, "progress" if check.won else "nothing", successes, self.level)
        return Report(Note(progress, caster.ref), (Note(ResearchPrice(self.workspace, self.hurried)),), check)


def _pool(table: Table, caster: Character, spell: str) -> str:
    return pools.spelled(table, caster, spell + magic.RESEARCH_POOL)


async def research(
    request: Request,
    spell: str,
    level: int,
    workspace: str | None,
    kind_of_caster: str | None,
    hurry: bool,
    who: str | None,
) -> Reply[Card]:
    table, caster, spell = request.table, presence.play_as_named(request, who), magic.spell_name(spell)
    if pools.amount(table, caster, _pool(table, caster, spell)) >= magic.spell_level(level):
        raise Refusal(f"{caster.name} has mastered {spell} already. Add it to the sheet with /sheet edit.")
    if not caster.hidden:
        gm_words.check(request, names=[spell])
    if hurry:
        request.rights.require_may_edit(caster)  # a borrower spends no EP
    workspace = pick_name("workspace", workspace or "full", magic.WORKSPACES)
    trait = pick("kind of caster", kind_of_caster or "wizard", magic.CASTERS)
    attempt = Research(caster.id, spell, level, trait, workspace, hurry)
    return await perform(request, attempt, player_command(names=[caster]))
