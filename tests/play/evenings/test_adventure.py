"""Five heroes like the Supers book's: a chase, a lift, a boss with boxes of its own, and the recap."""

from tests import says

HEROES = [
    "Anvil\nStrength: Fair\nStrength Scale: 4\nBrawling: Great\nPower Level: Good\nDefense: Hide +4",
    "Kindle\nFire Lance: Great\nAttack: Fire Lance +6, Great range, Poor area\nMovement: Flying Great\n"
    "Fault: All powers only work in burning form (takes 1 round to switch forms)",
    "Taffy\nBrawling: Good\nRunning: Good\nAlteration: Stretching Good, effect",
    "Fern\nPower Level: Fair\nAlteration: Telekinesis Great, effect\nDodge: Good",
    "Hush\nWill: Great\nAttack: Mind Spike Great, mental, Great range",
]


async def test_a_chase_a_lift_and_a_boss(empty):
    table, players = empty, [empty.member(f"player{number}") for number in range(5)]
    for player, sheet in zip(players, HEROES, strict=True):
        await table.register(player, sheet)
    anvil, kindle, taffy, fern, hush = players

    await table.npc("Courier", "Running: Fair")
    chase = await table.do(table.gm, "ask", trait="Running", vs="Courier", goal=2, who="Taffy")
    for _ in range(2):
        await table.press(taffy, chase, "Roll")
    assert "Taffy wins" in chase

    # Fair at Scale 4 lifts 506.3 kg, and each point of push half as much again.
    assert "failure" in await table.do(anvil, "roll", what="Strength vs 700 kg")
    assert "Lifts up to 759.4 kg" in await table.do(anvil, "roll", what="Strength vs 700 kg", push=1)
    assert "Lifts up to 337.5 kg" in await table.do(fern, "roll", what="Telekinesis vs 300 kg", push=1)

    await table.npc("Colossus", "Fair; Wound boxes: 6/3/2/1/1; Stun boxes: 3/3/3/2; armor +4")
    await table.do(table.gm, "fight start", who="Colossus, heroes")
    await table.refused(kindle, "attack", target="Colossus", distance=100, because="reaches 64 m")
    await table.do(kindle, "attack", target="Colossus", distance=60)  # 2 + 6 - 4: 4 stun and 2 wounds
    assert await table.marks("Colossus") == {"scratch": 1, "stunned": 1}
    await table.do(anvil, "attack", target="Colossus")  # unopposed at Poor: 4 + 4 - 4
    assert await table.marks("Colossus") == {"scratch": 2, "stunned": 2}
    card = await table.do(hush, "attack", target="Colossus")  # 4 + 6, past the armour
    assert says.hit("Hush", "Colossus", "Unconscious", "Very Hurt") in card
    await table.do(table.gm, "fight end")

    recap = await table.do(taffy, "table recap")
    assert "Running against Courier, 2 rolls: Taffy wins" in recap
    assert "Colossus" in recap
