"""The planned moves: they set the table, and put back what random play has worn away."""

from rules.table_rules import PRESETS, SETTINGS
from tests.characters import GOON, RIME
from tests.play.random_play.moves import Command
from tests.play.random_play.telltales import NUMBERS
from tests.play.random_play.words import HEROES, TRICKS

MINDS = "Ité: 2; Psionicist: Will; Psi: Ego Whip Good; Psi: Double Pain Good; Psi: Biofeedback Good"
VILLAIN = "; ".join([RIME, *TRICKS.splitlines(), MINDS, NUMBERS])


async def as_gm(run, command, /, **options):
    await run.make(Command(run.table.gm, run.table.channel, command, options))


async def set_the_table(run, seed):
    """Seeds in a row take the presets in turn, and at every other one defences wait for their players."""
    await as_gm(run, "table preset", name=list(PRESETS)[seed % len(PRESETS)])
    for setting in run.chance.sample(list(SETTINGS.values()), 4):
        if setting.name != "npc_numbers":
            await as_gm(
                run, "table set", setting=setting.name, value=run.chance.choice(setting.form.examples)
            )
    await as_gm(run, "table set", setting="defense_rolls", value="bot" if seed % 2 else "player")
    await restock(run)


async def stay_gm(run):
    if not run.game.is_run_by_the_gm:
        await as_gm(run, "table gm", who=run.table.gm)


async def restock(run):
    table, cast = run.table, run.game.cast()
    for member in (table.ann, table.bo):
        if not any(identity.member_id == member.id for identity, _ in cast):
            sheet = ("sheet.txt", HEROES[member.name].encode())
            await run.make(Command(member, table.channel, "sheet import", {"file": sheet}))
    npcs = [sheet.name for identity, sheet in cast if identity.table_id == table.channel.id]
    if "Rime" not in npcs:
        await as_gm(run, "npc add", name="Rime", stats=VILLAIN)
    if not any(name.startswith("Goon") for name in npcs):
        await as_gm(run, "npc add", name="Goon", stats=GOON, count=run.chance.choice([2, 3, 14]), minion=True)
    if not any(secret in name for secret in run.telltales.names for name in npcs):
        name, count = run.telltales.new_name(), run.chance.choice([{}, {"count": 2}])
        await as_gm(run, "npc add", name=name, stats=f"{VILLAIN}; attack {name}bite +2", hidden=True, **count)
    if run.game.numbers_are_public:
        await as_gm(run, "table set", setting="npc_numbers", value="private")
    if run.values.sometimes(0.5) and npcs:
        await as_gm(run, "heal", who=run.chance.choice(["heroes", "Rime"]), what="all")
    if table.channel.id not in run.game.tables_in_a_fight:
        await as_gm(run, "fight start")
