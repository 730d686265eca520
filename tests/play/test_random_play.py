"""The combinations that nobody planned: a GM, two players and an onlooker do things at random.

They give any command in the tree and press any control that they can see, so a new one joins by itself.
random_play/checks.py says what must hold after each step. A failure prints its seed and its steps.

For other seeds and longer runs, with a count of what they reached:

    RANDOM_PLAY_SEEDS=100-129 RANDOM_PLAY_STEPS=400 uv run pytest -n0 tests/play/test_random_play.py
"""

import os

import pytest

from tests.play.random_play import checks, scene
from tests.play.random_play.choosing import Chooser
from tests.play.random_play.run import Run
from tests.play.random_play.second_thoughts import undo_and_redo
from tests.play.random_play.snapshot import take_snapshot
from tests.play.random_play.tally import Tally
from views.controls.control import CONTROLS

FIRST, _, LAST = os.environ.get("RANDOM_PLAY_SEEDS", "0-2").partition("-")
SEEDS = range(int(FIRST), int(LAST or FIRST) + 1)
STEPS = int(os.environ.get("RANDOM_PLAY_STEPS", 50))
RESTOCK_EVERY, RESTART_EVERY = 30, 120


@pytest.fixture(scope="module")
def reached(request):
    tally, commands = Tally(), set()
    yield tally, commands
    if "RANDOM_PLAY_SEEDS" in os.environ:
        plugins = request.config.pluginmanager
        with plugins.get_plugin("capturemanager").global_and_fixture_disabled():
            for line in ["", *tally.summary(commands, CONTROLS)]:
                plugins.get_plugin("terminalreporter").write_line(line)


async def play(run, seed):
    await run.start()
    await (scene.arrive(run) if seed % 5 == 4 else scene.set_the_table(run, seed))
    chooser = Chooser(run)
    for step in range(1, STEPS + 1):
        await chooser.step()
        if run.values.sometimes(0.3):
            await undo_and_redo(run)
        await scene.stay_gm(run)
        if step % RESTOCK_EVERY == 0:
            await scene.restock(run)
        if step == RESTOCK_EVERY and seed % 2:
            await scene.copy_the_table(run)
        if not run.last.opened and run.values.sometimes(0.08):
            await scene.stir(run)
        if not run.last.opened and run.values.sometimes(0.1):
            await scene.let_slip(run)
        if step % RESTART_EVERY == RESTOCK_EVERY + 10:
            await run.restart()
        if not run.last.opened and run.values.sometimes(0.02):
            await run.wait(run.chance.choice([4, 20, 60 * 24, 60 * 24 * 31]))
    await checks.the_table_can_move(run.table)
    run.screen.read()
    run.game = await take_snapshot(run.table)  # which the import has changed
    foes, any_stood = await scene.end_the_fight(run)
    checks.the_recap_is_true(await run.table.do(run.table.ann, "table recap"), foes, any_stood)


@pytest.mark.parametrize("seed", SEEDS)
async def test_random_play(empty, seed, caplog, monkeypatch, reached):
    monkeypatch.setattr("client.responder.DEFER_AFTER", 60)  # or a busy machine would play another game
    run, (total, commands) = Run(empty, seed, caplog, Tally()), reached
    try:
        await play(run, seed)
    except Exception as error:
        error.add_note("\n".join([*run.story, f"RANDOM_PLAY_SEEDS={seed} RANDOM_PLAY_STEPS={STEPS}"]))
        raise
    finally:
        total.add(run.tally)
        commands.update(f"/{name}" for name in empty.commands())
    carried_out = +run.tally.accepted
    assert len(carried_out.keys() & commands) >= min(STEPS // 5, 30), carried_out
    assert len(carried_out.keys() - commands) >= min(STEPS // 15, 10), carried_out
