"""Undo and redo of whatever has just been done, which must both be exact."""

from tests.play.random_play import checks
from tests.play.random_play.moves import Press
from views.controls.cards import UndoCard


async def undo_and_redo(run):
    before, after, undo = run.last.game_before, run.game, UndoCard(run.last.id).custom_id
    if not await _press(run, lambda offer: offer.control["custom_id"] == undo):
        return
    checks.play_is_as_it_was(before, run.game, "an undo")
    if await _press(run, lambda offer: offer.kind == "redo"):
        checks.play_is_as_it_was(after, run.game, "a redo")


async def _press(run, is_wanted):
    """Whether the last reply had such a button for the GM, and pressing it did something."""
    gm, events = run.table.gm, run.game.events
    for offer in run.screen.offers_on(run.last.messages):
        if is_wanted(offer) and offer.is_for(gm):
            await run.make(Press(gm, offer))
            break
    return run.game.events > events
